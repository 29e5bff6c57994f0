//! The dashboard and the coin toss that open a game of tic-tac-toe.

use std::f32::consts::PI;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::animation::FRAME;
use super::canvas::Canvas;
use super::keys::{self, Key};
use super::layout::{centred, take_bottom, take_top};
use super::view::{Context, Gesture, Request, View};
use crate::app::paint::{Ink, Piece, raster};
use crate::app::session::{Answer, Coin, Command, Event, Toss};
use crate::app::wording::phrases;

const COIN: Size = Size::new(19, 9);
const GOLD: Ink = Ink::Piece(Piece::Second);
const SPIN: Duration = Duration::from_millis(900);
/// How long the coin lies still before the game starts.
const REST: Duration = Duration::from_millis(1100);
const HALF_TURNS: f32 = 6.0;

#[derive(Default)]
pub(super) struct CoinToss {
    thrown: Option<(Toss, Instant)>,
    /// The session starts the game at once, but the player hears of it when the coin has landed.
    held_back: Vec<Event>,
    message: Option<&'static str>,
}

impl CoinToss {
    fn start(&mut self) -> Request {
        Request::Observe(std::mem::take(&mut self.held_back))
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
            0.62..0.8 => Ink::Faded(Piece::Second),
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
        keys.extend(self.thrown.is_none().then(|| Key::escape("back")));
        keys.push(Key::letter('q', "quit"));
        keys::draw_row(canvas, &keys, take_bottom(&mut room, 1));

        let title = format!(
            "Welcome to {}",
            context.session.rules().variant().facts().title
        );
        canvas.line(Line::styled(title, theme.accent()).centered(), &mut room);
        take_top(&mut room, 1);
        let tally = context.session.dashboard().rows().into_iter();
        let dashboard = tally
            .flat_map(|(name, count)| [format!("  {name} ").into(), format!("{count}  ").bold()]);
        canvas.paragraph(&Line::from_iter(dashboard).centered().into(), &mut room);
        take_top(&mut room, 1);
        if has_coin {
            let place = centred(COIN, take_top(&mut room, COIN.height));
            self.draw_coin(canvas, place, context.now);
            take_top(&mut room, 1);
        }
        let call = "Call the toss: heads or tails? The winner starts.";
        let message = self
            .landed(context.now)
            .map_or(self.message.unwrap_or(call).to_owned(), phrases::toss);
        canvas.paragraph(&Text::from(message).centered(), &mut room);
    }

    fn handle(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request> {
        let call = match (gesture.key()?, self.thrown) {
            (KeyCode::Char('q' | '?'), _) => return None,
            (_, Some(_)) => return Some(self.start()),
            (KeyCode::Esc, None) => return Some(Request::Apply(Command::Leave)),
            (KeyCode::Char('h'), None) => Coin::Heads,
            (KeyCode::Char('t'), None) => Coin::Tails,
            _ => {
                self.message = Some("Press h for heads or t for tails.");
                return Some(Request::Stay);
            }
        };
        let events = context.session.apply(Command::Answer(Answer::Call(call)));
        self.held_back = events.ok()?;
        self.thrown = self.held_back.iter().find_map(|event| match *event {
            Event::Tossed(toss) => Some((toss, context.now)),
            _ => None,
        });
        self.message = Some(match call {
            Coin::Heads => "You call heads.",
            Coin::Tails => "You call tails.",
        });
        Some(if context.animates() {
            Request::Stay
        } else {
            self.start()
        })
    }

    fn advance(&mut self, context: &mut Context) -> Option<Request> {
        let (_, at) = self.thrown?;
        (at + SPIN + REST <= context.now).then(|| self.start())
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
