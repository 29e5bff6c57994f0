//! `connect4 bench` and `connect4 book`.

use std::fs;

use crate::support::{PROGRAM, Sandbox, Transcript, run};

const BOOK: &[u8] = include_bytes!("../../assets/book.bin");

#[test]
fn the_bench_counts_the_same_nodes_each_time_and_checks_another_solver() {
    let alone = run("bench", "");
    let sandbox = Sandbox::new();
    let beside = sandbox.command(["bench", "--", PROGRAM, "solve"]);
    let beside = Transcript::of(beside, "");
    beside.says("The scores agree");
    assert_eq!(alone.after("positions "), ["100"]);
    assert_eq!(alone.after("nodes "), beside.after("nodes "));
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
    let mut finished = BOOK.to_vec();
    // This bit of an entry says that what follows it has been looked at.
    (finished[16..].chunks_mut(8)).for_each(|entry| entry[1] |= 1);
    sandbox.write("book.bin", &finished);
    sandbox
        .run("book book.bin", "")
        .says("The book is finished.");
    assert!(fs::read(sandbox.path("book.bin")).unwrap() == finished);
}

#[test]
fn a_file_that_is_no_sound_book_is_refused_and_kept() {
    let sandbox = Sandbox::new();
    for (contents, cause) in [
        (b"my notes".to_vec(), "not an opening book"),
        (BOOK[..1001].to_vec(), "cut off"),
        ([&BOOK[..24], &BOOK[16..24]].concat(), "entry 2 is damaged"),
        (vec![0; 5_000_000], "4 MB"),
    ] {
        sandbox.write("file", &contents);
        sandbox.run("book file", "").fails(1, cause);
        assert!(fs::read(sandbox.path("file")).unwrap() == contents);
    }
    sandbox.run("book no/folder", "").fails(1, "cannot write");
}
