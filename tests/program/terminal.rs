//! The console on a terminal: its looks, its line editing, and the autosave.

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
fn discs_show_their_letters_and_the_last_move_and_the_line_are_marked() {
    let variables = [("NO_COLOR", "1")];
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open_with(&sandbox, TWO_PEOPLE, (80, 200), &variables);
    terminal.send("1 2\n").wait_for("│ A │(B)│ · │");
    terminal.send("1 2 1 2 1\n").wait_for("│[A]│ B │ · │");
    assert_eq!(terminal.send("no\n").finish(), 0);
    assert!(!terminal.raw.contains(&0x1b));
}

#[test]
fn a_locale_without_utf_8_gets_ascii() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open_with(&sandbox, TWO_PEOPLE, (80, 60), &[("LANG", "C")]);
    terminal.send("1 2\n").wait_for("| A |(B)| . |");
    assert!(terminal.raw.is_ascii());
}

#[test]
fn a_falling_disc_leaves_one_board_behind() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--mode two-player");
    terminal.wait_for("your move").send("4\n");
    terminal.wait_for("Player B, your move");
    assert_eq!(terminal.text().matches(" 1      2 ").count(), 2);
    let raw = String::from_utf8_lossy(&terminal.raw);
    assert!(raw.matches(" 7 ").count() > 3, "nothing fell");
    assert_eq!(terminal.send(CTRL_D).finish(), 0);
}

#[test]
fn the_board_fits_80x24_with_its_values_in_colour_and_its_prompt() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open_with(&sandbox, TWO_PEOPLE, (80, 24), &[]);
    terminal.send("4 4 5 5\n").wait_for("Player B plays 5");
    terminal.send("hints on\n").wait_for(" W2 ");
    terminal.wait_until("the prompt", |screen| {
        screen.contents().trim_end().ends_with("(1-7):")
    });
    let text = terminal.text();
    let board = &text[text.find(" W2 ").unwrap()..];
    assert!(board.contains("▊  A  ▎▊  A  ▎") && board.contains("▊  B  ▎▊  B  ▎"));
    assert_eq!(board.matches("▃▆▆▆▃").count(), 42);
}

#[test]
fn a_line_can_be_edited_and_recalled() {
    let (left, up) = ("\x1b[D", "\x1b[A");
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, TWO_PEOPLE);
    terminal.wait_for("your move");
    terminal.send(&format!("oops\x155 9\x7f6{left}{left}{left}4 "));
    terminal.wait_for("(1-7): 4 5 6");
    terminal.send(&format!("\r{up}\x1b[E\x1b[<35;54;12M\r{CTRL_D}"));
    assert_eq!(terminal.finish(), 0);
    assert!(!terminal.is_raw());
    let board = sandbox.run("resume", "").last_board();
    assert_eq!(board[3..], [".......", "...BAB.", "...ABA."]);
}

#[test]
fn the_keypad_and_ctrl_c_work_in_the_modes_that_another_program_left_on() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, TWO_PEOPLE);
    terminal.wait_for("your move").send("\x1bOt\x1bOM");
    terminal.send("\x1b[57404;129u\x1b[57414u\x1b[99;5u");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(bottom_row_on_resuming(&sandbox), "...AB..");
}

#[test]
fn pasted_lines_count_at_once_and_an_unfinished_one_waits() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, TWO_PEOPLE);
    terminal.wait_for("your move").send("1\t2\r\nd\te\n\n7");
    terminal.wait_for("plays 5").wait_for("(1-7): 7");
    assert_eq!(bottom_row_on_resuming(&sandbox), "AB.AB..");
}

#[test]
fn what_is_typed_ahead_is_kept_in_order_and_so_is_ctrl_d() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, TWO_PEOPLE);
    assert_eq!(terminal.send(&format!("1\n2\n3\n{CTRL_D}")).finish(), 0);
    assert_eq!(bottom_row_on_resuming(&sandbox), "ABA....");
}

#[test]
fn tab_completes_words_and_file_names() {
    let sandbox = Sandbox::new();
    let mut terminal = play(&sandbox, "4");
    terminal.send("save my game.toml\runn\x7f\t\rloa\tmy\t\r");
    terminal
        .wait_for("(1-7): undo")
        .wait_for("(1-7): load my game.toml");
}

#[test]
fn quit_stops_a_demo() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--mode demo --level random --delay 3600000");
    assert_eq!(terminal.wait_for(" 1      2 ").send("quit\r").finish(), 0);
}

#[test]
fn a_line_longer_than_the_window_scrolls_and_is_read_whole() {
    let sandbox = Sandbox::new();
    let name = "long ".repeat(20) + "name.toml";
    let mut terminal = play(&sandbox, "4");
    terminal.send(&format!("save {}", name.replace(' ', "\\ ")));
    terminal.wait_for("name.toml").send("\rquit\r").finish();
    assert!(sandbox.folder().join(name).exists());
}

#[test]
fn a_prompt_gives_the_terminal_back_on_ctrl_c_and_ctrl_z() {
    let sandbox = Sandbox::new();
    let mut shell = Terminal::shell(&sandbox);
    shell
        .wait_for("ready>")
        .send(&format!("\"$GAME\" {TWO_PEOPLE}\n"));
    shell.wait_for("your move").send("4 ").wait_for("(1-7): 4");
    shell.send("\x1a").wait_for("Stopped");
    assert!(!shell.is_raw());
    shell.send("fg\n").wait_until("the line again", |screen| {
        screen.contents().matches("(1-7): 4").count() == 2
    });
    shell.send("5\r").wait_for("Player B plays 5");
    shell.wait_until("the prompt", |screen| {
        screen.contents().trim_end().ends_with("(1-7):")
    });
    shell.send(CTRL_C).wait_for("ready>");
    assert!(!shell.is_raw());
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

#[test]
fn a_typed_line_is_judged_whole() {
    let sandbox = Sandbox::new();
    let mut terminal = play(&sandbox, "4 5 6 7");
    for (line, cause) in [
        ("give me a hint", "\"give\" is not a move"),
        ("best of 3", "\"best\" is not a move"),
        ("3 is good", "\"is\" is not a move"),
        ("a hint", "\"a\" is not a move"),
        ("I resign", "\"I\" is not a move"),
        ("review 3", "\"review\" takes no number"),
        ("goto 3", "\"goto\" does not work here"),
        ("easy 3", "\"easy\" is not a move"),
        ("warn me 3", "\"warn me\" takes no number"),
        ("hints on 3", "\"on\" takes no number"),
        ("undo 2", "Took back A's 6"),
        ("1 9 2", "plays 2"),
    ] {
        terminal.send(&format!("{line}\r")).wait_for(cause);
    }
    assert_eq!(terminal.send("quit\r").finish(), 0);
    assert_eq!(bottom_row_on_resuming(&sandbox), "AB.AB..");
}

#[test]
fn a_pasted_game_is_said_to_have_notes() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, TWO_PEOPLE);
    terminal
        .wait_for("your move")
        .send("1. d1 {the centre} d2\r");
    terminal.wait_for("This game has notes");
    assert_eq!(terminal.send("quit\r").finish(), 0);
}

#[test]
fn a_pasted_picture_may_have_any_title_and_is_told_whose_turn_it_is() {
    let sandbox = Sandbox::new();
    let picture = ".......\r".repeat(5) + "...RY..\r";
    let mut terminal = Terminal::open(&sandbox, TWO_PEOPLE);
    terminal
        .wait_for("your move")
        .send(&format!("Puzzle 3\r{picture}"));
    terminal.wait_for("so red is taken to be on");
    assert_eq!(terminal.send("quit\r").finish(), 0);
    assert_eq!(bottom_row_on_resuming(&sandbox), "...AB..");
}
