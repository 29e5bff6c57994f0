//! Ideas by name, and the rule behind each.

use crate::coach::{Idea, favoured_side, is_on_odd_row};
use crate::game::{Game, Square};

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
        Idea::BuildUp => "building up to a double threat",
        Idea::SafeMove => "a safe move",
        Idea::HoldOut => "holding out",
        Idea::Centre => "the centre",
        Idea::None => "no simple idea",
    }
}

/// What to take from a position to the next game. `cell` is the one that the idea is about.
pub(super) fn principle(game: &Game, idea: Idea, cell: Square) -> Option<String> {
    let rule = match idea {
        Idea::Win => "Look for a win of your own before anything else.",
        Idea::Block => "Before each move, look where your opponent could win.",
        Idea::PoisonedCell => {
            "Before each move, look at the cell above it: it goes to your opponent."
        }
        Idea::DoubleThreat | Idea::BuildUp => "One move cannot block two threats.",
        Idea::OpenThree => {
            "Two discs on the floor with room on both sides must be stopped at once."
        }
        Idea::Forcing => "A threat has to be blocked, so you choose both sides' moves.",
        Idea::StackedThreats => "Stacked threats win on any row: just fill the bin up to them.",
        Idea::Prevention | Idea::SafeMove => "Ask what your opponent wants to do next.",
        Idea::FollowUp => "Whoever answers in the same bin gets every second cell of it.",
        Idea::OddThreat | Idea::EvenThreat | Idea::Zugzwang => return Some(parity(game, cell)),
        Idea::HoldOut => "Play on: the win still has to be found.",
        Idea::Centre => "A piece in the middle helps the most lines, and spoils the most.",
        Idea::None => return None,
    };
    Some(rule.to_owned())
}

/// `odd` or `even`, of a cell's row.
pub(super) fn row_kind(cell: Square) -> &'static str {
    if is_on_odd_row(cell) { "odd" } else { "even" }
}

fn parity(game: &Game, cell: Square) -> String {
    let favoured = favoured_side(game.rules(), cell);
    let [one, other] = [favoured, favoured.other()].map(|side| game.symbol(side));
    let (kind, other_kind) = match is_on_odd_row(cell) {
        true => ("odd", "even"),
        false => ("even", "odd"),
    };
    format!(
        "Nobody may pass, so the last bin to fill gives its {kind} rows to {one} and its \
         {other_kind} rows to {other}."
    )
}
