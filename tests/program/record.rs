//! `connect4 stats`.

use std::fs;

use crate::support::{Sandbox, run};

const FIXTURE: &str = include_str!("../fixtures/record-version-1.jsonl");
const FILE: &str = "data/records/profile-ann.jsonl";

fn with_record(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("data/records")).unwrap();
    sandbox.write(FILE, text);
    sandbox
}

fn json(sandbox: &Sandbox, flags: &str) -> serde_json::Value {
    serde_json::from_str(&sandbox.run(&format!("stats --json {flags}"), "").out).unwrap()
}

#[test]
fn a_newcomer_has_figures_but_no_file() {
    let sandbox = Sandbox::new();
    sandbox.run("stats", "").says("No finished games yet.");
    let stats = json(&sandbox, "");
    assert!(stats["games"] == 0 && stats["rating"].is_i64() && stats["level"].is_u64());
    assert!(!sandbox.data_folder().exists());
}

#[test]
fn the_figures_are_those_of_the_profile() {
    let sandbox = with_record(FIXTURE);
    let stats = json(&sandbox, "--profile Ann");
    let figures = ["games", "wins", "draws", "losses", "rated_games"];
    assert_eq!(figures.map(|key| stats[key].clone()), [6, 2, 1, 2, 2]);
    assert_eq!(
        json(&sandbox, "--profile Ann --variant tictactoe")["rated_games"],
        1
    );
    assert_eq!(json(&sandbox, "--profile Bo")["games"], 0);
    let page = sandbox.run("stats --profile Ann", "");
    page.says("6 games: 2 won, 1 drawn, 2 lost, and 1 between two people.")
        .says("1 of 1 against a bot")
        .says("63% of the time")
        .says("Win, or else block: the key mistake in 1 game");
    let games = sandbox.run("stats --profile Ann --games", "");
    games
        .says("lost against level 12, moving first\n      13434343\n")
        .says("Ann beat Zoë");
}

#[test]
fn the_fullest_page_fits_a_small_window() {
    let game = FIXTURE.lines().next().unwrap();
    let against = |id: u32| {
        let game = game.replace("5f0c2a9e71d3b846", &id.to_string());
        game.replace("easy", &(id % 20 + 1).to_string()) + "\n"
    };
    let sandbox = with_record(&(String::from_iter((0..400).map(against)) + FIXTURE));
    let page = sandbox.run("stats --profile Ann", "").out;
    assert!(
        page.lines().count() <= 22 && page.lines().all(|line| line.len() <= 80),
        "{page}"
    );
}

#[test]
fn a_damaged_line_is_reported_skipped_and_left() {
    let text = format!("{{\"version\":1,\"ti\n{FIXTURE}{{\"version\":99}}\n");
    let sandbox = with_record(&text);
    let stats = sandbox.run("stats --profile Ann --json", "");
    stats
        .says("\"games\":6")
        .fails(0, "Line 1 of the record is damaged");
    stats.fails(0, "Line 14 of the record is from a newer connect4");
    assert_eq!(sandbox.read(FILE), text);
}

#[test]
fn deleting_removes_one_profiles_record() {
    let sandbox = with_record(FIXTURE);
    sandbox.run("stats --delete", "").says("has no record");
    sandbox
        .run("stats --delete --profile Ann --variant plus", "")
        .fails(2, "cannot be used");
    assert!(sandbox.path(FILE).exists());
    sandbox
        .run("stats --delete --profile Ann", "")
        .says("is deleted");
    assert!(!sandbox.path(FILE).exists());
    run("stats --profile=", "").fails(2, "cannot be empty");
}

#[test]
fn a_lesson_goes_on_at_the_step_where_it_was_left() {
    let sandbox = Sandbox::new();
    let learn = |input| sandbox.run("learn 1 --profile Ann", input);
    learn("next").says("step 1 of").says("step 2 of");
    // An exercise that is skipped is still to be done.
    for input in ["next next", ""] {
        assert!(!learn(input).says("step 2 of").out.contains("step 1 of"));
    }
}
