//! What a session gives a front end to show.
//!
//! The full-screen view draws the [`View`], and the console prints the [`Event`]s.

use std::sync::Arc;

use super::action::{Action, Offers, Verb};
use super::activity::Coin;
use super::series::Tally;
use super::tree::Branch;
use crate::coach::strategy::Mark;
use crate::coach::{Proof, Reason, Review, ReviewedMove, Value};
use crate::game::{Game, Position, Side, Square};

/// Everything that the full-screen view has to show now. It is built afresh from the session's
/// state, so its text always matches its board.
pub(crate) struct View {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) board: BoardView,
    pub(crate) standings: Vec<Standing>,
    /// What is going on, in a few words, with the side that it is about.
    pub(crate) headline: (Option<Side>, String),
    /// How many stars the headline deserves as a banner: one for a game, and more for a match.
    pub(crate) stars: usize,
    pub(crate) text: Vec<Message>,
    /// Whether the text matters more than the size of the board.
    pub(crate) is_wordy: bool,
    pub(crate) extra: Extra,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) offers: Offers,
    pub(crate) task: Option<Task>,
    pub(crate) has_quit: bool,
}

impl View {
    pub(super) fn new(title: impl ToString, board: BoardView) -> Self {
        Self {
            title: title.to_string(),
            subtitle: String::new(),
            board,
            standings: Vec::new(),
            headline: (None, String::new()),
            stars: 0,
            text: Vec::new(),
            is_wordy: false,
            extra: Extra::None,
            dialog: None,
            offers: Offers::default(),
            task: None,
            has_quit: false,
        }
    }
}

/// A name and its figure, such as a player and their wins.
#[derive(Clone)]
pub(crate) struct Standing {
    pub(crate) side: Option<Side>,
    pub(crate) name: String,
    pub(crate) figure: String,
}

/// What goes with the board, besides text.
pub(crate) enum Extra {
    None,
    Moves,
    Tree(Tree),
    Menu(Vec<MenuItem>),
    /// A coin to call, under the results so far.
    Coin(Tally),
}

/// The lines of the analysis board.
pub(crate) struct Tree {
    pub(crate) branches: Vec<Branch>,
    /// The line and the number of the move that the text is about.
    pub(crate) cursor: (usize, usize),
    pub(crate) review: Option<Arc<Review>>,
}

pub(crate) struct MenuItem {
    pub(crate) name: &'static str,
    pub(crate) explanation: String,
    pub(crate) action: Action,
    /// A setting's value, and the actions that choose the one before it and the one after it.
    pub(crate) setting: Option<(String, [Action; 2])>,
    /// The game that this item would continue, for the preview.
    pub(crate) game: Option<Game>,
}

#[derive(Clone)]
pub(crate) struct BoardView {
    pub(crate) game: Game,
    /// The values of the moves, if they are to be shown. Threats are marked whenever the values
    /// are.
    pub(crate) values: Option<Values>,
    /// The cells that a reason, a clue or a lesson is about.
    pub(crate) lit: Vec<Square>,
    /// The marks of a plan.
    pub(crate) marks: Vec<(Square, Mark)>,
    /// Whether threats are marked even without the values.
    pub(crate) shows_threats: bool,
    /// Signs in empty cells, each with whether it marks a good move.
    pub(crate) signs: Vec<(Square, char, bool)>,
    /// The move that has been suggested to the player.
    pub(crate) suggested: Option<Square>,
    /// Whether the text names cells, so that the board needs its letters and row numbers.
    pub(crate) names_cells: bool,
    /// Whether a move that the player makes now would be taken.
    pub(crate) awaits_move: bool,
    /// Whether each side has the other's colour and mark, so that people keep their own.
    pub(crate) is_swapped: bool,
}

impl BoardView {
    /// A board to look at, with nothing on it but its pieces.
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            game: game.clone(),
            values: None,
            lit: Vec::new(),
            marks: Vec::new(),
            shows_threats: false,
            signs: Vec::new(),
            suggested: None,
            names_cells: false,
            awaits_move: false,
            is_swapped: false,
        }
    }

    /// The board before a mistake, with signs on the move that was played and on the better ones.
    /// The sentence is the key to those signs.
    pub(crate) fn of_mistake(
        review: &Review,
        mistake: &ReviewedMove,
        has_symbols: bool,
    ) -> (Self, String) {
        let [played, better] = if has_symbols {
            ['✗', '✓']
        } else {
            ['x', '+']
        };
        let mut board = Self::of(&review.position_before(mistake.number));
        (board.lit, board.names_cells) = (mistake.reason.highlights(), true);
        board
            .signs
            .extend(mistake.best.iter().map(|&square| (square, better, true)));
        board
            .signs
            .push((review.game.moves()[mistake.number - 1], played, false));
        (board, format!("{played} played   {better} better"))
    }

    /// A view of the game's board that shows the cells and the plan of `reason`.
    pub(crate) fn explaining(game: &Game, reason: Option<&Reason>) -> Self {
        reason.into_iter().fold(Self::of(game), Self::with_reason)
    }

    pub(super) fn with_reason(mut self, reason: &Reason) -> Self {
        (self.lit, self.names_cells) = (reason.highlights(), true);
        if let Some(plan) = reason.plan() {
            self.marks.clone_from(&plan.marks);
        }
        self
    }
}

/// What each move is worth, as far as that is known yet.
#[derive(Clone, Default)]
pub(crate) struct Values {
    pub(crate) found: Vec<(Square, Value)>,
    /// How many replies keep the result, for moves that do not win.
    pub(super) good_replies: Vec<(Square, usize)>,
    pub(crate) is_complete: bool,
}

impl Values {
    pub(crate) fn of(&self, square: Square) -> Option<Value> {
        Some(self.found.iter().rfind(|found| found.0 == square)?.1)
    }

    /// How many of the opponent's replies to this move keep the result. It is `None` for a move
    /// that loses at once, where the count is of no use.
    pub(crate) fn good_replies_to(&self, square: Square) -> Option<usize> {
        let &(_, good) = self.good_replies.iter().find(|count| count.0 == square)?;
        (good > 0 && self.of(square)? != Value::Proven(Proof::Loss(1))).then_some(good)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub(crate) tone: Tone,
    pub(crate) text: String,
}

impl Message {
    pub(super) fn news(text: String) -> Self {
        let tone = Tone::News;
        Self { tone, text }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    News,
    /// News that stays in the view after the computer's reply.
    Notice,
    Refusal,
    /// A warning about the move that the player has just tried.
    Alarm,
    /// Another program's failure, which belongs on standard error.
    Failure,
    /// Text for the transcript only, since the view shows the same thing in its own way.
    Log,
    /// Like `Log`, but in bold.
    Heading,
}

/// One piece of a transcript.
pub(crate) enum Event {
    Say(Message),
    /// A board, and whether its last disc has just been dropped.
    Board(Box<BoardView>, bool),
    /// Names, each with its meaning.
    List(Vec<(String, String)>),
    Review(Box<ReviewReport>),
    /// How the coin fell, and what that means.
    Tossed(Coin, String),
}

pub(crate) struct ReviewReport {
    pub(crate) review: Arc<Review>,
    pub(crate) names: [Option<String>; 2],
    pub(crate) is_swapped: bool,
    /// Whether every move is wanted, and not just the story.
    pub(crate) is_full: bool,
    /// Where a student of the strategy left it.
    pub(crate) departure: Option<String>,
}

/// The line that asks for the player's next word.
pub(crate) struct Prompt<'a> {
    pub(crate) text: String,
    /// The board, if the prompt is for its side to move.
    pub(crate) turn: Option<&'a Game>,
    pub(crate) wants_path: bool,
}

impl From<String> for Prompt<'_> {
    fn from(text: String) -> Self {
        Self {
            text,
            turn: None,
            wants_path: false,
        }
    }
}

/// Slow work that the session is waiting for.
#[derive(Clone, Copy)]
pub(crate) struct Task {
    pub(crate) pace: Pace,
    /// What is going on: `Looking for a hint`.
    pub(crate) label: &'static str,
    /// How many of its parts are done, of how many.
    pub(crate) progress: Option<(usize, usize)>,
}

/// When the result of a task is best shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// At once, since the player has asked for it.
    Asked,
    /// After the player's disc has come to rest.
    Reply,
    /// After the pause between the moves of a demo.
    Demo,
    /// Whenever it comes, since nobody is waiting for it.
    Background,
    /// Whenever it comes, which may be never, so the player goes on typing meanwhile.
    Meanwhile,
}

/// A question, a list to choose from or a page to read, in front of the board.
#[derive(Clone)]
pub(crate) struct Dialog {
    /// A number that changes with each new dialog, so that a front end can tell a new dialog from
    /// the one that it is showing.
    pub(crate) id: u64,
    pub(crate) title: String,
    pub(crate) text: String,
    pub(crate) rows: Vec<Choice>,
    pub(crate) chosen: usize,
    pub(crate) reply: Reply,
    /// What the console asks. Without it, the console prints the dialog and goes on.
    pub(super) prompt: Option<String>,
    /// The answer that an empty line or a yes stands for. A dialog that has a default stays open
    /// until it is answered.
    pub(super) default: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Choice {
    /// The key, word or number that chooses it.
    pub(crate) name: String,
    pub(crate) label: String,
    pub(crate) action: Action,
}

/// What answers a dialog.
#[derive(Clone)]
pub(crate) enum Reply {
    /// One of its rows. A dialog without any is a page to read.
    Row,
    /// One of its rows, or in the console a word, which becomes this verb's operand.
    Word(Verb),
    /// A line of text for this verb, and the text to start from.
    Line(Verb, String),
    /// A file's name for this verb. The rows are suggestions.
    Path(Verb),
    /// A board to set up, starting from this one.
    Board(Position),
    /// A yes-or-no question, with the action that a yes carries out.
    YesOrNo(Box<Action>),
}

impl Dialog {
    pub(super) fn page(title: impl ToString, text: impl ToString) -> Self {
        Self {
            id: 0,
            title: title.to_string(),
            text: text.to_string(),
            rows: Vec::new(),
            chosen: 0,
            reply: Reply::Row,
            prompt: None,
            default: None,
        }
    }

    pub(super) fn with_rows(self, rows: Vec<Choice>) -> Self {
        Self { rows, ..self }
    }

    /// Asks the dialog's text as a question, and carries out `action` after a yes.
    pub(super) fn yes_or_no(self, action: Action) -> Self {
        let prompt = format!("{} (yes/no) ", self.text);
        self.asking(prompt, Reply::YesOrNo(action.into()))
    }

    pub(super) fn asking(self, prompt: impl ToString, reply: Reply) -> Self {
        let prompt = Some(prompt.to_string());
        Self {
            prompt,
            reply,
            ..self
        }
    }
}

impl Choice {
    pub(super) fn new(name: impl ToString, label: impl ToString, action: Action) -> Self {
        let (mut name, label) = (name.to_string(), label.to_string());
        // A single digit is padded, so that the numbers in a list are right-aligned.
        if matches!(name.as_bytes(), [b'0'..=b'9']) {
            name.insert(0, ' ');
        }
        Self {
            name,
            label,
            action,
        }
    }
}
