//! Reasons as whole sentences, and how a move compares with the others.

use super::claims::phrases;
use super::names::{place, sentence, some_of};
use super::voice::Voice;
use crate::coach::{Proof, Reason, Value};
use crate::game::{Game, Square};

/// `Bin 3. It makes two threats at once, at b1 and f1.` `game` is the position before the move.
pub(crate) fn reason(voice: Voice, game: &Game, reason: &Reason) -> String {
    let clause = clause(voice, game, reason).unwrap_or("there is no short reason".to_owned());
    let place = place(voice, game.rules(), reason.square());
    format!("{} {}", sentence(place), sentence(clause))
}

pub(super) fn clause(voice: Voice, game: &Game, reason: &Reason) -> Option<String> {
    phrases(voice, game, reason).clause()
}

/// `is the best move`, or `wins less soon than bin 4`: a move beside the best ones.
pub(super) fn comparison(
    voice: Voice,
    game: &Game,
    square: Square,
    best: &[Square],
    values: [Value; 2],
) -> String {
    use {Proof::*, Value::Proven};
    let rules = game.rules();
    let others: Vec<_> = best.iter().copied().filter(|&it| it != square).collect();
    let (is_best, choices) = (others.len() < best.len(), game.legal_moves().len());
    let named = some_of(voice, rules, &others);
    match values {
        _ if choices == 1 => "is the only move left".to_owned(),
        [Proven(_), Proven(_)] if is_best && others.is_empty() => "is the best move".to_owned(),
        [Proven(_), Proven(_)] if best.len() == choices => "is as good as any".to_owned(),
        [Proven(_), Proven(_)] if is_best => {
            format!("is as good as {named}, and no move is better")
        }
        _ if is_best && others.is_empty() => "looks best".to_owned(),
        _ if is_best => format!("looks as good as {named}"),
        [Proven(Win(_)), Proven(Win(_))] => format!("wins less soon than {named}"),
        [Proven(Loss(_)), Proven(Loss(_))] => format!("loses sooner than {named}"),
        [Proven(Win(_)), Proven(Draw)] => format!("only draws, where {named} wins"),
        [Proven(Win(_)), Proven(Loss(_))] => format!("loses, where {named} wins"),
        [Proven(Draw), Proven(Loss(_))] => format!("loses, where {named} draws"),
        _ => format!("looks weaker than {named}"),
    }
}
