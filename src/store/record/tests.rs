//! The record against what it promises: nothing is lost, and nothing counts twice.

use super::*;
use crate::game::{Game, Outcome, Players, Position, Rules, Side, Variant};
use crate::player::{Level, Rating};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::thread;

const WON: &str = "4343434";
const LOST: &str = "13434343";
const FIXTURE: &str = include_str!("../../../tests/fixtures/record-version-1.jsonl");

fn classic(position: &str) -> Game {
    Game::from_position(Rules::default(), position).unwrap()
}

/// A game of a person who moved first against the medium level.
fn saved(id: u64, position: &str) -> SavedGame {
    let mut saved = SavedGame::new(classic(position).with_players(Players::PERSON_FIRST));
    saved.id = Some(id);
    saved
}

fn history_of(games: &[SavedGame]) -> History {
    let mut record = Record::in_memory();
    for game in games {
        record.add_game(game).unwrap();
    }
    record.read().unwrap()
}

fn ids(history: &History) -> Vec<u64> {
    history.games().iter().map(PastGame::id).collect()
}

fn on_disk() -> (tempfile::TempDir, Record, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let record = Record::open(folder.path(), &Profile::default());
    let path = record.path().unwrap().to_owned();
    (folder, record, path)
}

#[test]
fn every_kind_of_game_comes_back_as_it_was() {
    let mut games = vec![
        saved(1, WON),
        saved(2, "44"),
        saved(3, "7/7/7/7/3oo2/3xx2:316"),
    ];
    games[0].level = Level::from_step(12).unwrap();
    games[0].names = Some(["Zoë \"Z\"".to_owned(), "棋".to_owned()]);
    games[1].game.resign(Side::First).unwrap();
    (games[1].assisted, games[2].against_bot) = (true, true);
    for (variant, width, position) in [
        (Variant::TicTacToe, 3, "a1 b1 a2 b2 a3"),
        (Variant::Plus, 12, "lalal"),
    ] {
        let rules = Rules::new(variant, width, 3, 3).unwrap();
        let game = Game::from_position(rules, position).unwrap();
        games.push(SavedGame::new(game.with_players(Players::COMPUTER_FIRST)));
        games.last_mut().unwrap().id = Some(u64::MAX - width as u64);
    }
    let history = history_of(&games);
    let read: Vec<_> = history
        .games()
        .iter()
        .map(|game| game.saved().unwrap())
        .collect();
    assert_eq!(read, games);
    let rated = history
        .games()
        .iter()
        .map(|game| game.rated_result().is_some());
    assert!(rated.eq([true, false, false, true, true]));
}

#[test]
fn the_first_ending_of_a_game_stands() {
    let history = history_of(&[
        saved(1, "44"),
        saved(1, LOST),
        saved(1, WON),
        saved(1, LOST),
    ]);
    assert_eq!(ids(&history), [1]);
    assert_eq!(history.games()[0].outcome(), Outcome::Win(Side::Second));
    assert_eq!(history.ratings_over_time(Rules::default()).len(), 1);
}

#[test]
fn a_rating_belongs_to_its_rules() {
    let history = history_of(&[saved(1, WON)]);
    let new = Rating::of_person().value();
    assert!(history.rating(Rules::default()).value() > new);
    assert_eq!(history.rating(Rules::standard(Variant::Plus)).value(), new);
}

#[test]
fn a_run_suggests_the_next_step_once() {
    let suggestion = |positions: &[&str]| {
        let games: Vec<_> = (1..)
            .zip(positions)
            .map(|(id, moves)| saved(id, moves))
            .collect();
        let level = history_of(&games).suggestion(Rules::default(), Level::Medium);
        level.map(Level::step)
    };
    assert_eq!(suggestion(&[LOST, WON, WON]), None);
    assert_eq!(suggestion(&[LOST, WON, WON, WON]), Some(11));
    assert_eq!(suggestion(&[WON; 4]), None);
    assert_eq!(suggestion(&[LOST; 3]), Some(9));
}

#[test]
fn a_cut_at_any_byte_loses_only_the_entry_being_written() {
    let (_folder, mut record, path) = on_disk();
    let mut named = saved(2, LOST);
    named.names = Some(["Zoë".to_owned(), "棋".to_owned()]);
    record.add_game(&saved(1, WON)).unwrap();
    record.add_game(&named).unwrap();
    let whole = fs::read(&path).unwrap();
    let first_end = whole.iter().position(|&byte| byte == b'\n').unwrap();
    for cut in 0..=whole.len() {
        fs::write(&path, &whole[..cut]).unwrap();
        record.add_game(&saved(3, WON)).unwrap();
        let kept = usize::from(cut >= first_end) + usize::from(cut >= whole.len() - 1);
        let history = record.read().unwrap();
        assert_eq!(ids(&history), [&[1, 2][..kept], &[3]].concat(), "{cut}");
        assert!(history.skipped().len() <= 1);
        assert!(fs::read(&path).unwrap().starts_with(&whole[..cut]));
    }
}

#[test]
fn writers_at_the_same_time_lose_nothing_and_a_reader_sees_no_damage() {
    let (_folder, record, _) = on_disk();
    thread::scope(|scope| {
        for writer in 0..4 {
            let mut record = record.clone();
            scope.spawn(move || {
                for id in 100 * writer..100 * (writer + 1) {
                    record.add_game(&saved(id, WON)).unwrap();
                }
            });
        }
        for _ in 0..20 {
            assert_eq!(record.read().unwrap().skipped(), []);
        }
    });
    assert_eq!(record.read().unwrap().games().len(), 400);
}

#[test]
fn damaged_and_newer_lines_are_reported_and_skipped() {
    let good = FIXTURE.lines().next().unwrap();
    let lines = [
        "not json".to_owned(),
        good.replace("classic", "chess"),
        good.replace("\"moves\":\"", "\"moves\":\"\\u001b[2J"),
        good.replace("\"version\":1", "\"version\":4"),
        r#"{"version":7,"something":"else"}"#.to_owned(),
        good.to_owned(),
    ];
    let history = History::of(&[b"\xff\x00\n", lines.join("\n").as_bytes()].concat());
    let (damaged, newer) = (Skipped::Damaged, Skipped::Newer);
    let expected = (1..).zip([damaged, damaged, damaged, damaged, newer, newer]);
    assert_eq!(history.skipped(), Vec::from_iter(expected));
    assert_eq!(history.games().len(), 1);
}

#[test]
fn the_fixture_is_read_however_an_editor_saved_it() {
    for text in [
        FIXTURE.to_owned(),
        format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n\r\n")),
    ] {
        let history = History::of(text.trim_end().as_bytes());
        assert_eq!(history.skipped(), []);
        assert_eq!(history.games().iter().flat_map(PastGame::saved).count(), 6);
        assert_eq!((history.best_moves(), history.puzzles()), ((5, 8), (1, 2)));
        assert_eq!(history.costliest_idea(), Some(("block", 1)));
        let due = [
            ("3344", DueKind::Puzzle(2)),
            ("44", DueKind::Drill),
            ("134343", DueKind::Mistake),
        ];
        let due = due.map(|(position, kind)| (classic(position).current().clone(), kind));
        assert_eq!(Vec::from_iter(history.due(u64::MAX, |_| true)), due);
        assert!(history.has_done("win-and-block") && !history.has_done("zugzwang"));
    }
}

#[test]
fn the_fixture_of_version_2_is_read() {
    let history = History::of(include_bytes!(
        "../../../tests/fixtures/record-version-2.jsonl"
    ));
    assert_eq!(history.skipped(), []);
    let [mixed] = history.games() else {
        panic!("it has one game");
    };
    assert!(mixed.saved().unwrap().mixed_levels && mixed.rated_result().is_none());
    assert!(history.is_unrated(mixed.id()));
    assert!(
        history
            .card(classic("44").current(), 0)
            .is_some_and(|card| card.answers == [None])
            && history.card(classic("43").current(), 0).is_none()
    );
    assert!(history.has_beaten("3") && history.has_beaten("perfect") && !history.has_beaten("4"));
    assert_eq!(history.due_count(u64::MAX, |kind| kind == DueKind::Card), 2);
    assert_eq!(history.puzzles(), (0, 0), "its puzzle had been seen");
}

#[test]
fn the_fixture_of_version_3_is_read() {
    let history = History::of(include_bytes!(
        "../../../tests/fixtures/record-version-3.jsonl"
    ));
    assert_eq!(history.step_reached("win-and-block"), 3);
}

fn attempt(position: &Position, depth: usize, solved: bool, own_mistake: bool) -> Entry {
    Entry::Puzzle {
        position: Diagram::of(position),
        idea: "block".to_owned(),
        depth: depth as u16,
        solved,
        own_mistake,
    }
}

#[test]
fn one_schedule_brings_back_mistakes_puzzles_stops_and_cards_at_growing_intervals() {
    const HOUR: u64 = 3600;
    let position = classic("134343").current().clone();
    let diagram = || Diagram::of(&position);
    let tries: [&dyn Fn(bool) -> Entry; 4] = [
        &|solved| attempt(&position, 1, solved, true),
        &|solved| attempt(&position, 1, solved, false),
        &|passed| Entry::Drill {
            position: diagram(),
            passed,
        },
        &|passed| Entry::Card {
            position: diagram(),
            answer: None,
            passed,
        },
    ];
    for entry in tries {
        // The first try is at ten in the evening, in whatever time zone the test runs.
        let mut hours = (1_800_000_000..).step_by(HOUR as usize);
        let is_late = |&time: &u64| local_day(time + 2 * HOUR) > local_day(time);
        let mut now = hours.by_ref().skip_while(is_late).find(is_late).unwrap();
        let mut bytes = RecordLine::new(now, entry(false)).to_bytes();
        // After so many hours and a try, the whole hours until it is due.
        let mut wait_after = |hours: i64, passed| {
            now = now.saturating_add_signed(hours * HOUR as i64);
            bytes.extend(RecordLine::new(now, entry(passed)).to_bytes());
            let history = History::of(&bytes);
            assert_eq!(
                history.due_count(now - 48 * HOUR, |_| true),
                1,
                "the clock was ahead"
            );
            (0..1000).find(|hour| history.due_count(now + hour * HOUR, |_| true) == 1)
        };
        assert_eq!(wait_after(1, true), Some(1));
        assert_eq!(wait_after(0, true), Some(1), "it was not due");
        assert_eq!(wait_after(9, true), Some(3 * 24 - 8));
        assert_eq!(wait_after(4 * 24, true), Some(7 * 24 - 8));
        assert_eq!(wait_after(1, false), Some(1));
        assert_eq!(wait_after(1, true), Some(14));
        assert_eq!(
            wait_after(-10 * 24, true),
            Some(3 * 24 - 10),
            "the clock was put right"
        );
    }
}

#[test]
fn a_position_that_has_been_seen_is_not_rated_again() {
    let (mut record, games) = (Record::in_memory(), ["4455", "3344"].map(classic));
    let [missed, helped] = games.each_ref().map(Game::current);
    record.add(attempt(missed, 2, false, false)).unwrap();
    record.add(Entry::Seen(Diagram::of(helped))).unwrap();
    let rating = record.read().unwrap().puzzle_rating().value();
    for position in [missed, helped].repeat(4) {
        record.add(attempt(position, 2, true, false)).unwrap();
    }
    let history = record.read().unwrap();
    assert_eq!(
        (history.puzzle_rating().value(), history.puzzles()),
        (rating, (0, 1))
    );
}

#[test]
fn whatever_is_written_is_read_back_under_any_rules() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for id in 0..400 {
        let most = [4, 8, 26][id as usize % 3];
        let [width, height, connect] = [most, most, 5].map(|most| rng.random_range(1..=most));
        let variant = *Variant::ALL.choose(&mut rng).unwrap();
        let rules = Rules::new(variant, width, height, connect).unwrap_or(Rules::standard(variant));
        let mut saved = SavedGame::new(Game::new(rules).with_players(Players::PERSON_FIRST));
        let mut position = saved.game.current().clone();
        while let Some(&square) = saved.game.legal_moves().choose(&mut rng) {
            position = saved.game.current().clone();
            saved.game.play(square).unwrap();
        }
        saved.id = Some(id);
        let mut record = Record::in_memory();
        record.add_game(&saved).unwrap();
        record
            .add(attempt(&position, rng.random_range(1..=12), false, false))
            .unwrap();
        record.add(Entry::Seen(Diagram::of(&position))).unwrap();
        record
            .add(Entry::Drill {
                position: Diagram::of(&position),
                passed: false,
            })
            .unwrap();
        let history = record.read().unwrap();
        assert_eq!(history.skipped(), [], "{rules}");
        assert_eq!(history.games()[0].saved().unwrap().game, saved.game);
        let due = history
            .due(u64::MAX, |_| true)
            .map(|(position, _)| position.to_string());
        assert_eq!(Vec::from_iter(due), [position.to_string()], "{rules}");
    }
}

#[test]
fn puzzles_settle_at_the_depth_where_the_player_starts_to_fail() {
    let (mut record, mut depths) = (Record::in_memory(), Vec::new());
    for number in 0..30 {
        let game = classic(&format!("{}{}", 1 + number / 7, 1 + number % 7));
        let depth = record.read().unwrap().puzzle_depth();
        (record.add(attempt(game.current(), depth, depth <= 5, false))).unwrap();
        depths.push(depth);
    }
    assert_eq!(depths[0], 2);
    assert!(
        depths[10..].iter().all(|depth| (5..=6).contains(depth)),
        "{depths:?}"
    );
}

#[test]
fn a_profiles_name_is_never_a_path_and_no_two_share_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let open = |name: &str| Record::open(folder.path(), &name.parse().unwrap());
    let longest = "🔴".repeat(24);
    let names = [
        "Zoë", "..", "../x", "/tmp/x", "a\\b", "a/b", "a%2f%b", "a b", "con", &longest,
    ];
    for (id, name) in (0..).zip(names) {
        open(name).add_game(&saved(id, WON)).unwrap();
    }
    let files = fs::read_dir(folder.path().join("records")).unwrap();
    assert_eq!(files.count(), names.len());
    assert_eq!(ids(&open(" ZOË ").read().unwrap()), [0]);
    assert!("".parse::<Profile>().is_err() && "a\x1b".parse::<Profile>().is_err());
}

#[test]
fn reading_creates_nothing_and_a_failure_names_the_file() {
    let (folder, mut record, path) = on_disk();
    assert!(record.read().unwrap().games().is_empty());
    assert!(!record.clone().delete().unwrap());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    fs::create_dir_all(path).unwrap();
    let error = record.add_game(&saved(1, WON)).unwrap_err().to_string();
    assert!(error.contains("profile-default.jsonl"), "{error}");
    assert!(record.read().is_err());
}
