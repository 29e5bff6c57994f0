//! What the player can be doing. Each activity owns its state, offers its own verbs, reads its own
//! answers and describes itself. None knows what else is open.

mod analysis;
mod demonstration;
mod game;
mod practice;
mod start;
mod start_menu;

pub(super) use analysis::{Analysis, Scope};
pub(super) use demonstration::Demonstration;
pub(super) use game::{GameActivity, Replay};
pub(super) use practice::{Practice, Progress};
pub(crate) use start::{Answer, Coin};
pub(super) use start::{Seating, Start};

use super::action::{Action, Offers};
use super::context::Context;
use super::input::Input;
use super::job::{Found, JobKind, Work};
use super::reader::read_move;
use super::refusal::Refusal;
use super::view::{Prompt, View};
use crate::app::wording::Voice;
use crate::game::Game;

pub(super) trait Activity {
    fn board(&self) -> &Game;

    /// What the activity's sentences call the two sides.
    fn voice(&self) -> Voice<'_> {
        Voice::default()
    }

    /// Adds the verbs that work here, the most important first.
    fn offer(&self, offers: &mut Offers, cx: &Context);

    fn prompt(&self, cx: &Context) -> Prompt<'_>;

    /// How to answer the prompt, which the help says before it lists the verbs.
    fn instructions(&self, cx: &Context) -> &'static str {
        match (cx.out.has_keys(), self.board().rules().has_gravity()) {
            (true, true) => {
                "Press a bin's number to drop a disc, or aim with the arrows or the mouse and press Enter. \
                You can also paste moves or a position."
            }
            (true, false) => {
                "Press a row's number and then a column's, or aim with the arrows or the mouse and press Enter."
            }
            (false, true) => {
                "Type a bin's number to drop a disc. Several moves may share a line, and a pasted position is set up."
            }
            (false, false) => "Type a row and then a column (2 3), or a cell (c2).",
        }
    }

    /// What an empty line stands for, even in a script.
    fn default_answer(&self) -> Option<String> {
        None
    }

    /// Reads a word that is not a verb: a move, or the answer to the prompt.
    fn read(&self, word: String, input: &mut Input, cx: &Context) -> Result<Action, Refusal> {
        read_move(&word, input, self.board(), cx)
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Next, Refusal>;

    /// What the activity shows. The session adds the news, the offers, the dialog and the task.
    fn view(&self, cx: &Context) -> View;

    /// Adds the activity's board to the transcript, with the lines that go with it.
    fn announce(&mut self, _cx: &mut Context) {}

    /// The kind of background job that the activity is waiting for, if any.
    fn task(&self, _cx: &Context) -> Option<JobKind> {
        None
    }

    /// The work to run for the job that [`task`](Self::task) names.
    fn work(&self, _cx: &mut Context) -> Option<Work> {
        None
    }

    /// Handles a result of the job from [`work`](Self::work).
    fn take(&mut self, _found: Found, _cx: &mut Context) -> Result<Next, Refusal> {
        Ok(Next::Stay)
    }
}

/// What the session is to do once an activity has had an action.
pub(super) enum Next {
    Stay,
    /// The activity does not handle this action, so the session should.
    Pass,
    Close,
    /// Starts the game that has been set up.
    Seat(Seating),
    Show(Box<Demonstration>),
}
