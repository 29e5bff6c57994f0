//! Hands an action to the activity in front, and carries out those that work anywhere.

use super::Session;
use super::action::{Action, Offers, Rank, Verb};
use super::activity::{Activity, Next};
use super::coaching::{self, Query};
use super::options::Interface;
use super::reader::{number, switch};
use super::refusal::{Refusal, refuse};
use super::stack::Table;
use super::view::{Dialog, Reply};
use super::{rated, settings};
use crate::app::term;
use crate::app::wording::description;
use crate::coach::{Course, Lesson, PuzzleChoice};

impl Session {
    /// Adds the verbs that do not depend on the activity.
    pub(super) fn offer_anywhere(&self, offers: &mut Offers) {
        use {Rank::*, Verb::*};
        let out = &self.cx.out;
        if self.cx.coaching.query.is_some() || self.stack.start.is_open && out.has_keys() {
            offers.add(Main.only(self.stack.game.is_some()), &[Back]);
        }
        if out.describes {
            offers.add(Main, &[ReadBoard, ReadLast]);
            offers.add(
                Listed,
                &[
                    ReadBin,
                    ReadRow,
                    ReadCell,
                    ReadDiagonals,
                    ReadMoves,
                    Threats,
                ],
            );
        }
        offers.add(Listed.only(!self.stack.start.is_open), &[New]);
        offers.add(
            Listed,
            &[Learn, Today, Puzzles, Analyse, Games, Load, Stats],
        );
        offers.add(Listed.only(!out.has_keys()), &[Open, Resume]);
        if !out.has_keys() {
            offers.add(Listed, &[FullScreen, Describe]);
        }
        offers.add(Hidden, &[Level, Names, BestOf, HeadStart, Warn]);
        offers.add(Main, &[More, Help, Quit]);
    }

    /// Carries out what the player did, and looks after the dialog that was open.
    pub(super) fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        let (dialog, revision) = (self.cx.out.dialog.take(), self.cx.revision);
        let reply = dialog.as_ref().map(|dialog| &dialog.reply);
        let (action, is_confirmed) = match (action, reply) {
            (Action::Dismiss, Some(Reply::YesOrNo(action))) => {
                self.cx.out.log(match **action {
                    Action::Do(Verb::Save, _) => "Not saved. The file is as it was.",
                    _ => "Nothing was changed.",
                });
                return Ok(());
            }
            (Action::Dismiss, Some(_)) => return Ok(()),
            (Action::Confirmed(action), _) => (*action, true),
            (action, _) => (action, false),
        };
        self.cx.is_confirmed = is_confirmed;
        let result = rated::check_intent(&action, &self.stack, &self.cx)
            .and_then(|()| self.dispatch(&action));
        if let Err(Refusal::NeedsYes(question)) = &result {
            let dialog = Dialog::page("Are you sure?", question);
            self.cx.out.open(dialog.yes_or_no(action));
            return Ok(());
        }
        // A full-screen dialog stays open to show why its reply was refused. A dialog with a
        // default stays open until it is answered.
        let stays = |dialog: &Dialog| {
            dialog.default.is_some() || result.is_err() && self.cx.out.has_keys() && !is_confirmed
        };
        if self.cx.out.dialog.is_none() && self.cx.revision == revision {
            self.cx.out.dialog = dialog.filter(stays);
        }
        result
    }

    pub(super) fn dispatch(&mut self, action: &Action) -> Result<(), Refusal> {
        if self.act_with_friend(action)? {
            return Ok(());
        }
        let row = self.cx.row.take();
        match action {
            Action::Refuse(refusal) => return Err(refusal.clone()),
            // Esc cancels a move whose row has been given but not its column.
            Action::Dismiss if row.is_some() => return Ok(()),
            Action::Row(row) => self.cx.row = Some(row.clone()),
            &Action::Choose(verb) => match self.dialog_for(verb) {
                Some(dialog) => self.cx.out.open(dialog),
                None => self.dispatch(&verb.action())?,
            },
            _ => {
                // A verb between the two halves of a move leaves the first half waiting.
                self.cx.row = row.filter(|_| matches!(action, Action::Do(..)));
                match self.hand_over(action)? {
                    Next::Pass => self.act_anywhere(action)?,
                    next => self.follow(next),
                }
            }
        }
        Ok(())
    }

    /// Gives the action to the activity in front, or to the one that it covers.
    fn hand_over(&mut self, action: &Action) -> Result<Next, Refusal> {
        let (stack, revision) = (&mut self.stack, self.cx.revision);
        let next = stack.front_mut().act(action, &mut self.cx)?;
        let is_leaving = matches!(action, Action::Dismiss | Action::Do(Verb::Back, _));
        let is_asking = matches!(action, Action::Do(Verb::Help | Verb::More, _));
        if !matches!(next, Next::Pass) || is_leaving || is_asking {
            return Ok(next);
        }
        if stack.demonstration.take().is_some() {
            return self.hand_over(action);
        }
        let is_behind_questions = stack.start.is_open && stack.practice.is_none();
        let Some(table) = stack.table_mut().as_mut().filter(|_| is_behind_questions) else {
            return Ok(next);
        };
        let next = table.activity_mut().act(action, &mut self.cx);
        stack.start.is_open = self.cx.revision == revision;
        next
    }

    pub(super) fn follow(&mut self, next: Next) {
        match next {
            Next::Stay | Next::Pass => {}
            Next::Close => self.close_front(),
            Next::Seat(seating) => self.seat(seating),
            Next::Show(demonstration) => {
                demonstration.introduce(&mut self.cx);
                // The console has already printed a demonstration with no further moves, so it need
                // not stay open, except in an exercise.
                self.stack.demonstration = Some(demonstration).filter(|shown| {
                    shown.has_more() || self.cx.out.has_keys() || self.stack.practice.is_some()
                });
            }
        }
    }

    fn act_anywhere(&mut self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Do(verb, operand) => return self.do_anywhere(*verb, operand),
            Action::Paste(text) => return self.paste(text),
            Action::Open(listed) => return self.open(listed),
            Action::Analyse(saved) => self.analyse(Some((**saved).clone())),
            &Action::Puzzles(choice) => self.practise(Course::Puzzles(self.stack.rules(), choice)),
            Action::Dismiss => self.leave(),
            _ => return refuse("that does not work here"),
        }
        Ok(())
    }

    fn do_anywhere(&mut self, verb: Verb, operand: &str) -> Result<(), Refusal> {
        match (verb, operand) {
            (Verb::New, _) => self.choose_game(),
            (Verb::Rematch, _) => self.rematch()?,
            (Verb::Back, _) => {
                self.leave();
                if self.stack.is_empty() {
                    self.choose_game();
                }
            }
            (Verb::Quit, _) => {
                if self.cx.autosaver.is_failing {
                    self.cx.confirm(
                        "This game could not be autosaved, and will be lost. Quit anyway?",
                    )?;
                }
                self.has_quit = true;
            }
            (Verb::FullScreen, _) => {
                term::check_full_screen().or_else(refuse)?;
                self.cx.out.interface = Interface::FullScreen;
                self.cx.out.describes = false;
            }
            (Verb::Help | Verb::More, _) => {
                self.show_help(verb == Verb::More || !operand.is_empty())
            }
            (Verb::Stats, _) => self.show_stats(),
            (Verb::Position, _) => self.show_position(!operand.is_empty()),

            (Verb::Games, _) | (Verb::Open, "") => self.list_games(number(operand).unwrap_or(1)),
            (Verb::Open, _) => self.open_numbered(number(operand).unwrap_or(0))?,
            (Verb::Resume, _) => self.resume()?,
            (Verb::Save, name) if !name.is_empty() => self.save(name)?,
            (Verb::Load, name) if !name.is_empty() => self.load(name)?,

            (Verb::Analyse, "") => self.analyse(None),
            (Verb::Analyse | Verb::Edit, text) if !text.is_empty() => self.analyse_text(text)?,
            (Verb::LookBack, _) => self.look_back(),
            (Verb::Review, _) => self.review(!operand.is_empty())?,
            (Verb::Replay, _) => self.replay(number(operand))?,
            (Verb::PlayOn, _) => self.play_on(operand.parse().ok())?,
            (Verb::Mistakes, _) => self.go_through_mistakes()?,
            (Verb::Today, _) => self.practise(Course::Today),
            (Verb::Learn, text) if !text.is_empty() => {
                let lessons = format!("the lessons are numbered from 1 to {}", Lesson::all().len());
                self.practise(Course::Lesson(
                    number(text).and_then(Lesson::numbered).ok_or(lessons)?,
                ));
            }
            (Verb::Puzzles, "") => self.act_anywhere(&Action::Puzzles(PuzzleChoice::default()))?,
            (Verb::Puzzles | Verb::Idea, name) if !name.is_empty() => {
                self.act_anywhere(&Action::Puzzles(PuzzleChoice::of(Some(
                    name.parse().or_else(refuse)?,
                ))))?;
            }

            (Verb::Values, _) => {
                let are_shown = switch(operand, self.cx.coaching.shows_values);
                self.cx.coaching.shows_values = are_shown;
                coaching::announce_values(are_shown, self.stack.board(), &mut self.cx);
            }
            (Verb::Describe | Verb::Threats, _) => self.switch_description(verb, operand),
            _ => match self.read_out(verb, operand)? {
                Some(text) => self.cx.out.say(text),
                None => settings::change(self, verb, operand)?,
            },
        }
        Ok(())
    }

    /// Stops what the player is waiting for, or else closes whatever is in front of the game.
    fn leave(&mut self) {
        let query = self.cx.coaching.query.take();
        self.cx.job.take_if(|_| query.is_some());
        // The player did not ask for the verdict on a retried move, so it is not what they are
        // leaving.
        if query.is_none_or(|query| matches!(query, Query::Try(..))) {
            self.close_front();
        }
    }

    /// Closes the activity in front, and shows the one under it. If the game itself is in front,
    /// nothing happens.
    pub(super) fn close_front(&mut self) {
        let (stack, cx) = (&mut self.stack, &mut self.cx);
        if stack.demonstration.take().is_some() {
            cx.is_board_due = true;
        } else if stack.practice.take().is_some() || std::mem::take(&mut stack.start.is_open) {
            cx.change_board();
        } else if stack.table().and_then(Table::analysis).is_some() {
            stack.play(cx);
            cx.out.log("Back in the game.");
        } else if let Some(replay) = &stack.replay {
            // A replay that was started from the analysis board returns to it, at the replay's last
            // position.
            let moves = replay.game().board().moves().to_vec();
            stack.close_replay();
            match &mut stack.game {
                Some(Table::Analysis(analysis)) => analysis.move_to(&moves, cx),
                Some(Table::Game(game)) => {
                    game.open(cx);
                    cx.out.say("Back in the original game.");
                }
                None => {}
            }
        }
    }

    fn switch_description(&mut self, verb: Verb, operand: &str) {
        let (with_board, cx) = (self.stack.with_board(), &mut self.cx);
        if verb == Verb::Threats {
            cx.out.tells_threats = switch(operand, cx.out.tells_threats);
            let now = description::threats_on(with_board.voice(), with_board.board());
            return cx.out.say(match cx.out.tells_threats {
                true => format!(
                    "Threats are told after every move. {}",
                    now.as_deref().unwrap_or("There is none now.")
                ),
                false => "Threats are not told.".to_owned(),
            });
        }
        let describes = switch(operand, cx.out.describes);
        cx.choose(&|choices| choices.describes = describes);
        (cx.out.describes, cx.out.last_described, cx.is_board_due) = (describes, None, true);
        cx.out.tells_threats &= describes;
        cx.out.say(if describes {
            description::WORDS
        } else {
            "The board is drawn again."
        });
    }

    /// What is on the board, for a verb that reads it out. Asking for this is not help from the
    /// coach.
    fn read_out(&self, verb: Verb, operand: &str) -> Result<Option<String>, Refusal> {
        let (voice, game) = (self.stack.with_board().voice(), self.stack.board());
        Ok(Some(match verb {
            Verb::ReadBoard => description::board(voice, game),
            Verb::ReadBin => description::bin(voice, game, description::named_bin(game, operand)?),
            Verb::ReadRow => description::row(voice, game, description::named_row(game, operand)?),
            Verb::ReadCell => {
                description::cell(voice, game, description::named_cell(game, operand)?)
            }
            Verb::ReadDiagonals => {
                description::diagonals(voice, game, description::named_cell(game, operand)?)
            }
            Verb::ReadLast => description::moves(voice, game, 1),
            Verb::ReadMoves => description::moves(voice, game, usize::MAX),
            _ => return Ok(None),
        }))
    }
}
