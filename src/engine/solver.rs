//! The public interface of the exact searches.

use super::exact::Exact;
use super::exact::book::Books;
use super::limit::Limit;
use super::no_gravity::NoGravity;
use super::options::{SetupError, SolverOptions};
use super::score::{Prospect, Score};
use crate::game::{Game, Outcome, Position, Rules, Square};
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// Finds the exact value of any position under one set of rules.
///
/// A solver remembers what it has proven, so keep it for related positions. Threads may share
/// one, and clones share its table.
///
/// ```
/// use connect4::engine::{Limit, Solver};
/// use connect4::game::{Game, Rules};
///
/// let game = Game::from_position(Rules::default(), "4455")?;
/// let score = Solver::new(game.rules())?.score(&game, &Limit::none())?;
/// assert_eq!(score.value(), 18);
/// assert_eq!(score.moves_to_win(&game), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    rules: Rules,
    threads: usize,
    backend: Backend,
}

#[derive(Clone)]
enum Backend {
    Gravity(Arc<Exact>),
    NoGravity(Arc<NoGravity>),
}

/// Why a [`Solver`] gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The [`Limit`] was reached first.
    #[error("the search was stopped before it had a proof")]
    Stopped,
    /// Nobody is left to move.
    #[error("the game is already over")]
    GameOver,
    /// The game is not played by the solver's rules.
    #[error("the solver was made for other rules")]
    OtherRules,
    /// The move asked about cannot be played.
    #[error("the move is not legal in this position")]
    IllegalMove,
}

impl Solver {
    /// Whether the board is small enough: with gravity, columns x (rows + 1) is at most 128;
    /// without, there are at most 25 cells.
    pub fn supports(rules: Rules) -> bool {
        if rules.has_gravity() {
            Exact::supports(rules)
        } else {
            NoGravity::supports(rules)
        }
    }

    /// A solver with the default [`SolverOptions`].
    pub fn new(rules: Rules) -> Result<Self, SetupError> {
        Self::with_options(rules, SolverOptions::default())
    }

    /// A solver with the given threads, memory and use of the book.
    pub fn with_options(rules: Rules, options: SolverOptions) -> Result<Self, SetupError> {
        Self::with_books(rules, options, &Books::default())
    }

    /// A solver with the given options, which uses the best of `books` in place of the built-in
    /// book.
    pub(crate) fn with_books(
        rules: Rules,
        options: SolverOptions,
        books: &Books,
    ) -> Result<Self, SetupError> {
        if !Self::supports(rules) {
            return Err(SetupError::BoardTooBig(rules));
        }
        let threads = options.checked_threads()?;
        let table_bytes = options.checked_table_bytes()?;
        let backend = if rules.has_gravity() {
            let book = options.book.then(|| books.best(rules)).flatten();
            let exact = Exact::new(rules, table_bytes, threads, book);
            Backend::Gravity(Arc::new(exact.map_err(SetupError::Allocation)?))
        } else {
            let backend = NoGravity::new(rules, table_bytes);
            Backend::NoGravity(Arc::new(backend.map_err(SetupError::Allocation)?))
        };
        Ok(Self {
            rules,
            threads,
            backend,
        })
    }

    /// A copy of this solver that shares its table and searches on `threads` threads.
    pub(crate) fn on_threads(&self, threads: usize) -> Self {
        Self {
            threads,
            ..self.clone()
        }
    }

    /// The search behind this solver, if the rules have gravity.
    pub(crate) fn exact(&self) -> Option<&Exact> {
        match &self.backend {
            Backend::Gravity(exact) => Some(exact),
            Backend::NoGravity(_) => None,
        }
    }

    /// The rules that this solver was made for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many threads search one position.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The exact score for the side to move.
    pub fn score(&self, game: &Game, limit: &Limit) -> Result<Score, SolveError> {
        self.score_within(game, self.every_score(), limit)
    }

    /// Whether the side to move wins, draws or loses, without finding out how soon.
    pub fn prospect(&self, game: &Game, limit: &Limit) -> Result<Prospect, SolveError> {
        let sign = self.score_within(game, Score::SIGNS, limit)?;
        Ok(sign.prospect())
    }

    /// The exact score of playing `square`, for the side that plays it.
    pub fn score_move(
        &self,
        game: &Game,
        square: Square,
        limit: &Limit,
    ) -> Result<Score, SolveError> {
        self.score_move_within(game, square, self.every_score(), limit)
    }

    /// The exact score of every legal move, in the order of [`Game::legal_moves`].
    pub fn score_moves(
        &self,
        game: &Game,
        limit: &Limit,
    ) -> Result<Vec<(Square, Score)>, SolveError> {
        self.check(game)?;
        (game.legal_moves().into_iter())
            .map(|square| Ok((square, self.score_move(game, square, limit)?)))
            .collect()
    }

    /// The position's score and every move that keeps it.
    ///
    /// This is quicker than [`score_moves`](Self::score_moves), since it never finds out how much
    /// worse the other moves are.
    pub fn best_moves(
        &self,
        game: &Game,
        limit: &Limit,
    ) -> Result<(Score, Vec<Square>), SolveError> {
        let score = self.score(game, limit)?;
        Ok((score, self.moves_reaching(game, score, limit)?))
    }

    /// [`score`](Self::score), for a position that has no history.
    ///
    /// ```
    /// use connect4::engine::{Limit, Solver};
    /// use connect4::game::Position;
    ///
    /// let position: Position = "7/7/7/7/3oo2/3xx2".parse()?;
    /// let score = Solver::new(position.rules())?.score_at(&position, &Limit::none())?;
    /// assert_eq!((score.value(), score.moves_to_win_at(&position)), (18, Some(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score_at(&self, position: &Position, limit: &Limit) -> Result<Score, SolveError> {
        self.score(&position.clone().into(), limit)
    }

    /// [`prospect`](Self::prospect), for a position.
    pub fn prospect_at(&self, position: &Position, limit: &Limit) -> Result<Prospect, SolveError> {
        self.prospect(&position.clone().into(), limit)
    }

    /// [`score_moves`](Self::score_moves), for a position.
    pub fn score_moves_at(
        &self,
        position: &Position,
        limit: &Limit,
    ) -> Result<Vec<(Square, Score)>, SolveError> {
        self.score_moves(&position.clone().into(), limit)
    }

    /// [`best_moves`](Self::best_moves), for a position.
    pub fn best_moves_at(
        &self,
        position: &Position,
        limit: &Limit,
    ) -> Result<(Score, Vec<Square>), SolveError> {
        self.best_moves(&position.clone().into(), limit)
    }

    /// Every move that scores at least `score`.
    pub(crate) fn moves_reaching(
        &self,
        game: &Game,
        score: Score,
        limit: &Limit,
    ) -> Result<Vec<Square>, SolveError> {
        let mut moves = Vec::new();
        for square in game.legal_moves() {
            if self.move_reaches(game, square, score, limit)? {
                moves.push(square);
            }
        }
        Ok(moves)
    }

    /// The first of `moves` that scores at least `score`.
    pub(crate) fn first_reaching(
        &self,
        game: &Game,
        moves: impl IntoIterator<Item = Square>,
        score: Score,
        limit: &Limit,
    ) -> Result<Option<Square>, SolveError> {
        for square in moves {
            if self.move_reaches(game, square, score, limit)? {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    /// Whether playing `square` scores at least `score`, by one null-window search.
    pub(crate) fn move_reaches(
        &self,
        game: &Game,
        square: Square,
        score: Score,
        limit: &Limit,
    ) -> Result<bool, SolveError> {
        let window = score.just_below()..=score;
        Ok(self.score_move_within(game, square, window, limit)? == score)
    }

    /// The score, clamped to `window`. The narrower the window, the less work.
    pub(crate) fn score_within(
        &self,
        game: &Game,
        window: RangeInclusive<Score>,
        limit: &Limit,
    ) -> Result<Score, SolveError> {
        self.check(game)?;
        let window = window.start().0..=window.end().0;
        let score = match &self.backend {
            Backend::Gravity(exact) => exact.solve(game.current(), window, self.threads, limit),
            Backend::NoGravity(backend) => backend.solve(game.current(), window, limit),
        };
        score.map(Score).ok_or(SolveError::Stopped)
    }

    /// The score of playing `square`, clamped to `window`.
    pub(crate) fn score_move_within(
        &self,
        game: &Game,
        square: Square,
        window: RangeInclusive<Score>,
        limit: &Limit,
    ) -> Result<Score, SolveError> {
        self.check(game)?;
        let (low, high) = window.into_inner();
        let after = game.after(square).map_err(|_| SolveError::IllegalMove)?;
        let score = match after.outcome() {
            None => -self.score_within(&after, -high..=-low, limit)?,
            Some(Outcome::Draw) => Score::DRAW,
            Some(_) => Score::win_in(1, game),
        };
        Ok(score.clamp(low, high))
    }

    /// The window that cuts no score short.
    pub(crate) fn every_score(&self) -> RangeInclusive<Score> {
        let best = Score::win_after(0, self.rules.cells());
        -best..=best
    }

    /// The window for a score that is known to be at least `lowest`.
    pub(crate) fn scores_from(&self, lowest: Score) -> RangeInclusive<Score> {
        lowest..=*self.every_score().end()
    }

    fn check(&self, game: &Game) -> Result<(), SolveError> {
        if game.rules() != self.rules {
            Err(SolveError::OtherRules)
        } else if game.is_over() {
            Err(SolveError::GameOver)
        } else {
            Ok(())
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("rules", &self.rules)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::minimax::Minimax;
    use crate::engine::samples;
    use crate::game::Variant;

    fn small_solver(rules: Rules) -> Solver {
        Solver::with_options(rules, SolverOptions::default().threads(1).memory_mb(1)).unwrap()
    }

    #[test]
    fn every_kind_of_question_agrees_with_minimax() {
        for game in samples::endgames(300) {
            let (solver, limit) = (small_solver(game.rules()), Limit::none());
            let mut minimax = Minimax::default();
            let (score, moves) = (minimax.score(&game), minimax.score_moves(&game));
            let best = minimax.best_moves(&game);

            let prospect = solver.prospect(&game, &limit);
            assert_eq!(prospect, Ok(score.prospect()), "{game:?}");
            assert_eq!(solver.score(&game, &limit), Ok(score), "{game:?}");
            let best_moves = solver.best_moves(&game, &limit);
            assert_eq!(best_moves, Ok((score, best)), "{game:?}");
            assert_eq!(solver.score_moves(&game, &limit), Ok(moves), "{game:?}");
        }
    }

    #[test]
    fn a_set_up_board_scores_as_the_game_that_reaches_it() {
        for game in samples::endgames(100) {
            let set_up = Game::from(game.current().clone());
            let truth = Minimax::default().score_moves(&game);
            assert_eq!(Minimax::default().score_moves(&set_up), truth, "{game:?}");
            let (solver, limit) = (small_solver(game.rules()), &Limit::none());
            let position = game.current();
            assert_eq!(
                solver.score_moves_at(position, limit),
                Ok(truth),
                "{game:?}"
            );
            let (score, best) = solver.best_moves(&game, limit).unwrap();
            assert_eq!(solver.prospect_at(position, limit), Ok(score.prospect()));
            assert_eq!(solver.best_moves_at(position, limit), Ok((score, best)));
        }
    }

    #[test]
    fn a_reached_limit_gives_no_guess() {
        let rules = Rules::new(Variant::Classic, 9, 7, 4).unwrap();
        let answer = small_solver(rules).score(&Game::new(rules), &Limit::none().with_nodes(5000));
        assert_eq!(answer, Err(SolveError::Stopped));
    }

    #[test]
    fn questions_without_an_answer_name_their_fault() {
        let (solver, limit) = (small_solver(Rules::default()), Limit::none());
        let won = Game::from_position(Rules::default(), "1212121").unwrap();
        assert_eq!(solver.score_moves(&won, &limit), Err(SolveError::GameOver));
        let other = Game::new(Rules::new(Variant::Plus, 7, 6, 4).unwrap());
        assert_eq!(solver.score(&other, &limit), Err(SolveError::OtherRules));
        let in_the_air = Square { column: 0, row: 3 };
        let answer = solver.score_move(&Game::new(Rules::default()), in_the_air, &limit);
        assert_eq!(answer, Err(SolveError::IllegalMove));
    }

    #[test]
    fn refusals_state_the_limit() {
        let refusal = |variant, size, options| {
            let rules = Rules::new(variant, size, size, 4).unwrap();
            let error = Solver::with_options(rules, options).unwrap_err();
            error.to_string()
        };
        let usual = SolverOptions::default();
        assert!(refusal(Variant::Classic, 11, usual).ends_with("is 132, and the limit is 128"));
        assert!(refusal(Variant::TicTacToe, 6, usual).ends_with("the limit is 25"));
        assert!(refusal(Variant::Classic, 6, usual.threads(0)).ends_with("1 to 256"));
        assert!(refusal(Variant::Classic, 6, usual.threads(9999)).ends_with("1 to 256"));
        assert!(refusal(Variant::Classic, 6, usual.memory_mb(0)).contains("at least 1 MB"));
        let too_much = refusal(Variant::Classic, 6, usual.memory_mb(u64::MAX));
        assert!(too_much.contains("this machine has"));
    }
}
