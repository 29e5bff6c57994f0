//! The analysis board in the console, and games that start from a set-up board.

use crate::support::{Sandbox, run};

const SMALL: &str = "--size 5x4";

#[test]
fn side_lines_go_to_any_depth_and_are_saved() {
    let sandbox = Sandbox::new();
    let script = "goto 2 1 5 undo 4 line main redo 4 save tree\n";
    let seen = sandbox.run(&format!("analyse {SMALL} 2233"), script);
    seen.says("Line 2, move 4: bin 4").says("Best line: ");

    let lines = sandbox.run("analyse tree", "lines line 1 cut lines");
    lines.says("main: 2 2 3 3 4\n   1, from move 3: 1 5\n    2, from move 4: 4\n");
    lines.says("* main: 2 2 3 3 4\nType line");
    assert_eq!(sandbox.run("--load tree", "").last_board()[3], ".AAA.");
}

#[test]
fn the_best_line_starts_with_the_move_that_is_explained() {
    let seen = run("analyse --variant tictactoe b2,b3", "");
    let advised = &seen.after("X to move. Play ")[0][..2];
    assert_eq!(&seen.after("Best line: ")[0][..2], advised);
    run(&format!("analyse {SMALL} 121212"), "").says("Best line: 1\n");
}

#[test]
fn analysing_a_game_leaves_it_as_it_was() {
    let seen = run(SMALL, "no 1 2 analyse undo 3 3 back 5");
    assert_eq!(seen.moves(), "1 2 5");
    assert_eq!(seen.last_board()[3], "AB..A");
}

#[test]
fn playing_on_is_against_the_computer_and_ends_as_a_side_line() {
    let seen = run(&format!("analyse {SMALL} 223"), "play perfect 2 back lines");
    seen.says("\nPlayer B plays 2\n")
        .says("\nPlayer A (computer) plays 4 (proven");
    seen.says("*  1, from move 4: 2 4\n");
    let again = run(&format!("analyse {SMALL} 223"), "play easy resign yes");
    assert_eq!(again.out.matches("It is Player A (computer)").count(), 1);
}

#[test]
fn why_explains_a_named_move_and_costs_no_turn() {
    let seen = run(SMALL, "no 1 1 2 2 3 why 5 why 4 4");
    seen.says("Playing 5 loses").says("can win with 4");
    assert_eq!(seen.moves(), "1 1 2 2 3 4");
    run(SMALL, "no why").says("no hint or move to explain");
}

#[test]
fn a_set_up_board_is_played_undone_saved_and_shown() {
    const BOARD: &str = "7/7/7/7/3oo2/3xx2";
    let sandbox = Sandbox::new();
    let seen = sandbox.run(
        "",
        format!("{BOARD}\n3 undo undo redo position save game\n"),
    );
    seen.says("Took back A's 3.").says("nothing to undo");
    seen.says("Board: 7/7/7/7/3oo2/2xxx2");
    let loaded = sandbox.run("--load game", "undo position");
    assert_eq!(loaded.after("Board: "), [BOARD]);
}

#[test]
fn a_position_is_taken_from_a_flag_or_a_file_but_never_costs_a_script_its_game() {
    let sandbox = Sandbox::new();
    sandbox.write("picture", ".......\n".repeat(4) + "...oo..\n...xx..\n");
    let from_zero = "--moves 3344 --count-from 0";
    for (flags, words) in [
        ("--board picture", "no"),
        (from_zero, "no"),
        ("", "load picture\n"),
    ] {
        assert_eq!(
            sandbox.run(flags, words).last_board()[4..],
            ["...BB..", "...AA.."]
        );
    }
    assert_eq!(run("", "1 d1d2 2").last_board()[5], "AB.....");
    run("analyse 7/7/7/3x3/7/3o3", "").fails(1, "d3");
}

#[test]
fn moves_are_moves_for_every_command_even_beside_a_file_of_that_name() {
    let sandbox = Sandbox::new();
    sandbox.write("4453", "1 2");
    for (name, bottom_row, moves) in [("4453", "..BAA..", 4), ("./4453", "AB.....", 2)] {
        assert_eq!(
            sandbox.run(&format!("analyse {name}"), "").last_board()[5],
            bottom_row
        );
        assert_eq!(
            sandbox.run("", format!("analyse {name}")).last_board()[5],
            bottom_row
        );
        assert_eq!(
            sandbox
                .run(&format!("review --json {name}"), "")
                .out
                .lines()
                .count(),
            moves
        );
    }
}
