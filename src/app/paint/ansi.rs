//! Styles as the escape codes that a terminal takes.

use anstyle::{Ansi256Color, AnsiColor, Effects};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::theme::{Colours, Theme};

/// Text to be printed. Without colour it has no escape codes at all, not even for bold.
pub(crate) fn styled(span: Span, theme: Theme) -> String {
    let style = ansi_style(span.style);
    match theme.colours {
        Colours::None => span.content.into_owned(),
        _ => format!("{style}{}{style:#}", span.content),
    }
}

/// A buffer as lines to be printed, with no line break after the last.
pub(super) fn lines(buffer: &Buffer, theme: Theme) -> String {
    let run = |cells: &[Cell]| {
        let text: String = cells.iter().map(Cell::symbol).collect();
        styled(Span::styled(text, cells[0].style()), theme)
    };
    let line = |cells: &[Cell]| {
        let runs = cells.chunk_by(|left, right| left.style() == right.style());
        runs.map(run).collect::<String>().trim_end().to_owned()
    };
    let lines = buffer.content.chunks(buffer.area.width.into()).map(line);
    lines.collect::<Vec<_>>().join("\n")
}

pub(crate) fn ansi_style(style: Style) -> anstyle::Style {
    let mut effects = Effects::new();
    for (modifier, effect) in [
        (Modifier::BOLD, Effects::BOLD),
        (Modifier::DIM, Effects::DIMMED),
        (Modifier::ITALIC, Effects::ITALIC),
        (Modifier::UNDERLINED, Effects::UNDERLINE),
        (Modifier::REVERSED, Effects::INVERT),
    ] {
        effects = effects.set(effect, style.add_modifier.contains(modifier));
    }
    (anstyle::Style::new().effects(effects))
        .fg_color(style.fg.and_then(colour))
        .bg_color(style.bg.and_then(colour))
}

/// Converts a ratatui colour for anstyle. The sixteen basic colours get their own escape codes,
/// which also work on terminals without 256 colours.
fn colour(colour: Color) -> Option<anstyle::Color> {
    Some(anstyle::Color::Ansi(match colour {
        Color::Reset | Color::Rgb(..) => return None,
        Color::Indexed(index) => return Some(Ansi256Color(index).into()),
        Color::Black => AnsiColor::Black,
        Color::Red => AnsiColor::Red,
        Color::Green => AnsiColor::Green,
        Color::Yellow => AnsiColor::Yellow,
        Color::Blue => AnsiColor::Blue,
        Color::Magenta => AnsiColor::Magenta,
        Color::Cyan => AnsiColor::Cyan,
        Color::Gray => AnsiColor::White,
        Color::DarkGray => AnsiColor::BrightBlack,
        Color::LightRed => AnsiColor::BrightRed,
        Color::LightGreen => AnsiColor::BrightGreen,
        Color::LightYellow => AnsiColor::BrightYellow,
        Color::LightBlue => AnsiColor::BrightBlue,
        Color::LightMagenta => AnsiColor::BrightMagenta,
        Color::LightCyan => AnsiColor::BrightCyan,
        Color::White => AnsiColor::BrightWhite,
    }))
}
