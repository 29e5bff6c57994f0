//! Input as people type and save it, and input that is wrong.

use std::io::{Read, Write};
use std::process::Stdio;

use crate::support::{Sandbox, run};

const MOVES: &str = "4 3 3 2 2 1 2 1 1 6 1";

#[test]
fn every_way_of_writing_a_script_plays_the_same_game() {
    let with = |separator| MOVES.replace(' ', separator);
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let scripts: [Vec<u8>; 9] = [
        MOVES.into(),
        format!("no\r\n{}\r\n", with("\r\n")).into(),
        format!("\u{feff}NO\n\n{}", with(", ")).into(),
        format!("n # two people\n# a comment\n{}", with("\t")).into(),
        format!("no;;\r\n;;\r\n\"{}\"", with("\";\"")).into(),
        with("\u{a0} ").into(),
        "D C C B B A B A A F A".into(),
        "d1 c1 c2 b1 b2 a1 b3 a2 a3 f1 a4".into(),
        utf16(format!("\u{feff}no\r\n{MOVES}\r\n")),
    ];
    for script in scripts {
        let seen = run("", &script);
        assert_eq!(seen.moves(), MOVES, "{script:?}");
        assert_eq!(seen.boards().len(), 12);
    }
}

#[test]
fn a_bad_move_costs_one_line_and_no_turn() {
    let cases: [(&[u8], &str); 11] = [
        (b"0", "no bin 0"),
        (b"8", "no bin 8"),
        (b"-1", "no bin -1"),
        (
            b"44",
            "no bin 44: choose 1 to 7 (a to g), with a space between moves",
        ),
        (b"h", "no bin h"),
        (b"99999999999999999999999", "no bin 9999"),
        (b"1", "Bin 1 is full"),
        (b"d3", "would fall to d1"),
        (b"udno", "\"udno\" is not a move"),
        (b"\xff\xfe", "is not UTF-8"),
        (b"\x1b[2J", r"\u{1b}[2J"),
    ];
    for (word, cause) in cases {
        let seen = run("", [b"1 1 1 1 1 1\n", word, b"\n2"].concat());
        let lines: Vec<_> = seen.out.lines().collect();
        let refusal = lines.iter().rposition(|line| line.contains(cause));
        let next = &lines[refusal.expect(cause) + 1..][..2];
        assert_eq!(next, ["Player A, your move (1-7): 2", "Player A plays 2"]);
        assert_eq!(seen.boards().len(), 8);
        assert!(!seen.out.contains('\x1b'));
    }
}

#[test]
fn the_input_may_end_at_any_prompt() {
    for input in [
        "",
        "yes",
        "custom",
        "custom 9x7",
        "4",
        "4 save",
        "level",
        "tictactoe",
        "tictactoe h 2",
        "1 2 1 2 1 2 1",
    ] {
        let seen = run("", input);
        assert_eq!((seen.says("Goodbye").status, seen.err.as_str()), (0, ""));
    }
}

#[test]
fn a_closed_output_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command([]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"4 undo\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_line_over_a_megabyte_is_refused() {
    let line = "4".repeat((1 << 20) + 1);
    run("", format!("no\n{line}")).fails(1, "line 2 of the input is longer than the limit of 1 MB");
}

#[test]
fn a_pipe_gets_colour_only_on_request_and_no_autosave() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.run("", "4 4").out.contains('\x1b'));
    assert!(sandbox.run("--color always", "4 4").out.contains('\x1b'));
    assert!(!sandbox.data_folder().exists());
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    run("--mode demo --first human", "").fails(2, "--first is for a game against the computer");
}

#[test]
fn a_control_code_in_a_flag_s_value_is_spelled_out() {
    for flags in [
        "--profile",
        "stats --profile",
        "--names",
        "--level",
        "--mode",
        "",
    ] {
        let seen = run(&format!("{flags} a\x1b[2J"), "");
        seen.fails(2, r"a\u{1b}[2J");
        assert!(!seen.err.contains('\x1b'), "{}", seen.err);
    }
}

#[test]
fn a_position_of_several_lines_in_a_pipe_is_not_played_as_moves() {
    let picture = ". . . . . . .\n".repeat(4) + ". . . B . . .\n. . B A A . .\n";
    let digits = picture
        .replace('.', "0")
        .replace('A', "1")
        .replace('B', "2");
    for text in [
        picture.clone(),
        format!("no\n1 2 3 4 5 6 7\n{picture}1 2 3 4 5 6 7\n"),
        format!("Puzzle 3: a trap\n\n{digits}"),
        "4453".parse::<connect4::game::Game>().unwrap().to_string() + "\n",
        "1 d1 d2\n2 e1 c1\n".to_owned(),
        "1. d1 {a good\nmove} d2\n2. e1 c1 {a bad one}\n".to_owned(),
        "[Event \"a\"]\n\n1. d1 d2 2.\ne1 c1 *\n".to_owned(),
    ] {
        let seen = run("", format!("{text}7\n"));
        assert_eq!(seen.moves(), "7", "{text}");
        assert_eq!(seen.last_board()[4..], ["...B...", "..BAA.A"], "{text}");
    }
    assert_eq!(
        run("", format!("{picture}B to move\n")).last_board()[5],
        "..ABB.."
    );
    for text in [picture.as_str(), ". . A A B . .\n"] {
        assert_eq!(run("", format!("4\n{text}5")).moves(), "4 5");
    }
    assert_eq!(run("", "1 2 3 4 5 6 7\nundo 2").moves(), "1 2 3 4 5 6 7 2");
}
