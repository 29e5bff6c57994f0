//! The count of results: in this run, or in a match.

use std::fmt;

use super::round::Round;
use super::{Event, Mode, Session};
use crate::game::{Game, Outcome, Side};
use crate::store::{SavedGame, Series};

/// Wins of the home player, wins of the other, and draws.
type Counts = [u32; 3];

/// The results of games outside any match, kept apart for each [`Mode`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Results([Counts; 3]);

/// The results between two players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    /// Names and wins, the home player's first.
    pub(crate) wins: [(String, u32); 2],
    pub(crate) draws: u32,
}

/// How far a match of so many games has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) best_of: u32,
    /// The number of the game on the board, from 1.
    pub(crate) game: u32,
    /// Whether the games that are left could no longer change who wins.
    pub(crate) is_decided: bool,
}

impl Results {
    pub(super) fn add(&mut self, round: &Round) {
        let column = match round.saved.game.outcome() {
            _ if !round.counts || round.saved.series.is_some() => return,
            None => return,
            Some(Outcome::Win(side)) => usize::from(side != round.home),
            Some(Outcome::Draw) => 2,
        };
        self.0[Mode::of(round.players()) as usize][column] += 1;
    }
}

impl Session {
    /// The game that a replay was made from, or else the one on the board.
    fn original(&self) -> &Round {
        self.set_aside.as_ref().unwrap_or(&self.round)
    }

    /// Leaves the game on the board for another.
    pub(super) fn leave_for(&mut self, round: Round) {
        self.earlier_results = self.results();
        self.set_aside = None;
        self.round = round;
        self.started = true;
    }

    fn results(&self) -> Results {
        let mut results = self.earlier_results;
        results.add(self.original());
        results
    }

    /// The game on the board is counted as it stands, so the tally follows an undo.
    pub(crate) fn tally(&self) -> Tally {
        self.tally_of(self.original())
    }

    pub(super) fn tally_of(&self, round: &Round) -> Tally {
        let (game, sides) = (&round.saved.game, [round.home, round.home.other()]);
        let mode = Mode::of(game.players());
        let [home, away, draws] = match series_so_far(&round.saved) {
            Some(series) => {
                let [home, away] = sides.map(|side| series.wins[side.index()]);
                [home, away, series.draws]
            }
            None => self.results().0[mode as usize],
        };
        let [home_name, away_name] = match (&round.saved.names, mode) {
            (Some(names), _) => sides.map(|side| names[side.index()].clone()),
            (None, Mode::Computer) => ["Player", "Computer"].map(String::from),
            (None, _) => sides.map(|side| game.symbol(side).to_string()),
        };
        Tally {
            wins: [(home_name, home), (away_name, away)],
            draws,
        }
    }

    /// The side of the player who comes first in the tally.
    pub(crate) fn home_side(&self) -> Side {
        self.round.home
    }

    pub(crate) fn name(&self, side: Side) -> Option<&str> {
        Some(&self.round.saved.names.as_ref()?[side.index()])
    }

    /// There is none outside a match of a set length.
    pub(crate) fn standing(&self) -> Option<Standing> {
        let saved = &self.round.saved;
        let (before, now) = (saved.series?, series_so_far(saved)?);
        Some(Standing {
            best_of: now.best_of?,
            game: games_played(before) + 1,
            is_decided: is_decided(now),
        })
    }

    /// The names and the length hold from the game on the board, unless that is over.
    pub(super) fn set_match(&mut self, names: Vec<String>, best_of: Option<u32>) {
        (self.choices.names, self.choices.best_of) = (names, best_of);
        if self.started && !self.is_replay() && !self.game().is_over() {
            let score = self.round.saved.series;
            line_up(&mut self.round, &self.choices.names, best_of);
            if let (Some(series), Some(score)) = (&mut self.round.saved.series, score) {
                let carried = Series { best_of, ..score };
                *series = if is_decided(carried) {
                    *series
                } else {
                    carried
                };
            }
        } else {
            self.set_aside
                .as_mut()
                .unwrap_or(&mut self.round)
                .ends_its_match = true;
        }
        self.events.push(Event::MatchChanged);
    }
}

/// Names the players of the first game of a match. The first name is the home player's.
pub(super) fn line_up(round: &mut Round, names: &[String], best_of: Option<u32>) {
    let mode = Mode::of(round.players());
    let is_match = best_of.is_some() || mode == Mode::TwoPlayer && !names.is_empty();
    let name = |index: usize, usual: &str| names.get(index).map_or(usual, |it| it).to_owned();
    let mut names = match mode {
        Mode::Computer => (!names.is_empty()).then(|| [name(0, "Player"), name(1, "Computer")]),
        // Letters would not do, since they change hands with every game.
        _ => is_match.then(|| [name(0, "P1"), name(1, "P2")]),
    };
    if let Some(names) = &mut names {
        names.rotate_left(round.home.index());
    }
    round.saved.names = names;
    round.saved.series = is_match.then_some(Series {
        best_of,
        wins: [0; 2],
        draws: 0,
    });
}

/// The next game of a match, in which the other player starts. There is none once it is decided.
pub(super) fn next_in_match(round: &Round, empty: Game) -> Option<Round> {
    let mut series =
        series_so_far(&round.saved).filter(|&it| !is_decided(it) && !round.ends_its_match)?;
    let mut players = round.players();
    let mut saved = round.saved.clone();
    std::mem::swap(&mut players.first, &mut players.second);
    series.wins.reverse();
    saved.names.iter_mut().for_each(|names| names.reverse());
    saved.series = Some(series);
    saved.game = empty.with_players(players);
    Some(Round {
        home: round.home.other(),
        tosses: round.tosses,
        ..Round::new(saved, true)
    })
}

/// The score of a match, with the game on the board if that is over.
fn series_so_far(saved: &SavedGame) -> Option<Series> {
    let mut series = saved.series?;
    match saved.game.outcome() {
        Some(Outcome::Win(side)) => series.wins[side.index()] += 1,
        Some(Outcome::Draw) => series.draws += 1,
        None => {}
    }
    Some(series)
}

fn games_played(series: Series) -> u32 {
    series.wins[0] + series.wins[1] + series.draws
}

fn is_decided(series: Series) -> bool {
    series.best_of.is_some_and(|games| {
        let left = games.saturating_sub(games_played(series));
        left == 0 || series.wins[0].abs_diff(series.wins[1]) > left
    })
}

impl Tally {
    /// Labels and counts, such as `Player wins`, `Computer wins` and `Draws`.
    pub(crate) fn rows(&self) -> [(String, u32); 3] {
        let [home, away] = (self.wins.clone()).map(|(name, wins)| (name + " wins", wins));
        [home, away, ("Draws".to_owned(), self.draws)]
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.rows().map(|(name, count)| format!("{name} {count}"));
        f.write_str(&parts.join(", "))
    }
}
