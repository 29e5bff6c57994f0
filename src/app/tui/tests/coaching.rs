//! Hints, values, reviews and puzzles.

use std::time::Duration;

use super::harness::{Harness, Launch, rules};
use crate::app::term::KeyCode;
use crate::game::{Rules, Variant};

fn small_game(moves: &str) -> Harness {
    Launch::two_people(moves)
        .rules(rules(Variant::Classic, 5, 4, 4))
        .open()
}

fn tic_tac_toe(moves: &str) -> Harness {
    Launch::two_people(moves)
        .rules(Rules::standard(Variant::TicTacToe))
        .open()
}

#[test]
fn a_hint_gives_its_reason_and_aims_at_its_move() {
    let mut game = small_game("2233");
    game.resize(110, 24)
        .press("i")
        .wait_for("Play 4. It makes a double threat");
    game.press("\n").is_at("22334");
}

#[test]
fn a_hint_does_not_outlive_its_position() {
    let mut game = small_game("2233");
    game.press("i1")
        .pass(Duration::from_secs(9))
        .lacks("hint...")
        .lacks("Play 4");
}

#[test]
fn values_and_threats_stay_on_until_turned_off() {
    let mut game = small_game("22334");
    game.press("v")
        .wait_for("Bin 3: loss in 1.")
        .wait_until(|screen| screen.text().matches("L1").count() == 5);
    assert_eq!(game.text().matches("a!").count(), 2);
    game.press("1")
        .wait_for("W1")
        .press("v")
        .lacks("W1")
        .lacks("a!");
}

#[test]
fn values_that_are_still_wanted_do_not_hold_up_a_move() {
    let mut setup = Launch::two_people("").rules(rules(Variant::Classic, 9, 7, 5));
    setup.options.think_time = Duration::from_secs(3600);
    let mut game = setup.open();
    game.press("v")
        .pass(Duration::ZERO)
        .shows("..  ..")
        .press("5")
        .pass(Duration::ZERO)
        .is_at("5");
}

#[test]
fn why_steps_through_its_line_disc_by_disc() {
    let mut game = small_game("2233");
    game.press("i")
        .settle()
        .press("y")
        .wait_for("Plays 4 (move 1 of 3)");
    game.key(KeyCode::Right)
        .shows("move 2 of 3")
        .press(" ")
        .shows("move 3 of 3");
    game.key(KeyCode::Esc)
        .settle()
        .shows("to move")
        .is_at("2233");
}

#[test]
fn a_review_opens_at_the_mistake_and_steps_through_the_game() {
    let mut game = tic_tac_toe("b2,b1,a1,c3,a3,a2,c1");
    game.resize(120, 30).press("w").wait_for("Move 2 of 7");
    game.shows("x played   + better")
        .shows("b1??")
        .shows("100% best");
    game.key(KeyCode::Right)
        .shows("Move 3 of 7")
        .press("m")
        .shows("Move 2 of 7");
    game.key(KeyCode::End)
        .shows("The end")
        .click("b1??")
        .shows("Move 2 of 7");
    game.key(KeyCode::Esc).shows("Player X wins!");
}

#[test]
fn a_replay_starts_before_the_mistake_and_stays_as_a_side_line() {
    let mut game = tic_tac_toe("b2,b1,a1,c3,a3,a2,c1");
    let original = game.game().clone();
    game.press("w")
        .wait_for("Move 2 of 7")
        .press("r")
        .shows("Replay");
    game.press("11").is_at("b2,a1");
    game.key(KeyCode::Esc).shows("Line 1, move 2: a1");
    assert_eq!(*game.game(), original);
}

#[test]
fn a_different_move_opens_a_side_line_at_any_depth() {
    let mut game = small_game("2233");
    game.press("b")
        .wait_for("Best line")
        .press(",,15")
        .shows("Line 1, move 4");
    game.press(",4")
        .shows("Line 2, move 4")
        .key(KeyCode::Down)
        .shows("Move 4 of 4");
    game.key(KeyCode::Down)
        .shows("Line 1, move 3")
        .press("x")
        .shows("Move 2 of 4");
    assert_eq!(game.saved().side_lines.len(), 0);
    game.is_at("2233");
}

#[test]
fn a_board_is_set_up_by_hand_and_played_on_from() {
    let mut game = small_game("");
    game.press("bbk ")
        .shows("Not a position yet")
        .press("\nj  ");
    game.shows("A is to move").press("\n").wait_for("Best line");
    game.press("p1\n3").settle();
    assert!(game.game().position().starts_with("5/5/x4/o4"));
    assert_eq!(game.game().current().piece_count(), 4);
}

#[test]
fn a_review_can_be_cancelled_and_needs_a_move() {
    small_game("").press("w").shows("no moves to");
    small_game("3")
        .press("w")
        .shows("Judging")
        .key(KeyCode::Esc)
        .shows("B to move");
}

fn first_puzzle() -> Harness {
    let mut app = Launch::menu().open();
    app.resize(120, 24).press("p").wait_for("Win in 2");
    app
}

/// The first puzzle's first and last move, as its solution gives them.
fn solution() -> [char; 2] {
    let text = first_puzzle().press("x").wait_for("The solution:").text();
    let (_, line) = text.split_once("The solution:").unwrap();
    let moves: Vec<_> = line.chars().filter(char::is_ascii_digit).take(3).collect();
    [moves[0], moves[2]]
}

#[test]
fn a_solved_puzzle_adds_to_the_streak() {
    let [first, last] = solution().map(String::from);
    let mut app = first_puzzle();
    app.press(&first).wait_for("defends with").shows("Win in 1");
    app.press(&last).wait_for("Solved!");
    assert!(
        app.text()
            .lines()
            .any(|line| line.contains("in a row") && line.ends_with('1'))
    );
    app.press("\n").wait_for("Win in 2");
}

#[test]
fn a_wrong_move_is_refuted_and_can_be_tried_again() {
    let [right, _] = solution();
    let wrong = if right == '1' { '7' } else { '1' };
    let mut app = first_puzzle();
    app.press(&wrong.to_string())
        .wait_for(&format!("Not bin {wrong}"))
        .key(KeyCode::Esc);
    app.press(&right.to_string()).wait_for("defends with");
}

#[test]
fn a_board_too_big_for_puzzles_says_so() {
    let mut game = Launch::two_people("")
        .rules(rules(Variant::Classic, 15, 15, 5))
        .open();
    game.press("p")
        .wait_for("Puzzles have to be")
        .shows("to move");
}

#[test]
fn a_plan_is_drawn_and_kept_to() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Launch::two_people("443545543533")
        .data_folder(home.path())
        .open();
    game.press("i").wait_for("winning plan");
    game.shows("(= paired, + A's cells");
    assert_eq!(game.text().matches("{=}").count(), 2, "{}", game.text());
    game.press("42").lacks("{=}");
    game.press("i").wait_for("Play 4. It keeps to");
    game.lacks("{=}").press("17i").wait_for("Play ");
    game.lacks("It keeps to");
}

#[test]
fn the_values_show_which_loss_is_hardest_to_meet() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Launch::two_people("44444").data_folder(home.path()).open();
    game.press("v").wait_for("L18/1");
    game.shows("L18/2").shows("good repl");
}
