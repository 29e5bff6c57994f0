//! Hints in words.

use super::names::cells;
use super::{any_of, outlook, place};
use crate::app::wording::phrases::sentence;
use crate::coach::{Hint, Proof, Tactic, Threat, Value};
use crate::game::Game;

/// `Play bin 3: it makes two threats at once, at b1 and f1. A wins in 2 moves.`
pub(crate) fn hint(game: &Game, hint: &Hint) -> String {
    let advice = if hint.value.is_proven() {
        "Play"
    } else {
        "Try"
    };
    let mut text = format!("{advice} {}: ", place(game.rules(), hint.square));
    match &hint.tactic {
        Some(Tactic::WinsNow) => return text + "it wins now.",
        Some(tactic) if hint.is_the_only_way => {
            text += &format!(
                "{}. {}",
                deed(game, hint, tactic),
                sentence(merit(game, hint))
            );
        }
        Some(tactic) => text += &format!("{}.", deed(game, hint, tactic)),
        None => text += &format!("{}.", merit(game, hint)),
    }
    let has_told_of_the_draw = hint.is_the_only_way || hint.tactic.is_none();
    match hint.value {
        Value::Proven(Proof::Draw) if has_told_of_the_draw => text,
        Value::Proven(Proof::Draw) => text + " It is a draw with best play.",
        value => format!("{text} {}", sentence(outlook(game, value))),
    }
}

/// What stands in an empty cell that would complete a line: its side's small letter, or a star
/// for both sides.
pub(crate) fn threat_mark(game: &Game, threat: &Threat) -> char {
    match threat.sides[..] {
        [side] => game.symbol(side).to_ascii_lowercase(),
        _ => '*',
    }
}

/// What the move does on the board.
fn deed(game: &Game, hint: &Hint, tactic: &Tactic) -> String {
    let rules = game.rules();
    let opponent = game.symbol(game.side_to_move().other());
    let here = rules.cell_name(hint.square);
    match tactic {
        Tactic::WinsNow => "it wins now".to_owned(),
        Tactic::Forced => "there is no other move".to_owned(),
        Tactic::TwoThreats(both) => {
            format!(
                "it makes two threats at once, at {}",
                cells(rules, both, "and")
            )
        }
        Tactic::StackedThreats(both) => {
            let [lower, upper] = both.map(|square| rules.cell_name(square));
            format!("it makes two threats at once: blocking {lower} gives up {upper}")
        }
        Tactic::Blocks => format!("it blocks {opponent}'s line at {here}"),
        Tactic::BlocksOneOf(all) => format!(
            "it blocks {here}, but {opponent} threatens {} at once",
            cells(rules, all, "and")
        ),
        Tactic::AvoidsLosingAt(losses) => format!(
            "every other move lets {opponent} win, at {}",
            cells(rules, losses, "or")
        ),
        Tactic::StopsTwoThreats(moves) => format!(
            "it stops {opponent} from making two threats at once with {}",
            any_of(rules, moves)
        ),
        Tactic::Threatens(new) => format!(
            "it threatens to complete a line at {}",
            cells(rules, new, "or")
        ),
    }
}

/// How the move compares with the others.
fn merit(game: &Game, hint: &Hint) -> String {
    let opponent = game.symbol(game.side_to_move().other());
    match (hint.value, hint.is_the_only_way) {
        (Value::Proven(Proof::Win(_)), true) => "it is the only move that wins".to_owned(),
        (Value::Proven(Proof::Win(_)), false) => "no move wins sooner".to_owned(),
        (Value::Proven(Proof::Draw), true) => "it is the only move that holds the draw".to_owned(),
        (Value::Proven(Proof::Draw), false) => "it holds the draw, and no move wins".to_owned(),
        (Value::Proven(Proof::Loss(_)), _) => format!("no move holds {opponent} off for longer"),
        (Value::Estimated(_), _) => "it looks best".to_owned(),
    }
}
