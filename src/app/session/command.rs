//! What a front end may ask of a session, and what it hears back.

use std::path::PathBuf;

use super::{Answer, Choices, Finding, ListedGame, Step, Strength, Tally, Toss, Warn};
use crate::coach::{Clue, Explanation, Lesson, PuzzleChoice, PuzzleError, Reason, Response};
use crate::engine::Score;
use crate::game::{Game, MoveError, Outcome, PositionError, Rules, RulesError, Side, Square};
use crate::player::{Level, PlayerError};
use crate::store::{LoadError, SaveError};
use crate::text::sanitize;

pub(crate) enum Command {
    /// Sets up another game, asking the [`Question`](super::Question)s that the flags leave open.
    New,
    Answer(Answer),
    /// Sets up another game from a form that answers every question at once.
    Begin(Choices),
    /// The same game again, or the next game of a match.
    Rematch,
    /// Puts this position on the board, for the players who are there.
    SetUp(Game),
    /// Stops what the player is waiting for, or else closes what is in front of the game.
    Leave,

    /// A person's move on the board in front: in a game, a puzzle or an analysis.
    Play(Square),
    /// One move back; against the computer, back to the person's last turn.
    Undo,
    /// One move on; against the computer, on to the person's next turn.
    Redo,
    /// The person gives up; of two people, the one whose turn it is.
    Resign,
    /// Holds the computer's moves back.
    Pause,
    /// Lets the computer go on.
    Go,
    /// Lets the computer make one move, and pause.
    GoOnce,

    /// These hold for this game and those to come.
    SetLevel(Strength),
    SetNames(Vec<String>),
    SetBestOf(Option<u32>),
    SetWarnings(Warn),
    /// Keeps the value of every move on show, or stops.
    ShowValues(bool),

    Hint,
    /// Explains a move, or else the last hint or the last move.
    Why(Option<Square>),
    Review,
    /// Plays on from a copy of the game: from just before the move with this number, or else from
    /// the analysis board, or else from just before the key mistake.
    Replay(Option<usize>),
    /// Ends an analysis or a replay, and brings back the game.
    Back,

    /// Opens the analysis board: on the game, or on a position of its own.
    Analyse(Option<Game>),
    /// Moves about the game's tree. In a game this opens the analysis board without the coach.
    Walk(Step),
    /// Removes the side line that is on the analysis board.
    Cut,
    /// Plays on from the analysis board against the computer, at this level or the present one.
    PlayOn(Option<Strength>),

    /// Starts a run of puzzles: under these rules, or else those of the board in front.
    Puzzles(Option<Rules>, PuzzleChoice),
    /// Starts the lesson with this number, or else offers the list of them.
    Learn(Option<usize>),
    /// On to the next puzzle, the next step of a lesson, or the next lesson.
    NextPuzzle,
    GiveUp,

    /// Without `overwrite`, a file that would be lost gives [`Refusal::WouldReplace`].
    Save {
        path: PathBuf,
        overwrite: bool,
    },
    Load(PathBuf),
    /// Goes on with the last unfinished game.
    Resume,
    /// Goes on with an unfinished game, or brings back a finished one.
    Open(ListedGame),

    /// What a job has found. If the session has moved on, it is dropped.
    Found(Finding),
}

/// Something that happened. The session already shows the state after it.
#[derive(Debug)]
pub(crate) enum Event {
    /// The rules of the next game are settled.
    Chosen(Rules),
    /// The results so far, before a game that opens with them.
    Dashboard(Tally),
    Tossed(Toss),
    /// The position of `--moves` is not legal under the rules that were then chosen.
    OpeningLeftOut(PositionError),
    Started,
    /// A game came from a file or was resumed.
    Loaded,
    ReplayStarted,
    Returned,

    /// `proof` is the mover's score before the move, if the computer proved it.
    Moved {
        square: Square,
        proof: Option<Score>,
    },
    /// The move was held back. The same move again is played.
    Warned(Square, Box<Reason>),
    /// Another program gave no move. The game waits.
    OpponentFailed(PlayerError),
    /// The moves taken back, latest first.
    Undone(Vec<Square>),
    /// The moves put back, in order.
    Redone(Vec<Square>),
    ResignationWithdrawn(Side),
    /// Follows whichever event left a finished game on the board, a load or a redo too.
    Ended(Outcome),
    /// Follows `Ended` once for each game: when it is first played to its end.
    Finished,

    LevelChanged,
    /// `perfect` has been chosen under rules where it cannot always be. Sent once for such rules.
    BeyondProof,
    /// The level that `auto` takes for the next game, if that is another.
    AutoMoves(Level),
    /// The player's rating, after a game that counts towards it.
    Rated(i32),
    /// After a run of wins or losses, the level that would suit better.
    Suggested(Level),
    /// The names, or the length of the match.
    MatchChanged,
    WarningsChanged,
    ValuesSwitched,

    /// The hint is in the session's advice.
    Hinted,
    /// The position before a move, and what is to be said of that move.
    Explained(Box<(Game, Explanation)>),
    Reviewed,
    AnalysisOpened,
    /// The analysis board shows another position.
    Walked,

    LessonsOffered,
    PracticeStarted,
    PuzzlePosed,
    /// With the count of moves that were on the puzzle's board before the attempt.
    Judged(Response, usize),
    Clue(Clue),
    LessonDone(&'static Lesson),
    GaveUp(Vec<Square>),
    NoPuzzle(PuzzleError),

    Saved(PathBuf),
    /// Something went wrong that the game can go on without. A whole sentence, sent once.
    Trouble(String),
    /// A job that was asked for had nothing to give.
    Refused(Refusal),
}

/// Why a command changed nothing.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("that does not answer the question")]
    NoSuchQuestion,
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("no game has started yet")]
    NoGame,
    #[error("that is not for puzzles")]
    NotInPractice,
    #[error("there is no puzzle to solve")]
    NoPuzzle,
    #[error("the lessons are numbered from 1 to {0}")]
    NoSuchLesson(usize),
    #[error("that is for the analysis board")]
    NotInAnalysis,
    #[error("undo is turned off in this game")]
    UndoIsOff,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("the computer plays both sides, so there is nobody to resign")]
    NobodyToResign,
    #[error("there is no hint or move to explain yet")]
    NothingToExplain,
    #[error("there are no moves to review")]
    NothingToReview,
    #[error("there is no mistake to replay: name a move, as in replay 1")]
    NoMistake,
    #[error("there is no move {wanted} to replay: the game has {played} move{}", if *played == 1 { "" } else { "s" })]
    NoSuchMove { wanted: usize, played: usize },
    #[error("this is not a replay, so there is no game to go back to")]
    NotAReplay,
    #[error("there is no such line")]
    NoSuchLine,
    #[error("the main line cannot be cut")]
    MainLine,
    #[error("a game holds at most {0} side lines: cut one first")]
    TooManyLines(usize),
    #[error("there is no unfinished game to resume")]
    NothingToResume,
    #[error("the file {} {holds}", sanitize::path(path))]
    WouldReplace { path: PathBuf, holds: &'static str },
    #[error("cannot save to {}: {cause}", sanitize::path(path))]
    Save { path: PathBuf, cause: SaveError },
    #[error("cannot open that game: {0}")]
    Damaged(LoadError),
    #[error("cannot load {}: {cause}", sanitize::path(path))]
    Load { path: PathBuf, cause: LoadError },
}
