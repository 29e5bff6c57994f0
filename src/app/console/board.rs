//! Shows boards: as pictures, or in words for a screen reader.

use super::fall::show_with_fall;
use super::look::Look;
use super::{Console, Flow};
use crate::app::session::{BoardView, Command, JobKind, Session};
use crate::app::wording::{Voice, description};
use crate::game::Game;

/// A board that is so many moves from the last follows from the lines about those moves.
const MOVES_FOLLOWED: usize = 2;

impl Console<'_> {
    /// The board in front, with its values if they are on.
    pub(super) fn show_board(&mut self) -> Flow {
        self.work_on(|task| task == JobKind::Advice)?;
        self.show(self.picture(&unlit(self.session), ""))
    }

    /// The same, after a move.
    pub(super) fn show_move(&mut self) -> Flow {
        self.work_on(|task| task == JobKind::Advice)?;
        let view = unlit(self.session);
        let picture = self.picture(&view, "");
        show_with_fall(&mut self.dialogue, &view, picture, self.look)
    }

    /// Any board with some of its cells lit, and the words about them. Those words name the cells,
    /// so a listener needs no more.
    pub(super) fn show_lit(&mut self, view: &BoardView, text: &str) -> Flow {
        match self.look.describes {
            true => self.tell(text.to_owned()),
            false => self.show(self.picture(view, text)),
        }
    }

    pub(super) fn show(&mut self, picture: String) -> Flow {
        match picture.is_empty() {
            true => Ok(()),
            false => self.dialogue.say(picture),
        }
    }

    /// A board with words under it. A listener hears its pieces only if it is new to them.
    pub(super) fn picture(&self, view: &BoardView, text: &str) -> String {
        if !self.look.describes {
            return self.look.picture_over(view, text);
        }
        let (voice, game) = (Voice::of(self.session), view.game);
        let last = self.last_described.replace(Some(game.clone()));
        let is_new = !last.is_some_and(|last| follows(&last, game));
        let mut lines = Vec::from_iter(is_new.then(|| description::board(voice, game)));
        let tells_threats = self.session.tells_threats() || view.advice.is_some();
        lines.extend(description::threats_on(voice, game).filter(|_| tells_threats));
        lines.extend(description::marks(voice, view));
        lines.extend((!text.is_empty()).then(|| text.to_owned()));
        self.look.fill(&lines.join("\n"))
    }

    /// `describe` alone turns it the other way.
    pub(super) fn switch_description(&mut self) -> Flow {
        let describes = self.on_or_off().unwrap_or(!self.look.describes);
        self.command(Command::Describe(describes))?;
        self.look = Look::detect(self.session.options(), describes);
        self.last_described.set(None);
        self.tell(match describes {
            true => description::WORDS.to_owned(),
            false => "The board is drawn again.".to_owned(),
        })?;
        match self.session.has_board() {
            true => self.show_board(),
            false => Ok(()),
        }
    }

    pub(super) fn switch_threats(&mut self) -> Flow {
        let tells = self.on_or_off().unwrap_or(!self.session.tells_threats());
        self.command(Command::TellThreats(tells))?;
        if !tells {
            return self.dialogue.say("Threats are not told.");
        }
        let now = description::threats_on(Voice::of(self.session), self.session.board());
        let now = now.as_deref().unwrap_or("There is none now.");
        self.tell(format!("Threats are told after every move. {now}"))
    }

    pub(super) fn read_board(&mut self) -> Flow {
        self.last_described.set(None);
        self.show(self.picture(&self.session.view(), ""))
    }

    /// A bin goes by its number, or by the letter of its cells.
    pub(super) fn read_bin(&mut self) -> Flow {
        let word = self.dialogue.next_on_line().unwrap_or_default();
        let game = self.session.board();
        let names = |column: usize| {
            let letter = char::from(b'a' + column as u8);
            [(column + 1).to_string(), letter.to_string()]
        };
        match (0..game.width()).find(|&it| names(it).contains(&word.to_lowercase())) {
            Some(column) => self.tell(description::bin(Voice::of(self.session), game, column)),
            None => self.refuse(format!("name a bin from 1 to {}", game.width())),
        }
    }

    pub(super) fn read_row(&mut self) -> Flow {
        let number = self.number_on_line();
        let game = self.session.board();
        match (0..game.height()).find(|&it| Some(game.rules().row_number(it)) == number) {
            Some(row) => self.tell(description::row(Voice::of(self.session), game, row)),
            None => self.refuse(format!("name a row from 1 to {}", game.height())),
        }
    }
}

/// Cells are lit only beside the words that are about them.
fn unlit(session: &Session) -> BoardView<'_> {
    BoardView {
        lit: Vec::new(),
        plan: None,
        ..session.view()
    }
}

/// Whether one board is the other with a few moves more, or fewer.
fn follows(one: &Game, other: &Game) -> bool {
    let (ones, others) = (one.moves().len(), other.moves().len());
    let shared = |game: &Game| game.first_moves(ones.min(others));
    ones.abs_diff(others) <= MOVES_FOLLOWED && shared(one).current() == shared(other).current()
}
