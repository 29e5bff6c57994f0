//! A game's main line and side lines, as a tree. Each line is all its moves from the start.

use super::refusal::Refusal;
use crate::game::{MOST_SIDE_LINES, Square};
use crate::store::SavedGame;

/// One line, in its place in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch<'a> {
    pub(crate) moves: &'a [Square],
    /// How many moves it shares with the line that it leaves.
    pub(crate) from: usize,
    /// 0 for the main line, 1 for a line that leaves it, and so on.
    pub(crate) depth: usize,
}

/// The main line, with each line followed by those that leave it.
pub(super) fn branches(saved: &SavedGame) -> Vec<Branch<'_>> {
    let mut branches = vec![Branch {
        moves: saved.game.moves(),
        from: 0,
        depth: 0,
    }];
    // A move that has a comment stays in the tree, though it is undone in the game.
    let commented = saved.comments.iter().rev().map(|it| it.0);
    for moves in saved.side_lines.iter().map(Vec::as_slice).chain(commented) {
        let shared = branches.iter().map(|it| shared_moves(it.moves, moves));
        // Of equals this takes the first, which is the one nearest the main line.
        let (parent, from) = (shared.enumerate().rev().max_by_key(|it| it.1)).unwrap_or_default();
        // The game may have been played along it since.
        if from == moves.len() {
            continue;
        }
        let depth = branches[parent].depth + 1;
        let kin = branches[parent + 1..].iter();
        let place = parent + 1 + kin.take_while(|it| it.depth >= depth).count();
        branches.insert(place, Branch { moves, from, depth });
    }
    branches
}

/// Keeps a line, unless the tree has it. It takes the place of a side line that it carries on.
pub(super) fn add(saved: &mut SavedGame, moves: &[Square]) -> Result<(), Refusal> {
    if branches(saved).iter().any(|it| it.moves.starts_with(moves)) {
        return Ok(());
    }
    let lines = &mut saved.side_lines;
    match lines.iter().position(|line| moves.starts_with(line)) {
        Some(shorter) => lines[shorter] = moves.to_vec(),
        None if lines.len() < MOST_SIDE_LINES => lines.push(moves.to_vec()),
        None => return Err(Refusal::TooManyLines(MOST_SIDE_LINES)),
    }
    Ok(())
}

/// Keeps the lines and comments of another game from the same start, as far as there is room.
pub(super) fn absorb(saved: &mut SavedGame, other: &SavedGame) {
    for branch in branches(other) {
        let _ = add(saved, branch.moves);
    }
    for (moves, text) in saved.comments.lacking(&other.comments) {
        if saved.comments.has_room_at(moves) {
            saved.comments.add(moves, text);
        }
    }
}

fn shared_moves(one: &[Square], other: &[Square]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}
