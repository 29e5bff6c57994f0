//! Values that stand in a file as one of a few words.

/// Every value, each with its word.
pub(crate) type Names<T> = [(T, &'static str)];

pub(crate) fn name_of<T: PartialEq>(value: T, names: &Names<T>) -> &'static str {
    let found = names.iter().find(|(known, _)| *known == value);
    found.map_or("", |&(_, name)| name)
}

pub(crate) fn named<T: Copy>(word: &str, names: &Names<T>) -> Option<T> {
    let is_it = |(_, name): &&(T, &str)| name.eq_ignore_ascii_case(word.trim());
    names.iter().find(is_it).map(|&(value, _)| value)
}
