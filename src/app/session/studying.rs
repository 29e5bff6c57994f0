//! The ways between a game, its review, its analysis board, its replays and exercises.

use super::activity::{Activity, ActivityKind, AnalysisActivity, ExerciseActivity, GameActivity};
use super::coaching::Query;
use super::command::{ExerciseCommand, Walk};
use super::event::{Event, Help};
use super::options::Strength;
use super::refusal::Refusal;
use super::stack::OnBoard;
use super::state::Session;
use crate::coach::{Course, Lesson};
use crate::game::{Game, MoveError, Players, Seat, Square};
use crate::player::Level;
use crate::store::{Role, SavedGame};

impl Session {
    /// The game, unless there is none or an exercise hides it.
    fn game_to_study(&self) -> Result<&SavedGame, Refusal> {
        match self.exercise() {
            Some(_) => Err(Refusal::NotInExercise),
            None => Ok(&self.stack.game().ok_or(Refusal::NoGame)?.saved),
        }
    }

    /// A game that has been reviewed opens at its key mistake.
    pub(super) fn analyse(&mut self, other: Option<SavedGame>) {
        let without_a_game = match self.game_to_study() {
            Err(Refusal::NoGame) => Some(self.opening()),
            Err(_) => Some(self.board().clone()),
            Ok(_) => None,
        };
        if let Some(saved) = other.or(without_a_game.map(SavedGame::new)) {
            self.take_up_study(saved);
        }
        let main = self.game().moves();
        let moves = match (self.review().and(self.key_mistake()), self.stack.analysis()) {
            (Some(mistake), _) => &main[..mistake.number],
            (None, Some(analysis)) => analysis.board.moves(),
            (None, None) => main,
        };
        let moves = moves.to_vec();
        self.open_analysis(&moves);
    }

    /// Opens the analysis board, with the coach, after these moves.
    pub(super) fn open_analysis(&mut self, moves: &[Square]) {
        let analysis = AnalysisActivity::new(&self.in_play().saved, moves, true);
        self.stack.close_to_game();
        self.stack.push(Activity::Analysis(analysis));
        self.host.forget_board();
        self.host.events.push(Event::AnalysisOpened);
    }

    /// Looking back through a game is the analysis board without the coach, which closes again
    /// at the game's last move.
    pub(super) fn walk(&mut self, walk: Walk) -> Result<(), Refusal> {
        let (saved, open) = (self.game_to_study()?, self.stack.analysis());
        let mut analysis = open.cloned().unwrap_or_else(|| {
            AnalysisActivity::new(saved, saved.game.moves(), self.shows_values())
        });
        analysis.walk(walk, saved, &self.host)?;
        match (open, analysis.board.moves() == saved.game.moves()) {
            (None, true) => {}
            (Some(open), true) if !open.is_coached => self.go_back()?,
            _ => {
                self.stack.close_to_game();
                self.stack.push(Activity::Analysis(analysis));
                AnalysisActivity::announce(&mut self.host);
            }
        }
        Ok(())
    }

    pub(super) fn ask_for_review(&mut self) -> Result<(), Refusal> {
        let game = self.game_to_study()?.game.clone();
        match self.review() {
            _ if game.moves().is_empty() => return Err(Refusal::NothingToReview),
            Some(_) => self.host.events.push(Event::Reviewed),
            None => self.host.ask(Query::Review(game)),
        }
        Ok(())
    }

    pub(super) fn replay(&mut self, number: Option<usize>) -> Result<(), Refusal> {
        self.game_to_study()?;
        let (board, played) = (self.board(), self.board().moves().len());
        let moves = match (number, self.key_mistake()) {
            (Some(wanted), _) if !(1..=played).contains(&wanted) => {
                return Err(Refusal::NoSuchMove { wanted, played });
            }
            (Some(number), _) => number - 1,
            (None, _) if self.stack.analysis().is_some() => played.saturating_sub(1),
            (None, Some(mistake)) => mistake.number - 1,
            (None, None) if played == 0 || self.review().is_some() => {
                return Err(Refusal::NoMistake);
            }
            (None, None) => {
                self.host.ask(Query::Retry(self.game().clone()));
                return Ok(());
            }
        };
        self.start_replay(board.first_moves(moves), self.level());
        if let Some(replay) = self.stack.games_mut().next_back() {
            replay.retried = Some(moves);
        }
        Ok(())
    }

    /// The person takes the side to move.
    pub(super) fn play_on(&mut self, strength: Option<Strength>) -> Result<(), Refusal> {
        let board = &self.stack.analysis().ok_or(Refusal::NotInAnalysis)?.board;
        if board.is_over() {
            return Err(MoveError::GameOver.into());
        }
        let first = [Seat::Person, Seat::Computer][board.side_to_move().index()];
        let game = board.first_moves(board.moves().len());
        self.start_replay(
            game.with_players(Players::against_computer(first)),
            self.level(),
        );
        if let Some(strength) = strength {
            self.host.choices.choose_level(strength, &self.host.options);
            self.use_level(strength);
        }
        Ok(())
    }

    /// A replay of a replay takes its place.
    pub(super) fn start_replay(&mut self, game: Game, level: Level) {
        let (before, mut saved) = (self.in_play(), SavedGame::new(game));
        (saved.level, saved.auto, saved.undo) = (level, before.saved.auto, before.saved.undo);
        saved.role = Role::Replay;
        let mut replay = GameActivity::new(saved);
        if replay.saved.game.players() == before.saved.game.players() {
            (replay.saved.names, replay.home) = (before.saved.names.clone(), before.home);
        }
        self.stack.close_to_sitting();
        self.stack.close_replay();
        replay.open(Event::ReplayStarted, &mut self.host);
        self.stack.push(Activity::Game(replay));
    }

    /// A replay that began on the analysis board ends there.
    pub(super) fn go_back(&mut self) -> Result<(), Refusal> {
        self.game_to_study()?;
        if self.stack.analysis().is_none() && !self.is_replay() {
            return Err(Refusal::NotAReplay);
        }
        let moves = self.board().moves().to_vec();
        self.stack
            .close_while(|kind| matches!(kind, ActivityKind::Setup(_)));
        self.stack.close();
        self.on_board(|activity, host| {
            match activity {
                OnBoard::Analysis(analysis, saved) => {
                    *analysis = AnalysisActivity::new(saved, &moves, analysis.is_coached);
                    AnalysisActivity::announce(host);
                }
                OnBoard::Game(game) => game.open(Event::Returned, host),
                OnBoard::Exercise(_) => {}
            }
            Ok(())
        })
    }
}

/// Exercises.
impl Session {
    pub(super) fn start_lesson(&mut self, number: usize) -> Result<(), Refusal> {
        let lesson = Lesson::numbered(number).ok_or(Refusal::NoSuchLesson(Lesson::all().len()))?;
        self.practise(Course::Lesson(lesson));
        Ok(())
    }

    /// Seeing its mistakes is as much help to a game in play as its review is.
    pub(super) fn go_through_mistakes(&mut self) -> Result<(), Refusal> {
        if self.game_to_study()?.game.moves().is_empty() {
            return Err(Refusal::NothingToReview);
        }
        self.withdraw_rating(Some(Help::Coach));
        self.practise(Course::Mistakes);
        Ok(())
    }

    pub(super) fn practise(&mut self, course: Course) {
        let exercise = ExerciseActivity::new(course, &self.game().clone(), &mut self.host);
        (self.stack).close_while(|kind| kind == ActivityKind::Exercise);
        self.stack.push(Activity::Exercise(exercise));
    }

    /// Nothing follows a summary, so going on from one leaves it.
    pub(super) fn apply_to_exercise(&mut self, command: ExerciseCommand) -> Result<(), Refusal> {
        let is_over = self.training().is_some_and(|it| it.summary().is_some());
        if is_over && matches!(command, ExerciseCommand::Next) {
            self.leave();
            return Ok(());
        }
        self.on_board(|activity, host| match activity {
            OnBoard::Exercise(exercise) => exercise.apply(command, host),
            _ => Err(Refusal::NoExercise),
        })
    }
}
