//! Which move to try first. Order changes how long a search takes, never its answer.

mod rule_of_thumb;

pub(crate) use rule_of_thumb::RuleOfThumb;
