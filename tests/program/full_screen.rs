//! `connect4 tui` in a pseudo-terminal: whole games, and every way of leaving.

use std::io::Read;
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::MouseProtocolMode;

use crate::pty::Terminal;
use crate::support::{PATIENCE, PROGRAM, Sandbox, run};

const TWO_PEOPLE: &str = "--mode two-player --delay 0";
/// A board that the computer cannot solve, and an hour for it to try.
const ENDLESS_THOUGHT: &str = "--size 12x10 --connect 5 --level perfect --think 3600000";
const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";

fn open(sandbox: &Sandbox, flags: &str) -> Terminal {
    let mut terminal = Terminal::open_with(sandbox, &format!("tui {flags}"), (80, 24), &[]);
    terminal.wait_for("q quit");
    terminal
}

fn signal(terminal: &Terminal, signal: Signal) {
    kill_process(Pid::from_raw(terminal.process_id() as i32).unwrap(), signal).unwrap();
}

#[track_caller]
fn assert_given_back(terminal: &Terminal) {
    let screen = terminal.screen();
    assert!(!terminal.is_raw(), "left raw");
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
}

#[test]
fn two_people_play_whole_games_of_every_variant() {
    for (flags, moves, result) in [
        ("", "43322121161", "Player A wins!"),
        ("", "12334454444555", "Player B wins!"),
        ("--size 4x2", "12341234", "★   A draw"),
        ("--variant plus", "1212121", "Player A wins!"),
        (
            "--variant plus-undo --no-undo",
            "112233u34",
            "Player A wins!",
        ),
        ("--variant diag", "12233434464", "Player A wins!"),
        ("--variant tictactoe", "112212133331", "Player O wins!"),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, &format!("{TWO_PEOPLE} {flags}"));
        assert!(terminal.is_raw());
        assert_eq!(terminal.send(moves).wait_for(result).send("q").finish(), 0);
        assert_given_back(&terminal);
    }
}

#[test]
fn the_start_screen_leads_to_a_game_against_the_computer() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, "--seed 1 --delay 0");
    terminal.send("\r").wait_for("Your move");
    // Whoever fills the bins from the left, and blocks nothing, soon loses to this level.
    for round in 1.. {
        let reply = format!("{:>3}  ○", 2 * round);
        let bin = 1 + (round - 1) % 7;
        terminal
            .send(&bin.to_string())
            .wait_until("a reply", |screen| screen.contents().contains(&reply));
        terminal.wait_until("the next turn", |screen| {
            let text = screen.contents();
            text.contains("Your move") || text.contains("The computer wins")
        });
        if terminal.text().contains("The computer wins") {
            break;
        }
    }
    assert_eq!(terminal.send("q").finish(), 0);
}

#[test]
fn a_demo_plays_to_its_end() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, "--mode demo --level easy --delay 5");
    assert_eq!(terminal.wait_for("Enter rematch").send("q").finish(), 0);
}

#[test]
fn a_key_or_a_click_counts_going_down_and_not_coming_up() {
    let four = "\x1b[52;1:1u\x1b[52;1:3u";
    let click_on_bin_one = "\x1b[<0;5;10M\x1b[<0;5;10m";
    let sandbox = Sandbox::new();
    open(&sandbox, TWO_PEOPLE)
        .send(four)
        .send(click_on_bin_one)
        .send("q")
        .finish();
    assert_eq!(
        sandbox.run("resume", "").last_board()[4..],
        [".......", "B..A..."]
    );
}

#[test]
fn no_part_of_an_escape_sequence_is_played() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, &format!("{TWO_PEOPLE} --size 10x7"));
    terminal.send("?").wait_for("Help");
    terminal
        .send("\x1b\x1b[<35;54;12M\x1b\x1b[D\x1b4\x1b[?62;4c1q")
        .finish();
    let board = sandbox.run("resume", "").last_board();
    assert_eq!(board.concat().replace('.', ""), "A");
}

#[test]
fn a_key_that_means_nothing_holds_back_no_resize_and_no_ctrl_c() {
    for key in ["\x1b[E", "\x1b[", "\x1b]"] {
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, TWO_PEOPLE);
        terminal.send(key).resize(50, 5).wait_for("too small");
        assert_eq!(terminal.send(CTRL_C).finish(), 0);
    }
}

#[test]
fn the_window_may_shrink_to_nothing_and_grow_huge() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, TWO_PEOPLE);
    terminal.resize(1, 1);
    terminal.wait_until("the start of a plea", |screen| screen.contents() == "W");
    terminal
        .resize(500, 160)
        .send("4")
        .wait_for("Player B to move");
    terminal
        .resize(80, 24)
        .send("4")
        .wait_for("Player A to move");
    assert_eq!(terminal.send("q").finish(), 0);
}

#[test]
fn undo_resize_and_quit_work_while_the_computer_thinks() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, ENDLESS_THOUGHT);
    terminal
        .send("6")
        .wait_for("Thinking")
        .send("uy")
        .wait_for("Your move");
    terminal
        .send("5")
        .wait_for("Thinking")
        .resize(50, 10)
        .wait_for("too small");
    assert_eq!(terminal.send("123q").finish(), 0);
    assert!(terminal.text().contains("resume"));
    let resumed = sandbox.run("resume --level random", "");
    assert_eq!(resumed.boards()[0][9], "....A.......");
}

#[test]
fn ctrl_c_and_signals_give_the_terminal_back() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, "");
    assert_eq!(terminal.send(CTRL_C).finish(), 0);
    assert_given_back(&terminal);

    for fatal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut terminal = open(&sandbox, "");
        signal(&terminal, fatal);
        assert_ne!(terminal.finish(), 0);
        assert_given_back(&terminal);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_takes_it_again() {
    let sandbox = Sandbox::new();
    let mut shell = Terminal::shell(&sandbox);
    shell
        .wait_for("ready>")
        .send(&format!("\"$GAME\" tui {TWO_PEOPLE}\n"));
    shell
        .wait_for("Player A to move")
        .send(CTRL_Z)
        .wait_for("Stopped");
    let screen = shell.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    shell.send("echo $((6 * 7))\n").wait_for("42");

    shell
        .send("fg\n")
        .wait_for("Player A to move")
        .send("4")
        .wait_for("Player B to move");
    assert_ne!(
        shell.screen().mouse_protocol_mode(),
        MouseProtocolMode::None
    );
    // Keys sent before the shell is back might be read by the game.
    shell.send("q").wait_for("brings it back.\nready>");
    shell.send("exit\n").finish();
    assert_given_back(&shell);
}

#[test]
fn a_game_in_the_background_can_be_killed() {
    let sandbox = Sandbox::new();
    // A shell that does not continue the job that it kills leaves that to its user.
    let kill =
        "kill %1; kill -CONT %1; while kill -0 %1; do sleep 0.1; jobs >&-; done; echo $((6 * 7))\n";
    let mut shell = Terminal::shell(&sandbox);
    shell.wait_for("ready>").send("\"$GAME\" tui & sleep 0.5\n");
    shell.send(kill).wait_for("42");

    let mut shell = Terminal::shell(&sandbox);
    shell.wait_for("ready>").send("\"$GAME\" tui\n");
    shell.wait_for("q quit").send(CTRL_Z).wait_for("Stopped");
    shell.send("bg; sleep 0.5\n").send(kill).wait_for("42");
    assert_given_back(&shell);
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_bring_the_game_back() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, TWO_PEOPLE);
    terminal.send(CTRL_Z).send("4").wait_for("Player B to move");
}

#[test]
fn the_program_ends_with_its_terminal_whether_or_not_it_is_told() {
    for gets_sighup in [true, false] {
        let sandbox = Sandbox::new();
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.arg("tui");
        command.env("TERM", "xterm");
        command.env("CONNECT4_HOME", sandbox.data_folder());
        command.set_controlling_tty(gets_sighup);
        let mut child = pty.slave.spawn_command(command).unwrap();
        let screen = pty.master.try_clone_reader().unwrap();
        read_until(screen, "quit");
        drop(pty);

        let deadline = Instant::now() + PATIENCE;
        while child.try_wait().unwrap().is_none() {
            if Instant::now() > deadline {
                child.kill().unwrap();
                panic!("it outlived its terminal");
            }
            thread::sleep(Duration::from_millis(10));
        }
    }
}

fn read_until(mut source: impl Read, text: &str) {
    let (mut seen, mut byte) = (Vec::new(), [0]);
    while !seen.ends_with(text.as_bytes()) {
        source.read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
}

/// Linux counts the times that each thread has been given the processor.
#[cfg(target_os = "linux")]
#[test]
fn an_idle_screen_wakes_no_thread() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, "--first computer");
    terminal.wait_for("Your move");
    let activity = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", terminal.process_id())).unwrap();
        let read =
            |thread: std::fs::DirEntry| std::fs::read_to_string(thread.path().join("status"));
        let statuses: String = threads.flatten().flat_map(read).collect();
        let is_telling = |line: &&str| line.contains("ctxt_switches") || line.starts_with("State");
        statuses.lines().filter(is_telling).collect::<String>()
    };
    let deadline = Instant::now() + PATIENCE;
    loop {
        let before = activity();
        thread::sleep(Duration::from_secs(1));
        if before == activity() && !before.contains("running") {
            break;
        }
        assert!(Instant::now() < deadline, "never idle");
    }
}

#[test]
fn a_game_killed_outright_is_resumed_in_either_view() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, TWO_PEOPLE);
    signal(terminal.send("456").wait_for("A plays 6"), Signal::KILL);
    terminal.finish();
    assert_eq!(sandbox.run("resume", "").last_board()[5], "...ABA.");

    Terminal::open(&sandbox, "resume --tui").wait_for("3  ● 6");
    open(&sandbox, "").send("r").wait_for("3  ● 6");
}

#[test]
fn the_console_hands_its_game_over() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, TWO_PEOPLE);
    terminal
        .send("4 5 tui\n")
        .wait_for("q quit")
        .send("6")
        .wait_for("3  ● 6");
    assert_eq!(terminal.send("q").finish(), 0);
    assert_given_back(&terminal);
}

#[test]
fn without_a_terminal_it_points_to_the_console() {
    run("tui", "").fails(1, "needs a terminal: run \"connect4\" for the line console");
    assert_eq!(run("", "tui 4").says("needs a terminal").moves(), "4");
}

#[test]
fn the_environment_decides_on_colour_and_characters() {
    assert!(open(&Sandbox::new(), "--moves 44 --ascii").raw.is_ascii());
    let output = |variables: &[(&str, &str)]| {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::open_with(&sandbox, "tui --moves 44", (80, 24), variables);
        terminal.wait_for("q quit");
        String::from_utf8_lossy(&terminal.raw).into_owned()
    };
    assert!(output(&[]).contains("38;5;") && !output(&[]).contains("38;2;"));
    assert!(!output(&[("NO_COLOR", "1")]).contains("8;5;"));
    assert!(output(&[("LANG", "C")]).is_ascii());
    assert!(!output(&[("LANG", "en_IN")]).is_ascii());
    assert!(output(&[("TERM", "xterm-kitty")]).contains("38;5;"));
    for terminal in ["linux", "xterm"] {
        let output = output(&[("TERM", terminal)]);
        assert!(output.contains("\x1b[91m") && !output.contains("8;5;"));
    }
}
