//! The computer as an opponent, at twenty steps of strength.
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
mod horizon;
mod level;
mod lookahead;
mod monte_carlo;
mod opening;
mod perfect;
mod program;
mod rating;
#[cfg(test)]
mod tests;

pub(crate) use chooser::{BadPlayer, Player, PlayerError, PlayerSpec};
pub use computer::{Choice, Computer};
pub(crate) use contest::Results;
#[cfg(test)]
use contest::play_game;
pub use level::{Level, UnknownLevel};
pub(crate) use opening::random_opening;
pub(crate) use program::{Failure, Program, ProgramOptions};
pub(crate) use rating::Rating;
