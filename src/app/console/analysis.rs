//! The analysis board, and the few words that its tree needs.

use super::{Console, Flow};
use crate::app::paint::Charset;
use crate::app::session::{AnalysisCommand, Command, Walk};
use crate::app::wording::{self, Voice, phrases};
use crate::store;

/// The moves of each line in the list of them.
const MOVES_LISTED: usize = 9;

impl Console<'_> {
    /// The rest of the line may be a position.
    pub(super) fn analyse(&mut self) -> Flow {
        let has_word_next = self
            .dialogue
            .ahead()
            .next()
            .is_some_and(|it| self.word(it).is_some());
        let text = (!has_word_next)
            .then(|| self.dialogue.file_name_on_line())
            .flatten();
        let (rules, counting) = (self.session.rules(), self.session.options().counting);
        match text
            .map(|text| store::import_position(&text, rules, counting))
            .transpose()
        {
            Ok(read) => self.command(Command::Analyse(read.map(|it| it.saved.into()))),
            Err(cause) => self.refuse(cause),
        }
    }

    pub(super) fn introduce_analysis(&mut self) -> Flow {
        let title = self.look.bold("Analysis board.");
        self.dialogue.say(format_args!(
            "\n{title} Play any move for either side; undo and redo walk the line.\n\
             Type lines for the side lines, play to play on, back to leave, or help."
        ))?;
        self.show_analysis()
    }

    pub(super) fn show_analysis(&mut self) -> Flow {
        self.dialogue
            .say(self.look.bold(wording::whereabouts(self.session)))?;
        self.show_board()?;
        wording::notes(self.session)
            .into_iter()
            .try_for_each(|note| self.tell(note))
    }

    pub(super) fn go_to(&mut self) -> Flow {
        match self.number_on_line() {
            Some(moves) => self.command(Walk::To(moves)),
            None => self.refuse("name a move by its number, as in goto 5, or goto 0 for the start"),
        }
    }

    pub(super) fn choose_line(&mut self) -> Flow {
        let main = |word: &str| word.eq_ignore_ascii_case("main").then_some(0);
        if let Some(line) = self
            .dialogue
            .next_on_line_if(main)
            .or_else(|| self.number_on_line())
        {
            return self.command(Walk::Line(line));
        }
        let (game, chosen) = (self.session.game(), self.session.chosen_branch());
        for (number, branch) in self.session.branches().into_iter().enumerate() {
            let mark = if number == chosen { '*' } else { ' ' };
            let line = wording::branch(Voice::default(), game, number, branch, MOVES_LISTED);
            self.dialogue.say(format_args!("{mark} {line}"))?;
        }
        self.dialogue
            .say("Type line N, or line main, to go to one.")
    }

    pub(super) fn play_on(&mut self) -> Flow {
        let level = self.dialogue.next_on_line_if(|word| word.parse().ok());
        self.command(AnalysisCommand::PlayOn(level))
    }

    /// The comment is the rest of the line, whatever it holds. A dash removes it.
    pub(super) fn comment(&mut self) -> Flow {
        match self.dialogue.take_rest_of_line().trim() {
            "" => {
                let advice = "Type comment and your words to write one, or comment - to remove it.";
                let lines = wording::comment(self.session).into_iter();
                (lines.chain([advice.to_owned()])).try_for_each(|line| self.tell(line))
            }
            "-" => self.command(Command::Comment(String::new())),
            text => self.command(Command::Comment(text.to_owned())),
        }
    }

    /// A script gets the forms for a chat and for the web only with `position all`.
    pub(super) fn show_position(&mut self) -> Flow {
        let all = |word: &str| word.eq_ignore_ascii_case("all").then_some(());
        let wants_all = self.dialogue.next_on_line_if(all).is_some();
        let mut parts = vec![phrases::position(self.session)];
        if wants_all || self.look.on_terminal {
            let has_emoji = wants_all || self.look.theme.charset == Charset::Full;
            parts.extend(phrases::position_to_share(self.session, has_emoji));
        }
        self.dialogue.say(parts.join("\n"))
    }
}
