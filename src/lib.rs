//! Connect Four, its variants and an exact solver.
//!
//! Play a game against the computer:
//!
//! ```
//! use connect4::game::{Game, Players, Rules};
//! use connect4::player::{Computer, Level};
//!
//! let mut game = Game::new(Rules::default()).with_players(Players::PERSON_FIRST);
//! let mut computer = Computer::new(Level::Medium, 7);
//! for bin in [4, 4, 4] {
//!     game.play_bin(bin)?;
//!     game.play_computer(&mut computer);
//! }
//! println!("{game}");
//! assert_eq!((game.moves().len(), game.outcome()), (6, None));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Solve a position:
//!
//! ```
//! use connect4::engine::{Limit, Prospect, Solver};
//! use connect4::game::{Game, Rules};
//!
//! let game = Game::from_position(Rules::default(), "4455")?;
//! let score = Solver::new(game.rules())?.score(&game, &Limit::none())?;
//! assert_eq!(score.prospect(), Prospect::Win);
//! assert_eq!(score.moves_to_win(&game), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature, `cli`, builds the `connect4` program. With `default-features = false` the
//! library is the same, and depends on nothing that has to do with terminals.

// Some private items serve only the program. The build with it is the one that finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod app;
pub mod coach;
pub mod engine;
pub mod game;
pub mod player;
mod sort;
pub mod store;
mod text;
