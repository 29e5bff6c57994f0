//! Any one move, good or bad, in depth.

use super::coach::Coach;
use super::finding::Finding;
use super::plan::Plan;
use super::planner::Planner;
use super::reason::{Point, Reason, Role};
use super::reasoning::Inquiry;
use super::value::Value;
use crate::engine::Limit;
use crate::game::{Game, Square};

/// A move measured against the best. Both values are for the side that plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    pub(crate) square: Square,
    pub(crate) value: Value,
    /// From left to right. Unless `best_value` is proven, they only look best.
    pub(crate) best: Vec<Square>,
    pub(crate) best_value: Value,
    /// What the move does or, if it is not among the best, what it allows or misses.
    pub(crate) reason: Reason,
    /// Beside a best move: the most natural one that is proven worse, and its value.
    pub(crate) rival: Option<(Square, Value)>,
    /// How the game is won after a move whose reason is only a defence.
    pub(crate) sequel: Option<Plan>,
}

impl Coach {
    /// Explains a move of the side to move. There is no answer if it is not legal.
    pub(crate) fn explain(
        &self,
        game: &Game,
        square: Square,
        limit: &Limit,
    ) -> Option<Explanation> {
        game.after(square).ok()?;
        let finding = self.examine(game, square, None, self.think_time, limit);
        let planner = self.planner(game, self.think_time, limit);
        let reason = reason(&planner, game, &finding);
        let sequel = match reason.point {
            Point::Blocks { .. } | Point::Parries(_) | Point::Avoids { .. } => {
                (planner.plan_from(game, square, finding.after))
                    .or_else(|| planner.plan_against(game, square, finding.after))
            }
            _ => None,
        };
        let inquiry = Inquiry::new(&planner, game, square, finding.after);
        // A reason that names another move has made the contrast already.
        let has_contrast = matches!(
            reason.point,
            Point::Prevents { .. } | Point::Wins(_, Role::GetsThereFirst(_))
        );
        let rival = (finding.is_best() && !has_contrast)
            .then(|| inquiry.rival())
            .flatten();
        (!limit.is_cancelled()).then_some(Explanation {
            square,
            value: finding.after,
            best: finding.best,
            best_value: finding.before,
            reason,
            rival,
            sequel,
        })
    }
}

/// The merit of a best move, and the fault of any other.
pub(super) fn reason(planner: &Planner, game: &Game, finding: &Finding) -> Reason {
    let inquiry = Inquiry::new(planner, game, finding.played, finding.after);
    match finding.is_best() {
        true => inquiry.merit(),
        false => inquiry.fault(finding.before),
    }
}
