//! Plays a drawing against every defence, and finds a line of play that refutes it.

use super::board::{Board, Cells, LONGEST_CHAIN, Turn, each};
use super::drawing::Drawing;
use super::oracle::Oracle;
use super::rule::Choices;

const VISITED_BITS: u32 = 18;
/// In an entry of the visited table, the board's key takes this many low bits. The bits above hold
/// the number of the search that visited it.
const SEARCH_SHIFT: u32 = 50;

/// A turn of the player's, and the moves there that keep to a refutation.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub(super) choices: Choices,
    pub(super) moves: Cells,
    board: Board,
}

/// A line of play that throws the result away. It is stored backwards, with the faulty move first.
pub(super) struct Refutation(pub(super) Vec<Decision>);

pub(super) struct Referee {
    pub(super) oracle: Oracle,
    /// A hash table of visited boards. A collision only causes a board to be searched again.
    visited: Vec<u64>,
    search: u64,
    /// The decisions from the start to the turn being searched.
    path: Vec<Decision>,
    /// How much each cell has lately figured in refutations. Those replies are tried first.
    history: [u32; 64],
    pub(super) turns: u64,
    /// Once this many turns have been played, every drawing is taken to fail.
    pub(super) most_turns: u64,
}

impl Decision {
    fn after(&self) -> Board {
        self.board.with_mine(self.moves)
    }
}

impl Refutation {
    /// The cells whose marks keep a drawing off this line, or 0 if the drawing follows the line.
    #[inline]
    pub(super) fn escape(&self, drawing: &Drawing) -> Cells {
        for decision in &self.0 {
            let read = drawing.read(&decision.choices);
            if read & decision.moves == 0 {
                // A claim on the cell above bears on a move too.
                return (read | decision.moves) | (read | decision.moves) << 1;
            }
        }
        0
    }
}

impl Referee {
    pub(super) fn new(oracle: Oracle) -> Self {
        Self {
            oracle,
            visited: vec![0; 1 << VISITED_BITS],
            search: 0,
            path: Vec::new(),
            history: [0; 64],
            turns: 0,
            most_turns: u64::MAX,
        }
    }

    /// Whether the drawing keeps the result against every defence. It does not ask the solver.
    pub(super) fn holds(&mut self, drawing: &Drawing, start: Turn) -> bool {
        self.begin();
        self.keeps(drawing, start)
    }

    /// Finds a line that refutes the drawing, if there is one. A short refutation rules out more
    /// drawings than a long one, so the solver first checks up to `breadth` of the nearest turns.
    pub(super) fn refute(
        &mut self,
        drawing: &Drawing,
        starts: &[Turn],
        breadth: usize,
    ) -> Option<Refutation> {
        if !(starts.iter()).any(|&start| self.errs_early(drawing, start, breadth)) {
            starts.iter().find(|&&start| !self.holds(drawing, start))?;
            self.cut_after_error();
        }
        // A start that is lost at once has no decision, and refutes every drawing.
        let Some(mut error) = self.path.pop() else {
            return Some(Refutation(Vec::new()));
        };
        for other in each(error.choices.safe & !error.moves) {
            if !self.oracle.is_kept(error.board.with_mine(other)) {
                error.moves |= other;
            }
        }
        let earlier = self.path.drain(..).rev();
        let chosen = earlier.filter(|decision| !decision.choices.safe.is_power_of_two());
        Some(Refutation([error].into_iter().chain(chosen).collect()))
    }

    fn begin(&mut self) {
        self.path.clear();
        self.search = self.search % (u64::MAX >> SEARCH_SHIFT) + 1;
        if self.search == 1 {
            self.visited.fill(0);
        }
    }

    fn is_new(&mut self, board: Board) -> bool {
        let entry = board.key() | self.search << SEARCH_SHIFT;
        std::mem::replace(&mut self.visited[board.slot(VISITED_BITS)], entry) != entry
    }

    /// The choices at a turn, or `None` if tactics win it. The turn follows a safe reply, so no
    /// move wins at once.
    #[inline(always)]
    fn choices(&mut self, turn: Turn) -> Option<Choices> {
        self.turns += 1;
        let choices = Choices::of(turn);
        (turn.board.chains_among(choices.safe, LONGEST_CHAIN) == 0).then_some(choices)
    }

    /// Whether the drawing keeps the result from `turn`, by depth-first search. If it does not,
    /// `path` is left holding the way to a loss or a full board.
    fn keeps(&mut self, drawing: &Drawing, turn: Turn) -> bool {
        let Some(choices) = self.choices(turn) else {
            return true;
        };
        for moves in each(drawing.read(&choices)) {
            let (board, after) = (turn.board, turn.board.with_mine(moves));
            if !self.is_new(after) {
                continue;
            }
            self.path.push(Decision {
                choices,
                moves,
                board,
            });
            if self.turns > self.most_turns || self.oracle.must_win && after.playable() == 0 {
                return false;
            }
            let mut replies = after.safe_replies();
            while let Some(reply) =
                each(replies).max_by_key(|reply| self.history[reply.trailing_zeros() as usize])
            {
                replies ^= reply;
                if !self.keeps(drawing, after.reply(reply)) {
                    return false;
                }
            }
            self.path.pop();
        }
        choices.safe != 0 || !self.oracle.must_win && turn.board.playable() == 0
    }

    /// Ends the path with the move that let the result go.
    fn cut_after_error(&mut self) {
        while let [.., before, _] = self.path[..]
            && !self.oracle.is_kept(before.after())
        {
            self.path.pop();
        }
        self.history = self.history.map(|count| count - count / 8);
        for decision in self.path.iter().skip(1) {
            self.history[decision.choices.last.trailing_zeros() as usize] += 1000;
        }
    }

    /// Whether a breadth-first search finds a move of the drawing's that throws the result away. If
    /// so, `path` is left holding the way to that move.
    fn errs_early(&mut self, drawing: &Drawing, start: Turn, breadth: usize) -> bool {
        self.begin();
        // Each decision is kept with the index of the one before it.
        let mut decisions: Vec<(Decision, Option<usize>)> = Vec::new();
        let (mut turns, mut parent) = (vec![start], None);
        loop {
            for turn in turns.drain(..) {
                let Some(choices) = self.choices(turn) else {
                    continue;
                };
                for moves in each(drawing.read(&choices)) {
                    let decision = Decision {
                        choices,
                        moves,
                        board: turn.board,
                    };
                    if !self.is_new(decision.after()) {
                        continue;
                    }
                    if !self.oracle.is_kept(decision.after()) {
                        let before = |step: &(_, Option<usize>)| Some(decisions[step.1?]);
                        let way = std::iter::successors(Some((decision, parent)), before);
                        self.path.extend(way.map(|(decision, _)| decision));
                        self.path.reverse();
                        return true;
                    }
                    decisions.push((decision, parent));
                }
            }
            let next = parent.map_or(0, |index| index + 1);
            if next == decisions.len() || decisions.len() > breadth {
                return false;
            }
            let after = decisions[next].0.after();
            turns.extend(each(after.safe_replies()).map(|reply| after.reply(reply)));
            parent = Some(next);
        }
    }
}
