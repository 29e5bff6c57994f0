//! A position as the search sees it.

use super::bits::{Bits, Word};
use super::shape::Shape;
use crate::game::{Position, Rules};

/// With up to this many pieces, a position shares its key with its mirror image. Later, the two
/// are rarely both met. The keys in saved books and checkpoints depend on this number.
const MIRRORED_PIECES: u32 = 16;

/// A position that needs a search: the mover cannot win at once, and has a move after which the
/// opponent cannot either.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<W> {
    /// The pieces of the side to move.
    pub(crate) mine: W,
    pub(crate) taken: W,
    /// The empty cells that would complete a line for the mover.
    pub(crate) my_threats: W,
    pub(crate) their_threats: W,
    /// The moves that do not lose at once.
    pub(crate) moves: W,
    pub(crate) empty_cells: i32,
    /// The bit of the move that led here, or 0 at the root. Only the move order uses it.
    pub(crate) last_move: u32,
}

/// The pieces on a board, with no more worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bitboard<W> {
    /// The pieces of the side to move.
    pub(crate) mine: W,
    pub(crate) taken: W,
}

/// What looking two moves ahead shows: the score, or a node to search.
pub(crate) enum Glance<W> {
    Score(i32),
    Open(Node<W>),
}

impl Bitboard<u128> {
    pub(crate) fn of(shape: &Shape, position: &Position) -> Self {
        let mut bitboard = Self::default();
        for (square, side) in position.pieces() {
            bitboard.taken |= shape.cell(square);
            if side == position.side_to_move() {
                bitboard.mine |= shape.cell(square);
            }
        }
        bitboard
    }

    /// The position in which a game under `rules` starts.
    pub(crate) fn start(rules: Rules) -> Self {
        Self::of(&Shape::new(rules), &Position::new(rules))
    }

    /// The position that has this key, in which the highest 1 of each column is above its pieces.
    pub(crate) fn of_key(shape: &Shape, key: u128) -> Self {
        let taken = (0..shape.width as u32).fold(0, |taken, column| {
            let bottom = column * shape.stride();
            let pieces = (key >> bottom & u128::MAX >> (128 - shape.stride()) | 1).ilog2();
            taken | ((1 << pieces) - 1) << bottom
        });
        Self {
            mine: key & taken,
            taken,
        }
    }
}

impl Node<u128> {
    /// Converts the node to the word type `W`, which must be wide enough for its board.
    pub(crate) fn narrowed<W: Word>(&self) -> Node<W> {
        Node {
            mine: W::of(self.mine),
            taken: W::of(self.taken),
            my_threats: W::of(self.my_threats),
            their_threats: W::of(self.their_threats),
            moves: W::of(self.moves),
            empty_cells: self.empty_cells,
            last_move: self.last_move,
        }
    }
}

impl<W: Word> Bitboard<W> {
    /// The key in the shared table and the book.
    #[inline(always)]
    pub(crate) fn key(self, shape: &Shape) -> u128 {
        let key = shape.key(self.mine, self.taken);
        if self.taken.count() as u32 <= MIRRORED_PIECES {
            key.min(shape.mirrored(key))
        } else {
            key
        }
    }

    #[inline(always)]
    pub(crate) fn after(self, cell: W) -> Self {
        Self {
            mine: self.mine ^ self.taken,
            taken: self.taken | cell,
        }
    }

    /// Looks two moves ahead from a position in which nobody has a line.
    pub(crate) fn glance(self, shape: &Shape) -> Glance<W> {
        let Self { mine, taken } = self;
        let open = W::of(shape.board) & !taken;
        let node = Node {
            mine,
            taken,
            my_threats: shape.threats(mine, open),
            their_threats: shape.threats(mine ^ taken, open),
            moves: W::default(),
            empty_cells: open.count(),
            last_move: 0,
        };
        let moves = safe_moves(shape.playable(taken), node.their_threats);
        if !(node.my_threats & shape.playable(taken)).is_empty() {
            Glance::Score(node.win_in(1))
        } else if moves.is_empty() {
            Glance::Score(node.loss_in(1))
        } else {
            Glance::Open(Node { moves, ..node })
        }
    }

    /// Plays on while the side to move has only one safe move, and returns `glance` of the result.
    /// The flag says whether those moves have passed the turn to the other side.
    pub(crate) fn settle(mut self, shape: &Shape) -> (Glance<W>, bool) {
        let mut has_passed = false;
        loop {
            match self.glance(shape) {
                Glance::Open(node) if node.moves.without_lowest().is_empty() => {
                    (self, has_passed) = (self.after(node.moves), !has_passed);
                }
                settled => return (settled, has_passed),
            }
        }
    }
}

impl<W: Word> Node<W> {
    /// The score of winning with the mover's `nth` move from here; a draw if the board is full
    /// by then.
    #[inline(always)]
    pub(crate) fn win_in(&self, nth: i32) -> i32 {
        (((self.empty_cells + 1) >> 1) + 1 - nth).max(0)
    }

    /// The score of losing to the opponent's `nth` move from here, likewise.
    #[inline(always)]
    pub(crate) fn loss_in(&self, nth: i32) -> i32 {
        (nth - 1 - (self.empty_cells >> 1)).min(0)
    }

    /// About how many more moves can bear on whether the mover scores `target`: after that, a
    /// win would come too late to count.
    #[inline(always)]
    pub(crate) fn horizon(&self, target: i32) -> i32 {
        self.empty_cells - (2 * target - 1).abs()
    }

    /// The key in the shared table and the book.
    #[inline(always)]
    pub(crate) fn key(&self, shape: &Shape) -> u128 {
        self.bitboard().key(shape)
    }

    #[inline(always)]
    pub(crate) fn bitboard(&self) -> Bitboard<W> {
        let Self { mine, taken, .. } = *self;
        Bitboard { mine, taken }
    }

    #[inline(always)]
    pub(crate) fn theirs(&self) -> W {
        self.mine ^ self.taken
    }
}

/// The `playable` cells that leave the opponent, who has `threats`, no win on the next move.
#[inline(always)]
pub(crate) fn safe_moves<B: Bits>(playable: B, threats: B) -> B {
    let must_block = playable & threats;
    let candidates = must_block | playable.unless(must_block);
    // Two threats cannot both be blocked, and a move under a threat lets it be played.
    candidates.unless(must_block.without_lowest()) & !(threats >> 1)
}
