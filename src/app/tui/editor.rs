//! Sets up a board for analysis, a cell at a time or from a paste.

use ratatui::style::Stylize;

use super::board_layout;
use super::canvas::Canvas;
use super::gesture::Gesture;
use super::keys::Key;
use super::panel::Panel;
use crate::app::paint::Scene;
use crate::app::session::Action;
use crate::app::term::KeyCode;
use crate::app::wording::phrases;
use crate::game::{Counting, Game, Outcome, Position, Setup, Side, Square};
use crate::store::SavedGame;

const HOW: &str = "Click a cell to change it, or paste a board.";

pub(super) struct Editor {
    setup: Setup,
    cursor: Square,
    /// Why the last paste was no position.
    problem: Option<String>,
}

impl Editor {
    pub(super) fn new(position: &Position) -> Self {
        Self {
            setup: position.into(),
            cursor: Square { column: 0, row: 0 },
            problem: None,
        }
    }

    /// What a change of the cell under the cursor would put there.
    fn next_piece(&self) -> Option<Side> {
        match self.setup.side_at(self.cursor) {
            None => Some(Side::First),
            Some(Side::First) => Some(Side::Second),
            Some(Side::Second) => None,
        }
    }

    fn state(&self) -> String {
        let position = match self.setup.position() {
            Ok(position) => position,
            Err(cause) => return phrases::sentence(format!("not a position yet: {cause}")),
        };
        match position.outcome() {
            None => format!("{} is to move.", position.symbol(position.side_to_move())),
            Some(Outcome::Win(side)) => format!("{} has won.", position.symbol(side)),
            Some(Outcome::Draw) => "The board is full.".to_owned(),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(canvas.area());
        let rules = self.setup.rules();
        let mut scene = Scene::of_cells(rules, |square| self.setup.side_at(square));
        scene.point(self.cursor, self.next_piece().unwrap_or(Side::First));
        let state = self.problem.clone().unwrap_or_else(|| self.state());
        let panel = Panel {
            title: "Set up a board".to_owned(),
            subtitle: String::new(),
            is_wide: false,
            rules,
            standings: Vec::new(),
            headline: rules.cell_name(self.cursor).bold().into(),
            message: format!("{HOW}\n\n{state}").into(),
            keys: vec![
                Key::several(canvas.theme.glyphs().all_arrow_keys, "aim"),
                Key::space("change"),
                Key::letter('c', "clear"),
                Key::enter("done"),
                Key::escape("cancel"),
            ],
        };
        board_layout::draw(canvas, &scene, &panel);
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, counting: Counting) -> Option<Action> {
        let rules = self.setup.rules();
        self.problem.take_if(|_| gesture.key().is_some());
        match (gesture, gesture.key()) {
            (&Gesture::PointAtSquare(square), _) => self.cursor = square,
            (&Gesture::ClickSquare(square), _) => {
                self.cursor = square;
                self.setup.set(square, self.next_piece());
            }
            (Gesture::Paste(text), _) => {
                match Game::from_position_counting(rules, text, counting) {
                    Ok(game) => *self = Self::new(game.current()),
                    Err(cause) => self.problem = Some(phrases::sentence(cause)),
                }
            }
            (_, Some(KeyCode::Char(' '))) => self.setup.set(self.cursor, self.next_piece()),
            (_, Some(KeyCode::Backspace | KeyCode::Delete)) => self.setup.set(self.cursor, None),
            (_, Some(KeyCode::Char('c'))) => self.setup = Setup::new(rules),
            (_, Some(KeyCode::Enter)) => {
                let position = self.setup.position().ok()?;
                return Some(Action::Analyse(SavedGame::new(position.into()).into()));
            }
            _ => {
                let next = self.cursor.step(gesture.direction()?);
                self.cursor = next.filter(|&square| rules.contains(square))?;
            }
        }
        None
    }
}
