//! The keys of the board: one table, from which their handling, the legend and the help follow.

use crossterm::event::KeyCode::{self, Backspace, Char, Down, End, Enter, Esc, Home, Left};
use crossterm::event::KeyCode::{PageDown, PageUp, Right, Up};

use super::{Play, Unconfirmed, practice, tree};
use crate::app::paint::Theme;
use crate::app::session::{
    ActivityKind, AnalysisCommand, BoardCommand, Command, ExerciseCommand, GameCommand, Session,
    Walk, Warn,
};
use crate::app::tui::dialog::{self, CommentDialog, FileDialog};
use crate::app::tui::editor::Editor;
use crate::app::tui::keys::Key;
use crate::app::tui::start::Start;
use crate::app::tui::view::{Context, Request};
use crate::game::Players;

type Condition = fn(&Session) -> bool;

pub(super) struct Binding {
    /// The first is the one that the player is told of.
    codes: &'static [KeyCode],
    activities: &'static [ActivityKind],
    works: Condition,
    /// Its word in the legend, and when it stands there.
    legend: Option<(&'static str, Condition)>,
    /// Its line in the help, unless this is empty.
    pub(super) help: &'static str,
    pub(super) run: fn(&mut Play, &mut Context) -> Request,
}

const GAME: &[ActivityKind] = &[ActivityKind::Game];
const ANALYSIS: &[ActivityKind] = &[ActivityKind::Analysis];
const SITTING: &[ActivityKind] = &[ActivityKind::Game, ActivityKind::Analysis];
const BOARDS: &[ActivityKind] = &[
    ActivityKind::Game,
    ActivityKind::Analysis,
    ActivityKind::Exercise,
];
const EXERCISE: &[ActivityKind] = &[ActivityKind::Exercise];

const fn key(
    activities: &'static [ActivityKind],
    codes: &'static [KeyCode],
    help: &'static str,
    run: fn(&mut Play, &mut Context) -> Request,
) -> Binding {
    Binding {
        codes,
        activities,
        works: always,
        legend: None,
        help,
        run,
    }
}

impl Binding {
    const fn listed(self, word: &'static str, when: Condition) -> Self {
        Self {
            legend: Some((word, when)),
            ..self
        }
    }

    const fn only_if(self, works: Condition) -> Self {
        Self { works, ..self }
    }

    pub(super) fn name(&self, theme: Theme) -> String {
        match self.codes[0] {
            Left => theme.glyphs().left.to_owned(),
            Right => theme.glyphs().right.to_owned(),
            Char(' ') => "Space".to_owned(),
            code => code.to_string(),
        }
    }

    fn works_in(&self, session: &Session) -> bool {
        self.activities.contains(&session.activity()) && (self.works)(session)
    }
}

/// Of two bindings for one key, the earlier in the table counts.
pub(super) fn find(code: KeyCode, session: &Session) -> Option<&'static Binding> {
    BINDINGS
        .iter()
        .find(|it| it.codes.contains(&code) && it.works_in(session))
}

pub(super) fn legend(session: &Session, theme: Theme) -> impl Iterator<Item = Key> {
    BINDINGS.iter().filter_map(move |binding| {
        let (word, is_listed) = binding.legend?;
        let key = Key::named(&binding.name(theme), binding.codes[0], word);
        (binding.works_in(session) && is_listed(session)).then_some(key)
    })
}

pub(super) fn in_help(activity: ActivityKind) -> impl Iterator<Item = &'static Binding> {
    (BINDINGS.iter()).filter(move |it| !it.help.is_empty() && it.activities.contains(&activity))
}

#[rustfmt::skip]
static BINDINGS: &[Binding] = &[
    key(EXERCISE, &[Enter, Char(' ')], "on to what comes next", |_, _| apply(ExerciseCommand::Next)).only_if(practice::is_closed).listed("next", always),
    key(EXERCISE, &[Char('i')], "a clue, and then more", |_, _| apply(BoardCommand::Hint)).listed("hint", practice::awaits_move),
    key(EXERCISE, &[Char('y')], "why the last move", |_, _| apply(BoardCommand::Why(None))).listed("why", always),
    key(EXERCISE, &[Char('s')], "show the solution", |_, _| apply(ExerciseCommand::GiveUp)).listed("solution", practice::awaits_move),
    key(EXERCISE, &[Char('n')], "skip this one", |_, _| apply(ExerciseCommand::Next)).listed("skip", practice::awaits_move),
    key(EXERCISE, &[Char('p')], "puzzles, by idea", |_, _| dialog::topics()).listed("by idea", |it| !practice::is_lesson(it)),
    key(EXERCISE, &[Char('e')], "the lessons", |_, _| apply(Command::Learn(None))).listed("lessons", |it| practice::is_lesson(it) && practice::is_closed(it)),
    key(EXERCISE, &[Char('f')], "save it to a file", |_, _| Request::dialog(FileDialog::save(None))),
    key(EXERCISE, &[Char('b')], "leave for analysis", |_, _| apply(Command::Analyse(None))),
    key(EXERCISE, &[Esc], "leave", |_, _| Request::Back).listed("back", always),

    key(GAME, &[Char(' '), Enter], "", |_, _| apply(GameCommand::Go)).only_if(Session::is_paused).listed("go on", always),
    key(GAME, &[Char(' '), Enter], "pause a demo", |_, _| apply(GameCommand::Pause)).only_if(is_running_demo).listed("pause", always),
    key(GAME, &[Char('.')], "", |play, context| play.step_demo(context)).only_if(is_running_demo).listed("step", always),
    key(GAME, &[Char('a')], "play again", |_, _| apply(Command::Rematch)).only_if(is_over).listed("again", always),

    key(ANALYSIS, &[Left, Char(','), Char('<'), Char('['), Char('u'), Backspace, PageUp], "one move back", |_, _| apply(Walk::Back)).listed("back", always),
    key(ANALYSIS, &[Right, Char('.'), Char('>'), Char(']'), PageDown], "one move on", |_, _| apply(Walk::Forward)).listed("forward", always),
    key(ANALYSIS, &[Down], "the next line", |_, _| apply(Walk::NextLine(1))).listed("next line", has_side_lines),
    key(ANALYSIS, &[Up], "the line before", |_, _| apply(Walk::NextLine(-1))),
    key(GAME, &[Char(','), Char('<'), Char('['), PageUp], "look back", |_, _| apply(Walk::Back)),
    key(SITTING, &[Home], "to the start", |_, _| apply(Walk::To(0))),
    key(ANALYSIS, &[End], "to the end of the line", |_, _| apply(Walk::To(usize::MAX))),
    key(ANALYSIS, &[tree::GO], "", |play, _| apply(tree::step_to(play.pointed))),
    key(ANALYSIS, &[Char('m')], "the next mistake", |_, _| apply(Walk::NextMistake)).only_if(is_reviewed).listed("mistake", always),

    key(SITTING, &[Char('i')], "hint: a move, and why", |_, _| apply(BoardCommand::Hint)).listed("hint", is_in_play),
    key(SITTING, &[Char('y')], "why that hint or move", |_, _| apply(BoardCommand::Why(None))).listed("why", |it| is_in_play(it) || is_analysis(it)),
    key(SITTING, &[Char('e')], "explain the aimed move", |play, context| play.explain_aim(context)),
    key(SITTING, &[Char('v')], "values of all moves", |_, context| apply(Command::ShowValues(!context.session.shows_values()))).listed("values", |it| is_in_play(it) || is_analysis(it) && !it.shows_values()),
    key(SITTING, &[Char('w')], "review the game", |_, _| apply(Command::Review)).listed("review", |it| if is_analysis(it) { !is_reviewed(it) } else { is_over(it) }),
    key(GAME, &[Char('m')], "retry each mistake", |_, _| apply(Command::Mistakes)).only_if(is_over).listed("mistakes", always),
    key(ANALYSIS, &[Char('a')], "retry each mistake", |_, _| apply(Command::Mistakes)),
    key(GAME, &[Char('b')], "the analysis board", |_, _| apply(Command::Analyse(None))).listed("analyse", always),
    key(GAME, &[Char('!')], "warn before a slip", |_, context| next_warnings(&context.session)),

    key(ANALYSIS, &[Char('r')], "replay the last move", |_, _| apply(Command::Replay(None))).listed("replay", is_reviewed),
    key(ANALYSIS, &[Char('p')], "play on from here", |_, context| dialog::levels(context, "Play on against", |it| AnalysisCommand::PlayOn(Some(it)).into())).listed("play on", always),
    key(ANALYSIS, &[Char('b')], "set up a board", |_, context| Request::show(Editor::new(context.session.board()))).listed("set up", |it| !is_reviewed(it)),
    key(ANALYSIS, &[Char('a')], "comment on this move", |_, context| Request::dialog(CommentDialog::new(&context.session))).listed("comment", always),
    key(ANALYSIS, &[Char('x')], "cut this side line", |_, _| apply(AnalysisCommand::Cut)),

    key(GAME, &[Char('u'), Backspace], "undo", |_, _| apply(BoardCommand::Undo)).listed("undo", Session::allows_undo),
    key(GAME, &[Char('r')], "redo", |_, _| apply(BoardCommand::Redo)).listed("redo", |it| it.allows_undo() && !it.game().undone_moves().is_empty()),
    key(GAME, &[Char('x')], "resign, pressed twice", |play, _| play.resign()),
    key(SITTING, &[Char('s')], "save", |play, _| Request::dialog(FileDialog::save(play.file.clone()))).listed("save", |it| !is_analysis(it)),
    key(SITTING, &[Char('o')], "load", |_, _| Request::dialog(FileDialog::load())),
    key(BOARDS, &[Char('c')], "the position, to copy", |_, context| dialog::position(context)),
    key(SITTING, &[Esc], "back to the game", |_, _| Request::Back).listed("return", |it| is_analysis(it) || it.is_replay()),
    key(SITTING, &[Char('n')], "new game", |_, context| Request::show(Start::new(context))).listed("new game", |it| !is_analysis(it) && !it.is_replay()),
    key(GAME, &[Char('d')], "change the level", |_, context| dialog::levels(context, "Level", Command::SetLevel)).listed("level", |it| it.game().players() != Players::TWO_PEOPLE),
    key(GAME, &[Char('p')], "puzzles", |_, _| apply(Command::Puzzles(None, Default::default()))).listed("puzzles", is_over),
    key(BOARDS, &[Char('t')], "your rating and stats", |_, context| dialog::stats(context)).listed("stats", |it| it.activity() == ActivityKind::Game && is_over(it)),
    key(BOARDS, &[Char('g')], "your games", |_, context| dialog::games(context)),
];

fn apply(command: impl Into<Command>) -> Request {
    Request::apply(command)
}

fn always(_: &Session) -> bool {
    true
}

fn is_analysis(session: &Session) -> bool {
    session.activity() == ActivityKind::Analysis
}

fn is_over(session: &Session) -> bool {
    session.game().is_over()
}

fn is_running_demo(session: &Session) -> bool {
    session.game().players() == Players::DEMO && !is_over(session)
}

fn is_in_play(session: &Session) -> bool {
    !is_analysis(session) && !is_over(session) && (!is_running_demo(session) || session.is_paused())
}

fn is_reviewed(session: &Session) -> bool {
    session.review().is_some()
}

fn has_side_lines(session: &Session) -> bool {
    session.branches().len() > 1
}

/// Between two people the key goes round each of them, both, and neither.
fn next_warnings(session: &Session) -> Request {
    apply(Command::SetWarnings(match session.warnings() {
        Warn::Nobody if session.game().players() == Players::TWO_PEOPLE => Warn::Home,
        Warn::Home => Warn::Away,
        Warn::Nobody | Warn::Away => Warn::Everybody,
        Warn::Everybody => Warn::Nobody,
    }))
}

impl Play {
    fn resign(&mut self) -> Request {
        self.unconfirmed = Some(Unconfirmed {
            question: "Press x again to resign.".to_owned(),
            key: 'x',
            command: GameCommand::Resign.into(),
        });
        Request::Stay
    }

    fn step_demo(&mut self, context: &Context) -> Request {
        self.due = context.now;
        let has_undone_moves = !context.session.game().undone_moves().is_empty();
        match has_undone_moves {
            true => apply(BoardCommand::Redo),
            false => apply(GameCommand::GoOnce),
        }
    }

    fn explain_aim(&mut self, context: &Context) -> Request {
        match self.aim.target(context.session.board()) {
            Ok(square) => apply(BoardCommand::Why(Some(square))),
            Err(cause) => self.say(cause),
        }
    }
}
