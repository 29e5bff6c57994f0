//! One game as a session holds it.

use super::Analysis;
use crate::game::{Players, Side};
use crate::store::SavedGame;
use crate::store::autosave::Slot;

pub(super) struct Round {
    pub(super) saved: SavedGame,
    /// Whether its result belongs in the tally. That of a replay does not, nor that of a game
    /// which was already over when it was loaded.
    pub(super) counts: bool,
    /// Whether it has ever been over, whatever was undone since.
    pub(super) finished: bool,
    pub(super) was_loaded: bool,
    /// The side of the player who comes first in the tally, which follows people through a match.
    pub(super) home: Side,
    /// Whether it is only there to be analysed, so that moves may carry on its main line.
    pub(super) is_analysis: bool,
    /// Whether other names or another length have been chosen since it ended.
    pub(super) ends_its_match: bool,
    /// Whether a coin decides who starts a rematch.
    pub(super) tosses: bool,
    /// While it is set aside, the analysis board that the replay began on.
    pub(super) left_for_replay: Option<Analysis>,
    /// Where it is autosaved, once it has been.
    pub(super) slot: Option<Slot>,
}

impl Round {
    pub(super) fn new(mut saved: SavedGame, counts: bool) -> Self {
        let game = &saved.game;
        saved.undo |= game.rules().variant().facts().always_undo;
        Self {
            counts,
            finished: game.is_over(),
            home: game.players().lone_person().unwrap_or(Side::First),
            was_loaded: false,
            is_analysis: false,
            ends_its_match: false,
            tosses: false,
            left_for_replay: None,
            slot: None,
            saved,
        }
    }

    pub(super) fn players(&self) -> Players {
        self.saved.game.players()
    }

    /// Whether anybody could want to resume it.
    pub(super) fn is_under_way(&self) -> bool {
        let game = &self.saved.game;
        !self.is_analysis
            && !game.is_over()
            && game.current().piece_count() + game.undone_moves().len() > 0
    }
}
