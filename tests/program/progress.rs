//! What playing does to the record, and to the level.

use crate::support::Sandbox;

/// A board whose games are reviewed at once.
const GAME: &str = "--size 4x4 --connect 3 --first human --seed 1";

fn stats(sandbox: &Sandbox) -> serde_json::Value {
    let flags = "stats --profile Ann --size 4x4 --connect 3 --json";
    serde_json::from_str(&sandbox.run(flags, "").out).unwrap()
}

#[test]
fn a_pipe_keeps_a_record_only_for_a_profile() {
    let sandbox = Sandbox::new();
    sandbox.run(GAME, "1 resign").says("Player B wins");
    assert!(!sandbox.data_folder().exists());
    let seen = sandbox.run(&format!("{GAME} --profile Ann"), "1 resign games stats");
    seen.says("takes a few more games").says("lost against");
    assert_eq!(stats(&sandbox)["losses"], 1);
}

#[test]
fn a_rating_is_shown_only_once_it_means_something() {
    let sandbox = Sandbox::new();
    let flags = format!("{GAME} --profile Ann --level auto");
    assert!(!sandbox.run(&flags, "1 resign").out.contains("Your rating"));
    sandbox
        .run(&flags, "1 resign yes ".repeat(20))
        .says("Your rating is now");
}

#[test]
fn nothing_counts_twice_after_an_undo_or_a_load() {
    let sandbox = Sandbox::new();
    let flags = format!("{GAME} --profile Ann");
    sandbox.run(
        &flags,
        "1 save game\nresign undo resign undo redo load game\nresign",
    );
    sandbox.run("--profile Ann --load game", "resign");
    assert_eq!(stats(&sandbox)["games"], 1);

    sandbox.run(GAME, "1 save plain\n");
    for _ in 0..2 {
        sandbox.run("--profile Ann --load plain", "resign");
    }
    assert_eq!(stats(&sandbox)["games"], 2);
}

#[test]
fn a_game_with_help_is_kept_but_not_rated() {
    let sandbox = Sandbox::new();
    let unrated = stats(&sandbox)["rating"].clone();
    let helps = [
        "hint",
        "1 undo",
        "hints on",
        "1 why",
        "warn on\n1",
        "analyse back",
        "1 level easy",
    ];
    for help in helps {
        sandbox.run(&format!("{GAME} --profile Ann"), format!("{help} resign"));
    }
    let figures = stats(&sandbox);
    assert_eq!(
        (&figures["games"], &figures["rating"]),
        (&helps.len().into(), &unrated)
    );
}

#[test]
fn auto_moves_down_after_losses_and_starts_there_next_time() {
    let sandbox = Sandbox::new();
    let flags = format!("{GAME} --profile Ann --level auto");
    let first = stats(&sandbox)["level"].as_u64().unwrap();
    sandbox
        .run(&flags, "1 resign yes 1 resign")
        .says("Auto moves down");
    let next = stats(&sandbox)["level"].as_u64().unwrap();
    assert!(next < first, "{next} after {first}");
    let level = connect4::player::Level::from_step(next as usize).unwrap();
    sandbox
        .run(&flags, "")
        .says(&format!("at level {level} (auto)"));
}

#[test]
fn a_run_of_losses_suggests_an_easier_level() {
    let seen = Sandbox::new().run(&format!("{GAME} --profile Ann"), "1 resign yes ".repeat(6));
    seen.says("This level is tough: try level ");
}

#[test]
fn a_slip_comes_back_as_a_puzzle_but_a_deep_loss_in_the_opening_does_not() {
    for (moves, due) in [("121212", 1), ("start", 0)] {
        let sandbox = Sandbox::new();
        sandbox.run(
            &format!("--first human --profile Ann --moves {moves}"),
            "7 resign",
        );
        assert_eq!(stats(&sandbox)["mistakes_due"], due, "{moves}");
    }
}

#[test]
fn a_past_game_opens_with_its_review() {
    let sandbox = Sandbox::new();
    sandbox.run("--size 4x4 --connect 3 --profile Ann", "no 1 2 1 2 1");
    let seen = sandbox.run("--profile Ann", "open 2 open 1");
    seen.says("No game has that number").says("Verdict");
    assert_eq!(seen.last_board(), ["....", "a...", "aB..", "aB.."]);
}

#[test]
fn perfect_says_once_that_a_board_is_beyond_proof() {
    let seen = Sandbox::new().run(
        "--size 12x9 --first human --level perfect",
        "resign yes level perfect",
    );
    assert_eq!(seen.out.matches("too big to solve").count(), 1);
    assert!(
        !Sandbox::new()
            .run("--first human --level perfect", "")
            .out
            .contains("too big")
    );
}

#[cfg(unix)]
mod on_a_terminal {
    use crate::pty::Terminal;
    use crate::support::Sandbox;

    const TWO_PEOPLE: &str = "--mode two-player --delay 0";

    #[test]
    fn saving_asks_only_before_it_replaces_another_game() {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::open(&sandbox, TWO_PEOPLE);
        terminal
            .send("4 save g\n5 save g\nnew\n")
            .wait_for("Player B plays 5");
        terminal.send("1 save g\n").wait_for("holds another game");
        terminal.send("no\n").wait_for("Not saved");
        assert!(sandbox.read("g").contains("moves = \"4 5\""));
        assert_eq!(terminal.send("save g\nyes\nquit\n").finish(), 0);
        assert!(sandbox.read("g").contains("moves = \"1\""));
    }

    #[test]
    fn resume_chooses_among_the_unfinished_games() {
        let sandbox = Sandbox::new();
        for moves in ["1 1\nquit\n", "7\nquit\n"] {
            Terminal::open(&sandbox, TWO_PEOPLE).send(moves).finish();
        }
        assert_eq!(sandbox.run("resume --list", "").out.lines().count(), 2);
        assert_eq!(sandbox.run("resume 2", "").last_board()[5], "A......");
        sandbox.run("resume 3", "").fails(1, "no unfinished game 3");
    }

    #[test]
    fn a_demo_says_how_to_stop_it_and_quit_does() {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::open(&sandbox, "--mode demo --delay 60000");
        assert_eq!(
            terminal.wait_for("quit to stop it").send("quit\n").finish(),
            0
        );
    }

    #[test]
    fn a_row_off_the_board_is_refused_at_once() {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::open(&sandbox, "--variant tictactoe --mode two-player");
        terminal
            .wait_for("your move")
            .send("7\n")
            .wait_for("no row 7");
        terminal.send("2 2\n").wait_for("Player X plays b2");
    }
}
