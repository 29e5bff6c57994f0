//! A row of the strategy: a card, or a plan with the replies to one move that it answers.

use super::board::Board;
use super::{Drawing, Line, Strategy, mirror, mirrored_game};
use crate::game::{Game, Position, Rules, Square};
use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Debug, PartialEq)]
pub(crate) struct Entry {
    /// The likeliest way to each of its positions, the likeliest of all first. A card has one.
    pub(crate) games: Vec<Game>,
    pub(crate) answer: Answer,
    /// Its place among the entries, and that of its item among the items.
    pub(crate) index: usize,
    pub(super) item: usize,
    pub(super) line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Move(Square),
    Plan(Drawing),
}

/// The first records named a card's position and not its move, so those moves are kept here.
static FIRST_CARDS: LazyLock<HashMap<Board, Square>> = LazyLock::new(|| {
    let rows = include_str!("first_cards.txt").lines();
    let card = |row| match read(row)? {
        (games, Answer::Move(square)) => Some((Board::of(games[0].current()), square)),
        (_, Answer::Plan(_)) => None,
    };
    rows.filter_map(card).collect()
});

/// Reads `44 card 4`, or `415361 415362 plan +e3 1f2`.
pub(super) fn read(row: &str) -> Option<(Vec<Game>, Answer)> {
    let game = |moves| Game::from_position(Rules::default(), moves).ok();
    if let Some((moves, bin)) = row.split_once(" card ") {
        let game = game(moves)?;
        let square = game.parse_move(bin).ok()?;
        return Some((vec![game], Answer::Move(square)));
    }
    let (positions, marks) = row.split_once(" plan")?;
    let games = positions.split(' ').map(game).collect::<Option<_>>()?;
    Some((games, Answer::Plan(marks.parse().ok()?)))
}

impl Answer {
    pub(crate) fn drawing(&self) -> Option<&Drawing> {
        match self {
            Self::Move(_) => None,
            Self::Plan(drawing) => Some(drawing),
        }
    }

    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Move(square) => Self::Move(mirror(square)),
            Self::Plan(drawing) => Self::Plan(drawing.mirrored()),
        }
    }
}

impl Entry {
    pub(crate) fn game(&self) -> &Game {
        &self.games[0]
    }

    pub(crate) fn is_card(&self) -> bool {
        self.answer.drawing().is_none()
    }

    /// The line in which it is new.
    pub(crate) fn line(&self) -> &'static Line {
        &Strategy::get().lines[self.line]
    }

    /// Its position and its answer as a record holds them. Which mirror image that is depends on the
    /// board alone, so that a later strategy finds what was learnt of this one.
    pub(crate) fn in_record(&self) -> (Position, String) {
        let board = Board::of(self.game().current());
        let rank = |image: Board| (!FIRST_CARDS.contains_key(&image), image);
        let (game, answer) = match rank(board) <= rank(board.mirrored()) {
            true => (self.game().clone(), self.answer),
            false => (mirrored_game(self.game()), self.answer.mirrored()),
        };
        let answer = match answer {
            Answer::Move(square) if board == board.mirrored() => {
                (square.min(mirror(square)).column + 1).to_string()
            }
            Answer::Move(square) => (square.column + 1).to_string(),
            Answer::Plan(drawing) => format!("plan {drawing}"),
        };
        (game.current().clone(), answer)
    }

    /// The move that its position had among the first cards, if it was one of them. That is what a
    /// record means where it names no answer.
    pub(crate) fn first_move(&self) -> Option<Square> {
        let board = Board::of(self.game().current());
        let plain = FIRST_CARDS.get(&board).copied();
        let mirrored = FIRST_CARDS.get(&board.mirrored()).copied().map(mirror);
        // On a symmetric board both are found, and either is the same card.
        let moves = plain.into_iter().chain(mirrored);
        moves.min_by_key(|&square| self.answer != Answer::Move(square))
    }
}
