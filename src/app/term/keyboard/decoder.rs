//! Turns a terminal's bytes into events, however they are cut up on the way.
//!
//! Only a silence tells the Esc key, or Alt with `[`, from the start of an escape sequence. But a
//! slow line can put a silence inside a sequence too. So what came before a silence is remembered
//! for a while, and is joined to what follows if the two make something that nobody would type.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use super::event::{Input, KeyCode};
use super::sequence::{self, ESC};

/// The silence that ends a key, and the one after which a broken sequence is forgotten.
const SHORT_SILENCE: Duration = Duration::from_millis(40);
const LONG_SILENCE: Duration = Duration::from_millis(1500);

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The bytes that are kept of a paste, and of any other sequence.
const LONGEST_PASTE: usize = 1 << 20;
const LONGEST_SEQUENCE: usize = 256;

#[derive(Default)]
pub(super) struct Decoder {
    pub(super) events: VecDeque<Input>,
    /// The start of a key, or a paste so far.
    pending: Vec<u8>,
    /// How many bytes of `pending` came before a silence.
    stale: usize,
    pub(super) in_paste: bool,
}

impl Decoder {
    pub(super) fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if self.stale == 1 && self.pending == [ESC] && byte == ESC {
                self.forget_stale();
            }
            self.pending.push(byte);
            if self.in_paste && self.pending.ends_with(PASTE_END) {
                self.pending.truncate(self.pending.len() - PASTE_END.len());
                self.end_paste();
            } else if self.in_paste {
                self.shorten(LONGEST_PASTE);
            } else {
                self.take_whole_keys();
                self.shorten(LONGEST_SEQUENCE);
            }
        }
    }

    /// After how long a silence to call [`time_out`](Self::time_out), if at all.
    pub(super) fn patience(&self) -> Option<Duration> {
        if self.in_paste || self.stale > 0 && self.stale == self.pending.len() {
            Some(LONG_SILENCE)
        } else {
            (!self.pending.is_empty()).then_some(SHORT_SILENCE)
        }
    }

    pub(super) fn time_out(&mut self) {
        if self.in_paste {
            return self.end_paste();
        }
        if self.stale == self.pending.len() {
            return self.forget_stale();
        }
        if self.stale > 0 && !self.pending.ends_with(b"\x1b[") && !is_a_report(&self.pending) {
            self.forget_stale();
        }
        if self.pending.iter().all(|&byte| byte == ESC) {
            let presses = self.pending.iter().map(|_| Input::Key(KeyCode::Esc));
            self.events.extend(presses);
            self.pending.truncate(1);
        }
        self.stale = self.pending.len();
    }

    fn take_whole_keys(&mut self) {
        while let Some(length) = sequence::length(&self.pending) {
            let bytes = &self.pending[..length];
            let event = sequence::meaning(bytes);
            if self.stale > 0 && !(length > self.stale && belong_together(bytes, &event)) {
                // The tail of a report is no key, even if the report was cut short.
                self.stale = if is_a_report(bytes) {
                    length
                } else {
                    self.stale.min(length)
                };
                self.pending.drain(..mem::take(&mut self.stale));
                continue;
            }
            self.in_paste = bytes == PASTE_START;
            self.events.extend(event);
            self.pending.drain(..length);
            self.stale = 0;
        }
    }

    /// Reads what followed the silence as keys of its own.
    fn forget_stale(&mut self) {
        self.pending.drain(..mem::take(&mut self.stale));
        self.take_whole_keys();
    }

    /// Keeps the start, and enough of the end to know a terminator by.
    fn shorten(&mut self, longest: usize) {
        if self.pending.len() > longest + PASTE_END.len() {
            self.pending.remove(longest);
            self.stale = self.stale.min(longest);
        }
    }

    fn end_paste(&mut self) {
        let text = String::from_utf8_lossy(&mem::take(&mut self.pending)).into_owned();
        self.events.push_back(Input::Paste(text));
        self.in_paste = false;
    }
}

/// Whether bytes from both sides of a silence are one key after all.
fn belong_together(bytes: &[u8], event: &Option<Input>) -> bool {
    match bytes {
        [ESC, b'[', .., b'A'..=b'Z' | b'~'] | [ESC, b'O', b'A'..=b'S'] => true,
        [ESC, b'[', _, _, .., b'u'] => true,
        [ESC, b'O', _] | [ESC, ESC, b'[' | b'O', ..] => event.is_some(),
        [ESC, b'[', b'M', ..] => true,
        [ESC, ..] => is_a_report(bytes),
        _ => str::from_utf8(bytes).is_ok(),
    }
}

/// Whether a sequence has marks that no key after Esc or Alt-`[` is likely to bring.
fn is_a_report(bytes: &[u8]) -> bool {
    let is_mouse = bytes.starts_with(b"\x1b[<") || bytes.starts_with(b"\x1b[M");
    is_mouse || bytes.starts_with(b"\x1b[20") || bytes.len() > 2 && bytes.contains(&b';')
}
