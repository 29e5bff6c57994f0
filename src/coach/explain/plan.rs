//! Plans that a person can play to the end, because every move has its answer.
//!
//! The engine finds them with Victor Allis's rules. Those that fit in a sentence are kept.

use super::what_if::{above, lowest};
use crate::engine::exact::Answers;
use crate::game::{Game, Setup, Side, Square};

/// More pairs than this are too many to keep in mind.
const MOST_PAIRS: usize = 3;

/// How the side that has just moved keeps its opponent from ever making a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) planner: Side,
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
        let mut plan = find(false)?;
        // An upright line can always be blocked on top.
        let mut lines = board.open_lines(planner.other());
        if plan.goal.is_empty() && lines.all(|it| it.from.column == it.to.column) {
            (plan.follows_up, plan.twin_bins) = (false, None);
            (plan.claimed, plan.pairs) = Default::default();
        }
        Some(plan)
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
            planner,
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

    /// Drops the parts that have been played out on this later board.
    fn trim(&mut self, board: &Setup) {
        self.claimed.retain(|&it| board.is_empty(it));
        (self.pairs).retain(|pair| pair.iter().all(|&it| board.is_empty(it)));
        (self.twin_bins).take_if(|bins| bins.iter().any(|&it| board.landing(it).is_none()));
        self.goal = goal(board, self.planner, &self.claimed);
    }
}

/// A plan that a player has been told, and the game just after the move that starts it.
#[derive(Clone, Debug)]
pub(crate) struct ToldPlan {
    pub(crate) game: Game,
    pub(crate) plan: Plan,
}

impl ToldPlan {
    /// The answer that is due in a later `game`, and what is left of the plan after it. There is
    /// none once the player has left the plan.
    pub(super) fn answer_in(&self, game: &Game) -> Option<(Square, Plan)> {
        let (told, mut plan) = (self.game.moves().len(), self.plan.clone());
        (game.first_moves(told).current() == self.game.current()).then_some(())?;
        let mut board = Setup::from(self.game.current());
        for turn in game.moves().get(told..)?.chunks(2) {
            board.put(plan.planner.other(), turn[0]);
            let answer = plan.answer(&board, turn[0])?;
            board.put(plan.planner, answer);
            plan.trim(&board);
            match turn.get(1) {
                None => return Some((answer, plan)),
                Some(&played) if played != answer => return None,
                Some(_) => {}
            }
        }
        None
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
        threats = (sure.min_by_key(|cells| (cells.len(), cells.first().map(|it| it.row))))
            .unwrap_or_default();
    }
    threats
}
