//! The player's record: what goes into it, and what follows from it for the next game.

use std::path::PathBuf;

use super::choices::STAND_INS;
use super::options::LaunchOptions;
use crate::app::wording::stats;
use crate::coach::{Achievement, Review};
use crate::engine::is_always_proven;
use crate::game::{Game, Players, Rules, Side};
use crate::player::{Level, Rating, Results};
use crate::store::names::Id;
use crate::store::record::{Diagram, Entry, History, MistakeEntry, Record, RecordError};
use crate::store::{Profile, SavedGame};

/// The most finished games that wait for a review. A review takes about a second, so a script gets
/// one only for its last few games.
const MOST_UNREVIEWED: usize = 5;
/// After this many rated games a script gets no more advice on the level, since each piece of
/// advice reads the whole record.
const SCRIPTED_GAMES_ADVISED: usize = 100;

pub(super) struct Recorder {
    /// The data folder. With `None`, the record is kept in memory for this run only.
    folder: Option<PathBuf>,
    profile: Profile,
    record: Record,
    /// The player's rating under these rules, cached so that the record is not read for every game.
    rating: Option<(Rules, Rating)>,
    rated_games: usize,
    /// Finished games that wait for the coach's review, each with the record that it is in and its
    /// id.
    unreviewed: Vec<(Game, Record, u64)>,
    on_terminal: bool,
    /// The warnings about the record that have been shown, so that none is repeated.
    troubles: Vec<String>,
    /// Sentences that wait to be shown to the player.
    pub(super) news: Vec<String>,
}

impl Recorder {
    pub(super) fn new(options: &LaunchOptions) -> Self {
        let is_wanted = options.on_terminal || options.profile.is_some();
        let folder = options.data_folder.clone().filter(|_| is_wanted);
        let profile = options.profile.clone().unwrap_or_default();
        let kept = folder.as_ref().map(|folder| Record::open(folder, &profile));
        Self {
            folder,
            profile,
            record: kept.unwrap_or_else(Record::in_memory),
            rating: None,
            rated_games: 0,
            unreviewed: Vec::new(),
            on_terminal: options.on_terminal,
            troubles: Vec::new(),
            news: Vec::new(),
        }
    }

    pub(super) fn is_kept(&self) -> bool {
        self.folder.is_some()
    }

    /// Whether the game's result is used, either for the record or to choose the next `auto` level.
    pub(super) fn tracks(&self, saved: &SavedGame) -> bool {
        self.is_kept() || saved.auto
    }

    /// The profile to write in a save, or `None` for the default profile.
    pub(super) fn owner(&self) -> Option<Profile> {
        (self.profile != Profile::default()).then(|| self.profile.clone())
    }

    /// Keeps another person's record from now on.
    pub(super) fn switch_to(&mut self, profile: Profile) {
        if let Some(folder) = self.folder.as_ref().filter(|_| profile != self.profile) {
            (self.record, self.rating) = (Record::open(folder, &profile), None);
            self.news.push(match profile == Profile::default() {
                true => "This game goes into the usual record.".to_owned(),
                false => format!("This game goes into {profile}'s record."),
            });
            self.profile = profile;
        }
    }

    /// All that the record holds. If it cannot be read, the news says why.
    pub(super) fn history(&mut self) -> Option<History> {
        let read = self.record.read();
        self.unless_failed(read)
    }

    /// Like [`history`](Self::history), but `None` if the record is only kept in memory.
    pub(super) fn kept_history(&mut self) -> Option<History> {
        self.is_kept().then(|| self.history()).flatten()
    }

    /// Turns an error of the record into a warning, which is shown once. The game goes on without
    /// that entry.
    fn unless_failed<T>(&mut self, result: Result<T, RecordError>) -> Option<T> {
        if let Err(cause) = &result {
            let trouble = format!("Warning: Your record is not up to date ({cause}).");
            if !self.troubles.contains(&trouble) {
                self.troubles.push(trouble.clone());
                self.news.push(trouble);
            }
        }
        result.ok()
    }

    fn rating(&mut self, rules: Rules) -> &mut Rating {
        let known = self.rating.take().filter(|known| known.0 == rules);
        let rating = known.unwrap_or_else(|| {
            let read = self.history().map(|history| history.rating(rules));
            (rules, read.unwrap_or_else(Rating::of_person))
        });
        &mut self.rating.insert(rating).1
    }

    pub(super) fn auto_level(&mut self, rules: Rules) -> Level {
        self.rating(rules).level()
    }

    pub(super) fn add(&mut self, entry: Entry) {
        let added = self.record.add(entry);
        self.unless_failed(added);
    }

    /// Takes a game that has just been played to its end for the first time.
    pub(super) fn add_game(&mut self, mut saved: SavedGame, is_rated: bool) {
        let (rules, players) = (saved.game.rules(), saved.game.players());
        if !self.tracks(&saved) || players == Players::DEMO {
            return;
        }
        let id = *saved.id.get_or_insert_with(rand::random);
        if let Some(person) = players.lone_person().filter(|_| is_rated) {
            self.rate(&saved, person);
        }
        if !self.is_kept() {
            return;
        }
        // Games are reviewed only under rules that are always solved. Under others the player would
        // be kept waiting for a mere estimate.
        if players.lone_person().is_some() && is_always_proven(rules) {
            let waiting = &mut self.unreviewed;
            waiting.drain(..waiting.len().saturating_sub(MOST_UNREVIEWED - 1));
            waiting.push((saved.game.clone(), self.record.clone(), id));
        }
        self.add_for_each_person(&saved);
        let is_advised = self.on_terminal || self.rated_games <= SCRIPTED_GAMES_ADVISED;
        if is_rated && !saved.auto && is_advised {
            let next = (self.history()).and_then(|history| history.suggestion(rules, saved.level));
            self.news.extend(next.map(|next| match next > saved.level {
                true => format!("You keep winning: try level {next}, or auto."),
                false => format!("This level is tough: try level {next}, or auto."),
            }));
        }
    }

    /// On a terminal, a game between two people with names goes into their own records too.
    fn add_for_each_person(&mut self, saved: &SavedGame) {
        let added = self.record.add_game(saved);
        self.unless_failed(added);
        let is_theirs = self.on_terminal && saved.game.players() == Players::TWO_PEOPLE;
        let Some(folder) = self.folder.clone().filter(|_| is_theirs) else {
            return;
        };
        // A friend on another computer keeps their own record.
        let is_here = |side: &Side| saved.friend_side() != Some(*side);
        let name_of = |side: Side| Some(&saved.names.as_ref()?[side.index()]);
        let names = Side::BOTH.into_iter().filter(is_here).filter_map(name_of);
        for name in names.filter(|name| !STAND_INS.contains(&name.as_str())) {
            if let Some(person) = name.parse().ok().filter(|person| *person != self.profile) {
                let added = Record::open(&folder, &person).add_game(saved);
                self.unless_failed(added);
            }
        }
    }

    fn rate(&mut self, saved: &SavedGame, person: Side) {
        let rating = self.rating(saved.game.rules());
        rating.add_game(saved.level, Results::of(&saved.game, person).score());
        let (value, next) = (stats::shown_rating(rating), rating.level());
        self.rated_games += 1;
        self.news
            .extend(value.map(|value| format!("Your rating is now {value}.")));
        if saved.auto && next != saved.level {
            let way = if next > saved.level { "up" } else { "down" };
            self.news.push(format!(
                "Auto moves {way} to level {next} for the next game."
            ));
        }
    }

    /// The latest finished game that still has to be reviewed for the record.
    pub(super) fn unreviewed(&self) -> Option<&Game> {
        Some(&self.unreviewed.last()?.0)
    }

    /// Keeps what a review found, if it is one that the record is waiting for.
    pub(super) fn add_review(&mut self, review: &Review) {
        let place = self
            .unreviewed
            .iter()
            .position(|waiting| waiting.0 == review.game);
        let waiting = place.map(|place| self.unreviewed.remove(place));
        let Some(((_, mut record, id), person)) = waiting.zip(review.game.players().lone_person())
        else {
            return;
        };
        let own = review.moves.iter().filter(|played| played.side == person);
        let best = own.clone().filter(|played| played.is_among_the_best());
        let mistake = review
            .key_mistake(person)
            .filter(|mistake| mistake.is_instructive());
        self.unless_failed(record.add(Entry::Review {
            game: Id(id),
            best: best.count() as u16,
            moves: own.count() as u16,
            mistake: mistake.map(|mistake| MistakeEntry {
                number: mistake.number as u16,
                idea: mistake.reason.idea.name().to_owned(),
                position: Diagram::of(review.position_before(mistake.number).current()),
            }),
        }));
    }

    pub(super) fn add_achievement(&mut self, achievement: &Achievement) {
        self.add(match *achievement {
            Achievement::Puzzle {
                ref game,
                idea,
                depth,
                solved,
                own_mistake,
            } => Entry::Puzzle {
                position: Diagram::of(game.current()),
                idea: idea.name().to_owned(),
                depth: depth as u16,
                solved,
                own_mistake,
            },
            Achievement::Drill { ref game, passed } => Entry::Drill {
                position: Diagram::of(game.current()),
                passed,
            },
            Achievement::Seen(ref game) => Entry::Seen(Diagram::of(game.current())),
            Achievement::Entry { entry, passed } => {
                let (position, answer) = entry.in_record();
                Entry::card(&position, answer, passed)
            }
            Achievement::Beaten(challenge) => Entry::Beaten(challenge.to_string()),
            Achievement::Step(at) => Entry::Step {
                lesson: at.lesson.name.clone(),
                number: at.index as u16 + 1,
            },
            Achievement::Lesson(lesson) => Entry::Lesson(lesson.name.clone()),
        });
    }
}
