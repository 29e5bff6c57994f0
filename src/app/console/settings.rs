//! The words that change how the games are played: the level, warnings, names and matches.

use super::{Console, Flow, Interrupt};
use crate::app::session::{ActivityKind, Command, Strength, Warn, read_best_of, read_names};
use crate::app::wording::phrases;
use crate::text::sanitize;

impl Console<'_> {
    pub(super) fn change_level(&mut self) -> Flow {
        let name = match self.dialogue.next_on_line() {
            Some(name) => name,
            None => {
                self.list_levels()?;
                self.dialogue.ask("Which level? ")?
            }
        };
        match name.parse() {
            Ok(level) => self.command(Command::SetLevel(level)),
            Err(_) if self.word(&name).is_some() => {
                self.dialogue.give_back(name);
                Ok(())
            }
            Err(unknown) => self.refuse(unknown),
        }
    }

    fn list_levels(&mut self) -> Flow {
        for strength in Strength::all() {
            let mark = if strength == self.session.strength() {
                '*'
            } else {
                ' '
            };
            self.dialogue
                .say(format_args!("{mark} {}", phrases::level_row(strength)))?;
        }
        Ok(())
    }

    /// `hints` alone turns them the other way.
    pub(super) fn switch_values(&mut self) -> Flow {
        let wanted = self.on_or_off().unwrap_or(!self.session.shows_values());
        self.command(Command::ShowValues(wanted))
    }

    pub(super) fn on_or_off(&mut self) -> Option<bool> {
        (self.dialogue).next_on_line_if(|word| match word.to_ascii_lowercase().as_str() {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        })
    }

    /// So does `warn` alone.
    pub(super) fn switch_warnings(&mut self) -> Flow {
        let warn = match (self.dialogue.next_on_line(), self.session.warnings()) {
            (None, Warn::Nobody) => Warn::Everybody,
            (None, _) => Warn::Nobody,
            (Some(word), _) => match self.session.warn_named(&word) {
                Some(warn) => warn,
                None => return self.refuse(sanitize::is_not(&word, "on, off or a player")),
            },
        };
        self.command(Command::SetWarnings(warn))
    }

    /// The names are the rest of the line, and none takes them away or brings back the last.
    pub(super) fn change_names(&mut self) -> Flow {
        let text = self.dialogue.file_name_on_line().unwrap_or_default();
        let choices = self.session.choices();
        let names = match read_names(&text) {
            Ok(_) if text.is_empty() && choices.names.is_empty() => choices.last_names.clone(),
            Ok(names) => names,
            Err(cause) => return self.refuse(cause),
        };
        self.command(Command::SetNames(names))?;
        match self.session.activity() {
            // The prompt has a name in it.
            ActivityKind::Game => Err(Interrupt::Changed),
            _ => Ok(()),
        }
    }

    pub(super) fn change_handicap(&mut self) -> Flow {
        let text = self.dialogue.file_name_on_line().unwrap_or_default();
        match self.session.read_handicap(&text) {
            Ok(handicap) => self.command(Command::SetHandicap(handicap)),
            Err(cause) => self.refuse(cause),
        }
    }

    pub(super) fn change_match_length(&mut self) -> Flow {
        let word = self.dialogue.next_on_line().unwrap_or_default();
        match read_best_of(&word) {
            _ if word.eq_ignore_ascii_case("off") => self.command(Command::SetBestOf(None)),
            Ok(games) => self.command(Command::SetBestOf(Some(games))),
            Err(cause) => self.refuse(cause),
        }
    }
}
