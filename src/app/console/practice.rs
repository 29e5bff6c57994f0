//! Puzzles, which have a board and words of their own.

use super::fall::show_with_fall;
use super::moves::looks_like_a_move;
use super::picture::{Marks, Picture};
use super::vocabulary::yes_or_no;
use super::{Console, Interrupt, Step};
use crate::app::session::Command;
use crate::app::wording::{self, phrases};
use crate::coach::{Response, Training};
use crate::text::sanitize;

impl Console<'_> {
    pub(super) fn introduce_puzzles(&mut self) -> Step {
        self.dialogue.say(
            "Find the win. The computer defends as long as it can.\n\
             In a puzzle:  a move, solution, next, new (for a game), help, quit",
        )
    }

    pub(super) fn practise(&mut self) -> Step {
        if self.session.training().is_some_and(Training::is_open) {
            return self.ask_for_move();
        }
        let word = self.ask("Another puzzle? (yes/no) ")?;
        match yes_or_no(&word) {
            Some(true) => self.command(Command::NextPuzzle),
            Some(false) => self.command(Command::Leave),
            None if looks_like_a_move(&word) => self.refuse("the puzzle is over"),
            None => self.refuse(sanitize::is_not(&word, "yes or no")),
        }
    }

    pub(super) fn pose(&mut self, task: &str) -> Step {
        let number = self.session.puzzle_number();
        let title = self.look.bold(format_args!("Puzzle {number}: {task}"));
        let position = self.session.board().position();
        self.dialogue
            .say(format_args!("\n{title}\nPosition: {position}"))?;
        self.show_board()
    }

    /// Shows every move after the first so many, each with its board, and then the verdict.
    pub(super) fn report_attempt(
        &mut self,
        response: Response,
        shown: usize,
        verdict: String,
    ) -> Step {
        let training = self.session.training().ok_or(Interrupt::Changed)?;
        let game = training.game();
        for (index, &square) in game.moves().iter().enumerate().skip(shown) {
            let (then, marks) = (game.first_moves(index + 1), Marks::default());
            self.dialogue.say(phrases::played(&then, square, None))?;
            show_with_fall(&mut self.dialogue, &Picture::new(&then, &marks, self.look))?;
        }
        if let Some(outcome) = game.outcome() {
            self.dialogue.say(phrases::result(game, outcome, None))?;
        }
        let next = match response {
            Response::Right { .. } => format!("\n{}", wording::task(training)),
            Response::Wrong { .. } => "\nTry again, or type solution.".to_owned(),
            Response::Solved => String::new(),
        };
        self.tell(verdict + &next)
    }
}
