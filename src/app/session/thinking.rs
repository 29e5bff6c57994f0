//! The computer's search for one move, as a job that can run on any thread.

use crate::engine::Limit;
use crate::game::Game;
use crate::player::{Choice, Computer};

/// The session cancels the job when its answer could no longer be used.
pub(crate) struct Thinking {
    pub(super) computer: Computer,
    pub(super) game: Game,
    pub(super) limit: Limit,
}

/// The result of a [`Thinking`] job, for [`Command::Answer`](super::Command::Answer).
#[derive(Debug)]
pub(crate) struct Thought {
    choice: Option<Choice>,
    limit: Limit,
}

impl Thinking {
    pub(crate) fn run(mut self) -> Thought {
        Thought {
            choice: self.computer.choose(&self.game, &self.limit),
            limit: self.limit,
        }
    }
}

impl Thought {
    /// The move, unless the job was cancelled, even after it had finished.
    pub(super) fn choice(self) -> Option<Choice> {
        self.choice.filter(|_| !self.limit.is_cancelled())
    }
}
