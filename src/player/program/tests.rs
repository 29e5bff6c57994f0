//! What only a front end does to a program: cancelling it, changing the rules, and hiding its
//! standard error. `connect4 match` shows the rest.

use super::fault::Fault;
use super::options::ProgramOptions;
use super::process::Process;
use super::spec::Program;
use crate::engine::Limit;
use crate::game::{Counting, Game, Rules, Variant};
use crate::player::{Player, PlayerError};
use std::thread;
use std::time::Duration;

fn start(script: &str) -> Box<dyn Player> {
    let program: Program = format!("bot:sh -c '{script}'").parse().unwrap();
    let options = ProgramOptions {
        move_time: Some(Duration::from_secs(600)),
        counting: Counting::Unsaid,
        show_stderr: None,
    };
    // The thread that starts a program need not outlast it.
    let starter = thread::spawn(move || program.start(Rules::default(), options));
    starter.join().unwrap().unwrap()
}

fn answer(player: &mut dyn Player, game: &Game) -> String {
    match player.choose(game, &Limit::none()) {
        Ok(choice) => game.rules().move_name(choice.square),
        Err(error) => error.to_string(),
    }
}

fn after(moves: &str) -> Game {
    Game::from_position(Rules::default(), moves).unwrap()
}

#[test]
fn the_answer_to_a_cancelled_question_is_never_taken_for_the_next() {
    // It holds back its answer to `1` until the next question comes.
    let mut bot = start("while read m; do [ $m = 1 ] && read n && echo 1; echo 2; done");
    let limit = Limit::none();
    thread::scope(|scope| {
        let asked = scope.spawn(|| bot.choose(&after("1"), &limit));
        thread::sleep(Duration::from_millis(100));
        limit.cancel();
        assert!(matches!(asked.join().unwrap(), Err(PlayerError::Cancelled)));
    });
    assert_eq!(answer(&mut *bot, &after("2")), "2");
}

#[test]
fn a_bot_is_started_again_for_other_rules() {
    let mut bot = start("while read m; do echo ${CONNECT4_SIZE%x*}; done");
    let wide = Game::new(Rules::new(Variant::Plus, 12, 5, 4).unwrap());
    assert_eq!(answer(&mut *bot, &after("4")), "7");
    assert_eq!(answer(&mut *bot, &wide), "12");
}

#[test]
fn a_set_up_board_is_sent_in_a_form_that_reads_back() {
    let mut game = after("7/7/7/7/3oo2/3xx2");
    game.play_bin(3).unwrap();
    let failure = answer(&mut *start("read m; echo $m >&2"), &game);
    let sent = failure.rsplit('"').nth(1).unwrap();
    assert_eq!(after(sent).current(), game.current());
}

#[test]
fn a_failure_quotes_only_the_end_of_standard_error_and_makes_it_safe() {
    let mut bot = start(r#"yes noise | head -n 50000 >&2; printf "\033[2Jbang\n\n" >&2; exit 1"#);
    let failure = answer(&mut *bot, &after("44"));
    assert!(failure.starts_with("in position 44, bot:sh"), "{failure}");
    assert!(
        failure.ends_with(r#"error ends "\u{1b}[2Jbang""#),
        "{failure}"
    );
}

#[test]
fn a_second_line_is_not_taken_for_the_next_answer() {
    let mut bot = start("while read m; do echo 1; echo 2; done");
    assert_eq!(answer(&mut *bot, &after("start")), "1");
    // One of these pauses is long enough for the line to arrive.
    let noticed = (0..10).any(|attempt| {
        thread::sleep(Duration::from_millis(10 << attempt));
        answer(&mut *bot, &after("44")).contains(" unasked: ")
    });
    assert!(noticed);
}

#[test]
fn a_program_that_never_reads_cannot_block_us() {
    let words = ["sleep", "600"].map(String::from);
    let process = Process::start(&words, &[], None).unwrap();
    let sent = (0..100).try_for_each(|_| process.send("4".repeat(1 << 20)));
    assert!(matches!(sent, Err(Fault::NotReading)));
}
