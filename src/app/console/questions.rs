//! Puts the session's questions before a game, and reads the answers.

use super::vocabulary::yes_or_no;
use super::{Console, Flow};
use crate::app::session::{Answer, Coin, Mode, Question};
use crate::game::{MoveError, Rules, Seat, Size, Variant, is_integer};
use crate::text::sanitize;

impl Console<'_> {
    pub(super) fn put_question(&mut self, question: Question) -> Flow {
        match question {
            Question::Opponent => self.ask_opening_question(),
            Question::Size(variant) => self.ask_size(variant),
            Question::Length(suggested) => self.ask_length(suggested),
            Question::First => {
                let prompt = "Do you want to go first? (yes/no) ";
                let first = match self.ask_until(prompt, "yes or no", yes_or_no)? {
                    true => Seat::Person,
                    false => Seat::Computer,
                };
                self.answer(Answer::First(first))
            }
            Question::Toss => {
                let prompt = "Call the coin toss: heads or tails? (h/t) ";
                let call = self.ask_until(prompt, "h or t", coin)?;
                self.answer(Answer::Call(call))
            }
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) -> Flow {
        self.command(answer)
    }

    fn ask_opening_question(&mut self) -> Flow {
        let word = self.ask("Play against the computer? (yes/no) ")?;
        if let Some(is_against_computer) = yes_or_no(&word) {
            let modes = [Mode::TwoPlayer, Mode::Computer];
            return self.answer(Answer::Mode(modes[usize::from(is_against_computer)]));
        }
        if self.take_position(&word)? {
            return Ok(());
        }
        let opening = self.session.opening();
        match (word.parse(), word.parse(), opening.parse_move(&word)) {
            (Ok(variant), ..) => self.answer(Answer::Variant(variant)),
            (_, Ok(level), _) if !is_integer(&word) => self.answer(Answer::Level(level)),
            (.., Ok(_)) => {
                self.dialogue.give_back(word);
                self.answer(Answer::Mode(Mode::TwoPlayer))
            }
            (.., Err(cause @ (MoveError::NoSuchBin { .. } | MoveError::BinFull(_))))
                if is_integer(&word) =>
            {
                self.refuse_move(&opening, &word, &cause)
            }
            _ => {
                self.drop_typed_line();
                self.refuse(sanitize::is_not(
                    &word,
                    "yes, no or a game: help lists them",
                ))
            }
        }
    }

    fn ask_size(&mut self, variant: Variant) -> Flow {
        let default = variant.facts().usual_size.to_string();
        let prompt = format!("Board size, columns x rows? [{default}] ");
        let first_word = self.ask_with_default(&prompt, Some(&default))?;
        match self.whole_size(first_word).parse() {
            Ok(size) => self.answer(Answer::Size(size)),
            Err(cause) => self.refuse(cause),
        }
    }

    /// Joins the words of a size that was typed as `9 x 7`, `9x 7` or `9 7`.
    fn whole_size(&mut self, mut text: String) -> String {
        while text.parse::<Size>().is_err() {
            let lacks_sign = is_integer(&text);
            let lacks_rows = text.strip_suffix(Size::SIGNS).is_some_and(is_integer);
            let joint = match self.dialogue.ahead().next() {
                Some(next) if lacks_sign && is_integer(next) => "x",
                Some(next) if lacks_sign && next.starts_with(Size::SIGNS) => "",
                Some(next) if lacks_rows && is_integer(next) => "",
                _ => break,
            };
            text = text + joint + &self.dialogue.next_on_line().unwrap_or_default();
        }
        text
    }

    /// Another size in reply goes back to the question that it answers.
    fn ask_length(&mut self, suggested: Rules) -> Flow {
        let default = suggested.connect().to_string();
        let prompt = format!("How many in a line to win? [{default}] ");
        let word = self.ask_with_default(&prompt, Some(&default))?;
        if let Ok(length) = word.parse() {
            self.answer(Answer::Length(length))
        } else if self.session.options().size.is_none() && word.parse::<Size>().is_ok() {
            self.dialogue.give_back(word);
            self.answer(Answer::Variant(suggested.variant()))
        } else {
            let wanted = format!("a line length from 2 to {}", Rules::MAX_SIDE);
            self.refuse(sanitize::is_not(&word, &wanted))
        }
    }
}

pub(super) fn coin(word: &str) -> Option<Coin> {
    match word.to_ascii_lowercase().as_str() {
        "h" | "head" | "heads" => Some(Coin::Heads),
        "t" | "tail" | "tails" => Some(Coin::Tails),
        _ => None,
    }
}
