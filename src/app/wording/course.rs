//! Sentences about the course for beating `perfect`: the drill's games, and the player's progress.

use super::lessons::lesson_name;
use super::names::{count, list, place};
use super::strategy::departure;
use super::voice::Voice;
use crate::app::session::CourseProgress;
use crate::coach::strategy::Strategy;
use crate::coach::{Challenge, Knowledge, Opening, Proof, Stop, Training, Value};

/// A review names no more stops than this, so that it fits beside the board.
const MOST_STOPS: usize = 3;

/// `You have learnt 12 of the 300 lines, enough to win about 31% of games against ...`
pub(super) fn share(knowledge: &Knowledge) -> Option<String> {
    let (lines, all) = (knowledge.lines().count(), Strategy::get().lines().len());
    (lines > 0).then(|| match lines == all {
        true => "You have learnt every line: no defence can stop you.".to_owned(),
        false => format!(
            "You have learnt {lines} of the {all} lines, enough to win about {} of games against \
             a strong and varied defence.",
            percent(knowledge.share().min(0.99))
        ),
    })
}

pub(super) fn percent(share: f32) -> String {
    format!("{:.*}%", usize::from(share < 0.0995), 100.0 * share)
}

/// A row for each opening: its moves, its share of games, and how well its lines are known. Where
/// the table is wider than `width`, the moves and the share are left out.
pub(super) fn map(knowledge: &Knowledge, width: usize) -> Vec<String> {
    if knowledge.lines().next().is_none() {
        return Vec::new();
    }
    let layout = |[name, moves, games, all, learnt, firm]: [&str; 6]| {
        let wide = format!("{name:17}{moves:7}{games:>6}{all:>7}{learnt:>8}{firm:>6}");
        if wide.len() <= width {
            wide
        } else {
            format!("{name:16}{all:>6}{learnt:>7}{firm:>5}")
        }
    };
    let lines = Strategy::get().lines().iter();
    let lines = Vec::from_iter(lines.map(|line| (Opening::of(line.end().game()), line)));
    let row = |opening: &'static Opening| {
        let own = || {
            lines
                .iter()
                .filter(|(other, _)| *other == opening)
                .map(|(_, line)| *line)
        };
        own().next()?;
        let learnt = own().filter(|line| knowledge.has_line(line)).count();
        let firm = own().filter(|line| knowledge.is_sure_of(line)).count();
        let [all, learnt, firm] = [own().count(), learnt, firm].map(|count| count.to_string());
        let games = percent(own().map(|line| line.share).sum());
        Some(layout([
            &opening.name,
            opening.moves(),
            &games,
            &all,
            &learnt,
            &firm,
        ]))
    };
    let heading = layout(["Opening", "Moves", "Games", "Lines", "Learnt", "Firm"]);
    [heading]
        .into_iter()
        .chain(Opening::all().iter().filter_map(row))
        .collect()
}

/// What is left after today's practice, and when to come back.
pub(crate) fn farewell(progress: CourseProgress) -> String {
    match (progress.backlog(), progress.days_to_wait()) {
        (0, Some(0)) => {
            "What you missed is due again in a few minutes. Then come back tomorrow.".to_owned()
        }
        (0, Some(days @ 2..)) => {
            format!("Nothing is due for {days} days, but tomorrow has something new.")
        }
        (0, _) => "Come back tomorrow.".to_owned(),
        (left, _) => format!(
            "Still due: {}. Go on now, or tomorrow.",
            count(left, "position")
        ),
    }
}

/// After a game of the drill: how far along the course is, or else the stops and what to learn.
pub(super) fn drill_result(voice: Voice, training: &Training, challenge: Challenge) -> String {
    let result = verdict(voice, training, challenge);
    match departure(voice, training.game()) {
        Some(departure) => format!("{result}\n{departure}"),
        None => result,
    }
}

fn verdict(voice: Voice, training: &Training, challenge: Challenge) -> String {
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
    lines.extend((stops.iter().take(MOST_STOPS)).map(|stopped| stop(voice, training, stopped)));
    lines.push(format!("Next, try {}.", lesson_name(first.lesson)));
    lines.join("\n")
}

/// `Move 9: bin 5, as bin 3 only draws.`
fn stop(voice: Voice, training: &Training, stop: &Stop) -> String {
    let (game, index) = (training.game(), stop.game.moves().len());
    let name = |square| place(voice, game.rules(), square);
    let wrong = match stop.tried {
        None => "which you were told".to_owned(),
        Some((tried, _)) if stop.missed_a_win => format!("as {} missed a win in one", name(tried)),
        Some((tried, Some(Value::Proven(Proof::Draw)))) => format!("as {} only draws", name(tried)),
        Some((tried, Some(Value::Proven(Proof::Loss(_))))) => format!("as {} loses", name(tried)),
        Some((tried, _)) => format!("not {}", name(tried)),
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
