//! The positions one move on from a node, worked out together: a column to each vector lane.

use super::bits::{Bits, ColumnSet, Word};
use super::cpu::Cpu;
use super::geometry::{Geometry, PerColumn};
use super::node::{Node, safe_moves};
use super::proof::{BoundProof, Grounds};

type ColumnWords<G> = <G as Geometry>::PerColumn<<G as Geometry>::Word>;

/// What follows from each safe move of a node. Other columns hold nothing of meaning.
pub(crate) struct Children<'a, G: Geometry> {
    pub(crate) geometry: &'a G,
    pub(crate) parent: &'a Node<G::Word>,
    /// The columns with a safe move.
    pub(crate) safe: ColumnSet,
    /// The moves that leave the opponent no safe reply.
    pub(crate) unanswerable: ColumnSet,
    /// The moves after which following up leaves the opponent no line.
    pub(crate) secure: ColumnSet,
    /// The mover's threats.
    pub(crate) threats: ColumnWords<G>,
    /// The opponent's safe replies.
    pub(crate) replies: ColumnWords<G>,
    /// The lines that following up leaves the opponent.
    pub(crate) leader_lines: ColumnWords<G>,
}

impl<'a, G: Geometry> Children<'a, G> {
    #[cfg(any(test, feature = "fit"))]
    #[inline(always)]
    pub(crate) fn of(parent: &'a Node<G::Word>, geometry: &'a G, cpu: impl Cpu<G::Word>) -> Self {
        let mut children = Self::blank(parent, geometry);
        children.work_out(cpu);
        children
    }

    /// Empty children, for [`work_out`](Self::work_out) to fill. The search fills them in place,
    /// since returning a copy is a measurable part of a node's time.
    #[inline(always)]
    pub(crate) fn blank(parent: &'a Node<G::Word>, geometry: &'a G) -> Self {
        Self {
            geometry,
            parent,
            safe: ColumnSet::default(),
            unanswerable: ColumnSet::default(),
            secure: ColumnSet::default(),
            threats: PerColumn::blank(),
            replies: PerColumn::blank(),
            leader_lines: PerColumn::blank(),
        }
    }

    #[inline(always)]
    pub(crate) fn work_out(&mut self, cpu: impl Cpu<G::Word>) {
        let mut first = 0;
        while first < self.geometry.shape().width {
            first += self.fill(first, cpu);
        }
    }

    /// Works out one vector of columns from the `first`, and returns how many that is.
    #[inline(always)]
    fn fill<C: Cpu<G::Word>>(&mut self, first: usize, cpu: C) -> usize {
        let (shape, parent) = (self.geometry.shape(), self.parent);
        let played = self.played(first, cpu);
        let safe = played.occupied();
        if C::LANES < shape.width && safe == 0 {
            return C::LANES;
        }
        let (mine, theirs) = (cpu.splat(parent.mine) | played, cpu.splat(parent.theirs()));
        let taken = mine | theirs;
        let threats = shape.threats(mine, taken.each(shape.board) & !taken);
        let replies = safe_moves(shape.playable(taken), threats);
        let follow_up = shape.follow_up(theirs, taken, threats, parent.empty_cells - 1);

        self.safe.0 |= safe << first;
        self.unanswerable.0 |= (safe & !replies.occupied()) << first;
        self.secure.0 |= (safe & !follow_up.leader_lines.occupied()) << first;
        cpu.store(threats, &mut self.threats.as_mut()[first..]);
        cpu.store(replies, &mut self.replies.as_mut()[first..]);
        cpu.store(
            follow_up.leader_lines,
            &mut self.leader_lines.as_mut()[first..],
        );
        C::LANES
    }

    /// The cells played, for one vector of columns from the `first`.
    #[inline(always)]
    pub(crate) fn played<C: Cpu<G::Word>>(&self, first: usize, cpu: C) -> C::Vector {
        cpu.splat(self.parent.moves) & cpu.load(&self.geometry.columns().as_ref()[first..])
    }

    /// The cell played.
    #[inline(always)]
    pub(crate) fn cell(&self, column: usize) -> G::Word {
        self.parent.moves & self.geometry.columns().as_ref()[column]
    }

    /// The position after a safe move that is not unanswerable.
    #[inline(always)]
    pub(crate) fn node(&self, column: usize) -> Node<G::Word> {
        let cell = self.cell(column);
        Node {
            mine: self.parent.theirs(),
            taken: self.parent.taken | cell,
            my_threats: self.parent.their_threats & !cell,
            their_threats: self.threats.as_ref()[column],
            moves: self.replies.as_ref()[column],
            empty_cells: self.parent.empty_cells - 1,
            last_move: cell.lowest_bit(),
        }
    }

    /// The grounds on which the mover cannot win in two moves: each safe one has a safe reply.
    #[inline(always)]
    pub(crate) fn no_win_in_two(&self) -> Grounds<G::Word> {
        let shape = self.geometry.shape();
        let mut grounds = Grounds::unsafe_moves_lose(shape, self.parent);
        // The moves after those replies are left open, so the opponent may play anywhere.
        grounds.pieces = grounds.pieces | !self.parent.taken;
        for column in self.safe {
            let Node { moves, taken, .. } = self.node(column);
            // A reply on top of the move lays open the fewest lines.
            let on_top = moves & self.cell(column) << 1;
            let reply = on_top | (moves ^ moves.without_lowest()).unless(on_top);
            grounds = grounds | Grounds::no_win_at_once(shape, taken | reply).before(shape, reply);
        }
        grounds
    }

    /// The proof that a move gets `score`, given the `grounds` that hold after the move.
    #[inline(always)]
    pub(crate) fn success(
        &self,
        column: usize,
        score: i32,
        grounds: Grounds<G::Word>,
    ) -> BoundProof<G::Word> {
        BoundProof {
            score,
            first_move: self.cell(column),
            grounds,
        }
    }
}
