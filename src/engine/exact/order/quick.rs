//! Move order near the horizon, where a wrong choice costs little: from what is already known of
//! each move.

use crate::engine::exact::bits::{ColumnSet, Word};
use crate::engine::exact::children::Children;
use crate::engine::exact::geometry::{Geometry, PerColumn};

const THREAT: i32 = 40;
/// More, for a threat in a row that falls to the mover when the board fills up.
const LASTING_THREAT: i32 = 30;
/// For a move under one's own threat, which lets it be blocked.
const SPENT_THREAT: i32 = -120;
const SAFE_REPLY: i32 = -14;
/// For each line that the opponent would get if the mover only followed up.
const LEADER_LINE: i32 = -4;
/// For each half of a column from the middle.
const OFF_CENTRE: i32 = -2;

#[inline(always)]
pub(crate) fn rate<G: Geometry>(children: &Children<G>, open: ColumnSet) -> G::PerColumn<i32> {
    let (shape, parent) = (children.geometry.shape(), children.parent);
    // The upper rows fall to whoever would make the last move of a full game.
    let upper_rows = G::Word::of(shape.upper_rows);
    let my_rows = if parent.empty_cells % 2 == 1 {
        upper_rows
    } else {
        !upper_rows
    };
    // A threat just above one of the opponent's is seldom reached.
    let reachable = !(parent.their_threats << 1);
    let mut ratings = G::PerColumn::blank();
    for column in open {
        let (threats, replies) = (
            children.threats.as_ref()[column] & reachable,
            children.replies.as_ref()[column],
        );
        ratings.as_mut()[column] = THREAT * threats.count()
            + LASTING_THREAT * (threats & my_rows & !replies).count()
            + SPENT_THREAT * (children.cell(column) << 1 & parent.my_threats).count()
            + SAFE_REPLY * replies.count()
            + LEADER_LINE * children.leader_lines.as_ref()[column].count()
            + OFF_CENTRE * (2 * column as i32 + 1 - shape.width as i32).abs();
    }
    ratings
}
