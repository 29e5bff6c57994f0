//! Any one move, good or bad, in depth.

use super::appraisal::Estimates;
use super::claim::{Claim, Reason};
use super::coach::Coach;
use super::pace::Pace;
use super::survey::Survey;
use super::value::Value;
use crate::engine::Limit;
use crate::game::{Game, Square};

/// A move measured against the best. Both values are for the side that plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    pub(crate) square: Square,
    pub(crate) value: Value,
    /// The best moves, from left to right. Unless `best_value` is proven, they only look best.
    pub(crate) best: Vec<Square>,
    pub(crate) best_value: Value,
    /// What the move does or, if it has a fault, what it allows or misses. The line of a move that
    /// allows a reply is its refutation.
    pub(crate) reason: Reason,
    /// Beside a good move: a natural move that fails, and the reply that refutes it.
    pub(crate) contrast: Option<Claim>,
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
        let pace = Pace::for_one(self.think_time);
        let appraisal = self.appraise(game, square, None, &mut Estimates::new(&pace), limit);
        let prover = self.prover(game, self.think_time, limit);
        // A plan's move may be slower than the best, and is no fault for that.
        let reason = match Survey::new(&prover, game, appraisal.after).kept_plan() {
            Some((answer, plan)) if answer == square => Reason::new(game, square, vec![plan]),
            _ => appraisal.reason(&prover, game),
        };
        // A claim about the moves that fail has made the contrast already.
        let has_contrast = matches!(
            reason.claims[..],
            [Claim::Guards(_) | Claim::Denies(_) | Claim::Avoids(_), ..]
                | [
                    ..,
                    Claim::Rejects { .. } | Claim::Fails { .. } | Claim::Forestalls { .. }
                ]
        );
        let contrast = (!has_contrast && !reason.keeping.is_empty())
            .then(|| Survey::new(&prover, game, appraisal.after).rejection(square))
            .flatten();
        (!limit.is_cancelled()).then_some(Explanation {
            square,
            value: appraisal.after,
            best: appraisal.best,
            best_value: appraisal.before,
            reason,
            contrast,
        })
    }
}
