//! The proof of the strategy, and its rule against a second reading of the manual's words.

use super::*;
use crate::game::{Outcome, Side, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

fn classic(position: &str) -> Game {
    Game::from_position(Rules::default(), position).unwrap()
}

fn guidance(game: &Game, known: usize) -> Option<Guidance> {
    Follower::knowing(game, known)?.guidance()
}

fn plans() -> impl Iterator<Item = (&'static Game, Drawing)> {
    Strategy::get().entries().iter().flat_map(|entry| {
        let drawing = entry.answer.drawing().copied();
        entry
            .games
            .iter()
            .filter_map(move |game| Some((game, drawing?)))
    })
}

#[test]
fn the_strategy_beats_every_defence() {
    assert_eq!(
        Follower::of(&Game::default()).unwrap().play_out().err(),
        None
    );
}

#[test]
fn the_proof_fails_for_a_missing_item_and_for_a_missing_mark() {
    let all = Strategy::get().items().len();
    assert!(
        Follower::knowing(&Game::default(), all / 20)
            .unwrap()
            .play_out()
            .is_err()
    );
    let game = classic("4444415666613221121462");
    let wins = |marks: &str| {
        Follower::with_plan(&game, 22, marks.parse().unwrap())
            .unwrap()
            .play_out()
            .is_ok()
    };
    assert_eq!([wins("+e4"), wins("")], [true, false]);
}

#[test]
fn each_entry_is_found_by_keeping_to_the_items_up_to_its_own() {
    for entry in Strategy::get().entries() {
        for game in entry
            .games
            .iter()
            .flat_map(|game| [game.clone(), mirrored_game(game)])
        {
            let found = |known| Follower::knowing(&game, known).unwrap().entry();
            assert_eq!(found(entry.item + 1), Some(entry), "{}", game.position());
            assert_ne!(found(entry.item), Some(entry));
            assert!(Follower::departure(&game).is_none(), "{}", game.position());
        }
    }
}

#[test]
fn a_symmetric_board_has_one_plan_whichever_side_was_played_last() {
    let is_symmetric = |game: &Game| mirrored_game(game).current() == game.current();
    let symmetric = Vec::from_iter(plans().filter(|(game, _)| is_symmetric(game)));
    assert!(!symmetric.is_empty());
    for (game, _) in symmetric {
        let marks = |game: &Game| Follower::of(game).unwrap().marks();
        assert_eq!(marks(&mirrored_game(game)), marks(game));
    }
}

#[test]
fn a_line_has_only_cards_that_are_taught_by_then() {
    for line in Strategy::get().lines() {
        let cards = Vec::from_iter(line.cards().map(|(_, card)| card));
        assert!(
            cards
                .iter()
                .all(|card| card.is_card() && card.index <= line.end().index)
        );
        assert!(
            line.entries()
                .iter()
                .all(|entry| !entry.is_card() || cards.contains(&entry))
        );
    }
    let shares: f32 = Strategy::get().lines().iter().map(|line| line.share).sum();
    assert!((shares - 1.0).abs() < 0.002, "{shares}");
}

/// The board after some moves, reached with the second player's first and last moves exchanged.
fn transposed(game: &Game) -> Option<Game> {
    let mut bins = Vec::from_iter(game.position().chars());
    let last = bins.len() - 1;
    bins.swap(1, last);
    let other = Game::from_position(Rules::default(), &String::from_iter(bins)).ok()?;
    (other.current() == game.current() && other.moves() != game.moves()).then_some(other)
}

#[test]
fn a_plan_takes_over_after_any_order_of_moves() {
    let others = Vec::from_iter(plans().filter_map(|(game, _)| transposed(game)));
    assert!(others.len() > 20);
    for other in others.iter().step_by(others.len() / 20) {
        assert!(
            Follower::of(other).unwrap().play_out().is_ok(),
            "{}",
            other.position()
        );
    }
}

#[test]
fn a_plan_no_longer_holds_once_it_is_left() {
    let game = classic("4444415666613221121462");
    let drawing = |moves: &str| {
        let later = classic(&(game.position() + moves));
        Follower::with_plan(&later, 22, "+e4".parse().unwrap())
            .unwrap()
            .drawing()
    };
    assert!(drawing("27").is_some() && drawing("77").is_none());
    let (count, follower) = Follower::departure(&classic("444435")).unwrap();
    assert_eq!(
        (count, follower.guidance().unwrap().basis),
        (4, Basis::Card)
    );
}

#[test]
fn tactics_need_no_item_and_the_strategy_is_for_the_first_player_alone() {
    for (position, bin, basis) in [
        ("171717", 1, Basis::Win),
        ("172737", 4, Basis::Win),
        ("171727", 7, Basis::Block),
        ("4455", 3, Basis::Chain),
    ] {
        let Guidance {
            moves,
            basis: found,
        } = guidance(&classic(position), 0).unwrap();
        assert_eq!((moves[0].column + 1, found), (bin, basis), "{position}");
    }
    assert_eq!(guidance(&Game::default(), 0), None);
    assert!(Follower::of(&classic("4")).is_none());
    assert!(Follower::of(&Game::new(Rules::standard(Variant::Plus))).is_none());
}

/// The rule as the manual gives it, on a `Game` and with no bits.
fn read_by_hand(game: &Game, marks: &[(Square, Mark)]) -> Vec<Square> {
    let mark = |cell| {
        marks
            .iter()
            .find(|(square, _)| *square == cell)
            .map(|(_, mark)| *mark)
    };
    let above = |cell: Square| Square {
        row: cell.row + 1,
        ..cell
    };
    let is_threat =
        |side, cell: Square| cell.row < game.height() && game.completes_line(side, cell);
    let last = game.last_move().unwrap();
    let rank = |cell: &Square| {
        let is_last_resort = mark(*cell) == Some(Mark::Cross)
            || mark(above(*cell)) == Some(Mark::Claim)
            || is_threat(Side::First, above(*cell));
        let clause = match mark(*cell) {
            Some(Mark::Pair(_)) if mark(*cell) == mark(last) => 0,
            Some(Mark::Claim) => 1,
            Some(Mark::Number(number)) => 1 + number,
            _ if is_last_resort => 8,
            _ if cell.column == last.column => 5,
            _ if cell.row % 2 == 1 => 6,
            _ => 7,
        };
        (clause, cell.column.abs_diff(3))
    };
    let mut moves = game.legal_moves();
    moves.retain(|&cell| !is_threat(Side::Second, above(cell)));
    let best = moves.iter().map(rank).min();
    moves.retain(|cell| Some(rank(cell)) == best);
    moves
}

#[test]
fn a_plan_is_read_as_the_manual_says_and_wins_a_real_game() {
    let (mut rng, mut readings) = (ChaCha8Rng::seed_from_u64(1), 0);
    for (start, drawing) in plans() {
        let mut game = start.clone();
        while let Some(Guidance { moves, basis }) = guidance(&game, usize::MAX) {
            if let Basis::Plan(_) = basis {
                assert_eq!(
                    moves,
                    read_by_hand(&game, &drawing.marks()),
                    "{}",
                    game.position()
                );
                readings += 1;
            }
            game.play(*moves.choose(&mut rng).unwrap()).unwrap();
            // Replies that lose to tactics would end most games before the rule is tried much.
            let lasts = |reply: &Square| {
                let next = guidance(&game.after(*reply).unwrap(), usize::MAX);
                next.is_some_and(|next| matches!(next.basis, Basis::Plan(_) | Basis::Block))
            };
            let (lasting, others): (Vec<_>, Vec<_>) =
                game.legal_moves().into_iter().partition(lasts);
            if let Some(&reply) = lasting.choose(&mut rng).or(others.choose(&mut rng)) {
                game.play(reply).unwrap();
            }
        }
        assert_eq!(
            game.outcome(),
            Some(Outcome::Win(Side::First)),
            "{}",
            game.position()
        );
    }
    assert!(readings > 1000);
}

#[test]
fn each_move_that_the_plan_does_not_give_has_an_objection() {
    use Objection::*;
    let objection = |position: &str, marks: &str, cell| {
        let game = classic(position);
        let follower = Follower::with_plan(&game, position.len(), marks.parse().unwrap());
        follower.unwrap().objection(game.parse_move(cell).unwrap())
    };
    for (marks, cell, expected) in [
        ("", "d3", None),
        ("", "a1", Some(Outranked(Clause::SameBin))),
        ("xd3", "d3", Some(Crossed)),
        ("+d4", "d3", Some(UnderClaim)),
        ("+d4 1d3", "d3", None),
        ("2a1", "d3", Some(Outranked(Clause::Number(2)))),
        ("1a1 1c1", "a1", Some(TooFarOut)),
    ] {
        assert_eq!(objection("44", marks, cell), expected, "{marks} {cell}");
    }
    assert_eq!(
        objection("436675555533221313351111", "", "d2"),
        Some(UnderOwnThreat)
    );
}

#[test]
fn a_drawing_is_read_from_its_text_and_laid_out_in_rows() {
    let drawing: Drawing = "+e3 1a1 xg6 =b2 =c4".parse().unwrap();
    assert_eq!(drawing.to_string(), "+e3 1a1 xg6 =b2 =c4");
    assert_eq!(
        drawing.rows(),
        [
            "......x", ".......", "..=....", "....+..", ".=.....", "1......"
        ]
    );
    assert!("+h1".parse::<Drawing>().is_err() && "4a1".parse::<Drawing>().is_err());
}
