//! A player's record in words: the page of statistics, and the list of past games.

use super::ideas::idea;
use super::names::count;
use super::rating_chart::rating_chart;
use crate::coach::Lesson;
use crate::game::{Outcome, Rules, Side};
use crate::store::record::{self, Contestant, History, PastGame, Skipped};

/// One opponent's results take this many columns.
const RESULT_WIDTH: usize = 19;
/// A message names no more lines of the file than this.
const MOST_LINE_NUMBERS: usize = 5;

pub(crate) const NO_GAMES: &str = "No finished games yet.";

/// The page of statistics, with the rating under `rules`. It fits a window of 80 by 24.
pub(crate) fn report(history: &History, rules: Rules, width: usize, unicode: bool) -> Vec<String> {
    let wrap =
        |text: String| Vec::from_iter(textwrap::wrap(&text, width).into_iter().map(String::from));
    let ratings = history.ratings_over_time(rules);
    let mut rating = wrap(rating(history, rules, ratings.len()));
    rating.extend(rating_chart(&ratings, width, unicode));
    let mut games = wrap(games(history));
    games.extend(results_by_opponent(history, width));
    let training = [
        best_moves(history),
        costliest_idea(history),
        puzzles(history),
        lessons(history),
    ];
    let training = training.into_iter().flatten().flat_map(wrap).collect();

    let mut paragraphs = vec![rating, games, training];
    paragraphs.retain(|lines| !lines.is_empty());
    paragraphs.join(&String::new())
}

fn rating(history: &History, rules: Rules, rated_games: usize) -> String {
    let rating = history.rating(rules);
    let board = match rules == Rules::default() {
        true => String::new(),
        false => format!(" in {rules}"),
    };
    let level = rating.level();
    match rated_games {
        0 => format!(
            "No rating{board} yet. A game against the computer is rated if you play it without \
             hints, warnings or undo. For now, auto picks level {level}."
        ),
        _ => format!(
            "Your rating{board} is {}, give or take {}. For you, auto picks level {level}.",
            rating.value(),
            rating.margin()
        ),
    }
}

fn games(history: &History) -> String {
    let (games, total) = (history.games().len(), history.total());
    let others = games - total.games() as usize;
    match (games, others) {
        (0, _) => NO_GAMES.to_owned(),
        (_, 0) => format!("{}: {total}.", count(games, "game")),
        _ if others == games => format!("{} between two people.", count(games, "game")),
        _ => format!("{games} games: {total}, and {others} between two people."),
    }
}

/// Entries such as `medium 3-0-2`, in as many columns as fit.
fn results_by_opponent(history: &History, width: usize) -> Vec<String> {
    let results = history.results().into_iter();
    let entries = results.map(|(opponent, it)| {
        let entry = format!("{opponent:>7} {}-{}-{} ", it.wins, it.draws, it.losses);
        format!("{entry:RESULT_WIDTH$}")
    });
    let entries: Vec<_> = entries.collect();
    let widest = entries
        .iter()
        .map(String::len)
        .max()
        .unwrap_or(RESULT_WIDTH);
    let row = |row: &[String]| {
        let row: String = row.iter().map(|it| format!("{it:widest$}")).collect();
        row.trim_end().to_owned()
    };
    let heading = (!entries.is_empty()).then(|| "By level, won-drawn-lost:".to_owned());
    let rows = entries.chunks((width / widest).max(1)).map(row);
    heading.into_iter().chain(rows).collect()
}

fn best_moves(history: &History) -> Option<String> {
    let (best, moves) = history.best_moves();
    let percent = (100 * best + moves / 2).checked_div(moves)?;
    Some(format!(
        "You found a best move {percent}% of the time ({best} of {moves})."
    ))
}

fn costliest_idea(history: &History) -> Option<String> {
    let (word, games) = history.costliest_idea()?;
    let costliest = word.parse().ok()?;
    let (name, games) = (idea(costliest), count(games, "game"));
    let lesson = Lesson::teaching(costliest)?.number();
    Some(format!(
        "Your costliest idea is {name}: the key mistake in {games}. Lesson {lesson} teaches it \
         (connect4 learn {lesson})."
    ))
}

fn lessons(history: &History) -> Option<String> {
    let all = Lesson::all();
    let done = all.iter().filter(|it| history.has_done(&it.name)).count();
    (done > 0).then(|| format!("Lessons done: {done} of {}.", all.len()))
}

fn puzzles(history: &History) -> Option<String> {
    let (solved, tried) = history.puzzles();
    let rating = history.puzzle_rating().value();
    let results =
        (tried > 0).then(|| format!("Puzzle rating {rating}: {solved} of {tried} solved."));
    let due = match history.due_mistake_count(record::now()) {
        0 => None,
        1 => Some("One of your mistakes is due as a puzzle.".to_owned()),
        due => Some(format!("{due} of your mistakes are due as puzzles.")),
    };
    results
        .into_iter()
        .chain(due)
        .reduce(|results, due| format!("{results} {due}"))
}

/// One line of the list of past games: `2 days ago: won against level 12, moving first`.
pub(crate) fn game_line(game: &PastGame, now: u64) -> String {
    let result = match game.player_and_opponent() {
        Some((side, opponent)) => result_against(game, side, opponent),
        None => result_between(game),
    };
    let board = match game.rules() == Rules::default() {
        true => String::new(),
        false => format!(", in {}", game.rules()),
    };
    format!("{}: {result}{board}", age(now.saturating_sub(game.time)))
}

fn result_against(game: &PastGame, side: Side, opponent: Contestant) -> String {
    let verb = match game.outcome() {
        Outcome::Win(winner) if winner == side => "won",
        Outcome::Win(_) => "lost",
        Outcome::Draw => "drew",
    };
    let opponent = match opponent {
        Contestant::Computer(level) => format!("level {level}"),
        Contestant::Mixed => "more than one level".to_owned(),
        _ => "a bot".to_owned(),
    };
    let turn = ["first", "second"][side.index()];
    let rated = game.rated_result().map_or(" (not rated)", |_| "");
    format!("{verb} against {opponent}, moving {turn}{rated}")
}

fn result_between(game: &PastGame) -> String {
    let name = |side: Side| {
        let nameless = ["the first player", "the second player"][side.index()];
        game.name(side).unwrap_or(nameless)
    };
    match game.outcome() {
        Outcome::Win(winner) => format!("{} beat {}", name(winner), name(winner.other())),
        Outcome::Draw => format!("{} drew with {}", name(Side::First), name(Side::Second)),
    }
}

/// An age needs no time zone, as a date would.
fn age(seconds: u64) -> String {
    const UNITS: [(u64, &str); 3] = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    match UNITS.into_iter().find(|&(length, _)| seconds >= length) {
        Some((length, unit)) => format!("{} ago", count((seconds / length) as usize, unit)),
        None => "just now".to_owned(),
    }
}

/// Which lines of the record were passed over, if any were.
pub(crate) fn skipped(history: &History) -> Option<String> {
    let sentence = |(why, one, many)| {
        let lines = history.skipped().iter().filter(|(_, it)| *it == why);
        let mut numbers: Vec<_> = lines
            .clone()
            .take(MOST_LINE_NUMBERS)
            .map(|it| it.0.to_string())
            .collect();
        let more = lines.count() - numbers.len();
        numbers.extend((more > 0).then(|| format!("{more} more")));
        let last = numbers.pop()?;
        Some(match numbers.join(", ") {
            rest if rest.is_empty() => format!("Line {last} of the record {one}, and was skipped."),
            rest => format!("Lines {rest} and {last} of the record {many}, and were skipped."),
        })
    };
    let kinds = [
        (Skipped::Damaged, "is damaged", "are damaged"),
        (
            Skipped::Newer,
            "is from a newer connect4",
            "are from a newer connect4",
        ),
    ];
    let sentences = kinds.into_iter().filter_map(sentence);
    sentences.reduce(|damaged, newer| format!("{damaged} {newer}"))
}
