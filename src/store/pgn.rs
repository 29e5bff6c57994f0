//! A saved game as annotated text, and back. The players and the result are in its tags.

use std::path::Path;

use super::profile::LONGEST_NAME;
use super::{SavedGame, check_name};
use crate::game::{AnnotatedGame, Game, Outcome, Players, PositionError, RESULTS, Seat, Side};

/// The tags that may name each side's player. All are read, and the first of each list is written.
const NAME_TAGS: [[&str; 5]; 2] = [
    ["First", "White", "Red", "Player1", "PlayerA"],
    ["Second", "Black", "Yellow", "Player2", "PlayerB"],
];
/// The tags that give each side's level. A side that has one is played by the computer.
const LEVEL_TAGS: [&str; 2] = ["FirstLevel", "SecondLevel"];
/// The value of a level tag for a side that an external program played.
const BOT: &str = "bot";
const RESULT_TAG: &str = "Result";

const OUTCOMES: [Outcome; 3] = [
    Outcome::Win(Side::First),
    Outcome::Win(Side::Second),
    Outcome::Draw,
];

/// Whether a file's name asks for annotated text.
pub(crate) fn is_pgn(path: &Path) -> bool {
    (path.extension()).is_some_and(|ending| ending.eq_ignore_ascii_case("pgn"))
}

impl SavedGame {
    pub(crate) fn annotated(&self) -> AnnotatedGame {
        let (game, mut others) = (&self.game, self.tags.clone());
        let mut tags = Vec::new();
        for side in Side::BOTH {
            let (tag, name) = (NAME_TAGS[side.index()][0], self.names.as_ref());
            let name = name.map_or(usual_name(game, side), |names| names[side.index()].clone());
            tags.push((tag.to_owned(), others.remove(tag).unwrap_or(name)));
            if game.players().seat(side) == Seat::Computer {
                let level = match self.against_bot {
                    true => BOT.to_owned(),
                    false => self.level.to_string(),
                };
                tags.push((LEVEL_TAGS[side.index()].to_owned(), level));
            }
        }
        let stated = others.remove(RESULT_TAG);
        let is_result = |&(result, outcome): &(&str, Outcome)| match game.outcome() {
            Some(own) => own == outcome,
            None => stated.as_deref() == Some(result),
        };
        tags.extend(others);
        AnnotatedGame {
            tags,
            has_tags: true,
            game: game.clone(),
            side_lines: self.side_lines.clone(),
            comments: self.comments.clone(),
            result: RESULTS
                .into_iter()
                .zip(OUTCOMES)
                .find(is_result)
                .map(|(result, _)| result),
        }
    }

    pub(super) fn from_annotated(read: AnnotatedGame) -> Result<Self, PositionError> {
        let mut tags = read.tags;
        let mut take = |names: &[&str]| {
            let is_wanted = |tag: &str| names.iter().any(|name| name.eq_ignore_ascii_case(tag));
            let (_, value) = tags.remove(tags.iter().position(|(tag, _)| is_wanted(tag))?);
            Some(value).filter(|value| !value.is_empty() && value != "?")
        };
        let names = NAME_TAGS.map(|names| take(&names));
        let levels = LEVEL_TAGS.map(|name| take(&[name]));
        let seat = |level: &Option<_>| [Seat::Person, Seat::Computer][usize::from(level.is_some())];
        let [first, second] = levels.each_ref().map(seat);

        let mut saved = Self::new(read.game.with_players(Players { first, second }));
        (saved.side_lines, saved.comments) = (read.side_lines, read.comments);
        saved.tags.extend(tags);
        match levels.into_iter().flatten().next() {
            Some(level) if level.eq_ignore_ascii_case(BOT) => saved.against_bot = true,
            Some(level) => saved.level = level.parse().map_err(malformed)?,
            None => {}
        }
        saved.take_names(names)?;
        if let Some(result) = read.result {
            saved.take_result(result, read.has_tags)?;
        }
        Ok(saved)
    }

    /// Sets the players' names. A name that is too long to show is shortened, and its full form is
    /// kept among the tags.
    fn take_names(&mut self, given: [Option<String>; 2]) -> Result<(), PositionError> {
        let usual = Side::BOTH.map(|side| usual_name(&self.game, side));
        let mut names = usual.clone();
        for (index, name) in given.into_iter().enumerate() {
            let Some(name) = name else { continue };
            let start: String = name.chars().take(LONGEST_NAME).collect();
            names[index] = check_name(&start).map_err(malformed)?;
            if start != name {
                self.tags.insert(NAME_TAGS[index][0].to_owned(), name);
            }
        }
        self.names = (names != usual).then_some(names);
        Ok(())
    }

    /// Applies the stated result. In a text with tags, a win that is not on the board becomes a
    /// resignation. Any other unfinished game, such as an agreed draw, keeps the result as a tag
    /// and can be played on.
    fn take_result(&mut self, result: &str, has_tags: bool) -> Result<(), PositionError> {
        let stated = RESULTS
            .into_iter()
            .zip(OUTCOMES)
            .find(|&(word, _)| word == result);
        match (self.game.outcome(), stated.map(|(_, outcome)| outcome)) {
            (None, Some(Outcome::Win(winner))) if has_tags => {
                self.game.resign(winner.other()).map_err(malformed)?;
            }
            (None, _) => _ = self.tags.insert(RESULT_TAG.to_owned(), result.to_owned()),
            (own, stated) if own != stated && has_tags => {
                let cause = format!("the result is given as {result}, but the moves end otherwise");
                return Err(malformed(cause));
            }
            _ => {}
        }
        Ok(())
    }
}

fn usual_name(game: &Game, side: Side) -> String {
    match game.players().seat(side) {
        Seat::Person => format!("Player {}", game.symbol(side)),
        Seat::Computer => "Computer".to_owned(),
    }
}

fn malformed(cause: impl ToString) -> PositionError {
    PositionError::Malformed(cause.to_string())
}
