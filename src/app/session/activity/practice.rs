//! Puzzles, lessons and the drill, which have a board of their own in front of the game.

use super::{Activity, Demonstration, Next};
use crate::app::session::action::{Action, Offers, Rank, Verb};
use crate::app::session::coaching::Query;
use crate::app::session::context::Context;
use crate::app::session::input::Input;
use crate::app::session::job::{Found, JobKind, Work};
use crate::app::session::progress::CourseProgress;
use crate::app::session::reader::{named_move, read_move, yes_or_no};
use crate::app::session::refusal::{Refusal, refuse};
use crate::app::session::view::{BoardView, Message, Prompt, Standing, Tone, View};
use crate::app::wording::{self, Voice, description, phrases, stats};
use crate::coach::{
    Achievement, Assignment, Clue, Coach, Course, Goal, PuzzleError, Response, Source, Training,
    WrongMove,
};
use crate::game::{Game, Square, looks_like_a_move};
use crate::store::record;
use crate::text::sanitize;

use rand::RngExt;

const PUZZLE_WORDS: &str = "\
Find the best move. The computer answers as well as it can.
In a puzzle:  a move, hint, why, solution, next, new (for a game), help, quit";
const LESSON_WORDS: &str = "In an exercise:  a bin's number, hint, why, solution, next, help, quit";

pub(in crate::app::session) struct Practice {
    pub(crate) training: Training,
    /// How many exercises have been posed.
    posed: usize,
    /// The puzzle rating, where a record is kept.
    rating: Option<i32>,
    /// The training's board, with the player's move on it while that move is being judged.
    board: Game,
    /// The cells that the clues for this move have pointed to.
    clue_cells: Vec<Square>,
    /// The move that was last tried or shown, with the position before it.
    last_move: Option<(Game, Square)>,
    pending: Option<Pending>,
    /// When to come back, once today's practice is over and has been recorded.
    farewell: Option<String>,
}

/// What the player is waiting for.
#[derive(Clone, Copy)]
enum Pending {
    Next,
    Verdict(Square),
    Clue,
    Solution,
}

/// The result of a [`Pending`] job.
pub(in crate::app::session) enum Progress {
    Posed,
    Judged(Response),
    Clue(Clue),
    GaveUp(Vec<Square>),
    NoPuzzle(PuzzleError),
}

impl Practice {
    /// Starts a course. `Course::Mistakes` goes through those of the latest review.
    pub(crate) fn new(course: Course, cx: &mut Context) -> Self {
        let history = cx.recorder.history().unwrap_or_default();
        let progress = CourseProgress::at(&history, record::now());
        let queue = match course {
            // A script's puzzles follow from its seed alone.
            Course::Puzzles(..) if !cx.recorder.is_kept() => Vec::new(),
            Course::Puzzles(rules, _) => progress.among_puzzles(rules),
            Course::Lesson(lesson) => progress.lesson(lesson),
            Course::Today => progress.today(),
            Course::Mistakes => {
                Vec::from_iter(cx.coaching.review.clone().map(Assignment::MistakesOf))
            }
        };
        // The first run of exercises follows from the seed alone, and each later one differs.
        let seed = std::mem::replace(&mut cx.options.seed, cx.dice.random());
        let mut training = Training::new(Coach::beside(&cx.computer), course, queue, seed);
        training.set_beaten(progress.beaten());
        training.set_knowledge(progress.knowledge());
        cx.change_board();
        cx.is_board_due = false;
        let mut practice = Self {
            board: training.game().clone(),
            training,
            posed: 0,
            rating: None,
            clue_cells: Vec::new(),
            last_move: None,
            pending: Some(Pending::Next),
            farewell: None,
        };
        if practice.is_lesson() {
            cx.out.push(
                Tone::Heading,
                format!("\n{}", wording::course_title(&practice.training)),
            );
        }
        cx.out.log(if practice.is_lesson() {
            LESSON_WORDS
        } else {
            PUZZLE_WORDS
        });
        practice.follow_rating(cx);
        practice
    }

    /// Whether the course is anything other than plain puzzles, and so has text to read with each
    /// exercise.
    fn is_lesson(&self) -> bool {
        !matches!(self.training.course(), Course::Puzzles(..))
    }

    fn awaits_move(&self) -> bool {
        self.training.is_open() && self.pending.is_none()
    }

    fn lit_board(&self) -> BoardView {
        BoardView {
            lit: [self.training.cells(), self.clue_cells.clone()].concat(),
            names_cells: true,
            awaits_move: self.awaits_move(),
            ..self.with_plan(&self.board)
        }
    }

    /// A board with the plan that is on show, if any. Its rule speaks of threats, so those are marked.
    fn with_plan(&self, game: &Game) -> BoardView {
        let plan = self.training.shown_plan();
        BoardView {
            marks: plan.map(|plan| plan.marks()).unwrap_or_default(),
            shows_threats: plan.is_some(),
            names_cells: plan.is_some(),
            ..BoardView::of(game)
        }
    }

    /// The yes-or-no question to ask after an exercise. With `None`, the course goes on without
    /// asking.
    fn question(&self) -> Option<String> {
        match (self.training.course(), self.training.next_lesson()) {
            (Course::Puzzles(..), _) => Some("Another puzzle?".to_owned()),
            (Course::Lesson(lesson), _) if lesson.drill && self.training.step().is_none() => {
                Some("Go on with the drill?".to_owned())
            }
            (_, next) => {
                next.map(|next| format!("Go on to lesson {}, {}?", next.number(), next.title))
            }
        }
    }

    fn wait_for(&mut self, pending: Pending, cx: &mut Context) -> Result<(), Refusal> {
        match pending {
            _ if self.pending.is_some() => return refuse("it is the computer's turn"),
            Pending::Next => {}
            _ if !self.training.is_open() => return refuse("there is no puzzle to solve"),
            Pending::Verdict(square) => {
                let before = self.board.clone();
                self.board.play(square)?;
                self.last_move = Some((before, square));
            }
            Pending::Clue | Pending::Solution => {}
        }
        self.pending = Some(pending);
        (cx.job, cx.coaching.query, cx.row) = (None, None, None);
        Ok(())
    }

    fn ask_why(&mut self, square: Option<Square>, cx: &mut Context) -> Result<(), Refusal> {
        let (board, square) = match self.last_move.as_ref().filter(|_| square.is_none()) {
            Some((before, square)) => (before, Some(*square)),
            None => (&self.board, square),
        };
        cx.ask(Query::why(board, square)?);
        // An explanation names the best move, so it counts as help. In the drill, explaining a move
        // that was already played does not count.
        let is_drill = (self.training.exercise())
            .is_some_and(|exercise| matches!(exercise.source, Source::Drill(_)));
        if !is_drill || *board == self.board {
            self.training.take_help();
            self.record_achievements(cx);
        }
        Ok(())
    }

    /// Adds a new exercise to the transcript. A lesson's text is printed under its board, next to
    /// the prompt.
    fn pose(&mut self, cx: &mut Context) {
        (self.posed, self.last_move, cx.out.last_described) = (self.posed + 1, None, None);
        let (training, task) = (&self.training, wording::task(self.voice(), &self.training));
        let heading = wording::heading(training, self.posed);
        if training.summary().is_some() {
            let history = cx.recorder.kept_history();
            let history = history.filter(|_| matches!(training.course(), Course::Today));
            self.farewell = history
                .map(|history| wording::farewell(CourseProgress::at(&history, record::now())));
            cx.out.log(format!("\n{task}"));
            return self.farewell.iter().for_each(|text| cx.out.log(text));
        }
        if self.is_lesson() {
            cx.out.push(Tone::Heading, format!("\n{heading}"));
        } else {
            cx.out.push(Tone::Heading, format!("\n{heading}: {task}"));
            cx.out.log(format!("Position: {}", self.board.position()));
        }
        cx.out.show(self.lit_board(), self.voice(), false);
        let task = Some(task).filter(|task| self.is_lesson() && !task.is_empty());
        let words = wording::introduction(Voice::default(), training).into_iter();
        words.chain(task).for_each(|text| cx.out.log(text));
    }

    /// Shows every move after the first `shown`, each with its board, and then the verdict.
    fn report_right_move(&self, response: &Response, shown: usize, cx: &mut Context) {
        for count in shown + 1..=self.board.moves().len() {
            let game = self.board.first_moves(count);
            let (square, mut board) = (game.moves()[count - 1], self.with_plan(&game));
            let landing = description::landing(game.rules(), square, cx.out.describes);
            cx.out.log(phrases::played(&game, square, None) + &landing);
            // A script's boards have a fixed form, so no cells are highlighted in them.
            if !cx.out.is_script() && !game.is_over() {
                (board.lit, board.names_cells) = (self.training.cells(), true);
            }
            cx.out.show(board, self.voice(), true);
        }
        if let Some(outcome) = self.board.outcome() {
            cx.out
                .log(phrases::result(Voice::default(), &self.board, outcome));
        }
        cx.out
            .say(wording::response(self.voice(), &self.training, response));
        let is_puzzle = (self.training.exercise())
            .is_some_and(|exercise| matches!(exercise.source, Source::Puzzle(_)));
        match (response, self.rating.filter(|_| is_puzzle)) {
            (Response::Right { .. }, _) if self.training.given_move().is_some() => {
                cx.out.say(wording::task(Voice::default(), &self.training))
            }
            (Response::Right { .. }, _) => {
                cx.out.log(wording::task(Voice::default(), &self.training))
            }
            (Response::Solved, Some(rating)) => {
                cx.out.log(format!("Your puzzle rating is {rating}."))
            }
            _ => {}
        }
    }

    /// Responds to a wrong move. A person is shown the refutation on the board before trying again.
    /// A script gets only the verdict.
    fn refute(&self, wrong: &WrongMove, verdict: String, cx: &mut Context) -> Next {
        if cx.out.is_script() || wrong.line.len() == 1 {
            cx.out.say(verdict);
            cx.out.log("Try again, or type hint or solution.");
            return Next::Stay;
        }
        let mut board = BoardView::of(&self.board);
        board.lit.extend(&wrong.line);
        board
            .lit
            .extend(wrong.reason.iter().flat_map(|reason| reason.highlights()));
        Next::Show(Demonstration::new(
            "Not that one",
            verdict,
            board,
            &wrong.line,
            usize::MAX,
        ))
    }

    fn report(
        &mut self,
        progress: Progress,
        shown: usize,
        cx: &mut Context,
    ) -> Result<Next, Refusal> {
        match progress {
            Progress::NoPuzzle(cause) => {
                let is_too_big = matches!(cause, PuzzleError::TooBig(_));
                return Err(Refusal::NoPuzzle {
                    cause: cause.to_string(),
                    is_too_big,
                });
            }
            Progress::Posed => self.pose(cx),
            Progress::Judged(ref response @ Response::Wrong(ref wrong)) => {
                return Ok(self.refute(
                    wrong,
                    wording::response(self.voice(), &self.training, response),
                    cx,
                ));
            }
            Progress::Judged(response) => self.report_right_move(&response, shown, cx),
            Progress::Clue(clue) => {
                let mut text = wording::clue(self.voice(), &self.training, &clue);
                if let Clue::Cells(cells) = &clue {
                    self.clue_cells.clone_from(cells);
                }
                if matches!(clue, Clue::Cells(_) | Clue::Plan) {
                    cx.out.show(self.lit_board(), self.voice(), false);
                }
                match clue {
                    Clue::Move(square) => self.clue_cells = vec![square],
                    Clue::Rule(guidance) => self.clue_cells = guidance.moves,
                    _ => text += &format!(" {} again for more.", cx.how_to(Verb::Clue)),
                }
                cx.out.say(text);
            }
            Progress::GaveUp(line) => {
                self.last_move = line.first().map(|&square| (self.board.clone(), square));
                let text = wording::solution(self.voice(), &self.training, &line);
                if !cx.out.is_script() {
                    return Ok(Next::Show(Demonstration::new(
                        "The solution",
                        text,
                        self.lit_board(),
                        &line,
                        1,
                    )));
                }
                cx.out.say(text);
            }
        }
        Ok(Next::Stay)
    }

    fn record_achievements(&mut self, cx: &mut Context) {
        for achievement in self.training.take_achievements() {
            cx.recorder.add_achievement(&achievement);
            match achievement {
                Achievement::Puzzle { .. } => self.follow_rating(cx),
                // The drill has no end, and says how far the player is after each game.
                Achievement::Lesson(lesson) if !lesson.drill => {
                    cx.out.say(wording::lesson_done(lesson))
                }
                _ => {}
            }
        }
    }

    /// Sets the puzzles' depth from the player's rating. If no record is kept, the depth depends on
    /// the current streak instead.
    fn follow_rating(&mut self, cx: &mut Context) {
        if let Some(history) = cx.recorder.kept_history() {
            self.training.follow(history.puzzle_depth());
            self.rating = stats::shown_rating(history.puzzle_rating());
        }
    }

    fn headline(&self) -> String {
        let training = &self.training;
        match training.exercise().map(|exercise| exercise.goal) {
            Some(_) if training.is_solved() => "Well played".to_owned(),
            Some(goal) if training.is_open() => match (goal, training.given_move()) {
                (Goal::WinIn(_), _) => format!("Win in {}", training.moves_left()),
                (Goal::Win, _) => "Play to win".to_owned(),
                (Goal::KeepWin, _) => "Keep the win".to_owned(),
                (Goal::Hold | Goal::Survive(_), _) => "Defend".to_owned(),
                (Goal::Recall, Some(square)) => format!("Play {}", square.column + 1),
                (Goal::Recall, None) if training.shown_plan().is_some() => "By the plan".to_owned(),
                (Goal::Recall, None) => "From memory".to_owned(),
            },
            _ => String::new(),
        }
    }
}

impl Activity for Practice {
    fn board(&self) -> &Game {
        &self.board
    }

    /// An exercise calls the solver "you" and the opponent by its letter, as the lessons' text
    /// does.
    fn voice(&self) -> Voice<'_> {
        Voice::of_solver(
            self.training
                .exercise()
                .map(|exercise| exercise.game.side_to_move()),
        )
    }

    fn offer(&self, offers: &mut Offers, _: &Context) {
        use {Rank::*, Verb::*};
        let is_open = self.training.is_open();
        offers.add(
            Main,
            if is_open {
                &[Clue, Solution, Skip]
            } else {
                &[Next]
            },
        );
        offers.add(Main.when(!is_open).only(self.last_move.is_some()), &[Why]);
        offers.add(Main.when(!self.is_lesson()), &[Idea]);
        offers.add(Main.when(self.is_lesson() && !is_open), &[Learn]);
        offers.add(Main, &[Back]);
        offers.add(Listed.only(is_open), &[WhatIf]);
        offers.add(Listed, &[Position, Save]);
        offers.add(Hidden, &[Clue, Solution]);
    }

    fn prompt(&self, cx: &Context) -> Prompt<'_> {
        let (board, form) = (&self.board, phrases::move_form(self.board.rules()));
        match (&cx.row, self.question()) {
            (Some(row), _) => phrases::which_column(row).into(),
            _ if self.training.is_open() => {
                let player = phrases::player(board, board.side_to_move(), None);
                let whose = if cx.out.is_script() {
                    player + ", your"
                } else {
                    "Your".to_owned()
                };
                Prompt {
                    turn: Some(board),
                    ..format!("{whose} move ({form}): ").into()
                }
            }
            (_, Some(question)) => format!("{question} (yes/no) ").into(),
            (_, None) => "Press Enter to go on. ".to_owned().into(),
        }
    }

    fn read(&self, word: String, input: &mut Input, cx: &Context) -> Result<Action, Refusal> {
        match (yes_or_no(&word), self.question()) {
            _ if self.training.is_open() => read_move(&word, input, &self.board, cx),
            (Some(true), _) => Ok(Verb::Next.action()),
            (_, None) => refuse("there is nothing to play here: press Enter to go on"),
            (Some(false), _) => Ok(Action::Dismiss),
            _ if looks_like_a_move(&word) => refuse("the puzzle is over"),
            _ => refuse(sanitize::is_not(&word, "yes or no")),
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Next, Refusal> {
        match (action, self.training.next_lesson()) {
            (&Action::Play(square), _) => self.wait_for(Pending::Verdict(square), cx)?,
            (Action::Do(Verb::Clue, _), _) => self.wait_for(Pending::Clue, cx)?,
            (Action::Do(Verb::Solution, _), _) => self.wait_for(Pending::Solution, cx)?,
            (Action::Do(Verb::Why | Verb::WhatIf, operand), _) => {
                self.ask_why(named_move(operand, &self.board)?, cx)?
            }
            // Nothing follows a summary, so going on from one leaves it.
            (Action::Do(Verb::Next, _), _) if self.training.summary().is_some() => {
                return Ok(Next::Close);
            }
            (Action::Do(Verb::Next | Verb::Skip, _), Some(lesson)) if self.pending.is_none() => {
                *self = Self::new(Course::Lesson(lesson), cx);
            }
            (Action::Do(Verb::Next | Verb::Skip, _), _) => self.wait_for(Pending::Next, cx)?,
            _ => return Ok(Next::Pass),
        }
        Ok(Next::Stay)
    }

    fn view(&self, cx: &Context) -> View {
        let training = &self.training;
        let mut text = Vec::from_iter(wording::introduction(Voice::default(), training));
        if cx.out.news.is_empty()
            && self.pending.is_none()
            && (training.is_open() || training.summary().is_some())
        {
            text.push(wording::task(self.voice(), training));
            text.extend(self.farewell.clone());
        }
        let standing = |name: &str, figure: String| Standing {
            side: None,
            name: name.to_owned(),
            figure,
        };
        let mut standings = vec![standing("Solved in a row", training.streak().to_string())];
        standings.extend(
            self.rating
                .map(|rating| standing("Puzzle rating", rating.to_string())),
        );
        let (headline, solver) = (
            self.headline(),
            training
                .exercise()
                .map(|exercise| exercise.game.side_to_move()),
        );
        View {
            subtitle: if self.is_lesson() {
                wording::heading(training, 0)
            } else {
                String::new()
            },
            standings: if self.is_lesson() {
                Vec::new()
            } else {
                standings
            },
            headline: (solver.filter(|_| !headline.is_empty()), headline),
            text: text.into_iter().map(Message::news).collect(),
            is_wordy: self.is_lesson(),
            ..View::new(wording::course_title(training), self.lit_board())
        }
    }

    fn announce(&mut self, cx: &mut Context) {
        cx.out.show(self.lit_board(), self.voice(), false);
    }

    fn task(&self, _: &Context) -> Option<JobKind> {
        self.pending.map(|_| JobKind::Exercise)
    }

    /// The job works on a copy of the training, and hands it back with what came of it.
    fn work(&self, _: &mut Context) -> Option<Work> {
        let (pending, mut training) = (self.pending?, self.training.clone());
        Some(Box::new(move |limit, report| {
            let progress = match pending {
                Pending::Next => Some(
                    training
                        .advance(limit)
                        .map_or_else(Progress::NoPuzzle, |()| Progress::Posed),
                ),
                Pending::Verdict(square) => training.attempt(square, limit).map(Progress::Judged),
                Pending::Clue => training.clue(limit).map(Progress::Clue),
                Pending::Solution => training.give_up(limit).map(Progress::GaveUp),
            };
            report(Found::Exercise(Box::new((training, progress))));
        }))
    }

    fn take(&mut self, found: Found, cx: &mut Context) -> Result<Next, Refusal> {
        let Found::Exercise(found) = found else {
            return Ok(Next::Stay);
        };
        let ((training, progress), shown) = (*found, self.training.game().moves().len());
        let is_same_move = training.is_open() && training.game() == self.training.game();
        if !is_same_move || matches!(progress, Some(Progress::Posed)) {
            self.clue_cells.clear();
        }
        (self.board, self.training, self.pending) = (training.game().clone(), training, None);
        cx.change_board();
        cx.is_board_due = false;
        let next = progress.map_or(Ok(Next::Stay), |progress| self.report(progress, shown, cx));
        self.record_achievements(cx);
        // The console closes the practice at its summary, which stays visible in the transcript. A
        // script goes on to the next exercise without waiting for Enter.
        if self.training.summary().is_some() && !cx.out.has_keys() {
            return Ok(Next::Close);
        }
        if cx.out.is_script() && !self.training.is_open() && self.question().is_none() {
            self.pending = Some(Pending::Next);
        }
        next
    }
}
