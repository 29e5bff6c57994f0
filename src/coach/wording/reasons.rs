//! Reasons as whole sentences, and how a move compares with the others.

use super::claims::Speaker;
use super::names::{capital, paragraph, some_of};
use super::voice::Voice;
use crate::coach::{Claim, Proof, Reason, Value};
use crate::game::{Game, Square};

/// `Play 3. It makes a double threat at b1 and f1.` `game` is the position before the move.
pub(crate) fn reason(voice: Voice, game: &Game, reason: &Reason) -> String {
    let play = format!("play {}", voice.move_name(game.rules(), reason.square()));
    paragraph([play].into_iter().chain(clause(voice, game, reason)))
}

/// A reason's sentences, without the first capital or the last full stop. `None` if there are none.
pub(crate) fn clause(voice: Voice, game: &Game, reason: &Reason) -> Option<String> {
    let mut sentences = sentences(voice, game, reason).into_iter();
    let all = [sentences.next()?]
        .into_iter()
        .chain(sentences.map(capital));
    Some(Vec::from_iter(all).join(". "))
}

/// What can be said of a card without giving its move away: its aim, and a move that fails.
pub(crate) fn card_clue(voice: Voice, game: &Game, reason: &Reason) -> Vec<String> {
    let mut claims = reason.claims.clone();
    claims.retain(|claim| {
        matches!(
            claim,
            Claim::Card { aim: Some(_) }
                | Claim::Builds(_)
                | Claim::Spoils(_)
                | Claim::Rejects { .. }
                | Claim::Fails { .. }
        )
    });
    let mut sentences =
        Speaker::new(voice, game, reason, &reason.highlights()).sentences_of(&claims);
    sentences.extend((reason.keeping.len() == 1).then(|| "only one move wins here".to_owned()));
    sentences
}

/// Every sentence of a reason whose highlights are lit.
pub(super) fn sentences(voice: Voice, game: &Game, reason: &Reason) -> Vec<String> {
    Speaker::new(voice, game, reason, &reason.highlights()).sentences()
}

/// `is the best move`, or `wins more slowly than 4`: a move beside the best ones. `values` are
/// those of a best move and of this one.
pub(super) fn comparison(
    voice: Voice,
    game: &Game,
    square: Square,
    best: &[Square],
    values: [Value; 2],
) -> String {
    use {Proof::*, Value::Proven};
    let others: Vec<_> = (best.iter().copied())
        .filter(|&other| other != square)
        .collect();
    let (is_best, choices) = (others.len() < best.len(), game.legal_moves().len());
    let named = some_of(voice, game.rules(), &others);
    match values {
        _ if choices == 1 => "is the only move left".to_owned(),
        [Proven(_), Proven(_)] if is_best && others.is_empty() => "is the best move".to_owned(),
        [Proven(_), Proven(_)] if best.len() == choices => "is as good as any move".to_owned(),
        [Proven(_), Proven(_)] if is_best => format!("is a best move, like {named}"),
        _ if is_best && others.is_empty() => "looks best".to_owned(),
        _ if is_best => format!("looks as good as {named}"),
        [Proven(Win(_)), Proven(Win(_))] => format!("wins more slowly than {named}"),
        [Proven(Loss(_)), Proven(Loss(_))] => format!("loses sooner than {named}"),
        [Proven(Win(_)), Proven(Draw)] => format!("only draws, where {named} wins"),
        [Proven(Win(_)), Proven(Loss(_))] => format!("loses, where {named} wins"),
        [Proven(Draw), Proven(Loss(_))] => format!("loses, where {named} draws"),
        _ => format!("looks weaker than {named}"),
    }
}
