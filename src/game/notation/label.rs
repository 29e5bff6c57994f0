//! The label at the end of a line of a data set: what the position is said to be worth.

use super::{kaggle, table, uci};
use crate::game::{Rules, Side};
use crate::text::words::{is_separator, without_point};

/// What a data set says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    /// The score for the side to move.
    Score(i32),
    /// A result for `side`, or for the side to move if that is `None`.
    Result {
        side: Option<Side>,
        /// The lowest and the highest sign of a score that agrees with this result.
        signs: [i32; 2],
    },
}

const RESULTS: [(&str, [i32; 2]); 5] = [
    ("win", [1, 1]),
    ("draw", [0, 0]),
    ("loss", [-1, -1]),
    ("positive", [1, 1]),
    ("negative", [-1, 0]),
];

impl Label {
    /// Whether the label agrees with the score of `mover`. Of a `weak` score only the sign counts.
    pub(crate) fn agrees(self, score: i32, mover: Side, weak: bool) -> bool {
        match self {
            Self::Score(said) if weak => said.signum() == score.signum(),
            Self::Score(said) => said == score,
            Self::Result { side, signs } => {
                let is_movers = side.is_none_or(|side| side == mover);
                let sign = score.signum() * if is_movers { 1 } else { -1 };
                (signs[0]..=signs[1]).contains(&sign)
            }
        }
    }
}

/// Splits a line into its position, its label as written, and the label's meaning. A JSON object's
/// label is its `score`. For a row of a table, `line` holds the heading, a line break and the row.
pub(crate) fn split_label(rules: Rules, line: &str) -> Option<(&str, String, Label)> {
    if let Some(Ok(object)) = kaggle::object(line) {
        let score: i32 = object["score"].as_i64()?.try_into().ok()?;
        return Some((line, score.to_string(), Label::Score(score)));
    }
    let (heading, line) = (line
        .split_once('\n')
        .filter(|(first, _)| table::is_heading(rules, first)))
    .unwrap_or(("", line));
    let (position, word) = line
        .trim_end_matches(is_separator)
        .rsplit_once(is_separator)?;
    let position = position.trim_end_matches(is_separator);
    if let Some(label) = table::winner(rules, heading, line) {
        return Some((position, word.to_owned(), label));
    }
    let result = || {
        let (_, signs) = RESULTS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word))?;
        let side = uci::side_of_x(rules, position);
        Some(Label::Result {
            side,
            signs: *signs,
        })
    };
    // Spreadsheets and word processors write a true minus sign.
    let score = without_point(&word.replace('−', "-"))
        .parse()
        .ok()
        .map(Label::Score);
    Some((position, word.to_owned(), score.or_else(result)?))
}
