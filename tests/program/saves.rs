//! Saving and loading by name.

use connect4::game::{Players, Rules, Variant};
use connect4::player::Level;
use connect4::store::{LoadError, SavedGame};

use crate::support::Sandbox;

/// Written by the first release. Every later one has to read it, so it is never edited.
const VERSION_1: &str = include_str!("../fixtures/version-1.toml");
const VERSION_2: &str = include_str!("../fixtures/version-2.toml");
const VERSION_3: &str = include_str!("../fixtures/version-3.toml");

#[test]
fn each_version_is_written_back_as_it_was_read() {
    for text in [VERSION_1, VERSION_2, VERSION_3] {
        assert_eq!(text.parse::<SavedGame>().unwrap().to_string(), text);
    }
}

#[test]
fn a_version_1_file_opens_whole() {
    let SavedGame {
        game, level, undo, ..
    } = VERSION_1.parse().unwrap();
    assert_eq!(game.rules(), Rules::new(Variant::Diag, 8, 7, 5).unwrap());
    assert_eq!(game.players(), Players::COMPUTER_FIRST);
    assert_eq!((level, undo), (Level::Hard, true));
    assert_eq!(game.position(), "484");

    let sandbox = Sandbox::new();
    sandbox.write("old.toml", VERSION_1);
    let seen = sandbox.run("--load old.toml", "redo");
    assert_eq!(seen.last_board()[5..], ["...A....", "B..AA..B"]);
}

#[test]
fn a_saved_game_can_be_loaded_and_undone_to_the_start() {
    let sandbox = Sandbox::new();
    let saved = sandbox.run("--size 5x4", "1 2 3\nsave my game.toml\n");
    let boards = sandbox
        .run("", "load my game.toml\nundo undo undo")
        .boards();
    assert!(boards.iter().eq(saved.boards().iter().rev()));
}

#[test]
fn a_save_reads_the_same_after_a_windows_editor() {
    let sandbox = Sandbox::new();
    let marked = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let retyped = VERSION_1.to_uppercase().replace("4 8 4", "4,\u{a0}8, 4");
    for bytes in [utf16, marked.into_bytes(), retyped.into_bytes()] {
        sandbox.write("edited.toml", bytes);
        let read = SavedGame::read(sandbox.path("edited.toml")).unwrap();
        assert_eq!(read, VERSION_1.parse().unwrap());
    }
}

#[test]
fn no_part_of_a_save_is_a_save() {
    let parts = |text: &'static str| text.trim_end().char_indices().map(|(at, _)| &text[..at]);
    for part in parts(VERSION_1)
        .chain(parts(VERSION_2))
        .chain(parts(VERSION_3))
    {
        let read = part.parse::<SavedGame>();
        assert!(matches!(read, Err(LoadError::CutOff)), "{part}: {read:?}");
    }
}

#[test]
fn a_bad_file_names_its_fault_and_leaves_the_game_untouched() {
    let sandbox = Sandbox::new();
    let edited = |old, new| VERSION_1.replace(old, new);
    for (text, cause) in [
        (
            edited("version = 1", "version = 5"),
            "from a newer connect4",
        ),
        (
            edited("4 8 4", "4 9 4"),
            "move 2 (\"9\"): there is no bin 9",
        ),
        (edited("connect = 5", "connect = 9"), "nobody could win"),
        (edited("hard", "expert"), "\"expert\" is not a level"),
        (edited("undo = true", "undo = 1"), "line 12"),
        (edited("= 5", "= \"5\""), "expected a whole number"),
        (
            edited(
                "moves =",
                &format!("side_lines = [{}]\nmoves =", "\"1\",".repeat(201)),
            ),
            "201 side lines, and the limit is 200",
        ),
        (VERSION_1[..100].to_owned(), "cut off"),
        ("milk, eggs".to_owned(), "not a saved game"),
        ("#".repeat((1 << 20) + 1), "limit of 1 MB"),
    ] {
        sandbox.write("bad.toml", text);
        let seen = sandbox.run("", "4\nload bad.toml\n5");
        assert_eq!(seen.says(cause).last_board()[5], "...AB..");
        sandbox.run("--load bad.toml", "").fails(1, cause);
    }
    let missing = sandbox.run("--load missing.toml", "");
    missing.fails(1, "cannot load missing.toml: there is no such file\n");
}

#[test]
fn another_kind_of_file_is_overwritten_only_after_a_yes() {
    let sandbox = Sandbox::new();
    sandbox.write("notes", "milk, eggs");
    sandbox.run("", "4\nsave notes\nno").says("Not saved");
    assert_eq!(sandbox.run("", "4\nsave notes\n5").moves(), "4 5");
    assert_eq!(sandbox.read("notes"), "milk, eggs");

    sandbox.run("", "4\nsave notes\nyes\n5\nsave notes");
    assert!(sandbox.read("notes").contains("moves = \"4 5\""));
}

#[test]
fn a_save_that_fails_says_why_and_the_game_goes_on() {
    let sandbox = Sandbox::new();
    let seen = sandbox.run("", "4\nsave nowhere/game.toml\nsave .\n5");
    seen.says("its folder does not exist")
        .says("it is a folder");
    assert_eq!(seen.moves(), "4 5");
}

#[cfg(unix)]
#[test]
fn a_pipe_is_waited_for() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("pipe");
    let made = std::process::Command::new("mkfifo").arg(&path).status();
    assert!(made.unwrap().success());
    let writer = std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(1500));
        std::fs::write(path, VERSION_1).unwrap();
    });
    assert_eq!(sandbox.run("--load pipe", "").boards()[0].len(), 7);
    writer.join().unwrap();
    let seen = sandbox.run("--load /dev/stdin", VERSION_1);
    assert_eq!(seen.boards()[0].len(), 7);
}

#[test]
fn a_script_replaces_a_save_of_bare_moves_but_not_one_with_notes() {
    let sandbox = Sandbox::new();
    sandbox.run("", "4 4 save g.toml");
    sandbox.run("", "1 2 save g.toml").says("Saved to");
    for note in ["comment Mine", "undo 3"] {
        sandbox.run("analyse 12", format!("{note}\nsave g.toml\nyes"));
        let annotated = sandbox.read("g.toml");
        let seen = sandbox.run("", "1 2\nsave g.toml\n");
        seen.says("notes that this game lacks");
        assert_eq!(sandbox.read("g.toml"), annotated);
    }
}

#[test]
fn a_match_replaces_only_a_list_of_games() {
    let sandbox = Sandbox::new();
    let play = |flags| sandbox.run(&format!("match 1 1 --games 2 --record out {flags}"), "");
    for text in [
        "def agent(obs, conf):\n    return 3\n",
        "4455 # a trap\n",
        "cab\nbad\n",
    ] {
        sandbox.write("out", text);
        play("").fails(1, "is not a list of games");
        assert_eq!(sandbox.read("out"), text);
    }
    sandbox.write("out", "");
    for flags in [
        "--count-from 0",
        "--handicap 2",
        "--variant tictactoe",
        "--size 12x4",
        "--size 12x4",
    ] {
        assert_eq!(play(flags).status, 0, "{flags}");
        assert_eq!(sandbox.read("out").lines().count(), 2);
    }
}

#[test]
fn no_other_command_replaces_a_file_that_is_not_its_own() {
    let sandbox = Sandbox::new();
    assert_eq!([(); 2].map(|()| sandbox.run("man .", "").status), [0, 0]);
    for (command, file) in [
        ("man .", "connect4-solve.1"),
        ("book --size 4x4 mine", "mine"),
        ("solve --checkpoint mine 4455", "mine"),
    ] {
        sandbox.write(file, "milk\neggs\nbread\n");
        sandbox.run(command, "").fails(1, file);
        assert_eq!(sandbox.read(file), "milk\neggs\nbread\n");
    }
}

#[test]
fn a_save_with_the_most_comments_exports_a_file_that_opens() {
    let sandbox = Sandbox::new();
    sandbox.run("", "4 4 5 5 3 3 6 save g.toml");
    let comment = |number: usize| {
        let bins = [343, 49, 7, 1].map(|unit| (1 + number / unit % 7).to_string());
        format!("comments.\"{}\" = \"?! Note {number}\"\n", bins.join(" "))
    };
    let comments: String = (0..2000).map(comment).collect();
    let text = sandbox.read("g.toml");
    sandbox.write("g.toml", text.replace("moves =", &(comments + "moves =")));
    sandbox.run("--load g.toml", "save g.pgn").says("Saved to");
    sandbox.write("r.pgn", sandbox.run("review --pgn g.toml", "").out);
    for file in ["g.pgn", "r.pgn"] {
        sandbox.run(&format!("--load {file}"), "save back.toml\nyes");
        assert_eq!(sandbox.read("back.toml").matches("Note ").count(), 2000);
        std::fs::remove_file(sandbox.path("back.toml")).unwrap();
    }
}
