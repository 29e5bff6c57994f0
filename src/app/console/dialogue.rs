//! Prompts and their answers, written so that a piped run reads like a typed one.

use std::fmt::Display;
use std::io::{BufReader, Read, Write};
use std::time::Duration;

use super::words::Words;
use super::{Flow, Interrupt};
use crate::app::term::{LineEditor, Vocabulary, can_fill_screen, canonical};
use crate::text::lines::Lines;
use crate::text::sanitize;

pub(super) struct Dialogue<'a> {
    words: Words<'a>,
    output: Box<dyn Write + 'a>,
    /// Whether somebody types the input on the terminal that shows the output.
    typed: bool,
    /// What reads the lines on a terminal that can edit them.
    editor: Option<LineEditor>,
    vocabulary: Vocabulary,
    /// While a prompt's line is unfinished, the answer to show at the end of it.
    echo: Option<String>,
    /// A word that was given back for the next prompt.
    returned: Option<String>,
    /// Whether the current line has yet to be looked at as a whole.
    is_line_new: bool,
    /// What is known to be waiting in the editor, after the current line.
    pasted: String,
}

impl<'a> Dialogue<'a> {
    pub(super) fn new(input: impl Read + 'a, output: impl Write + 'a, typed: bool) -> Self {
        Self {
            words: Words::new(input),
            output: Box::new(output),
            typed,
            editor: None,
            vocabulary: Vocabulary::default(),
            echo: None,
            returned: None,
            is_line_new: false,
            pasted: String::new(),
        }
    }

    /// Lets lines be edited, if the terminal can. Tab completes the `words`, and after those of
    /// `before_path` a file's name.
    pub(super) fn edit_lines(&mut self, words: &[&str], before_path: &[&str]) {
        let can_edit = self.typed && can_fill_screen();
        self.editor = can_edit.then(LineEditor::new).and_then(Result::ok);
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
        self.vocabulary.words = owned(words);
        self.vocabulary.before_path = owned(before_path);
    }

    /// Whether a person is typing the answers on the terminal that shows the questions.
    pub(super) fn is_typed(&self) -> bool {
        self.typed
    }

    pub(super) fn say(&mut self, text: impl Display) -> Flow {
        self.write(format_args!("{text}\n"))
    }

    /// Writes text just as it is, on a line after the last prompt.
    pub(super) fn write(&mut self, text: impl Display) -> Flow {
        self.finish_prompt()?;
        Ok(write!(self.output, "{text}")?)
    }

    pub(super) fn flush(&mut self) -> Flow {
        self.finish_prompt()?;
        Ok(self.output.flush()?)
    }

    /// The next word. The end of the input is a [`Interrupt::Leave`], here and at every prompt.
    pub(super) fn ask(&mut self, prompt: &str) -> Flow<String> {
        self.ask_for(prompt, |dialogue, _| dialogue.next_on_line())
    }

    /// The next word, or `default` for an empty line.
    pub(super) fn ask_or(&mut self, prompt: &str, default: &str) -> Flow<String> {
        self.ask_for(prompt, |dialogue, new_line| {
            if new_line && dialogue.words.line_is_blank() {
                dialogue.heard(default);
                return Some(default.to_owned());
            }
            dialogue.next_on_line()
        })
    }

    pub(super) fn ask_file_name(&mut self, prompt: &str) -> Flow<String> {
        self.vocabulary.only_path = true;
        let name = self.ask_for(prompt, |dialogue, _| dialogue.file_name_on_line());
        self.vocabulary.only_path = false;
        name
    }

    /// One more word of the same answer, if its line has one.
    pub(super) fn next_on_line(&mut self) -> Option<String> {
        let word = self.returned.take().or_else(|| self.words.word())?;
        self.heard(&sanitize::shortened(&word));
        Some(word)
    }

    /// The next word on the line, if `read` understands it. Any other is left for the next prompt.
    pub(super) fn next_on_line_if<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let answer = read(self.ahead().next()?)?;
        self.next_on_line();
        Some(answer)
    }

    pub(super) fn file_name_on_line(&mut self) -> Option<String> {
        let name = self.words.file_name()?;
        self.heard(&sanitize::path(name.as_ref()));
        Some(name)
    }

    /// The words that are waiting on the current line.
    pub(super) fn ahead(&self) -> impl Iterator<Item = &str> {
        self.returned
            .as_deref()
            .into_iter()
            .chain(self.words.ahead())
    }

    pub(super) fn take_rest_of_line(&mut self) -> String {
        let rest = self.words.take_rest();
        self.heard(&sanitize::printable(rest.trim()));
        rest
    }

    /// The last word that was taken, and the rest of its line.
    pub(super) fn line(&self) -> &str {
        self.words.last_word_and_rest()
    }

    /// Whether this is the first time that it is asked about the current line.
    pub(super) fn is_line_new(&mut self) -> bool {
        std::mem::take(&mut self.is_line_new)
    }

    /// The lines after the current one, unless the editor has them.
    pub(super) fn later_lines(&mut self) -> &mut Lines<BufReader<Box<dyn Read + 'a>>> {
        &mut self.words.lines
    }

    /// The [`line`](Self::line), and those that were pasted along with it. They all stay waiting.
    pub(super) fn pasted(&mut self) -> Flow<String> {
        // It takes a moment's silence to tell that a paste has ended, so that is done once.
        if let Some(editor) = self.editor.as_mut().filter(|_| self.pasted.is_empty()) {
            self.pasted = editor.waiting_text()?;
        }
        Ok(format!("{}\n{}", self.line(), self.pasted)
            .trim_end_matches('\n')
            .to_owned())
    }

    /// Uses up what [`pasted`](Self::pasted) has just shown.
    pub(super) fn take_pasted(&mut self) -> Flow {
        self.take_rest_of_line();
        self.pasted.clear();
        let text = self.editor.as_mut().map(LineEditor::take_waiting_text);
        self.echo_lines(&text.unwrap_or_default())
    }

    /// Uses up the line, and so many of the [`later_lines`](Self::later_lines).
    pub(super) fn take_lines(&mut self, count: usize) -> Flow {
        self.take_rest_of_line();
        let text = self.words.lines.joined("", count);
        self.words.lines.skip_peeked(count);
        self.echo_lines(text.strip_prefix('\n').unwrap_or_default())
    }

    /// A script would take a row with bars for one of a board that was printed.
    fn echo_lines(&mut self, text: &str) -> Flow {
        let shown = |line: &str| sanitize::printable(&line.replace('\t', " "));
        match self.typed {
            true => text.lines().try_for_each(|line| self.say(shown(line))),
            false if text.is_empty() => Ok(()),
            false => {
                self.heard("...");
                Ok(())
            }
        }
    }

    /// Leaves a word for the next prompt.
    pub(super) fn give_back(&mut self, word: String) {
        self.returned = Some(word);
    }

    /// Leaves the prompt open, as if the last answer had not been given.
    pub(super) fn forget_answer(&mut self) {
        if let Some(echo) = &mut self.echo {
            echo.clear();
        }
    }

    /// Waits for up to `time`, and says at once if there is input to get on with.
    pub(super) fn input_arrives_within(&mut self, time: Duration) -> bool {
        self.ahead().next().is_some() || !self.typed || self.line_typed_within(time)
    }

    /// Waits for up to `time`, and says at once if somebody has typed a new line, which stays
    /// waiting. Nobody types in a pipe.
    pub(super) fn line_typed_within(&mut self, time: Duration) -> bool {
        match &mut self.editor {
            Some(editor) => editor.line_arrives_within(time),
            None if self.typed => canonical::line_arrives_within(time),
            None => {
                std::thread::sleep(time);
                false
            }
        }
    }

    /// Reads lines until `take`, which is told whether the line is new, finds an answer.
    fn ask_for(
        &mut self,
        prompt: &str,
        take: impl Fn(&mut Self, bool) -> Option<String>,
    ) -> Flow<String> {
        self.show_prompt(prompt)?;
        let mut new_line = false;
        loop {
            if let Some(answer) = take(self, new_line) {
                return Ok(answer);
            }
            self.show_prompt(prompt)?;
            new_line = self.read_line(prompt)?;
            if !new_line {
                return Err(Interrupt::Leave);
            }
        }
    }

    /// Says whether there was another line.
    fn read_line(&mut self, prompt: &str) -> Flow<bool> {
        self.is_line_new = true;
        let end = self
            .pasted
            .find('\n')
            .map_or(self.pasted.len(), |at| at + 1);
        self.pasted.drain(..end);
        if let Some(editor) = &mut self.editor {
            let Some(line) = editor.read_line(prompt, &self.vocabulary, &mut self.output)? else {
                return Ok(false);
            };
            self.words.set_line(line);
            self.echo = None;
            return Ok(true);
        }
        // A line that was pasted or typed ahead was shown before its prompt was.
        let shown_as_typed = !self.input_arrives_within(Duration::ZERO);
        self.output.flush()?;
        let found = self.words.read_line()?;
        if found && shown_as_typed {
            self.echo = None;
        }
        Ok(found)
    }

    fn show_prompt(&mut self, prompt: &str) -> Flow {
        let still_open = self.echo.as_ref().is_some_and(String::is_empty);
        if !still_open {
            self.write(prompt)?;
            self.echo = Some(String::new());
        }
        Ok(())
    }

    fn heard(&mut self, text: &str) {
        if let Some(echo) = &mut self.echo {
            echo.push(' ');
            echo.push_str(text);
        }
    }

    fn finish_prompt(&mut self) -> Flow {
        if let Some(echo) = self.echo.take() {
            writeln!(self.output, "{}", echo.trim_start())?;
        }
        Ok(())
    }
}
