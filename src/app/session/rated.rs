//! Decides whether a game is rated, and enters it in the record once. No other module does either.
//!
//! A game is rated if it is one person's against one level, from the usual start and without help.

use super::action::Action;
use super::activity::Scope;
use super::context::Context;
use super::job::JobKind;
use super::refusal::Refusal;
use super::stack::{Stack, Table};
use super::view::Tone;
use crate::game::Seat;
use crate::store::names::Id;
use crate::store::record::Entry;
use crate::store::{Role, SavedGame};

/// The reason why a game is not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Help {
    /// A hint, the values of the moves, the threats, a review or the analysis board.
    Coach,
    Warnings,
    Undo,
    MixedLevels,
    /// It started with pieces on the board.
    Position,
    HeadStart,
    /// The game was loaded from a save, but had been played further or helped since that save.
    EarlierSave,
    /// The game came from a file that does not say who played it, or that names somebody else.
    UnknownPlayer,
}

impl Help {
    fn cause(self) -> &'static str {
        match self {
            Self::Coach => "You are using help",
            Self::Warnings => "Warnings are on",
            Self::Undo => "You took a move back",
            Self::MixedLevels => "The level has changed",
            Self::Position => "The board did not start empty",
            Self::HeadStart => "There is a head start",
            Self::EarlierSave => "You played on after this save",
            Self::UnknownPlayer => "The file does not say that you played it",
        }
    }
}

fn is_rated(saved: &SavedGame) -> bool {
    let is_against_a_level = saved.game.players().lone_person().is_some() && !saved.against_bot;
    is_against_a_level && saved.id.is_some() && !saved.assisted
}

/// The open game, if help would still make a difference to how it is recorded.
fn unassisted_game<'a>(stack: &'a Stack, cx: &Context) -> Option<&'a SavedGame> {
    let game = stack.main_game()?;
    (!game.has_ended && !game.saved.assisted && cx.recorder.tracks(&game.saved))
        .then_some(&game.saved)
}

/// Asks for confirmation before a full-screen action that would make the game unrated, since a key
/// may be pressed by mistake.
pub(super) fn check_intent(action: &Action, stack: &Stack, cx: &Context) -> Result<(), Refusal> {
    let table = stack.table_in_front().filter(|_| cx.out.has_keys());
    let is_at_stake = table.is_some() && unassisted_game(stack, cx).is_some_and(is_rated);
    let is_help = match action {
        Action::Choose(verb) | Action::Do(verb, _) => verb.is_help(),
        Action::Play(_) => table.and_then(Table::analysis).is_some(),
        _ => false,
    };
    match is_at_stake && is_help {
        true => cx.confirm("That is help, so this game will not change your rating. Go on?"),
        false => Ok(()),
    }
}

/// Ends the game's rating if the last action has given help, or if help is on show.
pub(super) fn judge(stack: &mut Stack, cx: &mut Context) {
    let given = cx.help.take();
    let help =
        unassisted_game(stack, cx).and_then(|saved| given.or(help_on_show(saved, stack, cx)));
    let Some((help, table)) = help.zip(stack.game.as_mut()) else {
        return;
    };
    let saved = &mut table.game_mut().saved;
    if let Some(id) = saved.id.filter(|_| is_rated(saved)) {
        // If the player has just confirmed this in a dialog, the notice goes only into the
        // transcript.
        let is_known = cx.is_confirmed && matches!(help, Help::Coach | Help::Undo);
        cx.out.push(
            if is_known { Tone::Log } else { Tone::Notice },
            format!(
                "{}, so this game will not change your rating.",
                help.cause()
            ),
        );
        // The id is recorded as unrated, so that loading an earlier save cannot restore the rating.
        // A game that was unrated from its start has no such save.
        if !matches!(help, Help::Position | Help::HeadStart | Help::UnknownPlayer) {
            cx.recorder.add(Entry::Unrated(Id(id)));
        }
    }
    saved.assisted = true;
}

fn help_on_show(saved: &SavedGame, stack: &Stack, cx: &Context) -> Option<Help> {
    let is_coached = match stack.table_in_front() {
        Some(Table::Analysis(analysis)) => analysis.scope != Scope::Look,
        Some(Table::Game(_)) => {
            cx.out.tells_threats
                || cx.coaching.shows_values && saved.game.seat_to_move() == Some(Seat::Person)
        }
        None => false,
    };
    let has_other_lines = stack.replay.is_some() || !saved.side_lines.is_empty();
    let is_asking = cx
        .coaching
        .query
        .as_ref()
        .is_some_and(|query| query.kind() != JobKind::Read)
        && stack.practice.is_none();
    match saved.mixed_levels {
        true => Some(Help::MixedLevels),
        false => (is_coached || has_other_lines || is_asking).then_some(Help::Coach),
    }
}

/// Adds the game to the record the first time that it ends, and says whether that happened in this
/// call.
pub(super) fn record_ending(stack: &mut Stack, cx: &mut Context) -> bool {
    let game = stack.main_game_mut();
    let Some(game) = game.filter(|game| game.saved.role == Role::Game && !game.has_ended) else {
        return false;
    };
    game.has_ended = game.saved.game.is_over();
    if game.has_ended {
        cx.recorder
            .add_game(game.saved.clone(), is_rated(&game.saved));
    }
    game.has_ended
}
