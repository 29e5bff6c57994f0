//! Plans that a person can play to the end, because every move has its answer.
//!
//! The engine finds them with Victor Allis's rules. Those that fit in a sentence are kept.

use super::what_if::{above, lowest};
use crate::engine::exact::Answers;
use crate::game::{Game, Setup, Side, Square};

/// More pairs than this are too many to keep in mind.
const MOST_PAIRS: usize = 3;

/// How the side that has just moved keeps its opponent from ever making a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    /// Whether every move outside the pairs is answered in its own bin. If not, only a move under a
    /// claimed cell needs an answer, and a threat its block.
    pub(crate) follows_up: bool,
    /// The cells that are sure to be the planner's, if the game lasts.
    pub(crate) claimed: Vec<Square>,
    /// Playable cells that answer each other.
    pub(crate) pairs: Vec<[Square; 2]>,
    /// Two columns. The move that fills one of them is answered in the other.
    pub(crate) twin_bins: Option<[usize; 2]>,
    /// If the plan wins: the claimed cells that are threats, or else those of one line.
    pub(crate) goal: Vec<Square>,
}

impl Plan {
    /// A plan for the side that has just moved in `game`: one that wins, or else one that holds.
    pub(super) fn find(game: &Game) -> Option<Self> {
        let (board, planner) = (Setup::from(game.current()), game.side_to_move().other());
        let find = |must_win| Self::of(Answers::find(game.current(), must_win)?, &board, planner);
        if let Some(plan) = find(true) {
            return Some(plan);
        }
        let plan = find(false)?;
        // An upright line can always be blocked on top.
        let mut lines = board.open_lines(planner.other());
        let is_needless = plan.goal.is_empty() && lines.all(|it| it.from.column == it.to.column);
        Some(if is_needless { Self::default() } else { plan })
    }

    fn of(answers: Answers, board: &Setup, planner: Side) -> Option<Self> {
        let height = board.rules().height();
        let is_upper = |cell: Square| (height - cell.row) % 2 == 1;
        let (mut pairs, mut twins) = (Vec::new(), Vec::new());
        for set in &answers.shared {
            let [one, other] = [*set.first()?, *set.last()?];
            if board.is_playable(one) {
                pairs.push([one, other]);
            }
            if !is_upper(one) && !is_upper(other) {
                twins.push([one.column, other.column]);
            }
        }
        twins.dedup();
        let is_even = |bins: &[usize; 2]| {
            let [one, other] = bins.map(|it| board.landing(it).map(is_upper));
            one == other
        };
        if twins.len() > usize::from(answers.follows_up) || !twins.iter().all(is_even) {
            return None;
        }
        if answers.follows_up {
            // The other cells with no answer above them have to answer each other.
            let is_spare = |cell: &Square| {
                let is_twin = twins.iter().any(|it| it.contains(&cell.column));
                let is_paired = pairs.iter().any(|it| it.contains(cell));
                !is_twin && !is_paired && !answers.claimed.contains(&above(*cell))
            };
            let spare: Vec<_> = board.moves().filter(is_spare).collect();
            let (more, []) = spare.as_chunks() else {
                return None;
            };
            pairs.extend(more);
        }
        (pairs.len() <= MOST_PAIRS).then(|| Self {
            follows_up: answers.follows_up,
            goal: goal(board, planner, &answers.claimed),
            claimed: answers.claimed,
            twin_bins: twins.first().copied(),
            pairs,
        })
    }

    pub(crate) fn wins(&self) -> bool {
        !self.goal.is_empty()
    }

    /// Whether nothing but plain blocks is asked of the planner.
    pub(crate) fn is_empty(&self) -> bool {
        self.claimed.is_empty() && self.pairs.is_empty() && !self.follows_up
    }

    /// The answer to the move on `square`, which is on the board, if the plan has one.
    pub(super) fn answer(&self, board: &Setup, square: Square) -> Option<Square> {
        let partner = self.pairs.iter().find_map(|&it| other_of(it, square));
        let on_top = (board.landing(square.column))
            .filter(|it| self.follows_up || self.claimed.contains(it));
        let in_twin = || board.landing(other_of(self.twin_bins?, square.column)?);
        partner.or(on_top).or_else(in_twin)
    }
}

fn other_of<T: PartialEq>([one, other]: [T; 2], given: T) -> Option<T> {
    if given == one {
        Some(other)
    } else {
        (given == other).then_some(one)
    }
}

fn goal(board: &Setup, planner: Side, claimed: &[Square]) -> Vec<Square> {
    let mut threats = lowest(
        claimed
            .iter()
            .copied()
            .filter(|&it| board.is_threat(planner, it)),
    );
    if threats.is_empty() {
        let needs = board.open_lines(planner).map(|line| {
            let empty = line.cells().filter(|&it| board.is_empty(it));
            empty.collect::<Vec<_>>()
        });
        let sure = needs.filter(|cells| cells.iter().all(|it| claimed.contains(it)));
        threats = (sure.min_by_key(|cells| (cells.len(), cells[0].row))).unwrap_or_default();
    }
    threats
}
