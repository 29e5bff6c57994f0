//! Hints, explanations and warnings in words.

use super::ideas::principle;
use super::names::{capital, count, fill, place, sentence, span};
use super::plans::Teller;
use super::reasons::{clause, comparison};
use super::values::outlook;
use super::voice::Voice;
use crate::coach::{Explanation, Hint, Idea, Point, Proof, Reason, Threat, Value};
use crate::game::Game;

/// The columns and rows of the smallest panel that shows an explanation.
const PANEL: (usize, usize) = (34, 12);

/// `Play bin 3: it makes two threats at once, at b1 and f1. A wins in 2 moves.`
pub(crate) fn hint(voice: Voice, game: &Game, hint: &Hint) -> String {
    let advice = if hint.value.is_proven() {
        "Play"
    } else {
        "Try"
    };
    let advice = format!("{advice} {}", place(voice, game.rules(), hint.square));
    let Some(reason) = clause(voice, game, &hint.reason) else {
        return format!("{advice}: {}", bare_score(voice, game, hint));
    };
    match result(voice, game, hint.value, &hint.reason, hint.is_the_only_way) {
        Some(result) => format!("{advice}: {reason}. {}", sentence(result)),
        None => format!("{advice}: {reason}."),
    }
}

/// Where a move leaves the game, unless its reason has said that already.
fn result(
    voice: Voice,
    game: &Game,
    value: Value,
    reason: &Reason,
    is_alone: bool,
) -> Option<String> {
    let outlook = outlook(voice, game, value);
    let follows_up = reason.idea == Idea::FollowUp && reason.oversight().is_none();
    let is_defence = !matches!(
        reason.point,
        Point::Delays(_)
            | Point::Allows(_)
            | Point::Misses(_)
            | Point::Nothing
            | Point::Centre { .. }
    );
    Some(match (value, &reason.point) {
        (Value::Proven(Proof::Win(1)), _) | (_, Point::Standoff { .. }) => return None,
        (
            Value::Proven(Proof::Loss(1)),
            Point::Blocks { .. } | Point::Delays(_) | Point::Allows(_),
        ) => return None,
        // The line is a proof of the result, though not of how soon it comes.
        (Value::Estimated(_), Point::Wins(..) | Point::Allows(_)) => return None,
        (Value::Proven(Proof::Draw), _) if is_alone => "no other move holds the draw".to_owned(),
        (Value::Proven(Proof::Draw), _) => format!("it is {outlook}"),
        (Value::Proven(Proof::Loss(_)), _) if is_defence => {
            outlook.replacen(" wins", " still wins", 1)
        }
        (Value::Proven(Proof::Win(moves)), _) if follows_up => {
            format!("the quickest win takes {}", count(moves, "move"))
        }
        _ if is_alone => format!("{outlook}, and no other move wins"),
        _ => outlook,
    })
}

/// How a move with no reason that shows compares with the others.
fn bare_score(voice: Voice, game: &Game, hint: &Hint) -> String {
    let merit = match (hint.value, hint.is_the_only_way) {
        (Value::Proven(Proof::Win(_)), true) => "it is the only move that wins",
        (Value::Proven(Proof::Win(_)), false) => "no move wins sooner",
        (Value::Proven(Proof::Draw), true) => return "only this move holds the draw.".to_owned(),
        (Value::Proven(Proof::Draw), false) => {
            return "it holds the draw, and no move wins.".to_owned();
        }
        (Value::Proven(Proof::Loss(_)), _) => "no move holds out longer",
        (Value::Estimated(_), _) => "it looks best",
    };
    format!("{merit}. {}", sentence(outlook(voice, game, hint.value)))
}

/// A move in depth: how it compares with the best and why, and then, as far as a panel has room,
/// what follows and the rule to take away.
pub(crate) fn why(voice: Voice, game: &Game, explanation: &Explanation) -> String {
    let Explanation {
        square,
        value,
        best,
        best_value,
        reason,
        rival,
        sequel,
    } = explanation;
    let comparison = comparison(voice, game, *square, best, [*best_value, *value]);
    let contrast = rival.map_or(String::new(), |(other, value)| {
        let fate = match value {
            Value::Proven(Proof::Loss(moves)) => format!("loses in {moves}"),
            _ => "only draws".to_owned(),
        };
        format!("; {}, for one, {fate}", place(voice, game.rules(), other))
    });
    let mut text = sentence(format!(
        "{} {comparison}{contrast}",
        place(voice, game.rules(), *square)
    ));
    text.extend(clause(voice, game, reason).map(|clause| format!(" {}", sentence(clause))));

    let result = result(voice, game, *value, reason, false).map(|result| match sequel {
        Some(plan) => format!("{result}; {}", Teller::new(voice, game, plan).example()),
        None => result,
    });
    let rule = principle(game, reason);
    let extras = [
        line_at_stake(game, reason).map(sentence),
        result.map(sentence),
        rule,
    ];
    for extra in extras.into_iter().flatten() {
        let longer = format!("{text} {extra}");
        if fill(&longer, PANEL.0).lines().count() <= PANEL.1 {
            text = longer;
        }
    }
    text
}

/// The line behind a win in one, which a hint has no room to name.
fn line_at_stake(game: &Game, reason: &Reason) -> Option<String> {
    let line = match &reason.point {
        Point::Blocks { span, .. } => *span,
        Point::Wins(plan, _) | Point::Allows(plan) | Point::Misses(plan) if plan.moves() == 1 => {
            plan.span
        }
        _ => return None,
    };
    Some(format!("the line is {}", span(game.rules(), line)))
}

/// Makes a beginner look again at the move of a [`warning`](crate::coach::warning). It says what
/// to look for, and not where it is.
pub(crate) fn warning(voice: Voice, game: &Game, warning: &Reason) -> String {
    let [_, opponent] = voice.mover_and_opponent(game);
    match warning.idea {
        Idea::Win => "Wait! You can win with this very move. Can you see where?".to_owned(),
        Idea::PoisonedCell => {
            format!("Careful! What could {opponent} do on top of that disc? Look again.")
        }
        _ => format!(
            "Careful! {} about to win. Can you see where?",
            capital(opponent.does("are"))
        ),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{self, Coach};
    use crate::engine::Limit;
    use crate::game::Rules;
    use std::time::Duration;

    fn game(position: &str) -> Game {
        Game::from_position(Rules::default(), position).unwrap()
    }

    #[test]
    fn every_explanation_fits_the_panel_and_calls_one_line_one_line() {
        let (coach, whole) = (Coach::new(Duration::MAX), game("653455563533225661173"));
        for game in (12..=whole.moves().len()).map(|moves| whole.first_moves(moves)) {
            for square in game.legal_moves() {
                let explanation = coach.explain(&game, square, &Limit::none()).unwrap();
                let text = why(Voice::default(), &game, &explanation);
                println!("{} {text}", game.position());
                assert!(fill(&text, PANEL.0).lines().count() <= PANEL.1, "{text}");
                let reason = &explanation.reason;
                let is_example = reason.plan().is_some_and(|it| it.is_example());
                let is_hedged = text.contains("one line of best play");
                assert!(
                    is_hedged || !is_example || reason.idea == Idea::StackedThreats,
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn a_warning_does_not_give_the_cell_away() {
        for (position, column, advice) in [
            ("142424", 6, "B is about to win"),
            ("443452", 0, "You can win"),
            ("22337464", 4, "on top of that disc"),
        ] {
            let game = game(position);
            let slip = coach::warning(&game, game.landing(column).unwrap()).unwrap();
            let text = warning(Voice::default(), &game, &slip);
            assert!(
                text.contains(advice) && !text.contains(char::is_numeric),
                "{text}"
            );
        }
    }
}
