//! The colours and characters that this terminal can show.
//!
//! Text keeps the terminal's own colours, and the board sets its own background, so the result is
//! readable in both light and dark windows.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::glyphs::{ASCII, BASIC, FULL, Glyphs};
pub(crate) use crate::app::term::{Charset, Colours};
use crate::game::{Game, Rules, Side};

/// How a side's pieces look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// A's red disc, or the X.
    First,
    /// B's yellow disc, or the O.
    Second,
}

impl Piece {
    pub(crate) fn of(game: &Game, side: Side) -> Self {
        let [first, _] = game.rules().variant().facts().symbols;
        [Self::Second, Self::First][usize::from(game.symbol(side) == first)]
    }

    /// The default piece of a side, for use where there is no `Game` to say which symbol the side
    /// has.
    pub(crate) fn of_side(side: Side) -> Self {
        [Self::First, Self::Second][side.index()]
    }
}

/// The role of a colour on the board. [`Theme::colour`] maps each role to a terminal colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    /// The terminal's background.
    Paper,
    Frame,
    /// The frame around a cell to which attention is drawn.
    LitFrame,
    /// The frame around a winning piece.
    WinningFrame,
    /// The frame around a cell that the coach's explanation refers to.
    Spotlight,
    /// The background of such a cell, if it is drawn without a frame.
    SpotlitHole,
    Hole,
    /// The background of the last move or a winning piece, if its cell is drawn without a frame.
    LitHole,
    /// Text on the frame or in a hole.
    Text,
    /// Text that should not catch the eye. `PaleText` is for the frame, and `FaintText` for holes
    /// and grid lines.
    PaleText,
    FaintText,
    /// The dot in an empty hole, which is there so that a board can be copied and pasted.
    Dot,
    /// The label of a good move. `Bad` is that of a bad move.
    Good,
    Bad,
    Piece(Piece),
    /// A piece that took no part in the win.
    Faded(Piece),
    /// The place where a piece would go.
    Shadow(Piece),
}

impl Ink {
    pub(crate) fn is_piece(self) -> bool {
        matches!(self, Self::Piece(_) | Self::Faded(_))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) colours: Colours,
    pub(crate) charset: Charset,
    /// Whether the two sides' colours and marks are exchanged, so that people keep their own when
    /// they change sides.
    pub(crate) swapped: bool,
}

impl Theme {
    pub(crate) const fn new(colours: Colours, charset: Charset) -> Self {
        Self {
            colours,
            charset,
            swapped: false,
        }
    }

    /// The piece whose colour and shape `piece` is drawn with, which is the other one if the theme
    /// is `swapped`.
    pub(super) fn look(self, piece: Piece) -> Piece {
        [Piece::First, Piece::Second][piece as usize ^ usize::from(self.swapped)]
    }

    pub(super) fn letter(self, piece: Piece, rules: Rules) -> String {
        rules.variant().facts().symbols[self.look(piece) as usize].to_string()
    }

    pub(crate) fn glyphs(self) -> &'static Glyphs {
        match self.charset {
            Charset::Ascii => &ASCII,
            Charset::Basic => &BASIC,
            Charset::Full => &FULL,
        }
    }

    pub(crate) fn is_unicode(self) -> bool {
        self.charset != Charset::Ascii
    }

    /// Whether the board is a solid shape. Otherwise it is an outline with pieces inside.
    pub(crate) fn is_solid(self) -> bool {
        self.colours != Colours::None && self.is_unicode()
    }

    /// The background of the labels around a board.
    pub(super) fn frame(self) -> Ink {
        if self.is_solid() {
            Ink::Frame
        } else {
            Ink::Hole
        }
    }

    pub(crate) fn colour(self, ink: Ink) -> Color {
        let ink = match ink {
            Ink::Piece(piece) => Ink::Piece(self.look(piece)),
            Ink::Faded(piece) => Ink::Faded(self.look(piece)),
            Ink::Shadow(piece) => Ink::Shadow(self.look(piece)),
            _ => ink,
        };
        let (of_many, of_sixteen) = match ink {
            Ink::Paper => (None, Color::Reset),
            Ink::Frame => (Some(26), Color::Blue),
            Ink::LitFrame => (Some(75), Color::Cyan),
            Ink::WinningFrame => (Some(231), Color::White),
            Ink::Spotlight => (Some(41), Color::Green),
            Ink::SpotlitHole => (Some(22), Color::Green),
            Ink::Hole => (Some(17), Color::Black),
            Ink::LitHole => (Some(27), Color::Blue),
            Ink::Text => (Some(231), Color::White),
            Ink::PaleText => (Some(153), Color::Gray),
            Ink::FaintText => (Some(68), Color::Gray),
            Ink::Dot => (Some(18), Color::Black),
            Ink::Good => (Some(120), Color::LightGreen),
            Ink::Bad => (Some(217), Color::Gray),
            Ink::Piece(Piece::First) => (Some(196), Color::LightRed),
            Ink::Piece(Piece::Second) => (Some(220), Color::LightYellow),
            Ink::Faded(Piece::First) => (Some(88), Color::Red),
            Ink::Faded(Piece::Second) => (Some(136), Color::Yellow),
            Ink::Shadow(Piece::First) => (Some(53), Color::Black),
            Ink::Shadow(Piece::Second) => (Some(58), Color::Black),
        };
        match self.colours {
            Colours::None => Color::Reset,
            Colours::Sixteen => of_sixteen,
            Colours::Many => of_many.map_or(Color::Reset, Color::Indexed),
        }
    }

    pub(crate) fn style(self, front: Ink, back: Ink) -> Style {
        Style::new().fg(self.colour(front)).bg(self.colour(back))
    }

    /// The style for text in `ink` that is written over a part of the picture whose colour is
    /// `under`.
    pub(crate) fn writing(self, ink: Ink, under: Ink) -> Style {
        Style::reset().patch(if self.is_solid() {
            self.style(ink, under)
        } else if self.is_unicode() && under.is_piece() {
            Style::new().reversed()
        } else if under.is_piece() {
            self.style(under, Ink::Hole)
        } else {
            self.style(ink, Ink::Hole)
        })
    }

    /// A side's colour on the terminal's own background: dark enough for white, light enough for
    /// black.
    pub(crate) fn tint(self, piece: Piece) -> Style {
        Style::new().fg(match (self.colours, self.look(piece)) {
            (Colours::Many, Piece::Second) => Color::Indexed(178),
            (Colours::Sixteen, Piece::Second) => Color::Yellow,
            _ => self.colour(Ink::Piece(piece)),
        })
    }

    /// The style for titles and the names of keys.
    pub(crate) fn accent(self) -> Style {
        match self.colours {
            Colours::Many => Style::new().fg(Color::Indexed(32)).bold(),
            _ => Style::new().bold(),
        }
    }

    /// The style for secondary text.
    pub(crate) fn quiet(self) -> Style {
        match self.colours {
            Colours::Many => Style::new().fg(Color::Indexed(244)),
            _ => Style::new().dim(),
        }
    }

    /// The dimmed style for a character in these colours while a dialog is in front of it.
    pub(crate) fn greyed(self, front: Color, back: Color) -> Style {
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

    /// The style for warnings that must not be missed.
    pub(crate) fn alarm(self) -> Style {
        match self.colours {
            Colours::None => Style::new().reversed().bold(),
            Colours::Sixteen => Style::new().fg(Color::White).bg(Color::Magenta).bold(),
            Colours::Many => Style::new()
                .fg(Color::Indexed(16))
                .bg(Color::Indexed(214))
                .bold(),
        }
    }

    /// The style for the selected line of a list.
    pub(crate) fn selected(self) -> Style {
        match self.colours {
            Colours::None => Style::new().reversed().bold(),
            _ => self.style(Ink::Text, Ink::Frame).bold(),
        }
    }

    /// A piece in one character.
    pub(crate) fn piece(self, piece: Piece, rules: Rules) -> String {
        match self.glyphs().discs {
            Some(discs) if rules.has_gravity() && self.is_solid() => {
                discs[self.look(piece) as usize].to_owned()
            }
            _ => self.letter(piece, rules),
        }
    }

    /// What stands in a cell that would complete a line for each side.
    pub(crate) fn threat_marks(self) -> [&'static str; 2] {
        if self.is_solid() {
            [Piece::First, Piece::Second]
                .map(|piece| self.glyphs().threats[self.look(piece) as usize])
        } else {
            ASCII.threats
        }
    }

    /// The text colour that is readable on top of a piece.
    pub(super) fn ink_on(self, piece: Piece) -> Ink {
        [Ink::Text, Ink::Hole][self.look(piece) as usize]
    }

    /// A side's letter on a patch of its colour, to stand in a line of text.
    pub(crate) fn badge(self, game: &Game, side: Side) -> Span<'static> {
        let piece = Piece::of(game, side);
        let style = match self.colours {
            Colours::None => Style::new().reversed(),
            _ => self.style(self.ink_on(piece), Ink::Piece(piece)),
        };
        Span::styled(
            format!(" {} ", self.letter(piece, game.rules())),
            style.bold(),
        )
    }
}

/// Converts a colour of the xterm palette's 6x6x6 cube to a grey from the middle of the palette's
/// 24 greys. Any other colour is unchanged.
fn grey(colour: Color) -> Color {
    let Color::Indexed(index @ 16..232) = colour else {
        return colour;
    };
    let (red, green, blue) = ((index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6);
    Color::Indexed(235 + (2 * red + 3 * green + blue) / 3)
}
