//! A game in progress: a board, and its history as a list with a cursor.

use super::{
    Board, Cell, Holder, MoveError, Outcome, Players, Position, Rules, Seat, Side, Square,
    column_letter,
};

/// One game: a starting position, and the moves from it to the result and back again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    players: Players,
    current: Position,
    /// The moves on the board, followed by those that were undone and can be redone.
    history: Vec<Square>,
    /// How much of `history` is on the board.
    played: usize,
    resigned: Option<Side>,
}

impl From<Position> for Game {
    /// A game for two people that starts from a position.
    fn from(start: Position) -> Self {
        let game = Self {
            players: Players::default(),
            current: start,
            history: Vec::new(),
            played: 0,
            resigned: None,
        };
        game.with_players(Players::default())
    }
}

impl Game {
    /// A game for two people, before its first move.
    pub fn new(rules: Rules) -> Self {
        Position::new(rules).into()
    }

    /// This game with `players` in its seats.
    #[must_use]
    pub fn with_players(mut self, players: Players) -> Self {
        self.players = players;
        let symbols = players.symbols(self.rules());
        if symbols != Side::BOTH.map(|side| self.symbol(side)) {
            self.current = self.current.with_symbols(symbols);
        }
        self
    }

    /// A copy of the game as it stood after its first `count` moves, with nothing to redo.
    #[must_use]
    pub(crate) fn first_moves(&self, count: usize) -> Self {
        let mut game = self.clone();
        game.resigned = None;
        while game.played > count {
            game.undo();
        }
        game.history.truncate(game.played);
        game
    }

    /// The position on the board.
    pub fn current(&self) -> &Position {
        &self.current
    }

    /// The position before the first move: the usual one, unless the game was set up.
    pub fn start(&self) -> Position {
        self.first_moves(0).current
    }

    /// Whether the game started from another board than the usual one of its rules.
    pub(crate) fn is_set_up(&self) -> bool {
        self.current.piece_count() > self.played + self.rules().starting_pieces().count()
    }

    /// Whether the board is any other than the usual one before the first move.
    pub(crate) fn is_begun(&self) -> bool {
        self.played > 0 || self.is_set_up()
    }

    /// The side that makes the move at this place in the history, from 0.
    pub(crate) fn mover(&self, index: usize) -> Side {
        Side::after(self.current.piece_count() - self.played + index)
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.current.rules()
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.rules().width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rules().height()
    }

    /// Who sits on each side.
    pub fn players(&self) -> Players {
        self.players
    }

    /// The letter on a side's pieces: `A` or `B`, and in tic-tac-toe `X` or `O`.
    pub fn symbol(&self, side: Side) -> char {
        self.current.symbol(side)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.current.board()
    }

    /// The side that has a piece on a square.
    pub fn side_at(&self, square: Square) -> Option<Side> {
        self.current.side_at(square)
    }

    /// A square's name and holder, if it is on the board.
    pub fn cell(&self, square: Square) -> Option<Cell> {
        self.rules().contains(square).then(|| Cell {
            column: column_letter(square.column),
            row: self.rules().row_number(square.row),
            holder: self
                .side_at(square)
                .map_or(Holder::Nobody, |side| self.players.holder(side)),
        })
    }

    /// The moves on the board, in the order they were played.
    pub fn moves(&self) -> &[Square] {
        &self.history[..self.played]
    }

    /// The moves that were undone, in the order that [`redo`](Self::redo) would play them.
    pub fn undone_moves(&self) -> &[Square] {
        &self.history[self.played..]
    }

    /// The latest move on the board.
    pub fn last_move(&self) -> Option<Square> {
        self.moves().last().copied()
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn side_to_move(&self) -> Side {
        self.current.side_to_move()
    }

    /// Who has to choose the next move. Nobody does once the game is over.
    pub fn seat_to_move(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.players.seat(self.side_to_move()))
    }

    /// Where a disc dropped into a column (from 0) would land, if there is room.
    pub fn landing(&self, column: usize) -> Option<Square> {
        self.current.landing(column)
    }

    /// Every move that can be played now, from left to right.
    pub fn legal_moves(&self) -> Vec<Square> {
        match self.resigned {
            Some(_) => Vec::new(),
            None => self.current.legal_moves(),
        }
    }

    /// Plays a move for the side to move, and forgets any moves that were undone.
    ///
    /// # Errors
    ///
    /// The move is not one of the [`legal_moves`](Self::legal_moves).
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        self.check(square)?;
        self.history.truncate(self.played);
        self.history.push(square);
        self.redo();
        Ok(())
    }

    /// The game as it would stand after a move.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn after(&self, square: Square) -> Result<Self, MoveError> {
        let mut after = self.clone();
        after.play(square).map(|()| after)
    }

    /// Takes the last move off the board, and any resignation with it.
    pub fn undo(&mut self) -> Option<Square> {
        self.resigned = None;
        let square = self.last_move()?;
        self.current.take_back(square);
        self.played -= 1;
        Some(square)
    }

    /// Plays the move that was last undone, unless somebody has resigned since.
    pub fn redo(&mut self) -> Option<Square> {
        let square = *self.undone_moves().first().filter(|_| !self.is_over())?;
        self.current.put(square);
        self.played += 1;
        Some(square)
    }

    /// Ends the game as a win for the other side.
    ///
    /// # Errors
    ///
    /// The game is already over.
    pub fn resign(&mut self, side: Side) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        self.resigned = Some(side);
        Ok(())
    }

    /// The side that resigned, if the game ended that way.
    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    /// Lets a resigned game go on, and says who had resigned.
    pub(crate) fn withdraw_resignation(&mut self) -> Option<Side> {
        self.resigned.take()
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        let by_resignation = self.resigned.map(|side| Outcome::Win(side.other()));
        self.current.outcome().or(by_resignation)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Every piece of every winning line, in the order of [`Rules::squares`].
    pub fn winning_squares(&self) -> Vec<Square> {
        match self.current.outcome() {
            Some(Outcome::Win(winner)) => self.current.squares_in_lines(winner),
            _ => Vec::new(),
        }
    }

    /// Whether a piece of this side on an empty square would complete a line. The square need not
    /// be playable yet.
    pub fn completes_line(&self, side: Side, square: Square) -> bool {
        self.current.completes_line(side, square)
    }

    /// Whether a move takes a square with which the opponent would complete a line.
    pub(crate) fn is_block(&self, square: Square) -> bool {
        self.completes_line(self.side_to_move().other(), square)
    }

    /// Whether the opponent threatens to win on their next move.
    pub(crate) fn must_block(&self) -> bool {
        (self.legal_moves().into_iter()).any(|square| self.is_block(square))
    }
}
