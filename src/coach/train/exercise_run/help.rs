//! Clues, and the solution.

use super::ExerciseRun;
use crate::coach::explain::{Idea, Reason};
use crate::coach::strategy::{Basis, Follower, Guidance};
use crate::coach::train::exercise::Source;
use crate::coach::train::goal::Goal;
use crate::coach::train::lesson::named_cells;
use crate::engine::{Limit, Score};
use crate::game::{Game, Square};

/// Help with the next move. Each kind gives away more than the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    /// The reason for the position's card, which is to be told without its move.
    Card(Box<Reason>),
    /// The plan is now drawn on the board.
    Plan,
    /// The move, and how the plan's rule gives it.
    Rule(Guidance),
    /// The number of right moves. This clue is given when there is no idea or cell to name.
    RightMoves(usize),
    Idea(Idea),
    Cells(Vec<Square>),
    Move(Square),
}

impl ExerciseRun {
    /// The next clue for this move. The last one names the move, and is repeated.
    pub(in crate::coach::train) fn clue(&mut self, limit: &Limit) -> Option<Clue> {
        let is_far_off = matches!(self.exercise.goal, Goal::Win | Goal::KeepWin | Goal::Recall);
        let guidance =
            (self.follower().filter(|_| is_far_off)).and_then(|follower| follower.guidance());
        let (clues, last) = match guidance {
            Some(Guidance { moves, .. }) if self.given_move().is_some() => {
                (Vec::new(), Clue::Move(moves[0]))
            }
            Some(Guidance {
                moves,
                basis: Basis::Card,
            }) => {
                let (reason, _) = self.coach.own_merit(&self.game, moves[0], limit)?;
                (vec![Clue::Card(reason.into())], Clue::Move(moves[0]))
            }
            Some(
                guidance @ Guidance {
                    basis: Basis::Plan(_),
                    ..
                },
            ) => {
                if !std::mem::replace(&mut self.shows_plan, true) {
                    return Some(Clue::Plan);
                }
                (Vec::new(), Clue::Rule(guidance))
            }
            Some(Guidance { moves, .. }) => (self.clues_to(moves[0], limit), Clue::Move(moves[0])),
            None => {
                let (square, _) = self.strongest(&self.game, self.target, limit)?;
                (self.clues_to(square, limit), Clue::Move(square))
            }
        };
        self.clues += 1;
        Some(clues.into_iter().nth(self.clues - 1).unwrap_or(last))
    }

    fn clues_to(&self, square: Square, limit: &Limit) -> Vec<Clue> {
        let (idea, mut cells) = match self.exercise.source {
            // The lesson has just told the idea.
            Source::Lesson(at) if self.is_at_start() => {
                (Idea::None, named_cells(&at.step().answer))
            }
            _ => (self.reason_for(&self.game, square, limit))
                .map_or((Idea::None, Vec::new()), |reason| {
                    (reason.idea, reason.cells)
                }),
        };
        crate::sort::ascending(&mut cells);
        cells.dedup();
        let idea = (idea != Idea::None).then_some(Clue::Idea(idea));
        let mut clues = Vec::from_iter(idea);
        clues.extend((!cells.is_empty()).then_some(Clue::Cells(cells)));
        if clues.is_empty() {
            let brief = self.coach.brief_limit(&self.game, limit);
            let right = self.solver.moves_reaching(&self.game, self.target, &brief);
            clues.extend(right.map(|moves| Clue::RightMoves(moves.len())));
        }
        clues
    }

    /// The way from the board as it stands to the goal.
    pub(in crate::coach::train) fn solution(&self, limit: &Limit) -> Option<Vec<Square>> {
        if self.exercise.goal == Goal::Recall {
            self.guided_play(limit)
        } else if self.exercise.goal.is_played_out() {
            self.best_play(&self.game, self.target, limit)
        } else {
            Some(vec![self.strongest(&self.game, self.target, limit)?.0])
        }
    }

    /// The rest of a line, and then the strategy's moves against the longest defence.
    fn guided_play(&self, limit: &Limit) -> Option<Vec<Square>> {
        let (mut run, mut line) = (self.clone(), Vec::new());
        loop {
            let guided = || Some(Follower::guidance(&run.follower()?)?.moves[0]);
            let square = run.script.first().copied().or_else(guided)?;
            let after = run.game.after(square).ok()?;
            line.push(square);
            if !run.goes_on_after(&after) {
                return Some(line);
            }
            let reply =
                (run.script.get(1).copied()).or_else(|| run.longest_defence(&after, limit))?;
            line.push(reply);
            run.game = after.after(reply).ok()?;
            run.script.drain(..run.script.len().min(2));
        }
    }

    /// Best play to the end of a game in which the side to move scores at least `enough`.
    pub(super) fn best_play(
        &self,
        game: &Game,
        mut enough: Score,
        limit: &Limit,
    ) -> Option<Vec<Square>> {
        let (mut game, mut line) = (game.clone(), Vec::new());
        while !game.is_over() {
            let (square, score) = self.strongest(&game, enough, limit)?;
            enough = -score.unwrap_or(enough);
            game.play(square).ok()?;
            line.push(square);
        }
        Some(line)
    }
}
