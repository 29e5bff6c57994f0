//! Proofs without search: what a side secures merely by answering each move in the same column.
//!
//! Call the side that has just moved the follower, and the other the leader. Pair off each
//! column's empty cells from the top. Whenever the leader takes the lower cell of a pair, the
//! follower takes the upper one. A column with an odd number of empty cells has its playable cell
//! left over; if there is an even number of those, the follower answers one with another. So the
//! follower always has an answer, and gets every upper cell. If all the other cells together give
//! the leader no line, the leader cannot win.
//!
//! ```text
//!   F F F F F F F     F  the follower's, sooner or later
//!   . . . . . . .     .  counted as the leader's
//!   F F F . F F F
//!   . . . x . . .
//!   F F . o F F F
//!   . . o x x . .
//! ```
//!
//! Two refinements turn draws into wins:
//!
//! - A threat of the follower's on an upper cell ends the game there, so the leader never gets
//!   the cells above it.
//! - With an odd number of empty cells, one would be left without an answer. But if the follower
//!   has a threat on a lower cell, that column can be paired the other way round: it never fills,
//!   so its unpaired top cell is never played.

use super::bits::{Bits, Word};
use super::node::Node;
use super::proof::{BoundProof, Grounds};
use super::shape::Shape;

/// What following up leads to.
pub(super) struct FollowUpResult<B> {
    /// Empty if the leader gets no line, and only then does the rest mean anything.
    pub(super) leader_lines: B,
    /// The empty cells that fall to the follower.
    pub(super) claimed: B,
}

impl Shape {
    /// Plays out the follow-up. `threats` are the follower's, and the leader is to move.
    #[inline(always)]
    pub(super) fn follow_up<B: Bits>(
        &self,
        leader: B,
        taken: B,
        threats: B,
        empty_cells: i32,
    ) -> FollowUpResult<B> {
        let open = taken.each(self.board) & !taken;
        let unsupported = open & !self.playable(taken);
        let upper_rows = taken.each(self.upper_rows);
        let claimed = if empty_cells % 2 == 0 {
            unsupported & upper_rows
        } else {
            let lower_threats = threats & unsupported & !upper_rows;
            let threat = lower_threats ^ lower_threats.without_lowest();
            let switched = unsupported & (upper_rows ^ self.columns_of(threat));
            // Without such a threat the follower is sure of nothing.
            switched ^ switched.unless(threat)
        };
        let reachable = open & !claimed & self.beneath(claimed & threats);
        FollowUpResult {
            leader_lines: self.lines(leader | reachable),
            claimed,
        }
    }

    /// A score of at least `target` that the side which has just moved to `node` secures by
    /// following up, given that the leader gets no line.
    #[inline(always)]
    pub(super) fn proof_by_follow_up<W: Word>(
        &self,
        node: &Node<W>,
        target: i32,
    ) -> Option<BoundProof<W>> {
        let threats = node.their_threats;
        let claimed = (self.follow_up(node.mine, node.taken, threats, node.empty_cells)).claimed;
        let score = self.follower_score(node.theirs(), threats, claimed);
        (score >= target).then(
            #[inline(always)]
            || Grounds::of_claims(self, node, claimed, score).for_score(score),
        )
    }

    /// The least that the follower scores, given that the leader gets no line.
    #[inline(always)]
    pub(super) fn follower_score<W: Word>(&self, follower: W, threats: W, claimed: W) -> i32 {
        let fatal = claimed & threats;
        if !fatal.is_empty() {
            // The leader can fill all else, and must then play under one of the threats.
            let never_played = W::of(self.board) & !self.beneath(fatal);
            return (never_played | never_played >> 1).count() / 2;
        }
        // A line among the claimed cells is complete once its highest is played. The leader can
        // put that off until nothing is left but the cells above, a point for every two.
        let (mut claimed, mut score) = (claimed, 0);
        let mut top_rows = W::of(self.top_row);
        while !self.lines_in(follower | claimed).is_empty() {
            score += 1;
            claimed = claimed & !top_rows;
            top_rows = top_rows >> 2;
        }
        score
    }
}
