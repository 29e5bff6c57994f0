//! Games that do not start from an empty board: five in a row, head starts and set-up boards.

use crate::support::{Sandbox, run};

const FIVE: [&str; 6] = [
    "A.......B",
    "B.......A",
    "A.......B",
    "B.......A",
    "A.......B",
    "B.......A",
];

#[test]
fn five_starts_with_full_outer_bins_which_count_in_lines_and_come_back_in_a_rematch() {
    let seen = run("--variant five --mode two-player", "1 5 5 6 6 7 7 8 yes");
    seen.says("(2-8)").says("full");
    assert_eq!(seen.results(), ["A"]);
    assert_eq!(seen.after("Moves: "), ["5566778"]);
    assert_eq!(seen.last_board(), FIVE);
}

#[test]
fn five_is_saved_with_only_its_moves_and_is_rated() {
    let sandbox = Sandbox::new();
    let flags = "--variant five --first human --level 1 --profile Ann";
    let played = sandbox.run(flags, "5 save five.toml\nsave five.pgn\nresign");
    sandbox
        .run("stats --profile Ann --variant five --json", "")
        .says("\"rated_games\":1");
    assert!(sandbox.read("five.toml").contains("version = 3"));
    for file in ["five.toml", "five.pgn"] {
        let loaded = sandbox.run(&format!("--load {file}"), "position");
        assert_eq!(loaded.after("Moves: "), [played.moves().replace(' ', "")]);
    }
}

#[test]
fn the_solver_and_the_coach_count_the_outer_bins() {
    run("hint --variant five 556677", "").says("Play 8");
    // A wins with the first of the 18 moves that it has left.
    run("solve --variant five 556677", "").says("556677 18");
}

#[test]
fn a_head_start_follows_its_owner_and_slides_towards_the_loser() {
    let seen = run(
        "--names Ann,Bo --handicap Bo,1,auto",
        "resign yes resign yes resign yes",
    );
    let starts = Vec::from_iter(seen.boards().into_iter().map(|board| board[5].clone()));
    assert_eq!(starts, ["AA.B...", ".......", "AA.B...", "......."]);
    seen.says("Bo has a head start of 1 step.")
        .says("The next game has no head start.");
}

#[test]
fn a_head_start_is_kept_in_a_save_and_costs_the_rating() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("--first human --handicap 2 --profile Bo", "save game.toml");
    first.says("There is a head start, so this game will not change your rating");
    let again = sandbox.run("--load game.toml", "resign yes");
    assert_eq!(again.last_board(), first.last_board());
}

#[test]
fn a_head_start_that_makes_no_sense_is_refused() {
    run("--handicap Cy,2", "").fails(2, "\"Cy\" is not a player");
    run("--handicap B,6", "").fails(2, "from 1 to 5");
    run("", "no handicap 9").says("from 1 to 5");
}

#[test]
fn a_match_gives_the_head_start_to_the_first_player_on_either_side() {
    let sandbox = Sandbox::new();
    sandbox.run("match 1 1 --games 2 --handicap 1 --record games.txt", "");
    let games = sandbox.read("games.txt");
    let starts = Vec::from_iter(games.lines().map(|line| &line[8..17]));
    assert_eq!(starts, ["3x3/oo1x3", "3o3/xx1o3"]);
}

#[test]
fn a_set_up_board_comes_back_in_a_rematch() {
    let seen = run("--mode two-player --moves 7/7/7/7/7/x5o", "4 resign yes");
    assert_eq!(seen.last_board()[5], "A.....B");
}
