//! A row of the strategy: a card, or a plan with the replies to one move that it answers.

use super::board::Board;
use super::{Drawing, Line, Strategy, mirror, mirrored_game};
use crate::game::{Game, Position, Rules, Square};
use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Debug, PartialEq)]
pub(crate) struct Entry {
    /// The likeliest game that reaches each of the entry's positions, the likeliest of all first. A
    /// card has only one.
    pub(crate) games: Vec<Game>,
    pub(crate) answer: Answer,
    /// The entry's index among all entries. `item` is the index of its item.
    pub(crate) index: usize,
    pub(super) item: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Move(Square),
    Plan(Drawing),
}

/// The moves of the strategy's earliest cards, by board. Old player records name a card's position
/// but not its move, so the move is looked up here.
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

    /// The line that introduces this entry.
    pub(crate) fn line(&self) -> &'static Line {
        let lines = Strategy::get().lines();
        &lines[lines.partition_point(|line| line.entries.end <= self.index)]
    }

    /// The entry's position and answer as the player's record stores them. The board alone decides
    /// which mirror image is stored, so that progress is still found after the strategy changes.
    pub(crate) fn in_record(&self) -> (Position, String) {
        let board = Board::of(self.game().current());
        let (game, answer) = match self.is_mirrored_in_record() {
            false => (self.game().clone(), self.answer),
            true => (mirrored_game(self.game()), self.answer.mirrored()),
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

    fn is_mirrored_in_record(&self) -> bool {
        let board = Board::of(self.game().current());
        let rank = |image: Board| (!FIRST_CARDS.contains_key(&image), image);
        rank(board) > rank(board.mirrored())
    }

    /// The move that an `answer` in the record means in this entry's position, unless it is a plan.
    pub(crate) fn recorded_move(&self, answer: Option<&str>) -> Option<Square> {
        let Some(bin) = answer else {
            return self.first_move();
        };
        let column = bin.parse::<usize>().ok()?.checked_sub(1)?;
        let game = self.game();
        match self.is_mirrored_in_record() {
            false => game.landing(column),
            true => game.landing(game.width().checked_sub(column + 1)?),
        }
    }

    /// The move for this entry's position in `FIRST_CARDS`, if it is there.
    fn first_move(&self) -> Option<Square> {
        let board = Board::of(self.game().current());
        let plain = FIRST_CARDS.get(&board).copied();
        let mirrored = FIRST_CARDS.get(&board.mirrored()).copied().map(mirror);
        // On a symmetric board both are found, and either is the same card.
        let moves = plain.into_iter().chain(mirrored);
        moves.min_by_key(|&square| self.answer != Answer::Move(square))
    }
}
