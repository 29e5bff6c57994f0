//! What can be said of a move. Each claim is checked on the board, or by the solver, before it is
//! made.

use super::attack::{Attack, Ending};
use super::count::Count;
use super::idea::Idea;
use super::plan::{Plan, ToldPlan};
use crate::coach::strategy::Reading;
use crate::game::{Game, Span, Square};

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
    /// Every cell that its sentences can name. Some may be too far ahead to be among `cells`.
    pub(super) named: Vec<Square>,
    /// The main point first. With none, there is no short reason.
    pub(crate) claims: Vec<Claim>,
    /// Every move that keeps the win or the draw, where the solver was asked. Otherwise none.
    pub(crate) keeping: Vec<Square>,
}

/// One thing that is true of a move. Each kind has one wording, and says no more than is here.
///
/// A move *fails* if it is proven to give up the win or the draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// The move starts this attack.
    Attacks(Attack),
    /// The opponent would complete a line on the move's cell.
    Blocks,
    /// The move makes these new threats, which cannot be played yet.
    Threatens(Vec<Square>),
    /// The move threatens to win at once on this square, so the opponent has to take it.
    Forces(Square),
    /// After `reply`, which is a longest defence, the mover has the best move `next`.
    Prepares {
        reply: Square,
        next: Box<Reason>,
        /// Whether every reply allows an attack.
        is_sure: bool,
    },
    /// The opponent would have this attack if it could move now, and has none after the move.
    Guards(Attack),
    /// The opponent would make these new threats on the move's cell.
    Denies(Vec<Square>),
    /// Every move that fails is just under one of these cells, and is refuted there.
    Avoids(Vec<Square>),
    /// The natural move `other` fails because of `reply`, which does not work after this move.
    Rejects { other: Square, reply: Box<Reason> },
    /// The move makes no threat, gives up none, and keeps the opponent from none.
    Waits,
    /// The mover has this plan after the move.
    Follows {
        plan: Plan,
        /// How the plan gives the move, unless the move starts it.
        reading: Option<Reading>,
    },
    /// After the move, the opponent has no line left but upright ones.
    Standoff,
    /// The move is a card of the course, from which the strategy often wins with the line `aim`.
    Card { aim: Option<Span> },
    /// The natural move `other` fails to `reply`, which wins if `other` `loses`, and else draws.
    Fails {
        other: Square,
        reply: Square,
        loses: bool,
    },
    /// This many other moves fail because the opponent then takes the move's cell. In a game that
    /// `is_won`, that need only draw.
    Forestalls { moves: usize, is_won: bool },
    /// After the move, some threats of one side are enough to win.
    Counts(Count),
    /// Every move loses, and none later than this one.
    HoldsOut,
    /// The move prepares `attack`, and at least `slips` of the replies fail to stop it.
    Trap { attack: Attack, slips: usize },
    /// The opponent has this best reply, which wins.
    Faces(Box<Reason>),
    /// Best play after the move goes on with `moves`, the last of which wins.
    Line { moves: Vec<Square>, ending: Ending },
    /// A rule of thumb, for a card or where nothing is proven: the move adds to this line of the mover's.
    Builds(Span),
    /// The move blocks this line of the opponent's. Where the result is proven, that is said only
    /// beside a move that fails to the opponent's taking the cell.
    Spoils(Span),
    /// A rule of thumb: the move is in the middle, and no other move's cell is on more lines.
    Centre,
    /// A fault: the opponent has this reply.
    Allows(Box<Reason>),
    /// A fault: the mover had this better move.
    Misses(Box<Reason>),
}

impl Reason {
    /// The cells to light on a board beside the sentences: the move, and every cell that they name.
    pub fn highlights(&self) -> Vec<Square> {
        let mut lit = [&[self.square()], &self.named[..]].concat();
        crate::sort::ascending(&mut lit);
        lit.dedup();
        lit
    }

    /// The move that this is the reason for.
    pub(crate) fn square(&self) -> Square {
        self.line[0]
    }

    /// If this is a fault: the reply that the move allows, or the move that it misses.
    pub(crate) fn oversight(&self) -> Option<&Self> {
        match self.claims.first()? {
            Claim::Allows(reason) | Claim::Misses(reason) => Some(reason),
            _ => None,
        }
    }

    /// Whether the main point is something that the move makes, rather than something it prevents.
    pub(super) fn is_active(&self) -> bool {
        match self.claims.first() {
            Some(Claim::Attacks(_) | Claim::Threatens(_)) => true,
            Some(Claim::Follows { plan, .. }) => plan.wins,
            Some(Claim::Prepares { is_sure, .. }) => *is_sure,
            _ => false,
        }
    }

    /// Whether the main point is what the move does, and not what other moves would allow.
    pub(crate) fn is_about_the_move(&self) -> bool {
        !matches!(
            self.claims.first(),
            Some(Claim::Avoids(_) | Claim::Rejects { .. } | Claim::Forestalls { .. })
        )
    }

    /// The attack that the move starts.
    pub(crate) fn attack(&self) -> Option<&Attack> {
        match self.claims.first()? {
            Claim::Attacks(attack) => Some(attack),
            _ => None,
        }
    }

    /// The plan that comes with this reason for a move in `game`, for the hints to come.
    pub(crate) fn told_plan(&self, game: &Game) -> Option<ToldPlan> {
        let Claim::Follows { plan, reading } = self.claims.first()?.clone() else {
            return None;
        };
        let game = game.after(self.square()).ok()?;
        Some(ToldPlan {
            game,
            plan,
            reading,
        })
    }

    /// The plan that the mover has after the move.
    pub(crate) fn plan(&self) -> Option<&Plan> {
        match self.claims.first()? {
            Claim::Follows { plan, .. } => Some(plan),
            _ => None,
        }
    }
}
