//! The ways in which UGI engines write a move. The protocol leaves that to each game.

use crate::game::{Counting, Rules, Square, column_letter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveForm {
    /// `4`
    Numbers(Counting),
    /// `d`
    Letters,
    /// `d1`, which is the only form without gravity.
    Cells,
}

impl MoveForm {
    pub(crate) fn name(self, rules: Rules, square: Square) -> String {
        match self {
            Self::Numbers(counting) => counting.move_name(rules, square),
            Self::Letters if rules.has_gravity() => column_letter(square.column).to_string(),
            Self::Letters | Self::Cells => rules.cell_name(square),
        }
    }
}
