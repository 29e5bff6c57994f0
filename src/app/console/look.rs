//! Colours, discs and pace: how rich the console's output may be.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::ProgressBar;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::app::paint::{self, Colours, Theme};
use crate::app::session::LaunchOptions;
use crate::app::term::{self, progress};
use crate::game::{Game, Side};

/// How the console's output looks. The default is the plain output that scripts get.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Look {
    pub(super) on_terminal: bool,
    pub(super) theme: Theme,
    pub(super) moves_the_cursor: bool,
    /// Whether boards are told in words, with no colour and nothing that moves.
    pub(super) describes: bool,
    /// How long a move of a demo takes.
    pub(super) delay: Duration,
}

impl Look {
    pub(super) fn detect(options: &LaunchOptions, describes: bool) -> Self {
        let on_terminal = io::stdout().is_terminal();
        let usual_delay = on_terminal.then_some(LaunchOptions::DEFAULT_DELAY);
        Self {
            on_terminal,
            theme: match describes {
                true => Theme::default(),
                false => Theme::new(options.colours, options.charset),
            },
            moves_the_cursor: on_terminal && term::takes_escapes() && !describes,
            describes,
            delay: options.delay.or(usual_delay).unwrap_or_default(),
        }
    }

    /// The terminal's columns and rows.
    pub(super) fn window(self) -> (usize, usize) {
        let (columns, rows) = if self.on_terminal {
            term::window()
        } else {
            (80, 24)
        };
        (columns.into(), rows.into())
    }

    /// Bold text in the terminal's own colour, which is readable on any background.
    pub(super) fn bold(self, text: impl Display) -> String {
        paint::styled(text.to_string().bold(), self.theme)
    }

    pub(super) fn alarm(self, text: &str) -> String {
        paint::styled(Span::styled(text, self.theme.alarm()), self.theme)
    }

    /// A patch of a side's colour with its letter, and a space, to stand before its name.
    pub(super) fn badge(self, game: &Game, side: Side) -> String {
        if self.theme.colours == Colours::None || !self.on_terminal {
            return String::new();
        }
        paint::styled(self.theme.badge(game, side), self.theme) + " "
    }

    /// A spinner with a message, which shows until it is dropped. It is hidden unless the output is
    /// a terminal that takes escape codes.
    pub(super) fn spinner(self, message: String) -> ProgressBar {
        if !self.moves_the_cursor {
            return ProgressBar::hidden();
        }
        let spinner = progress::spinner(Duration::ZERO);
        spinner.set_message(message);
        spinner
    }
}
