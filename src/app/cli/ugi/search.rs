//! One `go`, on a thread of its own so that `stop` and `isready` are heard meanwhile.

use super::go::Go;
use super::say;
use crate::engine::{Limit, Prospect, start_thread};
use crate::game::{Game, Square};
use crate::player::{Choice, Computer, Level, MoveForm};
use std::io;
use std::panic;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The most time for the search that stands in for one that was cut short.
const STAND_IN_TIME: Duration = Duration::from_millis(20);

/// Enough to find in the table what has just been proven.
const RECALL_NODES: u64 = 2_000;

pub(super) struct UgiSearch {
    limit: Limit,
    infinite: bool,
    thread: JoinHandle<()>,
}

impl UgiSearch {
    pub(super) fn start(
        computer: Computer,
        game: Game,
        go: Go,
        form: MoveForm,
    ) -> io::Result<Self> {
        let whole = Limit::none();
        let (limit, started) = (whole.clone(), Instant::now());
        let thread = start_thread(move || {
            let Some(choice) = choose(computer, &game, go, &limit) else {
                return;
            };
            let name = form.name(game.rules(), choice.square);
            let (elapsed, nodes) = (started.elapsed(), limit.nodes());
            let nps = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
            let time = elapsed.as_millis();
            let score = score(choice, &game).unwrap_or_default();
            // If the referee has gone, the end of the input follows.
            let _ = say(&format!(
                "info {score}time {time} nodes {nodes} nps {nps} pv {name}"
            ));
            while go.infinite && !limit.is_cancelled() {
                thread::park();
            }
            let _ = say(&format!("bestmove {name}"));
        })?;
        Ok(Self {
            limit: whole,
            infinite: go.infinite,
            thread,
        })
    }

    pub(super) fn stop(&self) {
        self.limit.cancel();
        self.thread.thread().unpark();
    }

    /// Waits for `bestmove`. A search that would never end is stopped.
    pub(super) fn finish(self) {
        if self.infinite {
            self.stop();
        }
        (self.thread.join()).unwrap_or_else(|panic| panic::resume_unwind(panic));
    }
}

/// The level's move. A proof that is cut short leaves next to nothing, so a brief search at no more
/// than `hard` then stands in for it.
fn choose(computer: Computer, game: &Game, go: Go, stop: &Limit) -> Option<Choice> {
    let stand_in_time = go
        .time
        .map_or(STAND_IN_TIME, |time| STAND_IN_TIME.min(time / 5));
    let time = go.time.map(|time| time - stand_in_time);
    let think_time = time.unwrap_or(computer.think_time());
    let mut computer = computer.with_think_time(think_time);
    let mut limit = time.map_or(stop.clone(), |time| stop.with_time(time));
    if let Some(nodes) = go.nodes {
        limit = limit.with_nodes(nodes);
    }
    let found = computer.choose(game, &limit).filter(|choice| {
        let is_whole = !limit.is_reached() || choice.proof.is_some();
        is_whole || computer.level() <= Level::Hard || is_known_win(&computer, game, choice.square)
    });
    found.or_else(|| {
        computer.set_level(computer.level().min(Level::Hard));
        (computer.with_think_time(stand_in_time)).choose(game, &Limit::none())
    })
}

/// The solver may have had time to find a win, though not the fastest.
fn is_known_win(computer: &Computer, game: &Game, square: Square) -> bool {
    let limit = Limit::none().with_nodes(RECALL_NODES);
    let solver = computer.solver.get(game.rules());
    let (Some(solver), Ok(after)) = (solver, game.after(square)) else {
        return false;
    };
    solver.prospect(&after, &limit) == Ok(Prospect::Loss)
}

/// The words of `info` for a proven score. Unlike UCI, UGI counts a mate in plies.
fn score(choice: Choice, game: &Game) -> Option<String> {
    let score = choice.proof?;
    Some(match (score.moves_to_win(game), score.prospect()) {
        (None, _) => "score cp 0 ".to_owned(),
        (Some(moves), Prospect::Win) => format!("score mate {} ", 2 * moves - 1),
        (Some(moves), _) => format!("score mate -{} ", 2 * moves),
    })
}
