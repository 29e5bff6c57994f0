//! A guess at who stands better, without looking ahead. A hundred points are a clear advantage.

use super::position::{Position, Rows};
use crate::game::{Rules, Side};

/// The worth of an open line, by how many pieces it lacks. The first only ever orders moves.
const WORTH_WITH_GRAVITY: [i32; 5] = [1000, 20, 10, 3, 0];
const WORTH_WITHOUT_GRAVITY: [i32; 5] = [1000, 48, 28, 7, 0];

/// Any threat that the opponent does not undercut: it takes a column's upper part from them.
const THREAT: i32 = 25;
/// A threat on a row that falls to its owner when the rest of the board fills up.
const TIMELY_THREAT: i32 = 50;
/// Two threats, one on top of the other: blocking the lower one gives up the upper.
const STACKED_THREATS: i32 = 250;
/// Holding the threat that decides the game if nothing changes before the board is full.
const LAST_WORD: i32 = 130;

/// What an open line is worth with no piece in it, with one, and so on until it is whole.
pub(super) fn line_worth(rules: Rules) -> Vec<i32> {
    let by_missing = if rules.has_gravity() {
        WORTH_WITH_GRAVITY
    } else {
        WORTH_WITHOUT_GRAVITY
    };
    let worth = |pieces: usize| match pieces {
        0 => 0,
        // Counting the pieces as well gives long lines something to grow by.
        _ => by_missing.get(rules.connect() - pieces).unwrap_or(&0) + pieces as i32,
    };
    (0..=rules.connect()).map(worth).collect()
}

/// The points by which the side to move leads. Without `timing` only open lines count.
pub(super) fn lead(position: &Position, timing: bool) -> i32 {
    let mover = position.mover();
    let (mine, theirs) = (position.worth(mover), position.worth(mover.other()));
    if position.rules.has_gravity() {
        let threats = if timing {
            threat_points(position)
        } else {
            [0; 2]
        };
        mine - theirs + threats[mover.index()] - threats[mover.other().index()]
    } else {
        // Every line can be added to at once, so those of the side to move count for more.
        mine + mine / 4 - theirs
    }
}

/// What each side's threats are worth where discs fall: the theory of odd and even threats.
fn threat_points(position: &Position) -> [i32; 2] {
    let rules = position.rules;
    let timely_rows = Side::BOTH.map(|side| timely_rows(rules, side));
    let mut points = [0; 2];
    let mut rules_a_column = [false; 2];
    for column in 0..rules.width() {
        let threats = Side::BOTH.map(|side| position.threats(side, column));
        if threats == [0, 0] {
            continue;
        }
        // The game ends, or the cell is lost, before a threat just above the opponent's is reached.
        let live = [
            threats[0] & !(threats[1] << 1),
            threats[1] & !(threats[0] << 1),
        ];
        let timely = [live[0] & timely_rows[0], live[1] & timely_rows[1]];
        for (me, opponent) in [(0, 1), (1, 0)] {
            let stacked = live[me] & threats[me] >> 1;
            let comes_first =
                |rows: Rows| rows.trailing_zeros() < timely[opponent].trailing_zeros();
            points[me] += THREAT * i32::from(live[me] != 0)
                + TIMELY_THREAT * i32::from(comes_first(timely[me]))
                + STACKED_THREATS * i32::from(comes_first(stacked));
            rules_a_column[me] |= comes_first(timely[me]);
        }
    }
    // The side with the last move can answer every disc in its own column, and so collect its
    // timely cells. One timely threat of the other side's breaks that plan and comes first.
    let follower = Side::after(rules.cells() - 1);
    let by_rank = [follower.other().index(), follower.index()];
    if let Some(side) = by_rank.into_iter().find(|&side| rules_a_column[side]) {
        points[side] += LAST_WORD;
    }
    points
}

/// The rows that `side` gets in the last column to be filled. On the classic board these are the
/// odd rows for the first player and the even rows for the second.
fn timely_rows(rules: Rules, side: Side) -> Rows {
    const EVERY_OTHER_ROW: Rows = 0x5555_5555;
    if Side::after(rules.cells() - rules.height()) == side {
        EVERY_OTHER_ROW
    } else {
        !EVERY_OTHER_ROW
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    fn points(position: &str) -> [i32; 2] {
        let game = Game::from_position(Rules::default(), position).unwrap();
        threat_points(&Position::new(&game, line_worth(game.rules())))
    }

    #[test]
    fn an_even_threat_is_decisive_for_the_second_player_only() {
        let decisive = THREAT + TIMELY_THREAT + LAST_WORD;
        // B has a2, b2 and c2, and waits for d2.
        assert_eq!(points("11227363"), [0, decisive]);
        // A has the same three cells, which is the wrong row for A.
        assert_eq!(points("311227376")[0], THREAT);
    }
}
