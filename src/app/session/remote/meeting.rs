//! What is known of the friend while there is a link. None of it outlasts the run.

use std::net::SocketAddr;
use std::sync::mpsc::Sender;

use super::protocol::{Message, SharedGame};
use crate::app::net::Link;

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
