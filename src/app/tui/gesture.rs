//! A key or a movement of the mouse, in the terms that the screens need.

use crate::app::term::KeyCode;
use crate::game::{Rules, Square};

/// This many columns have a digit each.
const DIGITS: usize = 9;

/// What the number row of a French keyboard types without Shift, from 0 to 9.
const FRENCH_DIGITS: &str = "à&é\"'(-è_ç";

/// An input, with the mouse's position turned into what is drawn there.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Gesture {
    Key(KeyCode),
    Control(char),
    Paste(String),
    PointAtSquare(Square),
    ClickSquare(Square),
    /// Chooses a line of a list.
    PointAtItem(usize),
}

impl Gesture {
    /// The key, as it would be without Shift or Caps Lock.
    pub(super) fn key(&self) -> Option<KeyCode> {
        match *self {
            Self::Key(KeyCode::Char(letter)) => Some(KeyCode::Char(letter.to_ascii_lowercase())),
            Self::Key(code) => Some(code),
            _ => None,
        }
    }

    /// The key's name in the table of actions.
    pub(super) fn key_name(&self) -> Option<String> {
        Some(match self.key()? {
            KeyCode::Char(' ') => "Space".to_owned(),
            KeyCode::Char(letter) => letter.to_string(),
            KeyCode::F(number) => format!("F{number}"),
            code => format!("{code:?}"),
        })
    }

    /// The word that a person would type in the console for the move that this key makes. The key 0
    /// means 10, since it follows 9 on the keyboard. Capital letters name columns only on boards
    /// wider than nine, so that Caps Lock does no harm on the others.
    pub(super) fn move_word(&self, rules: Rules) -> Option<String> {
        let Self::Key(KeyCode::Char(key)) = *self else {
            return None;
        };
        let mut french = FRENCH_DIGITS.chars().zip('0'..);
        match french
            .find(|(sign, _)| *sign == key)
            .map_or(key, |(_, digit)| digit)
        {
            '0' => Some("10".to_owned()),
            digit @ '1'..='9' => Some(digit.to_string()),
            'A'..='Z' if rules.has_gravity() && rules.width() > DIGITS => Some(key.to_string()),
            _ => None,
        }
    }

    /// The step of (columns, rows) that an arrow key or one of `hjkl` stands for. Up is positive.
    pub(super) fn direction(&self) -> Option<(isize, isize)> {
        match self.key()? {
            KeyCode::Left | KeyCode::Char('h') => Some((-1, 0)),
            KeyCode::Right | KeyCode::Char('l') => Some((1, 0)),
            KeyCode::Up | KeyCode::Char('k') => Some((0, 1)),
            KeyCode::Down | KeyCode::Char('j') => Some((0, -1)),
            _ => None,
        }
    }

    /// The line of a list of `length` that is chosen after this, if the gesture chooses one.
    pub(super) fn item_after(&self, chosen: usize, length: usize) -> Option<usize> {
        match (self, self.direction()) {
            (&Self::PointAtItem(item), _) => Some(item).filter(|&item| item < length),
            (Self::Key(KeyCode::Tab), _) | (_, Some((_, -1))) => (chosen + 1).checked_rem(length),
            (Self::Key(KeyCode::BackTab), _) | (_, Some((_, 1))) => {
                (chosen + length).saturating_sub(1).checked_rem(length)
            }
            _ => None,
        }
    }

    pub(super) fn confirms(&self) -> bool {
        matches!(self, Self::Key(KeyCode::Enter | KeyCode::Char(' ')))
    }
}
