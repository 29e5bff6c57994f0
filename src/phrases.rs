//! The sentences about a game that every front end uses.

use crate::game::{Game, Outcome, Players, Seat, Side, Square};
use crate::session::{Coin, Toss};

pub(crate) const AUTHORS: &str = env!("CARGO_PKG_AUTHORS");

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
    let (size, connect) = (rules.size(), rules.connect());
    let (title, lines) = (rules.variant().title(), rules.variant().line_kinds());
    format!("{title}, {size}: {connect} in a {lines} wins")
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
    let starts_with_cell = text.bytes().nth(1).is_some_and(|it| it.is_ascii_digit());
    if let Some(first) = text.get_mut(..1).filter(|_| !starts_with_cell) {
        first.make_ascii_uppercase();
    }
    text + "."
}
