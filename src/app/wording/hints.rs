//! Hints, explanations and warnings in words.

use super::ideas::rule;
use super::names::{all_do, capital, count, fill, place, sentence};
use super::reasons::{clause, comparison};
use super::values::outlook;
use super::voice::Voice;
use crate::coach::{Claim, Explanation, Hint, Idea, Proof, Reason, Threat, Value};
use crate::game::{Game, Square};

/// The columns and rows of the smallest panel that shows an explanation.
const PANEL: (usize, usize) = (34, 12);

/// `Play bin 3. It makes two threats at once, at b1 and f1. A wins in 2 moves.`
pub(crate) fn hint(voice: Voice, game: &Game, hint: &Hint) -> String {
    let (reason, is_proven) = (&hint.reason, hint.value.is_proven());
    let advice = if is_proven { "play" } else { "try" };
    let no_reason = match (is_proven, reason.keeping.len()) {
        _ if game.legal_moves().len() == 1 => "it is the only move left",
        (false, _) => "it looks best, though no short reason shows why",
        (true, keeping) if 2 * keeping > game.legal_moves().len() => {
            "there is no short reason, and most moves will do"
        }
        (true, _) => "there is no short reason: remember this one",
    };
    let easier = hint.easier.as_ref().and_then(|easier| {
        let (place, clause) = (
            place(voice, game.rules(), easier.square()),
            clause(voice, game, easier)?,
        );
        let result = if hint.value == Value::Proven(Proof::Draw) {
            "draws"
        } else {
            "wins"
        };
        Some(format!(
            "{place} {result} too, and is easier. {}",
            capital(clause)
        ))
    });
    let sentences = [
        Some(format!(
            "{advice} {}",
            place(voice, game.rules(), hint.square)
        )),
        Some(clause(voice, game, reason).unwrap_or(no_reason.to_owned())),
        standing(voice, game, hint),
        easier,
    ];
    let sentences: Vec<_> = sentences.into_iter().flatten().map(sentence).collect();
    sentences.join(" ")
}

/// The result, which other moves keep it, and how hard the move is to meet.
fn standing(voice: Voice, game: &Game, hint: &Hint) -> Option<String> {
    let result = result(voice, game, hint.value, &hint.reason)?;
    let (keeping, choices) = (&hint.reason.keeping, game.legal_moves());
    let (others, failing): (Vec<Square>, Vec<_>) = (choices.iter())
        .filter(|&&it| it != hint.square)
        .partition(|it| keeping.contains(it));
    let all = |moves: &[Square], verb| all_do(voice, game.rules(), moves, verb);
    let is_compared = !keeping.is_empty() && choices.len() > 1;
    let result = match (hint.value, others.len(), failing.len()) {
        _ if !is_compared => result,
        (Value::Proven(Proof::Draw), 0, _) => "no other move holds the draw".to_owned(),
        (Value::Proven(Proof::Draw), _, 0) => "every move draws".to_owned(),
        (Value::Proven(Proof::Draw), few, many) if few <= many => {
            format!("it holds the draw; {} it too", all(&others, "hold"))
        }
        (Value::Proven(Proof::Draw), ..) => {
            format!("it holds the draw; only {}", all(&failing, "lose"))
        }
        (_, 0, _) => format!("{result}, and no other move wins"),
        (_, _, 0) => format!("{result}, and no move lets the win go"),
        (_, few, many) if few <= many => format!("{result}; {} too", all(&others, "win")),
        _ => format!("{result}; only {} the win go", all(&failing, "let")),
    };
    let replies = game.after(hint.square).ok()?.legal_moves().len();
    let is_forced = hint
        .reason
        .claims
        .iter()
        .any(|it| matches!(it, Claim::Faces(_)));
    Some(
        match hint
            .good_replies
            .filter(|&good| 2 * good <= replies && good > 0 && !is_forced)
        {
            Some(good) => {
                let [_, opponent] = voice.mover_and_opponent(game);
                let (joint, aim) = match hint.value {
                    Value::Proven(Proof::Draw) => (". Only", "draw"),
                    _ => (", but only", "win"),
                };
                let keep = if good == 1 { "keeps" } else { "keep" };
                format!(
                    "{result}{joint} {good} of {} {replies} replies {keep} the {aim}",
                    opponent.possessive()
                )
            }
            None => result,
        },
    )
}

/// Where a move leaves the game, unless its reason has said that already.
fn result(voice: Voice, game: &Game, value: Value, reason: &Reason) -> Option<String> {
    let outlook = outlook(voice, game, value);
    let is_proof = reason.claims.iter().any(|claim| match claim {
        Claim::Allows(reply) => reply.attack().is_some(),
        claim => matches!(
            claim,
            Claim::Attacks(_) | Claim::Follows { .. } | Claim::Counts(_)
        ),
    });
    Some(match value {
        Value::Proven(Proof::Win(1)) => return None,
        Value::Proven(Proof::Loss(1)) if !matches!(reason.claims[..], [] | [Claim::Misses(_)]) => {
            return None;
        }
        // The reason is a proof of the result, though not of how soon it comes.
        Value::Estimated(_) if is_proof => return None,
        Value::Proven(Proof::Draw) => format!("it is {outlook}"),
        Value::Proven(Proof::Loss(_)) => format!("with best play {outlook}"),
        Value::Proven(Proof::Win(moves)) if reason.plan().is_some() => {
            format!("the quickest win takes {}", count(moves, "move"))
        }
        _ => outlook,
    })
}

/// A move in depth: how it compares with the best and why, and then, as far as a panel has room,
/// the result, what another move would allow, and a rule to take away.
pub(crate) fn why(voice: Voice, game: &Game, explanation: &Explanation) -> String {
    let Explanation {
        square,
        value,
        best,
        best_value,
        reason,
        contrast,
    } = explanation;
    let comparison = comparison(voice, game, *square, best, [*best_value, *value]);
    let place = |square| place(voice, game.rules(), square);
    let clause = |reason| clause(voice, game, reason).map(sentence);
    let mut text = format!(
        "{} {}",
        sentence(format!("{} {comparison}", place(*square))),
        clause(reason).unwrap_or("There is no short reason.".to_owned())
    );
    let contrast = contrast.as_ref().and_then(|other| {
        Some(format!(
            "{} {}",
            sentence(format!("compare {}", place(other.square()))),
            clause(other)?
        ))
    });
    let extras = [
        result(voice, game, *value, reason).map(sentence),
        contrast,
        rule(reason).map(str::to_owned),
    ];
    for extra in extras.into_iter().flatten() {
        let longer = format!("{text} {extra}");
        if fill(&longer, PANEL.0).lines().count() <= PANEL.1 {
            text = longer;
        }
    }
    text
}

/// Makes a beginner look again at the move of a [`warning`](crate::coach::warning). It says what
/// to look for, and not where it is.
pub(crate) fn warning(voice: Voice, game: &Game, warning: &Reason) -> String {
    let [_, opponent] = voice.mover_and_opponent(game);
    match warning.idea {
        Idea::Win => "Wait! You can win with this very move. Can you see where?".to_owned(),
        _ if warning.line.len() > 2 => {
            format!("Careful! After that, {opponent} could win in two moves. Can you see how?")
        }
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
