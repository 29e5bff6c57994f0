//! The sentences about a game that every front end uses.

use std::path::Path;

use crate::app::session::{Coin, Toss};
use crate::game::{Game, Outcome, Players, Rules, Seat, Side, Square};
use crate::player::Level;
use crate::text::sanitize;

pub(crate) const AUTHORS: &str = env!("CARGO_PKG_AUTHORS");

pub(crate) const GAME_KEPT: &str = "This game is kept: \"connect4 resume\" brings it back.";

pub(crate) const RETURNED: &str = "Back in the original game.";

pub(crate) const NO_TERMINAL: &str = "the full-screen view needs a terminal";

/// `Player A`, or `Player B (computer)`.
pub(crate) fn player(game: &Game, side: Side) -> String {
    let symbol = game.symbol(side);
    match game.players().seat(side) {
        Seat::Person => format!("Player {symbol}"),
        Seat::Computer => format!("Player {symbol} (computer)"),
    }
}

/// `Player A plays 4`, of a move that is on the board.
pub(crate) fn played(game: &Game, square: Square) -> String {
    let side = game.side_at(square).unwrap_or(game.side_to_move());
    let name = game.rules().move_name(square);
    format!("{} plays {name}", player(game, side))
}

pub(crate) fn thinking(game: &Game) -> String {
    format!("{} is thinking", player(game, game.side_to_move()))
}

/// `Took back B's 5 and A's 4.`, of moves that have just left the board, the latest first.
pub(crate) fn undone(game: &Game, moves: &[Square]) -> String {
    let numbers = (0..moves.len()).rev().map(|it| game.moves().len() + it);
    let parts = numbers.zip(moves).map(|(number, &square)| {
        let symbol = game.symbol(Side::after(number));
        format!("{symbol}'s {}", game.rules().move_name(square))
    });
    format!("Took back {}.", parts.collect::<Vec<_>>().join(" and "))
}

/// A line for each move that has just been put back on the board.
pub(crate) fn redone(game: &Game, moves: &[Square]) -> String {
    let lines = moves.iter().map(|&at| played(game, at) + " again");
    lines.collect::<Vec<_>>().join("\n")
}

pub(crate) fn saved(path: &Path) -> String {
    format!("Saved to {}.", sanitize::path(path))
}

pub(crate) fn plays_on(game: &Game, side: Side) -> String {
    format!("Took back {}'s resignation.", game.symbol(side))
}

pub(crate) fn level(level: Level) -> String {
    format!("The level is now {level}: {}.", level.summary())
}

/// How the game ended. Scripts rely on it starting with `Player A wins` or `Draw`.
pub(crate) fn result(game: &Game, outcome: Outcome) -> String {
    let Outcome::Win(winner) = outcome else {
        return "Draw: the board is full.".to_owned();
    };
    let wins = format!("Player {} wins", game.symbol(winner));
    match (game.resigned(), game.players().lone_person()) {
        (Some(loser), _) => format!("{wins}: {} resigned.", game.symbol(loser)),
        (None, Some(person)) if person == winner => format!("{wins}! You beat the computer."),
        (None, Some(_)) => format!("{wins}. The computer takes this one."),
        (None, None) => format!("{wins}!"),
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
        1 => format!("{title}, {size}, after 1 move"),
        moves => format!("{title}, {size}, after {moves} moves"),
    }
}

pub(crate) fn toss(toss: Toss) -> String {
    let face = match toss.coin {
        Coin::Heads => "heads",
        Coin::Tails => "tails",
    };
    if toss.players == Players::PERSON_FIRST {
        format!("It is {face}: you win the toss and go first.")
    } else {
        format!("It is {face}: the computer wins the toss and goes first.")
    }
}

/// An error's text as a sentence, with a capital and a full stop.
pub(crate) fn sentence(text: impl ToString) -> String {
    let mut text = text.to_string();
    // A cell's name, as in "b2 is already taken", keeps its small letter.
    let starts_with_cell = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if let Some(first) = text.get_mut(..1).filter(|_| !starts_with_cell) {
        first.make_ascii_uppercase();
    }
    text + "."
}
