//! The console for a screen reader.

use crate::support::{Transcript, run};

#[track_caller]
fn heard(arguments: &str, input: &str) -> Transcript {
    let seen = run(&format!("{arguments} --describe"), input);
    assert_eq!(seen.status, 0, "{}", seen.err);
    let is_drawn = seen.out.contains(['|', '\x1b']) || !seen.out.is_ascii();
    assert!(!is_drawn, "{}", seen.out);
    seen
}

#[test]
fn a_move_is_one_line_and_words_read_out_the_board() {
    let seen = heard(
        "--color always",
        "no 4 4 5 bin 4 bin e row 1 bin 8 row 0 board",
    );
    assert_eq!(seen.after("Player A plays "), ["4 (d1)", "5 (e1)"]);
    assert_eq!(seen.after("Bin 4 (d), from the bottom: "), ["A, B."; 2]);
    assert_eq!(seen.after("Bin 5 (e), from the bottom: "), ["A."; 2]);
    seen.says("Row 1: d1 A, e1 A. The rest is empty.")
        .says("Name a bin from 1 to 7.")
        .says("Name a row from 1 to 6.");
}

#[test]
fn threats_are_told_only_if_asked_for_and_then_the_game_is_not_rated() {
    assert!(!heard("", "no 4 4 5 5 3").out.contains("threatens"));
    let seen = heard("", "no threats on 4 4 5 5 3 2 6");
    seen.says("(c1)\nA threatens b1 and f1 at once.\n")
        .says("The winning line is c1, d1, e1 and f1.");
    assert_eq!(seen.results(), ["A"]);
    heard("--first human --profile Ann", "threats")
        .says("You are using help, so this game will not change your rating");
}

#[test]
fn lessons_puzzles_reviews_and_analyses_draw_nothing() {
    heard("learn 1", "hint hint solution").says("from the bottom");
    heard("puzzle --seed 1", "hint hint why solution").says("from the bottom");
    heard("review --size 5x4 1122334", "").says("Verdict");
    heard("analyse --size 5x4 1122", "3 undo goto 0").says("Values: bin 1, ");
    heard("--size 5x4", "no hint why\n1 1 2 2 3 3 4 review").says("Verdict");
}

#[test]
fn without_it_a_script_may_say_bin_before_a_move() {
    assert_eq!(run("", "no bin 4 row 3").moves(), "4 3");
    assert_eq!(run("", "no describe on 4 describe off").boards().len(), 2);
}
