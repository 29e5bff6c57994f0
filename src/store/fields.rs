//! The keys of a save, and the checks that make a game of their values.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::names::{Id, Names, name_of, named, rules_named};
use super::{Front, LoadError, Role, SavedGame, Series, check_name};
use crate::game::{
    Comments, Counting, Game, MOST_COMMENTS, MOST_SIDE_LINES, Players, Seat, Side, Square, Variant,
    is_tag_name,
};
use crate::player::{Handicap, Level, Results};
use crate::text::sanitize;

pub(super) const FORMAT: &str = "connect4";
pub(super) const LATEST_VERSION: i64 = 3;

/// Far beyond any match, and low enough that no sum of scores overflows.
const MOST_GAMES: u32 = 1_000_000;

const SEATS: [(Seat, &str); 2] = [(Seat::Person, "person"), (Seat::Computer, "computer")];
const SIDES: [(Side, &str); 2] = [(Side::First, "first"), (Side::Second, "second")];
const ROLES: [(Role, &str); 2] = [(Role::Replay, "replay"), (Role::Study, "study")];
const WARNED: [([bool; 2], &str); 3] = [
    ([true, false], "first"),
    ([false, true], "second"),
    ([true, true], "both"),
];

/// A save as it stands in the file. A key with no value is left out.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fields {
    format: String,
    version: i64,
    id: Option<String>,
    profile_name: Option<String>,
    role: Option<String>,
    variant: String,
    size: String,
    connect: usize,
    first: String,
    second: String,
    first_name: Option<String>,
    second_name: Option<String>,
    level: String,
    mixed_levels: Option<bool>,
    auto: Option<bool>,
    against_bot: Option<bool>,
    undo: bool,
    assisted: Option<bool>,
    warn: Option<String>,
    best_of: Option<u32>,
    wins: Option<[u32; 2]>,
    draws: Option<u32>,
    head_start: Option<i8>,
    head_start_slides: Option<bool>,
    analysis: Option<String>,
    replay: Option<String>,
    replay_players: Option<[String; 2]>,
    replay_level: Option<String>,
    /// These two are written as dotted keys, since a table would have to follow `undone`.
    #[serde(default, skip_serializing)]
    pub(super) tags: BTreeMap<String, String>,
    #[serde(default, skip_serializing)]
    pub(super) comments: BTreeMap<String, String>,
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
        let seats =
            |game: &Game| Side::BOTH.map(|it| name_of(game.players().seat(it), &SEATS).into());
        let [first, second] = seats(game);
        let (analysis, replay) = match &saved.front {
            Some(Front::Analysis(moves)) => (Some(moves), None),
            Some(Front::Replay(game, level)) => (None, Some((game, level))),
            None => (None, None),
        };
        let unless_empty = |word: &str| (!word.is_empty()).then(|| word.to_owned());
        let name = |side: Side| Some(saved.names.as_ref()?[side.index()].clone());
        let side_lines: Vec<_> = saved.side_lines.iter().map(|line| list(line)).collect();
        let comments = saved.comments.iter();
        Self {
            format: FORMAT.to_owned(),
            version: earliest_version(saved),
            id: saved.id.map(|id| Id(id).to_string()),
            profile_name: saved.profile.as_ref().map(ToString::to_string),
            role: unless_empty(name_of(saved.role, &ROLES)),
            variant: rules.variant().to_string(),
            size: rules.size().to_string(),
            connect: rules.connect(),
            first,
            second,
            first_name: name(Side::First),
            second_name: name(Side::Second),
            level: saved.level.to_string(),
            mixed_levels: saved.mixed_levels.then_some(true),
            auto: saved.auto.then_some(true),
            against_bot: saved.against_bot.then_some(true),
            undo: saved.undo,
            assisted: saved.assisted.then_some(true),
            warn: unless_empty(name_of(saved.warned, &WARNED)),
            best_of: saved.series.and_then(|series| series.best_of),
            wins: saved.series.map(|it| [it.results.wins, it.results.losses]),
            draws: saved.series.map(|it| it.results.draws),
            head_start: Some(saved.handicap.steps).filter(|&steps| steps != 0),
            head_start_slides: saved.handicap.slides.then_some(true),
            analysis: analysis.map(|moves| list(moves)),
            replay: replay.map(|(game, _)| list(game.moves())),
            replay_players: replay.map(|(game, _)| seats(game)),
            replay_level: replay.map(|(_, level)| level.to_string()),
            tags: saved.tags.clone(),
            comments: comments
                .map(|(moves, text)| (list(moves), text.to_owned()))
                .collect(),
            start: game.is_set_up().then(|| game.start().to_string()),
            side_lines: (!side_lines.is_empty()).then_some(side_lines),
            resigned: game.resigned().map(|it| name_of(it, &SIDES).to_owned()),
            moves: list(game.moves()),
            undone: list(game.undone_moves()),
        }
    }

    pub(super) fn checked(&self) -> Result<SavedGame, LoadError> {
        let start = self.start()?;
        let id = |id: &str| match id.trim().parse() {
            Ok(Id(id)) => Ok(id),
            Err(_) => Err(damaged(sanitize::is_not(id.trim(), "a game's id"))),
        };
        let profile = self.profile_name.as_deref().map(str::parse);
        let role = self.role.as_deref().map(|it| one_of(it, &ROLES));
        let warned = self.warn.as_deref().map(|it| one_of(it, &WARNED));
        Ok(SavedGame {
            game: self.replay(start.clone())?,
            level: self.level.trim().parse().map_err(damaged)?,
            undo: self.undo,
            names: self.names()?,
            series: self.series()?,
            handicap: self.handicap()?,
            id: self.id.as_deref().map(id).transpose()?,
            assisted: self.assisted == Some(true),
            auto: self.auto == Some(true),
            against_bot: self.against_bot == Some(true),
            side_lines: self.side_lines(&start)?,
            comments: self.comments(&start)?,
            tags: self.tags()?,
            profile: profile.transpose().map_err(damaged)?,
            mixed_levels: self.mixed_levels == Some(true),
            role: role.transpose()?.unwrap_or_default(),
            warned: warned.transpose()?.unwrap_or_default(),
            front: self.front(&start)?,
        })
    }

    fn start(&self) -> Result<Game, LoadError> {
        let rules = rules_named(&self.variant, &self.size, self.connect).map_err(damaged)?;
        let players = players(&self.first, &self.second)?;
        let board = self.start.as_deref().unwrap_or_default();
        let set_up = Game::from_position_counting(rules, board, Counting::FromOne);
        let position = set_up.map_err(LoadError::Illegal)?.current().clone();
        Ok(Game::from(position).with_players(players))
    }

    fn replay(&self, mut game: Game) -> Result<Game, LoadError> {
        let played = game.play_moves(&self.moves, Counting::FromOne);
        (played.and_then(|()| game.set_undone(&self.undone))).map_err(LoadError::Illegal)?;
        if let Some(side) = &self.resigned {
            game.resign(one_of(side, &SIDES)?)
                .map_err(|cause| damaged(format!("nobody can resign: {cause}")))?;
        }
        Ok(game)
    }

    fn side_lines(&self, start: &Game) -> Result<Vec<Vec<Square>>, LoadError> {
        let lines = self.side_lines.as_deref().unwrap_or_default();
        check_count(lines.len(), "side lines", MOST_SIDE_LINES)?;
        let moves = |(number, moves): (usize, &String)| {
            let game = played(start, moves, &format!("side line {number}"))?;
            Ok(game.moves().to_vec())
        };
        (1..).zip(lines).map(moves).collect()
    }

    fn comments(&self, start: &Game) -> Result<Comments, LoadError> {
        check_count(self.comments.len(), "comments", MOST_COMMENTS)?;
        let mut comments = Comments::default();
        for (moves, text) in &self.comments {
            let key = format!("the comment on {}", sanitize::quoted(moves));
            comments.add(played(start, moves, &key)?.moves(), text);
        }
        Ok(comments)
    }

    fn tags(&self) -> Result<BTreeMap<String, String>, LoadError> {
        let tag = |(name, value): (&String, &String)| match is_tag_name(name) {
            true => Ok((name.clone(), sanitize::one_line(value))),
            false => Err(damaged(sanitize::is_not(name, "the name of a tag"))),
        };
        self.tags.iter().map(tag).collect()
    }

    fn front(&self, start: &Game) -> Result<Option<Front>, LoadError> {
        let replay = (&self.replay, &self.replay_players, &self.replay_level);
        Ok(match (&self.analysis, replay) {
            (None, (None, None, None)) => None,
            (Some(moves), (None, None, None)) => Some(Front::Analysis(
                played(start, moves, "analysis")?.moves().to_vec(),
            )),
            (None, (Some(moves), Some([first, second]), Some(level))) => {
                let game = played(start, moves, "replay")?.with_players(players(first, second)?);
                Some(Front::Replay(game, level.trim().parse().map_err(damaged)?))
            }
            _ => {
                return Err(damaged(
                    "a replay needs its moves, players and level, and no analysis",
                ));
            }
        })
    }

    fn names(&self) -> Result<Option<[String; 2]>, LoadError> {
        let name = |text| check_name(text).map_err(damaged);
        match (&self.first_name, &self.second_name) {
            (Some(first), Some(second)) => Ok(Some([name(first)?, name(second)?])),
            (None, None) => Ok(None),
            _ => Err(damaged("only one of the players has a name")),
        }
    }

    fn handicap(&self) -> Result<Handicap, LoadError> {
        let (steps, most) = (self.head_start.unwrap_or(0), Handicap::MOST_STEPS);
        if !(-most..=most).contains(&steps) {
            return Err(damaged(format!("a head start has at most {most} steps")));
        }
        let slides = self.head_start_slides == Some(true);
        Ok(Handicap { steps, slides })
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
        let [wins, losses] = wins;
        let results = Results {
            wins,
            draws,
            losses,
        };
        Ok(Some(Series { best_of, results }))
    }
}

/// The earliest version that holds all there is to save, so that older releases read what they can.
fn earliest_version(saved: &SavedGame) -> i64 {
    let mut bare = SavedGame::new(saved.game.clone());
    (bare.level, bare.undo) = (saved.level, saved.undo);
    let is_for_resuming = saved.front.is_some() || saved.warned != bare.warned;
    let has_notes = !saved.comments.is_empty() || !saved.tags.is_empty();
    let is_for_the_record =
        saved.profile.is_some() || saved.mixed_levels || saved.role != bare.role;
    let has_new_start =
        saved.handicap != bare.handicap || saved.game.rules().variant() == Variant::Five;
    if is_for_resuming || has_new_start || has_notes || is_for_the_record {
        3
    } else if bare != *saved || !Level::ALL.contains(&saved.level) || saved.game.is_set_up() {
        2
    } else {
        1
    }
}

fn check_count(count: usize, things: &str, most: usize) -> Result<(), LoadError> {
    match count <= most {
        true => Ok(()),
        false => Err(damaged(format!(
            "it has {count} {things}, and the limit is {most}"
        ))),
    }
}

/// The game after some moves from its start. `key` says where they stand in the file.
fn played(start: &Game, moves: &str, key: &str) -> Result<Game, LoadError> {
    let mut game = start.clone();
    let played = game.play_moves(moves, Counting::FromOne);
    played.map_err(|cause| damaged(format!("{key}: {cause}")))?;
    Ok(game)
}

fn players(first: &str, second: &str) -> Result<Players, LoadError> {
    let (first, second) = (one_of(first, &SEATS)?, one_of(second, &SEATS)?);
    Ok(Players { first, second })
}

pub(super) fn damaged(cause: impl ToString) -> LoadError {
    LoadError::Damaged(cause.to_string())
}

fn one_of<T: Copy>(word: &str, names: &Names<T>) -> Result<T, LoadError> {
    let wanted = Vec::from_iter(names.iter().map(|it| it.1)).join(" or ");
    named(word, names).ok_or_else(|| damaged(sanitize::is_not(word, &wanted)))
}
