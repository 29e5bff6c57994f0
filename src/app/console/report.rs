//! Puts the session's events on the screen.

use std::io::{self, Write};

use super::fall::show_with_fall;
use super::{Console, Flow};
use crate::app::session::{ActivityKind, BoardView, Event, JobKind, Session};
use crate::app::wording::{self, phrases};
use crate::game::{Game, Players, Side, Square};

impl Console<'_> {
    pub(super) fn report(&mut self, events: &[Event]) -> Flow {
        events.iter().try_for_each(|event| self.report_one(event))
    }

    pub(super) fn report_waiting_events(&mut self) -> Flow {
        let events = self.session.take_events();
        self.report(&events)
    }

    fn report_one(&mut self, event: &Event) -> Flow {
        let text = wording::tell(self.session, event).unwrap_or_default();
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
                self.work_on(|task| task == JobKind::Advice)?;
                show_with_fall(&mut self.dialogue, &unlit(self.session), self.look)
            }
            &Event::Warned(square, _) => {
                let name = self.session.game().rules().move_name(square);
                self.tell(format!("{text} If you do mean it, type {name} again."))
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

    /// The board in front, with its values if they are on.
    pub(super) fn show_board(&mut self) -> Flow {
        self.work_on(|task| task == JobKind::Advice)?;
        self.dialogue.say(self.look.picture(&unlit(self.session)))
    }

    /// Any board with some of its cells lit, and the words about them.
    pub(super) fn show_lit(&mut self, game: &Game, cells: &[Square], text: &str) -> Flow {
        let view = BoardView {
            lit: cells.to_vec(),
            ..BoardView::of(game)
        };
        self.dialogue.say(self.look.picture_over(&view, text))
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
        self.show_change(format!("\n{goal}\n{line_up}."))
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
        let threats = match self.look.theme.threat_marks() {
            [first, second] if self.look.theme.is_solid() => {
                format!("A cell marked {first} or {second} would complete a line of that colour")
            }
            _ => {
                "A cell marked ! would complete a line for its letter's side (* for either)".into()
            }
        };
        let key = wording::LABEL_KEY;
        self.dialogue
            .say(format_args!("Hints are on. {key}.\n{threats}."))?;
        let has_board = matches!(
            self.session.activity(),
            ActivityKind::Game | ActivityKind::Analysis
        );
        if has_board && !self.session.board().is_over() {
            self.show_board()?;
        }
        Ok(())
    }
}

/// Cells are lit only beside the words that are about them.
fn unlit(session: &Session) -> BoardView<'_> {
    BoardView {
        lit: Vec::new(),
        ..session.view()
    }
}
