//! Reads the position in an entry of a batch, or says why it has none.

use std::borrow::Cow;

use anyhow::anyhow;
use serde_json::json;

use super::input::BatchItem;
use super::{Batch, Reply};
use crate::app::cli::exit;
use crate::app::cli::file_argument::tell_assumption;
use crate::app::cli::style::Style;
use crate::app::wording::Voice;
use crate::game::{Game, Label, Outcome, Rules, Side, is_separator, split_label};
use crate::text::sanitize;
use crate::text::words::spreadsheet_error;

/// A position to answer. It is unfinished, unless the batch is labelled.
pub(in crate::app::cli) struct Problem<'a> {
    /// The position as it was written, or with slashes if it was a picture.
    pub(in crate::app::cli) text: &'a str,
    pub(in crate::app::cli) game: &'a Game,
    pub(in crate::app::cli) voice: Voice<'a>,
    /// In a labelled batch, the label as it was written and what it says.
    pub(in crate::app::cli) label: Option<(String, Label)>,
    batch: &'a Batch,
}

impl Problem<'_> {
    /// Says why there is no answer.
    pub(in crate::app::cli) fn refusal(&self, cause: anyhow::Error) -> Reply {
        self.batch.refusal(self.text, None, cause)
    }
}

/// What an entry holds.
struct Parsed<'a> {
    text: Cow<'a, str>,
    game: anyhow::Result<Game>,
    label: Option<(String, Label)>,
}

impl Batch {
    /// What `answer` makes of an entry, or the reason that it has no answer.
    pub(super) fn reply(&self, entry: &BatchItem, answer: &dyn Fn(&Problem) -> Reply) -> Reply {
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
                batch: self,
            }),
        };
        reply.fault = reply.fault.map(|fault| match entry {
            BatchItem::Text(noun, line) => fault.context(format!("{noun} {}", line.number)),
            BatchItem::Row(_, line) => fault.context(format!("line {}", line.number)),
            BatchItem::Picture { name, .. } => fault.context(name.clone()),
            BatchItem::Unreadable(_) => fault,
        });
        reply
    }

    fn parse<'a>(&self, entry: &'a BatchItem) -> Parsed<'a> {
        let (text, game) = match entry {
            BatchItem::Unreadable(fault) => ("".into(), Err(anyhow!("{fault}"))),
            BatchItem::Picture { text, .. } => self.picture(text),
            BatchItem::Text(_, line) if Game::is_picture(self.rules, &line.text) => {
                self.picture(&line.text)
            }
            BatchItem::Text(_, line) if self.labelled => {
                return self.labelled(line.content(), None);
            }
            BatchItem::Row(heading, line) => {
                let table = format!("{heading}\n{}", line.text);
                if self.labelled {
                    return self.labelled(line.content(), Some(&table));
                }
                (line.content().into(), self.game(&table))
            }
            BatchItem::Text(_, line) => {
                let text = line.content();
                match self.game(text) {
                    Ok(game) if text.contains('\n') => {
                        (game.position_counting(self.counting).into(), Ok(game))
                    }
                    game => (
                        text.into(),
                        game.map_err(|cause| self.suggest_flag(text, cause)),
                    ),
                }
            }
        };
        let label = None;
        Parsed { text, game, label }
    }

    fn picture(&self, text: &str) -> (Cow<'static, str>, anyhow::Result<Game>) {
        let game = Game::from_picture(self.rules_of(text), text);
        tell_assumption(Game::assumption(self.rules, text));
        let name = game.as_ref().map(|game| game.current().to_string());
        (name.unwrap_or_default().into(), game.map_err(Into::into))
    }

    /// Parses a line that ends in a label. For a row of a table, `table` holds the heading and the
    /// row.
    fn labelled<'a>(&self, line: &'a str, table: Option<&str>) -> Parsed<'a> {
        let Some((position, word, says)) = split_label(self.rules, table.unwrap_or(line)) else {
            let cause = anyhow!("there is no label at the end: a score, or win, draw or loss");
            let (text, game, label) = (line.into(), Err(cause), None);
            return Parsed { text, game, label };
        };
        Parsed {
            text: position.to_owned().into(),
            game: self.game(table.unwrap_or(position)),
            label: Some((word, says)),
        }
    }

    /// The rules to read a text under: its own if the flags allow them, and otherwise those of the
    /// batch, under which reading it then fails.
    fn rules_of(&self, text: &str) -> Rules {
        let is_allowed = |&own: &Rules| {
            (self.rule_flags).is_some_and(|flags| flags.check_against_save(own).is_ok())
        };
        Game::own_rules(self.rules, text)
            .filter(is_allowed)
            .unwrap_or(self.rules)
    }

    fn game(&self, position: &str) -> anyhow::Result<Game> {
        if position.is_empty() {
            return Err(anyhow!(
                "there are no moves: the empty board is called start"
            ));
        }
        if let Some(error) = spreadsheet_error(position) {
            return Err(anyhow!(
                "{} is a spreadsheet's error, not a position",
                sanitize::quoted(error)
            ));
        }
        Ok(Game::from_position_counting(
            self.rules_of(position),
            position,
            self.counting,
        )?)
    }

    /// Adds advice to an error: `--board` if the line looks like a row of a picture, or `--check`
    /// if it looks like a valid position with a score.
    fn suggest_flag(&self, text: &str, cause: anyhow::Error) -> anyhow::Error {
        if Game::is_picture_row(self.rules, text) {
            return anyhow!("{cause}; if this is a row of a picture, use --board");
        }
        let Some((position, word, _)) = split_label(self.rules, text) else {
            return cause;
        };
        let is_one_more_move = position.contains(is_separator)
            && !Game::is_non_plain_position(self.rules, position)
            && matches!(word.parse(), Ok(1..=9));
        if is_one_more_move || self.game(position).is_err() {
            return cause;
        }
        let word = sanitize::shortened(&word);
        anyhow!("{cause}; if {word} is a label, use solve --check")
    }

    fn refusal(&self, text: &str, finished: Option<&Game>, cause: anyhow::Error) -> Reply {
        let Some(style) = self.refusal_style else {
            let (line, fault, failed) = (None, Some(cause), true);
            return Reply {
                line,
                fault,
                failed,
            };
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
        Reply {
            failed: true,
            ..line.into()
        }
    }
}

/// How a finished game ended. For a set-up board it adds whether the winner moved first, since the
/// input may have used other marks than ours.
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

/// Makes a position's text safe to print. Tabs are kept, other white space that is a control code
/// becomes a space, and any other control code is spelled out.
fn safe_to_echo(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text.into();
    }
    let spaced = |part: &str| {
        let is_break = |character: char| character.is_whitespace() && character.is_control();
        sanitize::printable(&part.replace(is_break, " "))
    };
    let parts: Vec<_> = text.split('\t').map(spaced).collect();
    parts.join("\t").into()
}
