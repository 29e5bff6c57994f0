//! `connect4 bench` and `connect4 book`.

use std::fs;

use crate::support::{PROGRAM, Sandbox, Transcript, run};

const BOOK: &[u8] = include_bytes!("../../assets/book-6x7.bin");
const FIRST_FORMAT: &[u8] = include_bytes!("../fixtures/book-version-1.bin");

#[test]
fn the_bench_counts_its_known_nodes_and_checks_another_solver() {
    let sandbox = Sandbox::new();
    let beside = sandbox.command(["bench", "--", PROGRAM, "solve"]);
    let beside = Transcript::of(beside, "");
    beside.says("The scores agree");
    assert_eq!(beside.after("positions "), ["100"]);
    // A change that is meant to alter the search brings a new number here.
    assert_eq!(beside.after("nodes "), ["4534149"]);
}

#[test]
fn the_bench_names_another_solvers_fault() {
    let sandbox = Sandbox::new();
    let weak = sandbox.command(["bench", "--", PROGRAM, "solve", "--weak"]);
    Transcript::of(weak, "").fails(1, "the other solver scores");
    run("bench -- no-such-solver", "").fails(1, "cannot run no-such-solver");
    run("bench --threads 0", "").fails(2, "1 to 256");
}

#[test]
fn a_finished_book_is_left_as_it_is() {
    let sandbox = Sandbox::new();
    let command = "book small.book --size 5x4 --depth 3";
    sandbox.run(command, "").says("The book is finished.");
    let finished = fs::read(sandbox.path("small.book")).unwrap();
    sandbox
        .run("book small.book --size 5x4", "")
        .says("The book is finished.");
    assert!(fs::read(sandbox.path("small.book")).unwrap() == finished);
}

#[test]
fn a_book_in_the_data_folder_is_used_only_if_it_is_sound_and_for_these_rules() {
    let sandbox = Sandbox::new();
    let made = sandbox.run("book --size 6x4 --depth 2", "");
    let path = made.after("The book for classic 6x4, connect 4 is ")[0]
        .trim_end_matches('.')
        .to_owned();
    let solve = |flags: &str| {
        let output = sandbox
            .command(format!("solve --size 6x4 --stats start{flags}").split(' '))
            .output()
            .unwrap();
        assert_eq!(output.stdout, b"start -1\n");
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(solve("").contains(" 0 nodes"));
    assert!(!solve(" --no-book").contains(" 0 nodes"));

    let mut damaged = fs::read(&path).unwrap();
    damaged[50] ^= 2;
    for (contents, cause) in [
        (&damaged[..], "was not used: it is damaged"),
        (
            BOOK,
            "was not used: it is a book for classic 6x7, connect 4",
        ),
    ] {
        fs::write(&path, contents).unwrap();
        let complaint = solve("");
        assert!(
            complaint.contains(cause) && !complaint.contains(" 0 nodes"),
            "{complaint}"
        );
    }
}

#[test]
fn damage_deep_in_a_book_is_named_once_it_is_met_and_changes_no_answer() {
    let sandbox = Sandbox::new();
    let command = "book --size 6x4 --depth 6 --least-nodes 1000000000000";
    sandbox.run(command, "").says("The book is finished.");
    let name = "data/books/classic-6x4-4.book";
    let mut damaged = fs::read(sandbox.path(name)).unwrap();
    // All but the first page, which holds the empty board.
    let later_pages = 5000..damaged.len() - 200;
    damaged[later_pages]
        .iter_mut()
        .step_by(7)
        .for_each(|byte| *byte ^= 2);
    sandbox.write(name, damaged);

    let positions = "--size 6x4 --all 3344 2534 33445";
    let solved = sandbox.run(&format!("solve {positions}"), "");
    assert!(solved.err.starts_with("warning: part of "), "{solved:?}");
    assert_eq!(
        solved.out,
        sandbox.run(&format!("solve --no-book {positions}"), "").out
    );
    sandbox.run(command, "").fails(1, "it is damaged");
}

#[test]
fn every_command_that_searches_looks_in_the_data_folder() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.data_folder().join("books")).unwrap();
    sandbox.write("data/books/classic-4x4-4.book", "my notes");
    for (command, input) in [
        ("solve 1", ""),
        ("move --level perfect 1", ""),
        ("hint 1", ""),
        ("review 1122", ""),
        ("match perfect random --games 1", ""),
        ("puzzle --depth 2 --list 1 --seed 1", ""),
        ("ugi --level perfect", "setoption name hash value 1\ngo\n"),
        ("--variant classic --first computer --level perfect", ""),
        ("analyse 1", "hint\n"),
    ] {
        let warnings = sandbox.run(&format!("{command} --size 4x4"), input).err;
        assert_eq!(warnings.matches("was not used").count(), 1, "{command}");
    }
}

#[test]
fn a_book_in_the_first_format_is_carried_on() {
    let sandbox = Sandbox::new();
    sandbox.write("old.book", FIRST_FORMAT);
    let command = "book old.book --depth 0 --least-nodes 1000000000000";
    let carried_on = sandbox.run(command, "");
    let entries = (FIRST_FORMAT.len() - 16) / 8;
    carried_on.says(&format!("{entries} positions; "));
    carried_on.says(&format!("{entries} positions ("));
    carried_on.says("The book is finished.");
}

#[test]
fn a_book_in_the_first_format_opens_in_the_data_folder_and_changes_no_answer() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.data_folder().join("books")).unwrap();
    // With no checksum, nothing shows that the score of the empty board has changed.
    let mut other_score = FIRST_FORMAT.to_vec();
    other_score[17] ^= 2;
    for contents in [FIRST_FORMAT, &other_score] {
        sandbox.write("data/books/classic-7x6-4.book", contents);
        let solved = sandbox.run("solve start", "");
        assert_eq!((&*solved.out, &*solved.err), ("start 1\n", ""));
    }
}

#[test]
fn a_file_that_is_no_sound_book_is_refused_and_kept() {
    let sandbox = Sandbox::new();
    for (contents, cause) in [
        (&b"my notes"[..], "not an opening book"),
        (&BOOK[..1001], "cut off"),
        (BOOK, "it is a book for classic 6x7"),
    ] {
        sandbox.write("file", contents);
        sandbox.run("book file", "").fails(1, cause);
        assert!(fs::read(sandbox.path("file")).unwrap() == contents);
    }
    fs::File::create(sandbox.path("file"))
        .unwrap()
        .set_len(65_000_000)
        .unwrap();
    sandbox.run("book file", "").fails(1, "64 MB");
    sandbox.run("book .", "").fails(1, "not a plain file");
    sandbox.run("book no/folder", "").fails(1, "cannot write");
}

#[test]
fn a_book_that_cannot_be_made_is_refused() {
    run("book --variant tictactoe", "").fails(2, "only games with gravity");
    run("book --size 12x12", "").fails(2, "too big to solve");
    run("book --depth 17", "").fails(2, "16");
}

#[test]
fn perfect_keeps_the_only_win_off_the_classic_board() {
    for seed in 1..=2 {
        let plus = run(
            &format!("move --level perfect --variant plus --think 1 --seed {seed} 464251"),
            "",
        );
        assert_eq!(plus.after("464251 "), ["4"]);
        let tall = run(
            &format!("move --level perfect --size 6x7 --think 1 --seed {seed} start"),
            "",
        );
        assert!(matches!(tall.after("start ")[..], ["2" | "5"]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn perfect_stays_exact_when_the_system_refuses_memory() {
    for kilobytes in [250_000, 60_000] {
        let script =
            format!("ulimit -v {kilobytes}; exec \"$0\" move --level perfect --think 1 2153171");
        let mut limited = std::process::Command::new("sh");
        let output = limited.args(["-c", &script, PROGRAM]).output().unwrap();
        assert_eq!(output.stdout, b"2153171 5\n", "{output:?}");
    }
}
