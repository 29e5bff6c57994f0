//! What is to be seen on the board, whatever its size on the screen.

use super::tile::{Mark, Tile};
use crate::game::{Game, Rules, Side, Square};
use crate::tui::theme::Piece;

/// A few words on a move, from the fullest wording to the shortest.
pub(crate) type Label = Vec<String>;

pub(crate) struct Scene {
    pub(super) rules: Rules,
    /// In the order of [`Rules::squares`].
    tiles: Vec<Tile>,
    /// The column that the player has chosen.
    pub(super) chosen: Option<usize>,
    /// The disc over the board or on its way down.
    pub(super) loose: Option<LooseDisc>,
    pub(super) labels: Vec<(Square, Label)>,
}

#[derive(Clone, Copy)]
pub(super) struct LooseDisc {
    pub(super) piece: Piece,
    pub(super) column: usize,
    /// In rows above the bottom one.
    pub(super) height: f32,
}

impl Scene {
    fn empty(rules: Rules) -> Self {
        Self {
            rules,
            tiles: vec![Tile::default(); rules.cells()],
            chosen: None,
            loose: None,
            labels: Vec::new(),
        }
    }

    /// The pieces of a game, with no marks.
    pub(crate) fn pieces(game: &Game) -> Self {
        let mut scene = Self::empty(game.rules());
        for (number, &square) in game.moves().iter().enumerate() {
            scene.tile_mut(square).piece = Some(Piece::of(game, Side::after(number)));
        }
        scene
    }

    /// A game at rest, with its last move or its winning lines marked.
    pub(crate) fn of(game: &Game) -> Self {
        Self::celebrating(game, 1.0)
    }

    /// A game with this share of its winning pieces marked so far.
    pub(crate) fn celebrating(game: &Game, share: f32) -> Self {
        let mut scene = Self::pieces(game);
        let winning = game.winning_squares();
        if let Some(last) = game.last_move().filter(|_| winning.is_empty()) {
            scene.mark(last, Mark::Last);
        }
        if !winning.is_empty() {
            for &square in game
                .moves()
                .iter()
                .filter(|square| !winning.contains(square))
            {
                scene.mark(square, Mark::Faded);
            }
        }
        let marked = (winning.len() as f32 * share).ceil() as usize;
        for &square in winning.iter().take(marked) {
            scene.mark(square, Mark::Winning);
        }
        scene
    }

    /// A game whose last disc is still `height` rows above the bottom one.
    pub(crate) fn falling(game: &Game, height: f32) -> Self {
        let mut scene = Self::pieces(game);
        scene.loose = game.last_move().and_then(|square| {
            let piece = scene.tile_mut(square).piece.take()?;
            let column = square.column;
            Some(LooseDisc {
                piece,
                column,
                height,
            })
        });
        scene
    }

    /// Writes the key that plays a cell in it, while it is empty.
    pub(crate) fn number(&mut self, square: Square, digit: char) {
        self.tile_mut(square).digit = Some(digit);
    }

    fn mark(&mut self, square: Square, mark: Mark) {
        self.tile_mut(square).mark = mark;
    }

    /// Shows the side to move aiming at a square, or where discs fall at its column.
    pub(crate) fn aim(&mut self, game: &Game, at: Square) {
        let piece = Piece::of(game, game.side_to_move());
        self.chosen = Some(at.column);
        if !self.rules.has_gravity() {
            return self.mark(at, Mark::Cursor(piece));
        }
        let (column, height) = (at.column, self.rules.height() as f32);
        self.loose.get_or_insert(LooseDisc {
            piece,
            column,
            height,
        });
        if let Some(landing) = game.landing(column) {
            self.mark(landing, Mark::Landing(piece));
        }
    }

    /// Marks the empty cells that would complete a line for either side.
    pub(crate) fn show_threats(&mut self, game: &Game) {
        for side in Side::BOTH {
            for square in self
                .rules
                .squares()
                .filter(|&square| game.completes_line(side, square))
            {
                self.tile_mut(square).threats[Piece::of(game, side) as usize] = true;
            }
        }
    }

    /// Writes over a move's column, or without gravity in its cell.
    pub(crate) fn label(&mut self, square: Square, label: Label) {
        self.labels.push((square, label));
    }

    pub(super) fn tile(&self, square: Square) -> Tile {
        self.tiles[square.column * self.rules.height() + square.row]
    }

    fn tile_mut(&mut self, square: Square) -> &mut Tile {
        &mut self.tiles[square.column * self.rules.height() + square.row]
    }
}
