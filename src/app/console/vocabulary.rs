//! The console's words: one table, from which their handling, the help and completion follow.

use super::{Console, Flow, Interrupt};
use crate::app::session::{
    ActivityKind, AnalysisCommand, Answer, BoardCommand, Command, ExerciseCommand, GameCommand,
    Mode, Question,
};
use crate::game::Variant;
use crate::player::Level;

/// Where a word works, and where the help lists it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Everywhere,
    /// It works everywhere, but is listed only in a game and before one.
    Settings,
    /// Wherever there is a board.
    Board,
    /// The same, while it is told in words.
    Described,
    /// In a game and on its analysis board.
    Sitting,
    Game,
    OpeningQuestion,
    Analysis,
    Exercise,
}

/// What belongs to a word on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operand {
    Nothing,
    Number,
    /// Any one word.
    Name,
    /// The rest of the line, unless another of the console's words follows.
    Position,
    Line,
}

pub(super) struct CommandWord {
    /// The word, and then what follows it. No word is a single letter, which may be a column.
    pub(super) usage: &'static str,
    aliases: &'static [&'static str],
    /// What it takes, where the usage does not show that.
    operand: Option<Operand>,
    /// Short enough for half a line.
    pub(super) meaning: &'static str,
    pub(super) place: Place,
    pub(super) run: fn(&mut Console) -> Flow,
}

const fn word(
    place: Place,
    usage: &'static str,
    meaning: &'static str,
    run: fn(&mut Console) -> Flow,
) -> CommandWord {
    CommandWord {
        usage,
        aliases: &[],
        operand: None,
        meaning,
        place,
        run,
    }
}

impl CommandWord {
    const fn or(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn taking(self, operand: Operand) -> Self {
        let operand = Some(operand);
        Self { operand, ..self }
    }

    pub(super) fn operand(&self) -> Operand {
        let shown = self.usage[self.name().len()..].trim_matches([' ', '[', ']']);
        self.operand.unwrap_or(match shown {
            // The answers to the questions about its board may follow.
            _ if self.place == Place::OpeningQuestion => Operand::Number,
            "N" | "MOVE" | "LEVEL" => Operand::Number,
            "FILE" | "TEXT" | "A, B" => Operand::Line,
            _ if shown.contains(char::is_uppercase) => Operand::Name,
            _ => Operand::Nothing,
        })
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
    /// The session refuses what an activity cannot do, so a word is known wherever it has only one
    /// meaning.
    fn includes(self, activity: ActivityKind) -> bool {
        match self {
            Self::OpeningQuestion | Self::Analysis | Self::Exercise => self.lists(activity),
            _ => true,
        }
    }

    fn lists(self, activity: ActivityKind) -> bool {
        use ActivityKind::{Analysis, Exercise, Game, Setup};
        match self {
            Self::Everywhere => true,
            Self::Settings => matches!(activity, Setup(_) | Game),
            Self::Board | Self::Described => matches!(activity, Game | Analysis | Exercise),
            Self::Sitting => matches!(activity, Game | Analysis),
            Self::Game => activity == Game,
            Self::OpeningQuestion => activity == Setup(Question::Opponent),
            Self::Analysis => activity == Analysis,
            Self::Exercise => activity == Exercise,
        }
    }
}

/// The word that works here under this name. Of two, the earlier in the table counts.
pub(super) fn find(typed: &str, activity: ActivityKind) -> Option<&'static CommandWord> {
    let mut words = WORDS.iter();
    words.find(|word| word.place.includes(activity) && word.is_called(typed))
}

/// A word of this name, wherever it works.
pub(super) fn find_anywhere(typed: &str) -> Option<&'static CommandWord> {
    WORDS.iter().rfind(|word| word.is_called(typed))
}

/// What Tab completes.
pub(super) fn names() -> Vec<&'static str> {
    let levels = Level::ALL.iter().map(|level| level.name());
    let mut names: Vec<_> = WORDS.iter().map(CommandWord::name).chain(levels).collect();
    names.extend(["auto", "yes", "no"]);
    names.sort_unstable();
    names.dedup();
    names
}

/// The words that the help lists here.
pub(super) fn listed(activity: ActivityKind) -> impl Iterator<Item = &'static CommandWord> {
    WORDS.iter().filter(move |word| {
        let is_hidden = find(word.name(), activity).is_none_or(|it| !std::ptr::eq(it, *word));
        word.place.lists(activity) && !is_hidden
    })
}

#[rustfmt::skip]
static WORDS: &[CommandWord] = {
    use Place::*;
    &[
        word(OpeningQuestion, "demo", "watch the computer play", |it| it.answer(Answer::Mode(Mode::Demo))),
        word(OpeningQuestion, "custom", "another board or line", |it| it.answer(Answer::Variant(Variant::Classic))),
        word(OpeningQuestion, "five", "five in a row, on 9x6", |it| it.answer(Answer::Variant(Variant::Five))),
        word(OpeningQuestion, "plus", "only rows and columns win", |it| it.answer(Answer::Variant(Variant::Plus))),
        word(OpeningQuestion, "plus-undo", "plus, with undo always on", |it| it.answer(Answer::Variant(Variant::PlusUndo))),
        word(OpeningQuestion, "diag", "only diagonals win", |it| it.answer(Answer::Variant(Variant::Diag))),
        word(OpeningQuestion, "tictactoe", "three in a line, X and O", |it| it.answer(Answer::Variant(Variant::TicTacToe))),

        word(Exercise, "hint", "a clue, and then more", |it| it.command(BoardCommand::Hint)).or(&["clue"]),
        word(Exercise, "solution", "give up and see the answer", |it| it.command(ExerciseCommand::GiveUp)).or(&["resign"]),
        word(Exercise, "next", "skip to what comes next", |it| it.command(ExerciseCommand::Next)).or(&["skip"]),
        word(Exercise, "idea [NAME]", "choose puzzles by idea", |it| it.choose_idea()).or(&["ideas"]),
        word(Exercise, "new", "leave for a game", |it| it.command(Command::New)).or(&["back"]),

        word(Analysis, "undo", "one move back", |it| it.step(BoardCommand::Undo)).taking(Operand::Number),
        word(Analysis, "redo", "one move on", |it| it.step(BoardCommand::Redo)).taking(Operand::Number),
        word(Analysis, "goto N", "to move N of this line", |it| it.go_to()),
        word(Analysis, "line [N]", "list the lines, or pick", |it| it.choose_line()).or(&["lines"]),
        word(Analysis, "cut", "delete this side line", |it| it.command(AnalysisCommand::Cut)),
        word(Analysis, "play [LEVEL]", "play on from here", |it| it.play_on()),

        word(Game, "undo", "take a move back", |it| it.step(BoardCommand::Undo)).taking(Operand::Number),
        word(Game, "redo", "play it again", |it| it.step(BoardCommand::Redo)).taking(Operand::Number),
        word(Sitting, "hint", "the best move, and why", |it| it.command(BoardCommand::Hint)),
        word(Board, "why [MOVE]", "explain a hint or a move", |it| it.why()),
        word(Sitting, "hints on", "values over the board", |it| it.switch_values()),
        word(Sitting, "review [all]", "where the game turned", |it| it.review()),
        word(Sitting, "replay [N]", "retry a mistake, or move N", |it| it.replay()),
        word(Sitting, "mistakes", "retry each, as an exercise", |it| it.command(Command::Mistakes)),
        word(Sitting, "back", "return to the game", |it| it.command(Command::Back)),
        word(Sitting, "comment TEXT", "a note on the last move", |it| it.comment()),
        word(Described, "board", "read out the whole board", |it| it.read_board()),
        word(Described, "bin N", "read out a bin", |it| it.read_bin()).or(&["column"]),
        word(Described, "row N", "read out a row", |it| it.read_row()),
        word(Described, "threats on", "tell them after each move", |it| it.switch_threats()),
        word(Board, "position", "as text, to copy", |it| it.show_position()),
        word(Board, "save FILE", "to go on, or .pgn to share", |it| it.save()),
        word(Game, "resign", "give up this game", |it| it.command(GameCommand::Resign)),
        word(Sitting, "new", "start another game", |it| it.command(Command::New)),

        word(Settings, "level NAME", "1 to 20, a name, or auto", |it| it.change_level()),
        word(Settings, "warn [WHO]", "a warning before a slip", |it| it.switch_warnings()),
        word(Settings, "names A, B", "who is playing", |it| it.change_names()).or(&["name"]),
        word(Settings, "best-of N", "play a match", |it| it.change_match_length()).or(&["bestof"]),
        word(Settings, "handicap B 2", "a head start, or auto", |it| it.change_handicap()).taking(Operand::Line),
        word(Everywhere, "learn [N]", "lessons, from the start", |it| it.learn()).or(&["lesson", "lessons"]),
        word(Everywhere, "today", "today's practice", |it| it.command(Command::Today)),
        word(Everywhere, "puzzle", "find the winning move", |it| it.start_puzzles()).or(&["puzzles"]),
        word(Everywhere, "analyse", "try moves with the coach", |it| it.analyse()).or(&["analyze"]).taking(Operand::Position),
        word(Everywhere, "stats", "your rating and progress", |it| it.show_stats()),
        word(Everywhere, "games", "list your games", |it| it.list_games()).taking(Operand::Number),
        word(Everywhere, "open N", "resume or review one", |it| it.open_game()),
        word(Everywhere, "load FILE", "a saved game or a position", |it| it.load()),
        word(Everywhere, "resume", "the last unfinished game", |it| it.command(Command::Resume)),
        word(Everywhere, "tui", "go on full-screen", |it| it.go_full_screen()),
        word(Everywhere, "describe on", "words in place of pictures", |it| it.switch_description()),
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
