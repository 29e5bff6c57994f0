//! Two people at one keyboard, of whom one may be a child.

use super::harness::{COLOURFUL, Harness, Launch};
use crate::app::console;
use crate::app::session::{Interface, Session};
use crate::app::term::KeyCode;
use crate::store::record::Record;

fn named(names: [&str; 2]) -> Launch {
    let mut launch = Launch::two_people("");
    launch.options.names = names.map(String::from).into();
    launch
}

#[test]
fn each_person_keeps_their_colour_through_a_match() {
    let colour_of = |app: &Harness, name| {
        let at = app.find(name);
        app.window[(at.x - 3, at.y)].bg
    };
    let mut app = named(["Ann", "Bo"]).theme(COLOURFUL).open();
    let colours = ["Ann", "Bo"].map(|name| colour_of(&app, name));
    assert_ne!(colours[0], colours[1]);
    app.press("1212121a").shows("B  Bo to move");
    assert_eq!(["Ann", "Bo"].map(|name| colour_of(&app, name)), colours);
}

#[test]
fn a_named_game_goes_into_both_records_and_the_names_are_offered_again() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    named(["Ann", "Bo"])
        .data_folder(folder)
        .open()
        .press("1212121");
    for name in ["ann", "Bo", "default"] {
        let record = Record::open(folder, &name.parse().unwrap());
        assert_eq!(record.read().unwrap().games().len(), 1, "{name}");
    }
    let mut app = Launch::menu().data_folder(folder).open();
    app.press("t").shows("Ann has won 1").key(KeyCode::Esc);
    app.press("jjlj\n")
        .shows("> Ann, Bo")
        .press("\nkk\n")
        .shows("Ann to move");

    let said = typed(Launch::two_people("").data_folder(folder), "names\n4\n");
    assert!(
        said.contains("Type names to play as Ann and Bo again."),
        "{said}"
    );
    assert!(said.contains("Ann plays 4"), "{said}");
}

fn typed(mut launch: Launch, lines: &str) -> String {
    launch.options.interface = Interface::Console;
    let mut session = Session::new(launch.options);
    session.begin();
    console::transcript(&mut session, lines.as_bytes())
}

#[test]
fn the_start_screen_sets_up_warnings_and_a_head_start() {
    let mut app = Launch::menu().open();
    app.press("jlk!").click("only for B");
    app.key(KeyCode::Tab)
        .click("a head start")
        .click("2 well-placed discs for B");
    app.shows("1 step for B")
        .press("\n")
        .shows("B has a head start of 1");
    assert_eq!(app.game().current().to_string(), "7/7/7/7/3o3/xx1o3");
    app.press("171")
        .lacks("Look again")
        .press("7")
        .shows("Look again");
    assert_eq!(app.game().moves().len(), 3);
}

#[test]
fn a_warning_stands_over_the_board_until_a_move_is_played() {
    let mut app = Launch::two_people("445").open();
    app.press("!j\n5")
        .shows("Look again before")
        .shows("two moves");
    app.press("3").lacks("Look again").is_at("4453");
}

#[test]
fn long_names_leave_room_for_the_tally() {
    let mut app = named(["Maximilian-Alexander", "山田太郎山田太郎山田太郎"]).open();
    let text = app.shows("to move").text();
    let tallies = text
        .lines()
        .filter(|line| line.trim_end().ends_with(".. 0"));
    assert_eq!(tallies.count(), 2, "{text}");
}

#[test]
fn the_number_row_of_a_french_keyboard_plays_without_shift() {
    let mut app = Launch::two_people("").open();
    app.press("&é\"'(-è").is_at("1234567");
}

#[test]
fn a_terminal_remembers_that_the_board_is_described() {
    let folder = tempfile::tempdir().unwrap();
    let describes = |flag: bool, words: &str| {
        let mut launch = Launch::two_people("").data_folder(folder.path());
        launch.options.describe = flag;
        typed(launch, words).contains("(d1)")
    };
    assert!(describes(true, "4") && describes(false, "4\ndescribe off"));
    assert!(!describes(false, "4"));
}
