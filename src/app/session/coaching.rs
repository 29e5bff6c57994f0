//! The session's use of the coach: the pending question, the answers so far, and the jobs that find
//! them.

use std::path::PathBuf;
use std::sync::Arc;

use super::context::Context;
use super::job::{Found, JobKind, Work};
use super::progress::CourseProgress;
use super::refusal::Refusal;
use super::view::{BoardView, Values};
use crate::app::wording;
use crate::coach::strategy::Follower;
use crate::coach::{Coach, Hint, Reason, Review, ToldPlan};
use crate::game::{Game, MoveError, Square};
use crate::store;

#[derive(Default)]
pub(super) struct Coaching {
    pub(super) query: Option<Query>,
    pub(super) advice: Advice,
    /// Whether a game has the values of its moves on show.
    pub(super) shows_values: bool,
    /// The latest review, of whichever game.
    pub(super) review: Option<Arc<Review>>,
    /// Where its first player left the strategy, if the person is learning that.
    pub(super) departure: Option<String>,
    /// The latest plan that the player was told.
    told: Option<ToldPlan>,
}

/// What the coach has found out about the board in front.
#[derive(Default)]
pub(super) struct Advice {
    pub(super) values: Values,
    pub(super) hint: Option<Hint>,
    pub(super) best_line: Vec<Square>,
    /// The move that the player has been warned of.
    pub(super) warned: Option<Square>,
}

/// What the player has asked for, and is waiting for.
#[derive(Clone)]
pub(super) enum Query {
    Hint(Game),
    /// The position before the move, and the move.
    Why(Game, Square),
    /// Like `Why`, but asked automatically about the first move of a replay.
    Try(Game, Square),
    Review(Game, AfterReview),
    /// Not a question for the coach: reading a game from the named pipe at this path.
    Read(PathBuf),
}

/// What a review is wanted for.
#[derive(Clone)]
pub(super) enum AfterReview {
    /// To show the review, as a summary or in full.
    Show { is_full: bool },
    /// To replay the game's key mistake.
    Retry,
    /// To go through the game's mistakes as exercises.
    Practise,
    /// To add the review's verdicts to the annotated game in this file.
    Annotate(PathBuf),
}

impl Advice {
    /// The move that the player has been told to play.
    pub(super) fn suggested(&self) -> Option<Square> {
        self.hint.as_ref().map(|hint| hint.square)
    }

    /// The board with the hint, if there is one: its move, its cells and its plan.
    pub(super) fn with_hint(&self, mut board: BoardView) -> BoardView {
        board.suggested = self.suggested().or(board.suggested);
        let reasons = self.hint.iter().map(|hint| &hint.reason);
        reasons.fold(board, BoardView::with_reason)
    }
}

impl Coaching {
    /// Keeps any plan in the reason for a move in `game`, for the hints to come.
    pub(super) fn remember_plan(&mut self, game: &Game, reason: &Reason) {
        self.told = reason.told_plan(game).or(self.told.take());
    }

    /// The review of a game as it stands, if one has been made.
    pub(super) fn review_of(&self, game: &Game) -> Option<&Arc<Review>> {
        self.review.as_ref().filter(|review| review.game == *game)
    }
}

impl Query {
    pub(super) fn hint(board: &Game) -> Result<Self, MoveError> {
        (!board.is_over())
            .then(|| Self::Hint(board.clone()))
            .ok_or(MoveError::GameOver)
    }

    /// Asks about a move on a board, or else about the move that led to it.
    pub(super) fn why(board: &Game, square: Option<Square>) -> Result<Self, Refusal> {
        let mut game = board.clone();
        let square = square.or_else(|| game.undo());
        let square = square.ok_or("there is no hint or move to explain yet")?;
        game.after(square)?;
        Ok(Self::Why(game, square))
    }

    pub(super) fn kind(&self) -> JobKind {
        match self {
            Self::Hint(_) => JobKind::Hint,
            Self::Review(..) => JobKind::Review,
            Self::Why(..) | Self::Try(..) => JobKind::Why,
            Self::Read(_) => JobKind::Read,
        }
    }

    pub(super) fn work(self, cx: &mut Context) -> Work {
        let told = cx
            .coaching
            .told
            .clone()
            .filter(|_| self.kind() != JobKind::Review);
        let is_learnt = matches!(&self, Self::Hint(game) if has_learnt(game, cx));
        let coach = Coach::beside(&cx.computer).keeping_to(told, is_learnt);
        Box::new(move |limit, report| {
            let found = match self {
                Self::Hint(game) => coach
                    .hint(&game, limit)
                    .map(|hint| Found::Hint(hint.into())),
                Self::Why(game, square) | Self::Try(game, square) => {
                    let explanation = coach.explain(&game, square, limit);
                    explanation.map(|explanation| Found::Explanation((game, explanation).into()))
                }
                Self::Review(game, _) => {
                    let review =
                        coach.review(&game, limit, |done, all| report(Found::Progress(done, all)));
                    review.map(|review| Found::Review(review.into()))
                }
                Self::Read(path) => Some(Found::Text(store::read_file(&path))),
            };
            found.into_iter().for_each(report);
        })
    }
}

/// Whether the player has learnt the card or the plan that the course has for this position.
fn has_learnt(game: &Game, cx: &mut Context) -> bool {
    let entry = Follower::of(game).and_then(|follower| follower.entry());
    entry.is_some_and(|entry| {
        let history = cx.recorder.history().unwrap_or_default();
        CourseProgress::at(&history, store::record::now()).has_learnt(entry)
    })
}

/// Finds the values of the moves, and `in_depth` the best move's reason and line too. Good replies
/// are counted only for a terminal, where they can be shown.
pub(super) fn advise(game: Game, in_depth: bool, cx: &mut Context) -> Work {
    cx.coaching.advice.values.found.clear();
    let (coach, on_terminal) = (Coach::beside(&cx.computer), cx.options.on_terminal);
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
            line.extend(after.iter().flat_map(|after| coach.best_line(after, limit)));
            report(Found::BestLine(line));
        }
    })
}

/// Says that the values have been turned on or off, and what their signs mean.
pub(super) fn announce_values(are_shown: bool, board: &Game, cx: &mut Context) {
    cx.job.take_if(|job| job.kind == JobKind::Advice);
    cx.is_board_due = are_shown && !board.is_over();
    cx.out.say(match (are_shown, cx.out.describes) {
        (false, _) => "Hints are off.".to_owned(),
        (true, true) => "Hints are on: values and threats are told after every move.".to_owned(),
        (true, false) => format!(
            "Hints are on. {}.\nA marked empty cell would complete a line.",
            wording::LABEL_KEY
        ),
    });
    if are_shown && !cx.out.describes && !cx.out.is_script() && board.rules().has_gravity() {
        cx.out.log(format!("{}.", wording::GOOD_REPLIES_KEY));
    }
}
