//! Positions as text, in the forms that `docs/positions.md` describes. Each form has its own
//! reader.

mod address;
mod annotated;
mod caption;
mod cells;
mod counting;
mod error;
mod extent;
mod grid;
mod kaggle;
mod label;
mod list;
mod marks;
mod moves;
mod picture;
mod settings;
mod slashes;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tolerance_tests;
mod uci;

pub(crate) use annotated::{
    AnnotatedGame, Comments, MOST_COMMENTS, MOST_SIDE_LINES, RESULTS, check_counts, has_remarks,
    is_tag_name, split_games,
};
pub use counting::Counting;
pub use error::PositionError;
pub(crate) use extent::{rest_of_game, rest_of_picture};
pub(crate) use label::{Label, split_label};
pub(crate) use table::is_heading;

use std::str::FromStr;

use super::{Game, Position, Rules};
use crate::text::words::{is_separator, without_comment};

/// The game or the error that a reader finds in a text, or `None` if the text has another form.
type Reading = Option<Result<Game, PositionError>>;

/// The readers that take a text with its comments and outer spaces removed. Their order does not
/// matter, since no text fits two of them.
const READERS: [fn(Rules, &str, Counting) -> Reading; 6] = [
    kaggle::read,
    list::read,
    address::read,
    slashes::read,
    cells::read,
    uci::read,
];

impl Game {
    /// The game for two people that a position leads to.
    ///
    /// Moves are digits run together (`4453`, up to nine columns), letters or cells run together
    /// (`ddec`, `d1d2`), single moves split by spaces or commas (`4 4 5 3`, `b2,a1`), numbered
    /// turns (`1. 4 4 2. 5 3`), with any tags and comments, or a web solver's address. `start` is
    /// the empty board.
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

    /// Like [`from_position`](Self::from_position), but told whether bins are numbered from 0 or
    /// from 1. A list of bins in brackets can be read only when that is known.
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
        let as_moves = moves::read(rules, position, counting);
        if as_moves.is_ok() && !annotated::has_bare_numbers(rules, position) {
            return as_moves;
        }
        read_non_plain_position(rules, position, counting)
            .unwrap_or_else(|| moves::read(rules, &without_comments(position), counting))
    }

    /// The game that starts from the board in a text, which is never taken for plain moves.
    pub(crate) fn from_picture(rules: Rules, text: &str) -> Result<Self, PositionError> {
        read_non_plain_position(rules, text, Counting::Unsaid)
            .unwrap_or_else(|| picture::read(rules, text))
    }

    /// Whether a text of several lines looks like a picture of a board, even an invalid one.
    pub(crate) fn is_picture(rules: Rules, text: &str) -> bool {
        text.contains('\n')
            && !annotated::has_tags(text)
            && Self::is_non_plain_position(rules, text)
            && picture::is_one(rules, text)
    }

    /// Whether a lone line is a row of a picture of this board, with an empty cell in it.
    pub(crate) fn is_picture_row(rules: Rules, line: &str) -> bool {
        let (width, has_gap) = (rules.width(), true);
        picture::part(rules, line) == Some(picture::Part::Row { width, has_gap })
    }

    /// A sentence that tells the player which side was assumed to be on move, if a picture does not
    /// say.
    pub(crate) fn assumption(rules: Rules, text: &str) -> Option<String> {
        let order = picture::grid(rules, text).ok()?.assumed_order(rules)?;
        let [mover, other] = order.map(marks::name);
        (!text.trim_start().starts_with('{') && !annotated::has_tags(text)).then(|| {
            format!(
                "The picture does not say whose turn it is, so {mover} is taken to be on move. \
                 If not, add the line \"{other} to move\"."
            )
        })
    }

    /// The rules that a text gives for itself. What it leaves open is taken from `usual`.
    pub(crate) fn own_rules(usual: Rules, text: &str) -> Option<Rules> {
        match kaggle::object(text.trim()) {
            Some(Ok(object)) => kaggle::own_rules(usual, &object).ok()?,
            _ => annotated::own_rules(usual, text),
        }
    }

    /// Whether a line or a paste looks like a position, even an invalid one, in any notation other
    /// than plain moves.
    pub(crate) fn is_non_plain_position(rules: Rules, text: &str) -> bool {
        let is_plain = moves::read(rules, &without_comments(text), Counting::Unsaid).is_ok();
        (!is_plain || annotated::has_bare_numbers(rules, text))
            && read_non_plain_position(rules, text, Counting::Unsaid).is_some()
    }

    /// The board as a picture for a chat, with the side to move. Red moved first.
    pub(crate) fn emoji(&self) -> String {
        const CELLS: [char; 3] = ['⚪', '🔴', '🟡'];
        let cells = self.current().kaggle_board();
        let row = |row: &[usize]| String::from_iter(row.iter().map(|&cell| CELLS[cell]));
        let mover = CELLS[1 + self.side_to_move().index()];
        let turn = (!self.is_over()).then(|| format!("{mover} to move"));
        Vec::from_iter(cells.chunks(self.width()).map(row).chain(turn)).join("\n")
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

fn read_non_plain_position(rules: Rules, text: &str, counting: Counting) -> Reading {
    let bare = without_comments(text);
    let trimmed = bare.trim_matches(is_separator);
    let annotated = AnnotatedGame::read(rules, text, counting);
    // A text with tags, or a JSON object, is never read as a picture, even if it contains one.
    let is_structured = || {
        annotated::has_tags(text) || kaggle::object(trimmed).is_some_and(|object| object.is_ok())
    };
    let reading = (annotated.map(|read| read.map(|annotated| annotated.game)))
        .or_else(|| {
            READERS
                .iter()
                .find_map(|read| read(rules, trimmed, counting))
        })
        .or_else(|| table::read(rules, &bare, counting));
    let is_picture = || trimmed.contains('\n') && !is_structured() && picture::is_one(rules, text);
    match reading {
        Some(Ok(game)) => Some(Ok(game)),
        // A picture's title or first row may look like the start of another form.
        refusal if is_picture() => match picture::read(rules, text) {
            Err(cause) if trimmed.ends_with([']', '}']) => refusal.or(Some(Err(cause))),
            game => Some(game),
        },
        refusal => refusal,
    }
}

/// Removes the `#` comments from a text of several lines. A single line is left whole, so that a
/// line of nothing but a comment is not read as the empty board.
fn without_comments(text: &str) -> String {
    if !text.contains('\n') {
        return text.to_owned();
    }
    let is_json = text.trim_start().starts_with('{');
    let lines = text.lines();
    let lines = lines.map(|line| if is_json { line } else { without_comment(line) });
    lines.collect::<Vec<_>>().join("\n")
}
