//! Connect Four, its variants and an exact solver.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod echo;
pub mod game;
mod lines;
