//! The stack of open activities. Each field of [`Stack`] covers the fields above it on the screen.

use super::activity::{Activity, Analysis, Demonstration, GameActivity, Practice, Scope, Start};
use super::choices::Warn;
use super::context::Context;
use super::tree;
use crate::game::{Game, Rules, Side, Square};
use crate::store::{Front, SavedGame};

pub(super) struct Stack {
    pub(super) game: Option<Table>,
    /// A replay, in which a part of `game` is tried again.
    pub(super) replay: Option<Table>,
    /// The choice of a new game. It covers the games only while it is open, and is also what shows
    /// when nothing else is open.
    pub(super) start: Start,
    pub(super) practice: Option<Practice>,
    pub(super) demonstration: Option<Box<Demonstration>>,
}

/// A game that is open, either for play or on the analysis board.
pub(super) enum Table {
    Game(GameActivity),
    Analysis(Analysis),
}

impl Table {
    pub(super) fn game(&self) -> &GameActivity {
        match self {
            Self::Game(game) | Self::Analysis(Analysis { game, .. }) => game,
        }
    }

    pub(super) fn game_mut(&mut self) -> &mut GameActivity {
        match self {
            Self::Game(game) | Self::Analysis(Analysis { game, .. }) => game,
        }
    }

    pub(super) fn into_game(self) -> GameActivity {
        match self {
            Self::Game(game) | Self::Analysis(Analysis { game, .. }) => game,
        }
    }

    pub(super) fn analysis(&self) -> Option<&Analysis> {
        match self {
            Self::Game(_) => None,
            Self::Analysis(analysis) => Some(analysis),
        }
    }

    pub(super) fn activity(&self) -> &dyn Activity {
        match self {
            Self::Game(game) => game,
            Self::Analysis(analysis) => analysis,
        }
    }

    pub(super) fn activity_mut(&mut self) -> &mut dyn Activity {
        match self {
            Self::Game(game) => game,
            Self::Analysis(analysis) => analysis,
        }
    }
}

impl Stack {
    /// The game itself, whatever covers it.
    pub(super) fn main_game(&self) -> Option<&GameActivity> {
        self.game.as_ref().map(Table::game)
    }

    pub(super) fn main_game_mut(&mut self) -> Option<&mut GameActivity> {
        self.game.as_mut().map(Table::game_mut)
    }

    /// The game on the [`table`](Self::table).
    pub(super) fn open_game(&self) -> Option<&GameActivity> {
        self.table().map(Table::game)
    }

    /// The replay if there is one, and otherwise the game.
    pub(super) fn table(&self) -> Option<&Table> {
        self.replay.as_ref().or(self.game.as_ref())
    }

    pub(super) fn table_mut(&mut self) -> &mut Option<Table> {
        if self.replay.is_some() {
            &mut self.replay
        } else {
            &mut self.game
        }
    }

    /// The open game or replay, unless an exercise or the choice of another game covers it.
    pub(super) fn table_in_front(&self) -> Option<&Table> {
        self.table()
            .filter(|_| self.practice.is_none() && !self.start.is_open)
    }

    /// The activity that reads the player's words: the one in front, or the one that a
    /// demonstration explains.
    pub(super) fn reader(&self) -> &dyn Activity {
        match (&self.practice, self.table_in_front()) {
            (Some(practice), _) => practice,
            (None, Some(table)) => table.activity(),
            (None, None) => &self.start,
        }
    }

    pub(super) fn front(&self) -> &dyn Activity {
        match &self.demonstration {
            Some(demonstration) => &**demonstration,
            None => self.reader(),
        }
    }

    pub(super) fn front_mut(&mut self) -> &mut dyn Activity {
        let table = self.replay.as_mut().or(self.game.as_mut());
        match (&mut self.demonstration, &mut self.practice, table) {
            (Some(demonstration), ..) => &mut **demonstration,
            (_, Some(practice), _) => practice,
            (.., Some(table)) if !self.start.is_open => table.activity_mut(),
            _ => &mut self.start,
        }
    }

    /// The activity whose board the player means. The questions before another game have no board
    /// of their own, so verbs for a board go through them to the table.
    pub(super) fn with_board(&self) -> &dyn Activity {
        let table = self.table().filter(|_| self.practice.is_none());
        table.map_or(self.reader(), Table::activity)
    }

    pub(super) fn board(&self) -> &Game {
        self.with_board().board()
    }

    /// The rules of the game that is being chosen, or else of the board in front.
    pub(super) fn rules(&self) -> Rules {
        self.reader().board().rules()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.game.is_none() && self.practice.is_none() && !self.start.is_open
    }

    /// Whether a game is in front that has begun and is not over.
    pub(super) fn is_in_mid_game(&self) -> bool {
        matches!(self.table_in_front(), Some(Table::Game(game)) if game.is_in_mid_game())
    }

    /// Closes any demonstration, exercise or choice of game, so that the open game is in front.
    pub(super) fn uncover_table(&mut self) {
        (self.demonstration, self.practice, self.start.is_open) = (None, None, false);
    }

    /// Brings the open game or replay to the front for play, leaving the analysis board if it was
    /// there.
    pub(super) fn play(&mut self, cx: &mut Context) {
        self.uncover_table();
        let table = self.table_mut();
        *table = table.take().map(|table| Table::Game(table.into_game()));
        table.iter_mut().for_each(|table| table.game_mut().open(cx));
    }

    /// Puts the open game or replay on the analysis board, at the position after `moves`.
    pub(super) fn analyse(&mut self, moves: &[Square], scope: Scope, cx: &mut Context) {
        self.uncover_table();
        let table = self.table_mut();
        *table = table
            .take()
            .map(|table| Table::Analysis(Analysis::new(table.into_game(), moves, scope)));
        cx.change_board();
    }

    /// Closes the replay, whose moves stay in its game as a side line.
    pub(super) fn close_replay(&mut self) {
        if let Some((replay, game)) = self.replay.take().zip(self.game.as_mut()) {
            tree::absorb(&mut game.game_mut().saved, &replay.game().saved);
        }
    }

    /// The state to autosave: the game, together with the warnings and any replay or analysis
    /// position that `resume` should restore.
    pub(super) fn saved_state(&self, warn: Warn) -> Option<SavedGame> {
        let game = self.main_game()?;
        let mut state = game.saved.clone();
        state.warned = Side::BOTH.map(|side| game.warns(side, warn));
        if let Some(replay) = &self.replay {
            let saved = &replay.game().saved;
            tree::absorb(&mut state, saved);
            state.front = Some(Front::Replay(
                saved.game.first_moves(saved.game.moves().len()),
                saved.level,
            ));
        }
        if let Some(analysis) = self.table()?.analysis() {
            let moves = analysis.board().moves();
            // The analysis board is restored only if it shows values or a side line. After merely
            // looking back or reviewing, `resume` opens the game itself.
            if analysis.scope == Scope::Values || !game.saved.game.moves().starts_with(moves) {
                state.front = Some(Front::Analysis(moves.to_vec()));
            }
        }
        Some(state)
    }
}
