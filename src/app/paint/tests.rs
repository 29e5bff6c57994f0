//! Tests that hold for the board in every theme and at every size.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::{BoardMetrics, Charset, Colours, Scene, Theme, draw};
use crate::app::session::BoardView;
use crate::game::{Game, Rules, Square, Variant};

fn themes() -> impl Iterator<Item = Theme> {
    let colours = [Colours::None, Colours::Sixteen, Colours::Many].into_iter();
    colours.flat_map(|colours| {
        [Charset::Ascii, Charset::Basic, Charset::Full].map(|charset| Theme::new(colours, charset))
    })
}

fn drawn(scene: &Scene, theme: Theme, room: (u16, u16)) -> (BoardMetrics, Buffer) {
    let geometry = BoardMetrics::fit(scene.rules, theme, Size::from(room)).unwrap();
    let mut buffer = Buffer::empty(geometry.area());
    draw(scene, geometry, theme, &mut buffer);
    (geometry, buffer)
}

fn text(buffer: &Buffer, area: Rect) -> String {
    area.positions().map(|at| buffer[at].symbol()).collect()
}

#[test]
fn a_lit_cell_looks_different_whatever_is_in_it() {
    for (variant, moves) in [(Variant::Classic, "121"), (Variant::TicTacToe, "a3 b3 a2")] {
        let game = Game::from_position(Rules::standard(variant), moves).unwrap();
        let corner: Vec<Square> = (game.rules().squares())
            .filter(|square| square.column < 3 && square.row < 2)
            .collect();
        let mut scene = Scene::of(&game);
        scene.aim(&game, Square { column: 2, row: 0 });
        let sizes = [(10, 9), (16, 10), (23, 10), (40, 17), (52, 24), (90, 40)];
        let looks = || themes().flat_map(|theme| sizes.map(|room| (theme, room)));
        let unlit: Vec<_> = looks()
            .map(|(theme, room)| drawn(&scene, theme, room).1)
            .collect();
        let scene = scene.annotated(&BoardView {
            lit: corner.clone(),
            ..BoardView::of(&game)
        });
        for ((theme, room), unlit) in looks().zip(unlit) {
            let (geometry, lit) = drawn(&scene, theme, room);
            for &square in &corner {
                let differs = geometry
                    .square(square)
                    .positions()
                    .any(|at| lit[at] != unlit[at]);
                assert!(differs, "{square:?} in {room:?} with {theme:?}");
            }
        }
    }
}

fn named(game: &Game) -> Scene {
    Scene::of(game).annotated(&BoardView {
        names_cells: true,
        ..BoardView::of(game)
    })
}

#[test]
fn rows_have_numbers_and_columns_have_both_their_names() {
    let wide = Rules::new(Variant::Classic, 12, 10, 4).unwrap();
    for (rules, room, names) in [
        (Rules::default(), (52, 24), ["7", "g", "6"]),
        (Rules::default(), (24, 12), ["7", "g", "6"]),
        (wide, (70, 26), ["J", "10", "10"]),
        (wide, (52, 24), ["J", "10", "10"]),
        (wide, (27, 24), ["J", "10", "10"]),
        (wide, (16, 24), ["J", "10", "10"]),
    ] {
        for theme in themes() {
            let (geometry, buffer) = drawn(&named(&Game::new(rules)), theme, room);
            let (frame, cells) = (geometry.frame(), geometry.cells());
            let base = text(
                &buffer,
                Rect::new(0, geometry.base_line(), frame.width, geometry.base),
            );
            let wall = text(&buffer, Rect::new(0, cells.y, cells.x, cells.height));
            assert!(base.contains(names[0]) && base.contains(names[1]), "{base}");
            assert!(wall.contains(names[2]), "{wall}");
        }
    }
}

#[test]
fn the_cursor_of_tic_tac_toe_draws_no_piece() {
    let game = Game::new(Rules::standard(Variant::TicTacToe));
    let (mut scene, middle) = (Scene::of(&game), Square { column: 1, row: 1 });
    scene.aim(&game, middle);
    for theme in themes() {
        let (geometry, buffer) = drawn(&scene, theme, (52, 24));
        let signs = text(&buffer, geometry.square(middle)).replace(' ', "");
        assert!(signs.chars().count() <= 3, "{signs}");
    }
}
