//! A game's main line and side lines, as a tree. Each line is all its moves from the start.

use super::context::Context;
use super::refusal::{Refusal, refuse};
use crate::game::{Game, MOST_SIDE_LINES, Square};
use crate::store::{Role, SavedGame};

/// One line, in its place in the tree.
pub(crate) struct Branch {
    pub(crate) moves: Vec<Square>,
    /// How many moves the line shares with its parent, the line that it branches from.
    pub(crate) from: usize,
    /// 0 for the main line, 1 for a line that leaves it, and so on.
    pub(crate) depth: usize,
}

/// Every line of the tree in depth-first order: the main line first, and each line followed by
/// those that branch from it.
pub(super) fn branches(saved: &SavedGame) -> Vec<Branch> {
    let mut branches = vec![Branch {
        moves: saved.game.moves().to_vec(),
        from: 0,
        depth: 0,
    }];
    // A move that has a comment stays in the tree, though it is undone in the game.
    let commented = saved.comments.iter().rev().map(|comment| comment.0);
    for moves in saved.side_lines.iter().map(Vec::as_slice).chain(commented) {
        let shared = branches
            .iter()
            .map(|branch| shared_moves(&branch.moves, moves));
        // If several lines share equally many moves, the parent is the first, which is the one
        // nearest the main line.
        let (parent, from) =
            (shared.enumerate().rev().max_by_key(|(_, shared)| *shared)).unwrap_or_default();
        // The line is already part of another, as when the game has since been played along it.
        if from == moves.len() {
            continue;
        }
        let depth = branches[parent].depth + 1;
        let kin = branches[parent + 1..].iter();
        let place = parent + 1 + kin.take_while(|branch| branch.depth >= depth).count();
        let moves = moves.to_vec();
        branches.insert(place, Branch { moves, from, depth });
    }
    branches
}

/// Adds a side line, unless the tree has it already. If it extends an existing side line, it
/// replaces that one.
pub(super) fn add(saved: &mut SavedGame, moves: &[Square]) -> Result<(), Refusal> {
    if branches(saved)
        .iter()
        .any(|branch| branch.moves.starts_with(moves))
    {
        return Ok(());
    }
    let lines = &mut saved.side_lines;
    match lines.iter().position(|line| moves.starts_with(line)) {
        Some(shorter) => lines[shorter] = moves.to_vec(),
        None if lines.len() < MOST_SIDE_LINES => lines.push(moves.to_vec()),
        None => {
            return refuse(format!(
                "a game holds at most {MOST_SIDE_LINES} side lines: cut one first"
            ));
        }
    }
    Ok(())
}

/// Removes a side line and the lines that branch from it, and returns the moves up to its fork. In
/// the full-screen view it asks first if comments would be deleted, since a key may be pressed by
/// mistake.
pub(super) fn cut(
    saved: &mut SavedGame,
    line: usize,
    cx: &Context,
) -> Result<Vec<Square>, Refusal> {
    let branch = &branches(saved)[line];
    let stem = branch.moves.get(..=branch.from).filter(|_| line > 0);
    let mut stem = stem.ok_or("the main line cannot be cut")?.to_vec();
    if cx.out.has_keys()
        && saved
            .comments
            .iter()
            .any(|(moves, _)| moves.starts_with(&stem))
    {
        cx.confirm("Delete this line with its comments?")?;
    }
    saved.side_lines.retain(|line| !line.starts_with(&stem));
    saved.comments.cut(&stem);
    stem.pop();
    Ok(stem)
}

/// Makes a line the main line, and keeps the old one as a side line.
pub(super) fn promote(saved: &mut SavedGame, line: Game) -> Result<(), Refusal> {
    if !saved.undo {
        return refuse("undo is turned off in this game, so its moves cannot be changed");
    }
    saved
        .side_lines
        .retain(|side_line| side_line != line.moves());
    let old = std::mem::replace(&mut saved.game, line);
    // A result that was reached on the analysis board is not one for the record.
    if saved.role == Role::Game {
        saved.role = Role::Study;
    }
    add(saved, old.moves())
}

/// The first other line that reaches the same board as these moves, in another order.
pub(super) fn transposition(saved: &SavedGame, moves: &[Square]) -> Option<usize> {
    // A cell is filled once, so the boards are the same if each cell is filled by the same side.
    let is_alike = |other: &[Square]| {
        let turn_of = |square| other.iter().position(|played| played == square);
        (moves.iter().enumerate())
            .all(|(turn, square)| turn_of(square).is_some_and(|at| at % 2 == turn % 2))
    };
    let is_other_way = |start: &[Square]| start != moves && is_alike(start);
    (branches(saved).iter())
        .position(|branch| branch.moves.get(..moves.len()).is_some_and(is_other_way))
}

/// Keeps the lines and comments of another game from the same start, as far as there is room.
pub(super) fn absorb(saved: &mut SavedGame, other: &SavedGame) {
    for branch in branches(other) {
        let _ = add(saved, &branch.moves);
    }
    for (moves, text) in saved.comments.lacking(&other.comments) {
        if saved.comments.has_room_at(moves) {
            saved.comments.add(moves, text);
        }
    }
}

fn shared_moves(one: &[Square], other: &[Square]) -> usize {
    one.iter()
        .zip(other)
        .take_while(|(own, other)| own == other)
        .count()
}
