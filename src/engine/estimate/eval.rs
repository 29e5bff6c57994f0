//! The static evaluation: who stands better, without looking ahead. 100 is a clear advantage.
//!
//! Where discs fall, most games are decided when the board is nearly full and somebody has to play
//! under a threat. Who that is depends on the rows of the threats: see [`parity_rows`].

use super::board::SearchBoard;
use super::line_weights::parity_rows;
use super::spot::Rows;
use crate::game::Side;

/// The points for having the move. Without them, lines that end after a forced block are misjudged.
const TEMPO: i32 = 25;
/// The points for a threat that the opponent does not undercut. Such a threat keeps the opponent
/// out of the column's upper part.
const THREAT: i32 = 35;
/// The points for a column's lowest parity threat, which is one on its owner's parity rows.
const PARITY_THREAT: i32 = 25;
/// The points for two threats, one on top of the other: blocking the lower gives up the upper.
const STACKED_THREATS: i32 = 100;
/// The points for the threats that decide the game if nothing changes before the board is full.
const ZUGZWANG: i32 = 130;

/// The points by which the side to move leads.
pub(super) fn evaluate(board: &SearchBoard) -> i32 {
    let mover = board.mover();
    let (mine, theirs) = (board.weight(mover), board.weight(mover.other()));
    if !board.rules.has_gravity() {
        // Every line can be added to at once, so those of the side to move count for more.
        return mine + mine / 4 - theirs;
    }
    let threats = if board.parity {
        threat_points(board)
    } else {
        [0; 2]
    };
    TEMPO + mine - theirs + threats[mover.index()] - threats[mover.other().index()]
}

/// What each side's threats are worth.
fn threat_points(board: &SearchBoard) -> [i32; 2] {
    let rules = board.rules;
    let parity_rows = Side::BOTH.map(|side| parity_rows(rules, side));
    let mut points = [0; 2];
    let mut ending = ParityEnding::new(Side::after(rules.cells() - 1));
    for column in 0..rules.width() {
        let threats_of = |side| board.threats(side, column);
        let threats = [threats_of(Side::First), threats_of(Side::Second)];
        if threats == [0, 0] {
            continue;
        }
        // The game ends, or the cell is lost, before a threat just above the opponent's is reached.
        let live = [
            threats[0] & !(threats[1] << 1),
            threats[1] & !(threats[0] << 1),
        ];
        let on_parity = [live[0] & parity_rows[0], live[1] & parity_rows[1]];
        for (me, opponent) in [(0, 1), (1, 0)] {
            let stacked = live[me] & threats[me] >> 1;
            points[me] += THREAT * i32::from(live[me] != 0)
                + PARITY_THREAT * i32::from(is_lower(on_parity[me], on_parity[opponent]))
                + STACKED_THREATS * i32::from(is_lower(stacked, on_parity[opponent]));
        }
        ending.add_column(live, on_parity);
    }
    if let Some(side) = ending.winner() {
        points[side.index()] += ZUGZWANG;
    }
    points
}

/// Whether the lowest of `rows` is below all of `others`.
fn is_lower(rows: Rows, others: Rows) -> bool {
    rows.trailing_zeros() < others.trailing_zeros()
}

/// Who wins as the board fills up, by the theory of odd and even threats.
///
/// The follower is the side with the board's last move, and the leader the other. By answering
/// every disc in its own column the follower collects its parity rows. But a threat on one of the
/// leader's rows, whoever holds it, puts an odd number of cells out of play and so turns the tables.
struct ParityEnding {
    follower: Side,
    /// The columns in which the leader alone has the lowest threat on the leader's rows, minus
    /// those in which the follower alone has it.
    leaders_surplus: i32,
    /// The columns in which the lowest threat on the leader's rows belongs to both sides.
    shared: u32,
    follower_has_parity_threat: bool,
}

impl ParityEnding {
    fn new(follower: Side) -> Self {
        Self {
            follower,
            leaders_surplus: 0,
            shared: 0,
            follower_has_parity_threat: false,
        }
    }

    fn add_column(&mut self, live: [Rows; 2], on_parity: [Rows; 2]) {
        let (follower, leader) = (self.follower.index(), self.follower.other().index());
        // Nothing above the follower's parity threat is ever reached.
        let reached = !on_parity[follower] & on_parity[follower].wrapping_sub(1);
        let leaders = on_parity[leader] & reached;
        let followers = live[follower] & reached;
        self.leaders_surplus += i32::from(is_lower(leaders, followers));
        self.leaders_surplus -= i32::from(is_lower(followers, leaders));
        self.shared +=
            u32::from(leaders != 0 && leaders.trailing_zeros() == followers.trailing_zeros());
        self.follower_has_parity_threat |= on_parity[follower] != 0 && leaders == 0;
    }

    fn winner(&self) -> Option<Side> {
        match (self.leaders_surplus, self.shared) {
            (1.., _) => Some(self.follower.other()),
            (0, shared) if shared % 2 == 1 => Some(self.follower.other()),
            (..=-2, _) | (_, 1..) => Some(self.follower),
            _ => self.follower_has_parity_threat.then_some(self.follower),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Rules};

    fn points(position: &str) -> [i32; 2] {
        let game = Game::from_position(Rules::default(), position).unwrap();
        threat_points(&SearchBoard::new(game.current(), true))
    }

    #[test]
    fn an_even_threat_is_decisive_for_the_second_player_only() {
        let decisive = THREAT + PARITY_THREAT + ZUGZWANG;
        // B has a2, b2 and c2, and waits for d2.
        assert_eq!(points("11227363"), [0, decisive]);
        // A has the same three cells, which is the wrong row for A.
        assert_eq!(points("311227376")[0], THREAT);
    }

    #[test]
    fn odd_threats_are_counted_against_each_other() {
        const EVEN: Rows = 0b10;
        const ODD: Rows = 0b100;
        // Each column is A's threats and B's, on the classic board.
        let winner = |columns: &[[Rows; 2]]| {
            let mut ending = ParityEnding::new(Side::Second);
            for &[first, second] in columns {
                ending.add_column([first, second], [first & ODD, second & EVEN]);
            }
            ending.winner()
        };
        assert_eq!(winner(&[[ODD, 0], [0, EVEN]]), Some(Side::First));
        assert_eq!(winner(&[[ODD, EVEN]]), Some(Side::Second));
        assert_eq!(winner(&[[ODD, 0], [0, ODD]]), None);
        assert_eq!(winner(&[[0, ODD]]), None);
        assert_eq!(winner(&[[0, ODD], [0, ODD]]), Some(Side::Second));
        assert_eq!(winner(&[[ODD, ODD]]), Some(Side::First));
    }
}
