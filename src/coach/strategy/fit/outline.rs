//! The best strategy of a tree, as the turns that it meets and the chances of meeting them.

use super::tree::{Tree, bin};
use crate::coach::strategy::board::{Board, Cells, Turn, each, mirrored};
use crate::coach::strategy::drawing::Drawing;
use crate::coach::strategy::oracle::Oracle;
use crate::coach::train::varied_chances;
use crate::engine::Score;
use std::collections::HashMap;

/// People also play what the varied defence never does, so for the order of teaching this share
/// of the replies is taken to be random.
const RANDOM_REPLIES: f32 = 0.1;

/// How likely something is, against the varied defence and against a person.
#[derive(Clone, Copy, Default)]
pub(super) struct Chance {
    pub(super) varied: f32,
    pub(super) person: f32,
}

/// A turn that the strategy meets. In the outline, a stage comes after those that lead to it.
pub(super) struct Stage {
    /// The likeliest moves that reach this stage. `parent` is the previous stage along them.
    pub(super) moves: String,
    pub(super) parent: Option<usize>,
    pub(super) turn: Turn,
    /// The plan that takes over, or else the move.
    pub(super) answer: Result<Drawing, Cells>,
    /// The stages that the replies to that move lead to. All other replies lose to tactics.
    pub(super) next: Vec<(usize, Chance)>,
    pub(super) likelihood: f32,
}

impl Stage {
    pub(super) fn is_card(&self) -> bool {
        self.answer.is_err() && self.turn.board.blocks() == 0
    }

    /// The stage's board in canonical form, which is equal for a board and its mirror image.
    pub(super) fn board(&self) -> Board {
        self.turn.board.min(self.turn.board.mirrored())
    }
}

pub(super) fn outline(tree: &Tree) -> Vec<Stage> {
    let stage = |moves, parent, turn, likelihood| Stage {
        moves,
        parent,
        turn,
        answer: tree.settle(turn),
        next: Vec::new(),
        likelihood,
    };
    let mut stages = vec![stage(String::new(), None, Turn::default(), 1.0)];
    let (mut index, mut done) = (HashMap::new(), 0);
    while done < stages.len() {
        let level = done..stages.len();
        done = level.end;
        agree_on_cards(&mut stages[level.clone()]);
        for parent in level {
            let Err(cell) = stages[parent].answer else {
                continue;
            };
            let board = stages[parent].turn.board.with_mine(cell);
            let varied = varied_replies(&tree.finder.referee.oracle, board);
            for turn in board.open_turns() {
                let varied = varied.iter().find(|reply| reply.0 == turn.last);
                let varied = varied.map_or(0.0, |reply| reply.1);
                let random = 1.0 / board.playable().count_ones() as f32;
                let person = varied + RANDOM_REPLIES * (random - varied);
                let moves = format!("{}{}{}", stages[parent].moves, bin(cell), bin(turn.last));
                let new = stage(
                    moves,
                    Some(parent),
                    turn,
                    stages[parent].likelihood * person,
                );
                let child = *index
                    .entry(turn.min(turn.mirrored()))
                    .or_insert(stages.len());
                match stages.get_mut(child) {
                    None => stages.push(new),
                    Some(old) if old.likelihood < new.likelihood => *old = new,
                    Some(_) => {}
                }
                stages[parent].next.push((child, Chance { varied, person }));
            }
        }
    }
    stages
}

/// Each reply of the varied defence, with its chance.
fn varied_replies(oracle: &Oracle, board: Board) -> Vec<(Cells, f32)> {
    let score = |reply| {
        let score = oracle.score(board.mine, board.with_theirs(reply), 1..=21);
        Score(-score.expect("the search for a strategy has no limit"))
    };
    varied_chances(Vec::from_iter(
        each(board.playable()).map(|reply| (reply, score(reply))),
    ))
}

/// A card serves every order of moves, so the turns that share its board all take its move.
fn agree_on_cards(stages: &mut [Stage]) {
    let mut cards = HashMap::new();
    for stage in &*stages {
        if let Err(cell) = stage.answer {
            cards
                .entry(stage.board())
                .or_insert((stage.turn.board, cell));
        }
    }
    for stage in stages {
        if let Some(&(board, cell)) = cards.get(&stage.board()) {
            stage.answer = Err(if board == stage.turn.board {
                cell
            } else {
                mirrored(cell)
            });
        }
    }
}
