//! What is written about the moves: the player's comments, and the coach's verdicts.

use super::context::Context;
use super::refusal::{Refusal, refuse};
use crate::coach::{Proof, Review, ReviewedMove, Value, Verdict};
use crate::game::{MOST_COMMENTS, Rules, Square};
use crate::store::SavedGame;
use crate::text::sanitize;

/// The prefix that marks the coach's part of a comment.
const COACH: &str = "[Coach:";

/// Replaces the comment on the last of these moves. The text `-` removes the comment, and empty
/// text only shows it.
pub(super) fn comment(
    saved: &mut SavedGame,
    moves: &[Square],
    text: &str,
    cx: &mut Context,
) -> Result<(), Refusal> {
    if sanitize::is_garbled(text) {
        return refuse("that comment is not UTF-8 text, so it is left out");
    } else if !text.is_empty() {
        let mut changed = saved.clone();
        changed
            .comments
            .set(moves, if text == "-" { "" } else { text });
        if changed.comments.len() > MOST_COMMENTS || !changed.fits_a_file() {
            return refuse("the game has no room for more comments");
        }
        *saved = changed;
    }
    match saved.comments.get(moves) {
        Some(comment) => cx.out.say(format!("Comment: {comment}")),
        None if text.is_empty() => {}
        None => cx.out.say("There is now no comment here."),
    }
    if text.is_empty() {
        cx.out
            .log("Type comment and your words to write one, or comment - to remove it.");
    }
    Ok(())
}

/// Adds a mark and a verdict to the comment on each move that was not the best.
pub(crate) fn add_verdicts(saved: &mut SavedGame, review: &Review) {
    for reviewed in &review.moves {
        let moves = &review.game.moves()[..reviewed.number];
        // A game that was read from annotated text may have the coach's verdicts already.
        let is_judged = (saved.comments.get(moves)).is_some_and(|comment| comment.contains(COACH));
        let is_wanted = !is_judged && saved.comments.has_room_at(moves);
        if let Some(verdict) = verdict(review.game.rules(), reviewed).filter(|_| is_wanted) {
            saved.comments.add(moves, &verdict);
        }
    }
}

/// The coach's comment on a move, if it was not the best. Moves are named by their cells, as in the
/// rest of an annotated game.
fn verdict(rules: Rules, reviewed: &ReviewedMove) -> Option<String> {
    let result = |value| match value {
        Value::Proven(Proof::Win(_)) => "a win",
        Value::Proven(Proof::Loss(_)) => "a loss",
        _ => "a draw",
    };
    let (before, after) = (result(reviewed.before), result(reviewed.after));
    let best =
        Vec::from_iter(reviewed.best.iter().map(|&square| rules.cell_name(square))).join(", ");
    let mark = if reviewed.is_mistake() { "?" } else { "?!" };
    Some(match (reviewed.verdict, reviewed.before) {
        (Verdict::Blunder, _) => format!("?? {COACH} turns {before} into {after}. Best: {best}.]"),
        (Verdict::Inexact, Value::Proven(Proof::Win(_))) => {
            format!("{mark} {COACH} a slower win. Best: {best}.]")
        }
        (Verdict::Inexact, _) => format!("{mark} {COACH} a quicker loss. Best: {best}.]"),
        (Verdict::Unproven, _) if reviewed.is_turning_point() => {
            format!("? {COACH} seems a mistake, but that is unproven. Likely best: {best}.]")
        }
        _ => return None,
    })
}
