//! `connect4 review`, and the lists of `connect4 puzzle`.

use std::collections::HashSet;

use connect4::game::{Game, Rules, Variant};

use crate::support::{Sandbox, run};

const TIC_TAC_TOE: &str = "b2 b1 a1 c1 c3";

#[test]
fn a_review_tells_verdicts_shares_and_turning_points() {
    let review = run(&format!("review --variant tictactoe {TIC_TAC_TOE}"), "");
    review.says("   4. O c1  inexact   loss in 1      c3: loss in 2\n");
    review.says("  X wins   ####\n  draw    #\n  O wins\n");
    review.says("X found a best move 3 times in 3 (100%).");
    review.says("Move 2, b1, turned a draw into a loss for O; a1, c1, a3 or c3 held.");
    review.says("Then X wins in 3 moves: X ");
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
        .fails(1, "cannot review gone.toml");
    sandbox.run("review .", "").fails(1, "folder");
}

#[test]
fn a_board_too_big_to_solve_is_reviewed_by_estimate() {
    let review = run("review --size 15x15 --think 5 hhiiagj", "");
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
