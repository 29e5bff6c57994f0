//! The common form that every board notation is read into: rows of marks, from which the sides and
//! the turn are worked out.

use std::cmp::Reverse;

use super::error::malformed;
use super::{PositionError, marks};
use crate::game::{BoardError, Game, Rules, Setup, Side, Size, Square, Variant};
use crate::sort;
use crate::text::sanitize;

/// The advice for a board in the format of neural networks, which has a plane of 0 and 1 for each
/// side.
pub(super) const PLANES: &str =
    "a plane for each side, as in PettingZoo, is not read, so give one board of 0, 1 and 2";

/// A board as it was written.
#[derive(Clone)]
pub(super) struct Grid {
    /// Marks, from the top row down.
    rows: Vec<Vec<char>>,
    turn: Option<Turn>,
}

/// What a text says about whose turn it is.
#[derive(Clone)]
pub(super) struct Turn {
    /// The [names](marks::name) of the side that the text speaks of. It is empty if no name was
    /// recognised.
    pub(super) names: Vec<String>,
    pub(super) claim: TurnKind,
    /// The original text, to quote in an error message.
    pub(super) text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TurnKind {
    ToMove,
    MovedFirst,
    MovedLast,
    /// The text may be about whose turn it is, but was not understood.
    Unclear,
}

impl Turn {
    /// A statement that the side which `word` names is to move.
    pub(super) fn of(word: &str) -> Self {
        Self {
            names: Vec::from_iter(marks::side_named(word)),
            claim: TurnKind::ToMove,
            text: word.to_owned(),
        }
    }

    pub(super) fn is_clear(&self) -> bool {
        !self.names.is_empty() && self.claim != TurnKind::Unclear
    }

    /// The index in `pair` of the side that is named. A mark's own name is tried first, and then
    /// customary names such as `Player 2`.
    fn place(&self, pair: [char; 2]) -> Option<usize> {
        let by = |place: fn(_, &str) -> _| self.names.iter().find_map(|name| place(pair, name));
        by(marks::own_place).or(by(marks::place))
    }
}

impl Grid {
    pub(super) fn new(rows: Vec<Vec<char>>) -> Self {
        Self { rows, turn: None }
    }

    /// A grid from cells that are listed row by row from the top.
    pub(super) fn by_rows(rules: Rules, cells: &[char]) -> Result<Self, PositionError> {
        if cells.len() != rules.cells() {
            return Err(wrong_count(rules, cells));
        }
        Ok(Self::new(
            cells.chunks(rules.width()).map(Vec::from).collect(),
        ))
    }

    /// A grid from cells that are listed bin by bin, each from the bottom. The caller has checked
    /// that their number fits the board.
    pub(super) fn by_bins(rules: Rules, cells: &[char]) -> Self {
        let row = |row| cells.chunks(rules.height()).map(|bin| bin[row]).collect();
        Self::new((0..rules.height()).rev().map(row).collect())
    }

    pub(super) fn with_turn(self, turn: Option<Turn>) -> Self {
        Self { turn, ..self }
    }

    pub(super) fn upside_down(mut self) -> Self {
        self.rows.reverse();
        self
    }

    /// The game that starts from this board.
    pub(super) fn game(&self, rules: Rules) -> Result<Game, PositionError> {
        self.read(rules).map(|(game, _)| game)
    }

    /// Like [`game`](Self::game), but tries the rows upside down if discs would otherwise float.
    /// Programs store their rows in either order.
    pub(super) fn game_either_way_up(self, rules: Rules) -> Result<Game, PositionError> {
        let floats = |game: &Result<_, _>| {
            matches!(game, Err(PositionError::Board(BoardError::Floating(_))))
        };
        let game = self.game(rules);
        let other = floats(&game).then(|| self.upside_down().game(rules));
        other.filter(|other| !floats(other)).unwrap_or(game)
    }

    /// The marks of the side to move and of the other side, if the text leaves the turn open and
    /// the usual order of the marks has to be assumed.
    pub(super) fn assumed_order(&self, rules: Rules) -> Option<[char; 2]> {
        let (game, order) = self.read(rules).ok()?;
        (self.named_mark(order).is_none() && self.is_level(order) && !game.is_over())
            .then_some(order)
    }

    /// The game, and the marks of its sides in turn order.
    fn read(&self, rules: Rules) -> Result<(Game, [char; 2]), PositionError> {
        self.check_size(rules)?;
        let (likeliest, others) = self.piece_marks()?;
        self.read_as(rules, &likeliest).or_else(|refusal| {
            let mut readings = others.iter().map(|pieces| self.read_as(rules, pieces));
            readings.find(Result::is_ok).unwrap_or(Err(refusal))
        })
    }

    /// Which marks are pieces: the likeliest set, and then other sets to try. If the board has no
    /// blank mark, exactly one of its other marks may stand for an empty cell. For example, where ⚪
    /// is an empty cell, ⚫ is a disc.
    fn piece_marks(&self) -> Result<(Vec<char>, Vec<Vec<char>>), PositionError> {
        let mut all: Vec<char> = self.rows.concat();
        sort::ascending(&mut all);
        all.dedup();
        let (blanks, mut shapes): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|&mark| marks::is_blank(mark));
        // Beside another blank mark, as in `x 0 .`, a 0 may be a mistyped o, so the board is
        // refused.
        if blanks.len() > 1 && blanks.contains(&'0') {
            return Err(malformed(
                "0 is an empty cell, and the board has another mark for those",
            ));
        }
        if shapes.len() == 4 && shapes.contains(&'⬜') {
            // The empty cells alternate between ⬜ and ⬛, like those of a chessboard.
            shapes.retain(|&mark| mark != '⬛');
        }
        let may_be_empty = |&mark: &char| {
            let is_hole = "ob○".contains(mark) || marks::colour(mark).is_some();
            blanks.is_empty() && (marks::is_usually_empty(mark) || is_hole && shapes.len() == 3)
        };
        let mut holes: Vec<char> = shapes.iter().copied().filter(may_be_empty).collect();
        sort::by_key(&mut holes, |&mark| {
            Reverse((marks::is_usually_empty(mark), self.count(mark)))
        });
        let without = |hole| {
            shapes
                .iter()
                .copied()
                .filter(|&mark| mark != hole)
                .collect()
        };
        let mut sets = holes.into_iter().map(without);
        Ok((sets.next().unwrap_or(shapes.clone()), sets.collect()))
    }

    fn read_as(&self, rules: Rules, pieces: &[char]) -> Result<(Game, [char; 2]), PositionError> {
        let pair = self.pair(pieces)?;
        let named = self.named_mark(pair);
        let starts = |mark| {
            named.is_some_and(|(named, claim)| (named == mark) != (claim == TurnKind::MovedLast))
        };
        let mut order = pair;
        sort::by_key(&mut order, |&mark| {
            Reverse((self.count(mark), starts(mark)))
        });

        let mut setup = Setup::new(rules);
        for (row, cells) in self.rows.iter().rev().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let side = Side::BOTH
                    .into_iter()
                    .find(|side| order[side.index()] == *cell);
                setup.set(Square { column, row }, side);
            }
        }
        let position = setup.position_naming(order)?;
        let (mover, game) = (position.side_to_move(), Game::from(position));
        let (side, role) = match named {
            Some((_, TurnKind::MovedFirst)) => (Side::First, "the side that moved first"),
            Some((_, TurnKind::MovedLast)) => (mover.other(), "the side that moved last"),
            _ => (mover, "the side to move"),
        };
        match named {
            Some((mark, _)) if mark != order[side.index()] => {
                let [named, first, second] = [mark, order[0], order[1]].map(marks::name);
                Err(malformed(format!(
                    "{named} cannot be {role}: {first} has a piece more than {second}"
                )))
            }
            Some(_) => Ok((game, order)),
            None if game.is_over() => Ok((game, order)),
            None => self.check_nothing_unclear(pair).map(|()| (game, order)),
        }
    }

    /// The marks of the two sides, given the marks on the board. A side may have no piece yet, so a
    /// pair that includes the side named in the text is preferred.
    fn pair(&self, pieces: &[char]) -> Result<[char; 2], PositionError> {
        let pairs = || marks::pairs().filter(|pair| pieces.iter().all(|mark| pair.contains(mark)));
        let mut names = self.turn.iter().flat_map(|turn| &turn.names);
        let own =
            names.find_map(|name| pairs().find(|&pair| marks::own_place(pair, name).is_some()));
        own.or_else(|| pairs().next()).ok_or_else(|| {
            let marks: Vec<_> = pieces.iter().map(char::to_string).collect();
            malformed(format!(
                "the marks {} are not those of two sides, such as x and o",
                marks.join(" ")
            ))
        })
    }

    /// The mark that the text speaks of, and what it says of it.
    fn named_mark(&self, pair: [char; 2]) -> Option<(char, TurnKind)> {
        let turn = self.turn.as_ref().filter(|turn| turn.is_clear())?;
        Some((pair[turn.place(pair)?], turn.claim))
    }

    /// Refuses a board whose caption about the turn was not understood, but only if the piece
    /// counts leave the turn open. A colour that is not on the board, as in a title, is ignored.
    fn check_nothing_unclear(&self, pair: [char; 2]) -> Result<(), PositionError> {
        let matters =
            |turn: &&Turn| turn.names.is_empty() || turn.is_clear() || turn.place(pair).is_some();
        let Some(turn) = self
            .turn
            .as_ref()
            .filter(matters)
            .filter(|_| self.is_level(pair))
        else {
            return Ok(());
        };
        let ([first, second], text) = (pair.map(marks::name), sanitize::quoted(&turn.text));
        Err(malformed(format!(
            "{text} does not say whether {first} or {second} is to move: \
             write that side's name, as in \"{second} to move\""
        )))
    }

    /// Whether both sides have pieces, and equally many.
    fn is_level(&self, pair: [char; 2]) -> bool {
        let [first, second] = pair.map(|mark| self.count(mark));
        first == second && first > 0
    }

    fn count(&self, mark: char) -> usize {
        self.rows
            .iter()
            .flatten()
            .filter(|&&cell| cell == mark)
            .count()
    }

    fn check_size(&self, rules: Rules) -> Result<(), PositionError> {
        let widths = || self.rows.iter().map(Vec::len);
        let first = widths().next().unwrap_or(0);
        let found = Size {
            width: first,
            height: self.rows.len(),
        };
        let odd_row = widths()
            .enumerate()
            .find(|&(_, width)| width != rules.width());
        match odd_row {
            Some((index, cells)) if first == 0 || widths().any(|width| width != first) => {
                let (row, width) = (index + 1, rules.width());
                Err(malformed(format!(
                    "row {row} from the top has {cells} cells, not {width}"
                )))
            }
            _ if first == 0 => Err(malformed("the board has no cells")),
            _ if found != rules.size() => {
                let advice = self.advice(found, rules);
                Err(PositionError::WrongSize {
                    found,
                    rules,
                    advice,
                })
            }
            _ => Ok(()),
        }
    }

    /// Advice to add to the error for a board of another size. A flag is suggested only after
    /// checking that the board can be read with it.
    fn advice(&self, found: Size, rules: Rules) -> String {
        if found.width.max(found.height) > Rules::MAX_SIDE {
            return format!(
                ": no board has more than {} columns or rows",
                Rules::MAX_SIDE
            );
        }
        let is_usual = |variant: &Variant| {
            variant.facts().usual_size == found && !variant.facts().fills_outer_bins
        };
        let variant = Variant::ALL.iter().copied().find(is_usual);
        let by_variant = (variant.filter(|_| !is_usual(&rules.variant())))
            .map(|variant| (format!("--variant {variant}"), Rules::standard(variant)));
        let resized = Rules::new(rules.variant(), found.width, found.height, rules.connect());
        let by_size = resized.ok().map(|rules| (format!("--size {found}"), rules));
        let mut flags = by_variant.into_iter().chain(by_size);
        let fitting = flags.find(|&(_, rules)| self.read(rules).is_ok());
        fitting.map_or(String::new(), |(flag, _)| format!(": {flag} would fit it"))
    }
}

/// The error for a flat list with the wrong number of cells. Such a list does not give its shape,
/// so the advice assumes the squarest board with that many cells.
fn wrong_count(rules: Rules, cells: &[char]) -> PositionError {
    let (count, size, wanted) = (cells.len(), rules.size(), rules.cells());
    let height = (2..=count.isqrt()).rfind(|&height| count.is_multiple_of(height));
    let advice = match height.map(|height| Size {
        width: count / height,
        height,
    }) {
        _ if [2 * wanted, 3 * wanted].contains(&count) => format!(": {PLANES}"),
        Some(found) if found.width <= 2 * found.height => {
            Grid::new(cells.chunks(found.width).map(Vec::from).collect()).advice(found, rules)
        }
        _ => String::new(),
    };
    malformed(format!(
        "there are {count} cells, and a {size} board has {wanted}{advice}"
    ))
}
