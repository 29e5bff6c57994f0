//! Each level against what it promises.

use super::*;
use crate::engine::minimax::Minimax;
use crate::engine::{Limit, SolverOptions, samples};
use crate::game::{Game, Outcome, Rules, Side, Square, Variant};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;
use std::time::Duration;

fn winning_moves(game: &Game, side: Side) -> Vec<Square> {
    let mut moves = game.legal_moves();
    moves.retain(|&square| game.completes_line(side, square));
    moves
}

fn steps_from(level: Level) -> &'static [Level] {
    &Level::STEPS[level.step() - 1..]
}

fn choose(computer: &mut Computer, game: &Game) -> Choice {
    computer.choose(game, &Limit::none()).unwrap()
}

fn whole_game(level: Level, seed: u64) -> String {
    let mut computer = Computer::new(level, seed).with_think_time(Duration::from_millis(2));
    let mut game = Game::new(Rules::default());
    while game.play_computer(&mut computer).is_some() {}
    assert_eq!(computer.solver.is_made(), level > Level::Hard, "{level}");
    game.position()
}

#[test]
fn wins_and_blocks_in_one_are_never_missed_even_with_no_time() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut checked = 0;
    for seed in 0..150 {
        let rules = samples::rules(&mut rng, 14);
        let length = rng.random_range(0..=rules.cells() / 2);
        let game = samples::game(&mut rng, rules, length);
        let mover = game.side_to_move();
        let (wins, blocks) = (
            winning_moves(&game, mover),
            winning_moves(&game, mover.other()),
        );
        let (right, levels) = match (&wins[..], &blocks[..]) {
            ([_, ..], _) => (wins, steps_from(Level::Easy)),
            ([], [_]) => (blocks, steps_from(Level::Medium)),
            _ => continue,
        };
        for &level in levels {
            let mut computer = Computer::new(level, seed).with_think_time(Duration::ZERO);
            assert!(
                right.contains(&choose(&mut computer, &game).square),
                "{level} {game:?}"
            );
        }
        checked += 1;
    }
    assert!(checked > 30, "only {checked} positions");
}

#[test]
fn a_lost_game_is_still_defended() {
    // A has both ends of a row, so every move loses at once; only a block looks like a defence.
    let game = Game::from_position(Rules::default(), "44553").unwrap();
    for (&level, seed) in steps_from(Level::Medium).iter().zip(0..) {
        let column = choose(&mut Computer::new(level, seed), &game).square.column;
        assert!([1, 5].contains(&column), "{level} played column {column}");
    }
}

#[test]
fn games_vary_with_the_seed_and_repeat_with_it() {
    for &level in &Level::STEPS[..Level::Hard.step() + 1] {
        let games: HashSet<_> = (0..5).map(|seed| whole_game(level, seed)).collect();
        assert_eq!(games.len(), 5, "{level}");
        assert!(games.contains(&whole_game(level, 3)), "{level}");
    }
}

#[test]
fn each_cheap_level_beats_the_one_below() {
    for (pair, games) in Level::ALL.windows(2).zip([200, 100, 30]) {
        let mut computer = Computer::new(pair[1], 1).with_think_time(Duration::from_millis(6));
        let mut contest = Match::new(Rules::default());
        for _ in 0..games {
            let played = contest.play_game_by(&mut |player, game| {
                computer.set_level(pair[1 - player]);
                Ok(choose(&mut computer, game))
            });
            played.unwrap();
        }
        let record = contest.results();
        assert!(record.score() >= 0.7, "{}: {record}", pair[1]);
    }
}

#[test]
fn above_hard_no_end_within_sight_is_missed() {
    let level = Level::from_step(Level::Hard.step() + 1).unwrap();
    for (game, seed) in samples::endgames(60).zip(0..) {
        let mut computer = Computer::new(level, seed).with_think_time(Duration::ZERO);
        let square = choose(&mut computer, &game).square;
        assert!(
            Minimax::default().best_moves(&game).contains(&square),
            "{game:?}"
        );
    }
}

#[test]
fn a_computers_solver_has_the_options_that_it_was_given() {
    let with = |options| Computer::new(Level::Perfect, 0).with_solver_options(options);
    let computer = with(SolverOptions::default().threads(3).memory_mb(1)).unwrap();
    assert_eq!(computer.solver.get(Rules::default()).unwrap().threads(), 3);
    assert!(with(SolverOptions::default().threads(0)).is_err());
    assert!(with(SolverOptions::default().memory_mb(0)).is_err());
}

#[test]
fn a_bot_that_only_wins_and_blocks_holds_its_own_against_easy() {
    let (mut easy, mut rng) = (Computer::new(Level::Easy, 1), ChaCha8Rng::seed_from_u64(1));
    let mut record = Results::default();
    for bot in Side::BOTH.into_iter().cycle().take(200) {
        let mut game = Game::new(Rules::default());
        while !game.is_over() {
            let square = if game.side_to_move() == bot {
                let urgent =
                    [winning_moves(&game, bot), winning_moves(&game, bot.other())].concat();
                *urgent
                    .first()
                    .or(game.legal_moves().choose(&mut rng))
                    .unwrap()
            } else {
                choose(&mut easy, &game).square
            };
            game.play(square).unwrap();
        }
        record.add_game(game.outcome().unwrap(), bot);
    }
    assert!(record.score() >= 0.4, "{record}");
}

#[test]
fn perfect_plays_the_best_move_that_leaves_fewest_right_replies() {
    for (game, seed) in samples::endgames(120).zip(0..) {
        let mut minimax = Minimax::default();
        let score = minimax.score(&game);
        let best = minimax.best_moves(&game);
        let mut right_replies = |square| minimax.best_moves(&game.after(square).unwrap()).len();
        let fewest = best.iter().map(|&square| right_replies(square)).min();

        let mut computer = Computer::new(Level::Perfect, seed).with_think_time(Duration::ZERO);
        let choice = choose(&mut computer, &game);
        assert_eq!(choice.proof, Some(score), "{game:?}");
        assert!(best.contains(&choice.square), "{game:?}");
        assert_eq!(Some(right_replies(choice.square)), fewest, "{game:?}");
    }
}

#[test]
fn perfect_wins_the_classic_game_on_move_41_against_the_longest_defence() {
    for seed in 0..10 {
        let mut computer = Computer::new(Level::Perfect, seed).with_think_time(Duration::ZERO);
        let mut game = Game::new(Rules::default());
        while game.play_computer(&mut computer).is_some() {}
        assert_eq!(game.moves().len(), 41, "{game:?}");
    }
}

#[test]
fn perfect_never_loses_tic_tac_toe_in_any_line_of_play() {
    /// Tries every move of the opponent's, and returns how many games that makes.
    fn explore(game: &Game, perfect: Side, computer: &mut Computer) -> usize {
        if let Some(outcome) = game.outcome() {
            assert_ne!(
                outcome,
                Outcome::Win(perfect.other()),
                "{}",
                game.position()
            );
            return 1;
        }
        let moves = if game.side_to_move() == perfect {
            vec![choose(computer, game).square]
        } else {
            game.legal_moves()
        };
        let games = moves.into_iter().map(|square| game.after(square).unwrap());
        games.map(|game| explore(&game, perfect, computer)).sum()
    }

    let mut computer = Computer::new(Level::Perfect, 0).with_think_time(Duration::ZERO);
    for side in Side::BOTH {
        let games = explore(
            &Game::new(Rules::standard(Variant::TicTacToe)),
            side,
            &mut computer,
        );
        assert!(games > 60, "only {games} games");
    }
}

#[test]
fn a_guess_is_not_called_proven_and_a_cancelled_search_has_no_move() {
    let game = Game::new(Rules::new(Variant::Classic, 9, 7, 4).unwrap());
    let mut computer = Computer::new(Level::Perfect, 0).with_think_time(Duration::from_millis(20));
    assert_eq!(choose(&mut computer, &game).proof, None);
    let limit = Limit::none();
    limit.cancel();
    assert_eq!(
        computer
            .with_think_time(Duration::MAX)
            .choose(&game, &limit),
        None
    );
}
