//! The coach in the console: hints, reviews, replays and puzzles.

use crate::support::run;

/// A board that is solved at once.
const SMALL: &str = "--size 5x4 --mode two-player";

#[test]
fn a_hint_names_the_move_and_its_reason_and_costs_no_turn() {
    let seen = run(SMALL, "1 1 2 2 3 hint 5 hint");
    seen.says("Play 4. It blocks A's threat at d1.");
    assert_eq!(
        seen.says("Play 4. It wins the game.").moves(),
        "1 1 2 2 3 5"
    );
    run("", "hint").says("No game has started");
    run(SMALL, "1 2 1 2 1 2 1 hint").says("The game is already over");
}

#[test]
fn hints_stay_over_the_board_until_turned_off() {
    let seen = run(SMALL, "1 1 2 2 hints on 3 hints off 5");
    let lines: Vec<_> = seen.out.lines().collect();
    let over_boards = lines.windows(2).filter(|two| two[1].starts_with("bin"));
    let values: Vec<_> = over_boards.filter(|two| two[0].starts_with(' ')).collect();
    assert_eq!(values.len(), 2);
    assert!(values[1][0].starts_with("    L1  L1  L1 "), "{values:?}");
    assert_eq!(seen.out.matches("| A | A | A |a !|   |").count(), 1);
    assert_eq!(seen.boards()[6][3], "AAA..");
}

#[test]
fn without_gravity_each_cell_has_a_value() {
    let seen = run("--variant tictactoe --mode two-player", "b2 hints on");
    seen.says("Values: a3 D, a2 L3, a1 D, b3 L3, b1 L3, c3 D, c2 L3, c1 D\n");
}

#[test]
fn a_replay_starts_before_the_mistake_and_leaves_the_game_intact() {
    let seen = run(
        SMALL,
        "1 2 1 2 1 2 1 review replay 1 \n back replay \n 1 resign replay back",
    );
    seen.says("key mistake was playing 2 on move 6");
    let starts = seen.after("A replay, from just before move ");
    assert!(starts.iter().map(|line| &line[..2]).eq(["1.", "6.", "6."]));
    assert_eq!(seen.last_board(), seen.boards()[7]);
    assert_eq!(seen.after("Tally: "), ["A wins 1, B wins 0, Draws 0"; 4]);
}

#[test]
fn a_replay_needs_a_move_to_go_back_to() {
    run(SMALL, "1 replay 2").says("no move 2 to replay: the game has 1 move");
    run(SMALL, "replay").says("no mistake to replay");
    run(SMALL, "back").says("\"back\" does not work here");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_accepts_its_solution() {
    const PUZZLE: &str = "puzzle --depth 2 --seed 8";
    let listed = run(&format!("{PUZZLE} --list 1"), "").out;
    let (position, key) = listed.trim().split_once(' ').unwrap();

    let shown = run(PUZZLE, "solution");
    assert_eq!(shown.after("Position: "), [position]);
    let line: String = shown.after("The solution: ")[0]
        .matches(char::is_numeric)
        .collect();
    assert_eq!((&line[..1], line.len()), (key, 3));

    let others = (1..=7).map(|bin| bin.to_string()).filter(|bin| bin != key);
    let others = others.collect::<Vec<_>>().join(" ");
    let seen = run(PUZZLE, format!("{others} {key} {} yes quit", &line[2..]));
    seen.says(" answers with bin ")
        .says("Solved!")
        .says("Puzzle 2: ");
    assert_eq!(seen.moves().replace(' ', ""), line);
    assert_eq!((seen.results().len(), seen.status), (1, 0));
}

#[test]
fn puzzles_open_from_the_first_question_and_lead_back_to_it() {
    let seen = run("", "plus 6x5 4 puzzle next undo new no 4");
    seen.says("Puzzle 2: ").says("\"undo\" does not work here");
    assert_eq!(seen.boards()[0].len(), 5);
    assert_eq!(seen.moves(), "4");
    run("", "custom 20x20 4 puzzle no 4").says("have to be proven");
    run("puzzle --size 20x20", "").fails(2, "have to be proven");
}

#[test]
fn an_opening_beyond_proof_is_explained_by_its_lines_or_by_either_middle() {
    let why = |input| run("--size 8x8 --mode two-player --think 0", input);
    why("why 4").says("takes the centre");
    why("why 5").says("takes the centre");
    why("4 why 4").says("builds B's line from d2 to g2");
}
