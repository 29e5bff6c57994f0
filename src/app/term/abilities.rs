//! What the terminal says it can show, and how people type a path on one.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

/// Words in `TERM` that promise at least 256 colours.
const RICH_TERMINALS: [&str; 7] = [
    "256",
    "direct",
    "kitty",
    "alacritty",
    "foot",
    "ghostty",
    "wezterm",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Abilities {
    /// Box drawing, blocks and round discs.
    pub(crate) unicode: bool,
    /// The palette of 256 colours, beyond the first sixteen.
    pub(crate) many_colours: bool,
    /// Escape codes of any kind.
    pub(crate) escapes: bool,
}

impl Abilities {
    pub(crate) fn detect() -> Self {
        Self::announced(|name| env::var(name).ok().filter(|value| !value.is_empty()))
    }

    /// `variable` gives the value of an environment variable.
    pub(crate) fn announced(variable: impl Fn(&str) -> Option<String>) -> Self {
        let terminal = variable("TERM").unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(&variable);
        let utf8 = locale.map_or(cfg!(windows), |name| {
            name.to_ascii_lowercase().replace('-', "").contains("utf8")
        });
        Self {
            // The font of the Linux console lacks most of the block characters.
            unicode: utf8 && terminal != "linux",
            many_colours: RICH_TERMINALS.iter().any(|word| terminal.contains(word))
                || variable("COLORTERM").is_some()
                || cfg!(windows),
            escapes: terminal != "dumb",
        }
    }
}

/// Whether there is a terminal to read single keys from and to draw on.
pub(crate) fn can_fill_screen() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && Abilities::detect().escapes
}

/// A path typed at a prompt, where no shell takes off its quotes or finds the home folder for `~`.
pub(crate) fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let path = PathBuf::from(inside('"').or(inside('\'')).unwrap_or(text));
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}
