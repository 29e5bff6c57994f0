//! A reason shown on the board: its cells lit, and its line stepped through disc by disc.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::style::Stylize;

use super::animation::{self, Animation};
use super::board_layout;
use super::canvas::Canvas;
use super::keys::Key;
use super::panel::Panel;
use super::view::{Context, Gesture, Request, View};
use crate::app::session::Event;
use crate::app::wording::{self, Voice};
use crate::coach::{Plan, Response};
use crate::game::{Game, Square};

pub(super) struct LineView {
    title: &'static str,
    text: String,
    cells: Vec<Square>,
    plan: Option<Plan>,
    /// The line is its undone moves, until they are stepped through.
    board: Game,
    /// The moves that were on the board before the line, and those of the line.
    before: usize,
    length: usize,
    animation: Option<Animation>,
}

impl LineView {
    /// The view for an event that has a line to show. It opens with the first move made, and a
    /// wrong move with its answer too.
    pub(super) fn of(event: &Event, context: &Context) -> Option<Self> {
        let board = context.session.board();
        let (title, game, cells, line) = match event {
            Event::Explained(explained) => {
                let (game, reason) = (&explained.0, &explained.1.reason);
                ("Why", game, reason.cells.clone(), reason.line.clone())
            }
            Event::GaveUp(line) => (
                "The solution",
                board,
                context.session.view().lit,
                line.clone(),
            ),
            Event::Judged(Response::Wrong(wrong), _) => {
                let cells = wrong.reason.iter().flat_map(|it| it.cells.clone());
                ("Not that one", board, cells.collect(), wrong.line.clone())
            }
            _ => return None,
        };
        let (before, mut board) = (game.moves().len(), game.first_moves(game.moves().len()));
        let length = line
            .iter()
            .take_while(|&&it| board.play(it).is_ok())
            .count();
        let mut view = Self {
            title,
            text: wording::tell(&context.session, event)?,
            cells,
            plan: match event {
                Event::Explained(explained) => explained.1.reason.plan().cloned(),
                _ => None,
            },
            board,
            before,
            length,
            animation: None,
        };
        let is_refutation = matches!(event, Event::Judged(..));
        view.step_to(if is_refutation { length } else { 1 }, context);
        Some(view)
    }

    fn shown(&self) -> usize {
        self.board.moves().len() - self.before
    }

    fn step_to(&mut self, moves: usize, context: &Context) {
        self.animation = None;
        while self.shown() > moves {
            self.board.undo();
        }
        while self.shown() < moves && self.board.redo().is_some() {
            self.animation = Animation::of_last_move(&self.board, context);
        }
    }
}

impl View for LineView {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (board, shown, length) = (&self.board, self.shown(), self.length);
        let mut scene = animation::scene(self.animation, board, context.now);
        scene.light(&self.cells);
        scene.show_plan(board, self.plan.as_ref());
        let headline = match board.last_move().filter(|_| shown > 0) {
            Some(last) => {
                let played = wording::line_from(
                    Voice::default(),
                    board,
                    board.side_to_move().other(),
                    &[last],
                    1,
                );
                format!("Disc {shown} of {length}: {played}")
            }
            None => "Before the move".to_owned(),
        };
        let glyphs = canvas.theme.glyphs();
        let panel = Panel {
            title: self.title.to_owned(),
            subtitle: String::new(),
            is_wide: true,
            rules: board.rules(),
            standings: Vec::new(),
            headline: headline.bold().into(),
            message: self.text.clone().into(),
            keys: vec![
                Key::named(glyphs.left, KeyCode::Left, "back"),
                Key::named(glyphs.right, KeyCode::Right, "next disc"),
                Key::escape("close"),
            ],
        };
        board_layout::draw(canvas, &scene, &panel);
    }

    fn handle(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request> {
        let shown = self.shown();
        let moves = match (gesture.key()?, gesture.direction()) {
            (KeyCode::Enter, _) => return Some(Request::Back),
            (KeyCode::Char(' '), _) if shown == self.length => return Some(Request::Back),
            (KeyCode::Char(' ' | '.'), _) => shown + 1,
            (KeyCode::Char(','), _) => shown.saturating_sub(1),
            (KeyCode::Home, _) => 0,
            (KeyCode::End, _) => self.length,
            (_, direction) => shown.saturating_add_signed(direction?.0),
        };
        self.step_to(moves, context);
        Some(Request::Stay)
    }

    fn advance(&mut self, context: &mut Context) -> Option<Request> {
        self.animation.take_if(|it| it.end() <= context.now);
        None
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        self.animation.map(|_| context.now + animation::FRAME)
    }
}
