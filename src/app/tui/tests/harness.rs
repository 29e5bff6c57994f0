//! An app with a window in memory, and a clock that jumps to whatever is due next.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use crate::app::paint::{Charset, Colours, Theme};
use crate::app::session::{Interface, LaunchOptions, Mode, Pace, Session, Strength};
use crate::app::term::{Input, KeyCode};
use crate::app::tui::app::App;
use crate::app::tui::wakeup::Wakeup;
use crate::game::{Game, Rules, Seat, Variant};
use crate::player::Level;
use crate::store::SavedGame;

/// Only there so that a hang fails a test in the end.
const PATIENCE: Duration = Duration::from_secs(120);

pub(super) const ASCII: Theme = Theme::new(Colours::None, Charset::Ascii);
pub(super) const COLOURLESS: Theme = Theme::new(Colours::None, Charset::Full);
pub(super) const COLOURFUL: Theme = Theme::new(Colours::Many, Charset::Full);

pub(super) fn rules(variant: Variant, width: usize, height: usize, connect: usize) -> Rules {
    Rules::new(variant, width, height, connect).unwrap()
}

/// The flags and the terminal of one run.
pub(super) struct Launch {
    pub(super) options: LaunchOptions,
    pub(super) theme: Theme,
}

impl Launch {
    /// No flags but `--delay 0`, so that the start screen shows.
    pub(super) fn menu() -> Self {
        Self {
            options: LaunchOptions {
                delay: Some(Duration::ZERO),
                ..LaunchOptions::default()
            },
            theme: ASCII,
        }
    }

    pub(super) fn game(mode: Mode, moves: &str) -> Self {
        let mut setup = Self::menu();
        (setup.options.mode, setup.options.moves) = (Some(mode), Some(moves.to_owned()));
        setup
    }

    pub(super) fn two_people(moves: &str) -> Self {
        Self::game(Mode::TwoPlayer, moves)
    }

    pub(super) fn against(level: Level, first: Seat) -> Self {
        let mut setup = Self::game(Mode::Computer, "");
        (setup.options.level, setup.options.first) = (Some(Strength::Level(level)), Some(first));
        setup
    }

    pub(super) fn rules(mut self, rules: Rules) -> Self {
        self.options.rules = rules;
        self
    }

    pub(super) fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    pub(super) fn data_folder(mut self, folder: &Path) -> Self {
        (self.options.data_folder, self.options.on_terminal) = (Some(folder.to_owned()), true);
        self
    }

    pub(super) fn animated(mut self) -> Self {
        self.options.delay = None;
        self
    }

    /// In a window of 80x24.
    pub(super) fn open(mut self) -> Harness {
        let (sender, reports) = mpsc::channel();
        self.options.interface = Interface::FullScreen;
        let mut session = Session::new(self.options);
        session.begin();
        let app = App::new(session, self.theme, sender);
        let mut harness = Harness {
            app,
            window: Buffer::empty(Rect::new(0, 0, 80, 24)),
            now: Instant::now(),
            reports,
        };
        harness.draw();
        harness
    }
}

/// Time passes, and jobs are heard, only in `wait_for` and `pass`.
pub(super) struct Harness {
    pub(super) app: App,
    pub(super) window: Buffer,
    now: Instant,
    reports: Receiver<Wakeup>,
}

impl Harness {
    pub(super) fn game(&self) -> &Game {
        &self.saved().game
    }

    pub(super) fn saved(&self) -> &SavedGame {
        self.app.session.game()
    }

    #[track_caller]
    pub(super) fn is_at(&mut self, position: &str) -> &mut Self {
        assert_eq!(self.game().position(), position);
        self
    }

    pub(super) fn input(&mut self, input: Input) -> &mut Self {
        self.app.handle(Wakeup::Input(input), self.now);
        self.draw()
    }

    pub(super) fn key(&mut self, code: KeyCode) -> &mut Self {
        self.input(Input::Key(code))
    }

    /// A newline is Enter.
    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.key(match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                _ => KeyCode::Char(key),
            });
        }
        self
    }

    #[track_caller]
    pub(super) fn click(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.input(Input::Click(at))
    }

    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.window.resize(Rect::new(0, 0, width, height));
        self.draw()
    }

    pub(super) fn pass(&mut self, time: Duration) -> &mut Self {
        self.now += time;
        for report in self.reports.try_iter() {
            self.app.handle(report, self.now);
        }
        self.app.advance(self.now);
        self.draw()
    }

    /// Waits until the session has no work left.
    #[track_caller]
    pub(super) fn settle(&mut self) -> &mut Self {
        self.wait_until(|screen| {
            let is_idle = (screen.app.view.task).is_none_or(|task| task.pace == Pace::Meanwhile);
            is_idle && screen.app.next_wake().is_none()
        })
    }

    #[track_caller]
    pub(super) fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|harness| harness.text().contains(text))
    }

    #[track_caller]
    pub(super) fn wait_until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        self.pass(Duration::ZERO);
        while !done(self) {
            assert!(Instant::now() < deadline, "stuck at:\n{}", self.text());
            if let Ok(report) = self.reports.recv_timeout(Duration::from_millis(2)) {
                self.app.handle(report, self.now);
            }
            self.pass(
                self.app
                    .next_wake()
                    .map_or(Duration::ZERO, |wake| wake - self.now),
            );
        }
        self
    }

    #[track_caller]
    pub(super) fn shows(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    pub(super) fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} on:\n{}", self.text());
        self
    }

    #[track_caller]
    pub(super) fn find(&self, text: &str) -> Position {
        let screen = self.text();
        for (y, line) in (0..).zip(screen.lines()) {
            if let Some((before, _)) = line.split_once(text) {
                return Position::new(before.chars().count() as u16, y);
            }
        }
        panic!("no {text:?} on:\n{screen}");
    }

    pub(super) fn text(&self) -> String {
        let line = |row: Rect| {
            let cells = row.positions().map(|at| as_seen(&self.window[at]));
            cells.collect::<String>().trim_end().to_owned() + "\n"
        };
        self.window.area.rows().map(line).collect()
    }

    fn draw(&mut self) -> &mut Self {
        self.window.reset();
        self.app.draw(&mut self.window);
        self
    }
}

/// A reversed block is its complement, so the nearest character to that stands for it.
fn as_seen(cell: &Cell) -> &str {
    match (cell.modifier.contains(Modifier::BOLD), cell.symbol()) {
        _ if !cell.modifier.contains(Modifier::REVERSED) => cell.symbol(),
        (false, " ") => "█",
        (_, "▁" | "▂" | "▃" | "▄" | "▅" | "▆" | "▇") => "▀",
        (_, "▎" | "▌" | "▊") => "▐",
        (_, "▖") => "▜",
        (_, "▗") => "▛",
        (_, "▘") => "▟",
        (_, "▝") => "▙",
        (_, symbol) => symbol,
    }
}
