//! What the screen of the board shows.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};

use super::{Play, bindings, chart, practice, tree};
use crate::app::paint::{Scene, Theme};
use crate::app::session::{ActivityKind, Event, JobKind, Session};
use crate::app::tui::aim::Aim;
use crate::app::tui::board_layout::{self, Spare};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::layout::take_top;
use crate::app::tui::panel::{self, Panel};
use crate::app::tui::view::Context;
use crate::app::tui::{animation, move_list};
use crate::app::wording::{self, Voice, phrases};
use crate::game::{Outcome, Players, Seat, Side, Square};

pub(super) fn draw(play: &Play, canvas: &mut Canvas, context: &Context) {
    let (session, theme) = (&context.session, canvas.theme);
    let (board, activity) = (session.board(), session.activity());
    let aim_keys = Aim::keys(board.rules(), theme).into_iter();
    let aim_keys = aim_keys.take(match activity {
        _ if !session.view().awaits_move && session.task() != Some(JobKind::Move) => 0,
        _ if board.players() == Players::DEMO && activity == ActivityKind::Game => 0,
        // The arrows walk the tree there.
        ActivityKind::Analysis => 1,
        _ => 2,
    });
    let panel = Panel {
        title: title(session),
        subtitle: subtitle(session),
        is_wide: practice::is_lesson(session)
            || activity == ActivityKind::Analysis && session.shows_values(),
        rules: board.rules(),
        standings: standings(session, theme),
        headline: headline(play, theme, context),
        message: message(play, theme, context),
        keys: aim_keys.chain(bindings::legend(session, theme)).collect(),
    };
    let spare = board_layout::draw(canvas, &scene(play, context), &panel);
    if activity == ActivityKind::Analysis {
        return draw_tree(canvas, session, spare);
    }
    if activity != ActivityKind::Exercise {
        move_list::draw(canvas, board, spare.panel);
    }
    if session.advice().warned.is_some() {
        board_layout::alarm(canvas, "Look again before you play there!", spare.above);
    }
    if board.is_over() && play.animation.is_none() {
        board_layout::banner(canvas, panel.headline, spare.above);
    }
}

/// What the panel says of an event, which is less where the screen shows it anyway.
pub(super) fn news(event: &Event, session: &Session) -> Option<String> {
    let (game, told) = (session.game(), wording::tell(session, event));
    Some(match event {
        Event::Started => (wording::head_start(session))
            .unwrap_or_else(|| phrases::sentence(phrases::way_to_win(game.rules()))),
        Event::Loaded => "The game is as you left it.".to_owned(),
        Event::ReplayStarted => told? + " Esc leaves it.",
        &Event::Moved { square, proof } => wording::move_news(session, square, proof),
        Event::Warned(..) => told? + " If you do mean it, play it again.",
        Event::Ended(_) => match (wording::match_news(session), game.resigned()) {
            (Some(news), _) => news,
            (None, Some(_)) => told?,
            (None, None) => "Press w to see where the game turned.".to_owned(),
        },
        Event::Dashboard(_) | Event::Explained(_) => return None,
        _ => told?,
    })
}

fn draw_tree(canvas: &mut Canvas, session: &Session, spare: Spare) {
    let mut room = if spare.below.is_empty() {
        spare.panel
    } else {
        spare.below
    };
    if let Some(review) = session
        .review()
        .filter(|_| room.height >= chart::HEIGHT + 2)
    {
        let chosen = session.reviewed_move().map(|it| it.number);
        chart::draw(canvas, review, chosen, take_top(&mut room, chart::HEIGHT));
    }
    let has_gap = room.height > 4;
    take_top(&mut room, has_gap.into());
    tree::draw(canvas, session, room);
}

fn scene(play: &Play, context: &Context) -> Scene {
    let view = context.session.view();
    let mut scene = animation::scene(play.animation, view.game, context.now).annotated(&view);
    if view.awaits_move {
        play.aim.show(view.game, &mut scene);
    }
    scene
}

/// `Bin 2: loss in 18, with 1 good reply.`
fn worth_of(square: Square, session: &Session) -> Option<String> {
    let advice = session.view().advice?;
    let place = wording::place(Voice::default(), session.rules(), square);
    let mut text = format!("{place}: {}", wording::worth(advice.value_of(square)?));
    if let Some(good) = advice.good_replies_to(square) {
        text += &format!(", with {}", wording::good_replies(good));
    }
    Some(phrases::sentence(text))
}

fn title(session: &Session) -> String {
    let title = match session.activity() {
        ActivityKind::Exercise => practice::title(session),
        ActivityKind::Analysis if session.review().is_some() => "Review",
        ActivityKind::Analysis => "Analysis",
        _ if session.is_replay() => "Replay",
        _ => {
            return wording::match_game(session)
                .unwrap_or(session.rules().variant().facts().title.into());
        }
    };
    title.to_owned()
}

/// The level stands apart from the tally, which counts the games at every level.
fn subtitle(session: &Session) -> String {
    if let Some(training) = session.training() {
        return practice::subtitle(training);
    }
    let has_computer = session.game().players() != Players::TWO_PEOPLE;
    let is_shown = session.activity() == ActivityKind::Game && has_computer;
    match (is_shown, session.is_rated()) {
        (true, Some(false)) => phrases::opponent(session) + ", unrated",
        (true, _) => phrases::opponent(session),
        (false, _) => String::new(),
    }
}

/// Each side with its wins and then the draws, or in a review with its share of best moves.
fn standings(session: &Session, theme: Theme) -> Vec<(Line<'static>, String)> {
    let who = |side| panel::player(theme, session, side);
    if let Some(exercise) = session.exercise() {
        return practice::standings(exercise);
    }
    if session.activity() == ActivityKind::Analysis {
        let share = |side| {
            Some((
                who(side),
                format!("{}% best", session.review()?.percent_best(side)?),
            ))
        };
        return Side::BOTH.into_iter().filter_map(share).collect();
    }
    let home = session.home_side();
    let draws = " ".repeat(theme.badge(session.game(), home).width()) + " Draws";
    let counts = session.tally().rows().map(|(_, count)| count.to_string());
    [who(home), who(home.other()), draws.into()]
        .into_iter()
        .zip(counts)
        .collect()
}

fn headline(play: &Play, theme: Theme, context: &Context) -> Line<'static> {
    let (session, game) = (&context.session, context.session.game());
    match session.training() {
        Some(_) if session.task() == Some(JobKind::Exercise) && play.animation.is_none() => {
            return animation::busy("Thinking", theme, context).bold().into();
        }
        Some(training) => return practice::headline(training, theme),
        None if session.activity() == ActivityKind::Analysis => {
            return wording::whereabouts(session).bold().into();
        }
        None => {}
    }
    let mover = game.side_to_move();
    let who = |side| match (session.name(side), game.players().seat(side)) {
        (Some(name), _) => name.to_owned(),
        (None, Seat::Computer) if game.players() != Players::DEMO => "The computer".to_owned(),
        (None, _) => format!("Player {}", game.symbol(side)),
    };
    let (side, words) = match game.outcome() {
        Some(Outcome::Draw) => return "Draw".bold().into(),
        Some(Outcome::Win(side)) => (side, who(side) + " wins!"),
        None if game.players().lone_person() == Some(mover) => {
            let letter = game.symbol(mover).to_string();
            (
                mover,
                format!("Your move, {}", session.name(mover).unwrap_or(&letter)),
            )
        }
        None if game.seat_to_move() == Some(Seat::Person) => (mover, who(mover) + " to move"),
        None if session.is_paused() => (mover, "Paused".to_owned()),
        None if context.now < play.due => (mover, "Thinking".to_owned()),
        None => (mover, animation::busy("Thinking", theme, context)),
    };
    panel::headline(theme, game, side, words)
}

fn message(play: &Play, theme: Theme, context: &Context) -> Text<'static> {
    let session = &context.session;
    let mut paragraphs = match (&play.unconfirmed, session.task()) {
        (Some(unconfirmed), _) => vec![unconfirmed.question.clone()],
        (_, Some(task @ (JobKind::Hint | JobKind::Why | JobKind::Review))) => {
            let busy = animation::busy(phrases::busy_with(task), theme, context);
            let count = session
                .task_progress()
                .map(|(done, all)| format!("{done} of {all}"));
            std::iter::once(busy).chain(count).collect()
        }
        _ => practice::with_introduction(session, play.news.clone()),
    };
    if session.activity() == ActivityKind::Analysis && paragraphs.is_empty() {
        paragraphs = wording::notes(session);
    }
    let warning = play
        .warning
        .iter()
        .map(|(warning, _)| Line::from(warning.clone().bold()));
    let style = (session.advice().warned).map_or(Style::new(), |_| theme.alarm());
    let lines = paragraphs.iter().flat_map(|it| it.lines());
    let lines = lines.map(|it| Line::styled(it.to_owned(), style));
    let mut message = Text::from_iter(warning.chain(lines));

    let aimed_at = play.aim.target(session.board()).ok();
    let worth = aimed_at.and_then(|square| worth_of(square, session));
    if let Some(worth) = worth.filter(|_| session.activity() == ActivityKind::Game) {
        message.push_line(Line::styled(worth, theme.accent()));
    }
    message
}
