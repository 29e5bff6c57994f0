//! A reason shown on the board: its cells lit, and its line stepped through move by move.

use super::{Activity, Next};
use crate::app::session::action::{Action, Offers, Rank, Verb};
use crate::app::session::context::Context;
use crate::app::session::refusal::Refusal;
use crate::app::session::view::{BoardView, Message, Prompt, View};
use crate::game::{Game, Square};

/// A demonstration covers the activity that it explains, and closes as soon as the player does
/// anything in that activity.
pub(in crate::app::session) struct Demonstration {
    title: &'static str,
    text: String,
    /// The board on show. The moves of the line that are still to come are stored as its game's
    /// undone moves.
    board: BoardView,
    /// How many moves were on the board before the line.
    before: usize,
}

impl Demonstration {
    /// Opens with the first `shown` moves of the line on the board.
    pub(crate) fn new(
        title: &'static str,
        text: String,
        mut board: BoardView,
        line: &[Square],
        shown: usize,
    ) -> Box<Self> {
        let before = board.game.moves().len();
        board.game = board.game.first_moves(before);
        board.names_cells = true;
        let _ = line
            .iter()
            .try_for_each(|&square| board.game.play(square).map(drop));
        while board.game.moves().len() - before > shown {
            board.game.undo();
        }
        Box::new(Self {
            title,
            text,
            board,
            before,
        })
    }

    fn shown(&self) -> usize {
        self.board.game.moves().len() - self.before
    }

    pub(crate) fn has_more(&self) -> bool {
        !self.board.game.undone_moves().is_empty()
    }

    fn headline(&self) -> String {
        let (game, shown) = (&self.board.game, self.shown());
        let length = shown + game.undone_moves().len();
        match game.last_move().filter(|_| shown > 0) {
            Some(last) => format!(
                "Plays {} (move {shown} of {length})",
                game.rules().move_name(last)
            ),
            None => "Before the move".to_owned(),
        }
    }

    /// Adds its first picture and its text to the transcript.
    pub(crate) fn introduce(&self, cx: &mut Context) {
        cx.out.illustrate(self.board.clone());
        cx.out.log(&self.text);
    }
}

impl Activity for Demonstration {
    fn board(&self) -> &Game {
        &self.board.game
    }

    fn offer(&self, offers: &mut Offers, _: &Context) {
        offers.add(Rank::Main, &[Verb::NextDisc]);
        offers.add(Rank::Main.only(self.shown() > 0), &[Verb::PreviousDisc]);
        offers.add(Rank::Main, &[Verb::Back]);
    }

    fn prompt(&self, _: &Context) -> Prompt<'_> {
        let enter = if self.has_more() {
            "see what follows"
        } else {
            "go back"
        };
        format!("Press Enter to {enter}, or just play on. ").into()
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Next, Refusal> {
        match action {
            Action::Do(Verb::NextDisc, _) if !self.has_more() => return Ok(Next::Close),
            Action::Do(Verb::NextDisc, _) => drop(self.board.game.redo()),
            Action::Do(Verb::PreviousDisc, _) if self.shown() > 0 => drop(self.board.game.undo()),
            Action::Do(Verb::PreviousDisc, _) => {}
            _ => return Ok(Next::Pass),
        }
        cx.out.illustrate(self.board.clone());
        let (game, mover) = (&self.board.game, self.board.game.side_to_move().other());
        let symbol = game.symbol(if self.board.is_swapped {
            mover.other()
        } else {
            mover
        });
        match game.last_move().filter(|_| self.shown() > 0) {
            Some(last) => cx.out.log(format!(
                "Then {symbol} plays {}.",
                game.rules().move_name(last)
            )),
            None => cx.out.log(self.headline()),
        }
        Ok(Next::Stay)
    }

    fn view(&self, _: &Context) -> View {
        let mover = (self.shown() > 0).then(|| self.board.game.side_to_move().other());
        View {
            headline: (mover, self.headline()),
            text: vec![Message::news(self.text.clone())],
            is_wordy: true,
            ..View::new(self.title, self.board.clone())
        }
    }
}
