//! A player's record in words: the page of statistics, and the list of past games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::course::{map, share, still_to_beat};
use super::lessons::{lesson_name, today};
use super::names::{count, list};
use super::rating_chart::rating_chart;
use crate::app::session::CourseProgress;
use crate::coach::{Challenge, Lesson};
use crate::game::{Outcome, Rules, Side};
use crate::player::{Rating, Results};
use crate::store::record::{self, Contestant, History, IdeaScore, PastGame, Skipped};

/// A rating that may be off by more than this is called a guess.
const ROUGH_MARGIN: i32 = 200;
/// A rating that may be off by more than this says nothing, and is not shown.
const USELESS_MARGIN: i32 = 400;
/// The page names no more opponents than this. The JSON has them all.
const MOST_OPPONENTS: usize = 5;
/// A message names no more lines of the file than this.
const MOST_LINE_NUMBERS: usize = 5;

pub(crate) const NO_GAMES: &str = "No finished games yet.";

/// The page of statistics, with the rating under `rules`, and a chart of it unless that is to be heard.
pub(crate) fn report(
    history: &History,
    rules: Rules,
    width: usize,
    unicode: bool,
    is_heard: bool,
) -> Vec<String> {
    let wrap =
        |text: String| Vec::from_iter(textwrap::wrap(&text, width).into_iter().map(String::from));
    let ratings = history.ratings_over_time(rules);
    let mut rating = wrap(rating(history, rules, ratings.len()));
    if !is_heard && shown_rating(&history.rating(rules)).is_some() {
        rating.extend(rating_chart(&ratings, width, unicode));
    }
    let paragraph = |sentences: &[Option<String>]| {
        let sentences: Vec<_> = sentences.iter().flatten().map(String::as_str).collect();
        Vec::from_iter(
            (!sentences.is_empty())
                .then(|| wrap(sentences.join(" ")))
                .into_iter()
                .flatten(),
        )
    };
    let play = [
        Some(games(history)),
        results_by_opponent(history),
        results_between_people(history),
        best_moves(history),
        costliest_idea(history),
    ];
    let mut practice = paragraph(&[puzzles(history)]);
    practice.extend(idea_scores(history).flat_map(wrap));
    let progress = CourseProgress::at(history, record::now());
    let course = paragraph(&course(progress));
    let map = map(&progress.knowledge(), width);

    let mut paragraphs = vec![rating, paragraph(&play), practice, course, map];
    paragraphs.retain(|lines| !lines.is_empty());
    paragraphs.join(&String::new())
}

/// A rating as a number, once it means something.
pub(crate) fn shown_rating(rating: &Rating) -> Option<i32> {
    (rating.margin() <= USELESS_MARGIN).then(|| rating.value())
}

fn rating(history: &History, rules: Rules, rated_games: usize) -> String {
    let rating = history.rating(rules);
    let board = match rules == Rules::default() {
        true => String::new(),
        false => format!(" in {rules}"),
    };
    let (value, level) = (rating.value(), rating.level());
    let doubt = match rating.margin() > ROUGH_MARGIN {
        true => format!(", a rough guess after {}", count(rated_games, "rated game")),
        false => String::new(),
    };
    match rated_games {
        1.. if shown_rating(&rating).is_none() => format!(
            "No rating{board} yet: that takes a few more games, with both wins and losses among \
             them. For now, auto picks level {level}."
        ),
        0 => format!(
            "No rating{board} yet. A game against the computer is rated if you play it without \
             hints, warnings or undo. For now, auto picks level {level}."
        ),
        _ => format!("Your rating{board} is {value}{doubt}. For you, auto picks level {level}."),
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

/// `You won 1 of 1 against level 4 and 1 of 3 against level 8.`, of those met most often.
fn results_by_opponent(history: &History) -> Option<String> {
    let mut results = Vec::from_iter(history.results());
    crate::sort::by_key(&mut results, |(_, tally)| Reverse(tally.games()));
    results.truncate(MOST_OPPONENTS);
    crate::sort::by_key(&mut results, |&(opponent, _)| opponent);
    let parts = results.iter().map(|&(opponent, tally)| {
        format!(
            "{} of {} against {}",
            tally.wins,
            tally.games(),
            opponent_name(opponent)
        )
    });
    (!results.is_empty()).then(|| format!("You won {}.", list(parts, "and")))
}

/// `Ann has won 2 against Bo, and Bo 1.`, for each two people who have played under their names.
fn results_between_people(history: &History) -> Option<String> {
    let mut pairs = BTreeMap::<[&str; 2], Results>::new();
    for game in history
        .games()
        .iter()
        .filter(|game| game.player_and_opponent().is_none())
    {
        if let [Some(first), Some(second)] = Side::BOTH.map(|side| game.name(side)) {
            let pair = pairs
                .entry([first.min(second), first.max(second)])
                .or_default();
            pair.add_game(game.outcome(), Side::BOTH[usize::from(first > second)]);
        }
    }
    let sentences = pairs
        .iter()
        .map(|([one, other], Results { wins, losses, .. })| {
            format!("{one} has won {wins} against {other}, and {other} {losses}.")
        });
    (!pairs.is_empty()).then(|| Vec::from_iter(sentences).join(" "))
}

fn opponent_name(opponent: Contestant) -> String {
    match opponent {
        Contestant::Friend => "a friend".to_owned(),
        Contestant::Computer(level) => format!("level {level}"),
        Contestant::Mixed => "more than one level".to_owned(),
        _ => "a bot".to_owned(),
    }
}

fn best_moves(history: &History) -> Option<String> {
    let (best, moves) = history.best_moves();
    let percent = (100 * best + moves / 2).checked_div(moves)?;
    Some(format!(
        "You found a best move {percent}% of the time ({best} of {moves})."
    ))
}

fn costliest_idea(history: &History) -> Option<String> {
    let scores = lesson_scores(history).filter(|(_, score)| score.games > 0);
    let lesson = lesson_name(scores.max_by_key(|(_, score)| score.games)?.0);
    Some(format!("What would help you most is {lesson}."))
}

/// The scores of the ideas, added up for the lesson that teaches them.
fn lesson_scores(history: &History) -> impl Iterator<Item = (&'static Lesson, IdeaScore)> {
    let taught = |(word, score): (&str, _)| Some((Lesson::teaching(word.parse().ok()?)?, score));
    let ideas: Vec<_> = history.ideas().filter_map(taught).collect();
    Lesson::all().iter().map(move |lesson| {
        let mut sum = IdeaScore::default();
        for (_, score) in ideas
            .iter()
            .filter(|(taught, _)| taught.name == lesson.name)
        {
            sum.solved += score.solved;
            sum.tried += score.tried;
            sum.games += score.games;
        }
        (lesson, sum)
    })
}

/// `  The open three: 3 of 4 puzzles solved, and the key mistake in 2 games`
fn idea_scores(history: &History) -> impl Iterator<Item = String> {
    lesson_scores(history).filter_map(|(lesson, score)| {
        let puzzles = format!(
            "{} of {} solved",
            score.solved,
            count(score.tried, "puzzle")
        );
        let games = format!("the key mistake in {}", count(score.games, "game"));
        let parts = [(score.tried, puzzles), (score.games, games)].into_iter();
        let parts = parts.filter(|(times, _)| *times > 0).map(|(_, text)| text);
        let parts = parts.reduce(|puzzles, games| format!("{puzzles}, and {games}"))?;
        Some(format!("  {}: {parts}", lesson.title))
    })
}

fn puzzles(history: &History) -> Option<String> {
    let ((solved, tried), rating) = (history.puzzles(), shown_rating(history.puzzle_rating()));
    let results = (tried > 0).then(|| {
        let tried = count(tried, "puzzle");
        let rating = rating.map_or_else(String::new, |rating| {
            format!(", for a puzzle rating of {rating}")
        });
        format!("You solved {solved} of {tried}{rating}.")
    });
    let heading = idea_scores(history)
        .next()
        .map(|_| "Idea by idea:".to_owned());
    (results.into_iter().chain(heading)).reduce(|results, heading| format!("{results} {heading}"))
}

fn course(progress: CourseProgress) -> Vec<Option<String>> {
    let (lessons, cards) = (progress.lessons_done(), progress.cards_learnt());
    let (all_lessons, beaten) = (Lesson::all().len(), progress.beaten());
    let only_cards = (cards > 0).then(|| format!("You have learnt {}.", count(cards, "card")));
    let lines =
        (share(&progress.knowledge()).or(only_cards)).map_or(String::new(), |text| text + " ");
    let left = match beaten.is_empty() {
        true => "To pass the course, beat all seven first replies in the drill, and then perfect."
            .to_owned(),
        false => still_to_beat(&Challenge::left(&beaten)),
    };
    let has_begun = lessons + cards + beaten.len() > 0;
    vec![
        has_begun.then(|| {
            format!("You have done {lessons} of the {all_lessons} lessons. {lines}{left}")
        }),
        (!progress.is_newcomer()).then(|| format!("Today's practice is {}.", today(progress))),
    ]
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
    let opponent = opponent_name(opponent);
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
        let lines = history.skipped().iter().filter(|(_, cause)| *cause == why);
        let mut numbers: Vec<_> = lines
            .clone()
            .take(MOST_LINE_NUMBERS)
            .map(|(number, _)| number.to_string())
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
