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
    let agent =
        "import json\ndef agent(obs, conf):\n    print(json.dumps([obs, conf]))\n    return 1";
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
