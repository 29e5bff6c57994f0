//! A review for people: how the game went, the one mistake to learn from, and a good move.

use super::claims::{Speaker, ending_name, row_kind};
use super::names::{capital, count, paragraph, some_of};
use super::values::{outlook, standing};
use super::voice::Voice;
use crate::coach::{Claim, Ending, Proof, Review, ReviewedMove, Value, Verdict, favoured_side};
use crate::game::{Outcome, Square};

pub(super) const NOTHING_TO_REVIEW: &str = "There are no moves to review.";

/// Two or three sentences: how the game ended, and which move to look at. They name no cell.
pub(crate) fn story(voice: Voice, review: &Review) -> String {
    let Some(last) = review.moves.last() else {
        return NOTHING_TO_REVIEW.to_owned();
    };
    let mut sentences = vec![result(voice, review, last)];
    sentences.extend(parity(voice, review, last));
    sentences.push(course(voice, review, last));
    paragraph(sentences)
}

/// A key mistake, to be read beside a board on which its highlights are lit.
pub(crate) fn key_mistake(voice: Voice, reviewed: &ReviewedMove) -> String {
    mistake(voice, reviewed, &reviewed.reason.highlights())
}

/// `A's key mistake was playing 1 on move 7. It misses 6, which wins the game.`, and what it cost.
pub(super) fn mistake(voice: Voice, mistake: &ReviewedMove, lit: &[Square]) -> String {
    let whose = voice.who(&mistake.game, mistake.side).possessive();
    let mut sentences = vec![format!(
        "{whose} key mistake was playing {}",
        name(voice, mistake)
    )];
    sentences.extend(Speaker::new(voice, &mistake.game, &mistake.reason, lit).sentences());
    sentences.extend(cost(voice, mistake));
    paragraph(sentences)
}

/// What a mistake threw away, and the better move unless the reason has named it.
fn cost(voice: Voice, mistake: &ReviewedMove) -> Option<String> {
    use {Proof::*, Value::Proven};
    let who = voice.who(&mistake.game, mistake.side);
    let best = some_of(voice, mistake.game.rules(), &mistake.best);
    let [from, to] = [mistake.before, mistake.after].map(standing);
    let is_named = matches!(mistake.reason.claims[..], [Claim::Misses(_)]);
    Some(match (mistake.before, mistake.after) {
        (Proven(Win(quickest)), Proven(Win(moves))) => {
            format!("{who} could still win, but in {moves} moves instead of {quickest}")
        }
        (Proven(_), Proven(_)) if is_named => format!("that turned {from} into {to}"),
        _ if is_named => return None,
        (Proven(Win(moves)), _) => {
            format!("playing {best} would have won in {}", count(moves, "move"))
        }
        (Proven(Draw), _) => format!("playing {best} would have held the draw"),
        (Proven(Loss(_)), _) => {
            format!(
                "against perfect play the game was lost already, but {best} would have held out longer"
            )
        }
        (Value::Estimated(_), _) => format!("playing {best} looks better"),
    })
}

/// `A did well to play 5 on move 5. It makes a double threat.` No board goes with it.
pub(crate) fn good_move(voice: Voice, good: &ReviewedMove) -> String {
    let who = voice.who(&good.game, good.side);
    let point = Speaker::new(voice, &good.game, &good.reason, &[]).main_point();
    let praise = format!("{who} did well to play {}", name(voice, good));
    paragraph(
        [praise]
            .into_iter()
            .chain(point.action.map(|action| format!("it {action}"))),
    )
}

/// `1 on move 7`
fn name(voice: Voice, reviewed: &ReviewedMove) -> String {
    let played = voice.move_name(reviewed.game.rules(), reviewed.played);
    format!("{played} on move {}", reviewed.number)
}

fn result(voice: Voice, review: &Review, last: &ReviewedMove) -> String {
    let (game, moves) = (&review.game, count(last.number, "move"));
    let standing = || {
        let outlook = outlook(voice, game, last.after.for_next_position());
        match last.after {
            Value::Proven(Proof::Draw) => format!("it is {outlook}"),
            Value::Proven(_) => format!("{outlook} with best play"),
            Value::Estimated(_) => outlook,
        }
    };
    match (game.outcome(), game.resigned()) {
        (_, Some(side)) => {
            let who = voice.who(game, side);
            format!("{who} resigned after {moves}. From there, {}", standing())
        }
        (Some(Outcome::Win(winner)), _) => {
            let who = voice.who(game, winner);
            format!(
                "{who} won on move {}{}",
                last.number,
                manner(voice, review, last)
            )
        }
        (Some(Outcome::Draw), _) => "the board filled with no line for either side".to_owned(),
        (None, _) => format!("after {moves}, {}", standing()),
    }
}

/// How the winning move came about.
fn manner(voice: Voice, review: &Review, last: &ReviewedMove) -> String {
    let loser = voice.who(&review.game, last.side.other());
    let Some(previous) = review.moves.iter().nth_back(1) else {
        return String::new();
    };
    let was_playable = previous.game.legal_moves().contains(&last.played);
    match review.ending() {
        Some(Ending::Zugzwang(_)) => {
            format!(": {loser} ran out of safe moves, and had to play under a threat")
        }
        Some(ending) => format!(" with {}", ending_name(ending)),
        None if previous.before == Value::Proven(Proof::Win(1)) => {
            format!(", just after {loser} missed a win")
        }
        None if was_playable => format!(", with a threat that {loser} had left unblocked"),
        None => format!(", after {loser} played just under a threat"),
    }
}

/// Says where the threat behind a zugzwang came from, if the threat won because of its row.
fn parity(voice: Voice, review: &Review, last: &ReviewedMove) -> Option<String> {
    let (game, Ending::Zugzwang(threat)) = (&review.game, review.ending()?) else {
        return None;
    };
    let since = review.move_making(last.side, threat)?;
    let is_old = since + 2 < last.number;
    (is_old && favoured_side(game.rules(), threat) == last.side).then(|| {
        format!(
            "that threat had stood since move {since}, on an {} row, the kind that suits {}",
            row_kind(threat),
            voice.who(game, last.side)
        )
    })
}

/// Names the move to learn from. If the review has no such move, the sentence says where the result
/// changed under perfect play, if it did.
fn course(voice: Voice, review: &Review, last: &ReviewedMove) -> String {
    let who = |side| voice.who(&review.game, side);
    let turn = review.turning_points().last();
    if let Some(moral) = review.moral() {
        return match turn.is_some_and(|turn| turn.number == moral.number) {
            true => format!("the game turned on move {}", moral.number),
            false => format!("the move to learn from is move {}", moral.number),
        };
    }
    let Some(turn) = turn else {
        let is_proven = (review.moves.iter()).all(|reviewed| reviewed.verdict != Verdict::Unproven);
        return match (is_proven, last.leader()) {
            (true, Some(side)) => format!(
                "{} had a win from the start, and never let it go",
                who(side)
            ),
            (true, None) => "neither side ever had a win".to_owned(),
            (false, _) => "no move seems to have changed the result".to_owned(),
        };
    };
    let [from, to] = [turn.before, turn.after].map(standing);
    let (mover, number) = (who(turn.side), turn.number);
    let nobody = match review.audience()[..] {
        [person] => format!("{} made no mistake", who(person)),
        _ => "neither side made a mistake".to_owned(),
    };
    let best = some_of(voice, review.game.rules(), &turn.best);
    let change = match turn.verdict {
        Verdict::Blunder => {
            format!(
                "against perfect play, {mover} turned {from} into {to} on move {number}, where {best} was better"
            )
        }
        _ => format!(
            "{} to have gone wrong on move {number}, where {best} looks better",
            mover.does("seem")
        ),
    };
    format!("{nobody} that was easy to see. {}", capital(change))
}
