//! The won positions that trial games have met, and what the players did in them.

use super::stand_in::StandIn;
use crate::coach::train::repertoire::card::board_keys;
use crate::engine::Score;
use crate::game::{Game, Rules, Square};
use crate::player::Level;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

pub(super) const BINS: usize = 7;

/// The students take turns to be asked, so that the cards do not suit one of them alone.
const STUDENTS: [usize; 8] = [12, 14, 12, 11, 12, 14, 12, 15];
/// A player is asked for its move once more on each visit, between these numbers of times.
const FEWEST_ANSWERS: u16 = 3;
const MOST_ANSWERS: u16 = 64;
/// The share of first replies that go to any bin, since the course has to meet them all.
const ANY_FIRST_REPLY: f32 = 0.15;

/// A node's place in the graph.
pub(super) type Id = u32;

#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Graph {
    nodes: Vec<Node>,
    /// A board and its mirror image share a node.
    by_board: HashMap<u64, Id>,
}

/// A position that the first player wins, with either side to move. Arrays go by bin.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct Node {
    position: String,
    pub(super) discs: usize,
    /// The first player's score, where it is to move.
    pub(super) score: i32,
    pub(super) visits: u32,
    pub(super) children: [Option<Id>; BINS],
    /// How often each move was chosen: by the students, or by the perfect level.
    answers: [u16; BINS],
    /// Whether each move of the first player wins, as far as that was asked.
    pub(super) wins: [Option<bool>; BINS],
    /// The chance of each reply of the varied defence, and the first player's score after it.
    pub(super) varied: [(f32, i32); BINS],
}

impl Node {
    pub(super) fn game(&self) -> Game {
        Game::from_position(Rules::default(), &self.position).expect("it was played")
    }

    /// Whether the first player is to move and wins within two moves, which no student misses.
    pub(super) fn is_finished(&self) -> bool {
        self.score >= Score::win_after(self.discs + 2, Rules::default().cells()).value()
    }

    /// The share of the answers that went to a bin. There is none before anybody was asked.
    pub(super) fn share(&self, bin: usize) -> Option<f32> {
        let all: u16 = self.answers.iter().sum();
        (all > 0).then(|| f32::from(self.answers[bin]) / f32::from(all))
    }

    /// The chance of a reply from the perfect level, and from the varied defence.
    pub(super) fn chances(&self, bin: usize) -> [f32; 2] {
        let varied = self.varied[bin].0;
        [self.share(bin).unwrap_or(varied), varied]
    }

    /// Asks the students, or the perfect level, for some more moves.
    pub(super) fn ask(&mut self, game: &Game, stand_in: &mut StandIn) {
        let asked: u16 = self.answers.iter().sum();
        for count in asked..(asked + 1).clamp(FEWEST_ANSWERS, MOST_ANSWERS) {
            let student = Level::STEPS[STUDENTS[usize::from(count) % STUDENTS.len()] - 1];
            let square = stand_in.move_of([student, Level::Perfect][self.discs % 2], game);
            self.answers[square.column] += 1;
            if self.discs.is_multiple_of(2) {
                self.judge(game, square, stand_in);
            }
        }
    }

    pub(super) fn judge(&mut self, game: &Game, square: Square, stand_in: &StandIn) {
        self.wins[square.column].get_or_insert_with(|| stand_in.keeps_win(game, square));
    }

    fn find_replies(&mut self, game: &Game, stand_in: &StandIn) {
        for (square, score, chance) in stand_in.varied_replies(game) {
            self.varied[square.column] = (chance, -score.value());
        }
        if self.discs == 1 {
            for (chance, score) in &mut self.varied {
                *chance += ANY_FIRST_REPLY * (1.0 / BINS as f32 - *chance);
                *score = (*score).max(Score::SLOWEST_WIN.value());
            }
        }
    }
}

impl Graph {
    pub(super) fn nodes(&self) -> impl Iterator<Item = (Id, &Node)> {
        (0..).zip(&self.nodes)
    }

    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    pub(super) fn node_mut(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[id as usize]
    }

    pub(super) fn root(&mut self, stand_in: &StandIn) -> Id {
        self.find_or_add(&Game::default(), Score::SLOWEST_WIN.value(), stand_in)
    }

    /// The node after a move in `game`, which is the node's own.
    pub(super) fn child(&mut self, id: Id, game: &Game, bin: usize, stand_in: &StandIn) -> Id {
        let child = self.node(id).children[bin].unwrap_or_else(|| {
            let after = game.landing(bin).and_then(|it| game.after(it).ok());
            let score = self.node(id).varied[bin].1;
            self.find_or_add(&after.expect("the bin has room"), score, stand_in)
        });
        *self.node_mut(id).children[bin].insert(child)
    }

    fn find_or_add(&mut self, game: &Game, score: i32, stand_in: &StandIn) -> Id {
        let [plain, mirrored] = board_keys(game.current());
        *self.by_board.entry(plain.min(mirrored)).or_insert_with(|| {
            let mut node = Node {
                position: game.position(),
                discs: game.moves().len(),
                score,
                ..Node::default()
            };
            if !node.discs.is_multiple_of(2) {
                node.find_replies(game, stand_in);
            }
            self.nodes.push(node);
            self.nodes.len() as Id - 1
        })
    }
}
