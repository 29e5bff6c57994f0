//! Boards and turns as other people and programs write them. Each is understood or refused.

use super::*;

/// After 4453, with `A` for the side that moved first and is to move.
const ROWS: [&str; 6] = [
    ".......", ".......", ".......", ".......", "...B...", "..BAA..",
];
const BOARD: &str = "7/7/7/7/3o3/2oxx2";
/// The discs of `BOARD` with their colours swapped, as if the other side had moved first.
const SWAPPED: &str = "7/7/7/7/3x3/2xoo2";

/// `marks` are an empty cell, `A` and `B`.
fn rows(marks: [&str; 3], gap: &str) -> Vec<String> {
    let mark = |cell| marks[".AB".find(cell).unwrap()];
    let row = |row: &str| Vec::from_iter(row.chars().map(mark)).join(gap);
    ROWS.map(row).into()
}

fn picture(marks: [&str; 3]) -> String {
    rows(marks, " ").join("\n")
}

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    let read = text.parse::<Game>().map(|game| game.position());
    assert_eq!(read.as_deref(), Ok(expected), "\n{text}");
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let refusal = text.parse::<Game>().expect_err(text).to_string();
    assert!(refusal.contains(cause), "{refusal}\n{text}");
}

#[test]
fn the_side_to_move_is_read_however_it_is_put() {
    let kinds = [
        [".", "R", "Y"],
        ["⚪", "🔴", "🟡"],
        ["_", "X", "O"],
        ["0", "1", "2"],
    ];
    for caption in [
        "Yellow to move",
        "Yellow to play and win",
        "Puzzle 3: Yellow to move",
        "Puzzle 1 - YELLOW TO PLAY",
        "# Yellow to move",
        "Player 2 to move",
        "P2's turn",
        "It is yellow’s turn.",
        "Current player: O",
        "current_player = 2",
        "Side to move: 🟡",
        "Next: Player 2",
        "Turn 3: Yellow",
        "Ann (yellow) to move",
        "Player B (Ann), your move (1-7):",
        "Second player to move",
        "Yellow moved first",
        "Red has just played",
        "Last move: red",
        "Yellow",
        "Find the best move for yellow",
        "What should yellow play?",
        "Yellow, it's your turn",
        "Waiting for player 2...",
        "Player 2 (Y), choose a column:",
        "Player 2, enter your move (1-7):",
        "Red dropped a piece in column 4",
        "After Red's 4th move",
        "Red's last move was d1",
        "Player A plays 4",
        "Red threatens to win. Yellow to move",
        "Yellow to move first",
    ] {
        for marks in kinds {
            assert_reads(&format!("{caption}\n{}", picture(marks)), SWAPPED);
            assert_reads(&format!("{}\n\n{caption}\n", picture(marks)), SWAPPED);
        }
    }
    for caption in [
        "Turn 2",
        "Move 2 of 42",
        "Puzzle 2",
        "Red to move",
        "Yellow moved last",
        "Find a way to win",
        "Best move: b",
        "Red vs Yellow",
        "Player 1\nPlayer 2",
        "How to play Connect Four",
        "Connect 4 on 7 x 6, from r/puzzles",
        "The Blue Book, page 2",
        "Red: Ann\nYellow: Bo",
        "Player 1: X, Player 2: O",
        "1 2 3 4 5 6 7",
        "a b c d e f g",
    ] {
        for marks in kinds {
            assert_reads(&format!("{caption}\n{}", picture(marks)), BOARD);
        }
    }
}

#[test]
fn words_that_bear_on_a_picture_and_are_unclear_are_named() {
    let discs = picture(["⚪", "🔴", "🟡"]);
    for (above, below, cause) in [
        (
            "Ann to move",
            "",
            "\"Ann to move\" does not say whether red or yellow",
        ),
        ("", "Blue's turn", "Blue's turn"),
        ("Turn: 2", "", "Turn: 2"),
        ("Red to move", "Yellow to move", "does not say whether"),
        ("You are yellow", "", "You are yellow"),
        ("Yellow wins in 3", "", "Yellow wins in 3"),
        ("Move 5: Yellow", "", "Move 5: Yellow"),
        ("Not red to move", "", "Not red to move"),
        ("Red moves second, yellow is Bo", "", "Red moves second"),
        ("", "4 5", "looks like moves"),
        ("Connect 5", "", "--connect 5"),
        ("3 in a row wins", "", "--connect 3"),
        ("No diagonals", "", "--variant plus"),
        ("Pop Out", "", "is not a variant"),
        ("Five in a row wins", "", "--connect 5"),
    ] {
        assert_refused(&format!("{above}\n{discs}\n{below}"), cause);
    }
    let uneven = ".......\n".repeat(5) + "...x...\n";
    assert_reads(&format!("Ann to move\n{uneven}"), "7/7/7/7/7/3x3");
    assert_refused(&format!("Puzzle 1: X to play\n{uneven}"), "x cannot be");
}

#[test]
fn a_key_to_the_marks_counts_for_more_than_custom() {
    for words in [
        "Red = O, Yellow = X\nRed to move",
        "X: player 2\nO: player 1\nPlayer 1 to move",
        "Player 1 (O) to move",
    ] {
        assert_reads(&format!("{words}\n{}", picture([".", "X", "O"])), SWAPPED);
    }
}

#[test]
fn only_a_level_picture_without_a_word_on_the_turn_needs_an_assumption() {
    let assumed = |text: &str| Game::assumption(Rules::default(), text);
    let discs = picture(["⚪", "🔴", "🟡"]);
    assert!(assumed(&discs).unwrap().contains("so red is taken"));
    assert_eq!(assumed(&format!("{discs}\nRed to move")), None);
    assert_eq!(assumed(&discs.replacen('🟡', "⚪", 1)), None);
}

#[test]
fn one_mark_is_the_empty_cell_and_any_two_others_are_the_sides() {
    for marks in [
        ["⚪", "🔴", "⚫"],
        ["⚫", "🔴", "⚪"],
        ["⚫", "🔴", "🟡"],
        [".", "⚫", "⚪"],
        ["🔵", "🔴", "🟡"],
        ["⬜", "🟥", "⬛"],
        ["⬛", "🟨", "🟦"],
        ["O", "R", "Y"],
        ["0", "1", "-1"],
        [" 0.", " 1.", "-1."],
        ["0.000e+00", "1.000e+00", "-1.000e+00"],
        ["empty", "red", "yellow"],
        [":white_circle:", ":red_circle:", ":large_yellow_circle:"],
        [":black_large_square:", ":x:", ":o:"],
    ] {
        for gap in [" ", ",", " | "] {
            assert_reads(&rows(marks, gap).join("\n"), BOARD);
        }
    }
    let third = picture(["⚪", "🔴", "🟡"]).replace("🔴 ⚪ ⚪", "🔴 ⚫ ⚪");
    assert_refused(&third, "are not those of two sides");
}

#[test]
fn text_beside_the_rows_is_read_as_a_caption() {
    for (before, after, expected) in [
        ("", "   <- the top row", BOARD),
        ("Row 6: ", "", BOARD),
        ("", "  Yellow to move", SWAPPED),
        ("", " O to move", SWAPPED),
        ("", " - the trap", BOARD),
    ] {
        let mut rows = rows([".", "X", "O"], " ");
        rows[0] = format!("{before}{}{after}", rows[0]);
        assert_reads(&rows.join("\n"), expected);
    }
    let barred = format!("|{}|  Turn: O", rows([" ", "X", "O"], "|").join("|\n|"));
    assert_reads(&barred, SWAPPED);
}

#[test]
fn a_program_s_list_is_read_flat_or_in_rows_either_way_up() {
    for marks in [
        ["0", "1", "-1"],
        ["0.", "1.", "2."],
        ["' '", "'X'", "'O'"],
        ["None", "'R'", "'Y'"],
    ] {
        let mut rows = rows(marks, ", ");
        assert_reads(&format!("[{}]", rows.join(", ")), BOARD);
        assert_reads(
            &format!("array([[{}]], dtype=int8)", rows.join("],\n  [")),
            BOARD,
        );
        rows.reverse();
        assert_reads(&format!("[[{}]]", rows.join("], [")), BOARD);
    }
    assert_reads(&rows(["0", "1", "-1"], ",").join(","), BOARD);
    assert_reads(&rows([".", "x", "o"], "").concat(), BOARD);
}

#[test]
fn an_object_s_side_to_move_and_rules_are_heeded() {
    let mut strings = rows(["\".\"", "\"x\"", "\"o\""], ",");
    strings.reverse();
    let open_spiel = |more| format!("{{\"board\": [[{}]], {more}}}", strings.join("],\n["));
    assert_reads(&open_spiel("\"current_player\": \"x\""), BOARD);
    assert_reads(&open_spiel("\"current_player\": \"o\""), SWAPPED);
    assert_refused(
        &open_spiel("\"current_player\": 1"),
        "does not say whether x or o",
    );

    let numbers = rows(["0", "1", "2"], ",").join(",");
    let kaggle = |more| format!("{{\"observation\": {{\"board\": [{numbers}]}}, {more}}}");
    for more in [
        r#""currentPlayer": 2"#,
        r#""whose_turn": 2"#,
        r#""first_player": 2"#,
        r#""last_player": 1"#,
        r#""game": {"nextToMove": 2}"#,
    ] {
        assert_reads(&kaggle(more), SWAPPED);
    }
    assert_reads(&kaggle(r#""num_players": 2, "best_move": 2"#), BOARD);
    for (more, cause) in [
        (r#""isRedTurn": false"#, "does not say whether"),
        (r#""env": {"settings": {"winLength": 5}}"#, "--connect 5"),
        (r#""gravity": false"#, "gravity is false"),
    ] {
        assert_refused(&kaggle(more), cause);
    }
    let lines = rows([".", "X", "O"], "").join("', '");
    assert_reads(
        &format!("{{'grid': ['{lines}'], 'to_move': 'O', 'done': False}}"),
        SWAPPED,
    );
    assert_reads(&kaggle("\"turn\": \"yellow\""), SWAPPED);
    assert_reads(&kaggle("\"turn\": 5, \"player\": \"Ann\""), BOARD);
    assert_refused(
        &kaggle("\"configuration\": {\"inarow\": 5}"),
        "--connect 5 would",
    );
    assert_refused(&kaggle("\"variant\": \"popout\""), "is not a variant");
}

#[test]
fn a_table_s_heading_says_what_its_columns_are() {
    let names = Vec::from_iter((1..=42).map(|number| format!("pos_{number:02}"))).join(",");
    let cells = rows(["0", "1", "-1"], ",").join(",");
    assert_reads(&format!("{names},winner\n{cells},"), BOARD);
    assert_reads(&format!(",{names},player\n17,{cells},-1"), SWAPPED);
    let reversed = |line: &str| Vec::from_iter(line.rsplit(',')).join(",");
    assert_reads(&[reversed(&names), reversed(&cells)].join("\n"), BOARD);
    assert_refused(&format!("{names}\n{cells}\n{cells}"), "holds 2 positions");
    assert_refused(&format!("{names}\n{cells},1"), "43 columns");

    let (rules, game) = (Rules::default(), BOARD.parse::<Game>().unwrap());
    let names = Vec::from_iter(rules.squares().map(|square| rules.cell_name(square))).join(";");
    let mark = |at| {
        game.side_at(at)
            .map_or("0", |side| ["1", "2"][side.index()])
    };
    let by_bins = Vec::from_iter(rules.squares().map(mark)).join(";");
    assert_reads(&format!("{names};class\n{by_bins};1"), BOARD);
}

#[test]
fn turn_numbers_are_not_moves_with_a_dot_or_without() {
    for sheet in [
        "1 d1 d2\n2 e1 c1",
        "1 d1 d2 2 e1 c1 3",
        "1,d,d\r\n2,e,c\r\n",
        "1\t4\t4\n\n2\t5\t3 # so far",
        "1: d1 d2 2: e1 c1",
        "1) 4 4 2) 5 3",
        "1.;d1;d2\n2.;e1;c1",
        "1 d1\n2 d2\n3 e1\n4 c1",
        "1. 4 2. 4 3. 5 4. 3",
        "1. d1 1... d2 2. e1 2. ... c1",
        "01 d1 d2\n02 e1 c1",
        "1 4 4\n2 5 3 1-0",
        "1. d1 d2 = 2. e1 c1 +- resigns",
        "d1 d2?! e1 c1",
        "4453 {a trap}",
    ] {
        assert_reads(sheet, "4453");
    }
    for (moves, expected) in [
        ("1 4 4 2 5 3", "144253"),
        ("1 d e 4", "1454"),
        ("1 b1", "12"),
    ] {
        assert_reads(moves, expected);
    }
    assert_refused("1 d1 d2\n3 e1 c1", "turn 3 comes after move 2");
    assert_refused("1 d1\n2 e1 c1", "turn 2 comes after move 1");
}

#[test]
fn a_fault_in_annotated_text_is_named() {
    for (text, cause) in [
        ("1. d1 {good", "has to end with }"),
        ("1. d1 (1. e1", "has to end with )"),
        ("1. d1 d2) 2. e1", "closes no side line"),
        ("1. d1 (1. e2) d2", "would fall to e1"),
        ("[Event \"a\"]\n[Site b]\n1. d1", "write a tag as"),
        ("[Event club]\n1. d1", "write a tag as"),
        ("[Game \"Connect Five\"]\n1. d1", "--connect 5 would"),
        ("[Board \"8x7\"]\n1. d1", "--size 8x7 would"),
        ("[Size \"8x7\"]\n1. d1", "--size 8x7 would"),
        ("[Result \"1-0\"]\n1. d1 0-1", "1-0 in its tag"),
        ("1. d1 *\n1. e1 *", "more than one game"),
        (&format!("1. d1 {}", "(1. e1)".repeat(201)), "limit is 200"),
    ] {
        assert_refused(text, cause);
    }
}
