//! Values in words, at three lengths.

use super::names::count;
use super::voice::{Voice, Who};
use crate::coach::{Claim, Lean, Proof, Reason, Value};
use crate::game::Game;

/// What the [`label`]s mean.
pub(crate) const LABEL_KEY: &str = "W5: win in 5 moves, D: draw, L3: loss in 3, ?: an estimate";
/// What follows a label where the board has room for it.
pub(crate) const GOOD_REPLIES_KEY: &str = "L3/2: loses in 3, if the opponent finds one of 2 moves";

/// `2 good replies`, where `good` is the number of replies that keep the opponent's win or draw.
pub(crate) fn good_replies(good: usize) -> String {
    format!(
        "{good} good {}",
        if good == 1 { "reply" } else { "replies" }
    )
}

/// `A wins in 5 moves`, of the value of `game` or of a move in it.
pub(crate) fn outlook(voice: Voice, game: &Game, value: Value) -> String {
    let [me, opponent] = voice.mover_and_opponent(game);
    let wins = |who: Who, moves| format!("{} in {}", who.does("win"), count(moves, "move"));
    match value {
        Value::Proven(Proof::Win(moves)) => wins(me, moves),
        Value::Proven(Proof::Draw) => "a draw with best play".to_owned(),
        Value::Proven(Proof::Loss(moves)) => wins(opponent, moves),
        Value::Estimated(lean) => {
            let look = match lean {
                Lean::Winning => me.does("seem") + " to be winning",
                Lean::Better => me.does("seem") + " to stand better",
                Lean::Even => "the game looks even".to_owned(),
                Lean::Worse => opponent.does("seem") + " to stand better",
                Lean::Losing => opponent.does("seem") + " to be winning",
            };
            look + " (an estimate)"
        }
    }
}

/// The [`outlook`] of a move, as it stands after the move's reason. There is none where the reason
/// has said it already. The number counts from before the move, as it does everywhere.
pub(super) fn result(voice: Voice, game: &Game, value: Value, reason: &Reason) -> Option<String> {
    let outlook = outlook(voice, game, value);
    let proves_result = reason.claims.iter().any(|claim| match claim {
        Claim::Allows(reply) => reply.attack().is_some(),
        claim => matches!(
            claim,
            Claim::Attacks(_) | Claim::Follows { .. } | Claim::Counts(_)
        ),
    });
    // A win by a plan, or by waiting on a threat, may take longer than best play does.
    let may_be_slower = reason.claims.iter().any(|claim| match claim {
        Claim::Counts(count) => count.spare_moves.is_none(),
        claim => matches!(claim, Claim::Follows { .. }),
    });
    Some(match (value, reason.claims.last()) {
        (Value::Proven(Proof::Win(1)), _)
        | (Value::Proven(Proof::Loss(1)), Some(Claim::Allows(_) | Claim::Faces(_))) => return None,
        (Value::Estimated(_), _) if proves_result => return None,
        (Value::Proven(Proof::Draw), _) => format!("it is {outlook}"),
        (Value::Proven(Proof::Loss(_)), Some(Claim::Line { .. })) => outlook,
        (Value::Proven(Proof::Loss(_)), _) => format!("with best play {outlook}"),
        (Value::Proven(Proof::Win(moves)), _) if may_be_slower => {
            format!("the quickest win takes {}", count(moves, "move"))
        }
        _ => outlook,
    })
}

/// `win in 5`, `draw` or `loss in 3`, for the side that plays the move.
pub(crate) fn worth(value: Value) -> String {
    match value {
        Value::Proven(Proof::Win(moves)) => format!("win in {moves}"),
        Value::Proven(Proof::Draw) => "draw".to_owned(),
        Value::Proven(Proof::Loss(moves)) => format!("loss in {moves}"),
        Value::Estimated(Lean::Winning) => "looks winning".to_owned(),
        Value::Estimated(Lean::Better) => "looks good".to_owned(),
        Value::Estimated(Lean::Even) => "looks even".to_owned(),
        Value::Estimated(Lean::Worse) => "looks bad".to_owned(),
        Value::Estimated(Lean::Losing) => "looks lost".to_owned(),
    }
}

/// `W5`, `D` or `L12`, to fit over a column. An estimate ends in a question mark.
pub(crate) fn label(value: Value) -> String {
    match value {
        Value::Proven(Proof::Win(moves)) => format!("W{moves}"),
        Value::Proven(Proof::Draw) => "D".to_owned(),
        Value::Proven(Proof::Loss(moves)) => format!("L{moves}"),
        Value::Estimated(Lean::Winning | Lean::Better) => "W?".to_owned(),
        Value::Estimated(Lean::Even) => "D?".to_owned(),
        Value::Estimated(Lean::Worse | Lean::Losing) => "L?".to_owned(),
    }
}

/// `a win`, `a lead` or `a draw`, for the side to move.
pub(super) fn standing(value: Value) -> &'static str {
    match (value.lean(), value.is_proven()) {
        (Lean::Winning, _) => "a win",
        (Lean::Better, _) => "a lead",
        (Lean::Even, true) => "a draw",
        (Lean::Even, false) => "an even game",
        (Lean::Worse, _) => "a bad game",
        (Lean::Losing, _) => "a loss",
    }
}
