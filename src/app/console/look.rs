//! Colours, discs and pace: how rich the console's output may be.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::Duration;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use indicatif::ProgressBar;

use crate::app::session::Launch;
use crate::app::term::Abilities;
use crate::app::term::progress;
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
    Backdrop,
    Frame,
    Mark,
    Red,
    Yellow,
}

impl Look {
    pub(super) fn detect(launch: &Launch) -> Self {
        let on_terminal = io::stdout().is_terminal();
        let usual_delay = on_terminal.then_some(Launch::DEFAULT_DELAY);
        Self {
            on_terminal,
            color: launch.color,
            abilities: Abilities::detect(),
            delay: launch.delay.or(usual_delay).unwrap_or_default(),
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
        let told = self.on_terminal.then(crossterm::terminal::size);
        match told {
            Some(Ok((columns @ 1.., rows @ 1..))) => (columns.into(), rows.into()),
            _ => (80, 24),
        }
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
    pub(super) fn on_board(self, ink: Ink) -> Style {
        let (front, back) = (self.color_of(ink), self.color_of(Ink::Backdrop));
        Style::new().fg_color(Some(front)).bg_color(Some(back))
    }

    /// A side's piece. The two differ in shape, so colour is never needed to tell them apart.
    pub(super) fn piece(self, game: &Game, side: Side) -> (char, Ink) {
        match game.symbol(side) {
            'A' if self.is_unicode() => ('●', Ink::Red),
            'B' if self.is_unicode() => ('○', Ink::Yellow),
            letter @ ('A' | 'X') => (letter, Ink::Red),
            letter => (letter, Ink::Yellow),
        }
    }

    /// A side's disc and a space, to stand before its name wherever the board shows no letters.
    pub(super) fn badge(self, game: &Game, side: Side) -> String {
        match self.piece(game, side) {
            (piece, _) if piece == game.symbol(side) => String::new(),
            (piece, _) if !self.color => format!("{piece} "),
            (piece, ink) => self.paint(self.on_board(ink), format_args!(" {piece} ")) + " ",
        }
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
            Ink::Backdrop => (17, AnsiColor::Black),
            Ink::Frame => (33, AnsiColor::BrightBlue),
            Ink::Mark => (231, AnsiColor::BrightWhite),
            Ink::Red => (203, AnsiColor::BrightRed),
            Ink::Yellow => (220, AnsiColor::BrightYellow),
        };
        if self.abilities.many_colours {
            Ansi256Color(of_many).into()
        } else {
            of_sixteen.into()
        }
    }
}
