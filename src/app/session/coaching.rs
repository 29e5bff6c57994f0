//! The coach at the player's side: what it has been asked, what it has found, and its jobs.

use super::job::{Found, JobKind, Work};
use crate::coach::{Coach, Hint, Review, Value};
use crate::game::{Game, Square};

#[derive(Default)]
pub(super) struct Coaching {
    pub(super) query: Option<Query>,
    pub(super) advice: Advice,
    /// Whether a game has the values of its moves on show.
    pub(super) shows_values: bool,
    /// The latest review, of whichever game.
    pub(super) review: Option<Review>,
    /// The game just after the latest move that was advised with a plan.
    planned: Option<Game>,
}

/// What the coach has found out about the board in front.
#[derive(Default)]
pub(crate) struct Advice {
    pub(crate) values: Vec<(Square, Value)>,
    pub(crate) hint: Option<Hint>,
    pub(crate) best_line: Vec<Square>,
    /// Whether all that is kept on show has been worked out.
    pub(crate) is_complete: bool,
    /// The move that the player has been warned of.
    pub(crate) warned: Option<Square>,
}

/// What the player has asked the coach, and is waiting for.
#[derive(Clone)]
pub(super) enum Query {
    Hint(Game),
    /// The position before the move, and the move.
    Why(Game, Square),
    /// The same, of the first move of a replay.
    Try(Game, Square),
    Review(Game),
    /// A review, and then a replay of its key mistake.
    Retry(Game),
    /// A review, whose verdicts then go into the annotated text in this file.
    Annotate(Game, std::path::PathBuf),
}

impl Coaching {
    /// Keeps the hint for `game`, and remembers any plan in it for the hints to come.
    pub(super) fn take_hint(&mut self, hint: Hint, game: &Game) {
        let planned = hint.with_plan().and_then(|it| game.after(it.square()).ok());
        self.planned = planned.or(self.planned.take());
        self.advice.hint = Some(hint);
    }

    /// Whether the side to move in `game` has begun a plan that it was told.
    pub(super) fn has_plan(&self, game: &Game) -> bool {
        self.planned.as_ref().is_some_and(|planned| {
            planned.side_to_move() != game.side_to_move()
                && game.first_moves(planned.moves().len()).current() == planned.current()
        })
    }

    /// The review of a game as it stands, if one has been made.
    pub(super) fn review_of(&self, game: &Game) -> Option<&Review> {
        self.review.as_ref().filter(|review| review.game == *game)
    }
}

impl Query {
    pub(super) fn kind(&self) -> JobKind {
        match self {
            Self::Hint(_) => JobKind::Hint,
            Self::Review(_) | Self::Retry(_) | Self::Annotate(..) => JobKind::Review,
            Self::Why(..) | Self::Try(..) => JobKind::Why,
        }
    }

    pub(super) fn work(self, coach: Coach) -> Work {
        Box::new(move |limit, report| {
            let found = match self {
                Self::Hint(game) => coach.hint(&game, limit).map(|it| Found::Hint(it.into())),
                Self::Why(game, square) | Self::Try(game, square) => {
                    let explanation = coach.explain(&game, square, limit);
                    explanation.map(|it| Found::Explanation((game, it).into()))
                }
                Self::Review(game) | Self::Retry(game) | Self::Annotate(game, _) => {
                    let progress = |done, all| report(Found::Progress(done, all));
                    let review = coach.review(&game, limit, progress);
                    review.map(|it| Found::Review(it.into()))
                }
            };
            found.into_iter().for_each(report);
        })
    }
}

/// The values of the moves, and `in_depth` the best move's reason and line too.
pub(super) fn advise(coach: Coach, game: Game, in_depth: bool) -> Work {
    Box::new(move |limit, report| {
        coach.values(&game, limit, |at, value| report(Found::Value(at, value)));
        if in_depth && let Some(hint) = coach.hint(&game, limit) {
            // Of several best moves, the line starts with the one that the reason is for.
            let (mut line, after) = (vec![hint.square], game.after(hint.square));
            report(Found::Hint(hint.into()));
            line.extend(after.iter().flat_map(|it| coach.best_line(it, limit)));
            report(Found::BestLine(line));
        }
    })
}
