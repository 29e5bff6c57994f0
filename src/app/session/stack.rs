//! The activities that are open, from the game at the bottom to the one in front of the player.

use super::activity::{
    Activity, ActivityKind, AnalysisActivity, BoardView, ExerciseActivity, GameActivity,
    SetupActivity,
};
use super::choices::Warn;
use super::coaching::Coaching;
use super::tree;
use crate::game::Side;
use crate::store::{Front, SavedGame};

#[derive(Default)]
pub(super) struct Stack(Vec<Activity>);

/// The activity that has the board, for a command to work on.
pub(super) enum OnBoard<'a> {
    Game(&'a mut GameActivity),
    /// With the game whose tree it walks.
    Analysis(&'a mut AnalysisActivity, &'a mut SavedGame),
    Exercise(&'a mut ExerciseActivity),
}

impl Stack {
    pub(super) fn of(game: GameActivity) -> Self {
        Self(vec![Activity::Game(game)])
    }

    pub(super) fn kind(&self) -> ActivityKind {
        self.0.last().map_or(ActivityKind::Idle, Activity::kind)
    }

    /// How many are left without a set-up in front. That has no board of its own, so commands for
    /// a board go through it.
    fn boards(&self) -> usize {
        self.0.len() - usize::from(self.setup().is_some())
    }

    pub(super) fn on_board(&mut self) -> Option<OnBoard<'_>> {
        let boards = self.boards();
        match &mut self.0[..boards] {
            [.., Activity::Game(game)] => Some(OnBoard::Game(game)),
            [.., Activity::Game(game), Activity::Analysis(analysis)] => {
                Some(OnBoard::Analysis(analysis, &mut game.saved))
            }
            [.., Activity::Exercise(exercise)] => Some(OnBoard::Exercise(exercise)),
            _ => None,
        }
    }

    pub(super) fn view<'a>(&'a self, coaching: &'a Coaching) -> Option<BoardView<'a>> {
        let view = match self.0[..self.boards()].last()? {
            Activity::Game(game) => game.view(coaching),
            Activity::Analysis(analysis) => analysis.view(&self.game()?.saved, coaching),
            Activity::Exercise(exercise) => exercise.view(),
            Activity::Setup(_) => return None,
        };
        Some(match self.setup() {
            Some(_) => BoardView::of(view.game),
            None => view,
        })
    }

    pub(super) fn setup(&self) -> Option<&SetupActivity> {
        match self.0.last()? {
            Activity::Setup(setup) => Some(setup),
            _ => None,
        }
    }

    pub(super) fn analysis(&self) -> Option<&AnalysisActivity> {
        match self.0[..self.boards()].last()? {
            Activity::Analysis(analysis) => Some(analysis),
            _ => None,
        }
    }

    pub(super) fn exercise(&self) -> Option<&ExerciseActivity> {
        match self.0.last()? {
            Activity::Exercise(exercise) => Some(exercise),
            _ => None,
        }
    }

    /// The game, and then any replay of it.
    pub(super) fn games(&self) -> impl DoubleEndedIterator<Item = &GameActivity> {
        self.0.iter().filter_map(|activity| match activity {
            Activity::Game(game) => Some(game),
            _ => None,
        })
    }

    pub(super) fn games_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut GameActivity> {
        self.0.iter_mut().filter_map(|activity| match activity {
            Activity::Game(game) => Some(game),
            _ => None,
        })
    }

    /// The foremost game, which may be a replay.
    pub(super) fn game(&self) -> Option<&GameActivity> {
        self.games().next_back()
    }

    pub(super) fn is_replay(&self) -> bool {
        self.games().count() > 1
    }

    pub(super) fn push(&mut self, activity: Activity) {
        self.0.push(activity);
    }

    /// Closes the activity in front. A replay stays in its game as a side line.
    pub(super) fn close(&mut self) -> Option<Activity> {
        let closed = self.0.pop()?;
        if let (Activity::Game(replay), Some(game)) = (&closed, self.games_mut().next()) {
            tree::absorb(&mut game.saved, &replay.saved);
        }
        Some(closed)
    }

    /// Closes activities for as long as the one in front is of such a kind.
    pub(super) fn close_while(&mut self, is_closed: fn(ActivityKind) -> bool) {
        while is_closed(self.kind()) && self.close().is_some() {}
    }

    /// Closes any set-up or exercise, so that the game or its analysis is in front.
    pub(super) fn close_to_sitting(&mut self) {
        self.close_while(|kind| matches!(kind, ActivityKind::Setup(_) | ActivityKind::Exercise));
    }

    pub(super) fn close_to_game(&mut self) {
        self.close_while(|kind| kind != ActivityKind::Game);
    }

    pub(super) fn close_replay(&mut self) {
        while self.is_replay() {
            self.close();
        }
    }

    /// All that has to outlast the run, as one value.
    pub(super) fn sitting(&self, warn: Warn) -> Option<SavedGame> {
        let game = self.games().next()?;
        let mut sitting = game.saved.clone();
        sitting.warned = Side::BOTH.map(|side| game.warns(side, warn));
        for activity in &self.0[1..] {
            match activity {
                Activity::Game(GameActivity { saved, .. }) => {
                    tree::absorb(&mut sitting, saved);
                    let moves = saved.game.first_moves(saved.game.moves().len());
                    sitting.front = Some(Front::Replay(moves, saved.level));
                }
                Activity::Analysis(AnalysisActivity { board, is_coached }) => {
                    // Somebody who only looks back through a game comes back to the game.
                    if *is_coached || !game.saved.game.moves().starts_with(board.moves()) {
                        sitting.front = Some(Front::Analysis(board.moves().to_vec()));
                    }
                }
                Activity::Setup(_) | Activity::Exercise(_) => {}
            }
        }
        Some(sitting)
    }
}
