//! Annotated text, written from random games and as people type it.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::game::{Counting, Game, Players, Rules, Side, Square, Variant};

const COMMENTS: [&str; 9] = [
    "plain",
    "?! Risky",
    "!!",
    r"} 9. a1 {(\",
    "# ; \"a\" '''b''' $1 1-0",
    "[Size \"3x3\"]",
    "format = \"connect4\"",
    "“Zoë” 👨\u{200d}👩  棋",
    "a\x1b[2J\nb",
];

fn import(text: &str) -> SavedGame {
    let imported = import_text(text, Rules::default(), Counting::Unsaid);
    imported
        .unwrap_or_else(|cause| panic!("{cause} in\n{text}"))
        .saved
}

fn play_on(mut game: Game, dice: &mut ChaCha8Rng) -> Game {
    for _ in 0..dice.random_range(0..8) {
        if let Some(&square) = game.legal_moves().choose(dice) {
            game.play(square).unwrap();
        }
    }
    game
}

/// Every position that the lines pass through.
fn tree(saved: &SavedGame) -> BTreeSet<&[Square]> {
    let lines = saved
        .side_lines
        .iter()
        .map(Vec::as_slice)
        .chain([saved.game.moves()]);
    lines
        .flat_map(|line| (0..=line.len()).map(|end| &line[..end]))
        .collect()
}

#[test]
fn a_game_with_its_notes_is_read_back_whole_from_either_kind_of_file() {
    let dice = &mut ChaCha8Rng::seed_from_u64(1);
    for round in 0..400 {
        let variant = *Variant::ALL.choose(dice).unwrap();
        let other = Rules::new(variant, 12, 3, 3)
            .ok()
            .filter(|_| round % 3 == 0);
        let mut start = Game::new(other.unwrap_or(Rules::standard(variant)));
        if round % 2 == 0 {
            start = play_on(start, dice).current().clone().into();
        }
        let players = [Players::TWO_PEOPLE, Players::COMPUTER_FIRST, Players::DEMO];
        let start = start.with_players(*players.choose(dice).unwrap());
        let mut lines = vec![play_on(start, dice)];
        let mut saved = SavedGame::new(lines[0].clone());
        for _ in 0..dice.random_range(0..6) {
            let stem = lines
                .choose(dice)
                .unwrap()
                .first_moves(dice.random_range(0..8));
            saved
                .comments
                .set(stem.moves(), COMMENTS.choose(dice).unwrap());
            lines.push(play_on(stem, dice));
        }
        saved.side_lines = Vec::from_iter(lines[1..].iter().map(|line| line.moves().to_vec()));
        if round % 5 == 0 {
            saved.names = Some(["A \"]\\".to_owned(), "Bo #2".to_owned()]);
            saved.tags.insert("Event".to_owned(), "Club {1}".to_owned());
            let _ = saved.game.resign(Side::Second);
        }
        assert_eq!(import(&saved.to_string()), saved);
        let text = saved.annotated().to_string();
        let mut read = import(&text);
        assert_eq!(tree(&read), tree(&saved), "{text}");
        read.side_lines.clone_from(&saved.side_lines);
        assert_eq!(read, saved, "{text}");
    }
}

#[test]
fn what_people_type_in_that_style_is_read_whole() {
    let saved = import(
        "[event “Club #3”]\n[White \"Ann\"] [Black \"Bo\"]\n[Variant \"Standard\"]\n\n\
         {Round one} 1.d1 d2 2.e1 $1 e2?? {Loses.\n  Block instead}\n\
         ( {Better is} 2...c1! 3.f1 (3.c2) ) 3.c1 ; the open three\n3...b1 4.f1# 1-0\n",
    );
    let expected = "[First \"Ann\"]\n[Second \"Bo\"]\n[event \"Club #3\"]\n[Result \"1-0\"]\n\
        [Variant \"classic\"]\n[Size \"7x6\"]\n[Connect \"4\"]\n\n\
        {Round one} 1. d1 d2 2. e1! e2?? {Loses. Block instead} (2... c1! {Better is}\n\
        3. f1 (3. c2)) 3. c1 {the open three} 3... b1 4. f1 1-0\n";
    assert_eq!(saved.annotated().to_string(), expected);
}

#[test]
fn a_result_that_the_board_does_not_show_is_kept() {
    let resigned = import("[Result \"0-1\"]\n1. d1 d2 0-1");
    assert_eq!(resigned.game.resigned(), Some(Side::First));
    for (text, result) in [
        ("1. d1 d2 1-0", "1-0"),
        ("[Round \"1\"] 1. d1 ½-½", "1/2-1/2"),
    ] {
        let saved = import(text);
        assert!(!saved.game.is_over());
        assert_eq!(saved.annotated().result, Some(result));
    }
    let wrong = "[Result \"0-1\"] 1. a1 b1 2. a2 b2 3. a3 b3 4. a4";
    let refusal = import_text(wrong, Rules::default(), Counting::Unsaid).unwrap_err();
    assert!(refusal.to_string().contains("the moves end otherwise"));
}

#[test]
fn every_part_of_the_standard_is_read() {
    let tag = "[Event \"Club\"]\n";
    for (text, moves, comment) in [
        ("1. d1 d2 ; c1?\n2. d3 d4 *", "4444", "c1?"),
        ("1. d1 d2; c1\n2. d3 d4 *", "4444", "c1"),
        ("1. d1 d2 ; 2. c1\n2. d3 d4 *", "4444", "2. c1"),
        (
            "1. d1 ; +0.35/12\n1... d2 ; 0.35\n2. e1 e2*",
            "4455",
            "+0.35/12",
        ),
        (
            r"1. d1 {both / and \} d2 2. c1 {now} e1 *",
            "4435",
            r"both / and \",
        ),
        (r"1. d1 {a\\b} d2", "44", r"a\\b"),
        ("% a tool\n1. d1 d2 2. d3 +/- d4-/+ *", "4444", "+/-"),
        (
            "1. d1 d2 2. e1 ({threatens} 2... -- 3. c1) 2... c1 *",
            "4453",
            "threatens -- 3. c1",
        ),
    ] {
        for text in [text.to_owned(), format!("{tag}{text}")] {
            let saved = import(&text);
            let (_, first_comment) = saved.comments.iter().next().unwrap();
            assert_eq!(
                (&*saved.game.position(), first_comment),
                (moves, comment),
                "{text}"
            );
        }
    }
    assert_eq!(
        import("1. d1 d2; 2. e1 e2;\n3. c1").game.position(),
        "44553"
    );
    for preface in ["{Round 1}\n", "; 1\n", "% tool\n{Round\n1} "] {
        let saved = import(&format!(
            "{preface}[Size \"5x4\"]\n[White \"Robo /3\\\"]\n1. c1 *"
        ));
        assert_eq!(
            (saved.game.width(), &*saved.names.unwrap()[0]),
            (5, r"Robo /3\")
        );
        assert!(saved.comments.get(&[]).unwrap().ends_with('1'));
    }
}

#[test]
fn no_escape_is_written_in_a_comment_but_those_of_earlier_releases_are_read() {
    let mut saved = SavedGame::new("4435".parse().unwrap());
    let bare = saved.annotated().to_string();
    for comment in [
        r"diagonal \",
        "smile :}",
        "{a} #1",
        "{a}; b",
        "{a} and {b}",
        r"a\\b",
        COMMENTS[3],
    ] {
        saved.comments.set(&saved.game.moves()[..1], comment);
        let text = saved.annotated().to_string();
        assert!(
            text.ends_with(&format!("1. d1 ; {comment}\n1... d2 2. c1 e1 *\n")),
            "{text}"
        );
        let escaped = comment.replace('\\', r"\\").replace('}', r"\}");
        assert_eq!(
            import(&bare.replace("d1 ", &format!("d1 {{{escaped}}} 1... "))),
            saved
        );
    }
    let edited = bare
        .replace("d1 ", r"d1 {mine \} ")
        .replace("c1 ", "c1 {too} ");
    assert_eq!(import(&edited).game, saved.game);
}
