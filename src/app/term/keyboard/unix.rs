//! Reads a Unix terminal, and hears of its changes of size.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rustix::io::Errno;
use signal_hook::consts::{SIGCONT, SIGWINCH};
use signal_hook::{SigId, flag, low_level};

use super::decoder::Decoder;
use super::event::Input;
use crate::app::term::{job_control, modes, select};

/// How long to leave input alone that is meant for the job in the foreground.
const BACKGROUND_PAUSE: Duration = Duration::from_millis(20);

pub(super) struct Reader {
    decoder: Decoder,
    /// When the silence that the decoder is waiting out began.
    silent_since: Instant,
    /// Becomes readable when the window is resized or the program is continued.
    wake_up: UnixStream,
    continued: Arc<AtomicBool>,
    handlers: [SigId; 3],
}

impl Reader {
    pub(super) const MARKS_PASTES: bool = true;

    pub(super) fn new() -> io::Result<Self> {
        let (wake_up, waker) = UnixStream::pair()?;
        let continued = Arc::new(AtomicBool::new(false));
        Ok(Self {
            decoder: Decoder::default(),
            silent_since: Instant::now(),
            handlers: [
                flag::register(SIGCONT, Arc::clone(&continued))?,
                low_level::pipe::register(SIGCONT, waker.try_clone()?)?,
                low_level::pipe::register(SIGWINCH, waker)?,
            ],
            wake_up,
            continued,
        })
    }

    pub(super) fn events(&mut self) -> &mut VecDeque<Input> {
        &mut self.decoder.events
    }

    pub(super) fn read_within(&mut self, time: Option<Duration>) -> bool {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        let known = self.decoder.events.len();
        while self.decoder.events.len() == known {
            let time_out = self.decoder.patience().map(|wait| self.silent_since + wait);
            match self.read_input(time_out.into_iter().chain(deadline).min()) {
                Ok(true) | Err(Errno::INTR | Errno::AGAIN) => {}
                Ok(false) if time_out.is_some_and(|moment| moment <= Instant::now()) => {
                    self.decoder.time_out();
                }
                Ok(false) if deadline.is_some_and(|moment| moment <= Instant::now()) => {
                    return false;
                }
                Ok(false) => {}
                Err(_) => self.decoder.events.push_back(Input::End),
            }
        }
        true
    }

    /// Says whether anything happened. Outside a paste one byte is read at a time, so that what is
    /// typed ahead stays in the terminal for whoever reads it next.
    fn read_input(&mut self, deadline: Option<Instant>) -> Result<bool, Errno> {
        let input = io::stdin();
        let time_left = deadline.map(|moment| moment.saturating_duration_since(Instant::now()));
        let [woken, readable] = select::readable([self.wake_up.as_fd(), input.as_fd()], time_left)?;
        if woken {
            let _ = self.wake_up.read(&mut [0; 64]);
            if self.continued.swap(false, Ordering::SeqCst) {
                modes::take_again().map_err(|_| Errno::IO)?;
            }
            self.decoder.events.push_back(Input::Repaint);
        } else if readable && job_control::in_foreground() {
            let mut bytes = [0; 1024];
            let wanted = if self.decoder.in_paste {
                bytes.len()
            } else {
                1
            };
            match rustix::io::read(&input, &mut bytes[..wanted])? {
                0 => self.decoder.events.push_back(Input::End),
                count => self.decoder.feed(&bytes[..count]),
            }
            self.silent_since = Instant::now();
        } else if readable {
            thread::sleep(BACKGROUND_PAUSE);
            return Ok(false);
        }
        Ok(woken || readable)
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        for handler in self.handlers {
            low_level::unregister(handler);
        }
    }
}
