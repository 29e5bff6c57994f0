//! Spaced repetition: a position comes back soon after a miss, and then at growing intervals.

use std::collections::HashMap;

use chrono::{DateTime, Datelike, Local};

use super::entry::Diagram;
use crate::sort;

const SECONDS_AFTER_A_MISS: u64 = 10 * 60;
/// The days to wait after one success, two in a row, and so on. The last holds from there on.
const DAYS: [i32; 6] = [1, 3, 7, 21, 60, 180];

/// How a position came to be practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DueKind {
    Card,
    /// A missed puzzle of this depth.
    Puzzle(usize),
    /// The key mistake of a game.
    Mistake,
    /// A position in which the player went wrong in the drill.
    Drill,
}

/// The day of the local calendar on which a time falls, counted so that the next day is one more.
pub(crate) fn local_day(time: u64) -> i32 {
    let seconds = i64::try_from(time).ok();
    let utc = seconds.and_then(|seconds| DateTime::from_timestamp(seconds, 0));
    utc.map_or(i32::MAX, |utc| utc.with_timezone(&Local).num_days_from_ce())
}

#[derive(Clone, Debug, Default)]
pub(super) struct Schedule {
    repetitions: HashMap<Diagram, Repetition>,
    restarts: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Repetition {
    kind: DueKind,
    /// The successes since the last miss.
    successes: usize,
    /// When the wait began.
    since: u64,
    /// The position is due once both this local day and this time have come.
    due: (i32, u64),
    /// Orders positions that fall due in the same second.
    number: usize,
}

impl Repetition {
    /// Whether the position is due. A wait that begins in the future was written under a wrong
    /// clock, and counts as over.
    fn is_due(&self, today: i32, now: u64) -> bool {
        let (day, time) = self.due;
        self.since > now || day <= today && time <= now
    }
}

impl Schedule {
    /// Counts a miss at an exercise. The position is due again in a few minutes.
    pub(super) fn miss(&mut self, position: Diagram, kind: DueKind, time: u64) {
        self.make_due(position, kind, time).due.1 = time.saturating_add(SECONDS_AFTER_A_MISS);
    }

    /// Makes a position due at once, with its intervals starting again from the shortest.
    pub(super) fn make_due(
        &mut self,
        position: Diagram,
        kind: DueKind,
        time: u64,
    ) -> &mut Repetition {
        self.restarts += 1;
        // A card is still a card after a mistake in its position in a game or in the drill.
        let old_kind = self.repetitions.get(&position).map(|old| old.kind);
        let repetition = Repetition {
            kind: old_kind.filter(|&old| old == DueKind::Card).unwrap_or(kind),
            successes: 0,
            since: time,
            due: (local_day(time), time),
            number: self.restarts,
        };
        self.repetitions
            .entry(position)
            .insert_entry(repetition)
            .into_mut()
    }

    /// Counts a success, unless the position is not due yet: the answer is then still fresh.
    pub(super) fn pass(&mut self, position: &Diagram, time: u64) {
        let today = local_day(time);
        if let Some(repetition) = self.repetitions.get_mut(position)
            && repetition.is_due(today, time)
        {
            let days = DAYS[repetition.successes.min(DAYS.len() - 1)];
            (repetition.since, repetition.due) = (time, (today.saturating_add(days), time));
            repetition.successes += 1;
        }
    }

    /// A position's successes in a row and, unless it is due, the days that it has still to wait.
    pub(super) fn standing(&self, position: &Diagram, now: u64) -> Option<(usize, Option<usize>)> {
        let (repetition, today) = (self.repetitions.get(position)?, local_day(now));
        let days = usize::try_from(repetition.due.0.saturating_sub(today)).unwrap_or(0);
        Some((
            repetition.successes,
            (!repetition.is_due(today, now)).then_some(days),
        ))
    }

    /// What is due, the latest first, since that is the freshest in the player's mind.
    pub(super) fn due(&self, now: u64) -> impl Iterator<Item = (&Diagram, DueKind)> {
        let (today, mut due) = (local_day(now), Vec::from_iter(&self.repetitions));
        due.retain(|(_, repetition)| repetition.is_due(today, now));
        sort::by_key(&mut due, |(_, repetition)| {
            (repetition.due, repetition.number)
        });
        (due.into_iter().rev()).map(|(position, repetition)| (position, repetition.kind))
    }
}
