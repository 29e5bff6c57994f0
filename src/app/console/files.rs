//! The words for games that are kept: in files, and in the player's record.

use std::path::PathBuf;

use super::{Console, Flow, Interrupt};
use crate::app::paint::Charset;
use crate::app::session::{Command, Refusal};
use crate::app::term;
use crate::app::wording::{self, phrases};
use crate::text::sanitize;

/// The games that a list shows at once, so that it fits the screen.
const GAMES_LISTED: usize = 18;

impl Console<'_> {
    pub(super) fn load(&mut self) -> Flow {
        match self.ask_path()? {
            Some(path) => self.command(Command::Load(path)),
            None => Ok(()),
        }
    }

    pub(super) fn save(&mut self) -> Flow {
        let Some(path) = self.ask_path()? else {
            return Ok(());
        };
        let save = |overwrite| Command::Save {
            path: path.clone(),
            overwrite,
        };
        match self.session.apply(save(false)) {
            Ok(events) => self.report(&events),
            Err(danger @ Refusal::WouldReplace { .. }) => {
                if self.confirm(&(phrases::sentence(danger) + " Overwrite it? (yes/no) "))? {
                    self.command(save(true))
                } else {
                    self.dialogue.say("Not saved. The file is as it was.")
                }
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn ask_path(&mut self) -> Flow<Option<PathBuf>> {
        let name = match self.dialogue.file_name_on_line() {
            Some(name) => name,
            None => match self.dialogue.ask_file_name("File name (or cancel): ")? {
                word if word.eq_ignore_ascii_case("cancel") => return Ok(None),
                word if self.word(&word).is_some_and(|it| it.name() == "quit") => {
                    return Err(Interrupt::Leave);
                }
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

    /// `games 19` lists them from that number on.
    pub(super) fn list_games(&mut self) -> Flow {
        let skipped = self.number_on_line().unwrap_or(1).saturating_sub(1);
        let games = self.session.games();
        self.report_waiting_events()?;
        if games.is_empty() {
            return self.dialogue.say(phrases::NO_GAMES);
        }
        for (index, game) in games.iter().enumerate().skip(skipped).take(GAMES_LISTED) {
            let line = wording::listed_game(game);
            self.dialogue
                .say(format_args!("{:>3}  {line}", index + 1))?;
        }
        let next = skipped.saturating_add(GAMES_LISTED + 1);
        let more = (next <= games.len()).then(|| format!(", or games {next} for more"));
        let more = more.unwrap_or_default();
        self.dialogue
            .say(format_args!("Type open N to resume or review one{more}."))
    }

    pub(super) fn open_game(&mut self) -> Flow {
        let Some(number) = self.number_on_line() else {
            return self.list_games();
        };
        let listed = self.session.games().into_iter().nth(number.wrapping_sub(1));
        match listed {
            Some(listed) => self.command(Command::Open(listed)),
            None => self.refuse("no game has that number: games lists them"),
        }
    }

    pub(super) fn show_stats(&mut self) -> Flow {
        let (width, unicode) = (
            self.look.window().0,
            self.look.theme.charset == Charset::Full,
        );
        let lines = wording::stats_of(self.session, width, unicode);
        self.report_waiting_events()?;
        self.dialogue.say(lines.join("\n"))
    }
}
