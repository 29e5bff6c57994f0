//! The coach's advice on the analysis board, and the games that can be gone back to.

use super::hints::hint;
use super::names::{capital, typed_moves};
use super::phrases;
use super::voice::{Voice, Who};
use crate::coach::Hint;
use crate::game::{Game, Players, Square};
use crate::store::SavedGame;

/// The most moves of a line that are shown. Nobody follows more without a board.
const LINE_SHOWN: usize = 10;

/// The best move, with its reason if there is room for that, and the line that follows from it.
pub(crate) fn advice(
    voice: Voice,
    board: &Game,
    best: Option<&Hint>,
    has_room: bool,
    line: &[Square],
) -> Vec<String> {
    let reason = best.filter(|_| has_room).map(|best| {
        let turn = match voice.who(board, board.side_to_move()) {
            Who::You => "your move".to_owned(),
            mover => format!("{mover} to move"),
        };
        format!("{} {}", phrases::sentence(turn), hint(voice, board, best))
    });
    let line = typed_moves(voice, board.rules(), line, LINE_SHOWN);
    let kind = if best.is_some_and(|best| best.value.is_proven()) {
        "Best"
    } else {
        "Likely"
    };
    let line = (!line.is_empty()).then(|| format!("{kind} line: {line}"));
    reason.into_iter().chain(line).collect()
}

/// `unfinished game: Connect Four, 7x6, after 12 moves`
pub(crate) fn unfinished_game(saved: &SavedGame) -> String {
    let owner = saved
        .profile
        .as_ref()
        .map_or_else(String::new, |owner| format!(" ({owner})"));
    let kind = match phrases::is_kept_for_its_notes(saved) {
        true => "game with your notes".to_owned(),
        false => format!("unfinished {}", phrases::unfinished_part(saved)),
    };
    format!("{kind}{owner}: {}", phrases::progress(&saved.game))
}

/// An unfinished game's line in the list of games.
pub(crate) fn listed_game(saved: &SavedGame) -> String {
    let players = match (&saved.names, saved.game.players()) {
        _ if saved.remote.is_some() => "with a friend on another computer".to_owned(),
        (Some([first, second]), _) => format!("{first} and {second}"),
        (None, Players::TWO_PEOPLE) => "two people".to_owned(),
        (None, Players::DEMO) => "a demo".to_owned(),
        (None, _) => format!("level {}", saved.level),
    };
    format!("{}, {players}", capital(unfinished_game(saved)))
}
