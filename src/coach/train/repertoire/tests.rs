//! The repertoire against the solver, and against its own promises.

use super::*;
use crate::engine::{Limit, Score, Solver, SolverOptions};
use crate::game::{Rules, Side};

fn classic(position: &str) -> Game {
    Game::from_position(Rules::default(), position).unwrap()
}

#[test]
fn every_card_wins_for_the_first_player() {
    let options = SolverOptions::default().threads(1).memory_mb(16);
    let solver = Solver::with_options(Rules::default(), options).unwrap();
    for card @ Card { game, square } in Card::all() {
        let wins = solver.move_reaches(game, *square, Score::SLOWEST_WIN, &Limit::none());
        assert_eq!(
            (game.side_to_move(), wins),
            (Side::First, Ok(true)),
            "{card}"
        );
    }
}

#[test]
fn a_board_has_one_card_which_serves_its_mirror_image() {
    for card in Card::all() {
        assert_eq!(Card::find(card.game.current()), Some((card, card.square)));
        let (found, square) = Card::find(card.mirrored_game().current()).unwrap();
        assert_eq!(found, card);
        assert!(square == mirror(card.square) || is_symmetric(card.game.current()));
    }
}

#[test]
fn the_way_to_a_card_follows_the_cards_before_it() {
    for (index, card) in Card::all().iter().enumerate() {
        for (count, played) in card.game.moves().iter().enumerate() {
            let before = card.game.first_moves(count);
            if let Some((earlier, square)) = Card::find(before.current()) {
                assert_eq!(square, *played, "{card}");
                assert!(
                    earlier.game != before || Card::all()[..index].contains(earlier),
                    "{card}"
                );
            }
        }
    }
}

#[test]
fn every_first_reply_has_a_card_and_each_chapter_is_in_one_piece() {
    for reply in 1..=7 {
        assert!(Card::find(classic(&format!("4{reply}")).current()).is_some());
    }
    let mut taught: Vec<_> = Card::all().iter().map(|it| it.chapter().number()).collect();
    taught.dedup();
    let chapters = Lesson::all().iter().filter(|it| it.chapter.is_some());
    assert_eq!(taught, Vec::from_iter(chapters.map(Lesson::number)));
}

#[test]
fn the_lessons_name_the_repertoires_own_moves() {
    for (position, bin) in [("41", 6), ("42", 6), ("43", 6), ("4366", 7), ("444442", 2)] {
        let (_, square) = Card::find(classic(position).current()).unwrap();
        assert_eq!(square.column + 1, bin, "{position}");
    }
    for (step, discs) in Lesson::named("finishing").steps.iter().zip([24, 18, 12, 6]) {
        let game = step.game();
        let is_on_line =
            |line: Variation| line.game().moves().starts_with(&game.moves()[..discs - 1]);
        assert!(
            game.moves().len() == discs && Variation::all().any(is_on_line),
            "{discs}"
        );
    }
}

#[test]
fn a_sequel_names_only_what_is_on_the_board() {
    let cell = |column, row| Square { column, row };
    let sequel = |position| Sequel::of(&classic(position), 15);
    assert_eq!(sequel("43733446646"), Sequel::OddThreats(vec![cell(4, 2)]));
    assert!(matches!(sequel("4373344664"), Sequel::Prospects(it) if it.contains(&cell(4, 2))));
    // The second player's g2 is under the first's g3.
    assert_eq!(sequel("443233564432164665215643632555111122").cells(), []);
}
