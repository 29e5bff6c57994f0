//! Lessons, the drill and the player's own mistakes, played through a `Training`.

use crate::coach::*;
use crate::engine::{Limit, Prospect};
use crate::game::{Game, Rules, Square};
use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Duration;

/// One table serves all of these tests.
static COACH: LazyLock<Coach> = LazyLock::new(|| Coach::new(Duration::from_secs(600)));

fn classic(position: &str) -> Game {
    Game::from_position(Rules::default(), position).unwrap()
}

fn advance(training: &mut Training) -> Option<Source> {
    training.next_puzzle(&Limit::none()).unwrap();
    training.exercise().map(|exercise| exercise.source)
}

fn play(training: &mut Training, bin: usize) -> Response {
    let square = training.game().landing(bin - 1).unwrap();
    training.attempt(square, &Limit::none()).unwrap()
}

fn solve(training: &mut Training) {
    while training.is_open() {
        let line = training.clone().give_up(&Limit::none()).unwrap();
        let response = training.attempt(line[0], &Limit::none());
        assert!(!matches!(response, None | Some(Response::Wrong { .. })));
    }
}

/// The drill, at its first exercise.
fn drill(missed: &[&str]) -> Training {
    let missed = missed.iter().map(|position| classic(position)).collect();
    let mut training = Training::of_lesson(COACH.clone(), Lesson::all().last().unwrap(), 1, missed);
    while advance(&mut training).is_none() {}
    training
}

fn results(training: &mut Training) -> Vec<String> {
    let described = training.take_achievements().into_iter().map(|it| match it {
        Achievement::Puzzle {
            idea,
            solved,
            own_mistake,
            ..
        } => {
            format!("{idea} solved={solved} own={own_mistake}")
        }
        Achievement::Drill { game, passed } => format!("{} passed={passed}", game.position()),
        Achievement::Lesson(lesson) => lesson.name.clone(),
    });
    described.collect()
}

#[test]
fn a_lesson_is_done_once_no_exercise_of_it_was_skipped() {
    for lesson in Lesson::all().iter().filter(|lesson| !lesson.drill) {
        for skips in [false, true] {
            let mut training = Training::of_lesson(COACH.clone(), lesson, 0, Vec::new());
            while !training.is_last() {
                advance(&mut training);
                if !skips || training.is_last() {
                    solve(&mut training);
                }
            }
            let done = if skips {
                vec![]
            } else {
                vec![lesson.name.clone()]
            };
            assert_eq!(results(&mut training), done);
        }
    }
}

#[test]
fn the_drill_tries_every_first_reply() {
    let mut training = drill(&[]);
    let mut reply = |_| {
        let response = play(&mut training, 4);
        advance(&mut training);
        format!("{response:?}")
    };
    assert_eq!((0..7).map(&mut reply).collect::<HashSet<_>>().len(), 7);
}

#[test]
fn the_drill_stops_at_a_move_that_lets_the_win_go_and_brings_it_back() {
    let mut training = drill(&[]);
    for bin in [3, 1] {
        assert!(matches!(play(&mut training, bin), Response::Wrong { .. }));
        assert_eq!(training.game().position(), "start");
    }
    solve(&mut training);
    assert!(training.game().is_over());
    assert_eq!(
        results(&mut training),
        ["start passed=false", "first-player"]
    );

    assert!(matches!(advance(&mut training), Some(Source::DrillMiss)));
    assert_eq!(play(&mut training, 4), Response::Solved);
    assert_eq!(results(&mut training), ["start passed=true"]);
    assert!(matches!(advance(&mut training), Some(Source::Drill)));
}

#[test]
fn a_position_that_is_missed_again_waits_for_another_game() {
    let mut training = drill(&["44"]);
    assert_eq!(training.game().position(), "44");
    play(&mut training, 1);
    solve(&mut training);
    assert_eq!(results(&mut training), ["44 passed=false"]);
    assert!(matches!(advance(&mut training), Some(Source::Drill)));
    advance(&mut training);
    assert_eq!(training.game().position(), "44");
}

#[test]
fn own_mistakes_come_back_between_puzzles_with_a_fair_goal() {
    let mut training = Training::of_puzzles(COACH.clone(), Rules::default(), 1, Default::default());
    // In the first, every move loses at once.
    let mistakes = ["44553", "443452", "start", "34454455", "142424"];
    training.bring_back(mistakes.map(classic).into());
    let mut goals = Vec::new();
    for _ in 0..4 {
        assert!(matches!(advance(&mut training), Some(Source::OwnMistake)));
        goals.push(training.exercise().unwrap().goal);
        assert!(matches!(advance(&mut training), Some(Source::Puzzle(2))));
    }
    assert_eq!(goals[1..3], [Goal::KeepWin, Goal::Hold]);
    assert!(
        matches!(
            goals[..],
            [Goal::WinIn(_) | Goal::KeepWin, .., Goal::Survive(1)]
        ),
        "{goals:?}"
    );
}

#[test]
fn clues_tell_the_idea_then_the_cells_and_only_the_move_fails_the_puzzle() {
    let mut training = Training::of_puzzles(COACH.clone(), Rules::default(), 1, Default::default());
    training.bring_back(vec![classic("224447")]);
    advance(&mut training);
    let mut clue = || training.clue(&Limit::none()).unwrap();
    let floor = |column| Square { column, row: 0 };
    assert_eq!(clue(), Clue::Idea(Idea::DoubleThreat));
    assert_eq!(clue(), Clue::Cells(vec![floor(0), floor(4)]));

    let mut helped = training.clone();
    solve(&mut helped);
    assert_eq!((helped.streak(), results(&mut helped)), (0, vec![]));

    assert_eq!(training.clue(&Limit::none()), Some(Clue::Move(floor(2))));
    solve(&mut training);
    assert_eq!(
        results(&mut training),
        ["double-threat solved=false own=true"]
    );
}

#[test]
fn every_topic_has_puzzles_that_are_about_it() {
    let solver = COACH.puzzle_solver(Rules::default()).unwrap();
    for &topic in Topic::ALL {
        assert_eq!(
            topic.name().to_uppercase().replace('-', " ").parse(),
            Ok(topic)
        );
        let choice = PuzzleChoice {
            depth: None,
            topic: Some(topic),
        };
        let mut training = Training::of_puzzles(COACH.clone(), Rules::default(), 1, choice);
        advance(&mut training);
        let Exercise { game, goal, .. } = training.exercise().unwrap().clone();
        let right = solver.moves_reaching(&game, goal.target(&game), &Limit::none());
        let is_alone = right.unwrap().len() == 1;
        assert!(is_alone || topic == Topic::Idea(Idea::OpenThree), "{topic}");
        match topic {
            Topic::Idea(idea) => assert_eq!(training.reason().unwrap().idea, idea),
            Topic::Defence => {
                assert_eq!(goal, Goal::Hold);
                assert_ne!(solver.prospect(&game, &Limit::none()), Ok(Prospect::Loss));
            }
        }
        solve(&mut training);
    }
}

#[test]
fn puzzles_that_follow_a_rating_take_its_depth_and_mix_in_defences() {
    let mut training = Training::of_puzzles(COACH.clone(), Rules::default(), 1, Default::default());
    training.follow(3);
    let goals = [(); 4].map(|()| {
        advance(&mut training);
        training.exercise().unwrap().goal
    });
    assert_eq!(
        goals,
        [Goal::WinIn(3), Goal::WinIn(3), Goal::WinIn(3), Goal::Hold]
    );
}
