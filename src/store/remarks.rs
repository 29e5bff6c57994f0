//! The `#` remarks that the owner of a save has added to its file.

use super::format::HEADING;

/// Each kind of string by how it starts and ends, the longer before the shorter.
const STRINGS: [(&str, &str); 5] = [
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("\"", "\""),
    ("'", "'"),
    ("“", "”"),
];

/// The text of a new save, with the remarks of the old one under its heading.
pub(super) fn carry_over(old: &str, new: &str) -> String {
    let remarks = old.lines().filter_map(remark).map(str::trim_end);
    let remarks = remarks.filter(|it| !it.eq_ignore_ascii_case(HEADING));
    let heading = remarks.fold(HEADING.to_owned(), |text, remark| text + "\n" + remark);
    new.replacen(HEADING, &heading, 1)
}

/// A line from the first `#` that is not in a string.
fn remark(line: &str) -> Option<&str> {
    let (mut rest, mut end) = (line, None::<&str>);
    while !rest.is_empty() {
        let mut skipped = rest.chars().next().map_or(0, char::len_utf8);
        match (end, STRINGS.iter().find(|it| rest.starts_with(it.0))) {
            (None, _) if rest.starts_with('#') => return Some(rest),
            (None, Some(&(start, its_end))) => (end, skipped) = (Some(its_end), start.len()),
            (Some(mark), _) if rest.starts_with(mark) => {
                // A string of three quotation marks may itself end in one.
                let after = rest.trim_start_matches(|it| mark.contains(it));
                (end, skipped) = (None, rest.len() - after.len());
            }
            (Some("\"" | "\"\"\""), _) if rest.starts_with("\\\"") || rest.starts_with(r"\\") => {
                skipped = 2;
            }
            _ => {}
        }
        rest = &rest[skipped..];
    }
    None
}
