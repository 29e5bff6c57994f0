//! The colours and characters that this terminal can show.
//!
//! Words keep the terminal's own colours, and whatever is coloured brings its own background, so
//! nothing depends on whether the window is light or dark.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::glyphs::{ASCII, Glyphs, UNICODE};
use crate::app::term::Abilities;
use crate::game::{Game, Rules, Side};

/// How a side's pieces look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    /// A's solid red disc, or the X.
    Red,
    /// B's yellow ring, or the O.
    Yellow,
}

impl Piece {
    pub(super) fn of(game: &Game, side: Side) -> Self {
        let [first, _] = game.rules().variant().facts().symbols;
        [Self::Yellow, Self::Red][usize::from(game.symbol(side) == first)]
    }

    /// Where there is no game yet to say who has which.
    pub(super) fn of_side(side: Side) -> Self {
        [Self::Red, Self::Yellow][side.index()]
    }

    fn letter(self, rules: Rules) -> String {
        rules.variant().facts().symbols[self as usize].to_string()
    }
}

/// What a part of the board is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    /// The terminal's background.
    Paper,
    Frame,
    /// The frame around a cell to which attention is drawn.
    LitFrame,
    /// The frame around a winning piece.
    WinningFrame,
    /// Around a cell that a reason is about.
    Spotlight,
    /// Behind it, where it has no frame of its own.
    SpotlitHole,
    Hole,
    /// Behind a marked piece that has no frame of its own around it.
    LitHole,
    /// Writing on the frame or in a hole.
    Chalk,
    /// Writing that should not catch the eye: on the frame, and in a hole.
    PaleChalk,
    FaintChalk,
    /// Writing about a good move, and about a bad one.
    Good,
    Bad,
    Piece(Piece),
    /// A piece that took no part in the win.
    Faded(Piece),
    /// The place where a piece would go.
    Shadow(Piece),
}

impl Ink {
    pub(super) fn is_piece(self) -> bool {
        matches!(self, Self::Piece(_) | Self::Faded(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colours {
    None,
    Sixteen,
    /// The xterm palette of 256, which is all that we need even where there are more.
    Many,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Theme {
    pub(super) colours: Colours,
    pub(super) unicode: bool,
}

impl Theme {
    /// The best that the terminal announces, with colour only if it is wanted.
    pub(super) fn new(abilities: Abilities, colour: bool) -> Self {
        Self {
            colours: match (colour, abilities.many_colours) {
                (false, _) => Colours::None,
                (true, false) => Colours::Sixteen,
                (true, true) => Colours::Many,
            },
            unicode: abilities.unicode,
        }
    }

    pub(super) fn glyphs(self) -> &'static Glyphs {
        if self.unicode { &UNICODE } else { &ASCII }
    }

    /// Whether the board is a solid shape. Otherwise it is an outline with pieces inside.
    pub(super) fn is_solid(self) -> bool {
        self.colours != Colours::None && self.unicode
    }

    pub(super) fn colour(self, ink: Ink) -> Color {
        let (of_many, of_sixteen) = match ink {
            Ink::Paper => (None, Color::Reset),
            Ink::Frame => (Some(26), Color::Blue),
            Ink::LitFrame => (Some(75), Color::Cyan),
            Ink::WinningFrame => (Some(231), Color::White),
            Ink::Spotlight => (Some(41), Color::Green),
            Ink::SpotlitHole => (Some(22), Color::Green),
            Ink::Hole => (Some(17), Color::Black),
            Ink::LitHole => (Some(20), Color::Blue),
            Ink::Chalk => (Some(231), Color::White),
            Ink::PaleChalk => (Some(153), Color::Gray),
            Ink::FaintChalk => (Some(68), Color::Gray),
            Ink::Good => (Some(120), Color::LightGreen),
            Ink::Bad => (Some(217), Color::Gray),
            Ink::Piece(Piece::Red) => (Some(203), Color::LightRed),
            Ink::Piece(Piece::Yellow) => (Some(220), Color::LightYellow),
            Ink::Faded(Piece::Red) => (Some(131), Color::Red),
            Ink::Faded(Piece::Yellow) => (Some(136), Color::Yellow),
            Ink::Shadow(Piece::Red) => (Some(53), Color::Black),
            Ink::Shadow(Piece::Yellow) => (Some(58), Color::Black),
        };
        match self.colours {
            Colours::None => Color::Reset,
            Colours::Sixteen => of_sixteen,
            Colours::Many => of_many.map_or(Color::Reset, Color::Indexed),
        }
    }

    pub(super) fn style(self, front: Ink, back: Ink) -> Style {
        Style::new().fg(self.colour(front)).bg(self.colour(back))
    }

    /// Characters over a picture, which has the ink `under` at that place.
    pub(super) fn writing(self, ink: Ink, under: Ink) -> Style {
        Style::reset().patch(if self.is_solid() {
            self.style(ink, under)
        } else if self.unicode && under.is_piece() {
            Style::new().reversed()
        } else if ink == Ink::Hole {
            self.style(under, Ink::Hole)
        } else {
            self.style(ink, Ink::Hole)
        })
    }

    /// A side's colour on the terminal's own background: dark enough for white, light enough for
    /// black.
    pub(super) fn tint(self, piece: Piece) -> Style {
        Style::new().fg(match (self.colours, piece) {
            (Colours::Many, Piece::Yellow) => Color::Indexed(178),
            (Colours::Sixteen, Piece::Yellow) => Color::Yellow,
            _ => self.colour(Ink::Piece(piece)),
        })
    }

    /// Titles and the names of keys.
    pub(super) fn accent(self) -> Style {
        match self.colours {
            Colours::Many => Style::new().fg(Color::Indexed(32)).bold(),
            _ => Style::new().bold(),
        }
    }

    /// Whatever matters less.
    pub(super) fn quiet(self) -> Style {
        match self.colours {
            Colours::Many => Style::new().fg(Color::Indexed(244)),
            _ => Style::new().dim(),
        }
    }

    /// What becomes of a character in these colours while a dialog is in front of it.
    pub(super) fn greyed(self, front: Color, back: Color) -> Style {
        if self.colours != Colours::Many {
            return Style::new().dim();
        }
        let front = if front == Color::Reset {
            self.quiet().fg.unwrap_or(front)
        } else {
            grey(front)
        };
        Style::new().fg(front).bg(grey(back)).not_bold()
    }

    /// The chosen line of a list.
    pub(super) fn selected(self) -> Style {
        match self.colours {
            Colours::None => Style::new().reversed().bold(),
            _ => self.style(Ink::Chalk, Ink::Frame).bold(),
        }
    }

    /// A piece in one character.
    pub(super) fn piece(self, piece: Piece, rules: Rules) -> String {
        match self.glyphs().discs {
            Some(discs) if rules.has_gravity() => discs[piece as usize].to_owned(),
            _ => piece.letter(rules),
        }
    }

    /// A side's piece and letter on a patch of its colour, to stand in a line of text.
    pub(super) fn badge(self, game: &Game, side: Side) -> Span<'static> {
        let (piece, rules) = (Piece::of(game, side), game.rules());
        let (shape, letter) = (self.piece(piece, rules), piece.letter(rules));
        let text = if shape == letter {
            format!(" {letter} ")
        } else {
            format!(" {shape} {letter} ")
        };
        Span::styled(text, self.style(Ink::Hole, Ink::Piece(piece)).bold())
    }
}

/// A grey for a colour of the palette's 6x6x6 cube, from the middle of its ramp of 24.
fn grey(colour: Color) -> Color {
    let Color::Indexed(index @ 16..232) = colour else {
        return colour;
    };
    let (red, green, blue) = ((index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6);
    Color::Indexed(235 + (2 * red + 3 * green + blue) / 3)
}
