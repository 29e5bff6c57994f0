//! What the value network is told about a position: what each empty cell is good for.
//!
//! A plane is a set of empty cells that are of some use to one side, such as its threats. Each
//! column names a row of weights for every plane, by the pattern that the plane has in the next few
//! cells. Nothing depends on where the column is, so one fit serves every size of board. A change
//! here needs a new fit.

use crate::engine::exact::bits::Word;
use crate::engine::exact::line_set::{LineSet, Steps};
use crate::engine::exact::node::Node;
use crate::engine::exact::shape::Shape;

/// The planes of one side, and as many counts of its lines.
const PLANES: usize = 7;
/// The rows of a column: for both sides' planes, and for its empty cells.
pub(crate) const GROUP: usize = 2 * PLANES + 1;
/// How many empty cells of a column are seen.
const SIGHT: usize = 6;
/// The number of bit patterns of `SIGHT` cells, which is also how many values a count can take.
const VALUES: usize = 1 << SIGHT;
/// The first rows are for columns with an even number of empty cells, the next for those with an
/// odd number, and the last for the board as a whole.
pub(crate) const INPUT_ROWS: usize = 3 * GROUP * VALUES;

/// What one side has to build on.
struct Prospects<W> {
    planes: [W; PLANES],
    counts: [i32; PLANES],
}

impl<W: Word> Prospects<W> {
    #[inline(always)]
    fn new(shape: &Shape, pieces: W, threats: W, taken: W) -> Self {
        let (open, playable) = (W::of(shape.board) & !taken, shape.playable(taken));
        let (steps, upper_rows) = (Steps(shape.steps), W::of(shape.upper_rows));
        let [_, one, two, three] = shape.nearly_filled(LineSet::each(pieces), steps);
        let (live, upright) = (shape.lines_in(pieces | open), shape.upright_lines());
        let stacked = two & !one & live & upright;
        // An upright line can always be blocked, so it is good for one threat and no more.
        let sloping = live & !upright;
        let (two_gaps, three_gaps) = (two & !one & sloping, three & !two & sloping);

        let upper = shape.lines_in(pieces | playable | open & upper_rows);
        let lower = shape.lines_in(pieces | playable | open & !upper_rows);
        let at_hand = two_gaps & shape.lines_in(pieces | playable);
        let begun = two_gaps & !shape.lines_in(pieces | open & !playable);
        let [a, b, c, d] = shape.spread(at_hand | stacked, steps).words();
        let forcing = (a | b | c | d) & open;
        let forks = (a & b | c & d | (a | b) & (c | d)) & playable;
        let tactics = forks.count() << 3 | (forcing & playable).count().min(7);
        Self {
            planes: [
                threats,
                forcing | shape.cells_of(begun) & !playable,
                shape.cells_of(two_gaps & upper & !at_hand),
                shape.cells_of(two_gaps & !upper),
                shape.cells_of(three_gaps & upper),
                shape.cells_of(three_gaps & lower),
                shape.cells_of(sloping),
            ],
            counts: [
                tactics,
                begun.count(),
                two_gaps.count(),
                three_gaps.count(),
                live.count() / 2,
                (live & upper).count(),
                (live & lower).count(),
            ],
        }
    }
}

/// Hands `group` the rows for the whole board, and then those of each column that is not full.
#[inline(always)]
pub(crate) fn groups<W: Word>(
    shape: &Shape,
    node: &Node<W>,
    mut group: impl FnMut([usize; GROUP]),
) {
    let my = Prospects::new(shape, node.mine, node.my_threats, node.taken);
    let their = Prospects::new(shape, node.theirs(), node.their_threats, node.taken);
    let row = |part: usize, fact: usize, value: usize| (part * GROUP + fact) * VALUES + value;
    let (mut rows, count) = ([0; GROUP], |count: i32| (count as usize).min(VALUES - 1));
    for plane in 0..PLANES {
        rows[plane] = row(2, plane, count(my.counts[plane]));
        rows[PLANES + plane] = row(2, PLANES + plane, count(their.counts[plane]));
    }
    rows[GROUP - 1] = row(2, GROUP - 1, count(node.empty_cells / 2));
    group(rows);

    let (mut heights, stage) = (shape.heights(node.taken), node.empty_cells as usize / 6);
    for column in 0..shape.width as u32 {
        let next = heights.lowest_bit();
        heights = heights.without_lowest();
        let empty = (column * shape.stride() + shape.height - next) as usize;
        if empty == 0 {
            continue;
        }
        let pattern = |cells: W| (cells >> next).into() as usize % (1 << empty.min(SIGHT));
        for plane in 0..PLANES {
            rows[plane] = row(empty % 2, plane, pattern(my.planes[plane]));
            rows[PLANES + plane] = row(empty % 2, PLANES + plane, pattern(their.planes[plane]));
        }
        rows[GROUP - 1] = row(empty % 2, GROUP - 1, stage.min(7) << 3 | (empty / 2).min(7));
        group(rows);
    }
}
