//! The start screen: choose a game, or go back to an earlier one.

mod logo;
mod settings;

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::board::{Geometry, Scene};
use super::canvas::{Canvas, Key, Target, centred, take_bottom, take_top};
use super::choices::Choices;
use super::dialog::FileDialog;
use super::puzzles::Puzzles;
use super::view::{Context, Gesture, Request, View};
use crate::game::{Game, Rules};
use crate::phrases;
use crate::player::{Computer, Level};
use crate::session::{Command, Refusal};
use settings::Setting;

const MENU_WIDTH: u16 = 36;
const ANSWER_WIDTH: u16 = 18;
/// The lines of the menu, its two gaps included.
const MENU_HEIGHT: u16 = ITEMS.len() as u16 + 2;
const LARGEST: Size = Size::new(100, 34);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    Setting(Setting),
    Resume,
    Puzzles,
    Load,
    Quit,
}

const ITEMS: [Item; 12] = [
    Item::Play,
    Item::Setting(Setting::Game),
    Item::Setting(Setting::Columns),
    Item::Setting(Setting::Rows),
    Item::Setting(Setting::Line),
    Item::Setting(Setting::Opponents),
    Item::Setting(Setting::Level),
    Item::Setting(Setting::Starts),
    Item::Resume,
    Item::Load,
    Item::Puzzles,
    Item::Quit,
];

impl Item {
    /// The name of an action, and its key.
    fn action(self) -> Option<(&'static str, char)> {
        match self {
            Self::Play => Some(("Play", 'n')),
            Self::Setting(_) => None,
            Self::Resume => Some(("Resume", 'r')),
            Self::Load => Some(("Load a saved game", 'o')),
            Self::Puzzles => Some(("Puzzles", 'p')),
            Self::Quit => Some(("Quit", 'q')),
        }
    }
}

pub(super) struct Start {
    choices: Choices,
    chosen: usize,
    /// The game that Resume leads to, and whether that is the one behind this screen.
    unfinished: Option<(Game, bool)>,
    problem: Option<String>,
}

impl Start {
    pub(super) fn new(context: &Context) -> Self {
        let session = &context.session;
        let game = session.game();
        let in_play = (!game.is_over() && !game.moves().is_empty()).then(|| (game.clone(), true));
        Self {
            choices: context.choices,
            chosen: 0,
            unfinished: in_play.or_else(|| Some((session.resumable()?.game, false))),
            problem: None,
        }
    }

    fn activate(&self, item: Item, context: &mut Context) -> Request {
        match item {
            Item::Play | Item::Setting(_) if self.choices.rules().is_err() => Request::Stay,
            Item::Play | Item::Setting(_) => {
                context.choices = self.choices;
                Request::NewGame
            }
            Item::Resume if matches!(self.unfinished, Some((_, true))) => Request::Back,
            Item::Resume => Request::Apply(Command::Resume),
            Item::Load => Request::dialog(FileDialog::load()),
            Item::Puzzles => match self.choices.rules() {
                Ok(rules) => Request::show(Puzzles::new(rules, context)),
                Err(_) => Request::Stay,
            },
            Item::Quit => Request::Quit,
        }
    }

    fn explanation(&self) -> String {
        match (ITEMS[self.chosen], self.choices.rules(), &self.unfinished) {
            (Item::Resume, _, Some((game, _))) => phrases::sentence(phrases::progress(game)),
            (Item::Resume, ..) => phrases::sentence(Refusal::NothingToResume),
            (Item::Load | Item::Quit, ..) => String::new(),
            (_, Err(cause), _) => phrases::sentence(cause),
            (Item::Puzzles, ..) => "Find the one move that wins in time.".to_owned(),
            (item, Ok(rules), _) => {
                let special = match item {
                    Item::Setting(setting) => setting.explanation(self.choices),
                    _ => None,
                };
                phrases::sentence(special.unwrap_or_else(|| phrases::goal(&Game::new(rules))))
            }
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas, mut room: Rect) {
        let has_gaps = room.height >= MENU_HEIGHT;
        let scrolled = (self.chosen + 1).saturating_sub(room.height.into());
        for (index, &item) in ITEMS.iter().enumerate().skip(scrolled) {
            if has_gaps && matches!(item, Item::Setting(Setting::Game) | Item::Resume) {
                take_top(&mut room, 1);
            }
            self.draw_item(canvas, index, take_top(&mut room, 1));
        }
    }

    fn draw_item(&self, canvas: &mut Canvas, index: usize, area: Rect) {
        let (theme, item, chosen) = (canvas.theme, ITEMS[index], index == self.chosen);
        let enabled = match item {
            Item::Play | Item::Puzzles => self.choices.rules().is_ok(),
            Item::Setting(setting) => setting.matters(self.choices),
            Item::Resume => self.unfinished.is_some(),
            _ => true,
        };
        let (style, accent) = match (chosen, enabled) {
            (true, _) => (theme.selected(), theme.selected()),
            (false, true) => (Style::new(), theme.accent()),
            (false, false) => (theme.quiet(), theme.quiet()),
        };
        if let Some((name, key)) = item.action() {
            let key = if item == Item::Play {
                "Enter ".to_owned()
            } else {
                format!("{key} ")
            };
            canvas.draw(Line::styled(format!(" {name}"), style), area);
            canvas.draw(Line::from(Span::styled(key, accent)).right_aligned(), area);
            canvas.target(area, Target::Item(index, KeyCode::Enter));
        } else if let Item::Setting(setting) = item {
            let (glyphs, width) = (theme.glyphs(), usize::from(ANSWER_WIDTH));
            let arrow = |glyph| Span::styled(glyph, if chosen { style } else { theme.quiet() });
            let answer = format!("{:^width$}", setting.answer(self.choices));
            let answer = vec![
                arrow(glyphs.left),
                Span::styled(answer, style),
                arrow(glyphs.right),
                " ".into(),
            ];
            canvas.draw(Line::styled(format!(" {}", setting.name()), style), area);
            canvas.draw(Line::from(answer).right_aligned(), area);
            let left_arrow = Rect {
                x: area.right().saturating_sub(ANSWER_WIDTH + 4),
                width: 5,
                ..area
            };
            canvas.target(area, Target::Item(index, KeyCode::Right));
            canvas.target(left_arrow, Target::Item(index, KeyCode::Left));
        }
    }

    /// The game that would be resumed, or else a taste of the one that is being chosen.
    fn preview(&self) -> Option<(Rules, Scene)> {
        if let (Item::Resume, Some((game, _))) = (ITEMS[self.chosen], &self.unfinished) {
            return Some((game.rules(), Scene::of(game)));
        }
        let mut game = Game::new(self.choices.rules().ok()?);
        let mut computer = Computer::new(Level::Random, 7);
        while game.play_computer(&mut computer).is_some() {}
        let last = game.undo()?;
        let mut scene = Scene::pieces(&game);
        scene.aim(&game, last);
        Some((game.rules(), scene))
    }

    /// Draws the preview on the right if there is room, and returns the place for the menu.
    fn draw_preview(&self, canvas: &mut Canvas, room: Rect) -> Rect {
        const GUTTER: u16 = 4;
        const NARROWEST: u16 = 24;
        let menu = Size::new(MENU_WIDTH, MENU_HEIGHT);
        let Some(width) = room
            .width
            .checked_sub(MENU_WIDTH + GUTTER)
            .filter(|&width| width >= NARROWEST)
        else {
            return centred(menu, room);
        };
        let right = Rect {
            x: room.right() - width,
            width,
            ..room
        };
        if let Some((rules, scene)) = self.preview()
            && let Some(board) = Geometry::fit(rules, right.as_size())
        {
            canvas.board(&scene, board.at(centred(board.size(), right).as_position()));
        }
        centred(
            menu,
            Rect {
                width: MENU_WIDTH,
                ..room
            },
        )
    }
}

impl View for Start {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (glyphs, window) = (canvas.theme.glyphs(), canvas.area());
        let mut room = centred(LARGEST, window.inner(Margin::new(1, 0)));
        let roomy = room.height >= MENU_HEIGHT + logo::HEIGHT + 6;
        logo::draw(canvas, &mut room, roomy);

        let mut keys = vec![
            Key::several(glyphs.up_down_keys, "choose"),
            Key::several(glyphs.across_keys, "change"),
            Key::enter("go"),
        ];
        keys.extend(context.session.has_started().then(|| Key::escape("back")));
        keys.extend(Key::everywhere());
        canvas.key_row(&keys, take_bottom(&mut room, 1));
        let explanation = self.problem.clone().unwrap_or_else(|| self.explanation());
        canvas.paragraph(
            &Text::from(explanation).centered(),
            &mut take_bottom(&mut room, 2),
        );
        take_bottom(&mut room, u16::from(roomy));

        let menu = self.draw_preview(canvas, room);
        self.draw_menu(canvas, menu);
    }

    fn handle(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request> {
        self.problem.take_if(|_| gesture.key().is_some());
        let has_key = |item: &&Item| {
            item.action()
                .is_some_and(|(_, key)| gesture.key() == Some(KeyCode::Char(key)))
        };
        if let Some(chosen) = gesture.item_after(self.chosen, ITEMS.len()) {
            self.chosen = chosen;
        } else if let (Item::Setting(setting), Some((step, _))) =
            (ITEMS[self.chosen], gesture.direction())
        {
            setting.change(&mut self.choices, step);
        } else {
            let item = if gesture.confirms() {
                &ITEMS[self.chosen]
            } else {
                ITEMS.iter().find(has_key)?
            };
            return Some(self.activate(*item, context));
        }
        Some(Request::Stay)
    }

    fn refused(&mut self, refusal: Refusal) {
        self.problem = Some(phrases::sentence(refusal));
    }
}
