//! `connect4 stats`: a player's record.

use anyhow::Context;
use clap::Args;
use serde_json::{Value, json};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use super::play_flags::on_this_machine;
use super::rule_flags::RuleFlags;
use crate::app::session::{Choices, CourseProgress};
use crate::app::wording::stats;
use crate::engine::Books;
use crate::game::{Outcome, Rules, Side};
use crate::store::Profile;
use crate::store::autosave::data_folder;
use crate::store::record::{self, DueKind, History, PastGame, Record};
use crate::text::sanitize;

/// The greatest width of the page on a terminal, and its fixed width in a pipe.
const PAGE_WIDTH: usize = 80;

const EXAMPLES: &str = "\
Each set of rules has its own rating. The other figures are of all games.

Examples:
  connect4 stats                  your rating, results and costliest mistake
  connect4 stats --games          past games, with moves that `review` takes
  connect4 stats --profile Ann --json";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct StatsArgs {
    /// Whose record to show
    #[arg(long, value_name = "NAME", default_value_t)]
    profile: Profile,

    /// List the past games, the latest last
    #[arg(long)]
    games: bool,

    /// Answer in JSON: one object, or with --games one a line
    #[arg(long)]
    json: bool,

    /// Draw no chart, for a screen reader
    #[arg(long)]
    describe: bool,

    /// Delete the whole record
    #[arg(long, conflicts_with_all = ["games", "json", "variant", "size", "connect"])]
    delete: bool,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &StatsArgs) -> anyhow::Result<ExitCode> {
    let rules = args.rules.rules()?;
    let folder = data_folder().context("there is no data folder: set CONNECT4_HOME")?;
    let record = Record::open(&folder, &args.profile);
    if args.delete {
        return delete(record, &args.profile);
    }
    let history = record.read()?;
    let mut output = BufWriter::new(io::stdout().lock());
    match (args.games, args.json) {
        (true, json) => list_games(&history, json, &mut output)?,
        (false, true) => writeln!(output, "{}", summary_json(&history, rules))?,
        (false, false) => writeln!(
            output,
            "{}",
            page(&history, rules, args.describe).join("\n")
        )?,
    }
    output.flush()?;
    if let (Some(skipped), Some(path)) = (stats::skipped(&history), record.path()) {
        writeln!(io::stderr(), "{}: {skipped}", sanitize::path(path))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn page(history: &History, rules: Rules, describe: bool) -> Vec<String> {
    let options = on_this_machine(&Books::default(), false);
    let is_heard = describe || Choices::at_launch(&options).describes;
    let width = PAGE_WIDTH.min(options.columns);
    stats::report(history, rules, width, options.has_symbols(), is_heard)
}

fn list_games(history: &History, json: bool, output: &mut dyn Write) -> io::Result<()> {
    if history.games().is_empty() && !json {
        return writeln!(output, "{}", stats::NO_GAMES);
    }
    let now = record::now();
    for (number, game) in (1..).zip(history.games()) {
        if json {
            writeln!(output, "{}", game_json(number, game))?;
        } else {
            writeln!(output, "{number:>4}. {}", stats::game_line(game, now))?;
            writeln!(output, "      {}", game.position())?;
        }
    }
    Ok(())
}

fn delete(record: Record, profile: &Profile) -> anyhow::Result<ExitCode> {
    let exists = record.path().is_some_and(|path| path.exists());
    let done = if exists && io::stdin().is_terminal() && !agrees_to_delete(profile)? {
        "Nothing was deleted.".to_owned()
    } else if record.delete()? {
        format!("The record of profile {profile} is deleted.")
    } else {
        format!("Profile {profile} has no record.")
    };
    writeln!(io::stdout(), "{done}")?;
    Ok(ExitCode::SUCCESS)
}

fn agrees_to_delete(profile: &Profile) -> io::Result<bool> {
    write!(
        io::stderr(),
        "Delete all games, puzzles and lessons of profile {profile}? (yes/no) "
    )?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(&*answer.trim().to_lowercase(), "yes" | "y"))
}

fn summary_json(history: &History, rules: Rules) -> Value {
    let (rating, total) = (history.rating(rules), history.total());
    let (best_moves, reviewed_moves) = history.best_moves();
    let (puzzles_solved, puzzles) = history.puzzles();
    let opponents = history.results().into_iter().map(|(opponent, results)| {
        json!({
            "opponent": opponent.to_string(),
            "wins": results.wins,
            "draws": results.draws,
            "losses": results.losses,
        })
    });
    let ideas = history.ideas().map(|(idea, counts)| {
        json!({
            "idea": idea,
            "puzzles": counts.tried,
            "puzzles_solved": counts.solved,
            "key_mistakes": counts.games,
        })
    });
    let now = record::now();
    let progress = CourseProgress::at(history, now);
    json!({
        "games": history.games().len(),
        "wins": total.wins,
        "draws": total.draws,
        "losses": total.losses,
        "rated_games": history.rated_results(rules).count(),
        "rating": rating.value(),
        "rating_margin": rating.margin(),
        "level": rating.level().step(),
        "opponents": Value::from_iter(opponents),
        "best_moves": best_moves,
        "reviewed_moves": reviewed_moves,
        "costliest_idea": history.costliest_idea().map(|(idea, _)| idea),
        "puzzles": puzzles,
        "puzzles_solved": puzzles_solved,
        "puzzle_rating": history.puzzle_rating().value(),
        "mistakes_due": history.due_count(now, |kind| kind == DueKind::Mistake),
        "due": history.due_count(now, |_| true),
        "lessons_done": progress.lessons_done(),
        "cards_learnt": progress.cards_learnt(),
        "beaten": Value::from_iter(progress.beaten().iter().map(ToString::to_string)),
        "ideas": Value::from_iter(ideas),
        "skipped": history.skipped().len(),
    })
}

fn game_json(number: usize, game: &PastGame) -> Value {
    let rules = game.rules();
    json!({
        "number": number,
        "time": game.time,
        "variant": rules.variant().name(),
        "size": rules.size().to_string(),
        "connect": rules.connect(),
        "players": Side::BOTH.map(|side| game.contestant(side).to_string()),
        "names": Side::BOTH.map(|side| game.name(side)),
        "position": game.position(),
        "winner": match game.outcome() {
            Outcome::Win(Side::First) => "first",
            Outcome::Win(Side::Second) => "second",
            Outcome::Draw => "nobody",
        },
        "rated": game.rated_result().is_some(),
    })
}
