//! What the session has said: as events for a transcript, and as news for the view.

use super::options::Interface;
use super::view::{BoardView, Dialog, Event, Message, Reply, Tone};
use crate::app::wording::strategy;
use crate::app::wording::{Voice, description};
use crate::game::Game;

/// For a screen reader, a board that is at most this many moves from the last one is not described
/// again, since the moves have been announced.
const MOVES_FOLLOWED: usize = 2;

#[derive(Default)]
pub(super) struct Output {
    pub(super) interface: Interface,
    /// Whether boards are told in words, for a screen reader.
    pub(super) describes: bool,
    pub(super) tells_threats: bool,
    pub(super) events: Vec<Event>,
    pub(super) news: Vec<Message>,
    pub(super) dialog: Option<Dialog>,
    /// The board that was last described for a screen reader.
    pub(super) last_described: Option<Game>,
    dialogs_opened: u64,
}

impl Output {
    pub(super) fn is_script(&self) -> bool {
        self.interface == Interface::Script
    }

    pub(super) fn has_keys(&self) -> bool {
        self.interface == Interface::FullScreen
    }

    pub(super) fn push(&mut self, tone: Tone, text: impl ToString) {
        let message = Message {
            tone,
            text: text.to_string(),
        };
        if !matches!(tone, Tone::Log | Tone::Heading) {
            self.news.push(message.clone());
        }
        self.events.push(Event::Say(message));
    }

    pub(super) fn say(&mut self, text: impl ToString) {
        self.push(Tone::News, text);
    }

    pub(super) fn log(&mut self, text: impl ToString) {
        self.push(Tone::Log, text);
    }

    /// Adds a board to the transcript. For a screen reader, the whole board is described only if it
    /// does not follow from the last one by a few moves.
    pub(super) fn show(&mut self, board: BoardView, voice: Voice, has_dropped: bool) {
        if !self.describes {
            return self.events.push(Event::Board(board.into(), has_dropped));
        }
        let game = &board.game;
        let last = self.last_described.replace(game.clone());
        let is_new = !last.is_some_and(|last| follows(&last, game));
        let mut lines = Vec::from_iter(is_new.then(|| description::board(voice, game)));
        if self.tells_threats || board.shows_threats || board.values.is_some() {
            lines.extend(description::threats_on(voice, game));
        }
        let values = board
            .values
            .as_ref()
            .map_or(&[][..], |values| &values.found);
        lines.extend(description::marks(voice, game, values, &board.lit));
        lines.extend(
            (is_new && !board.marks.is_empty()).then(|| strategy::plan(game.rules(), &board.marks)),
        );
        lines.into_iter().for_each(|line| self.log(line));
    }

    /// Adds a board that illustrates the next text. It is left out for a screen reader, since that
    /// text names the cells.
    pub(super) fn illustrate(&mut self, board: BoardView) {
        if !self.describes {
            self.events.push(Event::Board(board.into(), false));
        }
    }

    /// Opens a dialog. The console prints it, and keeps it open only if it has a question to ask.
    pub(super) fn open(&mut self, mut dialog: Dialog) {
        self.dialogs_opened += 1;
        dialog.id = self.dialogs_opened;
        if !self.has_keys() && matches!(dialog.reply, Reply::Row | Reply::Word(_)) {
            if !dialog.text.is_empty() {
                self.log(&dialog.text);
            }
            let rows = dialog.rows.iter();
            let rows = rows.map(|row| (row.name.clone(), row.label.clone()));
            self.events.push(Event::List(rows.collect()));
        }
        self.dialog = (self.has_keys() || dialog.prompt.is_some()).then_some(dialog);
    }
}

/// Whether one board is the other with a few moves more, or fewer.
fn follows(one: &Game, other: &Game) -> bool {
    let (ones, others) = (one.moves().len(), other.moves().len());
    let shared = |game: &Game| game.first_moves(ones.min(others));
    ones.abs_diff(others) <= MOVES_FOLLOWED && shared(one).current() == shared(other).current()
}
