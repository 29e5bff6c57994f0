//! Colours, discs and pace: how rich the console's output may be.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::Duration;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use indicatif::ProgressBar;

use crate::app::session::LaunchOptions;
use crate::app::term::{self, Abilities, progress};
use crate::game::{Game, Side};

/// The default is the plain output that scripts get.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Look {
    pub(super) on_terminal: bool,
    pub(super) color: bool,
    pub(super) abilities: Abilities,
    /// How long a move of a demo takes.
    pub(super) delay: Duration,
}

/// The things on a board that have a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Frame,
    /// The frame around the last move, and around a cell that a reason is about.
    LitFrame,
    Spotlight,
    Hole,
    /// Writing, from the strongest to the weakest.
    Chalk,
    Pale,
    Faint,
    /// Writing on a disc.
    Letter,
    Good,
    Bad,
    Red,
    Yellow,
    /// Discs that took no part in the win.
    FadedRed,
    FadedYellow,
}

impl Ink {
    pub(super) fn of(game: &Game, side: Side) -> Self {
        let [first, _] = game.rules().variant().facts().symbols;
        [Self::Yellow, Self::Red][usize::from(game.symbol(side) == first)]
    }

    pub(super) fn faded(self) -> Self {
        match self {
            Self::Red => Self::FadedRed,
            Self::Yellow => Self::FadedYellow,
            other => other,
        }
    }
}

impl Look {
    pub(super) fn detect(options: &LaunchOptions) -> Self {
        let on_terminal = io::stdout().is_terminal();
        let usual_delay = on_terminal.then_some(LaunchOptions::DEFAULT_DELAY);
        Self {
            on_terminal,
            color: options.color,
            abilities: Abilities::detect().ascii(options.ascii),
            delay: options.delay.or(usual_delay).unwrap_or_default(),
        }
    }

    pub(super) fn is_unicode(self) -> bool {
        self.on_terminal && self.abilities.unicode
    }

    pub(super) fn moves_the_cursor(self) -> bool {
        self.on_terminal && self.abilities.escapes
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

    pub(super) fn paint(self, style: Style, text: impl Display) -> String {
        if self.color {
            format!("{style}{text}{style:#}")
        } else {
            text.to_string()
        }
    }

    /// Text stays in the terminal's own colour, which suits its background whatever that is.
    pub(super) fn bold(self, text: impl Display) -> String {
        self.paint(Style::new().bold(), text)
    }

    /// The board brings its own background, for the same reason.
    pub(super) fn on(self, front: Ink, back: Ink) -> Style {
        let style = Style::new().fg_color(Some(self.color_of(front)));
        let style = style.bg_color(Some(self.color_of(back)));
        // Among sixteen colours, bold often means another colour.
        match front {
            Ink::Letter | Ink::Chalk if self.abilities.many_colours => style.bold(),
            _ => style,
        }
    }

    /// A patch of a side's colour with its letter, and a space, to stand before its name.
    pub(super) fn badge(self, game: &Game, side: Side) -> String {
        if !(self.color && self.on_terminal) {
            return String::new();
        }
        let style = self.on(Ink::Letter, Ink::of(game, side));
        self.paint(style, format_args!(" {} ", game.symbol(side))) + " "
    }

    /// On a terminal, a line that shows work going on until it is dropped.
    pub(super) fn spinner(self, message: String) -> ProgressBar {
        if !self.moves_the_cursor() {
            return ProgressBar::hidden();
        }
        let spinner = progress::spinner(Duration::ZERO);
        spinner.set_message(message);
        spinner
    }

    fn color_of(self, ink: Ink) -> Color {
        let (of_many, of_sixteen) = match ink {
            Ink::Frame => (26, AnsiColor::Blue),
            Ink::LitFrame => (75, AnsiColor::Cyan),
            Ink::Spotlight => (41, AnsiColor::Green),
            Ink::Hole => (17, AnsiColor::Black),
            Ink::Chalk => (231, AnsiColor::BrightWhite),
            Ink::Pale => (153, AnsiColor::White),
            Ink::Faint => (26, AnsiColor::BrightBlue),
            Ink::Letter => (16, AnsiColor::Black),
            Ink::Good => (120, AnsiColor::BrightGreen),
            Ink::Bad => (217, AnsiColor::BrightMagenta),
            Ink::Red => (203, AnsiColor::BrightRed),
            Ink::Yellow => (220, AnsiColor::BrightYellow),
            Ink::FadedRed => (131, AnsiColor::Red),
            Ink::FadedYellow => (136, AnsiColor::Yellow),
        };
        if self.abilities.many_colours {
            Ansi256Color(of_many).into()
        } else {
            of_sixteen.into()
        }
    }
}
