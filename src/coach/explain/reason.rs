//! Why a move is good or bad, as something that can be pointed to on the board.

use super::follow_up::FollowUp;
use super::idea::Idea;
use super::plan::{Ending, Plan, Route, parity_idea};
use super::what_if::{Span, above};
use crate::game::{Game, Side, Square};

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
    pub(crate) point: Point,
}

/// The facts behind a reason, from which its sentence is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Point {
    /// The move starts the mover's win.
    Wins(Plan, Role),
    /// The opponent would complete this line on the move's cell, and could win at `others` too.
    Blocks { span: Span, others: Vec<Square> },
    /// The opponent has these threats just above other moves. `is_alone` if above every one.
    Avoids {
        threats: Vec<Square>,
        is_alone: bool,
    },
    /// The opponent would win like this if it could move now, and after the move it cannot.
    Parries(Plan),
    /// The opponent would win like this after another move.
    Prevents { other: Square, plan: Plan },
    /// Following up gives the mover these cells, and leaves the opponent no line.
    Holds(FollowUp, Vec<Square>),
    /// In this line of best play `defender` gets these cells, which stop the other side's lines.
    Standoff {
        defender: Side,
        cells: Vec<Square>,
        line: Vec<Square>,
    },
    /// The opponent wins like this, and no move puts it off for longer.
    Delays(Plan),
    /// The move makes a threat on a row that favours the mover. Nothing is proven.
    Threatens(Square),
    /// So many lines run through the move's cell, and so many through the `edge` of its row.
    Centre {
        lines: usize,
        edge: Square,
        edge_lines: usize,
    },
    /// A mistake: the opponent can now win like this.
    Allows(Plan),
    /// A mistake: the mover could have won like this.
    Misses(Plan),
    /// There is only the score.
    Nothing,
}

/// What a quiet move does for the win that it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It makes the threat that the win rests on.
    Threatens,
    /// It is a piece of this line of the ending.
    Builds(Span),
    /// It forces a block on this cell.
    Forces(Square),
    /// It fills the bin under the threat.
    Climbs,
    /// It fills the bin under this cell of a line of the ending.
    Supports(Square, Span),
    /// The threat stands, and the move uses up a turn elsewhere.
    Waits,
    /// After this other move, the opponent would take the cell and not lose.
    GetsThereFirst(Square),
    /// Nothing that shows.
    Unclear,
}

impl Reason {
    /// The reason for playing `square` in `game`.
    pub(super) fn new(game: &Game, square: Square, point: Point) -> Self {
        let mut line = vec![square];
        match &point {
            Point::Wins(plan, _) => line.clone_from(&plan.line),
            Point::Delays(plan) | Point::Allows(plan) => line.extend(&plan.line),
            Point::Standoff { line: shown, .. } => line.clone_from(shown),
            _ => {}
        }
        let (idea, cells) = match &point {
            Point::Wins(plan, _) => (plan.idea, plan.cells()),
            Point::Blocks { others, .. } => (Idea::Block, [&[square], &others[..]].concat()),
            Point::Avoids { threats, .. } => (Idea::PoisonedCell, threats.clone()),
            Point::Parries(plan) if is_open_three(plan) => (Idea::OpenThree, start_and_end(plan)),
            Point::Parries(plan) => (Idea::Prevention, start_and_end(plan)),
            Point::Prevents { plan, .. } if plan.needs(square) => {
                (Idea::Prevention, with_first(square, plan.cells()))
            }
            Point::Prevents { plan, .. } => (Idea::SafeMove, plan.cells()),
            Point::Holds(_, cells) => (Idea::FollowUp, cells.clone()),
            Point::Standoff { cells, .. } => (Idea::Standoff, cells.clone()),
            Point::Delays(plan) => (Idea::HoldOut, plan.cells()),
            Point::Threatens(threat) => (parity_idea(*threat), vec![*threat]),
            Point::Centre { .. } => (Idea::Centre, vec![square]),
            Point::Allows(plan) => (overlooked(game, square, plan), plan.cells()),
            Point::Misses(plan) => (plan.idea, start_and_end(plan)),
            Point::Nothing => (Idea::None, Vec::new()),
        };
        Self {
            idea,
            cells,
            line,
            point,
        }
    }

    /// The move that this is the reason for.
    pub(crate) fn square(&self) -> Square {
        self.line[0]
    }

    /// The win that the reason tells of, whoever's it is.
    pub(crate) fn plan(&self) -> Option<&Plan> {
        match &self.point {
            Point::Wins(plan, _) | Point::Parries(plan) | Point::Prevents { plan, .. } => {
                Some(plan)
            }
            Point::Delays(plan) | Point::Allows(plan) | Point::Misses(plan) => Some(plan),
            _ => None,
        }
    }

    /// The win that a mistake allowed or missed.
    pub(crate) fn oversight(&self) -> Option<&Plan> {
        match &self.point {
            Point::Allows(plan) | Point::Misses(plan) => Some(plan),
            _ => None,
        }
    }
}

fn is_open_three(plan: &Plan) -> bool {
    plan.idea == Idea::DoubleThreat && matches!(plan.ending, Ending::OpenThree(_))
}

/// The threats of a plan that is not played out, and its first move if the rest is forced.
fn start_and_end(plan: &Plan) -> Vec<Square> {
    match plan.route {
        Route::Forced => with_first(plan.first(), plan.cells()),
        _ => plan.cells(),
    }
}

fn with_first(first: Square, mut cells: Vec<Square>) -> Vec<Square> {
    cells.retain(|&it| it != first);
    cells.insert(0, first);
    cells
}

/// The idea that a player overlooked, whose move on `square` allowed `plan`.
fn overlooked(game: &Game, square: Square, plan: &Plan) -> Idea {
    match plan.idea {
        Idea::Win if game.rules().has_gravity() && plan.threat == above(square) => {
            Idea::PoisonedCell
        }
        Idea::Win => Idea::Block,
        _ if is_open_three(plan) => Idea::OpenThree,
        idea => idea,
    }
}
