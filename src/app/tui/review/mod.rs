//! A game's review, stepped through on the board.

mod chart;
mod steps;

use std::time::Instant;

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use self::steps::Steps;
use super::animation;
use super::board::Scene;
use super::canvas::Canvas;
use super::keys::Key;
use super::panel::Panel;
use super::stage;
use super::view::{Context, Gesture, Request, View};
use super::worker::Task;
use crate::coach::Review;

const TITLE: &str = "Review";
const BAR_LENGTH: usize = 20;

/// The screen that waits for the review of the session's game, and then gives way to it.
pub(super) struct Reviewing {
    task: Task<Report>,
    moves_judged: usize,
}

enum Report {
    MovesJudged(usize),
    Finished(Review),
}

impl Reviewing {
    /// The game has to have a move.
    pub(super) fn new(context: &Context) -> Self {
        let (coach, game) = (context.session.coach(), context.session.game().clone());
        let task = context.workers.start(move |limit, report| {
            let progress = |done, _| report(Report::MovesJudged(done));
            if let Some(review) = coach.review(&game, limit, progress) {
                report(Report::Finished(review));
            }
        });
        Self {
            task,
            moves_judged: 0,
        }
    }
}

impl View for Reviewing {
    /// The board unwinds as the coach works back through the game.
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, game) = (canvas.theme, context.session.game());
        let (done, total) = (self.moves_judged, game.moves().len());
        let (filled, glyphs) = (BAR_LENGTH * done / total, theme.glyphs());
        let bar = vec![
            Span::styled(glyphs.solid.repeat(filled), theme.accent()),
            Span::styled(glyphs.shaded.repeat(BAR_LENGTH - filled), theme.quiet()),
        ];
        let panel = Panel {
            title: TITLE,
            rules: game.rules(),
            standings: Vec::new(),
            headline: animation::busy("Judging the moves", theme, context)
                .bold()
                .into(),
            message: vec![Line::from(bar), format!("{done} of {total}").into()].into(),
            keys: vec![Key::escape("cancel")],
        };
        stage::draw(canvas, &Scene::of(&game.first_moves(total - done)), &panel);
    }

    fn handle(&mut self, _: &Gesture, _: &mut Context) -> Option<Request> {
        None
    }

    fn advance(&mut self, _: &mut Context) -> Option<Request> {
        loop {
            match self.task.next_report()? {
                Report::MovesJudged(done) => self.moves_judged = done,
                Report::Finished(review) => return Some(Request::show(Steps::new(review))),
            }
        }
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        animation::next_spin(context)
    }
}
