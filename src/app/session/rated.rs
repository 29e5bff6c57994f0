//! Whether a game is rated, and its one entry in the record. Nothing else decides either.
//!
//! A game is rated if it is one person's against one level, from the usual start and without help.
//! No command has to own up to giving help: it shows in the state and the events that it leaves.

use super::activity::ActivityKind;
use super::event::{Event, Help};
use super::state::Session;
use crate::game::Side;
use crate::store::record::History;
use crate::store::{Role, SavedGame};

fn is_rated(saved: &SavedGame) -> bool {
    let is_against_a_level = saved.game.players().lone_person().is_some() && !saved.against_bot;
    is_against_a_level && saved.id.is_some() && !saved.assisted
}

impl Session {
    /// Whether the game on the board counts towards the rating, if it is of a kind that could.
    pub(crate) fn is_rated(&self) -> Option<bool> {
        let saved = &self.in_play().saved;
        let could_be = saved.game.players().lone_person().and(saved.id);
        could_be.map(|_| is_rated(saved))
    }

    /// Looks for help in what a command has done. Its events are those after the first so many.
    pub(super) fn judge_rating(&mut self, earlier_events: usize) {
        if self.can_lose_its_rating() {
            let mut events = self.host.events[earlier_events..].iter();
            let help = events.find_map(|event| self.help_in(event));
            self.withdraw_rating(help.or_else(|| self.help_at_hand()));
        }
    }

    fn can_lose_its_rating(&self) -> bool {
        let game = self.stack.games().next();
        game.is_some_and(|it| {
            !it.has_ended && !it.saved.assisted && self.host.recorder.tracks(&it.saved)
        })
    }

    fn help_in(&self, event: &Event) -> Option<Help> {
        let is_warned = |side: Side| self.warns(side).then_some(Help::Warnings);
        match *event {
            Event::Started if self.handicap().steps != 0 => Some(Help::HeadStart),
            Event::Started => self.game().is_begun().then_some(Help::Position),
            Event::Undone(_) | Event::ResignationWithdrawn(_) => Some(Help::Undo),
            Event::Reviewed => Some(Help::Coach),
            Event::Warned(..) => Some(Help::Warnings),
            // Silence is advice too.
            Event::Moved { square, .. } => is_warned(self.game().side_at(square)?),
            _ => None,
        }
    }

    fn help_at_hand(&self) -> Option<Help> {
        let saved = &self.original().saved;
        let is_analysed = self.stack.analysis().is_some_and(|it| it.is_coached);
        let has_other_lines = self.is_replay() || !saved.side_lines.is_empty();
        let is_asking = self.host.coaching.query.is_some() && self.exercise().is_none();
        let helps = [
            (Help::MixedLevels, saved.mixed_levels),
            (Help::Analysis, is_analysed || has_other_lines),
            (Help::Values, self.view().advice.is_some()),
            (Help::Coach, is_asking),
            (
                Help::Threats,
                self.tells_threats() && self.activity() == ActivityKind::Game,
            ),
        ];
        helps.into_iter().find_map(|(help, is)| is.then_some(help))
    }

    /// What a game from a file may have had that the file cannot know of.
    pub(super) fn help_since(&self, saved: &SavedGame, history: Option<&History>) -> Option<Help> {
        let Some(id) = saved.id else {
            return Some(Help::UnknownPlayer);
        };
        if saved.profile.is_some() && saved.profile != self.host.recorder.owner() {
            return Some(Help::UnknownPlayer);
        }
        let unfinished = self.unfinished().into_iter().map(|(_, saved)| saved);
        let mut copies = unfinished.chain([self.original().saved.clone()]);
        // Going back to an earlier save is an undo by another name.
        let is_ahead = |copy: SavedGame| {
            let is_further = !saved.game.moves().starts_with(copy.game.moves());
            copy.id == saved.id && (copy.assisted || is_further)
        };
        let is_earlier = history.is_some_and(|it| it.is_unrated(id)) || copies.any(is_ahead);
        is_earlier.then_some(Help::EarlierSave)
    }

    /// The game is still kept, but is no measure of the player's strength.
    pub(super) fn withdraw_rating(&mut self, help: Option<Help>) {
        let help = help.filter(|_| self.can_lose_its_rating());
        let Some((help, game)) = help.zip(self.stack.games_mut().next()) else {
            return;
        };
        if let Some(id) = game.saved.id.filter(|_| is_rated(&game.saved)) {
            self.host.events.push(Event::Unrated(help));
            // In these cases there is no earlier save in which it is still rated.
            if !matches!(help, Help::Position | Help::HeadStart | Help::UnknownPlayer) {
                self.host.recorder.add_unrated(id);
            }
        }
        game.saved.assisted = true;
    }

    /// A game goes into the record when it is first played to its end.
    pub(super) fn record_ending(&mut self) {
        let game = self.stack.games_mut().next();
        if let Some(game) = game.filter(|it| it.saved.role == Role::Game && !it.has_ended)
            && game.saved.game.is_over()
        {
            game.has_ended = true;
            (self.host.recorder).add_game(game.saved.clone(), is_rated(&game.saved));
            self.slide_handicap();
        }
    }
}
