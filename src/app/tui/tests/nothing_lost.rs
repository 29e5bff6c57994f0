//! Quitting and coming back, in words and in keys: whose game it is, whether it is rated, the match
//! and the analysis all last.

use crossterm::event::KeyCode;
use tempfile::TempDir;

use super::harness::{Launch, rules};
use crate::app::console;
use crate::app::session::{ActivityKind, LaunchOptions, Mode, Session, Strength};
use crate::app::tui::event::Input;
use crate::game::{Counting, Seat, Side, Variant};
use crate::player::Level;
use crate::store::record::{Contestant, PastGame};

type Flags = fn(&mut LaunchOptions);

/// One person's runs of one front end, over one data folder.
struct Visits {
    folder: TempDir,
    is_full_screen: bool,
    /// What the last run printed, or every screen that it showed.
    seen: String,
}

fn in_both(scenario: impl Fn(&mut Visits)) {
    for is_full_screen in [false, true] {
        scenario(&mut Visits {
            folder: tempfile::tempdir().unwrap(),
            is_full_screen,
            seen: String::new(),
        });
    }
}

impl Visits {
    /// `@` is the path of a save. In `keys`, `^` is Esc and what stands in braces is pasted.
    fn run(&mut self, flags: &[Flags], words: &str, keys: &str) -> Session {
        let mut launch = Launch::menu().data_folder(self.folder.path());
        flags.iter().for_each(|flag| flag(&mut launch.options));
        let path = self.folder.path().join("save").display().to_string();
        if !self.is_full_screen {
            let mut session = Session::new(launch.options);
            let script = words.replace('@', &(path + "\n"));
            self.seen = console::transcript(&mut session, script.as_bytes(), true);
            return session;
        }
        let mut screen = launch.open();
        self.seen = screen.resize(200, 40).settle().text();
        let mut keys = keys.chars();
        while let Some(key) = keys.next() {
            match key {
                '^' => screen.key(KeyCode::Esc),
                '@' => screen.input(Input::Paste(path.clone())),
                '{' => screen.input(Input::Paste(
                    keys.by_ref().take_while(|&it| it != '}').collect(),
                )),
                key => screen.press(&key.to_string()),
            };
            self.seen += &screen.settle().text();
        }
        screen.app.into_session()
    }

    #[track_caller]
    fn saw(&self, text: &str) {
        assert!(self.seen.contains(text), "no {text:?} in:\n{}", self.seen);
    }

    fn record(&mut self, flags: &[Flags]) -> Vec<PastGame> {
        self.run(flags, "", "").history().unwrap().games().to_vec()
    }
}

fn small(options: &mut LaunchOptions) {
    (options.rules, options.mode) = (rules(Variant::Classic, 5, 4, 4), Some(Mode::TwoPlayer));
}

fn computer(options: &mut LaunchOptions) {
    small(options);
    (options.mode, options.first) = (Some(Mode::Computer), Some(Seat::Person));
}

fn ann(options: &mut LaunchOptions) {
    options.profile = "Ann".parse().ok();
}

#[test]
fn a_resumed_game_goes_into_its_own_players_record() {
    in_both(|visits| {
        visits.run(&[computer, ann], "1", "1");
        let bo: Flags = |it| it.profile = "Bo".parse().ok();
        assert!(visits.run(&[bo], "", "").resumable().is_none());
        visits.run(&[], "resume resign yes resign", "rxxaxx");
        visits.saw("Your rating is now");
        assert_eq!(visits.record(&[ann]).len(), 2);
        assert!(visits.record(&[]).is_empty());
    });
}

#[test]
fn only_a_game_without_help_is_rated_after_resuming() {
    for (words, keys, is_rated) in [
        ("1", "1,^", true),
        ("1 hints on", "1v", false),
        ("1 analyse", "1b", false),
        ("1 hint", "1i", false),
        ("1 warn on\n2", "1!2", false),
    ] {
        in_both(|visits| {
            visits.run(&[computer], words, keys);
            assert_eq!(visits.seen.contains("not rated"), !is_rated, "{words}");
            visits.run(&[], "resume back resign", "r^xx");
            let record = visits.record(&[]);
            assert_eq!(record[0].rated_result().is_some(), is_rated, "{words}");
        });
    }
}

#[test]
fn an_earlier_save_is_rated_only_if_nothing_happened_after_it() {
    for (words, keys, is_rated) in [("", "", true), ("hint", "i", false), ("2", "2", false)] {
        in_both(|visits| {
            visits.run(
                &[computer],
                &format!("1 save @{words}"),
                &format!("1s@\n{keys}"),
            );
            let session = visits.run(&[], "load @resign", "o@\nxx");
            assert_eq!(session.unfinished_games().is_empty(), words != "2");
            drop(session);
            let record = visits.record(&[]);
            assert_eq!(record[0].rated_result().is_some(), is_rated, "{words}");
        });
    }
}

#[test]
fn the_loss_of_the_rating_is_told_once() {
    let mut session = Session::new(Launch::menu().options);
    let script = "level auto yes yes 1 hint undo hint";
    let seen = console::transcript(&mut session, script.as_bytes(), true);
    assert_eq!(seen.matches("This game is not rated").count(), 1, "{seen}");
}

#[test]
fn a_game_whose_level_changed_is_unrated_and_under_no_one_level() {
    let weak: Flags = |it| it.level = Some(Strength::Level(Level::Random));
    let second: Flags = |it| it.first = Some(Seat::Computer);
    in_both(|visits| {
        visits.run(&[computer, weak, second], "level 20 resign", "d20\nxx");
        visits.run(&[computer, weak], "level 20 resign", "d20\nxx");
        let record = visits.record(&[]);
        assert_eq!(record[0].contestant(Side::First), Contestant::Mixed);
        assert_eq!(record[0].rated_result(), None);
        assert_eq!(record[1].rated_result(), Some((Level::Perfect, 0.0)));
    });
}

#[test]
fn a_resumed_replay_is_still_a_replay() {
    in_both(|visits| {
        visits.run(&[small], "1 2 1 2 1 2 1 replay 7 3", "1212121br3");
        let session = visits.run(&[], "resume\n2", "r2");
        assert!(session.is_replay() && session.game().is_over());
        drop(session);
        assert_eq!(visits.record(&[]).len(), 1);
    });
}

#[test]
fn a_saved_replay_is_not_counted_either() {
    in_both(|visits| {
        visits.run(&[small], "1 2 1 2 1 2 1 replay 7 save @", "1212121brs@\n");
        assert!(visits.run(&[], "load @1", "o@\n1").game().is_over());
        assert_eq!(visits.record(&[]).len(), 1);
    });
}

#[test]
fn a_match_outlasts_quitting_between_its_games() {
    let friends: Flags = |it| (it.names, it.best_of) = (vec!["Ann".into(), "Bo".into()], Some(3));
    in_both(|visits| {
        visits.run(&[small, friends], "1 2 1 2 1 2 1", "1212121");
        visits.run(&[], "resume yes", "ra");
        visits.saw("Game 2 of 3");
        let session = visits.run(&[], "resume resign", "rxx");
        assert_eq!(
            session.tally().to_string(),
            "Ann wins 2, Bo wins 0, Draws 0"
        );
        assert!(session.unfinished_games().is_empty());
        drop(session);
        assert_eq!(visits.record(&[]).len(), 2);
    });
}

#[test]
fn warnings_come_back_with_their_game() {
    in_both(|visits| {
        visits.run(&[small], "warn b\n1 2 1 2 1", "!!12121");
        assert_eq!(
            visits.run(&[], "resume\n5", "r5").game().position(),
            "12121"
        );
    });
}

#[test]
fn an_analysis_is_resumed_however_it_was_left() {
    let paste = ("5/5/5/x4\n", "{5/5/5/x4}");
    for (words, keys) in [("quit", "q"), ("new", "n\n"), paste] {
        in_both(|visits| {
            let words = format!("analyse\n2 2 undo\n3\n{words}");
            visits.run(&[small], &words, &format!("b22,3{keys}"));
            let games = visits.run(&[], "", "").unfinished_games().len();
            // The pasted board is an analysis too, and the later one.
            let (words, keys) = [("resume", "r"), ("open 2", "gj\n")][games - 1];
            let session = visits.run(&[], words, keys);
            assert_eq!(session.activity(), ActivityKind::Analysis);
            assert_eq!(session.board().position(), "23");
        });
    }
}

#[test]
fn a_pasted_board_replaces_a_game_only_after_a_yes() {
    for (answer, position) in [("n", "1"), ("y", "5/5/5/2x2")] {
        in_both(|visits| {
            let (words, keys) = (
                format!("1\n5/5/5/2x2\n{answer}"),
                format!("1{{5/5/5/2x2}}{answer}"),
            );
            assert_eq!(
                visits.run(&[small], &words, &keys).game().position(),
                position
            );
            visits.saw("Leave this game for that position?");
        });
    }
}

#[test]
fn a_position_is_shown_as_it_would_be_read() {
    let from_zero: Flags = |it| it.counting = Counting::FromZero;
    in_both(|visits| {
        visits.run(&[small, from_zero], "4 4 5 analyse position", "445bc");
        visits.saw("Moves: 334");
    });
}

#[test]
fn why_position_stats_and_save_work_in_an_exercise() {
    in_both(|visits| {
        let words = "puzzle why position stats save @";
        let session = visits.run(&[small], words, "xxpy^c^t^f@\n");
        for text in ["Bin ", "Board: ", "No rating", "Saved to"] {
            visits.saw(text);
        }
        assert!(!session.training().unwrap().is_flawless());
        let saved = crate::game::Game::load(visits.folder.path().join("save"));
        assert_eq!(saved.unwrap().current(), session.board().current());
    });
}

#[test]
fn the_help_of_the_analysis_board_offers_nothing_of_the_games() {
    in_both(|visits| {
        let session = visits.run(&[small], "1 analyse help resign", "1b?");
        visits.saw("side line");
        for word in ["names", "best-of", "warn", "give up", "resign,"] {
            assert!(!visits.seen.contains(word), "{word}");
        }
        assert!(!session.game().is_over());
    });
}
