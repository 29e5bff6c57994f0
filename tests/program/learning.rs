//! Lessons, the drill and puzzles by idea, in the console and in the record.

use crate::support::{Sandbox, run};
use serde_json::Value;

/// The moves that solve the first lesson.
const FIRST_LESSON: &str = "4 4 2 3";

#[test]
fn a_lesson_is_chosen_at_the_first_question_and_leads_on_to_the_next() {
    let seen = run("", format!("learn 1 {FIRST_LESSON} yes learn no new no 4"));
    seen.says("Lesson 1, step 6 of 6")
        .says("You have done lesson 1.")
        .says("Lesson 2, step 2 of 5")
        .says(" 1 Win, or else block (done)")
        .says("Which lesson? [2] ");
    assert!(seen.moves().ends_with("3 4") && seen.status == 0);
}

#[test]
fn a_page_lights_the_cells_that_it_names() {
    let seen = run("learn 2", "");
    seen.says("|   |{ }| A | A | A |{ }|   |");
}

#[test]
fn a_wrong_move_is_refuted_and_clues_come_in_stages() {
    let seen = run("learn 1", "1 hint hint");
    seen.says("Not bin 1: it does not complete a line.")
        .says("Look at a1 and d4. Type hint again for more.")
        .says("Play bin 4.");
    let seen = run("puzzle --depth 2 --seed 5", "hint hint hint solution");
    seen.says("The idea here is a double threat.")
        .says("Look at ")
        .says("\nThe idea: a double threat. ");
}

#[test]
fn the_lesson_on_following_up_shows_a_solution_that_does() {
    run("learn 10", "solution").says("The solution: 1 (1) 1 (");
}

#[test]
fn numbers_that_are_no_lesson_are_refused() {
    for number in ["0", "25", "x", "1 2"] {
        run(&format!("learn {number}"), "").fails(2, "from 1 to 24");
    }
    run("", "learn 99").says("numbered from 1 to 24");
    run("learn", "99 3")
        .says("lessons are numbered from 1 to")
        .says("Lesson 3, step 1");
}

#[test]
fn a_pipe_keeps_lessons_only_under_a_profile() {
    let home = Sandbox::new();
    home.run("learn 1", FIRST_LESSON);
    assert!(!home.data_folder().exists());
    home.run("learn 1 --profile Ann", FIRST_LESSON);
    home.run("learn --profile Ann", "").says("block (done)");
    assert!(!home.run("learn --profile Bo", "").out.contains("(done)"));
}

#[test]
fn the_drill_says_why_and_remembers_a_miss_for_the_next_run() {
    let home = Sandbox::new();
    let seen = home.run("learn 23 --profile Ann", "3 1 4");
    seen.says("Not bin 3: B answers with bin ")
        .says("and holds the draw.")
        .says("Right, as on the card. B defends with");
    let seen = home.run("learn 23 --profile Ann", "4");
    seen.says("This position has stopped you in the drill.")
        .says("Solved!");
}

#[test]
fn the_key_mistake_of_a_game_comes_back_as_a_puzzle() {
    let home = Sandbox::new();
    let game = "--first human --moves 142424 --profile Ann";
    home.run(game, "7 no").says("wins");
    let seen = home.run("puzzle --profile Ann", "solution");
    seen.says("You went wrong here in one of your games.");
}

#[test]
fn solved_puzzles_raise_the_rating_for_the_next_run() {
    let home = Sandbox::new();
    let solve_one = |seed: usize| {
        let puzzle = format!("puzzle --depth 2 --seed {seed}");
        let line = run(&puzzle, "solution").after("The solution: ")[0].to_owned();
        let bins: Vec<_> = line.matches(char::is_numeric).step_by(2).collect();
        let seen = home.run(&format!("{puzzle} --profile Ann"), bins.join(" "));
        // After so few puzzles the rating is a guess, which a player is not shown.
        assert!(!seen.out.contains("rating"), "{}", seen.out);
        let stats = home.run("stats --json --profile Ann", "").out;
        let stats: serde_json::Value = serde_json::from_str(&stats).unwrap();
        stats["puzzle_rating"].as_i64().unwrap()
    };
    assert!(solve_one(1) < solve_one(2));
}

#[test]
fn a_listed_defence_is_the_only_move_that_does_not_lose() {
    let listed = run("puzzle --idea Defense --depth 2 --list 3 --seed 1", "").out;
    assert_eq!(listed.lines().count(), 3);
    for (position, solution) in listed.lines().filter_map(|line| line.split_once(' ')) {
        let scores = run("solve --all", position).out;
        let scores = (1..).zip(scores.split_whitespace().skip(1));
        let holding = scores.filter(|(_, score)| !score.starts_with('-'));
        let bins: Vec<_> = holding.map(|(bin, _): (u8, _)| bin.to_string()).collect();
        assert_eq!(bins, [solution]);
    }
}

#[test]
fn puzzles_are_chosen_by_idea_with_a_flag_or_a_word() {
    run("puzzle --idea block --seed 1", "solution").says("The idea: a block.");
    let seen = run(
        "--seed 1",
        "puzzle win solution idea\nidea luck idea defence",
    );
    seen.says("The idea: a win in one.")
        .says("\nzugzwang ")
        .says("\"luck\" is not an idea that has puzzles")
        .says("find the only defence");
    run("puzzle --idea luck", "").fails(2, "choose from win, block");
}

#[test]
fn a_puzzle_that_is_not_found_names_a_depth_that_works() {
    run("puzzle --variant tictactoe --depth 9", "").fails(1, ": depth ");
    run("puzzle --idea double-threat --depth 5", "").fails(1, ": depth 2 works");
}

fn objects(command: &str) -> Vec<Value> {
    let listed = run(command, "").out;
    listed
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_strategy_is_listed_in_the_order_of_teaching_and_the_repertoire_is_its_cards() {
    let items = objects("learn --strategy --json");
    assert!(items[0]["position"] == "start" && items[0]["move"] == 4);
    let (cards, plans): (Vec<_>, Vec<_>) =
        items.into_iter().partition(|item| item["move"].is_u64());
    assert_eq!(cards, objects("learn --repertoire --json"));
    for plan in plans {
        let rows = plan["plan"].as_array().unwrap();
        assert!(rows.len() == 6 && rows.iter().all(|row| row.as_str().unwrap().len() == 7));
        assert!(plan["positions"][0].is_string() && plan["text"].is_string());
    }
    assert!(
        run("learn --repertoire", "")
            .out
            .starts_with("start 4\n44 4\n")
    );
    run("learn --json", "").fails(2, "--repertoire");
}

#[test]
fn the_strategy_is_followed_as_far_as_it_is_known() {
    assert_eq!(
        run("learn --follow 4444 4455 45", "").out,
        "4444 4 card\n4455 3 tactic\n45 2 card\n"
    );
    let known = run("learn --follow --known 1", "start\r\n\r\n44\r\n4455\r\n").out;
    assert_eq!(known, "start 4 card\n44 - -\n4455 3 tactic\n");
    run("learn --follow 4", "").fails(1, "the second player is to move");
    run("learn --follow 48", "").fails(1, "position 1");
    run("learn --known 3", "").fails(2, "--follow");
}

#[test]
fn todays_practice_has_what_is_due_then_the_next_lesson_and_then_an_end() {
    let home = Sandbox::new();
    home.run("--first human --moves 142424 --profile Ann", "7 no");
    let seen = home.run("learn today --profile Ann", format!("4 {FIRST_LESSON} 1"));
    seen.says("You went wrong here in one of your games.")
        .says("You have done lesson 1.")
        .says("That is all for today: 5 of 5 right at the first try.");
    home.run("stats --profile Ann", "")
        .says("Today's practice is lesson 2");
}

#[test]
fn a_plan_is_drawn_and_its_rule_is_said_at_each_move() {
    let seen = run("learn 13", "hint 2");
    seen.says("|+  |")
        .says("The plan has bin 2: with no mark to take, answer in the same bin.")
        .says("Right: with no mark to take, answer in the same bin. B defends");
}

/// A record in which Ann has read the lesson on plans, and then has these entries.
fn student(entries: &[String]) -> Sandbox {
    let home = Sandbox::new();
    let lesson = [
        r#"{"lesson":"reading-a-plan"}"#.to_owned(),
        r#"{"lesson":"pairs"}"#.to_owned(),
    ];
    let line = |entry| format!("{{\"version\":2,\"time\":1000000,\"entry\":{entry}}}\n");
    let folder = home.data_folder().join("records");
    std::fs::create_dir_all(&folder).unwrap();
    let record = String::from_iter(lesson.iter().chain(entries).map(line));
    std::fs::write(folder.join("profile-ann.jsonl"), record).unwrap();
    home
}

/// A success at a card whose move is `answer`.
fn card(board: &str, answer: &str) -> String {
    first_card(board).replace(r#""passed""#, &format!(r#""answer":"{answer}","passed""#))
}

/// A success at a card, as the first records have it.
fn first_card(board: &str) -> String {
    format!(
        r#"{{"card":{{"position":{{"rules":"classic 7x6 4","board":"{board}"}},"passed":true}}}}"#
    )
}

#[test]
fn a_line_is_shown_with_reasons_and_then_played_from_memory() {
    let home = student(&[]);
    let seen = home.run("learn 22 --profile Ann", "4 5 next 4 4 5");
    seen.says("Edge 1")
        .says("Play bin 5, beside the centre, on the far side from B's last disc.")
        .says("Not 1: ")
        .says("That wins too, but it is not the card's move.");
    home.run("stats --profile Ann", "").says("learnt 2 cards");
}

#[test]
fn a_first_card_stays_learnt_if_it_still_holds_and_is_told_if_it_has_changed() {
    let home = student(&["7/7/7/7/7/7", "7/7/7/7/7/o2x3"].map(first_card));
    let learnt = || home.run("stats --profile Ann --json", "");
    learnt().says(r#""cards_learnt":1"#);
    let seen = home.run("learn today --profile Ann", "5 4");
    seen.says("1 of ")
        .says("A card has changed")
        .says("You learnt bin 6 here.");
    learnt().says(r#""cards_learnt":2"#);
    assert!(
        !home
            .run("learn today --profile Ann", "")
            .out
            .contains("has changed")
    );
}

#[test]
fn a_student_is_told_their_card_in_a_hint_and_where_they_left_it_in_a_review() {
    let home = student(&[card("7/7/7/7/7/o2x3", "5")]);
    let game = "--first human --moves 41 --seed 1 --profile Ann";
    let departure = "left the strategy with bin 1, where the card has bin 5.";
    home.run(game, "hint 1 review")
        .says("Play 5. ")
        .says(departure);
    // Anyone else gets the quickest win, and no word of a strategy that they have not begun.
    let seen = Sandbox::new().run(game, "hint 1 review");
    assert!(!seen.says("Play 4. ").out.contains("the card"));
    run("review 411", "").says(&format!("At move 3, A {departure}"));
}

#[test]
fn a_card_that_was_learnt_with_another_move_says_so() {
    let home = student(&[card("7/7/7/7/7/o2x3", "7")]);
    home.run("learn today --profile Ann", "")
        .says("You learnt bin 7 here.");
}

#[test]
fn a_chapter_says_why_it_starts_with_the_lesson_on_plans() {
    run("learn 19", "").says("Lesson 19 needs this one first.");
}

#[test]
fn a_puzzle_that_was_given_up_is_not_rated_when_it_is_solved_later() {
    let (home, puzzle) = (Sandbox::new(), "puzzle --depth 2 --seed 5 --profile Ann");
    let line = home.run(puzzle, "solution").after("The solution: ")[0].to_owned();
    let bins: Vec<_> = line.matches(char::is_numeric).step_by(2).collect();
    let before = home.run("stats --profile Ann --json", "").out;
    home.run(puzzle, bins.join(" ")).says("Solved!");
    assert_eq!(home.run("stats --profile Ann --json", "").out, before);
}

#[test]
fn a_games_mistakes_are_gone_through_and_a_replay_speaks_of_its_move() {
    let game = "--first human --moves 142424 --seed 1";
    let seen = run(game, "7 mistakes next 7 4 quit");
    seen.says("The game went on with bin 7. Find a better move.")
        .says("Not bin 7: ")
        .says("Those were all the mistakes: 0 of 1");
    let replayed = run(game, "7 replay 7 4").out;
    let (_, after) = replayed.split_once("A replay").unwrap();
    assert!(after.contains("block"), "{after}");
}

#[cfg(unix)]
#[test]
fn a_person_is_offered_today_goes_on_with_enter_and_is_greeted_next_time() {
    use crate::pty::Terminal;

    let home = Sandbox::new();
    let mut terminal = Terminal::open(&home, "learn");
    terminal
        .wait_for("lesson 1 (Win, or else block)")
        .send("1\n");
    terminal
        .send("\n4\n\n\n1\n")
        .wait_for("Press Enter to go back");
    terminal.send("4\n\n2\n\n3\n").wait_for("Go on to lesson 2");
    terminal.send("\n").wait_for("Lesson 2, step 1");
    assert_eq!(terminal.send("quit\n").finish(), 0);
    Terminal::open(&home, "").wait_for("Welcome back: 1 of 24 lessons done, nothing due.");
}
