//! Who is spoken of, and how bins are numbered.

use std::fmt;

use crate::game::{Counting, Game, Rules, Side, Square};

/// How sentences name sides and bins. The default calls sides by their letters, and counts from 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Voice<'a> {
    pub(crate) counting: Counting,
    /// What each side is called, in turn order. A side with `None` goes by its letter.
    sides: [Option<Who<'a>>; 2],
}

/// A side as it stands in a sentence: `you`, `the computer`, `Ann` or `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who<'a> {
    You,
    Named(&'a str),
    Letter(char),
}

impl<'a> Voice<'a> {
    /// For a game whose players may have names, in turn order.
    pub(crate) fn of_game(game: &Game, names: [Option<&'a str>; 2]) -> Self {
        let who = |side: Side| match game.players().lone_person() {
            Some(person) if person == side => Some(Who::You),
            Some(_) => Some(Who::Named("the computer")),
            None if names[0] == names[1] => None,
            None => (names[side.index()].filter(|name| !reads_as_a_result(name))).map(Who::Named),
        };
        Self {
            sides: Side::BOTH.map(who),
            ..Self::default()
        }
    }

    /// For a game in which this side is played by a friend on another computer.
    pub(crate) fn with_friend(side: Side, name: Option<&'a str>) -> Self {
        let mut voice = Self::of_solver(Some(side.other()));
        voice.sides[side.index()] = Some(Self::friend(name));
        voice
    }

    /// What to call a friend on another computer. They choose their own name, so a name that reads
    /// as "you" or as a result is replaced by "your friend".
    pub(crate) fn friend(name: Option<&'a str>) -> Who<'a> {
        let is_clear = |name: &&str| !reads_as_a_result(name) && !name.eq_ignore_ascii_case("you");
        Who::Named(name.filter(is_clear).unwrap_or("your friend"))
    }

    /// For an exercise: the solver is "you" and the other side goes by its letter, as in the
    /// lessons.
    pub(crate) fn of_solver(solver: Option<Side>) -> Self {
        Self {
            sides: Side::BOTH.map(|side| (Some(side) == solver).then_some(Who::You)),
            ..Self::default()
        }
    }

    pub(crate) fn counting(self, counting: Counting) -> Self {
        Self { counting, ..self }
    }

    pub(crate) fn who(self, game: &Game, side: Side) -> Who<'a> {
        self.sides[side.index()].unwrap_or(Who::Letter(game.symbol(side)))
    }

    /// The side to move, and its opponent.
    pub(crate) fn mover_and_opponent(self, game: &Game) -> [Who<'a>; 2] {
        let mover = game.side_to_move();
        [mover, mover.other()].map(|side| self.who(game, side))
    }

    /// A bin's number, or without gravity a cell's name.
    pub(crate) fn move_name(self, rules: Rules, square: Square) -> String {
        self.counting.move_name(rules, square)
    }
}

/// Whether a line that starts with `name` would look like a move or a result to a script.
fn reads_as_a_result(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with("draw") || name.starts_with("player ")
}

impl Who<'_> {
    /// `your` or `Ann's`.
    pub(crate) fn possessive(self) -> String {
        match self {
            Self::You => "your".to_owned(),
            _ => format!("{self}'s"),
        }
    }

    /// `you win` or `Ann wins`, of a verb in the form that goes with "you".
    pub(crate) fn does(self, verb: &str) -> String {
        match (self, verb) {
            (Self::You, _) => format!("you {verb}"),
            (_, "are") => format!("{self} is"),
            (_, "have") => format!("{self} has"),
            (_, "do" | "go" | "miss") => format!("{self} {verb}es"),
            _ => format!("{self} {verb}s"),
        }
    }
}

impl fmt::Display for Who<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::You => f.pad("you"),
            Self::Named(name) => f.pad(name),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Players;

    fn winners(players: Players, names: [Option<&str>; 2]) -> [String; 2] {
        let game = Game::default().with_players(players);
        let sides = Voice::of_game(&game, names).mover_and_opponent(&game);
        sides.map(|who| who.does("win"))
    }

    #[test]
    fn sides_are_you_and_the_computer_or_names_or_letters() {
        let (people, named) = (Players::TWO_PEOPLE, [Some("Ann"), Some("Bo")]);
        assert_eq!(
            winners(Players::COMPUTER_FIRST, named),
            ["the computer wins", "you win"]
        );
        assert_eq!(winners(people, named), ["Ann wins", "Bo wins"]);
        assert_eq!(winners(people, [None; 2]), ["A wins", "B wins"]);
        assert_eq!(winners(people, [Some("Bo"); 2]), ["A wins", "B wins"]);
    }

    #[test]
    fn a_name_cannot_pass_for_a_result() {
        let names = [Some("Player B"), Some("drawer")];
        assert_eq!(winners(Players::TWO_PEOPLE, names), ["A wins", "B wins"]);
    }
}
