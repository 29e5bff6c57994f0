//! Plans that a person can play to the end, because every move has its answer.
//!
//! The engine finds them with Victor Allis's rules. Those that fit in a sentence are kept.

use super::what_if::{above, lowest};
use crate::engine::exact::Answers;
use crate::game::{Game, Setup, Side, Square};

/// More pairs than this are too many to keep in mind. Twin bins count as two.
const MOST_PAIRS: usize = 3;

/// How the side that has just moved keeps its opponent from ever making a line. It answers each
/// move in the same bin, except in the pairs and the twin bins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) planner: Side,
    /// Whether the planner must answer in the same bin. If not, blocking each threat is enough.
    follows_up: bool,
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
        find(true)
            .or_else(|| Self::standoff(&board, planner))
            .or_else(|| find(false))
    }

    /// The plan of simply blocking. It is enough against upright lines, since a move can
    /// threaten only one of those.
    fn standoff(board: &Setup, planner: Side) -> Option<Self> {
        let (rules, mut lines) = (board.rules(), board.open_lines(planner.other()));
        let is_enough = rules.has_gravity()
            && board.moves().next().is_some()
            && board.wins(planner.other()).is_empty()
            && lines.all(|line| line.from.column == line.to.column);
        is_enough.then_some(Self {
            planner,
            follows_up: false,
            claimed: Vec::new(),
            pairs: Vec::new(),
            twin_bins: None,
            goal: Vec::new(),
        })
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
        let is_level = |bins: &[usize; 2]| {
            let [one, other] = bins.map(|column| board.landing(column).map(is_upper));
            one == other
        };
        if !answers.follows_up || twins.len() > 1 || !twins.iter().all(is_level) {
            return None;
        }
        // The other cells with no answer above them have to answer each other.
        let is_spare = |cell: &Square| {
            let is_twin = twins.iter().any(|bins| bins.contains(&cell.column));
            let is_paired = pairs.iter().any(|pair| pair.contains(cell));
            !is_twin && !is_paired && !answers.claimed.contains(&above(*cell))
        };
        let spare: Vec<_> = board.moves().filter(is_spare).collect();
        let (more, []) = spare.as_chunks() else {
            return None;
        };
        pairs.extend(more);
        (pairs.len() + 2 * twins.len() <= MOST_PAIRS).then(|| Self {
            planner,
            follows_up: true,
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
    pub(crate) fn is_standoff(&self) -> bool {
        !self.follows_up
    }

    /// The answer to the move on `square`, which is on the board, if the plan has one.
    pub(super) fn answer(&self, board: &Setup, square: Square) -> Option<Square> {
        let partner = self.pairs.iter().find_map(|&pair| other_of(pair, square));
        let on_top = board.landing(square.column).filter(|_| self.follows_up);
        let in_twin = || board.landing(other_of(self.twin_bins?, square.column)?);
        partner.or(on_top).or_else(in_twin)
    }

    /// Drops the parts that have been played out on this later board.
    fn trim(&mut self, board: &Setup) {
        self.claimed.retain(|&cell| board.is_empty(cell));
        (self.pairs).retain(|pair| pair.iter().all(|&cell| board.is_empty(cell)));
        (self.twin_bins).take_if(|bins| bins.iter().any(|&column| board.landing(column).is_none()));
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
            .filter(|&cell| board.is_threat(planner, cell)),
    );
    if threats.is_empty() {
        let needs = board.open_lines(planner).map(|line| {
            let empty = line.cells().filter(|&cell| board.is_empty(cell));
            empty.collect::<Vec<_>>()
        });
        let sure = needs.filter(|cells| cells.iter().all(|cell| claimed.contains(cell)));
        threats = (sure.min_by_key(|cells| (cells.len(), cells.first().map(|cell| cell.row))))
            .unwrap_or_default();
    }
    threats
}
