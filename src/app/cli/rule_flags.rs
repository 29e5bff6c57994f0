//! The flags that choose a game's rules, on every command that takes rules.

use anyhow::anyhow;
use clap::Args;

use super::exit::bad_flags;
use crate::game::{Rules, Size, Variant};

#[derive(Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleFlags {
    /// classic, plus (rows and columns only), diag (diagonals only), plus-undo, tictactoe, or five
    /// (five in a row, with the outer bins full)
    /// [default: classic]
    #[arg(long, value_name = "NAME")]
    pub(super) variant: Option<Variant>,

    /// The board, up to 26x26 [default: 7x6; 3x3 for tictactoe]
    #[arg(long, value_name = "COLSxROWS")]
    pub(super) size: Option<Size>,

    /// How many in a line win [default: 4; 3 for tictactoe]
    #[arg(long, value_name = "N")]
    pub(super) connect: Option<usize>,
}

impl RuleFlags {
    /// The rules, with the variant's own size and line length where no flag gives them.
    pub(super) fn rules(self) -> anyhow::Result<Rules> {
        let variant = self.variant.unwrap_or_default();
        let size = self.size.unwrap_or(variant.facts().usual_size);
        let connect = self.connect.unwrap_or(variant.facts().usual_connect);
        Rules::new(variant, size.width, size.height, connect).map_err(bad_flags)
    }

    /// A save brings its own rules, which a flag may repeat but not contradict.
    pub(super) fn check_against_save(self, saved: Rules) -> anyhow::Result<()> {
        let agrees = self
            .variant
            .is_none_or(|variant| variant == saved.variant())
            && self.size.is_none_or(|size| size == saved.size())
            && self
                .connect
                .is_none_or(|connect| connect == saved.connect());
        if agrees {
            return Ok(());
        }
        let cause = anyhow!("the save is a game of {saved}: leave out the flags for other rules");
        Err(bad_flags(cause))
    }
}
