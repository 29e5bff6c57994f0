//! Values that are stored in the record as strings.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt::{self, Display};
use std::str::FromStr;

use crate::game::Rules;
use crate::store::names::rules_named;

/// A value that is stored in the file as a string, through its `Display` and `FromStr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct AsText<T>(pub(super) T);

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr> Deserialize<'de> for AsText<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = <&str>::deserialize(deserializer)?.parse();
        word.map(Self)
            .map_err(|_| de::Error::custom("unknown word"))
    }
}

/// The variant, the size and the line length: `classic 7x6 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct RulesName(pub(super) Rules);

impl Display for RulesName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.0;
        write!(
            f,
            "{} {} {}",
            rules.variant(),
            rules.size(),
            rules.connect()
        )
    }
}

impl FromStr for RulesName {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut words = text.splitn(3, ' ');
        let mut next = || words.next().unwrap_or_default();
        let (variant, size) = (next(), next());
        let rules = rules_named(variant, size, next().parse().map_err(drop)?);
        rules.map(Self).map_err(drop)
    }
}
