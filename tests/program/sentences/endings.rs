//! Plays out what a sentence says of how the game ends: attacks, counts and plans.

use super::board::{Board, Cell, Player, above, other};
use super::reading::{cells, fit, numbers};
use std::collections::{HashMap, HashSet};

/// Whether `winner`, who has just moved, has `a double threat at b1 and f1` or the like.
pub fn ends_in(board: &Board, winner: Player, ending: &str) -> bool {
    let (named, wins) = (cells(ending), board.wins(winner));
    let threats = match (ending.split(" at ").next().unwrap(), &wins[..]) {
        ("a double threat", [_, _, ..]) => wins,
        ("stacked threats", &[lower]) => vec![lower, above(lower)],
        ("a threat", []) => board.threats(winner),
        _ => return false,
    };
    board.is_decided(winner) && named.iter().all(|cell| threats.contains(cell))
}

/// Whether a disc in `bin` wins with `means`, which is an ending or a chain of threats.
pub fn wins_with(board: &Board, winner: Player, bin: i32, means: &str) -> bool {
    if let Some([moves, ending]) = fit(means, "a chain of threats ({}) that ends in {}") {
        let moves = numbers(moves);
        let (&last, threats) = moves.split_last().unwrap();
        let force = |board: Board, &bin: &i32| board.after_block(winner, bin);
        let end = threats.iter().try_fold(board.clone(), force);
        moves[0] == bin && end.is_some_and(|end| ends_in(&end.with(winner, last), winner, ending))
    } else if let Some([ending]) = fit(means, "a chain of threats that ends in {}") {
        board.has_chain(winner, bin, &|end| ends_in(end, winner, ending))
    } else if means == "a chain of threats" {
        board.has_chain(winner, bin, &|_| true)
    } else {
        ends_in(&board.with(winner, bin), winner, means)
    }
}

/// Whether, in whatever order they are played, just so many `spare` moves are left that are not
/// under the `threats`. Nobody can win meanwhile, and then the loser has to play under one.
pub fn counts_out(board: &Board, winner: Player, threats: &[Cell], spare: i32) -> bool {
    let is_quiet =
        |board: &Board| board.wins(winner).is_empty() && board.wins(other(winner)).is_empty();
    let next = |board: &Board| {
        let mut bins = board.open_bins();
        bins.retain(|&bin| !threats.contains(&above(board.landing(bin))));
        Vec::from_iter(bins.into_iter().map(|bin| board.after(bin)))
    };
    let mut boards = HashSet::from([board.clone()]);
    for _ in 0..spare {
        if !boards
            .iter()
            .all(|board| is_quiet(board) && !next(board).is_empty())
        {
            return false;
        }
        boards = boards.iter().flat_map(next).collect();
    }
    let is_over = |end: &Board| is_quiet(end) && next(end).is_empty() && end.is_decided(winner);
    boards
        .iter()
        .all(|end| end.mover() != winner && is_over(end))
}

/// The worst result for a player who has just moved, and meets every move in any of the bins that
/// `answers` gives for the board and that move's cell: 1 is a win, 0 a draw and -1 a loss.
pub fn worst_result(
    board: &Board,
    answers: &dyn Fn(&Board, Cell) -> Vec<i32>,
    known: &mut HashMap<Board, i32>,
) -> i32 {
    if let Some(&result) = known.get(board) {
        return result;
    } else if !board.wins(board.mover()).is_empty() {
        return -1;
    }
    let mut results = Vec::new();
    for lead in board.open_bins() {
        let after = board.after(lead);
        if after.open_bins().is_empty() {
            results.push(0);
            continue;
        }
        for answer in answers(&after, board.landing(lead)) {
            results.push(match after.wins_with(after.mover(), answer) {
                true => 1,
                false => worst_result(&after.after(answer), answers, known),
            });
        }
    }
    let worst = results.into_iter().min().unwrap_or(0);
    known.insert(board.clone(), worst);
    worst
}
