//! Connect Four, its variants and an exact solver.

mod echo;
pub mod game;
