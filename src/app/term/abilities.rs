//! What the terminal says it can show.

use std::env;
use std::io::{self, IsTerminal};

#[cfg(windows)]
use super::win32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colours {
    #[default]
    None,
    Sixteen,
    /// The xterm palette of 256, which is all that we need even where there are more.
    Many,
}

/// The characters that the terminal's font can be relied on to have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Charset {
    #[default]
    Ascii,
    /// The Windows Glyph List 4, as in the classic Windows console. Its blocks are `▀▄█▌▐░▒▓`, and
    /// its lines are light or double, with square corners.
    #[cfg_attr(not(windows), allow(dead_code))]
    Basic,
    Full,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn terminal() -> String {
    variable("TERM").unwrap_or_default()
}

/// Whether the terminal takes escape codes of any kind.
pub(crate) fn takes_escapes() -> bool {
    terminal() != "dumb"
}

pub(crate) fn charset() -> Charset {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    match locale.map_or(cfg!(windows), |name| is_utf8(&name)) {
        false => Charset::Ascii,
        // The font of the Linux console lacks most of the block characters.
        true if terminal() == "linux" => Charset::Ascii,
        #[cfg(windows)]
        true if win32::is_classic_console() => Charset::Basic,
        true => Charset::Full,
    }
}

/// The colours that the terminal has, whether or not the player wants them.
pub(crate) fn colours() -> Colours {
    let is_modern = cfg!(windows) || variable("COLORTERM").or(variable("TERM_PROGRAM")).is_some();
    match is_modern || has_256_colours(&terminal()) {
        true => Colours::Many,
        false => Colours::Sixteen,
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

/// Checks that there is a terminal to read single keys from and to draw on.
pub(crate) fn check_full_screen() -> Result<(), &'static str> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal() && takes_escapes()) {
        return Err("the full-screen view needs a terminal");
    }
    // Git Bash without ConPTY passes for a terminal, but is a pipe that brings only whole lines.
    #[cfg(windows)]
    win32::input_mode().or(Err(
        "the full-screen view gets no keys in this window unless it is started with winpty",
    ))?;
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
