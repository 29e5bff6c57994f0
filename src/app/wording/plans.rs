//! Wins in words: the mover's own, and those that a move prevents, allows or misses.
//!
//! Whatever holds only for one line of play says so.

use super::ideas::row_kind;
use super::names::{capital, cells, count, in_order, place, span};
use super::voice::Voice;
use crate::coach::{Ending, FollowUp, Idea, Plan, Role, Route, favoured_side};
use crate::game::{Game, Square};

const ONE_LINE: &str = "one line of best play";
/// More forced replies than this are counted, not named.
const BLOCKS_NAMED: usize = 4;

/// Tells one plan. The game gives the rules and the players' letters.
pub(super) struct Teller<'a> {
    voice: Voice<'a>,
    game: &'a Game,
    plan: &'a Plan,
    winner: char,
    loser: char,
}

impl<'a> Teller<'a> {
    pub(super) fn new(voice: Voice<'a>, game: &'a Game, plan: &'a Plan) -> Self {
        let [winner, loser] = [plan.winner, plan.winner.other()].map(|side| game.symbol(side));
        Self {
            voice,
            game,
            plan,
            winner,
            loser,
        }
    }

    /// `it makes two threats at once, at b1 and f1`, of the plan's first move.
    pub(super) fn deed(&self, role: Role) -> String {
        let Self { plan, loser, .. } = *self;
        match (plan.idea, &plan.route) {
            (Idea::Win, _) => "it wins now".to_owned(),
            (Idea::DoubleThreat, _) => format!("it makes {}", self.two_threats()),
            (Idea::Forcing, _) => self.chain(),
            (_, Route::FollowUp(follow_up)) => format!(
                "from then on, {}. That way {loser} never gets a line, and {}",
                following_up(self.game, follow_up, loser),
                self.follow_up_ending()
            ),
            (Idea::Zugzwang, _) if plan.moves() == 2 => format!(
                "it leaves {loser} no safe move, which is zugzwang: playing {} gives up {}",
                self.name(self.last_defence()),
                self.name(plan.threat)
            ),
            (Idea::StackedThreats, _) => self.stacked(role),
            _ => self.quiet_move(role),
        }
    }

    /// `win at e3`, to follow "lets B" or "B could". It may run on into a second sentence.
    pub(super) fn outline(&self) -> String {
        let plan = self.plan;
        let first = place(self.voice, self.game.rules(), plan.first());
        match (plan.idea, plan.ending) {
            (Idea::Win, _) => format!("win at {}", self.name(plan.threat)),
            (Idea::DoubleThreat, Ending::OpenThree(_)) => format!(
                "make an open three on the floor with {first}, and win at {}",
                self.threats("or")
            ),
            (Idea::DoubleThreat, _) => format!("play {first} and make {}", self.double_threat()),
            (Idea::Forcing, _) => format!(
                "win by a chain of threats, from {first} to {}",
                self.double_threat()
            ),
            (Idea::FollowUp, _) => format!(
                "play {first} and then follow up, move for move, to get {}",
                span(self.game.rules(), plan.span)
            ),
            (Idea::Zugzwang, _) if plan.moves() == 2 => {
                format!(
                    "play {first} and win by zugzwang, at {}",
                    self.name(plan.threat)
                )
            }
            _ => format!("win with {first}; {}", self.example()),
        }
    }

    /// `from making a double threat at b1 and f1 with bin 3`, of a win by threats.
    pub(super) fn parried(&self) -> String {
        let first = place(self.voice, self.game.rules(), self.plan.first());
        match (self.plan.idea, self.plan.ending) {
            (Idea::Forcing, _) => format!(
                "from starting a chain of threats with {first}, which would end in {}",
                self.double_threat()
            ),
            (_, Ending::OpenThree(_)) => format!(
                "from making an open three on the floor, with wins at both {}",
                self.threats("and")
            ),
            _ => format!("from making {} with {first}", self.double_threat()),
        }
    }

    /// `in one line of best play B gets an even-row threat at c4 and wins by zugzwang`
    pub(super) fn example(&self) -> String {
        let (winner, threat) = (self.winner, self.threat());
        let ending = match (self.plan.ending, self.plan.made_at) {
            (Ending::Zugzwang, None) => format!("{winner}'s {threat} wins by zugzwang"),
            (Ending::Zugzwang, _) => {
                format!("{winner} gets {} and wins by zugzwang", self.a_threat())
            }
            _ if self.plan.idea == Idea::StackedThreats => {
                format!("{winner}'s {} decide", self.double_threat())
            }
            _ => format!("{winner} gets {}", self.double_threat()),
        };
        match self.plan.route {
            Route::Example => format!("in {ONE_LINE} {ending}"),
            _ => ending,
        }
    }

    /// `in one line of best play, to stacked threats at d2 and d3`, to follow "would lose".
    pub(super) fn downfall(&self) -> String {
        match self.plan.ending {
            Ending::Zugzwang => format!("in {ONE_LINE}, by zugzwang under {}", self.a_threat()),
            _ => format!("in {ONE_LINE}, to {}", self.double_threat()),
        }
    }

    /// How a finished game was won.
    pub(super) fn history(&self) -> String {
        match self.plan.ending {
            Ending::AtOnce => format!("with {}", span(self.game.rules(), self.plan.span)),
            Ending::Zugzwang => format!(
                "by zugzwang: {} ran out of safe moves and had to play {}, under {}'s threat at {}",
                self.loser,
                self.name(self.last_defence()),
                self.winner,
                self.name(self.plan.threat)
            ),
            _ => format!("with {}", self.double_threat()),
        }
    }

    fn name(&self, square: Square) -> String {
        self.game.rules().cell_name(square)
    }

    fn threats(&self, conjunction: &str) -> String {
        cells(self.game.rules(), &self.plan.cells(), conjunction)
    }

    fn last_defence(&self) -> Square {
        self.plan.line[self.plan.line.len() - 2]
    }

    /// `odd-row threat at e3`. The row is left out unless it favours the winner.
    fn threat(&self) -> String {
        let (cell, name) = (self.plan.threat, self.name(self.plan.threat));
        match self.is_favoured() {
            true => format!("{}-row threat at {name}", row_kind(cell)),
            false => format!("threat at {name}"),
        }
    }

    fn a_threat(&self) -> String {
        let article = if self.is_favoured() { "an" } else { "a" };
        format!("{article} {}", self.threat())
    }

    fn is_favoured(&self) -> bool {
        self.plan.ending == Ending::Zugzwang
            && favoured_side(self.game.rules(), self.plan.threat) == self.plan.winner
    }

    fn two_threats(&self) -> String {
        match self.plan.ending {
            Ending::Stacked([lower, upper]) => format!(
                "two threats, one on top of the other: blocking {} gives up {}",
                self.name(lower),
                self.name(upper)
            ),
            _ => format!("two threats at once, at {}", self.threats("and")),
        }
    }

    fn double_threat(&self) -> String {
        let kind = match self.plan.ending {
            Ending::Stacked(_) => "stacked threats",
            Ending::OpenThree(_) => "an open three, with wins",
            _ => "a double threat",
        };
        format!("{kind} at {}", self.threats("and"))
    }

    fn chain(&self) -> String {
        let Self {
            plan,
            winner,
            loser,
            ..
        } = *self;
        let setup = &plan.line[..plan.line.len() - 2];
        let blocks: Vec<_> = setup.iter().copied().skip(1).step_by(2).collect();
        let blocks = match blocks.len() {
            ..=BLOCKS_NAMED => in_order(self.game.rules(), &blocks),
            many => count(many, "time"),
        };
        format!(
            "it starts a chain of threats. {loser} has to block {blocks}, and then {winner}'s {} \
             makes {}",
            self.name(setup[setup.len() - 1]),
            self.double_threat()
        )
    }

    fn follow_up_ending(&self) -> String {
        let Self {
            plan,
            winner,
            loser,
            ..
        } = *self;
        match (plan.ending, plan.made_at) {
            (Ending::Zugzwang, None | Some(0)) => format!(
                "in the end {loser} has to play under {winner}'s {}: zugzwang",
                self.threat()
            ),
            _ => format!("{winner} gets {}", span(self.game.rules(), plan.span)),
        }
    }

    fn stacked(&self, role: Role) -> String {
        let (loser, both) = (self.loser, self.threats("and"));
        let is_new = self
            .plan
            .spans
            .iter()
            .any(|it| it.contains(self.plan.first()));
        let deed = match role {
            _ if is_new => format!("it stacks two threats, at {both}"),
            Role::Climbs => format!("it fills the bin under the stacked threats at {both}"),
            _ => return self.quiet_move(role),
        };
        format!("{deed}. When the bin reaches them, {loser} can block only the lower one")
    }

    fn quiet_move(&self, role: Role) -> String {
        let Self {
            game,
            plan,
            winner,
            loser,
            ..
        } = *self;
        let (rules, threat) = (game.rules(), self.threat());
        let deed = match role {
            Role::Threatens if self.is_favoured() => format!(
                "it makes a threat at {}, and {} rows favour {winner}",
                self.name(plan.threat),
                row_kind(plan.threat)
            ),
            Role::Threatens => format!("it makes a {threat}"),
            Role::Builds(line) => format!("it builds {}", span(rules, line)),
            Role::Forces(block) => {
                format!(
                    "it threatens {}, so {loser} has to block there",
                    self.name(block)
                )
            }
            Role::Climbs => format!("it fills the bin under {winner}'s {threat}"),
            Role::Supports(cell, line) => format!(
                "it fills the bin towards {}, a cell of {}",
                self.name(cell),
                span(rules, line)
            ),
            Role::Waits => format!("it is a waiting move that keeps {winner}'s {threat}"),
            Role::GetsThereFirst(other) => format!(
                "it takes {} first: after {}, {loser} could save the game there",
                self.name(plan.first()),
                place(self.voice, rules, other)
            ),
            Role::Unclear => "it keeps the win".to_owned(),
        };
        let is_named = matches!(role, Role::Threatens | Role::Climbs | Role::Waits);
        match plan.ending {
            Ending::Zugzwang if is_named => format!(
                "{deed}. In {ONE_LINE} {loser} runs out of safe moves and has to play under it \
                 (zugzwang)"
            ),
            Ending::Zugzwang => format!(
                "{deed}. {}: {loser} runs out of safe moves",
                capital(self.example())
            ),
            _ => format!("{deed}. {}", capital(self.example())),
        }
    }
}

/// `answer each of B's moves in the same bin`
pub(super) fn following_up(game: &Game, follow_up: &FollowUp, leader: char) -> String {
    let usual = format!("answer each of {leader}'s moves in the same bin");
    match follow_up
        .swap
        .map(|both| both.map(|it| game.rules().cell_name(it)))
    {
        Some([one, other]) => format!("{usual} (but {one} and {other} answer each other)"),
        None => usual,
    }
}
