//! Checks what the friend sends against the game here, and keeps the two copies in step.

use std::sync::mpsc::Sender;
use std::time::Duration;

use super::meeting::Question;
use super::moves_after_undo;
use super::protocol::{Message, SharedGame};
use crate::app::net::News;
use crate::app::session::Session;
use crate::app::session::action::{Action, Verb};
use crate::app::session::activity::Activity;
use crate::app::session::job::{Found, JobKind, Work};
use crate::app::session::refusal::{Refusal, refuse};
use crate::app::session::view::{Dialog, Reply, Tone};
use crate::app::wording::phrases::{capital, progress};
use crate::engine::Limit;

/// How long a script waits for a friend who has gone. Nobody is there to stop it.
const SCRIPTS_PATIENCE: Duration = Duration::from_secs(30);

impl Session {
    pub(super) fn is_in_step(&self) -> bool {
        (self.meeting.as_ref()).is_some_and(|meeting| meeting.is_in_step)
    }

    pub(super) fn send(&self, message: &Message) {
        (self.meeting.iter()).for_each(|meeting| meeting.send(message));
    }

    /// The job that waits for the friend's messages, if one should run. A person gets messages at
    /// any time. A script gets them only while it waits for the friend, so that what it prints does
    /// not depend on timing.
    pub(in crate::app::session) fn link_task(&self) -> Option<JobKind> {
        self.meeting.as_ref()?;
        let is_waiting = self.cx.out.dialog.is_none() && self.awaited().is_some();
        match self.cx.out.is_script() {
            true => is_waiting.then_some(JobKind::Friend),
            false => Some(JobKind::Listen),
        }
    }

    pub(in crate::app::session) fn link_work(&self) -> Option<Work> {
        let meeting = self.meeting.as_ref()?;
        let is_hurried = self.cx.out.is_script() && meeting.has_met && !meeting.is_in_step;
        let (wait, time) = (
            meeting.link.waiter(),
            is_hurried.then_some(SCRIPTS_PATIENCE),
        );
        Some(Box::new(move |limit, report| {
            wait(&limit.with_time(time.unwrap_or(Duration::MAX)));
            report(Found::News);
        }))
    }

    /// Blocks until the link has news, and handles that news.
    pub(super) fn wait_for_news(&mut self) -> Result<(), Refusal> {
        let Some(meeting) = &self.meeting else {
            return Ok(());
        };
        meeting.link.waiter()(&Limit::none());
        self.take_news()
    }

    /// Handles one piece of news from the link. There is none if a script's wait has timed out.
    pub(in crate::app::session) fn take_news(&mut self) -> Result<(), Refusal> {
        let is_host = (self.remote_game()).is_some_and(|(_, remote, _)| remote.is_host);
        let (friend, Some(meeting)) = (self.friend(), &mut self.meeting) else {
            return Ok(());
        };
        match meeting.link.take() {
            Some(News::Connected(outbox)) => self.greet(outbox),
            Some(News::Line(line)) => {
                let taken = Message::parse(&line).and_then(|message| self.take_message(message));
                if taken.is_none() {
                    return self.hang_up(format!(
                        "{friend}'s program broke the rules, so the link is closed. The game is as it was"
                    ));
                }
            }
            Some(News::Lost) => self.part(&format!("The link to {friend} is lost.")),
            Some(News::Refused(cause)) if is_host => return refuse(cause),
            Some(News::Refused(cause)) => return self.hang_up(cause),
            None if meeting.has_left => self.has_quit = true,
            None => return self.hang_up(format!("{friend} has not come back")),
        }
        Ok(())
    }

    fn greet(&mut self, outbox: Sender<String>) {
        let Some((saved, _, side)) = self.remote_game() else {
            return;
        };
        let name = (saved.names.as_ref()).map(|names| names[side.other().index()].clone());
        if let Some(meeting) = &mut self.meeting {
            (meeting.outbox, meeting.has_left) = (Some(outbox), false);
        }
        (name.into_iter()).for_each(|name| self.send(&Message::Name(name)));
        self.share_game();
        if (self.meeting.as_ref()).is_some_and(|meeting| meeting.wants_again) {
            self.send(&Message::Again);
        }
    }

    /// Handles a message from the friend. Returns `None` if no honest program could have sent it.
    fn take_message(&mut self, message: Message) -> Option<()> {
        let ((saved, remote, side), friend) = (self.remote_game()?, capital(self.friend()));
        let is_host = remote.is_host;
        let (is_over, undoable) = (saved.game.is_over(), moves_after_undo(saved, side).ok());
        let meeting = self.meeting.as_mut()?;
        match message {
            Message::Name(name) => self.set_name(side, name),
            Message::Game(theirs) => self.take_game(*theirs)?,
            Message::Undo(moves) => {
                // The request may have crossed a move, or a request from this side.
                let is_free = meeting.asked_undo.is_none() && meeting.question.is_none();
                if !is_free || !meeting.is_in_step || undoable != Some(moves) {
                    meeting.send(&Message::Answer(false));
                    return Some(());
                }
                let question = format!("{friend} asks to take back their last move. Allow it?");
                self.ask(Question::Undo(moves), question);
            }
            Message::Answer(is_yes) => match meeting.asked_undo.take()? {
                moves if is_yes && !is_over => self.undo_to(moves),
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
                self.has_quit |= self.cx.out.is_script() && (is_over || !is_host);
                self.part(&format!("{friend} has left."));
            }
        }
        Some(())
    }

    fn take_game(&mut self, theirs: SharedGame) -> Option<()> {
        let ((saved, remote, _), meeting) = (self.remote_game()?, self.meeting.as_ref()?);
        let (own, is_host) = (SharedGame::of(saved), remote.is_host);
        let is_first = !meeting.is_in_step;
        if !meeting.has_copy {
            self.fall_in_step();
            self.go_on_to(&theirs);
            return Some(());
        }
        // A connection may have ended before the last turn, or the start of the next game, got across.
        let is_behind = own.follows(&theirs, is_host) || own.follows_next(&theirs, is_host);
        let is_next = is_first && theirs.follows_next(&own, !is_host);
        let is_ahead = is_next || theirs != own && theirs.follows(&own, !is_host);
        if !(is_ahead || is_first && is_behind) {
            return is_first.then(|| self.dispute(theirs, is_host));
        }
        if is_first {
            self.fall_in_step();
        }
        if is_next {
            self.go_on_to(&own.next()?);
        }
        if is_ahead && SharedGame::of(self.remote_game()?.0) != theirs {
            let played = (theirs.game.last_move()).filter(|_| theirs.game.resigned().is_none());
            self.act_for_friend(&played.map_or(Verb::Resign.action(), Action::Play));
        }
        self.note_as_shared();
        Some(())
    }

    /// Handles copies of the game that differ. Neither can be trusted over the other, so the guest
    /// is asked to take the host's.
    fn dispute(&mut self, theirs: SharedGame, is_host: bool) {
        let friend = capital(self.friend());
        let news = format!("{friend}'s copy of this game differs from yours.");
        if is_host {
            return (self.cx.out).say(news + " They are being asked to take yours.");
        }
        let question = format!("{news} It is {}. Go on from there?", progress(&theirs.game));
        self.ask(Question::HostsCopy(theirs.into()), question);
    }

    /// Shows `news`, and marks whatever the view said before as out of date.
    fn announce(&mut self, news: String) {
        self.cx.revision += 1;
        self.cx.out.say(news);
    }

    fn fall_in_step(&mut self) {
        let friend = capital(self.friend());
        let Some(meeting) = &mut self.meeting else {
            return;
        };
        let has_met = std::mem::replace(&mut meeting.has_met, true);
        meeting.is_in_step = true;
        // The invitation has served its purpose.
        self.cx
            .out
            .dialog
            .take_if(|dialog| dialog.prompt.is_none() && dialog.rows.is_empty());
        self.cx.is_board_due |= !has_met;
        self.announce(format!(
            "{friend} is {}.",
            if has_met { "back" } else { "here" }
        ));
    }

    /// Tells the person that the friend has gone. The link stays open, so the friend can come back.
    fn part(&mut self, news: &str) {
        let is_on = self.is_playing_a_friend() && !self.has_quit;
        if self.is_in_step() {
            let comfort = " The game goes on from this move when they are back.";
            self.announce(news.to_owned() + if is_on { comfort } else { "" });
        }
        self.drop_question();
        self.meeting
            .iter_mut()
            .for_each(|meeting| meeting.disconnect());
    }

    /// Closes the link for good. If a script is playing, this ends the script.
    fn hang_up(&mut self, cause: String) -> Result<(), Refusal> {
        self.drop_question();
        let has_copy = self.meeting.take().is_some_and(|meeting| meeting.has_copy);
        if self.cx.out.is_script() {
            (self.has_quit, self.failure) = (true, Some(cause.clone()));
        } else if !has_copy {
            self.leave_table();
        }
        refuse(cause)
    }

    fn ask(&mut self, question: Question, text: String) {
        let dialog = Dialog::page(capital(self.friend()), &text);
        let reply = Reply::YesOrNo(Action::Agree.into());
        (self.cx.out).open(dialog.asking(format!("{text} (yes/no) "), reply));
        if let Some(meeting) = &mut self.meeting {
            meeting.question = Some(question);
        }
    }

    /// Takes the open question off the screen.
    fn drop_question(&mut self) -> Option<Question> {
        self.cx.out.dialog.take_if(|dialog| asks_to_agree(dialog));
        self.meeting.as_mut()?.question.take()
    }

    /// Carries out the person's yes to the open question.
    pub(super) fn agree(&mut self) -> Result<(), Refusal> {
        match self.drop_question().ok_or("that is no longer asked")? {
            Question::Undo(moves) => {
                self.send(&Message::Answer(true));
                self.undo_to(moves);
            }
            Question::HostsCopy(theirs) => {
                self.fall_in_step();
                self.go_on_to(&theirs);
            }
        }
        Ok(())
    }

    fn undo_to(&mut self, moves: usize) {
        let played = (self.remote_game()).map_or(0, |(saved, ..)| saved.game.moves().len());
        self.act_for_friend(&Verb::Undo.with(played.saturating_sub(moves)));
        self.note_as_shared();
    }

    /// Has the game carry out an action that has been checked, as it would for a person here.
    fn act_for_friend(&mut self, action: &Action) {
        // An honest friend waits for the answer to a request, so playing on cancels the request.
        self.drop_question();
        self.cx.is_confirmed = true;
        if let Some(table) = &mut self.stack.game
            && let Err(cause) = table.game_mut().act(action, &mut self.cx)
        {
            self.cx.out.push(Tone::Refusal, cause);
        }
    }

    pub(super) fn start_rematch_if_agreed(&mut self) {
        let is_agreed = (self.meeting.as_ref())
            .is_some_and(|meeting| meeting.wants_again && meeting.friend_wants_again);
        let next = (self.remote_game()).and_then(|(saved, ..)| SharedGame::of(saved).next());
        if let Some(next) = next.filter(|_| is_agreed) {
            self.go_on_to(&next);
            self.note_as_shared();
        }
    }

    /// Records that the friend has the current game. Returns the game if the friend did not have
    /// it.
    fn note_as_shared(&mut self) -> Option<SharedGame> {
        let own = SharedGame::of(self.remote_game()?.0);
        let meeting = self.meeting.as_mut().filter(|meeting| meeting.has_copy)?;
        meeting.outbox.as_ref()?;
        (meeting.shared.replace(own.clone()).as_ref() != Some(&own)).then_some(own)
    }

    fn share_game(&mut self) {
        if let Some(own) = self.note_as_shared() {
            self.send(&Message::Game(own.into()));
        }
    }

    /// Whether the transcript holds its board back, since the friend has yet to arrive.
    pub(in crate::app::session) fn is_before_meeting(&self) -> bool {
        (self.meeting.as_ref()).is_some_and(|meeting| !meeting.has_met) && self.awaited().is_some()
    }

    /// Tells the friend what the last action has changed. It follows the autosave, so that the friend
    /// never has a move that a kill would lose here.
    pub(in crate::app::session) fn tell_friend(&mut self) {
        if self.remote_game().is_none() {
            self.meeting = None;
        }
        // Anything but a yes closes the dialog, and is a no.
        if !self.cx.out.dialog.as_ref().is_some_and(asks_to_agree) {
            match self.drop_question() {
                Some(Question::Undo(_)) => self.send(&Message::Answer(false)),
                Some(Question::HostsCopy(_)) => {
                    _ = self.hang_up("the two copies of the game differ".into())
                }
                None => {}
            }
        }
        self.share_game();
    }
}

fn asks_to_agree(dialog: &Dialog) -> bool {
    matches!(&dialog.reply, Reply::YesOrNo(action) if matches!(**action, Action::Agree))
}
