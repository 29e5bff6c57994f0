//! What an exercise counts for: in the streak, in the summary and in the record.

use super::Training;
use crate::coach::explain::{Idea, Proof, Value};
use crate::coach::train::exercise::{Achievement, Source};
use crate::coach::train::exercise_run::WrongMove;
use crate::coach::train::lesson::Lesson;
use crate::coach::train::repertoire::Card;
use crate::game::{Game, Square};

/// A position in which the player went wrong, or had to be given the move.
#[derive(Clone, Debug)]
pub(crate) struct Stop {
    pub(crate) game: Game,
    /// The first wrong move, and its value if that is known.
    pub(crate) tried: Option<(Square, Option<Value>)>,
    /// The lesson that would have helped.
    pub(crate) lesson: &'static Lesson,
}

/// How a whole run went.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    /// The exercises that were solved or given up, and those of them solved without a stop or a clue.
    pub(crate) closed: usize,
    pub(crate) flawless: usize,
    /// The cards of the lines that were played from memory.
    pub(crate) cards: usize,
}

impl Training {
    /// Notes help, after which solving the exercise counts for nothing.
    pub(crate) fn take_help(&mut self) {
        if let Some(exercise) = self
            .exercise()
            .filter(|_| self.is_open() && self.is_flawless())
            && let Source::Puzzle(_) = exercise.source
        {
            (self.achievements).push(Achievement::Seen(exercise.game.clone()));
        }
        self.effort.helped |= self.is_open();
    }

    /// Counts the first miss in the position on the board.
    pub(super) fn stop(&mut self, refutation: Option<&WrongMove>) {
        let (game, is_first) = (self.game().clone(), self.stops().is_empty());
        let Some(source) = self.exercise().map(|it| it.source) else {
            return;
        };
        if self.has_stopped_in(&game) || self.given_move().is_some() {
            return;
        }
        self.streak = 0;
        match source {
            // A game of the drill can go wrong in many places, and each comes back.
            Source::Drill(_) | Source::DrillMiss => {
                self.missed.retain(|it| it.current() != game.current());
                self.missed.push(game.clone());
                let (game, passed) = (game.clone(), false);
                self.achievements.push(Achievement::Drill { game, passed });
            }
            Source::RecalledLine(_) | Source::Card(_) => self.count_card(&game, false),
            _ if is_first => self.count(false),
            _ => {}
        }
        self.effort.stops.push(Stop {
            tried: refutation.map(|it| (it.line[0], it.value)),
            lesson: lesson_for(&game, refutation),
            game,
        });
    }

    fn has_stopped_in(&self, game: &Game) -> bool {
        (self.stops().last()).is_some_and(|it| it.game.moves() == game.moves())
    }

    /// Counts a right move in a position that had to be remembered.
    pub(super) fn pass_card(&mut self, game: &Game) {
        let is_recalled = match self.exercise().map(|it| it.source) {
            Some(Source::RecalledLine(_)) => !self.has_stopped_in(game),
            Some(Source::Card(_)) => self.is_flawless(),
            _ => false,
        };
        if is_recalled {
            self.count_card(game, true);
        }
    }

    fn count_card(&mut self, game: &Game, passed: bool) {
        let card = Card::find(game.current());
        (self.achievements).extend(card.map(|(card, _)| Achievement::Card { card, passed }));
    }

    pub(super) fn close(&mut self, solved: bool) {
        (self.effort.is_open, self.effort.is_solved) = (false, solved);
        let is_flawless = solved && self.is_flawless();
        if is_flawless {
            self.streak += 1;
            self.count(true);
        }
        let done = match self.exercise().map(|it| it.source) {
            // Playing the moves that one is given tests nothing.
            Some(Source::ShownLine(_)) => return,
            Some(Source::RecalledLine(line)) if solved => {
                self.summary.cards += line.cards().len();
                None
            }
            Some(Source::Lesson(at)) if at.is_last() && !self.has_skipped => Some(at.lesson),
            Some(Source::Drill(_)) if solved => Some(Lesson::of_the_drill()),
            _ => None,
        };
        self.achievements.extend(done.map(Achievement::Lesson));
        self.summary.closed += 1;
        self.summary.flawless += usize::from(is_flawless);
    }

    /// Notes the one result that an exercise has.
    fn count(&mut self, solved: bool) {
        let Some(exercise) = self.exercise().cloned() else {
            return;
        };
        let (game, idea) = (
            exercise.game,
            self.reason().map_or(Idea::None, |it| it.idea),
        );
        let puzzle = |game, depth, own_mistake| Achievement::Puzzle {
            game,
            idea,
            depth,
            solved,
            own_mistake,
        };
        self.achievements.push(match exercise.source {
            Source::Puzzle(depth) => {
                self.puzzles.count(solved);
                puzzle(game, depth, false)
            }
            Source::MissedPuzzle(depth) => puzzle(game, depth, false),
            Source::OwnMistake | Source::Reviewed(_) => puzzle(game, exercise.goal.depth(), true),
            Source::DrillMiss => Achievement::Drill {
                game,
                passed: solved,
            },
            Source::Drill(challenge) => {
                self.drill.beaten.push(challenge);
                Achievement::Beaten(challenge)
            }
            _ => return,
        });
    }
}

fn lesson_for(game: &Game, refutation: Option<&WrongMove>) -> &'static Lesson {
    let idea = match refutation.and_then(|it| it.value) {
        Some(Value::Proven(Proof::Loss(1))) => {
            let is_threatened = |it| game.completes_line(game.side_to_move().other(), it);
            match game.legal_moves().into_iter().any(is_threatened) {
                true => Idea::Block,
                false => Idea::PoisonedCell,
            }
        }
        Some(Value::Proven(Proof::Loss(2..=4))) => Idea::Prevention,
        _ => Idea::None,
    };
    let chapter = Card::find(game.current()).map(|(card, _)| card.chapter());
    (chapter.or(Lesson::teaching(idea))).unwrap_or_else(|| Lesson::of_the_middle_game(game))
}
