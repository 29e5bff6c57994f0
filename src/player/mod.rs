//! The computer as an opponent, at twenty steps of strength, and matches between any players.
//!
//! ```
//! use connect4::game::{Game, Rules};
//! use connect4::player::{Computer, Level};
//!
//! let mut game = Game::from_position(Rules::default(), "43434")?;
//! let mut computer = Computer::new(Level::Medium, 7);
//! game.play_computer(&mut computer);
//! assert_eq!(game.position(), "434344");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chooser;
mod computer;
mod contest;
mod easy;
mod handicap;
mod horizon;
mod level;
mod lookahead;
mod opening;
mod perfect;
mod program;
mod rating;
mod results;
mod sample;
mod spec;
#[cfg(test)]
mod tests;

pub use chooser::{Player, PlayerError};
pub use computer::{Choice, Computer};
pub use contest::Match;
pub(crate) use handicap::Handicap;
pub use level::{Level, UnknownLevel};
pub(crate) use program::{MoveForm, ProgramOptions};
pub(crate) use rating::Rating;
pub use results::Results;
pub(crate) use spec::PlayerSpec;
