//! `host` and `join`: the two ends of a game with a friend on another computer.

use std::net::SocketAddr;
use std::process::ExitCode;

use anyhow::anyhow;
use clap::{Arg, Args};

use super::play;
use super::play_flags::{PlayFlags, StyleFlags};
use crate::app::net::Invitation;
use crate::app::session::{LaunchOptions, Listen, Session, read_names};
use crate::engine::Books;

const HOST_EXAMPLES: &str = "\
Examples:
  connect4 host                   print a line for your friend, and wait for them
  connect4 host --names Ann --best-of 3 --tui
  connect4 host --listen 127.0.0.1:24444    only through a tunnel, such as ssh makes

It goes on with the game that you last hosted, if that is unfinished.
The link is not encrypted.";

const JOIN_EXAMPLES: &str = "\
Examples:
  connect4 join 192.168.1.5:24444 4821-0937-5566
  connect4 join 192.168.1.5:24444 4821-0937-5566 --names Bo --tui";

#[derive(Args, Debug)]
#[command(after_help = HOST_EXAMPLES, mut_args = for_two_computers)]
pub(super) struct HostArgs {
    /// Where to listen. Port 0 takes a free one [default: 0.0.0.0:24444, or a free port]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = read_address)]
    listen: Option<SocketAddr>,

    /// Play full-screen
    #[arg(long)]
    tui: bool,

    #[command(flatten)]
    play: PlayFlags,
}

#[derive(Args, Debug)]
#[command(after_help = JOIN_EXAMPLES, mut_args = for_two_computers)]
pub(super) struct JoinArgs {
    /// Where your friend is hosting
    #[arg(value_name = "ADDRESS:PORT")]
    address: String,

    /// The twelve digits that they sent you
    #[arg(required = true)]
    code: Vec<String>,

    /// Play full-screen
    #[arg(long)]
    tui: bool,

    #[arg(long, value_parser = read_names)]
    names: Option<::std::vec::Vec<String>>,

    #[command(flatten)]
    style: StyleFlags,
}

/// Refuses the play flags that would bring in a computer, help, or a game that only one side has.
fn for_two_computers(flag: Arg) -> Arg {
    let refuse =
        |_: &str| Err::<String, _>("it is not for a game with a friend on another computer");
    match flag.get_id().as_str() {
        "mode" | "first" | "load" | "level" | "opponent" | "warn" | "handicap" => {
            flag.hide(true).value_parser(refuse)
        }
        "bot_time" | "think" | "seed" => flag.hide(true),
        "names" => {
            (flag.alias("name").value_name("NAME")).help("Your name, for your friend to see")
        }
        _ => flag,
    }
}

fn read_address(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text
        .to_lowercase()
        .replace("localhost", "127.0.0.1")
        .parse();
    address.or(Err(
        "give an address of this computer and a port, such as 127.0.0.1:24444",
    ))
}

pub(super) fn host(args: &HostArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let mut options = args.play.options(books, args.tui)?;
    // Two names, or tic-tac-toe, imply an opponent for other games.
    options.mode = None;
    if let Some(address) = args.listen {
        let is_chosen = true;
        options.listen = Listen { address, is_chosen };
    }
    let mut session = Session::new(options);
    session.host_as_flags_say()?;
    play::show(session)
}

pub(super) fn join(args: &JoinArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let invitation = format!("{} {}", args.address, args.code.join(" ")).parse::<Invitation>();
    let mut session = Session::new(LaunchOptions {
        names: args.names.clone().unwrap_or_default(),
        ..args.style.options(books).full_screen(args.tui)
    });
    session.join_as_flags_say(&invitation.map_err(|cause| anyhow!(cause))?)?;
    play::show(session)
}
