//! A game with its notes: comments, annotated text, and positions to share.

use crate::support::{Sandbox, run};

const COMMENT: &str = "Trap #1: \"a}b\"; (4 4) undo";
const GAME: &str = "[Event \"club\"]\n[Red \"Ann\"]\n\n1. d1 d2 {mine}\n2. e1 e2 (2... c1) *\n";

#[test]
fn comments_and_side_lines_come_back_from_either_kind_of_file() {
    for file in ["game.toml", "game.PGN"] {
        let sandbox = Sandbox::new();
        let script = format!("comment {COMMENT}\nundo 3 comment side\nsave {file}\n");
        sandbox.run("analyse 4455", script).says("Saved to");
        let seen = sandbox.run(&format!("analyse {file}"), "line 1 comment -\ncomment\n");
        let comments = seen.after("Comment: ");
        assert!(comments[0].contains(COMMENT), "{}", seen.out);
        assert_eq!(comments[1..], ["side"]);
    }
}

#[test]
fn a_finished_game_is_written_with_its_verdicts_and_one_in_play_without() {
    let sandbox = Sandbox::new();
    sandbox.run(
        "--names Ann,Bo",
        "4 4 5 5 save open.pgn\n3 3 6 save game.pgn\n",
    );
    assert!(
        sandbox
            .read("open.pgn")
            .ends_with("\n\n1. d1 d2 2. e1 e2 *\n")
    );
    let text = sandbox.read("game.pgn");
    assert!(text.starts_with("[First \"Ann\"]\n[Second \"Bo\"]\n[Result \"1-0\"]\n"));
    assert!(
        text.contains("2. e1??") && text.contains("turns a win into a loss"),
        "{text}"
    );
    assert_eq!(sandbox.run("review --pgn game.pgn", "").out, text);
    sandbox.run("--load game.pgn", "").says("Player A wins");
}

#[test]
fn annotated_text_is_replaced_without_a_question_only_if_nothing_in_it_is_lost() {
    let sandbox = Sandbox::new();
    sandbox.write("game.pgn", GAME);
    sandbox
        .run("", "4 4 5 5 save game.pgn\nno")
        .says("Not saved");
    assert_eq!(sandbox.read("game.pgn"), GAME);
    sandbox.write("mine.pgn", format!("# my remark\n{GAME}"));
    sandbox
        .run("--load mine.pgn", "3 save mine.pgn\nno")
        .says("Not saved");
    sandbox
        .run("--load game.pgn", "3 save game.pgn\n")
        .says("Saved to");
    assert!(
        sandbox
            .read("game.pgn")
            .contains("{mine} 2. e1 e2 (2... c1) 3. c1 *")
    );
}

#[test]
fn a_game_that_was_copied_from_a_chat_with_its_fence_is_read() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", format!("```pgn\n{GAME}```\n"));
    sandbox
        .run("--load game.txt", "position")
        .says("Moves: 4455");
}

#[test]
fn a_batch_takes_annotated_games_and_score_sheets_whole() {
    let input = format!("{GAME}\n1 d1 d2\n2 e1 c1\n4455\n{GAME}");
    assert_eq!(
        run("solve", &input).out,
        "4455 18\n4453 -2\n4455 18\n4455 18\n"
    );
    let reviewed = run("review --each-line --json -", &input);
    assert_eq!((reviewed.status, reviewed.out.lines().count()), (0, 16));
}

#[test]
fn a_score_sheet_is_not_split_where_a_read_ends() {
    let (sheet, sandbox) = ("1 d1 d2\n2 e1 c1\n", Sandbox::new());
    let padding = "#".repeat(8192 - "\n1 d1 d2\n".len());
    assert_eq!(
        sandbox.run("solve", format!("{padding}\n{sheet}")).out,
        "4453 -2\n"
    );
}

#[test]
fn a_position_brings_its_rules_unless_a_flag_says_otherwise() {
    let object = r#"{"board": [0,0,0,0, 0,0,0,0, 0,2,2,0, 0,1,1,0],
        "configuration": {"columns": 4, "rows": 4, "inarow": 3}}"#
        .replace('\n', "");
    for text in [&object, "[Size \"4x4\"] [Connect \"3\"] 1. b1 b2 2. c1 c2"] {
        assert_eq!(run("solve", text).out, format!("{text} 6\n"));
        run("solve --connect 4", text).fails(1, "--size 4x4 --connect 3 would fit it");
    }
}

#[test]
fn a_table_is_checked_against_its_winners() {
    let heading = Vec::from_iter((1..=42).map(|number| format!("pos_{number}"))).join(",");
    let cells = "0,".repeat(31) + "-1,-1,-1,0,0,0,0,1,1,1,1";
    let table = format!("{heading},winner\n{cells},1\n{cells},-1\n{cells},0\n");
    let seen = run("solve --check", table);
    seen.fails(1, "line 3: the label is -1");
    assert_eq!((seen.out.lines().count(), seen.err.lines().count()), (3, 2));
}

#[test]
fn a_position_is_shared_as_emoji_and_as_an_address() {
    assert!(run("", "4 4 5 position").out.is_ascii());
    let seen = run("", "4 4 5 position all");
    assert_eq!(
        seen.after("Solver: "),
        ["https://connect4.gamesolver.org/?pos=445"]
    );
    let emoji = Vec::from_iter(seen.out.lines().filter(|line| !line.is_ascii())).join("\n");
    assert!(
        run("solve --board -", emoji)
            .out
            .starts_with("7/7/7/7/3o3/3xx2 ")
    );
    assert!(
        run("--size 5x4", "1 position all")
            .after("Solver: ")
            .is_empty()
    );
}
