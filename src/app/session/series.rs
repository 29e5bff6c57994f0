//! Matches, in which two players take turns to start and the score follows them.

use super::choices::{Choices, STAND_INS};
use super::options::Mode;
use crate::game::{Game, Players, Position, Setup, Side};
use crate::player::Results;
use crate::store::{SavedGame, Series};

/// How far a match of so many games has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) best_of: u32,
    /// The number of the game on the board, from 1.
    pub(crate) game: u32,
    /// Whether the games that are left could no longer change who wins.
    pub(crate) is_decided: bool,
}

/// There is none outside a match of a set length.
pub(super) fn standing(saved: &SavedGame) -> Option<Standing> {
    let (before, now) = (saved.series?, so_far(saved)?);
    Some(Standing {
        best_of: now.best_of?,
        game: before.results.games() + 1,
        is_decided: is_decided(now),
    })
}

/// The side of the player who comes first in the tally: the person against the computer, or else
/// whoever started the first game.
pub(super) fn home_side(saved: &SavedGame) -> Side {
    let earlier_games = saved.series.map_or(0, |series| series.results.games());
    let starter = Side::after(earlier_games as usize);
    saved.game.players().lone_person().unwrap_or(starter)
}

/// Gives a game the chosen names and length of match. It keeps its score, unless that would
/// already decide the match.
pub(super) fn line_up(saved: &mut SavedGame, choices: &Choices) {
    let (names, best_of) = (&choices.names, choices.best_of);
    let mode = Mode::of(saved.game.players());
    let is_match = best_of.is_some() || mode == Mode::TwoPlayer && !names.is_empty();
    let with = |results| Series { best_of, results };
    let carried = saved.series.map(|it| with(it.results));
    let series = carried.filter(|&it| !is_decided(it));
    saved.series = is_match.then(|| series.unwrap_or(with(Results::default())));

    let name = |index: usize, usual: &str| names.get(index).map_or(usual, |it| it).to_owned();
    let mut names = match mode {
        Mode::Computer => (!names.is_empty()).then(|| [name(0, "Player"), name(1, "Computer")]),
        _ => is_match.then(|| [0, 1].map(|index| name(index, STAND_INS[index]))),
    };
    if let Some(names) = &mut names {
        names.rotate_left(home_side(saved).index());
    }
    saved.names = names;
}

/// Takes over the names and the length of the match that a loaded game belongs to.
pub(super) fn follow(choices: &mut Choices, saved: &SavedGame) {
    choices.names = saved.names.iter().flatten().cloned().collect();
    if home_side(saved) == Side::Second {
        choices.names.reverse();
    }
    if saved.game.players().lone_person().is_some() {
        choices.names.truncate(1);
    }
    choices.handicap = (saved.handicap.after(&saved.game)).for_side(home_side(saved));
    choices.best_of = saved.series.and_then(|series| series.best_of);
}

/// The match with this game's result, if it has games to come.
pub(super) fn undecided(saved: &SavedGame) -> Option<Series> {
    so_far(saved).filter(|&series| !is_decided(series))
}

/// The next game of a match, in which the other player starts.
pub(super) fn next_game(saved: &SavedGame) -> Option<SavedGame> {
    let mut series = undecided(saved)?;
    series.results = series.results.for_side(Side::Second);
    let Players { first, second } = saved.game.players();
    let (first, second) = (second, first);
    let game = Game::from(own_start(saved)).with_players(Players { first, second });
    let mut next = SavedGame::new(game);
    (next.level, next.auto, next.undo) = (saved.level, saved.auto, saved.undo);
    next.names = (saved.names.clone()).map(|[first, second]| [second, first]);
    next.series = Some(series);
    Some(next)
}

/// The board that a rematch starts from, before any head start: a set-up board comes back.
pub(super) fn own_start(saved: &SavedGame) -> Position {
    let start = Setup::from(&saved.game.start()).position().ok();
    let own = start.filter(|it| saved.handicap.steps == 0 && it.outcome().is_none());
    own.unwrap_or_else(|| Position::new(saved.game.rules()))
}

/// The match with this game's result, if it has one.
pub(super) fn so_far(saved: &SavedGame) -> Option<Series> {
    let mut series = saved.series?;
    series.results = series.results + Results::of(&saved.game, Side::First);
    Some(series)
}

fn is_decided(Series { best_of, results }: Series) -> bool {
    best_of.is_some_and(|games| {
        let left = games.saturating_sub(results.games());
        left == 0 || results.wins.abs_diff(results.losses) > left
    })
}
