//! Stress tests: random words, kills in the middle of a save, and a full disk.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use connect4::game::{Game, Rules, Variant};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{PATIENCE, Sandbox, Transcript, run};

/// The transcript without its puzzles. A puzzle has a board of its own, which is not the board that
/// is saved after leaving it.
fn outside_puzzles(mut seen: Transcript) -> Transcript {
    let mut in_puzzle = false;
    let lines = seen.out.split_inclusive('\n').filter(|line| {
        in_puzzle |= line.starts_with("Puzzle ");
        in_puzzle &= !["Play against", "Back in", "It is "]
            .iter()
            .any(|start| line.starts_with(start));
        !in_puzzle
    });
    seen.out = lines.collect();
    seen
}

#[test]
fn random_words_at_every_prompt_leave_a_board_that_matches_its_moves() {
    let words = "1|2|3|4|1|2|3|4|a|b2|0|5|-1|yes|no|y|go|h|undo|redo|hint|hints|off|review|replay|\
                 back|new|resign|level|easy|perfect|demo|plus|diag|tictactoe|puzzle|solution|next|\
                 help|resume|tui|save game|load game|load none|\u{1b}[1m|é|#|";
    let words: Vec<_> = words.split('|').collect();
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut compared = 0;
    for seed in 0..20 {
        // A "no" may be the answer that ends the run, so there are few of them.
        let picks = (0..300).map(|_| *words.choose(&mut dice).unwrap());
        let script: Vec<_> = picks
            .filter(|&word| word != "no" || seed % 4 == 0)
            .collect();
        let script = script.join("\n") + "\nback\nback\nsave last\nsave last";
        let sandbox = Sandbox::new();
        let seen = sandbox.run(&format!("--size 4x3 --connect 3 --seed {seed}"), script);
        assert_eq!((seen.says("Goodbye").status, seen.err.as_str()), (0, ""));
        assert!(!seen.out.contains('\x1b'));
        if let Ok(game) = Game::load(sandbox.path("last")) {
            let reloaded = sandbox.run("--load last", "");
            assert_eq!(
                reloaded.boards()[0],
                outside_puzzles(seen).last_board(),
                "{game}"
            );
            compared += 1;
        }
    }
    assert!(compared >= 5, "only {compared} runs reached their end");
}

#[test]
fn a_kill_during_a_save_leaves_the_old_game_or_the_new() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("game");
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut found = HashSet::new();
    for round in 0..200 {
        let mut command = sandbox.command(["--mode", "two-player", "--moves", "44"]);
        command.stdin(Stdio::piped()).stdout(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let saves = b"save game\n5 save game\nundo\n";
        let feeder = thread::spawn(move || while input.write_all(saves).is_ok() {});

        let deadline = Instant::now() + PATIENCE;
        // The rounds wait for the two games alternately, so that both are tested however the
        // program is scheduled.
        let awaited = ["44", "445"][round % 2];
        let has_come = || Game::load(&path).is_ok_and(|game| game.position() == awaited);
        while !has_come() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(200));
        }
        thread::sleep(Duration::from_micros(dice.random_range(0..2_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        feeder.join().unwrap();

        found.insert(Game::load(&path).unwrap().position());
        fs::remove_file(&path).unwrap();
    }
    assert_eq!(found, HashSet::from(["44", "445"].map(String::from)));
}

/// A limit of zero on the size of files fails a write just where a full disk does.
#[cfg(unix)]
#[test]
fn a_disk_that_takes_no_more_costs_neither_the_game_nor_the_old_save() {
    use crate::support::{PROGRAM, Transcript};

    let sandbox = Sandbox::new();
    sandbox.run("", "4 save game");
    let old = sandbox.read("game");
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\"", PROGRAM]);
    limited.current_dir(sandbox.folder());
    let seen = Transcript::of(limited, "1 save game\n2");
    assert_eq!(seen.says("Cannot save to game: ").moves(), "1 2");
    assert_eq!(sandbox.read("game"), old);
    assert_eq!(fs::read_dir(sandbox.folder()).unwrap().count(), 1);
}

#[test]
fn a_read_only_save_is_left_alone() {
    let sandbox = Sandbox::new();
    let old = Game::new(Rules::standard(Variant::Diag));
    let path = sandbox.path("game");
    old.save(&path).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let seen = sandbox.run("", "1 save game\n2");
    assert_eq!(seen.says("it is read-only").moves(), "1 2");
    assert_eq!(Game::load(&path).unwrap(), old);
}

#[test]
fn absurd_numbers_are_refused() {
    for flag in [
        "--delay",
        "--think",
        "--connect",
        "solve 4455 --memory",
        "solve 4455 --threads",
        "match easy easy --games",
        "puzzle --depth",
        "puzzle --list",
    ] {
        for number in ["-1", "4000000000", "18446744073709551615", "1e999"] {
            run(&format!("{flag}={number}"), "").fails(2, "error: ");
        }
    }
}
