//! The road to beating `perfect` in words: the repertoire's lines, and the games of the drill.

use super::lessons::lesson_name;
use super::names::{cells, count, list, place};
use super::voice::Voice;
use crate::coach::{Challenge, Lesson, Proof, Sequel, Stop, Training, Value};
use crate::game::Rules;

/// A review names no more stops than this, so that it fits beside the board.
const MOST_STOPS: usize = 3;

/// The plan that takes over where a line ends.
pub(super) fn sequel(sequel: &Sequel) -> String {
    let rules = Rules::default();
    let lesson = |name| Lesson::named(name).number();
    match sequel {
        Sequel::ShortWin(moves) => format!(
            "From here tactics take over: you win in {} at most (lesson {}).",
            count(*moves, "more move"),
            lesson("forcing")
        ),
        Sequel::OddThreats(threats) => format!(
            "You threaten {}, on an odd row. From here keep that, and count the spare moves \
             (lesson {}).",
            cells(rules, threats, "and"),
            lesson("counting")
        ),
        Sequel::Prospects(prospects) => {
            let places = match prospects.is_empty() {
                true => String::new(),
                false => format!(
                    " An open line with two of your discs runs through {}.",
                    cells(rules, prospects, "and")
                ),
            };
            let lesson = lesson("making-a-threat");
            format!("From here, work towards a threat on an odd row (lesson {lesson}).{places}")
        }
    }
}

/// After a game of the drill: how far along the course is, or else the stops and what to learn.
pub(super) fn drill_result(voice: Voice, training: &Training, challenge: Challenge) -> String {
    let (stops, left) = (training.stops(), training.challenges_left());
    if training.is_flawless() {
        return match (challenge, left.is_empty()) {
            (Challenge::Perfect, true) => "*** You have beaten perfect play! ***\n\
                Every reply, the best defence there is, and not one slip: the course is passed."
                .to_owned(),
            (_, true) => "You won without a stop. The course is passed.".to_owned(),
            _ => format!("You won without a stop! {}", still_to_beat(&left)),
        };
    }
    let Some(first) = stops.first() else {
        return "You won, with help. Win without any, and the game counts.".to_owned();
    };
    let moves = training.game().moves().len().div_ceil(2);
    let mut lines = vec![format!(
        "You won, after {} in {moves} moves.",
        count(stops.len(), "stop")
    )];
    lines.extend((stops.iter().take(MOST_STOPS)).map(|it| stop(voice, training, it)));
    lines.push(format!("Next, try {}.", lesson_name(first.lesson)));
    lines.join("\n")
}

/// `Move 9: bin 5, as bin 3 only draws.`
fn stop(voice: Voice, training: &Training, stop: &Stop) -> String {
    let (game, index) = (training.game(), stop.game.moves().len());
    let name = |square| place(voice, game.rules(), square);
    let wrong = match stop.tried {
        None => "which you were told".to_owned(),
        Some((it, Some(Value::Proven(Proof::Draw)))) => format!("as {} only draws", name(it)),
        Some((it, Some(Value::Proven(Proof::Loss(_))))) => format!("as {} loses", name(it)),
        Some((it, _)) => format!("not {}", name(it)),
    };
    let right = name(game.moves()[index]);
    format!("Move {}: {right}, {wrong}.", index + 1)
}

/// `Of the first replies, bins 1, 2 and 7 are still to beat.`
pub(super) fn still_to_beat(left: &[Challenge]) -> String {
    match left {
        [] => "You have passed the course: all seven replies beaten, and perfect too.".to_owned(),
        [Challenge::Perfect] => "All seven replies are beaten. Only perfect is left.".to_owned(),
        [only] => format!("Of the first replies, only bin {only} is still to beat."),
        _ => {
            let bins = list(left.iter().map(Challenge::to_string), "and");
            format!("Of the first replies, bins {bins} are still to beat.")
        }
    }
}
