//! What `solve` finds out about one position, and how it is written.

use super::batch::{Problem, ending};
use super::style::{Style, json_moves};
use crate::app::wording::{self, Voice};
use crate::coach::Value;
use crate::engine::{Limit, Prospect, Score, SolveError, Solver};
use crate::game::{Game, Outcome, Square};
use crate::sort;
use anyhow::anyhow;
use serde_json::json;
use std::fmt::Write;

/// Which results the flags ask for.
#[derive(Clone, Copy)]
pub(super) struct Asked {
    /// Scores are cut down to 1, 0 and -1.
    pub(super) weak: bool,
    pub(super) every_move: bool,
    pub(super) best_moves: bool,
    pub(super) line: bool,
}

pub(super) struct Solution {
    score: Score,
    /// Empty unless every move was asked for.
    moves: Vec<(Square, Score)>,
    /// Best play to the end. Empty unless it was asked for.
    line: Vec<Square>,
    /// The best moves, or `None` until `find_best_moves` has found them.
    best: Option<Vec<Square>>,
}

impl Solution {
    /// All that was asked for but the best moves.
    pub(super) fn find(
        solver: &Solver,
        game: &Game,
        asked: Asked,
        limit: &Limit,
    ) -> Result<Self, SolveError> {
        let window = || match asked.weak {
            true => Score::SIGNS,
            false => solver.every_score(),
        };
        let mut moves = Vec::new();
        if asked.every_move {
            for square in game.legal_moves() {
                let score = solver.score_move_within(game, square, window(), limit)?;
                moves.push((square, score));
            }
        }
        let best_of_moves = moves.iter().map(|&(_, score)| score).max();
        let score = match (game.outcome(), best_of_moves) {
            (Some(Outcome::Draw), _) => Score::DRAW,
            (Some(Outcome::Win(_)), _) => {
                let before_the_win = game.current().piece_count() - 1;
                (-Score::win_after(before_the_win, game.rules().cells())).max(*window().start())
            }
            (None, Some(score)) => score,
            (None, None) => solver.score_within(game, window(), limit)?,
        };
        let line = match asked.line && !game.is_over() {
            true => best_play(solver, game.clone(), limit)?,
            false => Vec::new(),
        };
        let best = None;
        Ok(Self {
            score,
            moves,
            line,
            best,
        })
    }

    pub(super) fn find_best_moves(
        &mut self,
        solver: &Solver,
        game: &Game,
        limit: &Limit,
    ) -> Result<(), SolveError> {
        self.best = Some(solver.moves_reaching(game, self.score, limit)?);
        Ok(())
    }

    /// What is wrong with the question's label, if it has one that disagrees.
    pub(super) fn disagreement(&self, question: &Problem, asked: Asked) -> Option<anyhow::Error> {
        let (game, (word, label)) = (question.game, question.label.as_ref()?);
        if label.agrees(self.score.value(), game.side_to_move(), asked.weak) {
            return None;
        }
        let (word, score) = (crate::text::sanitize::shortened(word), self.score);
        let outlook = self.outlook(game, asked);
        Some(anyhow!(
            "the label is {word}, but the score is {score}: {outlook}"
        ))
    }

    /// The answer to a question. There is no solution if time ran out.
    pub(super) fn answer(
        solution: Option<&Self>,
        question: &Problem,
        asked: Asked,
        style: Style,
    ) -> String {
        let text = question.text;
        match (solution, style) {
            (Some(solution), Style::Plain) => solution.plain(question),
            (Some(solution), Style::Words) => {
                format!("{text}: {}", solution.words(question, asked))
            }
            (None, Style::Plain) => format!("{text} ?"),
            (None, Style::Words) => format!("{text}: ? (not solved within the time limit)"),
            (_, Style::Json) => Self::json(solution, question, asked).to_string(),
        }
    }

    fn plain(&self, question: &Problem) -> String {
        let mut answer = question.text.to_owned();
        if self.moves.is_empty() {
            let _ = write!(answer, " {}", self.score);
        } else {
            for score in self.scores_by_place(question.game) {
                answer += &score.map_or(" -".to_owned(), |score| format!(" {score}"));
            }
        }
        if !self.line.is_empty() {
            let _ = write!(answer, " {}", self.line_word(question));
        }
        answer
    }

    fn json(solution: Option<&Self>, question: &Problem, asked: Asked) -> serde_json::Value {
        let &Problem { game, voice, .. } = question;
        let best = solution.and_then(|solution| solution.best.as_deref());
        let mut object = json!({
            "position": question.text,
            "board": game.current().kaggle_board(),
            "score": solution.map(|solution| solution.score.value()),
            "result": solution.map(|solution| prospect_word(solution.score)),
            "best": best.map(|best| json_moves(voice, game.rules(), best)),
        });
        let Some(solution) = solution else {
            return object;
        };
        if !asked.weak && !game.is_over() {
            object["moves_to_win"] = solution.score.moves_to_win(game).into();
        }
        if asked.every_move {
            object["scores"] = solution.scores_by_place(game).into();
        }
        if asked.line {
            object["line"] = json_moves(voice, game.rules(), &solution.line);
        }
        object
    }

    fn words(&self, question: &Problem, asked: Asked) -> String {
        let &Problem { game, voice, .. } = question;
        let mut text = self.outlook(game, asked);
        // When it only matters who wins, no losing move is better than another.
        let all_alike = game.is_over() || (asked.weak && self.score.prospect() == Prospect::Loss);
        if let Some(best) = self.best.as_ref().filter(|_| !all_alike) {
            text += &format!("; best: {}", wording::any_of(voice, game.rules(), best));
        }
        if !self.line.is_empty() {
            let _ = write!(text, "; best play: {}", self.line_word(question));
        }
        for &(square, score) in &self.moves {
            let value = match asked.weak {
                true => prospect_word(score).to_owned(),
                false => wording::worth(Value::proven(score, game)),
            };
            let place = wording::place(voice, game.rules(), square);
            text += &format!("\n  {place}: {value}");
        }
        text
    }

    fn outlook(&self, game: &Game, asked: Asked) -> String {
        let mover = game.side_to_move();
        match self.score.prospect() {
            _ if game.is_over() => ending(game),
            Prospect::Win if asked.weak => format!("{} wins", game.symbol(mover)),
            Prospect::Loss if asked.weak => format!("{} wins", game.symbol(mover.other())),
            _ => wording::outlook(Voice::default(), game, Value::proven(self.score, game)),
        }
    }

    fn line_word(&self, &Problem { game, voice, .. }: &Problem) -> String {
        voice.counting.moves_word(game.rules(), &self.line)
    }

    /// A score for each bin from the left or, without gravity, for each cell in reading order.
    /// A place with no room has none.
    fn scores_by_place(&self, game: &Game) -> Vec<Option<i32>> {
        let (width, height) = (game.width(), game.height());
        let rows = match game.rules().has_gravity() {
            true => 1,
            false => height,
        };
        let mut scores = vec![None; width * rows];
        for &(square, score) in &self.moves {
            let rows_above = (height - 1 - square.row).min(rows - 1);
            scores[rows_above * width + square.column] = Some(score.value());
        }
        scores
    }
}

fn prospect_word(score: Score) -> &'static str {
    match score.prospect() {
        Prospect::Win => "win",
        Prospect::Draw => "draw",
        Prospect::Loss => "loss",
    }
}

/// The fastest win against the longest defence. Of equal moves the most central is played.
fn best_play(solver: &Solver, mut game: Game, limit: &Limit) -> Result<Vec<Square>, SolveError> {
    let (played, width) = (game.moves().len(), game.width());
    let mut score = solver.score(&game, limit)?;
    while !game.is_over() {
        let mut moves = game.legal_moves();
        sort::by_key(&mut moves, |square| (2 * square.column + 1).abs_diff(width));
        let square = solver.first_reaching(&game, moves, score, limit)?;
        square
            .and_then(|square| game.play(square).ok())
            .ok_or(SolveError::IllegalMove)?;
        score = -score;
    }
    Ok(game.moves()[played..].to_vec())
}
