//! How values are spelled in every kind of file.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::game::{Rules, Size};
use crate::text::as_text;

/// Every value, each with its word.
pub(crate) type Names<T> = [(T, &'static str)];

pub(crate) fn name_of<T: PartialEq>(value: T, names: &Names<T>) -> &'static str {
    let found = names.iter().find(|(known, _)| *known == value);
    found.map_or("", |&(_, name)| name)
}

pub(crate) fn named<T: Copy>(word: &str, names: &Names<T>) -> Option<T> {
    let is_wanted = |(_, name): &&(T, &str)| name.eq_ignore_ascii_case(word.trim());
    names.iter().find(is_wanted).map(|&(value, _)| value)
}

/// The rules with this variant, size and line length, or why there are none.
pub(crate) fn rules_named(variant: &str, size: &str, connect: usize) -> Result<Rules, String> {
    let variant = variant.trim().parse().map_err(|cause| format!("{cause}"))?;
    let Size { width, height } = size.parse().map_err(|cause| format!("{cause}"))?;
    Rules::new(variant, width, height, connect).map_err(|cause| cause.to_string())
}

/// A game's id, written in hexadecimal. As a number it would be too large for many programs that
/// read JSON or TOML.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Id(pub(crate) u64);

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = std::num::ParseIntError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(word, 16).map(Self)
    }
}

as_text!(Id);

/// The variant, the size and the line length: `classic 7x6 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RulesName(pub(crate) Rules);

impl Display for RulesName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (variant, size) = (self.0.variant(), self.0.size());
        write!(f, "{variant} {size} {}", self.0.connect())
    }
}

impl FromStr for RulesName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut words = text.splitn(3, ' ');
        let mut next = || words.next().unwrap_or_default();
        rules_named(next(), next(), next().parse().unwrap_or(0)).map(Self)
    }
}

as_text!(RulesName);
