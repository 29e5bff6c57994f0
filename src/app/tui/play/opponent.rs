//! The computer's turns: thought out on a worker, and played at a pace that can be followed.

use std::time::{Duration, Instant};

use crate::app::session::{Session, Thought};
use crate::app::tui::view::Context;
use crate::app::tui::worker::Task;
use crate::game::Players;

/// The least time from a person's move to the reply, so that the two can be told apart.
const REPLY_PAUSE: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Running,
    Paused,
    OneMove,
}

pub(super) struct Opponent {
    pace: Pace,
    thinking: Option<Task<Thought>>,
    /// Its move is held back until then.
    due: Instant,
}

impl Opponent {
    pub(super) fn new(context: &Context) -> Self {
        Self {
            pace: Pace::Running,
            thinking: None,
            due: context.now + REPLY_PAUSE.min(context.delay),
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.pace == Pace::Paused
    }

    pub(super) fn toggle_pause(&mut self) {
        self.pace = if self.is_paused() {
            Pace::Running
        } else {
            Pace::Paused
        };
    }

    /// Has it make one move as soon as it can, and then pause.
    pub(super) fn step(&mut self, now: Instant) {
        (self.pace, self.due) = (Pace::OneMove, now);
    }

    /// Until when its move is held back, if it still is.
    pub(super) fn held_until(&self, now: Instant) -> Option<Instant> {
        Some(self.due).filter(|&due| now < due)
    }

    /// Hears that either side has moved.
    pub(super) fn see_move(&mut self, context: &Context) {
        if self.pace == Pace::OneMove {
            self.pace = Pace::Paused;
        }
        let pause = match context.session.game().players() {
            Players::DEMO => context.delay,
            _ => REPLY_PAUSE.min(context.delay),
        };
        self.due = context.now + pause;
    }

    /// Hears that the session has cancelled its search, as it does whenever the game changes.
    pub(super) fn start_over(&mut self, session: &Session) {
        self.thinking = None;
        if session.is_paused() {
            self.pace = Pace::Paused;
        } else if session.game().players() != Players::DEMO {
            self.pace = Pace::Running;
        }
    }

    /// Sets it thinking if it is not yet, and gives its move once that is found and due.
    pub(super) fn answer(&mut self, context: &mut Context) -> Option<Thought> {
        let Some(thinking) = &self.thinking else {
            let job = context.session.think()?;
            self.thinking = Some(context.workers.start(|_, report| report(job.run())));
            return None;
        };
        let thought = (self.due <= context.now).then(|| thinking.next_report())??;
        self.thinking = None;
        Some(thought)
    }
}
