//! `connect4 review --each-line`: many games, in the memory of one, and each player's mistakes.

use super::mistakes::Mistakes;
use super::{ReviewArgs, json, source};
use crate::app::cli::batch::next_position;
use crate::app::cli::{exit, file_argument};
use crate::app::term::progress::Progress;
use crate::app::wording;
use crate::coach::Coach;
use crate::engine::Limit;
use crate::game::{Game, Side};
use crate::text::lines::Lines;
use anyhow::{Context, ensure};
use clap::{Args, ValueEnum};
use std::io::{self, BufReader, Write};
use std::process::ExitCode;

#[derive(Args, Debug)]
pub(super) struct EachLineFlags {
    /// With --each-line: the same two players take turns to start, as in the record of a match
    #[arg(long, requires = "each_line")]
    alternate: bool,

    /// With --each-line: only the moves of this player
    #[arg(long, value_name = "WHO", requires = "each_line", ignore_case = true)]
    player: Option<Whose>,

    /// With --each-line: leave out the first N moves, which a match chose at random
    #[arg(long, value_name = "N", requires = "each_line")]
    opening: Option<usize>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Whose {
    /// The player that a match named first, who starts the odd-numbered games
    #[value(alias = "1")]
    First,
    /// Its opponent
    #[value(alias = "2")]
    Second,
    /// Whoever starts a game
    #[value(alias = "x")]
    A,
    /// Whoever does not
    #[value(alias = "o")]
    B,
}

impl EachLineFlags {
    fn alternates(&self) -> bool {
        let is_of_a_match = |whose| matches!(whose, Whose::First | Whose::Second);
        self.player.map_or(self.alternate, is_of_a_match)
    }

    /// Whether player 0 or 1 is asked about.
    fn includes(&self, player: usize) -> bool {
        let index = |whose| usize::from(matches!(whose, Whose::Second | Whose::B));
        self.player.is_none_or(|whose| index(whose) == player)
    }

    /// Whose move has this number, from 1, in the game with that one, unless it is left out.
    fn mover(&self, game: usize, number: usize, side: Side) -> Option<usize> {
        let player = side.index() ^ usize::from(self.alternates() && game.is_multiple_of(2));
        (number > self.opening.unwrap_or(0) && self.includes(player)).then_some(player)
    }

    fn name(&self, player: usize, game: &Game) -> String {
        match self.alternates() {
            true => format!("The {} player", ["first", "second"][player]),
            false => format!("Player {}", game.symbol(Side::BOTH[player])),
        }
    }
}

pub(super) fn run(args: &ReviewArgs, coach: &Coach) -> anyhow::Result<ExitCode> {
    let (rules, path) = (args.rules.rules()?, source::path(args));
    let file = file_argument::open(&path).with_context(|| source::cannot_review(&path))?;
    let (mut output, mut progress) = (io::stdout().lock(), Progress::new());
    let (flags, voice) = (&args.many, args.voice());
    let (mut mistakes, mut number, mut games) = (<[Mistakes; 2]>::default(), 0, 0);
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
        games += 1;
        let mut objects = args.json.then(|| json::objects(voice, &review));
        for reviewed in &review.moves {
            let object = objects.as_mut().and_then(Iterator::next);
            match (flags.mover(number, reviewed.number, reviewed.side), object) {
                (None, _) => {}
                (Some(player), None) => mistakes[player].add(voice, &review, number, reviewed),
                (Some(_), Some(mut object)) => {
                    progress.hide();
                    object["game"] = number.into();
                    writeln!(output, "{object}")?;
                }
            }
        }
    }
    drop(progress);
    ensure!(
        number > 0,
        "{}: there are no games in it",
        source::cannot_review(&path)
    );
    if !args.json && games > 0 {
        let games = wording::count(games, "game");
        writeln!(
            output,
            "Mistakes in {games}, the plainest first, with one case of each kind."
        )?;
        for player in (0..2).filter(|&player| flags.includes(player)) {
            let name = flags.name(player, &Game::new(rules));
            writeln!(output, "\n{}", mistakes[player].table(&name))?;
        }
    }
    Ok(if games == number {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
