//! Reads and writes a TOML text one key at a time, and names the line of any fault.
//!
//! This is written by hand to keep the build short: a derived `Deserialize` would be compiled three
//! times, once for each kind of map in `toml`.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use toml_writer::ToTomlValue;

use super::LoadError;
use super::names::rules_named;
use crate::game::Rules;
use crate::text::sanitize;

/// A kind of value: what a message calls it, and how it is read.
pub(crate) struct Kind<T>(&'static str, fn(&DeValue) -> Option<T>);

pub(crate) const TEXT: Kind<String> = Kind("text in quotation marks", |value| {
    value.as_str().map(str::to_owned)
});
pub(crate) const FLAG: Kind<bool> = Kind("true or false", |value| value.as_bool());
pub(crate) const NUMBER: Kind<i64> = Kind("a whole number", |value| {
    let number = value.as_integer()?;
    i64::from_str_radix(number.as_str(), number.radix()).ok()
});
pub(crate) const TEXTS: Kind<Vec<String>> = Kind("a list of texts", |value| list(value, TEXT));
pub(crate) const TWO_TEXTS: Kind<[String; 2]> =
    Kind("two texts", |value| list(value, TEXT)?.try_into().ok());
pub(crate) const TWO_NUMBERS: Kind<[i64; 2]> =
    Kind("two numbers", |value| list(value, NUMBER)?.try_into().ok());
pub(crate) const NAMED_TEXTS: Kind<Vec<(String, String)>> = Kind("a text for each name", |value| {
    let entries = value.as_table()?.iter();
    entries
        .map(|(name, text)| Some((name.get_ref().to_string(), TEXT.1(text.get_ref())?)))
        .collect()
});

fn list<T>(value: &DeValue, kind: Kind<T>) -> Option<Vec<T>> {
    value
        .as_array()?
        .iter()
        .map(|item| kind.1(item.get_ref()))
        .collect()
}

/// The keys that have not been taken yet.
pub(crate) struct Keys<'a> {
    text: &'a str,
    left: Vec<(Spanned<DeString<'a>>, Spanned<DeValue<'a>>)>,
}

impl<'a> Keys<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, LoadError> {
        let table = DeTable::parse(text).map_err(|error| match error.span() {
            Some(span) if span.start >= text.trim_end().len() => LoadError::CutOff,
            Some(span) => fault(text, &Spanned::new(span, ()), error.message()),
            None => damaged(error.message()),
        })?;
        let left = table.into_inner().into_iter().collect();
        Ok(Self { text, left })
    }

    pub(crate) fn optional<T>(&mut self, key: &str, kind: Kind<T>) -> Result<Option<T>, LoadError> {
        let Some(value) = self.take(key) else {
            return Ok(None);
        };
        let cause = || fault(self.text, &value, &format!("expected {} for {key}", kind.0));
        kind.1(value.get_ref()).map(Some).ok_or_else(cause)
    }

    fn take(&mut self, key: &str) -> Option<Spanned<DeValue<'a>>> {
        let index = (self.left.iter()).position(|(name, _)| name.get_ref() == key)?;
        Some(self.left.remove(index).1)
    }

    pub(crate) fn required<T>(&mut self, key: &str, kind: Kind<T>) -> Result<T, LoadError> {
        self.optional(key, kind)?
            .ok_or_else(|| damaged(format!("the key {key} is missing")))
    }

    /// Reads an optional boolean, which is false if its key is absent.
    pub(crate) fn flag(&mut self, key: &str) -> Result<bool, LoadError> {
        Ok(self.optional(key, FLAG)? == Some(true))
    }

    pub(crate) fn rules(&mut self) -> Result<Rules, LoadError> {
        let variant = self.required("variant", TEXT)?;
        let size = self.required("size", TEXT)?;
        let connect = self.required("connect", NUMBER)?.try_into().unwrap_or(0);
        rules_named(&variant, &size, connect).map_err(damaged)
    }

    /// Refuses any key that is left, since the next save would drop it.
    pub(crate) fn finish(self) -> Result<(), LoadError> {
        self.left.first().map_or(Ok(()), |(key, _)| {
            let cause = sanitize::is_not(key.get_ref(), "a key of a save");
            Err(fault(self.text, key, &cause))
        })
    }
}

fn fault<T>(text: &str, place: &Spanned<T>, cause: &str) -> LoadError {
    let before = text.bytes().take(place.span().start);
    let line = 1 + before.filter(|&byte| byte == b'\n').count();
    damaged(format!("line {line}: {cause}"))
}

pub(crate) fn damaged(cause: impl ToString) -> LoadError {
    LoadError::Damaged(cause.to_string())
}

/// The line that gives a key its value. A key without a value has none.
pub(crate) fn line(key: &str, value: Option<impl ToTomlValue>) -> String {
    value.map_or(String::new(), |value| {
        format!("{key} = {}\n", value.to_toml_value())
    })
}

/// The lines that [`Keys::rules`] reads.
pub(crate) fn rules_lines(rules: Rules) -> String {
    let (variant, size, connect) = (rules.variant(), rules.size(), rules.connect());
    format!("variant = \"{variant}\"\nsize = \"{size}\"\nconnect = {connect}\n")
}
