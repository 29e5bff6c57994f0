//! Proofs without search, where [following up](super::follow_up) is not enough: Victor Allis's
//! rules in combination.
//!
//! As there, the follower answers each of the leader's moves. The upper rows are the top row and
//! every second one below it, and the rest are the lower rows. A *plan* is made of these parts,
//! which share no cell:
//!
//! - **A stack** is two cells, one on the other. The follower answers the first with the second,
//!   or takes the first as a spare move, and so gets one of them (Allis's vertical).
//! - **A claim** is a stack whose first cell the follower never has to take, so it gets the second
//!   (claimeven). With an even number of empty cells, that goes for all stacks that end on an upper
//!   row. With an odd number it goes for none of those, but for the other stacks of one column. If
//!   the follower has a threat on one of these the column never fills, so it has both kinds.
//! - **Two playable cells** answer each other (baseinverse).
//! - **Two switched columns** have stacks that end on the lower rows. The follower answers the top
//!   cell of either by moving in the other, which gives that one up. By then it has all unsupported
//!   lower cells of the first, so the leader never gets such a cell in both (lowinverse).
//!
//! Any other move is answered by a spare one, which parity provides. If the number of empty cells
//! is odd and none is left, the follower gives up one of two switched columns.
//!
//! A plan must refute every line of the leader's. It may deny the leader a cell of the line. Or it
//! may give the follower every cell just under it, and so a line sooner (aftereven and before):
//!
//! ```text
//!   . . . .
//!   L L L L     To get all of these, the leader has to play under two claims,
//!   F F s o     and leave the follower the first cell of a stack.
//!   . . x x
//! ```

use super::bits::{Word, cells};
use super::cpu::Cpu;
use super::line_set::{LineSet, Steps};
use super::node::Node;
use super::proof::{BoundProof, Grounds};
use super::shape::Shape;

/// A plan has at most this many pairs, which is enough for the widest boards that can be solved.
const MOST_PAIRS: usize = 10;
/// The shift from a set of lines to those a row higher or lower.
const ONE_ROW: Steps = Steps([1; 4]);

/// The search for a plan.
pub(super) struct Pairing<'a, W, C> {
    shape: &'a Shape,
    /// The leader is to move.
    node: &'a Node<W>,
    /// The least that the follower has to score.
    target: i32,
    cpu: C,
    open: W,
    playable: W,
    /// The empty cells of the lower rows.
    lower_cells: W,
    /// Whether to keep to plans that a person can play: no cell turns into a spare one later, and
    /// no stack but a claim needs its answer before there is a threat.
    pub(super) is_plain: bool,
    /// Sets of cells in two columns. The leader never gets a cell of one set in both.
    pub(super) pairs: [W; MOST_PAIRS],
}

/// The follower's answers, as far as they are settled.
#[derive(Clone, Copy, Default)]
pub(super) struct PairingPlan<W: Word> {
    /// The cells that have a part in the plan. The stacks that it starts with may yet give way.
    used: W,
    /// Whether the stacks that end on upper rows are claims.
    pub(super) follows_up: bool,
    /// The second cell of each stack.
    stacks: W,
    /// Those of them that the follower is sure to get.
    pub(super) claimed: W,
    /// How many of the search's pairs it has, and the lines that they refute.
    pub(super) pair_count: usize,
    split: LineSet<W>,
}

impl<'a, W: Word, C: Cpu<W>> Pairing<'a, W, C> {
    #[inline(always)]
    pub(super) fn new(shape: &'a Shape, node: &'a Node<W>, target: i32, cpu: C) -> Self {
        let open = W::of(shape.board) & !node.taken;
        Self {
            shape,
            node,
            target,
            cpu,
            open,
            playable: shape.playable(node.taken),
            lower_cells: open & !W::of(shape.upper_rows),
            is_plain: false,
            pairs: Default::default(),
        }
    }

    /// The proof that the side which has just moved reaches the target by some plan.
    #[inline(always)]
    pub(super) fn proof(&mut self) -> Option<BoundProof<W>> {
        let (shape, plan) = (self.shape, self.plan()?);
        let score = if self.target > 0 {
            self.score(&plan)
        } else {
            0
        };
        let mut grounds = Grounds::of_claims(shape, self.node, plan.claimed, score);
        let sooner = shape.cells_of(self.leader_lines(&plan) >> ONE_ROW);
        grounds.pieces = grounds.pieces | sooner & self.node.taken;
        Some(grounds.for_score(score))
    }

    #[inline(always)]
    pub(super) fn plan(&mut self) -> Option<PairingPlan<W>> {
        let (unsupported, is_even) = (self.open & !self.playable, self.node.empty_cells % 2 == 0);
        let threats = self.node.their_threats & unsupported & self.lower_cells;
        let mut threats = cells(if is_even { W::default() } else { threats });
        loop {
            let threat = threats.next();
            let switched = self.shape.columns_of(threat.unwrap_or_default());
            let mut plan = PairingPlan {
                used: switched,
                stacks: unsupported & (!self.lower_cells ^ switched),
                ..PairingPlan::default()
            };
            if is_even || threat.is_some() {
                (plan.follows_up, plan.claimed) = (true, plan.stacks);
            } else if self.target > 0 {
                return None;
            }
            // Most positions fail at once, and checking here spares them the call to `complete`.
            let plan = self.tasks(&plan).and_then(|_| self.complete(&plan));
            if plan.is_some() || threat.is_none() {
                return plan;
            }
        }
    }

    /// The whole plan, if `plan` can be extended until it refutes every line.
    #[inline(never)]
    fn complete(&mut self, plan: &PairingPlan<W>) -> Option<PairingPlan<W>> {
        self.cpu.run(
            #[inline(always)]
            || {
                let [hard, easy] = self.tasks(plan)?;
                // Extending a plan never adds to the claims that a win rests on.
                (self.target <= 1 || self.score(plan) >= self.target).then_some(())?;
                match self
                    .shape
                    .first_line(if hard.is_empty() { easy } else { hard })
                {
                    None => Some(*plan),
                    Some(line) => self.refute(line, plan),
                }
            },
        )
    }

    /// The lines that are still to be refuted: first those that no pair can refute, and then all.
    /// It is `None` if some line looks hopeless, or if the follower has to win and would not.
    #[inline(always)]
    fn tasks(&self, plan: &PairingPlan<W>) -> Option<[LineSet<W>; 2]> {
        let (shape, spare) = (self.shape, self.open & !plan.used);
        let lines = self.leader_lines(plan) & !(shape.lines_in(self.held(plan)) << ONE_ROW);
        let switchable = spare & self.lower_cells & !self.playable;
        let pairable =
            shape.lines_with_two_of(switchable) | shape.lines_with_two_of(spare & self.playable);
        let stackable = shape.lines_in(self.held(plan) | self.stackable(plan)) << ONE_ROW;
        let claimable = shape.lines_through(switchable.unless(plan.claimed));
        let hopeful = pairable | stackable | claimable | shape.upright_lines();
        let own_lines = shape.lines_in(self.node.theirs() | plan.claimed);
        let is_enough = (self.target <= 0) | !own_lines.is_empty();
        (is_enough & lines.is_apart_from(!hopeful)).then_some([lines & !pairable, lines])
    }

    /// Tries each way to refute `line`, until one leads to a whole plan.
    #[inline(always)]
    fn refute(&mut self, line: W, plan: &PairingPlan<W>) -> Option<PairingPlan<W>> {
        macro_rules! try_plan {
            ($plan:expr) => {{
                let plan = $plan;
                if let whole @ Some(_) = self.complete(&plan) {
                    return whole;
                }
            }};
        }
        let (spare, keeps_spares) = (
            line & self.open & !plan.used,
            self.is_plain && plan.follows_up,
        );
        if !(line & line << 1).is_empty() {
            for cell in cells(spare & spare << 1).filter(|_| !keeps_spares) {
                try_plan!(plan.with_stacks(cell));
            }
            return None;
        }
        let unheld = line & !(self.held(plan) << 1);
        if (unheld & !(self.stackable(plan) << 1)).is_empty() {
            try_plan!(plan.with_stacks(unheld));
        }
        let switchable = line & self.lower_cells & !self.shape.columns_of(plan.used);
        if !plan.follows_up && plan.claimed.is_empty() {
            for cell in cells(switchable & !self.playable) {
                let (plan, claimed) = self.switch(plan, cell);
                try_plan!(PairingPlan { claimed, ..plan });
            }
        }
        (plan.pair_count + 2 <= MOST_PAIRS).then_some(())?;
        for two in twos(switchable & !self.playable).chain(twos(switchable & self.playable)) {
            let (plan, lower_cells) = self.switch(plan, two);
            let playable = self.shape.columns_of(two) & self.playable & self.lower_cells;
            let plan = self.pair(plan, lower_cells);
            try_plan!(self.pair(plan, playable));
        }
        for two in twos(spare & self.playable) {
            if !keeps_spares || (two & self.lower_cells).is_empty() {
                try_plan!(self.pair(plan.using(two), two));
            }
        }
        None
    }

    /// The lines of which `plan` denies the leader no cell.
    #[inline(always)]
    fn leader_lines(&self, plan: &PairingPlan<W>) -> LineSet<W> {
        let before_the_end = self.shape.beneath(plan.claimed & self.node.their_threats);
        let reachable = self.node.mine | self.open & !plan.claimed & before_the_end;
        let stacked = self.shape.upright_lines() & LineSet::each(self.shape.with_both(plan.stacks));
        self.shape.lines_in(reachable) & !stacked & !plan.split
    }

    /// The cells that are the follower's if the leader has the cell above.
    #[inline(always)]
    fn held(&self, plan: &PairingPlan<W>) -> W {
        let stacks = if self.is_plain {
            W::default()
        } else {
            plan.stacks
        };
        self.node.theirs() | plan.claimed | stacks >> 1
    }

    /// The cells on which a new stack may start.
    #[inline(always)]
    fn stackable(&self, plan: &PairingPlan<W>) -> W {
        let spare = if self.is_plain {
            W::default()
        } else {
            self.open & !plan.used
        };
        spare & spare >> 1
    }

    #[inline(always)]
    fn score(&self, plan: &PairingPlan<W>) -> i32 {
        (self.shape).follower_score(self.node.theirs(), self.node.their_threats, plan.claimed)
    }

    /// The plan with the columns of `cells` switched, and the ends of their stacks.
    #[inline(always)]
    fn switch(&self, plan: &PairingPlan<W>, cells: W) -> (PairingPlan<W>, W) {
        let columns = self.shape.columns_of(cells);
        let ends = columns & self.lower_cells & !self.playable;
        (plan.using(columns).with_stacks(ends), ends)
    }

    #[inline(always)]
    fn pair(&mut self, mut plan: PairingPlan<W>, cells: W) -> PairingPlan<W> {
        self.pairs[plan.pair_count] = cells;
        plan.pair_count += usize::from(!cells.without_lowest().is_empty());
        plan.split = plan.split | self.shape.lines_with_two_of(cells) & !self.shape.upright_lines();
        plan
    }
}

impl<W: Word> PairingPlan<W> {
    /// Breaks up the stacks that have any of `cells`, since the plan needs those cells elsewhere.
    #[inline(always)]
    fn using(mut self, cells: W) -> Self {
        self.used = self.used | cells;
        self.stacks = self.stacks & !(cells | cells << 1);
        self.claimed = self.claimed & self.stacks;
        self
    }

    /// This plan with further stacks, whose second cells are `cells`.
    #[inline(always)]
    fn with_stacks(self, cells: W) -> Self {
        let plan = self.using(cells | cells >> 1);
        let stacks = plan.stacks | cells;
        Self { stacks, ..plan }
    }
}

/// Each set of two of the cells of `set`.
#[inline(always)]
fn twos<W: Word>(set: W) -> impl Iterator<Item = W> {
    let (mut firsts, mut seconds) = (set, set.without_lowest());
    std::iter::from_fn(
        #[inline(always)]
        move || {
            if seconds.is_empty() {
                firsts = firsts.without_lowest();
                seconds = firsts.without_lowest();
            }
            let two = cells(firsts).next()? | cells(seconds).next()?;
            seconds = seconds.without_lowest();
            Some(two)
        },
    )
}
