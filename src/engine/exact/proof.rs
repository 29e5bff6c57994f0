//! What a proof rests on, so that it can serve for other positions: Ginsberg's partition search.
//!
//! Every answer of the search is a strategy for one side, the prover. Most pieces on the board
//! play no part in it. It needs only some of the prover's pieces, for the threats that it makes,
//! and that the lines which it lets the opponent fill are blocked, by any piece of the prover's.
//! So it works in every position with the same heights in which that is true.
//!
//! ```text
//!   . . . x . . .     . . . o . . .     x, to move, wins along the bottom row. The proof needs
//!   . . . o . . .     . . . x . . .     the two pieces there, and the line up the middle to be
//!   . . . o . . .     . . . o . . .     blocked somewhere. So it holds for both boards.
//!   . . x x . . o     . . x x . . o
//! ```

use super::bits::Word;
use super::directions::LineSet;
use super::node::Node;
use super::shape::Shape;
use std::ops::BitOr;

/// A bound on a score, and the grounds for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoundProof<W> {
    pub(crate) score: i32,
    pub(crate) grounds: Grounds<W>,
}

/// What must be true of a position, beside the heights of its columns, for a proof to hold.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grounds<W> {
    /// The cells that must be the prover's.
    pub(crate) pieces: W,
    /// The lines that must each have a piece of the prover's.
    pub(crate) blocked: LineSet<W>,
}

impl<W: Word> BitOr for Grounds<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self {
            pieces: self.pieces | other.pieces,
            blocked: self.blocked | other.blocked,
        }
    }
}

impl<W: Word> Grounds<W> {
    #[inline(always)]
    pub(crate) fn for_score(self, score: i32) -> BoundProof<W> {
        BoundProof {
            score,
            grounds: self,
        }
    }

    /// The grounds as they stand before the prover's move in `cell`. That move supplies its own
    /// piece, and blocks every line through it.
    #[inline(always)]
    pub(crate) fn before(self, shape: &Shape, cell: W) -> Self {
        Self {
            pieces: self.pieces & !cell,
            blocked: self.blocked & !shape.lines_through(cell),
        }
    }

    /// For a score that comes without grounds: all of the prover's `pieces`.
    #[inline(always)]
    pub(crate) fn all_of(pieces: W) -> Self {
        Self {
            pieces,
            blocked: LineSet::default(),
        }
    }

    /// The opponent, who is to move, cannot win at once.
    #[inline(always)]
    pub(crate) fn no_win_at_once(shape: &Shape, taken: W) -> Self {
        Self {
            pieces: W::default(),
            blocked: shape.lines_with_one_of(taken, shape.playable(taken)),
        }
    }

    /// The opponent, who is to move at `node`, loses at once by any move that is not safe.
    #[inline(always)]
    pub(crate) fn unsafe_moves_lose(shape: &Shape, node: &Node<W>) -> Self {
        let (playable, threats) = (shape.playable(node.taken), node.their_threats);
        let must_block = playable & threats;
        let at_hand = must_block | (must_block | playable.unless(must_block)) << 1 & threats;
        Self {
            pieces: shape.pieces_in_lines(node.theirs(), at_hand),
            ..Self::no_win_at_once(shape, node.taken)
        }
    }

    /// The prover, who has just moved to `node`, secures `score` by answering each move so as to
    /// get the `claimed` cells. Any line that the opponent has among the others is paired off.
    #[inline(always)]
    pub(crate) fn of_claims(shape: &Shape, node: &Node<W>, claimed: W, score: i32) -> Self {
        let (prover, fatal) = (node.theirs(), claimed & node.their_threats);
        let winning = if score > 0 {
            claimed.unless(fatal) | fatal
        } else {
            fatal
        };
        Self {
            pieces: shape.pieces_in_lines(prover, winning),
            blocked: shape.lines_in(shape.beneath(fatal) & !claimed) & !shape.unblocked(prover),
        }
    }
}

impl Shape {
    /// The lines that have none of `pieces`.
    #[inline(always)]
    pub(crate) fn unblocked<W: Word>(&self, pieces: W) -> LineSet<W> {
        self.lines_in(W::of(self.board) & !pieces)
    }

    /// Those of `pieces` that would be in a line if they had `cells` too.
    #[inline(always)]
    fn pieces_in_lines<W: Word>(&self, pieces: W, cells: W) -> W {
        self.cells_of(self.lines_in(pieces | cells)) & pieces
    }
}
