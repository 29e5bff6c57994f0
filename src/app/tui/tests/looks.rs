//! Snapshots of the screens, and what holds of them on every kind of terminal.
//!
//! After a change of looks, `INSTA_UPDATE=always cargo test tui` writes the snapshots anew.

use std::time::Duration;

use insta::assert_snapshot;
use ratatui::style::Color;

use super::harness::{ASCII, COLOURFUL, COLOURLESS, Harness, Launch, rules};
use crate::app::paint::{Colours, Theme};
use crate::app::session::Mode;
use crate::game::{Rules, Variant};

/// Every screen and dialog, by name.
pub(super) fn every_screen(theme: Theme) -> Vec<(&'static str, Harness)> {
    let open = |setup: Launch, keys: &str, awaited: &str| {
        let mut harness = setup.theme(theme).open();
        harness.press(keys).wait_for(awaited).settle();
        harness
    };
    let tic_tac_toe = Rules::standard(Variant::TicTacToe);
    let small = || Launch::two_people("21231").rules(rules(Variant::Classic, 4, 4, 3));
    let mut puzzle = open(Launch::menu(), "p", "Win in 2");
    puzzle.press("x").wait_for("The solution");
    vec![
        ("start", open(Launch::menu(), "", "Play")),
        ("game", open(Launch::two_people("44536"), "", "to move")),
        ("win", open(Launch::two_people("4332212116"), "1", "wins")),
        ("help", open(Launch::two_people(""), "?", "Help")),
        ("more", open(Launch::two_people("4"), "\t", "More")),
        ("level", open(Launch::two_people("4"), "d", "Level")),
        ("save", open(Launch::two_people("4"), "smine.toml", "Save")),
        (
            "toss",
            open(
                Launch::game(Mode::Computer, "").rules(tic_tac_toe),
                "",
                "toss",
            ),
        ),
        (
            "tic_tac_toe",
            open(
                Launch::two_people("").rules(tic_tac_toe),
                "221113",
                "to move",
            ),
        ),
        ("review", open(small(), "w", "better")),
        ("analysis", open(small(), "b,,3,4", "Best line")),
        ("why", open(small(), "y", "move 1 of")),
        ("editor", open(small(), "bb", "Set up")),
        ("puzzle", puzzle),
    ]
}

#[test]
fn every_screen_at_80x24() {
    for (name, harness) in every_screen(COLOURLESS) {
        // These depend on the coach's dice and words, and on the files in the working folder.
        if !["puzzle", "save", "why"].contains(&name) {
            assert_snapshot!(name, harness.text());
        }
    }
}

#[test]
fn a_game_in_ascii_and_in_other_windows() {
    assert_snapshot!("ascii", Launch::two_people("44536").open().text());
    let mut game = Launch::two_people("44536").theme(COLOURLESS).open();
    assert_snapshot!("narrow", game.resize(40, 14).text());
    assert_snapshot!("large", game.resize(120, 40).text());
}

#[test]
fn the_largest_board_is_playable_at_80x30() {
    let setup = Launch::two_people("").rules(rules(Variant::Classic, 26, 26, 4));
    let mut game = setup.theme(COLOURLESS).open();
    game.resize(80, 30).press("AZM0").is_at("azmj");
    assert_snapshot!("largest_board", game.text());
}

#[test]
fn a_terminal_gets_only_what_it_announces() {
    let colours = |theme| {
        let screens = every_screen(theme).into_iter();
        let cells = screens.flat_map(|(_, harness)| harness.window.content);
        cells.flat_map(|cell| [cell.fg, cell.bg])
    };
    let sixteen = Theme {
        colours: Colours::Sixteen,
        ..COLOURFUL
    };
    assert!(colours(COLOURLESS).all(|colour| colour == Color::Reset));
    assert!(!colours(sixteen).any(|colour| matches!(colour, Color::Indexed(_) | Color::Rgb(..))));
    assert!(!colours(COLOURFUL).any(|colour| matches!(colour, Color::Rgb(..))));
    for (name, harness) in every_screen(ASCII) {
        assert!(
            harness
                .window
                .content
                .iter()
                .all(|cell| cell.symbol().is_ascii()),
            "{name}"
        );
    }
}

#[test]
fn the_sides_differ_in_shape_at_every_size() {
    for theme in [ASCII, COLOURLESS, COLOURFUL] {
        for height in [12, 18, 24, 30, 40, 60] {
            // The same cells are taken, and the last move is the same.
            let boards = ["127", "217"].map(|moves| {
                let mut game = Launch::two_people(moves).theme(theme).open();
                let text = game.resize(2 * height, height).text();
                let left_half = |line: &str| line.chars().take(height.into()).collect::<String>();
                text.lines().map(left_half).collect::<Vec<_>>()
            });
            assert_ne!(boards[0], boards[1], "{theme:?} at {height} lines");
        }
    }
}

#[test]
fn a_disc_falls_and_then_the_screen_sleeps() {
    let mut game = Launch::two_people("").animated().open();
    let mut pictures = vec![game.press("1").text()];
    while game.app.next_wake().is_some() {
        pictures.push(game.pass(Duration::from_millis(20)).text());
    }
    pictures.dedup();
    assert!(pictures.len() > 6, "only {} pictures", pictures.len());

    let mut unanimated = Launch::two_people("").open();
    assert_eq!(unanimated.press("1").text(), game.text());
    assert_eq!(unanimated.app.next_wake(), None);
}

#[test]
fn no_screen_at_rest_asks_to_be_woken() {
    for (name, harness) in every_screen(COLOURFUL) {
        assert_eq!(harness.app.next_wake(), None, "{name}");
    }
}
