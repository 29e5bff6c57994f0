//! The first player's opening repertoire: cards, in lines, in a chapter for each reply.

mod card;
#[cfg(feature = "fit")]
pub(crate) mod fit;
mod sequel;
#[cfg(test)]
mod tests;

use super::lesson::Lesson;
use crate::game::{Game, Position, Square};
pub(crate) use card::Card;
pub(super) use card::{is_symmetric, mirror};
pub(crate) use sequel::Sequel;
use std::sync::LazyLock;

/// A longer line is learnt in equal parts.
const MOST_CARDS: usize = 6;

/// Cards of which each leads on to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variation(&'static [Card]);

impl Card {
    /// Every card, in the order of teaching.
    pub(crate) fn all() -> &'static [Self] {
        static CARDS: LazyLock<Vec<Card>> = LazyLock::new(|| {
            Card::read_all(include_str!("../../../../assets/repertoire.txt"))
                .expect("a test reads the repertoire")
        });
        &CARDS
    }

    /// The card for a position or its mirror image, with its move there.
    pub(crate) fn find(position: &Position) -> Option<(&'static Self, Square)> {
        let mut cards = Self::all().iter();
        cards.find_map(|card| Some((card, card.move_in(position)?)))
    }

    /// The lesson that teaches it. The first move belongs to the first chapter.
    pub(crate) fn chapter(&self) -> &'static Lesson {
        let reply = self.game.moves().get(1).map(|it| it.column + 1);
        let mut chapters = Lesson::all().iter().filter(|it| it.chapter.is_some());
        (chapters.find(|it| reply.is_none() || it.chapter == reply))
            .expect("a test finds each card's chapter")
    }
}

impl Variation {
    /// Every line, in the order of teaching.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let parts = |cards: &'static [Card]| {
            cards.chunks(cards.len().div_ceil(cards.len().div_ceil(MOST_CARDS)))
        };
        Card::all()
            .chunk_by(Card::leads_to)
            .flat_map(parts)
            .map(Self)
    }

    pub(crate) fn cards(self) -> &'static [Card] {
        self.0
    }

    pub(crate) fn chapter(self) -> &'static Lesson {
        self.last().chapter()
    }

    /// The game from the empty board to the last card's move.
    pub(super) fn game(self) -> Game {
        let Card { game, square } = self.last();
        game.after(*square).expect("a card's move is legal")
    }

    fn last(self) -> &'static Card {
        &self.0[self.0.len() - 1]
    }
}
