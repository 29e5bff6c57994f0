//! Claims that a move starts a plan or keeps to one.

use super::claim::Claim;
use super::plan::Plan;
use super::survey::Survey;
use super::value::{Proof, Value};
use crate::coach::strategy::{Basis, Follower, Guidance};
use crate::game::Square;

impl Survey<'_> {
    /// The answer that is due in the plan that the mover was told, if that plan still serves.
    pub(super) fn kept_plan(&self) -> Option<(Square, Claim)> {
        let next = self.prover.told.as_ref()?.next_in(self.game)?;
        let claim = Claim::Follows {
            plan: self.fitting(next.plan)?,
            reading: next.reading,
        };
        Some((next.game.last_move()?, claim))
    }

    /// A pairing that the move starts, or a standoff, which needs none.
    pub(super) fn pairing(&self, square: Square) -> Option<Claim> {
        let after = self.game.after(square).ok()?;
        let starts = |must_win| {
            let plan = self.fitting(Plan::pairing(&after, must_win)?)?;
            let reading = None;
            Some(Claim::Follows { plan, reading })
        };
        (starts(true).or_else(|| self.standoff(square))).or_else(|| starts(false))
    }

    /// Plain blocks are enough against upright lines, since a move can threaten only one of those.
    fn standoff(&self, square: Square) -> Option<Claim> {
        let (board, opponent) = (self.after(square), self.me.other());
        let applies = self.is_drawn()
            && board.rules().has_gravity()
            && board.moves().next().is_some()
            && board.wins(opponent).is_empty()
            && (board.open_lines(opponent)).all(|line| line.from.column == line.to.column);
        applies.then_some(Claim::Standoff)
    }

    /// The course's plan, if one has taken over and gives one of `moves`.
    pub(super) fn course_plan(&self, moves: &[Square]) -> Option<(Square, Claim)> {
        let follower = Follower::of(self.game)?;
        let Guidance {
            moves: given,
            basis: Basis::Plan(reading),
        } = follower.guidance()?
        else {
            return None;
        };
        let square = *moves.iter().find(|square| given.contains(square))?;
        let is_under_way =
            follower.entry()?.game().moves().len() < self.game.current().piece_count();
        let claim = Claim::Follows {
            plan: Plan::followed(&follower, self.game, square, true),
            reading: is_under_way.then_some(reading),
        };
        Some((square, claim))
    }

    /// A plan of a few marks that the move starts, if a short search finds one.
    pub(super) fn found_plan(&self, square: Square) -> Option<Claim> {
        let solver = (self.prover.solver.as_ref()).filter(|_| self.is_won() || self.is_drawn())?;
        let wins = self.is_won();
        let follower = Follower::finding_plan(self.game, square, wins, solver, &self.prover.limit)?;
        Some(Claim::Follows {
            plan: Plan::followed(&follower, self.game, square, wins),
            reading: None,
        })
    }

    /// Keeps `plan` if it wins, or if the game is a proven draw. A plan that only draws is no
    /// reason where there may be a win.
    fn fitting(&self, plan: Plan) -> Option<Plan> {
        (plan.wins || self.is_drawn()).then_some(plan)
    }

    fn is_drawn(&self) -> bool {
        self.value == Value::Proven(Proof::Draw)
    }
}
