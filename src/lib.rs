//! Connect Four, its variants and an exact solver.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod coach;
#[cfg(feature = "cli")]
mod commentary;
#[cfg(feature = "cli")]
mod console;
mod echo;
pub mod engine;
pub mod game;
mod lines;
#[cfg(feature = "cli")]
mod phrases;
pub mod player;
#[cfg(feature = "cli")]
mod session;
pub mod store;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "cli")]
mod tui;
