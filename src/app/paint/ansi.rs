//! Styles as the escape codes that a terminal takes.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Style};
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

/// The terminal's own colours need no escape code, and ratatui's conversion panics on them.
pub(crate) fn ansi_style(style: Style) -> anstyle::Style {
    let [fg, bg] =
        [style.fg, style.bg].map(|colour| colour.filter(|&colour| colour != Color::Reset));
    Style { fg, bg, ..style }.into()
}
