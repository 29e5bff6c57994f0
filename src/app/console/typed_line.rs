//! Judges a line whole, so that a sentence is not played for the numbers and letters in it.

use super::moves::looks_like_a_move;
use super::questions::coin;
use super::vocabulary::{self, Operand, yes_or_no};
use super::words::split_words;
use super::{Console, Flow};
use crate::app::session::{ActivityKind, BoardCommand, Strength};
use crate::coach::Topic;
use crate::game::{Game, Rules, Size, Variant, is_integer};
use crate::text::sanitize;

/// These follow one of the console's words.
const OPERANDS: [&str; 5] = ["on", "off", "all", "full", "main"];

pub(super) enum LineFault {
    /// The line is one word that is not known.
    LoneWord,
    Unclear(String),
}

/// What is wrong with a line, unless each of its words is a move, an answer or one of the console's.
pub(super) fn fault_in(line: &str, rules: Rules, activity: ActivityKind) -> Option<LineFault> {
    let words: Vec<_> = split_words(line).collect();
    if words.iter().all(|it| looks_like_a_move(it.0)) {
        return None;
    }
    let unclear = |cause| {
        Some(LineFault::Unclear(format!(
            "{cause}, so that line is left out"
        )))
    };
    let takes_no_number =
        |word: &str| unclear(format!("{} takes no number", sanitize::quoted(word)));
    let is_number = |at: usize| words.get(at).is_some_and(|it| is_integer(it.0));
    // After anything but a move, the player may be somewhere else.
    let mut activity = Some(activity);
    let (mut at, mut rest) = (0, line);
    while let Some(&(word, after)) = words.get(at) {
        let next = words.get(at + 1).map(|it| it.0);
        let is_before_a_word = next.is_some_and(|it| vocabulary::find_anywhere(it).is_some());
        let known = activity.map_or_else(
            || vocabulary::find_anywhere(word),
            |it| vocabulary::find(word, it),
        );
        match known.map(|it| it.operand()) {
            Some(Operand::Line) => return None,
            Some(Operand::Position) if !is_before_a_word => return None,
            Some(Operand::Name) if !is_before_a_word && is_number(at + 2) => {
                return takes_no_number(&format!("{word} {}", next.unwrap_or_default()));
            }
            Some(Operand::Name) if !is_before_a_word => at += 1,
            Some(Operand::Nothing) if is_number(at + 1) => return takes_no_number(word),
            Some(_) => {}
            // As in "a hint".
            None if is_move(word, rules)
                && !(word.eq_ignore_ascii_case("a") && is_before_a_word) =>
            {
                (at, rest) = (at + 1, after);
                continue;
            }
            None if is_operand(word) && is_number(at + 1) => return takes_no_number(word),
            None if is_operand(word) || is_answer(word) => {}
            None if words.len() == 1 => return Some(LineFault::LoneWord),
            None if at > 0 && Game::is_other_form(rules, rest) => return None,
            None => {
                let cause = match vocabulary::find_anywhere(word) {
                    Some(_) => format!("{} does not work here", sanitize::quoted(word)),
                    None => sanitize::is_not(word, "a move or a word that help lists"),
                };
                return unclear(cause);
            }
        }
        rest = words.get(at).map_or("", |it| it.1);
        (at, activity) = (at + 1, None);
    }
    None
}

/// A letter beyond the board is a word, as in "I resign".
fn is_move(word: &str, rules: Rules) -> bool {
    let letter = word.to_ascii_lowercase().parse::<char>().ok();
    let is_beyond =
        letter.is_some_and(|it| it.is_alphabetic() && ('a'..it).count() >= rules.width());
    looks_like_a_move(word) && !is_beyond
}

fn is_operand(word: &str) -> bool {
    OPERANDS.iter().any(|it| it.eq_ignore_ascii_case(word))
}

fn is_answer(word: &str) -> bool {
    yes_or_no(word).is_some()
        || coin(word).is_some()
        || word
            .chars()
            .all(|it| it.is_ascii_digit() || Size::SIGNS.contains(&it))
        || word.eq_ignore_ascii_case("go")
        || word.parse::<Strength>().is_ok()
        || word.parse::<Variant>().is_ok()
        || word.parse::<Topic>().is_ok()
}

impl Console<'_> {
    /// After a word that makes no sense here, the rest of what a person typed cannot be trusted.
    pub(super) fn drop_typed_line(&mut self) {
        if self.dialogue.is_typed() && self.dialogue.ahead().next().is_some() {
            self.dialogue.take_rest_of_line();
        }
    }

    /// A person's `undo 2` is two steps. In a script the number is the next move.
    pub(super) fn step(&mut self, command: BoardCommand) -> Flow {
        let count = self.dialogue.is_typed().then(|| self.number_on_line());
        for _ in 0..count.flatten().unwrap_or(1) {
            let before = self.session.board().clone();
            self.command(command)?;
            if *self.session.board() == before {
                break;
            }
        }
        Ok(())
    }
}
