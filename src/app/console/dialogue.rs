//! Prompts and their answers, written so that a piped run reads like a typed one.

use std::fmt::Display;
use std::io::{Read, Write};
use std::time::Duration;

use anyhow::Context;

use crate::app::session::{Input, Operand, ROWS};
use crate::app::term::{LineEditor, NEWS_CHECK, Vocabulary, can_fill_screen, canonical};
use crate::game::Variant;
use crate::player::Level;
use crate::text::sanitize;

const CANNOT_WRITE: &str = "cannot write the output";

pub(super) struct Dialogue<'a> {
    pub(super) input: Input<'a>,
    output: Box<dyn Write + 'a>,
    /// Whether somebody types the input on the terminal that shows the output.
    is_typed: bool,
    /// The line editor, if the terminal supports one.
    editor: Option<LineEditor>,
    vocabulary: Vocabulary,
    prompt: PromptState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PromptState {
    NotShown,
    /// The prompt has been printed, and the cursor stands after it.
    Open,
    /// The prompt is on the screen together with the line that was typed after it.
    Answered,
}

impl<'a> Dialogue<'a> {
    pub(super) fn new(input: impl Read + 'a, output: impl Write + 'a, is_typed: bool) -> Self {
        Self {
            input: Input::new(input),
            output: Box::new(output),
            is_typed,
            editor: None,
            vocabulary: Vocabulary::default(),
            prompt: PromptState::NotShown,
        }
    }

    /// Lets lines be edited and completed with Tab, if the terminal can.
    pub(super) fn edit_lines(&mut self) {
        let can_edit = self.is_typed && can_fill_screen();
        self.editor = can_edit.then(LineEditor::new).and_then(Result::ok);
        let verbs = ROWS.iter().filter_map(|row| row.words().next());
        let levels = Level::ALL.iter().map(|level| level.name());
        let variants = Variant::ALL.iter().map(|variant| variant.name());
        let words = verbs.chain(levels).chain(variants);
        self.vocabulary.words = words.chain(["auto", "yes", "no"]).collect();
        let with_path = ROWS
            .iter()
            .filter(|row| matches!(row.operand, Operand::File));
        self.vocabulary.before_path = with_path.flat_map(|row| row.words()).collect();
    }

    pub(super) fn say(&mut self, text: impl Display) -> anyhow::Result<()> {
        self.write(format_args!("{text}\n"))
    }

    /// Writes text just as it is, on a line after the last prompt.
    pub(super) fn write(&mut self, text: impl Display) -> anyhow::Result<()> {
        let was_open =
            std::mem::replace(&mut self.prompt, PromptState::NotShown) == PromptState::Open;
        write!(self.output, "{}{text}", if was_open { "\n" } else { "" }).context(CANNOT_WRITE)
    }

    pub(super) fn flush(&mut self) -> anyhow::Result<()> {
        self.write("")?;
        self.output.flush().context(CANNOT_WRITE)
    }

    fn show_prompt(&mut self, prompt: &str) -> anyhow::Result<()> {
        if self.prompt != PromptState::Open {
            self.write(prompt)?;
            self.prompt = PromptState::Open;
        }
        Ok(())
    }

    /// Asks for another line, unless this one has words left. Says whether there is one: there
    /// is none at the end of the input, or if the wait is broken off because the caller `has_news`.
    pub(super) fn wait_for_words(
        &mut self,
        prompt: &str,
        wants_path: bool,
        has_news: Option<&dyn Fn() -> bool>,
    ) -> anyhow::Result<bool> {
        if self.input.has_word() {
            return Ok(true);
        }
        self.show_prompt(prompt)?;
        let Some(editor) = &mut self.editor else {
            // A line that was pasted or typed ahead was echoed by the terminal before the prompt
            // appeared, so it has to be echoed again.
            let is_shown_as_typed = !self.input_arrives_within(Duration::ZERO);
            self.output.flush().context(CANNOT_WRITE)?;
            while let Some(has_news) = has_news
                && !self.input_arrives_within(NEWS_CHECK)
            {
                if has_news() {
                    return Ok(false);
                }
            }
            let found = self.input.read_line()?;
            if found && is_shown_as_typed {
                self.prompt = PromptState::Answered;
            }
            return Ok(found);
        };
        self.vocabulary.only_path = wants_path;
        let Some(line) = editor.read_line(prompt, &self.vocabulary, &mut self.output, has_news)?
        else {
            if editor.has_stepped_aside() {
                self.prompt = PromptState::NotShown;
            }
            return Ok(false);
        };
        // Detecting the end of a paste takes a short wait, so the pasted text is fetched once and
        // then used up line by line.
        self.input.pop_pasted();
        if self.input.pasted.is_empty() {
            self.input.pasted = editor.waiting_text()?;
        }
        self.input.set_line(line);
        self.prompt = PromptState::Answered;
        Ok(true)
    }

    /// Shows what the session has just read after its prompt, unless it was typed there.
    pub(super) fn echo(&mut self, prompt: &str) -> anyhow::Result<()> {
        let echo = std::mem::take(&mut self.input.echo);
        if self.prompt != PromptState::Answered && !echo.is_empty() {
            self.show_prompt(prompt)?;
            self.prompt = PromptState::NotShown;
            self.say(echo.trim())?;
        } else if self.prompt == PromptState::Answered {
            self.prompt = PromptState::NotShown;
        }
        let has_taken_paste = std::mem::take(&mut self.input.has_taken_paste);
        let pasted = self
            .editor
            .as_mut()
            .filter(|_| has_taken_paste)
            .map(LineEditor::take_waiting_text);
        let shown = |line: &str| sanitize::printable(&line.replace('\t', " "));
        pasted
            .unwrap_or_default()
            .lines()
            .try_for_each(|line| self.say(shown(line)))
    }

    /// Waits for up to `time`, and returns true as soon as there is input to read. A pipe always
    /// counts as having input.
    pub(super) fn input_arrives_within(&mut self, time: Duration) -> bool {
        self.input.has_word() || !self.is_typed || self.line_typed_within(time)
    }

    /// Waits for up to `time`, and returns true as soon as somebody has typed a new line, which is
    /// left unread. With piped input it sleeps for the whole time and returns false.
    pub(super) fn line_typed_within(&mut self, time: Duration) -> bool {
        match &mut self.editor {
            Some(editor) => editor.line_arrives_within(time),
            None if self.is_typed => canonical::line_arrives_within(time),
            None => {
                std::thread::sleep(time);
                false
            }
        }
    }
}
