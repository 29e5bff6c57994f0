//! The player's record: what goes into it, and what follows from it for the next game.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Event, LaunchOptions, Session};
use crate::coach::Review;
use crate::engine::is_always_proven;
use crate::game::{Game, Players, Rules};
use crate::player::{Level, Rating};
use crate::store::SavedGame;
use crate::store::record::{Findings, History, Mistake, Record, RecordError};

pub(super) struct Progress {
    record: Record,
    /// Otherwise the record lasts for this run, and holds only what `auto` needs.
    is_kept: bool,
    /// The last finished game and its id, until the coach's findings are in the record.
    unreviewed: Option<(u64, Game)>,
    /// What the player has been told is wrong with the record.
    troubles: Vec<String>,
}

impl Progress {
    pub(super) fn new(options: &LaunchOptions) -> Self {
        let profile = (options.profile.clone()).or(options.on_terminal.then(Default::default));
        let kept = options.data_folder.as_ref().zip(profile);
        let kept = kept.map(|(folder, profile)| Record::open(folder, &profile));
        Self {
            is_kept: kept.is_some(),
            record: kept.unwrap_or_else(Record::in_memory),
            unreviewed: None,
            troubles: Vec::new(),
        }
    }

    pub(super) fn unreviewed(&self) -> Option<&Game> {
        Some(&self.unreviewed.as_ref()?.1)
    }

    pub(super) fn skip_review(&mut self) {
        self.unreviewed = None;
    }
}

impl Session {
    pub(crate) fn keeps_a_record(&self) -> bool {
        self.progress.is_kept
    }

    /// All that the record holds. If it cannot be read, an event says why.
    pub(crate) fn history(&mut self) -> Option<History> {
        let read = self.progress.record.read();
        read.map_err(|cause| self.tell_of(&cause)).ok()
    }

    /// Adds to the record. A failure costs the entry and one warning, never the game.
    pub(super) fn write_record(
        &mut self,
        add: impl FnOnce(&mut Record) -> Result<(), RecordError>,
    ) {
        if let Err(cause) = add(&mut self.progress.record) {
            self.tell_of(&cause);
        }
    }

    fn tell_of(&mut self, cause: &RecordError) {
        let trouble = format!("Your record is not up to date ({cause}).");
        if !self.progress.troubles.contains(&trouble) {
            self.progress.troubles.push(trouble.clone());
            self.events.push(Event::Trouble(trouble));
        }
    }

    pub(super) fn auto_level(&mut self, rules: Rules) -> Level {
        let rating = self.history().map(|history| history.rating(rules));
        rating.unwrap_or_else(Rating::of_person).level()
    }

    fn is_tracked(&self, saved: &SavedGame) -> bool {
        self.progress.is_kept || saved.auto
    }

    /// Readies a new game for the record.
    pub(super) fn enter_in_record(&mut self, saved: &mut SavedGame) {
        let is_tracked = self.is_tracked(saved);
        saved.id = is_tracked.then(rand::random);
        // A game that starts from a position was not played wholly by the player.
        saved.assisted = is_tracked && saved.game.current().piece_count() > 0;
        if saved.auto {
            saved.level = self.auto_level(saved.game.rules());
        }
    }

    /// Gives a game from a file an id that is the same whenever that file is loaded.
    pub(super) fn identify(&self, saved: &mut SavedGame) {
        if saved.id.is_none() && self.is_tracked(saved) {
            let mut hasher = DefaultHasher::new();
            saved.to_string().hash(&mut hasher);
            // Nothing says how its moves were found.
            (saved.id, saved.assisted) = (Some(hasher.finish()), true);
        }
    }

    /// The game is still kept, but is no measure of the player's strength.
    pub(super) fn mark_assisted(&mut self) {
        if self.is_tracked(&self.round.saved) && !self.round.finished {
            self.round.saved.assisted = true;
        }
    }

    pub(super) fn record_game(&mut self) {
        let mut saved = self.round.saved.clone();
        let (rules, players) = (saved.game.rules(), saved.game.players());
        if !self.is_tracked(&saved) || players == Players::DEMO {
            return;
        }
        let id = *saved.id.get_or_insert_with(rand::random);
        let is_new = self.history().is_none_or(|history| !history.has_game(id));
        if !is_new {
            return;
        }
        self.write_record(|record| record.add_game(&saved));
        if players.lone_person().is_none() {
            return;
        }
        // Elsewhere a review would keep the player waiting for a mere estimate.
        if self.progress.is_kept && is_always_proven(rules) {
            self.progress.unreviewed = Some((id, saved.game.clone()));
        }
        let Some(history) = self
            .history()
            .filter(|_| !saved.assisted && !saved.against_bot)
        else {
            return;
        };
        let rating = history.rating(rules);
        self.events.push(Event::Rated(rating.value()));
        self.events.extend(if saved.auto {
            (rating.level() != saved.level).then_some(Event::AutoMoves(rating.level()))
        } else {
            history.suggestion(rules, saved.level).map(Event::Suggested)
        });
    }

    /// Keeps what a review found, if it is the one that the record is waiting for.
    pub(super) fn record_review(&mut self, review: &Review) {
        let awaited = self
            .progress
            .unreviewed
            .take_if(|(_, game)| *game == review.game);
        let Some(((id, _), person)) = awaited.zip(review.game.players().lone_person()) else {
            return;
        };
        let own = || review.moves.iter().filter(|it| it.side == person);
        let findings = Findings {
            best: own().filter(|it| it.is_among_the_best()).count(),
            moves: own().count(),
            mistake: review.key_mistake(person).map(|mistake| Mistake {
                number: mistake.number,
                idea: mistake.reason.idea.name().to_owned(),
                position: review.position_before(mistake.number).current().clone(),
            }),
        };
        self.write_record(|record| record.add_findings(id, findings));
    }
}
