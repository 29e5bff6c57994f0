//! Exercises, which have a board and words of their own.

use super::fall::show_with_fall;
use super::moves::looks_like_a_move;
use super::vocabulary::yes_or_no;
use super::{Console, Flow, Interrupt};
use crate::app::session::{BoardView, Command, ExerciseCommand};
use crate::app::wording::{self, Voice, description, phrases};
use crate::coach::{Clue, Course, Lesson, PuzzleChoice, Response, Source, Topic, WrongMove};
use crate::game::{Game, Square};
use crate::text::sanitize;

const PUZZLE_WORDS: &str = "\
Find the best move. The computer answers as well as it can.
In a puzzle:  a move, hint, why, solution, next, new (for a game), help, quit";
const LESSON_WORDS: &str = "In an exercise:  a bin's number, hint, why, solution, next, help, quit";

impl Console<'_> {
    /// `puzzle`, and perhaps an idea after it.
    pub(super) fn start_puzzles(&mut self) -> Flow {
        let topic = self.dialogue.next_on_line_if(|word| word.parse().ok());
        self.command(Command::Puzzles(None, PuzzleChoice::of(topic)))
    }

    /// `idea NAME`, or the list of them.
    pub(super) fn choose_idea(&mut self) -> Flow {
        let Some(word) = self.dialogue.next_on_line() else {
            for &topic in Topic::ALL {
                let (name, meaning) = (topic.name(), wording::topic(Some(topic)));
                self.dialogue.say(format_args!("  {name:17}{meaning}"))?;
            }
            return self
                .dialogue
                .say("Type idea and a name, or puzzle for a mixture.");
        };
        match word.parse() {
            Ok(topic) => self.command(Command::Puzzles(None, PuzzleChoice::of(Some(topic)))),
            Err(cause) => self.refuse(cause),
        }
    }

    pub(super) fn learn(&mut self) -> Flow {
        let number = self.number_on_line();
        self.command(Command::Learn(number))
    }

    /// One line for a player who has been here before.
    pub(super) fn greet(&mut self) -> Flow {
        let is_wanted = self.dialogue.is_typed() && self.session.keeps_a_record();
        match (is_wanted.then(|| self.session.with_progress(wording::greeting))).flatten() {
            Some(greeting) => self.tell(greeting + " Type today to practise."),
            None => Ok(()),
        }
    }

    /// A person is offered today's practice first. A script gets the list at once.
    pub(super) fn offer_lessons(&mut self) -> Flow {
        if !self.dialogue.is_typed() {
            return self.choose_lesson();
        }
        let today = self.session.with_progress(wording::today);
        self.tell(format!(
            "\n{}: {today}.",
            self.look.bold("Today's practice")
        ))?;
        let word = self.ask_with_default("Start it? (yes, or no for all lessons) ", Some("yes"))?;
        match yes_or_no(&word) {
            Some(true) => return self.command(Command::Today),
            None if !word.eq_ignore_ascii_case("list") => self.dialogue.give_back(word),
            _ => {}
        }
        self.choose_lesson()
    }

    fn choose_lesson(&mut self) -> Flow {
        let (lines, default) = self.session.with_progress(|progress| {
            let lines = (Lesson::all().iter()).map(|it| wording::lesson_line(it, progress));
            (
                Vec::from_iter(lines),
                progress.lesson_to_do().number().to_string(),
            )
        });
        let title = self.look.bold("Lessons");
        (self.dialogue).say(format_args!("\n{title}\n{}", lines.join("\n")))?;
        let prompt = format!("Which lesson? [{default}] ");
        let wanted = format!("a lesson from 1 to {}, today, or no", lines.len());
        loop {
            let word = self.ask_with_default(&prompt, Some(&default))?;
            let word = match yes_or_no(&word) {
                Some(false) => return Ok(()),
                Some(true) => default.clone(),
                None => word,
            };
            match word.parse().ok().and_then(Lesson::numbered) {
                Some(lesson) => return self.command(Command::Learn(Some(lesson.number()))),
                None => self.refuse(sanitize::is_not(&word, &wanted))?,
            }
        }
    }

    pub(super) fn introduce_practice(&mut self) -> Flow {
        let training = self.session.training().ok_or(Interrupt::Changed)?;
        if let Course::Puzzles(..) = training.course() {
            return self.dialogue.say(PUZZLE_WORDS);
        }
        let title = self.look.bold(wording::course_title(training));
        self.dialogue.say(format_args!("\n{title}\n{LESSON_WORDS}"))
    }

    pub(super) fn practise(&mut self) -> Flow {
        let training = self.session.training().ok_or(Interrupt::Changed)?;
        let question = match (training.course(), training.next_lesson()) {
            _ if training.is_open() => return self.ask_for_move(),
            _ if training.summary().is_some() => return self.command(Command::Leave),
            (Course::Puzzles(..), _) => "Another puzzle?".to_owned(),
            (Course::Lesson(it), _) if it.drill && training.step().is_none() => {
                "Go on with the drill?".to_owned()
            }
            (_, Some(next)) => format!("Go on to lesson {}, {}?", next.number(), next.title),
            _ => return self.wait_for_reader(),
        };
        let enter = self.dialogue.is_typed().then_some("yes");
        let word = self.ask_with_default(&format!("{question} (yes/no) "), enter)?;
        match yes_or_no(&word) {
            Some(true) => self.command(ExerciseCommand::Next),
            Some(false) => self.command(Command::Leave),
            None if looks_like_a_move(&word) => self.refuse("the puzzle is over"),
            None => self.refuse(sanitize::is_not(&word, "yes or no")),
        }
    }

    /// A script needs no time to read, so all that it has to send are the moves.
    fn wait_for_reader(&mut self) -> Flow {
        if self.dialogue.is_typed() {
            let word = self.ask_with_default("Press Enter to go on. ", Some("yes"))?;
            if yes_or_no(&word) != Some(true) {
                return self.refuse("there is nothing to play here: press Enter, or type quit");
            }
        }
        self.command(ExerciseCommand::Next)
    }

    /// A lesson's words stand under its board, next to the prompt.
    pub(super) fn pose(&mut self, task: &str) -> Flow {
        let exercise = self.session.exercise().ok_or(Interrupt::Changed)?;
        let training = &exercise.training;
        let heading = wording::heading(training, exercise.posed);
        if training.summary().is_some() {
            return self.tell(format!("\n{task}"));
        }
        let is_lesson = !matches!(training.course(), Course::Puzzles(..));
        let introduction = wording::introduction(Voice::default(), training);
        if is_lesson {
            self.dialogue
                .say(format_args!("\n{}", self.look.bold(heading)))?;
        } else {
            let title = self.look.bold(format_args!("{heading}: {task}"));
            let position = self.session.board().position();
            self.dialogue
                .say(format_args!("\n{title}\nPosition: {position}"))?;
        }
        let task = Some(task).filter(|task| is_lesson && !task.is_empty());
        let words: Vec<&str> = introduction.as_deref().into_iter().chain(task).collect();
        self.show_practice_board(&words.join("\n"))
    }

    pub(super) fn report_clue(&mut self, clue: &Clue, text: String) -> Flow {
        let more = text.clone() + " Type hint again for more.";
        match clue {
            Clue::Move(_) => self.tell(text),
            Clue::Cells(_) => self.show_practice_board(&more),
            _ => self.tell(more),
        }
    }

    /// Shows every move after the first so many, each with its board, and then the verdict.
    pub(super) fn report_attempt(
        &mut self,
        response: &Response,
        shown: usize,
        verdict: String,
    ) -> Flow {
        let exercise = self.session.exercise().ok_or(Interrupt::Changed)?;
        let (training, game) = (&exercise.training, exercise.training.game().clone());
        let is_rated =
            (training.exercise()).is_some_and(|it| matches!(it.source, Source::Puzzle(_)));
        let next = match (response, exercise.rating.filter(|_| is_rated)) {
            (Response::Right { .. }, _) => {
                format!("\n{}", wording::task(Voice::default(), training))
            }
            (Response::Wrong(wrong), _) => return self.report_refutation(wrong, verdict),
            (Response::Solved, Some(rating)) => format!("\nYour puzzle rating is {rating}."),
            (Response::Solved | Response::WinsToo(_), _) => String::new(),
        };
        for count in shown + 1..=game.moves().len() {
            self.show_last_move(&game.first_moves(count))?;
        }
        if let Some(outcome) = game.outcome() {
            self.dialogue
                .say(phrases::result(Voice::default(), &game, outcome))?;
        }
        self.tell(verdict + &next)
    }

    /// A person sees the refutation on the board, and then the exercise again.
    fn report_refutation(&mut self, wrong: &WrongMove, verdict: String) -> Flow {
        if !self.dialogue.is_typed() || wrong.line.len() == 1 {
            return self.tell(verdict + "\nTry again, or type hint or solution.");
        }
        let board = self.session.board().clone();
        let after = (wrong.line.iter()).try_fold(board, |game, &square| game.after(square));
        let after = after.map_err(|_| Interrupt::Changed)?;
        let lit = wrong.reason.iter().flat_map(|it| &it.cells);
        let lit = Vec::from_iter(wrong.line.iter().chain(lit).copied());
        self.show_lit(
            &BoardView {
                lit,
                ..BoardView::of(&after)
            },
            &verdict,
        )?;
        let word = self
            .dialogue
            .ask_or("Press Enter to try again, or type hint. ", "")?;
        if !word.is_empty() {
            self.dialogue.give_back(word);
            return Ok(());
        }
        self.show_practice_board("")
    }

    /// A person may step through the line. Any word ends that, and is left for the next prompt.
    pub(super) fn report_solution(&mut self, line: &[Square], text: String) -> Flow {
        self.tell(text)?;
        let mut game = self.session.board().clone();
        for &square in line {
            if !self.dialogue.is_typed() || game.play(square).is_err() {
                break;
            }
            let word = self
                .dialogue
                .ask_or("Press Enter for the next disc, or type next. ", "")?;
            if !word.is_empty() {
                self.dialogue.give_back(word);
                break;
            }
            self.show_last_move(&game)?;
        }
        Ok(())
    }

    /// A script's boards show only the game, so only a terminal has cells lit after a move.
    fn show_last_move(&mut self, game: &Game) -> Flow {
        let square = game.last_move().ok_or(Interrupt::Changed)?;
        let landing = description::landing(self.session, square);
        self.dialogue
            .say(phrases::played(game, square, None) + &landing)?;
        let mut view = BoardView::of(game);
        if self.look.on_terminal && !game.is_over() {
            view.lit = self.session.view().lit;
        }
        let picture = self.picture(&view, "");
        show_with_fall(&mut self.dialogue, &view, picture, self.look)
    }

    fn show_practice_board(&mut self, text: &str) -> Flow {
        self.show(self.picture(&self.session.view(), text))
    }
}
