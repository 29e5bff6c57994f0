//! Follows a long solve: says how far it has come, and keeps its checkpoint.

use super::checkpoint::Checkpoint;
use super::exit;
use crate::app::wording;
use crate::engine::exact::{Bounds, Journal, JournalEntry};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub(super) struct LongSolve {
    checkpoint: Option<Checkpoint>,
    has_failed: AtomicBool,
    stage: Mutex<Option<Stage>>,
}

/// The progress of one null-window search, which asks whether the score is above some value.
#[derive(Clone, Copy)]
struct Stage {
    root: JournalEntry,
    /// The fewest pieces in any position that this search has proven. `settled` counts the proven
    /// positions with that many pieces.
    earliest: usize,
    settled: usize,
}

impl LongSolve {
    pub(super) fn new(checkpoint: Option<Checkpoint>) -> Self {
        Self {
            checkpoint,
            has_failed: AtomicBool::new(false),
            stage: Mutex::default(),
        }
    }

    /// Whether writing a proof to the checkpoint has failed.
    pub(super) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    /// Words for the progress line, once something costly has been proven.
    pub(super) fn progress(&self) -> Option<String> {
        let stage = (*self.stage.lock().ok()?)?;
        let Bounds { lower, upper } = stage.root.bounds;
        let moves = wording::count(stage.root.pieces, "move");
        Some(format!(
            "score {lower} to {upper} after {moves}; {} settled at move {}",
            stage.settled, stage.earliest
        ))
    }
}

impl Journal for LongSolve {
    fn add(&self, proven: JournalEntry, root: JournalEntry) {
        // A failed write is reported once, and the search goes on: it may well finish, and the disk
        // may have room again later.
        if let Some(Err(error)) = self.checkpoint.as_ref().map(|file| file.add(proven))
            && !self.has_failed.swap(true, Relaxed)
        {
            exit::report(&error);
        }
        let Ok(mut stage) = self.stage.lock() else {
            return;
        };
        match stage.as_mut().filter(|stage| stage.root == root) {
            Some(stage) if stage.earliest <= proven.pieces => {
                stage.settled += usize::from(stage.earliest == proven.pieces);
            }
            _ => {
                *stage = Some(Stage {
                    root,
                    earliest: proven.pieces,
                    settled: 1,
                });
            }
        }
    }
}
