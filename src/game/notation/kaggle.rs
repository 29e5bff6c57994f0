//! Kaggle's ConnectX: an object with a `board`, and the episode of a whole game.

use serde_json::Value;

use super::error::malformed;
use super::grid::Grid;
use super::{Counting, PositionError, Reading, list, moves};
use crate::game::{Game, Position, Rules, Square, Variant};
use crate::text::words::without_point;

/// The statuses of an agent whose last action was not played.
const FORFEITS: [&str; 3] = ["INVALID", "ERROR", "TIMEOUT"];

pub(super) fn read(rules: Rules, text: &str, _: Counting) -> Reading {
    Some(object(text)?.and_then(|object| match object.get("steps") {
        None => board(rules, &object),
        Some(_) => episode(&object).and_then(|game| match game.rules() {
            own if own == rules => Ok(game),
            own => Err(malformed(format!(
                "the episode is a game of {own}: --size {} --connect {} would fit it",
                own.size(),
                own.connect()
            ))),
        }),
    }))
}

pub(super) fn read_episode(text: &str) -> Reading {
    let object = object(text.trim())?.ok()?;
    object.get("steps").map(|_| episode(&object))
}

pub(super) fn object(text: &str) -> Option<Result<Value, PositionError>> {
    text.starts_with('{').then(|| {
        // Python prints an observation with single quotation marks.
        serde_json::from_str(text)
            .or_else(|fault| serde_json::from_str(&text.replace('\'', "\"")).or(Err(fault)))
            .map_err(|fault| malformed(format!("the JSON cannot be read: {fault}")))
    })
}

fn board(rules: Rules, object: &Value) -> Result<Game, PositionError> {
    let object = object.get("observation").unwrap_or(object);
    let Some(cells) = object["board"].as_array() else {
        return Err(malformed("the object has no list called \"board\""));
    };
    let cell = |(index, value): (usize, &Value)| {
        let refusal = || malformed(format!("cell {} of the board is not 0, 1 or 2", index + 1));
        mark(value).ok_or_else(refusal)
    };
    let grid = if cells.first().is_some_and(Value::is_array) {
        list::rows(&object["board"].to_string())?
    } else {
        let cells: Result<Vec<_>, _> = cells.iter().enumerate().map(cell).collect();
        Grid::by_rows(rules, &cells?)?
    };
    grid.with_mover(mover(object)?).game(rules)
}

fn mover(object: &Value) -> Result<Option<char>, PositionError> {
    match (&object["mark"], mark(&object["mark"])) {
        (Value::Null, _) => Ok(None),
        (_, mark @ Some('1' | '2')) => Ok(mark),
        _ => Err(malformed("the mark of the side to move is not 1 or 2")),
    }
}

fn mark(value: &Value) -> Option<char> {
    list::cell(without_point(&value.to_string()))
}

/// The agents act in turn, from the second step on. The action of the other one is a dummy.
fn episode(object: &Value) -> Result<Game, PositionError> {
    let setting = |name: &str| {
        let number = object["configuration"][name].as_u64();
        let refusal = || malformed(format!("the episode's configuration has no \"{name}\""));
        number.and_then(|it| it.try_into().ok()).ok_or_else(refusal)
    };
    let (width, height) = (setting("columns")?, setting("rows")?);
    let rules = Rules::new(Variant::Classic, width, height, setting("inarow")?);
    let Some(steps) = object["steps"].as_array() else {
        return Err(malformed("the episode's steps are not a list"));
    };
    let turns = steps.iter().skip(1).enumerate();
    let actions: Vec<String> = turns
        .map(|(turn, step)| &step[turn % 2])
        .take_while(|agent| !FORFEITS.iter().any(|&status| agent["status"] == status))
        .map(|agent| agent["action"].to_string())
        .collect();
    let actions: Vec<&str> = actions.iter().map(String::as_str).collect();
    moves::play(rules.map_err(malformed)?, &actions, Counting::FromZero)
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
