//! The protocol of `ugi:COMMAND`: the Universal Game Interface, from the referee's side.

use super::fault::{Fault, legal_move};
use super::move_form::MoveForm;
use super::options::{ProgramOptions, settings};
use super::process::Process;
use crate::engine::Limit;
use crate::game::{Counting, Game, Position, Rules, Square};

/// A running engine, borrowed while it is asked for one move.
pub(super) struct Engine<'a> {
    pub(super) process: &'a mut Process,
    /// How it writes moves, once that is known.
    pub(super) form: &'a mut Option<MoveForm>,
    pub(super) options: ProgramOptions,
    pub(super) limit: &'a Limit,
}

impl Engine<'_> {
    /// Sets those rules for which it has options, and finds out how it writes moves.
    pub(super) fn greet(&mut self, rules: Rules) -> Result<(), Fault> {
        let mut settings = settings(rules, self.options).map(Some);
        let mut commands = String::new();
        self.process.send("ugi\n".to_owned())?;
        self.wait_for("ugiok", &mut |line| {
            let words: Vec<&str> = line.split_whitespace().take(4).collect();
            if let ["option", "name", name, "type"] = words[..] {
                let offered =
                    |(setting, _): &mut (&str, String)| setting.eq_ignore_ascii_case(name);
                if let Some((_, value)) = settings.iter_mut().find_map(|slot| slot.take_if(offered))
                {
                    commands += &format!("setoption name {name} value {value}\n");
                }
            }
            (words == ["ugiok"]).then_some(())
        })?;
        self.tell(commands)?;
        *self.form = match rules.has_gravity() {
            true => self.find_form(rules)?,
            false => Some(MoveForm::Numbers(self.options.counting)),
        };
        Ok(())
    }

    /// An engine may skip a move that it cannot read, and say nothing. So it is sent a first move in
    /// each form, until the turn has passed.
    fn find_form(&mut self, rules: Rules) -> Result<Option<MoveForm>, Fault> {
        let moves = Position::new(rules).legal_moves();
        let from_zero = MoveForm::Numbers(Counting::FromZero);
        let usual = MoveForm::Numbers(self.options.counting);
        for form in [usual, MoveForm::Letters, MoveForm::Cells, from_zero] {
            // Each way of counting is tried with the number that the other lacks.
            let square = moves[if form == from_zero {
                0
            } else {
                moves.len() - 1
            }];
            let name = form.name(rules, square);
            let response = self.tell(format!("position startpos moves {name}\nquery p1turn\n"))?;
            match response.as_deref() {
                Some("false") => return Ok(Some(form)),
                Some("true") => {}
                _ => break,
            }
        }
        Ok(None)
    }

    pub(super) fn ask(&mut self, game: &Game, is_new_game: bool) -> Result<Square, Fault> {
        // Whatever the engine has left over from its last search comes before `readyok`.
        self.tell(if is_new_game { "uginewgame\n" } else { "" }.to_owned())?;
        let form = (self.form).unwrap_or(MoveForm::Numbers(self.options.counting));
        let movetime = self.options.search_time().as_millis().max(1);
        let position = position(game, form);
        (self.process).send(format!("{position}\ngo movetime {movetime}\n"))?;
        let line = self.wait_for("bestmove", &mut |line| {
            (line.split_whitespace().next()? == "bestmove").then(|| line.to_owned())
        })?;
        let word = line.split_whitespace().nth(1).unwrap_or_default();

        // An engine that answers no queries shows its form here, and may not have read the moves.
        if self.form.is_none()
            && let Some(shown) = form_with_letter(word)
        {
            *self.form = Some(shown);
            return self.ask(game, false);
        }
        let counting = match form {
            MoveForm::Numbers(counting) => counting,
            _ => self.options.counting,
        };
        legal_move(game, counting, &line, word)
    }

    /// Sends commands and waits until they are done. It returns the response to a query among them.
    fn tell(&mut self, commands: String) -> Result<Option<String>, Fault> {
        let mut response = None;
        self.process.send(commands + "isready\n")?;
        self.wait_for("readyok", &mut |line| {
            if let Some(answer) = line.trim().strip_prefix("response ") {
                response = Some(answer.trim().to_ascii_lowercase());
            }
            (line.trim() == "readyok").then_some(())
        })?;
        Ok(response)
    }

    fn wait_for<T>(
        &mut self,
        wanted: &'static str,
        find: &mut dyn FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        (self.process).wait_for(wanted, self.options.time_limit(), self.limit, find)
    }
}

fn form_with_letter(word: &str) -> Option<MoveForm> {
    match word.as_bytes() {
        [b'a'..=b'z'] => Some(MoveForm::Letters),
        [b'a'..=b'z', b'1'..=b'9', ..] => Some(MoveForm::Cells),
        _ => None,
    }
}

fn position(game: &Game, form: MoveForm) -> String {
    let start = game.start();
    let mut command = match (game.is_set_up(), form) {
        (false, _) => "position startpos".to_owned(),
        (true, MoveForm::Letters) => format!("position fen {}", coloured_fen(&start)),
        (true, _) => format!("position fen {start}"),
    };
    if !game.moves().is_empty() {
        command += " moves";
    }
    for &square in game.moves() {
        command += &format!(" {}", form.name(game.rules(), square));
    }
    command
}

/// `7/7/7/7/7/3r3 y 1`: red and yellow, the side to move, and the number of the turn. It goes with
/// letters, as in Faeries, and cannot be asked about, since that engine dies of any other.
fn coloured_fen(position: &Position) -> String {
    let rows = position.to_string().replace('x', "r").replace('o', "y");
    let mover = ["r", "y"][position.side_to_move().index()];
    format!("{rows} {mover} {}", position.piece_count() / 2 + 1)
}
