//! The finished review, one move at a time.

use crossterm::event::KeyCode;
use ratatui::text::Line;

use super::{TITLE, chart};
use crate::app::session::Command;
use crate::app::tui::board::{Label, Scene};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::keys::Key;
use crate::app::tui::layout::take_top;
use crate::app::tui::move_list;
use crate::app::tui::panel::{self, Panel};
use crate::app::tui::stage;
use crate::app::tui::theme::Theme;
use crate::app::tui::view::{Context, Gesture, Request, View};
use crate::app::wording;
use crate::coach::{Review, ReviewedMove, Verdict};
use crate::game::{Game, Side};

pub(super) struct Steps {
    review: Review,
    /// The index of the move that is being looked at.
    chosen: usize,
    /// Whether the line that punishes that move is on the board.
    shows_line: bool,
}

impl Steps {
    /// Opens at the first turning point: the person's own, if they played the computer.
    pub(super) fn new(review: Review) -> Self {
        let person = review.game.players().lone_person();
        let first = review
            .turning_points()
            .min_by_key(|it| Some(it.side) != person);
        Self {
            chosen: first.map_or(review.moves.len(), |it| it.number) - 1,
            review,
            shows_line: false,
        }
    }

    fn reviewed(&self) -> &ReviewedMove {
        &self.review.moves[self.chosen]
    }

    /// The game with the chosen move on the board, and those after it undone.
    fn position(&self) -> Game {
        let reviewed_moves = self.review.game.first_moves(self.review.moves.len());
        move_list::rewound(reviewed_moves, self.chosen + 1)
    }

    /// The index of the move that a gesture leads to.
    fn destination(&self, gesture: &Gesture) -> Option<usize> {
        let (chosen, last) = (self.chosen, self.review.moves.len() - 1);
        let mut turning_points = self.review.turning_points().map(|it| it.number - 1);
        Some(match (gesture, gesture.direction()) {
            (&Gesture::PointAtItem(index), _) => index.min(last),
            (_, Some((0, 1))) => turning_points
                .filter(|&it| it < chosen)
                .last()
                .unwrap_or(chosen),
            (_, Some((0, _))) => turning_points.find(|&it| it > chosen).unwrap_or(chosen),
            (_, Some((step, _))) => chosen.saturating_add_signed(step).min(last),
            _ => gesture.step_from(chosen, last)?.min(last),
        })
    }

    fn scene(&self, position: &Game) -> Scene {
        let reviewed = self.reviewed();
        if self.shows_line {
            return Scene::with_line(position, &reviewed.punishment);
        }
        let mut scene = Scene::of(position);
        let best = |&square| (square, Label::best(reviewed.before.is_proven()));
        scene.label(reviewed.best.iter().map(best));
        scene
    }

    fn standings(&self, theme: Theme) -> Vec<(Line<'static>, String)> {
        let standing = |side| {
            let share = format!("{}% best", self.review.percent_best(side)?);
            Some((panel::player(theme, &self.review.game, side), share))
        };
        Side::BOTH.into_iter().filter_map(standing).collect()
    }

    fn keys(&self, theme: Theme) -> Vec<Key> {
        let glyphs = theme.glyphs();
        let mut keys = vec![
            Key::several(glyphs.across_keys, "step"),
            Key::several(glyphs.up_down_keys, "mistakes"),
            Key::letter('r', "replay"),
            Key::escape("back"),
        ];
        if !self.reviewed().punishment.is_empty() {
            keys.insert(
                0,
                Key::space(if self.shows_line {
                    "hide the line"
                } else {
                    "show the line"
                }),
            );
        }
        keys
    }
}

/// As in chess: `??` for a move that changes the result, and `?` for one that is merely not best.
fn annotation(reviewed: &ReviewedMove) -> &'static str {
    match reviewed.verdict {
        _ if reviewed.is_turning_point() => "??",
        Verdict::Inexact => "?",
        _ => "",
    }
}

impl View for Steps {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (theme, review, reviewed) = (canvas.theme, &self.review, self.reviewed());
        let verdict = format!(
            "Move {}: {}",
            reviewed.number,
            wording::verdict(reviewed.verdict)
        );
        let position = self.position();
        let panel = Panel {
            title: TITLE,
            rules: position.rules(),
            standings: self.standings(theme),
            headline: panel::headline(theme, &position, reviewed.side, verdict),
            message: wording::move_note(review, reviewed).into(),
            keys: self.keys(theme),
        };
        let mut spare = stage::draw(canvas, &self.scene(&position), &panel);
        let place = match spare.sky.height {
            chart::HEIGHT.. => spare.sky,
            _ => take_top(&mut spare.panel, chart::HEIGHT + 1),
        };
        chart::draw(canvas, review, self.chosen, place);
        move_list::draw(canvas, &position, spare.panel, |index| {
            annotation(&review.moves[index])
        });
    }

    fn handle(&mut self, gesture: &Gesture, _: &mut Context) -> Option<Request> {
        match gesture.key() {
            Some(KeyCode::Char('r') | KeyCode::Enter) => {
                return Some(Request::Apply(Command::Replay { moves: self.chosen }));
            }
            Some(KeyCode::Char(' ')) => {
                self.shows_line = !self.shows_line && !self.reviewed().punishment.is_empty();
            }
            _ => (self.chosen, self.shows_line) = (self.destination(gesture)?, false),
        }
        Some(Request::Stay)
    }
}
