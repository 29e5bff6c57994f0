//! The coach: what a position or a move is worth and why, as data. `commentary` puts it in words.

mod value;

pub(crate) use value::{Lean, Proof, Value};
