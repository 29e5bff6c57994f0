//! What a text says by name, in a JSON object, a table's heading or a game's tags: the rules, and
//! the side to move.

use super::PositionError;
use super::error::malformed;
use super::grid::Turn;
use crate::game::{Rules, Size, Variant};
use crate::text::sanitize;

const WIDTH: &[&str] = &["columns", "cols", "width"];
const HEIGHT: &[&str] = &["rows", "height"];
const CONNECT: &[&str] = &["connect", "inarow", "xinrow"];
const OTHER_RULES: &[&str] = &["variant", "size"];
const CLASSIC: [&str; 3] = ["standard", "connect4", "connectfour"];

const MOVER: &[&str] = &[
    "mark",
    "currentplayer",
    "nextplayer",
    "activeplayer",
    "playertomove",
    "sidetomove",
    "tomove",
    "toplay",
    "mover",
    "next",
];
/// These may also count the turns, or hold somebody's name.
const PERHAPS_MOVER: &[&str] = &["turn", "currentturn", "player", "side"];

/// Names with their values. Case, spaces and underscores in a name make no difference.
pub(super) struct Settings(Vec<(String, String)>);

impl<N: AsRef<str>, V: ToString> FromIterator<(N, V)> for Settings {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(pairs: I) -> Self {
        let plain = |(name, value): (N, V)| (letters(name.as_ref()), value.to_string());
        Self(pairs.into_iter().map(plain).collect())
    }
}

impl Settings {
    pub(super) fn get(&self, names: &[&str]) -> Option<&str> {
        let value = |name| self.0.iter().find(|it| it.0 == name);
        names.iter().find_map(|&it| Some(value(it)?.1.trim()))
    }

    /// The rules, if anything is said of them. What is not said is taken from `usual`.
    pub(super) fn rules(&self, usual: Rules) -> Result<Option<Rules>, PositionError> {
        if !self.0.iter().any(|it| is_rule(&it.0)) {
            return Ok(None);
        }
        let variant = match self.get(&["variant"]) {
            Some(name) if CLASSIC.contains(&&*letters(name)) => Variant::Classic,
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

    /// Refuses to read a text under other rules than its own.
    pub(super) fn check_rules(&self, rules: Rules) -> Result<(), PositionError> {
        check_same(self.rules(rules)?.unwrap_or(rules), rules)
    }

    /// The side to move. A program may number the sides from 0 or from 1, so a number is clear
    /// only on a board whose marks are numbers.
    pub(super) fn turn(&self, has_numbers: bool) -> Option<Turn> {
        let said = |names: &[&str]| {
            let (name, value) = names.iter().find_map(|&it| Some((it, self.get(&[it])?)))?;
            let mut turn = Turn::of(value);
            match (name, value) {
                ("mark", _) => {}
                (_, "0") => turn.side = Some("first".to_owned()),
                (_, "1") if !has_numbers => turn.side = None,
                ("turn" | "currentturn", "2") => turn.side = None,
                _ => {}
            }
            turn.text = format!("{name}: {value}");
            let is_about_sides = turn.side.is_some() || matches!(value, "1" | "2");
            (is_about_sides || names == MOVER).then_some(turn)
        };
        said(MOVER).or_else(|| said(PERHAPS_MOVER))
    }
}

pub(super) fn is_rule(name: &str) -> bool {
    let name = &*letters(name);
    let mut kinds = [WIDTH, HEIGHT, CONNECT, OTHER_RULES].into_iter();
    kinds.any(|names| names.contains(&name))
}

pub(super) fn check_same(own: Rules, rules: Rules) -> Result<(), PositionError> {
    let flags = [
        ("--variant", [own, rules].map(|it| it.variant().to_string())),
        ("--size", [own, rules].map(|it| it.size().to_string())),
        ("--connect", [own, rules].map(|it| it.connect().to_string())),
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

fn letters(name: &str) -> String {
    name.replace(['_', '-', ' '], "").to_ascii_lowercase()
}
