//! What the targets in `.ci/fuzz` run. Each takes any bytes, and panics only on finding a fault.

use crate::app::console;
use crate::app::net::Invitation;
use crate::app::session::remote::protocol::Message;
use crate::app::session::{LaunchOptions, Session, Strength};
use crate::engine::exact::book::Book;
use crate::game::{Counting, Game, Rules, Size, Variant, split_label};
use crate::player::Level;
use crate::store::{SavedGame, import_text, read_text};
use crate::text::lines::Lines;
use crate::text::sanitize;

/// Words that would touch files of the fuzzer's choosing, open a socket, or spend its time on searching.
const LEFT_OUT: [&str; 21] = [
    "save",
    "load",
    "tui",
    "level",
    "hint",
    "review",
    "replay",
    "puzzle",
    "demo",
    "why",
    "analy",
    "learn",
    "perfect",
    "what-if",
    "values",
    "harder",
    "today",
    "host",
    "join",
    "network",
    "reconnect",
];

/// Checks that no script makes the console panic or print a control code.
pub fn console(script: &[u8]) {
    let mut lines = Lines::new(script)
        .flatten()
        .map(|line| line.text.to_lowercase());
    if lines.any(|line| LEFT_OUT.iter().any(|word| line.contains(word))) {
        return;
    }
    let options = LaunchOptions {
        level: Some(Strength::Level(Level::Random)),
        ..LaunchOptions::default()
    };
    let mut session = Session::new(options);
    session.begin();
    let output = console::transcript(&mut session, script);
    output.split('\n').for_each(assert_printable);
}

/// Checks that any position which can be read survives a round trip through text. The first four
/// bytes choose the rules.
pub fn position(bytes: &[u8]) {
    let [variant, width, height, connect, text @ ..] = bytes else {
        return;
    };
    let variant = Variant::ALL[usize::from(*variant) % Variant::ALL.len()];
    let [width, height, connect] = [width, height, connect].map(|&byte| usize::from(byte % 32));
    let Ok(rules) = Rules::new(variant, width, height, connect) else {
        return;
    };
    let text = &String::from_utf8_lossy(text);
    for read in [
        Game::from_position(rules, text),
        Game::from_position_counting(rules, text, Counting::FromZero),
        Game::from_picture(rules, text),
    ] {
        match read {
            Ok(game) => assert_eq!(
                Game::from_position(game.rules(), &game.position()),
                Ok(game)
            ),
            Err(error) => assert_printable(&error.to_string()),
        }
    }
    if let Some((position, ..)) = split_label(rules, text) {
        assert!(text.contains(position));
    }
    match import_text(text, rules, Counting::Unsaid) {
        Ok(imported) => assert_annotated_reads_back(&imported.saved),
        Err(error) => assert_printable(&error.to_string()),
    }
}

fn assert_annotated_reads_back(saved: &SavedGame) {
    let text = saved.annotated().to_string();
    text.lines().for_each(assert_printable);
    let read = import_text(&text, Rules::default(), Counting::Unsaid)
        .unwrap()
        .saved;
    assert_eq!(read.game.position(), saved.game.position());
    assert_eq!(read.comments, saved.comments);
    assert_eq!(read.to_string().parse::<SavedGame>().unwrap(), read);
}

/// Checks that any size which can be read survives a round trip through text.
pub fn size(bytes: &[u8]) {
    match String::from_utf8_lossy(bytes).parse::<Size>() {
        Ok(size) => assert_eq!(size.to_string().parse(), Ok(size)),
        Err(error) => assert_printable(&error.to_string()),
    }
}

/// Checks that any save which can be read survives a round trip through text.
pub fn save(bytes: &[u8]) {
    match read_text(bytes).and_then(|text| text.parse::<SavedGame>()) {
        Ok(saved) => assert_eq!(saved.to_string().parse::<SavedGame>().unwrap(), saved),
        Err(error) => assert_printable(&error.to_string()),
    }
}

/// Checks that a line from a friend's program, or an invitation, is safe to print and to save.
pub fn message(bytes: &[u8]) {
    let line = String::from_utf8_lossy(bytes);
    if let Some(message) = Message::parse(&line) {
        assert_printable(&line);
        if let Message::Game(shared) = message {
            let saved = shared.saved();
            assert_eq!(saved.to_string().parse::<SavedGame>().unwrap(), saved);
            assert!(
                shared
                    .next()
                    .is_none_or(|next| next.follows_next(&shared, true))
            );
        }
    }
    match line.parse::<Invitation>() {
        Ok(invitation) => assert_eq!(invitation.to_string().parse(), Ok(invitation)),
        Err(error) => assert_printable(&error),
    }
}

/// Checks that each entry of any book which can be read is found again by its key.
pub fn book(bytes: &[u8]) {
    match Book::read(bytes) {
        Ok(book) => {
            (book.scores()).for_each(|(key, score)| assert_eq!(book.score(key), Some(score)))
        }
        Err(error) => assert_printable(&error.to_string()),
    }
}

fn assert_printable(text: &str) {
    let text = text.replace(sanitize::JOINERS, "");
    assert_eq!(sanitize::printable(&text), text);
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const ODD_PIECES: [&[u8]; 8] = [b"", b"\n", b" ", b"9", b"x", b"\x1b", b"\xff", b"\xc2\xa0"];

    /// Runs a target on copies of a good input, each with a few bytes replaced.
    fn spoil(target: fn(&[u8]), good: &[u8]) {
        let mut dice = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..500 {
            let mut bytes = good.to_vec();
            for _ in 0..dice.random_range(1..4) {
                let at = dice.random_range(0..bytes.len());
                bytes.splice(at..=at, ODD_PIECES.choose(&mut dice).unwrap().to_vec());
            }
            target(&bytes);
        }
    }

    #[test]
    fn spoilt_input_is_read_faithfully_or_refused_in_printable_words() {
        spoil(
            console,
            b"diag 5 x 4 3 yes no 1 b undo c2 redo new tictactoe h 2 2",
        );
        spoil(
            console,
            b"[A \"b\"]\n1. d1 {c} *\ncomment d\nnew\n. . .\n. x .\n",
        );
        spoil(position, b"\x00\x07\x06\x044453221");
        spoil(position, b"\x04\x03\x03\x03b2,a1 c3");
        for form in [
            "a1b1_a2",
            "1. a1 b1 2. a2 1-0",
            "[0, 1, 2]",
            "http://a/?pos=123",
            "3/o2/xx1 o:3",
            "[[0,0,0],[0,0,0],[1,2,0]]",
            "{\"board\":[0,0,0,0,0,0,1,2,0],\"mark\":1}",
            "{\"configuration\":{\"columns\":3,\"rows\":3,\"inarow\":3},\"steps\":[[],[{\"action\":1}]]}",
            "x,o,b,b,b,b,b,b,b,win",
            "1 2 3\n| | | |\n|o| | |\n|x|x| |\n+-+-+-+\no to move",
            "3 . . .\n2 . . .\n1 r y .",
            "[Red \"Ann\"]\n[FEN \"3/3/1x1\"]\n{a} 1... a1?! (1... b2 {\\}} 2. c1) 2. a2 $1 ; so\n0-1",
            "1 a1 b1\n2 a2",
            "c1,c2,c3,c4,c5,c6,c7,c8,c9,winner\n0,0,0,0,0,0,1,-1,0,1",
            "P2 (o) to move\n:white_circle:⚪⚪ < top\n⚪⚪⚪\n🔴⚫⚪",
        ] {
            spoil(position, &[b"\x00\x03\x03\x03", form.as_bytes()].concat());
        }
        spoil(save, include_bytes!("../../tests/fixtures/version-2.toml"));
        spoil(save, include_bytes!("../../tests/fixtures/version-3.toml"));
        spoil(save, include_bytes!("../../tests/fixtures/version-4.toml"));
        spoil(
            message,
            b"game classic 7x6 4 undo 3 1 0 0 resigned 7/7/7/7/3oo2/3xx2:12",
        );
        spoil(message, b"name Ann Lee");
        spoil(message, b"connect4 join 127.0.0.1:24444 4821-0937-5566");
        spoil(size, b"10x12");
        spoil(save, include_bytes!("../../tests/fixtures/version-1.toml"));
        spoil(book, &include_bytes!("../../assets/book.bin")[..96]);
    }
}
