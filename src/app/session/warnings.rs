//! For a beginner: a move that anybody could see is bad is held back once.

use super::{Event, Session};
use crate::coach;
use crate::game::{Seat, Side, Square};

/// Who is warned before a move that anybody could see is bad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Warn {
    #[default]
    Nobody,
    Everybody,
    /// One of two people, whichever side they come to play: the one who leads the tally's rows.
    Home,
    Away,
}

impl Session {
    /// Whether the person on this side is warned of a move that anybody could see is bad.
    pub(crate) fn warns(&self, side: Side) -> bool {
        let players = self.game().players();
        match self.coaching.warn {
            _ if players.seat(side) == Seat::Computer => false,
            Warn::Nobody => false,
            Warn::Everybody => true,
            _ if players.lone_person().is_some() => true,
            Warn::Home => side == self.round.home,
            Warn::Away => side != self.round.home,
        }
    }

    pub(crate) fn warnings(&self) -> Warn {
        self.coaching.warn
    }

    /// Who a word names for warnings: `on`, `off`, a side's letter or a person's name.
    pub(crate) fn warn_named(&self, word: &str) -> Option<Warn> {
        let word = word.to_lowercase();
        let is = |index: usize, side: Side| {
            let chosen = self.choices.names.get(index).map(String::as_str);
            let name = self.name(side).or(chosen).map(str::to_lowercase);
            let letter = self.game().symbol(side).to_lowercase().to_string();
            name.as_ref() == Some(&word) || letter == word
        };
        match word.as_str() {
            "on" | "both" => Some(Warn::Everybody),
            "off" => Some(Warn::Nobody),
            _ if is(0, self.round.home) => Some(Warn::Home),
            _ => is(1, self.round.home.other()).then_some(Warn::Away),
        }
    }

    pub(crate) fn use_warnings(&mut self, warn: Warn) {
        self.coaching.warn = warn;
    }

    pub(super) fn set_warnings(&mut self, warn: Warn) {
        self.use_warnings(warn);
        self.events.push(Event::WarningsChanged);
    }

    /// Warns of a legal move, once, and says whether it did.
    pub(super) fn holds_back(&mut self, square: Square) -> bool {
        if !self.warns(self.game().side_to_move()) {
            return false;
        }
        // Silence is advice too.
        self.mark_assisted();
        let is_meant = self.advice().warned == Some(square);
        let Some(reason) = coach::warning(self.game(), square).filter(|_| !is_meant) else {
            return false;
        };
        self.coaching.advice.warned = Some(square);
        self.events.push(Event::Warned(square, reason.into()));
        true
    }
}
