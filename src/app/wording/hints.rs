//! Hints, explanations and warnings in words.

use super::claims::phrases;
use super::ideas::rule;
use super::names::{all_do, capital, count, fill, place, sentence};
use super::reasons::{clause, comparison};
use super::values::outlook;
use super::voice::Voice;
use crate::coach::{Card, Claim, Explanation, Hint, Idea, Proof, Reason, Threat, Value};
use crate::game::{Game, Square};

/// The columns and rows of the smallest panel that shows an explanation.
const PANEL: (usize, usize) = (34, 12);

/// The signs of a plan on the board: for a cell that will be the planner's, and for each pair.
pub(crate) const CLAIMED_MARK: char = '+';
pub(crate) const PAIR_MARKS: [char; 3] = ['=', '~', '^'];

/// `Play bin 3. It makes two threats at once, at b1 and f1. A wins in 2 moves.`
pub(crate) fn hint(voice: Voice, game: &Game, hint: &Hint) -> String {
    let advice = if hint.value.is_proven() {
        "play"
    } else {
        "try"
    };
    let place = |square| place(voice, game.rules(), square);
    let easier = hint.easier.as_ref().and_then(|easier| {
        let (place, action) = (place(easier.square()), phrases(voice, game, easier).action?);
        Some(format!("{place} is slower but easier. It {action}"))
    });
    let (reason, card) = (&hint.reason, Card::find(game.current()));
    let is_card = card.is_some_and(|it| it.0.is_played_by(game.current(), hint.square));
    let why = match card {
        Some((card, _)) if is_card && matches!(reason.claims[..], [] | [Claim::Centre]) => {
            let (lesson, plan) = (card.chapter().number(), &card.chapter().plan);
            format!(
                "this is the repertoire's move (lesson {lesson}); the idea of the opening is to {plan}"
            )
        }
        Some(_) => clause(voice, game, reason).unwrap_or("there is no short reason".to_owned()),
        None => clause(voice, game, reason).unwrap_or_else(|| no_reason(game, hint)),
    };
    let other_card = (card.filter(|_| !is_card)).map(|(_, square)| {
        format!(
            "the move to remember is the repertoire's, {}, which wins too",
            place(square)
        )
    });
    let standing = match other_card {
        Some(_) => result(voice, game, hint.value, reason),
        None => standing(voice, game, hint),
    };
    let sentences = [
        Some(format!("{advice} {}", place(hint.square))),
        Some(why),
        standing,
        easier.or(other_card),
    ];
    let sentences: Vec<_> = sentences.into_iter().flatten().map(sentence).collect();
    sentences.join(" ")
}

fn no_reason(game: &Game, hint: &Hint) -> String {
    let (choices, keeping) = (game.legal_moves().len(), hint.reason.keeping.len());
    match few_good_replies(game, hint) {
        _ if choices == 1 => "it is the only move left".to_owned(),
        _ if !hint.value.is_proven() => {
            "it looks best, though no short reason shows why".to_owned()
        }
        Some(few) if keeping > 1 => format!("it is as hard to meet as any: {few}"),
        _ if 2 * keeping > choices => "there is no short reason, and most moves will do".to_owned(),
        _ => "there is no short reason: remember this one".to_owned(),
    }
}

/// `only 1 of the 7 replies keeps the win`, if most replies go wrong.
fn few_good_replies(game: &Game, hint: &Hint) -> Option<String> {
    let replies = game.after(hint.square).ok()?.legal_moves().len();
    let good = (hint.good_replies).filter(|&good| 0 < good && 2 * good <= replies)?;
    let keep = if good == 1 { "keeps" } else { "keep" };
    let is_draw = hint.value == Value::Proven(Proof::Draw);
    let result = if is_draw { "draw" } else { "win" };
    Some(format!(
        "only {good} of the {replies} replies {keep} the {result}"
    ))
}

/// The result, and which other moves keep it or, in a lost game, how hard the move is to meet.
fn standing(voice: Voice, game: &Game, hint: &Hint) -> Option<String> {
    let result = result(voice, game, hint.value, &hint.reason)?;
    if let Some(quicker) = hint.quicker {
        return Some(format!(
            "{result}, from {}",
            place(voice, game.rules(), quicker)
        ));
    } else if let Value::Proven(Proof::Loss(_)) = hint.value {
        let is_told = |it: &Claim| match it {
            Claim::Faces(reply) => reply.attack().is_some(),
            claim => matches!(claim, Claim::Trap { .. }),
        };
        let few = few_good_replies(game, hint).filter(|_| !hint.reason.claims.iter().any(is_told));
        return Some(few.map_or(result.clone(), |few| format!("{result}, but {few}")));
    }
    let (keeping, choices) = (&hint.reason.keeping, game.legal_moves());
    let (others, failing): (Vec<Square>, Vec<_>) = (choices.iter())
        .filter(|&&it| it != hint.square)
        .partition(|it| keeping.contains(it));
    let all = |moves: &[Square], verb| all_do(voice, game.rules(), moves, verb);
    let is_draw = hint.value == Value::Proven(Proof::Draw);
    Some(match (is_draw, others.len(), failing.len()) {
        _ if keeping.is_empty() || choices.len() == 1 => result,
        (true, 0, _) => "no other move holds the draw".to_owned(),
        (true, _, 0) => "every move draws".to_owned(),
        (true, few, many) if few <= many => format!("it draws; {} too", all(&others, "draw")),
        (true, ..) => format!("it draws; only {}", all(&failing, "lose")),
        (false, 0, _) => format!("{result}, and no other move wins"),
        (false, _, 0) => format!("{result}, and no move lets the win go"),
        (false, few, many) if few <= many => format!("{result}; {} too", all(&others, "win")),
        (false, ..) => format!("{result}; only {} the win go", all(&failing, "let")),
    })
}

/// `(= paired, + your cells to come)`, for a board that shows the plan of a reason.
pub(crate) fn plan_key(voice: Voice, game: &Game, reason: &Reason) -> Option<String> {
    let plan = reason.plan()?;
    let whose = voice.who(game, plan.planner).possessive();
    let claimed =
        (!plan.claimed.is_empty()).then(|| format!("{CLAIMED_MARK} {whose} cells to come"));
    let marks = PAIR_MARKS.iter().take(plan.pairs.len());
    let marks: Vec<_> = marks.map(char::to_string).collect();
    let pairs = (!marks.is_empty()).then(|| format!("{} paired", marks.join(" ")));
    let parts: Vec<_> = pairs.into_iter().chain(claimed).collect();
    (!parts.is_empty()).then(|| format!("({})", parts.join(", ")))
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
