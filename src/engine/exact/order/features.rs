//! What the network is told about a position and its moves.
//!
//! Each fact has a few possible values, and each value has a row of weights. A change here needs
//! a new fit.

use super::layout::{COLUMN_VALUES, NetworkLayout, flags};
use super::potential::Potential;
use crate::engine::exact::bits::{Word, cells};
use crate::engine::exact::node::Node;

/// No fact has more values than this.
const VALUES: usize = 64;
/// The rows of one set of weights: those for what is in a column, and then those of each fact.
pub(crate) const ROWS: usize = COLUMN_VALUES + Fact::Output as usize * VALUES + 2;

#[derive(Clone, Copy)]
enum Fact {
    // About the position.
    Target,
    Horizon,
    MyThreatPlace,
    TheirThreatPlace,
    // About a move.
    Place,
    LatentThreatPlace,
    OtherThreatPlace,
    Replies,
    GainedOpenings,
    SpoiledOpenings,
    Forcing,
    Tactics,
    // Details of the position.
    Board,
    MyThreat,
    TheirThreat,
    // Details of the cell played.
    LinesThrough,
    Above,
    TwoAbove,
    RestOfColumn,
    // Details of where the move leads.
    LatentThreat,
    GainedOpening,
    SpoiledOpening,
    MyNextThreat,
    TheirNextThreat,
    Tempo,
    MyLastLines,
    TheirLastLines,
    /// Not a fact: its two rows are the output weights, for avoiding a loss and for playing to win.
    Output,
}

impl Fact {
    #[inline(always)]
    fn row(self, value: usize) -> usize {
        COLUMN_VALUES + self as usize * VALUES + value % VALUES
    }

    /// The row for the sizes of two sets, of up to seven each.
    #[inline(always)]
    fn sizes(self, first: i32, second: i32) -> usize {
        self.row((first.min(7) << 3 | second.min(7)) as usize)
    }
}

#[inline(always)]
pub(crate) fn output_row(target: i32) -> usize {
    Fact::Output.row(usize::from(target > 0))
}

/// A position, as the side whose moves are rated sees it.
pub(crate) struct Features<'a, W> {
    layout: &'a NetworkLayout,
    taken: W,
    my: Potential<W>,
    their: Potential<W>,
}

impl<'a, W: Word> Features<'a, W> {
    #[inline(always)]
    pub(crate) fn of(layout: &'a NetworkLayout, node: &Node<W>) -> Self {
        Self::new(
            layout,
            [node.mine, node.theirs()],
            [node.my_threats, node.their_threats],
        )
    }

    #[inline(always)]
    fn new(layout: &'a NetworkLayout, [mine, theirs]: [W; 2], threats: [W; 2]) -> Self {
        let taken = mine | theirs;
        Self {
            layout,
            taken,
            my: Potential::new(&layout.shape, mine, threats[0], taken),
            their: Potential::new(&layout.shape, theirs, threats[1], taken),
        }
    }

    /// Calls `add` with the rows for this position, which is `node`, and for the question about it.
    #[inline(always)]
    pub(crate) fn position_rows(&self, node: &Node<W>, target: i32, mut add: impl FnMut(usize)) {
        let add = &mut add;
        let Self {
            layout, my, their, ..
        } = self;
        let key = layout.shape.key(node.mine, node.taken);
        for column in 0..layout.shape.width {
            add(layout.column(key, column));
        }
        let horizon = (node.horizon(target) / 2).clamp(0, 20) as usize;
        add(Fact::Target.row((target.clamp(-7, 8) + 7) as usize));
        add(Fact::Horizon.row(2 * horizon + usize::from(target > 0)));
        let (mut mine, mut theirs) = (my.threats, their.threats);
        for _ in 0..3 {
            add(Fact::MyThreatPlace.row(layout.place(mine)));
            add(Fact::TheirThreatPlace.row(layout.place(theirs)));
            (mine, theirs) = (mine.without_lowest(), theirs.without_lowest());
        }
        if layout.needs_details() {
            for value in layout.board() {
                add(Fact::Board.row(value));
            }
            self.cell_rows(Fact::MyThreat, my.threats, [my, their], add);
            self.cell_rows(Fact::TheirThreat, their.threats, [their, my], add);
        }
    }

    /// Calls `add` with the rows for the move to `child`, after which following up leaves `leader_lines`.
    #[inline(always)]
    pub(crate) fn move_rows(&self, child: &Node<W>, leader_lines: W, mut add: impl FnMut(usize)) {
        let add = &mut add;
        let (layout, shape) = (self.layout, &self.layout.shape);
        let played = child.taken ^ self.taken;
        // What each side can do next is judged once any forced reply is made.
        let forced = child.moves.unless(child.moves.without_lowest());
        let pieces = [child.theirs(), child.mine | forced];
        let next = Self::new(layout, pieces, [child.their_threats, child.my_threats]);
        let (Self { my, their, .. }, playable) = (&next, shape.playable(next.taken));

        let new_threats = child.their_threats & !self.my.threats;
        // A latent threat is one that cannot be played yet.
        let latent = new_threats & !shape.playable(child.taken);
        let others = new_threats ^ latent | latent.without_lowest();
        add(Fact::Place.row(layout.place(played)));
        add(Fact::LatentThreatPlace.row(layout.place(latent)));
        add(Fact::OtherThreatPlace.row(layout.place(others)));
        add(Fact::Replies.sizes(child.moves.count(), leader_lines.count()));

        let gained = my.openings & !self.my.openings & !child.their_threats;
        let spoiled = self.their.openings & !their.openings;
        add(self.by_rows(Fact::GainedOpenings, gained));
        add(self.by_rows(Fact::SpoiledOpenings, spoiled));

        let under_threats = my.threats >> 1 & playable;
        let tactics = flags([
            !forced.is_empty(),
            !(my.forcing & under_threats).is_empty(),
            !my.forks.is_empty(),
        ]);
        add(Fact::Forcing.sizes((my.forcing | under_threats).count(), their.forcing.count()));
        add(Fact::Tactics.sizes(playable.count(), tactics as i32));

        if layout.needs_details() {
            self.played_rows(played, &next, add);
            next.cell_rows(Fact::LatentThreat, latent, [my, their], add);
            next.cell_rows(Fact::GainedOpening, gained, [my, their], add);
            next.cell_rows(
                Fact::SpoiledOpening,
                spoiled & !next.taken,
                [their, my],
                add,
            );
            next.outlook_rows(add);
        }
    }

    /// Calls `add` with the rows for the cell `played` and those above it, in the `next` position.
    #[inline(always)]
    fn played_rows(&self, played: W, next: &Self, add: &mut impl FnMut(usize)) {
        let (Self { my, their, .. }, shape) = (next, &self.layout.shape);
        let through = shape.lines_through(played);
        let blocked = (through & shape.unblocked(self.my.pieces)).count();
        let helped = (through & shape.unblocked(self.their.pieces)).count();
        // Scaled, since up to thirteen lines of four pass through a cell.
        add(Fact::LinesThrough.sizes(helped * 2 / 3, blocked * 2 / 3));

        let is = |rows_up: u32, cells: W| !(played << rows_up & cells).is_empty();
        let is_upper = is(0, W::of(shape.upper_rows));
        add(Fact::Above.row(flags([
            is(1, my.openings),
            is(1, their.openings),
            is(1, self.my.threats),
            is(1, their.forcing),
            is(0, self.their.openings),
            is_upper,
        ])));
        add(Fact::TwoAbove.row(flags([
            is(2, my.openings),
            is(2, their.openings),
            is(2, my.threats),
            is(2, their.threats),
            is(0, W::of(shape.top_row)),
            is_upper,
        ])));
        let rest = shape.columns_of(played) & !next.taken;
        let threats = (rest & (my.threats | their.threats)).count();
        let promise = 4 * threats + (rest & their.openings).count().min(3);
        add(Fact::RestOfColumn.sizes(rest.count(), promise));
    }

    /// Calls `add` with the rows for what each side can hope for.
    #[inline(always)]
    fn outlook_rows(&self, add: &mut impl FnMut(usize)) {
        let (Self { my, their, .. }, shape) = (self, &self.layout.shape);
        let (playable, upper) = (shape.playable(self.taken), W::of(shape.upper_rows));
        self.cell_rows(Fact::MyNextThreat, my.next_threats, [my, their], add);
        self.cell_rows(Fact::TheirNextThreat, their.next_threats, [their, my], add);
        add(self.by_rows(Fact::Tempo, playable));

        // The lines that a side would get as the board fills up, if either kind of row fell to it.
        for (fact, own, other) in [
            (Fact::MyLastLines, my, their),
            (Fact::TheirLastLines, their, my),
        ] {
            let mut lines = [0; 2];
            for (index, count) in lines.iter_mut().enumerate() {
                let rows = if index == 0 { upper } else { !upper };
                let cells = (rows | playable) & !self.taken;
                let cells = cells & shape.beneath(other.threats & !cells);
                *count = shape.lines_in(own.pieces | cells).count();
            }
            add(fact.sizes(lines[0], lines[1]));
        }
    }

    /// The row for how many of `cells` are in upper rows, and how many in lower.
    #[inline(always)]
    fn by_rows(&self, fact: Fact, cells: W) -> usize {
        let upper = W::of(self.layout.shape.upper_rows);
        fact.sizes((cells & upper).count(), (cells & !upper).count())
    }

    /// Adds a row for each of some empty cells that are of use to the `own` side, by how far up
    /// it is, how it stands to the threats in its column, and its kind of row.
    #[inline(always)]
    fn cell_rows(
        &self,
        fact: Fact,
        set: W,
        [own, other]: [&Potential<W>; 2],
        add: &mut impl FnMut(usize),
    ) {
        let shape = &self.layout.shape;
        let just_above_others = other.threats << 1;
        let next_to_own = (own.threats << 1 | own.threats >> 1) & !just_above_others;
        let above_others = !shape.beneath(other.threats) & !next_to_own;
        let heights = shape.heights(self.taken);
        for cell in cells(set) {
            let bit = cell.lowest_bit();
            let depth = bit - (heights & (cell | (cell - W::of(1)))).highest_bit();
            let is = |cells: W| !(cell & cells).is_empty();
            let standing = flags([
                is(W::of(shape.upper_rows)),
                is(above_others),
                is(just_above_others | next_to_own),
            ]);
            add(fact.sizes(depth as i32, standing as i32));
        }
    }
}
