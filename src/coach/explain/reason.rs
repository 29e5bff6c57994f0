//! From claims to what is shown of them: one idea, some cells and a line.

use super::attack::{Attack, Ending};
use super::claim::{Claim, Reason};
use super::idea::Idea;
use super::threat::{favoured_side, is_on_odd_row};
use super::what_if::above;
use crate::game::{Game, Setup, Side, Square};

/// How many moves of a line a player can easily follow.
const MOVES_IN_SIGHT: usize = 5;

impl Reason {
    /// The reason that `claims` give for playing `square` in `game`.
    pub(super) fn new(game: &Game, square: Square, claims: Vec<Claim>) -> Self {
        let (board, me) = (Setup::from(game.current()), game.side_to_move());
        let after = board.with(me, square);
        let sequel = claims.iter().find_map(|claim| sequel(claim, &after, me));
        let line = [vec![square], sequel.unwrap_or_default()].concat();
        let mut cells = Vec::new();
        let mut named = Vec::from_iter(claims.iter().flat_map(|claim| cells_of(claim, square)));
        for &cell in &named {
            // Scripts are promised that each of `cells` has a point that they can check.
            let is_in_sight = line.iter().take(MOVES_IN_SIGHT).any(|&next| next == cell);
            let has_point = is_in_sight || Side::BOTH.iter().any(|&side| after.has_two(side, cell));
            if has_point && !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        if cells.is_empty() && !claims.is_empty() {
            cells.push(square);
        }
        if let [Claim::Follows { plan, .. }] = &claims[..] {
            named.extend(plan.exceptions().iter().map(|(square, _)| square));
        }
        Self {
            named,
            idea: idea(&claims, &board, me, &line, &cells),
            cells,
            line,
            claims,
            keeping: Vec::new(),
        }
    }

    /// The reason for the first move of `attack`, boxed so that a claim can hold it.
    pub(super) fn of_attack(game: &Game, attack: Attack) -> Box<Self> {
        Self::new(game, attack.first(), vec![Claim::Attacks(attack)]).into()
    }
}

/// The moves that show a claim, after the move itself.
fn sequel(claim: &Claim, after: &Setup, me: Side) -> Option<Vec<Square>> {
    Some(match claim {
        Claim::Attacks(attack) => attack.line[1..].to_vec(),
        Claim::Prepares { reply, next, .. } => [&[*reply], &next.line[..]].concat(),
        Claim::Follows { plan, .. } if plan.wins => {
            let answer =
                |board: &Setup, last: Option<Square>| plan.answers(board, last?).0.first().copied();
            after.play_out(me.other(), me, answer)
        }
        Claim::Counts(count) => count.line.clone(),
        Claim::Line { moves, .. } => moves.clone(),
        Claim::Allows(reply) | Claim::Faces(reply) => reply.line.clone(),
        _ => return None,
    })
}

fn cells_of(claim: &Claim, square: Square) -> Vec<Square> {
    let with_first = |first, cells: &[Square]| [&[first], cells].concat();
    match claim {
        Claim::Attacks(attack) => attack.ending.cells(),
        Claim::Line { ending, .. } => ending.cells(),
        Claim::Blocks | Claim::Centre | Claim::Forestalls { .. } => vec![square],
        Claim::Threatens(cells) | Claim::Avoids(cells) => cells.clone(),
        Claim::Forces(block) => vec![square, *block],
        Claim::Denies(threats) => with_first(square, threats),
        Claim::Guards(attack) | Claim::Trap { attack, .. } => {
            with_first(attack.first(), &attack.ending.cells())
        }
        Claim::Follows { plan, .. } => plan.goal.clone(),
        Claim::Counts(count) => count.threats.clone(),
        Claim::Builds(line) | Claim::Spoils(line) | Claim::Card { aim: Some(line) } => {
            line.cells().collect()
        }
        Claim::Allows(other) | Claim::Misses(other) => {
            with_first(other.square(), &main_cells(other))
        }
        Claim::Prepares { next: other, .. }
        | Claim::Rejects { reply: other, .. }
        | Claim::Faces(other) => main_cells(other),
        Claim::Waits
        | Claim::HoldsOut
        | Claim::Standoff
        | Claim::Card { aim: None }
        | Claim::Fails { .. } => Vec::new(),
    }
}

/// The cells of a reason's first claim, which is all that is told of a move within another's
/// reason.
fn main_cells(reason: &Reason) -> Vec<Square> {
    let first = reason.claims.first();
    first.map_or_else(Vec::new, |claim| cells_of(claim, reason.square()))
}

fn idea(claims: &[Claim], board: &Setup, me: Side, line: &[Square], cells: &[Square]) -> Idea {
    let is_poisoned = |&cell: &Square| board.is_threat(me.other(), cell);
    let is_zugzwang = || {
        let ending = Ending::of_line(board, me, line);
        let is_won = |win| board.after_line(me, line).line_through(me, win).is_some();
        matches!(ending, Some(Ending::Zugzwang(win)) if is_won(win) && cells.contains(&win))
    };
    match claims {
        []
        | [
            Claim::Line { .. } | Claim::Faces(_) | Claim::Card { aim: None } | Claim::Fails { .. },
            ..,
        ] => Idea::None,
        [Claim::Attacks(attack), ..] => attack_idea(attack),
        [Claim::Blocks, ..] => Idea::Block,
        [Claim::HoldsOut, ..] => Idea::HoldOut,
        [Claim::Guards(attack), ..] if is_open_three(attack) => Idea::OpenThree,
        [
            Claim::Guards(_)
            | Claim::Denies(_)
            | Claim::Rejects { .. }
            | Claim::Spoils(_)
            | Claim::Forestalls { .. },
            ..,
        ] => Idea::Prevention,
        [Claim::Avoids(cells), ..] if cells.iter().any(is_poisoned) => Idea::PoisonedCell,
        [.., Claim::Counts(count)] if count.is_stacked() => Idea::StackedThreats,
        [Claim::Threatens(_), ..] if line.len() == 3 && is_zugzwang() => Idea::Zugzwang,
        [Claim::Threatens(threats), ..] if favoured_side(board.rules(), threats[0]) == me => {
            parity_idea(threats[0])
        }
        [Claim::Avoids(_), ..] => Idea::SafeMove,
        [.., Claim::Counts(_)] if is_zugzwang() => Idea::Zugzwang,
        [.., Claim::Counts(count)] => parity_idea(count.threats[0]),
        [Claim::Threatens(threats), ..] => parity_idea(threats[0]),
        [Claim::Waits | Claim::Counts(_), ..] => Idea::SafeMove,
        [
            Claim::Prepares { .. }
            | Claim::Trap { .. }
            | Claim::Builds(_)
            | Claim::Forces(_)
            | Claim::Card { .. },
            ..,
        ] => Idea::BuildUp,
        [Claim::Standoff, ..] => Idea::Standoff,
        [Claim::Follows { .. }, ..] => Idea::FollowUp,
        [Claim::Centre, ..] => Idea::Centre,
        [Claim::Allows(reply), ..] => overlooked(board, line[0], reply),
        [Claim::Misses(better), ..] => better.idea,
    }
}

fn attack_idea(attack: &Attack) -> Idea {
    match attack.moves() {
        1 => Idea::Win,
        2 => Idea::DoubleThreat,
        _ => Idea::Forcing,
    }
}

fn parity_idea(threat: Square) -> Idea {
    match is_on_odd_row(threat) {
        true => Idea::OddThreat,
        false => Idea::EvenThreat,
    }
}

fn is_open_three(attack: &Attack) -> bool {
    attack.moves() == 2 && matches!(attack.ending, Ending::OpenThree(_))
}

/// The idea that a player overlooked, whose move on `square` allowed `reply`.
fn overlooked(board: &Setup, square: Square, reply: &Reason) -> Idea {
    let is_on_top = board.rules().has_gravity() && reply.square() == above(square);
    match reply.idea {
        Idea::Win | Idea::Block if is_on_top => Idea::PoisonedCell,
        Idea::Win => Idea::Block,
        _ if reply.attack().is_some_and(is_open_three) => Idea::OpenThree,
        idea => idea,
    }
}
