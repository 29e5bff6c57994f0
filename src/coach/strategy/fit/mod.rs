//! The search that finds the strategy. `docs/learning.md` says how to run it.

mod finder;
mod oracle;
mod order;
mod outline;
mod referee;
mod sharing;
mod tree;

use tree::Tree;

/// About ten seconds of work.
const ROUND: u64 = 400_000_000;

pub(crate) struct Fitter(Tree);

impl Fitter {
    /// Goes on from a checkpoint, which may be empty. There is none if that cannot be read.
    pub(crate) fn new(checkpoint: &str, seed: u64) -> Option<Self> {
        Tree::new(checkpoint, seed).map(Self)
    }

    pub(crate) fn checkpoint(&self) -> String {
        self.0.checkpoint()
    }

    /// Searches for a round, and gives the cost in cards of the best strategy, once one is whole.
    pub(crate) fn improve(&mut self) -> Option<f32> {
        self.0.improve(ROUND);
        Some(self.0.cost()).filter(|cost| cost.is_finite())
    }

    /// The rows of the best strategy, after so many rounds of work on sharing its plans.
    pub(crate) fn strategy(&mut self, rounds: u64) -> Option<String> {
        let tree = &mut self.0;
        let mut stages = tree.cost().is_finite().then(|| outline::outline(tree))?;
        sharing::share(
            &mut stages,
            &tree.drawings,
            &mut tree.finder,
            rounds * ROUND,
        );
        Some(order::write(&stages))
    }
}
