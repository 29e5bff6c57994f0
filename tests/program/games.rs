//! Whole games of falling discs, in every variant.

use std::collections::HashSet;

use connect4::game::{Game, Rules};

use crate::support::run;

const DRAWN: &str = "1 2 1 2 1 2 2 1 2 1 2 1 3 4 3 4 3 4 4 3 4 3 4 3 \
                     5 6 5 6 5 6 6 5 6 5 6 5 7 7 7 7 7 7";

/// `rows` are the lowest of the last board. The small letters are its marked discs.
#[track_caller]
fn assert_ending(arguments: &str, input: &str, result: &str, rows: &[&str]) {
    let seen = run(arguments, input);
    let board = seen.last_board();
    assert_eq!(board[board.len() - rows.len()..], *rows);
    assert_eq!((seen.results(), seen.status), (vec![result], 0));
}

fn spaced(digits: &str) -> String {
    digits.chars().flat_map(|digit| [digit, ' ']).collect()
}

#[test]
fn either_player_wins_on_a_diagonal() {
    let falling = ["a......", "Aa.....", "BAa....", "BBBa.B."];
    assert_ending("", "no\n4 3 3 2 2 1 2 1 1 6 1", "A", &falling);
    let rising = ["...Ab..", "...bA..", "..bBB..", "AbAAA.."];
    assert_ending("", "no\n1 2 3 3 4 4 5 4 4 4 4 5 5 5", "B", &rising);
}

#[test]
fn rows_and_columns_win() {
    assert_ending("", "1 1 2 2 3 3 4", "A", &["BBB....", "aaaa..."]);
    let column = ["..b....", "..bA...", "..bA...", "A.bA..."];
    assert_ending("", "4 3 4 3 4 3 1 3", "B", &column);
}

#[test]
fn every_disc_of_five_in_a_row_is_marked() {
    assert_ending("", &spaced("112244553"), "A", &["BB.BB..", "aaaaa.."]);
}

#[test]
fn a_full_board_is_a_draw_with_one_board_for_each_move() {
    let seen = run("", DRAWN);
    assert_eq!((seen.results(), seen.boards().len()), (vec!["Draw"], 43));
    assert_eq!(seen.moves(), DRAWN);
}

#[test]
fn a_line_made_in_the_last_free_cell_wins() {
    let seen = run("", spaced("211131416572345677654327654322345677654321"));
    assert!(!seen.last_board().concat().contains('.'));
    assert_eq!(seen.results(), ["B"]);
}

#[test]
fn plus_counts_rows_and_columns_only() {
    for variant in ["plus", "plus-undo"] {
        let ignored_diagonal = format!("{variant}\n\n\nno\n4 3 3 2 2 1 2 1 1 6 1 7 1 7 2 7 3 7");
        assert_eq!(run("", ignored_diagonal).results(), ["B"]);
        let row = format!("{variant} 5x4 3 no 1 1 2 2 3");
        assert_ending("", &row, "A", &["BB...", "aaa.."]);
    }
}

#[test]
fn diag_counts_diagonals_only() {
    assert!(run("", "diag 4x3 3 no 1 1 2 4 3").results().is_empty());
    let rising = ["..a.", "BaA.", "aBB."];
    assert_ending("", "diag 4x3 3 no 1 2 2 3 3 1 3", "A", &rising);
    assert_ending("--variant diag", "4 3 3 2 2 1 2 1 1 6 1", "A", &["BBBa.B."]);
}

#[test]
fn any_size_and_line_length_can_be_asked_for() {
    for size in ["26x26", "26 x 26", "26 26", "26X26"] {
        let seen = run("", format!("custom\n{size}\n2\nno\nz 1 y"));
        assert_eq!(seen.last_board().len(), 26);
        assert_eq!(seen.last_board()[25], format!("B{}aa", ".".repeat(23)));
    }
}

#[test]
fn rules_under_which_nobody_could_win_are_refused() {
    run("--size 27x6", "").fails(2, "1 to 26");
    run("--connect 1", "").fails(2, "too short");
    run("--variant diag --connect 7", "").fails(2, "no diagonal of a 7x6 board is 7 long");
    run("--size 4x1 --connect 3", "").fails(2, "full before");
    let seen = run("", "custom 3x3 4 3 no 1 2 1 2 1");
    assert_eq!(seen.says("Nobody could win").results(), ["A"]);
    run("", "custom 3x3\n\nno").says("3x3: 3 in a row");
}

#[test]
fn a_seed_repeats_a_demo_and_other_seeds_differ() {
    let demo = |seed| run(&format!("--mode demo --level easy --seed {seed}"), "");
    assert_eq!(demo(1), demo(1));
    let games: HashSet<_> = (0..5).map(|seed| demo(seed).moves()).collect();
    assert_eq!(games.len(), 5);
    for moves in games {
        let game = Game::from_position(Rules::default(), &moves).unwrap();
        assert!(game.is_over(), "{moves}");
    }
}

#[test]
fn whoever_goes_first_is_player_a() {
    run("", "yes no").says("\nPlayer A (computer) plays ");
    run("", "yes yes 4").says("\nPlayer A plays 4\n");
    run("--first human", "4").says("\nPlayer B (computer) plays ");
}

#[test]
fn only_the_perfect_level_says_what_it_has_proven() {
    let demo = |level| run(&format!("--mode demo --moves 4455 --level {level}"), "");
    demo("perfect").says(" (proven: A wins in 1 move)\nbin");
    assert!(!demo("hard").out.contains("proven"));
}

#[test]
fn undo_goes_back_to_the_empty_board_and_redo_returns() {
    let seen = run("", "4 4 5 undo undo undo undo redo redo redo redo");
    let boards = seen.boards();
    assert_eq!((&boards[6], &boards[9]), (&boards[0], &boards[3]));
    seen.says("nothing to undo").says("nothing to redo");
}

#[test]
fn against_the_computer_undo_goes_back_to_the_persons_turn() {
    let boards = run("--first human", "4 undo redo").boards();
    assert_eq!(boards[3..], [boards[0].clone(), boards[2].clone()]);
    let boards = run("--first computer", "4 undo undo").boards();
    assert_eq!(boards[4..], [boards[1].clone(), boards[0].clone()]);
}

#[test]
fn undo_can_be_turned_off_except_in_plus_undo() {
    run("--no-undo", "4 undo").says("Undo is turned off");
    run("--no-undo --variant plus-undo", "4 undo").says("Took back A's 4");
}

#[test]
fn the_tally_follows_undo_resignation_and_further_games() {
    let seen = run("", "1 2 1 2 1 2 1 undo 3 2 yes resign undo 4 resign");
    let tallies = [
        "A wins 1, B wins 0, Draws 0",
        "A wins 0, B wins 1, Draws 0",
        "A wins 0, B wins 2, Draws 0",
        "A wins 1, B wins 1, Draws 0",
    ];
    assert_eq!(seen.after("Tally: "), tallies);
}

#[test]
fn moves_left_over_are_dropped_with_one_note() {
    let seen = run("", "1 2 1 2 1 2 1 5 6\n7\nyes\n3");
    assert_eq!(seen.out.matches("left over").count(), 1);
    assert_eq!(seen.moves(), "1 2 1 2 1 2 1 3");
}

#[test]
fn a_game_can_start_from_a_position() {
    assert_ending("--moves 121212 --mode two-player", "1", "A", &["aB....."]);
    run("--moves 1111111", "").fails(2, "move 7");
}
