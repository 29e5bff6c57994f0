//! `connect4 hint`: the best move in each position, and why.

use super::batch::{PositionFlags, Problem, Worker};
use super::computer_flags::milliseconds;
use super::rule_flags::RuleFlags;
use super::style::{Style, json_move, json_moves};
use crate::app::wording;
use crate::coach::{Coach, Hint};
use crate::engine::{Books, SolveError};
use crate::game::Square;
use crate::player::Computer;
use clap::Args;
use serde_json::json;
use std::io;
use std::process::ExitCode;
use std::time::Duration;

const EXAMPLES: &str = "\
Piped, an answer is the position, the move, one word for the idea, and the sentence.

Examples:
  connect4 hint 4455
  connect4 hint --variant tictactoe b2,b1
  connect4 hint --json < positions.txt";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct HintArgs {
    #[command(flatten)]
    positions: PositionFlags,

    /// One JSON object a line
    #[arg(long)]
    json: bool,

    /// The time for each position on a board too big to solve [default: 1000]
    #[arg(long, value_name = "MS", value_parser = milliseconds)]
    think: Option<Duration>,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &HintArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let coach = Coach::new(args.think.unwrap_or(Computer::DEFAULT_THINK_TIME)).with_books(books);
    let style = Style::new(args.json);
    let answer = |question: &Problem, worker: &Worker| {
        let hint = worker.search(None, |_, limit| {
            coach.hint(question.game, limit).ok_or(SolveError::Stopped)
        });
        // It is stopped only when there is nowhere left to write.
        hint.map_or(String::new(), |hint| line(&hint, question, style))
    };
    let batch = args.positions.batch(args.rules, style)?;
    Ok(batch.run(io::stdout(), answer)?.status())
}

fn line(
    hint: &Hint,
    &Problem {
        text, game, voice, ..
    }: &Problem,
    style: Style,
) -> String {
    let (rules, reason, words) = (game.rules(), &hint.reason, wording::hint(voice, game, hint));
    let names = |cells: &[Square]| Vec::from_iter(cells.iter().map(|&cell| rules.cell_name(cell)));
    match style {
        Style::Plain => format!(
            "{text} {} {} {words}",
            voice.move_name(rules, hint.square),
            reason.idea
        ),
        Style::Words => format!("{text}: {words}"),
        Style::Json => json!({
            "position": text,
            "move": json_move(voice, rules, hint.square),
            "proven": hint.value.is_proven(),
            "score": hint.value.score(game).map(|score| score.value()),
            "idea": reason.idea.name(),
            "cells": names(&reason.cells),
            "highlights": names(&reason.highlights()),
            "line": json_moves(voice, rules, &reason.line),
            "good_replies": hint.good_replies,
            "text": words,
        })
        .to_string(),
    }
}
