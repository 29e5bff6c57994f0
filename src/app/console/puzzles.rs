//! "Win in N" puzzles, which have a board and words of their own.

use super::fall::show_with_fall;
use super::hints::Hints;
use super::moves::looks_like_a_move;
use super::picture::Picture;
use super::request::{Request, yes_or_no};
use super::{Console, Detour, Step};
use crate::app::wording;
use crate::app::wording::phrases;
use crate::coach::{Response, Training};
use crate::engine::Limit;
use crate::game::{Game, Rules, Square};
use crate::text::sanitize;

const WORDS: &str = "\
Find the win. The computer defends as long as it can.
In a puzzle:  a move, solution, next, new (for a game), help, quit";

const THINKING: &str = "The computer is thinking";

impl Console<'_> {
    pub(super) fn start_puzzles(&mut self, rules: Rules) -> Step {
        let mut training = self.session.training(rules, None);
        if self.find_puzzle(&mut training)? {
            self.serve_puzzles(training)?;
        }
        Ok(())
    }

    /// Starts with the puzzle on the board of `training`, and goes on until no more are wanted.
    pub(super) fn serve_puzzles(&mut self, mut training: Training) -> Step {
        self.dialogue.say(WORDS)?;
        for number in 1_u64.. {
            self.pose(&training, number)?;
            let skipped = self.work_on(&mut training)?;
            let wanted = skipped || self.ask_for_another()?;
            if !wanted || !self.find_puzzle(&mut training)? {
                break;
            }
        }
        Ok(())
    }

    /// If there is none, it says why.
    fn find_puzzle(&mut self, training: &mut Training) -> Step<bool> {
        match self.wait_for("Looking for a puzzle", |_| {
            training.next_puzzle(&Limit::none())
        })? {
            Ok(()) => Ok(true),
            Err(cause) => self.refuse(cause).map(|()| false),
        }
    }

    fn pose(&mut self, training: &Training, number: u64) -> Step {
        let (game, task) = (training.game(), wording::task(training));
        let title = self.look.bold(format_args!("Puzzle {number}: {task}"));
        let position = game.position();
        let hints = Hints::default();
        let picture = Picture::new(game, &hints, self.look);
        self.dialogue
            .say(format_args!("\n{title}\nPosition: {position}\n{picture}"))
    }

    /// Takes moves until the puzzle is closed, and says whether it was skipped instead.
    fn work_on(&mut self, training: &mut Training) -> Step<bool> {
        while training.is_open() {
            let word = self.ask_in_puzzle(&self.move_prompt(training.game()))?;
            match word.to_ascii_lowercase().as_str() {
                "next" | "skip" => return Ok(true),
                "solution" | "resign" => self.show_solution(training)?,
                _ if Request::parse(&word).is_some() => {
                    self.refuse(sanitize::is_not(&word, "for puzzles: help lists the words"))?;
                }
                _ => {
                    let square = self.read_move(training.game(), &word, Self::ask_in_puzzle)?;
                    square.map_or(Ok(()), |square| self.attempt(training, square))?;
                }
            }
        }
        Ok(false)
    }

    fn attempt(&mut self, training: &mut Training, square: Square) -> Step {
        let before = training.game().moves().len();
        let judged = self.wait_for(THINKING, |_| training.attempt(square, &Limit::none()))?;
        let Some(response) = judged else {
            return Ok(());
        };
        self.show_moves(training.game(), before)?;
        self.dialogue.say(wording::response(training, &response))?;
        match response {
            Response::Right { .. } => self.dialogue.say(wording::task(training)),
            Response::Wrong { .. } => self.dialogue.say("Try again, or type solution."),
            Response::Solved => Ok(()),
        }
    }

    fn show_solution(&mut self, training: &mut Training) -> Step {
        match self.wait_for(THINKING, |_| training.give_up(&Limit::none()))? {
            Some(moves) => self.tell(wording::solution(training, &moves)),
            None => Ok(()),
        }
    }

    /// Every move of `game` after the first so many, each with its board.
    fn show_moves(&mut self, game: &Game, already_shown: usize) -> Step {
        for (index, &square) in game.moves().iter().enumerate().skip(already_shown) {
            let (then, hints) = (game.first_moves(index + 1), Hints::default());
            self.dialogue.say(phrases::played(&then, square))?;
            show_with_fall(&mut self.dialogue, &Picture::new(&then, &hints, self.look))?;
        }
        match game.outcome() {
            Some(outcome) => self.dialogue.say(phrases::result(game, outcome)),
            None => Ok(()),
        }
    }

    fn ask_for_another(&mut self) -> Step<bool> {
        loop {
            let word = self.ask_in_puzzle("Another puzzle? (yes/no) ")?;
            match yes_or_no(&word) {
                Some(answer) => return Ok(answer),
                None if word.eq_ignore_ascii_case("next") => return Ok(true),
                None if looks_like_a_move(&word) => self.refuse("the puzzle is over")?,
                None => self.refuse(sanitize::is_not(&word, "yes or no"))?,
            }
        }
    }

    /// The next word, after obeying the few requests that make sense without a game.
    fn ask_in_puzzle(&mut self, prompt: &str) -> Step<String> {
        loop {
            let word = self.dialogue.ask(prompt)?;
            match Request::parse(&word) {
                Some(Request::Help) => self.dialogue.say(WORDS)?,
                Some(Request::New | Request::Back) => return Err(Detour::Menu),
                Some(Request::Quit) => return Err(Detour::Leave),
                _ => return Ok(word),
            }
        }
    }
}
