//! Every form, written here from random games and read back.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::game::{Outcome, Setup, Side, Square, Variant};

/// Games under all kinds of rules, cut off anywhere or played to the end.
fn games() -> impl Iterator<Item = Game> {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    (0..500).filter_map(move |_| {
        let most = *[4, 8, 8, Rules::MAX_SIDE].choose(&mut dice)?;
        let [width, height] = [(); 2].map(|()| dice.random_range(1..=most));
        let variant = *Variant::ALL.choose(&mut dice)?;
        let mut game = Game::new(Rules::new(variant, width, height, dice.random_range(2..6)).ok()?);
        for _ in 0..dice.random_range(2..40) {
            if let Some(&square) = game.legal_moves().choose(&mut dice) {
                game.play(square).unwrap();
            }
        }
        Some(game)
    })
}

/// The rows from the top, with `marks` for an empty cell and for each side.
fn rows(game: &Game, marks: &str, gap: &str) -> Vec<String> {
    let marks: Vec<_> = marks.chars().map(String::from).collect();
    let cells = game.current().kaggle_board();
    let row = |row: &[usize]| Vec::from_iter(row.iter().map(|&cell| &*marks[cell])).join(gap);
    cells.chunks(game.width()).map(row).collect()
}

#[track_caller]
fn read(rules: Rules, text: &str, counting: Counting) -> Game {
    let game = Game::from_position_counting(rules, text, counting);
    game.unwrap_or_else(|cause| panic!("{rules}: {cause} in\n{text}"))
}

#[test]
fn every_form_of_moves_reads_back() {
    for game in games() {
        let rules = game.rules();
        let cells = Vec::from_iter(game.moves().iter().map(|&square| rules.cell_name(square)));
        let turn = |(number, pair): (usize, &[String])| format!("{number}. {}", pair.join(" "));
        let mut texts = vec![
            cells.concat(),
            cells.join("_").to_uppercase(),
            Vec::from_iter((1..).zip(cells.chunks(2)).map(turn)).join("\n") + " 1-0",
            format!("https://example.org/en/?a=1&pos={}", game.position()),
        ];
        for counting in [Counting::Unsaid, Counting::FromZero, Counting::FromOne] {
            texts.push(game.position_counting(counting));
            for text in &texts {
                assert_eq!(read(rules, text, counting), game, "{text}");
            }
            texts.pop();
        }
        if rules.width() > 3 {
            let bins = game.moves().iter();
            let bins =
                Vec::from_iter(bins.map(|&square| Counting::FromZero.move_name(rules, square)));
            let list = format!("[{}]", bins.join(", "));
            assert_eq!(read(rules, &list, Counting::FromZero), game);
        }
    }
}

#[test]
fn every_form_of_a_board_reads_back() {
    for game in games() {
        let (rules, position) = (game.rules(), game.current());
        let (slashes, cells) = (position.to_string(), position.kaggle_board());
        let mover = position.side_to_move().index();
        let by_bins = rules.squares().map(|square| game.side_at(square));
        let by_bins = by_bins.map(|side| side.map_or("b", |side| ["x", "o"][side.index()]));
        let uci = match rules.has_gravity() {
            true => Vec::from_iter(by_bins).join(","),
            false => rows(&game, "bxo", ",").join(","),
        };
        for text in [
            format!(
                "{} {}",
                slashes.replace('x', "Y").replace('o', "R"),
                ["y", "r"][mover]
            ),
            slashes,
            format!("{cells:?}"),
            format!("{:?}", Vec::from_iter(cells.chunks(rules.width()))),
            format!("{{\"board\": {cells:?}, \"mark\": {}}}", mover + 1),
            uci + ",draw",
        ] {
            assert!(Game::is_non_plain_position(rules, &text), "{text}");
            let read = read(rules, &text, Counting::Unsaid);
            assert_eq!(read.current(), position, "{text}");
            assert_eq!(read.winning_squares(), game.winning_squares());
        }
        assert_eq!(Setup::from(position).position().as_ref(), Ok(position));
    }
}

#[test]
fn every_kind_of_picture_reads_back() {
    for game in games().filter(|game| game.width() > 2 && game.height() > 2) {
        let lines = |marks, gap, around: &dyn Fn(usize, &String) -> String| {
            let rows = rows(&game, marks, gap);
            Vec::from_iter((1..).zip(&rows).map(|(at, row)| around(at, row))).join("\n")
        };
        let numbers = Vec::from_iter((1..=game.width()).map(|bin| bin.to_string())).join(" ");
        let dashes = "-".repeat(game.width());
        for picture in [
            game.to_string(),
            rows(&game, ".xo", "").join("\n"),
            rows(&game, "⚪🔴🟡", "").join("\u{fe0f}\r\n\r\n"),
            rows(&game, " XO", ",").join("\n"),
            rows(&game, "012", ".0,").join(".0\n") + ".0",
            format!("[[{}.]]", rows(&game, "012", ". ").join(".]\n [")),
            rows(&game, ".XO", " | ").join("\n--+--+--\n"),
            format!(
                "Bob's game\n\n{}\n{numbers}",
                rows(&game, "_XO", " ").join("\n")
            ),
            format!(
                "{numbers}\n{}\n{dashes}",
                rows(&game, "012", " ").join("\n")
            ),
            lines("-RY", " ", &|_, row| format!("│ {row} │ # a comment")),
            lines("·AB", " ▘▝ ", &|at, row| {
                format!("  ▗▆▇▆▖\n{at} ▝ {row} ▘")
            }),
        ] {
            let read = Game::from_picture(game.rules(), &picture);
            let read = read.as_ref().map(Game::current);
            assert_eq!(read, Ok(game.current()), "\n{picture}");
        }
    }
}

#[test]
fn a_set_up_game_is_written_with_its_board_and_undone_to_it() {
    for game in games() {
        let (before, after) = game.moves().split_at(game.moves().len() / 2);
        let start = game.first_moves(before.len()).current().clone();
        let mut set_up = Game::from(start.clone());
        after
            .iter()
            .for_each(|&square| set_up.play(square).unwrap());
        assert_eq!(
            read(game.rules(), &set_up.position(), Counting::Unsaid),
            set_up
        );
        while set_up.undo().is_some() {}
        assert_eq!(set_up.current(), &start);
    }
}

#[test]
fn the_side_with_more_pieces_moved_first_unless_the_mover_is_given() {
    let first_at_d1 = |text: &str| {
        let game: Game = text.parse().unwrap();
        game.side_at(Square { column: 3, row: 0 }) == Some(Side::First)
    };
    assert!(first_at_d1("7/7/7/7/7/3o3") && first_at_d1("7/7/7/7/7/3ry2"));
    assert!(!first_at_d1("7/7/7/7/7/3ox2") && first_at_d1("7/7/7/7/7/3ox2 o"));
    let picture = ".......\n".repeat(5) + "...YR..\n";
    assert!(!first_at_d1(&picture) && !first_at_d1(&format!("A game\n{picture}")));
    assert!(first_at_d1(&format!("{picture}Yellow to move")));
}

#[test]
fn a_refusal_names_the_cell_the_count_or_the_flag() {
    let spoilt = |row| {
        let mut rows = ["......."; 6];
        rows[row] = "...z...";
        rows.join("\n")
    };
    for (text, cause) in [
        ("7/7/7/3x3/7/3o3", "d3 is floating"),
        ("7/7/7/7/7/oo1oox1", "o has 4 and x has 1"),
        (
            "7/7/7/7/oooo3/xxxx3",
            "both sides have a line, through a1 and a2",
        ),
        ("7/7/7/7/ooo4/xxxx2o", "after the line through a1"),
        ("7/7/7/x6/oooxo2/xxxxo2", "after the line through a1"),
        ("7/7/7/7/7/3x3 x", "x cannot be the side to move"),
        ("7/7/7/7/7/3xy2", "the marks x y"),
        ("7/7/7/7/6/3xo2", "row 5 from the top has 6 cells"),
        ("8/8/8/8/8/8/8", "--size 8x7"),
        ("7/7/7/7/7/99999999999999999999", "1 to 26 empty cells"),
        ("x,o,x,b,b,b,b,b,b", "--variant tictactoe"),
        (&format!("{:?}", [0; 56]), "--size 8x7"),
        ("[3, 3, 4, 4]", "--count-from"),
        ("3304", "--count-from 0"),
        ("1. d1 2. e1 e2", "turn 2 comes after move 1"),
        ("d1d3", "would fall to d2"),
        ("https://example.org/", "no ?pos="),
        ("{\"board\": [0, 3]}", "cell 2"),
        (&spoilt(0), "line 1: \"...z...\" is not a row"),
        (&spoilt(3), "line 4: \"...z...\" is not a row"),
    ] {
        let refusal = text.parse::<Game>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn bins_counted_from_0_are_refused_in_the_same_numbers() {
    for (text, cause) in [("3333333", "bin 3 is full"), ("7", "the bins are 0 to 6")] {
        let refusal = Game::from_position_counting(Rules::default(), text, Counting::FromZero);
        assert!(refusal.unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_list_that_is_both_moves_and_a_board_is_refused() {
    let rules = Rules::new(Variant::Classic, 3, 2, 3).unwrap();
    let both = Game::from_position_counting(rules, "[0,0,1,2,2,1]", Counting::FromZero);
    assert!(both.unwrap_err().to_string().contains("moves or a board"));
}

#[test]
fn what_the_console_reads_word_by_word_is_no_other_form() {
    for text in [
        "4 4 5",
        "4455",
        "d1",
        "d1 d2",
        "b,b,b",
        "y/n",
        "9x7",
        "1.5",
        "save a/b/c",
        "load x/o/x",
        "1 2 1\n2 1 2\n1 2 1\nundo",
        "no\n4\n4\n",
        "# 7/7/7",
        "",
    ] {
        assert!(
            !Game::is_non_plain_position(Rules::default(), text),
            "{text}"
        );
    }
}

#[test]
fn an_episode_brings_its_rules_and_ends_at_a_forfeit() {
    let episode = r#"{"configuration": {"columns": 5, "rows": 4, "inarow": 3}, "steps": [
        [{"action": 0}, {"action": 0}], [{"action": 2}, {"action": 0}],
        [{"action": 0}, {"action": 4}], [{"action": null, "status": "TIMEOUT"}, {"action": 0}]]}"#;
    let rules = Game::own_rules(Rules::default(), episode).unwrap();
    assert_eq!(rules, "classic 5x4, connect 3".parse().unwrap());
    assert_eq!(read(rules, episode, Counting::Unsaid).position(), "35");
    let refusal = episode.parse::<Game>().unwrap_err().to_string();
    assert!(refusal.contains("--size 5x4 --connect 3"), "{refusal}");
}

/// 5,478 is the known count of tic-tac-toe positions, of which 958 are finished.
#[test]
fn exactly_the_boards_that_tic_tac_toe_can_reach_are_positions() {
    let rules = Rules::standard(Variant::TicTacToe);
    let outcome = |number: u32| {
        let mut setup = Setup::new(rules);
        for (place, square) in (0..).zip(rules.squares()) {
            let digit = number / 3_u32.pow(place) % 3;
            setup.set(square, Side::BOTH.get(digit as usize).copied());
        }
        Some(setup.position().ok()?.outcome())
    };
    let outcomes: Vec<Option<Outcome>> = (0..3_u32.pow(9)).filter_map(outcome).collect();
    assert_eq!(
        (outcomes.len(), outcomes.iter().flatten().count()),
        (5478, 958)
    );
}
