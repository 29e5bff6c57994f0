//! The welcome, the help and the goodbye.

use super::{Console, Flow, vocabulary};
use crate::app::session::{ActivityKind, Question};
use crate::app::wording::phrases::{self, AUTHORS};
use crate::game::Rules;

const OPENING_HELP: &str = "\
Answer yes to play the computer, no for two people, or with a level to play
against: easy, medium, hard, perfect or auto. These work too:";

const MOVE_HELP: &str = "\
A move is a bin's number (4), its letter (d) or the cell where the disc lands
(d1). In tic-tac-toe it is a row and then a column (2 3), or a cell (c2).
Several moves may share a line, and a pasted position is set up.";

const USAGE_WIDTH: usize = 13;
const COLUMN_WIDTH: usize = 40;

impl Console<'_> {
    pub(super) fn welcome(&mut self) -> Flow {
        let title = self.look.bold("Welcome to Connect Four");
        self.dialogue.say(format_args!("{title}, by {AUTHORS}."))?;
        let rules = self.session.rules();
        if rules.has_gravity() {
            let goal = phrases::way_to_win(rules);
            self.tell(format!("Drop a disc by typing its bin's number: {goal}."))?;
        }
        self.dialogue
            .say("Type hint, undo or quit at any time, learn for lessons, or help for the rest.")?;
        self.greet()
    }

    /// A game in which pieces are placed, not dropped, has its own way to name a move.
    pub(super) fn welcome_to(&mut self, rules: Rules) -> Flow {
        if rules.has_gravity() {
            return Ok(());
        }
        self.dialogue.say(format_args!(
            "\nWelcome to {}! Name a box by its row, from the top, and then its\n\
             column (2 3), or by its cell (c2).",
            rules.variant().facts().title
        ))
    }

    /// The words that work here, in two columns where the window has room.
    pub(super) fn help(&mut self) -> Flow {
        let activity = self.session.activity();
        self.dialogue.say(match activity {
            ActivityKind::Setup(Question::Opponent) => OPENING_HELP,
            _ => MOVE_HELP,
        })?;
        let words: Vec<_> = vocabulary::listed(activity)
            .filter(|it| self.offers(it))
            .collect();
        let most = if self.look.describes { 1 } else { 2 };
        let columns = (self.look.window().0 / COLUMN_WIDTH).clamp(1, most);
        let rows = words.len().div_ceil(columns);
        for row in 0..rows {
            let entries = words.iter().skip(row).step_by(rows).map(|word| {
                let usage = self.look.bold(format_args!("{:USAGE_WIDTH$}", word.usage));
                format!("{usage}{:1$}", word.meaning, COLUMN_WIDTH - USAGE_WIDTH)
            });
            self.dialogue.say(entries.collect::<String>().trim_end())?;
        }
        Ok(())
    }

    pub(super) fn say_goodbye(&mut self) -> Flow {
        if let Some(sitting) = self.session.autosaved() {
            self.dialogue.say(phrases::kept(sitting))?;
        }
        self.dialogue.say("Goodbye, and thanks for playing!")
    }
}
