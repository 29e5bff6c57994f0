//! The start screen: choose a game, or go back to an earlier one.

mod logo;
mod menu;
mod settings;

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Text;

use super::canvas::Canvas;
use super::dialog::NamesDialog;
use super::keys::{self, Key};
use super::layout::{centred, take_bottom};
use super::view::{Context, Gesture, Request, View};
use crate::app::paint::{BoardMetrics, Scene};
use crate::app::session::{Choices, Command, Event, Refusal, Strength};
use crate::app::wording::{self, phrases};
use crate::game::{Game, Rules};
use crate::player::{Computer, Level};
use menu::{DOORS, Item, RESUME};
use settings::Setting;

const LARGEST: Size = Size::new(100, 34);
const GUTTER: u16 = 4;
const NARROWEST_PREVIEW: u16 = 24;
/// Chosen for the looks of its classic game.
const SAMPLE_SEED: u64 = 7;

pub(super) struct Start {
    choices: Choices,
    /// Whether the menu shows the rules, in place of what people usually choose.
    is_custom: bool,
    chosen: usize,
    unfinished: Option<Unfinished>,
    problem: Option<String>,
}

/// The game that Resume leads to.
struct Unfinished {
    game: Game,
    /// Whether it is the one behind this screen, rather than one from the data folder.
    is_in_play: bool,
}

impl Start {
    pub(super) fn new(context: &Context) -> Self {
        let session = &context.session;
        let game = session.game();
        let is_in_play = !game.is_over() && !game.moves().is_empty();
        let kept = || session.resumable().map(|saved| saved.game);
        let unfinished = is_in_play.then(|| game.clone()).or_else(kept);
        let mut choices = session.choices().clone();
        if !session.has_started() && Choices::is_first_visit(session.options()) {
            choices.level = Some(Strength::Auto);
        }
        Self {
            choices,
            is_custom: false,
            chosen: 0,
            unfinished: unfinished.map(|game| Unfinished { game, is_in_play }),
            problem: None,
        }
    }

    /// The same, with a line for a returning player until their first key.
    pub(super) fn greeting(self, greeting: String) -> Self {
        let problem = Some(greeting + " Press e to practise.");
        Self { problem, ..self }
    }

    fn item(&self) -> Item {
        menu::items(self)[self.chosen]
    }

    fn is_on_resume(&self) -> bool {
        matches!(self.item(), Item::Door(door) if door.key == RESUME)
    }

    fn switch_page(&mut self) -> Request {
        self.is_custom ^= true;
        let is_setting = |item: &Item| matches!(item, Item::Setting(_));
        self.chosen = menu::items(self).iter().position(is_setting).unwrap_or(0);
        Request::Stay
    }

    /// The right arrow takes the names of last time, and anything else opens their dialog.
    fn change_names(&self, direction: Option<(isize, isize)>) -> Request {
        let Choices {
            names, last_names, ..
        } = &self.choices;
        match direction {
            Some((1, _)) if names.is_empty() && !last_names.is_empty() => {
                Request::Apply(Command::SetNames(last_names.clone()))
            }
            _ => Request::dialog(NamesDialog::new(names)),
        }
    }

    fn resume(&mut self, _: &mut Context) -> Request {
        match &self.unfinished {
            Some(unfinished) if unfinished.is_in_play => Request::Back,
            _ => Request::Apply(Command::Resume),
        }
    }

    /// While the chosen rules make no game, the explanation says why.
    fn under_rules(&self, command: impl Fn(Rules) -> Command) -> Request {
        (self.choices.rules()).map_or(Request::Stay, |rules| Request::Apply(command(rules)))
    }

    fn explanation(&self) -> String {
        match (self.item(), self.choices.rules(), &self.unfinished) {
            (.., Some(it)) if self.is_on_resume() => phrases::sentence(phrases::progress(&it.game)),
            _ if self.is_on_resume() => phrases::sentence(Refusal::NothingToResume),
            (_, Err(cause), _) => phrases::sentence(cause),
            (Item::Door(door), ..) => door.explanation.to_owned(),
            (item, Ok(rules), _) => {
                let special = match item {
                    Item::Setting(setting) => setting.explanation(&self.choices),
                    _ => None,
                };
                phrases::sentence(special.unwrap_or_else(|| phrases::goal(&Game::new(rules))))
            }
        }
    }

    /// The game that would be resumed, or else a taste of the one that is being chosen.
    fn draw_preview(&self, canvas: &mut Canvas, room: Rect) {
        let (rules, scene) = match (self.is_on_resume(), &self.unfinished, self.choices.rules()) {
            (true, Some(Unfinished { game, .. }), _) => (game.rules(), Scene::of(game)),
            (_, _, Ok(rules)) => (rules, sample(rules)),
            (_, _, Err(_)) => return,
        };
        if let Some(board) = BoardMetrics::fit(rules, canvas.theme, room.as_size()) {
            canvas.board(&scene, board.at(centred(board.size(), room).as_position()));
        }
    }
}

/// A game of random moves, just before its last.
fn sample(rules: Rules) -> Scene {
    let mut game = Game::new(rules);
    let mut computer = Computer::new(Level::Random, SAMPLE_SEED);
    while game.play_computer(&mut computer).is_some() {}
    let last = game.undo();
    let mut scene = Scene::pieces(&game);
    if let Some(last) = last {
        scene.aim(&game, last);
    }
    scene
}

impl View for Start {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (glyphs, window) = (canvas.theme.glyphs(), canvas.area());
        let mut room = centred(LARGEST, window.inner(Margin::new(1, 0)));
        let roomy = room.height >= menu::SIZE.height + logo::HEIGHT + 5;
        logo::draw(canvas, &mut room, roomy);

        let mut keys = vec![
            Key::several(glyphs.up_down_keys, "choose"),
            Key::several(glyphs.across_keys, "change"),
            Key::enter("go"),
        ];
        keys.extend((context.session.has_started() || self.is_custom).then(|| Key::escape("back")));
        keys.extend(Key::everywhere());
        keys::draw_row(canvas, &keys, take_bottom(&mut room, 1));
        let explanation = self.problem.clone().unwrap_or_else(|| self.explanation());
        let explanation = Text::from(explanation).centered();
        canvas.paragraph(&explanation, &mut take_bottom(&mut room, 2));
        take_bottom(&mut room, roomy.into());

        let beside_menu = room.width.saturating_sub(menu::SIZE.width + GUTTER);
        if beside_menu >= NARROWEST_PREVIEW {
            let x = room.right() - beside_menu;
            self.draw_preview(canvas, Rect::new(x, room.y, beside_menu, room.height));
            room.width = menu::SIZE.width;
        }
        menu::draw(self, canvas, centred(menu::SIZE, room));
    }

    fn handle(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request> {
        self.problem.take_if(|_| gesture.key().is_some());
        let (item, length) = (self.item(), menu::items(self).len());
        let direction = gesture.direction();
        if let Some(chosen) = gesture.item_after(self.chosen, length) {
            self.chosen = chosen;
            return Some(Request::Stay);
        }
        Some(match (item, direction) {
            _ if self.is_custom && gesture.key() == Some(KeyCode::Esc) => self.switch_page(),
            (Item::Setting(Setting::Names), _) if direction.is_some() || gesture.confirms() => {
                self.change_names(direction)
            }
            (Item::Setting(setting), Some((step, _))) => {
                setting.change(&mut self.choices, step);
                Request::Stay
            }
            (Item::Door(_), Some((step, _))) => {
                self.chosen = self.chosen.saturating_add_signed(step).min(length - 1);
                Request::Stay
            }
            (Item::Door(door), _) if gesture.confirms() => (door.open)(self, context),
            _ if gesture.confirms() => self.under_rules(|_| Command::Begin(self.choices.clone())),
            _ => {
                let key = gesture.key()?.as_char()?;
                (DOORS.iter().find(|door| door.key == key)?.open)(self, context)
            }
        })
    }

    /// The names are the session's, since their dialog gives them to it.
    fn advance(&mut self, context: &mut Context) -> Option<Request> {
        let Choices {
            names, last_names, ..
        } = context.session.choices().clone();
        (self.choices.names, self.choices.last_names) = (names, last_names);
        None
    }

    fn shows_the_game(&self) -> bool {
        false
    }

    fn hear(&mut self, event: &Event, context: &Context) {
        self.problem = wording::tell(&context.session, event);
    }

    fn refused(&mut self, refusal: Refusal) {
        self.problem = Some(phrases::sentence(refusal));
    }
}
