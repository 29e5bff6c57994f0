//! The start screen: choose a game, or go back to an earlier one.

mod logo;
mod menu;
mod settings;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Text;

use super::board::{Geometry, Scene};
use super::canvas::Canvas;
use super::choices::Choices;
use super::dialog::FileDialog;
use super::keys::{self, Key};
use super::layout::{centred, take_bottom};
use super::puzzles::Puzzles;
use super::view::{Context, Gesture, Request, View};
use crate::app::session::{Command, Refusal};
use crate::app::wording::phrases;
use crate::game::{Game, Rules};
use crate::player::{Computer, Level};
use menu::{ITEMS, Item};

const LARGEST: Size = Size::new(100, 34);
const GUTTER: u16 = 4;
const NARROWEST_PREVIEW: u16 = 24;
/// Chosen for the looks of its classic game.
const SAMPLE_SEED: u64 = 7;

pub(super) struct Start {
    choices: Choices,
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
        Self {
            choices: context.choices,
            chosen: 0,
            unfinished: unfinished.map(|game| Unfinished { game, is_in_play }),
            problem: None,
        }
    }

    fn activate(&self, item: Item, context: &mut Context) -> Request {
        let is_in_play = self.unfinished.as_ref().is_some_and(|it| it.is_in_play);
        match (item, self.choices.rules()) {
            (Item::Resume, _) if is_in_play => Request::Back,
            (Item::Resume, _) => Request::Apply(Command::Resume),
            (Item::Load, _) => Request::dialog(FileDialog::load()),
            (Item::Quit, _) => Request::Quit,
            (_, Err(_)) => Request::Stay,
            (Item::Puzzles, Ok(rules)) => Request::show(Puzzles::new(rules, context)),
            (Item::Play | Item::Setting(_), Ok(_)) => {
                context.choices = self.choices;
                Request::NewGame
            }
        }
    }

    fn explanation(&self) -> String {
        match (ITEMS[self.chosen], self.choices.rules(), &self.unfinished) {
            (Item::Resume, _, Some(it)) => phrases::sentence(phrases::progress(&it.game)),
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

    /// The game that would be resumed, or else a taste of the one that is being chosen.
    fn draw_preview(&self, canvas: &mut Canvas, room: Rect) {
        let (rules, scene) = match (ITEMS[self.chosen], &self.unfinished, self.choices.rules()) {
            (Item::Resume, Some(Unfinished { game, .. }), _) => (game.rules(), Scene::of(game)),
            (_, _, Ok(rules)) => (rules, sample(rules)),
            (_, _, Err(_)) => return,
        };
        if let Some(board) = Geometry::fit(rules, room.as_size()) {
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
        let roomy = room.height >= menu::SIZE.height + logo::HEIGHT + 6;
        logo::draw(canvas, &mut room, roomy);

        let mut keys = vec![
            Key::several(glyphs.up_down_keys, "choose"),
            Key::several(glyphs.across_keys, "change"),
            Key::enter("go"),
        ];
        keys.extend(context.session.has_started().then(|| Key::escape("back")));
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
        let item = ITEMS[self.chosen];
        if let Some(chosen) = gesture.item_after(self.chosen, ITEMS.len()) {
            self.chosen = chosen;
        } else if let (Item::Setting(setting), Some((step, _))) = (item, gesture.direction()) {
            setting.change(&mut self.choices, step);
        } else if gesture.confirms() {
            return Some(self.activate(item, context));
        } else {
            let key = gesture.key()?;
            let item = ITEMS.into_iter().find(|it| it.shortcut() == Some(key))?;
            return Some(self.activate(item, context));
        }
        Some(Request::Stay)
    }

    fn refused(&mut self, refusal: Refusal) {
        self.problem = Some(phrases::sentence(refusal));
    }
}
