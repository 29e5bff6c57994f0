//! What a line that is still open is worth to the side that has pieces in it.

use super::spot::Rows;
use crate::game::{Rules, Side};

/// The points of a line, by how many pieces it lacks. Index 0 is a win, and only orders moves.
const WITH_GRAVITY: [i32; 4] = [1000, 17, 10, 3];
const WITHOUT_GRAVITY: [i32; 4] = [1000, 48, 28, 7];
/// The points for each gap on a parity row, by how many pieces the line lacks. A line's last gap is
/// a threat, and is scored as one instead.
const PARITY_GAP: [i32; 4] = [0, 0, 8, 2];

/// Points by the number of pieces in a line: for the line itself, and for each gap on a parity row.
pub(super) struct LineWeights(Vec<(i32, i32)>);

impl LineWeights {
    /// Without `parity`, all rows are alike.
    pub(super) fn new(rules: Rules, parity: bool) -> Self {
        let gravity = rules.has_gravity();
        let by_missing = if gravity {
            WITH_GRAVITY
        } else {
            WITHOUT_GRAVITY
        };
        let by_gap: &[i32] = if gravity && parity { &PARITY_GAP } else { &[] };
        let weight = |pieces: usize| {
            let look_up = |points: &[i32]| *points.get(rules.connect() - pieces).unwrap_or(&0);
            match pieces {
                0 => (0, 0),
                // A point for each piece lets a long line gain while it still lacks many.
                _ => (look_up(&by_missing) + pieces as i32, look_up(by_gap)),
            }
        };
        Self((0..=rules.connect()).map(weight).collect())
    }

    pub(super) fn of(&self, pieces: u8, parity_gaps: u8) -> i32 {
        let (line, gap) = self.0[usize::from(pieces)];
        line + gap * i32::from(parity_gaps)
    }
}

/// The parity rows of `side`: those that it gets in the last column to be filled. On the classic
/// board these are the odd rows for the first player and the even rows for the second.
pub(super) fn parity_rows(rules: Rules, side: Side) -> Rows {
    const EVERY_OTHER_ROW: Rows = 0x5555_5555;
    if Side::after(rules.cells() - rules.height()) == side {
        EVERY_OTHER_ROW
    } else {
        !EVERY_OTHER_ROW
    }
}
