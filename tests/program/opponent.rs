//! A person against another program, in both front ends.

use crate::pty::Terminal;
use crate::support::{Sandbox, Transcript};

#[test]
fn in_the_console_a_bot_that_fails_costs_no_game_and_a_save_runs_nothing() {
    let sandbox = Sandbox::new();
    let bot = "echo run >> runs; echo chatter >&2; read m; echo 0; read m; echo bang >&2";
    sandbox.write("bot.sh", bot);
    let flags = "--first human --count-from 0 --opponent".split(' ');
    let command = sandbox.command(flags.chain(["bot:sh bot.sh"]));
    let run = Transcript::of(command, "4\n5\nsave game.toml\ngo\nquit\n");
    assert_eq!(run.moves(), "4 1 5 1");
    run.fails(0, "position 304, bot:sh bot.sh ended without answering");
    assert!(run.err.contains("\"bang\"") && !run.err.contains("chatter"));

    assert!(!sandbox.read("game.toml").contains("bot.sh"));
    let loaded = sandbox.run("--load game.toml", "quit\n");
    assert!(loaded.moves().len() == 1 && loaded.status == 0);
    assert_eq!(sandbox.read("runs"), "run\nrun\n");
}

#[test]
fn full_screen_a_bot_that_fails_costs_no_game() {
    let sandbox = Sandbox::new();
    // `cat` answers `4` with a move, and `444` with none.
    let flags = "tui --first human --delay 0 --opponent bot:cat";
    let mut terminal = Terminal::open_with(&sandbox, flags, (80, 24), &[]);
    terminal
        .wait_for("q quit")
        .send("4")
        .wait_for("The computer plays");
    terminal.send("4").wait_for("Paused");
    assert!(terminal.text().contains("kept"), "{}", terminal.text());
    assert_eq!(terminal.send("q").finish(), 0);
}
