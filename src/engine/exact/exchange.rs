//! One move and its answer can refute all the other moves too.
//!
//! Suppose that the leader moves in `a`, the prover answers in `b`, and the prover has a strategy
//! from there. Then the prover can follow that strategy before `a` and `b` are played, as if they
//! were, and answer either with the other whenever the leader gets round to it. So the leader's
//! other moves need no search. That works on three conditions:
//!
//! - The strategy does not need `b` for a line, since `b` may still be empty at the time.
//! - It is never the first to play on top of the two cells, which may not be possible yet.
//! - If the leader could end up with `b`, then `b` blocks no line that `a` would not. That can
//!   happen when both are playable, or when the prover has to play `a` to fill the board in a draw.
//!
//! ```text
//!   b . . . .     o answers a with b, and what follows happens on the right. So x gains nothing
//!   a . . . .     by playing there first, and the pair on the left is searched once, and not
//!   x o . x .     again at every later turn.
//! ```
//!
//! With two cells left unplayed, the game may end sooner than the strategy says. That is no harm to
//! a prover who wins or draws, but it would be to one who only puts off a loss.

use super::bits::Word;
use super::node::Node;
use super::proof::{BoundProof, Grounds};
use super::shape::Shape;

/// The opponent's grounds for scoring as much against every move of `node` as their `reply` does
/// against the move in `cell`, if the conditions hold.
#[inline(always)]
pub(super) fn grounds<W: Word>(
    shape: &Shape,
    node: &Node<W>,
    cell: W,
    reply: &BoundProof<W>,
) -> Option<Grounds<W>> {
    let (answer, both) = (reply.first_move, cell | reply.first_move);
    let needed = reply.grounds.pieces & (answer | both << 1) & W::of(shape.board);
    (needed.is_empty() & !answer.is_empty() & (reply.score >= 0)).then_some(())?;

    let is_claimed = answer == cell << 1 && (reply.score > 0 || node.empty_cells % 2 == 0);
    let mut grounds = reply.grounds.before(shape, answer);
    if !is_claimed {
        let if_swapped = reply.grounds.before(shape, cell);
        let is_harmless = (if_swapped.blocked).is_apart_from(shape.unblocked(node.theirs()));
        grounds = grounds | is_harmless.then_some(if_swapped)?;
    }
    Some(grounds | Grounds::no_win_at_once(shape, node.taken))
}
