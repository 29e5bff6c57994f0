//! The engine's options.

use super::UgiArgs;
use crate::app::cli::rule_flags::RuleFlags;
use crate::engine::SolverOptions;
use crate::game::{Counting, Rules, Variant};
use crate::player::{Computer, Level, MoveForm};
use crate::text::sanitize;
use anyhow::{Context, bail};

/// Only what a referee's dialog offers. The real limit is the machine's memory.
const MOST_MEMORY_MB: u64 = 1 << 20;

pub(super) struct UgiOptions {
    /// Options come in any order, so the three parts of the rules are checked only when needed.
    pub(super) rules: RuleFlags,
    solver: SolverOptions,
    pub(super) counting: Counting,
    writes_letters: bool,
    /// Each option as it is announced, with the default that the flags gave it.
    pub(super) announced: [String; 8],
}

impl UgiOptions {
    pub(super) fn new(args: &UgiArgs) -> anyhow::Result<Self> {
        let rules = args.rules.rules()?;
        let (variant, size, connect) = (rules.variant(), rules.size(), rules.connect());
        let variants: String = Variant::ALL
            .iter()
            .map(|name| format!(" var {name}"))
            .collect();
        let spin = |name: &str, default: u64, min: u64, max: u64| {
            format!("{name} type spin default {default} min {min} max {max}")
        };
        let (threads, most_threads) = (SolverOptions::every_core(), SolverOptions::MAX_THREADS);
        let moves = if args.letters { "letters" } else { "numbers" };
        Ok(Self {
            writes_letters: args.letters,
            rules: args.rules,
            solver: SolverOptions::default(),
            counting: Counting::FromOne,
            announced: [
                spin(
                    "level",
                    args.level.step() as u64,
                    1,
                    Level::STEPS.len() as u64,
                ),
                format!("variant type combo default {variant}{variants}"),
                format!("size type string default {size}"),
                spin("connect", connect as u64, 2, Rules::MAX_SIDE as u64),
                spin("count-from", 1, 0, 1),
                format!("moves type combo default {moves} var numbers var letters"),
                spin("threads", threads as u64, 1, most_threads as u64),
                spin("hash", SolverOptions::DEFAULT_MEMORY_MB, 1, MOST_MEMORY_MB),
            ],
        })
    }

    pub(super) fn move_form(&self) -> MoveForm {
        match self.writes_letters {
            true => MoveForm::Letters,
            false => MoveForm::Numbers(self.counting),
        }
    }

    /// A bad value leaves the option as it was.
    pub(super) fn set(
        &mut self,
        name: &str,
        value: &str,
        computer: &mut Computer,
    ) -> anyhow::Result<()> {
        let number = || {
            let wrong = || format!("{name}: {}", sanitize::is_not(value, "a whole number"));
            value.parse::<usize>().ok().with_context(wrong)
        };
        let mut solver = self.solver;
        match name {
            "level" => computer.set_level(value.parse()?),
            "variant" => self.rules.variant = Some(value.parse()?),
            "size" => self.rules.size = Some(value.parse()?),
            "connect" => self.rules.connect = Some(number()?),
            "count-from" => self.counting = value.parse()?,
            "moves" => match value.to_ascii_lowercase().as_str() {
                form @ ("numbers" | "letters") => self.writes_letters = form == "letters",
                _ => bail!("{name}: {}", sanitize::is_not(value, "numbers or letters")),
            },
            "threads" => solver = solver.threads(number()?),
            "hash" | "memory" => solver = solver.memory_mb(number()? as u64),
            _ => bail!(sanitize::is_not(name, "an option")),
        }
        if solver != self.solver {
            *computer = computer.clone().with_solver_options(solver)?;
            self.solver = solver;
        }
        Ok(())
    }
}
