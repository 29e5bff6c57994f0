//! Reads what the coach says as a player would, and checks every sentence on a board.
//!
//! Nothing here comes from the coach but its text, its highlights and the fields that scripts read.
//! A sentence that has no meaning here fails the test, so a new kind of claim needs a new check.

mod actions;
mod board;
mod endings;
mod judge;
mod plans;
mod reading;
mod statements;

use board::{Board, Cell, above};
use connect4::coach::{Coach, Idea, Reason};
use connect4::engine::{Limit, Solver, SolverOptions};
use connect4::game::{Game, Rules, Square, Variant};
use judge::Move;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeSet;
use std::time::Duration;

const MOST_WORDS: usize = 35;

/// Positions that tempt a coach into saying more than is true.
const PITFALLS: [&str; 9] = [
    "2333733622522555",
    "3544555233",
    "2743333444521542317341",
    "55126445566757215116616177222",
    "144445623332322357443777771",
    "7636244443",
    "41437445",
    "27433334445215423173417755576",
    "576743565",
];

const COURSE: [&str; 4] = ["4443474433", "444441566661", "4444436375", "42637565"];

/// The coach and the judge of its sentences, for one size of board.
struct Hearing {
    coach: Coach,
    solver: Solver,
    empty: Board,
}

/// Shows the position and the text of a failed check.
struct Witness<'a>(&'a Board, &'a str);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}: {}", self.0.slashes(), self.1);
        }
    }
}

fn cell(square: &Square) -> Cell {
    (square.column as i32 + 1, square.row as i32 + 1)
}

impl Hearing {
    fn new(width: usize, height: usize) -> Self {
        let rules = Rules::new(Variant::Classic, width, height, 4).unwrap();
        let options = SolverOptions::default().threads(1).memory_mb(16);
        Self {
            coach: Coach::new(Duration::from_secs(600)),
            solver: Solver::with_options(rules, options).unwrap(),
            empty: Board::new(width, height as i32),
        }
    }

    /// The moves of a game in which few moves lose at once, so that it lasts.
    fn game(&self, rng: &mut ChaCha8Rng) -> String {
        let (mut board, mut moves) = (self.empty.clone(), String::new());
        while let Some(&any) = board.open_bins().choose(rng) {
            let (mover, mut bins) = (board.mover(), board.open_bins());
            bins.retain(|&bin| {
                let after = board.after(bin);
                !board.wins_with(mover, bin) && !after.has_attack(after.mover())
            });
            let careful = bins.choose(rng).filter(|_| rng.random_ratio(29, 30));
            let bin = careful.copied().unwrap_or(any);
            moves += &bin.to_string();
            if board.wins_with(mover, bin) {
                break;
            }
            board = board.after(bin);
        }
        moves
    }

    fn parse(&self, moves: &str) -> Game {
        Game::from_position(self.solver.rules(), moves).unwrap()
    }

    /// Checks a text about the move that starts a reason's line, in the position after `moves`.
    fn check(&self, moves: &str, reason: &Reason, text: &str) -> Move<'_> {
        let bins = moves
            .chars()
            .map(|digit| digit.to_digit(10).unwrap() as i32);
        let played = Move {
            solver: &self.solver,
            before: bins.fold(self.empty.clone(), |board, bin| board.after(bin)),
            bin: cell(&reason.line[0]).0,
        };
        let witness = Witness(&played.before, text);
        played.assert_true(text);
        let lit: Vec<_> = reason.highlights().iter().map(cell).collect();
        assert!(lit.contains(&played.before.landing(played.bin)));
        assert!(reading::cells(text).iter().all(|named| lit.contains(named)));
        drop(witness);
        played
    }

    fn check_hint(&self, moves: &str) -> Idea {
        let hint = self.coach.hint(&self.parse(moves), &Limit::none()).unwrap();
        let text = hint.to_string();
        let played = self.check(moves, &hint.reason, &text);
        let _witness = Witness(&played.before, &text);
        assert!(text.split(' ').count() <= MOST_WORDS && text.matches("Play ").count() == 1);
        assert_fields_hold(&played, &hint.reason);
        hint.reason.idea
    }
}

/// Checks `idea`, `cells` and `line` by their definitions in the manual.
fn assert_fields_hold(played: &Move, reason: &Reason) {
    let [line, cells] =
        [&reason.line, &reason.cells].map(|squares| Vec::from_iter(squares.iter().map(cell)));
    let (me, after, mut boards) = (played.me(), played.after(), vec![played.before.clone()]);
    for (index, &next) in line.iter().enumerate() {
        assert_eq!(boards[index].landing(next.0), next);
        boards.push(boards[index].after(next.0));
    }
    let last = line.len() - 1;
    let is_won = last % 2 == 0 && boards[last].is_threat(me, line[last]);
    let is_threatened = |board: &Board| !board.wins(me).is_empty();
    let has_threat =
        |parity| (cells.iter()).any(|&cell| after.is_threat(me, cell) && cell.1 % 2 == parity);
    let holds = match reason.idea {
        Idea::Win => played.before.is_threat(me, line[0]),
        Idea::Block => played.before.is_threat(played.opponent(), line[0]),
        Idea::DoubleThreat => is_threatened(&after) && after.is_decided(me),
        Idea::Forcing => is_won && boards[1..last].iter().step_by(2).all(is_threatened),
        Idea::Zugzwang => {
            is_won
                && cells.contains(&line[last])
                && line[last] == above(line[last - 1])
                && !is_threatened(&boards[last - 1])
                && boards[last - 1].is_decided(me)
        }
        Idea::StackedThreats => has_threat(0) && has_threat(1) && played.result() > 0,
        Idea::OddThreat => has_threat(1),
        Idea::EvenThreat => has_threat(0),
        Idea::HoldOut => played.result() < 0,
        _ => true,
    };
    assert!(
        holds && (reason.idea == Idea::None || !cells.is_empty()),
        "{reason:?}"
    );
    let has_two = |cells: [Cell; 4]| {
        let owners: Vec<_> = cells.iter().filter_map(|&cell| after.owner(cell)).collect();
        owners.len() >= 2 && owners.iter().all(|&owner| owner == owners[0])
    };
    let has_point = |&cell: &Cell| {
        line.iter().take(5).any(|&next| next == cell) || after.lines_through(cell).any(has_two)
    };
    assert!(cells.iter().all(has_point), "{reason:?}");
}

#[test]
fn every_sentence_of_a_hint_is_true_as_it_is_worded() {
    let (mut rng, mut ideas) = (ChaCha8Rng::seed_from_u64(12), BTreeSet::new());
    for (width, height, games, first) in [(7, 6, 40, 14), (6, 5, 20, 6), (5, 4, 20, 1)] {
        let hearing = Hearing::new(width, height);
        for _ in 0..games {
            let moves = hearing.game(&mut rng);
            ideas.extend((first..moves.len()).map(|length| hearing.check_hint(&moves[..length])));
        }
    }
    let classic = Hearing::new(7, 6);
    let openings = ["4", "44", "45", "445", "4455", "4453"];
    ideas.extend(
        PITFALLS
            .iter()
            .chain(&openings)
            .map(|moves| classic.check_hint(moves)),
    );
    // Every card of the first lines, and the plans that take over from them.
    for moves in COURSE {
        (0..=moves.len())
            .step_by(2)
            .for_each(|length| ideas.extend([classic.check_hint(&moves[..length])]));
    }
    let unseen: Vec<_> = Idea::ALL
        .iter()
        .filter(|idea| !ideas.contains(idea))
        .collect();
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn every_sentence_about_a_reviewed_move_is_true_as_it_is_worded() {
    let mut rng = ChaCha8Rng::seed_from_u64(13);
    for (width, height, games, first) in [(7, 6, 8, 12), (6, 5, 10, 4), (5, 4, 20, 0)] {
        let hearing = Hearing::new(width, height);
        for _ in 0..games {
            let moves = hearing.game(&mut rng);
            let review = hearing
                .coach
                .review(&hearing.parse(&moves), &Limit::none(), |_, _| {});
            for (length, reviewed) in review.unwrap().moves.iter().enumerate().skip(first) {
                hearing.check(&moves[..length], &reviewed.reason, &reviewed.to_string());
            }
        }
    }
}
