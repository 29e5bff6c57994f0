//! One end of a link that survives lost connections: the host listens, and the guest reconnects.
//!
//! Background threads do all the waiting, and put what they receive in an inbox.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{Code, Invitation, interfaces};
use crate::engine::{Limit, start_thread};
use crate::text::sanitize;

/// The protocol version, which two releases must share to play together. The form of a connection's
/// first line must never change.
const PROTOCOL: &str = "1";
/// Limits in bytes. A game that fills the largest board takes under half of `LONGEST_LINE`.
const LONGEST_GREETING: usize = 64;
const LONGEST_LINE: u64 = 8192;
/// Nothing more is read while the inbox holds this many lines.
const INBOX_SIZE: usize = 64;
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A connection that is silent for this long is dead, and a caller has as long to give the code.
const SILENCE: Duration = Duration::from_secs(6);
/// The host accepts one connection, with one try at the code, in this time. That limits both the
/// guessing of codes and the number of threads.
const TICK: Duration = Duration::from_millis(20);

const OTHER_RELEASE: &str =
    "the two releases of connect4 cannot play together: update the older one";

pub(crate) enum News {
    /// The friend is connected, and gets the lines given to this sender. Dropping the sender hangs
    /// up.
    Connected(Sender<String>),
    Line(String),
    Lost,
    /// Why the guest has given up calling, or why the host has turned away somebody with the code.
    Refused(String),
}

/// One end of the link. Dropping it stops the host's listening or the guest's reconnecting.
pub(crate) struct Link {
    shared: Arc<Shared>,
    listener: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    inbox: VecDeque<News>,
    is_connected: bool,
    is_closed: bool,
}

impl Link {
    /// Listens for one guest at a time. Also gives the addresses at which a guest may reach it.
    pub(crate) fn host(address: SocketAddr, code: Code) -> io::Result<(Self, Vec<SocketAddr>)> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let addresses = interfaces::reachable_at(listener.local_addr()?);
        let shared = Arc::<Shared>::default();
        let listening = Arc::clone(&shared);
        let listener = Some(start_thread(move || {
            while !listening.lock().is_closed {
                if let Ok((stream, _)) = listener.accept() {
                    let shared = Arc::clone(&listening);
                    let _ = start_thread(move || _ = shared.admit(&stream, code));
                }
                thread::sleep(TICK);
            }
        })?);
        Ok((Self { shared, listener }, addresses))
    }

    /// Connects to a host, and again whenever the connection is lost. Unless `waits` is set, the
    /// guest gives up if the first attempt fails.
    pub(crate) fn join(invitation: Invitation, mut waits: bool) -> io::Result<Self> {
        let shared = Arc::<Shared>::default();
        let caller = Arc::clone(&shared);
        start_thread(move || {
            while !caller.lock().is_closed {
                let answered = call(&invitation);
                let cause = match answered.as_ref().map(|(_, answer)| answer.as_str()) {
                    Ok("welcome") => None,
                    Ok("wrong code") if waits => {
                        Some("another game is hosted there now".to_owned())
                    }
                    Ok("wrong code") => {
                        Some("the code is wrong: ask your friend for it again".into())
                    }
                    Ok("other release") => Some(OTHER_RELEASE.to_owned()),
                    _ if waits => None,
                    Ok("taken") => Some("somebody else has joined that game".to_owned()),
                    Ok(_) => Some("what answers there is not a game of connect4".to_owned()),
                    Err(cause) => Some(format!(
                        "no game answers there ({})",
                        sanitize::io_cause(cause)
                    )),
                };
                if let Some(cause) = cause {
                    let cause = format!("cannot join {}: {cause}", invitation.address);
                    return caller.post(News::Refused(cause));
                }
                if let Ok((stream, answer)) = &answered
                    && answer == "welcome"
                {
                    caller.change(&mut |state| state.is_connected = true);
                    caller.converse(stream);
                }
                waits = true;
                thread::sleep(HEARTBEAT);
            }
        })?;
        let listener = None;
        Ok(Self { shared, listener })
    }

    /// The oldest news that has not been taken.
    pub(crate) fn take(&self) -> Option<News> {
        let mut news = None;
        (self.shared).change(&mut |state| news = state.inbox.pop_front());
        news
    }

    /// A function that waits until there is news or the limit is reached. The news stays in the
    /// inbox, so a cancelled wait loses nothing.
    pub(crate) fn waiter(&self) -> impl FnOnce(&Limit) + Send + use<> {
        let shared = Arc::clone(&self.shared);
        move |limit| {
            let has_news = |state: &State| !state.inbox.is_empty();
            while !limit.is_reached() && !has_news(&shared.wait(5 * TICK, &has_news)) {}
        }
    }
}

impl Drop for Link {
    /// Waits a moment for the friend to hang up too, since closing first can lose the last lines.
    fn drop(&mut self) {
        self.shared.change(&mut |state| {
            state.is_closed = true;
            state.inbox.clear();
        });
        let _ = self.listener.take().map(JoinHandle::join);
        drop(self.shared.wait(HEARTBEAT, &|state| !state.is_connected));
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: &mut dyn FnMut(&mut State)) {
        change(&mut self.lock());
        self.changed.notify_all();
    }

    /// Locks the state once `is_ready` holds for it, or once `time` is up.
    fn wait(&self, time: Duration, is_ready: &dyn Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let waited = (self.changed).wait_timeout_while(self.lock(), time, |state| !is_ready(state));
        waited.unwrap_or_else(PoisonError::into_inner).0
    }

    fn post(&self, news: News) {
        let mut state = self.wait(Duration::MAX, &|state| state.inbox.len() < INBOX_SIZE);
        if !state.is_closed {
            state.inbox.push_back(news);
        }
        self.changed.notify_all();
    }

    /// Checks a caller's greeting, and serves the connection if the greeting is accepted. A caller
    /// who does not speak the protocol gets no answer at all.
    fn admit(&self, mut stream: &TcpStream, code: Code) -> io::Result<()> {
        // Outside Linux, a connection inherits this setting from its listener.
        stream.set_nonblocking(false)?;
        let greeting = read_greeting(stream, SILENCE)?;
        let ["connect4", protocol, given, ..] = Vec::from_iter(greeting.split(' '))[..] else {
            return Ok(());
        };
        if given.parse() != Ok(code) {
            return stream.write_all(b"wrong code\n");
        } else if protocol != PROTOCOL {
            let cause = format!("your friend cannot join: {OTHER_RELEASE}");
            self.post(News::Refused(cause));
            return stream.write_all(b"other release\n");
        }
        // A guest who calls again may have to wait until their dead connection has been noticed.
        let mut state = self.wait(SILENCE + HEARTBEAT, &|state| !state.is_connected);
        if state.is_closed {
            return Ok(());
        } else if std::mem::replace(&mut state.is_connected, true) {
            return stream.write_all(b"taken\n");
        }
        drop(state);
        // An error can be ignored here: if this write fails, so does the first read.
        let _ = stream.write_all(b"welcome\n");
        self.converse(stream);
        Ok(())
    }

    /// Passes lines both ways until the connection ends.
    fn converse(&self, stream: &TcpStream) {
        let _ = self.read_lines(stream);
        let _ = stream.shutdown(Shutdown::Both);
        self.post(News::Lost);
        self.change(&mut |state| state.is_connected = false);
    }

    fn read_lines(&self, stream: &TcpStream) -> io::Result<()> {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(SILENCE))?;
        stream.set_write_timeout(Some(SILENCE))?;
        let ((outbox, lines), writer) = (mpsc::channel(), stream.try_clone()?);
        start_thread(move || write_lines(writer, &lines))?;
        self.post(News::Connected(outbox));
        let mut reader = BufReader::new(stream);
        loop {
            let mut line = Vec::new();
            (reader.by_ref().take(LONGEST_LINE)).read_until(b'\n', &mut line)?;
            match line.strip_suffix(b"\n") {
                Some([]) => {}
                Some(text) => self.post(News::Line(String::from_utf8_lossy(text).into_owned())),
                // The line was cut off, or is too long.
                None => return Ok(()),
            }
        }
    }
}

/// Sends each line, and an empty one as a heartbeat when there is nothing to say.
fn write_lines(mut stream: TcpStream, lines: &Receiver<String>) {
    loop {
        let line = match lines.recv_timeout(HEARTBEAT) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => String::new(),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if stream.write_all((line + "\n").as_bytes()).is_err() {
            break;
        }
    }
    let _ = stream.shutdown(Shutdown::Write);
    thread::sleep(HEARTBEAT);
    let _ = stream.shutdown(Shutdown::Both);
}

/// Gives the host the code, and reads its answer.
fn call(invitation: &Invitation) -> io::Result<(TcpStream, String)> {
    let mut connected = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in invitation.address.to_socket_addrs()? {
        connected = connected.or_else(|_| TcpStream::connect_timeout(&address, SILENCE));
    }
    let mut stream = connected?;
    stream.write_all(format!("connect4 {PROTOCOL} {}\n", invitation.code).as_bytes())?;
    let answer = read_greeting(&stream, 2 * SILENCE)?;
    Ok((stream, answer))
}

/// Reads a connection's first line. `time` is for the whole line, so a slow caller cannot linger.
fn read_greeting(mut stream: &TcpStream, time: Duration) -> io::Result<String> {
    let (started, mut line) = (Instant::now(), String::new());
    while line.len() < LONGEST_GREETING && started.elapsed() < time {
        let mut byte = [0];
        stream.set_read_timeout(Some(time.saturating_sub(started.elapsed()).max(TICK)))?;
        match stream.read_exact(&mut byte).map_err(|cause| cause.kind()) {
            Ok(()) if byte == *b"\n" => return Ok(line),
            Ok(()) => line.push(byte[0].into()),
            Err(io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) => break,
            Err(_) => return Err(io::Error::other("it hung up")),
        }
    }
    Err(io::Error::other("it gave no greeting"))
}
