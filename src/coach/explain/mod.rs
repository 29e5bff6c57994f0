//! What a position or a move is worth, and why: hints, explanations, warnings and reviews.

mod best_play;
mod coach;
mod explanation;
mod finding;
mod follow_up;
mod forcing;
mod highlights;
mod hint;
mod idea;
mod plan;
mod planner;
mod reason;
#[cfg(test)]
mod reason_tests;
mod reasoning;
mod review;
#[cfg(test)]
pub(super) mod tests;
mod threat;
mod value;
mod warning;
mod what_if;

pub(super) use best_play::natural_move;
pub use coach::Coach;
pub(crate) use explanation::Explanation;
pub(crate) use follow_up::FollowUp;
pub use hint::Hint;
pub use idea::{Idea, UnknownIdea};
pub(crate) use plan::{Ending, Plan, Route};
pub use reason::Reason;
pub(crate) use reason::{Point, Role};
pub use review::{Review, ReviewedMove, Verdict};
pub(crate) use threat::{Threat, favoured_side, is_on_odd_row, threats};
pub use value::{Lean, Proof, Value};
pub(crate) use warning::warning;
pub(crate) use what_if::Span;
