//! Spaced repetition: a position comes back soon after a miss, and then at growing intervals.

use std::collections::HashMap;

use super::entry::Diagram;

const MINUTE: u64 = 60;
pub(super) const DAY: u64 = 24 * 60 * MINUTE;
/// So much of each wait is let off, so that tomorrow need not be at the same hour as today.
pub(super) const GRACE: u64 = 6 * 60 * MINUTE;
const AFTER_A_MISS: u64 = 10 * MINUTE;
/// The days to wait after one success, two in a row, and so on. The last holds from there on.
const DAYS: [u64; 6] = [1, 3, 7, 21, 60, 180];

/// How a position came to be practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DueKind {
    Card,
    /// A missed puzzle of this depth.
    Puzzle(usize),
    /// The key mistake of a game.
    Mistake,
    /// A stop in the drill.
    Drill,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Schedule {
    repetitions: HashMap<Diagram, Repetition>,
    restarts: usize,
}

#[derive(Clone, Debug)]
struct Repetition {
    kind: DueKind,
    /// The successes since the last miss.
    run: usize,
    due: u64,
    /// Orders positions that fall due in the same second.
    number: usize,
}

impl Schedule {
    /// Counts a miss at an exercise.
    pub(super) fn miss(&mut self, position: Diagram, kind: DueKind, time: u64) {
        self.restart(position, kind, time.saturating_add(AFTER_A_MISS));
    }

    /// Starts a position's intervals afresh, from the time at which it is first due.
    pub(super) fn restart(&mut self, position: Diagram, kind: DueKind, due: u64) {
        self.restarts += 1;
        // A card stays one, though a slip in a game or in the drill brings it forward.
        let card = self.repetitions.get(&position).map(|it| it.kind);
        let kind = card.filter(|&it| it == DueKind::Card).unwrap_or(kind);
        let (run, number) = (0, self.restarts);
        let it = Repetition {
            kind,
            run,
            due,
            number,
        };
        self.repetitions.insert(position, it);
    }

    /// Counts a success. One before the position is due says little, as the answer is still fresh.
    pub(super) fn pass(&mut self, position: &Diagram, time: u64) {
        if let Some(it) = self
            .repetitions
            .get_mut(position)
            .filter(|it| it.due <= time)
        {
            it.due = time.saturating_add(DAYS[it.run.min(DAYS.len() - 1)] * DAY - GRACE);
            it.run += 1;
        }
    }

    /// What is due, the latest first: it is the freshest in the player's mind.
    pub(super) fn due(&self, now: u64) -> impl Iterator<Item = (&Diagram, DueKind)> {
        let mut due: Vec<_> = self
            .repetitions
            .iter()
            .filter(|it| it.1.due <= now)
            .collect();
        due.sort_unstable_by_key(|(_, it)| (it.due, it.number));
        (due.into_iter().rev()).map(|(position, it)| (position, it.kind))
    }
}
