//! The keys and the mouse in a game.

use std::fs;
use std::time::Duration;

use ratatui::layout::Offset;

use super::harness::{Launch, rules};
use crate::app::session::Mode;
use crate::app::term::{Input, KeyCode};
use crate::game::{Game, Rules, Seat, Variant};
use crate::player::Level;

#[test]
fn digits_arrows_letters_and_the_mouse_all_play() {
    let mut game = Launch::two_people("").open();
    game.press("2l\nhh ")
        .key(KeyCode::Left)
        .key(KeyCode::Right)
        .press("\n")
        .is_at("2312");

    let over_six = game.find(" 6      7 ") + Offset::new(1, -15);
    game.input(Input::Point(over_six))
        .press("\n")
        .input(Input::Click(over_six + Offset::new(7, 0)))
        .is_at("231267");
    game.click("undo").is_at("23126");
}

#[test]
fn a_refused_move_names_its_cause() {
    let mut game = Launch::two_people("444444").open();
    game.press("4")
        .shows("Bin 4 is full")
        .press("8")
        .shows("no bin 8")
        .is_at("444444");
}

#[test]
fn keys_pressed_while_the_computer_thinks_never_play() {
    let mut game = Launch::against(Level::Medium, Seat::Person)
        .animated()
        .open();
    game.press("4").pass(Duration::ZERO).shows("Thinking");
    game.press("123\n ").click(" 6      7 ").is_at("4");
    game.wait_for("Your move").pass(Duration::from_secs(9));
    assert_eq!(game.game().moves().len(), 2);
}

#[test]
fn an_undo_while_the_computer_thinks_drops_its_answer() {
    let mut game = Launch::against(Level::Medium, Seat::Person)
        .animated()
        .open();
    game.press("4")
        .pass(Duration::ZERO)
        .press("u")
        .shows("Your move");
    assert_eq!(game.pass(Duration::from_secs(9)).game().moves(), []);
    game.press("1").wait_for("Your move");
    assert!(game.game().position().starts_with('1') && game.game().moves().len() == 2);
}

#[test]
fn an_undo_of_the_computers_opening_waits_to_be_told() {
    let mut game = Launch::against(Level::Easy, Seat::Computer).open();
    game.wait_for("Your move")
        .press("u")
        .pass(Duration::from_secs(9))
        .shows("Paused");
    game.press(" ").wait_for("Your move");
    assert_eq!(game.game().moves().len(), 1);
}

#[test]
fn the_tally_follows_an_undo_and_outlasts_the_game() {
    let wins_of_a = |text: String| {
        let line = text.lines().find(|line| line.contains("A  Player A  "));
        line.unwrap().chars().last().unwrap()
    };
    let mut game = Launch::two_people("").open();
    assert_eq!(
        wins_of_a(game.press("1212121").shows("Player A wins!").text()),
        '1'
    );
    assert_eq!(wins_of_a(game.press("u").text()), '0');
    assert_eq!(wins_of_a(game.press("r\n1212121").text()), '2');
}

#[test]
fn stepping_through_the_moves_changes_nothing() {
    let mut setup = Launch::two_people("4453");
    setup.options.undo = false;
    let mut game = setup.open();
    game.press("u").shows("Undo is turned off");
    game.press(",,")
        .shows("Move 2 of 4")
        .key(KeyCode::Home)
        .press(".");
    game.shows("Move 1 of 4")
        .key(KeyCode::End)
        .shows("Player A to move")
        .is_at("4453");
}

#[test]
fn resigning_takes_a_yes() {
    let mut game = Launch::two_people("4").open();
    assert!(
        !game
            .press("x")
            .shows("Give up this game?")
            .press("xx")
            .game()
            .is_over()
    );
    game.press("y").shows("Player A wins!").shows("resigned");
}

#[test]
fn no_key_ends_a_games_rating_without_a_yes() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Launch::against(Level::Easy, Seat::Person)
        .data_folder(folder.path())
        .open();
    game.press("4").settle();
    for key in ('!'..='~').filter(|key| !key.is_ascii_digit() && !"qQ".contains(*key)) {
        game.press(&key.to_string())
            .settle()
            .key(KeyCode::Esc)
            .settle();
        assert!(!game.saved().assisted, "{key}");
    }
    assert!(
        !game
            .press(",1")
            .shows("will not change")
            .press("n")
            .saved()
            .assisted
    );
}

#[test]
fn a_demo_can_be_paused_and_stepped() {
    let mut demo = Launch::game(Mode::Demo, "").animated().open();
    demo.wait_until(|screen| screen.game().moves().len() == 2)
        .press(" ");
    assert_eq!(
        demo.pass(Duration::from_secs(9))
            .shows("Paused")
            .game()
            .moves()
            .len(),
        2
    );
    assert_eq!(demo.press(".").wait_for("Paused").game().moves().len(), 3);
    assert_eq!(demo.pass(Duration::from_secs(9)).app.next_wake(), None);
    demo.press(" ").wait_until(|screen| screen.game().is_over());
}

#[test]
fn tic_tac_toe_has_a_toss_and_a_dashboard() {
    let setup = Launch::game(Mode::Computer, "").rules(Rules::standard(Variant::TicTacToe));
    let mut game = setup.animated().open();
    game.shows("Computer wins 0")
        .press("4")
        .shows("is not h or t");
    game.press("H").wait_for("It is ").wait_for("Your move");
    game.press("xya")
        .shows("Computer wins 1")
        .shows("Call the toss");
}

#[test]
fn without_gravity_two_digits_or_the_cursor_choose_a_box() {
    let mut game = Launch::two_people("")
        .rules(rules(Variant::TicTacToe, 5, 5, 4))
        .open();
    game.press("4215j\n42").shows("b4 is already taken");
    assert_eq!(game.game().moves().len(), 3);
    assert!(game.game().position().starts_with("b4,e1"));
}

#[test]
fn the_level_changes_in_the_middle_of_a_game() {
    let mut game = Launch::against(Level::Easy, Seat::Person).open();
    game.press("xyd12\n").shows("level 12");
    // The tally counts every level, so it names none.
    assert!(
        game.text()
            .lines()
            .any(|line| line.contains("B  Computer  ") && line.ends_with('1'))
    );
    game.press("d").click("random");
    assert_eq!(game.saved().level, Level::Random);
}

#[test]
fn a_game_is_saved_and_loaded_and_another_file_is_not_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my notes.txt");
    let name = Input::Paste(format!("\"{}\"\n", path.display()));
    fs::write(&path, "precious").unwrap();

    let mut game = Launch::two_people("4453").open();
    game.press("o")
        .input(name.clone())
        .press("\n")
        .shows("Cannot load")
        .key(KeyCode::Esc);
    game.press("s")
        .input(name.clone())
        .press("\n")
        .shows("Overwrite it?")
        .press("n");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    game.press("s")
        .input(name.clone())
        .press("\ny")
        .shows("Saved to");
    assert_eq!(Game::load(&path).unwrap().position(), "4453");

    game.press("12o").input(name).press("\n").is_at("4453");
}

#[test]
fn a_pasted_list_is_played_in_turn_with_the_computer() {
    let mut game = Launch::against(Level::Easy, Seat::Person).open();
    game.input(Input::Paste("1, 2\r\ng # three moves".to_owned()));
    game.wait_until(|screen| screen.game().moves().len() == 6);
    let own: String = game.game().position().chars().step_by(2).collect();
    assert_eq!(own, "127");
}

#[test]
fn a_pasted_position_is_set_up() {
    let picture = ".......\r".repeat(4) + "...oo..\r...xx..\r";
    let (sheet, notes) = ("1 4 4\r2 5 5", "1. d1 d2 ; the centre\r\n2. e1 e2");
    for text in [
        "4455",
        "7/7/7/7/3oo2/3xx2",
        "d1d2e1e2\n",
        &picture,
        sheet,
        notes,
    ] {
        let mut game = Launch::two_people("1").open();
        game.input(Input::Paste(text.to_owned())).press("yc");
        game.shows("7/7/7/7/3oo2/3xx2");
    }
}

#[test]
fn a_warning_holds_a_losing_move_back_once() {
    let mut game = Launch::two_people("12121").open();
    game.press("!")
        .click("only for B")
        .shows("B will be warned");
    // A child who presses the same key again and again has still not made the move.
    game.press("7")
        .shows("other than 7")
        .press("77")
        .is_at("12121");
    game.press("7y").is_at("121217");
    game.press("5").is_at("1212175");
}

#[test]
fn other_pasted_text_is_never_keys_and_its_control_codes_stay_text() {
    let paste = Input::Paste("44q\x1b[2J".to_owned());
    let mut game = Launch::two_people("").open();
    assert_eq!(game.input(paste.clone()).game().moves(), []);
    assert!(
        !game
            .press("s")
            .input(paste)
            .shows(r"44q\u{1b}[2J")
            .app
            .view
            .has_quit
    );
}
