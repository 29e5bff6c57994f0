//! `connect4 review --each-line`: many games, in the memory of one, and their mistakes by idea.

use super::{ReviewArgs, json, source};
use crate::app::cli::batch::next_position;
use crate::app::cli::exit;
use crate::app::term::progress::Progress;
use crate::app::wording;
use crate::coach::{Coach, Idea, Review};
use crate::engine::Limit;
use crate::game::{Game, Side};
use crate::text::lines::Lines;
use anyhow::{Context, ensure};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, BufReader, Write};
use std::process::ExitCode;

pub(super) fn run(args: &ReviewArgs, coach: &Coach) -> anyhow::Result<ExitCode> {
    let (rules, path) = (args.rules.rules()?, source::path(args));
    let file = source::open(&path).with_context(|| source::cannot_review(&path))?;
    let (mut output, mut progress) = (io::stdout().lock(), Progress::new());
    let (mut mistakes, mut number) = (Mistakes::default(), 0);
    let mut lines = Lines::new(BufReader::new(file));
    while let Some(line) = next_position(&mut lines) {
        let line = line?;
        number += 1;
        let game = match Game::from_position_counting(rules, line.content(), args.counting()) {
            Ok(game) => game,
            Err(cause) => {
                progress.hide();
                exit::report(&anyhow::Error::from(cause).context(format!("line {}", line.number)));
                continue;
            }
        };
        let review = coach.review(&game, &Limit::none(), |_, _| {
            progress.show(|| format!("reviewing game {number}"));
        });
        let review = review.context("the review was stopped")?;
        mistakes.add(&review, number, args.alternate && number % 2 == 0);
        if args.json {
            progress.hide();
            for mut object in json::objects(args.voice(), &review) {
                object["game"] = number.into();
                writeln!(output, "{object}")?;
            }
        }
    }
    drop(progress);
    ensure!(
        number > 0,
        "{}: there are no games in it",
        source::cannot_review(&path)
    );
    if !args.json && mistakes.games > 0 {
        let letters = Side::BOTH.map(|side| Game::new(rules).symbol(side).to_string());
        let named = ["First", "Second"].map(str::to_owned);
        writeln!(
            output,
            "{}",
            mistakes.table(if args.alternate { named } else { letters })
        )?;
    }
    Ok(if mistakes.games == number {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// The mistakes of two players.
#[derive(Default)]
struct Mistakes {
    games: usize,
    moves: [usize; 2],
    ideas: BTreeMap<Idea, IdeaRow>,
}

struct IdeaRow {
    mistakes: [usize; 2],
    /// The one that is easiest to see: its difficulty, game and move.
    plainest: (usize, usize, usize),
}

impl Mistakes {
    /// `is_swapped` says that the second player started this game.
    fn add(&mut self, review: &Review, game: usize, is_swapped: bool) {
        self.games += 1;
        for reviewed in &review.moves {
            let player = reviewed.side.index() ^ usize::from(is_swapped);
            self.moves[player] += 1;
            if reviewed.is_mistake() {
                let plainest = (reviewed.difficulty(), game, reviewed.number);
                let row = self.ideas.entry(reviewed.reason.idea);
                let row = row.or_insert(IdeaRow {
                    mistakes: [0; 2],
                    plainest,
                });
                row.mistakes[player] += 1;
                row.plainest = row.plainest.min(plainest);
            }
        }
    }

    fn table(&self, [one, other]: [String; 2]) -> String {
        let games = wording::count(self.games, "game");
        if self.ideas.is_empty() {
            return format!("No mistakes in {games}.");
        }
        let counts =
            |name: &str, [one, other]: [usize; 2]| format!("  {name:16}{one:>7}{other:>8}");
        let mut lines = vec![
            format!("Mistakes in {games}, by the idea that was overlooked:\n"),
            format!("  {:16}{one:>7}{other:>8}  Plainest case", "Idea"),
        ];
        let mut rows: Vec<_> = self.ideas.iter().collect();
        rows.sort_by_key(|(_, row)| Reverse(row.mistakes[0] + row.mistakes[1]));
        for (
            idea,
            IdeaRow {
                mistakes,
                plainest: (_, game, number),
            },
        ) in &rows
        {
            lines.push(format!(
                "{}  game {game}, move {number}",
                counts(idea.name(), *mistakes)
            ));
        }
        let total = |player: usize| rows.iter().map(|(_, row)| row.mistakes[player]).sum();
        lines.push(counts("all mistakes", [total(0), total(1)]));
        lines.push(counts("all moves", self.moves));
        lines.join("\n")
    }
}
