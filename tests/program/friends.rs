//! Names, matches and warnings in the console.

use crate::support::{Sandbox, run};

const A_WINS: &str = "1 2 1 2 1 2 1";

#[test]
fn the_people_take_turns_to_start_and_the_tally_follows_them() {
    let seen = run(
        "--names Ann,Bo",
        format!("{A_WINS} yes {A_WINS} yes resign"),
    );
    let tallies = [
        "Ann wins 1, Bo wins 0, Draws 0",
        "Ann wins 1, Bo wins 1, Draws 0",
        "Ann wins 1, Bo wins 2, Draws 0",
    ];
    assert_eq!(seen.after("Tally: "), tallies);
    seen.says("\nPlayer A (Ann) plays 1\n")
        .says("\nPlayer A (Bo) plays 1\n");
    assert_eq!(seen.results(), ["A", "A", "B"]);
}

#[test]
fn a_match_ends_once_it_is_decided_and_another_starts_from_nothing() {
    let seen = run(
        "--names Ann,Bo --best-of 3",
        format!("{A_WINS} yes resign yes resign"),
    );
    let news = [
        ": Ann leads 1-0, with 2 games to go.",
        " over: Ann wins it, 2-0!",
    ];
    assert_eq!(seen.after("Match")[..2], news);
    assert_eq!(seen.after("Tally: ")[2], "Ann wins 0, Bo wins 1, Draws 0");

    run("--best-of 2", "no resign yes resign").says("Match over: it is a tie, 1-1.");
    run("--names Ann,Bo --best-of 1", "resign undo 4 resign").says("Match over: Ann wins it");
}

#[test]
fn a_match_against_the_computer_alternates_too() {
    let seen = run(
        "--best-of 3 --first human --names Ann",
        "4 resign yes 4 resign",
    );
    seen.says("\nPlayer A (Ann) plays 4\n")
        .says("\nPlayer B (Ann) plays 4\n");
    seen.says("Match over: Computer wins it, 2-0!");
}

#[test]
fn other_names_between_two_games_start_another_match() {
    let seen = run("--names Ann,Bo", "resign names Cy, Di\nyes resign");
    assert_eq!(seen.after("Tally: ")[1], "Cy wins 0, Di wins 1, Draws 0");
}

#[test]
fn a_save_keeps_the_names_and_the_score() {
    let sandbox = Sandbox::new();
    let script = format!("names Zoë McK, ../Bo\nbest-of 3 no {A_WINS} yes 4 save game\n");
    sandbox.run("", script);
    let seen = sandbox.run("--load game", "5 resign");
    seen.says("Game 2 of 3")
        .says("\nPlayer B (Zoë McK) plays 5\n");
    seen.says("Match over: Zoë McK wins it, 2-0!");
}

#[test]
fn names_that_are_no_text_or_tell_nobody_apart_are_refused() {
    run("--names Ann,\u{1b}[2J", "").fails(2, "control code");
    run("--names Ann,ann", "").fails(2, "must differ");
    run("--names Ann,Bo,Cy", "").fails(2, "one name or two");
    run("--best-of 0", "").fails(2, "1 to 999");
    assert!(!run("", "names \u{1b}[2J, Bo\n").out.contains('\x1b'));
}

#[test]
fn a_warning_is_for_one_person_and_the_same_move_again_is_played() {
    let slip = "1 2 1 2 1 7 7";
    assert_eq!(run("--warn B", slip).moves(), "1 2 1 2 1 7");
    assert_eq!(run("--warn A", slip).moves(), "1 2 1 2 1 7");
    assert_eq!(run("--warn", "1 2 1 2 1 7 1").moves(), "1 2 1 2 1 1");
    // Bo starts the second game, and is the one who misses the win there.
    let seen = run("--names Ann,Bo --warn bo", "resign yes 1 2 1 2 1 7 6 1");
    assert_eq!(seen.moves(), "1 2 1 2 1 7 1");
    run("--warn Cy", "").fails(2, "letter or name");
}

#[test]
fn a_levels_name_answers_the_first_question() {
    run("", "Hard no")
        .says("at level hard")
        .says("Player A (computer) plays");
    run("", "12").says("no bin 12");
}
