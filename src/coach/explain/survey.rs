//! The solver's part in a reason: which moves keep the result, and which fail.

use super::attack::Attack;
use super::forcing::LONGEST_CHAIN;
use super::plan::ToldPlan;
use super::value::{Proof, Value};
use crate::engine::{Limit, Score, Solver, estimate};
use crate::game::{Game, Position, Setup, Side, Square};
use std::cell::OnceCell;

/// Where only attacks tell the moves apart, so many of the most natural ones are tried.
const MOVES_TRIED: usize = 9;
/// The opening lasts until one cell in so many is taken.
const OPENING: usize = 5;

/// It goes by the board, since a game may start from any position. Pieces that a variant starts
/// with do not count.
pub(super) fn is_opening(game: &Game) -> bool {
    let given = Position::new(game.rules()).piece_count();
    game.current().piece_count() - given < (game.rules().cells() - given) / OPENING
}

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

    /// Every such move, from left to right.
    pub(super) fn all_reaching(&self, game: &Game, score: Score) -> Option<Vec<Square>> {
        let solver = self.solver.as_ref()?;
        solver.moves_reaching(game, score, &self.limit).ok()
    }

    /// How many replies to a move worth `value` keep the opponent's win or draw.
    pub(super) fn good_replies(&self, game: &Game, square: Square, value: Value) -> Option<usize> {
        let result = value.lean_score().filter(|&it| it <= Score::DRAW)?;
        Some(self.all_reaching(&game.after(square).ok()?, -result)?.len())
    }

    /// The moves that are proven to keep a position's value, the most natural first.
    pub(super) fn best_moves(&self, game: &Game, value: Value) -> Vec<Square> {
        let Some(score) = value.score(game) else {
            return Vec::new();
        };
        let mut moves = estimate::ranked_moves(game.current());
        crate::sort::by_key(&mut moves, |&it| {
            !game.completes_line(game.side_to_move().other(), it)
        });
        moves.retain(|&it| self.reaches(game, it, score) == Some(true));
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
        self.value.lean_score().filter(|&it| it >= Score::DRAW)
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

    /// The moves that [fail](super::claim::Claim), the most natural first.
    pub(super) fn failing(&self) -> &[Square] {
        self.failing.get_or_init(|| {
            let mut moves = estimate::ranked_moves(self.game.current());
            if let Some(keeping) = self.keeping() {
                moves.retain(|it| !keeping.contains(it));
            } else {
                moves.truncate(MOVES_TRIED);
                moves.retain(|&it| self.attack_after(it, None).is_some());
            }
            moves
        })
    }

    /// The opponent's attack after a move. In a lost game it has to be quicker than the loss.
    pub(super) fn attack_after(&self, square: Square, reply: Option<Square>) -> Option<Attack> {
        let moves = match self.value {
            Value::Proven(Proof::Loss(moves)) => moves - 1,
            _ => LONGEST_CHAIN,
        };
        Attack::find(&self.after(square), self.me.other(), reply, moves)
    }
}
