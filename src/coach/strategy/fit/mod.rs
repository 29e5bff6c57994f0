//! The search that finds the strategy. `docs/learning.md` says how to run it.

mod order;
mod outline;
mod sharing;
mod tree;

use tree::Tree;

/// The budget of one round of search, in the units of `Finder::work`. A round takes about ten seconds.
const ROUND: u64 = 400_000_000;

pub(crate) struct Fitter(Tree);

impl Fitter {
    /// Resumes from a checkpoint, which may be empty. Returns `None` if it cannot be parsed.
    pub(crate) fn new(checkpoint: &str, seed: u64) -> Option<Self> {
        Tree::new(checkpoint, seed).map(Self)
    }

    pub(crate) fn checkpoint(&self) -> String {
        self.0.checkpoint()
    }

    /// Searches for one round. Returns the best complete strategy's cost in cards, if there is one.
    pub(crate) fn improve(&mut self) -> Option<f32> {
        self.0.improve(ROUND);
        Some(self.0.cost()).filter(|cost| cost.is_finite())
    }

    /// The best strategy as text, after `rounds` rounds of search for drawings that its plans can
    /// share.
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
