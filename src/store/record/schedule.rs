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
pub(crate) enum Origin {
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
    slots: HashMap<Diagram, Slot>,
    restarts: usize,
}

#[derive(Clone, Debug)]
struct Slot {
    origin: Origin,
    /// The successes since the last miss.
    run: usize,
    due: u64,
    /// Orders positions that fall due in the same second.
    number: usize,
}

impl Schedule {
    /// Counts a miss at an exercise.
    pub(super) fn miss(&mut self, position: Diagram, origin: Origin, time: u64) {
        self.restart(position, origin, time.saturating_add(AFTER_A_MISS));
    }

    /// Starts a position's intervals afresh, from the time at which it is first due.
    pub(super) fn restart(&mut self, position: Diagram, origin: Origin, due: u64) {
        self.restarts += 1;
        // A card stays one, though a slip in a game or in the drill brings it forward.
        let card = self.slots.get(&position).map(|it| it.origin);
        let origin = card.filter(|&it| it == Origin::Card).unwrap_or(origin);
        let (run, number) = (0, self.restarts);
        let slot = Slot {
            origin,
            run,
            due,
            number,
        };
        self.slots.insert(position, slot);
    }

    /// Counts a success. One before the position is due says little, as the answer is still fresh.
    pub(super) fn pass(&mut self, position: &Diagram, time: u64) {
        if let Some(slot) = self.slots.get_mut(position).filter(|slot| slot.due <= time) {
            slot.due = time.saturating_add(DAYS[slot.run.min(DAYS.len() - 1)] * DAY - GRACE);
            slot.run += 1;
        }
    }

    /// What is due, the latest first: it is the freshest in the player's mind.
    pub(super) fn due(&self, now: u64) -> impl Iterator<Item = (&Diagram, Origin)> {
        let mut due: Vec<_> = self.slots.iter().filter(|it| it.1.due <= now).collect();
        due.sort_unstable_by_key(|(_, slot)| (slot.due, slot.number));
        (due.into_iter().rev()).map(|(position, slot)| (position, slot.origin))
    }
}
