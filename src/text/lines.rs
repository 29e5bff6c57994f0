//! Reads text a line at a time, however it was saved, in bounded memory.

use std::io::{self, BufRead};

use super::words::{is_separator, without_comment};

/// The longest line, and the largest saved game.
pub(crate) const MAX_BYTES: usize = 1 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The no-break space of the one-byte Windows code pages, which pasted text is full of.
const LEGACY_NO_BREAK_SPACE: [u8; 1] = [0xa0];

/// One line, without its ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Its place in the input, from 1.
    pub(crate) number: usize,
    /// Bytes that were not text stand here as U+FFFD.
    pub(crate) text: String,
}

impl Line {
    /// The line without its comment and outer separators. Empty means there is nothing to read.
    pub(crate) fn content(&self) -> &str {
        without_comment(&self.text).trim_matches(is_separator)
    }
}

/// Why no more lines can be read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LineError {
    #[error("line {0} of the input is longer than the limit of 1 MB")]
    TooLong(usize),
    #[error("cannot read the input")]
    Io(#[from] io::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

/// The lines of UTF-8 text, or of UTF-16 with a byte order mark, ended by LF, CRLF or CR.
///
/// It never waits for input beyond the end of the line it returns, and it ends after an error.
pub(crate) struct Lines<R> {
    source: R,
    /// Unknown until the first bytes arrive.
    encoding: Option<Encoding>,
    lines_read: usize,
    after_carriage_return: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            encoding: None,
            lines_read: 0,
            after_carriage_return: false,
            ended: false,
        }
    }

    fn read_line(&mut self) -> Result<Option<Line>, LineError> {
        let mut units = Vec::new();
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.read_byte_order_mark(&mut units)?,
        };
        self.encoding = Some(encoding);
        let number = self.lines_read + 1;
        loop {
            let Some(unit) = self.read_unit(encoding)? else {
                if units.is_empty() {
                    return Ok(None);
                }
                break;
            };
            let is = |ascii: u8| unit == u16::from(ascii);
            let ends_a_crlf = is(b'\n') && self.after_carriage_return;
            self.after_carriage_return = is(b'\r');
            if ends_a_crlf {
                continue;
            } else if is(b'\n') || is(b'\r') {
                break;
            } else if units.len() == MAX_BYTES {
                return Err(LineError::TooLong(number));
            }
            units.push(unit);
        }
        self.lines_read = number;
        let mut text = decode(&units, encoding);
        // Files that were joined end to end have marks in the middle too.
        text.retain(|character| character != BYTE_ORDER_MARK);
        Ok(Some(Line { number, text }))
    }

    /// A byte that turns out not to start a mark is left in `units`.
    fn read_byte_order_mark(&mut self, units: &mut Vec<u16>) -> io::Result<Encoding> {
        let (first, second, encoding) = match self.peek_byte()? {
            Some(0xff) => (0xff, 0xfe, Encoding::Utf16LittleEndian),
            Some(0xfe) => (0xfe, 0xff, Encoding::Utf16BigEndian),
            _ => return Ok(Encoding::Utf8),
        };
        self.source.consume(1);
        if self.peek_byte()? == Some(second) {
            self.source.consume(1);
            return Ok(encoding);
        }
        units.push(first);
        Ok(Encoding::Utf8)
    }

    fn read_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.read_byte()? else {
            return Ok(None);
        };
        let join = match encoding {
            Encoding::Utf8 => return Ok(Some(first.into())),
            Encoding::Utf16LittleEndian => u16::from_le_bytes,
            Encoding::Utf16BigEndian => u16::from_be_bytes,
        };
        let half_a_unit = char::REPLACEMENT_CHARACTER as u16;
        let second = self.read_byte()?;
        Ok(Some(second.map_or(half_a_unit, |last| join([first, last]))))
    }

    fn read_byte(&mut self) -> io::Result<Option<u8>> {
        Ok(self.peek_byte()?.inspect(|_| self.source.consume(1)))
    }

    fn peek_byte(&mut self) -> io::Result<Option<u8>> {
        // A terminal would go on after Ctrl-D if it were asked again.
        while !self.ended {
            match self.source.fill_buf() {
                Ok([]) => self.ended = true,
                Ok([byte, ..]) => return Ok(Some(*byte)),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line();
        self.ended |= line.is_err();
        line.transpose()
    }
}

fn decode(units: &[u16], encoding: Encoding) -> String {
    if encoding != Encoding::Utf8 {
        return String::from_utf16_lossy(units);
    }
    let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        if chunk.invalid() == LEGACY_NO_BREAK_SPACE {
            text.push('\u{a0}');
        } else if !chunk.invalid().is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a byte at a time, as a slow pipe would deliver them.
    fn texts(bytes: &[u8]) -> Vec<String> {
        let lines = Lines::new(io::BufReader::with_capacity(1, bytes));
        lines.map(|line| line.unwrap().text).collect()
    }

    #[test]
    fn every_line_ending_and_encoding_reads_alike() {
        for ending in ["\n", "\r\n", "\r"] {
            for last in ["", ending] {
                let plain = format!("no{ending}{ending}4 é 🔴{last}");
                let marked = format!("\u{feff}{plain}");
                let utf16 = |split: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(split);
                for bytes in [
                    plain.into_bytes(),
                    marked.clone().into_bytes(),
                    utf16(u16::to_le_bytes).collect(),
                    utf16(u16::to_be_bytes).collect(),
                ] {
                    assert_eq!(texts(&bytes), ["no", "", "4 é 🔴"], "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn bytes_that_are_not_text_spoil_only_themselves() {
        assert_eq!(texts(b"\xff\n4\xa05"), ["\u{fffd}", "4\u{a0}5"]);
        assert_eq!(texts(b"\xff\xfe4\x005"), ["4\u{fffd}"]);
    }

    #[test]
    fn an_endless_line_is_refused_and_ends_the_input() {
        let mut lines = Lines::new(io::BufReader::new(io::repeat(b'4')));
        assert!(matches!(lines.next(), Some(Err(LineError::TooLong(1)))));
        assert!(lines.next().is_none());
    }

    #[test]
    fn content_leaves_out_comments_and_empty_spreadsheet_cells() {
        let mut lines = Lines::new(&b"\"4 4\";; # two moves"[..]);
        assert_eq!(lines.next().unwrap().unwrap().content(), "4 4");
    }
}
