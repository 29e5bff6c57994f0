//! Other programs as players in `connect4 match`, well behaved or not. The bots are shell scripts.

use crate::support::{PATIENCE, Sandbox, Transcript};
use connect4::game::{Game, Rules};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;

const SCRIPT: &str = "bot:sh bot.sh";

/// Plays the leftmost bin that has room, and notes what it was asked.
const LEFTMOST: &str = r#"
while read -r moves; do
    echo "$moves" >> asked
    for b in $(seq "$CONNECT4_COUNT_FROM" 7); do
        case $moves in *$b*$b*$b*$b*$b*$b*) ;; *) printf '\r\nI play, %s \r\n' "$b"; break ;; esac
    done
done
echo 'the end' >&2"#;

fn with_script(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", script);
    sandbox
}

fn match_command(sandbox: &Sandbox, players: [&str; 2], flags: &str) -> Command {
    let arguments = ["match"].into_iter().chain(players);
    sandbox.command(arguments.chain(flags.split_whitespace()))
}

fn play(sandbox: &Sandbox, players: [&str; 2], flags: &str) -> Transcript {
    Transcript::of(match_command(sandbox, players, flags), "")
}

fn result(sandbox: &Sandbox, players: [&str; 2], flags: &str) -> Value {
    let run = play(sandbox, players, &format!("--json {flags}"));
    serde_json::from_str(&run.out).expect(&run.err)
}

/// Two games that `player` forfeits, each with `cause`.
#[track_caller]
fn forfeits(player: &str, script: &str, flags: &str, cause: &str) -> String {
    let flags = format!("--games 2 --seed 1 {flags}");
    let run = play(&with_script(script), [player, "medium"], &flags);
    run.says(" forfeited 2 games\n")
        .says("\n0 0 2\n")
        .fails(0, cause);
    let forfeits = run
        .err
        .lines()
        .filter(|line| line.contains(" is forfeited: in position "));
    assert_eq!(
        forfeits.filter(|line| line.contains(cause)).count(),
        2,
        "{}",
        run.err
    );
    run.err
}

#[test]
fn a_bot_is_sent_the_moves_so_far_and_the_record_keeps_them() {
    let sandbox = with_script(LEFTMOST);
    let flags = "--games 2 --seed 1 --record games";
    let run = play(&sandbox, [SCRIPT, "hard"], flags);
    assert_eq!(run.says("\n0 0 2\n").status, 0);
    assert!(
        run.err.starts_with("the end\nbot:sh bot.sh took "),
        "{}",
        run.err
    );
    run.says(": connect4 review --each-line games --player first\n");
    let (record, mut turns) = (sandbox.read("games"), String::new());
    for (first, moves) in record.lines().enumerate() {
        assert!(
            Game::from_position(Rules::default(), moves)
                .unwrap()
                .is_over()
        );
        for played in (first..moves.len()).step_by(2) {
            turns += if played == 0 {
                "start"
            } else {
                &moves[..played]
            };
            turns += "\n";
        }
    }
    assert_eq!(sandbox.read("asked"), turns);

    let from_0 = with_script(LEFTMOST);
    play(
        &from_0,
        [SCRIPT, "hard"],
        &format!("{flags} --count-from 0"),
    );
    let lower = |byte: u8| char::from(byte - u8::from(byte.is_ascii_digit()));
    for file in ["games", "asked"] {
        let lowered: String = sandbox.read(file).bytes().map(lower).collect();
        assert_eq!(from_0.read(file), lowered);
    }
}

#[test]
fn the_command_that_a_match_prints_names_its_record_as_a_shell_needs_it() {
    for name in ["my games", "it's", "$HOME;`x`*\"", "-", "--json"] {
        let sandbox = with_script(LEFTMOST);
        let record = format!("--record={name}");
        let run = Transcript::of(
            sandbox.command(["match", SCRIPT, "1", "--games=1", &record]),
            "",
        );
        let words = shlex::split(run.after("To see the mistakes: ")[0]).unwrap();
        assert_eq!(words[3].trim_start_matches("./"), name);
        let review = sandbox.command(words[1..].iter().map(String::as_str));
        Transcript::of(review, "").says("Mistakes in 1 game");
    }
}

#[test]
fn openings_vary_and_each_is_played_from_both_sides() {
    let sandbox = with_script(LEFTMOST);
    let flags = "--games 8 --opening 4 --seed 1 --record games";
    let result = result(&sandbox, [SCRIPT; 2], flags);
    assert_eq!(result["score"], 0.5);
    assert_eq!(
        result["moving_first"]["wins"],
        result["moving_second"]["losses"]
    );
    let record = sandbox.read("games");
    let mut games: Vec<&str> = record.lines().collect();
    assert!(games.chunks(2).all(|pair| pair[0] == pair[1]), "{record}");
    games.dedup();
    assert_eq!(games.len(), 4);
}

#[test]
fn auto_finds_the_step_of_its_opponent_whichever_is_named_first() {
    let (sandbox, flags) = (Sandbox::new(), "--games 150 --seed 1");
    for (players, step) in [(["3", "auto"], 3), (["auto", "8"], 8)] {
        let found = &result(&sandbox, players, flags)["plays_like"];
        let [low, high] = [0, 1].map(|end| found["margin"][end].as_u64().unwrap());
        assert!(
            found["level"].as_u64().unwrap().abs_diff(step) <= 1,
            "{found}"
        );
        assert!(low <= step && step <= high && high - low <= 3, "{found}");
    }
    play(&sandbox, ["3", "auto"], flags).says("\n3 plays like level ");
    play(&sandbox, ["auto"; 2], "").fails(2, "auto needs an opponent");
}

#[test]
fn a_bot_that_cannot_start_is_an_error_and_costs_no_record() {
    let sandbox = with_script("not executable");
    sandbox.write("games", "4455\n");
    for player in ["bot:./nothing", "ugi:./bot.sh", "bot:."] {
        let run = play(&sandbox, ["easy", player], "--record games");
        run.fails(1, &format!("cannot start {player}: "));
    }
    assert_eq!(sandbox.read("games"), "4455\n");
    play(&sandbox, ["bot: ", "easy"], "").fails(2, "no command");
    play(&sandbox, ["bot:sh 'x", "easy"], "").fails(2, "quotation marks");
    play(&sandbox, ["easy"; 2], "--record no/games").fails(1, "cannot write no/games");
    for time in ["0", "-1", "nan", "1e99", "soon"] {
        play(&sandbox, ["easy"; 2], &format!("--bot-time={time}")).fails(2, "give seconds");
    }
}

#[test]
fn a_command_is_split_into_words_and_meets_no_shell() {
    let sandbox = with_script(r#"printf '<%s>' "$@" > words"#);
    let player = format!("{SCRIPT} 'a b' $HOME * > made; x");
    play(&sandbox, [&player, "easy"], "--games 1");
    assert_eq!(sandbox.read("words"), "<a b><$HOME><*><>><made;><x>");
}

#[test]
fn a_bot_that_ends_or_answers_badly_forfeits() {
    for (script, cause) in [
        ("exit 3", "ended without answering (exit status: 3)"),
        ("read m; kill -s TERM $$", "ended without answering (signal"),
        ("sleep 600 & exit 3", "ended without answering"),
        ("exec >&-; sleep 600", "closed its output"),
        ("while read m; do echo pass; done", "\"pass\" is not a move"),
        ("while read m; do echo 8; done", "there is no bin 8"),
        ("while read m; do echo 0; done", "--count-from 0"),
        ("while read m; do echo a6; done", "cannot rest on a6"),
        (r"while read m; do printf '\377\n'; done", "not UTF-8"),
    ] {
        forfeits(SCRIPT, script, "--bot-time 600", cause);
    }
}

#[test]
fn a_forfeit_quotes_the_line_and_says_where_notes_belong() {
    let script = "while read m; do echo 'searched to depth 9'; echo 4; done";
    let errors = forfeits(SCRIPT, script, "", "wrote \"searched to depth 9\" and so ");
    assert!(
        errors.contains("notes belong on standard error"),
        "{errors}"
    );
}

#[test]
fn repeated_games_are_counted_and_give_no_margin() {
    let sandbox = with_script(&LEFTMOST.replace(r#"$(seq "$CONNECT4_COUNT_FROM" 7)"#, "$*"));
    let players = ["bot:sh bot.sh 1 2 3 4 5 6 7", "bot:sh bot.sh 7 6 5 4 3 2 1"];
    let repeated = result(&sandbox, players, "--games 40");
    assert_eq!(repeated["distinct_games"], 2);
    assert_eq!(repeated["margin"], Value::Null);
    let seconds = &repeated["seconds_a_move"][1];
    assert!(seconds["longest"].as_f64().unwrap() > seconds["mean"].as_f64().unwrap());
    let run = play(&sandbox, players, "--games 40");
    run.says("2 of the 40 games are distinct: --opening 4 would");
    assert!(!run.says(" ms a move, and at most ").out.contains("95%"));
    play(&sandbox, players, "--games 40 --opening 1 --seed 1").says("a longer --opening");

    // Twenty pairs: Wilson's interval for 20 games is over 0.3 wide, and for 40 it is under.
    let varied = result(&sandbox, players, "--games 40 --opening 6 --seed 1");
    let [low, high] = [0, 1].map(|end| varied["margin"][end].as_f64().unwrap());
    assert!(
        varied["distinct_games"] == 40 && high - low > 0.3,
        "{varied}"
    );

    let flags = "--games 200 --seed 1 --size 2x2 --connect 2";
    let rated = result(&sandbox, ["3", "auto"], flags);
    assert_eq!(rated["plays_like"].get("margin"), Some(&Value::Null));
}

#[test]
fn ctrl_c_gives_the_score_of_the_games_that_were_finished() {
    // It hangs when it is to start a game for the second time.
    let hang = "[ $moves = start ] && grep -qs start asked && echo stuck >&2 && sleep 600\n";
    let sandbox = with_script(&LEFTMOST.replace("moves; do\n", &format!("moves; do\n{hang}")));
    let mut command = match_command(&sandbox, [SCRIPT, "hard"], "--bot-time 600");
    let command = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut referee = command.spawn().unwrap();
    let mut errors = BufReader::new(referee.stderr.take().unwrap()).lines();
    assert_eq!(errors.next().unwrap().unwrap(), "stuck");
    kill_process(Pid::from_child(&referee), Signal::INT).unwrap();
    assert_eq!(
        errors.next().unwrap().unwrap(),
        "stopped after 2 of 100 games"
    );
    let output = referee.wait_with_output().unwrap();
    assert!(output.stdout.ends_with(b"\n0 0 2\n"));
    assert_eq!(output.status.signal(), Some(Signal::INT.as_raw()));
}

#[test]
fn a_bot_that_hangs_is_told_about_flushing() {
    for script in ["sleep 600", "trap '' TERM; printf 4; sleep 600", "yes ''"] {
        forfeits(SCRIPT, script, "--bot-time 0.1", "must flush");
    }
    for (script, cause) in [("cat", "no ugiok"), ("yes info", "no ugiok")] {
        forfeits("ugi:sh bot.sh", script, "--bot-time 0.1", cause);
    }
}

#[test]
fn a_bot_that_floods_its_output_forfeits_whether_it_reads_or_not() {
    forfeits(SCRIPT, "yes 4", "", "");
    forfeits(SCRIPT, "read m; yes 4 | tr -d '\n'", "", "over 1 MB");
}

#[test]
fn a_bot_starts_afresh_after_a_forfeit() {
    let script =
        format!("[ -e tried ] || {{ : > tried; read m; echo oops; sleep 600; }}{LEFTMOST}");
    let sandbox = with_script(&script);
    let result = result(&sandbox, ["random", SCRIPT], "--games 4 --record games");
    assert_eq!(result["forfeits"], json!([0, 1]));
    let lengths: Vec<usize> = sandbox.read("games").lines().map(str::len).collect();
    assert!(
        matches!(lengths[..], [1, 7..=42, 7..=42, 7..=42]),
        "{lengths:?}"
    );
}

#[test]
fn a_bots_text_stays_text() {
    let script = r"read m; printf '\033]0;title\007\n' >&2; printf '\033[2J\n'; read m";
    let errors = forfeits(SCRIPT, script, "", r"\u{1b}[2J");
    assert!(errors.contains(r"\u{1b}]0;title\u{7}") && !errors.contains('\x1b'));
}

#[test]
fn an_engine_is_told_the_rules_for_which_it_has_options() {
    let sandbox = with_script(
        r#"while read -r line; do echo "$line" >> told; case $line in
            ugi) printf 'id name x\noption name Size type string default 7x6\nugiok\n' ;;
            isready) echo readyok ;;
            go*) printf 'info depth 1\nbestmove 1 ponder 2\n' ;;
        esac; done"#,
    );
    let flags = "--games 2 --size 5x9 --connect 3 --bot-time 60 --record games";
    let players = ["ugi:sh bot.sh", "bot:sh -c 'while read m; do echo 2; done'"];
    play(&sandbox, players, flags).says("\n1 0 1\n");
    let turn = |moves: &str| format!("isready\nposition startpos{moves}\ngo movetime 59000\n");
    let first = ["", " moves 1 2", " moves 1 2 1 2"].map(turn).concat();
    let second = [" moves 2", " moves 2 1 2"].map(turn).concat();
    let greeting = "ugi\nsetoption name Size value 5x9\nisready\n\
                    position startpos moves 5\nquery p1turn\nisready\n";
    let expected = format!("{greeting}uginewgame\n{first}uginewgame\n{second}quit\n");
    assert_eq!(sandbox.read("told"), expected);
}

/// An engine that skips, in silence, any move that is not among its arguments. It always plays the
/// first of them, and notes the moves that it has understood.
const ONE_FORM: &str = r#"
while read -r command rest; do case $command in
    ugi) echo ugiok ;;
    isready) echo readyok ;;
    position) heard=; for word in $rest; do case " $* " in *" $word "*) heard="$heard $word" ;; esac; done
        echo "$rest" > position ;;
    query) [ -e mute ] || if [ -z "$heard" ]; then echo response true; else echo response false; fi ;;
    go) echo "$heard" > heard; echo "bestmove $1" ;;
esac; done"#;

#[test]
fn an_engine_is_spoken_to_in_the_form_that_it_reads() {
    for (moves, answers_queries, heard) in [
        ("1 2 3 4 5 6 7", true, " 4\n"),
        ("0 1 2 3 4 5 6", true, " 3\n"),
        ("a b c d e f g", true, " d\n"),
        ("a b c d e f g", false, " d\n"),
        ("a1 d1 g1", true, " d1\n"),
    ] {
        let sandbox = with_script(ONE_FORM);
        if !answers_queries {
            sandbox.write("mute", "");
        }
        let engine = format!("ugi:sh bot.sh {moves}");
        let command = sandbox.command(["--first", "human", "--opponent", &engine]);
        assert_eq!(Transcript::of(command, "4\n").moves(), "4 1", "{moves}");
        assert_eq!(sandbox.read("heard"), heard);
    }
}

#[test]
fn an_engine_that_reads_letters_gets_red_and_yellow() {
    let sandbox = with_script(ONE_FORM);
    let flags = "--first computer --moves 7/7/7/7/3oo2/3xx2 --opponent".split(' ');
    Transcript::of(sandbox.command(flags.chain(["ugi:sh bot.sh a g"])), "");
    assert_eq!(sandbox.read("position"), "fen 7/7/7/7/3yy2/3rr2 r 3\n");
}

#[test]
fn neither_a_bot_nor_its_children_outlive_us_however_we_end() {
    let script = "exec 3> alive; trap '' INT TERM HUP; (sleep 600 &); echo >&3; sleep 600";
    let signals = [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL];
    for signal in signals.map(Some).into_iter().chain([None]) {
        let sandbox = with_script(script);
        let pipe = sandbox.path("alive");
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        let flags = format!("--games 1 --bot-time {}", signal.map_or(2, |_| 600));
        let mut command = match_command(&sandbox, [SCRIPT, "easy"], &flags);
        let mut referee = command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut alive = BufReader::new(File::open(pipe).unwrap());
        alive.read_line(&mut String::new()).unwrap();
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&referee), signal).unwrap();
        }
        referee.wait().unwrap();
        // The pipe ends when the last process that holds it does.
        let (ended, end) = mpsc::channel();
        thread::spawn(move || ended.send(io::copy(&mut alive, &mut io::sink())));
        assert!(end.recv_timeout(PATIENCE).is_ok(), "{signal:?}");
    }
}
