//! One game as a session holds it.

use crate::game::Variant;
use crate::store::SavedGame;
use crate::store::autosave::Slot;

pub(super) struct Round {
    pub(super) saved: SavedGame,
    /// Whether its result belongs in the tally. That of a replay does not, nor that of a game
    /// which was already over when it was loaded.
    pub(super) counts: bool,
    /// Where it is autosaved, once it has been.
    pub(super) slot: Option<Slot>,
}

impl Round {
    pub(super) fn new(mut saved: SavedGame, counts: bool) -> Self {
        saved.undo |= saved.game.rules().variant() == Variant::PlusUndo;
        Self {
            saved,
            counts,
            slot: None,
        }
    }

    /// Whether anybody could want to resume it.
    pub(super) fn is_under_way(&self) -> bool {
        let game = &self.saved.game;
        !game.is_over() && game.moves().len() + game.undone_moves().len() > 0
    }
}
