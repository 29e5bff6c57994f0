//! What a position is worth to a student who may learn cards, each at a price.
//!
//! A card pays if the games that it saves are worth more than the price. That depends on how often
//! its position is met, so a position has a worth for each such frequency.

use super::graph::{BINS, Graph, Vertex, VertexId};
use std::collections::HashMap;

/// One number for games against the perfect level, and one for the varied defence.
pub(super) type Pair = [f32; 2];

/// A person is not the stand-in. In the opening they slip this often where it would not.
const DOUBT: f32 = 0.02;
const OPENING_DISCS: usize = 10;
/// How far the replies that were tried speak for those that were not.
const LIKENESS: f32 = 0.6;

pub(super) struct Worth {
    /// The share of all games that a card has to save.
    pub(super) price: f32,
    /// How often the last choice of cards meets each position, by all orders of moves.
    pub(super) met: HashMap<VertexId, Pair>,
    /// The usual chance of a win without cards, by the discs and the score.
    usual: HashMap<(usize, i32), f32>,
    known: HashMap<(VertexId, [i8; 2]), Pair>,
}

/// Whether a position is to have a card.
pub(super) struct Decision {
    /// The card's bin, and the share of all games that it saves beyond its price.
    pub(super) card: Option<(usize, f32)>,
    worth: Pair,
}

pub(super) fn total(pair: Pair) -> f32 {
    pair[0] + pair[1]
}

pub(super) fn times(one: Pair, other: Pair) -> Pair {
    [one[0] * other[0], one[1] * other[1]]
}

pub(super) fn plus(one: Pair, other: Pair) -> Pair {
    [one[0] + other[0], one[1] + other[1]]
}

impl Worth {
    pub(super) fn new(price: f32) -> Self {
        Self {
            price,
            met: HashMap::new(),
            usual: HashMap::new(),
            known: HashMap::new(),
        }
    }

    /// Forgets what depends on the price, or on the last choice of cards.
    pub(super) fn forget_cards(&mut self) {
        self.known.retain(|&(_, often), _| often == [i8::MIN; 2]);
    }

    /// Starts afresh from a graph that has grown.
    pub(super) fn update(&mut self, graph: &Graph) {
        self.known.clear();
        let mut sums = HashMap::<_, (f32, f32)>::new();
        for (id, vertex) in graph.vertices().filter(|it| it.1.discs.is_multiple_of(2)) {
            let (sum, count) = sums
                .entry((vertex.discs, vertex.score))
                .or_insert((0.5, 1.0));
            *sum += self.of_turn(graph, id, [0.0; 2])[1];
            *count += 1.0;
        }
        let means = sums.into_iter().map(|(kind, it)| (kind, it.0 / it.1));
        self.usual = means.collect();
    }

    /// Whether to learn a card for a position that comes up in a share `often` of the games.
    pub(super) fn decide(&mut self, graph: &Graph, id: VertexId, often: Pair) -> Decision {
        let vertex = graph.vertex(id);
        let winning = || (0..BINS).filter(|&bin| vertex.wins[bin] == Some(true));
        let doubt = DOUBT * f32::from(vertex.discs < OPENING_DISCS);
        let mut unaided = [0.0; 2];
        for bin in winning() {
            let share = [vertex.share(bin).unwrap_or(0.0) * (1.0 - doubt); 2];
            let worth = self.of_move(graph, vertex, bin, times(often, share));
            unaided = plus(unaided, times(worth, share));
        }
        let mut best = Decision {
            card: None,
            worth: unaided,
        };
        for bin in winning().filter(|&bin| vertex.children[bin].is_some()) {
            if total(often) <= self.price {
                break;
            }
            let cost = self.price / total(often);
            let worth = self.of_move(graph, vertex, bin, often).map(|it| it - cost);
            let gain = total(times(often, worth)) - total(times(often, unaided));
            if gain > best.card.map_or(0.0, |it| it.1) {
                let card = Some((bin, gain));
                best = Decision { card, worth };
            }
        }
        best
    }

    /// The worth of a winning move of the first player's.
    pub(super) fn of_move(
        &mut self,
        graph: &Graph,
        vertex: &Vertex,
        bin: usize,
        often: Pair,
    ) -> Pair {
        let Some(after) = vertex.children[bin].map(|id| graph.vertex(id)) else {
            return [self.usual(vertex.discs + 2, vertex.score); 2];
        };
        let (mut sum, mut tried, mut surprise) = ([0.0; 2], 0.0, [0.0; 2]);
        let mut untried = [0.0; 2];
        for bin in (0..BINS).filter(|&bin| after.varied[bin].0 > 0.0) {
            let chances = after.chances(bin);
            let usual = self.usual(after.discs + 1, after.varied[bin].1);
            let worth = match after.children[bin] {
                Some(id) => {
                    let worth = self.of_turn(graph, id, times(often, chances));
                    surprise = plus(surprise, worth.map(|it| (it - usual) * chances[1]));
                    tried += chances[1];
                    worth
                }
                None => {
                    untried = plus(untried, chances);
                    [usual; 2]
                }
            };
            sum = plus(sum, times(worth, chances));
        }
        let surprise = surprise.map(|it| LIKENESS * it / f32::max(tried, f32::EPSILON));
        plus(sum, times(untried, surprise)).map(|it| it.min(1.0))
    }

    /// The chance of a win with the first player to move, less the price of the cards it takes.
    pub(super) fn of_turn(&mut self, graph: &Graph, id: VertexId, often: Pair) -> Pair {
        if graph.vertex(id).is_finished() {
            return [1.0; 2];
        }
        let met = self.met.get(&id).filter(|_| total(often) > 0.0);
        let often = met.map_or(often, |it| [often[0].max(it[0]), often[1].max(it[1])]);
        let often = if total(often) > self.price {
            often
        } else {
            [0.0; 2]
        };
        // Frequencies that are nearly the same share an answer.
        let key = (id, often.map(|it| (2.0 * it.log2()) as i8));
        if let Some(&worth) = self.known.get(&key) {
            return worth;
        }
        let worth = self.decide(graph, id, often).worth;
        self.known.insert(key, worth);
        worth
    }

    fn usual(&self, discs: usize, score: i32) -> f32 {
        self.usual.get(&(discs, score)).copied().unwrap_or(0.5)
    }
}
