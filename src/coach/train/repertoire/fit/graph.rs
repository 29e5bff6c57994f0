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

/// A vertex's place in the graph.
pub(super) type VertexId = u32;

#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Graph {
    vertices: Vec<Vertex>,
    /// A board and its mirror image share a vertex.
    by_board: HashMap<u64, VertexId>,
}

/// A position that the first player wins, with either side to move. Arrays go by bin.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct Vertex {
    position: String,
    pub(super) discs: usize,
    /// The first player's score, where it is to move.
    pub(super) score: i32,
    pub(super) visits: u32,
    pub(super) children: [Option<VertexId>; BINS],
    /// How often each move was chosen: by the students, or by the perfect level.
    answers: [u16; BINS],
    /// Whether each move of the first player wins, as far as that was asked.
    pub(super) wins: [Option<bool>; BINS],
    /// The chance of each reply of the varied defence, and the first player's score after it.
    pub(super) varied: [(f32, i32); BINS],
}

impl Vertex {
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
    pub(super) fn vertices(&self) -> impl Iterator<Item = (VertexId, &Vertex)> {
        (0..).zip(&self.vertices)
    }

    pub(super) fn vertex(&self, id: VertexId) -> &Vertex {
        &self.vertices[id as usize]
    }

    pub(super) fn vertex_mut(&mut self, id: VertexId) -> &mut Vertex {
        &mut self.vertices[id as usize]
    }

    pub(super) fn root(&mut self, stand_in: &StandIn) -> VertexId {
        self.find_or_add(&Game::default(), Score::SLOWEST_WIN.value(), stand_in)
    }

    /// The vertex after a move in `game`, which is the vertex's own.
    pub(super) fn child(
        &mut self,
        id: VertexId,
        game: &Game,
        bin: usize,
        stand_in: &StandIn,
    ) -> VertexId {
        let child = self.vertex(id).children[bin].unwrap_or_else(|| {
            let after = game.landing(bin).and_then(|it| game.after(it).ok());
            let score = self.vertex(id).varied[bin].1;
            self.find_or_add(&after.expect("the bin has room"), score, stand_in)
        });
        *self.vertex_mut(id).children[bin].insert(child)
    }

    fn find_or_add(&mut self, game: &Game, score: i32, stand_in: &StandIn) -> VertexId {
        let [plain, mirrored] = board_keys(game.current());
        *self.by_board.entry(plain.min(mirrored)).or_insert_with(|| {
            let mut vertex = Vertex {
                position: game.position(),
                discs: game.moves().len(),
                score,
                ..Vertex::default()
            };
            if !vertex.discs.is_multiple_of(2) {
                vertex.find_replies(game, stand_in);
            }
            self.vertices.push(vertex);
            self.vertices.len() as VertexId - 1
        })
    }
}
