//! Two copies of the program that play each other on the loopback address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Stdio};
use std::thread;
use std::time::Duration;

use crate::support::{PATIENCE, Sandbox, Transcript, run};

/// A host in a pipe, which has printed its invitation.
struct Host {
    child: Child,
    output: BufReader<ChildStdout>,
    address: String,
    code: String,
    _sandbox: Sandbox,
}

impl Host {
    fn start(flags: &str, input: &str) -> Self {
        let (sandbox, arguments) = (Sandbox::new(), format!("host --listen 127.0.0.1:0 {flags}"));
        let mut command = sandbox.command(arguments.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        write!(child.stdin.take().unwrap(), "{input}").unwrap();
        let (mut output, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        output.read_line(&mut line).unwrap();
        let invitation = line.trim().strip_prefix("connect4 join ").unwrap();
        let (address, code) = invitation.split_once(' ').unwrap();
        Self {
            child,
            output,
            address: address.to_owned(),
            code: code.to_owned(),
            _sandbox: sandbox,
        }
    }

    fn join(&self, flags: &str, input: &str) -> Transcript {
        run(
            &format!("join {} {} {flags}", self.address, self.code),
            input,
        )
    }

    /// Sends this text in a guest's place, and gives all that comes back until the host hangs up.
    fn answer_to(&self, text: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), String::new());
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        let _ = stream.read_to_string(&mut answer);
        answer
    }

    fn finish(&mut self) -> Transcript {
        let (mut out, mut err) = (String::new(), String::new());
        self.output.read_to_string(&mut out).unwrap();
        (self.child.stderr.take().unwrap().read_to_string(&mut err)).unwrap();
        let status = self.child.wait().unwrap().code().unwrap();
        Transcript { status, out, err }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Stands between a guest and a host, and passes on a few bytes at a time, with delays. Each of the
/// first connections is cut once it has carried so many bytes to the host or to the guest.
fn proxy(host: &str, cuts: &'static [[u64; 2]]) -> String {
    let (listener, host) = (TcpListener::bind("127.0.0.1:0").unwrap(), host.to_owned());
    let address = listener.local_addr().unwrap().to_string();
    let pass_on = |from: TcpStream, mut to: TcpStream, most: u64| {
        let (mut source, mut bytes) = ((&from).take(most), [0; 7]);
        to.set_nodelay(true).unwrap();
        while let Ok(length @ 1..) = source.read(&mut bytes) {
            thread::sleep(Duration::from_millis(1));
            let _ = to.write_all(&bytes[..length]);
        }
        let _ = to.shutdown(Shutdown::Write);
    };
    thread::spawn(move || {
        for [up, down] in cuts.iter().copied().chain([[u64::MAX; 2]; 3]) {
            let (guest, host) = (
                listener.accept().unwrap().0,
                TcpStream::connect(&host).unwrap(),
            );
            let (from_guest, from_host) = (guest.try_clone().unwrap(), host.try_clone().unwrap());
            thread::spawn(move || pass_on(from_guest, host, up));
            thread::spawn(move || pass_on(from_host, guest, down));
        }
    });
    address
}

#[test]
fn a_match_goes_on_through_a_link_that_is_slow_and_is_cut_in_mid_message() {
    let mut host = Host::start("--best-of 3 --names Ann", "1 1 1 1 yes 7 7 6 yes 4 resign");
    let address = proxy(&host.address, &[[150, 9999], [9999, 130], [200, 9999]]);
    let flags = format!("join {address} {} --names Bo", host.code);
    let guest = run(&flags, "2 2 2 yes 3 3 3 3 yes 5");
    for side in [guest, host.finish()] {
        assert_eq!(
            side.moves(),
            "1 2 1 2 1 2 1 3 7 3 7 3 6 3 4 5",
            "{}",
            side.out
        );
        assert_eq!((side.status, side.results()), (0, vec!["A", "A", "B"]));
        side.says("is back.").says("Match over: Bo wins it, 2-1!");
    }
}

#[test]
fn the_guest_plays_under_the_hosts_rules_and_keeps_its_own_record() {
    let mut host = Host::start(
        "--variant tictactoe --size 4x3 --names Ann",
        "1 1 1 2 undo 1 3",
    );
    let sandbox = Sandbox::new();
    let flags = format!("join {} {} --profile Bo", host.address, host.code);
    let guest = sandbox.run(&flags, "2 1 2 2 no");
    assert_eq!(
        guest.last_board(),
        host.finish().says("Bo says no").last_board()
    );
    assert_eq!(guest.results(), ["X"]);
    (sandbox.run("stats --profile Bo", "")).says("You won 0 of 1 against a friend.");
    assert_eq!(sandbox.path("data/records").read_dir().unwrap().count(), 1);
}

#[test]
fn an_undo_needs_a_yes_and_there_is_no_help_until_the_end() {
    let barred =
        "hint\nvalues\nanalyse\nreview\nwarn on\nlevel 3\nload game\npuzzle\nposition\nredo\n";
    let mut host = Host::start(
        "--size 5x4",
        &format!("5 {barred} undo 1 1 1 1 undo review"),
    );
    let guest = host.join("", "5 yes 2 2 2 review");
    let host = host.finish();
    assert_eq!(
        host.out.matches("during a game with a friend").count(),
        10,
        "{}",
        host.out
    );
    assert_eq!(host.last_board(), guest.last_board());
    for side in [&host, &guest] {
        assert_eq!(side.after("Moves: "), ["1212121"]);
        side.says("Player A plays 5\n").says("or analyse.");
    }
}

#[test]
fn strangers_learn_nothing_and_do_not_keep_the_friend_out() {
    let mut host = Host::start("", "resign");
    let _silent = [(); 5].map(|()| TcpStream::connect(&host.address).unwrap());
    for nonsense in ["GET / HTTP/1.1\r\n\r\n", &"x".repeat(10_000)] {
        assert_eq!(host.answer_to(nonsense), "");
    }
    let guess = format!("join {} 0000-0000-0000", host.address);
    run(&guess, "").fails(1, "the code is wrong");
    let later_release = format!("connect4 2 {}\n", host.code);
    assert_eq!(host.answer_to(&later_release), "other release\n");
    assert_eq!(host.join("", "").results(), ["B"]);
    host.finish().says("cannot play together");
}

#[test]
fn a_host_that_hangs_up_or_a_flag_for_another_kind_of_game_is_named() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    run(&format!("host --listen {address}"), "").fails(1, "cannot listen on");
    thread::spawn(move || drop(listener.accept()));
    run(&format!("join {address} 0000-0000-0000"), "").fails(1, "no game answers there");
    run("host --listen 127.0.0.1:0 --level 3", "").fails(2, "not for a game with a friend");
}

#[test]
fn a_changed_program_cannot_cheat_or_reach_the_terminal() {
    let game = "game classic 7x6 4 undo 0 0 0 0";
    for foul in [
        format!("{game} played 444"),
        format!("{game} played 34"),
        format!("{game} played 48"),
        format!("{game} played start"),
        format!("{game} resigned 44"),
        "name \u{1b}[2J".to_owned(),
        "yes".to_owned(),
    ] {
        let mut host = Host::start("", "4 5");
        host.answer_to(&format!(
            "connect4 1 {}\n{game} played start\n{foul}\n",
            host.code
        ));
        let host = host.finish();
        host.fails(1, "broke the rules");
        assert_eq!(
            (host.moves().as_str(), host.out.find('\u{1b}')),
            ("4", None)
        );
    }
}

#[test]
fn a_guest_takes_another_history_only_after_a_yes() {
    for (answer, status, moves) in [("yes 7", 0, "4 7"), ("no", 1, "4")] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let line = format!(
            "connect4 join {} 0000-0000-0000",
            listener.local_addr().unwrap()
        );
        thread::spawn(move || {
            for (offered, reply) in [("4", "44"), ("123", "1237")] {
                let mut stream = listener.accept().unwrap().0;
                writeln!(
                    stream,
                    "welcome\ngame classic 7x6 4 undo 0 0 0 0 played {offered}"
                )
                .unwrap();
                let mut lines = BufReader::new(&stream).lines().map_while(Result::ok);
                if lines.any(|line| line.ends_with(&format!("played {reply}"))) && reply == "1237" {
                    writeln!(&stream, "bye").unwrap();
                    lines.for_each(drop);
                }
            }
        });
        let guest = run("", format!("{line}\n4 {answer}"));
        guest.says("copy of this game differs from yours");
        assert_eq!((guest.status, guest.moves().as_str()), (status, moves));
    }
}

#[cfg(unix)]
#[test]
fn the_console_and_the_full_screen_view_each_come_back_after_a_kill() {
    use crate::pty::Terminal;

    let (anns, bos) = (Sandbox::new(), Sandbox::new());
    let hosting = "host --listen 127.0.0.1:0 --names Ann --delay 0";
    let mut ann = Terminal::open(&anns, hosting);
    let screen = ann.wait_for("Waiting for your friend to join").text();
    let line = screen.lines().next().unwrap();
    let joining = line.replace("connect4", "") + " --names Bo --tui --delay 0";
    let mut bo = Terminal::open(&bos, &joining);
    // What is half typed when the friend moves is kept.
    ann.wait_for("Your move")
        .send("4\nun")
        .wait_for("Bo to move... un");
    bo.wait_for("Your move").send("5");
    ann.wait_for("Your move (1-7): un").send("do\n");
    bo.wait_for("Ann asks to take back").send("y");
    ann.wait_for("Took back your 4").send("1\n");
    bo.wait_for("Ann plays 1").send("2");
    ann.wait_for("Bo plays 2");

    drop(bo);
    ann.wait_for("Waiting for Bo to come back");
    let mut bo = Terminal::open(&bos, "resume --delay 0");
    bo.wait_for("Not connected").send("\r");
    ann.wait_for("Bo is back").send("3\n");
    bo.wait_for("Ann plays 3");

    drop(ann);
    bo.wait_for("The link to Ann");
    let mut ann = Terminal::open(&anns, hosting);
    bo.wait_for("Your move").send("7");
    ann.wait_for(line).wait_for("Bo plays 7").send("resign\n");
    ann.wait_for("Moves: 1237")
        .send("save game.toml\n")
        .wait_for("Saved");
    bo.wait_for("You win!");
    assert!(!anns.read("game.toml").contains("code"));
}
