//! The keys of a save, and the checks that make a game of their values.

use serde::{Deserialize, Serialize};

use super::names::{name_of, named};
use super::{LoadError, SavedGame, Series, check_name};
use crate::game::{Counting, Game, Players, Rules, Seat, Side, Size, Square};
use crate::player::Level;
use crate::text::sanitize;

pub(super) const FORMAT: &str = "connect4";
pub(super) const LATEST_VERSION: i64 = 2;

/// Far beyond any match, and low enough that no sum of scores overflows.
const MOST_GAMES: u32 = 1_000_000;

const SEATS: [(Seat, &str); 2] = [(Seat::Person, "person"), (Seat::Computer, "computer")];
const SIDES: [(Side, &str); 2] = [(Side::First, "first"), (Side::Second, "second")];

/// A save as it stands in the file. A key with no value is left out.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fields {
    format: String,
    version: i64,
    id: Option<String>,
    variant: String,
    size: String,
    connect: usize,
    first: String,
    second: String,
    first_name: Option<String>,
    second_name: Option<String>,
    level: String,
    auto: Option<bool>,
    against_bot: Option<bool>,
    undo: bool,
    assisted: Option<bool>,
    best_of: Option<u32>,
    wins: Option<[u32; 2]>,
    draws: Option<u32>,
    start: Option<String>,
    side_lines: Option<Vec<String>>,
    resigned: Option<String>,
    moves: String,
    /// Required and last, so that no shorter part of the file is a save.
    undone: String,
}

impl Fields {
    pub(super) fn of(saved: &SavedGame) -> Self {
        let (game, rules) = (&saved.game, saved.game.rules());
        let list = |moves| rules.move_list(moves);
        let seat = |side| name_of(game.players().seat(side), &SEATS).to_owned();
        let name = |side: Side| Some(saved.names.as_ref()?[side.index()].clone());
        let side_lines: Vec<_> = saved.side_lines.iter().map(|line| list(line)).collect();
        Self {
            format: FORMAT.to_owned(),
            version: if fits_version_1(saved) {
                1
            } else {
                LATEST_VERSION
            },
            id: saved.id.map(|id| format!("{id:016x}")),
            variant: rules.variant().to_string(),
            size: rules.size().to_string(),
            connect: rules.connect(),
            first: seat(Side::First),
            second: seat(Side::Second),
            first_name: name(Side::First),
            second_name: name(Side::Second),
            level: saved.level.to_string(),
            auto: saved.auto.then_some(true),
            against_bot: saved.against_bot.then_some(true),
            undo: saved.undo,
            assisted: saved.assisted.then_some(true),
            best_of: saved.series.and_then(|series| series.best_of),
            wins: saved.series.map(|series| series.wins),
            draws: saved.series.map(|series| series.draws),
            start: game.is_set_up().then(|| game.start().to_string()),
            side_lines: (!side_lines.is_empty()).then_some(side_lines),
            resigned: game.resigned().map(|it| name_of(it, &SIDES).to_owned()),
            moves: list(game.moves()),
            undone: list(game.undone_moves()),
        }
    }

    pub(super) fn checked(&self) -> Result<SavedGame, LoadError> {
        let start = self.start()?;
        let id = |id: &String| {
            let id = id.trim();
            u64::from_str_radix(id, 16).map_err(|_| damaged(sanitize::is_not(id, "a game's id")))
        };
        Ok(SavedGame {
            game: self.replay(start.clone())?,
            level: self.level.trim().parse().map_err(damaged)?,
            undo: self.undo,
            names: self.names()?,
            series: self.series()?,
            id: self.id.as_ref().map(id).transpose()?,
            assisted: self.assisted == Some(true),
            auto: self.auto == Some(true),
            against_bot: self.against_bot == Some(true),
            side_lines: self.side_lines(&start)?,
        })
    }

    fn start(&self) -> Result<Game, LoadError> {
        let variant = self.variant.trim().parse().map_err(damaged)?;
        let Size { width, height } = self.size.parse().map_err(damaged)?;
        let rules = Rules::new(variant, width, height, self.connect).map_err(damaged)?;
        let players = Players {
            first: either(&self.first, SEATS)?,
            second: either(&self.second, SEATS)?,
        };
        let board = self.start.as_deref().unwrap_or_default();
        let set_up = Game::from_position_counting(rules, board, Counting::FromOne);
        let position = set_up.map_err(LoadError::Illegal)?.current().clone();
        Ok(Game::from(position).with_players(players))
    }

    fn replay(&self, mut game: Game) -> Result<Game, LoadError> {
        let played = game.play_moves(&self.moves, Counting::FromOne);
        (played.and_then(|()| game.set_undone(&self.undone))).map_err(LoadError::Illegal)?;
        if let Some(side) = &self.resigned {
            game.resign(either(side, SIDES)?)
                .map_err(|cause| damaged(format!("nobody can resign: {cause}")))?;
        }
        Ok(game)
    }

    fn side_lines(&self, start: &Game) -> Result<Vec<Vec<Square>>, LoadError> {
        let replay = |(number, moves): (usize, &String)| {
            let mut game = start.clone();
            match game.play_moves(moves, Counting::FromOne) {
                Ok(()) => Ok(game.moves().to_vec()),
                Err(cause) => Err(damaged(format!("side line {number}: {cause}"))),
            }
        };
        (1..)
            .zip(self.side_lines.iter().flatten())
            .map(replay)
            .collect()
    }

    fn names(&self) -> Result<Option<[String; 2]>, LoadError> {
        let name = |text| check_name(text).map_err(damaged);
        match (&self.first_name, &self.second_name) {
            (Some(first), Some(second)) => Ok(Some([name(first)?, name(second)?])),
            (None, None) => Ok(None),
            _ => Err(damaged("only one of the players has a name")),
        }
    }

    fn series(&self) -> Result<Option<Series>, LoadError> {
        if (self.best_of, self.wins, self.draws) == (None, None, None) {
            return Ok(None);
        }
        let (wins, draws) = (self.wins.unwrap_or_default(), self.draws.unwrap_or(0));
        let best_of = self.best_of;
        let counts = [wins[0], wins[1], draws, best_of.unwrap_or(1)];
        if best_of == Some(0) || counts.iter().any(|&count| count > MOST_GAMES) {
            return Err(damaged(format!("a match has 1 to {MOST_GAMES} games")));
        }
        Ok(Some(Series {
            best_of,
            wins,
            draws,
        }))
    }
}

/// Whether the first release could read all that there is to save.
fn fits_version_1(saved: &SavedGame) -> bool {
    let mut bare = SavedGame::new(saved.game.clone());
    (bare.level, bare.undo) = (saved.level, saved.undo);
    bare == *saved && Level::ALL.contains(&saved.level) && !saved.game.is_set_up()
}

pub(super) fn damaged(cause: impl ToString) -> LoadError {
    LoadError::Damaged(cause.to_string())
}

fn either<T: Copy>(word: &str, names: [(T, &'static str); 2]) -> Result<T, LoadError> {
    let wanted = format!("{} or {}", names[0].1, names[1].1);
    named(word, &names).ok_or_else(|| damaged(sanitize::is_not(word, &wanted)))
}
