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
use super::line_set::LineSet;
use super::node::Node;
use super::shape::Shape;
use std::ops::BitOr;

/// A bound on a score, and the grounds for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoundProof<W: Word> {
    pub(crate) score: i32,
    /// The cell in which the prover starts, if it is to move and that is known.
    pub(crate) first_move: W,
    /// They are for the position after the first move, if there is one.
    pub(crate) grounds: Grounds<W>,
}

impl<W: Word> BoundProof<W> {
    /// The grounds for the position that the proof is about.
    #[inline(always)]
    pub(crate) fn grounds_before(&self, shape: &Shape) -> Grounds<W> {
        self.grounds.before(shape, self.first_move)
    }

    /// The proof as the table holds it, for a position in which these cells are `taken`. The columns
    /// of its moves are marked among its lines, on bits where no line starts: the guard before each
    /// column, and the word's highest bit for the first column.
    #[inline(always)]
    pub(crate) fn packed(&self, shape: &Shape, taken: W) -> Grounds<W> {
        let Grounds { pieces, blocked } = self.grounds;
        let moves = pieces & shape.playable(taken);
        let next_move = pieces & self.first_move << 1;
        let marks = |cells: W| shape.tops_of(cells).rotate_right(shape.height);
        let none = W::default();
        let marks = LineSet::new([marks(moves), marks(self.first_move), marks(next_move), none]);
        let reserved = W::of(shape.top_row).rotate_right(shape.height);
        Grounds {
            pieces: pieces & taken,
            blocked: blocked & LineSet::each(!reserved) | marks,
        }
    }

    /// Undoes [`packed`](Self::packed), for a position with these `heights`.
    #[inline(always)]
    pub(crate) fn unpacked(mut self, shape: &Shape, heights: W) -> Self {
        let marked = |lines: W| {
            shape.columns_under(lines.rotate_left(shape.height) & W::of(shape.top_row)) & heights
        };
        let [moves, first_move, next_move, _] = self.grounds.blocked.words();
        self.grounds.pieces = self.grounds.pieces | marked(moves) | marked(next_move) << 1;
        self.first_move = marked(first_move);
        self
    }
}

/// What must be true of a position, beside the heights of its columns, for a proof to hold.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grounds<W: Word> {
    /// The taken cells that must be the prover's, and the playable cells that it may have to play,
    /// which only an [exchange](super::exchange) asks about. Other bits mean nothing.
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
            first_move: W::default(),
            grounds: self,
        }
    }

    /// The grounds as they stand before the prover's move in `cell`. That move supplies its own
    /// piece, and blocks every line through it.
    #[inline(always)]
    pub(crate) fn before(self, shape: &Shape, cell: W) -> Self {
        Self {
            pieces: self.pieces | cell,
            blocked: self.blocked & !shape.lines_through(cell),
        }
    }

    /// For a score that comes without grounds: it may need every cell that is not the `opponent`'s.
    #[inline(always)]
    pub(crate) fn all_but(opponent: W) -> Self {
        Self {
            pieces: !opponent,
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
            pieces: shape.pieces_in_lines(node.theirs(), at_hand) | must_block,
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
        let spare_moves = shape.playable(node.taken) & !(claimed >> 1);
        Self {
            pieces: shape.pieces_in_lines(prover, winning) | spare_moves,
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
