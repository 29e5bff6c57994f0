//! The board in words, for somebody who cannot see it.

use super::names::{cells, place, sentence};
use super::values::worth;
use super::voice::Voice;
use crate::app::session::{BoardView, Session};
use crate::coach::threats;
use crate::game::{Game, Side, Square};

pub(crate) const WORDS: &str = "The board is told in words. Type board to hear all of it, bin 4 or \
row 1 for a part, threats to hear those after every move, or describe off to have it drawn.";

/// ` (d2)`, to follow the line of a move, where the player cannot see the disc land.
pub(crate) fn landing(session: &Session, square: Square) -> String {
    match session.choices().describes && session.rules().has_gravity() {
        true => format!(" ({})", session.rules().cell_name(square)),
        false => String::new(),
    }
}

/// A line for each bin that holds a disc, or without gravity for each row that holds a piece.
pub(crate) fn board(voice: Voice, game: &Game) -> String {
    let (rules, mut lines) = (game.rules(), Vec::new());
    let pieces = || game.current().pieces().map(|(square, _)| square);
    let (noun, all) = if rules.has_gravity() {
        let used = (0..game.width()).filter(|&column| pieces().any(|it| it.column == column));
        lines.extend(used.map(|column| bin(voice, game, column)));
        ("bin", game.width())
    } else {
        let used = (0..game.height()).filter(|&row| pieces().any(|it| it.row == row));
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
    let discs = game.landing(column).map_or(game.height(), |it| it.row);
    let pieces = contents(voice, game, squares.take(discs));
    match game.height() - discs {
        _ if discs == 0 => format!("{name} is empty."),
        0 => format!("{name}, from the bottom: {pieces}. It is full."),
        _ => format!("{name}, from the bottom: {pieces}."),
    }
}

/// `Row 1, from the left: 2 empty, A, B, 3 empty.`
pub(crate) fn row(voice: Voice, game: &Game, row: usize) -> String {
    let squares = (0..game.width()).map(|column| Square { column, row });
    let (number, pieces) = (game.rules().row_number(row), contents(voice, game, squares));
    format!("Row {number}, from the left: {pieces}.")
}

/// Whose pieces these are. Empty cells in a run are counted, which is easier on the ear.
fn contents(voice: Voice, game: &Game, squares: impl Iterator<Item = Square>) -> String {
    let sides = Vec::from_iter(squares.map(|square| game.side_at(square)));
    let runs = sides.chunk_by(|one, next| one.is_none() && next.is_none());
    let names = runs.map(|run| match run {
        &[Some(side)] => voice.who(game, side).to_string(),
        [_] => "empty".to_owned(),
        _ => format!("{} empty", run.len()),
    });
    Vec::from_iter(names)
        .join(", ")
        .replace("the computer", "computer")
}

/// `A threatens c1 at once, and f3 later.`, for each side that has a threat.
pub(crate) fn threats_on(voice: Voice, game: &Game) -> Option<String> {
    let (all, playable) = (threats(game), game.legal_moves());
    let of_side = |side: Side| {
        let own = all.iter().filter(|it| it.sides.contains(&side));
        let (now, later): (Vec<_>, _) = own
            .map(|it| it.square)
            .partition(|it| playable.contains(it));
        let kinds = [(now, "at once"), (later, "later")];
        let kinds = kinds.iter().filter(|(squares, _)| !squares.is_empty());
        let parts = kinds.map(|(it, when)| format!("{} {when}", cells(game.rules(), it, "and")));
        let parts = Vec::from_iter(parts).join(", and ");
        let who = voice.who(game, side);
        (!parts.is_empty()).then(|| sentence(format!("{} {parts}", who.does("threaten"))))
    };
    let mover = game.side_to_move();
    let sentences = Vec::from_iter([mover.other(), mover].into_iter().filter_map(of_side));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// What a picture would show beside the pieces: the winning line, values, and lit cells.
pub(crate) fn marks(voice: Voice, view: &BoardView) -> Vec<String> {
    let (rules, winning) = (view.game.rules(), view.game.winning_squares());
    let value = |square| {
        let &(_, value) = view.advice?.values.iter().rfind(|it| it.0 == square)?;
        Some(format!("{}, {}", place(voice, rules, square), worth(value)))
    };
    let mut moves = view.game.legal_moves();
    moves.sort_unstable();
    let values = Vec::from_iter(moves.into_iter().filter_map(value));
    let lines = [
        (
            winning.len(),
            format!("The winning line is {}.", cells(rules, &winning, "and")),
        ),
        (values.len(), format!("Values: {}.", values.join("; "))),
        (
            view.lit.len(),
            format!("Marked: {}.", cells(rules, &view.lit, "and")),
        ),
    ];
    let wanted = lines.into_iter().filter(|&(items, _)| items > 0);
    wanted.map(|(_, line)| line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rules, Variant};

    #[test]
    fn a_board_is_read_bin_by_bin_and_its_threats_by_when_they_can_be_played() {
        let (game, voice) = (
            Game::from_position(Rules::default(), "334455").unwrap(),
            Voice::default(),
        );
        assert_eq!(
            board(voice, &game.first_moves(3)),
            "Bin 3 (c), from the bottom: A, B.\nBin 4 (d), from the bottom: A.\nThe other bins are empty."
        );
        assert_eq!(
            row(voice, &game, 1),
            "Row 2, from the left: 2 empty, B, B, B, 2 empty."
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
            "Row 1, from the left: X, 2 empty.\nRow 2, from the left: 2 empty, O.\nThe other row is empty."
        );
    }
}
