//! What counts as a space and as a comment.

/// Whether a character stands between words: any Unicode white space, a comma, or the
/// semicolons and quotation marks that spreadsheets put around their cells.
pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The error, such as `#N/A`, that a spreadsheet has written at the start of a text in place of a
/// value. Taken for a comment, it would hide the rest of its row.
pub(crate) fn spreadsheet_error(text: &str) -> Option<&str> {
    #[rustfmt::skip]
    const ERRORS: [&str; 12] = [
        "N/A", "N/D", "NV", "VALUE!", "REF!", "DIV/0!", "NAME?", "NUM!", "NULL!", "SPILL!", "CALC!",
        "ERROR!",
    ];
    const LONGEST: usize = 16;
    let mut characters = text.strip_prefix('#')?.char_indices().take(LONGEST);
    let gap = characters.find(|&(_, character)| is_separator(character));
    let name = text.get(1..gap.map_or(text.len(), |(at, _)| at + 1))?;
    // Spreadsheets in other languages translate the error names. Those are recognised as capitals
    // that end in `!`, `?` or `#`, followed by a cell separator.
    let is_translated = matches!(gap, Some((_, ',' | ';' | '\t')))
        && name.ends_with(['!', '?', '#'])
        && !name.contains(char::is_lowercase);
    (ERRORS.contains(&name) || is_translated).then(|| &text[..1 + name.len()])
}

/// A line up to the `#` that starts its comment. That sign is plain text in a JSON object, a
/// `{comment}`, a `[Tag "value"]` or a spreadsheet's error.
pub(crate) fn without_comment(line: &str) -> &str {
    let is_object = line.trim_start().starts_with('{') && line.trim_end().ends_with('}');
    if is_object || !line.contains('#') {
        return line;
    }
    let has_tags = line.trim_start().starts_with('[');
    let (mut end, mut characters) = (None, line.char_indices());
    while let Some((at, character)) = characters.next() {
        match (character, end) {
            ('#', None) if spreadsheet_error(&line[at..]).is_none() => return &line[..at],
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
            if whole.parse::<i64>().is_ok() && zeros.bytes().all(|digit| digit == b'0') =>
        {
            whole
        }
        _ => word,
    }
}
