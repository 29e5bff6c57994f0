//! What the game screen shows.

use crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::{Pace, Play};
use crate::game::{Game, Outcome, Players, Seat, Side};
use crate::phrases;
use crate::session::{Event, Session};
use crate::tui::aim::Aim;
use crate::tui::board::Scene;
use crate::tui::canvas::{Canvas, Key};
use crate::tui::stage::{self, Panel};
use crate::tui::theme::Theme;
use crate::tui::view::Context;
use crate::tui::{animation, move_list};

pub(super) fn draw(play: &Play, canvas: &mut Canvas, context: &Context) {
    let (session, theme) = (&context.session, canvas.theme);
    let shown = play.earlier.as_ref().unwrap_or(session.game());
    let panel = Panel {
        title: if session.is_replay() {
            "Replay"
        } else {
            shown.rules().variant().title()
        },
        subtitle: stage::rules_in_brief(shown.rules()),
        standings: standings(session, theme),
        headline: headline(play, theme, context),
        message: message(play),
        keys: keys(play, session, theme),
    };
    let room = stage::draw(canvas, shown.rules(), &scene(play, shown, context), &panel);
    move_list::draw(canvas, shown, room, |_| "");
}

/// The first words on a game that has just come onto the board.
pub(super) fn introduction(event: &Event, game: &Game) -> String {
    let rules = game.rules();
    match event {
        Event::Started => format!(
            "{} in a {} wins.",
            rules.connect(),
            rules.variant().line_kinds()
        ),
        Event::ReplayStarted => "Try another move. Your game is kept as it was.".to_owned(),
        Event::Returned => "Back in your game.".to_owned(),
        _ => "The game is as you left it.".to_owned(),
    }
}

fn scene(play: &Play, shown: &Game, context: &Context) -> Scene {
    let mut scene = animation::scene(play.animation, shown, context.now);
    if play.earlier.is_none() && shown.seat_to_move() == Some(Seat::Person) {
        play.aim.show(shown, &mut scene);
    }
    scene
}

/// Each side with its wins in this run, then the draws.
fn standings(session: &Session, theme: Theme) -> Vec<(Line<'static>, String)> {
    let game = session.game();
    let [home_wins, away_wins, draws] = session
        .tally_for(game)
        .rows
        .map(|(_, count)| count.to_string());
    let person = game.players().lone_person();
    let who = |side| {
        let name = match game.players().seat(side) {
            Seat::Computer => format!(" Computer, {}", session.level()),
            Seat::Person if person.is_some() => " You".to_owned(),
            Seat::Person => format!(" Player {}", game.symbol(side)),
        };
        Line::from(vec![theme.badge(game, side), name.into()])
    };
    let home = person.unwrap_or(Side::First);
    let indent = " ".repeat(theme.badge(game, home).width());
    vec![
        (who(home), home_wins),
        (who(home.other()), away_wins),
        (format!("{indent} Draws").into(), draws),
    ]
}

fn headline(play: &Play, theme: Theme, context: &Context) -> Line<'static> {
    let game = context.session.game();
    let (mover, person) = (game.side_to_move(), game.players().lone_person());
    if let Some(earlier) = &play.earlier {
        return format!(
            "After move {} of {}",
            earlier.moves().len(),
            game.moves().len()
        )
        .bold()
        .into();
    }
    let (side, words) = match game.outcome() {
        Some(Outcome::Draw) => return "Draw".bold().into(),
        Some(Outcome::Win(side)) if person == Some(side) => (side, "You win!".to_owned()),
        Some(Outcome::Win(side)) => (side, format!("Player {} wins", game.symbol(side))),
        None if person == Some(mover) => (mover, "Your move".to_owned()),
        None if game.seat_to_move() == Some(Seat::Person) => {
            (mover, format!("Player {} to move", game.symbol(mover)))
        }
        None if play.pace == Pace::Paused => (mover, "Paused".to_owned()),
        None if context.now < play.reply_due => (mover, "Thinking".to_owned()),
        None => (
            mover,
            format!("Thinking {}", animation::spinner(theme, context)),
        ),
    };
    Line::from(vec![theme.badge(game, side), " ".into(), words.bold()])
}

fn message(play: &Play) -> Text<'static> {
    let last_move = |game: &Game| Some(phrases::played(game, game.last_move()?) + ".");
    let message = match &play.earlier {
        Some(earlier) => last_move(earlier).unwrap_or_default(),
        None => play.message.clone(),
    };
    play.warning.clone().unwrap_or(message).into()
}

fn keys(play: &Play, session: &Session, theme: Theme) -> Vec<Key> {
    let game = session.game();
    let space = |meaning| Key::named("Space", KeyCode::Char(' '), meaning);
    let mut keys = match game.seat_to_move() {
        _ if play.earlier.is_some() => vec![
            Key::letter(',', "back"),
            Key::letter('.', "forward"),
            Key::named("Home", KeyCode::Home, "start"),
            Key::escape("return"),
        ],
        None => vec![Key::letter('a', "again"), Key::several(", .", "step")],
        _ if play.pace == Pace::Paused => vec![space("go on"), Key::several(", .", "step")],
        _ if game.players() == Players::DEMO => vec![space("pause"), Key::several(", .", "step")],
        _ => Aim::keys(game.rules(), theme),
    };
    if play.earlier.is_none() && session.allows_undo() {
        keys.extend([Key::letter('u', "undo"), Key::letter('r', "redo")]);
    }
    keys.extend([
        Key::letter('s', "save"),
        Key::letter('o', "load"),
        Key::letter('n', "new game"),
        Key::letter('d', "level"),
        Key::letter('?', "help"),
        Key::letter('q', "quit"),
    ]);
    keys
}
