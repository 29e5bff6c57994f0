//! One exercise as it is played: the judging of moves, the clues and the solution.

use super::exercise::{Exercise, Source};
use super::goal::Goal;
use super::lesson::named_cells;
use crate::coach::explain::{Coach, Idea, Reason, Value, natural_move};
use crate::engine::{Limit, Score, Solver};
use crate::game::{Game, Square};

/// What came of the player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    /// The move keeps to the goal. It is on the board, and so is the defence.
    Right { defence: Square },
    /// The move is on the board, and has reached the goal.
    Solved,
    /// After `played` and `reply` the goal is out of reach. The board stays as it was.
    Wrong {
        played: Square,
        reply: Square,
        /// The exact value of `played`, if that was quick to find.
        value: Option<Value>,
    },
}

/// Help with the next move. Each kind gives away more than the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Idea(Idea),
    Cells(Vec<Square>),
    Move(Square),
}

#[derive(Clone, Debug)]
pub(super) struct ExerciseRun {
    coach: Coach,
    solver: Solver,
    pub(super) exercise: Exercise,
    /// The exercise as far as it has been played.
    pub(super) game: Game,
    /// The score that the player has to keep.
    pub(super) target: Score,
    /// Why the exercise's first move is right. A lesson says that itself, and a whole game cannot.
    pub(super) reason: Option<Reason>,
    /// What the reply to the last wrong move does, where that needs saying.
    pub(super) refutation: Option<Reason>,
    /// How many clues have been given for the next move.
    clues: usize,
}

impl ExerciseRun {
    /// There is none if the search is stopped.
    pub(super) fn new(
        coach: &Coach,
        solver: Solver,
        exercise: Exercise,
        limit: &Limit,
    ) -> Option<Self> {
        let mut task = Self {
            coach: coach.clone(),
            solver,
            game: exercise.game.clone(),
            target: exercise.goal.target(&exercise.game),
            exercise,
            reason: None,
            refutation: None,
            clues: 0,
        };
        if !matches!(task.exercise.source, Source::Lesson(_) | Source::Drill) {
            let (square, _) = task.strongest(&task.game, task.target, limit)?;
            task.reason = task.reason_for(&task.game, square, limit);
        }
        Some(task)
    }

    /// Judges a legal move. `defend` may choose the defence; by default it is the longest.
    pub(super) fn attempt(
        &mut self,
        square: Square,
        defend: &mut dyn FnMut(&Game, &Solver) -> Option<Square>,
        limit: &Limit,
    ) -> Option<Response> {
        let mut after = self.game.after(square).ok()?;
        let reaches = self
            .solver
            .move_reaches(&self.game, square, self.target, limit);
        if !reaches.ok()? {
            let (reply, score) = self.strongest(&after, -self.target.just_below(), limit)?;
            // A short win explains itself. Where the goal is far off, the reply needs a reason.
            let is_far_off = matches!(self.exercise.goal, Goal::Win | Goal::KeepWin);
            self.refutation = (is_far_off && score != Some(Score::win_in(1, &after)))
                .then(|| self.reason_for(&after, reply, limit))
                .flatten();
            return Some(Response::Wrong {
                played: square,
                reply,
                value: score.map(|score| Value::proven(-score, &self.game)),
            });
        }
        let is_another_way = |reason: &Reason| reason.square() != square;
        if self.is_at_start() && self.reason.as_ref().is_some_and(is_another_way) {
            self.reason = self
                .reason_for(&self.game, square, limit)
                .or(self.reason.take());
        }
        let response = if after.is_over() || !self.exercise.goal.is_played_out() {
            Response::Solved
        } else {
            let chosen = defend(&after, &self.solver);
            let defence = chosen.or_else(|| self.longest_defence(&after, limit))?;
            after.play(defence).ok()?;
            Response::Right { defence }
        };
        (self.game, self.clues) = (after, 0);
        Some(response)
    }

    /// The next clue for this move. The last one names the move, and is repeated.
    pub(super) fn clue(&mut self, limit: &Limit) -> Option<Clue> {
        let (square, _) = self.strongest(&self.game, self.target, limit)?;
        let (idea, mut cells) = match self.exercise.source {
            // The lesson has just told the idea.
            Source::Lesson(step) if self.is_at_start() => (Idea::None, named_cells(&step.answer)),
            _ => (self.reason_for(&self.game, square, limit))
                .map_or((Idea::None, Vec::new()), |it| (it.idea, it.cells)),
        };
        cells.sort_unstable();
        cells.dedup();
        let idea = (idea != Idea::None).then_some(Clue::Idea(idea));
        let cells = (!cells.is_empty()).then_some(Clue::Cells(cells));
        let clue = idea.into_iter().chain(cells).nth(self.clues);
        self.clues += 1;
        Some(clue.unwrap_or(Clue::Move(square)))
    }

    /// Best play from the board as it stands to the goal.
    pub(super) fn solution(&self, limit: &Limit) -> Option<Vec<Square>> {
        let (mut game, mut enough, mut line) = (self.game.clone(), self.target, Vec::new());
        while !game.is_over() && (line.is_empty() || self.exercise.goal.is_played_out()) {
            let (square, score) = self.strongest(&game, enough, limit)?;
            enough = -score.unwrap_or(enough);
            game.play(square).ok()?;
            line.push(square);
        }
        Some(line)
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.game.moves().len() == self.exercise.game.moves().len()
    }

    /// What a move does. The coach would tell of any but a best move what it fails to do.
    fn reason_for(&self, game: &Game, square: Square, limit: &Limit) -> Option<Reason> {
        let explained = self.coach.explain(game, square, limit)?;
        let is_told = explained.best.contains(&square) && explained.reason.idea != Idea::None;
        is_told.then_some(explained.reason)
    }

    fn longest_defence(&self, game: &Game, limit: &Limit) -> Option<Square> {
        // The defender is known to score no more than this, which makes the search short.
        let window = *self.solver.every_score().start()..=-self.target;
        let score = self.solver.score_within(game, window, limit).ok()?;
        natural_move(&self.solver, game, score, limit).ok()
    }

    /// The best move and its score or, if those take long to find, any move that reaches `enough`.
    fn strongest(
        &self,
        game: &Game,
        enough: Score,
        limit: &Limit,
    ) -> Option<(Square, Option<Score>)> {
        let (solver, brief) = (&self.solver, self.coach.brief_limit(game, limit));
        let exact = solver.score_within(game, solver.scores_from(enough), &brief);
        // Of equal moves a lesson shows the answer in the same bin, which is the one that it teaches.
        let is_lesson = matches!(self.exercise.source, Source::Lesson(_));
        let on_top = game.last_move().and_then(|last| game.landing(last.column));
        let best = |score| match solver.first_reaching(
            game,
            on_top.filter(|_| is_lesson),
            score,
            &brief,
        )? {
            Some(square) => Ok(square),
            None => natural_move(solver, game, score, &brief),
        };
        exact
            .and_then(|score| Ok((best(score)?, Some(score))))
            .or_else(|_| natural_move(solver, game, enough, limit).map(|square| (square, None)))
            .ok()
    }
}
