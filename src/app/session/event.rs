//! What a front end hears back from a session.

use std::path::PathBuf;

use super::refusal::Refusal;
use super::tally::Tally;
use crate::coach::{Clue, Explanation, Lesson, PuzzleError, Reason, Response};
use crate::engine::Score;
use crate::game::{Game, Outcome, PositionError, Rules, Seat, Side, Square};
use crate::player::{Level, PlayerError};
use crate::store::Profile;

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
    /// Sent once for a game.
    Unrated(Help),
    /// The game that was opened is another person's, whose record is kept from now on.
    ProfileChanged(Profile),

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
    /// That of the games to come.
    HandicapChanged,
    WarningsChanged,
    ValuesSwitched,

    /// The hint is in the session's advice.
    Hinted,
    /// The position before a move, and what is to be said of that move.
    Explained(Box<(Game, Explanation)>),
    /// The same, unasked, of the first move of a replay.
    Tried(Box<(Game, Explanation)>),
    Reviewed,
    AnalysisOpened,
    /// The analysis board shows another position.
    Walked,
    /// The comment on the last move on the board was written or removed.
    Commented,
    /// The game that has been loaded has comments or side lines, which are not on show.
    NotesFound,

    LessonsOffered,
    ExercisesStarted,
    Posed,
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

/// Why a game is no measure of the player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Coach,
    Values,
    Warnings,
    Undo,
    /// Other moves were tried, on the analysis board or in a replay.
    Analysis,
    MixedLevels,
    /// Its threats are read out.
    Threats,
    /// It started with pieces on the board.
    Position,
    HeadStart,
    /// It came from a save, and has gone further or had help since.
    EarlierSave,
    /// It came from a file that does not say who played it, or that names somebody else.
    UnknownPlayer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coin {
    Heads,
    Tails,
}

/// How the coin fell, and who starts because of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Toss {
    pub(crate) coin: Coin,
    pub(crate) winner: Seat,
}
