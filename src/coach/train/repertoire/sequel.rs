//! The plan that takes over where a line of the repertoire ends.

use crate::coach::explain::is_on_odd_row;
use crate::game::{Game, Side, Span, Square};

/// A win in so many moves, or fewer, can be worked out at the board.
const IN_SIGHT: usize = 5;

/// What the first player has to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// A forced win in so many more moves.
    ShortWin(usize),
    /// Its threats on odd rows, with none of the opponent's under them.
    OddThreats(Vec<Square>),
    /// Empty cells on odd rows, each on a line that has two of its discs and none of the opponent's.
    Prospects(Vec<Square>),
}

impl Sequel {
    /// `moves_to_win` is the first player's, in `game`.
    pub(in crate::coach) fn of(game: &Game, moves_to_win: usize) -> Self {
        let is_undercut = |cell: Square| {
            (0..cell.row).any(|row| game.completes_line(Side::Second, Square { row, ..cell }))
        };
        // A cell that can be played now is no place for a threat that has to wait.
        let is_distant = |cell: Square| {
            game.landing(cell.column)
                .is_some_and(|it| it.row < cell.row)
        };
        let cells = game.rules().squares();
        let cells = cells.filter(|&it| is_on_odd_row(it) && is_distant(it) && !is_undercut(it));
        let (threats, mut prospects): (Vec<_>, _) =
            cells.partition(|&cell| game.completes_line(Side::First, cell));
        let is_promising = |span: Span| {
            let count = |side| span.cells().filter(|&it| game.side_at(it) == side).count();
            let is_upright = span.from.column == span.to.column;
            count(Some(Side::First)) == 2 && count(Some(Side::Second)) == 0 && !is_upright
        };
        prospects.retain(|&cell| game.rules().spans_through(cell).any(is_promising));
        // Of two in one bin, the lower comes first.
        let all = prospects.clone();
        prospects.retain(|cell| {
            !all.iter()
                .any(|it| it.column == cell.column && it.row < cell.row)
        });
        match moves_to_win {
            ..=IN_SIGHT => Self::ShortWin(moves_to_win),
            _ if threats.is_empty() => Self::Prospects(prospects),
            _ => Self::OddThreats(threats),
        }
    }

    pub(crate) fn cells(&self) -> Vec<Square> {
        match self {
            Self::ShortWin(_) => Vec::new(),
            Self::OddThreats(cells) | Self::Prospects(cells) => cells.clone(),
        }
    }
}
