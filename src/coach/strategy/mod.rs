//! A whole win for the first player on the classic board, in which every move is a tactic, a card
//! or read from a plan. Following it needs no solver or book. Only the searches ask those: the
//! one for a plan in `finder`, and the one for the whole strategy in `fit`.

mod aim;
mod board;
mod drawing;
mod entry;
mod finder;
#[cfg(feature = "fit")]
pub(crate) mod fit;
mod follower;
mod oracle;
#[cfg(test)]
mod proof;
mod referee;
mod rule;
#[cfg(test)]
mod tests;

use crate::game::{Game, Rules, Span, Square};
pub(crate) use board::LONGEST_CHAIN;
use board::{Board, Turn};
pub(crate) use drawing::{Drawing, Mark};
pub(crate) use entry::{Answer, Entry};
pub(crate) use follower::{Basis, Follower, Guidance};
pub(crate) use rule::{Clause, Objection, Reading};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

#[derive(Debug, Default)]
pub(crate) struct Strategy {
    entries: Vec<Entry>,
    lines: Vec<Line>,
    /// The entries that have each board, in either of its mirror images.
    places: HashMap<Board, Vec<Place>>,
}

/// Entries that are learnt together: some cards, each leading on to the next, and then a plan.
/// After a few cards no plan is needed, since each reply loses to tactics or joins another line.
#[derive(Debug)]
pub(crate) struct Line {
    entries: Range<usize>,
    /// The share of games against the varied defence that this line adds to the lines before it.
    pub(crate) share: f32,
    aim: OnceLock<Option<Span>>,
}

/// One thing to remember.
#[derive(Debug)]
pub(crate) enum Item<'a> {
    Card(&'a Game, Square),
    /// A drawing, and every game in which it takes over, facing the way that the drawing does.
    Plan(Drawing, Vec<Game>),
}

#[derive(Clone, Copy, Debug)]
struct Place {
    entry: usize,
    turn: Turn,
    is_mirrored: bool,
}

impl Strategy {
    /// The strategy of `assets/strategy.txt`.
    pub(crate) fn get() -> &'static Self {
        static STRATEGY: LazyLock<Strategy> = LazyLock::new(|| {
            Strategy::read(include_str!("../../../assets/strategy.txt"))
                .expect("a test reads the strategy")
        });
        &STRATEGY
    }

    fn read(text: &str) -> Result<Self, String> {
        let (mut strategy, mut items) = (Self::default(), HashMap::new());
        for row in text
            .lines()
            .filter(|row| !row.is_empty() && !row.starts_with('#'))
        {
            let index = strategy.entries.len();
            if let Some(Ok(percent)) = row.strip_suffix('%').map(str::parse::<f32>) {
                strategy.lines.push(Line {
                    entries: index..index,
                    share: percent / 100.0,
                    aim: OnceLock::new(),
                });
                continue;
            }
            let (games, answer) = entry::read(row).ok_or(format!("cannot read {row:?}"))?;
            let line = (strategy.lines.last_mut()).ok_or("the first line has no share")?;
            line.entries.end += 1;
            // A drawing is one item, however many entries have it.
            let (identity, next_item) = (
                answer.drawing().map(Drawing::folded).ok_or(index),
                items.len(),
            );
            let item = *items.entry(identity).or_insert(next_item);
            for turn in games.iter().map(Turn::of) {
                // A player cannot tell a symmetric board from its image, so it has one plan.
                let ways = 1 + usize::from(turn.board != turn.board.mirrored());
                for &(turn, is_mirrored) in &[(turn, false), (turn.mirrored(), true)][..ways] {
                    let place = Place {
                        entry: index,
                        turn,
                        is_mirrored,
                    };
                    strategy.places.entry(turn.board).or_default().push(place);
                }
            }
            strategy.entries.push(Entry {
                games,
                answer,
                index,
                item,
            });
        }
        Ok(strategy)
    }

    /// Every entry, in the order of teaching.
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Every line, in the order of teaching.
    pub(crate) fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// Every item, in the order of teaching.
    pub(crate) fn items(&self) -> Vec<Item<'_>> {
        let mut items = Vec::new();
        for entry in &self.entries {
            match (entry.answer, items.get_mut(entry.item)) {
                (Answer::Move(square), _) => items.push(Item::Card(entry.game(), square)),
                (Answer::Plan(own), Some(Item::Plan(drawing, games))) if own == *drawing => {
                    games.extend_from_slice(&entry.games);
                }
                (Answer::Plan(_), Some(Item::Plan(_, games))) => {
                    games.extend(entry.games.iter().map(mirrored_game));
                }
                (Answer::Plan(drawing), _) => items.push(Item::Plan(drawing, entry.games.clone())),
            }
        }
        items
    }

    /// Looks a turn up among the first `known` items. A board may have a plan for each of two last
    /// moves. If the board was reached by yet another move, its first plan is used.
    fn place(&self, turn: Turn, known: usize) -> Option<Place> {
        let places = self.places.get(&turn.board)?.iter();
        let places = places.filter(|place| self.entries[place.entry].item < known);
        places.min_by_key(|place| place.turn != turn).copied()
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Line {
    /// The entries that this line introduces.
    pub(crate) fn entries(&self) -> &'static [Entry] {
        &Strategy::get().entries[self.entries.clone()]
    }

    /// The line's last entry: its plan, or its last card if it has no plan.
    pub(crate) fn end(&self) -> &'static Entry {
        &Strategy::get().entries[self.entries.end - 1]
    }

    /// The line's moves, from the empty board to where its plan takes over. A line without a plan
    /// ends with its last card's move.
    pub(crate) fn game(&self) -> Game {
        let end = self.end();
        match end.answer {
            Answer::Move(square) => end.game().after(square).expect("a card's move is legal"),
            Answer::Plan(_) => end.game().clone(),
        }
    }

    /// The line of four with which this line is most often won, if one stands out.
    pub(crate) fn aim(&self) -> Option<Span> {
        *self.aim.get_or_init(|| {
            let follower = Follower::of(self.end().game())?;
            let wins = follower.wins_after(follower.guidance()?.moves[0]);
            wins.usual_line(Rules::default().spans())
        })
    }

    /// Every card along the line, new or not, each with the number of moves before it.
    pub(crate) fn cards(&self) -> impl Iterator<Item = (usize, &'static Entry)> {
        let game = self.game();
        (0..game.moves().len()).step_by(2).filter_map(move |count| {
            Some((count, Follower::of(&game.first_moves(count))?.entry()?))
        })
    }
}

/// The left-right mirror image of a cell of the classic board.
pub(crate) fn mirror(square: Square) -> Square {
    let column = Rules::default().width() - 1 - square.column;
    Square { column, ..square }
}

/// The mirror image of a game from the empty classic board.
pub(crate) fn mirrored_game(game: &Game) -> Game {
    let mut moves = game.moves().iter();
    (moves.try_fold(Game::default(), |image, &square| {
        image.after(mirror(square))
    }))
    .expect("the mirror image of a game is a game")
}
