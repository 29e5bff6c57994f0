//! What `solve` finds out about one position, and how it is written.

use super::batch::Question;
use super::style::Style;
use crate::app::wording;
use crate::coach::Value;
use crate::engine::{Limit, Prospect, Score, SolveError, Solver};
use crate::game::{Game, Square};
use serde_json::json;
use std::fmt::Write;

/// How much is wanted.
#[derive(Clone, Copy)]
pub(super) struct Asked {
    /// Scores are cut down to 1, 0 and -1.
    pub(super) weak: bool,
    pub(super) every_move: bool,
    pub(super) best_moves: bool,
}

pub(super) struct Solution {
    score: Score,
    /// Empty unless every move was asked for.
    moves: Vec<(Square, Score)>,
    /// Empty unless they were asked for.
    best: Vec<Square>,
}

impl Solution {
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
                moves.push((
                    square,
                    solver.score_move_within(game, square, window(), limit)?,
                ));
            }
        }
        let score = match moves.iter().map(|&(_, score)| score).max() {
            Some(score) => score,
            None => solver.score_within(game, window(), limit)?,
        };
        let best = match asked.best_moves {
            true => solver.moves_reaching(game, score, limit)?,
            false => Vec::new(),
        };
        Ok(Self { score, moves, best })
    }

    /// The answer to a question. There is no solution if time ran out.
    pub(super) fn line(
        solution: Option<&Self>,
        question: &Question,
        asked: Asked,
        style: Style,
    ) -> String {
        let &Question { text, game } = question;
        match (solution, style) {
            (Some(solution), Style::Plain) => solution.plain(text, game),
            (Some(solution), Style::Words) => format!("{text}: {}", solution.words(game, asked)),
            (Some(solution), Style::Json) => solution.json(text, game, asked).to_string(),
            (None, Style::Plain) => format!("{text} ?"),
            (None, Style::Words) => format!("{text}: ? (not solved within the time limit)"),
            (None, Style::Json) => {
                json!({"position": text, "score": null, "result": null}).to_string()
            }
        }
    }

    fn plain(&self, text: &str, game: &Game) -> String {
        if self.moves.is_empty() {
            return format!("{text} {}", self.score);
        }
        let fields = self
            .scores_by_place(game)
            .into_iter()
            .map(|score| match score {
                Some(score) => format!(" {score}"),
                None => " -".to_owned(),
            });
        text.to_owned() + &fields.collect::<String>()
    }

    fn json(&self, text: &str, game: &Game, asked: Asked) -> serde_json::Value {
        let result = prospect_word(self.score);
        let mut object = json!({"position": text, "score": self.score.value(), "result": result});
        if !asked.weak {
            object["moves_to_win"] = self.score.moves_to_win(game).into();
        }
        if asked.every_move {
            object["scores"] = self.scores_by_place(game).into();
        }
        object
    }

    fn words(&self, game: &Game, asked: Asked) -> String {
        let (rules, mover) = (game.rules(), game.side_to_move());
        let mut text = match self.score.prospect() {
            Prospect::Win if asked.weak => format!("{} wins", game.symbol(mover)),
            Prospect::Loss if asked.weak => format!("{} wins", game.symbol(mover.other())),
            _ => wording::outlook(game, Value::proven(self.score, game)),
        };
        // When it only matters who wins, no losing move is better than another.
        if !(asked.weak && self.score.prospect() == Prospect::Loss) {
            let _ = write!(text, "; best: {}", wording::any_of(rules, &self.best));
        }
        for &(square, score) in &self.moves {
            let value = match asked.weak {
                true => prospect_word(score).to_owned(),
                false => wording::worth(Value::proven(score, game)),
            };
            let _ = write!(text, "\n  {}: {value}", wording::place(rules, square));
        }
        text
    }

    /// A score for each bin from the left or, without gravity, for each cell in reading order.
    /// A place with no room has none.
    fn scores_by_place(&self, game: &Game) -> Vec<Option<i32>> {
        let (width, height) = (game.width(), game.height());
        let rows = if game.rules().has_gravity() {
            1
        } else {
            height
        };
        let mut scores = vec![None; width * rows];
        for &(square, score) in &self.moves {
            let rows_above = if rows == 1 {
                0
            } else {
                height - 1 - square.row
            };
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
