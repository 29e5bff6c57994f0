//! A review as JSON.

use crate::app::cli::style::json_move;
use crate::app::wording::{self, Voice};
use crate::coach::{Claim, Review, Value};
use crate::game::{Side, Square};
use serde_json::json;

/// One object for each move.
pub(super) fn objects(voice: Voice, review: &Review) -> impl Iterator<Item = serde_json::Value> {
    let keys = Side::BOTH.map(|side| review.key_mistake(side).map(|mistake| mistake.number));
    review.moves.iter().map(move |reviewed| {
        let (game, reason) = (review.position_before(reviewed.number), &reviewed.reason);
        let name = |&square: &Square| json_move(voice, game.rules(), square);
        let names = |squares: &[Square]| squares.iter().map(name).collect::<Vec<_>>();
        let score = |value: Value| value.score(&game).map(|score| score.value());
        let fault = match reason.claims[..] {
            [Claim::Allows(_)] => Some("allows"),
            [Claim::Misses(_)] => Some("misses"),
            _ => None,
        };
        json!({
            "number": reviewed.number,
            "player": game.symbol(reviewed.side),
            "played": name(&reviewed.played),
            "best": names(&reviewed.best),
            "verdict": wording::verdict(reviewed.verdict),
            "score": score(reviewed.after),
            "best_score": score(reviewed.before),
            "punishment": names(&reviewed.punishment),
            "idea": reason.idea.name(),
            "fault": fault,
            "cells": Vec::from_iter(reason.cells.iter().map(|&cell| game.rules().cell_name(cell))),
            "key": keys.contains(&Some(reviewed.number)),
            "note": wording::move_note(voice, reviewed),
        })
    })
}
