//! A review for people: the story of the game, and the moves that are worth a look.

use super::claims::{ending, phrases, row_kind};
use super::names::{capital, count, place, sentence, some_of};
use super::reasons::clause;
use super::values::{outlook, standing};
use super::voice::Voice;
use crate::coach::{Ending, Idea, Proof, Review, ReviewedMove, Value, Verdict, favoured_side};
use crate::game::{Outcome, Side};

pub(crate) const NOTHING_TO_REVIEW: &str = "There are no moves to review.";

/// Two or three sentences: how the game ended, and where it was decided.
pub(crate) fn story(voice: Voice, review: &Review) -> String {
    let Some(last) = review.moves.last() else {
        return NOTHING_TO_REVIEW.to_owned();
    };
    let parts = [
        Some(result(voice, review, last)),
        parity(voice, review, last),
        Some(course(voice, review, last)),
    ];
    let sentences: Vec<_> = parts.into_iter().flatten().map(sentence).collect();
    sentences.join(" ")
}

/// `A's key mistake was move 7, bin 1. It misses a win in one, at f1.`, and what was better.
pub(crate) fn key_mistake(voice: Voice, review: &Review, mistake: &ReviewedMove) -> String {
    let game = review.position_before(mistake.number);
    let [from, to] = [mistake.before, mistake.after].map(standing);
    let fault = clause(voice, &game, &mistake.reason).unwrap_or_else(|| match mistake.verdict {
        Verdict::Unproven => format!("it seems to turn {from} into {to}"),
        _ => format!("it turns {from} into {to}"),
    });
    let best = some_of(voice, game.rules(), &mistake.best);
    let remedy = match mistake.before {
        Value::Proven(Proof::Win(1)) => String::new(),
        Value::Proven(Proof::Win(moves)) => format!("{best} wins in {}", count(moves, "move")),
        Value::Proven(Proof::Draw) => format!("{best} holds the draw"),
        Value::Proven(Proof::Loss(_)) => format!("{best} keeps the game going"),
        Value::Estimated(_) => format!("{best} looks better"),
    };
    let heading = format!(
        "{} key mistake was {}",
        capital(voice.who(&game, mistake.side).possessive()),
        name(voice, review, mistake)
    );
    match remedy.is_empty() {
        true => format!("{heading}. {}", sentence(fault)),
        false => format!("{heading}. {} {}", sentence(fault), sentence(remedy)),
    }
}

/// `A played well on move 5, bin 5. It makes two threats at once, at b1 and f1.`
pub(crate) fn good_move(voice: Voice, review: &Review, good: &ReviewedMove) -> String {
    let game = review.position_before(good.number);
    let action = phrases(voice, &game, &good.reason).action;
    let merit = action.map_or("no move was better".to_owned(), |it| format!("it {it}"));
    format!(
        "{} played well on {}. {}",
        capital(voice.who(&game, good.side).to_string()),
        name(voice, review, good),
        sentence(merit)
    )
}

/// The key mistake and a good move of each side that the review speaks to.
pub(super) fn highlights(voice: Voice, review: &Review) -> Vec<String> {
    let of_side = |side: Side| {
        let mistake = review
            .key_mistake(side)
            .map(|it| key_mistake(voice, review, it));
        mistake.into_iter().chain(
            review
                .good_move(side)
                .map(|it| good_move(voice, review, it)),
        )
    };
    review.audience().into_iter().flat_map(of_side).collect()
}

/// `move 7, bin 1`
fn name(voice: Voice, review: &Review, reviewed: &ReviewedMove) -> String {
    format!(
        "move {}, {}",
        reviewed.number,
        place(voice, review.game.rules(), reviewed.played)
    )
}

fn result(voice: Voice, review: &Review, last: &ReviewedMove) -> String {
    let game = &review.game;
    let moves = count(last.number, "move");
    let standing = || outlook(voice, game, last.after.for_next_position());
    match (game.outcome(), game.resigned()) {
        (_, Some(side)) => {
            format!(
                "{} resigned after {moves}, with this outlook: {}",
                voice.who(game, side),
                standing()
            )
        }
        (Some(Outcome::Win(winner)), _) => {
            format!(
                "{} won on move {} {}",
                voice.who(game, winner),
                last.number,
                manner(voice, review, last)
            )
        }
        (Some(Outcome::Draw), _) => "the board filled with no line for either side".to_owned(),
        (None, _) if last.after == Value::Proven(Proof::Draw) => {
            format!("after {moves} it is {}", standing())
        }
        (None, _) if last.after.is_proven() => {
            format!("after {moves}, {} with best play", standing())
        }
        (None, _) => format!("after {moves}, {}", standing()),
    }
}

/// How the winning move came about.
fn manner(voice: Voice, review: &Review, last: &ReviewedMove) -> String {
    let (game, loser) = (&review.game, voice.who(&review.game, last.side.other()));
    let cell = game.rules().cell_name(last.played);
    match review.ending() {
        Some(Ending::AtOnce(_)) => return format!("at {cell}"),
        Some(Ending::Zugzwang(_)) => {
            return format!(
                "by zugzwang: {loser} ran out of safe moves and had to play under {cell}"
            );
        }
        Some(threats) => return format!("with {}", ending(game, threats)),
        None => {}
    }
    match review.moves.iter().nth_back(1).map(|it| it.reason.idea) {
        Some(Idea::PoisonedCell) => format!("at {cell}, after {loser} played just under it"),
        Some(Idea::Win) => format!("at {cell}, just after {loser} missed a win"),
        _ => format!("at {cell}, which {loser} had left unblocked"),
    }
}

/// Where the threat of a zugzwang came from, if its row is why it won.
fn parity(voice: Voice, review: &Review, last: &ReviewedMove) -> Option<String> {
    let (game, Ending::Zugzwang(threat)) = (&review.game, review.ending()?) else {
        return None;
    };
    let since = review.move_making(last.side, threat)?;
    (favoured_side(game.rules(), threat) == last.side).then(|| {
        format!(
            "that threat had stood since move {since}, on an {} row, the kind that suits {}",
            row_kind(threat),
            voice.who(game, last.side)
        )
    })
}

/// Where the result was settled.
fn course(voice: Voice, review: &Review, last: &ReviewedMove) -> String {
    let who = |side| voice.who(&review.game, side);
    let turns: Vec<_> = review.turning_points().collect();
    let is_proven = review
        .moves
        .iter()
        .all(|it| it.verdict != Verdict::Unproven);
    let Some(turn) = turns.last() else {
        return match (is_proven, last.leader()) {
            (true, Some(side)) => format!(
                "{} had a win from the start, and never let it go",
                who(side)
            ),
            (true, None) => "neither side ever had a win".to_owned(),
            (false, _) => "no move seems to have changed the result".to_owned(),
        };
    };
    let (mover, number) = (who(turn.side), turn.number);
    let [from, to] = [turn.before, turn.after].map(standing);
    let change = match (turn.verdict, turn.before) {
        (Verdict::Blunder, _) => format!("{mover} turned {from} into {to}"),
        (_, Value::Proven(Proof::Win(_))) => format!("{mover} passed up a win"),
        _ => format!("{} to have turned {from} into {to}", mover.does("seem")),
    };
    match turns.len() {
        1 => format!("the turning point was move {number}, when {change}"),
        many => {
            format!("the last of {many} turning points was move {number}, when {change}")
        }
    }
}
