//! The coach: what a position or a move is worth, and why.
//!
//! ```
//! use connect4::coach::{Coach, Idea};
//! use connect4::engine::Limit;
//! use connect4::game::{Game, Rules, Side};
//! use std::time::Duration;
//!
//! let coach = Coach::new(Duration::from_secs(1));
//! let game = Game::from_position(Rules::default(), "4455")?;
//! let hint = coach.hint(&game, &Limit::none()).unwrap();
//! assert_eq!(hint.reason.idea, Idea::DoubleThreat);
//! assert_eq!(hint.reason.cells.len(), 2);
//!
//! let game = Game::from_position(Rules::default(), "14242474")?;
//! let review = coach.review(&game, &Limit::none(), |_, _| {}).unwrap();
//! let mistake = review.key_mistake(Side::First).unwrap();
//! assert_eq!((mistake.number, mistake.reason.idea), (7, Idea::Block));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Hint`], a [`Review`] and a [`ReviewedMove`] print as the sentences that the program shows.
//! Every question takes a [`Limit`](crate::engine::Limit), and has no answer once that is cancelled.
//! What the solver cannot prove in time is estimated, and marked as an estimate.

mod explain;
pub(crate) mod strategy;
mod train;
pub(crate) mod wording;

pub use explain::*;
pub use train::*;
