//! The coach at the player's side: what it has been asked, what it has found, and its jobs.

use super::job::{Found, JobKind, Work};
use crate::coach::{Coach, Hint, Proof, Reason, Review, ToldPlan, Value};
use crate::game::{Game, Square};

#[derive(Default)]
pub(super) struct Coaching {
    pub(super) query: Option<Query>,
    pub(super) advice: Advice,
    /// Whether a game has the values of its moves on show.
    pub(super) shows_values: bool,
    /// The latest review, of whichever game.
    pub(super) review: Option<Review>,
    /// The latest plan that the player was told.
    pub(super) told: Option<ToldPlan>,
}

/// What the coach has found out about the board in front.
#[derive(Default)]
pub(crate) struct Advice {
    pub(crate) values: Vec<(Square, Value)>,
    /// How many replies keep the result, for moves that do not win.
    pub(super) good_replies: Vec<(Square, usize)>,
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

impl Advice {
    pub(crate) fn value_of(&self, square: Square) -> Option<Value> {
        Some(self.values.iter().rfind(|it| it.0 == square)?.1)
    }

    /// The count is of no use for a move that loses at once.
    pub(crate) fn good_replies_to(&self, square: Square) -> Option<usize> {
        let &(_, good) = self.good_replies.iter().find(|it| it.0 == square)?;
        (good > 0 && self.value_of(square)? != Value::Proven(Proof::Loss(1))).then_some(good)
    }
}

impl Coaching {
    pub(super) fn take_hint(&mut self, hint: Hint, game: &Game) {
        for reason in hint.easier.iter().chain([&hint.reason]) {
            self.remember_plan(game, reason);
        }
        self.advice.hint = Some(hint);
    }

    /// Keeps any plan in the reason for a move in `game`, for the hints to come.
    pub(super) fn remember_plan(&mut self, game: &Game, reason: &Reason) {
        if let (Some(plan), Ok(game)) = (reason.plan().cloned(), game.after(reason.square())) {
            self.told = Some(ToldPlan { game, plan });
        }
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

/// The values of the moves, and `in_depth` the best move's reason and line too. Good replies are
/// counted only for a terminal, where they can be shown.
pub(super) fn advise(coach: Coach, game: Game, in_depth: bool, on_terminal: bool) -> Work {
    Box::new(move |limit, report| {
        let values = coach.values(&game, limit, |at, value| report(Found::Value(at, value)));
        if let Some(values) = values.filter(|_| on_terminal) {
            report(Found::GoodReplies(
                coach.good_replies(&game, &values, limit),
            ));
        }
        if in_depth && let Some(hint) = coach.hint(&game, limit) {
            // Of several best moves, the line starts with the one that the reason is for.
            let (mut line, after) = (vec![hint.square], game.after(hint.square));
            report(Found::Hint(hint.into()));
            line.extend(after.iter().flat_map(|it| coach.best_line(it, limit)));
            report(Found::BestLine(line));
        }
    })
}
