//! The messages between two players, each of which is one line. `docs/network.md` lists them.

use std::fmt;

use crate::app::session::series;
use crate::game::{Game, Side};
use crate::player::Results;
use crate::store::names::rules_named;
use crate::store::{SavedGame, Series, check_name};

/// The most games in a match: far beyond any real match, and well within what a save can hold.
const MOST_GAMES: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) enum Message {
    Name(String),
    /// The sender's whole game, so that a move and a return after a lost link are the same message.
    Game(Box<SharedGame>),
    /// A request to take moves back until the game has this many.
    Undo(usize),
    /// Whether the request to undo is granted.
    Answer(bool),
    /// The sender is ready for the next game.
    Again,
    Bye,
}

/// All that the two players have to agree on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct SharedGame {
    pub(super) game: Game,
    undo: bool,
    series: Series,
}

impl SharedGame {
    pub(super) fn of(saved: &SavedGame) -> Self {
        let mut game = saved.game.first_moves(saved.game.moves().len());
        if let Some(side) = saved.game.resigned() {
            let _ = game.resign(side);
        }
        Self {
            game,
            undo: saved.undo,
            series: saved.series.unwrap_or_default(),
        }
    }

    pub(in crate::app) fn saved(&self) -> SavedGame {
        let mut saved = SavedGame::new(self.game.clone());
        (saved.undo, saved.series) = (self.undo, Some(self.series));
        saved
    }

    /// The game after this one, once it is over. The host starts a new match, as they did the first.
    pub(in crate::app) fn next(&self) -> Option<Self> {
        let saved = self.game.is_over().then(|| self.saved())?;
        let new_match = || Self {
            game: series::own_start(&saved).into(),
            undo: self.undo,
            series: Series {
                results: Results::default(),
                ..self.series
            },
        };
        Some(series::next_game(&saved).map_or_else(new_match, |next| Self::of(&next)))
    }

    /// Whether this game equals `before`, or follows from it by one turn: the host's if `by_host`,
    /// and else the guest's. A player resigns only in their own turn, so the two never change the
    /// game at once.
    pub(super) fn follows(&self, before: &Self, by_host: bool) -> bool {
        let (mover, mut after) = (before.game.side_to_move(), before.clone());
        let turn = match self.game.last_move() {
            Some(square) if self.game.resigned().is_none() => after.game.play(square),
            _ => after.game.resign(mover),
        };
        let is_hosts_turn = mover == Side::after(before.series.results.games() as usize);
        self == before || is_hosts_turn == by_host && turn.is_ok() && *self == after
    }

    /// Like `follows`, but compares with the start of the game that comes after `before`.
    pub(in crate::app) fn follows_next(&self, before: &Self, by_host: bool) -> bool {
        (before.next()).is_some_and(|next| self.follows(&next, by_host))
    }

    fn parse(text: &str) -> Option<Self> {
        let words = Vec::from_iter(text.splitn(10, ' '));
        let [variant, size, connect, undo, counts @ .., ending, position] = &words[..] else {
            return None;
        };
        let count = |word: &&str| word.parse().ok().filter(|&games| games <= MOST_GAMES);
        let [best_of, wins, losses, draws] =
            counts.iter().map(count).collect::<Option<Vec<_>>>()?[..]
        else {
            return None;
        };
        let is_plain = |sign: char| sign.is_ascii_alphanumeric() || " ,/:".contains(sign);
        let position = position.chars().all(is_plain).then_some(position)?;
        let rules = rules_named(variant, size, connect.parse().ok()?).ok()?;
        let mut game = Game::from_position(rules, position).ok()?;
        if *ending == "resigned" {
            game.resign(game.side_to_move()).ok()?;
        }
        let series = Series {
            best_of: (best_of > 0).then_some(best_of),
            results: Results {
                wins,
                draws,
                losses,
            },
        };
        let undo = *undo == "undo";
        (!series::is_decided(series)).then_some(Self { game, undo, series })
    }
}

impl Message {
    /// Parses a line. Only what this program would write is accepted, and every move is replayed by
    /// the rules.
    pub(in crate::app) fn parse(line: &str) -> Option<Self> {
        let message = match line.split_once(' ').unwrap_or((line, "")) {
            ("name", name) => Self::Name(check_name(name).ok()?),
            ("game", text) => Self::Game(SharedGame::parse(text)?.into()),
            ("undo", moves) => Self::Undo(moves.parse().ok()?),
            (answer @ ("yes" | "no"), _) => Self::Answer(answer == "yes"),
            ("again", _) => Self::Again,
            ("bye", _) => Self::Bye,
            _ => return None,
        };
        (message.to_string() == line).then_some(message)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "name {name}"),
            Self::Game(shared) => write!(f, "game {shared}"),
            Self::Undo(moves) => write!(f, "undo {moves}"),
            Self::Answer(is_yes) => f.write_str(if *is_yes { "yes" } else { "no" }),
            Self::Again => f.write_str("again"),
            Self::Bye => f.write_str("bye"),
        }
    }
}

impl fmt::Display for SharedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, results) = (self.game.rules(), self.series.results);
        write!(
            f,
            "{} {} {} {} {} {} {} {} {} {}",
            rules.variant(),
            rules.size(),
            rules.connect(),
            if self.undo { "undo" } else { "no-undo" },
            self.series.best_of.unwrap_or(0),
            results.wins,
            results.losses,
            results.draws,
            self.game.resigned().map_or("played", |_| "resigned"),
            self.game.position()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rules, Variant};

    fn classic(rest: &str) -> SharedGame {
        SharedGame::parse(&format!("classic 7x6 4 undo 3 {rest}")).unwrap()
    }

    #[test]
    fn a_player_can_only_take_one_turn_of_their_own() {
        let before = classic("0 0 0 played 44");
        for (after, by_host, by_guest) in [
            ("0 0 0 played 44", true, true),
            ("0 0 0 played 445", true, false),
            ("0 0 0 resigned 44", true, false),
            ("0 0 0 played 4455", false, false),
            ("0 0 0 resigned 445", false, false),
            ("0 0 0 played 435", false, false),
            ("0 0 0 played 4", false, false),
            ("1 0 0 played 445", false, false),
        ] {
            let follows = [true, false].map(|is_host| classic(after).follows(&before, is_host));
            assert_eq!(follows, [by_host, by_guest], "{after}");
        }
        let (lost, second) = (classic("0 0 0 resigned 44"), classic("1 0 0 played 3"));
        assert!(second.follows_next(&lost, false) && !second.follows_next(&lost, true));
        assert!(!second.follows_next(&before, false));
    }

    #[test]
    fn every_kind_of_game_is_read_back_as_it_was_sent() {
        let largest = Rules::new(Variant::TicTacToe, 26, 26, 26).unwrap();
        let usual = Variant::ALL.iter().map(|&variant| Rules::standard(variant));
        for rules in usual.chain([largest]) {
            let mut game = Game::new(rules);
            while let Some(&square) = game.legal_moves().last() {
                game.play(square).unwrap();
            }
            let message = Message::Game(SharedGame::of(&SavedGame::new(game)).into());
            assert!(message.to_string().len() < 4096);
            assert_eq!(Message::parse(&message.to_string()), Some(message));
        }
    }
}
