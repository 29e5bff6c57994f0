//! Matches, in which two players take turns to start and the score follows them.

use std::fmt;

use super::choices::{Choices, STAND_INS};
use super::options::Mode;
use crate::app::wording::count;
use crate::game::{Game, Players, Position, Setup, Side};
use crate::player::Results;
use crate::store::{SavedGame, Series};

/// The results between two players: in this run, or in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    /// The home player's name comes first, and the results are theirs.
    pub(super) names: [String; 2],
    pub(super) results: Results,
}

impl Tally {
    pub(super) fn against_computer(results: Results) -> Self {
        let names = ["Player", "Computer"].map(String::from);
        Self { names, results }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Results {
            wins,
            draws,
            losses,
        } = self.results;
        let [home, away] = self.names.each_ref().map(|name| does(name, "win"));
        write!(f, "{home} {wins}, {away} {losses}, Draws {draws}")
    }
}

/// `Ann wins`, or `you win` against a friend on another computer.
fn does(name: &str, verb: &str) -> String {
    format!("{name} {verb}{}", if name == "you" { "" } else { "s" })
}

/// `Game 2 of 5`, in a match of a set length.
pub(super) fn match_game(saved: &SavedGame) -> Option<String> {
    let series = saved.series?;
    let (number, games) = (series.results.games() + 1, series.best_of?);
    Some(format!("Game {number} of {games}"))
}

/// How a match stands once one of its games is over.
pub(super) fn match_news(saved: &SavedGame, tally: &Tally) -> Option<String> {
    let (series, results) = (so_far(saved)?, tally.results);
    let left = count(
        series.best_of?.saturating_sub(results.games()) as usize,
        "game",
    );
    let leader = &tally.names[usize::from(results.losses > results.wins)];
    let ahead = results.wins.max(results.losses);
    let behind = results.wins.min(results.losses);
    Some(match (is_decided(series), ahead > behind) {
        (true, true) => format!("Match over: {} it, {ahead}-{behind}!", does(leader, "win")),
        (true, false) => format!("Match over: it is a tie, {ahead}-{behind}."),
        (false, true) => format!(
            "Match: {} {ahead}-{behind}, with {left} to go.",
            does(leader, "lead")
        ),
        (false, false) => format!("Match: tied at {ahead}-{behind}, with {left} to go."),
    })
}

/// The side of the player who comes first in the tally: the person against the computer, or else
/// whoever started the first game.
pub(super) fn home_side(saved: &SavedGame) -> Side {
    let earlier_games = saved.series.map_or(0, |series| series.results.games());
    let starter = Side::after(earlier_games as usize);
    saved.game.players().lone_person().unwrap_or(starter)
}

/// Gives a game the chosen names and match length. A match in progress keeps its score, unless that
/// score would already decide the match at its new length.
pub(super) fn line_up(saved: &mut SavedGame, choices: &Choices) {
    let (names, best_of) = (&choices.names, choices.best_of);
    let mode = Mode::of(saved.game.players());
    let is_match = best_of.is_some() || mode == Mode::TwoPlayer && !names.is_empty();
    let with = |results| Series { best_of, results };
    let carried = saved.series.map(|series| with(series.results));
    let series = carried.filter(|&series| !is_decided(series));
    saved.series = is_match.then(|| series.unwrap_or(with(Results::default())));

    let name = |index: usize, usual: &str| names.get(index).map_or(usual, |name| name).to_owned();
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

/// The match's standing with this game's result included, unless that decides the match.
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

/// The board that a rematch starts from, before any head start is added. A game from a set-up board
/// is replayed from that board.
pub(super) fn own_start(saved: &SavedGame) -> Position {
    let start = Setup::from(&saved.game.start()).position().ok();
    let own = start.filter(|start| saved.handicap.steps == 0 && start.outcome().is_none());
    own.unwrap_or_else(|| Position::new(saved.game.rules()))
}

/// The match's standing with this game's result included, or `None` if the game is not part of a
/// match.
pub(super) fn so_far(saved: &SavedGame) -> Option<Series> {
    let mut series = saved.series?;
    series.results = series.results + Results::of(&saved.game, Side::First);
    Some(series)
}

/// Whether the games that are left could no longer change who wins.
pub(super) fn is_decided(Series { best_of, results }: Series) -> bool {
    best_of.is_some_and(|games| {
        let left = games.saturating_sub(results.games());
        left == 0 || results.wins.abs_diff(results.losses) > left
    })
}
