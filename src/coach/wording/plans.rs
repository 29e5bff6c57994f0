//! The claims that decide a game, in words: a plan, and threats that win by themselves.

use super::claims::{Phrases, Speaker};
use super::names::{cells, list};
use crate::coach::strategy::{Clause, Mark, Reading};
use crate::coach::{Claim, Count, Plan};
use crate::game::{Rules, Square};

/// A plan that takes more words than this does not fit a hint, and is given as a list of marks.
const PLAN_WORDS: usize = 16;

/// `answer in the same bin, but claim e3 (+); take f2 (1) when you can`
pub(crate) fn instructions(rules: Rules, marks: &[(Square, Mark)]) -> String {
    let named = |wanted: Mark| {
        let marked = marks.iter().filter(|(_, mark)| *mark == wanted);
        let squares = Vec::from_iter(marked.map(|(square, _)| *square));
        let names = cells(rules, &squares, "and");
        (!squares.is_empty()).then(|| (format!("{names} ({})", wanted.sign()), squares.len()))
    };
    let pairs = (0..Mark::PAIRS).filter_map(|pair| named(Mark::Pair(pair)));
    let (lone, pairs): (Vec<_>, Vec<_>) = pairs.partition(|&(_, count)| count == 1);
    let answer = |(names, _): &(String, usize)| format!("answer the last move with {names}");
    let mut parts = Vec::from_iter(lone.iter().map(answer));
    if let [(first, _), others @ ..] = &pairs[..] {
        let others = String::from_iter(others.iter().map(|(names, _)| format!(", as do {names}")));
        parts.push(format!("{first} answer each other{others}"));
    }
    parts.extend(named(Mark::Claim).map(|(names, _)| format!("claim {names}")));
    let numbers = Vec::from_iter((1..=3).filter_map(|number| Some(named(Mark::Number(number))?.0)));
    if !numbers.is_empty() {
        parts.push(format!("take {} when you can", numbers.join(", else ")));
    }
    parts.extend(named(Mark::Cross).map(|(names, _)| format!("keep out of {names}")));
    match parts.is_empty() {
        true => "answer in the same bin".to_owned(),
        false => format!("answer in the same bin, but {}", parts.join("; ")),
    }
}

/// `take a + as soon as you can`: the part of the rule that decides a move.
pub(crate) fn rule(rules: Rules, reading: Reading) -> String {
    let mut text = match reading.clause {
        Clause::Partner => "one cell of a pair is answered by the other".to_owned(),
        Clause::Claim => "take a + as soon as you can".to_owned(),
        Clause::Number(number) => {
            format!("of the numbers that you can take, ({number}) is the lowest")
        }
        Clause::SameBin => "with no mark to take, answer in the same bin".to_owned(),
        Clause::EvenRow => {
            "with no mark to take and the same bin ruled out, take an even row".to_owned()
        }
        Clause::Anywhere => {
            "with no mark, same bin or even row, take any cell that is not left until last"
                .to_owned()
        }
        Clause::LastResort => "only cells that are left until last remain".to_owned(),
    };
    if reading.is_nearest {
        text += ", the nearest to the centre";
    }
    if let Some(square) = reading.supposed_last {
        let name = rules.cell_name(square);
        text += &format!(" (read it as if {name} had been played last)");
    }
    text
}

impl Speaker<'_> {
    pub(super) fn plan(self, plan: &Plan, reading: Option<Reading>) -> Phrases {
        let kind = if plan.wins { "winning" } else { "drawing" };
        let mut phrases = Phrases::of(match reading {
            None => format!("starts a {kind} plan"),
            Some(_) if plan.is_pairing => format!("keeps to the {kind} plan"),
            Some(reading) => {
                let rule = rule(self.game.rules(), reading);
                format!("keeps to the {kind} plan: {rule}")
            }
        });
        let ending = match (self.aim(plan), plan.is_pairing) {
            (Some(aim), true) => Some(format!("the aim is {aim}")),
            (None, true) => Some(format!("that way {} no line", self.opponent().does("get"))),
            (_, false) => (self
                .lit_cells(&plan.goal, "or")
                .filter(|_| !plan.goal.is_empty()))
            .map(|cell| format!("it often wins on {cell}")),
        };
        if let Some(marks) = self.marks(plan) {
            phrases.rest.extend([marks].into_iter().chain(ending));
            // A plan that is under way has had its marks told, so those are the first to be left out.
            if reading.is_some() && !plan.is_pairing {
                phrases.rest.reverse();
            }
        }
        phrases
    }

    /// A plan that is not the player's to play now, without its marks.
    pub(super) fn distant_plan(self, plan: &Plan) -> String {
        let aim = self.aim(plan).map(|aim| format!(", aimed at {aim}"));
        format!("starts a winning plan{}", aim.unwrap_or_default())
    }

    /// `the threat at d3` or `a line through d3 and e4`: what a pairing wins with, at the latest.
    fn aim(self, plan: &Plan) -> Option<String> {
        let first = *plan.goal.first().filter(|_| plan.is_pairing)?;
        let after = self.game.after(self.reason.square()).ok()?;
        Some(match after.completes_line(plan.planner, first) {
            true => format!("the threat at {}", self.lit_cells(&plan.goal, "or")?),
            false => format!("a line through {}", self.lit_cells(&plan.goal, "and")?),
        })
    }

    /// Every mark of a plan in one sentence, since following half of them would lose. Returns `None`
    /// unless they are lit.
    fn marks(self, plan: &Plan) -> Option<String> {
        let (rules, marks) = (self.game.rules(), plan.exceptions());
        self.lit_cells(&Vec::from_iter(marks.iter().map(|mark| mark.0)), "and")?;
        let text = instructions(rules, &marks);
        let signs = (marks.iter())
            .map(|&(square, mark)| format!("{}{}", mark.sign(), rules.cell_name(square)));
        Some(match text.split(' ').count() {
            // A pairing needs no more than its sentence says.
            _ if plan.is_pairing => format!("after that, {text}"),
            ..=PLAN_WORDS => format!("after that, by the course's rule, {text}"),
            _ => format!("the marks are {}", list(signs, "and")),
        })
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
