//! Timed animations: a disc falls and bounces, a winning line lights up, a spinner turns.

use std::time::{Duration, Instant};

use crate::app::paint::{Scene, Theme};
use crate::app::session::LaunchOptions;
use crate::game::Game;

/// The time from one picture to the next.
pub(super) const FRAME: Duration = Duration::from_millis(16);

const SPIN: Duration = Duration::from_millis(140);

/// Seconds for a disc to fall through the height of the board, for its bounce, and for the
/// winning pieces to light up.
const FALL: f32 = 0.32;
const BOUNCE: f32 = 0.14;
const CELEBRATION: f32 = 0.4;

/// How high a disc bounces, in rows.
const BOUNCE_HEIGHT: f32 = 0.22;

/// The current time and the speed of animations.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    /// How long a move of a demo takes.
    pub(super) delay: Duration,
    opened: Instant,
    pub(super) now: Instant,
}

impl Clock {
    pub(super) fn new(delay: Option<Duration>) -> Self {
        let delay = delay.unwrap_or(LaunchOptions::DEFAULT_DELAY);
        let now = Instant::now();
        Self {
            delay,
            opened: now,
            now,
        }
    }

    pub(super) fn animates(self) -> bool {
        !self.delay.is_zero()
    }
}

/// The animation of a game's last move.
#[derive(Clone, Copy)]
pub(super) struct Animation {
    started: Instant,
    /// The length of each phase in seconds: 0 for one that this move does not have.
    fall: f32,
    bounce: f32,
    celebration: f32,
}

impl Animation {
    /// Starts the animation of the last move, or returns `None` if animation is off or there is no
    /// move.
    pub(super) fn of_last_move(game: &Game, clock: Clock) -> Option<Self> {
        // In a fast demo the animation is sped up, so that a disc comes to rest before the next
        // move.
        let haste = (clock.delay.as_secs_f32() / (FALL + BOUNCE)).min(1.0);
        let rows = game.height() as f32;
        let drop = rows - game.last_move()?.row as f32;
        let only_if = |condition: bool, seconds: f32| if condition { seconds * haste } else { 0.0 };
        let falls = game.rules().has_gravity();
        clock.animates().then(|| Self {
            started: clock.now,
            fall: only_if(falls, FALL * (drop / rows).sqrt()),
            bounce: only_if(falls, BOUNCE),
            celebration: only_if(!game.winning_squares().is_empty(), CELEBRATION),
        })
    }

    pub(super) fn end(self) -> Instant {
        self.started + Duration::from_secs_f32(self.fall + self.bounce + self.celebration)
    }

    fn scene(self, game: &Game, now: Instant) -> Scene {
        let top = game.height() as f32;
        let rest = game.last_move().map_or(0.0, |square| square.row as f32);
        let falling = now.duration_since(self.started).as_secs_f32();
        let bouncing = falling - self.fall;
        let celebrating = bouncing - self.bounce;
        if falling < self.fall {
            Scene::falling(game, top - (top - rest) * (falling / self.fall).powi(2))
        } else if bouncing < self.bounce {
            let share = bouncing / self.bounce;
            Scene::falling(game, rest + BOUNCE_HEIGHT * 4.0 * share * (1.0 - share))
        } else if celebrating < self.celebration {
            Scene::celebrating(game, celebrating / self.celebration)
        } else {
            Scene::of(game)
        }
    }
}

/// The board as it is `now`, moving or at rest.
pub(super) fn scene(animation: Option<Animation>, game: &Game, now: Instant) -> Scene {
    animation.map_or_else(|| Scene::of(game), |animation| animation.scene(game, now))
}

/// `words` followed by a spinner, or by dots if animation is off.
pub(super) fn busy(words: &str, theme: Theme, clock: Clock) -> String {
    let frames = theme.glyphs().spinner;
    let turns = clock.now.duration_since(clock.opened).as_millis() / SPIN.as_millis();
    if clock.animates() {
        format!("{words} {}", frames[turns as usize % frames.len()])
    } else {
        format!("{words}...")
    }
}

/// When a spinner that is on the screen next turns.
pub(super) fn next_spin(clock: Clock) -> Option<Instant> {
    clock.animates().then(|| clock.now + SPIN)
}
