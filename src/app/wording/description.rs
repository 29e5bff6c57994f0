//! The board in words, for somebody who cannot see it.

use super::names::{cells, place, sentence};
use super::values::worth;
use super::voice::Voice;
use crate::coach::{Value, threats};
use crate::game::{Game, Rules, Side, Square, column_letter};

pub(crate) const WORDS: &str = "The board is told in words. Type board to hear all of it, last for the last move, \
or bin 4, row 1, cell d3 or diagonals d3 for a part. Type describe off to have it drawn.";

/// ` (d2)`, to follow the line of a move, where the player cannot see the disc land.
pub(crate) fn landing(rules: Rules, square: Square, is_described: bool) -> String {
    match is_described && rules.has_gravity() {
        true => format!(" ({})", rules.cell_name(square)),
        false => String::new(),
    }
}

/// The bin that `word` names, either by its number or by its column's letter.
pub(crate) fn named_bin(game: &Game, word: &str) -> Result<usize, String> {
    let is_named = |&column: &usize| {
        word == (column + 1).to_string() || word.to_lowercase() == column_letter(column).to_string()
    };
    (0..game.width())
        .find(is_named)
        .ok_or(format!("name a bin from 1 to {}", game.width()))
}

pub(crate) fn named_row(game: &Game, word: &str) -> Result<usize, String> {
    let is_named = |&row: &usize| word == game.rules().row_number(row).to_string();
    (0..game.height())
        .find(is_named)
        .ok_or(format!("name a row from 1 to {}", game.height()))
}

pub(crate) fn named_cell(game: &Game, word: &str) -> Result<Square, &'static str> {
    let mut squares = game.rules().squares();
    let named = squares.find(|&square| game.rules().cell_name(square).eq_ignore_ascii_case(word));
    named.ok_or("name a cell of the board by its letter and its row, as in a1")
}

/// A line for each bin that holds a disc, or without gravity for each row that holds a piece.
pub(crate) fn board(voice: Voice, game: &Game) -> String {
    let (rules, mut lines) = (game.rules(), Vec::new());
    let pieces = || game.current().pieces().map(|(square, _)| square);
    let (noun, all) = if rules.has_gravity() {
        let used =
            (0..game.width()).filter(|&column| pieces().any(|square| square.column == column));
        lines.extend(used.map(|column| bin(voice, game, column)));
        ("bin", game.width())
    } else {
        let used = (0..game.height()).filter(|&row| pieces().any(|square| square.row == row));
        lines.extend(used.rev().map(|index| row(voice, game, index)));
        ("row", game.height())
    };
    match all - lines.len() {
        0 => {}
        _ if lines.is_empty() => lines.push("The board is empty.".to_owned()),
        1 => lines.push(format!("The other {noun} is empty.")),
        _ => lines.push(format!("The other {noun}s are empty.")),
    }
    lines.join("\n")
}

/// `Bin 4 (d), from the bottom: A, B, A.`
pub(crate) fn bin(voice: Voice, game: &Game, column: usize) -> String {
    let (rules, foot) = (game.rules(), Square { column, row: 0 });
    let letter = rules.cell_name(foot).replace(char::is_numeric, "");
    let squares = (0..game.height()).map(|row| Square { column, row });
    if !rules.has_gravity() {
        let pieces = contents(voice, game, squares.rev());
        return format!("Column {letter}, from the top: {pieces}.");
    }
    let name = format!("Bin {} ({letter})", rules.move_name(foot));
    let discs = game
        .landing(column)
        .map_or(game.height(), |landing| landing.row);
    let pieces = contents(voice, game, squares.take(discs));
    match game.height() - discs {
        _ if discs == 0 => format!("{name} is empty."),
        0 => format!("{name}, from the bottom: {pieces}. It is full."),
        _ => format!("{name}, from the bottom: {pieces}."),
    }
}

/// `Row 1: d1 A, e1 B. The rest is empty.`
pub(crate) fn row(voice: Voice, game: &Game, row: usize) -> String {
    let squares = Vec::from_iter((0..game.width()).map(|column| Square { column, row }));
    let name = format!("Row {}", game.rules().row_number(row));
    line(voice, game, &name, &squares)
}

/// Both diagonals through a cell, each from the left.
pub(crate) fn diagonals(voice: Voice, game: &Game, through: Square) -> String {
    let (rules, mut lines) = (game.rules(), Vec::new());
    for (name, slope) in [("Rising", 1), ("Falling", -1)] {
        let offset = |square: &Square| square.row as isize - slope * square.column as isize;
        let is_on_it = |square: &Square| offset(square) == offset(&through);
        let squares = Vec::from_iter(rules.squares().filter(is_on_it));
        let [first, last] = [0, squares.len() - 1].map(|end| rules.cell_name(squares[end]));
        let name = format!("{name} from {first} to {last}");
        lines.push(line(voice, game, &name, &squares));
    }
    lines.join("\n")
}

/// Describes a row or a diagonal. Each piece is named with its cell, so that nobody has to count.
fn line(voice: Voice, game: &Game, name: &str, squares: &[Square]) -> String {
    let piece = |&square: &Square| {
        let owner = owner(voice, game, game.side_at(square)?);
        Some(format!("{} {owner}", game.rules().cell_name(square)))
    };
    match Vec::from_iter(squares.iter().filter_map(piece)) {
        pieces if pieces.is_empty() => format!("{name} is empty."),
        pieces if pieces.len() == squares.len() => format!("{name}: {}.", pieces.join(", ")),
        pieces => format!("{name}: {}. The rest is empty.", pieces.join(", ")),
    }
}

/// `d3: Ann.`
pub(crate) fn cell(voice: Voice, game: &Game, square: Square) -> String {
    let name = game.rules().cell_name(square);
    match game.side_at(square) {
        Some(side) => format!("{name}: {}.", owner(voice, game, side)),
        None if game.legal_moves().contains(&square) => {
            format!("{name} is empty, and can be played now.")
        }
        None => format!("{name} is empty."),
    }
}

/// The last moves of the game, at most this many: `Move 3: you, 4 (d2).`
pub(crate) fn moves(voice: Voice, game: &Game, most: usize) -> String {
    let (rules, moves) = (game.rules(), game.moves().iter().enumerate());
    let line = |(index, &square)| {
        let who = owner(voice, game, game.mover(index));
        let place = rules.move_name(square) + &landing(rules, square, true);
        format!("Move {}: {who}, {place}.", index + 1)
    };
    let skipped = game.moves().len().saturating_sub(most);
    match Vec::from_iter(moves.skip(skipped).map(line)) {
        lines if lines.is_empty() => "Nobody has moved yet.".to_owned(),
        lines => lines.join("\n"),
    }
}

fn owner(voice: Voice, game: &Game, side: Side) -> String {
    voice
        .who(game, side)
        .to_string()
        .replace("the computer", "computer")
}

/// The owner of each of `squares`. A run of empty cells is given as a count, which is easier to
/// hear.
fn contents(voice: Voice, game: &Game, squares: impl Iterator<Item = Square>) -> String {
    let sides = Vec::from_iter(squares.map(|square| game.side_at(square)));
    let runs = sides.chunk_by(|one, next| one.is_none() && next.is_none());
    let names = runs.map(|run| match run {
        &[Some(side)] => owner(voice, game, side),
        [_] => "empty".to_owned(),
        _ => format!("{} empty", run.len()),
    });
    Vec::from_iter(names).join(", ")
}

/// `A threatens c1 at once, and f3 later.`, for each side that has a threat.
pub(crate) fn threats_on(voice: Voice, game: &Game) -> Option<String> {
    let (all, playable) = (threats(game), game.legal_moves());
    let of_side = |side: Side| {
        let own = all.iter().filter(|threat| threat.sides.contains(&side));
        let (now, later): (Vec<_>, _) = own
            .map(|threat| threat.square)
            .partition(|square| playable.contains(square));
        let kinds = [(now, "at once"), (later, "later")];
        let kinds = kinds.iter().filter(|(squares, _)| !squares.is_empty());
        let parts =
            kinds.map(|(squares, when)| format!("{} {when}", cells(game.rules(), squares, "and")));
        let parts = Vec::from_iter(parts).join(", and ");
        let who = voice.who(game, side);
        (!parts.is_empty()).then(|| sentence(format!("{} {parts}", who.does("threaten"))))
    };
    let mover = game.side_to_move();
    let sentences = Vec::from_iter([mover.other(), mover].into_iter().filter_map(of_side));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// What a picture would show beside the pieces: the winning line, values, and lit cells.
pub(crate) fn marks(
    voice: Voice,
    game: &Game,
    values: &[(Square, Value)],
    lit: &[Square],
) -> Vec<String> {
    let (rules, winning) = (game.rules(), game.winning_squares());
    let value = |square| {
        let &(_, value) = values.iter().rfind(|found| found.0 == square)?;
        Some(format!("{}, {}", place(voice, rules, square), worth(value)))
    };
    let mut moves = game.legal_moves();
    crate::sort::ascending(&mut moves);
    let values = Vec::from_iter(moves.into_iter().filter_map(value));
    let lines = [
        (
            winning.len(),
            format!("The winning line is {}.", cells(rules, &winning, "and")),
        ),
        (values.len(), format!("Values: {}.", values.join("; "))),
        (lit.len(), format!("Marked: {}.", cells(rules, lit, "and"))),
    ];
    let wanted = lines.into_iter().filter(|&(items, _)| items > 0);
    wanted.map(|(_, line)| line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;

    #[test]
    fn a_board_is_read_bin_by_bin_and_its_threats_by_when_they_can_be_played() {
        let game = Game::from_position(Rules::default(), "334455").unwrap();
        let voice = Voice::default();
        assert_eq!(
            board(voice, &game.first_moves(3)),
            "Bin 3 (c), from the bottom: A, B.\nBin 4 (d), from the bottom: A.\nThe other bins are empty."
        );
        assert_eq!(
            row(voice, &game, 1),
            "Row 2: c2 B, d2 B, e2 B. The rest is empty."
        );
        assert_eq!(
            diagonals(voice, &game, named_cell(&game, "D2").unwrap()),
            "Rising from c1 to g5: c1 A, d2 B. The rest is empty.\nFalling from a5 to e1: d2 B, e1 A. The rest is empty."
        );
        assert_eq!(moves(voice, &game, 1), "Move 6: B, 5 (e2).");
        assert_eq!(
            cell(voice, &game, Square { column: 1, row: 0 }),
            "b1 is empty, and can be played now."
        );
        assert_eq!(
            threats_on(voice, &game).unwrap(),
            "B threatens b2 and f2 later. A threatens b1 and f1 at once."
        );
        assert_eq!(threats_on(voice, &game.first_moves(4)), None);
    }

    #[test]
    fn tic_tac_toe_is_read_from_the_top() {
        let game = Game::from_position(Rules::standard(Variant::TicTacToe), "a1 c2").unwrap();
        assert_eq!(
            board(Voice::default(), &game),
            "Row 1: a1 X. The rest is empty.\nRow 2: c2 O. The rest is empty.\nThe other row is empty."
        );
    }
}
