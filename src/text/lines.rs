//! Reads text a line at a time, however it was saved, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use super::sanitize;
use super::words::{is_separator, without_comment};

/// The size limit for one line of input, and for a saved game.
pub(crate) const MAX_BYTES: usize = 1 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A lone byte that counts as a space: the no-break space of text pasted from Windows.
const STRAY_NO_BREAK_SPACE: u8 = 0xa0;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// One line, without its ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// The line's number in the input, from 1.
    pub(crate) number: usize,
    /// Bytes that were not text stand here as U+FFFD.
    pub(crate) text: String,
}

impl Line {
    /// The line without its comment and outer separators, which is empty if there is nothing to
    /// read. Text of several joined lines is returned whole, since the position's reader handles
    /// its comments.
    pub(crate) fn content(&self) -> &str {
        match self.text.contains('\n') {
            true => &self.text,
            false => without_comment(&self.text).trim_matches(is_separator),
        }
    }
}

/// Why no more lines can be read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LineError {
    #[error("line {0} of the input is longer than the limit of 1 MB")]
    TooLong(usize),
    #[error("cannot read the input: {}", sanitize::io_cause(.0))]
    Io(io::Error),
}

/// The lines of UTF-8 text, or of UTF-16 with a byte order mark, ended by LF, CRLF or CR.
///
/// The iterator never waits for input beyond the end of the line that it returns, and it ends after
/// an error.
pub(crate) struct Lines<R: ?Sized> {
    decoder: Decoder,
    /// Text that has been decoded and not yet returned.
    pending: String,
    /// Lines that have been looked at and not yet returned.
    peeked: VecDeque<Result<Line, LineError>>,
    lines_read: usize,
    /// How many bytes the source's latest read gave, and how many of them are left.
    chunk: (usize, usize),
    after_carriage_return: bool,
    /// Whether the input has ended. This is remembered because a terminal would wait for more input
    /// if it were read again after Ctrl-D.
    ended: bool,
    /// Whether any bytes so far were not text.
    pub(crate) has_bad_bytes: bool,
    source: R,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            decoder: UTF_8.new_decoder(),
            pending: String::new(),
            peeked: VecDeque::new(),
            lines_read: 0,
            chunk: (0, 0),
            after_carriage_return: false,
            ended: false,
            has_bad_bytes: false,
        }
    }

    /// The source, which has been read no further than the end of the last line.
    pub(crate) fn source(&self) -> &R {
        &self.source
    }
}

/// The reading itself is compiled once, for every kind of source.
impl Lines<dyn BufRead + '_> {
    fn read_next(&mut self) -> Option<Result<Line, LineError>> {
        let line = self.read_line();
        if line.is_err() {
            self.ended = true;
            self.pending.clear();
        }
        line.transpose()
    }

    fn read_line(&mut self) -> Result<Option<Line>, LineError> {
        let number = self.lines_read + 1;
        let (mut text, mut length) = (String::new(), 0);
        loop {
            if self.after_carriage_return && !self.pending.is_empty() {
                self.after_carriage_return = false;
                self.pending
                    .drain(..usize::from(self.pending.starts_with('\n')));
            }
            let end = self.pending.find(LINE_ENDS);
            let part = self.pending.drain(..end.unwrap_or(self.pending.len()));
            length += part.as_str().chars().count();
            text.push_str(part.as_str());
            drop(part);
            if length > MAX_BYTES {
                return Err(LineError::TooLong(number));
            } else if end.is_some() {
                self.after_carriage_return = self.pending.remove(0) == '\r';
                break;
            } else if !self.ended {
                self.decode_more().map_err(LineError::Io)?;
            } else if text.is_empty() {
                return Ok(None);
            } else {
                break;
            }
        }
        self.lines_read = number;
        // Files that were concatenated have byte order marks in the middle too.
        text.retain(|character| character != BYTE_ORDER_MARK);
        Ok(Some(Line { number, text }))
    }

    /// Decodes more input, but never past the end of a line, since other code may read the source
    /// afterwards.
    fn decode_more(&mut self) -> io::Result<()> {
        let bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            bytes => bytes?,
        };
        let end = bytes
            .iter()
            .position(|&byte| LINE_ENDS.contains(&byte.into()));
        let taken = end.map_or(bytes.len(), |end| end + 1);
        self.ended = taken == 0;
        let (size, left) = self.chunk;
        self.chunk = (
            if left == 0 { bytes.len() } else { size },
            bytes.len() - taken,
        );
        self.has_bad_bytes |= !decode(&mut self.decoder, &bytes[..taken], &mut self.pending);
        self.source.consume(taken);
        Ok(())
    }
}

impl<R: Read> Lines<BufReader<R>> {
    /// Looks ahead at the line `index` places after the next one, without consuming any. Unless
    /// `wait` is set, it returns `None` for a line that has not begun to arrive.
    pub(crate) fn peek(&mut self, index: usize, wait: bool) -> Option<&str> {
        while self.peeked.len() <= index {
            // If the last read filled the whole buffer, the input is a file or a bulk pipe. Its
            // writer is not waiting for an answer, so it is safe to block.
            let wait = wait || self.chunk.0 == self.source.capacity();
            // Line ends do not count as the start of a line, and nor do the zero bytes that go with
            // them in UTF-16.
            let mut arrived = self.source.buffer().iter();
            (wait || arrived.any(|byte| !b"\r\n\0".contains(byte))).then_some(())?;
            let line = Lines::<dyn BufRead>::read_next(self)?;
            self.peeked.push_back(line);
        }
        Some(&self.peeked[index].as_ref().ok()?.text)
    }

    /// `text`, followed by the first `count` lines that were peeked at.
    pub(crate) fn joined(&self, text: &str, count: usize) -> String {
        let lines = self.peeked.iter().flatten().take(count);
        lines.fold(text.to_owned(), |text, line| text + "\n" + &line.text)
    }

    pub(crate) fn skip_peeked(&mut self, count: usize) {
        self.peeked.drain(..count);
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.peeked
            .pop_front()
            .or_else(|| Lines::<dyn BufRead>::read_next(self))
    }
}

/// Adds bytes to a text, and says whether all were valid. An empty slice ends the input.
fn decode(decoder: &mut Decoder, mut bytes: &[u8], text: &mut String) -> bool {
    let (last, mut is_valid) = (bytes.is_empty(), true);
    let mut room = [0; 256];
    loop {
        let (result, read, written) =
            decoder.decode_to_utf8_without_replacement(bytes, &mut room, last);
        text.push_str(&String::from_utf8_lossy(&room[..written]));
        match result {
            DecoderResult::InputEmpty => return is_valid,
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(1, 0) if bytes[..read].ends_with(&[STRAY_NO_BREAK_SPACE]) => {
                text.push('\u{a0}')
            }
            DecoderResult::Malformed(..) => {
                text.push(char::REPLACEMENT_CHARACTER);
                is_valid = false;
            }
        }
        bytes = &bytes[read..];
    }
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
