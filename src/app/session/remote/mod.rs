//! A game with a friend on another computer: a game of two people, one of whom acts through a link.
//!
//! This file has what the person here may do. What the friend sends is in [`incoming`].

mod incoming;
mod meeting;
pub(in crate::app) mod protocol;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

pub(super) use self::meeting::Meeting;
use self::protocol::{Message, SharedGame};
use super::action::{Action, Offers, Rank, Verb};
use super::activity::{Activity, GameActivity, Start};
use super::choices::STAND_INS;
use super::options::read_names;
use super::refusal::{Refusal, refuse};
use super::stack::Table;
use super::view::Dialog;
use super::{Session, series};
use crate::app::net::{Code, Invitation, Link};
use crate::app::wording::Voice;
use crate::app::wording::phrases::capital;
use crate::game::{Game, Side};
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
    /// The game on the table, if it is with a friend on another computer.
    fn remote_game(&self) -> Option<(&SavedGame, &Remote, Side)> {
        let saved = &self.stack.game.as_ref()?.game().saved;
        Some((saved, saved.remote.as_ref()?, saved.friend_side()?))
    }

    /// Like `remote_game`, but only if that game is in front, with no replay or other board over
    /// it.
    fn remote_game_in_front(&self) -> Option<(&SavedGame, &Remote, Side)> {
        let is_in_front = matches!(self.stack.table_in_front(), Some(Table::Game(_)));
        (self.remote_game()).filter(|_| is_in_front && self.stack.replay.is_none())
    }

    fn is_playing_a_friend(&self) -> bool {
        (self.remote_game()).is_some_and(|(saved, ..)| !saved.game.is_over())
    }

    /// `Bo`, or `your friend`.
    fn friend(&self) -> String {
        let game = self.stack.game.as_ref().map(Table::game);
        let name = game.and_then(|game| game.name(game.saved.friend_side()?));
        Voice::friend(name.filter(|name| !STAND_INS.contains(name))).to_string()
    }

    /// What the person here has to wait for before they can go on, if anything.
    pub(super) fn awaited(&self) -> Option<String> {
        let ((saved, remote, side), friend) = (self.remote_game_in_front()?, self.friend());
        let Some(meeting) = &self.meeting else {
            return (!saved.game.is_over()).then(|| "Not connected".to_owned());
        };
        Some(match meeting.is_in_step {
            _ if saved.game.is_over() && !meeting.wants_again => return None,
            false if meeting.has_met => format!("Waiting for {friend} to come back"),
            false if remote.is_host => format!("Waiting for {friend} to join"),
            false => format!("Calling {}", remote.address),
            true if meeting.wants_again => format!("Waiting for {friend} to play again"),
            true if meeting.asked_undo.is_some() => format!("Waiting for {friend} to answer"),
            true if saved.game.side_to_move() == side => format!("{} to move", capital(friend)),
            true => return None,
        })
    }

    /// The console's prompt while the person here cannot move.
    pub(super) fn waiting_prompt(&self) -> Option<String> {
        Some(match (self.awaited()?, &self.meeting) {
            (_, None) => "Type reconnect to go on with this game, or new for another: ".to_owned(),
            (awaited, Some(_)) => format!("{awaited}... "),
        })
    }

    /// Why a verb does not work in the game with a friend, if it does not.
    pub(super) fn barred(&self, verb: Verb) -> Option<&'static str> {
        let game = &self.remote_game()?.0.game;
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

    /// Adds the verbs of the link. They come first, so that they get their keys.
    pub(super) fn offer_link(&self, offers: &mut Offers) {
        match (self.remote_game_in_front(), &self.meeting) {
            (Some(_), None) => offers.add(Rank::Main, &[Verb::Reconnect]),
            (Some((_, remote, _)), Some(meeting)) if remote.is_host => {
                offers.add(Rank::Main.when(!meeting.is_in_step), &[Verb::Host]);
            }
            _ => {}
        }
    }

    /// Carries out or refuses an action that concerns the friend. Returns false for other actions.
    pub(super) fn act_with_friend(&mut self, action: &Action) -> Result<bool, Refusal> {
        let is_on = self.is_playing_a_friend();
        let (is_remote, is_in_front) = (
            self.remote_game().is_some(),
            self.remote_game_in_front().is_some(),
        );
        if let Action::Do(verb, _) | Action::Choose(verb) = action
            && let Some(cause) = self.barred(*verb)
        {
            return refuse(cause);
        }
        match action {
            Action::Do(Verb::New, _) if is_remote => {
                if is_on && self.is_in_step() {
                    (self.cx).confirm(format!("Leave this game with {}?", self.friend()))?;
                }
                self.leave_table();
            }
            Action::Do(Verb::Host, _) if is_in_front => self.show_invitation(),
            Action::Do(Verb::Host, _) => self.host(self.stack.start.board().clone())?,
            Action::Do(Verb::Join, line) if !line.is_empty() => self.join(&line.parse()?)?,
            Action::Do(Verb::Reconnect, _) => self.reconnect()?,
            Action::Do(Verb::Rematch, _) if is_remote => self.ask_for_rematch()?,
            Action::Do(Verb::Names, text) if is_in_front => self.rename(text)?,
            Action::Do(Verb::Undo, _) if is_on => self.ask_for_undo()?,
            Action::Agree => self.agree()?,
            Action::Play(_) | Action::Row(_) | Action::Do(Verb::Resign, _) if is_on => {
                let refusal = |awaited| format!("it is not your turn. {awaited}");
                return self.awaited().map(refusal).map_or(Ok(false), refuse);
            }
            Action::Paste(_) | Action::Open(_) | Action::Analyse(_) | Action::Puzzles(_)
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
        let is_host =
            |saved: &SavedGame| (saved.remote.as_ref()).is_some_and(|remote| remote.is_host);
        let is_wanted = |saved: &SavedGame| {
            let best_of = saved.series.and_then(|series| series.best_of);
            let is_open = !saved.game.is_over() || best_of.and(series::undecided(saved)).is_some();
            let is_alike = (saved.game.rules(), best_of) == (options.rules, options.best_of);
            is_open && options.on_terminal && (is_alike || !options.choose_a_game())
        };
        let latest = self
            .unfinished()
            .into_iter()
            .find(|(_, saved)| is_host(saved));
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
        self.sit_down(saved, Some(file));
        self.take_name_from_flags();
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
        self.wait_for_news()
    }

    pub(super) fn host(&mut self, board: Game) -> Result<(), Refusal> {
        self.meeting = None;
        let mut saved = self.with_settings(board);
        saved.series.get_or_insert_default();
        let (meeting, remote) = self.listen(None, Code::random()?)?;
        self.start_remote_game(saved, remote, None);
        self.meeting = Some(meeting);
        self.show_invitation();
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
            Some((file, mut saved)) => {
                saved.remote = Some(remote);
                self.sit_down(saved, Some(file));
                self.take_name_from_flags();
            }
            None => self.start_remote_game(SavedGame::new(Game::default()), remote, None),
        }
        self.meeting = Some(meeting);
        Ok(())
    }

    /// Hosts or joins the game on the table again.
    fn reconnect(&mut self) -> Result<(), Refusal> {
        let (_, remote, _) = self.remote_game().ok_or("this game is not with a friend")?;
        let invitation: Invitation = format!("{} {}", remote.address, remote.code).parse()?;
        if !remote.is_host {
            self.meeting = Some(Meeting::new(call(&invitation, true)?, Vec::new(), true));
            return Ok(());
        }
        let (meeting, remote) = self.listen(invitation.address.parse().ok(), invitation.code)?;
        if let Some(game) = self.game_mut() {
            game.saved.remote = Some(remote);
        }
        self.meeting = Some(meeting);
        self.show_invitation();
        Ok(())
    }

    /// The invitation to send to the friend, for as long as the host is waiting for them.
    pub(super) fn open_invitation(&self) -> Option<String> {
        let (_, remote, _) = self.remote_game_in_front()?;
        let meeting = (self.meeting.as_ref()).filter(|meeting| !meeting.has_met)?;
        let address = meeting.addresses.first()?;
        Some(format!(
            "They run:\nconnect4 join\n{address}\n{}",
            remote.code
        ))
    }

    fn show_invitation(&mut self) {
        let meeting = self.remote_game().zip(self.meeting.as_ref());
        let Some(((_, remote, _), [first, others @ ..])) =
            meeting.map(|(game, meeting)| (game, &meeting.addresses[..]))
        else {
            return;
        };
        let mut text = format!("connect4 join {first} {}\n", remote.code);
        text += match first.ip().is_loopback() {
            true => "Your friend runs that line. It works on this computer, or through a tunnel.",
            false => "Send your friend that line, to run on the same network or VPN as you.",
        };
        if !others.is_empty() {
            let others = Vec::from_iter(others.iter().map(SocketAddr::to_string)).join(" or ");
            text += &format!("\nIf it does not work, they can try {others} in it.");
        }
        self.cx.out.open(Dialog::page("Invite your friend", text));
    }

    /// Starts a game that has no file yet. If the `friend`'s name is given, the name of the person
    /// here is taken from the previous game.
    fn start_remote_game(&mut self, mut saved: SavedGame, remote: Remote, friend: Option<String>) {
        let profile = self.cx.options.profile.as_ref().map(ToString::to_string);
        let earlier = self.remote_game().filter(|_| friend.is_some());
        let own = match earlier.and_then(|(saved, _, side)| Some((saved.names.as_ref()?, side))) {
            Some((names, side)) => Some(names[side.other().index()].clone()),
            None => self.cx.choices.names.first().cloned().or(profile),
        };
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

    /// Puts another game with the same friend on the table.
    fn go_on_to(&mut self, shared: &SharedGame) {
        let Some((saved, remote, side)) = self.remote_game() else {
            return;
        };
        let friend = (saved.names.as_ref()).map(|names| names[side.index()].clone());
        let (remote, meeting) = (remote.clone(), self.meeting.take());
        self.hand_on_match();
        self.start_remote_game(shared.saved(), remote, friend);
        self.meeting = meeting;
        if let Some(meeting) = &mut self.meeting {
            (meeting.wants_again, meeting.friend_wants_again) = (false, false);
            meeting.has_copy = true;
        }
    }

    /// Puts a game with a friend on the table, without a link.
    pub(super) fn sit_down(&mut self, mut saved: SavedGame, file: Option<PathBuf>) {
        (self.meeting, saved.front, saved.warned) = (None, None, [false; 2]);
        // This game may be open already, and must release its file before it is opened again.
        self.stack.game = None;
        self.bring_in(saved, file);
        (self.cx.out.tells_threats, self.cx.coaching.shows_values) = (false, false);
        self.stack.play(&mut self.cx);
    }

    /// Hangs up and offers other games. This one stays among the unfinished games.
    fn leave_table(&mut self) {
        (self.meeting, self.stack.game, self.stack.replay) = (None, None, None);
        self.cx.autosaver.move_on(None);
        self.choose_game();
    }

    fn game_mut(&mut self) -> Option<&mut GameActivity> {
        self.stack.game.as_mut().map(Table::game_mut)
    }

    fn set_name(&mut self, side: Side, name: String) {
        if let Some(names) = self.game_mut().and_then(|game| game.saved.names.as_mut()) {
            names[side.index()] = name;
        }
    }

    fn take_name_from_flags(&mut self) {
        let name = self.cx.options.names.first().cloned();
        if let Some((name, (.., side))) = name.zip(self.remote_game()) {
            self.set_name(side.other(), name);
        }
    }

    fn rename(&mut self, text: &str) -> Result<(), Refusal> {
        let name = read_names(text)?
            .into_iter()
            .next()
            .filter(|name| name != "-");
        let name = name.ok_or("give your name, as in: name Ann")?;
        if let Some((.., side)) = self.remote_game() {
            self.cx.out.say(format!("Your friend sees you as {name}."));
            self.set_name(side.other(), name.clone());
            self.send(&Message::Name(name));
        }
        Ok(())
    }

    fn ask_for_undo(&mut self) -> Result<(), Refusal> {
        let (saved, _, side) = self.remote_game().ok_or("there is nothing to undo")?;
        let moves = moves_after_undo(saved, side.other())?;
        let meeting = self.meeting.as_mut().filter(|meeting| meeting.is_in_step);
        let meeting = meeting.ok_or("your friend has to be here to agree to that")?;
        if meeting.asked_undo.is_none() {
            meeting.asked_undo = Some(moves);
            meeting.send(&Message::Undo(moves));
        }
        let news = format!(
            "You have asked {} to let you take your move back.",
            self.friend()
        );
        self.cx.out.say(news);
        Ok(())
    }

    fn ask_for_rematch(&mut self) -> Result<(), Refusal> {
        if self.meeting.is_none() {
            self.reconnect()?;
        }
        self.stack.close_replay();
        if self.remote_game_in_front().is_none() {
            self.stack.play(&mut self.cx);
        }
        self.meeting
            .iter_mut()
            .for_each(|meeting| meeting.wants_again = true);
        self.send(&Message::Again);
        self.start_rematch_if_agreed();
        Ok(())
    }
}

fn call(invitation: &Invitation, waits: bool) -> Result<Link, String> {
    let link = Link::join(invitation.clone(), waits);
    link.map_err(|cause| format!("cannot join: {}", sanitize::io_cause(&cause)))
}

/// How many moves are left once a side has taken back its last one, and any reply to it.
fn moves_after_undo(saved: &SavedGame, side: Side) -> Result<usize, &'static str> {
    let game = &saved.game;
    let last = (0..game.moves().len()).rfind(|&index| game.mover(index) == side);
    match saved.undo {
        true => (last.filter(|_| !game.is_over())).ok_or("you have no move to take back"),
        false => Err("undo is turned off in this game"),
    }
}
