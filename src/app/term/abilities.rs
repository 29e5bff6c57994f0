//! What the terminal says it can show.

use std::env;
use std::io::{self, IsTerminal};

#[cfg(windows)]
use super::win32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Abilities {
    /// Box drawing, blocks and round discs.
    pub(crate) unicode: bool,
    /// Of Unicode, only the Windows Glyph List 4 can be relied on, as in the classic Windows
    /// console. Its blocks are `▀▄█▌▐░▒▓`, and its lines are light or double, with square corners.
    pub(crate) basic_glyphs: bool,
    /// The palette of 256 colours, beyond the first sixteen.
    pub(crate) many_colours: bool,
    /// Escape codes of any kind.
    pub(crate) escapes: bool,
}

impl Abilities {
    pub(crate) fn detect() -> Self {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let terminal = variable("TERM").unwrap_or_default();
        let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter();
        let utf8 = locales.find_map(variable).map(|name| is_utf8(&name));
        let [colours, program] = ["COLORTERM", "TERM_PROGRAM"].map(variable);
        Self {
            // The font of the Linux console lacks most of the block characters.
            unicode: utf8.unwrap_or(cfg!(windows)) && terminal != "linux",
            #[cfg(unix)]
            basic_glyphs: false,
            #[cfg(windows)]
            basic_glyphs: win32::is_classic_console(),
            many_colours: cfg!(windows)
                || colours.is_some()
                || program.is_some()
                || has_256_colours(&terminal),
            escapes: terminal != "dumb",
        }
    }

    /// Turns Unicode off, if the player has `asked` for ASCII.
    pub(crate) fn ascii(self, asked: bool) -> Self {
        Self {
            unicode: self.unicode && !asked,
            ..self
        }
    }
}

/// Whether a part of the name in `TERM` announces 256 colours, or is a terminal that always has them.
fn has_256_colours(terminal: &str) -> bool {
    const NAMES: &str =
        "256color direct alacritty contour foot ghostty kitty rio screen st tmux wezterm";
    (terminal.split(['-', '.'])).any(|part| NAMES.split(' ').any(|name| name == part))
}

/// A locale is `language_TERRITORY.codeset@modifier`. One that names no codeset, such as `en_IN`,
/// is taken for UTF-8. The name is read because the locale itself is often not installed.
fn is_utf8(locale: &str) -> bool {
    let name = locale.to_ascii_lowercase().replace('-', "");
    name.contains("utf8") || !(name.contains('.') || ["c", "posix"].contains(&name.as_str()))
}

/// Why single keys cannot be read, or the screen cannot be drawn on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NoFullScreen {
    #[error("the full-screen view needs a terminal")]
    NoTerminal,
    /// Git Bash without ConPTY passes for a terminal, but is a pipe that brings only whole lines.
    #[cfg(windows)]
    #[error("the full-screen view gets no keys in this window unless it is started with winpty")]
    NoKeys,
}

/// Checks that there is a terminal to read single keys from and to draw on.
pub(crate) fn check_full_screen() -> Result<(), NoFullScreen> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal() && Abilities::detect().escapes) {
        return Err(NoFullScreen::NoTerminal);
    }
    #[cfg(windows)]
    win32::input_mode().map_err(|_| NoFullScreen::NoKeys)?;
    Ok(())
}

pub(crate) fn can_fill_screen() -> bool {
    check_full_screen().is_ok()
}

/// The terminal's columns and rows. A serial line does not know them, and is taken for 80x24.
pub(crate) fn window() -> (u16, u16) {
    terminal_size::terminal_size().map_or((80, 24), |(columns, rows)| (columns.0, rows.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_some_terminals_are_trusted_with_256_colours() {
        let rich = [
            "xterm-256color",
            "screen.xterm",
            "xterm-kitty",
            "foot",
            "tmux",
        ];
        assert!(rich.into_iter().all(has_256_colours));
        assert!(
            !["xterm", "linux", "vt100", "xterm-16color", ""]
                .into_iter()
                .any(has_256_colours)
        );
    }

    #[test]
    fn a_locale_is_utf_8_unless_it_says_otherwise() {
        for name in [
            "en_IN",
            "C.UTF-8",
            "UTF-8",
            "de_DE.utf8@euro",
            "sr_RS@latin",
        ] {
            assert!(is_utf8(name), "{name}");
        }
        for name in ["C", "POSIX", "en_US.ISO-8859-1", "ja_JP.eucJP"] {
            assert!(!is_utf8(name), "{name}");
        }
    }
}
