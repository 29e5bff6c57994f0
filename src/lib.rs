//! Connect Four, its variants and an exact solver.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod echo;
pub mod engine;
pub mod game;
mod lines;
pub mod player;
