//! `connect4 move`: the computer's move in each position.

use super::batch::{PositionFlags, Problem, Worker};
use super::computer_flags::ComputerFlags;
use super::rule_flags::RuleFlags;
use super::style::{Style, json_move};
use crate::app::wording;
use crate::coach::Value;
use crate::engine::{Books, SolveError};
use crate::player::{Choice, Level};
use clap::Args;
use serde_json::json;
use std::io;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

const EXAMPLES: &str = "\
Piped, an answer is the position, a space and a bin's number, or without gravity a cell's name.

Examples:
  connect4 move --level perfect 4453
  connect4 move --variant tictactoe --level hard b2,a1
  connect4 move --seed 7 --json < positions.txt";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct MoveArgs {
    #[command(flatten)]
    positions: PositionFlags,

    /// random, easy, medium, hard, perfect or a step from 1 to 20
    /// [default: medium; random for tictactoe]
    #[arg(long, value_name = "LEVEL")]
    level: Option<Level>,

    #[command(flatten)]
    computer: ComputerFlags,

    /// One JSON object a line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &MoveArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let rules = args.rules.rules()?;
    let level = args.level.unwrap_or(Level::default_for(rules.variant()));
    let computer = Mutex::new(args.computer.computer(level, books));
    let style = Style::new(args.json);
    let answer = |question: &Problem, worker: &Worker| {
        let mut computer = computer.lock().unwrap_or_else(PoisonError::into_inner);
        let choice = worker.search(None, |_, limit| {
            computer
                .choose(question.game, limit)
                .ok_or(SolveError::Stopped)
        });
        // The search is stopped only when the output has failed, so the empty answer is never seen.
        choice.map_or(String::new(), |choice| line(choice, question, style))
    };
    // The batch answers one position at a time, so that the same seed gives the same moves.
    let batch = args.positions.batch(args.rules, style)?;
    Ok(batch.run(io::stdout(), answer)?.status())
}

fn line(Choice { square, proof }: Choice, question: &Problem, style: Style) -> String {
    let &Problem {
        text, game, voice, ..
    } = question;
    let rules = game.rules();
    match style {
        Style::Plain => format!("{text} {}", voice.move_name(rules, square)),
        Style::Json => json!({
            "position": text,
            "move": json_move(voice, rules, square),
            "proven": proof.is_some(),
            "score": proof.map(|score| score.value()),
        })
        .to_string(),
        Style::Words => {
            let mover = game.symbol(game.side_to_move());
            let outlook = proof.map_or(String::new(), |score| {
                format!(
                    " (proven: {})",
                    wording::outlook(voice, game, Value::proven(score, game))
                )
            });
            format!(
                "{text}: {mover} plays {}{outlook}",
                wording::place(voice, rules, square)
            )
        }
    }
}
