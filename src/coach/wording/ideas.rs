//! The names of ideas, and the rules of thumb for the simplest of them.

use crate::coach::{Idea, Reason};

/// `a double threat`: a few words for an idea, as they stand in a sentence.
pub(crate) fn idea(idea: Idea) -> &'static str {
    match idea {
        Idea::Win => "a win in one",
        Idea::Block => "a block",
        Idea::PoisonedCell => "a cell not to play under",
        Idea::DoubleThreat => "a double threat",
        Idea::OpenThree => "an open three on the floor",
        Idea::Forcing => "a chain of threats",
        Idea::StackedThreats => "stacked threats",
        Idea::Prevention => "stopping the opponent's plan",
        Idea::OddThreat => "a threat on an odd row",
        Idea::EvenThreat => "a threat on an even row",
        Idea::FollowUp => "following up in the same bin",
        Idea::Zugzwang => "zugzwang",
        Idea::BuildUp => "preparing an attack",
        Idea::SafeMove => "a safe move",
        Idea::Standoff => "a standoff",
        Idea::HoldOut => "holding out",
        Idea::Centre => "the centre",
        Idea::None => "no short reason",
    }
}

/// The lesson of a fault, with no full stop. Only a short attack has a rule that always fits.
pub(super) fn rule(fault: &Reason) -> Option<&'static str> {
    fault.oversight()?.attack()?;
    Some(match fault.idea {
        Idea::Win => "Look for a win of your own before anything else",
        Idea::Block => "Before each move, look where your opponent could win",
        Idea::PoisonedCell => "Before each move, look at the cell above it",
        Idea::OpenThree => "Two discs on the floor with room on both sides must be stopped at once",
        _ => return None,
    })
}
