//! The line that is being edited, as the screen shows it. Text that is too long scrolls sideways.

use std::io::{self, Write};

use anstream::adapter::strip_str;

use super::abilities::window;
use super::completion::{Completions, Vocabulary};
use super::escape::{CLEAR_REST_OF_LINE, cursor_left};
use super::field::{TextField, width};

/// After a prompt that leaves fewer columns than this, the answer starts on the next line.
const LEAST_ROOM: usize = 8;
const MOST_LISTED: usize = 60;

pub(super) struct PromptLine<'a> {
    prompt: &'a str,
    output: &'a mut dyn Write,
    pub(super) field: TextField,
    /// The columns after the prompt.
    room: usize,
    /// What they show, before the cursor and after it.
    shown: (String, String),
}

impl<'a> PromptLine<'a> {
    pub(super) fn after(prompt: &'a str, output: &'a mut dyn Write) -> io::Result<Self> {
        let mut line = Self {
            prompt: prompt.rsplit('\n').next().unwrap_or(prompt),
            output,
            field: TextField::default(),
            room: 0,
            shown: Default::default(),
        };
        line.make_room()?;
        Ok(line)
    }

    fn make_room(&mut self) -> io::Result<()> {
        let columns = usize::from(window().0);
        let prompt = width(&strip_str(self.prompt).to_string());
        if prompt + LEAST_ROOM > columns && prompt > 0 {
            self.prompt = "";
            writeln!(self.output)?;
        }
        // Writing in the last column would make some terminals start a new line.
        let used = if self.prompt.is_empty() { 0 } else { prompt };
        (self.room, self.shown) = (columns - used - 1, Default::default());
        Ok(())
    }

    pub(super) fn repeat_prompt(&mut self) -> io::Result<()> {
        write!(self.output, "\r{CLEAR_REST_OF_LINE}{}", self.prompt)?;
        self.make_room()
    }

    pub(super) fn draw(&mut self) -> io::Result<()> {
        let (before, after) = self.field.visible(self.room);
        self.show(before.to_owned(), after.to_owned())
    }

    /// Typing at the end of the line needs no escape code.
    fn show(&mut self, before: String, after: String) -> io::Result<()> {
        match before.strip_prefix(&self.shown.0) {
            Some(new) if after.is_empty() && self.shown.1.is_empty() => {
                write!(self.output, "{new}")?
            }
            _ => {
                let [to_start, back] = [&self.shown.0, &after].map(|text| cursor_left(width(text)));
                write!(
                    self.output,
                    "{to_start}{CLEAR_REST_OF_LINE}{before}{after}{back}"
                )?;
            }
        }
        self.shown = (before, after);
        self.output.flush()
    }

    /// Wipes the line with its prompt, and gives back what was typed.
    pub(super) fn erase(self) -> io::Result<TextField> {
        write!(self.output, "\r{CLEAR_REST_OF_LINE}")?;
        Ok(self.field)
    }

    /// Leaves the whole text on the screen.
    pub(super) fn finish(mut self) -> io::Result<String> {
        self.show(self.field.text().to_owned(), String::new())?;
        writeln!(self.output)?;
        self.output.flush()?;
        Ok(self.shown.0)
    }

    /// A tab in pasted text, or one that has nothing to complete, only separates words.
    pub(super) fn complete(&mut self, vocabulary: &Vocabulary, in_paste: bool) -> io::Result<()> {
        let line = self.field.before_cursor().to_owned();
        let found = Completions::of(&line, vocabulary);
        // A single letter is a column.
        let is_pasted_move = in_paste && found.stem.len() < 2;
        if !found.are_files && (is_pasted_move || found.candidates.is_empty()) {
            self.field.insert(" ");
        } else if !found.common_rest().is_empty() {
            self.field.insert(found.common_rest());
        } else if found.candidates.len() > 1 && !in_paste {
            self.list(&found.candidates)?;
        }
        Ok(())
    }

    fn list(&mut self, candidates: &[String]) -> io::Result<()> {
        let shown = candidates.iter().take(MOST_LISTED);
        let mut names: Vec<&str> = shown.map(|name| name.trim_end()).collect();
        names.extend((candidates.len() > MOST_LISTED).then_some("..."));
        let listing = textwrap::fill(&names.join("  "), usize::from(window().0));
        self.draw()?;
        writeln!(self.output, "\n{listing}")?;
        self.repeat_prompt()
    }
}
