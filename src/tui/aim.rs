//! Choosing a move with digits, arrows or the mouse.

use crossterm::event::KeyCode;

use super::board::Scene;
use super::canvas::Key;
use super::theme::Theme;
use super::view::Gesture;
use crate::game::{Game, MoveError, Rules, Square};

/// So many columns, or boxes of tic-tac-toe, have a digit each.
const DIGITS: usize = 9;

/// The cursor. Where discs fall, only its column counts.
#[derive(Clone, Copy)]
pub(super) struct Aim(Square);

pub(super) enum Aimed {
    Moved,
    Chose(Result<Square, MoveError>),
}

impl Aim {
    pub(super) fn at_centre(rules: Rules) -> Self {
        Self(Square {
            column: (rules.width() - 1) / 2,
            row: rules.height() / 2,
        })
    }

    pub(super) fn at(square: Square) -> Self {
        Self(square)
    }

    /// `None` means that the gesture is not about aiming.
    pub(super) fn steer(&mut self, gesture: &Gesture, game: &Game) -> Option<Aimed> {
        let rules = game.rules();
        let (square, chooses) = match *gesture {
            Gesture::PointAtSquare(square) => (square, false),
            Gesture::ClickSquare(square) => (square, true),
            Gesture::Key(KeyCode::Char(key)) if is_shortcut(key, rules) => {
                match self.shortcut(key, rules) {
                    Some(square) => (square, rules.has_gravity() || numbers_its_boxes(rules)),
                    None if rules.has_gravity() => {
                        return Some(Aimed::Chose(game.parse_move(&key.to_string())));
                    }
                    None => (self.0, false),
                }
            }
            _ if gesture.confirms() => (self.0, true),
            _ => (self.0.step(gesture.direction()?).unwrap_or(self.0), false),
        };
        if !rules.contains(square) {
            return Some(Aimed::Moved);
        }
        self.0 = square;
        Some(if chooses {
            Aimed::Chose(game.parse_move(&rules.move_name(square)))
        } else {
            Aimed::Moved
        })
    }

    /// Where a digit or a capital letter points, if that is on the board.
    fn shortcut(self, key: char, rules: Rules) -> Option<Square> {
        let Square {
            mut column,
            mut row,
        } = self.0;
        // As on the keyboard, 0 comes after 9.
        match key.to_digit(10).map(|digit| (digit as usize + 9) % 10) {
            None => column = key as usize - 'A' as usize,
            Some(index) if rules.has_gravity() => column = index,
            Some(index) if numbers_its_boxes(rules) => return numbered_boxes(rules).nth(index),
            Some(index) => row = rules.height().checked_sub(index + 1)?,
        }
        Some(Square { column, row }).filter(|&square| rules.contains(square))
    }

    /// Shows the cursor, and which digit plays which box.
    pub(super) fn show(self, game: &Game, scene: &mut Scene) {
        scene.aim(game, self.0);
        if numbers_its_boxes(game.rules()) {
            for (square, digit) in numbered_boxes(game.rules()).zip('1'..) {
                scene.number(square, digit);
            }
        }
    }

    pub(super) fn keys(rules: Rules, theme: Theme) -> Vec<Key> {
        let glyphs = theme.glyphs();
        let last_letter = crate::game::column_letter(rules.width() - 1).to_ascii_uppercase();
        let (direct, arrows) = match rules.width() {
            _ if numbers_its_boxes(rules) => (
                Key::several(&format!("1-{}", rules.cells()), "place"),
                glyphs.all_arrow_keys,
            ),
            _ if !rules.has_gravity() => (Key::enter("place"), glyphs.all_arrow_keys),
            width @ ..=DIGITS => (
                Key::several(&format!("1-{width}"), "drop"),
                glyphs.across_keys,
            ),
            _ => (
                Key::several(&format!("A-{last_letter}"), "drop"),
                glyphs.across_keys,
            ),
        };
        vec![direct, Key::several(arrows, "aim")]
    }
}

/// Capitals name columns only where digits run out, so that Caps Lock does no harm elsewhere.
fn is_shortcut(key: char, rules: Rules) -> bool {
    key.is_ascii_digit() || key.is_ascii_uppercase() && rules.width() > DIGITS
}

fn numbers_its_boxes(rules: Rules) -> bool {
    !rules.has_gravity() && rules.cells() <= DIGITS
}

/// In the order of reading.
fn numbered_boxes(rules: Rules) -> impl Iterator<Item = Square> {
    (0..rules.height())
        .rev()
        .flat_map(move |row| (0..rules.width()).map(move |column| Square { column, row }))
}
