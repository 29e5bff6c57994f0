//! The estimating search against plain minimax, and on the largest boards.

use super::*;
use crate::engine::minimax::Minimax;
use crate::engine::samples;
use crate::game::{Game, Rules, Variant};

fn game(variant: Variant, side: usize, connect: usize, position: &str) -> Game {
    Game::from_position(Rules::new(variant, side, side, connect).unwrap(), position).unwrap()
}

fn choice(game: &Game, nodes: u64) -> String {
    let estimate = best(
        game.current(),
        SearchParams::FULL,
        &mut || 0,
        &Limit::none().with_nodes(nodes),
    );
    game.rules().move_name(estimate.square)
}

#[test]
fn whatever_it_calls_proven_agrees_with_minimax() {
    let mut proofs = 0;
    for (game, nodes) in samples::endgames(200).zip([1, 200, 100_000].into_iter().cycle()) {
        let scores = Minimax::default().score_moves(&game);
        let top = scores.iter().map(|&(_, score)| score).max();
        let limit = || Limit::none().with_nodes(nodes);
        let mut noises = [30, -30, 0].into_iter().cycle();
        let best = best(
            game.current(),
            SearchParams::FULL,
            &mut || noises.next().unwrap(),
            &limit(),
        );
        assert!(best.proof.is_none() || best.proof == top, "{game:?}");
        for estimate in each_move(game.current(), &limit())
            .into_iter()
            .chain([best])
        {
            if let Some(score) = estimate.proof {
                assert!(scores.contains(&(estimate.square, score)), "{game:?}");
                proofs += 1;
            }
        }
    }
    assert!(proofs > 300, "only {proofs} proofs");
}

#[test]
fn wins_and_blocks_on_the_largest_boards_with_no_time_at_all() {
    assert_eq!(choice(&game(Variant::Classic, 26, 4, "zazaza"), 0), "26");
    assert_eq!(choice(&game(Variant::Classic, 26, 4, "zazaz"), 0), "26");
    let four = game(Variant::TicTacToe, 26, 5, "z1 m9 y2 m10 x3 m11 w4");
    assert_eq!(choice(&four, 0), "v5");
}

#[test]
fn stops_an_open_three_in_five_in_a_row() {
    let three = game(Variant::TicTacToe, 15, 5, "g8 a1 h8 a15 i8");
    assert!(["f8", "j8"].contains(&choice(&three, 5000).as_str()));
}
