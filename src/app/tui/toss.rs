//! The dashboard and the coin toss that open a game of tic-tac-toe.

use std::f32::consts::PI;
use std::time::{Duration, Instant};

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::animation::{Clock, FRAME};
use super::canvas::Canvas;
use super::keys::{self, Key};
use super::layout::{centred, take_bottom, take_top};
use crate::app::paint::{Ink, Piece, raster};
use crate::app::session::{Coin, View};

const COIN: Size = Size::new(19, 9);
const GOLD: Ink = Ink::Piece(Piece::Second);
const SPIN: Duration = Duration::from_millis(900);
/// How long the coin lies still before the game starts.
const REST: Duration = Duration::from_millis(1100);
const HALF_TURNS: f32 = 6.0;

/// A coin that has been thrown. The player learns how it fell only when it has landed.
pub(super) struct Toss {
    pub(super) title: String,
    pub(super) dashboard: String,
    pub(super) coin: Coin,
    pub(super) news: String,
    pub(super) thrown: Instant,
}

impl Toss {
    pub(super) fn end(&self) -> Instant {
        self.thrown + SPIN + REST
    }

    pub(super) fn next_wake(&self, clock: Clock) -> Instant {
        if clock.now < self.thrown + SPIN {
            clock.now + FRAME
        } else {
            self.end()
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, clock: Clock) {
        let flight = (clock.now - self.thrown).div_duration_f32(SPIN).min(1.0);
        let (face, news) = match self.coin {
            _ if flight < 1.0 => ("", ""),
            Coin::Heads => ("HEADS", &*self.news),
            Coin::Tails => ("TAILS", &*self.news),
        };
        let place = draw_around_coin(
            canvas,
            [&self.title, &self.dashboard, news],
            &[Key::enter("start")],
        );
        draw_coin(canvas, place, flight, face);
    }
}

pub(super) fn draw_question(canvas: &mut Canvas, view: &View, dashboard: &str) {
    let keys = [
        Key::letter('h', "heads"),
        Key::letter('t', "tails"),
        Key::escape("back"),
        Key::letter('q', "quit"),
    ];
    let news = view.text.last().map_or(
        "Call the toss: heads or tails? The winner starts.",
        |message| &message.text,
    );
    let place = draw_around_coin(canvas, [&view.title, dashboard, news], &keys);
    draw_coin(canvas, place, 1.0, "?");
}

/// Draws the text and the keys around the coin, and returns the coin's area, which is empty in a
/// small window.
fn draw_around_coin(
    canvas: &mut Canvas,
    [title, dashboard, news]: [&str; 3],
    keys: &[Key],
) -> Rect {
    const WORDS_HEIGHT: u16 = 9;
    let mut room = centred(Size::new(70, COIN.height + WORDS_HEIGHT), canvas.area());
    let has_coin = room.height == COIN.height + WORDS_HEIGHT && room.width >= COIN.width;
    keys::draw_row(canvas, keys, take_bottom(&mut room, 1));
    canvas.line(
        Line::styled(format!("Welcome to {title}"), canvas.theme.accent()).centered(),
        &mut room,
    );
    take_top(&mut room, 1);
    canvas.paragraph(&Text::from(dashboard).centered(), &mut room);
    take_top(&mut room, 1);
    let place = centred(
        COIN,
        take_top(&mut room, if has_coin { COIN.height } else { 0 }),
    );
    take_top(&mut room, has_coin.into());
    canvas.paragraph(&Text::from(news).centered(), &mut room);
    place
}

/// `flight` runs from 0 at the throw to 1 at rest.
fn draw_coin(canvas: &mut Canvas, area: Rect, flight: f32, face: &str) {
    let slowing = 1.0 - (1.0 - flight).powi(2);
    let breadth = (slowing * HALF_TURNS * PI).cos().abs().max(0.08);
    let (middle, radius) = (f32::from(COIN.width) / 2.0, f32::from(COIN.height));
    let picture = |x: f32, y: f32| match ((x - middle) / breadth).hypot(y - radius) / radius {
        0.62..0.8 => Ink::Faded(Piece::Second),
        ..0.94 => GOLD,
        _ => Ink::Paper,
    };
    for at in area.positions() {
        canvas.buffer[at] =
            raster::character(canvas.theme, (at.x - area.x, at.y - area.y), picture);
    }
    let style = canvas.theme.writing(Ink::Hole, GOLD).bold();
    canvas.draw(
        Span::styled(face, style),
        centred(Size::new(face.len() as u16, 1), area),
    );
}
