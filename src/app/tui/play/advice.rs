//! The coach beside a game: a hint on request, and the value of every move while that is wanted.

use crate::app::tui::board::{Label, Scene};
use crate::app::tui::view::Context;
use crate::app::tui::worker::Task;
use crate::app::wording;
use crate::app::wording::phrases::sentence;
use crate::coach::{Hint, Value};
use crate::game::{Game, Square};

#[derive(Default)]
pub(super) struct Advice {
    pub(super) shows_values: bool,
    /// The position that all below is about.
    position: Option<Game>,
    values: Vec<(Square, Value)>,
    /// Reports each value, and `None` after the last. It stays when it has finished.
    valuing: Option<Task<Option<(Square, Value)>>>,
    has_all_values: bool,
    hinting: Option<Task<Option<Hint>>>,
}

impl Advice {
    /// Turns to a position, or to none. Work on any other stops, so it never holds up a move.
    pub(super) fn attend_to(&mut self, position: Option<&Game>) {
        if self.position.as_ref() != position {
            *self = Self {
                shows_values: self.shows_values,
                position: position.cloned(),
                ..Self::default()
            };
        }
    }

    pub(super) fn toggle_values(&mut self) {
        *self = Self {
            shows_values: !self.shows_values,
            ..Self::default()
        };
    }

    pub(super) fn ask_for_hint(&mut self, context: &Context) {
        let coach = context.session.coach();
        self.hinting = self.position.clone().map(|game| {
            (context.workers).start(move |limit, report| report(coach.hint(&game, limit)))
        });
    }

    pub(super) fn awaits_hint(&self) -> bool {
        self.hinting.is_some()
    }

    /// The move and the words of a hint that has just come.
    pub(super) fn take_hint(&mut self) -> Option<(Square, String)> {
        let hint = self.hinting.as_ref()?.next_report()?;
        self.hinting = None;
        let (game, hint) = self.position.as_ref().zip(hint)?;
        Some((hint.square, wording::hint(game, &hint)))
    }

    /// Starts the search for values if they are wanted, and takes in those that it has found.
    pub(super) fn gather_values(&mut self, context: &Context) {
        let Some(game) = self.position.as_ref().filter(|_| self.shows_values) else {
            return;
        };
        let valuing = self.valuing.get_or_insert_with(|| {
            let (coach, game) = (context.session.coach(), game.clone());
            context.workers.start(move |limit, report| {
                coach.values(&game, limit, |square, value| report(Some((square, value))));
                report(None);
            })
        });
        while let Some(report) = valuing.next_report() {
            self.has_all_values = report.is_none();
            self.values.extend(report);
        }
    }

    fn value(&self, square: Square) -> Option<Value> {
        let latest = self.values.iter().rfind(|&&(known, _)| known == square);
        latest.map(|&(_, value)| value)
    }

    pub(super) fn show(&self, shown: &Game, scene: &mut Scene) {
        if !self.shows_values || shown.is_over() {
            return;
        }
        scene.show_threats(shown);
        let is_pending = !self.has_all_values && shown.rules().has_gravity();
        let label = |square| {
            let value = self.value(square).map(Label::of_value);
            Some((square, value.or_else(|| is_pending.then(Label::pending))?))
        };
        scene.label(
            self.position
                .iter()
                .flat_map(Game::legal_moves)
                .filter_map(label),
        );
    }

    /// `Bin 4: win in 5.`, which spells out the label of a move.
    pub(super) fn remark_on(&self, square: Square) -> Option<String> {
        let place = wording::place(self.position.as_ref()?.rules(), square);
        Some(sentence(format!(
            "{place}: {}",
            wording::worth(self.value(square)?)
        )))
    }
}
