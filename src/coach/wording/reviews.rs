//! Reviews in words: the whole report, its table, and the note on one move.

use super::names::{count, paragraph, sentence, some_of};
use super::reasons::{comparison, sentences};
use super::story::{NOTHING_TO_REVIEW, good_move, mistake, story};
use super::values::{result, worth};
use super::voice::Voice;
use crate::coach::{Claim, Idea, Proof, Review, ReviewedMove, Value, Verdict};
use crate::game::Side;
use std::fmt;

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&report(Voice::of_game(&self.game, [None; 2]), self, ""))
    }
}

impl fmt::Display for ReviewedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&move_note(Voice::of_game(&self.game, [None; 2]), self))
    }
}

/// The whole review, to be read without a board: the story, its moral, a good move and the [`table`].
pub(crate) fn report(voice: Voice, review: &Review, chart: &str) -> String {
    if review.moves.is_empty() {
        return NOTHING_TO_REVIEW.to_owned();
    }
    let mut paragraphs = vec![story(voice, review)];
    paragraphs.extend(review.moral().map(|moral| mistake(voice, moral, &[])));
    paragraphs.extend(review.praise().map(|good| good_move(voice, good)));
    paragraphs.push(table(voice, review, chart));
    paragraphs.join("\n\n")
}

/// Every move, the chart, and each player's share of best moves.
fn table(voice: Voice, review: &Review, chart: &str) -> String {
    let heading = ["Move", "Verdict", "For the mover", "Better"].map(str::to_owned);
    let moves = review
        .moves
        .iter()
        .map(|reviewed| table_row(voice, reviewed));
    let rows: Vec<_> = [heading].into_iter().chain(moves).collect();
    let width = rows
        .iter()
        .map(|row| row[0].chars().count())
        .max()
        .unwrap_or(0);
    let line = |[played, verdict, worth, better]: &[String; 4]| {
        let line = format!("{played:width$}  {verdict:12}  {worth:13}  {better}");
        line.trim_end().to_owned()
    };
    let mut lines: Vec<_> = rows.iter().map(line).collect();
    lines.push(String::new());
    lines.extend((!chart.is_empty()).then(|| format!("{chart}\n")));
    lines.extend(shares(voice, review));
    lines.join("\n")
}

fn table_row(voice: Voice, reviewed: &ReviewedMove) -> [String; 4] {
    let (game, number) = (&reviewed.game, reviewed.number);
    let (who, played) = (
        voice.who(game, reviewed.side),
        voice.move_name(game.rules(), reviewed.played),
    );
    let best = some_of(voice, game.rules(), &reviewed.best);
    [
        format!("{number:>3}. {who} played {played}"),
        remark(reviewed).to_owned(),
        match reviewed.after {
            Value::Proven(Proof::Win(1)) => "won".to_owned(),
            value => worth(value),
        },
        match reviewed.is_among_the_best() {
            true => String::new(),
            false => format!("{best} ({})", worth(reviewed.before)),
        },
    ]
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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(verdict(*self))
    }
}

/// The verdict as people read it. A missed block, for one, gets a stronger word than "inexact".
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
        let moves = || {
            review
                .moves
                .iter()
                .filter(move |reviewed| reviewed.side == side)
        };
        let with = |verdict| {
            moves()
                .filter(|reviewed| reviewed.verdict == verdict)
                .count()
        };
        let best = moves()
            .filter(|reviewed| reviewed.is_among_the_best())
            .count();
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
pub(crate) fn move_note(voice: Voice, reviewed: &ReviewedMove) -> String {
    let (game, played) = (&reviewed.game, reviewed.played);
    let subject = format!(
        "on move {}, {} played {}",
        reviewed.number,
        voice.who(game, reviewed.side),
        voice.move_name(game.rules(), played)
    );
    if reviewed.after == Value::Proven(Proof::Win(1)) {
        return sentence(format!("{subject} and won the game"));
    }
    let values = [reviewed.before, reviewed.after];
    let comparison = comparison(voice, game, played, &reviewed.best, values);
    // A move that misses a better one has its comparison in the reason.
    let mut text = match reviewed.reason.claims[..] {
        [Claim::Misses(_)] => vec![subject],
        _ => vec![format!("{subject}, which {comparison}")],
    };
    text.extend(sentences(voice, game, &reviewed.reason));
    text.extend(result(voice, game, reviewed.after, &reviewed.reason));
    paragraph(text)
}
