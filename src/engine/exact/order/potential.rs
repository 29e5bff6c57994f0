//! What one side has to build on.

use crate::engine::exact::bits::Word;
use crate::engine::exact::line_set::{LineSet, Steps};
use crate::engine::exact::shape::Shape;

pub(super) struct Potential<W> {
    pub(super) pieces: W,
    pub(super) threats: W,
    /// The cells that would make a threat: each lies in a line that lacks two pieces at most.
    pub(super) openings: W,
    /// The cells, not yet playable, that one move could turn into threats.
    pub(super) next_threats: W,
    /// The playable cells that would make a playable threat.
    pub(super) forcing: W,
    /// The playable cells that would make playable threats in two directions.
    pub(super) forks: W,
}

impl<W: Word> Potential<W> {
    #[inline(always)]
    pub(super) fn new(shape: &Shape, pieces: W, threats: W, taken: W) -> Self {
        let (open, playable) = (W::of(shape.board) & !taken, shape.playable(taken));
        let (steps, unsupported) = (Steps(shape.steps), open & !playable);
        let [_, _, two_short, _] = shape.nearly_filled(LineSet::each(pieces), steps);
        let two_short = two_short & shape.lines_in(pieces | open);
        let begun = two_short & !shape.lines_in(pieces | unsupported);
        // Up a column, the second cell is playable as soon as the first is played.
        let mut at_hand = [pieces; 4];
        for (direction, cells) in at_hand.iter_mut().enumerate() {
            let is_vertical = shape.steps[direction] == 1;
            *cells = pieces | if is_vertical { open } else { playable };
        }
        let forcing = two_short & shape.line_starts(LineSet::new(at_hand), steps);
        let [a, b, c, d] = shape.spread(forcing, steps).words();
        let forks = if shape.has_two_directions() {
            a & b
        } else {
            a & b | c & d | (a | b) & (c | d)
        };
        Self {
            pieces,
            threats: threats & open,
            openings: shape.cells_of(two_short) & open,
            next_threats: shape.cells_of(begun) & unsupported & !threats,
            forcing: (a | b | c | d) & playable,
            forks: forks & playable,
        }
    }
}
