//! The same scenarios in words and in keys, which have to leave the same session behind.

use std::path::Path;

use crossterm::event::KeyCode;

use super::harness::{Launch, rules};
use crate::app::console;
use crate::app::session::{LaunchOptions, Mode, Session};
use crate::app::tui::event::Input;
use crate::game::{Game, Rules, Seat, Variant};
use crate::store::SavedGame;

/// All that the front ends could disagree about.
fn state(session: &mut Session) -> String {
    let game = session.game();
    let players = if game.players().lone_person().is_some() {
        "computer"
    } else {
        "people"
    };
    format!(
        "{} by {players}; level {}; undo {}; values {}; replay {}; {} lines; {}; {} recorded",
        game.position(),
        session.strength(),
        session.allows_undo(),
        session.shows_values(),
        session.is_replay(),
        session.branches().len(),
        session.tally(),
        session.history().unwrap().games().len(),
    )
}

/// In `keys`, `^` is Esc and `@` pastes the path of a finished save that allows no undo.
#[track_caller]
fn agree(flags: impl Fn(&mut LaunchOptions), words: &str, keys: &str, expected: &str) {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save.toml");
    let mut saved = SavedGame::new(Game::from_position(Rules::default(), "1212121").unwrap());
    saved.undo = false;
    saved.write(&save).unwrap();
    let setup = |data: &Path| {
        let mut setup = Launch::two_people("").rules(rules(Variant::Classic, 5, 4, 4));
        flags(&mut setup.options);
        setup.data_folder(data)
    };

    let mut session = Session::new(setup(&folder.path().join("console")).options);
    let script = words.replace('@', &format!("{}\n", save.display()));
    console::transcript(&mut session, script.as_bytes(), false);
    let in_console = state(&mut session);

    let mut screen = setup(&folder.path().join("screen")).open();
    for key in keys.chars() {
        match key {
            '^' => screen.key(KeyCode::Esc),
            '@' => screen.input(Input::Paste(save.display().to_string())),
            key => screen.press(&key.to_string()),
        }
        .settle();
    }
    assert_eq!(state(&mut screen.app.into_session()), in_console);
    assert!(in_console.contains(expected), "{in_console}");
}

fn against_the_computer(options: &mut LaunchOptions) {
    (options.mode, options.first) = (Some(Mode::Computer), Some(Seat::Person));
}

#[test]
fn a_rematch_keeps_the_undo_policy_of_a_loaded_game() {
    agree(
        |_| {},
        "load @ yes 4 undo",
        "o@\na4u",
        "4 by people; level medium; undo false",
    );
}

#[test]
fn the_same_mistake_is_retried() {
    agree(
        |_| {},
        "1 2 1 2 1 2 1 review replay",
        "1212121wr",
        "12121 by people",
    );
}

#[test]
fn a_replay_stays_as_a_side_line() {
    agree(
        |_| {},
        "1 2 1 2 1 2 1 replay 1 1 back",
        "1212121b,,,,,,r1^^",
        "1 recorded",
    );
    agree(
        |_| {},
        "1 2 1 analyse undo 3 4 back",
        "121b,34^",
        "121 by people; level medium; undo true; values false; replay false; 2 lines",
    );
}

#[test]
fn a_seed_gives_the_same_computer_through_undo_and_a_change_of_level() {
    agree(
        against_the_computer,
        "1 hints on 2 undo level 7 3 resign",
        "1v2ud7\n3xx",
        "level 7; undo true; values true",
    );
}

#[test]
fn a_coin_decides_every_game_of_tic_tac_toe() {
    let tic_tac_toe = |options: &mut LaunchOptions| {
        (options.mode, options.rules) = (Some(Mode::Computer), Rules::standard(Variant::TicTacToe));
    };
    agree(
        tic_tac_toe,
        "h resign yes t resign",
        "hxxatxx",
        "Computer wins 2, Draws 0; 2 recorded",
    );
}

#[test]
fn the_score_of_a_match_follows_the_people() {
    let friends = |options: &mut LaunchOptions| {
        (options.names, options.best_of) = (vec!["Ann".to_owned(), "Bo".to_owned()], Some(5));
    };
    agree(
        friends,
        "1 2 1 2 1 2 1 yes resign yes resign undo redo",
        "1212121axxaxxur",
        "Ann wins 2, Bo wins 0",
    );
}

#[test]
fn what_is_chosen_in_one_front_end_holds_in_the_other() {
    let folder = tempfile::tempdir().unwrap();
    let options = || Launch::menu().data_folder(folder.path()).options;
    Launch::menu()
        .data_folder(folder.path())
        .open()
        .press("\nd12\n");
    let mut session = Session::new(options());
    console::transcript(&mut session, b"yes yes", false);
    assert_eq!(session.level().step(), 12);

    console::transcript(&mut Session::new(options()), b"auto", false);
    Launch::menu()
        .data_folder(folder.path())
        .open()
        .press("\n")
        .shows("(auto)");
}
