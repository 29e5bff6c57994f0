//! `connect4 hint` and `review`, and the lists of `connect4 puzzle`.

use std::collections::HashSet;

use connect4::game::{Game, Rules, Variant};
use serde_json::{Value, json};

use crate::support::{Sandbox, run};

const TIC_TAC_TOE: &str = "b2 b1 a1 c1 c3";

#[test]
fn a_review_tells_verdicts_shares_and_the_key_mistake() {
    let review = run(&format!("review --variant tictactoe {TIC_TAC_TOE}"), "");
    review.says("  4. O played c1  missed block  loss in 1      c3 (loss in 2)\n");
    review.says("  X wins   ####\n  draw    #\n  O wins\n");
    review.says("X found a best move 3 times in 3 (100%).");
    review.says("O's key mistake was playing b1 on move 2.");
    review.says("Playing a1, c1, a3 or c3 would have held the draw.");
    assert!(review.results().is_empty() && review.boards().is_empty());
}

#[test]
fn json_has_an_object_for_each_move() {
    let review = run("review --json --size 5x4 33224", "");
    let lines: Vec<_> = review.out.lines().collect();
    assert_eq!(lines.len(), 5);
    for field in [
        r#""number":4"#,
        r#""played":2"#,
        r#""best":[4]"#,
        r#""verdict":"blunder""#,
    ] {
        assert!(lines[3].contains(field), "no {field} in {}", lines[3]);
    }
}

#[test]
fn a_save_a_file_of_moves_and_standard_input_give_the_same_review() {
    let sandbox = Sandbox::new();
    let expected = run(&format!("review --variant tictactoe {TIC_TAC_TOE}"), "");
    let game = Game::from_position(Rules::standard(Variant::TicTacToe), TIC_TAC_TOE).unwrap();
    game.save(sandbox.path("game")).unwrap();
    sandbox.write("moves.csv", "\u{feff}# mine\r\nB2,b1\r\n\r\na1,c1\r\nc3,");
    assert_eq!(sandbox.run("review game", ""), expected);
    assert_eq!(
        sandbox.run("review --variant tictactoe moves.csv", ""),
        expected
    );
    assert_eq!(sandbox.run("review -", sandbox.read("game")), expected);
    sandbox.run("review --size 7x6 game", "").fails(2, "save");
}

#[test]
fn what_cannot_be_reviewed_is_named() {
    let sandbox = Sandbox::new();
    Game::from_position(Rules::default(), "4453")
        .unwrap()
        .save(sandbox.path("game"))
        .unwrap();
    sandbox.write("edited", sandbox.read("game").replace("4 4 5 3", "4 4 9 3"));
    sandbox.write("empty", "");
    sandbox.run("review edited", "").fails(1, "move 3 (\"9\")");
    sandbox
        .run("review 41111111", "")
        .fails(1, "move 8 (\"1\"): bin 1 is full");
    sandbox.run("review empty", "").fails(1, "no moves");
    sandbox
        .run("review gone.toml", "")
        .fails(1, "cannot load gone.toml");
    sandbox.run("review .", "").fails(1, "folder");
}

#[test]
fn a_board_too_big_to_solve_is_reviewed_by_estimate() {
    let review = run("review --size 15x15 --think 0 hhiiagj", "");
    review.says("unproven").says("an estimate");
}

#[test]
fn listed_puzzles_differ_repeat_by_seed_and_have_one_solution() {
    for depth in [2, 4] {
        let flags = format!("puzzle --depth {depth} --list 5 --seed 3");
        let list = run(&flags, "");
        assert_eq!(run(&flags, ""), list);
        assert_eq!(list.out.lines().collect::<HashSet<_>>().len(), 5);
        for line in list.out.lines() {
            let (position, solution) = line.split_once(' ').unwrap();
            let score = (43 - (position.len() + 2 * depth - 2)) / 2;
            assert_eq!(run("solve", position).out, format!("{position} {score}\n"));
            let best = run("move --level perfect", position).out;
            assert_eq!(best, format!("{position} {solution}\n"));
        }
    }
}

#[test]
fn puzzles_that_cannot_exist_are_refused() {
    run("puzzle --list 1 --depth 1", "").fails(2, "from 2 to 12");
    run("puzzle --list 1 --depth 999999999999", "").fails(2, "from 2 to 12");
    run("puzzle --list 1 --size 20x20", "").fails(2, "the limit is 128");
    run("puzzle --list 1 --variant tictactoe --depth 5", "").fails(1, "no win in 5");
}

fn objects(arguments: &str, input: &str) -> Vec<Value> {
    let lines = run(arguments, input).out;
    let parse = |line| serde_json::from_str(line).unwrap();
    lines.lines().map(parse).collect()
}

/// The number and idea of each key mistake.
fn keys(game: &str) -> Vec<Value> {
    let moves = objects(&format!("review --json {game}"), "").into_iter();
    let keys = moves.filter(|object| object["key"] == true);
    keys.map(|key| json!([key["number"], key["idea"]]))
        .collect()
}

#[test]
fn a_hint_has_an_idea_its_cells_and_a_line() {
    let hints = objects("hint --json", "4455\n# none\n445\n");
    assert_eq!(hints[0]["idea"], "double-threat");
    assert_eq!(
        (&hints[0]["move"], &hints[0]["proven"]),
        (&json!(3), &json!(true))
    );
    assert_eq!(hints[0]["cells"], json!(["b1", "f1"]));
    assert_eq!(hints[0]["highlights"], json!(["b1", "c1", "f1"]));
    assert_eq!(hints[0]["line"], json!([3, 2, 6]));
    assert_eq!(hints[1]["idea"], "open-three");
    let replies = objects("hint --json 4455 44444", "");
    assert!(replies[0]["good_replies"].is_null() && replies[1]["good_replies"] == 1);
    run("hint 4455", "").says("4455 3 double-threat Play 3. ");
    run("hint 1212121", "").fails(1, "over");
}

#[test]
fn the_key_mistake_is_the_one_that_could_be_seen() {
    assert_eq!(
        keys("44345216137572"),
        [json!([4, "open-three"]), json!([7, "win"])]
    );
    assert_eq!(keys("14242474"), [json!([7, "block"])]);
    run("review 14242474", "")
        .says("A's key mistake was playing 7 on move 7. It leaves a threat unblocked");
}

#[test]
fn a_zugzwang_is_told_as_one() {
    let review = run("review 44444666622226242637777535333555531771111", "");
    review.says("B ran out of safe moves, and had to play under a threat");
    review.says("since move 29, on an odd row, the kind that suits A");
    review.says("A did well to play ");
}

#[test]
fn a_move_is_as_good_as_any_only_if_all_are_equal() {
    let moves = objects("review --json 443452", "");
    let note = |index: usize| moves[index]["note"].as_str().unwrap();
    assert!(note(4).starts_with("On move 5, A played 5, which is a best move, like 2."));
    assert!(note(5).starts_with("On move 6, B played 2, which is as good as any move."));
}

#[test]
fn passing_up_a_proven_win_is_a_turning_point() {
    // With no time at all every search stops at the same point, so no clock decides a verdict.
    let rules = "--variant tictactoe --size 15x15 --connect 5 --think 0";
    let review = run(
        &format!("review {rules} h8 a1 i8 a15 j8 o1 a8 o15 k8 l8 g8"),
        "",
    );
    review.says("X played a8   unproven      looks even     g8 or k8 (win in 2)");
    let keys = keys(&format!("{rules} h8 a1 i8 a15 j8 o1 a8 o15 k8 l8 g8"));
    assert!(keys.contains(&json!([7, "double-threat"])), "{keys:?}");
}

#[test]
fn a_review_starts_from_a_board_and_counts_from_zero() {
    let picture = ".....\n.....\nooo..\nxxx..\n";
    let review = run("review --size 5x4 --count-from 0 --board - 4 3", picture);
    review.says("A's key mistake was playing 4 on move 1. It misses 3, which wins the game.");
    let moves = objects(
        "review --size 5x4 --count-from 0 --json --board - 4",
        picture,
    );
    assert_eq!(
        (&moves[0]["played"], &moves[0]["best"]),
        (&json!(4), &json!([3]))
    );
    run("review --size 5x4 --board -", picture).fails(1, "connect4 hint");
}
