//! Puzzles, lessons and the drill, which have a board and words of their own.

use super::fall::show_with_fall;
use super::moves::looks_like_a_move;
use super::vocabulary::yes_or_no;
use super::{Console, Flow, Interrupt};
use crate::app::session::{BoardView, Command, ExerciseCommand};
use crate::app::wording::{self, phrases};
use crate::coach::{Clue, Lesson, PuzzleChoice, Response, Topic, Training};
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

    pub(super) fn offer_lessons(&mut self) -> Flow {
        let lessons = self.session.lessons();
        self.dialogue.say(self.look.bold("\nLessons"))?;
        for &(lesson, is_done) in &lessons {
            self.dialogue.say(wording::lesson_line(lesson, is_done))?;
        }
        let default = self.session.lesson_to_do().to_string();
        let prompt = format!("Which lesson? [{default}] ");
        let wanted = format!("a lesson from 1 to {}, or no", lessons.len());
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
        let Some(lesson) = self.session.training().and_then(Training::lesson) else {
            return self.dialogue.say(PUZZLE_WORDS);
        };
        let title = self.look.bold(&lesson.title);
        self.dialogue.say(format_args!("\n{title}\n{LESSON_WORDS}"))
    }

    pub(super) fn practise(&mut self) -> Flow {
        let exercise = self.session.exercise().ok_or(Interrupt::Changed)?;
        let training = &exercise.training;
        let question = match (training.lesson(), training.step(), exercise.next_lesson()) {
            _ if training.is_open() => return self.ask_for_move(),
            (None, ..) => "Another puzzle?".to_owned(),
            (_, None, _) => "Go on with the drill?".to_owned(),
            (.., Some(next)) => format!("Go on to lesson {}, {}?", next.number(), next.title),
            _ => return self.wait_for_reader(),
        };
        let word = self.ask(&format!("{question} (yes/no) "))?;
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
        let (is_lesson, introduction) =
            (training.lesson().is_some(), wording::introduction(training));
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
        let words: Vec<&str> = introduction.into_iter().chain(task).collect();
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
        response: Response,
        shown: usize,
        verdict: String,
    ) -> Flow {
        let exercise = self.session.exercise().ok_or(Interrupt::Changed)?;
        let (training, game) = (&exercise.training, exercise.training.game().clone());
        let next = match (response, exercise.rating) {
            (Response::Right { .. }, _) => format!("\n{}", wording::task(training)),
            (Response::Wrong { .. }, _) => "\nTry again, or type hint or solution.".to_owned(),
            (Response::Solved, Some(rating)) => format!("\nYour puzzle rating is {rating}."),
            (Response::Solved, None) => String::new(),
        };
        for count in shown + 1..=game.moves().len() {
            self.show_last_move(&game.first_moves(count))?;
        }
        if let Some(outcome) = game.outcome() {
            self.dialogue
                .say(phrases::result(wording::Voice::default(), &game, outcome))?;
        }
        self.tell(verdict + &next)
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
        self.dialogue.say(phrases::played(game, square, None))?;
        let mut view = BoardView::of(game);
        if self.look.on_terminal && !game.is_over() {
            view.lit = self.session.view().lit;
        }
        show_with_fall(&mut self.dialogue, &view, self.look)
    }

    fn show_practice_board(&mut self, text: &str) -> Flow {
        self.dialogue
            .say(self.look.picture_over(&self.session.view(), text))
    }
}
