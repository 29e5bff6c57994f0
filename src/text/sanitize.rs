//! Makes a user's text safe to print, so that no control code in it reaches the terminal.

/// How much of a word is enough to recognise it in a message.
const QUOTE_LENGTH: usize = 40;

/// The zero-width non-joiner and joiner. They are invisible, but Persian and some emoji are spelled
/// with them.
pub(crate) const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// The text with every control code and invisible formatting mark spelled out, as in `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if steers_the_display(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A user's text joined into one line and made [`printable`], except that the [`JOINERS`] are kept.
pub(crate) fn one_line(text: &str) -> String {
    let is_break = |character: char| character.is_whitespace() && steers_the_display(character);
    let parts = text
        .split(is_break)
        .map(str::trim)
        .filter(|part| !part.is_empty());
    let shown = |part: &str| match part.strip_suffix(JOINERS) {
        Some(before) => printable(before) + &part[before.len()..],
        None => printable(part),
    };
    let line = Vec::from_iter(parts).join(" ");
    line.split_inclusive(JOINERS).map(shown).collect()
}

/// The start of the text, [`printable`], with dots where the rest was left out.
pub(crate) fn shortened(text: &str) -> String {
    match text.char_indices().nth(QUOTE_LENGTH) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

/// The text, [`shortened`], in quotation marks.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

/// A file's path, [`printable`]. Only a path too long for any system is cut short.
pub(crate) fn path(path: &std::path::Path) -> String {
    const LONGEST_PATH: usize = 4096;
    let text = path.to_string_lossy();
    if text.len() > LONGEST_PATH {
        shortened(&text)
    } else {
        printable(&text)
    }
}

/// Says that a word is not what was `wanted`, or that it arrived as bytes that are not text.
pub(crate) fn is_not(word: &str, wanted: &str) -> String {
    match is_garbled(word) {
        true => format!("{} is not UTF-8 text (save it as UTF-8)", quoted(word)),
        false => format!("{} is not {wanted}", quoted(word)),
    }
}

/// What to say of a whole file that [`is_garbled`].
pub(crate) const NOT_TEXT: &str = "it is not UTF-8 text: save it as UTF-8";

/// Whether text shows signs of another encoding: undecodable bytes, or the zeros of UTF-16.
pub(crate) fn is_garbled(text: &str) -> bool {
    text.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

/// The cause of a failed read or write in plain words, without the system's number for it.
pub(crate) fn io_cause(error: &std::io::Error) -> String {
    let Some(code) = error.raw_os_error() else {
        return error.to_string();
    };
    match error.kind() {
        std::io::ErrorKind::NotFound => "there is no such file".to_owned(),
        std::io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
        _ => {
            let told = error
                .to_string()
                .replace(&format!(" (os error {code})"), "");
            // Windows gives whole sentences, with `%1` where the file's name would go.
            let mut words = told.trim_end_matches('.').replace("%1", "the file");
            if let Some(initial) = words.get_mut(..1) {
                initial.make_ascii_lowercase();
            }
            words
        }
    }
}

fn steers_the_display(character: char) -> bool {
    // Zero-width characters, line separators and the marks that reverse the direction of text.
    let invisible = matches!(
        character,
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    );
    character.is_control() || invisible
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(printable("\x1b[2J\r\n"), r"\u{1b}[2J\r\n");
        assert_eq!(printable("a\u{9b}b\u{202e}"), r"a\u{9b}b\u{202e}");
    }

    #[test]
    fn a_cause_from_the_system_fits_inside_a_sentence() {
        for code in [5, 32, 193] {
            let cause = io_cause(&std::io::Error::from_raw_os_error(code));
            assert!(
                !cause.ends_with(['.', ')']) && !cause.contains('%'),
                "{cause}"
            );
        }
    }

    #[test]
    fn ordinary_text_is_kept() {
        assert_eq!(printable(r"C:\Spiele\Zoë's 棋"), r"C:\Spiele\Zoë's 棋");
    }

    #[test]
    fn long_words_are_cut_between_characters() {
        let shown = quoted(&"é".repeat(1000));
        assert_eq!(shown, format!("\"{}...\"", "é".repeat(QUOTE_LENGTH)));
    }
}
