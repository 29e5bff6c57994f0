//! The one rule that reads every plan, on any board that has gravity.
//!
//! 1. Tactics come first. Never play just below a threat of the opponent's.
//! 2. Take a mark: the partner of a paired cell that was just taken, else a claimed cell, else the
//!    lowest number.
//! 3. Else answer in the same bin, else on an even row, else anywhere. Leave until last a crossed
//!    cell, and the cell just below a claimed one or below a threat of your own.
//! 4. Of equal cells take the nearest to the centre. Of two that are equally near, either will do.

use super::board::{Cells, SHAPE, Turn};
use super::drawing::{Drawing, Mark};
use crate::engine::exact::{Shape, Word, safe_moves};
use crate::game::{Setup, Side, Square};

/// The part of the rule that decides a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clause {
    Partner,
    Claim,
    Number(usize),
    SameBin,
    EvenRow,
    Anywhere,
    /// Only cells that are left until last can be played.
    LastResort,
}

const CLAUSES: [Clause; 9] = [
    Clause::Partner,
    Clause::Claim,
    Clause::Number(1),
    Clause::Number(2),
    Clause::Number(3),
    Clause::SameBin,
    Clause::EvenRow,
    Clause::Anywhere,
    Clause::LastResort,
];

/// How the rule arrives at a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) clause: Clause,
    /// Whether the clause offers other moves, that are further from the centre.
    pub(crate) is_nearest: bool,
    /// The disc that counts as the opponent's last, if that is not the one that was played last.
    pub(crate) supposed_last: Option<Square>,
}

/// Why the rule does not give a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    UnderTheirThreat,
    Crossed,
    UnderClaim,
    UnderOwnThreat,
    /// This clause comes earlier, and offers another move.
    Outranked(Clause),
    /// The same clause offers a move that is nearer the centre.
    TooFarOut,
}

/// All that the rule needs to know of a turn that no chain of threats wins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choices<W = Cells> {
    /// The moves that do not lose at once. Where a block is needed, it is the only one.
    pub(super) safe: W,
    pub(super) my_threats: W,
    pub(super) last: W,
}

impl Choices {
    pub(super) fn of(Turn { board, last }: Turn) -> Self {
        Self {
            safe: board.safe_moves(),
            my_threats: board.my_threats(),
            last,
        }
    }
}

impl Reading {
    /// The moves that `marks` give `planner` in answer to the move `last`, and how. The caller has
    /// checked that no chain of threats wins, and that a [`Shape`] supports the board.
    pub(crate) fn of(
        marks: &[(Square, Mark)],
        board: &Setup,
        planner: Side,
        last: Square,
    ) -> Option<(Vec<Square>, Self)> {
        let (rules, shape) = (board.rules(), Shape::new(board.rules()));
        let [mine, theirs] = [planner, planner.other()].map(|side| {
            let own = (rules.squares()).filter(|&square| board.side_at(square) == Some(side));
            own.map(|square| shape.cell(square)).sum::<u128>()
        });
        let empty = shape.board & !(mine | theirs);
        let choices = Choices {
            safe: safe_moves(shape.playable(mine | theirs), shape.threats(theirs, empty)),
            my_threats: shape.threats(mine, empty),
            last: shape.cell(last),
        };
        let (moves, reading) = Drawing::of(&shape, marks).reading(&shape, &choices)?;
        let is_given = |&square: &Square| moves & shape.cell(square) != 0;
        Some((rules.squares().filter(is_given).collect(), reading))
    }
}

impl<W: Word> Drawing<W> {
    /// The moves that each of the [`CLAUSES`] offers.
    #[inline(always)]
    fn offers(&self, shape: &Shape, choices: &Choices<W>) -> [W; CLAUSES.len()] {
        let Choices { safe, last, .. } = *choices;
        let [claimed, one, two, three, crossed, pairs @ ..] = self.0;
        let mut partner = W::default();
        for &pair in &pairs {
            partner = partner | (pair ^ pair.unless(pair & last));
        }
        let open = !(crossed | (claimed | choices.my_threats) >> 1);
        let (on_top, even) = (open & last << 1, open & W::of(shape.upper_rows));
        // An array's `map` is not always inlined in `cargo run`'s build, and this is the hottest code.
        let mut offers = [partner, claimed, one, two, three, on_top, even, open, safe];
        for offer in &mut offers {
            *offer = *offer & safe;
        }
        offers
    }

    /// The move that the rule gives, or two that are equally good, and how it arrives there.
    pub(super) fn reading(&self, shape: &Shape, choices: &Choices<W>) -> Option<(W, Reading)> {
        let mut offers = CLAUSES.into_iter().zip(self.offers(shape, choices));
        let (clause, offer) = offers.find(|(_, offer)| !offer.is_empty())?;
        let moves = nearest_the_centre(shape, offer);
        let reading = Reading {
            clause,
            is_nearest: moves != offer,
            supposed_last: None,
        };
        Some((moves, reading))
    }
}

impl Drawing {
    /// Why the rule prefers another move to `cell`, on the classic board.
    pub(super) fn objection(&self, choices: &Choices, cell: Cells) -> Option<Objection> {
        let (moves, Reading { clause, .. }) = self.reading(SHAPE, choices)?;
        let mut offers = CLAUSES.into_iter().zip(self.offers(SHAPE, choices));
        let own_clause = offers
            .find(|(_, offer)| offer & cell != 0)
            .map(|(own, _)| own);
        Some(match own_clause {
            _ if moves & cell != 0 => return None,
            None => Objection::UnderTheirThreat,
            Some(own) if own == clause => Objection::TooFarOut,
            Some(Clause::LastResort) if self.cells(Mark::Cross) & cell != 0 => Objection::Crossed,
            Some(Clause::LastResort) if choices.my_threats & cell << 1 != 0 => {
                Objection::UnderOwnThreat
            }
            Some(Clause::LastResort) => Objection::UnderClaim,
            Some(_) => Objection::Outranked(clause),
        })
    }

    /// The moves of a [`reading`](Self::reading) on the classic board.
    #[inline(always)]
    pub(super) fn read(&self, choices: &Choices) -> Cells {
        // Going backwards needs no branch, and the search for plans spends its time here.
        let mut first = 0;
        for &offer in self.offers(SHAPE, choices).iter().rev() {
            first = if offer == 0 { first } else { offer };
        }
        nearest_the_centre(SHAPE, first)
    }
}

#[inline(always)]
fn nearest_the_centre<W: Word>(shape: &Shape, cells: W) -> W {
    if cells.without_lowest().is_empty() {
        return cells;
    }
    let mut nearest = cells;
    for left in 0..shape.width.div_ceil(2) {
        let band = cells & W::of(shape.column(left) | shape.column(shape.width - 1 - left));
        nearest = if band.is_empty() { nearest } else { band };
    }
    nearest
}
