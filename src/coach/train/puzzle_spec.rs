//! The kind of puzzle that is looked for, and how the search grows less choosy as it goes on.

use super::puzzle::Puzzle;
use super::topic::Topic;
use crate::coach::explain::Idea;
use crate::game::Rules;
use std::ops::RangeInclusive;

/// For this many games, the search accepts only positions in which most bins are open.
const CHOOSY_GAMES: usize = 300;
/// With `or_near`, the range of accepted depths widens by one each way after every this many games.
const GAMES_FOR_A_DEPTH: usize = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PuzzleSpec {
    /// The puzzle's topic. With `None`, any "win in N" will do.
    pub(super) topic: Option<Topic>,
    pub(super) depth: usize,
    /// Whether another depth will do, if the topic has few puzzles of this one.
    pub(super) or_near: bool,
}

impl PuzzleSpec {
    /// Whether the classic board is known to have plenty of puzzles of this kind.
    pub(super) fn is_usual(self) -> bool {
        self.or_near || (self.topic.is_none() && Puzzle::DEPTHS.contains(&self.depth))
    }

    /// Whether such a puzzle could exist: the depth has to fit the board or, if the topic has only
    /// one depth, be that depth.
    pub(super) fn may_exist(self, rules: Rules) -> bool {
        let only_depth = self
            .topic
            .map(Topic::usual_depths)
            .filter(|depths| depths.start() == depths.end());
        let depths = only_depth.unwrap_or(1..=rules.cells().div_ceil(2));
        self.or_near || depths.contains(&self.depth)
    }

    /// The depths that are accepted once `games` games have been searched.
    pub(super) fn depths(self, games: usize) -> RangeInclusive<usize> {
        let Some(topic) = self.topic.filter(|_| self.or_near) else {
            return self.depth..=self.depth;
        };
        let (least, most) = topic.usual_depths().into_inner();
        let (depth, spread) = (self.depth.clamp(least, most), games / GAMES_FOR_A_DEPTH);
        depth.saturating_sub(spread).max(least)..=(depth + spread).min(most)
    }

    /// The fewest legal moves that a puzzle may have. With most bins full there is little to puzzle
    /// over, but small boards have no better, and some ideas belong to the end of the game.
    pub(super) fn fewest_moves(self, rules: Rules, games: usize) -> usize {
        let most_bins = (2 * rules.width()).div_ceil(3).max(2);
        match self.topic {
            _ if games > CHOOSY_GAMES => 2,
            Some(Topic::Idea(Idea::PoisonedCell | Idea::OddThreat | Idea::EvenThreat)) => {
                most_bins.min(3)
            }
            _ => most_bins,
        }
    }

    /// How many positions of a game to look at, from its end. Those long before it are seldom
    /// puzzles and are the slowest to rule out, but an open three belongs to the opening.
    pub(super) fn positions(self, depth: usize) -> usize {
        match self.topic {
            Some(Topic::Idea(Idea::OpenThree)) => usize::MAX,
            _ => 2 * depth + 2,
        }
    }

    pub(super) fn in_words(self) -> String {
        match self.topic {
            None => format!("win in {}", self.depth),
            Some(topic) if self.or_near => format!("{topic} puzzle"),
            Some(topic) => format!("{topic} puzzle of depth {}", self.depth),
        }
    }
}
