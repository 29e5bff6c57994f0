//! The limits of a `go` command, and the share of a clock that one move gets.

use crate::game::Position;
use crate::text::sanitize;
use anyhow::Context;
use std::time::Duration;

/// The hard part of a game comes early, so the clock is never spread over more moves than this.
const MOST_MOVES_AHEAD: u64 = 12;

/// What is kept on the clock for the pipes and the referee.
const RESERVE_MS: u64 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Go {
    pub(super) time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    /// Whether the move is held back until `stop`.
    pub(super) infinite: bool,
}

impl Go {
    /// Reads the words after `go`. As in UCI, a word that means nothing here is passed over.
    pub(super) fn parse(words: &[&str], position: &Position) -> anyhow::Result<Self> {
        let number = |name: &str| {
            let at = words.iter().position(|&word| word == name);
            let word = at.map(|at| words.get(at + 1).copied().unwrap_or_default());
            let read = |word: &str| {
                let wrong = || format!("{name}: {}", sanitize::is_not(word, "a whole number"));
                // A clock that has run out may be sent as below zero.
                (word.parse().map(|number: i64| number.max(0) as u64)).with_context(wrong)
            };
            word.map(read).transpose()
        };
        let player = position.side_to_move().index() + 1;
        let increment = number(&format!("p{player}inc"))?.unwrap_or(0);
        let clock = number(&format!("p{player}time"))?;
        let from_clock = clock.map(|clock| share(clock, increment, position));
        let milliseconds = from_clock.into_iter().chain(number("movetime")?).min();
        Ok(Self {
            time: milliseconds.map(Duration::from_millis),
            nodes: number("nodes")?,
            infinite: words.contains(&"infinite"),
        })
    }
}

/// The increment arrives only after the move, so no move may take more than half of the clock.
fn share(clock: u64, increment: u64, position: &Position) -> u64 {
    let empty_cells = position.rules().cells() - position.piece_count();
    let moves_ahead = (empty_cells as u64).div_ceil(2).clamp(1, MOST_MOVES_AHEAD);
    let usable = clock.saturating_sub(RESERVE_MS);
    (usable / moves_ahead + increment).min(usable / 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Rules};

    fn milliseconds(moves: &str, limits: &str) -> Option<u128> {
        let game = Game::from_position(Rules::default(), moves).unwrap();
        let words: Vec<&str> = limits.split(' ').collect();
        let time = Go::parse(&words, game.current()).unwrap().time;
        time.map(|time| time.as_millis())
    }

    #[test]
    fn a_move_gets_a_share_of_its_own_clock() {
        let clocks = "p1time 12020 p2time 1220 p1inc 50 p2inc 7";
        assert_eq!(milliseconds("start", clocks), Some(1050));
        assert_eq!(milliseconds("4", clocks), Some(107));
        assert_eq!(milliseconds("44", "p1time 120 p1inc 5000"), Some(50));
        assert_eq!(milliseconds("44", "p1time -3 p1inc 10"), Some(0));
        assert_eq!(milliseconds("44", "p1time 99999 movetime 30"), Some(30));
        assert_eq!(milliseconds("44", "depth 4"), None);
    }
}
