//! A win, told by its ending. Against the best defence that is a double threat or zugzwang.

use super::follow_up::FollowUp;
use super::idea::Idea;
use super::threat::{favoured_side, is_on_odd_row};
use super::what_if::{Span, above};
use crate::game::{Rules, Setup, Side, Square};

/// How much harder a win is to see, in moves, if it takes more than threats.
const QUIET_MOVES_HIDE: usize = 3;

/// How one side wins: a win that a move starts, prevents, allows or misses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) winner: Side,
    /// The moves of both sides, from the winner's first to the winning one.
    pub(crate) line: Vec<Square>,
    pub(crate) route: Route,
    pub(crate) ending: Ending,
    /// The oldest threat of the ending.
    pub(crate) threat: Square,
    /// The line that a piece on `threat` completes.
    pub(crate) span: Span,
    /// Where in `line` that threat is made, unless it is there from the start.
    pub(crate) made_at: Option<usize>,
    /// The lines of all the ending's threats.
    pub(crate) spans: Vec<Span>,
    pub(crate) idea: Idea,
}

/// How much the line proves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// Each of the defender's moves is made under a threat to win at once.
    Forced,
    /// The defender may play otherwise, but the same answers always win.
    FollowUp(FollowUp),
    /// Another defence might end in another way.
    Example,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    AtOnce,
    /// Two threats that can both be played.
    TwoThreats([Square; 2]),
    /// Two threats at the ends of one run on the bottom row.
    OpenThree([Square; 2]),
    /// To block the lower threat is to give up the upper one.
    Stacked([Square; 2]),
    /// The defender has no safe move, and plays under a threat.
    Zugzwang,
}

impl Plan {
    /// Reads the plan from moves that end in a win. There is none if the loser's last move was an
    /// oversight.
    pub(super) fn read(board: &Setup, winner: Side, line: Vec<Square>) -> Option<Self> {
        let (&win, before_win) = line.split_last()?;
        let mut boards = vec![board.clone()];
        for (index, &square) in before_win.iter().enumerate() {
            let side = [winner, winner.other()][index % 2];
            boards.push(boards[index].with(side, square));
        }
        let last = boards.last()?;
        if line.len().is_multiple_of(2) || !last.is_threat(winner, win) {
            return None;
        }
        // The board on which the loser moves for the last time.
        let cornered = &boards[line.len().saturating_sub(2)];
        let ending = match line.len() {
            1 => Ending::AtOnce,
            _ => Ending::read(cornered, winner, win)?,
        };
        let cells = ending.pair().map_or(vec![win], Vec::from);
        let age = |cell| boards.iter().position(|it| it.is_threat(winner, cell));
        let threat = cells.iter().copied().min_by_key(|&it| age(it))?;
        let span = |cell| boards[age(cell)?].line_through(winner, cell);
        let mut defences = boards.iter().skip(1).step_by(2);
        let is_forced = defences.all(|it| !it.wins(winner).is_empty());
        let mut plan = Self {
            winner,
            route: if is_forced {
                Route::Forced
            } else {
                Route::Example
            },
            ending,
            threat,
            span: span(threat)?,
            made_at: age(threat)?.checked_sub(1),
            spans: cells.iter().copied().filter_map(span).collect(),
            idea: Idea::None,
            line,
        };
        plan.idea = plan.name_idea(board.rules(), cells.iter().all(|&it| age(it) <= Some(1)));
        Some(plan)
    }

    /// The win that `first` starts, if following up from there is sure to win.
    pub(super) fn following_up(board: &Setup, winner: Side, first: Square) -> Option<Self> {
        let after = board.with(winner, first);
        let follow_up = FollowUp::find(&after, winner).filter(|it| it.wins)?;
        let line = [vec![first], follow_up.play_out(&after, winner)].concat();
        Some(Self {
            route: Route::FollowUp(follow_up),
            idea: Idea::FollowUp,
            ..Self::read(board, winner, line)?
        })
    }

    /// `is_built` says that every threat of the ending stands once the first move is made.
    fn name_idea(&self, rules: Rules, is_built: bool) -> Idea {
        let is_favoured = favoured_side(rules, self.threat) == self.winner;
        match (self.ending, &self.route) {
            (Ending::AtOnce, _) => Idea::Win,
            (_, Route::Forced) if self.moves() == 2 => Idea::DoubleThreat,
            (_, Route::Forced) => Idea::Forcing,
            (Ending::Stacked(_), _) if is_built => Idea::StackedThreats,
            (Ending::Zugzwang, _) if self.made_at == Some(0) && is_favoured && self.moves() > 2 => {
                parity_idea(self.threat)
            }
            (Ending::Zugzwang, _) => Idea::Zugzwang,
            _ => Idea::BuildUp,
        }
    }

    /// The winner's own moves, the last included.
    pub(crate) fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// Whether another defence might end in another way. A win in two leaves no time for that.
    pub(crate) fn is_example(&self) -> bool {
        self.route == Route::Example && self.moves() > 2
    }

    pub(crate) fn first(&self) -> Square {
        self.line[0]
    }

    /// The threats of the ending.
    pub(crate) fn cells(&self) -> Vec<Square> {
        self.ending.pair().map_or(vec![self.threat], Vec::from)
    }

    /// Whether the winner needs this cell, for the first move or for a line of the ending.
    pub(crate) fn needs(&self, square: Square) -> bool {
        self.first() == square || self.spans.iter().any(|span| span.contains(square))
    }

    /// How far ahead a player has to look to see it coming.
    pub(crate) fn difficulty(&self) -> usize {
        match self.route {
            Route::Forced => self.moves(),
            _ => self.moves() + QUIET_MOVES_HIDE,
        }
    }
}

pub(super) fn parity_idea(threat: Square) -> Idea {
    match is_on_odd_row(threat) {
        true => Idea::OddThreat,
        false => Idea::EvenThreat,
    }
}

impl Ending {
    /// Why the side to move cannot stop `winner`, who goes on to win on `win`.
    fn read(board: &Setup, winner: Side, win: Square) -> Option<Self> {
        let loser = winner.other();
        if !board.wins(loser).is_empty() || board.moves().any(|it| board.is_safe(loser, it)) {
            return None;
        }
        let wins = board.wins(winner);
        Some(match wins[..] {
            [] => Self::Zugzwang,
            [lower] => Self::Stacked([lower, above(lower)]),
            [first, second, ..] => {
                let last = if win > second && wins.contains(&win) {
                    win
                } else {
                    second
                };
                let run = Span {
                    from: first,
                    to: last,
                };
                let is_on_floor = board.rules().has_gravity() && first.row == 0 && last.row == 0;
                let pieces = || run.cells().filter(|&it| board.holds(winner, it)).count();
                let is_open_three = is_on_floor
                    && board.rules().connect() == 4
                    && last.column - first.column == 4
                    && pieces() == 3;
                match is_open_three {
                    true => Self::OpenThree([first, last]),
                    false => Self::TwoThreats([first, last]),
                }
            }
        })
    }

    /// The two threats, if it is a double threat of any kind.
    pub(crate) fn pair(self) -> Option<[Square; 2]> {
        match self {
            Self::TwoThreats(pair) | Self::OpenThree(pair) | Self::Stacked(pair) => Some(pair),
            Self::AtOnce | Self::Zugzwang => None,
        }
    }
}
