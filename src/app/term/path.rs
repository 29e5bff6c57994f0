//! Paths as people type them, or drop them on a terminal.

use std::env;
use std::path::{Path, PathBuf};

/// A path typed at a prompt, where no shell takes off its quoting or finds the home folder for `~`.
pub(crate) fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let as_typed = inside('"').or(inside('\'')).unwrap_or(text);
    let path = match shell_word(text) {
        Some(word) if !Path::new(as_typed).exists() => PathBuf::from(word),
        _ => PathBuf::from(as_typed),
    };
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}

/// What a Unix shell would make of a name with escapes, such as `my\ game` or `'it'\''s'`.
fn shell_word(text: &str) -> Option<String> {
    // No terminal escapes a letter, so the backslash of `a\b` is part of the name.
    let is_escaped = |rest: &str| rest.starts_with(|next: char| !next.is_ascii_alphanumeric());
    let has_escapes = text.split('\\').skip(1).any(is_escaped) || text.contains(r#"'"'"'"#);
    let [word] = shlex::split(text)?.try_into().ok()?;
    (cfg!(unix) && has_escapes).then_some(word)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_loses_its_quoting_and_a_typed_name_loses_nothing() {
        for (typed, meant) in [
            (r"my\ game.toml ", "my game.toml"),
            (r"/a/Zoë\'s\ \(2\).toml", "/a/Zoë's (2).toml"),
            ("'my game.toml' ", "my game.toml"),
            (r"'it'\''s.toml'", "it's.toml"),
            (r#"'it'"'"'s.toml'"#, "it's.toml"),
            ("\"my game.toml\"", "my game.toml"),
            ("Bo's and Al's", "Bo's and Al's"),
            (r"games\one", r"games\one"),
            ("$HOME `x`", "$HOME `x`"),
        ] {
            assert_eq!(typed_path(typed), Path::new(meant));
        }
    }

    #[test]
    fn a_file_whose_name_holds_a_backslash_is_still_found() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(r"a\ b");
        std::fs::write(&path, "").unwrap();
        assert_eq!(typed_path(path.to_str().unwrap()), path);
    }
}
