//! Ideas by name, and the rule behind each.

use crate::coach::{Idea, Reason, favoured_side, is_on_odd_row};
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
        Idea::Standoff => "a standoff",
        Idea::HoldOut => "holding out",
        Idea::Centre => "the centre",
        Idea::None => "no simple idea",
    }
}

/// What to take from a position to the next game.
pub(super) fn principle(game: &Game, reason: &Reason) -> Option<String> {
    let rule = match reason.idea {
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
        Idea::OddThreat | Idea::EvenThreat | Idea::Zugzwang => return parity(game, reason),
        Idea::Standoff => "One piece is enough to spoil a line for good.",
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

/// `odd rows go to A and even rows to B`, the kind of a cell's row first.
pub(super) fn row_owners(game: &Game, cell: Square) -> String {
    let favoured = favoured_side(game.rules(), cell);
    let [one, other] = [favoured, favoured.other()].map(|side| game.symbol(side));
    let other_kind = row_kind(Square {
        row: cell.row + 1,
        ..cell
    });
    format!(
        "{} rows go to {one} and {other_kind} rows to {other}",
        row_kind(cell)
    )
}

fn parity(game: &Game, reason: &Reason) -> Option<String> {
    let cell = *reason.cells.first()?;
    let rows = row_owners(game, cell);
    let favoured = favoured_side(game.rules(), cell);
    Some(
        match reason.plan().is_none_or(|plan| plan.winner == favoured) {
            true => format!("Nobody may pass, so in the last bin to fill, {rows}."),
            false => format!("Usually {rows}, but a second threat changes the count."),
        },
    )
}
