//! What is to be seen on the board, whatever its size on the screen.

use super::label::ValueLabel;
use super::theme::{Ink, Piece};
use super::tile::{Mark, Note, Tile};
use crate::app::session::BoardView;
use crate::app::wording;
use crate::coach;
use crate::game::{Game, Rules, Side, Square};

pub(crate) struct Scene {
    pub(super) rules: Rules,
    /// In the order of [`Rules::squares`].
    tiles: Vec<Tile>,
    /// The column that the player has chosen.
    pub(super) chosen: Option<usize>,
    /// The disc over the board or on its way down.
    pub(super) loose: Option<LooseDisc>,
    /// Whether the columns show their letters and the rows their numbers.
    pub(super) names_cells: bool,
    /// What each move is worth: over its column, or without gravity in its cell.
    pub(super) labels: Vec<(Square, ValueLabel)>,
}

#[derive(Clone, Copy)]
pub(super) struct LooseDisc {
    pub(super) piece: Piece,
    pub(super) column: usize,
    /// The disc's height, in rows above the bottom row.
    pub(super) height: f32,
}

impl Scene {
    /// A scene of any arrangement of pieces, legal or not, such as a board that is being set up.
    pub(crate) fn of_cells(rules: Rules, side_at: impl Fn(Square) -> Option<Side>) -> Self {
        Self::of_pieces(rules, &|square| side_at(square).map(Piece::of_side))
    }

    /// The pieces of a game, with no marks.
    pub(crate) fn pieces(game: &Game) -> Self {
        let piece_at = |square| Some(Piece::of(game, game.side_at(square)?));
        Self::of_pieces(game.rules(), &piece_at)
    }

    fn of_pieces(rules: Rules, piece_at: &dyn Fn(Square) -> Option<Piece>) -> Self {
        let tile = |square| Tile {
            piece: piece_at(square),
            ..Tile::default()
        };
        Self {
            rules,
            tiles: rules.squares().map(tile).collect(),
            chosen: None,
            loose: None,
            // Without gravity, moves are named by their cells, so the coordinates are always shown.
            names_cells: !rules.has_gravity(),
            labels: Vec::new(),
        }
    }

    /// A game at rest, with its last move or its winning lines marked.
    pub(crate) fn of(game: &Game) -> Self {
        Self::celebrating(game, 1.0)
    }

    /// A frame of the win animation, in which the fraction `share` of the winning pieces is marked.
    pub(crate) fn celebrating(game: &Game, share: f32) -> Self {
        let mut scene = Self::pieces(game);
        let winning = game.winning_squares();
        if let Some(last) = game.last_move().filter(|_| winning.is_empty()) {
            scene.mark(last, Mark::Last);
        }
        if !winning.is_empty() {
            let pieces = game.current().pieces().map(|(square, _)| square);
            for square in pieces.filter(|square| !winning.contains(square)) {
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
        // The next disc is not shown until the previous one has finished falling.
        if self.loose.is_some() {
            return;
        }
        let (column, height) = (at.column, self.rules.height() as f32);
        self.loose = Some(LooseDisc {
            piece,
            column,
            height,
        });
        if let Some(landing) = game.landing(column) {
            self.mark(landing, Mark::Landing(piece));
        }
    }

    /// Adds what the session has to show on this board.
    pub(crate) fn annotated(mut self, view: &BoardView) -> Self {
        if view.shows_threats || view.values.is_some() {
            self.show_threats(&view.game);
        }
        if let Some(values) = &view.values {
            let is_pending = !values.is_complete && self.rules.has_gravity();
            let label = |square| match values.of(square) {
                Some(value) => Some((
                    square,
                    ValueLabel::of(value, values.good_replies_to(square)),
                )),
                None => is_pending.then(|| (square, ValueLabel::pending())),
            };
            let moves = view.game.legal_moves();
            self.labels = moves.into_iter().filter_map(label).collect();
            crate::sort::by_key(&mut self.labels, |(square, _)| *square);
        }
        self.light(&view.lit);
        for &(square, mark) in &view.marks {
            let tile = self.tile_mut(square);
            if tile.piece.is_none() {
                tile.note = Some(Note::Plan(mark.sign()));
            }
        }
        for &(square, sign, is_good) in &view.signs {
            let tile = self.tile_mut(square);
            tile.note = Some(Note::Sign(
                sign,
                if is_good { Ink::Good } else { Ink::Text },
            ));
            match is_good {
                true => tile.lit = true,
                false => tile.mark = Mark::Landing(Piece::of(&view.game, view.game.side_to_move())),
            }
        }
        self.names_cells |= view.names_cells;
        self
    }

    /// Draws attention to some cells, empty or not, such as those that a reason is about.
    fn light(&mut self, squares: &[Square]) {
        for &square in squares {
            let tile = self.tile_mut(square);
            tile.lit = true;
            if tile.mark == Mark::Faded {
                tile.mark = Mark::None;
            }
        }
    }

    /// Puts a cursor in a side's colour on any cell, for a board that is being set up.
    pub(crate) fn point(&mut self, at: Square, side: Side) {
        (self.chosen, self.names_cells) = (Some(at.column), true);
        self.mark(at, Mark::Cursor(Piece::of_side(side)));
    }

    /// Marks the empty cells that would complete a line for either side.
    fn show_threats(&mut self, game: &Game) {
        for threat in coach::threats(game) {
            let owner = match threat.sides[..] {
                [side] => Some(Piece::of(game, side)),
                _ => None,
            };
            let note = Note::Threat(wording::threat_mark(game, &threat), owner);
            self.tile_mut(threat.square).note = Some(note);
        }
    }

    pub(super) fn tile(&self, square: Square) -> Tile {
        self.tiles[square.column * self.rules.height() + square.row]
    }

    fn tile_mut(&mut self, square: Square) -> &mut Tile {
        &mut self.tiles[square.column * self.rules.height() + square.row]
    }
}
