//! The exact search for boards with gravity. `docs/engine.md` is the guide to it.

mod answers;
mod bits;
pub(crate) mod book;
mod children;
mod compiled;
mod cpu;
mod directions;
mod exchange;
mod facade;
#[cfg(any(test, feature = "fit"))]
pub(crate) mod fit;
mod follow_up;
mod geometry;
pub(crate) mod grow;
mod journal;
mod kinds;
mod line_set;
mod move_picker;
mod node;
mod order;
mod pairing;
mod parallel;
mod patterns;
mod proof;
mod recall;
mod root;
mod search;
mod shape;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod value;
mod weights;
mod worker;

pub(crate) use answers::Answers;
pub(crate) use bits::Word;
pub(crate) use facade::Exact;
pub(crate) use journal::{Journal, JournalEntry};
pub(crate) use node::safe_moves;
pub(crate) use shape::Shape;
pub(crate) use table::Bounds;
