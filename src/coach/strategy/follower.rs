//! Follows the strategy through a game, as a person would.

use super::board::{
    Board, Cells, LONGEST_CHAIN, SHAPE, Turn, cell_of, mirrored, square_of, squares,
};
use super::drawing::{Drawing, Mark};
use super::rule::{Choices, Objection, Reading};
use super::{Answer, Entry, Strategy};
use crate::game::{Game, Rules, Side, Square};

/// A player at one of their turns, with the items that they know.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Follower {
    /// How many items are known, from the first.
    known: usize,
    pub(super) turn: Turn,
    /// The card's move, or the drawing that has taken over, facing the way that the board does.
    pub(super) answer: Option<Answer>,
    /// Where the answer comes from, unless it is a drawing that was handed in.
    entry: Option<&'static Entry>,
    /// Whether the turn's last move stands in for another, after an unusual order of moves.
    is_transposed: bool,
}

/// What the strategy says to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Guidance {
    /// At least one move. Any of them will do.
    pub(crate) moves: Vec<Square>,
    pub(crate) basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Win,
    Block,
    Chain,
    Card,
    Plan(Reading),
}

impl Basis {
    /// `tactic`, `card` or `plan`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Win | Self::Block | Self::Chain => "tactic",
            Self::Card => "card",
            Self::Plan(_) => "plan",
        }
    }
}

impl Turn {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            board: Board::of(game.current()),
            last: game.last_move().map_or(0, cell_of),
        }
    }
}

impl Follower {
    /// A follower who knows every item. Returns `None` unless the first player is to move in an
    /// unfinished classic game.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        Self::knowing(game, usize::MAX)
    }

    /// A follower who knows only the first `known` items.
    pub(crate) fn knowing(game: &Game, known: usize) -> Option<Self> {
        let (follower, moves) = Self::at_start(game, known)?;
        follower.through(game, moves)
    }

    /// A follower who knows no item, and was handed `drawing` after `count` moves of the game.
    pub(crate) fn with_plan(game: &Game, count: usize, drawing: Drawing) -> Option<Self> {
        let follower = Self::handed(Turn::of(&game.first_moves(count)), drawing);
        follower.through(game, &game.moves()[count..])
    }

    /// A follower of either side, who knows no item but `drawing`.
    pub(super) fn handed(turn: Turn, drawing: Drawing) -> Self {
        Self {
            known: 0,
            turn,
            answer: Some(Answer::Plan(drawing)),
            entry: None,
            is_transposed: false,
        }
    }

    /// The first move of a game at which the first player did not do as the strategy says: the
    /// number of moves before it, and what the strategy has there.
    pub(crate) fn departure(game: &Game) -> Option<(usize, Self)> {
        let (mut follower, moves) = Self::at_start(game, usize::MAX)?;
        let skipped = game.moves().len() - moves.len();
        for (count, pair) in (skipped..).step_by(2).zip(moves.chunks(2)) {
            follower.guidance()?;
            if !follower.accepts(pair[0]) {
                return Some((count, follower));
            }
            follower = follower.after(cell_of(pair[0]), cell_of(*pair.get(1)?));
        }
        None
    }

    /// The first player's first turn in a game, and the moves from there on.
    pub(super) fn at_start(game: &Game, known: usize) -> Option<(Self, &[Square])> {
        (game.rules() == Rules::default()).then_some(())?;
        let skipped = usize::from(game.start().side_to_move() == Side::Second);
        let moves = game.moves().get(skipped..)?;
        Some((
            Self::arrive(Turn::of(&game.first_moves(skipped)), known),
            moves,
        ))
    }

    fn through(self, game: &Game, moves: &[Square]) -> Option<Self> {
        (game.side_to_move() == Side::First && game.current().outcome().is_none()).then_some(())?;
        let step = |follower: Self, pair: &[Square]| {
            let (cell, reply) = (cell_of(pair[0]), cell_of(pair[1]));
            match follower.accepts(pair[0]) {
                true => follower.after(cell, reply),
                // A plan is proven only for someone who has kept to it.
                false => Self::arrive(follower.turn.board.with_mine(cell).reply(reply), self.known),
            }
        };
        Some(moves.chunks_exact(2).fold(self, step))
    }

    /// A follower at a turn where no plan is in force yet. The turn is looked up in the strategy.
    fn arrive(turn: Turn, known: usize) -> Self {
        let strategy = Strategy::get();
        let place = strategy.place(turn, known);
        let entry = place.map(|place| &strategy.entries[place.entry]);
        Self {
            known,
            turn: place.map_or(turn, |place| place.turn),
            answer: place
                .zip(entry)
                .map(|(place, entry)| match place.is_mirrored {
                    true => entry.answer.mirrored(),
                    false => entry.answer,
                }),
            entry,
            is_transposed: place.is_some_and(|place| place.turn != turn),
        }
    }

    /// The follower after the strategy's move `cell` and the opponent's `reply`.
    pub(super) fn after(&self, cell: Cells, reply: Cells) -> Self {
        let turn = self.turn.board.with_mine(cell).reply(reply);
        match self.answer {
            Some(Answer::Plan(_)) => Self {
                turn,
                is_transposed: false,
                ..*self
            },
            _ => Self::arrive(turn, self.known),
        }
    }

    /// The card for this turn, or the plan that has taken over.
    pub(crate) fn entry(&self) -> Option<&'static Entry> {
        self.entry
    }

    /// The marks of the plan that has taken over, as far as they can still bear on a move.
    pub(crate) fn drawing(&self) -> Option<Drawing> {
        Some(self.answer?.drawing()?.left_at(self.turn))
    }

    /// The marks of the current plan that are not under a disc.
    pub(crate) fn marks(&self) -> Vec<(Square, Mark)> {
        let mut marks = self.drawing().unwrap_or_default().marks();
        marks.retain(|&(square, _)| cell_of(square) & self.turn.board.taken == 0);
        marks
    }

    pub(crate) fn guidance(&self) -> Option<Guidance> {
        let (moves, basis) = self.decide()?;
        let moves = squares(moves);
        Some(Guidance { moves, basis })
    }

    /// Whether a move keeps to the strategy. A move that begins a winning chain of threats always
    /// does, even if there is a shorter chain.
    pub(crate) fn accepts(&self, square: Square) -> bool {
        let chains = self.turn.board.chains(LONGEST_CHAIN);
        (chains | self.decide().map_or(0, |(moves, _)| moves)) & cell_of(square) != 0
    }

    /// Why the plan does not give a move, where no tactic decides.
    pub(crate) fn objection(&self, square: Square) -> Option<Objection> {
        matches!(self.decide()?, (_, Basis::Plan(_))).then_some(())?;
        (self.answer?.drawing()?).objection(&Choices::of(self.turn), cell_of(square))
    }

    /// How many moves the shortest winning chain of threats takes, if there is one.
    pub(crate) fn chain_length(&self) -> Option<usize> {
        (1..=LONGEST_CHAIN).find(|&moves| self.turn.board.chains(moves) != 0)
    }

    /// The plan's mark under the opponent's last disc. It counts when another reply starts the plan.
    pub(crate) fn covered_mark(&self) -> Option<(Square, Mark)> {
        let mut marks = self.answer?.drawing()?.marks().into_iter();
        marks.find(|&(square, _)| cell_of(square) == self.turn.last)
    }

    pub(super) fn decide(&self) -> Option<(Cells, Basis)> {
        let board = self.turn.board;
        let tactics = match (board.chains(1), board.blocks()) {
            (0, 0) => (board.shortest_chains(), Basis::Chain),
            (0, blocks) => (blocks, Basis::Block),
            (wins, _) => (wins, Basis::Win),
        };
        if tactics.0 != 0 {
            return Some(tactics);
        }
        match self.answer? {
            Answer::Move(square) if board == board.mirrored() => {
                Some((cell_of(square) | mirrored(cell_of(square)), Basis::Card))
            }
            Answer::Move(square) => Some((cell_of(square), Basis::Card)),
            Answer::Plan(drawing) => {
                let (moves, mut reading) = drawing.reading(SHAPE, &Choices::of(self.turn))?;
                reading.supposed_last = self.is_transposed.then(|| square_of(self.turn.last));
                Some((moves, Basis::Plan(reading)))
            }
        }
    }
}
