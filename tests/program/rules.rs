//! Checks the library's game against a naive model and against published counts of positions.

use std::collections::HashSet;

use connect4::game::{Cell, Game, Holder, Outcome, Players, Rules, Side, Square, Variant};
use connect4::player::Level;
use connect4::store::SavedGame;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn any_rules() -> impl Strategy<Value = Rules> {
    let side = || prop_oneof![4 => 1..8usize, 1 => 8..=Rules::MAX_SIDE];
    (select(Variant::ALL), side(), side(), 2..7usize)
        .prop_filter_map("nobody could win", |(variant, width, height, connect)| {
            Rules::new(variant, width, height, connect).ok()
        })
}

fn any_game() -> impl Strategy<Value = Game> {
    let players = select(vec![
        Players::TWO_PEOPLE,
        Players::PERSON_FIRST,
        Players::COMPUTER_FIRST,
        Players::DEMO,
    ]);
    let choices = prop::collection::vec(any::<Index>(), 0..80);
    (any_rules(), players, choices).prop_map(|(rules, players, choices)| {
        let mut game = Game::new(rules).with_players(players);
        for choice in choices {
            if !game.is_over() {
                game.play(*choice.get(&game.legal_moves())).unwrap();
            }
        }
        game
    })
}

/// Tries every line from every square, knowing nothing of the last move.
fn squares_in_lines(game: &Game) -> HashSet<Square> {
    let rules = game.rules();
    let steps: &[(isize, isize)] = match rules.variant() {
        Variant::Plus | Variant::PlusUndo => &[(1, 0), (0, 1)],
        Variant::Diag => &[(1, 1), (-1, 1)],
        _ => &[(1, 0), (0, 1), (1, 1), (-1, 1)],
    };
    let mut found = HashSet::new();
    for start in rules
        .squares()
        .filter(|&square| game.side_at(square).is_some())
    {
        for (across, up) in steps {
            let line = (0..rules.connect() as isize).map(|distance| Square {
                column: start.column.wrapping_add_signed(across * distance),
                row: start.row.wrapping_add_signed(up * distance),
            });
            let owner = game.side_at(start);
            if line.clone().all(|square| game.side_at(square) == owner) {
                found.extend(line);
            }
        }
    }
    found
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_detector_agrees_with_a_naive_scan(mut game in any_game()) {
        while let Some(last) = game.last_move() {
            let lines = squares_in_lines(&game);
            let full = game.rules().squares().all(|square| game.side_at(square).is_some());
            let expected = match game.side_at(last) {
                Some(mover) if !lines.is_empty() => Some(Outcome::Win(mover)),
                _ => full.then_some(Outcome::Draw),
            };
            prop_assert_eq!(game.outcome(), expected);
            prop_assert_eq!(HashSet::from_iter(game.winning_squares()), lines);
            game.undo();
        }
    }

    #[test]
    fn undo_retraces_every_board_and_redo_returns(original in any_game()) {
        let mut game = original.clone();
        while game.undo().is_some() {
            let earlier = Game::from_position(game.rules(), &game.position()).unwrap();
            let earlier = earlier.with_players(game.players());
            prop_assert_eq!(game.board(), earlier.board());
        }
        prop_assert!(game.moves().is_empty());
        while game.redo().is_some() {}
        prop_assert_eq!(game, original);
    }

    #[test]
    fn a_position_reads_back_as_its_moves(game in any_game()) {
        let read = Game::from_position(game.rules(), &game.position()).unwrap();
        prop_assert_eq!(read.moves(), game.moves());
    }

    #[test]
    fn a_save_reads_back_whole(
        mut game in any_game(),
        undone in 0..6,
        resigned in prop::option::of(select(&Side::BOTH)),
        level in select(Level::ALL),
        undo: bool,
    ) {
        for _ in 0..undone {
            game.undo();
        }
        if let Some(side) = resigned.filter(|_| !game.is_over()) {
            game.resign(side).unwrap();
        }
        let mut saved = SavedGame::new(game);
        (saved.level, saved.undo) = (level, undo);
        prop_assert_eq!(saved.to_string().parse::<SavedGame>().unwrap(), saved);
    }
}

/// The count is Markus Böck's, and includes finished games.
#[test]
fn a_4x4_board_has_161_029_positions() {
    fn visit(game: &mut Game, seen: &mut HashSet<String>) {
        let squares = game.rules().squares();
        let pieces = squares.map(|square| game.board().get(square).unwrap_or('.'));
        if seen.insert(pieces.collect()) {
            for square in game.legal_moves() {
                game.play(square).unwrap();
                visit(game, seen);
                game.undo();
            }
        }
    }
    let mut seen = HashSet::new();
    let rules = Rules::new(Variant::Classic, 4, 4, 4).unwrap();
    visit(&mut Game::new(rules), &mut seen);
    assert_eq!(seen.len(), 161_029);
}

#[test]
fn a_cell_says_who_holds_it() {
    for (players, holders) in [
        (
            Players::TWO_PEOPLE,
            [Holder::FirstPerson, Holder::SecondPerson],
        ),
        (
            Players::COMPUTER_FIRST,
            [Holder::Computer, Holder::FirstPerson],
        ),
    ] {
        let mut game = Game::new(Rules::default()).with_players(players);
        for (row, holder) in (1..).zip(holders) {
            let square = game.play_cell(Cell::new('d', row)).unwrap();
            let column = 'd';
            assert_eq!(
                game.cell(square),
                Some(Cell {
                    column,
                    row,
                    holder
                })
            );
        }
        let above = game.cell(game.landing(3).unwrap());
        assert_eq!(above, Some(Cell::new('d', 3)));
    }
}
