//! Which move to try first. Order changes how long a search takes, never its answer.

pub(super) mod features;
pub(super) mod network;
mod rule_of_thumb;

pub(super) use rule_of_thumb::RuleOfThumb;
