//! Asks for the file to save to or to load from.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use crate::app::session::{Command, Refusal};
use crate::app::term::{TextField, typed_path};
use crate::app::tui::canvas::{Canvas, Target, wrapped_height};
use crate::app::tui::keys::Key;
use crate::app::tui::layout::take_top;
use crate::app::tui::view::{Context, Gesture, Request, View};
use crate::app::wording::phrases;
use crate::game::{Counting, Rules};
use crate::store::{self, LoadError, SavedGame};
use crate::text::sanitize;

const WIDTH: u16 = 60;
/// The bounds of the search for saves to offer: entries of the folder, bytes of a file, and finds.
const MOST_SEARCHED: usize = 1000;
const LARGEST_OFFERED: u64 = 8192;
const MOST_OFFERED: usize = 6;
/// How often to look whether a pipe has brought its game.
const PIPE_PAUSE: Duration = Duration::from_millis(50);

pub(crate) struct FileDialog {
    saving: bool,
    typed: TextField,
    /// Files to take while nothing is typed, each with a few words on it.
    offers: Vec<(PathBuf, String)>,
    chosen: usize,
    problem: String,
    /// A file is in the way, and the player is being asked whether to replace it.
    confirming: bool,
    /// A pipe may never end, so it is read aside, and Esc still closes the dialog.
    pipe: Option<JoinHandle<Result<String, LoadError>>>,
}

impl FileDialog {
    pub(crate) fn save(last_used: Option<PathBuf>) -> Self {
        let unused = |ending| {
            let mut names = (1..).map(|number| PathBuf::from(format!("game-{number}.{ending}")));
            names.find(|path| !path.exists())
        };
        let offers = [
            (last_used, "saved before"),
            (unused("toml"), "a new file"),
            (unused("pgn"), "annotated text, to share"),
        ];
        let offers = offers
            .into_iter()
            .filter_map(|(path, words)| Some((path?, words.to_owned())));
        Self::new(true, offers.collect())
    }

    pub(crate) fn load() -> Self {
        Self::new(false, saves_in_working_folder())
    }

    fn new(saving: bool, offers: Vec<(PathBuf, String)>) -> Self {
        Self {
            saving,
            typed: TextField::default(),
            offers,
            chosen: 0,
            problem: String::new(),
            confirming: false,
            pipe: None,
        }
    }

    fn path(&self) -> Option<PathBuf> {
        match self.typed.text().trim() {
            "" => self.offers.get(self.chosen).map(|(path, _)| path.clone()),
            typed => Some(typed_path(typed)),
        }
    }

    fn submit(&mut self, overwrite: bool) -> Request {
        match self.path() {
            None => self.problem = "Type the name of a file.".to_owned(),
            Some(path) if self.saving => return Request::Apply(Command::Save { path, overwrite }),
            Some(path) if path.exists() && !path.is_file() && !path.is_dir() => {
                self.problem = "Waiting for a game to come through it.".to_owned();
                (self.pipe).get_or_insert_with(|| thread::spawn(move || store::read_file(&path)));
            }
            Some(path) => return Request::Apply(Command::Load(path)),
        }
        Request::Stay
    }

    fn draw_offers(&self, canvas: &mut Canvas, room: &mut Rect) {
        let theme = canvas.theme;
        for (item, (path, words)) in self.offers.iter().enumerate() {
            let style = match self.typed.text().trim() {
                "" if item == self.chosen => theme.selected(),
                "" => Style::new(),
                _ => theme.quiet(),
            };
            let line = canvas.line(
                Line::styled(format!(" {:22} {words}", sanitize::path(path)), style),
                room,
            );
            canvas.target(line, Target::Item(item, KeyCode::Enter));
        }
    }
}

/// The latest saves, whatever they are called.
fn saves_in_working_folder() -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(".").into_iter().flatten().flatten();
    let mut files: Vec<_> = (entries.take(MOST_SEARCHED))
        .filter_map(|entry| Some((entry.metadata().ok()?, PathBuf::from(entry.file_name()))))
        .filter(|(facts, _)| facts.is_file() && facts.len() <= LARGEST_OFFERED)
        .collect();
    files.sort_by_key(|(facts, _)| Reverse(facts.modified().ok()));
    let read = |path: &Path| match store::is_pgn(path) {
        true => store::import(path, Rules::default(), Counting::Unsaid).map(|it| it.saved),
        false => SavedGame::read(path),
    };
    let describe = |path: &Path| Some(phrases::progress(&read(path).ok()?.game));
    let saves = files
        .into_iter()
        .filter_map(|(_, path)| describe(&path).map(|words| (path, words)));
    saves.take(MOST_OFFERED).collect()
}

impl View for FileDialog {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (title, verb) = if self.saving {
            ("Save", "save")
        } else {
            ("Load", "load")
        };
        let keys = if self.confirming {
            [Key::letter('y', "replace it"), Key::letter('n', "keep it")]
        } else {
            [Key::enter(verb), Key::escape("cancel")]
        };
        let problem = Text::from(self.problem.as_str());
        let problem_height = wrapped_height(&problem, Size::new(WIDTH, canvas.area().height));
        let height = 2 + problem_height + self.offers.len() as u16;
        let mut room = super::open(canvas, title, Size::new(WIDTH, height), &keys);
        canvas.field("File: ", &self.typed, true, &mut room);
        canvas.paragraph(&problem, &mut room);
        take_top(&mut room, 1);
        self.draw_offers(canvas, &mut room);
    }

    fn handle(&mut self, gesture: &Gesture, _: &mut Context) -> Option<Request> {
        if gesture.key().is_some() {
            self.problem.clear();
        }
        if self.confirming {
            let agreed = gesture.key()? == KeyCode::Char('y');
            self.confirming = false;
            return Some(if agreed {
                self.submit(true)
            } else {
                Request::Stay
            });
        }
        match gesture {
            Gesture::Key(KeyCode::Esc) => return Some(Request::Back),
            Gesture::Key(KeyCode::Enter) => return Some(self.submit(false)),
            Gesture::Paste(text) => self.typed.insert(text),
            &Gesture::Key(code) if self.typed.key(code) => {}
            &Gesture::Control(letter) if self.typed.control(letter) => {}
            _ => self.chosen = gesture.item_after(self.chosen, self.offers.len())?,
        }
        Some(Request::Stay)
    }

    fn advance(&mut self, _: &mut Context) -> Option<Request> {
        match self.pipe.take_if(|it| it.is_finished())?.join().ok()? {
            Ok(text) => {
                let confirmed = true;
                return Some(Request::Apply(Command::Paste { text, confirmed }));
            }
            Err(cause) => self.problem = phrases::sentence(cause),
        }
        None
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        self.pipe.as_ref().map(|_| context.now + PIPE_PAUSE)
    }

    fn refused(&mut self, refusal: Refusal) {
        self.confirming = matches!(refusal, Refusal::WouldReplace { .. });
        self.problem =
            phrases::sentence(refusal) + if self.confirming { " Replace it?" } else { "" };
    }
}
