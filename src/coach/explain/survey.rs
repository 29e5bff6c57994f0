//! The solver's part in a reason: which moves keep the result, and which fail.

use super::plan::ToldPlan;
use super::value::{Proof, Value};
use crate::engine::{Limit, Score, Solver, estimate};
use crate::game::{Game, Setup, Side, Square};
use std::cell::OnceCell;

/// The solver, if the board has one, and the effort that may go into one answer.
pub(super) struct Prover {
    pub(super) solver: Option<Solver>,
    pub(super) limit: Limit,
    pub(super) told: Option<ToldPlan>,
}

impl Prover {
    /// Whether a move scores at least `score`, if that is found in time.
    pub(super) fn reaches(&self, game: &Game, square: Square, score: Score) -> Option<bool> {
        let solver = self.solver.as_ref()?;
        solver.move_reaches(game, square, score, &self.limit).ok()
    }

    /// Every move that scores at least `score`, from left to right, if they are found in time.
    pub(super) fn all_reaching(&self, game: &Game, score: Score) -> Option<Vec<Square>> {
        let solver = self.solver.as_ref()?;
        solver.moves_reaching(game, score, &self.limit).ok()
    }

    /// How many replies to a move worth `value` keep the opponent's win or draw.
    pub(super) fn good_replies(&self, game: &Game, square: Square, value: Value) -> Option<usize> {
        let result = value.lean_score().filter(|&score| score <= Score::DRAW)?;
        Some(self.all_reaching(&game.after(square).ok()?, -result)?.len())
    }

    /// The moves that are proven to keep a position's value, the most natural first.
    pub(super) fn best_moves(&self, game: &Game, value: Value) -> Vec<Square> {
        let Some(score) = value.score(game) else {
            return Vec::new();
        };
        let mut moves = estimate::ranked_moves(game.current());
        crate::sort::by_key(&mut moves, |&square| !game.is_block(square));
        moves.retain(|&square| self.reaches(game, square, score) == Some(true));
        moves
    }
}

/// One position, in which the reason for a move worth `value` is wanted.
pub(super) struct Survey<'a> {
    pub(super) prover: &'a Prover,
    pub(super) game: &'a Game,
    pub(super) value: Value,
    pub(super) board: Setup,
    pub(super) me: Side,
    keeping: OnceCell<Option<Vec<Square>>>,
    failing: OnceCell<Vec<Square>>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(prover: &'a Prover, game: &'a Game, value: Value) -> Self {
        Self {
            prover,
            game,
            value,
            board: Setup::from(game.current()),
            me: game.side_to_move(),
            keeping: OnceCell::new(),
            failing: OnceCell::new(),
        }
    }

    pub(super) fn after(&self, square: Square) -> Setup {
        self.board.with(self.me, square)
    }

    /// The score of the win or the draw that there is to keep.
    pub(super) fn result(&self) -> Option<Score> {
        self.value
            .lean_score()
            .filter(|&score| score >= Score::DRAW)
    }

    pub(super) fn is_won(&self) -> bool {
        matches!(self.value, Value::Proven(Proof::Win(_)))
    }

    pub(super) fn is_lost(&self) -> bool {
        matches!(self.value, Value::Proven(Proof::Loss(_)))
    }

    /// Every move that keeps the win or the draw, if that is proven.
    pub(super) fn keeping(&self) -> Option<&[Square]> {
        let find = || self.prover.all_reaching(self.game, self.result()?);
        self.keeping.get_or_init(find).as_deref()
    }

    /// The moves that are proven to [fail](super::claim::Claim), the most natural first.
    pub(super) fn failing(&self) -> &[Square] {
        self.failing.get_or_init(|| {
            let Some(keeping) = self.keeping() else {
                return Vec::new();
            };
            let mut moves = estimate::ranked_moves(self.game.current());
            moves.retain(|square| !keeping.contains(square));
            moves
        })
    }
}
