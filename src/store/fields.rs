//! The keys of a save, and the checks that make a game of their values.

use super::keys::{
    FLAG, Keys, NAMED_TEXTS, NUMBER, TEXT, TEXTS, TWO_NUMBERS, TWO_TEXTS, damaged, line,
    rules_lines,
};
use super::names::{Id, Names, name_of, named};
use super::{Front, LoadError, Profile, Remote, Role, SavedGame, Series, check_name};
use crate::game::{
    Counting, Game, Players, Seat, Side, Square, Variant, check_counts, is_tag_name,
};
use crate::player::{Handicap, Level, Results};
use crate::text::sanitize;

pub(super) const FORMAT: &str = "connect4";
pub(super) const LATEST_VERSION: i64 = 4;

/// The limit on a match's counts of games. It is far beyond any real match, and low enough that no
/// sum of scores overflows.
const MOST_GAMES: i64 = 1_000_000;

const SEATS: [(Seat, &str); 2] = [(Seat::Person, "person"), (Seat::Computer, "computer")];
const SIDES: [(Side, &str); 2] = [(Side::First, "first"), (Side::Second, "second")];
const ROLES: [(Role, &str); 2] = [(Role::Replay, "replay"), (Role::Study, "study")];
const ENDS: [(bool, &str); 2] = [(true, "host"), (false, "guest")];
const WARNED: [([bool; 2], &str); 3] = [
    ([true, false], "first"),
    ([false, true], "second"),
    ([true, true], "both"),
];

/// The lines of a save after its heading, in paragraphs. A key with no value is left out.
pub(super) fn write(saved: &SavedGame) -> String {
    let (game, rules, series) = (&saved.game, saved.game.rules(), saved.series);
    let word = |key: &str, word: &str| line(key, (!word.is_empty()).then_some(word));
    let moves = |key: &str, moves: &[Square]| line(key, Some(rules.move_list(moves)));
    let flag = |key: &str, is_on: bool| line(key, is_on.then_some(true));
    let seats = |game: &Game| Side::BOTH.map(|side| name_of(game.players().seat(side), &SEATS));
    let [first_name, second_name] = saved.names.clone().unwrap_or_default();
    let wins = series.map(|series| [series.results.wins, series.results.losses]);
    let side_lines = Vec::from_iter(saved.side_lines.iter().map(|line| rules.move_list(line)));
    // Tags and comments are dotted keys, since a table would have to come after `undone`.
    let tags = (saved.tags.iter()).map(|(name, value)| line(&format!("tags.{name}"), Some(value)));
    let comment = |(moves, text)| word(&format!("comments.\"{}\"", rules.move_list(moves)), text);
    let mut comments = Vec::from_iter(saved.comments.iter());
    crate::sort::by_key(&mut comments, |(moves, _)| rules.move_list(moves));
    let (steps, resigned) = (saved.handicap.steps, game.resigned());
    let paragraphs = [
        vec![
            word("format", FORMAT),
            line("version", Some(earliest_version(saved))),
            line("id", saved.id.map(|id| Id(id).to_string())),
            line(
                "profile_name",
                saved.profile.as_ref().map(Profile::to_string),
            ),
            word("role", name_of(saved.role, &ROLES)),
        ],
        vec![rules_lines(rules)],
        vec![
            word("first", seats(game)[0]),
            word("second", seats(game)[1]),
            word("first_name", &first_name),
            word("second_name", &second_name),
            word("level", &saved.level.to_string()),
            flag("mixed_levels", saved.mixed_levels),
            flag("auto", saved.auto),
            flag("against_bot", saved.against_bot),
            line("undo", Some(saved.undo)),
            flag("assisted", saved.assisted),
            word("warn", name_of(saved.warned, &WARNED)),
        ],
        vec![
            line("best_of", series.and_then(|series| series.best_of)),
            line("wins", wins),
            line("draws", series.map(|series| series.results.draws)),
            line("head_start", (steps != 0).then_some(steps)),
            flag("head_start_slides", saved.handicap.slides),
        ],
        saved.remote.as_ref().map_or_else(Vec::new, |remote| {
            vec![
                word("network", name_of(remote.is_host, &ENDS)),
                word("address", &remote.address),
                word("code", &remote.code),
            ]
        }),
        match &saved.front {
            Some(Front::Analysis(line)) => vec![moves("analysis", line)],
            Some(Front::Replay(replay, level)) => vec![
                moves("replay", replay.moves()),
                line("replay_players", Some(seats(replay))),
                word("replay_level", &level.to_string()),
            ],
            None => Vec::new(),
        },
        tags.chain(comments.into_iter().map(comment)).collect(),
        vec![
            line("start", game.is_set_up().then(|| game.start().to_string())),
            line("side_lines", (!side_lines.is_empty()).then_some(side_lines)),
            line("resigned", resigned.map(|side| name_of(side, &SIDES))),
            moves("moves", game.moves()),
            // This key is required and comes last, so that a truncated file is never read as a
            // valid save.
            moves("undone", game.undone_moves()),
        ],
    ];
    let paragraphs = paragraphs.iter().map(|lines| lines.concat());
    Vec::from_iter(paragraphs.filter(|text| !text.is_empty())).join("\n")
}

/// The game in the keys of a save, with every value checked and every move replayed.
pub(super) fn read(mut keys: Keys) -> Result<SavedGame, LoadError> {
    keys.required("format", TEXT)?;
    keys.required("version", NUMBER)?;
    let start = read_start(&mut keys)?;
    let mut saved = SavedGame::new(read_moves(&mut keys, start.clone())?);
    saved.level = level(&keys.required("level", TEXT)?)?;
    saved.undo = keys.required("undo", FLAG)?;
    saved.assisted = keys.flag("assisted")?;
    saved.auto = keys.flag("auto")?;
    saved.against_bot = keys.flag("against_bot")?;
    saved.mixed_levels = keys.flag("mixed_levels")?;
    if let Some(id) = keys.optional("id", TEXT)? {
        let refusal = |_| damaged(sanitize::is_not(id.trim(), "a game's id"));
        saved.id = Some(id.trim().parse::<Id>().map_err(refusal)?.0);
    }
    if let Some(name) = keys.optional("profile_name", TEXT)? {
        saved.profile = Some(name.parse().map_err(damaged)?);
    }
    if let Some(role) = keys.optional("role", TEXT)? {
        saved.role = one_of(&role, &ROLES)?;
    }
    if let Some(sides) = keys.optional("warn", TEXT)? {
        saved.warned = one_of(&sides, &WARNED)?;
    }
    let name = |text: String| check_name(&text).map_err(damaged);
    saved.names = match (
        keys.optional("first_name", TEXT)?,
        keys.optional("second_name", TEXT)?,
    ) {
        (Some(first), Some(second)) => Some([name(first)?, name(second)?]),
        (None, None) => None,
        _ => return Err(damaged("only one of the players has a name")),
    };
    saved.series = read_series(&mut keys)?;
    saved.handicap = read_handicap(&mut keys)?;
    saved.front = read_front(&mut keys, &start)?;
    saved.remote = read_remote(&mut keys, &saved)?;
    read_notes(&mut keys, &start, &mut saved)?;
    keys.finish().map(|()| saved)
}

fn read_start(keys: &mut Keys) -> Result<Game, LoadError> {
    let rules = keys.rules()?;
    let players = players(
        &keys.required("first", TEXT)?,
        &keys.required("second", TEXT)?,
    )?;
    let board = keys.optional("start", TEXT)?.unwrap_or_default();
    let set_up = Game::from_position_counting(rules, &board, Counting::FromOne);
    let position = set_up.map_err(LoadError::Illegal)?.current().clone();
    Ok(Game::from(position).with_players(players))
}

fn read_moves(keys: &mut Keys, mut game: Game) -> Result<Game, LoadError> {
    let moves = keys.required("moves", TEXT)?;
    let undone = keys.required("undone", TEXT)?;
    let played = game.play_moves(&moves, Counting::FromOne);
    (played.and_then(|()| game.set_undone(&undone))).map_err(LoadError::Illegal)?;
    if let Some(side) = keys.optional("resigned", TEXT)? {
        game.resign(one_of(&side, &SIDES)?)
            .map_err(|cause| damaged(format!("nobody can resign: {cause}")))?;
    }
    Ok(game)
}

fn read_notes(keys: &mut Keys, start: &Game, saved: &mut SavedGame) -> Result<(), LoadError> {
    let lines = keys.optional("side_lines", TEXTS)?.unwrap_or_default();
    let comments = keys.optional("comments", NAMED_TEXTS)?.unwrap_or_default();
    check_counts(lines.len(), comments.len()).map_err(damaged)?;
    for (number, moves) in (1..).zip(lines) {
        let game = played(start, &moves, &format!("side line {number}"))?;
        saved.side_lines.push(game.moves().to_vec());
    }
    for (moves, text) in comments {
        let place = format!("the comment on {}", sanitize::quoted(&moves));
        saved
            .comments
            .add(played(start, &moves, &place)?.moves(), &text);
    }
    for (name, value) in keys.optional("tags", NAMED_TEXTS)?.unwrap_or_default() {
        if !is_tag_name(&name) {
            return Err(damaged(sanitize::is_not(&name, "the name of a tag")));
        }
        saved.tags.insert(name, sanitize::one_line(&value));
    }
    Ok(())
}

fn read_front(keys: &mut Keys, start: &Game) -> Result<Option<Front>, LoadError> {
    let replay = (
        keys.optional("replay", TEXT)?,
        keys.optional("replay_players", TWO_TEXTS)?,
        keys.optional("replay_level", TEXT)?,
    );
    match (keys.optional("analysis", TEXT)?, replay) {
        (None, (None, None, None)) => Ok(None),
        (Some(moves), (None, None, None)) => {
            let game = played(start, &moves, "analysis")?;
            Ok(Some(Front::Analysis(game.moves().to_vec())))
        }
        (None, (Some(moves), Some([first, second]), Some(name))) => {
            let game = played(start, &moves, "replay")?.with_players(players(&first, &second)?);
            Ok(Some(Front::Replay(game, level(&name)?)))
        }
        _ => Err(damaged(
            "a replay needs its moves, players and level, and no analysis",
        )),
    }
}

fn read_remote(keys: &mut Keys, saved: &SavedGame) -> Result<Option<Remote>, LoadError> {
    let Some(end) = keys.optional("network", TEXT)? else {
        return Ok(None);
    };
    let is_of_two_people = saved.game.players() == Players::TWO_PEOPLE && saved.role == Role::Game;
    if !is_of_two_people || saved.names.is_none() {
        return Err(damaged(
            "a game over the network needs two people with names",
        ));
    }
    let mut word = |key| match keys.required(key, TEXT)? {
        word if !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(word),
        other => Err(damaged(sanitize::is_not(&other, "one word"))),
    };
    Ok(Some(Remote {
        is_host: one_of(&end, &ENDS)?,
        address: word("address")?,
        code: word("code")?,
    }))
}

fn read_handicap(keys: &mut Keys) -> Result<Handicap, LoadError> {
    let (steps, most) = (keys.optional("head_start", NUMBER)?, Handicap::MOST_STEPS);
    let slides = keys.flag("head_start_slides")?;
    match i8::try_from(steps.unwrap_or(0)) {
        Ok(steps) if (-most..=most).contains(&steps) => Ok(Handicap { steps, slides }),
        _ => Err(damaged(format!("a head start has at most {most} steps"))),
    }
}

fn read_series(keys: &mut Keys) -> Result<Option<Series>, LoadError> {
    let best_of = keys.optional("best_of", NUMBER)?;
    let wins = keys.optional("wins", TWO_NUMBERS)?;
    let draws = keys.optional("draws", NUMBER)?;
    if (best_of, wins, draws) == (None, None, None) {
        return Ok(None);
    }
    let count = |games: i64, least| match (least..=MOST_GAMES).contains(&games) {
        true => Ok(games as u32),
        false => Err(damaged(format!("a match has 1 to {MOST_GAMES} games"))),
    };
    let [wins, losses] = wins.unwrap_or_default();
    let wins = count(wins, 0)?;
    let losses = count(losses, 0)?;
    let draws = count(draws.unwrap_or(0), 0)?;
    let best_of = best_of.map(|games| count(games, 1)).transpose()?;
    Ok(Some(Series {
        best_of,
        results: Results {
            wins,
            draws,
            losses,
        },
    }))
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
    if saved.remote.is_some() {
        4
    } else if is_for_resuming || has_new_start || has_notes || is_for_the_record {
        3
    } else if bare != *saved || !Level::ALL.contains(&saved.level) || saved.game.is_set_up() {
        2
    } else {
        1
    }
}

fn level(name: &str) -> Result<Level, LoadError> {
    name.trim().parse().map_err(damaged)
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

fn one_of<T: Copy>(word: &str, names: &Names<T>) -> Result<T, LoadError> {
    let wanted = Vec::from_iter(names.iter().map(|&(_, name)| name)).join(" or ");
    named(word, names).ok_or_else(|| damaged(sanitize::is_not(word, &wanted)))
}
