//! Kaggle's agents as players. These tests need Python 3.

use crate::support::{Sandbox, Transcript};
use serde_json::{Value, json};

const LEFTMOST: &str = "def agent(obs, conf):\n    return obs.board.index(0) % conf.columns\n";

fn play(agent: &str, flags: &str) -> Transcript {
    let sandbox = Sandbox::new();
    sandbox.write("agent.py", agent);
    sandbox.run(&format!("match kaggle:agent.py easy --seed 1 {flags}"), "")
}

#[test]
fn an_agent_is_given_what_kaggle_gives_it() {
    let agent = "import json\ndef agent(obs, conf):\n    print(json.dumps([obs, conf]))\n    assert [vars(obs), vars(conf)] == [obs, conf]\n    return 1";
    let sandbox = Sandbox::new();
    sandbox.write("agent.py", agent);
    sandbox.write("right.sh", "while read m; do echo 4; done");
    let flags = "match --games 1 --size 4x3 --connect 3 --count-from 1".split(' ');
    let command = sandbox.command(flags.chain(["bot:sh right.sh", "kaggle:agent.py"]));
    let run = Transcript::of(command, "");
    let mut given: Value = serde_json::from_str(run.err.lines().nth(1).unwrap()).unwrap();
    assert!(
        given[1]["__raw_path__"]
            .take()
            .as_str()
            .unwrap()
            .ends_with("agent.py")
    );
    let observation = json!({
        "board": [0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 1],
        "mark": 2, "step": 3, "remainingOverageTime": 60,
    });
    let configuration = json!({
        "columns": 4, "rows": 3, "inarow": 3, "actTimeout": 2, "timeout": 2,
        "agentTimeout": 60, "episodeSteps": 1000, "runTimeout": 1200, "__raw_path__": null,
    });
    assert_eq!(given, json!([observation, configuration]));
    assert!(!run.err.contains("AssertionError"), "{}", run.err);
}

/// An agent whose loading and moves seem to take so many seconds, and which prints its bank.
fn slow_agent(load: u32, each_move: u32) -> String {
    format!(
        "import time
clock = [time.perf_counter() + {load}]
time.perf_counter = lambda: clock[0]
def agent(obs, conf):
    print('bank', round(obs.remainingOverageTime), end=';')
    clock[0] += {each_move}
    return obs.board.index(0) % conf.columns"
    )
}

#[test]
fn by_default_an_agent_has_kaggles_clock_which_runs_while_it_loads() {
    play(&slow_agent(50, 2), "--games 1").fails(0, "bank 60;bank 10;bank 10;");
    play(&slow_agent(61, 2), "--games 1").fails(0, "start, kaggle:agent.py ran out of time");
    let run = play(&slow_agent(0, 27), "--games 1");
    run.says(" forfeited 1 game\n")
        .fails(0, "bank 60;bank 35;bank 10;\n");
}

#[test]
fn under_bot_time_an_agent_is_told_that_limit_and_warned_of_kaggles() {
    let agent =
        "def agent(obs, conf): print(conf.actTimeout, conf.timeout, obs.remainingOverageTime)";
    play(agent, "--games 1 --bot-time 9.4").fails(0, "9.4 9.4 0\n");
    play(agent, "--games 1 --bot-time 100").fails(0, "100 100 0\n");
    let run = play(&slow_agent(0, 70), "--games 1 --bot-time 100 --json");
    run.says(r#""forfeits":[0,0]"#)
        .fails(0, "agent would lose on Kaggle");
}

#[test]
fn an_agent_that_needs_the_first_step_is_told_why_it_forfeits_and_gets_no_level() {
    let cause = ", as under --opening: it sets itself up on step 0 or 1";
    let sandbox = Sandbox::new();
    let needs_first_step =
        "def agent(obs):\n    global me\n    if obs.step < 2: me = 3\n    return me";
    sandbox.write("agent.py", needs_first_step);
    let command = "match kaggle:agent.py auto --games 2 --opening 4 --seed 1";
    let run = sandbox.run(command, "");
    assert_eq!(run.err.matches(cause).count(), 2, "{}", run.err);
    assert!(!run.says("no level is given").out.contains("plays like"));
    sandbox
        .run(&format!("{command} --json"), "")
        .says(r#""plays_like":null"#);

    sandbox.write("agent.py", "def agent(obs): return 3 // (obs.step < 2)");
    let errors = sandbox.run(command, "").err;
    assert!(!errors.contains(cause), "{errors}");
    assert_eq!(errors.matches("Traceback").count(), 2, "{errors}");
}

#[test]
fn the_last_function_plays_and_its_file_is_run_afresh_for_each_game() {
    let agent = r#"
import copy, os, sys
from helper import leftmost
moves = []
def agent(obs, conf):
    raise NotImplementedError
def last(obs):
    moves.append(obs["step"])
    assert len(moves) == obs.step // 2 + 1 and sys.stdin.read() == ""
    print("ok 6")
    os.write(1, b"error 5\n")
    return leftmost(copy.deepcopy(obs).board)
if __name__ == "__main__":
    raise NotImplementedError
"#;
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("my bots")).unwrap();
    let as_windows_saves_it = format!("\u{feff}{}", agent.replace('\n', "\r\n"));
    sandbox.write("my bots/é.py", as_windows_saves_it);
    sandbox.write(
        "my bots/helper.py",
        "def leftmost(board): return board.index(0) % 7",
    );
    sandbox.write("json.py", "raise NotImplementedError");
    let command = sandbox.command(["match", "kaggle:my bots/é.py", "3", "--json", "--games=4"]);
    let run = Transcript::of(command, "");
    run.says(r#""forfeits":[0,0]"#).fails(0, "ok 6\nerror 5\n");
}

#[test]
fn an_exception_shows_its_traceback_and_forfeits() {
    let run = play(
        "def agent(obs, conf):\n    return obs.board[99]\n",
        "--games 2",
    );
    let cause = "raised IndexError: list index out of range at line 2";
    run.says(" forfeited 2 games\n").fails(0, cause);
    assert!(run.err.starts_with("Traceback") && !run.err.contains("<string>"));
    run.fails(
        0,
        "agent.py\", line 2, in agent\n    return obs.board[99]\n",
    );
}

#[test]
fn what_an_agent_returns_is_judged_and_named() {
    for (result, message) in [
        ("7", "returned 7, which is no legal move"),
        ("'3'", "returned '3', which is not a column's number"),
        ("None", "returned None, which Kaggle plays as column 0"),
        ("int64()", "returned int64, which Kaggle refuses"),
        ("exit(3)", "raised SystemExit: 3 at line 5"),
        ("time.sleep(600)", "took more than 2 s"),
    ] {
        let class = "import time\nclass int64:\n    def __index__(self): return 3";
        let agent = format!("{class}\ndef agent():\n    return {result}");
        play(&agent, "--games 1 --bot-time 2").fails(0, message);
    }
}

#[test]
fn a_file_that_does_not_load_is_one_error() {
    for (agent, cause) in [
        ("\ndef agent(:", "it raised SyntaxError: "),
        ("import nothing_of_the_kind", "No module named"),
        ("x = 1", "it defines no function"),
    ] {
        play(agent, "").fails(1, cause);
    }
    play(LEFTMOST, "--variant diag").fails(1, "cannot be told the rules of diag");
    let sandbox = Sandbox::new();
    sandbox
        .run("match kaggle:none.py 1", "")
        .fails(1, "it cannot be read");
    sandbox
        .run("match kaggle: 1", "")
        .fails(2, "no file follows");
}

#[test]
fn an_agent_that_is_run_as_a_bot_is_told_its_right_name() {
    let sandbox = Sandbox::new();
    sandbox.write("agent.py", LEFTMOST);
    let command = sandbox.command(["match", "bot:python3 agent.py", "1", "--games=1"]);
    Transcript::of(command, "").fails(0, "name it as kaggle:FILE.py");
}
