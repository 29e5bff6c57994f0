//! Reads a plan from its sentence, and plays it by the rule as the manual gives it.

use super::board::{Board, Cell, Player, above, other};
use super::endings::worst_result;
use super::reading::cells;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;

/// With more empty cells than this, a plan meets a sample of defences and not all of them.
const EXHAUSTIBLE: i32 = 16;
const SAMPLED_GAMES: usize = 10;

pub type Marks = HashMap<Cell, char>;

/// The marks in `claim e3 and f4 (+); take f2 (1) when you can`, or in `+e3, +f4 and 1f2`.
pub fn marks(text: &str) -> Marks {
    let (mut marks, mut waiting) = (Marks::new(), Vec::new());
    for word in text.split([' ', ',', ';']) {
        match *word.as_bytes() {
            [b'(', sign, b')'] => marks.extend(waiting.drain(..).map(|cell| (cell, sign as char))),
            [sign, _, b'1'..=b'9'] => marks.extend([(cells(&word[1..])[0], sign as char)]),
            _ => waiting.extend(cells(word)),
        }
    }
    assert!(waiting.is_empty(), "{text}");
    marks
}

/// The answer to a move on `lead` for someone who knows only the sentence, and not the rule.
pub fn paired_answer(marks: &Marks, board: &Board, lead: Cell) -> i32 {
    let is_partner =
        |(cell, sign): &(&Cell, &char)| **cell != lead && marks.get(&lead) == Some(sign);
    marks
        .iter()
        .find(is_partner)
        .map_or(lead.0, |(&partner, _)| {
            assert_eq!(board.landing(partner.0), partner);
            partner.0
        })
}

fn chain(board: &Board, player: Player, moves: usize) -> Option<i32> {
    let starts = |&bin: &i32| {
        let blocked = board.after_block(player, bin).filter(|_| moves > 1);
        blocked.is_some_and(|blocked| chain(&blocked, player, moves - 1).is_some())
    };
    let win = board.wins(player).first().map(|cell| cell.0);
    win.or_else(|| board.open_bins().into_iter().find(starts))
}

/// Every bin that the rule allows in answer to a move on `lead`.
fn ruled_answers(marks: &Marks, board: &Board, lead: Cell) -> Vec<i32> {
    let (me, mark) = (board.mover(), |cell| marks.get(&cell).copied());
    let block = board.wins(other(me)).first().map(|cell| cell.0);
    if let Some(tactic) = (1..=4).find_map(|moves| chain(board, me, moves)).or(block) {
        return vec![tactic];
    }
    let rank = |&bin: &i32| {
        let cell = board.landing(bin);
        let clause = match mark(cell) {
            _ if board.is_threat(other(me), above(cell)) => 9,
            Some('=' | '~' | '^') if mark(cell) == mark(lead) => 0,
            Some('+') => 1,
            Some(number @ '1'..='3') => 1 + number.to_digit(10).unwrap(),
            Some('x') => 8,
            _ if mark(above(cell)) == Some('+') || board.is_threat(me, above(cell)) => 8,
            _ if bin == lead.0 => 5,
            _ if cell.1 % 2 == 0 => 6,
            _ => 7,
        };
        (clause, (bin - 4).abs())
    };
    let mut bins = board.open_bins();
    let best = bins.iter().map(rank).min();
    bins.retain(|bin| Some(rank(bin)) == best);
    bins
}

/// The worst result of a player who has just moved, and goes on by the rule.
pub fn ruled_result(marks: &Marks, board: &Board) -> i32 {
    let answers = |board: &Board, lead| ruled_answers(marks, board, lead);
    if board.width() * board.height - board.discs() <= EXHAUSTIBLE {
        return worst_result(board, &answers, &mut HashMap::new());
    }
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut play = |_| {
        let mut board = board.clone();
        while board.width() * board.height - board.discs() > EXHAUSTIBLE / 2 {
            if !board.wins(board.mover()).is_empty() {
                return -1;
            }
            let mut leads = board.open_bins();
            leads.retain(|&bin| board.after(bin).wins(other(board.mover())).is_empty());
            let Some(&lead) = leads.choose(&mut rng) else {
                return 1;
            };
            let after = board.after(lead);
            board = after.after(
                *answers(&after, board.landing(lead))
                    .choose(&mut rng)
                    .unwrap(),
            );
        }
        worst_result(&board, &answers, &mut HashMap::new())
    };
    (0..SAMPLED_GAMES).map(&mut play).min().unwrap()
}
