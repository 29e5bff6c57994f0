//! What a front end may ask of a session.

use std::path::PathBuf;

use super::choices::{Choices, Warn};
use super::event::Coin;
use super::job::{JobReport, SharedPlayer};
use super::options::{Mode, Strength};
use crate::coach::PuzzleChoice;
use crate::game::{Game, Rules, Seat, Size, Square, Variant};
use crate::player::Handicap;
use crate::store::SavedGame;
use crate::store::record::PastGame;

pub(crate) enum Command {
    // For the activity in front.
    Answer(Answer),
    Board(BoardCommand),
    Game(GameCommand),
    Analysis(AnalysisCommand),
    Exercise(ExerciseCommand),

    /// Sets up another game, asking the questions that the flags leave open.
    New,
    /// Sets up another game from a form that answers every question at once.
    Begin(Choices),
    /// The same game again, or the next game of a match.
    Rematch,
    /// Takes up the game in a text, as a load would. Unless it is `confirmed`, a game in play
    /// gives [`WouldLeave`](super::Refusal::WouldLeave).
    Paste {
        text: String,
        confirmed: bool,
    },
    /// Opens the analysis board: on the board in front, or on a game of its own.
    Analyse(Option<Box<SavedGame>>),
    /// Moves about the game's tree. In a game this opens the analysis board without the coach.
    Walk(Walk),
    /// Replaces the comment on the last move on the board. A blank one removes it.
    Comment(String),
    Review,
    /// Plays on from a copy of the game: from just before the move with this number, or else from
    /// the analysis board, or else from just before the key mistake.
    Replay(Option<usize>),
    /// Starts a run of puzzles: under these rules, or else those of the board in front.
    Puzzles(Option<Rules>, PuzzleChoice),
    /// Starts the lesson with this number, or else offers the list of them.
    Learn(Option<usize>),
    /// Starts today's practice.
    Today,
    /// Sets each of the game's mistakes as an exercise.
    Mistakes,
    /// Ends an analysis or a replay, and brings back the game.
    Back,
    /// Stops what the player is waiting for, or else closes whatever is in front of the game.
    Leave,

    // These hold for this game and those to come.
    SetLevel(Strength),
    SetNames(Vec<String>),
    SetBestOf(Option<u32>),
    /// That of the home player. A game that has had a move keeps its start.
    SetHandicap(Handicap),
    SetWarnings(Warn),
    /// Keeps the value of every move on show, or stops.
    ShowValues(bool),
    /// Has the console tell the board in words, on this terminal from now on, or draw it again.
    Describe(bool),
    /// Has the threats told after every move of a board that is described, or stops.
    TellThreats(bool),
    Override(Overrides),

    /// Without `overwrite`, a file that would be lost gives
    /// [`WouldReplace`](super::Refusal::WouldReplace).
    Save {
        path: PathBuf,
        overwrite: bool,
    },
    Load(PathBuf),
    /// Goes on with the last unfinished game, match or analysis.
    Resume,
    /// Goes on with an unfinished game, or brings back a finished one.
    Open(ListedGame),

    /// What a job has found. If the session has moved on, it is dropped.
    Found(JobReport),
}

/// For the set-up of a game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Answer {
    Mode(Mode),
    /// Against the computer, at this level.
    Level(Strength),
    Variant(Variant),
    Size(Size),
    Length(usize),
    First(Seat),
    Call(Coin),
}

/// For any activity with a board, each of which has its own meaning for them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum BoardCommand {
    Play(Square),
    /// One move back; against the computer, back to the person's last turn.
    Undo,
    /// One move on; against the computer, on to the person's next turn.
    Redo,
    Hint,
    /// Explains a move, or else the last hint or the last move.
    Why(Option<Square>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum GameCommand {
    /// The person gives up; of two people, the one whose turn it is.
    Resign,
    /// Holds the computer's moves back.
    Pause,
    /// Lets the computer go on.
    Go,
    /// Lets the computer make one move, and pause.
    GoOnce,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum AnalysisCommand {
    /// Removes the side line that is on the board.
    Cut,
    /// Plays on against the computer, at this level or the present one.
    PlayOn(Option<Strength>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ExerciseCommand {
    /// On to the next puzzle, the next step of a lesson, or the next lesson.
    Next,
    GiveUp,
}

/// A way to move about the tree of lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walk {
    Back,
    Forward,
    /// To the position after so many moves of the chosen line, or to its end.
    To(usize),
    /// To the start of the line at this place among the branches.
    Line(usize),
    /// To the position after so many moves of the line at this place.
    At(usize, usize),
    /// To the next line, or with -1 to the one before.
    NextLine(isize),
    /// To the next move that the review finds fault with, or after the last to the first.
    NextMistake,
}

/// The flags that hold over a loaded game, or that need to know its rules or its players.
#[derive(Default)]
pub(crate) struct Overrides {
    pub(crate) level: Option<Strength>,
    /// A player to take the computer's place.
    pub(crate) guest: Option<SharedPlayer>,
    pub(crate) warn: Option<Warn>,
    pub(crate) handicap: Option<Handicap>,
}

/// A game that the player can go back to.
#[derive(Clone)]
pub(crate) enum ListedGame {
    Unfinished(PathBuf, Box<SavedGame>),
    Past(Box<PastGame>),
}

impl Command {
    /// Opens the analysis board on a position of its own.
    pub(crate) fn analyse(game: Game) -> Self {
        Self::Analyse(Some(SavedGame::new(game).into()))
    }
}

macro_rules! commands_from {
    ($($variant:ident($part:ty)),*) => {$(
        impl From<$part> for Command {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

commands_from!(
    Answer(Answer),
    Board(BoardCommand),
    Game(GameCommand),
    Analysis(AnalysisCommand),
    Exercise(ExerciseCommand),
    Walk(Walk)
);
