//! A game with a friend on another computer: a game of two people, one of whose seats is a link.
//!
//! This file starts and ends such games. [`seat`] has what the game does with its link, and
//! [`incoming`] what the friend sends.

mod incoming;
pub(in crate::app) mod protocol;
mod seat;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use self::protocol::{Message, SharedGame};
pub(super) use self::seat::Meeting;
use super::action::{Action, Verb};
use super::activity::{Activity, GameActivity, Start};
use super::choices::STAND_INS;
use super::options::Mode;
use super::refusal::{Refusal, refuse};
use super::stack::Table;
use super::{Session, series};
use crate::app::net::{Code, Invitation, Link};
use crate::engine::Limit;
use crate::game::Game;
use crate::store::{Remote, SavedGame};
use crate::text::sanitize;

/// The verbs that work while the game is on. Any other could bring help, or change one copy alone.
const WHILE_PLAYING: &[Verb] = {
    use Verb::*;
    &[
        Undo,
        Resign,
        Names,
        Save,
        New,
        Back,
        Host,
        Reconnect,
        FullScreen,
        More,
        Help,
        Quit,
        Describe,
        ReadBoard,
        ReadBin,
        ReadRow,
        ReadCell,
        ReadDiagonals,
        ReadLast,
        ReadMoves,
    ]
};

/// The verbs that would change the game or the match on this side alone, even after a game.
const NEVER: &[Verb] = &[Verb::Promote, Verb::BestOf, Verb::HeadStart];

impl Session {
    /// The open game, if it is with a friend on another computer.
    pub(super) fn remote_game(&self) -> Option<&GameActivity> {
        (self.stack.main_game()).filter(|game| game.saved.remote.is_some())
    }

    /// Like `remote_game`, but only if no replay or other board is in front of it.
    fn remote_game_in_front(&self) -> Option<&GameActivity> {
        let is_in_front = matches!(self.stack.table_in_front(), Some(Table::Game(_)));
        (self.remote_game()).filter(|_| is_in_front && self.stack.replay.is_none())
    }

    /// Takes the link from the game. Dropping it hangs up.
    pub(super) fn take_meeting(&mut self) -> Option<Meeting> {
        self.stack.main_game_mut()?.meeting.take()
    }

    /// Gives the game its link. A host is shown the invitation to send.
    fn meet(&mut self, meeting: Meeting, remote: Remote) {
        if let Some(game) = self.stack.main_game_mut() {
            (game.meeting, game.saved.remote) = (Some(meeting), Some(remote));
            game.show_invitation(&mut self.cx);
        }
    }

    /// Why a verb does not work in the game with a friend, if it does not.
    pub(super) fn barred(&self, verb: Verb) -> Option<&'static str> {
        let game = self.remote_game()?.board();
        let is_undo = verb == Verb::Undo && self.remote_game_in_front().is_some();
        match game.is_over() {
            false if verb.is_help() && verb != Verb::Undo => Some(
                "there is no coach during a game with a friend: you both get the review after it",
            ),
            false if !WHILE_PLAYING.contains(&verb) => {
                Some("that does not work during a game with a friend on another computer")
            }
            true if NEVER.contains(&verb) || is_undo => {
                Some("that would change the game on this computer alone")
            }
            _ => None,
        }
    }

    /// Carries out or refuses an action that starts or leaves a game with a friend. Returns false
    /// for other actions.
    pub(super) fn act_with_friend(&mut self, action: &Action) -> Result<bool, Refusal> {
        if let Action::Do(verb, _) | Action::Choose(verb) = action
            && let Some(cause) = self.barred(*verb)
        {
            return refuse(cause);
        }
        let is_on = (self.remote_game()).is_some_and(|game| !game.board().is_over());
        match (action, self.remote_game()) {
            (Action::Do(Verb::Host, _), None) => self.host(self.stack.start.board().clone())?,
            (Action::Do(Verb::Play, _), _) if self.cx.choices.mode == Mode::Network => {
                self.host(self.stack.start.board().clone())?
            }
            (Action::Do(Verb::Join, line), _) if !line.is_empty() => self.join(&line.parse()?)?,
            (Action::Do(Verb::Reconnect, _), _) => self.reconnect()?,
            (Action::Do(Verb::Rematch, _), Some(_)) => self.ask_for_rematch()?,
            (Action::Do(Verb::New, _), Some(game)) => {
                if is_on && game.is_in_step() {
                    (self.cx).confirm(format!("Leave this game with {}?", game.friend()))?;
                }
                self.leave_table();
            }
            (Action::Agree, _) => self.agree()?,
            (Action::Paste(_) | Action::Open(_) | Action::Analyse(_) | Action::Puzzles(_), _)
                if is_on =>
            {
                return refuse("no other board can be opened during a game with a friend");
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Hosts the unfinished game that was last hosted, unless the flags ask for another kind.
    pub(crate) fn host_as_flags_say(&mut self) -> Result<(), Refusal> {
        let history = self.cx.recorder.kept_history().unwrap_or_default();
        let last_ending = history.games().last().map_or(0, |game| game.time);
        let options = &self.cx.options;
        let is_wanted = |saved: &SavedGame| {
            let best_of = saved.series.and_then(|series| series.best_of);
            let is_open = !saved.game.is_over() || best_of.and(series::undecided(saved)).is_some();
            let is_alike = (saved.game.rules(), best_of) == (options.rules, options.best_of);
            is_open && options.on_terminal && (is_alike || !options.choose_a_game())
        };
        let latest = (self.unfinished().into_iter()).find(|(_, saved)| saved.is_hosted_here());
        // A game that was passed over for later ones must not come back each time.
        let is_recent = |file: &PathBuf| {
            let written = file.metadata().and_then(|facts| facts.modified());
            written.is_ok_and(|written| written >= UNIX_EPOCH + Duration::from_secs(last_ending))
        };
        let Some((file, saved)) =
            latest.filter(|(file, saved)| is_wanted(saved) && is_recent(file))
        else {
            return self.host(Start::new(options.rules, &self.cx).board().clone());
        };
        self.come_back_to_friend(saved, file);
        self.reconnect()?;
        let how = self.cx.how_to(Verb::New);
        (self.cx.out).say(format!(
            "This is the game that you left unfinished. {how} to start another."
        ));
        Ok(())
    }

    /// Joins a game before any front end opens, so that a failure can end the program.
    pub(crate) fn join_as_flags_say(&mut self, invitation: &Invitation) -> Result<(), Refusal> {
        self.join(invitation)?;
        if let Some(meeting) = self.meeting() {
            meeting.link.waiter()(&Limit::none());
        }
        self.take_news()
    }

    fn host(&mut self, board: Game) -> Result<(), Refusal> {
        let mut saved = self.with_settings(board);
        saved.series.get_or_insert_default();
        let (meeting, remote) = self.listen(None, Code::random()?)?;
        self.start_remote_game(saved, remote.clone(), [None, None]);
        self.meet(meeting, remote);
        Ok(())
    }

    /// Starts listening as the host. The address from `before` is used where possible, since the
    /// friend is trying to reconnect there.
    fn listen(&self, before: Option<SocketAddr>, code: Code) -> Result<(Meeting, Remote), Refusal> {
        let wanted = self.cx.options.listen;
        let places = match wanted.address {
            _ if wanted.is_chosen && wanted.address.port() != 0 => vec![wanted.address],
            usual => {
                let before = before.filter(|before| !wanted.is_chosen || before.ip() == usual.ip());
                let first = before.unwrap_or(usual);
                vec![first, SocketAddr::new(first.ip(), 0)]
            }
        };
        let mut failure = String::new();
        for mut place in places {
            match Link::host(place, code) {
                Ok((link, addresses)) => {
                    place.set_port(addresses[0].port());
                    let remote = Remote {
                        is_host: true,
                        address: place.to_string(),
                        code: code.to_string(),
                    };
                    return Ok((Meeting::new(link, addresses, true), remote));
                }
                Err(cause) => {
                    failure = format!("cannot listen on {place}: {}", sanitize::io_cause(&cause));
                }
            }
        }
        refuse(failure)
    }

    /// Joins a host's game. A guest who has played under this code before loads their saved copy,
    /// to check the host's against it.
    fn join(&mut self, invitation: &Invitation) -> Result<(), Refusal> {
        let link = call(invitation, false)?;
        let remote = Remote {
            is_host: false,
            address: invitation.address.clone(),
            code: invitation.code.to_string(),
        };
        let is_same = |earlier: &Remote| !earlier.is_host && earlier.code == remote.code;
        let mut unfinished = self.unfinished().into_iter();
        let copy = unfinished.find(|(_, saved)| saved.remote.as_ref().is_some_and(is_same));
        let meeting = Meeting::new(link, Vec::new(), copy.is_some());
        match copy {
            Some((file, saved)) => self.come_back_to_friend(saved, file),
            None => self.start_remote_game(
                SavedGame::new(Game::default()),
                remote.clone(),
                [None, None],
            ),
        }
        self.meet(meeting, remote);
        Ok(())
    }

    /// Hosts or joins the open game again.
    fn reconnect(&mut self) -> Result<(), Refusal> {
        let remote = self
            .remote_game()
            .and_then(|game| game.saved.remote.clone());
        let remote = remote.ok_or("this game is not with a friend")?;
        let invitation: Invitation = format!("{} {}", remote.address, remote.code).parse()?;
        let (meeting, remote) = match remote.is_host {
            true => self.listen(invitation.address.parse().ok(), invitation.code)?,
            false => (
                Meeting::new(call(&invitation, true)?, Vec::new(), true),
                remote,
            ),
        };
        self.meet(meeting, remote);
        Ok(())
    }

    /// Starts a game that has no file yet. The names are those of the person here and of the friend,
    /// as far as an earlier game has given them.
    fn start_remote_game(
        &mut self,
        mut saved: SavedGame,
        remote: Remote,
        [own, friend]: [Option<String>; 2],
    ) {
        let profile = self.cx.options.profile.as_ref().map(ToString::to_string);
        let own = own.or(self.cx.choices.names.first().cloned()).or(profile);
        let own_index = usize::from(!remote.is_host);
        let mut names = STAND_INS.map(String::from);
        for (index, name) in [(own_index, own), (1 - own_index, friend)] {
            if let Some(name) = name.filter(|name| !STAND_INS.contains(&name.as_str())) {
                names[index] = name;
            }
        }
        names.rotate_left(series::home_side(&saved).index());
        (saved.names, saved.remote) = (Some(names), Some(remote));
        (saved.id, saved.profile) = (Some(rand::random()), self.cx.recorder.owner());
        self.sit_down(saved, None);
    }

    /// Opens another game with the same friend, over the same link.
    fn go_on_to(&mut self, shared: &SharedGame) -> Option<()> {
        let game = self.stack.main_game_mut()?;
        let (names, remote) = (game.own_and_friends_names(), game.saved.remote.clone()?);
        let mut meeting = game.meeting.take()?;
        (meeting.wants_again, meeting.friend_wants_again) = (false, false);
        meeting.has_copy = true;
        self.hand_on_match();
        self.start_remote_game(shared.saved(), remote, names);
        self.stack.main_game_mut()?.meeting = Some(meeting);
        Some(())
    }

    /// Opens a game with a friend, without a link.
    pub(super) fn sit_down(&mut self, mut saved: SavedGame, file: Option<PathBuf>) {
        (saved.front, saved.warned) = (None, [false; 2]);
        // This game may be open already, and must release its file before it is opened again.
        self.stack.game = None;
        self.bring_in(saved, file);
        (self.cx.out.tells_threats, self.cx.coaching.shows_values) = (false, false);
        self.stack.play(&mut self.cx);
    }

    /// Opens an unfinished game with a friend, under any name that the flags give.
    fn come_back_to_friend(&mut self, saved: SavedGame, file: PathBuf) {
        self.sit_down(saved, Some(file));
        if let (Some(name), Some(game)) =
            (self.cx.options.names.first(), self.stack.main_game_mut())
        {
            game.set_own_name(name.clone());
        }
    }

    /// Hangs up and offers other games. This one stays among the unfinished games.
    fn leave_table(&mut self) {
        (self.stack.game, self.stack.replay) = (None, None);
        self.cx.autosaver.move_on(None);
        self.choose_game();
    }

    fn ask_for_rematch(&mut self) -> Result<(), Refusal> {
        if self.meeting().is_none() {
            self.reconnect()?;
        }
        self.stack.close_replay();
        if self.remote_game_in_front().is_none() {
            self.stack.play(&mut self.cx);
        }
        if let Some(meeting) = self.meeting_mut() {
            meeting.wants_again = true;
            meeting.send(&Message::Again);
        }
        self.start_rematch_if_agreed();
        Ok(())
    }

    fn meeting(&self) -> Option<&Meeting> {
        self.stack.main_game()?.meeting.as_ref()
    }

    fn meeting_mut(&mut self) -> Option<&mut Meeting> {
        self.stack.main_game_mut()?.meeting.as_mut()
    }
}

fn call(invitation: &Invitation, waits: bool) -> Result<Link, String> {
    let link = Link::join(invitation.clone(), waits);
    link.map_err(|cause| format!("cannot join: {}", sanitize::io_cause(&cause)))
}
