//! JSON as Kaggle's ConnectX and OpenSpiel write it: an object with a `board`, or the episode of a
//! whole game.

use serde_json::Value;

use super::error::malformed;
use super::grid::Grid;
use super::settings::{StatedRules, check_same};
use super::{Counting, PositionError, Reading, list, marks, moves};
use crate::game::{Game, Position, Rules, Square};

/// The statuses of an agent whose last action was not played.
const FORFEITS: [&str; 3] = ["INVALID", "ERROR", "TIMEOUT"];

/// The keys under which an object may hold its board.
const BOARDS: [&str; 4] = ["board", "grid", "cells", "state"];

/// Python's literals, each with its JSON spelling, so that a printed `dict` can be read too.
const PYTHON: [(&str, &str); 4] = [
    ("'", "\""),
    ("True", "true"),
    ("False", "false"),
    ("None", "null"),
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
        let from_python = || {
            (PYTHON.iter()).fold(text.to_owned(), |text, (python, json)| {
                text.replace(python, json)
            })
        };
        text.parse::<Value>()
            .or_else(|fault| from_python().parse().or(Err(fault)))
            .map_err(|fault| malformed(format!("the JSON cannot be read: {fault}")))
    })
}

/// The rules that an object states, if any. An episode is always of the classic variant, whatever
/// the `usual` rules are.
pub(super) fn own_rules(usual: Rules, object: &Value) -> Result<Option<Rules>, PositionError> {
    match object.get("steps") {
        Some(_) => match settings(&object["configuration"]).rules(Rules::default())? {
            None => Err(malformed("the episode has no configuration")),
            rules => Ok(rules),
        },
        None => settings(object).rules(usual),
    }
}

/// The entries of an object, and then those of the objects within it.
fn entries(object: &Value) -> Vec<(&String, &Value)> {
    let own = || object.as_object().into_iter().flatten();
    own()
        .chain(own().flat_map(|(_, value)| entries(value)))
        .collect()
}

fn settings(object: &Value) -> StatedRules {
    let text = |value: &Value| match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        _ => Some(value.to_string()),
    };
    let entries = entries(object).into_iter();
    StatedRules::from_iter(entries.filter_map(|(name, value)| Some((name, text(value)?))))
}

fn board(rules: Rules, object: &Value) -> Result<Game, PositionError> {
    let entries = entries(object);
    let called = |name| {
        entries
            .iter()
            .find(|&&(key, value)| key == name && value.is_array())
    };
    let Some(&(_, board)) = BOARDS.into_iter().find_map(called) else {
        return Err(malformed("the object has no list called \"board\""));
    };
    let (cells, settings) = (board.to_string(), settings(object));
    let has_numbers = cells.contains(|character: char| character.is_ascii_digit());
    let turn = settings.turn(has_numbers);
    if settings.get(&["mark"]).is_some() && turn.as_ref().is_some_and(|turn| !turn.is_clear()) {
        return Err(malformed("the mark of the side to move is not 1 or 2"));
    }
    let row = |row: &Value| row.as_str()?.chars().map(marks::mark).collect();
    if let Some(rows) = board.as_array().filter(|rows| rows.len() == rules.height())
        && let Some(rows) = rows.iter().map(row).collect()
    {
        return Grid::new(rows).with_turn(turn).game_either_way_up(rules);
    }
    if !board[0].is_array() {
        return list::flat(rules, &cells)?.with_turn(turn).game(rules);
    }
    let grid = list::rows(rules, &cells)?.with_turn(turn);
    let is_open_spiel = !has_numbers && object.get("current_player").is_some();
    match is_open_spiel && rules.has_gravity() {
        true => grid.upside_down().game_either_way_up(rules),
        false => grid.game_either_way_up(rules),
    }
}

/// Replays a Kaggle episode. The agents act in turn from the second step on, and each step also
/// holds a dummy action for the waiting agent, which is skipped.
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
        let sides = (0..height)
            .rev()
            .flat_map(row)
            .map(|square| self.side_at(square));
        sides
            .map(|cell| cell.map_or(0, |side| side.index() + 1))
            .collect()
    }
}
