//! Files as other programs write them: each is read rightly, or refused with a true cause.

use crate::support::{Sandbox, run};

const TWO_GAMES: &str = "% a tool\n{First}\n[Round \"1\"]\n\n1. d1 d2 ; 1-0\n2. e1 e2 * {end}\n\n\
    {Second}\n[Round \"2\"]\n\n1. a1 d1 *\n";

#[test]
fn any_game_of_a_file_with_several_is_opened_by_its_number() {
    let sandbox = Sandbox::new();
    for text in [TWO_GAMES, "4455\n# a remark\n143\n"] {
        sandbox.write("club", text);
        for command in ["--load", "analyse", "review"] {
            for name in ["club", "club:0", "club:3"] {
                let seen = sandbox.run(&format!("{command} {name}"), "");
                seen.fails(1, "it holds 2 games");
            }
        }
        sandbox.run("--load club:1", "position").says("Moves: 4455");
        sandbox.run("", "load club:2\nposition").says("Moves: 14");
        sandbox.run("analyse club:2", "position").says("Moves: 14");
        sandbox.run("review --pgn club:2", "").says("1. a1");
    }
    sandbox.write("club", TWO_GAMES);
    sandbox
        .run("review --pgn club:2", "")
        .says("{Second} 1. a1");
    sandbox
        .run("--load club:1", "save club")
        .says("Overwrite it?");
    let solved = run("solve", TWO_GAMES);
    assert_eq!(
        (solved.status, solved.out.lines().count()),
        (0, 2),
        "{solved:?}"
    );
}

#[test]
fn letters_in_another_encoding_are_refused_and_not_destroyed() {
    let sandbox = Sandbox::new();
    sandbox.write("old.pgn", "1. d1 d2 {tr\u{fffd}s}");
    sandbox.run("--load old.pgn", "save old.toml");
    for file in ["old.toml", "old.pgn"] {
        sandbox
            .run(&format!("analyse {file}"), "")
            .says("tr\u{fffd}s");
        let text = sandbox.read(file);
        let (before, after) = text.split_once('\u{fffd}').unwrap();
        let latin1 = [before.as_bytes(), b"\xe8", after.as_bytes()].concat();
        sandbox.write("latin1", &latin1);
        sandbox
            .run("--load latin1", "")
            .fails(1, "save it as UTF-8");
        sandbox.run("review -", latin1).fails(1, "save it as UTF-8");
    }
    sandbox.write("moves", b"4455 # tr\xe8s bien");
    sandbox.run("--load moves", "position").says("Moves: 4455");
}

#[test]
fn a_spreadsheet_may_have_a_heading_and_its_errors_are_reported() {
    let seen = run("solve --check", "position,score\n4455,18\n# a remark\n");
    assert_eq!((seen.status, &*seen.out), (0, "4455 18\n"));
    for row in [
        "#N/A,3",
        "\"#REF!\";3",
        "#WERT!;3",
        "####,3",
        "4455,#DIV/0!",
        "ddee,score",
    ] {
        run("solve --check", format!("{row}\n4455,18\n")).fails(1, "line 1");
    }
}

#[test]
fn a_flag_is_advised_only_if_it_would_help() {
    let list = |item: &str, count| format!("[{}]", vec![item; count].join(","));
    for (board, cause) in [
        (list(&list("[0,0]", 7), 6), "a plane for each side"),
        (list(&list(&list("0", 6), 7), 3), "a plane for each side"),
        (list("0", 84), "a plane for each side"),
        (list("[1,2,0,0,0,0]", 7), "a list for each column"),
        ("5/2x2/5/5".to_owned(), "the board is 5x4, not 7x6"),
    ] {
        let seen = run("solve", board);
        seen.fails(1, cause);
        assert!(!seen.err.contains("would fit"), "{}", seen.err);
    }
    run("solve 5/5/5/2x2", "").fails(1, "--size 5x4 would fit it");
}
