//! Any one move, good or bad, in depth.

use super::claim::{Claim, Reason};
use super::coach::Coach;
use super::survey::Survey;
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
    /// What the move does or, if it has a fault, what it allows or misses. The line of a move that
    /// allows a reply is its refutation.
    pub(crate) reason: Reason,
    /// Beside a good move: what the most natural move that fails allows.
    pub(crate) contrast: Option<Reason>,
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
        let appraisal = self.appraise(game, square, None, self.think_time, limit);
        let prover = self.prover(game, self.think_time, limit);
        let reason = appraisal.reason(&prover, game);
        let contrast = || {
            let survey = Survey::new(&prover, game, appraisal.after);
            let other = *survey.puzzling().first()?;
            let worse = self.appraise(game, other, None, self.think_time, &prover.limit);
            let fault = worse.reason(&prover, game);
            matches!(fault.claims[..], [Claim::Allows(_)]).then_some(fault)
        };
        // A claim about the moves that fail has made the contrast already.
        let needs_contrast = !reason.keeping.is_empty()
            && !matches!(
                reason.claims[..],
                [Claim::Prevents(_) | Claim::Avoids(_), ..]
            );
        let contrast = needs_contrast.then(contrast).flatten();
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
