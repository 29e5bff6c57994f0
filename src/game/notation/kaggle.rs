//! JSON as Kaggle's ConnectX and OpenSpiel write it: an object with a `board`, or the episode of a
//! whole game.

use serde_json::Value;

use super::error::malformed;
use super::settings::{Settings, check_same};
use super::{Counting, PositionError, Reading, list, moves};
use crate::game::{Game, Position, Rules, Square};

/// The statuses of an agent whose last action was not played.
const FORFEITS: [&str; 3] = ["INVALID", "ERROR", "TIMEOUT"];

/// The objects within an object whose settings count as its own.
const PARTS: [&str; 6] = [
    "observation",
    "obs",
    "configuration",
    "config",
    "conf",
    "rules",
];

pub(super) fn read(rules: Rules, text: &str, _: Counting) -> Reading {
    Some(object(text)?.and_then(|object| {
        check_same(own_rules(rules, &object)?.unwrap_or(rules), rules)?;
        match object.get("steps") {
            Some(steps) => episode(rules, steps),
            None => board(rules, &object),
        }
    }))
}

pub(super) fn object(text: &str) -> Option<Result<Value, PositionError>> {
    text.starts_with('{').then(|| {
        // Python prints an observation with single quotation marks.
        serde_json::from_str(text)
            .or_else(|fault| serde_json::from_str(&text.replace('\'', "\"")).or(Err(fault)))
            .map_err(|fault| malformed(format!("the JSON cannot be read: {fault}")))
    })
}

/// An episode is a classic game, whatever the `usual` rules are.
pub(super) fn own_rules(usual: Rules, object: &Value) -> Result<Option<Rules>, PositionError> {
    match object.get("steps") {
        Some(_) => match settings(object).rules(Rules::default())? {
            None => Err(malformed("the episode has no configuration")),
            rules => Ok(rules),
        },
        None => settings(object).rules(usual),
    }
}

fn parts(object: &Value) -> impl Iterator<Item = &Value> {
    PARTS.iter().filter_map(|it| object.get(it)).chain([object])
}

fn settings(object: &Value) -> Settings {
    let entries = parts(object).filter_map(Value::as_object).flatten();
    let text = |value: &Value| match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => number.as_f64().map(|it| it.to_string()),
        _ => None,
    };
    let entries = entries.filter_map(|(name, value)| Some((name, text(value)?)));
    entries.collect()
}

fn board(rules: Rules, object: &Value) -> Result<Game, PositionError> {
    let Some(board) = parts(object)
        .map(|it| &it["board"])
        .find(|it| it.is_array())
    else {
        return Err(malformed("the object has no list called \"board\""));
    };
    let (cells, settings) = (board.to_string(), settings(object));
    let has_numbers = cells.contains(|it: char| it.is_ascii_digit());
    let turn = settings.turn(has_numbers);
    if settings.get(&["mark"]).is_some() && turn.as_ref().is_some_and(|it| it.side.is_none()) {
        return Err(malformed("the mark of the side to move is not 1 or 2"));
    }
    if !board[0].is_array() {
        return list::flat(rules, &cells)?.with_turn(turn).game(rules);
    }
    let grid = list::rows(&cells)?.with_turn(turn);
    let is_open_spiel = !has_numbers && object.get("current_player").is_some();
    match is_open_spiel && rules.has_gravity() {
        true => grid.upside_down().game_either_way_up(rules),
        false => grid.game_either_way_up(rules),
    }
}

/// The agents act in turn, from the second step on. The action of the other one is a dummy.
fn episode(rules: Rules, steps: &Value) -> Result<Game, PositionError> {
    let Some(steps) = steps.as_array() else {
        return Err(malformed("the episode's steps are not a list"));
    };
    let turns = steps.iter().skip(1).enumerate();
    let actions: Vec<String> = turns
        .map(|(turn, step)| &step[turn % 2])
        .take_while(|agent| !FORFEITS.iter().any(|&status| agent["status"] == status))
        .map(|agent| agent["action"].to_string())
        .collect();
    let actions: Vec<&str> = actions.iter().map(String::as_str).collect();
    moves::play(rules, &actions, Counting::FromZero)
}

impl Position {
    /// Kaggle's board: the rows from the top, with 1 for the first side and 2 for the second.
    pub(crate) fn kaggle_board(&self) -> Vec<usize> {
        let (width, height) = (self.rules().width(), self.rules().height());
        let row = |row| (0..width).map(move |column| Square { column, row });
        let sides = (0..height).rev().flat_map(row).map(|it| self.side_at(it));
        sides
            .map(|it| it.map_or(0, |side| side.index() + 1))
            .collect()
    }
}
