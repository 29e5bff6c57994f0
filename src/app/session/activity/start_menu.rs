//! The few choices that the start screen shows. All the others are behind More.

use super::{Activity, Start};
use crate::app::session::action::{Action, Verb};
use crate::app::session::context::Context;
use crate::app::session::options::{Mode, Strength};
use crate::app::session::settings::{self, OPPONENTS};
use crate::app::session::view::MenuItem;
use crate::app::wording::phrases::{self, sentence};
use crate::app::wording::unfinished_game;
use crate::player::Level;

pub(super) fn items(start: &Start, cx: &Context) -> Vec<MenuItem> {
    let item = |name, verb, explanation: String| MenuItem {
        name,
        explanation,
        action: Action::Choose(verb),
        setting: None,
        game: None,
    };
    let mut items = Vec::from_iter(start.unfinished.iter().map(|(saved, verb)| MenuItem {
        game: Some(saved.game.clone()),
        ..item("Continue", *verb, sentence(unfinished_game(saved)))
    }));
    let mut goal = vec![sentence(phrases::goal(start.board()))];
    goal.extend(settings::summary(&cx.choices));
    items.push(match cx.choices.mode {
        Mode::Network => item(
            "Host",
            Verb::Host,
            goal.join(" ") + " You get a line to send your friend.",
        ),
        _ => item("Play", Verb::Play, goal.join(" ")),
    });

    let chosen = OPPONENTS
        .iter()
        .position(|opponent| opponent.0 == cx.choices.mode);
    let opponent = |step: usize| OPPONENTS[(chosen.unwrap_or(0) + step) % OPPONENTS.len()];
    let steps = [OPPONENTS.len() - 1, 1].map(|step| Verb::Opponent.with(opponent(step).1));
    items.push(MenuItem {
        setting: Some((opponent(0).1.to_owned(), steps)),
        ..item("Opponent", Verb::Opponent, sentence(opponent(0).2))
    });
    if cx.choices.mode == Mode::Network {
        let explanation = "If your friend is hosting, paste the line that they sent you.";
        items.push(item("Join", Verb::Join, explanation.to_owned()));
    } else if cx.choices.mode == Mode::TwoPlayer {
        let explanation = match &cx.choices.names[..] {
            [one, other] => format!("{one} and {other} take turns to start."),
            _ => "With names you take turns to start, and the score follows you.".to_owned(),
        };
        items.push(item("Names", Verb::Names, explanation));
    } else {
        let strength = cx.choices.strength(start.board().rules());
        let explanation = format!(
            "{}. Enter lists all twenty levels",
            phrases::summary(strength)
        );
        items.push(MenuItem {
            setting: Some((
                strength.to_string(),
                neighbours(strength).map(|level| Verb::Level.with(level)),
            )),
            ..item("Level", Verb::Level, sentence(explanation))
        });
    }
    let lessons = "Short lessons, from the first block to beating perfect play.";
    items.push(item(
        "Learn",
        Verb::Learn,
        start.greeting.clone().unwrap_or(lessons.to_owned()),
    ));
    let more = "Puzzles, other boards and rules, matches, help for a child, and your games.";
    items.push(item("More", Verb::More, more.to_owned()));
    items
}

/// The named levels below and above this one. `auto` stands between the last and the first.
fn neighbours(strength: Strength) -> [Strength; 2] {
    let mut named = Level::ALL.iter().copied();
    let found = match strength {
        Strength::Auto => [named.clone().next_back(), named.next()],
        Strength::Level(level) => [
            named.clone().rfind(|&other| other < level),
            named.find(|&other| other > level),
        ],
    };
    found.map(|level| level.map_or(Strength::Auto, Strength::Level))
}
