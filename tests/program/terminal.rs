//! The console on a terminal: its looks, and the autosave.

use crate::pty::Terminal;
use crate::support::Sandbox;

const TWO_PEOPLE: &str = "--mode two-player --delay 0";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

/// Leaves a game of two people at the prompt after `moves`.
fn play(sandbox: &Sandbox, moves: &str) -> Terminal {
    let mut terminal = Terminal::open(sandbox, TWO_PEOPLE);
    let last = format!("plays {}", &moves[moves.len() - 1..]);
    terminal.send(&format!("{moves}\n")).wait_for(&last);
    terminal
}

fn bottom_row_on_resuming(sandbox: &Sandbox) -> String {
    sandbox.run("resume", "").last_board().remove(5)
}

#[test]
fn discs_differ_in_shape_and_the_last_move_and_the_line_are_marked() {
    let variables = [("NO_COLOR", "1")];
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open_with(&sandbox, TWO_PEOPLE, (80, 200), &variables);
    terminal.send("1 2\n").wait_for(" 1 │ ● │(○)│ · │");
    terminal.send("1 2 1 2 1\n").wait_for(" 1 │[●]│ ○ │ · │");
    assert_eq!(terminal.send("no\n").finish(), 0);
    assert!(!terminal.raw.contains(&0x1b));
}

#[test]
fn a_locale_without_utf_8_gets_ascii() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open_with(&sandbox, TWO_PEOPLE, (80, 60), &[("LANG", "C")]);
    terminal.send("1 2\n").wait_for(" 1 | A |(B)|   |");
    assert!(terminal.raw.is_ascii());
}

#[test]
fn a_falling_disc_leaves_one_board_behind() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--mode two-player");
    terminal.wait_for("your move").send("4\n");
    terminal.wait_for("Player B, your move");
    assert_eq!(terminal.text().matches('╰').count(), 2);
    let raw = String::from_utf8_lossy(&terminal.raw);
    assert!(raw.matches('╰').count() > 2, "nothing fell");
    assert_eq!(terminal.send(CTRL_D).finish(), 0);
}

#[test]
fn resume_brings_a_game_back_after_ctrl_c_or_a_closed_window() {
    let sandbox = Sandbox::new();
    play(&sandbox, "4 5").send(CTRL_C).finish();
    assert_eq!(bottom_row_on_resuming(&sandbox), "...AB..");

    let mut resumed = Terminal::open(&sandbox, "resume --delay 0");
    resumed.send("6\n").wait_for("Player A plays 6");
    drop(resumed);
    assert_eq!(bottom_row_on_resuming(&sandbox), "...ABA.");
}

#[test]
fn another_game_or_another_copy_does_not_destroy_an_unfinished_one() {
    let sandbox = Sandbox::new();
    let first = play(&sandbox, "4 5");
    let mut second = play(&sandbox, "1 2");
    second.send("1 2 1 2 1 no\n").finish();
    drop(first);
    assert_eq!(bottom_row_on_resuming(&sandbox), "...AB..");
}

#[test]
fn a_finished_game_is_not_resumed() {
    let sandbox = Sandbox::new();
    play(&sandbox, "1 2").send("resign no\n").finish();
    sandbox.run("resume", "").fails(1, "no unfinished game");
}

#[test]
fn a_data_folder_that_cannot_be_written_costs_one_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    let terminal = play(&sandbox, "1 2 3");
    assert_eq!(terminal.text().matches("without autosave").count(), 1);
}
