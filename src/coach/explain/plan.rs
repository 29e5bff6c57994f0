//! Plans that a person can play to the end, by [one rule](crate::coach::strategy::Reading).
//!
//! A plan comes from the course's strategy, from the search that found those, or from the engine's
//! pairing of cells by Victor Allis's rules. Only pairing works off the classic board.

use super::attack::Attack;
use super::what_if::{above, lowest};
use crate::coach::strategy::{Follower, LONGEST_CHAIN, Mark, Reading};
use crate::engine::exact::Answers;
use crate::game::{Game, Setup, Side, Square};

/// How the side that has just moved wins, or holds the draw, against every defence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) planner: Side,
    /// The marks that can still bear on a move.
    pub(crate) marks: Vec<(Square, Mark)>,
    pub(crate) wins: bool,
    /// Whether every move is answered by its partner or in the same bin. The rest of the rule then
    /// decides nothing, and the claimed cells are just those that these answers take.
    pub(crate) is_pairing: bool,
    /// Of a pairing that wins: the claimed cells that are threats, or else those of one line. Of
    /// another plan: the cell on which it often wins, if there is one.
    pub(crate) goal: Vec<Square>,
}

impl Plan {
    /// A pairing for the side that has just moved in `game`: one that wins, or else one that holds.
    pub(super) fn pairing(game: &Game, must_win: bool) -> Option<Self> {
        let (board, planner) = (Setup::from(game.current()), game.side_to_move().other());
        let answers = Answers::find(game.current(), must_win)?;
        let is_upper = |cell: &Square| (game.height() - cell.row) % 2 == 1;
        // Two bins that answer each other once one is full have no mark to show them.
        let is_pair = |set: &Vec<Square>| set.len() == 2 && set.iter().any(is_upper);
        (answers.follows_up && answers.shared.iter().all(is_pair)).then_some(())?;
        let mut paired = answers.shared.concat();
        // The other cells with no answer above them have to answer each other too.
        let is_spare =
            |cell: &Square| !paired.contains(cell) && !answers.claimed.contains(&above(*cell));
        paired.extend(Vec::from_iter(board.moves().filter(is_spare)));
        (paired.len() % 2 == 0 && paired.len() <= 2 * Mark::PAIRS).then_some(())?;
        let pairs = (paired.into_iter().enumerate()).map(|(at, cell)| (cell, Mark::Pair(at / 2)));
        let claims = answers.claimed.iter().map(|&cell| (cell, Mark::Claim));
        let goal = goal(&board, planner, &answers.claimed);
        Some(Self {
            planner,
            marks: claims.chain(pairs).collect(),
            wins: !goal.is_empty(),
            is_pairing: true,
            goal,
        })
    }

    /// The plan that `follower` has after playing `square` in `game`.
    pub(super) fn followed(follower: &Follower, game: &Game, square: Square, wins: bool) -> Self {
        let mut plan = Self {
            planner: game.side_to_move(),
            marks: follower.marks(),
            wins,
            is_pairing: false,
            goal: Vec::from_iter(
                wins.then(|| follower.wins_after(square).usual_cell())
                    .flatten(),
            ),
        };
        plan.trim(&Setup::from(game.current()).with(plan.planner, square));
        plan
    }

    /// The marks that have to be told, to someone who answers in the same bin unless told otherwise.
    pub(crate) fn exceptions(&self) -> Vec<(Square, Mark)> {
        let mut marks = self.marks.clone();
        marks.retain(|&(_, mark)| !self.is_pairing || mark != Mark::Claim);
        marks
    }

    /// The plan's answers to the move `last`, which is on the board. They have no reading if they
    /// start a chain of threats, since tactics come first.
    pub(super) fn answers(&self, board: &Setup, last: Square) -> (Vec<Square>, Option<Reading>) {
        match Attack::find(board, self.planner, None, LONGEST_CHAIN) {
            Some(attack) => (vec![attack.first()], None),
            None => {
                let (moves, reading) = Reading::of(&self.marks, board, self.planner, last).unzip();
                (moves.unwrap_or_default(), reading)
            }
        }
    }

    /// Drops the parts that have been played out on this later board.
    fn trim(&mut self, board: &Setup) {
        let (left, taken): (Vec<_>, Vec<_>) =
            (self.marks.iter()).partition(|(cell, _)| board.is_empty(*cell));
        let has_partner = |mark| {
            let is_lone = left.iter().filter(|(_, other)| *other == mark).count() < 2;
            !is_lone && taken.iter().all(|(_, other)| *other != mark)
        };
        self.marks = left.clone();
        (self.marks).retain(|&(_, mark)| !matches!(mark, Mark::Pair(_)) || has_partner(mark));
        self.goal.retain(|&cell| board.is_empty(cell));
        if self.is_pairing {
            let claims = self.marks.iter().filter(|(_, mark)| *mark == Mark::Claim);
            let claimed = Vec::from_iter(claims.map(|(cell, _)| *cell));
            self.goal = goal(board, self.planner, &claimed);
            self.wins = !self.goal.is_empty();
        }
    }
}

/// A plan that a player has been told, and the game just after the move that came with it.
#[derive(Clone, Debug)]
pub(crate) struct ToldPlan {
    pub(crate) game: Game,
    pub(crate) plan: Plan,
    /// How the plan gave that move, unless the move started it.
    pub(crate) reading: Option<Reading>,
}

impl ToldPlan {
    /// The plan after its next move in `game`. There is none once the player has left the plan, or
    /// where a chain of threats takes its place.
    pub(super) fn next_in(&self, game: &Game) -> Option<Self> {
        let count = self.game.moves().len();
        if self.game.first_moves(count - 1).current() == game.current() {
            return Some(self.clone());
        }
        (game.first_moves(count).current() == self.game.current()).then_some(())?;
        let (mut board, mut plan) = (Setup::from(self.game.current()), self.plan.clone());
        for turn in game.moves().get(count..)?.chunks(2) {
            board.put(plan.planner.other(), turn[0]);
            let (answers, reading) = plan.answers(&board, turn[0]);
            let answer = *turn.get(1).or(answers.first())?;
            (reading.is_some() && answers.contains(&answer)).then_some(())?;
            board.put(plan.planner, answer);
            plan.trim(&board);
            if turn.len() == 1 {
                let game = game.after(answer).ok()?;
                return Some(Self {
                    game,
                    plan,
                    reading,
                });
            }
        }
        None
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
