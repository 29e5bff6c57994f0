//! Puts the session's events on the screen.

use std::io::{self, Write};

use super::{Console, Flow};
use crate::app::session::{ActivityKind, Event};
use crate::app::wording::{self, phrases};
use crate::game::{Players, Side};

impl Console<'_> {
    pub(super) fn report(&mut self, events: &[Event]) -> Flow {
        self.look.theme.swapped = self.session.swaps_colours();
        events.iter().try_for_each(|event| self.report_one(event))
    }

    pub(super) fn report_waiting_events(&mut self) -> Flow {
        let events = self.session.take_events();
        self.report(&events)
    }

    fn report_one(&mut self, event: &Event) -> Flow {
        let text = wording::tell(self.session, event).unwrap_or_default();
        if let Event::Started | Event::Loaded | Event::AnalysisOpened | Event::Posed = event {
            self.last_described.set(None);
        }
        match event {
            &Event::Chosen(rules) => self.welcome_to(rules),
            Event::Started | Event::Loaded => self.introduce_game(),
            Event::ReplayStarted => self.show_change(text + " Type back to leave it."),
            Event::Reviewed => self.report_review(),
            Event::Returned
            | Event::Undone(_)
            | Event::Redone(_)
            | Event::ResignationWithdrawn(_) => self.show_change(text),
            Event::Moved { .. } => {
                self.dialogue.say(text)?;
                self.show_move()
            }
            &Event::Warned(square, _) => {
                let name = self.session.game().rules().move_name(square);
                let text = self.look.fill(&text);
                let alarm = Vec::from_iter(text.lines().map(|it| self.look.alarm(it))).join("\n");
                let joint = if self.look.on_terminal { '\n' } else { ' ' };
                self.dialogue.say(format_args!(
                    "{alarm}{joint}If you do mean it, type {name} again."
                ))
            }
            Event::OpponentFailed(_) => {
                self.dialogue.flush()?;
                Ok(writeln!(io::stderr(), "{text}")?)
            }
            Event::Ended(_) => self.report_result(&text),
            Event::ValuesSwitched => self.report_values(),
            Event::Hinted => self.report_hint(text),
            Event::Explained(explained) => {
                self.report_reason(&explained.0, &explained.1.reason, text)
            }
            Event::AnalysisOpened => self.introduce_analysis(),
            Event::Walked => self.show_analysis(),
            Event::LessonsOffered => self.offer_lessons(),
            Event::ExercisesStarted => self.introduce_practice(),
            Event::Clue(clue) => self.report_clue(clue, text),
            Event::GaveUp(line) => self.report_solution(line, text),
            Event::Posed => self.pose(&text),
            Event::Judged(response, shown) => self.report_attempt(response, *shown, text),
            Event::Trouble(_) => self.tell(format!("Warning: {text}")),
            _ if text.is_empty() => Ok(()),
            _ => self.tell(text),
        }
    }

    /// Says something that may be too long for a line. A terminal gets it broken between words.
    pub(super) fn tell(&mut self, text: String) -> Flow {
        self.dialogue.say(self.look.fill(&text))
    }

    fn show_change(&mut self, change: String) -> Flow {
        self.dialogue.say(change)?;
        self.show_board()
    }

    fn introduce_game(&mut self) -> Flow {
        let (session, look) = (&*self.session, self.look);
        let game = session.game();
        let goal = look.bold(phrases::goal(game) + ".");
        let [first, second] = Side::BOTH
            .map(|side| look.badge(game, side) + &phrases::player(game, side, session.name(side)));
        let mut line_up = match wording::match_game(session) {
            Some(number) => format!("{number}: {first} against {second}"),
            None => format!("It is {first} against {second}"),
        };
        if game.players() != Players::TWO_PEOPLE {
            let joint = if session.guest_name().is_some() {
                "played by"
            } else {
                "at"
            };
            line_up += &format!(", {joint} {}", phrases::opponent(session));
        }
        if !session.allows_undo() {
            line_up += ", with no undo";
        }
        if game.players() == Players::DEMO && session.options().on_terminal {
            line_up += ".\nPress Enter to pause the demo, or type quit to stop it";
        }
        let head_start =
            wording::head_start(session).map_or_else(String::new, |it| format!("\n{it}"));
        let offer = match &session.choices().last_names[..] {
            [one, other] if session.offers_names() => {
                format!("\nType names to play as {one} and {other} again.")
            }
            _ => String::new(),
        };
        self.show_change(format!("\n{goal}\n{line_up}.{head_start}{offer}"))
    }

    fn report_result(&mut self, result: &str) -> Flow {
        let session = &*self.session;
        let (result, tally) = (self.look.bold(result), session.tally());
        let moves = session.game().position_counting(session.options().counting);
        let news = wording::match_news(session).map(|news| self.look.bold(news) + "\n");
        let advice = if session.is_replay() {
            "Type replay for another try, or back to leave the replay."
        } else {
            "Type review to see where the game turned."
        };
        let news = news.unwrap_or_default();
        self.dialogue.say(format_args!(
            "{result}\nTally: {tally}\nMoves: {moves}\n{news}{advice}"
        ))
    }

    fn report_values(&mut self) -> Flow {
        if !self.session.shows_values() {
            return self.dialogue.say("Hints are off.");
        }
        self.dialogue.say(self.key_to_values())?;
        let is_open = self.session.has_board() && !self.session.board().is_over();
        if is_open && self.session.activity() != ActivityKind::Exercise {
            self.show_board()?;
        }
        Ok(())
    }

    fn key_to_values(&self) -> String {
        if self.look.describes {
            return "Hints are on: values and threats are told after every move.".to_owned();
        }
        let threats = match self.look.theme.threat_marks() {
            [first, second] if self.look.theme.is_solid() => {
                format!("A cell marked {first} or {second} would complete a line of that colour")
            }
            _ => {
                "A cell marked ! would complete a line for its letter's side (* for either)".into()
            }
        };
        let mut key = format!("Hints are on. {}.\n{threats}.", wording::LABEL_KEY);
        if self.look.on_terminal && self.look.theme.is_solid() && self.session.rules().has_gravity()
        {
            key += &format!("\n{}.", wording::GOOD_REPLIES_KEY);
        }
        key
    }
}
