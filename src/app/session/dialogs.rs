//! The lists, questions and pages that verbs open.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

use super::Session;
use super::action::{Action, Offer, Rank, Verb};
use super::files::ListedGame;
use super::options::{Mode, Strength};
use super::progress::CourseProgress;
use super::refusal::{Refusal, refuse};
use super::settings::{OPPONENTS, STARTERS, player};
use super::view::{Choice, Dialog, Reply};
use crate::app::wording::{self, phrases, stats};
use crate::coach::{Lesson, Topic};
use crate::game::{Counting, Game, Rules, Variant};
use crate::player::{Handicap, Level};
use crate::store::record::{self, PastGame};
use crate::store::{self, SavedGame};
use crate::text::sanitize;

/// How many games a list shows at once, so that it fits the screen.
const GAMES_LISTED: usize = 17;
/// The limits on the search for saves to suggest: how many entries of the folder are looked at, the
/// largest file that is read, and how many saves are listed.
const MOST_SEARCHED: usize = 1000;
const LARGEST_OFFERED: u64 = 8192;
const MOST_OFFERED: usize = 6;

impl Session {
    /// The dialog that asks for a verb's operand, if the verb has one to ask for.
    pub(super) fn dialog_for(&mut self, verb: Verb) -> Option<Dialog> {
        let (rules, choices) = (self.stack.rules(), &self.cx.choices);
        let line = |title, text, start: &dyn ToString| Dialog {
            reply: Reply::Line(verb, start.to_string()),
            ..Dialog::page(title, text)
        };
        let list = |title, rows| Dialog::page(title, "").with_rows(rows);
        // A row of a list is one of the verb's operands, with its meaning.
        let row = |word: &str, meaning: &str| Choice::new(word, meaning, verb.with(word));
        Some(match verb {
            Verb::Level | Verb::PlayOn => self.levels(verb, false),
            Verb::Learn => self.lessons(),
            Verb::Save | Verb::Load => self.file_names(verb),
            Verb::HeadStart => self.head_starts(),
            Verb::Opponent => list(
                "Opponent",
                OPPONENTS.map(|(_, word, help)| row(word, help)).into(),
            ),
            Verb::First => list(
                "Who starts",
                STARTERS.map(|(_, word, help)| row(word, help)).into(),
            ),
            Verb::Variant => {
                let goal = |variant| phrases::goal(&Game::new(Rules::standard(variant)));
                let row = |&variant: &Variant| row(variant.name(), &goal(variant));
                list("Rules", Variant::ALL.iter().map(row).collect())
            }
            Verb::Idea => {
                let row = |&topic: &Topic| row(topic.name(), wording::topic(Some(topic)));
                let any = Choice::new("puzzle", wording::topic(None), Verb::Puzzles.action());
                list(
                    "Puzzles on",
                    Topic::ALL.iter().map(row).chain([any]).collect(),
                )
            }
            Verb::BestOf => {
                let mut rows = vec![row("off", "single games")];
                rows.extend(
                    ["3", "5", "7"].map(|games| row(games, &format!("best of {games} games"))),
                );
                list("Match", rows)
            }
            Verb::Warn => {
                let only = |word, index| row(word, &format!("only for {}", player(choices, index)));
                let mut rows = vec![
                    row("off", "no warnings"),
                    row("on", "a warning before a bad slip"),
                ];
                if choices.mode != Mode::Computer {
                    rows.extend([only("first", 0), only("second", 1)]);
                }
                list("Warnings", rows)
            }
            Verb::Size => line(
                "Board size",
                "Columns x rows, each at most 26.",
                &rules.size(),
            ),
            Verb::Connect => line("Line length", "How many in a line win?", &rules.connect()),
            Verb::GoTo => line("Go to", "The number of a move, or 0 for the start.", &""),
            Verb::Join => line(
                "Join a friend",
                "Paste or type the line that your friend sent you.",
                &"",
            ),
            Verb::Names if self.remote_game().is_some() || choices.mode == Mode::Network => {
                line("Your name", "Your friend will see it.", &"")
            }
            Verb::Names => {
                let names = Some(&choices.names).filter(|names| !names.is_empty());
                let names = names.unwrap_or(&choices.last_names).join(", ");
                let text = "Two names with a comma between them. The first starts.";
                line("Names", text, &names)
            }
            Verb::Comment => {
                let comments = &self.stack.open_game()?.saved.comments;
                let comment = comments.get(self.stack.board().moves()).unwrap_or_default();
                let text = "It is saved with the game. An empty line removes it.";
                line("Comment", text, &comment)
            }
            Verb::Edit => Dialog {
                reply: Reply::Board(self.stack.board().current().clone()),
                ..Dialog::page("Set up a board", "")
            },
            _ => return None,
        })
    }

    /// Handles a verb that was typed without its operand, by opening its dialog. The console cannot
    /// show a text field or the board editor, so for those it says what to type.
    pub(super) fn ask_for_operand(&mut self, verb: Verb) -> Result<(), Refusal> {
        let dialog = self.dialog_for(verb).ok_or("that does not work here")?;
        let word = self.offers().of(verb).map_or("", |offer| offer.word);
        match dialog.reply {
            _ if self.cx.out.has_keys() => self.cx.out.open(dialog),
            Reply::Line(..) => {
                let advice = dialog.text.trim_end_matches(['.', '?']);
                return refuse(format!("give more after {word}. {advice}"));
            }
            Reply::Board(_) => {
                return refuse(format!("give a position after {word}, or paste one"));
            }
            Reply::Row => {
                self.cx.out.open(dialog);
                self.cx
                    .out
                    .log(format!("Type {word} and then one of these."));
            }
            _ => self.cx.out.open(dialog),
        }
        Ok(())
    }

    /// The named levels, or every step of the ladder if that is asked for or one of them is in use.
    pub(super) fn levels(&self, verb: Verb, wants_all: bool) -> Dialog {
        let is_named =
            |strength| !matches!(strength, Strength::Level(level) if !Level::ALL.contains(&level));
        let (current, mut strengths) = (self.strength(), Strength::all());
        let shows_all = wants_all || !is_named(current) || verb != Verb::Level;
        strengths.retain(|&strength| shows_all || is_named(strength));
        let row = |&strength: &Strength| {
            let (step, name) = match strength {
                Strength::Auto => (String::new(), "auto"),
                Strength::Level(level) if is_named(strength) => {
                    (level.step().to_string(), level.name())
                }
                Strength::Level(level) => (level.step().to_string(), ""),
            };
            let mut label = format!("{name:8} {}", phrases::summary(strength));
            if strength == current && !self.cx.out.has_keys() {
                label += " (now)";
            }
            Choice::new(step, label, verb.with(strength))
        };
        let mut rows = Vec::from_iter(strengths.iter().map(row));
        if !shows_all {
            rows.push(Choice::new(
                "all",
                "every step from 1 to 20",
                verb.with("all"),
            ));
        }
        let chosen = strengths.iter().position(|&strength| strength == current);
        let dialog = Dialog {
            chosen: chosen.unwrap_or(0),
            ..Dialog::page("Level", "").with_rows(rows)
        };
        dialog.asking("Which level? ", Reply::Word(verb))
    }

    /// The list of lessons. The default answer is today's practice for a person, and the next
    /// lesson for a script.
    fn lessons(&mut self) -> Dialog {
        let history = self.cx.recorder.history().unwrap_or_default();
        let progress = CourseProgress::at(&history, record::now());
        let mut rows = vec![Choice::new(
            "",
            format!("Today: {}", wording::today(progress)),
            Verb::Today.action(),
        )];
        rows.extend(Lesson::all().iter().map(|lesson| {
            let mark = if progress.has_done(lesson) {
                " (done)"
            } else {
                ""
            };
            Choice::new(
                lesson.number(),
                format!("{}{mark}", lesson.title),
                Verb::Learn.with(lesson.number()),
            )
        }));
        let default = match self.cx.out.is_script() {
            true => progress.lesson_to_do().number().to_string(),
            false => "today".to_owned(),
        };
        let dialog = Dialog::page("Lessons", "").with_rows(rows);
        Dialog {
            default: Some(default.clone()),
            ..dialog.asking(
                format!("Which lesson? [{default}] "),
                Reply::Word(Verb::Learn),
            )
        }
    }

    fn head_starts(&self) -> Dialog {
        let (choices, words) = (&self.cx.choices, ["first", "second"]);
        let steps = choices.handicap.steps;
        let even_it_out = format!("{} {} auto", words[usize::from(steps < 0)], steps.abs());
        let mut rows = vec![
            Choice::new("off", "no head start", Verb::HeadStart.with("off")),
            Choice::new(
                "auto",
                "even it out: more for the loser of each game",
                Verb::HeadStart.with(even_it_out),
            ),
        ];
        for (index, word) in words.into_iter().enumerate() {
            for steps in 1..=Handicap::MOST_STEPS {
                let who = player(choices, index);
                // The name is what to type, which a list that is chosen from does not need.
                let name = match self.cx.out.has_keys() {
                    true => String::new(),
                    false => format!("{} {steps}", who.trim_start_matches("the ")),
                };
                let label = format!("{} well-placed discs for {who}", 2 * steps);
                rows.push(Choice::new(
                    name,
                    label,
                    Verb::HeadStart.with(format!("{word} {steps}")),
                ));
            }
        }
        let text = "The other player starts with as many discs, in poor places.";
        Dialog::page("Head start", text).with_rows(rows)
    }

    /// The dialog that asks for a file's name. Only the full-screen view can show suggestions, so
    /// the folder is not searched for the console.
    fn file_names(&self, verb: Verb) -> Dialog {
        let unused = |ending| {
            (1..)
                .map(|number| PathBuf::from(format!("game-{number}.{ending}")))
                .find(|path| !path.exists())
        };
        let files = match verb {
            _ if !self.cx.out.has_keys() => Vec::new(),
            Verb::Load => saves_in_working_folder(),
            _ => [
                (self.file.clone(), "saved before"),
                (unused("toml"), "a new file"),
                (unused("pgn"), "annotated text, to share"),
            ]
            .into_iter()
            .filter_map(|(path, words)| Some((path?, words.to_owned())))
            .collect(),
        };
        let row = |(path, words): (PathBuf, String)| {
            let name = sanitize::path(&path);
            match verb {
                Verb::Load => Choice::new(name, words, Action::Open(ListedGame::File(path))),
                _ => Choice::new(name, words, verb.with(path.display())),
            }
        };
        let dialog = Dialog::page(if verb == Verb::Load { "Load" } else { "Save" }, "");
        (dialog.with_rows(files.into_iter().map(row).collect()))
            .asking("File name (or cancel): ", Reply::Path(verb))
    }

    /// The unfinished games and then the finished ones, each kind with its latest first. A finished
    /// game that has been kept for its notes is listed once, with the notes.
    fn games(&mut self, skipped: usize, most: usize) -> Vec<(String, ListedGame)> {
        let unfinished = self.unfinished();
        let history = self.cx.recorder.history().unwrap_or_default();
        let is_kept = |past: &&PastGame| {
            let mut copies = unfinished.iter().map(|(_, saved)| saved);
            copies.any(|saved| {
                saved.id == Some(past.id()) && saved.game.is_over() && saved.has_notes()
            })
        };
        let past = history.games().iter().rev().filter(|game| !is_kept(game));
        let past = past.skip(skipped.saturating_sub(unfinished.len()));
        let past = past.map(|game| {
            let line = stats::game_line(game, record::now());
            (line, ListedGame::Past(game.clone().into()))
        });
        let first = unfinished.iter().skip(skipped).map(ListedGame::unfinished);
        first.chain(past).take(most).collect()
    }

    /// Lists the player's games, starting at number `first`.
    pub(super) fn list_games(&mut self, first: usize) {
        let first = first.max(1);
        let games = self.games(first - 1, GAMES_LISTED + 1).into_iter();
        let row = |((line, game), number)| Choice::new(number, line, Action::Open(game));
        let mut rows = Vec::from_iter(games.zip(first..=usize::MAX).map(row));
        if let Some(row) = rows.get_mut(GAMES_LISTED) {
            let label = format!("More: games {}", row.name);
            *row = Choice::new("", label, Verb::Games.with(&row.name));
        }
        let out = &mut self.cx.out;
        if rows.is_empty() {
            let text = "There are no games yet. Those that you play are kept here.";
            return out.open(Dialog::page("Your games", text));
        }
        out.open(Dialog::page("Your games", "").with_rows(rows));
        out.log("Type open N to resume or review one.");
    }

    pub(super) fn open_numbered(&mut self, number: usize) -> Result<(), Refusal> {
        let listed = self.games(number.wrapping_sub(1), 1).pop();
        self.open(&listed.ok_or("no game has that number: games lists them")?.1)
    }

    /// Lists the few verbs that matter most now, or with `is_full` all that are on offer.
    pub(super) fn show_help(&mut self, is_full: bool) {
        let is_listed = |offer: &Offer| match (offer.verb, offer.rank) {
            (Verb::Help, _) | (_, Rank::Hidden) => false,
            (Verb::More, _) => !is_full,
            (_, rank) => is_full || rank == Rank::Main,
        };
        let row = |offer: Offer| {
            let (help, action) = (offer.verb.row().help, Action::Choose(offer.verb));
            match self.cx.out.has_keys() {
                true => Choice::new(
                    offer.key.unwrap_or_default(),
                    format!("{:10} {help}", offer.word),
                    action,
                ),
                false => Choice::new(offer.usage(), help, action),
            }
        };
        let rows = self.offers().iter().filter(is_listed).map(row).collect();
        let dialog = match is_full {
            true => Dialog::page("More", ""),
            false => Dialog::page("Help", self.stack.reader().instructions(&self.cx)),
        };
        self.cx.out.open(dialog.with_rows(rows));
    }

    pub(super) fn show_stats(&mut self) {
        let (rules, cx) = (self.stack.rules(), &mut self.cx);
        let text = match cx.recorder.kept_history() {
            _ if !cx.recorder.is_kept() => {
                "No record is kept of this run: a script needs --profile NAME.".to_owned()
            }
            None => "Your record cannot be read.".to_owned(),
            Some(history) => {
                // A full-screen page has a border and a margin on each side.
                let margins = if cx.out.has_keys() { 6 } else { 0 };
                let width = cx.options.columns.saturating_sub(margins).max(20);
                let (symbols, describes) = (cx.options.has_symbols(), cx.out.describes);
                let mut lines = stats::report(&history, rules, width, symbols, describes);
                lines.extend(stats::skipped(&history));
                lines.join("\n")
            }
        };
        cx.out.open(Dialog::page("Your progress", text));
    }

    /// Shows the position as text to copy. A script gets the emoji picture and the web solver's
    /// address only with `position all`.
    pub(super) fn show_position(&mut self, wants_all: bool) {
        let (board, cx) = (self.stack.with_board().view(&self.cx).board, &mut self.cx);
        let mut parts = vec![phrases::position(&board.game, cx.options.counting)];
        if wants_all || !cx.out.is_script() {
            parts.extend(phrases::solver_address(&board.game));
            parts.extend(
                (wants_all || cx.options.has_symbols())
                    .then(|| phrases::emoji(&board.game, board.is_swapped)),
            );
        }
        if cx.out.has_keys() {
            parts.push("\nTo copy, hold Shift while you select with the mouse.".to_owned());
        }
        cx.out.open(Dialog::page("This position", parts.join("\n")));
    }
}

/// The latest saves, whatever they are called, each with a few words on it.
fn saves_in_working_folder() -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(".").into_iter().flatten().flatten();
    let mut files: Vec<_> = (entries.take(MOST_SEARCHED))
        .filter_map(|entry| Some((entry.metadata().ok()?, PathBuf::from(entry.file_name()))))
        .filter(|(facts, _)| facts.is_file() && facts.len() <= LARGEST_OFFERED)
        .collect();
    crate::sort::by_key(&mut files, |(facts, _)| Reverse(facts.modified().ok()));
    let described = |(_, path): (_, PathBuf)| {
        let saved = match store::is_pgn(&path) {
            true => {
                store::import(&path, Rules::default(), Counting::Unsaid)
                    .ok()?
                    .saved
            }
            false => SavedGame::read(&path).ok()?,
        };
        Some((path, phrases::progress(&saved.game)))
    };
    let saves = files.into_iter().filter_map(described);
    saves.take(MOST_OFFERED).collect()
}
