//! The engine's options.

use super::UgiArgs;
use crate::app::cli::rule_flags::RuleFlags;
use crate::engine::SolverOptions;
use crate::game::{Counting, Rules, Variant};
use crate::player::{Computer, Level};
use crate::text::sanitize;
use anyhow::{Context, bail};

/// Only what a referee's dialog offers. The real limit is the machine's memory.
const MOST_MEMORY_MB: u64 = 1 << 20;

pub(super) struct Settings {
    /// Options come in any order, so the three parts of the rules are checked only when needed.
    rules: RuleFlags,
    solver: SolverOptions,
    pub(super) counting: Counting,
    /// Each option as it is announced, with the default that the flags gave it.
    announced: [String; 7],
}

impl Settings {
    pub(super) fn new(args: &UgiArgs) -> anyhow::Result<Self> {
        let rules = args.rules.rules()?;
        let (variant, size, connect) = (rules.variant(), rules.size(), rules.connect());
        let variants: String = Variant::ALL.iter().map(|it| format!(" var {it}")).collect();
        let spin = |name: &str, default: u64, min: u64, max: u64| {
            format!("{name} type spin default {default} min {min} max {max}")
        };
        let (threads, most_threads) = (SolverOptions::every_core(), SolverOptions::MAX_THREADS);
        Ok(Self {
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
                spin("threads", threads as u64, 1, most_threads as u64),
                spin("hash", SolverOptions::DEFAULT_MEMORY_MB, 1, MOST_MEMORY_MB),
            ],
        })
    }

    pub(super) fn options(&self) -> &[String] {
        &self.announced
    }

    pub(super) fn rules(&self) -> anyhow::Result<Rules> {
        self.rules.rules()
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
