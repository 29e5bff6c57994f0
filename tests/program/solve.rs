//! `connect4 solve`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Sandbox, run};

/// A position far beyond any solver, so that only a limit or a signal ends the search.
const HOPELESS: &str = "--size 11x10 start";

#[track_caller]
fn answers(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(&format!("solve {arguments}"), input);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    run.out
}

#[test]
fn each_flag_has_its_fixed_form() {
    assert_eq!(answers("4455 44553", ""), "4455 18\n44553 -18\n");
    assert_eq!(answers("--weak 4455 44553", ""), "4455 1\n44553 -1\n");
    assert_eq!(answers("--size 4x4 --no-book start", ""), "start 0\n");
    let all = answers("--all --size 3x2 --connect 2 11", "");
    assert_eq!(all, "11 - 2 -2\n");
    let json = answers("--json 4455", "");
    let board = "0,".repeat(31) + "2,2,0,0,0,0,0,1,1,0,0";
    let rest = r#""moves_to_win":2,"position":"4455","result":"win","score":18"#;
    assert_eq!(
        json,
        format!("{{\"best\":[3,6],\"board\":[{board}],{rest}}}\n")
    );
    assert_eq!(answers("--line 4455", ""), "4455 18 342\n");
}

#[test]
fn without_gravity_every_cell_is_scored_row_by_row() {
    let all = answers("--variant tictactoe --all --weak b2", "");
    assert_eq!(all, "b2 0 -1 0 -1 - -1 0 -1 0\n");
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let expected = "4455 18\nDDEE 18\n4, 4 5 5 18\n";
    let text = "\u{feff}# openings\r\n4455\r\n\r\n\"DDEE\",\r\n 4, 4 5 5 # spaced";
    assert_eq!(answers("", text), expected);
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(answers("", utf16), expected);
}

#[test]
fn bad_lines_are_named_and_the_rest_answered() {
    let run = run(
        "solve",
        "4455\n\n448\n1212121\n4453 2\n1111111\n\x1b[2J\n44553\n",
    );
    assert_eq!(run.out, "4455 18\n44553 -18\n");
    run.fails(1, "line 3: move 3 (\"8\"): there is no bin 8");
    run.fails(1, "line 4: the game is already over: A has won");
    run.fails(1, "line 5: \"4453 2\" mixes forms");
    run.fails(1, "line 6: move 7 (\"1\"): bin 1 is full");
    assert!(run.err.contains("line 7") && !run.err.contains('\x1b'));
}

#[test]
fn many_threads_give_the_same_lines_in_the_same_order() {
    let digits = |number: usize| (0..5).map(move |place| (number >> (2 * place) & 3) + 1);
    let position = |number| {
        digits(number)
            .map(|digit| digit.to_string())
            .collect::<String>()
    };
    let input: String = (0..1024).map(|number| position(number) + "\n").collect();
    let on = |threads| {
        answers(
            &format!("--size 4x5 --memory 1 --threads {threads}"),
            &input,
        )
    };
    let alone = on(1);
    assert!(alone.lines().map(|line| &line[..5]).eq(input.lines()));
    assert_eq!(on(5), alone);
}

#[test]
fn each_answer_comes_before_the_next_question() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(["solve"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    for (position, score) in [("4455", 18), ("44553", -18)] {
        writeln!(questions, "{position}").unwrap();
        assert_eq!(
            replies.next().unwrap().unwrap(),
            format!("{position} {score}")
        );
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_position_that_runs_out_of_time_gets_no_guess() {
    let run = run(&format!("solve --time-limit 0.05 --stats {HOPELESS}"), "");
    assert_eq!((run.status, run.out.as_str()), (0, "start ?\n"));
    assert!(run.err.contains("nodes"), "{}", run.err);
}

#[test]
fn what_cannot_be_done_is_refused_with_its_limit() {
    for (flags, cause) in [
        ("--size 12x10", "the limit is 128"),
        ("--variant tictactoe --size 6x6", "the limit is 25"),
        ("--threads 0", "1 to 256"),
        ("--threads 1000000", "1 to 256"),
        ("--memory 0", "at least 1 MB"),
        ("--memory 999999999999", "this machine has"),
        ("--time-limit nan", "seconds above 0"),
    ] {
        run(&format!("solve {flags} start"), "").fails(2, cause);
    }
    run("solve", "4".repeat(2 << 20)).fails(1, "1 MB");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_words_and_progress_and_ctrl_c_stops_it() {
    use crate::pty::Terminal;

    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "solve 4455").wait_for("4455: A wins in 2 moves; best: bin 3 or 6");
    let mut terminal = Terminal::open(&sandbox, &format!("solve {HOPELESS}"));
    terminal.wait_for("positions searched").send("\x03");
    assert_ne!(terminal.finish(), 0);
    let mut terminal = Terminal::open(&sandbox, "solve --size 9x7 start");
    terminal.wait_for(" after 0 moves; ").send("\x03");
    assert_ne!(terminal.finish(), 0);
}

#[test]
fn bins_counted_from_0_are_written_from_0() {
    assert_eq!(
        answers("--count-from 0 --line", "[3, 3, 4, 4]"),
        "[3, 3, 4, 4] 18 231\n"
    );
    assert!(answers("--count-from 0 --json 3344", "").starts_with("{\"best\":[2,5]"));
    assert_eq!(run("move --count-from 0 01010", "").out, "01010 0\n");
    run("solve --count-from 2 44", "").fails(2, "from 0 or from 1");
}

#[test]
fn a_picture_is_named_with_slashes() {
    let picture = ".......\n".repeat(4) + "...oo..\n...xx..\n";
    assert_eq!(answers("--board -", &picture), "7/7/7/7/3oo2/3xx2 18\n");
    run("solve", &picture).fails(1, "--board");
    run("solve --board - --size 8x7", picture).fails(1, "--size 7x6 would fit");
}

#[test]
fn every_command_refuses_a_bad_picture_file_in_the_same_words() {
    for command in ["", "solve", "hint", "move", "analyse", "review"] {
        let board = |file, input| run(&format!("{command} --board {file}"), input);
        board("none", "").fails(1, "cannot read none: there is no such file");
        board(".", "").fails(1, "cannot read .: it is a folder");
        board("-", "hello").fails(1, "the input: ");
    }
}

#[test]
fn best_play_ends_the_game_as_the_score_says() {
    use connect4::game::{Game, Outcome, Rules, Side};

    let rules: Rules = "classic 4x4, connect 3".parse().unwrap();
    for line in answers("--size 4x4 --connect 3 --line 1 2 11 14 223", "").lines() {
        let [position, score, best] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let game = Game::from_position(rules, &format!("{position}{best}")).unwrap();
        let size = (18 - game.moves().len() as i32) / 2;
        let expected = match game.outcome().unwrap() {
            Outcome::Draw => 0,
            Outcome::Win(side) if side == Side::BOTH[position.len() % 2] => size,
            Outcome::Win(_) => -size,
        };
        assert_eq!(score.parse(), Ok(expected), "{line}");
    }
}

#[test]
fn labels_are_checked_and_the_output_can_be_checked_again() {
    let set = "4455 18\n44553 -18\n4455667 -18\n";
    assert_eq!(answers("--check", set), set);
    answers("--check", answers("--json 4455 44553", ""));
    answers("--check --weak", "4455,win\n44553;LOSS\n4455 18.0");
    let finished = "x,x,x,o,o,b,b,b,b,positive\no,o,o,x,x,b,b,b,b,negative";
    answers("--check --variant tictactoe", finished);

    let wrong = run("solve --check", "4455 18\n4455 17\n4455\n");
    assert_eq!(wrong.out, "4455 18\n4455 18\n");
    wrong.fails(1, "line 2: the label is 17, but the score is 18");
    wrong.fails(1, "line 3: there is no label");
    for line in ["4455 18", "4 4 5 5 18", "start 1", "7/7/7/7/7/3x3 -1"] {
        run("solve", line).fails(1, "--check");
    }
}

#[test]
fn on_request_every_line_gets_one_answer() {
    let input = "43434\n48\n\n1212121\n\x1b[2J\n";
    for command in ["solve", "move"] {
        let seen = run(&format!("{command} --answer-all --json"), input);
        assert_eq!((seen.status, seen.err.as_str()), (1, ""));
        let lines = seen
            .out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap());
        let objects: Vec<serde_json::Value> = lines.collect();
        let refused = Vec::from_iter(objects.iter().map(|object| object["error"].is_string()));
        assert_eq!(refused, [false, true, true, true, true]);
        assert_eq!(objects[3]["winner"], "A");
    }
    let plain = run("move --answer-all", input).out;
    assert!(plain.starts_with("43434 4\n48 error: move 2") && !plain.contains('\x1b'));
}

/// The nodes that `solve` takes with a checkpoint, for a position whose score must not change.
fn nodes_with_checkpoint(sandbox: &Sandbox) -> u64 {
    let flags = "--no-book --threads 1 --stats --checkpoint proofs";
    let run = sandbox.run(&format!("solve {flags} start"), "");
    assert_eq!((run.status, run.out.as_str()), (0, "start 1\n"));
    let nodes = run.err.split(' ').nth(2).unwrap();
    nodes.replace(',', "").parse().unwrap()
}

#[test]
fn a_checkpoint_spares_what_was_proven_however_it_was_left() {
    let sandbox = Sandbox::new();
    let from_scratch = nodes_with_checkpoint(&sandbox);
    let whole = sandbox.read("proofs");
    let when_done = nodes_with_checkpoint(&sandbox);
    assert!(
        when_done < from_scratch / 3,
        "{when_done} of {from_scratch}"
    );

    let torn = &whole[..whole.len() - 3];
    sandbox.write("proofs", format!("\u{feff}{}", torn.replace('\n', "\r\n")));
    assert!(nodes_with_checkpoint(&sandbox) < from_scratch * 2 / 3);
    sandbox.write(
        "proofs",
        whole.replace(" 64 ", " 63 ").replace(" -64 ", " 9 "),
    );
    assert_eq!(nodes_with_checkpoint(&sandbox), from_scratch);
}

#[test]
fn a_file_that_is_no_checkpoint_for_the_rules_is_left_alone() {
    let sandbox = Sandbox::new();
    let solve = |flags| sandbox.run(&format!("solve start --checkpoint {flags}"), "");
    solve("proofs --size 4x4").says("start 0");
    solve("proofs").fails(1, "cannot use proofs: it is for classic 4x4, connect 4");
    sandbox.write("game", "4455\n");
    solve("game").fails(1, "it is not a checkpoint");
    assert_eq!(sandbox.read("game"), "4455\n");
    solve("other --variant tictactoe").fails(2, "only games with gravity");
}
