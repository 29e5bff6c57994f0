//! The player's record: what goes into it, and what follows from it for the next game.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Event, LaunchOptions, Session};
use crate::coach::Review;
use crate::engine::{Limit, is_always_proven};
use crate::game::{Game, Outcome, Players, Rules, Side};
use crate::player::{Level, Rating};
use crate::store::SavedGame;
use crate::store::record::{Findings, History, Mistake, Record, RecordError};

/// A review takes about a second, so a script gets one only for its last few games.
const MOST_UNREVIEWED: usize = 5;
/// Advice on the level takes a reading of the whole record, so a long script stops getting it.
const SCRIPTED_GAMES_ADVISED: usize = 100;

pub(super) struct Progress {
    record: Record,
    /// Otherwise the record lasts for this run.
    is_kept: bool,
    /// The player's rating under these rules, which saves reading the record for every game.
    rating: Option<(Rules, Rating)>,
    rated_games: usize,
    /// Finished games with their ids, until the coach's findings are in the record.
    unreviewed: Vec<(u64, Game)>,
    /// A script's games are reviewed only as it ends.
    reviews_now: bool,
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
            rating: None,
            rated_games: 0,
            unreviewed: Vec::new(),
            reviews_now: options.on_terminal,
            troubles: Vec::new(),
        }
    }

    pub(super) fn unreviewed(&self) -> Option<&Game> {
        Some(&self.unreviewed.last().filter(|_| self.reviews_now)?.1)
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

    /// Finishes the work that the record is still owed.
    pub(crate) fn close(&mut self) {
        self.progress.reviews_now = true;
        self.jobs.cancel();
        while let Some(game) = self.progress.unreviewed().cloned() {
            match self.coach().review(&game, &Limit::none(), |_, _| {}) {
                Some(review) => self.record_review(&review),
                None => return,
            }
        }
    }

    fn rating(&mut self, rules: Rules) -> &mut Rating {
        let known = self.progress.rating.take().filter(|it| it.0 == rules);
        let rating = known.unwrap_or_else(|| {
            let read = self.history().map(|history| history.rating(rules));
            (rules, read.unwrap_or_else(Rating::of_person))
        });
        &mut self.progress.rating.insert(rating).1
    }

    pub(super) fn auto_level(&mut self, rules: Rules) -> Level {
        self.rating(rules).level()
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
        // Another run may have finished a game that came from a file.
        if self.round.was_loaded && self.history().is_some_and(|history| history.has_game(id)) {
            return;
        }
        if let Some(person) = players.lone_person() {
            if !saved.assisted && !saved.against_bot {
                self.rate(&saved, person);
            }
            // Elsewhere a review would keep the player waiting for a mere estimate.
            if self.progress.is_kept && is_always_proven(rules) {
                let waiting = &mut self.progress.unreviewed;
                waiting.drain(..waiting.len().saturating_sub(MOST_UNREVIEWED - 1));
                waiting.push((id, saved.game.clone()));
            }
        }
        if self.progress.is_kept {
            self.write_record(|record| record.add_game(&saved));
            self.suggest_level(&saved);
        }
    }

    fn rate(&mut self, saved: &SavedGame, person: Side) {
        let score = match saved.game.outcome() {
            Some(Outcome::Win(winner)) => f64::from(winner == person),
            _ => 0.5,
        };
        let rating = self.rating(saved.game.rules());
        rating.add_game(saved.level, score);
        let (value, next) = (rating.value(), rating.level());
        self.progress.rated_games += 1;
        self.events.push(Event::Rated(value));
        if saved.auto && next != saved.level {
            self.events.push(Event::AutoMoves(next));
        }
    }

    fn suggest_level(&mut self, saved: &SavedGame) {
        let is_fixed = saved.game.players().lone_person().is_some() && !saved.auto;
        let is_wanted =
            self.options.on_terminal || self.progress.rated_games <= SCRIPTED_GAMES_ADVISED;
        if is_fixed && !saved.assisted && !saved.against_bot && is_wanted {
            let next = self
                .history()
                .and_then(|it| it.suggestion(saved.game.rules(), saved.level));
            self.events.extend(next.map(Event::Suggested));
        }
    }

    /// Keeps what a review found, if it is the one that the record is waiting for.
    pub(super) fn record_review(&mut self, review: &Review) {
        let waiting = &mut self.progress.unreviewed;
        let place = waiting.iter().position(|(_, game)| *game == review.game);
        let id = place.map(|place| waiting.remove(place).0);
        let Some((id, person)) = id.zip(review.game.players().lone_person()) else {
            return;
        };
        let own = || review.moves.iter().filter(|it| it.side == person);
        let mistake = review.key_mistake(person).filter(|it| it.is_instructive());
        let findings = Findings {
            best: own().filter(|it| it.is_among_the_best()).count(),
            moves: own().count(),
            mistake: mistake.map(|mistake| Mistake {
                number: mistake.number,
                idea: mistake.reason.idea.name().to_owned(),
                position: review.position_before(mistake.number).current().clone(),
            }),
        };
        self.write_record(|record| record.add_findings(id, findings));
    }
}
