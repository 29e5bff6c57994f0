//! What can be said of a move. Each claim is proven before it is made, and holds against every
//! defence.

use super::attack::Attack;
use super::count::Count;
use super::idea::Idea;
use super::plan::Plan;
use crate::game::{Span, Square};

/// Why a move is good or bad.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// The kind of reason.
    pub idea: Idea,
    /// The cells that it is about.
    pub cells: Vec<Square>,
    /// Legal moves from the position, starting with the move itself, that show the idea.
    pub line: Vec<Square>,
    /// The main point first. With none, there is no short reason.
    pub(crate) claims: Vec<Claim>,
    /// Every move that keeps the win or the draw, where the solver was asked. Otherwise none.
    pub(crate) keeping: Vec<Square>,
}

/// A move *fails* if it is proven to give up the win or the draw. Where neither is there to keep,
/// it fails if it allows an attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// The move starts this attack.
    Attacks(Attack),
    /// The opponent would complete a line on the move's cell, and still can on these.
    Blocks(Vec<Square>),
    /// The mover has `next` ready for its next turn. `is_sure` if every reply allows some attack.
    Prepares {
        next: Square,
        gain: Gain,
        is_sure: bool,
    },
    /// The move makes these threats, which cannot be played yet. No move that fails makes them.
    Threatens(Vec<Square>),
    /// The opponent has to block this cell, and then the mover has this best move.
    Forces(Square, Box<Reason>),
    /// After the move, the reply that refutes most moves that fail no longer makes its gain.
    Prevents(Refutation),
    /// Every move that fails is just under one of these cells, and is refuted there.
    Avoids(Vec<Square>),
    /// The move is under no threat, and no such move fails.
    Waits,
    /// The move only passes the turn: no line with two pieces runs through its cell or the one
    /// above. No move that fails is like that.
    Passes,
    /// The mover has this plan after the move. `is_kept` if the move is the answer in the plan that
    /// the mover was told.
    Follows { plan: Plan, is_kept: bool },
    /// After the move, this count wins for one side.
    Counts(Count),
    /// Every move loses, and none later than this one.
    HoldsOut,
    /// The mover refutes most replies to the move in one way. Unless it `wins`, that may only draw.
    Trap { refutation: Refutation, wins: bool },
    /// The opponent has this best reply, which wins.
    Faces(Box<Reason>),
    /// A rule of thumb, where nothing is proven: the move adds to this line, which could give the
    /// mover a threat on its kind of row.
    Builds(Span),
    /// Likewise, the move blocks this line, which could have done that for the opponent.
    Spoils(Span),
    /// A rule of thumb: no move's cell is on more lines, and only another in the middle is on as many.
    Centre,
    /// A fault: the opponent has this best reply.
    Allows(Box<Reason>),
    /// A fault: the mover had this better move.
    Misses(Box<Reason>),
}

/// One reply that makes the same gain after several moves, and is why they fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub(crate) reply: Square,
    pub(crate) gain: Gain,
    pub(crate) refuted: Vec<Square>,
    /// The other moves that fail, but for those under a threat.
    pub(crate) exceptions: Vec<Square>,
}

/// What one move would make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Gain {
    Attack(Attack),
    /// Threats that cannot be played yet: new ones, or a new one and the one that it is stacked with.
    Threats(Vec<Square>),
    /// Nothing that shows, but for having the cell.
    Cell,
}

impl Gain {
    /// The threats that it comes to.
    pub(crate) fn cells(&self) -> Vec<Square> {
        match self {
            Self::Attack(attack) => attack.ending.cells(),
            Self::Threats(threats) => threats.clone(),
            Self::Cell => Vec::new(),
        }
    }
}

impl Reason {
    /// The move that this is the reason for.
    pub(crate) fn square(&self) -> Square {
        self.line[0]
    }

    /// Of a fault: the reply that it allows, or the move that it misses.
    pub(crate) fn oversight(&self) -> Option<&Self> {
        match self.claims.first()? {
            Claim::Allows(reason) | Claim::Misses(reason) => Some(reason),
            _ => None,
        }
    }

    /// Whether it says what its move makes, and not only what that keeps clear of.
    pub(super) fn is_active(&self) -> bool {
        use Claim::{Attacks, Counts, Follows, Forces, HoldsOut, Prepares, Threatens};
        let makes = |claim: &Claim| {
            matches!(
                claim,
                Attacks(_)
                    | Prepares { .. }
                    | Threatens(_)
                    | Forces(..)
                    | Follows { .. }
                    | Counts(_)
            )
        };
        self.claims.first() != Some(&HoldsOut) && self.claims.iter().any(makes)
    }

    /// The attack that the move starts.
    pub(crate) fn attack(&self) -> Option<&Attack> {
        match self.claims.first()? {
            Claim::Attacks(attack) => Some(attack),
            _ => None,
        }
    }

    /// The plan that the mover has after the move.
    pub(crate) fn plan(&self) -> Option<&Plan> {
        self.claims.iter().find_map(|claim| match claim {
            Claim::Follows { plan, .. } => Some(plan),
            _ => None,
        })
    }
}
