//! The name and the note of each line of the strategy.

use super::names::capital;
use super::strategy::relation;
use crate::coach::Opening;
use crate::coach::strategy::{Line, Strategy};
use crate::game::{Rules, Span};

/// `Lean-to 2, low slant`: the opening, the line's number in it, and how it is often won. It has to
/// fit a heading beside the board.
pub(super) fn line_name(line: &Line) -> String {
    let aim = line.aim().map(|aim| format!(", {}", shape(aim)));
    let opening = capital(opening_of(line).name.replacen("The ", "", 1));
    format!("{opening} {}{}", number(line), aim.unwrap_or_default())
}

/// Where a line parts from those before it, and what it is heading for.
pub(super) fn line_note(line: &Line) -> String {
    let (game, rules) = (line.entries()[0].game(), Rules::default());
    let (count, opening) = (game.moves().len(), Opening::of(game));
    let start = match game
        .last_move()
        .filter(|_| opening.moves() != game.position())
    {
        Some(reply) => {
            let place = relation(&game.first_moves(count - 1), reply);
            format!("What is new is move {count}, where B plays {place}.")
        }
        None => opening.step.text.clone(),
    };
    let aim = line.aim().map(|aim| {
        let [from, to] = [aim.from, aim.to].map(|end| rules.cell_name(end));
        format!(" This line is often won with the four from {from} to {to}.")
    });
    start + &aim.unwrap_or_default()
}

fn opening_of(line: &Line) -> &'static Opening {
    Opening::of(line.end().game())
}

/// The line's place among those of its opening, from 1.
fn number(line: &Line) -> usize {
    let (opening, lines) = (opening_of(line), Strategy::get().lines().iter());
    let earlier = lines.take_while(|&other| other != line);
    earlier.filter(|other| opening_of(other) == opening).count() + 1
}

/// A name for four cells that holds for their mirror image too.
fn shape(Span { from, to }: Span) -> String {
    match from.row.min(to.row) {
        _ if from.column == to.column => "pillar".to_owned(),
        row if from.row == to.row => format!("row {}", row + 1),
        row => format!("{} slant", ["low", "mid", "high"][row]),
    }
}
