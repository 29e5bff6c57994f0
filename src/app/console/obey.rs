//! Asks questions, and carries out the requests that are typed in place of an answer.

use std::fmt::Display;
use std::path::PathBuf;

use super::request::{Request, yes_or_no};
use super::{Console, Detour, Step};
use crate::app::session::{Command, Refusal};
use crate::app::term;
use crate::app::wording::phrases;
use crate::store::SaveError;
use crate::text::sanitize;

impl Console<'_> {
    /// The next word that is not a request.
    pub(super) fn ask(&mut self, prompt: &str) -> Step<String> {
        self.ask_with_default(prompt, None)
    }

    pub(super) fn ask_with_default(&mut self, prompt: &str, default: Option<&str>) -> Step<String> {
        loop {
            let word = match default {
                Some(default) => self.dialogue.ask_or(prompt, default)?,
                None => self.dialogue.ask(prompt)?,
            };
            match Request::parse(&word) {
                Some(request) => self.obey(request)?,
                None => return Ok(word),
            }
        }
    }

    /// Asks until `read` understands the answer. `wanted` names the answers that it would.
    pub(super) fn ask_until<T>(
        &mut self,
        prompt: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Step<T> {
        loop {
            let word = self.ask(prompt)?;
            match read(&word) {
                Some(answer) => return Ok(answer),
                None => self.refuse(sanitize::is_not(&word, wanted))?,
            }
        }
    }

    /// One line that names the cause.
    pub(super) fn refuse(&mut self, cause: impl Display) -> Step {
        self.tell(phrases::sentence(cause))
    }

    /// Gives a command to the session and shows what came of it. False means it was refused.
    pub(super) fn command(&mut self, command: Command) -> Step<bool> {
        match self.session.apply(command) {
            Ok(events) => self.report(&events).map(|()| true),
            Err(refusal) => self.refuse(refusal).map(|()| false),
        }
    }

    /// After a command that changes the board, the question being asked no longer stands.
    pub(super) fn change_game(&mut self, command: Command) -> Step {
        if self.command(command)? {
            return Err(Detour::Game);
        }
        Ok(())
    }

    fn obey(&mut self, request: Request) -> Step {
        match request {
            Request::Undo => self.change_game(Command::Undo),
            Request::Redo => self.change_game(Command::Redo),
            Request::Resign => self.change_game(Command::Resign),
            Request::Resume => self.change_game(Command::Resume),
            Request::Load => match self.ask_path()? {
                Some(path) => self.change_game(Command::Load(path)),
                None => Ok(()),
            },
            Request::Save => self.save(),
            Request::Level => self.change_level(),
            Request::Hint => self.hint(),
            Request::Hints => self.switch_hints(),
            Request::Review => self.review(),
            Request::Replay => self.replay(),
            Request::Back => self.change_game(Command::Return),
            Request::New => Err(Detour::Menu),
            Request::FullScreen if term::can_fill_screen() => Err(Detour::FullScreen),
            Request::FullScreen => self.refuse(phrases::NO_TERMINAL),
            Request::Help => self.help(),
            Request::Quit => Err(Detour::Leave),
        }
    }

    fn ask_path(&mut self) -> Step<Option<PathBuf>> {
        let name = match self.dialogue.file_name_on_line() {
            Some(name) => name,
            None => match self.dialogue.ask_file_name("File name (or cancel): ")? {
                word if word.eq_ignore_ascii_case("cancel") => return Ok(None),
                word if Request::parse(&word) == Some(Request::Quit) => return Err(Detour::Leave),
                name => name,
            },
        };
        // Saving under a name other than the one that was meant would lose the game.
        if name.contains(char::REPLACEMENT_CHARACTER) {
            self.refuse(sanitize::is_not(&name, "a file name"))?;
            return Ok(None);
        }
        Ok(Some(term::typed_path(&name)))
    }

    fn save(&mut self) -> Step {
        let Some(path) = self.ask_path()? else {
            return Ok(());
        };
        let save = |overwrite| Command::Save {
            path: path.clone(),
            overwrite,
        };
        match self.session.apply(save(false)) {
            Ok(events) => self.report(&events),
            Err(Refusal::Save {
                cause: SaveError::NotOurs,
                ..
            }) => {
                let name = sanitize::path(&path);
                let prompt =
                    format!("The file {name} is not a saved game. Overwrite it? (yes/no) ");
                if self.confirm(&prompt)? {
                    self.command(save(true)).map(drop)
                } else {
                    self.dialogue.say("Not saved. The file is as it was.")
                }
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// A script cannot know that this is coming, so any other word means no, and is not used up.
    fn confirm(&mut self, prompt: &str) -> Step<bool> {
        let word = self.dialogue.ask(prompt)?;
        let answer = yes_or_no(&word);
        if answer.is_none() {
            self.dialogue.give_back(word);
        }
        Ok(answer == Some(true))
    }

    fn change_level(&mut self) -> Step {
        let name = match self.dialogue.next_on_line() {
            Some(name) => name,
            None => {
                self.list_levels()?;
                self.dialogue.ask("Which level? ")?
            }
        };
        match name.parse() {
            Ok(level) => self.command(Command::SetLevel(level)).map(drop),
            Err(_) if Request::parse(&name).is_some() => {
                self.dialogue.give_back(name);
                Ok(())
            }
            Err(unknown) => self.refuse(unknown),
        }
    }
}
