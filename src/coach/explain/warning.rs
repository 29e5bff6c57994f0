//! The slips that a beginner is warned of: those that a glance at the next moves would show.

use super::attack::{Attack, Ending};
use super::claim::{Claim, Reason};
use crate::game::{Game, Setup, Side, Square};

/// What is wrong with a legal move that misses a win in one, or that loses within two moves though
/// another holds out longer.
pub(crate) fn warning(game: &Game, square: Square) -> Option<Reason> {
    let (board, me) = (Setup::from(game.current()), game.side_to_move());
    if game.is_over() || !board.is_playable(square) || board.is_threat(me, square) {
        return None;
    }
    let claim = if let Some(win) = Attack::find(&board, me, None, 1) {
        Claim::Misses(Reason::of_attack(game, win))
    } else {
        let loss_after = |square| quick_win(&board.with(me, square), me.other());
        let loss = loss_after(square)?;
        let lasts_longer =
            |&other: &Square| loss_after(other).is_none_or(|later| later.moves() > loss.moves());
        board.moves().find(lasts_longer)?;
        Claim::Allows(Reason::of_attack(&game.after(square).ok()?, loss))
    };
    Some(Reason::new(game, square, vec![claim]))
}

/// A win within two moves for a side that moves now: by threats, or by leaving no safe bin.
fn quick_win(board: &Setup, side: Side) -> Option<Attack> {
    let by_waiting = |first| {
        let after = board.with(side, first);
        let reply = after.moves().next()?;
        let win = *after.with(side.other(), reply).wins(side).first()?;
        let line = vec![first, reply, win];
        let ending = Ending::of_line(board, side, &line)?;
        Some(Attack { line, ending })
    };
    let mut drops = board.moves().filter(|_| board.rules().has_gravity());
    Attack::find(board, side, None, 2).or_else(|| drops.find_map(by_waiting))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::game::{Outcome, Rules, Variant};

    /// In how many moves, of two at most, the side to move wins.
    fn wins_in(game: &Game) -> Option<usize> {
        let after = |from: &Game| {
            let moves = from.legal_moves().into_iter();
            Vec::from_iter(moves.map(|square| from.after(square).unwrap()))
        };
        let is_won = |game: &Game| matches!(game.outcome(), Some(Outcome::Win(_)));
        let wins_now = |game: &Game| after(game).iter().any(is_won);
        let is_lost = |game: &Game| !game.is_over() && after(game).iter().all(wins_now);
        (wins_now(game).then_some(1)).or_else(|| after(game).iter().any(is_lost).then_some(2))
    }

    #[test]
    fn the_open_three_is_warned_of_while_it_can_be_stopped() {
        let game = Game::from_position(Rules::default(), "445").unwrap();
        let is_quiet = |&square: &Square| warning(&game, square).is_none();
        let quiet = game.legal_moves().into_iter().filter(is_quiet);
        assert_eq!(
            Vec::from_iter(quiet.map(|square| square.column + 1)),
            [3, 6]
        );
    }

    #[test]
    fn a_move_is_warned_of_just_when_another_is_plainly_better() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let small = Rules::new(Variant::Classic, 5, 4, 4).unwrap();
        for rules in [small, Rules::standard(Variant::TicTacToe)].repeat(20) {
            let mut game = Game::new(rules);
            while !game.is_over() {
                let worth = |square| match game.after(square).unwrap() {
                    after if matches!(after.outcome(), Some(Outcome::Win(_))) => 4,
                    after => wins_in(&after).unwrap_or(3),
                };
                let (moves, mut sound) = (game.legal_moves(), Vec::new());
                let best = moves.iter().map(|&square| worth(square)).max();
                for square in moves {
                    let is_best = Some(worth(square)) == best;
                    assert_eq!(
                        warning(&game, square).is_none(),
                        is_best,
                        "{}",
                        game.position()
                    );
                    sound.extend(is_best.then_some(square));
                }
                game.play(*sound.choose(&mut rng).unwrap()).unwrap();
            }
        }
    }
}
