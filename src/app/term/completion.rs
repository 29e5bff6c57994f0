//! What Tab offers at a prompt: the console's words, and the names of files.

use std::fs;
use std::path::is_separator;

use super::path::typed_path;
use crate::sort;
use crate::text::sanitize;

/// The most entries of a folder that are looked through.
const MOST_SEARCHED: usize = 10_000;

/// What Tab may complete at a prompt.
#[derive(Clone, Default)]
pub(crate) struct Vocabulary {
    pub(crate) words: Vec<&'static str>,
    /// The words after which the rest of the line is a file's name.
    pub(crate) before_path: Vec<&'static str>,
    /// Whether the whole line is a file's name.
    pub(crate) only_path: bool,
}

pub(super) struct Completions<'a> {
    /// The end of the line, with which every candidate starts.
    pub(super) stem: &'a str,
    /// In order. A whole word ends in a space, and a folder in a slash.
    pub(super) candidates: Vec<String>,
    pub(super) are_files: bool,
}

impl<'a> Completions<'a> {
    pub(super) fn of(line: &'a str, vocabulary: &Vocabulary) -> Self {
        let path = path_in(line, vocabulary);
        let (stem, mut candidates) = match path {
            Some(path) => files(path),
            None => words(line, vocabulary),
        };
        sort::ascending(&mut candidates);
        candidates.dedup();
        Self {
            stem,
            candidates,
            are_files: path.is_some(),
        }
    }

    /// What all the candidates add to the stem.
    pub(super) fn common_rest(&self) -> &str {
        let (Some(first), Some(last)) = (self.candidates.first(), self.candidates.last()) else {
            return "";
        };
        let mut pairs = first.char_indices().zip(last.chars());
        let difference = pairs.find(|((_, one), other)| one != other);
        &first[self.stem.len()..difference.map_or(first.len(), |((at, _), _)| at)]
    }
}

/// The part of the line that is a file's name, if the line has come to one.
fn path_in<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let mut rest = line.trim_start();
    let mut found = vocabulary.only_path;
    while !found {
        let (word, after) = rest.split_once(' ')?;
        found = (vocabulary.before_path.iter()).any(|command| command.eq_ignore_ascii_case(word));
        rest = after.trim_start();
    }
    Some(rest)
}

fn words<'a>(line: &'a str, vocabulary: &Vocabulary) -> (&'a str, Vec<String>) {
    let stem = line.rsplit([' ', ',']).next().unwrap_or(line);
    let start = stem.to_ascii_lowercase();
    let fitting = vocabulary
        .words
        .iter()
        .filter(|word| word.starts_with(&start));
    (stem, fitting.map(|word| format!("{word} ")).collect())
}

fn files(path: &str) -> (&str, Vec<String>) {
    let path = path.trim_start_matches(['"', '\'']);
    let (folder, stem) = path.split_at(path.rfind(is_separator).map_or(0, |at| at + 1));
    let entries = fs::read_dir(typed_path(&format!("{folder}.")));
    let entries = entries.into_iter().flatten().flatten().take(MOST_SEARCHED);
    let names = entries.filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && stem.is_empty();
        let fits = name.starts_with(stem) && !is_hidden && sanitize::printable(&name) == name;
        fits.then(|| name + if entry.path().is_dir() { "/" } else { "" })
    });
    (stem, names.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rest(line: &str) -> String {
        let vocabulary = Vocabulary {
            words: vec!["hint", "hints", "load", "undo"],
            before_path: vec!["load"],
            only_path: false,
        };
        Completions::of(line, &vocabulary).common_rest().to_owned()
    }

    #[test]
    fn a_word_is_completed_as_far_as_it_is_certain() {
        assert_eq!(rest("4 UN"), "do ");
        assert_eq!(rest("h"), "int");
        assert_eq!(rest("é"), "");
    }

    #[test]
    fn a_file_name_is_the_rest_of_the_line_after_its_word() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("old")).unwrap();
        for name in ["my game é.toml", "my game è.toml", "odd\u{9b}2J"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let rest = |name| rest(&format!("4 Load {}/{name}", folder.path().display()));
        assert_eq!(rest("my g"), "ame ");
        assert_eq!(rest("my game é"), ".toml");
        assert_eq!(rest("o"), "ld/");
        assert_eq!(rest("un"), "");
    }
}
