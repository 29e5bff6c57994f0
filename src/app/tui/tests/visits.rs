//! Runs one script in either front end: typed in the console, or with the keys that mean the same.

use std::path::PathBuf;

use tempfile::TempDir;

use super::harness::{Harness, Launch, rules};
use crate::app::console;
use crate::app::session::{Action, Interface, LaunchOptions, Mode, Offer, Reply, Session, Verb};
use crate::app::term::{Input, KeyCode};
use crate::game::{Seat, Variant};
use crate::store::record::PastGame;

pub(super) type Flags = fn(&mut LaunchOptions);

/// Two people, on a board that the coach judges quickly.
pub(super) fn small(options: &mut LaunchOptions) {
    (options.rules, options.mode) = (rules(Variant::Classic, 5, 4, 4), Some(Mode::TwoPlayer));
}

pub(super) fn computer(options: &mut LaunchOptions) {
    small(options);
    (options.mode, options.first) = (Some(Mode::Computer), Some(Seat::Person));
}

/// One person's runs of one front end, over one data folder.
pub(super) struct Visits {
    pub(super) folder: TempDir,
    pub(super) is_full_screen: bool,
}

pub(super) fn in_both(scenario: impl Fn(&Visits)) {
    for is_full_screen in [false, true] {
        scenario(&Visits::new(is_full_screen));
    }
}

impl Visits {
    pub(super) fn new(is_full_screen: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            folder,
            is_full_screen,
        }
    }

    pub(super) fn run(&self, flags: &[Flags], script: &str) -> Run {
        let mut launch = Launch::menu().data_folder(self.folder.path());
        flags.iter().for_each(|flag| flag(&mut launch.options));
        let front_end = if self.is_full_screen {
            let mut screen = launch.open();
            screen.resize(200, 50).settle();
            FrontEnd::FullScreen(screen.into())
        } else {
            launch.options.interface = Interface::Console;
            let mut session = Session::new(launch.options);
            session.begin();
            FrontEnd::Console(session.into())
        };
        let save = self.save().display().to_string();
        let mut run = Run {
            front_end,
            seen: String::new(),
            save,
        };
        run.enter("");
        run.play(script);
        run
    }

    /// The file that `@` stands for in a script.
    pub(super) fn save(&self) -> PathBuf {
        self.folder.path().join("save")
    }

    pub(super) fn record(&self, flags: &[Flags]) -> Vec<PastGame> {
        self.run(flags, "").session().past_games()
    }
}

enum FrontEnd {
    Console(Box<Session>),
    FullScreen(Box<Harness>),
}

pub(super) struct Run {
    front_end: FrontEnd,
    /// What has been printed, or every screen that has been shown.
    pub(super) seen: String,
    save: String,
}

impl Run {
    pub(super) fn session(&mut self) -> &mut Session {
        match &mut self.front_end {
            FrontEnd::Console(session) => session,
            FrontEnd::FullScreen(screen) => &mut screen.app.session,
        }
    }

    /// The steps are separated by semicolons. Each is a verb with its operand, some moves, a yes
    /// or a no, or a position to paste.
    pub(super) fn play(&mut self, script: &str) -> &mut Self {
        for step in script
            .split(';')
            .map(str::trim)
            .filter(|step| !step.is_empty())
        {
            self.enter(&step.replace('@', &self.save));
        }
        self
    }

    fn enter(&mut self, step: &str) {
        let screen = match &mut self.front_end {
            FrontEnd::Console(session) => {
                return self.seen += &console::transcript(session, step.as_bytes());
            }
            FrontEnd::FullScreen(screen) => screen,
        };
        let (word, operand) = step.split_once(' ').unwrap_or((step, ""));
        let offer = screen
            .app
            .view
            .offers
            .iter()
            .find(|offer| offer.verb.row().words().any(|name| name == word));
        match (offer, word) {
            (Some(offer), _) => return self.choose(offer, offer.key, operand),
            (_, "yes" | "no" | "heads" | "tails") => screen.press(&word[..1]),
            _ if step.contains('/') => {
                self.paste(step);
                return;
            }
            _ => step
                .split_whitespace()
                .fold(&mut **screen, |screen, digit| screen.press(digit).settle()),
        };
        self.seen += &screen.settle().text();
    }

    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.seen += &match &mut self.front_end {
            FrontEnd::Console(session) => console::transcript(session, text.as_bytes()),
            FrontEnd::FullScreen(screen) => {
                screen.input(Input::Paste(text.to_owned())).settle().text()
            }
        };
        self
    }

    /// Presses a verb's key, or else clicks it in the list of all verbs, and answers what it asks.
    pub(super) fn choose(&mut self, offer: Offer, key: Option<&str>, operand: &str) {
        let FrontEnd::FullScreen(screen) = &mut self.front_end else {
            panic!("the console has no keys");
        };
        let verb = offer.verb;
        match key {
            Some(name) => screen.key(key_named(name)),
            None if verb == Verb::Play => screen.click(" Play "),
            None => {
                screen
                    .key(KeyCode::Tab)
                    .click(&format!("{:10} {}", offer.word, verb.row().help))
            }
        };
        for _ in 0..2 {
            self.seen += &screen.text();
            let Some(dialog) = screen.app.view.dialog.clone() else {
                break;
            };
            let is_wanted =
                |action: &Action| matches!(action, Action::Do(_, text) if text == operand);
            match (
                &dialog.reply,
                dialog.rows.iter().position(|row| is_wanted(&row.action)),
            ) {
                // A file that is in the way is for the script to answer for.
                (Reply::YesOrNo(_), _) if verb != Verb::Save => screen.press("y"),
                _ if operand.is_empty() => break,
                (Reply::Line(..) | Reply::Path(_), _) => screen
                    .input(Input::Control('u'))
                    .input(Input::Paste(operand.to_owned()))
                    .press("\n"),
                (Reply::Board(_), _) => screen.input(Input::Paste(operand.to_owned())).press("\n"),
                (Reply::Row | Reply::Word(_), Some(row)) => screen
                    .key(KeyCode::Home)
                    .press(&"j".repeat(row))
                    .press("\n"),
                (Reply::Row | Reply::Word(_), None) => screen.press(operand).press("\n"),
                _ => break,
            };
        }
        self.seen += &screen.settle().text();
    }

    #[track_caller]
    pub(super) fn saw(&mut self, text: &str) -> &mut Self {
        assert!(self.seen.contains(text), "no {text:?} in:\n{}", self.seen);
        self
    }

    /// The moves of the board in front.
    pub(super) fn position(&mut self) -> String {
        self.session().view().board.game.position()
    }
}

fn key_named(name: &str) -> KeyCode {
    use KeyCode::*;
    let special = [
        Enter, Esc, Left, Right, Up, Down, Home, End, PageUp, PageDown, Tab, Backspace,
    ];
    match name {
        "Space" => Char(' '),
        "F1" => F(1),
        _ => (special.into_iter().find(|code| format!("{code:?}") == name))
            .unwrap_or_else(|| Char(name.parse().unwrap())),
    }
}
