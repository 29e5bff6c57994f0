//! What a text says by name, in a JSON object, a table's heading or a game's tags: the rules, and
//! the side to move.

use super::error::malformed;
use super::grid::{Turn, TurnKind};
use super::{PositionError, caption};
use crate::game::{Rules, Size, Variant};
use crate::text::sanitize;

const WIDTH: &[&str] = &["columns", "cols", "width"];
const HEIGHT: &[&str] = &["rows", "height"];
#[rustfmt::skip]
const CONNECT: &[&str] = &[
    "connect", "inarow", "inrow", "xinrow", "k", "towin", "winlength", "winninglength",
    "linelength", "connectlength",
];
const OTHER_RULES: &[&str] = &["variant", "size"];
const CLASSIC: [&str; 3] = ["standard", "connect4", "connectfour"];

/// Words that are ignored in a rule's name, so that `num_rows` means the same as `rows`.
const COUNTS: [&str; 5] = ["n", "num", "number", "count", "board"];

/// Settings as names with their values. A name is stored as its words, so that `winLength` and
/// `win_length` are the same.
pub(super) struct StatedRules(Vec<(Vec<String>, String)>);

impl<N: AsRef<str>, V: ToString> FromIterator<(N, V)> for StatedRules {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(pairs: I) -> Self {
        let plain = |(name, value): (N, V)| (caption::words(name.as_ref()), value.to_string());
        Self(pairs.into_iter().map(plain).collect())
    }
}

impl StatedRules {
    pub(super) fn get(&self, names: &[&str]) -> Option<&str> {
        let value = |name| self.0.iter().find(|(words, _)| key(words) == name);
        names.iter().find_map(|&name| Some(value(name)?.1.trim()))
    }

    /// The rules, if anything is said of them. What is not said is taken from `usual`.
    pub(super) fn rules(&self, usual: Rules) -> Result<Option<Rules>, PositionError> {
        let rules = self.named_rules(usual)?;
        let has_gravity = rules.unwrap_or(usual).has_gravity();
        for (name, is_on) in [("gravity", has_gravity), ("popout", false)] {
            let value = self.get(&[name]).unwrap_or_default();
            if value.to_ascii_lowercase().parse() == Ok(!is_on) {
                let rules = rules.unwrap_or(usual);
                return Err(malformed(format!("{name} is {value}, unlike in {rules}")));
            }
        }
        Ok(rules)
    }

    fn named_rules(&self, usual: Rules) -> Result<Option<Rules>, PositionError> {
        if !self.0.iter().any(|(name, _)| is_rule(&name.join(" "))) {
            return Ok(None);
        }
        let variant = match self.get(&["variant"]) {
            Some(name) if CLASSIC.contains(&&*caption::words(name).concat()) => Variant::Classic,
            Some(name) => name.parse().map_err(malformed)?,
            None => usual.variant(),
        };
        let usual = match variant == usual.variant() {
            true => usual,
            false => Rules::standard(variant),
        };
        let size = self.get(&["size"]).map_or(Ok(usual.size()), str::parse);
        let Size { width, height } = size.map_err(malformed)?;
        let number = |names: &[&str], usual| {
            let value = self.get(names).unwrap_or_default();
            let wanted = format!("a number for \"{}\"", names[0]);
            let number = self.get(names).map_or(Ok(usual), str::parse);
            number.map_err(|_| malformed(sanitize::is_not(value, &wanted)))
        };
        let (width, height) = (number(WIDTH, width)?, number(HEIGHT, height)?);
        let connect = number(CONNECT, usual.connect())?;
        let rules = Rules::new(variant, width, height, connect);
        rules.map(Some).map_err(malformed)
    }

    /// Fails if the text states rules that differ from `rules`.
    pub(super) fn check_rules(&self, rules: Rules) -> Result<(), PositionError> {
        check_same(self.rules(rules)?.unwrap_or(rules), rules)
    }

    /// What the settings say about whose turn it is. A program may number the sides from 0 or from
    /// 1, so `1` names a side only on a board whose marks are numbers.
    pub(super) fn turn(&self, has_numbers: bool) -> Option<Turn> {
        let said = |(name, value): &(Vec<String>, String)| {
            let name = Vec::from_iter(name.iter().map(String::as_str));
            let value = value.trim();
            let mut turn = Turn::of(value);
            (turn.claim, turn.text) = (claim(&name)?, format!("{}: {value}", name.join(" ")));
            let may_count = matches!(name[..], ["turn"] | ["current" | "next", "turn"]);
            let is_about_sides = !turn.names.is_empty() || value == "0";
            match value {
                _ if name == ["mark"] => {}
                "0" => turn.names = vec!["first".to_owned()],
                "1" if !has_numbers => turn.names.clear(),
                "2" if may_count => turn.names.clear(),
                // The value is a count of turns or a person's name, and so says nothing about the
                // sides.
                _ if !is_about_sides && (may_count || matches!(name[..], ["player" | "side"])) => {
                    return None;
                }
                _ => {}
            }
            Some(turn)
        };
        let turns = self
            .0
            .iter()
            .filter(|(_, value)| !value.is_empty())
            .filter_map(said);
        turns.min_by_key(|turn| (turn.names.is_empty(), turn.claim != TurnKind::ToMove))
    }
}

/// What a setting of this name says about the side that is its value: that it moved first, moved
/// last or is to move.
fn claim(name: &[&str]) -> Option<TurnKind> {
    Some(match name {
        ["first" | "start" | "starting", "player" | "side"] | ["starter"] => TurnKind::MovedFirst,
        ["last" | "previous" | "prev", "player" | "side" | "mover"] => TurnKind::MovedLast,
        ["mark" | "player" | "side" | "mover" | "next" | "current" | "active"]
        | ["tomove" | "toplay" | "currentplayer" | "nextplayer"]
        | [
            "current" | "cur" | "curr" | "next" | "active",
            "player" | "side" | "color" | "colour",
            ..,
        ]
        | [.., "to", "move" | "play"]
        | [.., "turn"] => TurnKind::ToMove,
        _ => return None,
    })
}

pub(super) fn is_rule(name: &str) -> bool {
    let name = &*key_of(name);
    let mut kinds = [WIDTH, HEIGHT, CONNECT, OTHER_RULES].into_iter();
    kinds.any(|names| names.contains(&name))
}

pub(super) fn check_same(own: Rules, rules: Rules) -> Result<(), PositionError> {
    let flags = [
        (
            "--variant",
            [own, rules].map(|rules| rules.variant().to_string()),
        ),
        ("--size", [own, rules].map(|rules| rules.size().to_string())),
        (
            "--connect",
            [own, rules].map(|rules| rules.connect().to_string()),
        ),
    ];
    let needed = flags.iter().filter(|(_, [own, asked])| own != asked);
    let needed = Vec::from_iter(needed.map(|(flag, [own, _])| format!("{flag} {own}")));
    match needed.join(" ") {
        none if none.is_empty() => Ok(()),
        flags => Err(malformed(format!(
            "it is a game of {own}: {flags} would fit it"
        ))),
    }
}

/// A name as [`StatedRules::get`] takes it.
pub(super) fn key_of(name: &str) -> String {
    key(&caption::words(name))
}

fn key(name: &[String]) -> String {
    let words = name.iter().map(String::as_str);
    words.filter(|word| !COUNTS.contains(word)).collect()
}
