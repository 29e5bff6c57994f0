//! Checks what the friend sends against the game here, and keeps the two copies in step.
//!
//! A method that returns `Option<()>` does nothing more once it finds that there is no link.

use std::time::Duration;

use super::protocol::{Message, SharedGame};
use super::seat::Question;
use crate::app::net::News;
use crate::app::session::Session;
use crate::app::session::action::{Action, Verb};
use crate::app::session::activity::GameActivity;
use crate::app::session::job::{Found, JobKind, Work};
use crate::app::session::refusal::{Refusal, refuse};
use crate::app::session::view::{Dialog, Reply};
use crate::app::wording::phrases::{capital, progress};

/// How long a script waits for a friend who has gone. Nobody is there to stop it.
const SCRIPTS_PATIENCE: Duration = Duration::from_secs(30);

impl Session {
    /// The job that waits for the friend's messages, if one should run. A person gets messages at
    /// any time. A script gets them only while it waits for the friend, so that what it prints does
    /// not depend on timing.
    pub(in crate::app::session) fn link_task(&self) -> Option<JobKind> {
        self.meeting()?;
        let awaited = self.remote_game_in_front().and_then(GameActivity::awaited);
        match self.cx.out.is_script() {
            true => (awaited.is_some() && self.cx.out.dialog.is_none()).then_some(JobKind::Friend),
            false => Some(JobKind::Listen),
        }
    }

    pub(in crate::app::session) fn link_work(&self) -> Option<Work> {
        let meeting = self.meeting()?;
        let is_hurried = self.cx.out.is_script() && meeting.has_met && !meeting.is_in_step;
        let wait = meeting.link.waiter();
        let time = is_hurried.then_some(SCRIPTS_PATIENCE);
        Some(Box::new(move |limit, report| {
            wait(&limit.with_time(time.unwrap_or(Duration::MAX)));
            report(Found::News);
        }))
    }

    /// Handles one piece of news from the link. There is none if a script's wait has timed out.
    pub(in crate::app::session) fn take_news(&mut self) -> Result<(), Refusal> {
        let Some(game) = self.stack.main_game_mut() else {
            return Ok(());
        };
        let (friend, [own_name, _]) = (game.friend(), game.own_and_friends_names());
        let Some(meeting) = &mut game.meeting else {
            return Ok(());
        };
        match meeting.link.take() {
            Some(News::Connected(outbox)) => {
                (meeting.outbox, meeting.has_left) = (Some(outbox), false);
                let wants_again = meeting.wants_again;
                game.send(&Message::Name(own_name.unwrap_or_default()));
                game.share();
                if wants_again {
                    game.send(&Message::Again);
                }
            }
            Some(News::Line(line)) => {
                let taken = Message::parse(&line).and_then(|message| self.take_message(message));
                if taken.is_none() {
                    return self.hang_up(format!(
                        "{friend}'s program broke the rules, so the link is closed. The game is as it was"
                    ));
                }
            }
            Some(News::Lost) => _ = self.part(&format!("The link to {friend} is lost.")),
            Some(News::Refused(cause)) if game.saved.is_hosted_here() => return refuse(cause),
            Some(News::Refused(cause)) => return self.hang_up(cause),
            None if meeting.has_left => self.has_quit = true,
            None => return self.hang_up(format!("{friend} has not come back")),
        }
        Ok(())
    }

    /// Handles a message from the friend. Returns `None` if no honest program could have sent it.
    fn take_message(&mut self, message: Message) -> Option<()> {
        let game = self.stack.main_game_mut()?;
        let (side, friend) = (game.saved.friend_side()?, capital(game.friend()));
        let (is_over, undoable) = (game.saved.game.is_over(), game.moves_after_undo(Some(side)));
        let meeting = game.meeting.as_mut()?;
        match message {
            Message::Name(name) => game.saved.names.as_mut()?[side.index()] = name,
            Message::Game(theirs) => self.take_game(*theirs)?,
            Message::Undo(moves) => {
                // The request may have crossed a move, or a request from this side.
                let is_free = meeting.asked_undo.is_none() && meeting.question.is_none();
                if !is_free || !meeting.is_in_step || undoable != Ok(moves) {
                    meeting.send(&Message::Answer(false));
                    return Some(());
                }
                let question = format!("{friend} asks to take back their last move. Allow it?");
                self.ask(Question::Undo(moves), question)?;
            }
            Message::Answer(is_yes) => match meeting.asked_undo.take()? {
                moves if is_yes && !is_over => self.undo_to(moves)?,
                _ => self.announce(format!("{friend} says no: your move stands.")),
            },
            // `Again` is resent on a new connection, by when this side may have begun the next
            // game.
            Message::Again if !is_over || meeting.friend_wants_again => {}
            Message::Again => {
                meeting.friend_wants_again = true;
                if !meeting.wants_again {
                    let how = match self.remote_game_in_front() {
                        Some(_) => format!("{} to start", self.cx.how_to(Verb::Rematch)),
                        None => "Go back to the game to start".to_owned(),
                    };
                    (self.cx.out).say(format!("{friend} wants to play again. {how}."));
                }
                self.start_rematch_if_agreed();
            }
            Message::Bye => {
                meeting.has_left = true;
                self.has_quit |=
                    self.cx.out.is_script() && (is_over || !game.saved.is_hosted_here());
                self.part(&format!("{friend} has left."))?;
            }
        }
        Some(())
    }

    fn take_game(&mut self, theirs: SharedGame) -> Option<()> {
        let game = self.remote_game()?;
        let (own, is_host) = (SharedGame::of(&game.saved), game.saved.is_hosted_here());
        let is_first = !game.is_in_step();
        if !self.meeting()?.has_copy {
            return self.take_copy(&theirs);
        }
        // A connection may have ended before the last turn, or the start of the next game, got across.
        let is_behind = own.follows(&theirs, is_host) || own.follows_next(&theirs, is_host);
        let is_next = is_first && theirs.follows_next(&own, !is_host);
        let is_ahead = is_next || theirs != own && theirs.follows(&own, !is_host);
        if !(is_ahead || is_first && is_behind) {
            return is_first.then(|| self.dispute(theirs))?;
        }
        if is_first {
            self.fall_in_step()?;
        }
        if is_next {
            self.go_on_to(&own.next()?)?;
        }
        if is_ahead && SharedGame::of(&self.remote_game()?.saved) != theirs {
            // An honest friend waits for the answer to a request, so playing on cancels the request.
            self.drop_question();
            let (game, cx) = (self.stack.main_game_mut()?, &mut self.cx);
            match theirs.game.resigned() {
                Some(side) => game.give_up(side, cx).ok()?,
                None => game.make_move(theirs.game.last_move()?, None, cx).ok()?,
            }
        }
        self.stack.main_game_mut()?.note_as_shared();
        Some(())
    }

    /// Goes on from the host's copy of the game.
    fn take_copy(&mut self, hosts: &SharedGame) -> Option<()> {
        self.fall_in_step()?;
        self.go_on_to(hosts)
    }

    /// Handles copies of the game that differ. Neither can be trusted over the other, so the guest
    /// is asked to take the host's.
    fn dispute(&mut self, theirs: SharedGame) -> Option<()> {
        let game = self.remote_game()?;
        let news = capital(game.friend()) + "'s copy of this game differs from yours.";
        if game.saved.is_hosted_here() {
            (self.cx.out).say(news + " They are being asked to take yours.");
            return Some(());
        }
        let question = format!("{news} It is {}. Go on from there?", progress(&theirs.game));
        self.ask(Question::HostsCopy(theirs.into()), question)
    }

    /// Shows `news`, and marks whatever the view said before as out of date.
    fn announce(&mut self, news: String) {
        self.cx.revision += 1;
        self.cx.out.say(news);
    }

    fn fall_in_step(&mut self) -> Option<()> {
        let (friend, meeting) = (capital(self.remote_game()?.friend()), self.meeting_mut()?);
        let has_met = std::mem::replace(&mut meeting.has_met, true);
        meeting.is_in_step = true;
        // The invitation has served its purpose.
        (self.cx.out.dialog).take_if(|dialog| dialog.prompt.is_none() && dialog.rows.is_empty());
        self.cx.is_board_due |= !has_met;
        self.announce(friend + if has_met { " is back." } else { " is here." });
        Some(())
    }

    /// Tells the person that the friend has gone. The link stays open, so the friend can come back.
    fn part(&mut self, news: &str) -> Option<()> {
        let game = self.remote_game()?;
        let is_on = !game.saved.game.is_over() && !self.has_quit;
        if game.is_in_step() {
            let comfort = " The game goes on from this move when they are back.";
            self.announce(news.to_owned() + if is_on { comfort } else { "" });
        }
        self.drop_question();
        self.meeting_mut().map(|meeting| meeting.disconnect())
    }

    /// Closes the link for good. If a script is playing, this ends the script.
    fn hang_up(&mut self, cause: String) -> Result<(), Refusal> {
        self.drop_question();
        let has_copy = self.take_meeting().is_some_and(|meeting| meeting.has_copy);
        if self.cx.out.is_script() {
            (self.has_quit, self.failure) = (true, Some(cause.clone()));
        } else if !has_copy {
            self.leave_table();
        }
        refuse(cause)
    }

    fn ask(&mut self, question: Question, text: String) -> Option<()> {
        self.meeting_mut()?.question = Some(question);
        let dialog = Dialog::page(capital(self.remote_game()?.friend()), text);
        self.cx.out.open(dialog.yes_or_no(Action::Agree));
        Some(())
    }

    /// Takes the open question off the screen.
    fn drop_question(&mut self) -> Option<Question> {
        self.cx.out.dialog.take_if(|dialog| asks_to_agree(dialog));
        self.meeting_mut()?.question.take()
    }

    /// Carries out the person's yes to the open question.
    pub(super) fn agree(&mut self) -> Result<(), Refusal> {
        let done = self.drop_question().and_then(|question| match question {
            Question::Undo(moves) => {
                self.meeting()?.send(&Message::Answer(true));
                self.undo_to(moves)
            }
            Question::HostsCopy(hosts) => self.take_copy(&hosts),
        });
        Ok(done.ok_or("that is no longer asked")?)
    }

    fn undo_to(&mut self, moves: usize) -> Option<()> {
        self.drop_question();
        let game = self.stack.main_game_mut()?;
        while game.saved.game.moves().len() > moves {
            game.undo(&mut self.cx).ok()?;
        }
        game.note_as_shared();
        Some(())
    }

    pub(super) fn start_rematch_if_agreed(&mut self) -> Option<()> {
        (self.meeting()).filter(|meeting| meeting.wants_again && meeting.friend_wants_again)?;
        self.go_on_to(&SharedGame::of(&self.remote_game()?.saved).next()?)?;
        self.stack.main_game_mut()?.note_as_shared().map(drop)
    }

    /// Tells the friend what the last action has changed. It follows the autosave, so that the friend
    /// never has a move that a kill would lose here.
    pub(in crate::app::session) fn tell_friend(&mut self) -> Option<()> {
        // Anything but a yes closes the dialog, and is a no.
        if !self.cx.out.dialog.as_ref().is_some_and(asks_to_agree) {
            match self.drop_question() {
                Some(Question::Undo(_)) => self.meeting()?.send(&Message::Answer(false)),
                Some(Question::HostsCopy(_)) => {
                    _ = self.hang_up("the two copies of the game differ".into())
                }
                None => {}
            }
        }
        self.stack.main_game_mut().map(GameActivity::share)
    }
}

fn asks_to_agree(dialog: &Dialog) -> bool {
    matches!(&dialog.reply, Reply::YesOrNo(action) if matches!(**action, Action::Agree))
}
