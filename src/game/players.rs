//! Turn order, who sits where, and the symbol each plays: three separate things.

use std::fmt;

use super::{Holder, Rules};

/// A place in the turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// Makes the first move, the third, and so on.
    First,
    /// Makes the second move, the fourth, and so on.
    Second,
}

impl Side {
    /// Both sides, in turn order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The side whose turn it is after this number of moves.
    pub(crate) const fn after(moves: usize) -> Self {
        Self::BOTH[moves % 2]
    }

    /// The opponent.
    pub const fn other(self) -> Self {
        Self::after(self.index() + 1)
    }

    /// 0 for the first side and 1 for the second.
    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Side {
    /// Writes `first` or `second`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["first", "second"][self.index()])
    }
}

/// Who chooses a side's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Seat {
    /// Somebody at the keyboard.
    #[default]
    Person,
    /// The program.
    Computer,
}

/// Who sits on each side. The default is two people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Players {
    /// Who moves first.
    pub first: Seat,
    /// Who moves second.
    pub second: Seat,
}

impl Players {
    /// Two people at one keyboard.
    pub const TWO_PEOPLE: Self = Self::new(Seat::Person, Seat::Person);
    /// A person who moves first against the computer.
    pub const PERSON_FIRST: Self = Self::new(Seat::Person, Seat::Computer);
    /// A person who moves second against the computer.
    pub const COMPUTER_FIRST: Self = Self::new(Seat::Computer, Seat::Person);
    /// The computer against itself.
    pub const DEMO: Self = Self::new(Seat::Computer, Seat::Computer);

    const fn new(first: Seat, second: Seat) -> Self {
        Self { first, second }
    }

    /// A person and the computer, of whom `first` moves first.
    pub(crate) const fn against_computer(first: Seat) -> Self {
        match first {
            Seat::Person => Self::PERSON_FIRST,
            Seat::Computer => Self::COMPUTER_FIRST,
        }
    }

    /// Who sits on a side.
    pub const fn seat(self, side: Side) -> Seat {
        match side {
            Side::First => self.first,
            Side::Second => self.second,
        }
    }

    /// The person's side in a game against the computer.
    pub(crate) const fn lone_person(self) -> Option<Side> {
        match self {
            Self::PERSON_FIRST => Some(Side::First),
            Self::COMPUTER_FIRST => Some(Side::Second),
            _ => None,
        }
    }

    /// The letters on the pieces, in turn order.
    pub(super) fn symbols(self, rules: Rules) -> [char; 2] {
        let facts = rules.variant().facts();
        let [first, second] = facts.symbols;
        if facts.person_keeps_symbol && self == Self::COMPUTER_FIRST {
            [second, first]
        } else {
            [first, second]
        }
    }

    pub(super) fn holder(self, side: Side) -> Holder {
        match (self.seat(side), side, self.first) {
            (Seat::Computer, ..) => Holder::Computer,
            (Seat::Person, Side::Second, Seat::Person) => Holder::SecondPerson,
            (Seat::Person, ..) => Holder::FirstPerson,
        }
    }
}
