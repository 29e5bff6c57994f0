//! Lessons, the drill and the player's own mistakes, played through a `Training`.

use crate::coach::strategy::{Basis, Entry, Follower, Strategy};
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
    training.advance(&Limit::none()).unwrap();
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
        assert!(!matches!(response, None | Some(Response::Wrong(_))));
    }
}

fn training_of(course: Course, queue: impl IntoIterator<Item = Assignment>) -> Training {
    Training::new(COACH.clone(), course, Vec::from_iter(queue), 1)
}

fn set(positions: &[&str], source: Source) -> Vec<Assignment> {
    Vec::from_iter(
        positions
            .iter()
            .map(|position| Assignment::Position(classic(position), source)),
    )
}

fn puzzles(topic: Option<Topic>, mistakes: &[&str]) -> Training {
    let course = Course::Puzzles(Rules::default(), PuzzleChoice::of(topic));
    training_of(course, set(mistakes, Source::OwnMistake))
}

/// The drill, at its first exercise.
fn drill(missed: &[&str]) -> Training {
    let course = Course::Lesson(Lesson::of_the_drill());
    let mut training = training_of(course, set(missed, Source::DrillMiss));
    advance(&mut training);
    training
}

/// A run of one exercise, at its start.
fn one(position: &str, source: Source) -> Training {
    let mut training = training_of(Course::Today, set(&[position], source));
    advance(&mut training);
    training
}

fn entry_at(position: &str) -> &'static Entry {
    Follower::of(&classic(position)).unwrap().entry().unwrap()
}

fn tried(entry: &Entry, passed: bool) -> String {
    format!("entry {} passed={passed}", entry.index)
}

fn results(training: &mut Training) -> Vec<String> {
    let described = training
        .take_achievements()
        .into_iter()
        .map(|achievement| match achievement {
            Achievement::Puzzle {
                idea,
                solved,
                own_mistake,
                ..
            } => {
                format!("{idea} solved={solved} own={own_mistake}")
            }
            Achievement::Drill { game, passed } => format!("{} passed={passed}", game.position()),
            Achievement::Entry { entry, passed } => tried(entry, passed),
            Achievement::Seen(_) => "seen".to_owned(),
            Achievement::Beaten(challenge) => format!("beat {challenge}"),
            Achievement::Lesson(lesson) => lesson.name.clone(),
            Achievement::Step(_) => String::new(),
        });
    described.filter(|words| !words.is_empty()).collect()
}

#[test]
fn a_lesson_is_done_once_no_exercise_of_it_was_skipped() {
    for lesson in Lesson::all()
        .iter()
        .filter(|lesson| !lesson.drill && lesson.chapter.is_none())
    {
        for skips in [false, true]
            .into_iter()
            .take(if lesson.number() < 3 { 2 } else { 1 })
        {
            let mut training = training_of(Course::Lesson(lesson), Assignment::steps(lesson));
            for left in (0..lesson.steps.len()).rev() {
                advance(&mut training);
                if !skips || left == 0 {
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
        assert!(matches!(play(&mut training, bin), Response::Wrong(_)));
        assert_eq!(training.game().position(), "start");
    }
    solve(&mut training);
    assert!(training.game().is_over());
    assert_eq!(results(&mut training), ["start passed=false", "drill"]);

    assert!(matches!(advance(&mut training), Some(Source::DrillMiss)));
    assert_eq!(play(&mut training, 4), Response::Solved);
    assert_eq!(results(&mut training), ["start passed=true"]);
    assert!(matches!(advance(&mut training), Some(Source::Drill(_))));
}

#[test]
fn a_position_that_is_missed_again_waits_for_another_game() {
    let mut training = drill(&["44"]);
    assert_eq!(training.game().position(), "44");
    play(&mut training, 1);
    solve(&mut training);
    assert_eq!(results(&mut training), ["44 passed=false"]);
    assert!(matches!(advance(&mut training), Some(Source::Drill(_))));
    advance(&mut training);
    assert_eq!(training.game().position(), "44");
}

#[test]
fn own_mistakes_come_back_between_puzzles_with_a_fair_goal() {
    let mut training = puzzles(None, &["44553", "443452", "start", "34454455", "142424"]); // In the first, every move loses at once.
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
    let mut training = puzzles(None, &["224447"]);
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
        let mut training = puzzles(Some(topic), &[]);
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
    let mut training = puzzles(None, &[]);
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

#[test]
fn the_course_is_passed_by_beating_every_reply_and_then_perfect() {
    let mut training = training_of(Course::Lesson(Lesson::of_the_drill()), []);
    training.set_beaten([1, 2, 3, 4, 5, 6].map(Challenge::Reply).into());
    for name in ["7", "perfect"] {
        advance(&mut training);
        solve(&mut training);
        assert_eq!(results(&mut training), [&format!("beat {name}"), "drill"]);
    }
    assert_eq!(training.challenges_left(), []);
}

#[test]
fn a_slower_win_is_no_miss() {
    let mut training = one("4455", Source::MissedPuzzle(2));
    assert!(matches!(play(&mut training, 4), Response::WinsToo(_)));
    assert_eq!(training.game().position(), "4455");
    solve(&mut training);
    assert_eq!(
        results(&mut training),
        ["double-threat solved=true own=false"]
    );
}

#[test]
fn a_short_loss_is_shown_to_its_end() {
    let mut training = one("445", Source::OwnMistake);
    let Response::Wrong(wrong) = play(&mut training, 1) else {
        panic!("bin 1 allows an open three");
    };
    let end = (wrong.line.iter()).fold(classic("445"), |game, &square| game.after(square).unwrap());
    assert!(end.is_over() && wrong.line.len() == 4);
}

#[test]
fn a_cards_first_clue_is_a_trap_and_not_its_move() {
    let mut training = one("45", Source::Due(entry_at("45")));
    let Some(Clue::Card(reason)) = training.clue(&Limit::none()) else {
        panic!("the position has a card");
    };
    let cell = |name| training.game().parse_move(name).unwrap();
    let clue =
        crate::coach::wording::reasons::card_clue(Default::default(), training.game(), &reason);
    assert!(clue.last().unwrap().starts_with("not 5: "), "{clue:?}");
    assert!(!clue.concat().contains("play 2"), "{clue:?}");
    let answer = Clue::Move(cell("b1"));
    assert_eq!(training.clue(&Limit::none()), Some(answer));
}

#[test]
fn a_line_is_shown_then_played_to_the_win_and_counts_its_entries() {
    let lines = Strategy::get().lines();
    let without_plan = lines.iter().find(|line| line.end().is_card());
    for line in lines.iter().step_by(40).chain(without_plan) {
        let mut training =
            training_of(Course::Today, Assignment::line(line, &Knowledge::default()));
        advance(&mut training);
        solve(&mut training);
        assert_eq!(results(&mut training), [""; 0]);
        advance(&mut training);
        solve(&mut training);
        let results = results(&mut training);
        assert!(
            line.entries()
                .iter()
                .all(|entry| results.contains(&tried(entry, true)))
        );
        assert!(training.game().moves().starts_with(line.game().moves()));
        assert_eq!(training.game().is_over(), !line.end().is_card());
        assert!(training.knowledge().has_line(line));
    }
}

#[test]
fn a_card_takes_its_mirror_image_and_counts_one_miss() {
    for bin in [3, 5] {
        let mut training = one("444444", Source::Due(entry_at("444444")));
        assert_eq!(play(&mut training, bin), Response::Solved);
    }
    let mut training = one("46", Source::Due(entry_at("46")));
    for bin in [1, 4] {
        assert!(matches!(play(&mut training, bin), Response::Wrong(_)));
    }
    assert!(matches!(play(&mut training, 6), Response::WinsToo(_)));
    assert_eq!(play(&mut training, 2), Response::Solved);
    assert_eq!(results(&mut training), [tried(entry_at("46"), false)]);
}

#[test]
fn a_due_plan_is_drawn_only_by_a_clue_which_counts_as_a_miss() {
    let entries = Strategy::get().entries().iter();
    let is_read = |entry: &&Entry| {
        let follower = Follower::of(entry.game()).unwrap();
        matches!(follower.guidance().unwrap().basis, Basis::Plan(_)) && !follower.marks().is_empty()
    };
    let plan = entries.into_iter().find(is_read).unwrap();
    let mut training = one(&plan.game().position(), Source::Due(plan));
    let mut unaided = training.clone();
    solve(&mut unaided);
    assert!(unaided.game().is_over());
    assert_eq!(results(&mut unaided), [tried(plan, true)]);

    assert_eq!(
        training
            .shown_plan()
            .map(|plan| plan.marks())
            .unwrap_or_default(),
        []
    );
    assert_eq!(training.clue(&Limit::none()), Some(Clue::Plan));
    assert_ne!(
        training
            .shown_plan()
            .map(|plan| plan.marks())
            .unwrap_or_default(),
        []
    );
    assert!(matches!(training.clue(&Limit::none()), Some(Clue::Rule(_))));
    solve(&mut training);
    assert_eq!(results(&mut training), [tried(plan, false)]);
}

#[test]
fn the_drill_steers_for_the_plan_that_is_known_least() {
    let entries = Strategy::get().entries().iter();
    let weak = entries.rev().find(|entry| !entry.is_card()).unwrap();
    let reply = weak.game().moves()[1].column + 1;
    let mut training = training_of(Course::Lesson(Lesson::of_the_drill()), []);
    training.set_knowledge(Knowledge::of(|entry| {
        Recall::Learnt(5 * usize::from(entry != weak))
    }));
    training.set_beaten(
        Challenge::all()
            .filter(|&other| other != Challenge::Reply(reply))
            .collect(),
    );
    advance(&mut training);
    while let Some(follower) = training.follower() {
        let square = follower.guidance().unwrap().moves[0];
        training.attempt(square, &Limit::none()).unwrap();
    }
    assert!(results(&mut training).contains(&tried(weak, true)));
}

#[test]
fn a_missed_win_in_one_is_called_that_and_leads_to_the_first_lesson() {
    let mut drill = one("171717", Source::Due(entry_at("44")));
    assert!(matches!(play(&mut drill, 4), Response::Wrong(wrong) if wrong.missed_a_win));
    assert_eq!(drill.stops()[0].lesson.number(), 1);
}

#[test]
fn a_games_mistakes_come_one_by_one_and_then_a_summary() {
    let game = classic("44354554353321745534736766");
    let review = COACH.review(&game, &Limit::none(), |_, _| {}).unwrap();
    let mut training = training_of(Course::Mistakes, [Assignment::MistakesOf(review.into())]);
    let mut numbers = Vec::new();
    while let Some(Source::Reviewed(played)) = advance(&mut training) {
        numbers.push(training.game().moves().len() + 1);
        let again = training.clone().attempt(played, &Limit::none());
        assert!(matches!(
            again,
            Some(Response::Wrong(_) | Response::WinsToo(_))
        ));
        solve(&mut training);
    }
    assert!(numbers.is_sorted() && numbers.contains(&15) && numbers.contains(&19));
    assert_eq!(training.summary().unwrap().flawless, numbers.len());
}
