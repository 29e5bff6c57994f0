//! Writes an annotated game.

use std::fmt::{self, Display};

use super::comments::split_mark;
use super::{AnnotatedGame, Comments};
use crate::game::{Rules, Square};

const LINE_LENGTH: usize = 79;

impl Display for AnnotatedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, start) = (self.game.rules(), self.game.start());
        let result = self.result.unwrap_or("*");
        let has_own_result = self.tags.iter().any(|(name, _)| name == "Result");
        let mut tag = |name: &str, value: &dyn Display| {
            let value = value.to_string().replace('\\', r"\\").replace('"', "\\\"");
            writeln!(f, "[{name} \"{value}\"]")
        };
        (self.tags.iter()).try_for_each(|(name, value)| tag(name, value))?;
        if !has_own_result {
            tag("Result", &result)?;
        }
        tag("Variant", &rules.variant())?;
        tag("Size", &rules.size())?;
        tag("Connect", &rules.connect())?;
        if self.game.is_set_up() {
            tag("FEN", &start)?;
        }

        let mut writer = Writer {
            rules,
            earlier_moves: start.side_to_move().index(),
            comments: self.comments.clone(),
            words: Vec::new(),
        };
        let preface = self.comments.get(&[]);
        writer.words.extend(preface.map(written_comment));
        writer.line(self.game.moves(), 0, self.other_lines());
        writer.words.push(result.to_owned());
        // Starting with a full line forces a line break before the first word, which leaves a blank
        // line under the tags.
        let mut length = LINE_LENGTH;
        for word in writer.words {
            let gap = match length {
                0 => "",
                _ if length + 1 + word.chars().count() <= LINE_LENGTH => " ",
                _ => "\n",
            };
            let text = format!("{gap}{word}");
            length = match text.rsplit_once('\n') {
                Some((_, last_line)) => last_line.chars().count(),
                None => length + text.chars().count(),
            };
            f.write_str(&text)?;
        }
        writeln!(f)
    }
}

impl AnnotatedGame {
    /// The lines to write in parentheses: the side lines, and any other line that has a comment. A
    /// line that is only the start of another is left out.
    fn other_lines(&self) -> Vec<&[Square]> {
        let commented = self.comments.iter().rev().map(|(moves, _)| moves);
        let mut lines: Vec<&[Square]> = vec![self.game.moves()];
        for line in self.side_lines.iter().map(Vec::as_slice).chain(commented) {
            match lines[1..].iter().position(|other| line.starts_with(other)) {
                _ if lines.iter().any(|other| other.starts_with(line)) => {}
                Some(shorter) => lines[1 + shorter] = line,
                None => lines.push(line),
            }
        }
        lines.split_off(1)
    }
}

struct Writer {
    rules: Rules,
    /// An offset for the turn numbers: 1 if the second side has the first move, and otherwise 0.
    earlier_moves: usize,
    comments: Comments,
    /// The output, in pieces. Lines of text are wrapped only between two pieces.
    words: Vec<String>,
}

impl Writer {
    /// Writes `moves` from index `from` on, with the `others` as side lines where they branch off.
    /// All of the `others` have the same moves before that index.
    fn line(&mut self, moves: &[Square], from: usize, mut others: Vec<&[Square]>) {
        let mut needs_number = true;
        for at in from..moves.len() {
            let written = self.words.len();
            self.write_move(&moves[..=at], needs_number);
            let leaving;
            // PGN has only alternatives to a move, so a line that continues past the last move is
            // written as an alternative that repeats that move.
            (others, leaving) = (others.into_iter())
                .partition(|other| other.get(at) == Some(&moves[at]) && at + 1 < moves.len());
            self.side_lines(at, leaving);
            needs_number = self.words.len() > written + 1;
        }
        self.side_lines(0, others);
    }

    /// Writes lines that branch off at move `at`. Lines that share that move are nested in the
    /// first of them.
    fn side_lines(&mut self, at: usize, mut lines: Vec<&[Square]>) {
        while let Some((&first, rest)) = lines.split_first() {
            let (inner, written);
            (inner, lines) = rest.iter().partition(|line| line[at] == first[at]);
            written = self.words.len();
            self.line(first, at, inner);
            self.words[written].insert(0, '(');
            self.words
                .last_mut()
                .into_iter()
                .for_each(|word| word.push(')'));
        }
    }

    /// Writes the last of these moves with its comment. The comment is then removed, so that it is
    /// written only once.
    fn write_move(&mut self, moves: &[Square], needs_number: bool) {
        let counted = self.earlier_moves + moves.len() - 1;
        let number = match (counted / 2 + 1, counted % 2) {
            (turn, 0) => format!("{turn}. "),
            (turn, _) if needs_number => format!("{turn}... "),
            _ => String::new(),
        };
        let cell = self.rules.cell_name(moves[moves.len() - 1]);
        let (mark, text) = split_mark(self.comments.get(moves).unwrap_or_default());
        self.words.push(number + &cell + mark.unwrap_or_default());
        self.words
            .extend((!text.is_empty()).then(|| written_comment(text)));
        self.comments.set(moves, "");
    }
}

/// A comment as PGN text, usually in braces. PGN has no way to escape a `}`, so a comment with one
/// is written from `;` to the end of its line. The same form is used for a comment with a
/// backslash, which in braces could be taken for an earlier release's escape.
fn written_comment(text: &str) -> String {
    match text.contains(['}', '\\']) {
        true => format!("; {text}\n"),
        false => format!("{{{text}}}"),
    }
}
