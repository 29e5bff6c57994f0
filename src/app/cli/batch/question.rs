//! Makes a question of an entry, or says why it is none.

use std::borrow::Cow;

use anyhow::anyhow;
use serde_json::json;

use super::input::Entry;
use super::{Batch, Reply};
use crate::app::cli::exit;
use crate::app::cli::style::Style;
use crate::app::wording::Voice;
use crate::game::{Game, Label, Outcome, Side, is_separator, split_label};
use crate::text::sanitize;

/// A position to answer. It is unfinished, unless the batch is labelled.
pub(in crate::app::cli) struct Problem<'a> {
    /// The position as it was written, or with slashes if it was a picture.
    pub(in crate::app::cli) text: &'a str,
    pub(in crate::app::cli) game: &'a Game,
    pub(in crate::app::cli) voice: Voice<'a>,
    /// In a labelled batch, the label as it was written and what it says.
    pub(in crate::app::cli) label: Option<(String, Label)>,
}

/// What an entry holds.
struct Parsed<'a> {
    text: Cow<'a, str>,
    game: anyhow::Result<Game>,
    label: Option<(String, Label)>,
}

impl Batch {
    /// What `answer` makes of an entry, or the reason that it has no answer.
    pub(super) fn reply(&self, entry: &Entry, answer: &dyn Fn(&Problem) -> Reply) -> Reply {
        let Parsed { text, game, label } = self.parse(entry);
        let text = &safe_to_echo(&text);
        let mut reply = match game {
            Err(cause) => self.refusal(text, None, cause),
            Ok(game) if game.is_over() && label.is_none() => {
                let cause = anyhow!("the game is already over: {}", ending(&game));
                self.refusal(text, Some(&game), cause)
            }
            Ok(game) => answer(&Problem {
                text,
                game: &game,
                voice: Voice::default().counting(self.counting),
                label,
            }),
        };
        reply.fault = reply.fault.map(|fault| match entry {
            Entry::Text(noun, line) => fault.context(format!("{noun} {}", line.number)),
            Entry::Picture { name, .. } => fault.context(name.clone()),
            Entry::Unreadable(_) => fault,
        });
        reply
    }

    fn parse<'a>(&self, entry: &'a Entry) -> Parsed<'a> {
        let picture = |text| {
            let game = Game::from_picture(self.rules, text);
            let name = game.as_ref().map(|it| it.current().to_string());
            (name.unwrap_or_default().into(), game.map_err(Into::into))
        };
        let mut label = None;
        let (text, game) = match entry {
            Entry::Unreadable(fault) => ("".into(), Err(anyhow!("{fault}"))),
            Entry::Picture { text, .. } => picture(text),
            Entry::Text(_, line) if Game::is_picture(self.rules, &line.text) => picture(&line.text),
            Entry::Text(_, line) if self.labelled => {
                match split_label(self.rules, line.content()) {
                    Some((position, word, says)) => {
                        label = Some((word, says));
                        (position.into(), self.game(position))
                    }
                    None => {
                        let cause =
                            anyhow!("there is no label at the end: a score, or win, draw or loss");
                        (line.content().into(), Err(cause))
                    }
                }
            }
            Entry::Text(_, line) => {
                let text = line.content();
                (
                    text.into(),
                    self.game(text).map_err(|it| self.suggest_flag(text, it)),
                )
            }
        };
        Parsed { text, game, label }
    }

    fn game(&self, position: &str) -> anyhow::Result<Game> {
        if position.is_empty() {
            return Err(anyhow!(
                "there are no moves: the empty board is called start"
            ));
        }
        Ok(Game::from_position_counting(
            self.rules,
            position,
            self.counting,
        )?)
    }

    /// A refused line may be a row of a picture, or a good position and its score.
    fn suggest_flag(&self, text: &str, cause: anyhow::Error) -> anyhow::Error {
        if Game::is_picture_row(self.rules, text) {
            return anyhow!("{cause}; if this is a row of a picture, use --board");
        }
        let Some((position, word, _)) = split_label(self.rules, text) else {
            return cause;
        };
        let is_one_more_move = position.contains(is_separator)
            && !Game::is_other_form(self.rules, position)
            && matches!(word.parse(), Ok(1..=9));
        if is_one_more_move || self.game(position).is_err() {
            return cause;
        }
        let word = sanitize::shortened(&word);
        anyhow!("{cause}; if {word} is a label, use solve --check")
    }

    fn refusal(&self, text: &str, finished: Option<&Game>, cause: anyhow::Error) -> Reply {
        let Some(style) = self.refusal_style else {
            return Reply::refusal(None, Some(cause));
        };
        let cause = exit::describe(&cause);
        let line = match style {
            Style::Plain | Style::Words => format!("{text} error: {cause}"),
            Style::Json => {
                let mut object = json!({"position": text, "error": cause});
                if let Some(game) = finished {
                    let (result, winner) = match game.outcome() {
                        Some(Outcome::Win(side)) => ("loss", Some(game.symbol(side))),
                        _ => ("draw", None),
                    };
                    (object["result"], object["winner"]) = (result.into(), json!(winner));
                }
                object.to_string()
            }
        };
        Reply::refusal(Some(line), None)
    }
}

/// How a finished game ended. A board's own marks may differ from ours, so its turn order is told.
pub(in crate::app::cli) fn ending(game: &Game) -> String {
    let Some(Outcome::Win(side)) = game.outcome() else {
        return "it is a draw".to_owned();
    };
    let order = match side {
        _ if !game.is_set_up() => "",
        Side::First => ", having moved first",
        Side::Second => ", having moved second",
    };
    format!("{} has won{order}", game.symbol(side))
}

/// Some white space is a control code. A tab is the only one that is safe to echo.
fn safe_to_echo(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text.into();
    }
    let spaced = |part: &str| {
        let is_break = |it: char| it.is_whitespace() && it.is_control();
        sanitize::printable(&part.replace(is_break, " "))
    };
    let parts: Vec<_> = text.split('\t').map(spaced).collect();
    parts.join("\t").into()
}
