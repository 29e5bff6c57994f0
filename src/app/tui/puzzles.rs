//! "Win in N" puzzles, one after another.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::aim::{Aim, Aimed};
use super::animation::{self, Animation};
use super::board::Scene;
use super::canvas::Canvas;
use super::keys::Key;
use super::panel::{self, Panel};
use super::stage;
use super::theme::Theme;
use super::view::{Context, Gesture, Request, View};
use super::worker::Task;
use crate::app::wording;
use crate::app::wording::phrases;
use crate::coach::{PuzzleError, Response, Training};
use crate::engine::Limit;
use crate::game::{Game, Rules, Square};

pub(super) struct Puzzles {
    training: Training,
    /// The training's board and, while it is being judged, the player's move.
    board: Game,
    /// A refutation or the solution, shown on top of the board.
    line: Vec<Square>,
    aim: Aim,
    animation: Option<Animation>,
    message: String,
    /// Works on a copy of the training, and hands it back.
    work: Option<Task<(Training, Option<Finding>)>>,
}

enum Finding {
    Puzzle(Result<(), PuzzleError>),
    Response(Response),
    Solution(Vec<Square>),
}

impl Puzzles {
    pub(super) fn new(rules: Rules, context: &mut Context) -> Self {
        let mut puzzles = Self {
            training: context.session.training(rules, None),
            board: Game::new(rules),
            line: Vec::new(),
            aim: Aim::near_centre(&Game::new(rules)),
            animation: None,
            message: String::new(),
            work: None,
        };
        puzzles.find_next(context);
        puzzles
    }

    fn ask(
        &mut self,
        context: &Context,
        question: impl FnOnce(&mut Training, &Limit) -> Option<Finding> + Send + 'static,
    ) {
        let mut training = self.training.clone();
        self.message.clear();
        self.work = Some(context.workers.start(move |limit, report| {
            let finding = question(&mut training, limit);
            report((training, finding));
        }));
    }

    fn find_next(&mut self, context: &Context) {
        self.ask(context, |training, limit| {
            Some(Finding::Puzzle(training.next_puzzle(limit)))
        });
    }

    fn attempt(&mut self, square: Square, context: &Context) {
        if self.board.play(square).is_ok() {
            self.animation = Animation::of_last_move(&self.board, context);
            self.ask(context, move |training, limit| {
                training.attempt(square, limit).map(Finding::Response)
            });
        }
    }

    fn show(&mut self, finding: Finding, context: &Context) {
        let training = &self.training;
        (self.message, self.line) = match finding {
            Finding::Puzzle(Ok(())) => {
                self.aim = Aim::near_centre(&self.board);
                (wording::task(training), Vec::new())
            }
            Finding::Puzzle(Err(cause)) => (phrases::sentence(cause), Vec::new()),
            Finding::Solution(line) => (wording::solution(training, &line), line),
            Finding::Response(response) => {
                if let Response::Right { .. } = response {
                    self.animation = Animation::of_last_move(&self.board, context);
                }
                let line = match response {
                    Response::Wrong { played, reply, .. } => vec![played, reply],
                    _ => Vec::new(),
                };
                (wording::response(training, &response), line)
            }
        };
        self.aim.leave_taken_box(&self.board);
    }

    fn awaits_move(&self) -> bool {
        self.training.is_open() && self.work.is_none() && self.line.is_empty()
    }

    fn headline(&self, theme: Theme, context: &Context) -> Line<'static> {
        let (game, left) = (self.training.game(), self.training.moves_left());
        if self.work.is_some() && self.animation.is_none() {
            animation::busy("Thinking", theme, context).bold().into()
        } else if self.training.is_open() {
            panel::headline(theme, game, game.side_to_move(), format!("Win in {left}"))
        } else if game.is_over() {
            panel::headline(
                theme,
                game,
                game.side_to_move().other(),
                "Well played".to_owned(),
            )
        } else {
            Line::default()
        }
    }

    fn keys(&self, theme: Theme) -> Vec<Key> {
        let back = Key::escape("back");
        if !self.training.is_open() {
            return vec![Key::enter("next"), back];
        }
        let mut keys = if self.line.is_empty() {
            Aim::keys(self.board.rules(), theme).to_vec()
        } else {
            vec![Key::enter("try again")]
        };
        keys.extend([Key::letter('s', "solution"), Key::letter('n', "skip"), back]);
        keys
    }
}

impl View for Puzzles {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut scene = match self.line[..] {
            [] => animation::scene(self.animation, &self.board, context.now),
            _ => Scene::with_line(&self.board, &self.line),
        };
        if self.awaits_move() {
            self.aim.show(&self.board, &mut scene);
        }
        let panel = Panel {
            title: "Puzzles",
            rules: self.board.rules(),
            standings: vec![("Solved in a row".into(), self.training.streak().to_string())],
            headline: self.headline(canvas.theme, context),
            message: self.message.clone().into(),
            keys: self.keys(canvas.theme),
        };
        let spare = stage::draw(canvas, &scene, &panel);
        if self.training.game().is_over() && self.work.is_none() {
            stage::banner(canvas, panel.headline, spare.sky);
        }
    }

    fn handle(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request> {
        let goes_on = gesture.confirms() || matches!(gesture, Gesture::ClickSquare(_));
        match gesture.key() {
            _ if self.work.is_some() => return None,
            Some(KeyCode::Char('n')) => self.find_next(context),
            _ if !self.training.is_open() => goes_on.then(|| self.find_next(context))?,
            Some(KeyCode::Char('s')) => {
                self.ask(context, |training, limit| {
                    training.give_up(limit).map(Finding::Solution)
                });
            }
            // The move that these would make is hidden by the refutation.
            _ if goes_on && !self.line.is_empty() => self.line.clear(),
            key => {
                let aimed = self.aim.steer(gesture, &self.board)?;
                if key.is_some() {
                    self.line.clear();
                }
                match aimed {
                    Aimed::Moved => {}
                    Aimed::Chose(Ok(square)) => self.attempt(square, context),
                    Aimed::Chose(Err(cause)) => self.message = phrases::sentence(cause),
                }
            }
        }
        Some(Request::Stay)
    }

    /// The player's disc comes to rest before it is answered.
    fn advance(&mut self, context: &mut Context) -> Option<Request> {
        self.animation
            .take_if(|animation| animation.end() <= context.now);
        let work = self.work.as_ref().filter(|_| self.animation.is_none());
        let (training, finding) = work?.next_report()?;
        self.board = training.game().clone();
        (self.training, self.work) = (training, None);
        self.show(finding?, context);
        None
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        match self.animation {
            Some(_) => Some(context.now + animation::FRAME),
            None => self.work.as_ref().and(animation::next_spin(context)),
        }
    }
}
