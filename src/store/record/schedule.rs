//! Spaced repetition: a missed position comes back, at growing intervals, until it is solved.

use std::collections::HashMap;

use super::entry::Diagram;

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;
/// The wait after the first miss, the second, and so on. The last holds from there on.
const INTERVALS: [u64; 6] = [0, 10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 30 * DAY];

/// The positions that were missed and are not yet solved, each with a note of type `T`.
#[derive(Clone, Debug)]
pub(super) struct Schedule<T> {
    cards: HashMap<Diagram, Card<T>>,
    cards_made: usize,
}

#[derive(Clone, Debug)]
struct Card<T> {
    note: T,
    misses: usize,
    due: u64,
    /// Orders cards that fall due in the same second.
    number: usize,
}

impl<T> Schedule<T> {
    pub(super) fn new() -> Self {
        Self {
            cards: HashMap::new(),
            cards_made: 0,
        }
    }

    /// Counts the first miss of a position. One that is waiting already keeps its place.
    pub(super) fn add(&mut self, position: Diagram, note: T, time: u64) {
        self.cards_made += 1;
        self.cards.entry(position).or_insert(Card {
            note,
            misses: 1,
            due: time.saturating_add(INTERVALS[0]),
            number: self.cards_made,
        });
    }

    /// Counts a try. One before the position is due says little, as the answer is still fresh.
    pub(super) fn tried(&mut self, position: &Diagram, solved: bool, time: u64) {
        let Some(card) = self.cards.get_mut(position).filter(|card| card.due <= time) else {
            return;
        };
        if solved {
            self.cards.remove(position);
        } else {
            card.due = time.saturating_add(INTERVALS[card.misses.min(INTERVALS.len() - 1)]);
            card.misses += 1;
        }
    }

    /// What is due, the latest first: it is the freshest in the player's mind.
    pub(super) fn due(&self, now: u64) -> impl ExactSizeIterator<Item = (&Diagram, &T)> {
        let mut due: Vec<_> = self
            .cards
            .iter()
            .filter(|(_, card)| card.due <= now)
            .collect();
        due.sort_unstable_by_key(|(_, card)| (card.due, card.number));
        due.into_iter()
            .rev()
            .map(|(position, card)| (position, &card.note))
    }
}
