//! Sentences about games, positions and exercises. The coach's own are in the library.
//!
//! These sentences never give a signed score, and never let an estimate pass for a proof.

mod analysis;
mod course;
pub(crate) mod description;
mod lessons;
mod lines;
mod names;
pub(crate) mod phrases;
mod puzzles;
mod rating_chart;
pub(crate) mod stats;
pub(crate) mod strategy;

use crate::coach::wording::{hints, ideas, plans, reasons, reviews, story, values, voice};

pub(crate) use analysis::{advice, listed_game, unfinished_game};
pub(crate) use course::farewell;
pub(crate) use hints::{hint, plan_key, threat_mark, warning, why};
pub(crate) use lessons::{
    course_title, greeting, heading, introduction, lesson_done, today, topic,
};
pub(crate) use names::{any_of, count, fill, place, typed_moves};
pub(crate) use puzzles::{clue, response, solution, task};
pub(crate) use reviews::{move_note, remark, report, verdict};
pub(crate) use story::{good_move, key_mistake, story};
pub(crate) use values::{GOOD_REPLIES_KEY, LABEL_KEY, good_replies, label, outlook, worth};
pub(crate) use voice::Voice;
