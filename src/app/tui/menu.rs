//! The start screen: a short menu beside a picture of the game.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::canvas::{Canvas, Target};
use super::gesture::Gesture;
use super::keys::{self, Key};
use super::layout::{centred, take_bottom, take_top};
use super::logo;
use crate::app::paint::{BoardMetrics, Scene};
use crate::app::session::{Action, MenuItem, Verb, View};
use crate::app::term::KeyCode;
use crate::game::{Game, Rules};
use crate::player::{Computer, Level};

const LARGEST: Size = Size::new(100, 34);
const WIDTH: u16 = 26;
const VALUE_WIDTH: u16 = 10;
const GUTTER: u16 = 4;
const NARROWEST_PREVIEW: u16 = 24;
/// The seed of the preview's random game, chosen because it gives a good-looking classic board.
const SAMPLE_SEED: u64 = 7;

#[derive(Default)]
pub(super) struct Menu {
    chosen: usize,
    /// Whether the view has news, which stands in place of the explanation until the next key.
    pub(super) has_news: bool,
}

impl Menu {
    pub(super) fn handle(&mut self, gesture: &Gesture, items: &[MenuItem]) -> Option<Action> {
        if let Some(chosen) = gesture.item_after(self.chosen, items.len()) {
            (self.chosen, self.has_news) = (chosen, false);
            return None;
        }
        let item = items.get(self.chosen)?;
        self.has_news &= gesture.key().is_none();
        match (gesture.direction(), &item.setting) {
            (Some((step, _)), Some((_, steps))) => Some(steps[usize::from(step > 0)].clone()),
            _ => gesture.confirms().then(|| item.action.clone()),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, view: &View, items: &[MenuItem]) {
        let glyphs = canvas.theme.glyphs();
        let chosen = &items[self.chosen.min(items.len() - 1)];
        let mut room = centred(LARGEST, canvas.area().inner(Margin::new(1, 0)));
        let is_roomy = room.height >= 2 * items.len() as u16 + logo::HEIGHT + 5;
        logo::draw(canvas, &mut room, is_roomy);

        let mut keys = vec![
            Key::several(glyphs.up_down_keys, "choose"),
            Key::enter("go"),
        ];
        if chosen.setting.is_some() {
            keys.push(Key::several(glyphs.across_keys, "change"));
        }
        let back = view.offers.iter().find(|offer| offer.verb == Verb::Back);
        keys.extend(back.and_then(|offer| Key::of(offer, canvas.theme)));
        keys.extend([Key::letter('?', "help"), Key::letter('q', "quit")]);
        keys::draw_row(canvas, &keys, take_bottom(&mut room, 1));
        let news = view.text.last().filter(|_| self.has_news);
        let explanation = news.map_or(&chosen.explanation, |message| &message.text);
        canvas.paragraph(
            &Text::from(explanation.as_str()).centered(),
            &mut take_bottom(&mut room, 2),
        );
        take_bottom(&mut room, is_roomy.into());

        let beside_menu = room.width.saturating_sub(WIDTH + GUTTER);
        if beside_menu >= NARROWEST_PREVIEW {
            let place = Rect::new(room.right() - beside_menu, room.y, beside_menu, room.height);
            draw_preview(canvas, chosen.game.as_ref(), view.board.game.rules(), place);
            room = Rect {
                x: room.x + GUTTER / 2,
                width: WIDTH,
                ..room
            };
        }
        let pitch = 1 + u16::from(is_roomy);
        let mut list = centred(Size::new(WIDTH, pitch * items.len() as u16), room);
        let scrolled = (self.chosen + 1).saturating_sub(list.height.into());
        for (index, item) in items.iter().enumerate().skip(scrolled) {
            let line = take_top(&mut take_top(&mut list, pitch), 1);
            self.draw_item(canvas, index, item, line);
        }
    }

    fn draw_item(&self, canvas: &mut Canvas, index: usize, item: &MenuItem, line: Rect) {
        let (theme, is_chosen) = (canvas.theme, index == self.chosen);
        let [plain, quiet] = if is_chosen {
            [theme.selected(); 2]
        } else {
            [Style::new(), theme.quiet()]
        };
        canvas.draw(Line::styled(format!(" {}", item.name), plain), line);
        canvas.target(line, Target::Item(index, KeyCode::Enter));
        let Some((value, _)) = &item.setting else {
            return;
        };
        let (glyphs, width) = (theme.glyphs(), usize::from(VALUE_WIDTH));
        let value = Span::styled(format!("{value:^width$}"), plain);
        let spans = [
            Span::styled(glyphs.left, quiet),
            value,
            Span::styled(format!("{} ", glyphs.right), quiet),
        ];
        canvas.draw(Line::from_iter(spans).right_aligned(), line);
        for (from_right, code) in [(VALUE_WIDTH + 4, KeyCode::Left), (3, KeyCode::Right)] {
            let x = line.right().saturating_sub(from_right);
            let around_arrow = Rect::new(x, line.y, 3, line.height);
            canvas.target(around_arrow, Target::Item(index, code));
        }
    }
}

/// Draws the game that would be continued, or else a sample game under the rules that are being
/// chosen.
fn draw_preview(canvas: &mut Canvas, game: Option<&Game>, rules: Rules, room: Rect) {
    let rules = game.map_or(rules, Game::rules);
    let scene = game.map_or_else(|| sample(rules), Scene::of);
    if let Some(board) = BoardMetrics::fit(rules, canvas.theme, room.as_size()) {
        canvas.board(&scene, board.at(centred(board.size(), room).as_position()));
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
