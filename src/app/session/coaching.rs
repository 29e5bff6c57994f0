//! The coach at the player's side: hints, values, warnings, explanations and reviews.

use super::job::{Found, Request, Work};
use super::{Activity, Event, Refusal, Session, Task, Warn};
use crate::coach::{Coach, Explanation, Hint, Reason, Review, ReviewedMove, Value};
use crate::game::{Game, MoveError, Seat, Square};

/// What the coach has found out about the board in front.
#[derive(Default)]
pub(crate) struct Advice {
    pub(crate) values: Vec<(Square, Value)>,
    pub(crate) hint: Option<Hint>,
    pub(crate) best_line: Vec<Square>,
    /// Whether all that is kept on show has been worked out.
    pub(crate) is_complete: bool,
    /// The move that the player has been warned of.
    pub(super) warned: Option<Square>,
}

#[derive(Default)]
pub(super) struct Coaching {
    pub(super) advice: Advice,
    shows_values: bool,
    pub(super) warn: Warn,
    /// The latest review, of whichever game.
    review: Option<Review>,
}

pub(super) enum CoachFound {
    Value(Square, Value),
    Hint(Box<Hint>),
    BestLine(Vec<Square>),
    Explanation(Box<(Game, Explanation)>),
    Review(Box<Review>),
}

impl Coaching {
    pub(super) fn forget_board(&mut self) {
        self.advice = Advice::default();
    }
}

impl Session {
    /// A coach that shares the computer's table.
    pub(super) fn coach(&self) -> Coach {
        Coach::beside(&self.computer)
    }

    pub(crate) fn advice(&self) -> &Advice {
        &self.coaching.advice
    }

    /// The reason whose cells belong lit on the board in front: that of a reviewed mistake that
    /// has just been made there, or else that of the hint.
    pub(crate) fn reason_on_show(&self) -> Option<&Reason> {
        let reviewed = self.analysis.as_ref().and(self.reviewed_move());
        let mistake = reviewed.filter(|it| it.is_mistake()).map(|it| &it.reason);
        mistake.or(self.advice().hint.as_ref().map(|hint| &hint.reason))
    }

    /// Whether the values of the moves are switched on.
    pub(crate) fn shows_values(&self) -> bool {
        let analysis = self.analysis.as_ref();
        analysis.map_or(self.coaching.shows_values, |analysis| analysis.is_coached)
    }

    /// Whether values and threats belong on the board in front. Only a person needs any.
    pub(crate) fn is_advised(&self) -> bool {
        self.shows_values()
            && match self.activity() {
                Activity::Analysis => !self.board().is_over(),
                Activity::Game => self.game().seat_to_move() == Some(Seat::Person),
                _ => false,
            }
    }

    pub(super) fn wants_advice(&self) -> bool {
        self.is_advised() && !self.advice().is_complete
    }

    pub(super) fn show_values(&mut self, shown: bool) {
        match &mut self.analysis {
            Some(analysis) => analysis.is_coached = shown,
            None => self.coaching.shows_values = shown,
        }
        self.jobs.stop_if(Task::Advice);
        self.events.push(Event::ValuesSwitched);
    }

    /// The values of the moves, and on the analysis board the best move's reason and line too.
    pub(super) fn advise(&mut self) -> Work {
        self.mark_assisted();
        self.coaching.advice.values.clear();
        let (coach, game, in_depth) = (self.coach(), self.board().clone(), self.analysis.is_some());
        Box::new(move |limit, report| {
            let tell = |found| report(Found::Coach(found));
            coach.values(&game, limit, |square, value| {
                tell(CoachFound::Value(square, value));
            });
            if in_depth && let Some(hint) = coach.hint(&game, limit) {
                // Of several best moves, the line starts with the one that the reason is for.
                let (mut line, after) = (vec![hint.square], game.after(hint.square));
                tell(CoachFound::Hint(hint.into()));
                line.extend(after.iter().flat_map(|it| coach.best_line(it, limit)));
                tell(CoachFound::BestLine(line));
            }
        })
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        if self.board().is_over() {
            return Err(MoveError::GameOver.into());
        }
        if self.activity() == Activity::Game && self.is_computers_turn() && !self.is_paused() {
            return Err(Refusal::ComputersTurn);
        }
        self.mark_assisted();
        self.jobs.ask(Request::Hint);
        Ok(())
    }

    pub(super) fn find_hint(&self) -> Work {
        let (coach, game) = (self.coach(), self.board().clone());
        Box::new(move |limit, report| {
            if let Some(hint) = coach.hint(&game, limit) {
                report(Found::Coach(CoachFound::Hint(hint.into())));
            }
        })
    }

    pub(super) fn ask_why(&mut self, square: Option<Square>) -> Result<(), Refusal> {
        let mut game = self.board().clone();
        let advice = self.advice();
        // On the analysis board a hint is always on show, and was never asked for.
        let hint = advice
            .hint
            .as_ref()
            .filter(|_| self.analysis.is_none() || game.moves().is_empty());
        let square = square.or(advice.warned).or(hint.map(|hint| hint.square));
        let square = square.or_else(|| game.undo());
        let square = square.ok_or(Refusal::NothingToExplain)?;
        game.after(square)?;
        self.mark_assisted();
        self.jobs.ask(Request::Why(Box::new(game), square));
        Ok(())
    }

    pub(super) fn explain(&self, game: Game, square: Square) -> Work {
        let coach = self.coach();
        Box::new(move |limit, report| {
            if let Some(explanation) = coach.explain(&game, square, limit) {
                let found = CoachFound::Explanation(Box::new((game, explanation)));
                report(Found::Coach(found));
            }
        })
    }

    pub(super) fn ask_for_review(&mut self) -> Result<(), Refusal> {
        if self.game().moves().is_empty() {
            return Err(Refusal::NothingToReview);
        }
        self.mark_assisted();
        match self.review() {
            Some(_) => self.events.push(Event::Reviewed),
            None => self.jobs.ask(Request::Review),
        }
        Ok(())
    }

    pub(super) fn review_of(&self, game: Game) -> Work {
        let coach = self.coach();
        Box::new(move |limit, report| {
            let progress = |done, all| report(Found::Progress(done, all));
            if let Some(review) = coach.review(&game, limit, progress) {
                report(Found::Coach(CoachFound::Review(Box::new(review))));
            }
        })
    }

    /// The review of the game as it stands, if one has been made.
    pub(crate) fn review(&self) -> Option<&Review> {
        let review = self.coaching.review.as_ref();
        review.filter(|review| review.game == *self.game())
    }

    /// The move most worth another try: the person's key mistake, or of two people the loser's.
    /// It holds in a replay of that move too, so that there can be one more try.
    pub(crate) fn key_mistake(&self) -> Option<&ReviewedMove> {
        let review = self.coaching.review.as_ref()?;
        let original = self.set_aside.as_ref().map(|round| &round.saved.game);
        let game = &review.game;
        if game != self.game() && Some(game) != original {
            return None;
        }
        let mistake = (review.audience().into_iter()).find_map(|side| review.key_mistake(side));
        mistake.filter(|it| {
            self.game()
                .moves()
                .starts_with(&game.moves()[..it.number - 1])
        })
    }

    pub(super) fn hear_coach(&mut self, found: CoachFound) {
        let advice = &mut self.coaching.advice;
        match found {
            CoachFound::Value(square, value) => advice.values.push((square, value)),
            CoachFound::BestLine(line) => advice.best_line = line,
            CoachFound::Hint(hint) => {
                advice.hint = Some(*hint);
                if self.jobs.withdraw_request() {
                    self.events.push(Event::Hinted);
                }
            }
            CoachFound::Explanation(found) => {
                self.jobs.cancel();
                self.events.push(Event::Explained(found));
            }
            CoachFound::Review(review) => {
                self.record_review(&review);
                if self.jobs.request.is_some() || review.game == *self.game() {
                    self.coaching.review = Some(*review);
                }
                let request = self.jobs.request.take();
                self.jobs.cancel();
                match request {
                    Some(Request::Review) => self.events.push(Event::Reviewed),
                    Some(Request::Retry) => self.retry_key_mistake(),
                    _ => {}
                }
            }
        }
    }
}
