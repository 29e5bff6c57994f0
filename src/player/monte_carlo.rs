//! Monte Carlo tree search (UCT), which `perfect` uses where long lines put a proof out of reach.
//!
//! With lines of five or more, most games are decided as the board fills up, far beyond the sight
//! of the estimating search. Games played at random to their end judge that better, and so they
//! do than a value network like the one for lines of four.

use crate::engine::Limit;
use crate::engine::estimate::bitboard::{Cells, PlayoutBoard, PlayoutChoices, PlayoutLayout, each};
use crate::engine::estimate::each_move;
use crate::game::{Position, Square};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use std::ops::Range;

const SHORTEST_LINE: usize = 5;

/// How much a move gains from having been tried less often than the others.
const EXPLORATION: f32 = 0.6;
/// A position gets its own moves in the tree once it has been reached this often.
const VISITS_TO_EXPAND: u32 = 2;
/// The tree stops growing at about 40 MB.
const MOST_NODES: usize = 2_000_000;

/// The playouts between two looks at the limit.
const BATCH: u32 = 64;
/// With fewer playouts than this, the estimating search knows better.
const FEWEST_PLAYOUTS: u32 = 1000;
/// No count overflows within so many.
const MOST_PLAYOUTS: u32 = 1 << 30;

/// A result for one side, in half points.
type Points = u32;
const WIN: Points = 2;
const DRAW: Points = 1;
const LOSS: Points = 0;

/// The move that does best in playouts, of those in which a search under `for_tactics` finds no
/// forced loss. There is none where that search settles the move, or the rules do not suit.
pub(super) fn choose(
    position: &Position,
    seed: u64,
    for_tactics: &Limit,
    limit: &Limit,
) -> Option<Square> {
    let rules = position.rules();
    let layout = PlayoutLayout::new(rules).filter(|_| rules.connect() >= SHORTEST_LINE)?;
    let mut estimates = each_move(position, for_tactics);
    let is_settled = estimates[0].is_decided() || estimates.iter().all(|it| it.proof.is_some());
    estimates.retain(|estimate| !estimate.is_decided());
    if is_settled || estimates.len() == 1 {
        return None;
    }

    let board = PlayoutBoard::new(position, &layout);
    let mut tree = Tree {
        nodes: vec![TreeNode::default()],
        rng: SmallRng::seed_from_u64(seed),
    };
    tree.expand(0, layout.cells(estimates.iter().map(|it| it.square)));
    while tree.nodes[0].visits < MOST_PLAYOUTS && limit.spend(BATCH.into()) {
        for _ in 0..BATCH {
            tree.visit(0, board, None);
        }
    }
    let root = &tree.nodes[0];
    let most_tried = tree.nodes[root.children()]
        .iter()
        .max_by_key(|it| it.visits)?;
    Some(match root.visits {
        ..FEWEST_PLAYOUTS => estimates[0].square,
        _ => layout.square(most_tried.cell.into()),
    })
}

struct Tree {
    /// The root comes first, and the children of a node stand together.
    nodes: Vec<TreeNode>,
    rng: SmallRng,
}

/// A move, and the playouts that went through it.
#[derive(Default)]
struct TreeNode {
    cell: u8,
    visits: u32,
    /// For the side that made the move.
    points: Points,
    children: Range<u32>,
}

impl TreeNode {
    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }
}

impl Tree {
    /// Plays one game on from a node, and gives its result for the side to move.
    fn visit(&mut self, index: usize, mut board: PlayoutBoard, last: Option<u32>) -> Points {
        let node = &self.nodes[index];
        if node.children.is_empty()
            && node.visits >= VISITS_TO_EXPAND
            && self.nodes.len() < MOST_NODES
            && let PlayoutChoices::Safe(moves) = board.choices()
        {
            self.expand(index, moves);
        }
        let points = match self.select(index) {
            Some(child) => {
                let cell = self.nodes[child].cell.into();
                board.play(cell);
                WIN - self.visit(child, board, Some(cell))
            }
            None => playout(board, last, &mut self.rng),
        };
        self.nodes[index].visits += 1;
        self.nodes[index].points += WIN - points;
        points
    }

    fn expand(&mut self, index: usize, moves: Cells) {
        let first = self.nodes.len() as u32;
        self.nodes.extend(each(moves).map(|cell| TreeNode {
            cell: cell as u8,
            ..TreeNode::default()
        }));
        self.nodes[index].children = first..self.nodes.len() as u32;
    }

    /// The child with the highest upper confidence bound, unless the node is a leaf.
    fn select(&self, index: usize) -> Option<usize> {
        let parent = &self.nodes[index];
        let log_visits = (parent.visits as f32).ln();
        let bound = |child: &TreeNode| match child.visits as f32 {
            0.0 => f32::INFINITY,
            visits => {
                child.points as f32 / WIN as f32 / visits
                    + EXPLORATION * (log_visits / visits).sqrt()
            }
        };
        let bounds = parent
            .children()
            .map(|child| (child, bound(&self.nodes[child])));
        Some(bounds.max_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }
}

/// Plays safe moves to the end of the game, and gives the result for the side to move.
fn playout(mut board: PlayoutBoard, mut last: Option<u32>, rng: &mut SmallRng) -> Points {
    let mut is_own_turn = true;
    let points = loop {
        let cell = match board.choices() {
            PlayoutChoices::WinNow => break WIN,
            PlayoutChoices::LoseNext => break LOSS,
            PlayoutChoices::BoardFull => break DRAW,
            PlayoutChoices::Safe(moves) => plausible_move(&board, moves, last, rng),
        };
        board.play(cell);
        (last, is_own_turn) = (Some(cell), !is_own_turn);
    };
    if is_own_turn { points } else { WIN - points }
}

/// A good player spares their own threats, and often follows up in the same column, above all on
/// their own parity rows. Playouts that do likewise say far more than wholly random ones.
fn plausible_move(board: &PlayoutBoard, safe: Cells, last: Option<u32>, rng: &mut SmallRng) -> u32 {
    let moves = match safe & !board.below_own_threats() {
        0 => safe,
        sparing => sparing,
    };
    let follow_up = last.map_or(0, |cell| board.above(cell)) & moves;
    let sixteenths = if follow_up & board.parity_cells() == 0 {
        8
    } else {
        15
    };
    if follow_up != 0 && rng.random::<u8>() % 16 < sixteenths {
        return follow_up.trailing_zeros();
    }
    let skipped = rng.random_range(0..moves.count_ones());
    let rest = (0..skipped).fold(moves, |moves, _| moves & (moves - 1));
    rest.trailing_zeros()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::minimax::Minimax;
    use crate::engine::samples;
    use crate::game::{Rules, Variant};
    use rand_chacha::ChaCha8Rng;

    #[test]
    fn playouts_keep_the_result_of_endings_that_the_tactics_do_not_see() {
        let rules = Rules::new(Variant::Classic, 9, 7, 5).unwrap();
        let mut rng = ChaCha8Rng::seed_from_u64(6);
        let nodes = |nodes| Limit::none().with_nodes(nodes);
        let mut checked = 0;
        for seed in 0..150 {
            let game = samples::game(&mut rng, rules, rules.cells() - 10);
            if game.current().piece_count() < rules.cells() - 10 {
                continue;
            }
            let Some(square) = choose(game.current(), seed, &nodes(0), &nodes(5000)) else {
                continue;
            };
            let scores = Minimax::default().score_moves(&game);
            let best = scores.iter().map(|(_, score)| score.prospect()).max();
            let keepers = scores
                .iter()
                .filter(|(_, score)| Some(score.prospect()) == best);
            assert!(
                keepers.clone().any(|&(keeper, _)| keeper == square),
                "{game:?}"
            );
            checked += usize::from(keepers.count() < scores.len());
        }
        assert!(checked > 3, "only {checked} positions");
    }
}
