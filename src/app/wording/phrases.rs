//! The sentences about a game that every front end uses.

pub(crate) use super::names::sentence;
use super::voice::{Voice, Who};
use crate::app::session::{Coin, JobKind, Session, Strength, Toss};
use crate::game::{Game, Outcome, Rules, Seat, Side, Square};
use crate::player::Level;
use crate::store::{Front, SavedGame};

pub(crate) const AUTHORS: &str = env!("CARGO_PKG_AUTHORS");

pub(crate) const LEAVE_FOR_POSITION: &str = "Leave this game for that position?";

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
pub(crate) fn busy_with(task: JobKind) -> &'static str {
    match task {
        JobKind::Move | JobKind::Exercise => "Thinking",
        JobKind::Hint => "Looking for a hint",
        JobKind::Why | JobKind::Advice => "The coach is thinking",
        JobKind::Review | JobKind::Record => "Judging the moves",
    }
}

/// The board in front, in the forms that can be pasted elsewhere.
pub(crate) fn position(session: &Session) -> String {
    let (game, counting) = (session.board(), session.options().counting);
    let (moves, slashes) = (game.position_counting(counting), game.current().to_string());
    if moves == slashes {
        format!("Board: {slashes}")
    } else {
        format!("Moves: {moves}\nBoard: {slashes}")
    }
}

/// The board in front for a chat and, where it can show it, for the web solver.
pub(crate) fn position_to_share(session: &Session, has_emoji: bool) -> Vec<String> {
    const SOLVER: &str = "https://connect4.gamesolver.org/?pos=";
    let game = session.board();
    let is_classic = game.rules() == Rules::default() && !game.is_set_up();
    let moves = game.moves().iter().map(|&it| game.rules().move_name(it));
    let address = is_classic.then(|| format!("Solver: {SOLVER}{}", String::from_iter(moves)));
    let emoji = has_emoji.then(|| game.emoji());
    address.into_iter().chain(emoji).collect()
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
pub(crate) fn unfinished_part(sitting: &SavedGame) -> &'static str {
    match &sitting.front {
        Some(Front::Analysis(_)) => "analysis",
        Some(Front::Replay(..)) => "replay",
        None if sitting.series.is_some() => "match",
        None => "game",
    }
}

pub(crate) fn kept(sitting: &SavedGame) -> String {
    let part = unfinished_part(sitting);
    format!("This {part} is kept: \"connect4 resume\" brings it back.")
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
