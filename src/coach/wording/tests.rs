//! Which of the true things the coach chooses to say. `tests/program/sentences` checks their truth.

use super::hints::{hint, why};
use super::story::{key_mistake, story};
use super::voice::Voice;
use crate::coach::{Coach, Review};
use crate::engine::Limit;
use crate::game::{Game, Players, Side};
use std::sync::LazyLock;
use std::time::Duration;

static COACH: LazyLock<Coach> = LazyLock::new(|| Coach::new(Duration::MAX));

fn game(position: &str) -> Game {
    position.parse().unwrap()
}

fn hint_in(game: &Game) -> String {
    COACH.hint(game, &Limit::none()).unwrap().to_string()
}

fn review(moves: &str) -> Review {
    COACH
        .review(&game(moves), &Limit::none(), |_, _| {})
        .unwrap()
}

fn keys(review: &Review) -> [Option<usize>; 2] {
    Side::BOTH.map(|side| review.key_mistake(side).map(|mistake| mistake.number))
}

#[test]
fn a_hint_gives_the_real_reason_or_says_less() {
    for (position, words) in [
        (
            "2333733622522555",
            "B wins with stacked threats at d3 and d4",
        ),
        (
            "3544555233",
            "It takes the cell where B would make threats at b3 and f3.",
        ),
        (
            "2743333444521542317341",
            "Not 1: it lets B play 2, which makes a double threat",
        ),
        (
            "55126445566757215116616177222",
            "After that, answer in the same bin.",
        ),
        (
            "7636244443",
            "Not 3: it lets B play 3, which makes a threat at e2.",
        ),
        (
            "41437445",
            "Play 4. After 5 of the 6 other moves, B saves the game by playing at d5.",
        ),
        (
            "27433334445215423173417755576",
            "A wins with stacked threats at f3 and f4",
        ),
        (
            "145145544455411357672122227",
            "It makes a threat at f3. B gets the last of 4 spare moves",
        ),
        (
            "76317733663167361673444",
            "where A would make stacked threats at e3 and e4.",
        ),
        ("26434446266122314455527273357", "It blocks A's threat"),
        ("6555255266133226633133", "to play under B's threat at d2."),
        ("44444363", "Play 7. It makes B block at e1."),
        (
            "51645321556643464",
            "Play 4. It blocks A's threat at d5. A can then win with 7, at g1.",
        ),
        (
            "712444142242522556546133",
            "It blocks B's threat at a4. B can then win with",
        ),
        (
            "44443555",
            "a trap: after 4 of the 7 replies, 2 wins with a double threat",
        ),
    ] {
        let text = hint_in(&game(position));
        assert!(text.contains(words), "{position}: {text}");
    }
}

#[test]
fn against_the_computer_nobody_is_a_letter_and_a_hint_is_still_short() {
    let whole = game("44444666622226242637777535333555531771111");
    for moves in 8..whole.moves().len() {
        let game = whole.first_moves(moves).with_players(Players::PERSON_FIRST);
        let found = COACH.hint(&game, &Limit::none()).unwrap();
        let text = hint(Voice::of_game(&game, [None; 2]), &game, &found);
        let words: Vec<_> = text.split([' ', '\'']).collect();
        assert!(!words.contains(&"A") && !words.contains(&"B"), "{text}");
        assert!(
            !text.contains("ou has") && text.split(' ').count() <= 35,
            "{text}"
        );
    }
}

#[test]
fn an_explanation_names_only_the_cells_that_it_lights() {
    let whole = game("653455563533225661173");
    for game in (12..=whole.moves().len()).map(|moves| whole.first_moves(moves)) {
        for square in game.legal_moves() {
            let explanation = COACH.explain(&game, square, &Limit::none()).unwrap();
            let text = why(Voice::default(), &game, &explanation);
            let lit = explanation.reason.highlights();
            for cell in game.rules().squares().filter(|cell| !lit.contains(cell)) {
                assert!(!text.contains(&game.rules().cell_name(cell)), "{text}");
            }
        }
    }
}

#[test]
fn the_key_mistake_is_one_that_could_be_seen() {
    for (moves, expected) in [
        ("13313543532342414", [None, Some(12)]),
        ("3655114263724433", [Some(15), None]),
        ("634221577335625366424", [Some(15), Some(16)]),
    ] {
        let review = review(moves);
        assert_eq!(keys(&review), expected, "{moves}");
        let (story, moral) = (story(Voice::default(), &review), review.moral().unwrap());
        assert!(
            story.ends_with(&format!("move {}.", moral.number)),
            "{story}"
        );
    }
}

#[test]
fn the_key_mistake_is_a_win_thrown_away_and_not_a_slip_in_a_lost_game() {
    let review = review("44354554353321745534736766");
    let mistake = review.key_mistake(Side::First).unwrap();
    let text = key_mistake(Voice::default(), mistake);
    assert!(
        mistake.number == 19 && text.contains("stacked threats at f2 and f3"),
        "{text}"
    );
}

#[test]
fn a_report_has_one_moral_and_no_cell() {
    let review = review("4444445355536776");
    let report = review.to_string();
    assert!(
        report.contains("15. A played 7  missed block") && !report.contains("inexact"),
        "{report}"
    );
    assert_eq!(report.matches("key mistake").count(), 1);
    let rules = review.game.rules();
    assert!(
        rules
            .squares()
            .all(|cell| !report.contains(&rules.cell_name(cell))),
        "{report}"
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
