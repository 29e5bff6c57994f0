//! How the sentences of a run are to be put.

use crate::game::{Counting, Rules, Square};

/// The default is how a person at the board is spoken to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Voice {
    pub(crate) counting: Counting,
}

impl Voice {
    /// A bin's number, or without gravity a cell's name.
    pub(crate) fn move_name(self, rules: Rules, square: Square) -> String {
        self.counting.move_name(rules, square)
    }
}
