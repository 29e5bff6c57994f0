//! No part of an escape sequence is a key, and no key is lost.

use rand::{RngExt, SeedableRng};
use ratatui::layout::Position;

use super::decoder::Decoder;
use super::event::Input;
use super::event::KeyCode::{self, Char, Enter, Esc, F, Left};

/// The events of some bursts of bytes, with a short silence after each.
fn decode(bursts: &[&[u8]]) -> Vec<Input> {
    let mut decoder = Decoder::default();
    for burst in bursts {
        decoder.feed(burst);
        if decoder.patience().is_some_and(|time| time.as_secs() == 0) {
            decoder.time_out();
        }
    }
    decoder.events.into()
}

fn keys(codes: &[KeyCode]) -> Vec<Input> {
    codes.iter().copied().map(Input::Key).collect()
}

fn point(x: u16, y: u16) -> Input {
    Input::Point(Position::new(x, y))
}

/// Sequences that terminals send, and what each means to us.
fn sequences() -> Vec<(&'static [u8], Option<Input>)> {
    let click = Input::Click(Position::new(16, 17));
    let paste = Input::Paste("4 é\r\x1b[Dq".into());
    vec![
        (b"\x1b[<35;54;12M", Some(point(53, 11))),
        (b"\x1b[67;54;12M", Some(point(53, 11))),
        (b"\x1b[M 12", Some(click)),
        (b"\x1b[<0;5;10m", None),
        (b"\x1b[<64;5;10M", None),
        (b"\x1b[D", Some(Input::Key(Left))),
        (b"\x1bOD", Some(Input::Key(Left))),
        (b"\x1b[1;2D", Some(Input::Key(Left))),
        (b"\x1b[1;5D", Some(Input::Alt('b'))),
        (b"\x1b\x1b[D", Some(Input::Alt('b'))),
        (b"\x1b[[A", Some(Input::Key(F(1)))),
        (b"\x1b[E", None),
        (b"\x1b[15~", None),
        (b"\x1b[?62;4c", None),
        (b"\x1b[52;1:3u", None),
        (b"\x1bOt", Some(Input::Key(Char('4')))),
        (b"\x1b[57403u", Some(Input::Key(Char('4')))),
        (b"\x1b[57414u", Some(Input::Key(Enter))),
        (b"\x1b[57417;129u", Some(Input::Key(Left))),
        (b"\x1b[57441;2u", None),
        (b"\x1b[27u", Some(Input::Key(Esc))),
        (b"\x1b[47:63;2u", Some(Input::Key(Char('?')))),
        (b"\x1b[98;3u", Some(Input::Alt('b'))),
        (b"\x1b[99;69u", Some(Input::control('c'))),
        (b"\x1b[27;6;67~", Some(Input::control('c'))),
        (b"\x1b]11;rgb:1111/2222/3333\x1b\\", None),
        (b"\x1b]10;rgb:1/2/3\x07", None),
        (b"\x1b[200~4 \xc3\xa9\r\x1b[Dq\x1b[201~", Some(paste)),
        ("棋".as_bytes(), Some(Input::Key(Char('棋')))),
    ]
}

#[test]
fn a_sequence_is_one_event_wherever_a_silence_falls_in_it() {
    for (bytes, event) in sequences() {
        let wanted = Vec::from_iter(event.into_iter().chain(keys(&[Char('4')])));
        assert_eq!(decode(&[&[bytes, b"4"].concat()]), wanted);
        for cut in 1..bytes.len() {
            let mut found = decode(&[&bytes[..cut], &bytes[cut..], b"4"]);
            // An Esc before a silence cannot be told from the key.
            if bytes[..cut].iter().all(|&byte| byte == 0x1b) {
                found.drain(..cut);
            }
            let is_harmless = bytes.starts_with(b"\x1b\x1b") && found == keys(&[Left, Char('4')]);
            assert!(
                found == wanted || is_harmless,
                "{bytes:?} at {cut}: {found:?}"
            );
        }
    }
}

#[test]
fn the_keypad_types_what_its_keys_show_in_either_mode() {
    let typed = |sequences: String| -> String {
        let events = decode(&[sequences.as_bytes()]);
        events.iter().map(|event| event.typed().unwrap()).collect()
    };
    let application = "pqrstuvwxynojmkMXl"
        .chars()
        .map(|letter| format!("\x1bO{letter}"));
    assert_eq!(typed(application.collect()), "0123456789./*-+\n=,");
    for num_lock in ["", ";129"] {
        let kitty = (57399..=57416).map(|code| format!("\x1b[{code}{num_lock}u"));
        assert_eq!(typed(kitty.collect()), "0123456789./*-+\n=,");
    }
}

#[test]
fn esc_just_before_a_mouse_report_is_the_key() {
    let events = decode(&[b"\x1b\x1b[<35;54;12M"]);
    assert_eq!(events, [Input::Key(Esc), point(53, 11)]);
    assert_eq!(decode(&[b"\x1b\x1b\x1b"]), keys(&[Esc; 3]));
}

#[test]
fn keys_after_esc_or_an_alt_key_are_not_swallowed() {
    let typed = [Char('4'), Char('4'), Char('q'), Enter];
    for start in [
        "\x1b", "\x1b[", "\x1bO", "\x1b]", "\x1bP", "\x1b[23$", "\x1b[E",
    ] {
        let start = start.as_bytes();
        assert!(decode(&[start, b"44q\r"]).ends_with(&keys(&typed)));
        assert!(decode(&[start, b"4", b"4", b"q", b"\r"]).ends_with(&keys(&typed)));
        let at_once = decode(&[&[start, b"\x03"].concat()]);
        assert_eq!(at_once.last(), Some(&Input::control('c')));
    }
    assert_eq!(decode(&[b"\x1b", b"O"]), keys(&[Esc, Char('O')]));
    assert_eq!(
        decode(&[b"\x1b", b"\x1b", b"4"]),
        keys(&[Esc, Esc, Char('4')])
    );
    assert_eq!(decode(&[b"\x1b", b"\x1b[D"]), keys(&[Esc, Left]));
    assert_eq!(decode(&[b"\x1b4"]), [Input::Alt('4')]);
}

#[test]
fn after_any_bytes_and_a_long_silence_keys_work_again() {
    let mut rng = rand::rngs::StdRng::seed_from_u64(1);
    let alphabet = b"\x1b\x1b\x1b[[O]<;20~M4q$\\\x03\xc3\xa9";
    for _ in 0..20_000 {
        let mut decoder = Decoder::default();
        for _ in 0..12 {
            decoder.feed(&[alphabet[rng.random_range(0..alphabet.len())]]);
            if rng.random_ratio(1, 4) && decoder.patience().is_some() {
                decoder.time_out();
            }
        }
        for _ in 0..2 {
            decoder.time_out();
        }
        assert_eq!(decoder.patience(), None);
        decoder.events.clear();
        decoder.feed(b"4");
        assert_eq!(decoder.events, keys(&[Char('4')]));
    }
}
