//! The claims that settle a game, in words: a plan, and a count of the safe cells.

use super::claims::{Phrases, Speaker};
use super::names::runs;
use super::voice::Who;
use crate::coach::{Count, Plan};
use crate::game::Square;

impl Speaker<'_> {
    pub(super) fn plan(&self, plan: &Plan, is_kept: bool) -> Phrases {
        let Self { me, opponent, .. } = *self;
        if plan.is_empty() {
            return Phrases::of(format!(
                "leaves {opponent} no line that cannot simply be blocked"
            ));
        }
        let pairs: Vec<_> = plan.pairs.iter().map(|it| self.names(it, "and")).collect();
        let pairs = pairs.split_first().map(|(first, more)| match more {
            [] => format!("{first} answer each other"),
            _ => format!("{first} answer each other, as do {}", more.join(", and ")),
        });
        let answers = match (plan.follows_up, pairs) {
            (true, pairs) => {
                let but = pairs.map(|it| format!(" (but {it})")).unwrap_or_default();
                format!("{} every move in the same bin{but}", me.does("answer"))
            }
            (false, Some(pairs)) if plan.claimed.is_empty() => pairs,
            (false, pairs) => format!(
                "{} for {opponent} to play under {}, and {} there{}",
                me.does("wait"),
                self.names(&plan.claimed, "and"),
                if me == Who::You { "answer" } else { "answers" },
                pairs.map(|it| format!("; {it}")).unwrap_or_default()
            ),
        };
        let twins = plan.twin_bins.map(|bins| {
            let [one, other] = bins.map(|column| {
                self.voice
                    .move_name(self.game.rules(), Square { column, row: 0 })
            });
            format!("a move that fills bin {one} or {other} is answered in the other")
        });
        let no_line = format!("{} no line", opponent.does("get"));
        let result = match plan.goal.first() {
            Some(&cell) if self.is_threat_after(cell) => {
                format!(
                    "{no_line}, and {} at {}",
                    me.does("win"),
                    self.names(&plan.goal, "or")
                )
            }
            Some(_) => format!(
                "{no_line}, and {} one with {}",
                me.does("make"),
                self.names(&plan.goal, "and")
            ),
            None if plan.follows_up => no_line,
            None => format!("{no_line} that cannot be blocked"),
        };
        let action = format!(
            "{} plan that {}",
            if is_kept { "keeps to the" } else { "starts a" },
            if plan.wins() { "wins" } else { "cannot lose" }
        );
        (Phrases::of(action).and(format!("from here {answers}: {result}"))).and(twins)
    }

    fn is_threat_after(&self, cell: Square) -> bool {
        let after = self.game.after(self.square);
        after.is_ok_and(|it| it.completes_line(self.game.side_to_move(), cell))
    }

    pub(super) fn count(&self, counted: &Count) -> Phrases {
        let Count {
            winner,
            threats,
            safe,
            given_up,
            freed,
            last,
            ..
        } = counted;
        let [winner_is, loser] = [*winner, winner.other()].map(|it| self.voice.who(self.game, it));
        let whose = format!("{} {}", winner_is.possessive(), self.threats(threats));
        if counted.is_stacked() {
            return Phrases::of(format!(
                "keeps {} {}",
                winner_is.possessive(),
                self.new_threats(threats)
            ))
            .and(format!(
                "once the bin is filled up to {}, {loser} can only block that and give up {}",
                self.name(threats[0]),
                self.name(threats[1])
            ));
        }
        let is_shared = |&it: &Square| self.game.completes_line(winner.other(), it);
        let under = match (*last == *winner, &threats[..]) {
            (true, &[cell]) if is_shared(&cell) => {
                format!("{}, which both sides need", self.name(cell))
            }
            (true, [_]) => whose.clone(),
            (true, _) => format!("one of {whose}"),
            (false, _) => "another".to_owned(),
        };
        let plays_under = format!("{} to play under {under}", loser.does("have"));
        let waiting = Phrases::of("keeps the count right".to_owned());
        if *last != *winner {
            return waiting.and(format!(
                "when the safe moves run out, {winner_is} can give up one of the {}, and then {plays_under}",
                self.threats(threats)
            ));
        } else if !counted.is_short() {
            return waiting.and(format!(
                "{} out of safe moves first, and in the end {plays_under}",
                loser.does("run")
            ));
        } else if safe.len() + freed == 0 {
            return waiting.and(format!("no safe move is left, so {plays_under}"));
        }
        let named = runs(self.game.rules(), safe);
        let once = || {
            let are = if given_up.len() > 1 { "are" } else { "is" };
            format!("once the {} {are} given up", self.threats(given_up))
        };
        let mut count = match (safe.len(), freed) {
            (0, 1) => format!("one cell is safe {}", once()),
            (0, _) => format!("{freed} cells are safe {}", once()),
            (1, _) => format!("only {named} is safe for both"),
            (many, _) => format!("{many} cells are safe for both ({named})"),
        };
        if !safe.is_empty() && *freed > 0 {
            count += &format!(", and {freed} more {}", once());
        }
        let gets = winner_is.does("get");
        waiting.and(format!("{count}: {gets} the last, so {plays_under}"))
    }
}
