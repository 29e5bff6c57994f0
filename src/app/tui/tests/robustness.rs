//! No window and no input may bring the view down.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::layout::Position;

use super::harness::{ASCII, COLOURFUL, COLOURLESS, Launch};
use super::looks::every_screen;
use crate::app::session::Mode;
use crate::app::term::{Input, KeyCode};
use crate::game::{Game, Rules, Variant};

#[test]
fn every_screen_comes_back_from_any_size() {
    let small = [0, 1, 2, 3, 5, 9, 12, 18, 23, 31, 45];
    for (name, mut harness) in every_screen(COLOURFUL) {
        let before = harness.window.clone();
        for (width, height) in small
            .into_iter()
            .flat_map(|width| small.map(|height| (width, height)))
        {
            harness.resize(width, height);
        }
        harness
            .resize(500, 160)
            .resize(500, 2)
            .resize(2, 160)
            .resize(80, 24);
        assert_eq!(harness.window, before, "{name}");
    }
}

#[test]
fn a_window_too_small_says_what_would_do_and_that_does() {
    let mut game = Launch::two_people("4").open();
    game.resize(60, 5).shows("this board needs 10x12");
    game.resize(10, 12).shows("1234567");
}

#[derive(Clone, Debug)]
enum Action {
    Input(Input),
    Resize(u16, u16),
    Wait(u64),
}

fn action() -> impl Strategy<Value = Action> {
    use KeyCode::{Backspace, Char, Down, End, Enter, Esc, Home, Left, Right, Tab, Up};
    let letters = select(Vec::from_iter(
        "0123456789AZourivwpnadxhtbyemcg!,. ?é".chars(),
    ))
    .prop_map(Char);
    let others = select(vec![
        Enter, Esc, Left, Right, Up, Down, Home, End, Tab, Backspace,
    ]);
    let place = || (0..100u16, 0..40u16).prop_map(Position::from);
    prop_oneof![
        8 => letters.prop_map(|key| Action::Input(Input::Key(key))),
        4 => others.prop_map(|key| Action::Input(Input::Key(key))),
        1 => place().prop_map(|at| Action::Input(Input::Point(at))),
        1 => place().prop_map(|at| Action::Input(Input::Click(at))),
        2 => (0..130u16, 0..45u16).prop_map(|(width, height)| Action::Resize(width, height)),
        4 => (0..600u64).prop_map(Action::Wait),
    ]
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let side = || prop_oneof![3 => 1..6usize, 1 => 12..=26usize];
    (select(Variant::ALL), side(), side(), 2..5usize)
        .prop_filter_map("somebody can win", |(variant, width, height, connect)| {
            Rules::new(variant, width, height, connect).ok()
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_in_any_window_leaves_a_legal_game(
        rules in any_rules(),
        mode in select(vec![Mode::TwoPlayer, Mode::Computer, Mode::Demo]),
        theme in select(vec![ASCII, COLOURLESS, COLOURFUL]),
        actions in prop::collection::vec(action(), 120),
    ) {
        let mut app = Launch::game(mode, "").rules(rules).theme(theme).animated().open();
        for action in actions {
            // Every other dialog is harmless, but this one would leave files behind.
            if app.text().contains(" Save ") {
                app.key(KeyCode::Esc);
            }
            match action {
                Action::Input(input) => app.input(input),
                Action::Resize(width, height) => app.resize(width, height),
                Action::Wait(time) => app.pass(Duration::from_millis(time)),
            };
        }
        let game = &app.app.view.board.game;
        let replayed = Game::from_position(game.rules(), &game.position()).unwrap();
        prop_assert_eq!(replayed.moves(), game.moves());
    }
}
