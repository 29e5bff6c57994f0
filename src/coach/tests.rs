//! Everything that the coach says, against plain minimax and the real board.

use super::*;
use crate::engine::minimax::Minimax;
use crate::engine::{Limit, Prospect, Score, samples};
use crate::game::{Game, Outcome, Rules, Side, Square, Variant};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

/// Time enough that the clock decides nothing on a small board.
fn patient_coach() -> Coach {
    Coach::new(Duration::from_secs(600))
}

fn rules(variant: Variant, width: usize, height: usize, connect: usize) -> Rules {
    Rules::new(variant, width, height, connect).unwrap()
}

fn small_rules() -> [Rules; 4] {
    [
        rules(Variant::Classic, 4, 3, 3),
        rules(Variant::Plus, 4, 3, 3),
        rules(Variant::Diag, 4, 3, 2),
        rules(Variant::TicTacToe, 3, 3, 3),
    ]
}

/// The moves with which `side` would win at once.
fn wins(game: &Game, side: Side) -> Vec<Square> {
    let mut moves = game.legal_moves();
    moves.retain(|&square| game.completes_line(side, square));
    moves
}

/// Whether the side to move has a move that makes a threat which no block can meet.
fn has_double_threat(game: &Game) -> bool {
    let me = game.side_to_move();
    game.legal_moves().into_iter().any(|square| {
        let after = game.after(square).unwrap();
        let block = wins(&after, me).first().map(|&it| after.after(it).unwrap());
        block.is_some_and(|blocked| !wins(&blocked, me).is_empty())
    })
}

fn assert_true_of(game: &Game, square: Square, tactic: &Tactic) {
    let (me, opponent) = (game.side_to_move(), game.side_to_move().other());
    let after = game.after(square).unwrap();
    let is_safe = wins(&after, opponent).is_empty();
    let others = || game.legal_moves().into_iter().filter(|&it| it != square);
    let holds = match tactic {
        Tactic::WinsNow => after.outcome() == Some(Outcome::Win(me)),
        Tactic::Forced => others().count() == 0,
        Tactic::TwoThreats([one, two]) => {
            is_safe && one != two && [one, two].iter().all(|it| wins(&after, me).contains(it))
        }
        Tactic::StackedThreats([lower, upper]) => {
            let blocked = after.after(*lower).unwrap();
            is_safe && wins(&after, me) == [*lower] && wins(&blocked, me).contains(upper)
        }
        Tactic::Blocks => wins(game, opponent) == [square],
        Tactic::BlocksOneOf(cells) => {
            cells.len() > 1 && cells.contains(&square) && *cells == wins(game, opponent)
        }
        Tactic::AvoidsLosingAt(cells) => {
            let loses = |(other, cell)| wins(&game.after(other).unwrap(), opponent).contains(cell);
            is_safe && others().count() == cells.len() && others().zip(cells).all(loses)
        }
        Tactic::StopsTwoThreats(moves) => {
            !moves.is_empty() && is_safe && !has_double_threat(&after)
        }
        Tactic::Threatens(cells) => (cells.iter())
            .all(|&cell| after.completes_line(me, cell) && !game.completes_line(me, cell)),
    };
    assert!(holds, "{tactic:?} of {square:?} in {game:?}");
}

#[test]
fn every_tactic_is_true_of_its_position() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let mut kinds = HashSet::new();
    for _ in 0..1500 {
        let rules = samples::rules(&mut rng, 7);
        let length = rng.random_range(0..rules.cells());
        let game = samples::game(&mut rng, rules, length);
        for square in game.legal_moves().into_iter().take(7) {
            if let Some(tactic) = tactics::tactic(&game, square) {
                assert_true_of(&game, square, &tactic);
                kinds.insert(discriminant(&tactic));
            }
        }
    }
    assert_eq!(kinds.len(), 9, "some tactic never came up");
}

#[test]
fn hints_and_values_agree_with_minimax() {
    let mut only_ways = 0;
    for game in samples::endgames(900) {
        let (coach, limit, mut minimax) = (patient_coach(), Limit::none(), Minimax::default());
        let (score, moves) = (minimax.score(&game), minimax.score_moves(&game));

        let hint = coach.hint(&game, &limit).unwrap();
        assert!(moves.contains(&(hint.square, score)), "{game:?}");
        assert_eq!(hint.value.score(&game), Some(score), "{game:?}");
        let as_good = moves
            .iter()
            .filter(|it| it.1.prospect() == score.prospect());
        let is_alone = as_good.count() == 1 && score.prospect() != Prospect::Loss;
        assert!(is_alone || !hint.is_the_only_way, "{game:?}");
        assert!(
            hint.tactic.is_some() || hint.is_the_only_way == is_alone,
            "{game:?}"
        );
        only_ways += usize::from(hint.is_the_only_way);

        let mut heard = Vec::new();
        let values = coach.values(&game, &limit, |square, value| heard.push((square, value)));
        heard.sort_by_key(|&(square, _)| square);
        let scores = heard
            .iter()
            .map(|&(square, value)| (square, value.score(&game).unwrap()));
        assert_eq!(scores.collect::<Vec<_>>(), moves, "{game:?}");
        assert_eq!(values, Some(heard));
    }
    assert!(only_ways > 5, "only {only_ways} positions had a single way");
}

#[test]
fn reviews_agree_with_minimax() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut verdicts = HashSet::new();
    for rules in small_rules() {
        let (coach, mut minimax) = (patient_coach(), Minimax::default());
        for _ in 0..20 {
            let mut game = samples::game(&mut rng, rules, rules.cells());
            game.play(game.legal_moves()[0]).unwrap();
            let review = coach.review(&game, &Limit::none(), |_, _| {}).unwrap();
            assert_eq!(review.moves.len(), game.moves().len());
            for reviewed in &review.moves {
                assert_judged_rightly(&review, reviewed, &mut minimax);
                verdicts.insert(discriminant(&reviewed.verdict));
            }
        }
    }
    assert_eq!(verdicts.len(), 3);
}

fn assert_judged_rightly(review: &Review, reviewed: &ReviewedMove, minimax: &mut Minimax) {
    let mut game = review.position_before(reviewed.number);
    let top = minimax.score(&game);
    let score = reviewed.after.score(&game).unwrap();
    assert!(
        minimax
            .score_moves(&game)
            .contains(&(reviewed.played, score)),
        "{game:?}"
    );
    assert_eq!(reviewed.before.score(&game), Some(top), "{game:?}");
    assert_eq!(reviewed.best, minimax.best_moves(&game), "{game:?}");
    let verdict = match score.prospect() == top.prospect() {
        true if score == top => Verdict::Best,
        true => Verdict::Inexact,
        false => Verdict::Blunder,
    };
    assert_eq!(reviewed.verdict, verdict, "{game:?}");

    game.play(reviewed.played).unwrap();
    assert_eq!(reviewed.punishment.is_empty(), verdict != Verdict::Blunder);
    for &square in &reviewed.punishment {
        assert!(minimax.best_moves(&game).contains(&square), "{game:?}");
        game.play(square).unwrap();
    }
    if verdict == Verdict::Blunder && score < Score::DRAW {
        assert_eq!(game.outcome(), Some(Outcome::Win(reviewed.side.other())));
    }
}

#[test]
fn on_a_huge_board_only_what_is_seen_is_called_proven() {
    let coach = Coach::new(Duration::ZERO);
    let game = Game::from_position(rules(Variant::Classic, 26, 26, 4), "mamamam").unwrap();
    let review = coach.review(&game, &Limit::none(), |_, _| {}).unwrap();
    let verdicts: Vec<_> = review.moves.iter().map(|it| it.verdict).collect();
    assert_eq!(verdicts[..6], [Verdict::Unproven; 6]);
    assert_eq!(verdicts[6], Verdict::Best);
    let missed_block = &review.moves[5];
    assert!(missed_block.best == game.moves()[6..] && missed_block.best == missed_block.punishment);

    let hint = coach.hint(&game.first_moves(5), &Limit::none()).unwrap();
    assert!(hint.tactic == Some(Tactic::Blocks) && !hint.value.is_proven());
}

#[test]
fn a_cancelled_question_has_no_answer() {
    let game = Game::from_position(rules(Variant::Classic, 9, 7, 4), "55").unwrap();
    let (coach, limit) = (patient_coach(), Limit::none());
    limit.cancel();
    assert_eq!(coach.hint(&game, &limit), None);
    assert_eq!(coach.values(&game, &limit, |_, _| panic!("a value")), None);
    assert_eq!(coach.review(&game, &limit, |_, _| {}), None);
    let puzzle = Puzzles::new(coach, game.rules(), 1).next(3, &limit);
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
            let Puzzle { game, solution, .. } = puzzles.next(depth, &Limit::none()).unwrap();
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
    let mut training = Training::new(patient_coach(), rules, 2, Some(3));
    for _ in 0..5 {
        training.next_puzzle(&limit).unwrap();
        for moves_left in (1..=3).rev() {
            assert_eq!(training.moves_left(), moves_left);
            let game = training.game().clone();
            let right = minimax.best_moves(&game);
            for (square, score) in minimax.score_moves(&game) {
                let after = game.after(square).unwrap();
                let reply = match training.clone().attempt(square, &limit).unwrap() {
                    Response::Wrong { reply, value, .. } if !right.contains(&square) => {
                        assert_eq!(value, Some(Value::proven(score, &game)));
                        reply
                    }
                    Response::Right { defence } if right.contains(&square) => defence,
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
    let mut training = Training::new(patient_coach(), rules(Variant::Classic, 5, 4, 3), 3, None);
    let mut play = |solve: bool| {
        training.next_puzzle(&limit).unwrap();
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
