//! Where the workers of a batch submit their answers, to be written in order.

use super::{Reply, Totals, lock};
use crate::app::cli::exit;
use crate::app::term::progress::Progress;
use crate::engine::Limit;
use anyhow::Context;
use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};
use std::sync::{Condvar, Mutex, PoisonError};

/// How many bytes of answers may queue up behind a slow position before the workers have to wait.
const MAX_HELD_BYTES: usize = 4 << 20;

pub(super) struct OrderedOutput<'w> {
    state: Mutex<Printed<'w>>,
    room_made: Condvar,
    /// Cancelled when the output fails, since nobody will see any more answers.
    batch_limit: Limit,
}

struct Printed<'w> {
    output: BufWriter<&'w mut (dyn Write + Send)>,
    output_fault: Option<io::Error>,
    progress: Progress,
    totals: Totals,
    /// How many replies have been written.
    written: u64,
    /// The replies after those, with a gap for each that is still being worked out.
    held: VecDeque<Option<Reply>>,
    held_bytes: usize,
    /// Whether the input has ended, or a worker is blocked reading it.
    out_of_input: bool,
}

impl<'w> OrderedOutput<'w> {
    pub(super) fn new(output: &'w mut (dyn Write + Send), batch_limit: Limit) -> Self {
        let state = Printed {
            output: BufWriter::new(output),
            output_fault: None,
            progress: Progress::new(),
            totals: Totals::default(),
            written: 0,
            held: VecDeque::new(),
            held_bytes: 0,
            out_of_input: false,
        };
        Self {
            state: Mutex::new(state),
            room_made: Condvar::new(),
            batch_limit,
        }
    }

    /// Waits until another answer could be held. False means that the batch has been given up.
    pub(super) fn wait_for_room(&self) -> bool {
        let must_wait = |state: &mut Printed| state.is_full() && state.output_fault.is_none();
        let state = self.room_made.wait_while(lock(&self.state), must_wait);
        state
            .unwrap_or_else(PoisonError::into_inner)
            .output_fault
            .is_none()
    }

    /// Accepts the reply for the entry at index `place`, and writes every reply that no longer
    /// waits for an earlier one.
    pub(super) fn submit(&self, place: u64, reply: Reply) {
        self.write(|state| {
            let index = (place - state.written) as usize;
            state
                .held
                .resize_with(state.held.len().max(index + 1), || None);
            state.held_bytes += size(&reply);
            state.held[index] = Some(reply);
            let was_full = state.is_full();
            while let Some(reply) = state.held.front_mut().and_then(Option::take) {
                state.held.pop_front();
                state.held_bytes -= size(&reply);
                state.deliver(reply)?;
            }
            if was_full {
                self.room_made.notify_all();
            }
            if state.out_of_input {
                state.output.flush()
            } else {
                Ok(())
            }
        });
    }

    /// Runs `read`, with every answer flushed as soon as it is written until that returns.
    pub(super) fn while_awaiting_input<T>(&self, read: impl FnOnce() -> T) -> T {
        self.note_end_of_input();
        let result = read();
        lock(&self.state).out_of_input = false;
        result
    }

    pub(super) fn note_end_of_input(&self) {
        self.write(|state| {
            state.out_of_input = true;
            state.output.flush()
        });
    }

    /// Whether a worker that is done with its position would find nothing to do.
    pub(super) fn has_idle_workers(&self) -> bool {
        let state = lock(&self.state);
        state.out_of_input || state.is_full()
    }

    /// Flushes the output and, while the batch is `busy`, shows a message about its answers.
    pub(super) fn tick(&self, busy: bool, message: impl FnOnce(u64) -> String) {
        self.write(|state| {
            state.output.flush()?;
            let answered = state.totals.answered;
            if busy {
                state.progress.show(|| message(answered));
            } else {
                state.progress.restart();
            }
            Ok(())
        });
    }

    pub(super) fn close(self) -> anyhow::Result<Totals> {
        self.write(|state| state.output.flush());
        let mut state = lock(&self.state);
        state.totals.nodes = self.batch_limit.nodes();
        let fault = state.output_fault.take();
        fault
            .map_or(Ok(state.totals), Err)
            .context("cannot write the answers")
    }

    /// Does something that may write, unless the output has failed. If it fails now, the batch is
    /// given up.
    fn write(&self, action: impl FnOnce(&mut Printed) -> io::Result<()>) {
        let mut state = lock(&self.state);
        if state.output_fault.is_none()
            && let Err(fault) = action(&mut state)
        {
            state.output_fault = Some(fault);
            self.batch_limit.cancel();
            self.room_made.notify_all();
        }
    }
}

impl Printed<'_> {
    fn is_full(&self) -> bool {
        self.held_bytes > MAX_HELD_BYTES
    }

    fn deliver(&mut self, reply: Reply) -> io::Result<()> {
        self.progress.hide();
        self.written += 1;
        self.totals.failed += u64::from(reply.failed);
        if let Some(line) = reply.line {
            self.totals.answered += 1;
            self.output.write_all(line.as_bytes())?;
            self.output.write_all(b"\n")?;
        }
        if let Some(fault) = reply.fault {
            // Flushing first keeps answers and errors in order when both streams go to the same
            // place.
            self.output.flush()?;
            exit::report(&fault);
        }
        Ok(())
    }
}

/// Roughly the memory that holding a reply takes.
fn size(reply: &Reply) -> usize {
    256 + reply.line.as_ref().map_or(0, String::len)
}
