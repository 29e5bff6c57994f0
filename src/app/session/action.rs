//! Everything that a player can do, in one table.
//!
//! An activity says which [`Verb`]s it offers. The console's words, the full-screen keys, the help,
//! completion and the legend all follow from that and from the table.

use super::activity::Answer;
use super::files::ListedGame;
use super::options::Strength;
use super::refusal::Refusal;
use crate::coach::{PuzzleChoice, Topic};
use crate::game::{Square, Variant};
use crate::store::SavedGame;

/// One thing that the player does.
#[derive(Clone)]
pub(crate) enum Action {
    /// A verb with its operand, which may be empty.
    Do(Verb, String),
    /// A verb that was chosen by its key or from a list. If it takes an operand, that is asked for.
    Choose(Verb),
    Play(Square),
    /// The first half of a move on a board without gravity.
    Row(String),
    /// A move that comes after the end of the game.
    LeftOver,
    /// The reply to a question before a game.
    Answer(Answer),
    /// Sets up the position, or opens the game, that a text holds.
    Paste(String),
    Open(ListedGame),
    Analyse(Box<SavedGame>),
    Puzzles(PuzzleChoice),
    /// Goes to the move with this number, in the line with this number.
    GoTo {
        line: usize,
        number: usize,
    },
    /// An action that needed confirmation, and that the player has confirmed.
    Confirmed(Box<Action>),
    /// Agrees to what a friend on another computer has asked.
    Agree,
    /// Closes the dialog, or else whatever is in front of the game.
    Dismiss,
    /// Text that meant nothing here.
    Refuse(Refusal),
    Nothing,
}

/// What may follow a word on its line. A string is how the help writes the operand.
#[derive(Clone, Copy)]
pub(crate) enum Operand {
    None,
    /// A repeat count, as in `undo 3`. A script has none, since there the number is the next move.
    Times,
    Number,
    /// A word that the function accepts. Any other is left for the next prompt.
    Keyword(&'static str, fn(&str) -> bool),
    /// Any one word that is not a verb.
    Name(&'static str),
    Move,
    /// A move. When the verb is chosen by its key, the move under the cursor is used.
    Aim,
    /// The rest of the line, unless another verb follows.
    Position,
    File,
    /// The rest of the line, up to a comment.
    Line(&'static str),
    /// The rest of the line, whatever it holds.
    Text,
}

pub(crate) struct Row {
    pub(crate) verb: Verb,
    /// The words for the verb, separated by spaces. No word is a single letter, which could be a
    /// column.
    words: &'static str,
    pub(crate) operand: Operand,
    /// The names of its keys, separated by spaces.
    keys: &'static str,
    /// The verb's description in the help. It has to fit in half a line.
    pub(crate) help: &'static str,
}

macro_rules! actions {
    ($($verb:ident: $words:literal, $operand:expr, $keys:literal, $help:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Verb { $($verb),* }

        pub(crate) static ROWS: &[Row] = {
            use Operand::*;
            &[$(Row { verb: Verb::$verb, words: $words, operand: $operand, keys: $keys, help: $help }),*]
        };
    };
}

actions! {
    // Before a game.
    Resume:       "resume continue",  None,                           "r",           "the last unfinished game";
    Play:         "play",             None,                           "",            "start the game";
    Demo:         "demo",             None,                           "",            "watch the computer play";
    Host:         "host",             None,                           "",            "invite a remote friend";
    Join:         "join",             Line("LINE"),                   "",            "take up an invitation";
    Custom:       "custom",           None,                           "",            "another board or line";
    Opponent:     "opponent",         Keyword("WHO", is_mode),        "",            "computer, friend, network";
    First:        "first",            Name("WHO"),                    "",            "who starts: you, computer";
    Variant:      "rules",            Keyword("NAME", is_variant),    "",            "five, tic-tac-toe and more";
    Size:         "size",             Name("9x7"),                    "",            "the columns and rows";
    Connect:      "connect",          Number,                         "",            "how many in a line win";

    // In a game.
    Hint:         "hint",             None,                           "i",           "the best move, and why";
    Undo:         "undo",             Times,                          "u Backspace", "take a move back";
    Redo:         "redo",             Times,                          "r",           "play it again";
    Why:          "why",              Move,                           "y",           "explain a hint or a move";
    WhatIf:       "what-if",          Aim,                            "f",           "what a move would lead to";
    Values:       "hints values",     Keyword("on", is_switch),       "v",           "the value of every move";
    LookBack:     "look",             None,                           ", < [ PageUp", "look back at earlier moves";
    Resign:       "resign",           None,                           "x",           "give up this game";
    Reconnect:    "reconnect",        None,                           "Enter",       "go on with your friend";
    Pause:        "pause",            None,                           "Space Enter", "hold the computer back";
    Go:           "go",               None,                           "Space Enter", "let the computer play";
    Step:         "step",             None,                           ".",           "one move of the demo";
    Rematch:      "rematch again",    None,                           "Enter a",     "play again";
    Easier:       "easier",           None,                           "Down",        "a weaker computer";
    Harder:       "harder",           None,                           "Up",          "a stronger computer";
    Review:       "review",           Keyword("all", is_all),         "w",           "where the game turned";
    Replay:       "replay",           Number,                         "r",           "retry a mistake, or move N";
    Mistakes:     "mistakes",         None,                           "m",           "retry each, as an exercise";
    Comment:      "comment",          Text,                           "a",           "a note on the last move";

    // On the analysis board.
    Previous:     "previous undo",    Times,                          "Left , < [ PageUp u Backspace", "one move back";
    Forward:      "forward redo",     Times,                          "Right . > ] PageDown", "one move on";
    ToStart:      "beginning",        None,                           "Home",        "to before the first move";
    ToEnd:        "end",              None,                           "End",         "to the end of this line";
    GoTo:         "goto",             Number,                         "",            "to move N of this line";
    Line:         "line lines",       Keyword("N", is_line),          "",            "list the lines, or pick";
    NextLine:     "down",             None,                           "Down",        "to the next line";
    PreviousLine: "up",               None,                           "Up",          "to the line before";
    NextMistake:  "mistake",          None,                           "m",           "to the next mistake";
    Cut:          "cut",              None,                           "x",           "delete this side line";
    Promote:      "promote",          None,                           "*",           "make this the main line";
    PlayOn:       "play",             Keyword("LEVEL", is_level),     "p",           "play on from here";
    Edit:         "set-up",           Position,                       "b",           "set up another board";

    // In an exercise, and while a line is being shown.
    Clue:         "hint clue",        None,                           "i",           "a clue, and then more";
    Solution:     "solution resign",  None,                           "x",           "give up and see the answer";
    Skip:         "skip next",        None,                           "n",           "leave this one out";
    Next:         "next skip",        None,                           "Enter Space n", "on to what comes next";
    Idea:         "idea ideas",       Name("NAME"),                   "p",           "choose puzzles by idea";
    NextDisc:     "onward",           None,                           "Enter Right Space .", "show the next move";
    PreviousDisc: "backward",         None,                           "Left ,",      "show the move before";

    // While the board is told in words.
    ReadBoard:    "board",            None,                           "",            "read out the whole board";
    ReadBin:      "bin column",       Name("N"),                      "",            "read out a bin";
    ReadRow:      "row",              Number,                         "",            "read out a row";
    ReadCell:     "cell",             Name("d3"),                     "",            "read out one cell";
    ReadDiagonals: "diagonals diagonal", Name("d3"),                  "",            "those through a cell";
    ReadLast:     "last",             None,                           "",            "read out the last move";
    ReadMoves:    "moves",            None,                           "",            "read out the moves so far";
    Threats:      "threats",          Keyword("on", is_switch),       "",            "tell them after each move";

    // Settings, which hold for this game and those to come.
    Level:        "level",            Name("NAME"),                   "d",           "1 to 20, a name, or auto";
    Names:        "names name",       Line("A, B"),                   "",            "who is playing";
    BestOf:       "best-of bestof",   Name("N"),                      "",            "play a match";
    HeadStart:    "handicap head-start", Line("B 2"),                 "",            "a head start for a child";
    Warn:         "warn",             Name("WHO"),                    "!",           "a warning before a slip";

    // Anywhere.
    Back:         "back",             None,                           "Esc",         "return to where you were";
    New:          "new",              None,                           "n",           "start another game";
    Learn:        "learn lesson lessons", Number,                     "e",           "lessons, from the start";
    Today:        "today",            None,                           "",            "today's practice";
    Puzzles:      "puzzle puzzles",   Keyword("IDEA", is_topic),      "p",           "find the winning move";
    Analyse:      "analyse analyze",  Position,                       "b",           "try moves with the coach";
    Position:     "position",         Keyword("all", is_all),         "c",           "as text, to copy";
    Save:         "save",             File,                           "s",           "to go on, or .pgn to share";
    Load:         "load",             File,                           "o",           "a saved game or a position";
    Games:        "games",            Number,                         "g",           "list your games";
    Open:         "open",             Number,                         "",            "resume or review one";
    Stats:        "stats",            None,                           "t",           "your rating and progress";
    FullScreen:   "tui",              None,                           "",            "go on full-screen";
    Describe:     "describe",         Keyword("on", is_switch),       "",            "words in place of pictures";
    More:         "more",             None,                           "Tab",         "everything you can do here";
    Help:         "help ?",           Keyword("all", is_all),         "? F1",        "how to play";
    Quit:         "quit exit",        None,                           "q",           "leave the program";
}

fn is_one_of(word: &str, choices: &[&str]) -> bool {
    (choices.iter()).any(|choice| choice.eq_ignore_ascii_case(word))
}

fn is_switch(word: &str) -> bool {
    is_one_of(word, &["on", "off"])
}

fn is_all(word: &str) -> bool {
    is_one_of(word, &["all", "full"])
}

fn is_mode(word: &str) -> bool {
    is_one_of(word, &["computer", "friend", "network", "demo"])
}

fn is_line(word: &str) -> bool {
    is_one_of(word, &["main"]) || crate::game::is_integer(word)
}

fn is_level(word: &str) -> bool {
    word.parse::<Strength>().is_ok()
}

fn is_variant(word: &str) -> bool {
    word.parse::<Variant>().is_ok()
}

fn is_topic(word: &str) -> bool {
    word.parse::<Topic>().is_ok()
}

impl Verb {
    pub(crate) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The verb alone, with no operand.
    pub(crate) fn action(self) -> Action {
        self.with("")
    }

    pub(crate) fn with(self, operand: impl ToString) -> Action {
        Action::Do(self, operand.to_string())
    }

    /// Whether the verb helps the player, and so makes a game in play unrated.
    pub(super) fn is_help(self) -> bool {
        use Verb::*;
        [
            Hint, Undo, Why, WhatIf, Values, Review, Replay, Mistakes, Analyse, PlayOn,
        ]
        .contains(&self)
    }
}

impl Row {
    pub(crate) fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.words.split(' ')
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.keys.split_whitespace()
    }

    pub(super) fn is_called(&self, typed: &str) -> bool {
        self.words().any(|word| word.eq_ignore_ascii_case(typed))
    }
}

/// How prominent a verb is in an activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    /// One of the few that the legend and the short help show.
    Main,
    /// Shown only in the full list of verbs.
    Listed,
    /// Not shown, but still recognised, if only to say why it cannot be done now.
    Hidden,
}

impl Rank {
    /// This rank if the condition holds, and otherwise the next lower one.
    pub(super) fn when(self, condition: bool) -> Self {
        match self {
            _ if condition => self,
            Self::Main => Self::Listed,
            Self::Listed | Self::Hidden => Self::Hidden,
        }
    }

    /// This rank if the verb can be done, and otherwise hidden.
    pub(super) fn only(self, is_possible: bool) -> Self {
        if is_possible { self } else { Self::Hidden }
    }
}

/// A verb that is on offer, with the word and the key that reach it here.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    pub(crate) verb: Verb,
    pub(crate) rank: Rank,
    pub(crate) word: &'static str,
    pub(crate) key: Option<&'static str>,
}

/// The verbs on offer. If several share a word or a key, it belongs to the one that was added first
/// and is not listed for the others. So every word and key that is listed does what the list says.
#[derive(Clone, Debug, Default)]
pub(crate) struct Offers(Vec<Offer>);

impl Offers {
    pub(super) fn add(&mut self, rank: Rank, verbs: &[Verb]) {
        for &verb in verbs {
            let word = verb
                .row()
                .words()
                .find(|word| self.for_word(word).is_none());
            let key = verb.row().keys().find(|key| self.for_key(key).is_none());
            if let Some(word) = word {
                self.0.push(Offer {
                    verb,
                    rank,
                    word,
                    key,
                });
            }
        }
    }

    /// Hides the verbs that work only to say why they do not.
    pub(super) fn hide(&mut self, is_barred: &dyn Fn(Verb) -> bool) {
        let barred = self.0.iter_mut().filter(|offer| is_barred(offer.verb));
        barred.for_each(|offer| offer.rank = Rank::Hidden);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Offer> {
        self.0.iter().copied()
    }

    pub(super) fn of(&self, verb: Verb) -> Option<Offer> {
        self.iter().find(|offer| offer.verb == verb)
    }

    pub(crate) fn for_word(&self, typed: &str) -> Option<Verb> {
        let mut verbs = self.iter().map(|offer| offer.verb);
        verbs.find(|verb| verb.row().is_called(typed))
    }

    pub(crate) fn for_key(&self, name: &str) -> Option<Verb> {
        let mut verbs = self.iter().map(|offer| offer.verb);
        verbs.find(|verb| verb.row().keys().any(|key| key == name))
    }
}

impl Offer {
    /// The word with its operand, as the console's help writes it: `save FILE`.
    pub(super) fn usage(self) -> String {
        let operand = match self.verb.row().operand {
            Operand::None | Operand::Times | Operand::Position | Operand::Keyword("all", _) => {
                return self.word.to_owned();
            }
            Operand::Keyword(usage, _) | Operand::Name(usage) | Operand::Line(usage) => usage,
            Operand::Number => "[N]",
            Operand::Move => "[MOVE]",
            Operand::Aim => "MOVE",
            Operand::File => "FILE",
            Operand::Text => "TEXT",
        };
        format!("{} {operand}", self.word)
    }
}
