//! One exercise as it is played: the judging of moves, and the defence.

mod guide;
mod help;

use super::drill::Drill;
use super::exercise::{Exercise, Source};
use super::goal::Goal;
use super::knowledge::Knowledge;
use crate::coach::explain::{Coach, Idea, Reason, Value, natural_move};
use crate::coach::strategy::{Basis, Guidance, mirror};
use crate::engine::{Limit, Prospect, Score, Solver};
use crate::game::{Game, Side, Square};
pub(crate) use help::Clue;

/// A refutation that wins within this many moves is shown to its end.
const SHORT_LOSS: usize = 3;
/// A winning move is hard to find if at most one in this many legal moves keeps the win.
const HARD_ODDS: usize = 3;

/// What came of the player's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    /// The move keeps to the goal. It is on the board, and so is the defence.
    Right { defence: Square, merit: Merit },
    /// The move is on the board, and has reached the goal.
    Solved,
    /// The move wins, but too slowly or not as the strategy does. The board stays as it was.
    WinsToo(Square),
    /// The goal would be out of reach. The board stays as it was.
    Wrong(Box<WrongMove>),
}

/// What there is to say for a right move in a long win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Merit {
    Plain,
    /// The player made a card's move after being told it, and this is the card's reason.
    Shown(Box<Reason>),
    /// The player made the strategy's move.
    Guided(Basis),
    /// The strategy has another move.
    Strayed(Guidance),
    /// Only this many moves kept the win.
    Hard(usize, Option<Box<Reason>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongMove {
    /// The wrong move, the reply, and the rest of a short loss.
    pub(crate) line: Vec<Square>,
    /// The exact value of the wrong move, if that was quick to find.
    pub(crate) value: Option<Value>,
    /// Whether the player could have won at once.
    pub(crate) missed_a_win: bool,
    /// What the reply does, where that needs saying.
    pub(crate) reason: Option<Reason>,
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
    /// The moves of both sides that are still to come, where a line sets them.
    script: Vec<Square>,
    /// Why the exercise's first move is right. It is `None` in a lesson, which has its own text, in
    /// a game of the drill, and when the strategy is being recalled.
    pub(super) reason: Option<Reason>,
    /// What there is to say for the move that reached the goal.
    pub(super) last_merit: Merit,
    /// Whether the plan is drawn on the board, once one has taken over.
    pub(super) shows_plan: bool,
    /// How many clues have been given for the next move.
    clues: usize,
}

impl ExerciseRun {
    /// Starts an exercise. Returns `None` if the search is stopped.
    pub(super) fn new(
        coach: &Coach,
        solver: Solver,
        exercise: Exercise,
        limit: &Limit,
    ) -> Option<Self> {
        let game = exercise.game.clone();
        let script = match exercise.source {
            Source::ShownLine(line) | Source::RecalledLine(line) => {
                line.game().moves()[game.moves().len()..].to_vec()
            }
            _ => Vec::new(),
        };
        let is_told = exercise.goal == Goal::Recall
            || matches!(exercise.source, Source::Lesson(_) | Source::Drill(_));
        let shows_plan = matches!(exercise.source, Source::Lesson(_) | Source::RecalledLine(_));
        let mut run = Self {
            coach: coach.clone(),
            solver,
            target: exercise.goal.target(&game),
            game,
            exercise,
            script,
            reason: None,
            last_merit: Merit::Plain,
            shows_plan,
            clues: 0,
        };
        if !is_told {
            let (square, _) = run.strongest(&run.game, run.target, limit)?;
            run.reason = run.reason_for(&run.game, square, limit);
        }
        Some(run)
    }

    /// Judges a legal move.
    pub(super) fn attempt(
        &mut self,
        square: Square,
        drill: &mut Drill,
        knowledge: &Knowledge,
        limit: &Limit,
    ) -> Option<Response> {
        let mut after = self.game.after(square).ok()?;
        let reaches = (self.solver).move_reaches(&self.game, square, self.target, limit);
        if !reaches.ok()? {
            return self.refute(square, &after, limit);
        }
        let is_kept = self
            .follower()
            .is_some_and(|follower| follower.accepts(square));
        if self.exercise.goal == Goal::Recall && !is_kept {
            return Some(Response::WinsToo(square));
        }
        // On a symmetric board a card has two moves. If the player chose the mirror image of the
        // scripted one, the rest of the script is mirrored too.
        if self
            .script
            .first()
            .is_some_and(|&scripted| scripted != square)
        {
            self.script
                .iter_mut()
                .for_each(|scripted| *scripted = mirror(*scripted));
        }
        let is_another_way = |reason: &Reason| reason.square() != square;
        if self.is_at_start() && self.reason.as_ref().is_some_and(is_another_way) {
            self.reason = (self.reason_for(&self.game, square, limit)).or(self.reason.take());
        }
        let (scripted, merit) = (
            self.script.get(1).copied(),
            self.merit(square, knowledge, limit)?,
        );
        let response = if self.goes_on_after(&after) {
            let chosen = match (self.exercise.source, self.exercise.goal) {
                (Source::Drill(challenge), _) => {
                    drill.defence(challenge, &after, &self.coach, limit)
                }
                (_, Goal::Recall) => {
                    scripted.or_else(|| drill.varied_reply(&after, &self.coach, limit))
                }
                _ => None,
            };
            let defence = chosen.or_else(|| self.longest_defence(&after, limit))?;
            after.play(defence).ok()?;
            Response::Right { defence, merit }
        } else {
            self.last_merit = merit;
            Response::Solved
        };
        self.script.drain(..self.script.len().min(2));
        (self.game, self.clues) = (after, 0);
        Some(response)
    }

    /// The answer to a move that falls short of the target.
    fn refute(&self, square: Square, after: &Game, limit: &Limit) -> Option<Response> {
        let (reply, score) = self.strongest(after, -self.target.just_below(), limit)?;
        let still_wins = || match score {
            Some(score) => score.prospect() == Prospect::Loss,
            None => {
                let brief = self.coach.brief_limit(after, limit);
                self.solver.prospect(after, &brief) == Ok(Prospect::Loss)
            }
        };
        let is_a_glance = self.target == Score::win_in(1, &self.game);
        let is_race = matches!(self.exercise.goal, Goal::WinIn(_));
        // A lesson that asks for a line of four is not the place to speak of deep wins.
        let is_first_lesson = is_a_glance && matches!(self.exercise.source, Source::Lesson(_));
        if is_race && !is_first_lesson && still_wins() {
            return Some(Response::WinsToo(square));
        }
        let is_short_loss =
            |score: &Score| *score >= Score::win_in(SHORT_LOSS, after).max(Score::SLOWEST_WIN);
        let mut line = vec![square];
        match score.filter(is_short_loss) {
            // The reply would give away where the line is.
            _ if is_race && is_a_glance => {}
            Some(score) => line.extend(self.best_play(after, score, limit)?),
            None => line.push(reply),
        }
        // A short win explains itself. Where the goal is far off, the reply needs a reason.
        let needs_reason = !is_race && line.len() == 2 && score != Some(Score::win_in(1, after));
        Some(Response::Wrong(Box::new(WrongMove {
            reason: (needs_reason.then(|| self.reason_for(after, reply, limit)))
                .flatten()
                .filter(Reason::is_about_the_move),
            value: score.map(|score| Value::proven(-score, &self.game)),
            missed_a_win: !is_race && self.can_win_at_once(),
            line,
        })))
    }

    fn can_win_at_once(&self) -> bool {
        let wins = |square| self.game.completes_line(self.game.side_to_move(), square);
        self.game.legal_moves().into_iter().any(wins)
    }

    fn merit(&self, square: Square, knowledge: &Knowledge, limit: &Limit) -> Option<Merit> {
        let game = &self.game;
        if let Some(merit) = self.merit_in_strategy(square, knowledge, limit) {
            return Some(merit);
        }
        let is_line = |side| game.completes_line(side, square);
        if self.exercise.goal != Goal::Win || Side::BOTH.into_iter().any(is_line) {
            return Some(Merit::Plain);
        }
        let winners = self.solver.moves_reaching(game, self.target, limit).ok()?;
        Some(match winners.len() {
            count if HARD_ODDS * count > game.legal_moves().len() => Merit::Plain,
            count => Merit::Hard(count, self.reason_for(game, square, limit).map(Box::new)),
        })
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.game.moves().len() == self.exercise.game.moves().len()
    }

    /// What a move does, if the coach has a short reason and finds no fault with it.
    fn reason_for(&self, game: &Game, square: Square, limit: &Limit) -> Option<Reason> {
        let reason = self.coach.explain(game, square, limit)?.reason;
        let is_short = !matches!(reason.idea, Idea::None | Idea::Centre);
        (is_short && reason.oversight().is_none()).then_some(reason)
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
        // Among equally good moves, a lesson prefers the answer in the same bin, which it teaches.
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
