//! A card: a position of the classic game, and the move to remember in it.

use crate::game::{Game, Position, Rules, Side, Square};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    /// The likeliest way to its board.
    pub(crate) game: Game,
    pub(crate) square: Square,
}

impl Card {
    /// The cards of a text with a position and a move on each line, and `#` before a comment.
    pub(crate) fn read_all(text: &str) -> Option<Vec<Self>> {
        let read = |line: &str| {
            let (position, bin) = line.split_once(' ')?;
            let game = Game::from_position(Rules::default(), position).ok()?;
            let square = game.parse_move(bin).ok()?;
            Some(Self { game, square })
        };
        let lines = text.lines().map(str::trim);
        (lines.filter(|line| !line.is_empty() && !line.starts_with('#')))
            .map(read)
            .collect()
    }

    /// The way to the mirror image of its board.
    pub(crate) fn mirrored_game(&self) -> Game {
        let mut moves = self.game.moves().iter();
        (moves.try_fold(Game::default(), |game, &it| game.after(mirror(it))))
            .expect("the mirror image of a game is a game")
    }

    /// Whether its line goes on to the other card.
    pub(crate) fn leads_to(&self, other: &Self) -> bool {
        let rest = other.game.moves().strip_prefix(self.game.moves());
        rest.is_some_and(|rest| rest.first() == Some(&self.square))
    }

    /// Whether a move in a position is the card's. On a symmetric board so is its mirror image.
    pub(crate) fn is_played_by(&self, position: &Position, square: Square) -> bool {
        let is_it = |it| it == square || is_symmetric(position) && it == mirror(square);
        self.move_in(position).is_some_and(is_it)
    }

    /// The card's move, if this is its board or the mirror image of it.
    pub(crate) fn move_in(&self, position: &Position) -> Option<Square> {
        let own = self.game.current();
        if (own.rules(), own.piece_count()) != (position.rules(), position.piece_count()) {
            return None;
        }
        let ([own, _], [plain, mirrored]) = (board_keys(own), board_keys(position));
        let square = (own == plain).then_some(self.square);
        square.or((own == mirrored).then_some(mirror(self.square)))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.game.position(), self.square.column + 1)
    }
}

pub(in crate::coach::train) fn is_symmetric(position: &Position) -> bool {
    let is_mirrored = |(square, side)| position.side_at(mirror(square)) == Some(side);
    position.rules() == Rules::default() && position.pieces().all(is_mirrored)
}

/// The same cell of the classic board, seen from behind.
pub(in crate::coach::train) fn mirror(square: Square) -> Square {
    let column = Rules::default().width() - 1 - square.column;
    Square { column, ..square }
}

/// A number that only this classic board has, and that of its mirror image.
pub(super) fn board_keys(position: &Position) -> [u64; 2] {
    let mut keys = [0; 2];
    for (square, side) in position.pieces() {
        // In a bin's seven bits, a disc counts once or twice by its side.
        let weight = 1 + u64::from(side == Side::First);
        for (key, it) in keys.iter_mut().zip([square, mirror(square)]) {
            *key += weight << (7 * it.column + it.row);
        }
    }
    keys
}
