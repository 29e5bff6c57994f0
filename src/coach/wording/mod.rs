//! The coach's answers in words, for the program and for users of the library alike.
//!
//! A move is called by what one types to play it. A cell is named only if it is among the reason's
//! [highlights](super::Reason::highlights). An estimate never passes for a proof.
//!
//! `tests/program/sentences` reads every kind of sentence, and checks it on a board of its own.

mod claims;
pub(crate) mod hints;
pub(crate) mod ideas;
pub(crate) mod names;
pub(crate) mod plans;
pub(crate) mod reasons;
pub(crate) mod reviews;
pub(crate) mod story;
#[cfg(test)]
mod tests;
pub(crate) mod values;
pub(crate) mod voice;
