//! Computes the repertoire: the cards that win most games for a fallible student.
//!
//! Trial games grow a [`Graph`] of won positions. Between rounds of them [`Worth`] says which cards
//! pay, and the next games follow those cards, while they keep trying the other winning moves.

mod choice;
mod graph;
mod stand_in;
mod worth;

use super::Card;
use choice::{DEFENDERS, choose, in_teaching_order};
use graph::{BINS, Graph, VertexId};
use rand::RngExt;
use rand::seq::IndexedRandom;
pub(crate) use stand_in::{Defender, StandIn};
use worth::{Pair, Worth, times, total};

const FIRST_PRICE: f32 = 0.001;
/// How often a trial game tries a card where none seems to pay.
const CURIOSITY: f64 = 0.2;

pub(crate) struct Fitter {
    pub(crate) graph: Graph,
    worth: Worth,
    stand_in: StandIn,
    /// How many cards are wanted.
    count: usize,
}

impl Fitter {
    pub(crate) fn new(graph: Graph, count: usize, seed: u64) -> Self {
        let mut fitter = Self {
            graph,
            worth: Worth::new(FIRST_PRICE),
            stand_in: StandIn::new(seed),
            count,
        };
        fitter.graph.root(&fitter.stand_in);
        // The usual chances are worked out from each other, so they take a few passes to settle.
        for _ in 0..4 {
            fitter.cards();
        }
        fitter
    }

    /// The best cards as far as is known, in the order of teaching.
    pub(crate) fn cards(&mut self) -> Vec<Card> {
        self.worth.update(&self.graph);
        let mut chosen = Vec::new();
        for _ in 0..4 {
            // Aiming a little high leaves enough to choose from.
            chosen = choose(&self.graph, &mut self.worth);
            let excess = chosen.len() as f32 / (1.04 * self.count as f32);
            self.worth.price = (self.worth.price * excess.sqrt()).max(FIRST_PRICE / 4.0);
        }
        in_teaching_order(chosen, self.count)
    }

    /// Plays one game, as far as the student keeps the win, and adds what it meets to the graph.
    pub(crate) fn play_trial(&mut self) {
        let defender = usize::from(self.stand_in.rng.random::<f32>() > DEFENDERS[0] / 2.0);
        let (mut id, mut often) = (self.graph.root(&self.stand_in), DEFENDERS);
        while !self.graph.vertex(id).is_finished() {
            let vertex = self.graph.vertex_mut(id);
            let (game, is_turn) = (vertex.game(), vertex.discs.is_multiple_of(2));
            vertex.visits += 1;
            if is_turn || defender == 0 || total(often) > self.worth.price && often[0] > 0.0 {
                vertex.ask(&game, &mut self.stand_in);
            }
            let is_often = total(often) > self.worth.price;
            for square in game
                .legal_moves()
                .into_iter()
                .filter(|_| is_turn && is_often)
            {
                vertex.judge(&game, square, &self.stand_in);
            }
            let card = (is_turn && is_often).then(|| self.card_to_try(id, often));
            let Some((bin, chances)) = (card.flatten().map(|bin| (bin, [1.0; 2])))
                .or_else(|| self.unaided_move(id, defender))
            else {
                return;
            };
            id = self.graph.child(id, &game, bin, &self.stand_in);
            often = times(often, chances);
            let met = self.worth.met.get(&id).copied().unwrap_or_default();
            often = [often[0].max(met[0]), often[1].max(met[1])];
        }
    }

    /// A winning move of the students' or a reply, as often as it is played, with its chances.
    fn unaided_move(&mut self, id: VertexId, defender: usize) -> Option<(usize, Pair)> {
        let vertex = self.graph.vertex(id);
        let chances = |bin| match vertex.wins[bin] {
            _ if !vertex.discs.is_multiple_of(2) => vertex.chances(bin),
            Some(true) => [vertex.share(bin).unwrap_or(0.0); 2],
            _ => [0.0; 2],
        };
        let moves: Vec<_> = (0..BINS).map(|bin| (bin, chances(bin))).collect();
        let chosen = moves.choose_weighted(&mut self.stand_in.rng, |it| it.1[defender]);
        chosen.ok().copied()
    }

    /// The winning move that seems best, unless another has had too few trials to tell.
    fn card_to_try(&mut self, id: VertexId, often: Pair) -> Option<usize> {
        let (graph, vertex) = (&self.graph, self.graph.vertex(id));
        let winning = || (0..BINS).filter(|&bin| vertex.wins[bin] == Some(true));
        let is_lost = winning().all(|bin| vertex.share(bin) == Some(0.0));
        let pays = self.worth.decide(graph, id, often).card.is_some();
        if !pays && !is_lost && !self.stand_in.rng.random_bool(CURIOSITY) {
            return None;
        }
        let visits =
            |bin: usize| vertex.children[bin].map_or(0, |it| graph.vertex(it).visits) as f32;
        let fair = (vertex.visits as f32).powf(0.75) / 4.0;
        let promise = |bin| {
            let worth = self.worth.of_move(graph, vertex, bin, often);
            let worth = total(times(often, worth)) / total(often);
            let doubt = 0.3 / (1.0 + visits(bin)).sqrt();
            (bin, worth + doubt + f32::from(visits(bin) < fair))
        };
        let best = winning().map(promise).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|it| it.0)
    }
}
