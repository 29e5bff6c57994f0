//! The seat of a friend on another computer: what is known of them, and what their game shows and
//! asks of them.

use std::net::SocketAddr;
use std::sync::mpsc::Sender;

use super::protocol::{Message, SharedGame};
use crate::app::net::Link;
use crate::app::session::action::{Offers, Rank, Verb};
use crate::app::session::activity::GameActivity;
use crate::app::session::choices::STAND_INS;
use crate::app::session::context::Context;
use crate::app::session::options::read_names;
use crate::app::session::refusal::{Refusal, refuse};
use crate::app::session::view::Dialog;
use crate::app::wording::Voice;
use crate::app::wording::phrases::capital;
use crate::game::Side;

/// What is known of the friend while there is a link. None of it outlasts the run.
pub(in crate::app::session) struct Meeting {
    /// Sends lines to the friend. This field is dropped before `link`, whose drop waits for the
    /// last lines to go out.
    pub(super) outbox: Option<Sender<String>>,
    pub(super) link: Link,
    /// Where the host can be reached. A guest has none.
    pub(super) addresses: Vec<SocketAddr>,
    /// Whether the board is a copy of the game. A guest's board is blank until the host's game
    /// arrives.
    pub(super) has_copy: bool,
    /// Whether the two copies have been compared on this connection. Nobody moves before that.
    pub(super) is_in_step: bool,
    /// Whether the two copies have been compared on any connection so far.
    pub(super) has_met: bool,
    /// Whether the friend has said goodbye since they last connected.
    pub(super) has_left: bool,
    /// The game as the friend last sent it or was sent it.
    pub(super) shared: Option<SharedGame>,
    /// How many moves would be left after the undo that the friend has been asked for.
    pub(super) asked_undo: Option<usize>,
    /// What the open dialog asks the person here to agree to.
    pub(super) question: Option<Question>,
    pub(super) wants_again: bool,
    pub(super) friend_wants_again: bool,
}

pub(super) enum Question {
    /// The friend's request to undo, with the number of moves that would be left.
    Undo(usize),
    /// The host's copy of the game, which differs from the guest's.
    HostsCopy(Box<SharedGame>),
}

impl Meeting {
    pub(super) fn new(link: Link, addresses: Vec<SocketAddr>, has_copy: bool) -> Self {
        Self {
            outbox: None,
            link,
            addresses,
            has_copy,
            is_in_step: false,
            has_met: false,
            has_left: false,
            shared: None,
            asked_undo: None,
            question: None,
            wants_again: false,
            friend_wants_again: false,
        }
    }

    /// Sends a message if the friend is connected. Dropping it otherwise does no harm, since the
    /// next connection starts with the whole game.
    pub(super) fn send(&self, message: &Message) {
        if let Some(outbox) = &self.outbox {
            let _ = outbox.send(message.to_string());
        }
    }

    /// Clears the state that belongs to one connection.
    pub(super) fn disconnect(&mut self) {
        (self.outbox, self.shared, self.asked_undo) = (None, None, None);
        (self.is_in_step, self.friend_wants_again) = (false, false);
    }
}

impl Drop for Meeting {
    fn drop(&mut self) {
        self.send(&Message::Bye);
    }
}

impl GameActivity {
    /// `Bo`, or `your friend`.
    pub(super) fn friend(&self) -> String {
        let name = self.saved.friend_side().and_then(|side| self.name(side));
        Voice::friend(name.filter(|name| !STAND_INS.contains(name))).to_string()
    }

    pub(super) fn own_and_friends_names(&self) -> [Option<String>; 2] {
        let name = |side: Option<Side>| Some(self.saved.names.as_ref()?[side?.index()].clone());
        let friend = self.saved.friend_side();
        [friend.map(Side::other), friend].map(name)
    }

    pub(super) fn set_own_name(&mut self, name: String) {
        if let Some((side, names)) = self.saved.friend_side().zip(self.saved.names.as_mut()) {
            names[side.other().index()] = name;
        }
    }

    pub(super) fn is_in_step(&self) -> bool {
        (self.meeting.as_ref()).is_some_and(|meeting| meeting.is_in_step)
    }

    pub(crate) fn is_before_meeting(&self) -> bool {
        (self.meeting.as_ref()).is_some_and(|meeting| !meeting.has_met) && self.awaited().is_some()
    }

    /// What the person here has to wait for before they can go on, if anything.
    pub(crate) fn awaited(&self) -> Option<String> {
        let (game, remote, friend) = (&self.saved.game, self.saved.remote.as_ref()?, self.friend());
        let Some(meeting) = &self.meeting else {
            return (!game.is_over()).then(|| "Not connected".to_owned());
        };
        let is_their_turn = self.saved.friend_side() == Some(game.side_to_move());
        Some(match meeting.is_in_step {
            _ if game.is_over() && !meeting.wants_again => return None,
            false if meeting.has_met => format!("Waiting for {friend} to come back"),
            false if remote.is_host => format!("Waiting for {friend} to join"),
            false => format!("Calling {}", remote.address),
            true if meeting.wants_again => format!("Waiting for {friend} to play again"),
            true if meeting.asked_undo.is_some() => format!("Waiting for {friend} to answer"),
            true if is_their_turn => format!("{} to move", capital(friend)),
            true => return None,
        })
    }

    pub(crate) fn refuse_while_friend_is_awaited(&self) -> Result<(), Refusal> {
        let awaited = self.awaited().filter(|_| !self.saved.game.is_over());
        awaited.map_or(Ok(()), |awaited| {
            refuse(format!("it is not your turn. {awaited}"))
        })
    }

    /// The console's prompt while the person here cannot move.
    pub(crate) fn waiting_prompt(&self) -> Option<String> {
        Some(match (self.awaited()?, &self.meeting) {
            (_, None) => "Type reconnect to go on with this game, or new for another: ".to_owned(),
            (awaited, Some(_)) => format!("{awaited}... "),
        })
    }

    /// Adds the verbs of the link. They have to come first, so that they get their keys.
    pub(crate) fn offer_link(&self, offers: &mut Offers) {
        if self.saved.remote.is_some() && self.meeting.is_none() {
            offers.add(Rank::Main, &[Verb::Reconnect]);
        } else if self.saved.is_hosted_here() {
            offers.add(Rank::Main.when(!self.is_in_step()), &[Verb::Host]);
        }
    }

    /// A host's code, and the addresses at which the friend may give it.
    fn invitation(&self) -> Option<(&str, &SocketAddr, &[SocketAddr])> {
        let (first, others) = self.meeting.as_ref()?.addresses.split_first()?;
        Some((&self.saved.remote.as_ref()?.code, first, others))
    }

    /// The invitation to send to the friend, for as long as the host is waiting for them.
    pub(crate) fn open_invitation(&self) -> Option<String> {
        let (code, address, _) = self.invitation().filter(|_| self.is_before_meeting())?;
        Some(format!("They run:\nconnect4 join\n{address}\n{code}"))
    }

    pub(crate) fn show_invitation(&self, cx: &mut Context) {
        let Some((code, first, others)) = self.invitation() else {
            return;
        };
        let mut text = format!("connect4 join {first} {code}\n");
        text += match first.ip().is_loopback() {
            true => "Your friend runs that line. It works on this computer, or through a tunnel.",
            false => "Send your friend that line, to run on the same network or VPN as you.",
        };
        if !others.is_empty() {
            let others = Vec::from_iter(others.iter().map(SocketAddr::to_string)).join(" or ");
            text += &format!("\nIf it does not work, they can try {others} in it.");
        }
        cx.out.open(Dialog::page("Invite your friend", text));
    }

    pub(crate) fn rename(&mut self, text: &str, cx: &mut Context) -> Result<(), Refusal> {
        let name = read_names(text)?.into_iter().next().filter(|_| text != "-");
        let name = name.ok_or("give your name, as in: name Ann")?;
        cx.out.say(format!("Your friend sees you as {name}."));
        self.set_own_name(name.clone());
        self.send(&Message::Name(name));
        Ok(())
    }

    pub(crate) fn ask_for_undo(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let moves = self.moves_after_undo(self.saved.friend_side().map(Side::other))?;
        let meeting = self.meeting.as_mut().filter(|meeting| meeting.is_in_step);
        let meeting = meeting.ok_or("your friend has to be here to agree to that")?;
        if meeting.asked_undo.is_none() {
            meeting.asked_undo = Some(moves);
            meeting.send(&Message::Undo(moves));
        }
        let friend = self.friend();
        (cx.out).say(format!(
            "You have asked {friend} to let you take your move back."
        ));
        Ok(())
    }

    /// How many moves are left once a side has taken back its last one, and any reply to it.
    pub(super) fn moves_after_undo(&self, side: Option<Side>) -> Result<usize, &'static str> {
        let game = &self.saved.game;
        let last = (0..game.moves().len()).rfind(|&index| Some(game.mover(index)) == side);
        match self.saved.undo {
            true => (last.filter(|_| !game.is_over())).ok_or("you have no move to take back"),
            false => Err("undo is turned off in this game"),
        }
    }

    pub(super) fn send(&self, message: &Message) {
        (self.meeting.iter()).for_each(|meeting| meeting.send(message));
    }

    /// Records that the friend has the current game. Returns the game if the friend did not have it.
    pub(super) fn note_as_shared(&mut self) -> Option<SharedGame> {
        let meeting = self.meeting.as_mut().filter(|meeting| meeting.has_copy)?;
        meeting.outbox.as_ref()?;
        let own = SharedGame::of(&self.saved);
        (meeting.shared.replace(own.clone()).as_ref() != Some(&own)).then_some(own)
    }

    pub(super) fn share(&mut self) {
        if let Some(own) = self.note_as_shared() {
            self.send(&Message::Game(own.into()));
        }
    }
}
