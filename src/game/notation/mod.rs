//! Positions as text, in the forms that `docs/positions.md` describes. Each form has its own reader.

mod address;
mod cells;
mod counting;
mod error;
mod grid;
mod kaggle;
mod label;
mod list;
mod moves;
mod picture;
mod slashes;
#[cfg(test)]
mod tests;
mod turns;
mod uci;

pub use counting::Counting;
pub use error::PositionError;
pub(crate) use label::{Label, split_label};

use std::str::FromStr;

use super::{Game, Position, Rules};
use crate::text::words::{is_separator, without_comment};

/// What a reader makes of a text, or nothing if the text is not of its form.
type Reading = Option<Result<Game, PositionError>>;

/// Every form but plain moves and pictures. No text is of two forms.
const READERS: [fn(Rules, &str, Counting) -> Reading; 7] = [
    kaggle::read,
    list::read,
    address::read,
    slashes::read,
    turns::read,
    cells::read,
    uci::read,
];

impl Game {
    /// The game for two people that a position leads to.
    ///
    /// Moves are digits run together (`4453`, up to nine columns), letters or cells run together
    /// (`ddec`, `d1d2`), single moves split by spaces or commas (`4 4 5 3`, `b2,a1`), numbered
    /// turns (`1. 4 4 2. 5 3`) or a web solver's address. `start` is the empty board.
    ///
    /// A board is rows with slashes (`7/7/7/7/3oo2/3xx2`), Kaggle's list, a line of the UCI data
    /// sets, or a picture over several lines. The game then starts from that board.
    ///
    /// # Errors
    ///
    /// The text is of no known form, a move is illegal, or the board cannot be.
    pub fn from_position(rules: Rules, position: &str) -> Result<Self, PositionError> {
        Self::from_position_counting(rules, position, Counting::Unsaid)
    }

    /// As [`from_position`](Self::from_position), with the number of the first bin given. A list
    /// of bins in brackets is read only so.
    ///
    /// ```
    /// use connect4::game::{Counting, Game, Rules};
    ///
    /// let game = Game::from_position_counting(Rules::default(), "[3, 3, 4]", Counting::FromZero)?;
    /// assert_eq!(game.position(), "445");
    /// # Ok::<(), connect4::game::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`from_position`](Self::from_position).
    pub fn from_position_counting(
        rules: Rules,
        position: &str,
        counting: Counting,
    ) -> Result<Self, PositionError> {
        // Plain moves come first, so that no other form can change what they mean.
        moves::read(rules, position, counting).or_else(|refusal| {
            let text = &without_comments(position);
            other_form(rules, text, counting).unwrap_or_else(|| match text == position {
                true => Err(refusal),
                false => moves::read(rules, text, counting),
            })
        })
    }

    /// The game that starts from the board in a text, which is never taken for plain moves.
    pub(crate) fn from_picture(rules: Rules, text: &str) -> Result<Self, PositionError> {
        let text = &without_comments(text);
        other_form(rules, text, Counting::Unsaid).unwrap_or_else(|| picture::read(rules, text))
    }

    /// Whether a text of several lines is a picture, good or bad.
    pub(crate) fn is_picture(rules: Rules, text: &str) -> bool {
        text.contains('\n') && Self::is_other_form(rules, text) && picture::is_one(rules, text)
    }

    pub(crate) fn is_picture_row(rules: Rules, line: &str) -> bool {
        picture::is_row(rules, line)
    }

    /// The game in a Kaggle episode, under its own rules. Other text gives nothing.
    pub(crate) fn from_episode(text: &str) -> Option<Result<Self, PositionError>> {
        kaggle::read_episode(text)
    }

    /// Whether a line or a paste is a position, good or bad, in a form other than plain moves.
    pub(crate) fn is_other_form(rules: Rules, text: &str) -> bool {
        let text = &without_comments(text);
        moves::read(rules, text, Counting::Unsaid).is_err()
            && other_form(rules, text, Counting::Unsaid).is_some()
    }

    /// The game as one word that [`from_position`](Self::from_position) reads: the moves on the
    /// board, after the starting board and a colon if the game was set up.
    pub fn position(&self) -> String {
        self.position_counting(Counting::FromOne)
    }

    pub(crate) fn position_counting(&self, counting: Counting) -> String {
        let moves = || counting.moves_word(self.rules(), self.moves());
        match (self.is_set_up(), self.moves()) {
            (false, _) => moves(),
            (true, []) => self.current().to_string(),
            (true, _) => format!("{}{}{}", self.start(), slashes::BEFORE_MOVES, moves()),
        }
    }
}

impl FromStr for Game {
    type Err = PositionError;

    /// Reads a position of classic Connect Four, as [`from_position`](Self::from_position) does.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_position(Rules::default(), text)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    /// Reads a position of classic Connect Four, as [`Game::from_position`] does.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(|game: Game| game.current().clone())
    }
}

fn other_form(rules: Rules, text: &str, counting: Counting) -> Reading {
    let trimmed = text.trim_matches(is_separator);
    let mut readings = READERS.iter().map(|read| read(rules, trimmed, counting));
    let is_picture = || trimmed.contains('\n') && picture::is_one(rules, text);
    match readings.find_map(|reading| reading) {
        Some(Ok(game)) => Some(Ok(game)),
        // A picture's title or first row may look like the start of another form.
        refusal if is_picture() => match picture::read(rules, text) {
            Err(cause) => refusal.or(Some(Err(cause))),
            game => Some(game),
        },
        refusal => refusal,
    }
}

/// A lone line is left whole, lest one that is all comment pass for the empty board.
fn without_comments(text: &str) -> String {
    if !text.contains('\n') {
        return text.to_owned();
    }
    let is_json = text.trim_start().starts_with('{');
    let lines = text.lines();
    let lines = lines.map(|line| if is_json { line } else { without_comment(line) });
    lines.collect::<Vec<_>>().join("\n")
}
