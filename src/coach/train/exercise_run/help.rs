//! Clues, and the solution.

use super::ExerciseRun;
use crate::coach::explain::Idea;
use crate::coach::train::exercise::Source;
use crate::coach::train::goal::Goal;
use crate::coach::train::lesson::named_cells;
use crate::coach::train::repertoire::Card;
use crate::engine::{Limit, Score};
use crate::game::{Game, Square};

/// Help with the next move. Each kind gives away more than the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    /// The position is in the repertoire.
    Card(&'static Card),
    /// So many moves are right. It is given where there is no idea to name.
    RightMoves(usize),
    Idea(Idea),
    Cells(Vec<Square>),
    Move(Square),
}

impl ExerciseRun {
    /// The next clue for this move. The last one names the move, and is repeated.
    pub(in crate::coach::train) fn clue(&mut self, limit: &Limit) -> Option<Clue> {
        let is_far_off = matches!(self.exercise.goal, Goal::Win | Goal::KeepWin);
        let card = Card::find(self.game.current()).filter(|_| is_far_off);
        let (clues, square) = match (self.script.first(), card) {
            (Some(&square), _) => (Vec::new(), square),
            (None, Some((card, square))) => (vec![Clue::Card(card)], square),
            (None, None) => {
                let (square, _) = self.strongest(&self.game, self.target, limit)?;
                (self.clues_to(square, limit), square)
            }
        };
        self.clues += 1;
        let clue = clues.into_iter().nth(self.clues - 1);
        Some(clue.unwrap_or(Clue::Move(square)))
    }

    fn clues_to(&self, square: Square, limit: &Limit) -> Vec<Clue> {
        let (idea, mut cells) = match self.exercise.source {
            // The lesson has just told the idea.
            Source::Lesson(at) if self.is_at_start() => {
                (Idea::None, named_cells(&at.step().answer))
            }
            _ => (self.reason_for(&self.game, square, limit))
                .map_or((Idea::None, Vec::new()), |it| (it.idea, it.cells)),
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
        if !self.script.is_empty() {
            Some(self.script.clone())
        } else if self.exercise.goal.is_played_out() {
            self.best_play(&self.game, self.target, limit)
        } else {
            Some(vec![self.strongest(&self.game, self.target, limit)?.0])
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
