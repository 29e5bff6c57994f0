//! The commands that start a bot, on any system.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::MAIN_SEPARATOR;

use serde_json::{Value, json};

use crate::support::{PROGRAM, Sandbox, Transcript};

#[track_caller]
fn play_without_forfeit(sandbox: &Sandbox, players: [&str; 2], rules: &str) {
    let flags = format!("match --json --games 4 --opening 2 {rules}");
    let run = Transcript::of(sandbox.command(flags.split_whitespace().chain(players)), "");
    let result: Value = serde_json::from_str(&run.out).expect(&run.err);
    assert_eq!(result["forfeits"], json!([0, 0]), "{rules}");
    assert_eq!(result["games"], 4);
}

#[test]
fn our_own_move_and_ugi_commands_are_players_under_any_rules() {
    for rules in [
        "",
        "--count-from 0",
        "--size 12x4 --variant plus",
        "--size 12x4 --count-from 0",
        "--variant tictactoe --size 4x4",
    ] {
        let bot = format!("bot:'{PROGRAM}' move --level easy {rules}");
        let engine = format!("UGI:\"{PROGRAM}\" ugi --level 3");
        play_without_forfeit(&Sandbox::new(), [&bot, &engine], rules);
    }
}

#[test]
fn a_bot_in_this_folder_is_named_as_the_system_writes_paths() {
    let sandbox = Sandbox::new();
    let name = format!("mybot{EXE_SUFFIX}");
    #[cfg(unix)]
    std::os::unix::fs::symlink(PROGRAM, sandbox.path(&name)).unwrap();
    #[cfg(windows)]
    fs::copy(PROGRAM, sandbox.path(&name)).unwrap();
    let path = format!(".{MAIN_SEPARATOR}{name}");
    let run = sandbox.run(&format!("match easy bot:{name}"), "");
    run.fails(1, &format!("not searched for programs: write {path}\n"));
    let bot = format!("bot:{path} move --level easy");
    play_without_forfeit(&sandbox, [&bot, "easy"], "");
}

#[test]
fn a_script_that_the_system_cannot_run_is_told_to_name_its_interpreter() {
    let sandbox = Sandbox::new();
    let script = sandbox.path("mybot.py");
    fs::write(&script, "print(4, flush=True)\n").unwrap();
    #[cfg(unix)]
    fs::set_permissions(&script, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!(".{MAIN_SEPARATOR}mybot.py");
    let run = sandbox.run(&format!("match easy bot:{path}"), "");
    run.fails(1, &format!("as in \"python {path}\"\n"));
}

#[test]
fn a_kaggle_agent_says_that_it_needs_python() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(["match", "kaggle:agent.py", "easy"]);
    command.env("PATH", sandbox.folder());
    // Windows also looks in its own folder, where Python's launcher may be.
    let run = Transcript::of(command, "");
    let has_launcher = cfg!(windows) && run.err.contains("cannot be read");
    run.fails(
        1,
        if has_launcher {
            "agent.py"
        } else {
            "it needs Python 3"
        },
    );
}
