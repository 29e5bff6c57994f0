//! The coach's findings in words, for every front end.
//!
//! It never gives a signed score, and never lets an estimate pass for a proof.

mod names;
mod values;

pub(crate) use names::{any_of, count, place};
pub(crate) use values::{outlook, worth};
