//! Choosing a move with digits, arrows or the mouse.

use crossterm::event::KeyCode;

use super::keys::Key;
use super::view::Gesture;
use crate::app::paint::{Scene, Theme, column_key};
use crate::game::{Game, MoveError, Rules, Square};

/// So many columns, or boxes of tic-tac-toe, have a digit each.
const DIGITS: usize = 9;

/// What the number row of a French keyboard types without Shift, from 0 to 9.
const FRENCH_DIGITS: &str = "à&é\"'(-è_ç";

/// The cursor. Where discs fall, only its column counts.
#[derive(Clone, Copy)]
pub(super) struct Aim(Square);

pub(super) enum Aimed {
    Moved,
    Chose(Result<Square, MoveError>),
}

impl Aim {
    pub(super) fn near_centre(game: &Game) -> Self {
        let (column, row) = ((game.width() - 1) / 2, game.height() / 2);
        let mut aim = Self(Square { column, row });
        aim.leave_taken_box(game);
        aim
    }

    pub(super) fn at(square: Square) -> Self {
        Self(square)
    }

    /// The move that is aimed at, if it can be played.
    pub(super) fn target(self, game: &Game) -> Result<Square, MoveError> {
        game.parse_move(&game.rules().move_name(self.0))
    }

    /// Moves off a box that has been taken, to the nearest that has not.
    pub(super) fn leave_taken_box(&mut self, game: &Game) {
        let Square { column, row } = self.0;
        let distance =
            |to: &Square| to.column.abs_diff(column).pow(2) + to.row.abs_diff(row).pow(2);
        if !game.rules().has_gravity() {
            let vacant = game.legal_moves().into_iter();
            self.0 = vacant.min_by_key(distance).unwrap_or(self.0);
        }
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
                        return Some(Aimed::Chose(game.parse_move(&as_digit(key).to_string())));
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
            Aimed::Chose(self.target(game))
        } else {
            Aimed::Moved
        })
    }

    /// Where a digit or a capital letter points, if that is on the board.
    fn shortcut(self, key: char, rules: Rules) -> Option<Square> {
        let mut square = self.0;
        // As on the keyboard, 0 comes after 9.
        match as_digit(key)
            .to_digit(10)
            .map(|digit| (digit as usize + 9) % 10)
        {
            None => square.column = key as usize - 'A' as usize,
            Some(index) if rules.has_gravity() => square.column = index,
            Some(index) if numbers_its_boxes(rules) => return numbered_boxes(rules).nth(index),
            Some(index) => square.row = rules.height().checked_sub(index + 1)?,
        }
        rules.contains(square).then_some(square)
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

    pub(super) fn keys(rules: Rules, theme: Theme) -> [Key; 2] {
        let glyphs = theme.glyphs();
        let open = rules.open_columns();
        let [first, last] = [open.start, open.end - 1].map(|column| column_key(rules, column));
        if rules.has_gravity() {
            let drop = Key::several(&format!("{first}-{last}"), "drop");
            return [drop, Key::several(glyphs.across_keys, "aim")];
        }
        let place = if numbers_its_boxes(rules) {
            Key::several(&format!("1-{}", rules.cells()), "place")
        } else {
            Key::enter("place")
        };
        [place, Key::several(glyphs.all_arrow_keys, "aim")]
    }
}

/// Capitals name columns only where digits do not, so that Caps Lock does no harm elsewhere.
pub(super) fn is_shortcut(key: char, rules: Rules) -> bool {
    let digits_will_do = rules.has_gravity() && rules.width() <= DIGITS || numbers_its_boxes(rules);
    as_digit(key).is_ascii_digit() || key.is_ascii_uppercase() && !digits_will_do
}

/// The digit that shares its key with this character, or else the character itself.
fn as_digit(key: char) -> char {
    let mut keys = FRENCH_DIGITS.chars().zip('0'..);
    keys.find(|it| it.0 == key).map_or(key, |it| it.1)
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
