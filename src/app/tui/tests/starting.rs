//! The start screen, and what it remembers.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::harness::{Harness, Launch, rules};
use crate::app::term::{Input, KeyCode};
use crate::game::{Players, Variant};
use crate::player::Level;

fn open_in(data_folder: &Path) -> Harness {
    Launch::menu().data_folder(data_folder).open()
}

#[test]
fn every_setting_reaches_the_game_and_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    for is_first_visit in [true, false] {
        let mut app = open_in(folder.path());
        if is_first_visit {
            app.press("\t")
                .click("five, tic-tac-toe")
                .click("Plus, 7x6");
            app.press("\t")
                .click("the columns")
                .input(Input::Control('u'))
                .press("9 x 7\n");
            app.press("\t")
                .click("how many")
                .input(Input::Control('u'))
                .press("5\n");
            app.press("\t")
                .click("who starts")
                .click("the computer starts");
            app.press("jjhkk");
        }
        app.click("Play");
        assert_eq!(app.game().rules(), rules(Variant::Plus, 9, 7, 5));
        assert_eq!(app.game().players(), Players::COMPUTER_FIRST);
        assert_eq!(app.saved().level, Level::Easy);
    }
}

#[test]
fn rules_that_nobody_could_win_under_are_refused_with_the_reason() {
    let mut app = Launch::menu().open();
    app.press("\t")
        .click("how many")
        .press("0\n")
        .shows("Line length")
        .shows("40");
    app.input(Input::Control('u'))
        .press("8\n")
        .shows("Nobody could win");
    assert_eq!(
        app.input(Input::Control('u'))
            .press("7\n\n")
            .game()
            .rules()
            .connect(),
        7
    );
}

#[test]
fn choices_that_make_no_sense_are_forgotten() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("choices.toml"), b"size = \xff").unwrap();
    let mut app = open_in(folder.path());
    assert_eq!(
        app.press("\n").game().rules(),
        rules(Variant::Classic, 7, 6, 4)
    );
}

#[test]
fn resume_brings_back_the_game_of_an_earlier_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = open_in(folder.path());
    first
        .press("r")
        .shows("no unfinished game")
        .press("jlk\n445");
    drop(first);
    open_in(folder.path())
        .shows("Continue")
        .press("\n")
        .is_at("445");
}

#[test]
fn escape_leads_back_to_the_game() {
    let mut app = Launch::two_people("445").open();
    app.press("n")
        .shows("Continue")
        .key(KeyCode::Esc)
        .shows("Player B to move");
}

#[test]
fn a_folder_that_cannot_be_written_costs_one_warning() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut app = open_in(not_a_folder.path());
    app.press("jlk\n4").shows("autosave");
    app.pass(Duration::from_secs(9)).shows("autosave");
    app.press("44")
        .lacks("autosave")
        .shows("(not saved)")
        .press("u")
        .is_at("44");
}

#[test]
fn ctrl_c_quits_from_a_dialog_but_asks_first_if_the_game_would_be_lost() {
    let is_left = |app: &mut Harness| app.input(Input::Control('c')).app.view.has_quit;
    assert!(is_left(Launch::two_people("4").open().press("s")));
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut app = open_in(not_a_folder.path());
    assert!(!is_left(app.press("jlk\n4")) && !is_left(app.shows("will be lost")));
    assert!(app.press("y").app.view.has_quit);
}

#[test]
fn two_people_enter_their_names_and_play_a_match() {
    let mut app = Launch::menu().open();
    app.press("jlj\nZoë, Bo\nkk\t")
        .click("play a match")
        .click("best of 3");
    app.shows("A match for Zoë")
        .press("\n")
        .shows("Game 1 of 3")
        .shows("Zoë to move");
    app.press("1212121").shows("Zoë wins!").shows("Zoë leads");
    app.press("a").shows("Game 2 of 3").shows("B  Bo to move");
    app.press("xy").shows("Zoë wins the match!").shows("* * *");
}

#[test]
fn past_games_are_listed_and_open_at_their_review() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = open_in(folder.path());
    first.press("g").shows("no games yet").key(KeyCode::Esc);
    first.press("jlk\n1212121a45");
    drop(first);
    let mut app = open_in(folder.path());
    app.press("g").shows("Unfinished").press("\n").is_at("45");
    app.press("gj\n").wait_for("Judging").is_at("1212121");
}
