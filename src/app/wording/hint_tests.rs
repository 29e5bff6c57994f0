//! What the coach says of positions in which it is easy to say the wrong thing.

use super::hints::{hint, why};
use super::names::fill;
use super::story::key_mistake;
use super::{Voice, reviews::table};
use crate::coach::{Coach, Idea, Review};
use crate::engine::Limit;
use crate::game::{Game, Players, Side};
use std::sync::LazyLock;
use std::time::Duration;

static COACH: LazyLock<Coach> = LazyLock::new(|| Coach::new(Duration::MAX));

fn game(position: &str) -> Game {
    position.parse().unwrap()
}

fn hint_in(game: &Game) -> String {
    let found = COACH.hint(game, &Limit::none()).unwrap();
    hint(Voice::of_game(game, [None; 2]), game, &found)
}

fn why_in(game: &Game, bin: usize) -> String {
    let square = game.landing(bin - 1).unwrap();
    let explanation = COACH.explain(game, square, &Limit::none()).unwrap();
    why(Voice::default(), game, &explanation)
}

fn review(moves: &str) -> Review {
    COACH
        .review(&game(moves), &Limit::none(), |_, _| {})
        .unwrap()
}

#[test]
fn a_hint_gives_the_real_reason_or_says_that_there_is_none() {
    for (position, words) in [
        (
            "145145544455411357672122227",
            "Play bin 7. It makes a threat at f3. 4 cells are safe for both",
        ),
        (
            "7662262267323333667377445444",
            "Play bin 4. It takes d6 before B can use it to make a threat at a3.",
        ),
        (
            "76317733663167361673444",
            "It takes d4 before A can use it to make stacked threats at e3 and e4.",
        ),
        (
            "44443555531261224233367652254366",
            "4 cells are safe once the threat at a4 is given up: A gets the last",
        ),
        ("56", "Play bin 2. There is no short reason"),
        ("45", "Play bin 2. This is the repertoire's move"),
        (
            "46",
            "no short reason. A wins in 19 moves. The move to remember is the repertoire's",
        ),
        (
            "26434446266122314455527273357",
            "A wins at g4, and to block that loses as soon",
        ),
        (
            "44443555",
            "a trap: after 4 of the 7 replies, A wins by using b1 to make a double threat at a1 and c2.",
        ),
        ("44444", "Play bin 2. It holds out as long as any move"),
    ] {
        let text = hint_in(&game(position));
        assert!(text.contains(words), "{position}: {text}");
    }
    let drill = COACH.hint(&game("46"), &Limit::none()).unwrap().reason;
    assert_eq!((drill.idea, drill.cells.len()), (Idea::None, 0));
}

#[test]
fn equal_moves_are_not_given_different_plans() {
    let [five, six] = [5, 6].map(|bin| why_in(&game("443545543533"), bin));
    assert!(!five.contains("f3") && !six.contains("f3"), "{five}\n{six}");
}

#[test]
fn a_slower_win_is_offered_if_it_is_easier() {
    let text = hint_in(&game("22233313322"));
    assert!(
        text.starts_with("Play bin 6.") && text.contains("Bin 5 is slower but easier."),
        "{text}"
    );
}

#[test]
fn against_the_computer_nobody_is_a_letter_and_no_sentence_names_both_bins_and_cells() {
    let whole = game("44444666622226242637777535333555531771111");
    let is_cell = |word: &str| matches!(word.as_bytes(), [b'a'..=b'g', b'1'..=b'6']);
    for moves in 8..whole.moves().len() {
        let text = hint_in(&whole.first_moves(moves).with_players(Players::PERSON_FIRST));
        for sentence in text.to_lowercase().split(". ") {
            let words: Vec<_> = sentence.split(|it: char| !it.is_alphanumeric()).collect();
            let names_a_bin = (words.windows(2))
                .any(|it| it[0].starts_with("bin") && it[1].parse::<u8>().is_ok());
            assert!(
                !names_a_bin || !words.iter().any(|it| is_cell(it)),
                "{text}"
            );
            assert!(
                !words.contains(&"b") && !sentence.contains("you has"),
                "{text}"
            );
        }
    }
}

#[test]
fn every_explanation_fits_the_panel() {
    let whole = game("653455563533225661173");
    for game in (12..=whole.moves().len()).map(|moves| whole.first_moves(moves)) {
        for square in game.legal_moves() {
            let text = why_in(&game, square.column + 1);
            assert!(fill(&text, 34).lines().count() <= 12, "{text}");
        }
    }
}

#[test]
fn the_key_mistake_is_a_win_thrown_away_and_not_a_slip_in_a_lost_game() {
    let review = review("44354554353321745534736766");
    let mistake = review.key_mistake(Side::First).unwrap();
    let text = key_mistake(Voice::default(), &review, mistake);
    assert!(
        mistake.number == 19 && text.contains("stacked threats at f2 and f3"),
        "{text}"
    );
    let earlier = review.moves[14].reason.oversight().unwrap();
    assert!(earlier.plan().is_some());
}

#[test]
fn a_missed_block_is_called_one() {
    let table = table(Voice::default(), &review("4444445355536776"), "");
    assert!(
        table.contains("15. A 7   missed block") && !table.contains("inexact"),
        "{table}"
    );
}

#[test]
fn a_set_up_board_gets_the_hint_and_the_review_of_its_position() {
    let played = game("4435455435332177");
    let set_up = Game::from(played.current().clone());
    assert_eq!(hint_in(&set_up), hint_in(&played));
    for (game, is_instructive) in [(Game::default(), false), (set_up, true)] {
        let game = game.after(game.landing(0).unwrap()).unwrap();
        let review = COACH.review(&game, &Limit::none(), |_, _| {}).unwrap();
        assert_eq!(review.moves[0].is_instructive(), is_instructive);
    }
}
