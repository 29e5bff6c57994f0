//! The sentences about a game that every front end uses.

use crate::app::session::{Coin, Session, Strength, Task, Toss};
use crate::game::{Game, Outcome, Rules, Seat, Side, Square};
use crate::player::Level;

pub(crate) const AUTHORS: &str = env!("CARGO_PKG_AUTHORS");

pub(crate) const GAME_KEPT: &str = "This game is kept: \"connect4 resume\" brings it back.";

pub(crate) const NO_GAMES: &str = "There are no games yet. Those that you play are kept here.";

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

/// `level 12`, `level 12 (auto)`, or the program that plays in the computer's place.
pub(crate) fn opponent(session: &Session) -> String {
    match (session.guest_name(), session.strength()) {
        (Some(name), _) => name.to_owned(),
        (None, Strength::Auto) => format!("level {} (auto)", session.level()),
        (None, level) => format!("level {level}"),
    }
}

/// How the computer plays at a level, in a few words for a list.
pub(crate) fn summary(strength: Strength) -> &'static str {
    match strength {
        Strength::Level(level) => level.summary(),
        Strength::Auto => "follows your results, for even games",
    }
}

/// A level's step, its name if it has one, and its summary.
pub(crate) fn level_row(strength: Strength) -> String {
    let (step, name) = match strength {
        Strength::Level(level) if Level::ALL.contains(&level) => {
            (level.step().to_string(), level.name())
        }
        Strength::Level(level) => (level.step().to_string(), ""),
        Strength::Auto => (String::new(), "auto"),
    };
    format!("{step:>2} {name:8} {}", summary(strength))
}

/// What is going on while a job runs.
pub(crate) fn busy_with(task: Task) -> &'static str {
    match task {
        Task::Move | Task::Practice => "Thinking",
        Task::Hint => "Looking for a hint",
        Task::Why | Task::Advice => "The coach is thinking",
        Task::Review | Task::Record => "Judging the moves",
    }
}

/// The board in front, in the forms that can be pasted elsewhere.
pub(crate) fn position(game: &Game) -> String {
    let (moves, slashes) = (game.position(), game.current().to_string());
    if moves == slashes {
        format!("Board: {slashes}")
    } else {
        format!("Moves: {moves}\nBoard: {slashes}")
    }
}

/// How the game ended. Scripts rely on it starting with `Player A wins` or `Draw`.
pub(crate) fn result(game: &Game, outcome: Outcome, name: Option<&str>) -> String {
    let Outcome::Win(winner) = outcome else {
        return "Draw: the board is full.".to_owned();
    };
    let wins = format!("Player {} wins", game.symbol(winner));
    match (game.resigned(), game.players().lone_person()) {
        (Some(loser), _) => format!("{wins}: {} resigned.", game.symbol(loser)),
        (None, Some(person)) if person == winner => format!("{wins}! You beat the computer."),
        (None, Some(_)) => format!("{wins}. The computer takes this one."),
        (None, None) => match name {
            Some(name) => format!("{wins}! This game is {name}'s."),
            None => format!("{wins}!"),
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
    match game.current().piece_count() {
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
    if toss.winner == Seat::Person {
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
