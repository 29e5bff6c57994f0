//! A head start for the weaker of two players: a few discs each, theirs well placed and the
//! other's badly.

use std::cmp::Reverse;

use crate::game::{Game, Outcome, Position, Rules, Side, Span, Square};
use crate::sort;

/// Each step is two discs each. With one, steps are too slight to tell apart.
const MOVES_A_STEP: usize = 4;
/// The width of the beam search: how many of the best starts are kept after each move.
const BEAM: usize = 8;

/// A head start, as one of the two players sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Handicap {
    /// Below zero, the head start is the other player's.
    pub(crate) steps: i8,
    /// Whether it moves a step towards the loser of each game.
    pub(crate) slides: bool,
}

impl Handicap {
    pub(crate) const MOST_STEPS: i8 = 5;

    /// Turns the first side's head start into `side`'s, or `side`'s into the first side's.
    pub(crate) fn for_side(self, side: Side) -> Self {
        let steps = [self.steps, -self.steps][side.index()];
        Self { steps, ..self }
    }

    /// The side that is helped, if this is the first side's head start.
    pub(crate) fn favoured(self) -> Option<Side> {
        (self.steps != 0).then_some(Side::BOTH[usize::from(self.steps < 0)])
    }

    /// The head start in the next game of the player who had the first side, and this one, in `game`.
    pub(crate) fn after(self, game: &Game) -> Self {
        let step = match game.outcome().filter(|_| self.slides) {
            Some(Outcome::Win(Side::First)) => -1,
            Some(Outcome::Win(Side::Second)) => 1,
            _ => 0,
        };
        let steps = (self.steps + step).clamp(-Self::MOST_STEPS, Self::MOST_STEPS);
        Self { steps, ..self }
    }

    /// The board to start from, if this is the first side's head start. It comes with as much of
    /// the head start as there was room for.
    pub(crate) fn start(self, rules: Rules) -> (Position, Self) {
        let (mut beam, mut steps) = (vec![(Position::new(rules), 0)], 0);
        while let Some(favoured) = self.favoured().filter(|_| steps != self.steps) {
            let next = (0..MOVES_A_STEP).fold(beam.clone(), |beam, _| extend(&beam, favoured));
            if next.is_empty() {
                break;
            }
            (beam, steps) = (next, steps + self.steps.signum());
        }
        (beam.swap_remove(0).0, Self { steps, ..self })
    }
}

/// The starts of one more move that are worth most to the favoured side, each with its worth.
/// A start in which either side has a quick win is left out.
fn extend(beam: &[(Position, i64)], favoured: Side) -> Vec<(Position, i64)> {
    let mut moves = Vec::new();
    for (position, worth) in beam {
        let with_worth = |square| (position, square, worth + gain(position, square, favoured));
        moves.extend(position.legal_moves().into_iter().map(with_worth));
    }
    sort::by_key(&mut moves, |&(_, _, worth)| Reverse(worth));
    let mut next = Vec::new();
    for (position, square, worth) in moves {
        // Without gravity the best cell is always free, and each check costs far more.
        let width = if position.rules().has_gravity() {
            BEAM
        } else {
            1
        };
        if next.len() < width
            && let Ok(start) = position.after(square).map(|after| (after, worth))
            && !next.contains(&start)
            && is_quiet(&start.0)
        {
            next.push(start);
        }
    }
    next
}

/// What a move adds to the worth of the lines through its cell. An open line is worth four times as
/// much for each piece, and the other side's lines count double, since that side uses them better.
fn gain(position: &Position, square: Square, favoured: Side) -> i64 {
    let worth = |[own, other]: [u32; 2]| {
        i64::from(other == 0) * 4i64.pow(own) - i64::from(own == 0) * 2 * 4i64.pow(other)
    };
    let sides = [favoured, favoured.other()];
    let gain_on = |span: Span| {
        let holders = || span.cells().filter_map(|cell| position.side_at(cell));
        let before = sides.map(|side| holders().filter(|&holder| holder == side).count() as u32);
        let mut after = before;
        after[usize::from(position.side_to_move() != favoured)] += 1;
        worth(after) - worth(before)
    };
    position.rules().spans_through(square).map(gain_on).sum()
}

/// Whether the game goes on, and neither side could win within two moves of its own.
fn is_quiet(position: &Position) -> bool {
    let (rules, moves) = (position.rules(), position.legal_moves());
    let can_win_soon = |side| {
        let holds = |square| position.side_at(square) == Some(side);
        moves.iter().any(|&first| {
            let is_win = |square| {
                let mut lines = rules.lines_through(square, |cell| cell == first || holds(cell));
                lines.next().is_some()
            };
            let above = |square: Square| {
                let above = square.step((0, 1));
                above.filter(|&cell| rules.has_gravity() && rules.contains(cell))
            };
            let is_near = |cell: &Square| {
                let distance =
                    (cell.column.abs_diff(first.column)).max(cell.row.abs_diff(first.row));
                (1..rules.connect()).contains(&distance)
            };
            let others = moves.iter().copied().filter(is_near);
            let wins: Vec<_> = others
                .chain(above(first))
                .filter(|&cell| is_win(cell))
                .collect();
            let is_under_a_win = |&cell: &Square| above(cell).is_some_and(is_win);
            let replies = moves.iter().copied().filter(|&cell| cell != first);
            let is_zugzwang = || (replies.chain(above(first))).all(|cell| is_under_a_win(&cell));
            is_win(first) || wins.len() > 1 || wins.iter().any(is_under_a_win) || is_zugzwang()
        })
    };
    !moves.is_empty() && !Side::BOTH.into_iter().any(can_win_soon)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Setup, Variant};

    fn of(steps: i8) -> Handicap {
        Handicap {
            steps,
            slides: true,
        }
    }

    fn wins_within(position: &Position, moves: usize) -> bool {
        let after = |from: &Position| {
            let moves = from.legal_moves().into_iter();
            Vec::from_iter(moves.map(|square| from.after(square).unwrap()))
        };
        after(position).iter().any(|next| match next.outcome() {
            Some(outcome) => outcome != Outcome::Draw,
            None => {
                moves > 1
                    && after(next)
                        .iter()
                        .all(|after| wins_within(after, moves - 1))
            }
        })
    }

    #[test]
    fn every_start_is_a_legal_position_with_no_quick_win() {
        let small = Rules::new(Variant::Classic, 4, 3, 3).unwrap();
        let usual = Variant::ALL.iter().map(|&variant| Rules::standard(variant));
        for rules in usual.chain([small]) {
            for steps in -Handicap::MOST_STEPS..=Handicap::MOST_STEPS {
                let (start, given) = of(steps).start(rules);
                assert_eq!(Setup::from(&start).position().as_ref(), Ok(&start));
                let added = start.piece_count() - Position::new(rules).piece_count();
                assert_eq!(added, 4 * usize::from(given.steps.unsigned_abs()));
                assert!(!wins_within(&start, 2), "{rules}: {start}");
                assert!(given == of(steps) || rules.cells() < 42, "{rules}: {steps}");
            }
        }
    }

    #[test]
    fn the_favoured_side_has_the_centre() {
        let start = |steps| of(steps).start(Rules::default()).0.to_string();
        assert_eq!(start(1), "7/7/7/7/3x3/oo1x3");
        assert_eq!(start(-1), "7/7/7/7/3o3/xx1o3");
    }

    #[test]
    fn it_slides_towards_the_loser_as_far_as_it_can() {
        let won_by_first = Game::from_position(Rules::default(), "1212121").unwrap();
        assert_eq!(of(2).after(&won_by_first), of(1));
        assert_eq!(of(-5).after(&won_by_first), of(-5));
        assert_eq!(of(2).after(&Game::default()), of(2));
        assert_eq!(Handicap::default().after(&won_by_first).steps, 0);
    }
}
