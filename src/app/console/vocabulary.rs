//! The console's words: one table, from which their handling, the help and completion follow.

use super::{Console, Interrupt, Step};
use crate::app::session::{Activity, Answer, Command, Mode, Question};
use crate::game::Variant;
use crate::player::Level;

/// Where a word works.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Everywhere,
    /// Anywhere but in a puzzle.
    OutsidePractice,
    /// The same, but the help lists it only once there is a board.
    Game,
    OpeningQuestion,
    Analysis,
    Practice,
}

pub(super) struct Word {
    /// The word, and then what follows it. No word is a single letter, which may be a column.
    pub(super) usage: &'static str,
    aliases: &'static [&'static str],
    /// Short enough for half a line.
    pub(super) meaning: &'static str,
    pub(super) place: Place,
    pub(super) run: fn(&mut Console) -> Step,
}

const fn word(
    place: Place,
    usage: &'static str,
    meaning: &'static str,
    run: fn(&mut Console) -> Step,
) -> Word {
    Word {
        usage,
        aliases: &[],
        meaning,
        place,
        run,
    }
}

impl Word {
    const fn or(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(super) fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    fn is_called(&self, typed: &str) -> bool {
        let mut names = self.aliases.iter().copied().chain([self.name()]);
        names.any(|name| name.eq_ignore_ascii_case(typed))
    }
}

impl Place {
    fn includes(self, activity: Activity) -> bool {
        match self {
            Self::Everywhere => true,
            Self::OutsidePractice | Self::Game => activity != Activity::Practice,
            Self::OpeningQuestion => activity == Activity::Setup(Question::Opponent),
            Self::Analysis => activity == Activity::Analysis,
            Self::Practice => activity == Activity::Practice,
        }
    }
}

/// The word that works here under this name. Of two, the earlier in the table counts.
pub(super) fn find(typed: &str, activity: Activity) -> Option<&'static Word> {
    let mut words = WORDS.iter();
    words.find(|word| word.place.includes(activity) && word.is_called(typed))
}

/// What Tab completes.
pub(super) fn names() -> Vec<&'static str> {
    let levels = Level::ALL.iter().map(|level| level.name());
    let mut names: Vec<_> = WORDS.iter().map(Word::name).chain(levels).collect();
    names.extend(["auto", "yes", "no"]);
    names.sort_unstable();
    names.dedup();
    names
}

/// The words that the help lists here.
pub(super) fn listed(activity: Activity) -> impl Iterator<Item = &'static Word> {
    WORDS.iter().filter(move |word| {
        let lacks_a_board = word.place == Place::Game && matches!(activity, Activity::Setup(_));
        let is_hidden = find(word.name(), activity).is_none_or(|it| !std::ptr::eq(it, *word));
        !lacks_a_board && !is_hidden
    })
}

#[rustfmt::skip]
static WORDS: &[Word] = {
    use Place::*;
    &[
        word(OpeningQuestion, "demo", "watch the computer play", |it| it.answer(Answer::Mode(Mode::Demo))),
        word(OpeningQuestion, "custom", "another board or line", |it| it.answer(Answer::Variant(Variant::Classic))),
        word(OpeningQuestion, "plus", "only rows and columns win", |it| it.answer(Answer::Variant(Variant::Plus))),
        word(OpeningQuestion, "plus-undo", "plus, with undo always on", |it| it.answer(Answer::Variant(Variant::PlusUndo))),
        word(OpeningQuestion, "diag", "only diagonals win", |it| it.answer(Answer::Variant(Variant::Diag))),
        word(OpeningQuestion, "tictactoe", "three in a line, X and O", |it| it.answer(Answer::Variant(Variant::TicTacToe))),

        word(Practice, "hint", "a clue, and then more", |it| it.command(Command::Hint)).or(&["clue"]),
        word(Practice, "solution", "give up and see the answer", |it| it.command(Command::GiveUp)).or(&["resign"]),
        word(Practice, "next", "skip to what comes next", |it| it.command(Command::NextPuzzle)).or(&["skip"]),
        word(Practice, "idea [NAME]", "choose puzzles by idea", |it| it.choose_idea()).or(&["ideas"]),
        word(Practice, "new", "leave for a game", |it| it.command(Command::New)).or(&["back"]),

        word(Analysis, "undo", "one move back", |it| it.command(Command::Undo)),
        word(Analysis, "redo", "one move on", |it| it.command(Command::Redo)),
        word(Analysis, "goto N", "to move N of this line", |it| it.go_to()),
        word(Analysis, "line [N]", "list the lines, or pick", |it| it.choose_line()).or(&["lines"]),
        word(Analysis, "cut", "delete this side line", |it| it.command(Command::Cut)),
        word(Analysis, "play [LEVEL]", "play on from here", |it| it.play_on()),

        word(Game, "undo", "take a move back", |it| it.command(Command::Undo)),
        word(Game, "redo", "play it again", |it| it.command(Command::Redo)),
        word(Game, "hint", "the best move, and why", |it| it.command(Command::Hint)),
        word(Game, "why [MOVE]", "explain a hint or a move", |it| it.why()),
        word(Game, "hints on", "values over the board", |it| it.switch_values()),
        word(Game, "review [all]", "where the game turned", |it| it.review()),
        word(Game, "replay [N]", "retry a mistake, or move N", |it| it.replay()),
        word(Game, "back", "return to the game", |it| it.command(Command::Back)),
        word(Game, "position", "as text, to copy", |it| it.show_position()),
        word(Game, "save FILE", "write the game to a file", |it| it.save()),
        word(Game, "resign", "give up this game", |it| it.command(Command::Resign)),
        word(Game, "new", "start another game", |it| it.command(Command::New)),

        word(OutsidePractice, "level NAME", "1 to 20, a name, or auto", |it| it.change_level()),
        word(OutsidePractice, "warn [WHO]", "a warning before a slip", |it| it.switch_warnings()),
        word(OutsidePractice, "names A, B", "who is playing", |it| it.change_names()).or(&["name"]),
        word(OutsidePractice, "best-of N", "play a match", |it| it.change_match_length()).or(&["bestof"]),
        word(Everywhere, "learn [N]", "lessons, from the start", |it| it.learn()).or(&["lesson", "lessons"]),
        word(Everywhere, "puzzle", "find the winning move", |it| it.start_puzzles()).or(&["puzzles"]),
        word(OutsidePractice, "analyse", "try moves with the coach", |it| it.analyse()).or(&["analyze"]),
        word(OutsidePractice, "stats", "your rating and progress", |it| it.show_stats()),
        word(OutsidePractice, "games", "list your games", |it| it.list_games()),
        word(OutsidePractice, "open N", "resume or review one", |it| it.open_game()),
        word(OutsidePractice, "load FILE", "a saved game or a position", |it| it.load()),
        word(OutsidePractice, "resume", "the last unfinished game", |it| it.command(Command::Resume)),
        word(Everywhere, "tui", "go on full-screen", |it| it.go_full_screen()),
        word(Everywhere, "help", "this list", |it| it.help()).or(&["?"]),
        word(Everywhere, "quit", "leave", |_| Err(Interrupt::Leave)).or(&["exit"]),
    ]
};

pub(super) fn yes_or_no(word: &str) -> Option<bool> {
    match word.to_ascii_lowercase().as_str() {
        "yes" | "y" => Some(true),
        "no" | "n" => Some(false),
        _ => None,
    }
}
