//! `connect4 ugi`, as a referee sees it.

use crate::support::{Sandbox, Transcript, run};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// Runs commands that are split by semicolons.
fn engine(commands: &str) -> Transcript {
    let run = run("ugi --seed 1", commands.replace("; ", "\n"));
    assert_eq!((run.status, &*run.err), (0, ""));
    run
}

#[test]
fn it_introduces_itself_with_the_flags_as_defaults() {
    let run = run(
        "ugi --level 7 --size 9x7",
        "\u{feff}UGI\r\n\r\nisready\r\nquit\r\nugi",
    );
    run.says("option name level type spin default 7 min 1 max 20\n");
    run.says("option name size type string default 9x7\n");
    assert!(run.out.starts_with("id name connect4 ") && run.out.ends_with("\nugiok\nreadyok\n"));
    assert_eq!(run.after("ugiok").len(), 1);
}

#[test]
fn queries_describe_the_position() {
    let tic_tac_toe = "setoption name variant value tictactoe; position startpos moves";
    for (setup, responses) in [
        (
            "position startpos moves 4; uginewgame",
            ["true", "false", "none"],
        ),
        ("position startpos moves 4", ["false", "false", "none"]),
        (
            "position startpos moves 1 2 1 2 1 2 1",
            ["false", "true", "p1win"],
        ),
        (
            "position fen 7/7/7/7/3oo2/3xx2 x moves 1 4 1 4 2 4",
            ["true", "true", "p2win"],
        ),
        (
            &format!("{tic_tac_toe} b2 a1 a2 c2 b1 b3 c1 a3 c3"),
            ["false", "true", "draw"],
        ),
        (
            "position fen 7/7/7/7/7/7 r 1; moves d",
            ["false", "false", "none"],
        ),
        (
            "position fen 7/7/7/7/3yy2/3rr2 r 3 moves c; moves g; moves b",
            ["false", "true", "p1win"],
        ),
        ("position startpos moves 4 8", ["false", "true", "none"]),
    ] {
        let run = engine(&format!(
            "{setup}; query p1turn; query gameover; query result"
        ));
        assert_eq!(run.after("response "), responses, "{setup}");
    }
}

#[test]
fn every_kind_of_go_takes_a_win() {
    let clocks = [
        "p1time 1000 p2time 1000 p1inc 10 p2inc 10",
        "p1time 0 p2time 0",
    ];
    let others = [
        "",
        "movetime 50",
        "movetime 0",
        "depth 3",
        "nodes 1",
        "infinite",
    ];
    for limits in clocks.into_iter().chain(others) {
        let run = engine(&format!("position startpos moves 2 1 2 1 2 1; go {limits}"));
        assert_eq!(run.after("bestmove "), ["2"], "{limits}");
    }
    engine("position startpos moves 4 4 5 5; go").says("info score mate 3 ");
    let lost = engine("position startpos moves 4 4 5 5 3; go");
    lost.says("info score mate -2 ").says(" nps ");
}

#[test]
fn moves_are_read_in_either_form_and_written_in_the_one_that_is_set() {
    let search = "position startpos moves b 1 2 a b a; go";
    let set = |form| format!("setoption name moves value {form}; {search}");
    let forms = engine(&[search, &set("Letters"), &set("runes"), &set("numbers")].join("; "));
    assert_eq!(forms.after("bestmove "), ["2", "b", "b", "2"]);
    forms.says("\"runes\" is not numbers or letters");
    let by_flag = run(
        "ugi --letters",
        format!("ugi; {search}").replace("; ", "\n"),
    );
    by_flag
        .says("moves type combo default letters ")
        .says("bestmove b");
}

#[test]
fn options_come_in_any_order_and_change_the_play() {
    let options = [
        "connect value 9",
        "size value 12x9",
        "threads value 1",
        "hash value 8",
    ];
    let options = options
        .map(|option| format!("setoption name {option}; "))
        .concat();
    let moves = "12 1 ".repeat(8);
    let run = engine(&format!(
        "{options}isready; position startpos moves {moves}; go"
    ));
    assert_eq!(run.after("bestmove "), ["12"]);
    assert!(!run.out.contains("error"), "{}", run.out);

    let blocks = "position startpos moves 1 2 1 2 1; ".to_owned() + &"go; ".repeat(20);
    let always_blocks = |level| {
        let run = engine(&format!("setoption name Level value {level}; {blocks}"));
        run.after("bestmove ") == ["1"; 20]
    };
    assert!(always_blocks("medium") && !always_blocks("1"));
}

#[test]
fn a_bad_command_is_named_and_leaves_no_referee_waiting() {
    for (commands, cause, last) in [
        (
            "\x1b[2J; isready",
            r#""\u{1b}[2j" is not a command"#,
            "readyok",
        ),
        (
            "setoption name level value 21; isready",
            "is not a level",
            "readyok",
        ),
        (
            "setoption name threads value 0; isready",
            "0 threads",
            "readyok",
        ),
        (
            "setoption name hash value 999999999; isready",
            "MB of memory",
            "readyok",
        ),
        (
            "setoption name colour value red; isready",
            "not an option",
            "readyok",
        ),
        (
            "setoption name connect value 9; go",
            "nobody could win",
            "bestmove none",
        ),
        (
            "position startpos moves 4 8; go",
            "move 2: there is no bin 8",
            "bestmove none",
        ),
        (
            "position startpos moves 1 2 1 2 1 2 1; go",
            "already over",
            "bestmove none",
        ),
        (
            "position; query weather",
            "write position startpos",
            "response unknown",
        ),
        ("go movetime soon", "not a whole number", "bestmove none"),
    ] {
        let run = engine(commands);
        assert!(
            run.after("info string error: ")[0].contains(cause),
            "{}",
            run.out
        );
        assert_eq!(run.out.lines().last(), Some(last));
    }
}

#[test]
fn a_search_hears_isready_and_gives_a_move_on_stop() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(["ugi", "--size", "9x7"]);
    let mut engine = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = engine.stdin.take().unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines();
    let mut replies = lines
        .map(Result::unwrap)
        .filter(|line| !line.starts_with("info "));
    for limits in ["infinite", "movetime 3600000"] {
        writeln!(
            input,
            "position startpos moves 5 1 5 1 5\ngo {limits}\nisready"
        )
        .unwrap();
        assert_eq!(replies.next().unwrap(), "readyok");
        writeln!(input, "stop").unwrap();
        assert_eq!(replies.next().unwrap(), "bestmove 5");
    }
    writeln!(input, "position startpos\ngo movetime 3600000\nquit").unwrap();
    assert!(engine.wait().unwrap().success());
}
