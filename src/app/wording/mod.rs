//! Every sentence that two front ends share.
//!
//! It never gives a signed score, and never lets an estimate pass for a proof.

mod chart;
mod claims;
mod hints;
mod names;
pub(crate) mod phrases;
mod puzzles;
mod reviews;
mod values;

pub(crate) use chart::{chart, chart_title};
pub(crate) use claims::played_with_claim;
pub(crate) use hints::{hint, threat_mark};
pub(crate) use names::{any_of, count, place};
pub(crate) use puzzles::{response, solution, task};
pub(crate) use reviews::{NOTHING_TO_REVIEW, move_note, report, verdict};
pub(crate) use values::{LABEL_KEY, label, outlook, worth};
