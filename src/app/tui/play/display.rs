//! What the game screen shows.

use crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::Play;
use crate::app::session::{Event, Session};
use crate::app::tui::aim::Aim;
use crate::app::tui::board::Scene;
use crate::app::tui::canvas::Canvas;
use crate::app::tui::keys::Key;
use crate::app::tui::panel::{self, Panel};
use crate::app::tui::stage;
use crate::app::tui::theme::Theme;
use crate::app::tui::view::Context;
use crate::app::tui::{animation, move_list};
use crate::app::wording::phrases;
use crate::game::{Game, Outcome, Players, Seat, Side};

pub(super) fn draw(play: &Play, canvas: &mut Canvas, context: &Context) {
    let (session, theme, shown) = (&context.session, canvas.theme, play.shown(context));
    let title = shown.rules().variant().facts().title;
    let panel = Panel {
        title: if session.is_replay() { "Replay" } else { title },
        rules: shown.rules(),
        standings: standings(session, theme),
        headline: headline(play, theme, context),
        message: message(play, theme, context),
        keys: keys(play, session, theme),
    };
    let spare = stage::draw(canvas, &scene(play, context), &panel);
    move_list::draw(canvas, shown, spare.panel, |_| "");
    if shown.is_over() && play.animation.is_none() {
        stage::banner(canvas, panel.headline, spare.sky);
    }
}

/// The first words on a game that has just come onto the board.
pub(super) fn introduction(event: &Event, game: &Game) -> String {
    match event {
        Event::Started => phrases::sentence(phrases::way_to_win(game.rules())),
        Event::ReplayStarted => "Try another move. Esc goes back to the game as it was.".to_owned(),
        Event::Returned => phrases::RETURNED.to_owned(),
        _ => "The game is as you left it.".to_owned(),
    }
}

/// The last words on a game, under a headline that already names the winner.
pub(super) fn conclusion(game: &Game, outcome: Outcome) -> String {
    match game.resigned() {
        Some(_) => phrases::result(game, outcome),
        None => "Press w to see where the game turned.".to_owned(),
    }
}

fn scene(play: &Play, context: &Context) -> Scene {
    let shown = play.shown(context);
    let mut scene = animation::scene(play.animation, shown, context.now);
    play.advice.show(shown, &mut scene);
    if play.earlier.is_none() && shown.seat_to_move() == Some(Seat::Person) {
        play.aim.show(shown, &mut scene);
    }
    scene
}

/// Each side with its wins in this run, then the draws.
fn standings(session: &Session, theme: Theme) -> Vec<(Line<'static>, String)> {
    let game = session.game();
    let who = |side| {
        let mut name = panel::player(theme, game, side);
        if game.players().seat(side) == Seat::Computer {
            name += Span::styled(format!(" {}", session.level()), theme.quiet());
        }
        name
    };
    let home = game.players().lone_person().unwrap_or(Side::First);
    let draws = " ".repeat(theme.badge(game, home).width()) + " Draws";
    let counts = session
        .tally_for(game)
        .rows
        .map(|(_, count)| count.to_string());
    [who(home), who(home.other()), draws.into()]
        .into_iter()
        .zip(counts)
        .collect()
}

fn headline(play: &Play, theme: Theme, context: &Context) -> Line<'static> {
    let game = context.session.game();
    if let Some(earlier) = &play.earlier {
        let (shown, all) = (earlier.moves().len(), game.moves().len());
        return format!("After move {shown} of {all}").bold().into();
    }
    let (mover, person) = (game.side_to_move(), game.players().lone_person());
    let (side, words) = match game.outcome() {
        Some(Outcome::Draw) => return "Draw".bold().into(),
        Some(Outcome::Win(side)) if person == Some(side) => (side, "You win!".to_owned()),
        Some(Outcome::Win(side)) if person.is_some() => (side, "The computer wins".to_owned()),
        Some(Outcome::Win(side)) => (side, format!("Player {} wins!", game.symbol(side))),
        None if person == Some(mover) => (mover, "Your move".to_owned()),
        None if game.seat_to_move() == Some(Seat::Person) => {
            (mover, phrases::player(game, mover) + " to move")
        }
        None if play.opponent.is_paused() => (mover, "Paused".to_owned()),
        None if play.opponent.held_until(context.now).is_some() => (mover, "Thinking".to_owned()),
        None => (mover, animation::busy("Thinking", theme, context)),
    };
    panel::headline(theme, game, side, words)
}

fn message(play: &Play, theme: Theme, context: &Context) -> Text<'static> {
    let mut message = Text::from(match &play.warning {
        Some(warning) => warning.clone(),
        None if play.resigning => "Press x again to resign.".to_owned(),
        None if play.advice.awaits_hint() => animation::busy("Looking for a hint", theme, context),
        None => play.message.clone(),
    });
    let aimed_at = play.aim.target(play.shown(context)).ok();
    let remark = aimed_at.and_then(|square| play.advice.remark_on(square));
    message.extend(remark.map(|remark| Line::styled(remark, theme.accent())));
    message
}

fn keys(play: &Play, session: &Session, theme: Theme) -> Vec<Key> {
    let game = session.game();
    let advice = [Key::letter('i', "hint"), Key::letter('v', "values")];
    let step = Key::several(", .", "step");
    if play.earlier.is_some() {
        let (back, forward) = (Key::letter(',', "back"), Key::letter('.', "forward"));
        let start = Key::named("Home", KeyCode::Home, "start");
        return [[back, forward], [start, Key::escape("return")], advice].concat();
    }
    let mut keys = if game.is_over() {
        vec![
            Key::letter('a', "again"),
            Key::letter('w', "review"),
            step,
            Key::letter('p', "puzzles"),
        ]
    } else if play.opponent.is_paused() {
        [[Key::space("go on"), step], advice].concat()
    } else if game.players() == Players::DEMO {
        vec![Key::space("pause"), step]
    } else {
        [Aim::keys(game.rules(), theme), advice].concat()
    };
    if session.allows_undo() {
        keys.extend([Key::letter('u', "undo"), Key::letter('r', "redo")]);
    }
    let leave = if session.is_replay() {
        Key::escape("return")
    } else {
        Key::letter('n', "new game")
    };
    keys.extend([
        Key::letter('s', "save"),
        Key::letter('o', "load"),
        leave,
        Key::letter('d', "level"),
    ]);
    keys
}
