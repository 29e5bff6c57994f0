//! Decides what a piece of text is: an answer, a position, a verb with its operand, or a move.

use super::Session;
use super::action::{Action, Operand, ROWS, Verb};
use super::context::Context;
use super::input::{Input, split_words};
use super::options::Strength;
use super::refusal::{Refusal, refuse};
use super::view::{Dialog, Reply};
use crate::game::{
    Game, MoveError, Rules, Size, Variant, is_integer, looks_like_a_move, rest_of_game,
    rest_of_picture,
};
use crate::text::sanitize;

/// The longest line that may be a position, in bytes. The check is repeated for each word of a
/// line, so a longer line would be slow.
const LONGEST_POSITION: usize = 8192;
/// The fewest moves in a run of digits that is read as a position. A shorter run such as `44` is
/// read as a bin's number.
const SHORTEST_RUN: usize = 3;

impl Session {
    /// Takes the words of one action from the input. A blank line is the Enter key.
    pub(crate) fn read(&self, input: &mut Input) -> Action {
        self.classify(input).unwrap_or_else(Action::Refuse)
    }

    fn classify(&self, input: &mut Input) -> Result<Action, Refusal> {
        let (front, dialog) = (self.stack.front(), self.cx.out.dialog.as_ref());
        if input.is_blank() {
            match dialog.map_or_else(|| front.default_answer(), |dialog| dialog.default.clone()) {
                Some(default) => input.set_line(default),
                None if dialog.is_some() || self.cx.out.is_script() => {}
                None => {
                    let verb = self.offers().for_key("Enter");
                    return Ok(verb.map_or(Action::Nothing, Verb::action));
                }
            }
        }
        if let Some(action) = dialog.and_then(|dialog| read_reply(dialog, input)) {
            return Ok(action);
        }
        let Some(word) = input.word() else {
            return Ok(Action::Nothing);
        };
        // An invitation is a whole command, and people paste it as it came.
        let is_join =
            |next: &str| word.eq_ignore_ascii_case("connect4") && Verb::Join.row().is_called(next);
        let word = input.word_if(is_join).unwrap_or(word);
        if std::mem::take(&mut input.is_new)
            && let Some(text) = self.read_whole_line(input)?
        {
            return Ok(Action::Paste(text));
        }
        if let Some(action) = self.read_verb(&word, input)? {
            return Ok(action);
        }
        let Some(Dialog {
            reply: Reply::Word(verb),
            default,
            ..
        }) = dialog
        else {
            return self.stack.reader().read(word, input, &self.cx);
        };
        Ok(match (yes_or_no(&word), default) {
            (Some(true), Some(default)) => verb.with(default),
            (Some(false), Some(_)) => Action::Dismiss,
            _ => verb.with(word),
        })
    }

    /// Whether a word is a verb. In the full-screen view no word is, since text arrives there only
    /// by pasting, and a paste must not run commands.
    fn is_verb(&self, word: &str) -> bool {
        // Most words of a long script are bin numbers, which need no search of the table.
        let is_number = word.starts_with(|first: char| first.is_ascii_digit());
        !is_number && !self.cx.out.has_keys() && ROWS.iter().any(|row| row.is_called(word))
    }

    fn read_verb(&self, word: &str, input: &mut Input) -> Result<Option<Action>, Refusal> {
        if !self.is_verb(word) {
            return Ok(None);
        }
        if let Some(verb) = self.offers().for_word(word) {
            let operand = self.read_operand(verb, input);
            return Ok(Some(verb.with(operand.unwrap_or_default())));
        }
        // The verb does not work here, so its operand is dropped too. Otherwise a file's name or a
        // comment would be played as moves.
        let mut rows = ROWS.iter().filter(|row| row.is_called(word));
        if rows.any(|row| {
            matches!(
                row.operand,
                Operand::File | Operand::Line(_) | Operand::Text
            )
        }) {
            input.take_rest();
        }
        drop_typed_line(input, &self.cx);
        let cause = does_not_work(word);
        match self.stack.game.is_some() || self.stack.practice.is_some() {
            true => refuse(cause),
            false => refuse(format!("no game has started yet, so {cause}")),
        }
    }

    fn read_operand(&self, verb: Verb, input: &mut Input) -> Option<String> {
        let is_offered = |word: &str| self.is_verb(word) && self.offers().for_word(word).is_some();
        match verb.row().operand {
            Operand::None => None,
            Operand::Times if self.cx.out.is_script() => None,
            Operand::Times | Operand::Number => input.word_if(is_integer),
            Operand::Keyword(_, is_wanted) => input.word_if(is_wanted),
            Operand::Name(_) => input.word_if(|word| !is_offered(word)),
            Operand::Move | Operand::Aim => {
                let word = input.word_if(looks_like_a_move)?;
                let is_row = is_integer(&word) && !self.stack.board().rules().has_gravity();
                let column = input.word_if(|column| is_row && is_integer(column));
                Some(column.map_or(word.clone(), |column| format!("{word} {column}")))
            }
            Operand::Position if self.is_before_verb(input) => None,
            Operand::Position | Operand::File | Operand::Line(_) => input.rest_of_line(),
            Operand::Text => Some(input.take_rest()),
        }
    }

    /// Checks a new line as a whole before any of its words is acted on, and returns its text if it
    /// starts a picture or an annotated game. A sentence that a person typed is refused, so that
    /// the numbers in it are not played as moves.
    fn read_whole_line(&self, input: &mut Input) -> Result<Option<String>, Refusal> {
        if self.cx.out.is_script() {
            return self.read_piped_lines(input);
        }
        let (rules, line) = (self.stack.rules(), input.last_word_and_rest());
        let fault = self.fault_in(line, rules);
        // A picture may open with a title, or with what looks like moves.
        let may_be_one = fault.is_some() || line.split_whitespace().take(1).any(looks_like_a_move);
        let text = format!("{line}\n{}", input.pasted);
        if may_be_one && Game::is_non_plain_position(rules, text.trim_end_matches('\n')) {
            input.take_rest();
            input.pasted.clear();
            input.has_taken_paste = true;
            return Ok(Some(text));
        }
        // A single bad word is left to the activity, whose error can say what its prompt expected.
        let Some(cause) = fault.filter(|_| input.has_word()) else {
            return Ok(None);
        };
        input.take_rest();
        refuse(format!("{cause}, so that line is left out"))
    }

    fn read_piped_lines(&self, input: &mut Input) -> Result<Option<String>, Refusal> {
        let (rules, line) = (self.stack.rules(), input.last_word_and_rest().to_owned());
        let lines = &mut input.lines;
        // Numbered turns without comments or side lines are not read as one game, but played move
        // by move.
        let is_whole_game = |text: &str| {
            let has_bare_numbers = text.split_whitespace().take(1).any(is_integer);
            (has_bare_numbers || text.contains(['{', '(']))
                && Game::is_non_plain_position(rules, text)
        };
        let has_tags = line.trim_start().starts_with('[');
        let game = (has_tags || !self.stack.is_in_mid_game()).then(|| rest_of_game(&line, lines));
        let game = (game.flatten())
            .filter(|&count| has_tags || is_whole_game(&lines.joined(&line, count)));
        let is_title = |line: &str| self.fault_in(line, rules).is_some();
        let Some(count) = game.or_else(|| rest_of_picture(rules, &line, lines, is_title)) else {
            return Ok(None);
        };
        let text = lines.joined(&line, count);
        lines.skip_peeked(count);
        input.take_rest();
        // The other lines are not echoed, since a script would take them for a printed board.
        input.echo += if count > 0 { " ..." } else { "" };
        match Game::is_non_plain_position(rules, &text) {
            true => Ok(Some(text)),
            false => refuse("that is a part of a picture, and is not played as moves"),
        }
    }

    /// What is wrong with a line, unless each of its words is a move, an answer or a verb with its
    /// operand.
    fn fault_in(&self, line: &str, rules: Rules) -> Option<String> {
        if split_words(line).all(looks_like_a_move) {
            return None;
        }
        let (input, mut has_only_moves) = (&mut Input::of(line), true);
        while let Some(word) = input.word() {
            if self.is_verb(&word) {
                // Any word but a move may open another activity with other verbs, so only a verb
                // that follows nothing but moves is checked against the current offers.
                let verb = match std::mem::take(&mut has_only_moves) {
                    true => self.offers().for_word(&word),
                    false => ROWS
                        .iter()
                        .rfind(|row| row.is_called(&word))
                        .map(|row| row.verb),
                };
                let fault = verb.map_or(Some(does_not_work(&word)), |verb| {
                    self.stray_number(verb, word, input)
                });
                if fault.is_some() {
                    return fault;
                }
                continue;
            }
            // Before a verb, as in "a hint", `a` is the English word and not a column.
            let is_article = word.eq_ignore_ascii_case("a") && self.is_before_verb(input);
            let is_a_move = is_move(&word, rules) && !is_article;
            if !is_a_move && !is_answer(&word) {
                let is_position = input.word_before_last().is_some()
                    && Game::is_non_plain_position(rules, input.last_word_and_rest());
                return (!is_position)
                    .then(|| sanitize::is_not(&word, "a move or a word that help lists"));
            }
            has_only_moves &= is_a_move;
        }
        None
    }

    /// Takes the operand of the verb that `word` names, and objects to a number after it, which
    /// would be played as a move. The numbers after `custom` answer its questions about the board.
    fn stray_number(&self, verb: Verb, word: String, input: &mut Input) -> Option<String> {
        let words = match (verb.row().operand, self.read_operand(verb, input)) {
            (Operand::Name(_), Some(name)) => format!("{word} {name}"),
            (Operand::Keyword(..), Some(keyword)) => keyword,
            (Operand::None | Operand::Keyword(..), None) if verb != Verb::Custom => word,
            _ => return None,
        };
        input.word_if(is_integer)?;
        Some(format!("{} takes no number", sanitize::quoted(&words)))
    }

    fn is_before_verb(&self, input: &Input) -> bool {
        input.ahead().take(1).any(|word| self.is_verb(word))
    }
}

/// The reply to a dialog that takes whatever comes next, even a verb.
fn read_reply(dialog: &Dialog, input: &mut Input) -> Option<Action> {
    Some(match dialog.reply {
        // A script cannot know that the question is coming, so any other word counts as a no, and
        // is left for the next prompt.
        Reply::YesOrNo(ref action) => match yes_or_no(&input.word()?) {
            Some(true) => Action::Confirmed(action.clone()),
            Some(false) => Action::Dismiss,
            None => {
                input.unread();
                Action::Dismiss
            }
        },
        Reply::Path(verb) => match input.rest_of_line()? {
            name if name.eq_ignore_ascii_case("cancel") => Action::Dismiss,
            name if Verb::Quit.row().is_called(&name) => Verb::Quit.action(),
            name => verb.with(name),
        },
        _ => return None,
    })
}

fn does_not_work(word: &str) -> String {
    format!("{} does not work here", sanitize::quoted(word))
}

/// The position that starts with `word` and fills the rest of its line, if that is one.
pub(super) fn read_position(
    word: &str,
    input: &mut Input,
    board: &Game,
    cx: &Context,
) -> Option<Action> {
    let (rules, line) = (board.rules(), input.last_word_and_rest());
    // A script's word is never read as a position in mid-game, or if it looks like a move, so that
    // a typing mistake cannot replace the game.
    let is_in_mid_game = board.is_begun() && !board.is_over();
    let may_be_one = !cx.out.is_script() || !is_in_mid_game && !looks_like_a_move(word);
    let is_lone_run =
        || !cx.out.is_script() && line.trim() == word && run_length(word, rules) >= SHORTEST_RUN;
    let is_one = may_be_one
        && line.len() <= LONGEST_POSITION
        && (is_lone_run() || Game::is_non_plain_position(rules, line));
    let text = is_one.then(|| line.to_owned())?;
    input.take_rest();
    Some(Action::Paste(text))
}

/// How many moves a word such as `4453` holds.
fn run_length(word: &str, rules: Rules) -> usize {
    Game::from_position(rules, word).map_or(0, |game| game.moves().len())
}

/// The move that starts with `word`. Without gravity it may be a row and then a column, and such a
/// pair is judged whole, so that a bad row cannot put the next pair out of step.
pub(super) fn read_move(
    word: &str,
    input: &mut Input,
    board: &Game,
    cx: &Context,
) -> Result<Action, Refusal> {
    let square = if board.rules().has_gravity() {
        board.parse_move(word)
    } else if let Some(row) = &cx.row {
        board.parse_row_and_column(row, word)
    } else if !is_integer(word) {
        let is_half = input.ahead().take(2).map(is_integer).eq([true]);
        (board.parse_move(word)).inspect_err(|_| drop(input.word_if(|_| is_half)))
    } else if let Some(column) = input.word_if(is_integer) {
        board.parse_row_and_column(word, &column)
    } else {
        let (row, height) = (sanitize::shortened(word), board.height());
        let is_on_board = word.parse().is_ok_and(|row| (1..=height).contains(&row));
        return match is_on_board || input.has_word() || cx.out.is_script() {
            true => Ok(Action::Row(word.to_owned())),
            false => refuse(format!("there is no row {row}: choose 1 to {height}")),
        };
    };
    match square {
        Ok(square) => Ok(Action::Play(square)),
        // The moves of a finished game are printed run together, so people paste them back in that
        // form. The error says to add spaces.
        Err(cause @ MoveError::NoSuchBin { .. }) if run_length(word, board.rules()) > 1 => {
            refuse(format!("{cause}, with a space between moves"))
        }
        Err(cause @ MoveError::Unreadable(_)) if !cx.out.has_keys() => {
            drop_typed_line(input, cx);
            refuse(format!("{cause}: help lists the words"))
        }
        Err(cause) => refuse(cause),
    }
}

/// The move that a verb's operand names, if it has one.
pub(super) fn named_move(
    operand: &str,
    board: &Game,
) -> Result<Option<crate::game::Square>, MoveError> {
    match operand.split_once(' ') {
        _ if operand.is_empty() => Ok(None),
        Some((row, column)) => board.parse_row_and_column(row, column).map(Some),
        None => board.parse_move(operand).map(Some),
    }
}

/// An operand as a number. A negative number becomes 0, and one that is too large becomes
/// `usize::MAX`.
pub(super) fn number(operand: &str) -> Option<usize> {
    let beyond = if operand.starts_with('-') {
        0
    } else {
        usize::MAX
    };
    is_integer(operand).then(|| operand.parse().unwrap_or(beyond))
}

/// The new state of a switch whose operand is `on` or `off`. An empty operand toggles it.
pub(super) fn switch(operand: &str, is_on: bool) -> bool {
    operand.eq_ignore_ascii_case("on") || operand.is_empty() && !is_on
}

/// Discards the rest of a line that a person typed, after a word that made no sense. A script's
/// line is kept.
pub(super) fn drop_typed_line(input: &mut Input, cx: &Context) {
    if !cx.out.is_script() && input.has_word() {
        input.take_rest();
    }
}

pub(super) fn yes_or_no(word: &str) -> Option<bool> {
    match word.to_ascii_lowercase().as_str() {
        "yes" | "y" => Some(true),
        "no" | "n" => Some(false),
        _ => None,
    }
}

/// Whether a word looks like a move. A letter beyond the board's last column does not count, as in
/// "I resign".
fn is_move(word: &str, rules: Rules) -> bool {
    let letter = word.to_ascii_lowercase().parse::<char>().ok();
    let is_beyond = |letter: char| letter.is_alphabetic() && ('a'..letter).count() >= rules.width();
    looks_like_a_move(word) && !letter.is_some_and(is_beyond)
}

fn is_answer(word: &str) -> bool {
    yes_or_no(word).is_some()
        || word.parse::<super::activity::Coin>().is_ok()
        || word
            .chars()
            .all(|sign| sign.is_ascii_digit() || Size::SIGNS.contains(&sign))
        || word.parse::<Strength>().is_ok()
        || word.parse::<Variant>().is_ok()
}
