//! A prompt with line editing, history and completion: a [`TextField`] fed by the [`Keyboard`].
//!
//! A readline library would keep what is typed ahead where we cannot see it, and would hold a
//! pasted list of moves until Enter. Here each line counts as soon as it is whole.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::completion::Vocabulary;
use super::field::TextField;
use super::keyboard::{Input, KeyCode, Keyboard};
use super::line::PromptLine;
use super::modes::{TerminalGuard, TerminalMode};

/// The silence that ends a paste, and the most keys of one that are looked at ahead.
const END_OF_PASTE: Duration = Duration::from_millis(30);
const MOST_WAITING: usize = 1 << 16;
/// How often a prompt looks for news that has to be printed above it.
pub(crate) const NEWS_CHECK: Duration = Duration::from_millis(50);

pub(crate) struct LineEditor {
    keyboard: Keyboard,
    history: Vec<String>,
    /// The line that was being typed when news came, which the next prompt starts with.
    unfinished: Option<TextField>,
}

impl LineEditor {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self {
            keyboard: Keyboard::new()?,
            history: Vec::new(),
            unfinished: None,
        })
    }

    /// Reads the answer to a prompt that has just been written to `output`. `None` is the end of
    /// the input, unless the prompt [has stepped aside](Self::has_stepped_aside) for news.
    pub(crate) fn read_line(
        &mut self,
        prompt: &str,
        vocabulary: &Vocabulary,
        output: &mut dyn Write,
        has_news: Option<&dyn Fn() -> bool>,
    ) -> io::Result<Option<String>> {
        let _guard = TerminalGuard::new(TerminalMode::Line)?;
        let mut line = PromptLine::after(prompt, output)?;
        line.field = self.unfinished.take().unwrap_or_default();
        let (mut drafts, mut recalled) = (self.history.clone(), self.history.len());
        drafts.push(String::new());
        let mut typed_ahead = true;
        loop {
            if !self.has_more() {
                line.draw()?;
                typed_ahead = false;
            }
            while let Some(has_news) = has_news
                && self.keyboard.waiting().is_empty()
                && !self.keyboard.read_within(Some(NEWS_CHECK))
            {
                if has_news() {
                    self.unfinished = Some(line.erase()?);
                    return Ok(None);
                }
            }
            let is_empty = line.field.text().is_empty();
            match self.keyboard.next_key() {
                Input::Key(KeyCode::Enter) => break,
                Input::End if !is_empty => break,
                Input::End => return Ok(None),
                Input::Control('d') if is_empty => return Ok(None),
                // These two are signals, unless another program has left the kitty protocol on.
                Input::Control('c') => return Ok(None),
                #[cfg(unix)]
                Input::Control('z') => super::signals::suspend(),
                // On Windows it is the usual end of the input.
                #[cfg(windows)]
                Input::Control('z') if is_empty => return Ok(None),
                // Linux stores a Ctrl-D that was typed ahead of the prompt as a zero.
                Input::Control('@') if is_empty && typed_ahead => {
                    return Ok(None);
                }
                Input::Key(KeyCode::Tab) => line.complete(vocabulary, self.has_more())?,
                Input::Key(key @ (KeyCode::Up | KeyCode::Down)) => {
                    drafts[recalled] = line.field.text().to_owned();
                    let step = if key == KeyCode::Up { -1 } else { 1 };
                    recalled = recalled.saturating_add_signed(step).min(drafts.len() - 1);
                    line.field = TextField::new(&drafts[recalled]);
                }
                Input::Repaint | Input::Control('l') => line.repeat_prompt()?,
                Input::Key(code) => _ = line.field.key(code),
                Input::Control(letter) => _ = line.field.control(letter),
                Input::Alt(letter) => _ = line.field.alt(letter),
                Input::Paste(text) => line.field.insert(&text),
                Input::Point(_) | Input::Click(_) => {}
            }
        }
        let text = line.finish()?;
        if !text.trim().is_empty() {
            self.history.retain(|earlier| *earlier != text);
            self.history.push(text.clone());
        }
        Ok(Some(text))
    }

    /// Whether the last prompt was wiped off the screen to make way for news.
    pub(crate) fn has_stepped_aside(&self) -> bool {
        self.unfinished.is_some()
    }

    fn has_more(&mut self) -> bool {
        !self.keyboard.waiting().is_empty() || self.keyboard.read_within(Some(Duration::ZERO))
    }

    /// Waits for up to `time`, and says at once if a whole line is waiting or the input has ended.
    pub(crate) fn line_arrives_within(&mut self, time: Duration) -> bool {
        let ends_a_line = |event: &Input| {
            matches!(
                event,
                Input::End | Input::Key(KeyCode::Enter) | Input::Control('c' | 'd')
            )
        };
        let started = Instant::now();
        let mut arrived = self.keyboard.waiting().iter().any(ends_a_line);
        while !arrived && (self.keyboard).read_within(Some(time.saturating_sub(started.elapsed())))
        {
            arrived = self.keyboard.waiting().back().is_some_and(ends_a_line);
        }
        arrived
    }

    /// The text that came along with the last line, and stays waiting to be read.
    pub(crate) fn waiting_text(&mut self) -> io::Result<String> {
        // The last line of a paste may have no ending, and only this mode lets it through.
        let _guard = TerminalGuard::new(TerminalMode::Line)?;
        while self.keyboard.waiting().len() < MOST_WAITING
            && self.keyboard.read_within(Some(END_OF_PASTE))
        {}
        Ok(self
            .keyboard
            .waiting()
            .iter()
            .filter_map(Input::typed)
            .collect())
    }

    /// Takes what [`waiting_text`](Self::waiting_text) last showed.
    pub(crate) fn take_waiting_text(&mut self) -> String {
        self.keyboard.take_text()
    }
}
