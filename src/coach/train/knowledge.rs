//! How well a player knows each entry of the strategy.

use crate::coach::strategy::{Entry, Line, Strategy};
use crate::game::Square;

/// An entry is well known after this many successes in a row, which take at least four days.
const WELL_KNOWN: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Recall {
    #[default]
    New,
    /// The player learnt this other move for the position.
    Changed(Square),
    /// The entry has been learnt, and recalled this many times in a row.
    Learnt(usize),
}

/// How well the player recalls each entry, by the entry's index. By default every entry is new.
#[derive(Clone, Debug, Default)]
pub(crate) struct Knowledge(Vec<Recall>);

impl Knowledge {
    pub(crate) fn of(recall: impl Fn(&Entry) -> Recall) -> Self {
        Self(Strategy::get().entries().iter().map(recall).collect())
    }

    pub(crate) fn recall(&self, entry: &Entry) -> Recall {
        self.0.get(entry.index).copied().unwrap_or_default()
    }

    pub(crate) fn has(&self, entry: &Entry) -> bool {
        matches!(self.recall(entry), Recall::Learnt(_))
    }

    pub(crate) fn has_line(&self, line: &Line) -> bool {
        line.entries().iter().all(|entry| self.has(entry))
    }

    /// Whether every entry of a line has been recalled several times in a row.
    pub(crate) fn is_sure_of(&self, line: &Line) -> bool {
        let is_sure = |entry| matches!(self.recall(entry), Recall::Learnt(WELL_KNOWN..));
        line.entries().iter().all(is_sure)
    }

    /// The lines that have been learnt.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &'static Line> {
        Strategy::get()
            .lines()
            .iter()
            .filter(|line| self.has_line(line))
    }

    /// The share of games against the varied defence that the learnt lines guide to a win. The
    /// share is exact if they were learnt in the order of teaching.
    pub(crate) fn share(&self) -> f32 {
        self.lines().map(|line| line.share).sum()
    }

    /// Counts a try at an entry.
    pub(crate) fn count(&mut self, entry: &Entry, passed: bool) {
        self.0.resize(Strategy::get().entries().len(), Recall::New);
        self.0[entry.index] = match self.recall(entry) {
            Recall::Learnt(successes) if passed => Recall::Learnt(successes.max(1)),
            _ => Recall::Learnt(passed.into()),
        };
    }
}
