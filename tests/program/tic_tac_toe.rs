//! Tic-tac-toe: the coin, the dashboard, and rows and columns as input.

use std::collections::HashSet;

use crate::support::run;

const TWO_PEOPLE: &str = "--variant tictactoe --mode two-player";
const EVERY_BOX: &str = "1 1\n1 2\n1 3\n2 1\n2 2\n2 3\n3 1\n3 2\n3 3\n";

#[test]
fn a_move_is_a_pair_on_one_line_or_two_or_a_cell() {
    let seen = run(TWO_PEOPLE, "1 1\n2,1\n2\n2\nA3\n3 c\n");
    assert_eq!(seen.moves(), "a1 a2 b2 a3 c3");
    assert_eq!(seen.last_board(), ["x..", "Ox.", "O.x"]);
    assert_eq!(seen.results(), ["X"]);
}

#[test]
fn a_full_board_is_a_draw() {
    let seen = run(TWO_PEOPLE, "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    assert_eq!(seen.last_board(), ["XOX", "XOO", "OXX"]);
    assert_eq!(seen.results(), ["Draw"]);
}

#[test]
fn a_bad_pair_is_asked_for_again_whole() {
    for (pair, cause) in [
        ("1 1", "a1 is already taken"),
        ("4 1", "no box at row 4, column 1"),
        ("1 0", "no box at row 1, column 0"),
        ("-1\n2", "no box at row -1, column 2"),
        ("2 two", "no box at row 2, column two"),
        ("x 2", "does not name a cell"),
    ] {
        let seen = run(TWO_PEOPLE, format!("1 1\n{pair}\n3 2\n"));
        assert_eq!(seen.says(cause).moves(), "a1 b3");
    }
}

#[test]
fn the_coin_decides_who_starts_and_the_player_is_always_x() {
    let mut tosses = HashSet::new();
    for seed in 0..8 {
        let seen = run(&format!("--seed {seed}"), "tictactoe\nedge\nH\nb2 a1\n");
        seen.says("\"edge\" is not h or t").says("Player X plays ");
        let won = seen.out.contains("It is heads: you win");
        let first_move = seen.out.lines().find(|line| line.contains(" plays "));
        assert_eq!(first_move.unwrap().starts_with("Player X"), won);
        tosses.insert(won);
    }
    assert_eq!(tosses.len(), 2);
}

#[test]
fn each_game_opens_with_the_dashboard_of_this_run() {
    let game = format!("h\n{EVERY_BOX}");
    let seen = run(
        "--variant tictactoe --seed 3",
        format!("{game}yes\n{game}no"),
    );
    let after_one = match seen.results()[..] {
        ["X", _] => "Player wins 1, Computer wins 0, Draws 0",
        ["O", _] => "Player wins 0, Computer wins 1, Draws 0",
        ["Draw", _] => "Player wins 0, Computer wins 0, Draws 1",
        _ => panic!("not two games:\n{}", seen.out),
    };
    let before = "Player wins 0, Computer wins 0, Draws 0";
    assert_eq!(seen.after("Dashboard: "), [before, after_one]);
    seen.says("Welcome to Tic-tac-toe").says("Goodbye");
}
