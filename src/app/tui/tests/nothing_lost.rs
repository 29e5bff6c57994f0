//! Quitting and coming back, in words and in keys: whose game it is, whether it is rated, the match
//! and the analysis all last.

use super::visits::{Flags, computer, in_both, small};
use crate::app::session::{Choices, LaunchOptions, Strength};
use crate::game::{Counting, Game, Seat, Side};
use crate::player::Level;
use crate::store::record::Contestant;

const UNRATED: &str = "so this game will";

fn ann(options: &mut LaunchOptions) {
    options.profile = "Ann".parse().ok();
}

#[test]
fn a_resumed_game_goes_into_its_own_players_record() {
    in_both(|visits| {
        visits.run(&[computer, ann], "1");
        let bo: Flags = |options| options.profile = "Bo".parse().ok();
        assert!(
            visits
                .run(&[bo], "")
                .session()
                .unfinished_games()
                .is_empty()
        );
        visits.run(&[], "resume; resign; rematch; resign");
        let record = visits.record(&[ann]);
        assert!(record.len() == 2 && record.iter().all(|game| game.rated_result().is_some()));
        assert!(visits.record(&[]).is_empty());
    });
}

#[test]
fn only_a_game_without_help_is_rated_after_resuming() {
    for (script, is_rated) in [
        ("1; look; back", true),
        ("1; hints on", false),
        ("1; analyse", false),
        ("1; hint", false),
        ("1; warn on; 2", false),
    ] {
        in_both(|visits| {
            assert_eq!(
                visits.run(&[computer], script).seen.contains(UNRATED),
                !is_rated,
                "{script}"
            );
            let back = if script.ends_with("analyse") {
                "back"
            } else {
                ""
            };
            visits.run(&[], &format!("resume; {back}; resign"));
            assert_eq!(
                visits.record(&[])[0].rated_result().is_some(),
                is_rated,
                "{script}"
            );
        });
    }
}

#[test]
fn an_earlier_save_is_rated_only_if_nothing_happened_after_it() {
    for (script, is_rated) in [("", true), ("hint", false), ("2", false)] {
        in_both(|visits| {
            visits.run(&[computer], &format!("1; save @; {script}"));
            let unfinished = visits
                .run(&[], "load @; resign")
                .session()
                .unfinished_games();
            assert_eq!(unfinished.is_empty(), script != "2");
            assert_eq!(
                visits.record(&[])[0].rated_result().is_some(),
                is_rated,
                "{script}"
            );
        });
    }
}

#[test]
fn the_loss_of_the_rating_is_told_once() {
    in_both(|visits| {
        let mut run = visits.run(&[computer], "1; hint");
        run.saw(UNRATED).seen.clear();
        assert!(
            !run.play("undo; hint").seen.contains(UNRATED),
            "{}",
            run.seen
        );
    });
}

#[test]
fn a_game_whose_level_changed_is_unrated_and_under_no_one_level() {
    let weak: Flags = |options| options.level = Some(Strength::Level(Level::Random));
    let second: Flags = |options| options.first = Some(Seat::Computer);
    in_both(|visits| {
        visits.run(&[computer, weak, second], "level 20; resign");
        visits.run(&[computer, weak], "level 20; resign");
        let record = visits.record(&[]);
        assert_eq!(record[0].contestant(Side::First), Contestant::Mixed);
        assert_eq!(record[0].rated_result(), None);
        assert_eq!(record[1].rated_result(), Some((Level::Perfect, 0.0)));
    });
}

#[test]
fn a_resumed_replay_is_still_a_replay() {
    in_both(|visits| {
        visits.run(&[small], "1 2 1 2 1 2 1; analyse; replay; 3");
        let view = visits.run(&[], "resume; 2").session().view();
        assert!(view.title == "Replay" && view.board.game.is_over());
        assert_eq!(visits.record(&[]).len(), 1);
    });
}

#[test]
fn a_saved_replay_is_not_counted_either() {
    in_both(|visits| {
        visits.run(&[small], "1 2 1 2 1 2 1; analyse; replay; save @");
        assert!(visits.run(&[], "load @; 1").session().game().game.is_over());
        assert_eq!(visits.record(&[]).len(), 1);
    });
}

#[test]
fn a_match_outlasts_quitting_between_its_games() {
    let friends: Flags =
        |options| (options.names, options.best_of) = (vec!["Ann".into(), "Bo".into()], Some(3));
    in_both(|visits| {
        visits.run(&[small, friends], "1 2 1 2 1 2 1");
        visits.run(&[], "resume; rematch").saw("Game 2 of 3");
        let mut run = visits.run(&[], "resume; resign");
        assert!(
            run.session()
                .summary()
                .contains("Ann wins 2, Bo wins 0, Draws 0")
        );
        assert!(run.session().unfinished_games().is_empty());
        assert_eq!(visits.record(&[]).len(), 2);
    });
}

#[test]
fn warnings_come_back_with_their_game() {
    in_both(|visits| {
        visits.run(&[small], "warn second; 1 2 1 2 1");
        assert_eq!(visits.run(&[], "resume; 5").position(), "12121");
    });
}

#[test]
fn a_head_start_and_warnings_are_remembered_for_the_same_kind_of_game() {
    in_both(|visits| {
        visits.run(&[small], "handicap second 1; warn on");
        let mut run = visits.run(&[small], "");
        assert_eq!(run.session().game().handicap.steps, -1);
        assert!(run.session().summary().contains("warn Everybody"));
        let mut alone = visits.run(&[computer], "");
        assert_eq!(alone.session().game().handicap.steps, 0);
        assert!(alone.session().summary().contains("warn Nobody"));
    });
}

#[test]
fn an_unfinished_game_is_offered_first_and_remembers_its_front_end() {
    in_both(|visits| {
        visits.run(&[small], "1 2");
        let mut run = visits.run(&[], "");
        run.saw("Unfinished game: Connect Four, 5x4, after 2 moves");
        assert_eq!(
            Choices::at_launch(run.session().options()).was_full_screen,
            visits.is_full_screen
        );
    });
}

#[test]
fn an_analysis_is_resumed_however_it_was_left() {
    for ending in ["quit", "new", "5/5/5/x4"] {
        in_both(|visits| {
            visits.run(&[small], &format!("analyse; 2 2; undo; 3; {ending}"));
            // The pasted board is an analysis too, and the later one.
            let script = match visits.run(&[], "").session().unfinished_games().len() {
                1 => "resume",
                _ if visits.is_full_screen => "games 2",
                _ => "open 2",
            };
            let view = visits.run(&[], script).session().view();
            assert_eq!(
                (view.title, view.board.game.position()),
                ("Analysis".into(), "23".into())
            );
        });
    }
}

#[test]
fn a_finished_game_with_notes_is_listed_once() {
    in_both(|visits| {
        visits.run(&[small], "1 2 1 2 1 2 1; review; analyse; 5; back; quit");
        let mut run = visits.run(&[], "");
        run.seen.clear();
        let list = &run.play("games").saw("Game with your notes").seen;
        assert!(
            !list.contains("Unfinished") && !list.contains(" won"),
            "{list}"
        );
    });
}

#[test]
fn quitting_asks_first_if_the_autosave_has_failed() {
    in_both(|visits| {
        std::fs::write(visits.folder.path().join("unfinished"), "").unwrap();
        let mut run = visits.run(&[small], "1; quit");
        assert_eq!(
            run.saw("will be lost").session().close().unwrap(),
            "This game could not be saved, and is lost."
        );
    });
}

#[test]
fn a_pasted_board_replaces_a_game_only_after_a_yes() {
    for (answer, position) in [("no", "1"), ("yes", "5/5/5/2x2")] {
        in_both(|visits| {
            let mut run = visits.run(&[small], &format!("1; 5/5/5/2x2; {answer}"));
            assert_eq!(
                run.saw("Leave this game for that position?").position(),
                position
            );
        });
    }
}

#[test]
fn a_position_is_shown_as_it_would_be_read() {
    let from_zero: Flags = |options| options.counting = Counting::FromZero;
    in_both(|visits| {
        _ = visits
            .run(&[small, from_zero], "4 4 5; analyse; position")
            .saw("Moves: 334")
    });
}

#[test]
fn asking_why_in_an_exercise_is_help_and_saving_saves_its_board() {
    in_both(|visits| {
        let mut run = visits.run(&[small], "puzzle; why; save @");
        assert!(!run.saw("Saved to").session().is_flawless());
        let saved = Game::load(visits.save()).unwrap();
        assert_eq!(saved.current(), run.session().view().board.game.current());
    });
}

#[test]
fn the_analysis_board_offers_nothing_of_the_games() {
    in_both(|visits| {
        let mut run = visits.run(&[small], "1; analyse; undo; 2");
        run.seen.clear();
        run.play("more").saw("side line");
        for words in ["who is playing", "play a match", "a warning", "give up"] {
            assert!(!run.seen.contains(words), "{words}");
        }
        assert!(!run.session().game().game.is_over());
    });
}
