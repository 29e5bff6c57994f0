//! The sentences about a game that every front end uses.

pub(crate) use super::names::{capital, sentence};
use super::voice::{Voice, Who};
use crate::app::session::Strength;
use crate::game::{Counting, Game, Outcome, Rules, Seat, Side, Square};
use crate::store::{Front, SavedGame};
use crate::text::sanitize;

pub(crate) const AUTHORS: &str = env!("CARGO_PKG_AUTHORS");

/// `Player A`, `Player A (Ann)` or `Player B (computer)`.
pub(crate) fn player(game: &Game, side: Side, name: Option<&str>) -> String {
    let symbol = game.symbol(side);
    match (game.players().seat(side), name) {
        (Seat::Computer, _) => format!("Player {symbol} (computer)"),
        (Seat::Person, Some(name)) => format!("Player {symbol} ({name})"),
        (Seat::Person, None) => format!("Player {symbol}"),
    }
}

/// `Player A plays 4`, of a move that is on the board.
pub(crate) fn played(game: &Game, square: Square, name: Option<&str>) -> String {
    let side = game.side_at(square).unwrap_or(game.side_to_move());
    let place = game.rules().move_name(square);
    format!("{} plays {place}", player(game, side, name))
}

/// `You play`, `Ann plays` or `Player A plays`, of a verb in the form that goes with "you".
pub(crate) fn does(voice: Voice, game: &Game, side: Side, verb: &str) -> String {
    match voice.who(game, side) {
        who @ Who::Letter(_) => format!("Player {}", who.does(verb)),
        who => capital(who.does(verb)),
    }
}

/// `Took back B's 5 and A's 4.`, of moves that have just left the board, the latest first.
pub(crate) fn undone(voice: Voice, game: &Game, moves: &[Square]) -> String {
    let sides = [game.side_to_move(), game.side_to_move().other()];
    let parts = moves.iter().rev().zip(sides).rev().map(|(&square, side)| {
        let whose = voice.who(game, side).possessive();
        format!("{whose} {}", game.rules().move_name(square))
    });
    format!("Took back {}.", parts.collect::<Vec<_>>().join(" and "))
}

/// What a prompt asks for as a move: `1-7`, or `row and column`.
pub(crate) fn move_form(rules: Rules) -> String {
    match (rules.has_gravity(), rules.open_columns()) {
        (true, open) => format!("{}-{}", open.start + 1, open.end),
        (false, _) => "row and column".to_owned(),
    }
}

pub(crate) fn which_column(row: &str) -> String {
    format!("Row {}, and which column? ", sanitize::shortened(row))
}

/// How the computer plays at a level, in a few words for a list.
pub(crate) fn summary(strength: Strength) -> &'static str {
    match strength {
        Strength::Level(level) => level.summary(),
        Strength::Auto => "follows your results, for even games",
    }
}

/// A board in the forms that can be pasted elsewhere.
pub(crate) fn position(game: &Game, counting: Counting) -> String {
    let (moves, slashes) = (game.position_counting(counting), game.current().to_string());
    if moves == slashes {
        format!("Board: {slashes}")
    } else {
        format!("Moves: {moves}\nBoard: {slashes}")
    }
}

/// The game's address at a web solver, which takes only the classic game from its start.
pub(crate) fn solver_address(game: &Game) -> Option<String> {
    const SOLVER: &str = "https://connect4.gamesolver.org/?pos=";
    let is_classic = game.rules() == Rules::default() && !game.is_set_up();
    let moves = game
        .moves()
        .iter()
        .map(|&square| game.rules().move_name(square));
    is_classic.then(|| format!("Solver: {SOLVER}{}", String::from_iter(moves)))
}

/// The board for a chat, in the colours that it has on the screen.
pub(crate) fn emoji(game: &Game, is_swapped: bool) -> String {
    let recolour = |sign| match sign {
        '🔴' if is_swapped => '🟡',
        '🟡' if is_swapped => '🔴',
        _ => sign,
    };
    game.emoji().chars().map(recolour).collect()
}

/// How the game ended. Scripts rely on it starting with `Player A wins` or `Draw`.
pub(crate) fn result(voice: Voice, game: &Game, outcome: Outcome) -> String {
    let Outcome::Win(winner) = outcome else {
        return "Draw: the board is full.".to_owned();
    };
    let wins = format!("Player {} wins", game.symbol(winner));
    match (game.resigned(), game.players().lone_person()) {
        (Some(loser), _) => format!("{wins}: {} resigned.", voice.who(game, loser)),
        (None, Some(person)) if person == winner => format!("{wins}! You beat the computer."),
        (None, Some(_)) => format!("{wins}. The computer takes this one."),
        (None, None) => match voice.who(game, winner) {
            Who::Named(name) => format!("{wins}! This game is {name}'s."),
            _ => format!("{wins}!"),
        },
    }
}

/// What the game is and how it is won: `Plus, 7x6: 4 in a row or column wins`.
pub(crate) fn goal(game: &Game) -> String {
    let rules = game.rules();
    format!(
        "{}, {}: {}",
        rules.variant().facts().title,
        rules.size(),
        way_to_win(rules)
    )
}

pub(crate) fn way_to_win(rules: Rules) -> String {
    format!(
        "{} in a {} wins",
        rules.connect(),
        rules.variant().facts().line_kinds
    )
}

/// Enough to tell one saved game from another: `Connect Four, 7x6, after 12 moves`.
pub(crate) fn progress(game: &Game) -> String {
    let (title, size) = (game.rules().variant().facts().title, game.rules().size());
    match game.moves().len() {
        _ if game.is_over() => format!("{title}, {size}, finished"),
        0 if game.is_set_up() => format!("{title}, {size}, from a position"),
        1 => format!("{title}, {size}, after 1 move"),
        moves => format!("{title}, {size}, after {moves} moves"),
    }
}

/// What there is to go on with in an autosave: `game`, `match`, `replay` or `analysis`.
pub(super) fn unfinished_part(saved: &SavedGame) -> &'static str {
    match &saved.front {
        Some(Front::Analysis(_)) => "analysis",
        Some(Front::Replay(..)) => "replay",
        None if saved.remote.is_some() && saved.series == Some(Default::default()) => "game",
        None if saved.series.is_some() => "match",
        None => "game",
    }
}

/// Whether an autosave holds a finished game, with nothing to go on with but its notes.
pub(super) fn is_kept_for_its_notes(saved: &SavedGame) -> bool {
    saved.game.is_over() && saved.has_notes() && unfinished_part(saved) == "game"
}

pub(crate) fn kept(saved: &SavedGame) -> String {
    match is_kept_for_its_notes(saved) {
        true => {
            "Your notes on this game are kept: \"connect4 resume\" brings them back.".to_owned()
        }
        false => format!(
            "This {} is kept: \"connect4 resume\" brings it back.",
            unfinished_part(saved)
        ),
    }
}
