//! The cards that pay, and the order in which to teach them.

use super::graph::{BINS, Graph, VertexId};
use super::worth::{Pair, Worth, plus, times, total};
use crate::coach::train::repertoire::Card;
use crate::game::Game;
use std::collections::BTreeMap;

/// How much each defender matters.
pub(super) const DEFENDERS: Pair = [0.25, 0.75];

pub(super) struct Chosen {
    card: Card,
    /// How often it is met.
    often: f32,
    gain: f32,
}

/// How often a position is met, and by which moves most often.
struct Arrival {
    often: Pair,
    likeliest: (f32, Game),
}

/// Follows the games forward a move at a time, and takes every card that pays.
pub(super) fn choose(graph: &Graph, worth: &mut Worth) -> Vec<Chosen> {
    let (often, likeliest) = (DEFENDERS, (1.0, Game::default()));
    let mut layer = BTreeMap::from([(0, Arrival { often, likeliest })]);
    let (mut chosen, mut met) = (Vec::new(), Vec::new());
    while !layer.is_empty() {
        let mut next = BTreeMap::<VertexId, Arrival>::new();
        for (id, Arrival { often, likeliest }) in layer {
            let (vertex, game) = (graph.vertex(id), likeliest.1);
            let is_mirrored = vertex.game().current() != game.current();
            let square = |bin| game.landing(if is_mirrored { BINS - 1 - bin } else { bin });
            let is_turn = vertex.discs.is_multiple_of(2);
            let card = is_turn
                .then(|| worth.decide(graph, id, often).card)
                .flatten();
            for (bin, child) in (0..BINS).filter_map(|bin| Some((bin, vertex.children[bin]?))) {
                let chances = match card {
                    Some((best, _)) => [f32::from(bin == best); 2],
                    None if is_turn => [vertex.share(bin).unwrap_or(0.0); 2],
                    None => vertex.chances(bin),
                };
                let after = square(bin).and_then(|it| game.after(it).ok());
                let after = after.expect("it was played");
                arrive(&mut next, child, times(often, chances), after);
            }
            met.push((id, often));
            if let Some((square, gain)) = card.and_then(|it| Some((square(it.0)?, it.1))) {
                let (card, often) = (Card { game, square }, total(often));
                chosen.push(Chosen { card, often, gain });
            }
        }
        next.retain(|&id, it| {
            total(it.often) > worth.price / 20.0 && !graph.vertex(id).is_finished()
        });
        layer = next;
    }
    worth.met = met.into_iter().collect();
    worth.forget_cards();
    chosen
}

fn arrive(layer: &mut BTreeMap<VertexId, Arrival>, id: VertexId, often: Pair, game: Game) {
    let arrival = layer.entry(id).or_insert(Arrival {
        often: [0.0; 2],
        likeliest: (0.0, game.clone()),
    });
    arrival.often = plus(arrival.often, often);
    if total(often) > arrival.likeliest.0 {
        arrival.likeliest = (total(often), game);
    }
}

/// The best so many, line by line. Each line starts at the likeliest card that is left, and goes
/// on to the likeliest that follows from it. The chapter with the likeliest card comes first.
pub(super) fn in_teaching_order(mut chosen: Vec<Chosen>, count: usize) -> Vec<Card> {
    chosen.sort_by(|one, other| other.gain.total_cmp(&one.gain));
    chosen.truncate(count);
    chosen.sort_by(|one, other| other.often.total_cmp(&one.often));
    let mut left: Vec<_> = chosen.into_iter().map(|it| it.card).collect();
    let mut cards = Vec::<Card>::new();
    while !left.is_empty() {
        let is_next = |card: &Card, shared: usize| {
            let last = cards.last().map_or(&[][..], |it| it.game.moves());
            let is_first = !left.iter().any(|it| it.leads_to(card));
            is_first
                && card
                    .game
                    .moves()
                    .starts_with(&last[..shared.min(last.len())])
        };
        // The same line, or else the same chapter, or else any.
        let next = [usize::MAX, 2, 0]
            .into_iter()
            .find_map(|shared| left.iter().position(|card| is_next(card, shared)));
        cards.push(left.remove(next.unwrap_or(0)));
    }
    cards
}
