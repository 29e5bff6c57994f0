//! The rules, the board and the history of a game. This module does no input or output, and uses no
//! random numbers.
//!
//! ```
//! use connect4::game::{Game, Outcome, Rules, Side};
//!
//! let mut game = Game::from_position(Rules::default(), "434343")?;
//! game.play_bin(4)?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(Side::First)));
//! game.undo();
//! assert!(!game.is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bin;
mod board;
mod cell;
mod detector;
mod display;
mod lines;
mod moves;
mod notation;
mod players;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod square;
mod state;
mod variant;

pub(crate) use crate::text::words::is_separator;
pub use bin::Bin;
pub use board::Board;
pub(crate) use cell::column_letter;
pub use cell::{Cell, Holder};
pub use detector::Outcome;
pub(crate) use lines::Span;
pub use moves::MoveError;
pub(crate) use moves::{is_integer, looks_like_a_move};
pub(crate) use notation::{
    AnnotatedGame, Comments, Label, MOST_COMMENTS, MOST_SIDE_LINES, RESULTS, check_counts,
    has_remarks, is_heading, is_tag_name, rest_of_game, rest_of_picture, split_games, split_label,
};
pub use notation::{Counting, PositionError};
pub use players::{Players, Seat, Side};
pub use position::Position;
pub use rules::{Rules, RulesError, Size};
pub use setup::{BoardError, Setup};
pub use square::Square;
pub use state::Game;
pub use variant::{UnknownVariant, Variant};
