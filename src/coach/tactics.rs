//! What anybody could see on the board once it is pointed out. Nothing here searches.

use crate::game::{Game, Side, Square};

const UP: (isize, isize) = (0, 1);

/// An empty cell that would complete a line, whether it can be played yet or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub(crate) square: Square,
    /// One side or both.
    pub(crate) sides: Vec<Side>,
}

/// What a move does on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    WinsNow,
    /// There is no other move.
    Forced,
    /// It threatens to win at both cells, and the opponent cannot win first.
    TwoThreats([Square; 2]),
    /// It threatens to win at the first cell, and a block there opens up the second, on top.
    StackedThreats([Square; 2]),
    /// The opponent was about to win on this very cell, and on no other.
    Blocks,
    /// It blocks one of the cells at which the opponent was about to win.
    BlocksOneOf(Vec<Square>),
    /// Every other move lets the opponent win at once, at one of these cells.
    AvoidsLosingAt(Vec<Square>),
    /// The opponent could have made two threats at once with any of these moves, and now cannot.
    StopsTwoThreats(Vec<Square>),
    /// These empty cells now complete a line for the mover, and did not before.
    Threatens(Vec<Square>),
}

/// Every threat on the board of an unfinished game.
pub(crate) fn threats(game: &Game) -> Vec<Threat> {
    let threat = |square| {
        let mut sides = Side::BOTH.to_vec();
        sides.retain(|&side| !game.is_over() && game.completes_line(side, square));
        (!sides.is_empty()).then_some(Threat { square, sides })
    };
    game.rules().squares().filter_map(threat).collect()
}

/// The most telling thing that a legal move does, if it does anything that shows.
pub(super) fn tactic(game: &Game, square: Square) -> Option<Tactic> {
    let (me, opponent) = (game.side_to_move(), game.side_to_move().other());
    if game.completes_line(me, square) {
        return Some(Tactic::WinsNow);
    }
    let after = game.after(square).ok()?;
    let is_safe = winning_moves(&after, opponent).is_empty();
    let dangers = winning_moves(game, opponent);
    let mine = threatened_cells(game, me);

    if let Some(tactic) = double_threat(game, me, square, &mine).filter(|_| is_safe) {
        Some(tactic)
    } else if dangers == [square] {
        Some(Tactic::Blocks)
    } else if dangers.contains(&square) {
        Some(Tactic::BlocksOneOf(dangers))
    } else if game.legal_moves() == [square] {
        Some(Tactic::Forced)
    } else if !is_safe {
        None
    } else if let Some(cells) = losses_elsewhere(game, square) {
        Some(Tactic::AvoidsLosingAt(cells))
    } else if let Some(moves) = stopped_double_threats(game, &after) {
        Some(Tactic::StopsTwoThreats(moves))
    } else {
        let mut cells = threatened_cells(&after, me);
        cells.retain(|cell| !mine.contains(cell));
        (!cells.is_empty()).then_some(Tactic::Threatens(cells))
    }
}

/// The moves with which `side` would win, if it were its turn.
fn winning_moves(game: &Game, side: Side) -> Vec<Square> {
    let mut moves = game.legal_moves();
    moves.retain(|&square| game.completes_line(side, square));
    moves
}

fn threatened_cells(game: &Game, side: Side) -> Vec<Square> {
    let squares = game.rules().squares();
    squares
        .filter(|&square| game.completes_line(side, square))
        .collect()
}

/// Where the opponent would win at once after the other moves, if that is so after each of them.
fn losses_elsewhere(game: &Game, square: Square) -> Option<Vec<Square>> {
    let others = game
        .legal_moves()
        .into_iter()
        .filter(|&other| other != square);
    let loss = |other| {
        let after = game.after(other).ok()?;
        winning_moves(&after, after.side_to_move()).first().copied()
    };
    others.map(loss).collect()
}

/// The opponent's moves that would have made a double threat in `game`, if none does in `after`.
fn stopped_double_threats(game: &Game, after: &Game) -> Option<Vec<Square>> {
    let opponent = after.side_to_move();
    let double_threats = |game: &Game| {
        let standing = threatened_cells(game, opponent);
        let mut moves = game.legal_moves();
        moves.retain(|&square| double_threat(game, opponent, square, &standing).is_some());
        moves
    };
    let before = double_threats(game);
    (!before.is_empty() && double_threats(after).is_empty()).then_some(before)
}

/// The two threats that `side` would have after playing `square`, if one block cannot meet both.
/// `standing` are the cells that it threatens already.
fn double_threat(game: &Game, side: Side, square: Square, standing: &[Square]) -> Option<Tactic> {
    let mut cells: Vec<_> = threats_through(game, side, square).collect();
    cells.extend(standing.iter().filter(|&&cell| cell != square));
    cells.sort_unstable();
    cells.dedup();
    let can_be_played = |cell: &Square| {
        !game.rules().has_gravity()
            || game.landing(cell.column) == Some(*cell)
            || square.step(UP) == Some(*cell)
    };
    let mut playable = cells.iter().copied().filter(can_be_played);
    let first = playable.next()?;
    if let Some(second) = playable.next() {
        return Some(Tactic::TwoThreats([first, second]));
    }
    let on_top = first.step(UP).filter(|cell| cells.contains(cell))?;
    Some(Tactic::StackedThreats([first, on_top]))
}

/// The last empty cell of each line through `square` that a piece of `side` there would leave one
/// short.
fn threats_through(game: &Game, side: Side, square: Square) -> impl Iterator<Item = Square> {
    let rules = game.rules();
    let length = rules.connect() as isize;
    let last_gap = move |(across, up): (isize, isize), first: isize| {
        let mut gap = None;
        for step in (first..first + length).filter(|&step| step != 0) {
            let cell = square.step((across * step, up * step));
            let cell = cell.filter(|&cell| rules.contains(cell))?;
            match game.side_at(cell) {
                Some(holder) if holder == side => {}
                None if gap.is_none() => gap = Some(cell),
                _ => return None,
            }
        }
        gap
    };
    rules.directions().iter().flat_map(move |&direction| {
        (1 - length..=0).filter_map(move |first| last_gap(direction, first))
    })
}
