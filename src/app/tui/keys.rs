//! The lists that tell the player which keys do what.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Target};
use super::layout::{halves, take_bottom};
use crate::app::paint::Theme;
use crate::app::session::{Action, Offer, Rank, View};
use crate::app::term::KeyCode;

/// The gap between two keys in a row, in characters.
const SPACING: u16 = 3;

/// An entry in a list of keys. A click on it presses the key.
#[derive(Clone)]
pub(super) struct Key {
    name: String,
    meaning: &'static str,
    target: Option<Target>,
}

impl Key {
    pub(super) fn letter(letter: char, meaning: &'static str) -> Self {
        Self::named(&letter.to_string(), KeyCode::Char(letter), meaning)
    }

    pub(super) fn enter(meaning: &'static str) -> Self {
        Self::named("Enter", KeyCode::Enter, meaning)
    }

    pub(super) fn escape(meaning: &'static str) -> Self {
        Self::named("Esc", KeyCode::Esc, meaning)
    }

    pub(super) fn space(meaning: &'static str) -> Self {
        Self::named("Space", KeyCode::Char(' '), meaning)
    }

    fn named(name: &str, code: KeyCode, meaning: &'static str) -> Self {
        Self {
            target: Some(Target::Key(code)),
            ..Self::several(name, meaning)
        }
    }

    /// The legend's entry for a verb, if the verb is of the main rank and has a key.
    pub(super) fn of(offer: Offer, theme: Theme) -> Option<Self> {
        let key = offer.key.filter(|_| offer.rank == Rank::Main)?;
        Some(Self {
            target: Some(Target::Action(Action::Choose(offer.verb))),
            ..Self::several(symbol(key, theme), offer.word)
        })
    }

    /// The entries for the verbs that the view offers. Help and quit come last.
    pub(super) fn legend(view: &View, theme: Theme) -> Vec<Self> {
        view.offers
            .iter()
            .filter_map(|offer| Self::of(offer, theme))
            .collect()
    }

    /// Several keys that share a meaning, such as the digits.
    pub(super) fn several(name: &str, meaning: &'static str) -> Self {
        Self {
            name: name.to_owned(),
            meaning,
            target: None,
        }
    }

    fn width(&self) -> u16 {
        (self.name.chars().count() + 1 + self.meaning.len()) as u16
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let name = Span::styled(&self.name, canvas.theme.accent());
        canvas.draw(
            Line::from(vec![name, " ".into(), self.meaning.into()]),
            area,
        );
        if let Some(target) = &self.target {
            canvas.target(area, target.clone());
        }
    }
}

/// How a key's name is shown: an arrow key as an arrow if the terminal has Unicode, and any other
/// key by its name.
pub(super) fn symbol(name: &str, theme: Theme) -> &str {
    match name {
        "Left" if theme.is_unicode() => "←",
        "Right" if theme.is_unicode() => "→",
        "Up" if theme.is_unicode() => "↑",
        "Down" if theme.is_unicode() => "↓",
        _ => name,
    }
}

/// Centres as many keys as fit on a line. Keys are dropped from the end, except that the last two,
/// usually help and quit, are kept longest.
pub(super) fn draw_row(canvas: &mut Canvas, keys: &[Key], line: Rect) {
    let width = |keys: &[Key]| {
        let spaced: u16 = keys.iter().map(|key| key.width() + SPACING).sum();
        spaced.saturating_sub(SPACING)
    };
    let mut keys = keys.to_vec();
    while width(&keys) > line.width {
        keys.remove(keys.len().saturating_sub(3));
    }
    let mut x = line.x + (line.width - width(&keys)) / 2;
    for key in &keys {
        key.draw(canvas, Rect::new(x, line.y, key.width(), line.height));
        x += key.width() + SPACING;
    }
}

/// Lists keys in two columns at the bottom of `room`, and shrinks `room` by the lines used. If they
/// do not all fit, the first rows are left out.
pub(super) fn draw_table(canvas: &mut Canvas, keys: &[Key], room: &mut Rect) {
    let is_narrow = |key: &Key| key.width() <= room.width / 2;
    // Help and quit keep the last row to themselves, so that they are always in the same place.
    let (keys, last_row) = keys.split_at(keys.len().saturating_sub(2));
    let runs = keys.chunk_by(|one, next| is_narrow(one) && is_narrow(next));
    let rows: Vec<_> = runs
        .flat_map(|run| run.chunks(2))
        .chain([last_row])
        .collect();

    let mut area = take_bottom(room, rows.len() as u16 + 1);
    canvas.heading("Keys", &mut area);
    for (row, line) in rows.iter().rev().zip(area.rows().rev()) {
        let places = if row.len() == 1 {
            [line; 2]
        } else {
            halves(line)
        };
        for (key, place) in row.iter().zip(places) {
            key.draw(canvas, place);
        }
    }
}
