//! Puzzles and training, against plain minimax.

use crate::coach::explain::tests::{patient_coach, rules};
use crate::coach::*;
use crate::engine::minimax::Minimax;
use crate::engine::{Limit, Score};
use crate::game::Variant;

#[test]
fn a_cancelled_search_gives_no_puzzle() {
    let limit = Limit::none();
    limit.cancel();
    let puzzle =
        Puzzles::new(patient_coach(), rules(Variant::Classic, 9, 7, 4), 1).win_in(3, &limit);
    assert!(matches!(puzzle, Err(PuzzleError::Stopped)));
}

#[test]
fn a_puzzle_has_exactly_one_move_that_wins_so_soon() {
    for (rules, depth) in [
        (rules(Variant::Classic, 4, 3, 3), 2),
        (rules(Variant::Classic, 4, 4, 3), 3),
        (rules(Variant::Plus, 4, 4, 3), 2),
        (rules(Variant::TicTacToe, 3, 3, 3), 2),
    ] {
        let (mut puzzles, mut minimax) =
            (Puzzles::new(patient_coach(), rules, 1), Minimax::default());
        for _ in 0..5 {
            let Puzzle { game, solution, .. } = puzzles.win_in(depth, &Limit::none()).unwrap();
            assert_eq!(
                minimax.score(&game),
                Score::win_in(depth, &game),
                "{game:?}"
            );
            assert_eq!(minimax.best_moves(&game), [solution], "{game:?}");
        }
    }
}

#[test]
fn training_accepts_just_the_moves_that_win_in_time_and_defends_longest() {
    let rules = rules(Variant::Classic, 4, 4, 3);
    let (limit, mut minimax) = (Limit::none(), Minimax::default());
    let mut training = Training::new(
        patient_coach(),
        Course::Puzzles(
            rules,
            PuzzleChoice {
                depth: Some(3),
                topic: None,
            },
        ),
        Vec::new(),
        2,
    );
    for _ in 0..5 {
        training.advance(&limit).unwrap();
        for moves_left in (1..=3).rev() {
            assert_eq!(training.moves_left(), moves_left);
            let game = training.game().clone();
            let right = minimax.best_moves(&game);
            for (square, score) in minimax.score_moves(&game) {
                let after = game.after(square).unwrap();
                let reply = match training.clone().attempt(square, &limit).unwrap() {
                    Response::WinsToo(_) if !right.contains(&square) && score > Score::DRAW => {
                        continue;
                    }
                    Response::Wrong(wrong) if score <= Score::DRAW => {
                        assert_eq!(wrong.value, Some(Value::proven(score, &game)));
                        assert_eq!(wrong.line.len() == 1, moves_left == 1);
                        let Some(&reply) = wrong.line.get(1) else {
                            continue;
                        };
                        reply
                    }
                    Response::Right { defence, .. } if right.contains(&square) => defence,
                    Response::Solved if after.is_over() => continue,
                    response => panic!("{response:?} to {square:?} in {game:?}"),
                };
                assert!(minimax.best_moves(&after).contains(&reply), "{after:?}");
            }
            training.attempt(right[0], &limit);
        }
        assert!(!training.is_open());
    }
    assert_eq!(training.streak(), 5);
}

#[test]
fn the_depth_follows_the_streak() {
    let limit = Limit::none();
    let mut training = Training::new(
        patient_coach(),
        Course::Puzzles(rules(Variant::Classic, 5, 4, 3), PuzzleChoice::default()),
        Vec::new(),
        3,
    );
    let mut play = |solve: bool| {
        training.advance(&limit).unwrap();
        let depth = training.moves_left();
        while solve && training.is_open() {
            let line = training.clone().give_up(&limit).unwrap();
            assert_eq!(line.len(), 2 * training.moves_left() - 1);
            training.attempt(line[0], &limit);
        }
        training.give_up(&limit);
        (depth, training.streak())
    };
    let run = [true, true, true, false, true].map(&mut play);
    assert_eq!(run, [(2, 1), (2, 2), (3, 3), (3, 0), (2, 1)]);
}
