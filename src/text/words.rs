//! What counts as a space and as a comment.

/// Whether a character stands between words: any Unicode white space, a comma, or the
/// semicolons and quotation marks that spreadsheets put around their cells.
pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A line up to its `#`. That sign is text in a JSON object, a `{comment}` or a `[Tag "value"]`.
pub(crate) fn without_comment(line: &str) -> &str {
    let is_object = line.trim_start().starts_with('{') && line.trim_end().ends_with('}');
    if is_object || !line.contains('#') {
        return line;
    }
    let has_tags = line.trim_start().starts_with('[');
    let (mut end, mut characters) = (None, line.char_indices());
    while let Some((at, character)) = characters.next() {
        match (character, end) {
            ('#', None) => return &line[..at],
            ('{', None) => end = Some('}'),
            ('"', None) if has_tags => end = Some('"'),
            ('\\', Some(_)) => _ = characters.next(),
            _ => end = end.filter(|&end| end != character),
        }
    }
    line
}

/// A whole number without the `.0` or `.` that numerical tools give it. Any other word is kept.
pub(crate) fn without_point(word: &str) -> &str {
    match word.split_once('.') {
        Some((whole, zeros))
            if whole.parse::<i64>().is_ok() && zeros.bytes().all(|it| it == b'0') =>
        {
            whole
        }
        _ => word,
    }
}
