//! Scenarios that run in words and in keys, and have to leave the same session behind.

use std::cell::RefCell;

use super::visits::{Flags, Visits, computer, in_both, small};
use crate::app::session::{LaunchOptions, Mode};
use crate::app::term::Charset;
use crate::game::{Game, Rules, Seat, Variant};
use crate::store::SavedGame;

/// `@` is a finished save that allows no undo.
#[track_caller]
fn agree(flags: &[Flags], script: &str, expected: &str) {
    let states = RefCell::new(Vec::new());
    in_both(|visits| {
        let mut saved = SavedGame::new(Game::from_position(Rules::default(), "1212121").unwrap());
        saved.undo = false;
        saved.write(visits.save()).unwrap();
        states
            .borrow_mut()
            .push(visits.run(flags, script).session().summary());
    });
    let [in_console, full_screen] = states.take().try_into().unwrap();
    assert_eq!(in_console, full_screen);
    assert!(in_console.contains(expected), "{in_console}");
}

fn tic_tac_toe(options: &mut LaunchOptions) {
    options.rules = Rules::standard(Variant::TicTacToe);
}

#[test]
fn a_rematch_keeps_the_undo_policy_of_a_loaded_game() {
    agree(
        &[small],
        "load @; rematch; 4; undo",
        "4 by people; level medium; undo false",
    );
}

#[test]
fn the_same_mistake_is_retried() {
    agree(&[small], "1 2 1 2 1 2 1; review; replay", "12121 by people");
}

#[test]
fn a_replay_stays_as_a_side_line() {
    agree(
        &[small],
        "1 2 1 2 1 2 1; analyse; goto 1; replay; 1; back; back",
        "1 recorded",
    );
    let expected = "121 by people; level medium; undo true; values false; replay false; 2 lines";
    agree(&[small], "1 2 1; analyse; undo; 3 4; back", expected);
}

#[test]
fn a_seed_gives_the_same_computer_through_undo_and_a_change_of_level() {
    agree(
        &[computer],
        "1; hints on; 2; undo; level 7; 3; resign",
        "level 7; undo true; values true",
    );
}

#[test]
fn a_coin_decides_every_game_of_tic_tac_toe() {
    let alone: Flags = |options| options.mode = Some(Mode::Computer);
    agree(
        &[alone, tic_tac_toe],
        "heads; resign; rematch; tails; resign",
        "Computer wins 2, Draws 0; 2 recorded",
    );
}

#[test]
fn a_digit_in_tic_tac_toe_is_a_row_and_then_a_column() {
    agree(&[small, tic_tac_toe], "5; 2 3; 1; 1", "c2,a1 by people");
}

#[test]
fn the_score_of_a_match_follows_the_people() {
    let friends: Flags =
        |options| (options.names, options.best_of) = (vec!["Ann".into(), "Bo".into()], Some(5));
    agree(
        &[small, friends],
        "1 2 1 2 1 2 1; rematch; resign; rematch; resign; undo; redo",
        "Ann wins 2, Bo wins 0",
    );
}

#[test]
fn a_newcomer_plays_medium_and_under_auto_takes_turns_to_start() {
    agree(&[], "play", "start by computer; level medium");
    in_both(|visits| {
        let mut run = visits.run(&[], "level auto; play");
        for first in [Seat::Person, Seat::Computer, Seat::Person] {
            assert_eq!(run.session().view().board.game.players().first, first);
            run.play("resign; rematch");
        }
    });
}

#[test]
fn what_is_chosen_in_one_front_end_holds_in_the_other() {
    in_both(|visits| {
        let other = Visits::new(!visits.is_full_screen);
        for (level, shown) in [("12", "level 12"), ("auto", "(auto)")] {
            visits.run(&[], &format!("level {level}"));
            let choices = [visits, &other].map(|visits| visits.folder.path().join("choices.toml"));
            std::fs::copy(&choices[0], &choices[1]).unwrap();
            other.run(&[], "play").saw(shown);
        }
    });
}

#[test]
fn people_are_called_you_or_by_name_and_keep_their_marks() {
    let friends: Flags = |options| options.names = vec!["Ann".into(), "Bo".into()];
    in_both(|visits| {
        let mut run = visits.run(&[small, friends], "1 2 1 2 1 2 1; rematch; 3");
        assert!(
            run.saw("Ann wins!")
                .saw("Bo plays 3.")
                .session()
                .view()
                .board
                .is_swapped
        );
        assert!(!run.seen.contains("Player "), "{}", run.seen);
        // Bo moved first, and is still yellow.
        let run = visits.run(
            &[small, friends, |options| options.charset = Charset::Full],
            "resign; rematch; 1; position",
        );
        assert!(run.seen.replace("  ", " ").contains("🔴 to move"));
        let mut run = visits.run(&[computer], "1; resign");
        assert!(
            !run.saw("The computer wins").seen.contains("Player A"),
            "{}",
            run.seen
        );
    });
}

#[test]
fn a_side_line_can_become_the_main_line_and_a_transposition_is_named() {
    in_both(|visits| {
        let mut run = visits.run(&[small], "1 2 3; analyse; beginning; 3 2 1");
        run.saw("The main line reaches this board too")
            .play("promote; back");
        assert_eq!(run.position(), "321");
        assert_eq!(run.session().game().side_lines.len(), 1);
    });
}

#[test]
fn a_pasted_run_of_moves_sets_up_a_game_but_44_is_a_bin() {
    in_both(|visits| {
        let mut run = visits.run(&[small], "");
        assert_eq!(
            run.paste("44").saw("no bin 44").paste("4453").position(),
            "4453"
        );
    });
}

#[test]
fn a_verdict_on_a_retried_move_does_not_outlive_the_next_one() {
    in_both(|visits| {
        let mut run = visits.run(&[small], "2 2 3 3 1; replay 5; 4");
        assert!(run.session().view().text.len() > 1);
        assert_eq!(run.play("1").session().view().text.len(), 1);
    });
}
