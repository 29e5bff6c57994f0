//! Reviews in words.

use super::names::{count, line, place, sentence, some_of};
use super::reasons::{clause, comparison};
use super::story::{NOTHING_TO_REVIEW, highlights, story};
use super::values::{outlook, standing, worth};
use super::voice::Voice;
use crate::coach::{Claim, Idea, Proof, Review, ReviewedMove, Value, Verdict};
use crate::game::Side;

/// As much of a punishing line as anybody follows without a board.
const LINE_SHOWN: usize = 9;

/// The whole review: the story, the moves that are worth a look, and the [`table`].
pub(crate) fn report(voice: Voice, review: &Review, chart: &str) -> String {
    if review.moves.is_empty() {
        return NOTHING_TO_REVIEW.to_owned();
    }
    let mut paragraphs = vec![story(voice, review)];
    paragraphs.extend(highlights(voice, review));
    paragraphs.push(table(voice, review, chart));
    paragraphs.join("\n\n")
}

/// Every move, the chart, each player's share, and the turning points.
pub(crate) fn table(voice: Voice, review: &Review, chart: &str) -> String {
    let mut lines = vec![format!(
        "  {:9} {:12}  {:13}  Best",
        "Move", "Verdict", "Leaves"
    )];
    lines.extend(review.moves.iter().map(|it| table_row(voice, review, it)));
    lines.push(String::new());
    lines.extend((!chart.is_empty()).then(|| format!("{chart}\n")));
    lines.extend(shares(voice, review));
    for (index, reviewed) in review.turning_points().enumerate() {
        lines.extend((index == 0).then(String::new));
        lines.push(turn(voice, review, reviewed));
        lines.push(format!("  {}", sequel(voice, review, reviewed)));
    }
    lines.join("\n")
}

/// The word for a verdict, which scripts rely on.
pub(crate) fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best",
        Verdict::Inexact => "inexact",
        Verdict::Blunder => "blunder",
        Verdict::Unproven => "unproven",
    }
}

/// The verdict for people, to whom a missed block is more than inexact.
pub(crate) fn remark(reviewed: &ReviewedMove) -> &'static str {
    let is_in_one = reviewed.difficulty() == 1;
    match (reviewed.verdict, reviewed.reason.idea, reviewed.after) {
        (Verdict::Inexact, Idea::Win, _) if is_in_one => "missed win",
        (Verdict::Inexact, Idea::Block, _) if is_in_one => "missed block",
        (Verdict::Inexact, _, Value::Proven(Proof::Win(_))) => "slower win",
        (Verdict::Inexact, ..) => "quicker loss",
        (other, ..) => verdict(other),
    }
}

/// `A found a best move 12 times in 15 (80%), with 1 blunder.`, for each side that has moved.
fn shares(voice: Voice, review: &Review) -> Vec<String> {
    let share = |side: Side| {
        let moves = || review.moves.iter().filter(move |it| it.side == side);
        let with = |verdict| moves().filter(|it| it.verdict == verdict).count();
        let best = moves().filter(|it| it.is_among_the_best()).count();
        let total = moves().count();
        let percent = review.percent_best(side)?;
        let (who, times) = (voice.who(&review.game, side), count(best, "time"));
        let mut text = format!("{who} found a best move {times} in {total} ({percent}%)");
        if with(Verdict::Blunder) > 0 {
            text += &format!(", with {}", count(with(Verdict::Blunder), "blunder"));
        }
        if with(Verdict::Unproven) > 0 {
            text += &format!("; {} judged by estimate", with(Verdict::Unproven));
        }
        Some(sentence(text))
    };
    Side::BOTH.into_iter().filter_map(share).collect()
}

/// A few sentences about any one move: how it compares with the best, and why.
pub(crate) fn move_note(voice: Voice, review: &Review, reviewed: &ReviewedMove) -> String {
    let (game, subject) = (
        review.position_before(reviewed.number),
        subject(voice, review, reviewed),
    );
    if reviewed.after == Value::Proven(Proof::Win(1)) {
        return format!("{subject} won the game.");
    }
    let reason = clause(voice, &game, &reviewed.reason).map(sentence);
    let sentences = if reviewed.is_turning_point() {
        [
            Some(turn(voice, review, reviewed)),
            reason.or(Some(sequel(voice, review, reviewed))),
            None,
        ]
    } else {
        let values = [reviewed.before, reviewed.after];
        let comparison = comparison(voice, &game, reviewed.played, &reviewed.best, values);
        // A line that wins is surer than any estimate.
        let is_told = matches!(
            reviewed.reason.claims[..],
            [Claim::Attacks(_) | Claim::Allows(_)]
        );
        let is_wanted = reviewed.after.is_proven() || !is_told;
        let outlook = is_wanted.then(|| sentence(outlook_after(voice, review, reviewed)));
        [Some(format!("{subject} {comparison}.")), reason, outlook]
    };
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn table_row(voice: Voice, review: &Review, reviewed: &ReviewedMove) -> String {
    let symbol = review.game.symbol(reviewed.side);
    let name = voice.move_name(review.game.rules(), reviewed.played);
    let leaves = match reviewed.after {
        Value::Proven(Proof::Win(1)) => "won".to_owned(),
        value => worth(value),
    };
    let mut row = format!(
        "{:>4}. {symbol} {name:3} {:12}  {leaves:13}",
        reviewed.number,
        remark(reviewed)
    );
    if !reviewed.is_among_the_best() {
        row += &format!(
            "  {}: {}",
            best_moves(voice, review, reviewed),
            worth(reviewed.before)
        );
    }
    row.trim_end().to_owned()
}

/// `Move 9, bin 2,`
fn subject(voice: Voice, review: &Review, reviewed: &ReviewedMove) -> String {
    let played = place(voice, review.game.rules(), reviewed.played);
    format!("Move {}, {played},", reviewed.number)
}

fn best_moves(voice: Voice, review: &Review, reviewed: &ReviewedMove) -> String {
    some_of(voice, review.game.rules(), &reviewed.best)
}

fn turn(voice: Voice, review: &Review, reviewed: &ReviewedMove) -> String {
    let (subject, best) = (
        subject(voice, review, reviewed),
        best_moves(voice, review, reviewed),
    );
    let who = voice.who(&review.game, reviewed.side);
    let [from, to] = [reviewed.before, reviewed.after].map(standing);
    match (reviewed.verdict, reviewed.before) {
        (Verdict::Blunder, Value::Proven(Proof::Win(moves))) => {
            format!("{subject} turned {from} into {to} for {who}; {best} won in {moves}.")
        }
        (Verdict::Blunder, _) => {
            format!("{subject} turned {from} into {to} for {who}; {best} held.")
        }
        (_, Value::Proven(Proof::Win(moves))) => {
            format!("{subject} passed up a win for {who}; {best} won in {moves}.")
        }
        _ => format!("{subject} seems to turn {from} into {to} for {who}; {best} looks better."),
    }
}

/// What follows a turning point with best play.
fn sequel(voice: Voice, review: &Review, reviewed: &ReviewedMove) -> String {
    let after = review.position_before(reviewed.number + 1);
    let outlook = outlook_after(voice, review, reviewed);
    match reviewed.punishment[..] {
        [] => sentence(outlook),
        [_, _, ..] if reviewed.punishment.len() > LINE_SHOWN => {
            format!(
                "Then {outlook}: {}",
                line(voice, &after, &reviewed.punishment, LINE_SHOWN)
            )
        }
        [_, _, ..] => format!(
            "Then {outlook}: {}.",
            line(voice, &after, &reviewed.punishment, LINE_SHOWN)
        ),
        [reply] => {
            let opponent = voice.who(&after, after.side_to_move());
            let reply = place(voice, after.rules(), reply);
            match reviewed.after {
                Value::Proven(Proof::Loss(1)) => {
                    format!("Then {} with {reply}.", opponent.does("win"))
                }
                Value::Proven(Proof::Draw) => {
                    format!("Then {} with {reply}.", opponent.does("draw"))
                }
                _ => format!("Then {} {reply}, and {outlook}.", opponent.does("play")),
            }
        }
    }
}

/// Who stands to win once the move is on the board.
fn outlook_after(voice: Voice, review: &Review, reviewed: &ReviewedMove) -> String {
    let value = match reviewed.after {
        Value::Proven(Proof::Win(moves)) => Value::Proven(Proof::Win(moves - 1)),
        value => value,
    };
    outlook(voice, &review.position_before(reviewed.number), value)
}
