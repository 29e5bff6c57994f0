//! `connect4 move` and `connect4 match`.

use crate::support::run;

#[test]
fn move_names_a_bin_or_a_cell() {
    for level in ["medium", "hard", "perfect"] {
        let wins = run(&format!("move --level {level}"), "121212\n44553 \n");
        assert!(wins.out.starts_with("121212 1\n44553 "), "{}", wins.out);
        let blocks = run(
            &format!("move --level {level} --variant tictactoe a1,b2,a2"),
            "",
        );
        assert_eq!(blocks.out, "a1,b2,a2 a3\n");
    }
    let huge = run("move --level perfect --size 26x26 --think 20 zazaz", "");
    assert_eq!(huge.out, "zazaz 26\n");
}

#[test]
fn move_says_proven_only_with_a_proof() {
    run("move --json --level perfect 121212", "").says(r#""proven":true,"score":18"#);
    let flags = "move --json --level perfect --size 9x7 --think 20 start";
    run(flags, "").says(r#""proven":false,"score":null"#);
}

#[test]
fn a_seed_repeats_moves_and_matches() {
    for command in [
        "move --level easy",
        "match hard medium --games 4 --size 6x5",
    ] {
        let with = |seed| run(&format!("{command} --seed {seed}"), "start\n".repeat(20)).out;
        assert_eq!(with(1), with(1));
        assert!((2..9).any(|seed| with(seed) != with(1)), "{command}");
    }
}

#[test]
fn a_match_ends_with_the_first_levels_wins_draws_and_losses() {
    // Whoever starts wins this game, so the score also shows that the starts alternate.
    let uneven = run(
        "match perfect perfect --games 5 --variant tictactoe --size 4x3 --seed 1",
        "",
    );
    assert_eq!(uneven.out.lines().last(), Some("3 0 2"));
    uneven.says("60.0% (error margin");
    let drawn = run("match perfect PERFECT --games 4 --variant tictactoe", "");
    assert_eq!(drawn.out.lines().last(), Some("0 4 0"));
}

#[test]
fn bad_levels_counts_and_positions_are_refused() {
    run("match hard genius", "").fails(2, "is not a level");
    run("match hard easy --games 0", "").fails(2, "--games");
    run("match hard easy --games 99999999999", "").fails(2, "--games");
    run("move 1212121", "").fails(1, "already over");
}
