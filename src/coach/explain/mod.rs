//! What a position or a move is worth, and why: hints, explanations, warnings and reviews.
//!
//! A [`Reason`] is a short list of [claims](claim). A [survey] of the position says which moves
//! give up the win or the draw. [merit] chooses the claims for a good move, and [fault] those for a
//! bad one. An [attack], a [plan] and a [count] are the three proofs that a person can follow.

mod appraisal;
mod attack;
mod best_play;
mod card;
mod claim;
mod coach;
mod count;
mod defence;
mod explanation;
mod fault;
mod forcing;
mod groundwork;
mod highlights;
mod hint;
mod idea;
mod merit;
mod offence;
mod opening;
mod pace;
mod plan;
mod planning;
mod reason;
mod review;
mod survey;
#[cfg(test)]
pub(super) mod tests;
mod threat;
mod value;
mod warning;
mod what_if;
mod zugzwang;

pub(crate) use attack::{Attack, Ending};
pub(super) use best_play::natural_move;
pub(crate) use claim::Claim;
pub use claim::Reason;
pub use coach::Coach;
pub(crate) use count::Count;
pub(crate) use explanation::Explanation;
pub use hint::Hint;
pub use idea::{Idea, UnknownIdea};
pub(super) use merit::SHORT_LINE;
pub(crate) use plan::{Plan, ToldPlan};
pub use review::{Review, ReviewedMove, Verdict};
pub(crate) use threat::{Threat, favoured_side, is_on_odd_row, threats};
pub use value::{Lean, Proof, Value};
pub(crate) use warning::warning;
