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
    let mut lines = vec![Line::new(saved.game.moves(), 0)];
    for moves in saved.lines() {
        if let Some((parent, from)) = departure(&lines, moves) {
            let number = lines.len();
            lines[parent].children.push(number);
            lines.push(Line::new(moves, from));
        }
    }
    let (mut branches, mut waiting) = (Vec::new(), vec![(0, 0)]);
    while let Some((number, depth)) = waiting.pop() {
        let line = &lines[number];
        waiting.extend(line.children.iter().rev().map(|&child| (child, depth + 1)));
        let (moves, from) = (line.moves.to_vec(), line.from);
        branches.push(Branch { moves, from, depth });
    }
    branches
}

/// A [`Branch`] while the tree is being put together.
struct Line<'a> {
    moves: &'a [Square],
    from: usize,
    /// The numbers of the lines that branch from this one.
    children: Vec<usize>,
}

impl<'a> Line<'a> {
    fn new(moves: &'a [Square], from: usize) -> Self {
        Self {
            moves,
            from,
            children: Vec::new(),
        }
    }
}

/// The line from which `moves` leave the tree, and how many of them it shares. It is `None` if they
/// are part of a line, as when the game has since been played along them.
fn departure(lines: &[Line], moves: &[Square]) -> Option<(usize, usize)> {
    let mut line = 0;
    for (index, square) in moves.iter().enumerate() {
        let children = lines[line].children.iter().copied();
        let forks = children.filter(|&child| lines[child].from == index);
        let goes_on = |&line: &usize| lines[line].moves.get(index) == Some(square);
        match std::iter::once(line).chain(forks).find(goes_on) {
            Some(next) => line = next,
            None => return Some((line, index)),
        }
    }
    None
}

/// Adds a side line, unless the tree has it already. If it extends an existing side line, it
/// replaces that one.
pub(super) fn add(saved: &mut SavedGame, moves: &[Square]) -> Result<(), Refusal> {
    if saved.lines().any(|line| line.starts_with(moves)) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_follows_the_one_that_it_leaves() {
        let game = |moves: &str| moves.parse::<Game>().unwrap();
        let mut saved = SavedGame::new(game("4455"));
        let lines = ["4431", "12", "4432", "44", "445566", "44312", "4436"];
        saved.side_lines = Vec::from(lines.map(|line| game(line).moves().to_vec()));
        for commented in ["443", "13"] {
            saved.comments.set(game(commented).moves(), "a comment");
        }
        let expected = [
            ("4455", 0, 0),
            ("4431", 2, 1),
            ("4432", 3, 2),
            ("44312", 4, 2),
            ("4436", 3, 2),
            ("12", 0, 1),
            ("13", 1, 2),
            ("445566", 4, 1),
        ];
        let found = branches(&saved).into_iter();
        let found = Vec::from_iter(found.map(|branch| (branch.moves, branch.from, branch.depth)));
        let expected =
            expected.map(|(line, from, depth)| (game(line).moves().to_vec(), from, depth));
        assert_eq!(found, expected);
    }
}
