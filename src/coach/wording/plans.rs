//! The claims that decide a game, in words: a plan, and threats that win by themselves.

use super::claims::{Phrases, Speaker};
use crate::coach::{Claim, Count, Plan};
use crate::game::Square;

impl Speaker<'_> {
    pub(super) fn plan(self, plan: &Plan, is_kept: bool) -> Phrases {
        let opponent = self.opponent();
        if plan.is_standoff() {
            return Phrases::of(format!(
                "leaves {opponent} no line that cannot simply be blocked"
            ));
        }
        let action = Phrases::of(format!(
            "{} {} plan",
            if is_kept { "keeps to the" } else { "starts a" },
            if plan.wins() { "winning" } else { "drawing" }
        ));
        let Some(answers) = self.answers(plan) else {
            return action;
        };
        let aim = self.aim(plan).map(|aim| format!("the aim is {aim}"));
        let no_line = format!("that way {} no line", opponent.does("get"));
        action.and(answers).and(aim.unwrap_or(no_line))
    }

    /// A plan that is not the player's to play now, without its rule.
    pub(super) fn distant_plan(self, plan: &Plan) -> String {
        let aim = self.aim(plan).map(|aim| format!(", aimed at {aim}"));
        format!("starts a winning plan{}", aim.unwrap_or_default())
    }

    /// `the threat at d3` or `a line through d3 and e4`: what a plan wins with, at the latest.
    fn aim(self, plan: &Plan) -> Option<String> {
        let (&first, mover) = (plan.goal.first()?, self.game.side_to_move());
        Some(
            match self
                .game
                .after(self.reason.square())
                .ok()?
                .completes_line(mover, first)
            {
                true => format!("the threat at {}", self.lit_cells(&plan.goal, "or")?),
                false => format!("a line through {}", self.lit_cells(&plan.goal, "and")?),
            },
        )
    }

    /// The whole rule of a plan in one sentence, since following half of it would lose. Returns
    /// `None` unless the plan's pairs are lit.
    fn answers(self, plan: &Plan) -> Option<String> {
        let mut rule = format!("{} every move in the same bin", self.me().does("answer"));
        for (index, pair) in plan.pairs.iter().enumerate() {
            let pair = self.lit_cells(pair, "and")?;
            rule += &match index {
                0 => format!(", but {pair} answer each other"),
                _ => format!(", as do {pair}"),
            };
        }
        if let Some(bins) = plan.twin_bins {
            let [one, other] = bins.map(|column| self.typed(Square { column, row: 0 }));
            rule += &format!("; a move that fills {one} or {other} is answered in the other");
        }
        Some(rule)
    }

    pub(super) fn count(self, count: &Count) -> String {
        let [winner, loser] = [count.winner, count.winner.other()].map(|side| self.who(side));
        let (whose, threats) = (winner.possessive(), &count.threats);
        let is_just_named = self.reason.claims.first() == Some(&Claim::Threatens(threats.clone()));
        if count.is_stacked() {
            let cannot = format!("when their bin fills, {loser} cannot block both");
            return match is_just_named {
                true => cannot,
                false => format!(
                    "{} stacked threats{}: {cannot}",
                    winner.does("have"),
                    self.at(threats, "and")
                ),
            };
        }
        let threat = match threats[..] {
            [_] if is_just_named => "that threat".to_owned(),
            _ => format!("{whose} threat{}", self.at(threats, "or")),
        };
        let so = format!("so {loser} must play under {threat}");
        match count.spare_moves {
            None => format!("in the end {winner} can force {loser} to play under {threat}"),
            Some(0) => format!("no spare move is left, {so}"),
            Some(1) => format!("{} the only spare move, {so}", winner.does("get")),
            Some(many) => format!(
                "{} the last of {many} spare moves, {so}",
                winner.does("get")
            ),
        }
    }
}
