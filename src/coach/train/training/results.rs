//! What an exercise counts for: in the streak, in the drill and in the record.

use super::{Course, Training};
use crate::coach::train::exercise_run::ExerciseRun;
use crate::coach::{Achievement, Idea, Source};

impl Training {
    pub(super) fn slip(&mut self) {
        let is_first = !std::mem::replace(&mut self.standing.slipped, true);
        self.streak = 0;
        match (&mut self.course, &self.task) {
            // A game of the drill can go wrong in many places, and each comes back.
            (Course::Lesson(run), Some(task)) => {
                let is_drill = matches!(task.exercise.source, Source::Drill | Source::DrillMiss);
                if is_drill && run.drill.miss(&task.game) {
                    let (game, passed) = (task.game.clone(), false);
                    self.achievements.push(Achievement::Drill { game, passed });
                }
            }
            _ if is_first => self.count(false),
            _ => {}
        }
    }

    pub(super) fn close(&mut self, solved: bool) {
        (self.standing.is_open, self.standing.is_solved) = (false, solved);
        if self.is_flawless() {
            self.streak += 1;
            self.count(true);
        }
        if let Some((run, exercise)) = self.lesson_run().zip(self.exercise())
            && run.is_done_by(exercise.source, solved)
        {
            self.achievements.push(Achievement::Lesson(run.lesson));
        }
    }

    /// Notes the one result that an exercise has.
    fn count(&mut self, solved: bool) {
        let Some(ExerciseRun {
            exercise, reason, ..
        }) = &self.task
        else {
            return;
        };
        let game = exercise.game.clone();
        let puzzle = |game, depth, own_mistake| Achievement::Puzzle {
            game,
            idea: reason.as_ref().map_or(Idea::None, |it| it.idea),
            depth,
            solved,
            own_mistake,
        };
        self.achievements
            .push(match (exercise.source, &mut self.course) {
                (Source::Puzzle(depth), Course::Puzzles(run)) => {
                    run.count(solved);
                    puzzle(game, depth, false)
                }
                (Source::OwnMistake, _) => puzzle(game, exercise.goal.depth(), true),
                (Source::DrillMiss, _) => Achievement::Drill {
                    game,
                    passed: solved,
                },
                _ => return,
            });
    }
}
