//! The dashboard and the coin toss that open a game of tic-tac-toe.

use std::f32::consts::PI;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::animation::FRAME;
use super::board::raster;
use super::canvas::Canvas;
use super::keys::{self, Key};
use super::layout::{centred, take_bottom, take_top};
use super::theme::{Ink, Piece};
use super::view::{Context, Gesture, Request, View};
use crate::app::session::{Coin, Toss};
use crate::app::wording::phrases;
use crate::game::{Game, Players};

const COIN: Size = Size::new(19, 9);
const GOLD: Ink = Ink::Piece(Piece::Yellow);
const SPIN: Duration = Duration::from_millis(900);
/// How long the coin lies still before the game starts.
const REST: Duration = Duration::from_millis(1100);
const HALF_TURNS: f32 = 6.0;

pub(super) struct CoinToss {
    /// The game that is waiting for its seats.
    game: Game,
    thrown: Option<(Toss, Instant)>,
    message: &'static str,
}

impl CoinToss {
    pub(super) fn new(game: Game) -> Self {
        Self {
            game: game.with_players(Players::PERSON_FIRST),
            thrown: None,
            message: "Call the toss: heads or tails? The winner starts.",
        }
    }

    fn start(&self, toss: Toss) -> Request {
        Request::Start(
            self.game.clone().with_players(toss.players),
            phrases::toss(toss),
        )
    }

    /// The toss, once the coin has come to rest.
    fn landed(&self, now: Instant) -> Option<Toss> {
        self.thrown
            .filter(|&(_, at)| at + SPIN <= now)
            .map(|(toss, _)| toss)
    }

    fn draw_coin(&self, canvas: &mut Canvas, area: Rect, now: Instant) {
        let flight = self
            .thrown
            .map_or(1.0, |(_, at)| (now - at).div_duration_f32(SPIN).min(1.0));
        let slowing = 1.0 - (1.0 - flight).powi(2);
        let breadth = (slowing * HALF_TURNS * PI).cos().abs().max(0.08);
        let (middle, radius) = (f32::from(COIN.width) / 2.0, f32::from(COIN.height));
        let picture = |x: f32, y: f32| match ((x - middle) / breadth).hypot(y - radius) / radius {
            0.62..0.8 => Ink::Faded(Piece::Yellow),
            ..0.94 => GOLD,
            _ => Ink::Paper,
        };
        for at in area.positions() {
            canvas.buffer[at] =
                raster::character(canvas.theme, (at.x - area.x, at.y - area.y), picture);
        }
        let face = match (self.thrown, self.landed(now)) {
            (None, _) => "?",
            (_, None) => return,
            (_, Some(toss)) if toss.coin == Coin::Heads => "HEADS",
            _ => "TAILS",
        };
        let style = canvas.theme.writing(Ink::Hole, GOLD).bold();
        let middle = centred(Size::new(face.len() as u16, 1), area);
        canvas.draw(Span::styled(face, style), middle);
    }
}

impl View for CoinToss {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        const WORDS_HEIGHT: u16 = 9;
        let theme = canvas.theme;
        let mut room = centred(Size::new(70, COIN.height + WORDS_HEIGHT), canvas.area());
        let has_coin = room.height == COIN.height + WORDS_HEIGHT && room.width >= COIN.width;
        let mut keys = match self.thrown {
            None => vec![Key::letter('h', "heads"), Key::letter('t', "tails")],
            Some(_) => vec![Key::enter("start")],
        };
        keys.extend([Key::escape("back"), Key::letter('q', "quit")]);
        keys::draw_row(canvas, &keys, take_bottom(&mut room, 1));

        let title = format!("Welcome to {}", self.game.rules().variant().facts().title);
        canvas.line(Line::styled(title, theme.accent()).centered(), &mut room);
        take_top(&mut room, 1);
        let tally = context.session.tally_for(&self.game).rows.into_iter();
        let dashboard = tally
            .flat_map(|(name, count)| [format!("  {name} ").into(), format!("{count}  ").bold()]);
        canvas.paragraph(&Line::from_iter(dashboard).centered().into(), &mut room);
        take_top(&mut room, 1);
        if has_coin {
            let place = centred(COIN, take_top(&mut room, COIN.height));
            self.draw_coin(canvas, place, context.now);
            take_top(&mut room, 1);
        }
        let message = self
            .landed(context.now)
            .map_or(self.message.to_owned(), phrases::toss);
        canvas.paragraph(&Text::from(message).centered(), &mut room);
    }

    fn handle(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request> {
        let call = match (gesture.key()?, self.thrown) {
            (KeyCode::Char('q' | '?') | KeyCode::Esc, _) => return None,
            (_, Some((toss, _))) => return Some(self.start(toss)),
            (KeyCode::Char('h'), None) => Coin::Heads,
            (KeyCode::Char('t'), None) => Coin::Tails,
            _ => {
                self.message = "Press h for heads or t for tails.";
                return Some(Request::Stay);
            }
        };
        let toss = context.session.toss(call);
        self.thrown = Some((toss, context.now));
        self.message = if call == Coin::Heads {
            "You call heads."
        } else {
            "You call tails."
        };
        Some(if context.animates() {
            Request::Stay
        } else {
            self.start(toss)
        })
    }

    fn advance(&mut self, context: &mut Context) -> Option<Request> {
        let (toss, at) = self.thrown?;
        (at + SPIN + REST <= context.now).then(|| self.start(toss))
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        let (_, at) = self.thrown?;
        Some(if context.now < at + SPIN {
            context.now + FRAME
        } else {
            at + SPIN + REST
        })
    }
}
