//! The analysis board's tree: a row for each line, and a column for each move's number.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::paint::Piece;
use crate::app::session::{Branch, Session, Walk};
use crate::app::tui::canvas::{Canvas, Target};
use crate::app::tui::layout::take_top;
use crate::coach::ReviewedMove;
use crate::game::Rules;

/// The key that a click on a move stands for. No keyboard has it.
pub(super) const GO: KeyCode = KeyCode::Null;

const TITLE_WIDTH: u16 = 5;
const ITEMS_IN_A_LINE: usize = Rules::MAX_SIDE * Rules::MAX_SIDE + 1;

/// The mouse's number for the position after so many moves of a line.
pub(super) fn item(line: usize, moves: usize) -> usize {
    line * ITEMS_IN_A_LINE + moves
}

pub(super) fn step_to(item: usize) -> Walk {
    Walk::At(item / ITEMS_IN_A_LINE, item % ITEMS_IN_A_LINE)
}

/// The stretch of moves that is on the screen.
#[derive(Clone, Copy)]
struct Columns {
    first: usize,
    count: usize,
    pitch: u16,
}

impl Columns {
    /// Each move's index, with its place in a row.
    fn in_row(self, row: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let lefts = (row.x + TITLE_WIDTH..).step_by(self.pitch.into());
        let places = lefts.map(move |x| Rect::new(x, row.y, self.pitch, 1));
        (self.first..self.first + self.count).zip(places)
    }
}

/// Draws the part of the tree around the cursor.
pub(super) fn draw(canvas: &mut Canvas, session: &Session, mut room: Rect) {
    let (branches, board) = (session.branches(), session.board());
    let longest = branches.iter().map(|it| it.moves.len()).max().unwrap_or(0);
    if room.height < 2 || longest == 0 {
        return;
    }
    let rules = board.rules();
    let names = rules.squares().map(|square| rules.move_name(square).len());
    let pitch = names.max().unwrap_or(1) as u16 + 2 + u16::from(session.review().is_some());
    let count = usize::from(room.width.saturating_sub(TITLE_WIDTH) / pitch).min(longest);
    let first = (board.moves().len().saturating_sub(count.div_ceil(2))).min(longest - count);
    let columns = Columns {
        first,
        count,
        pitch,
    };

    let (heading, quiet) = (take_top(&mut room, 1), canvas.theme.quiet());
    canvas.draw(Span::styled("move", quiet), heading);
    for (index, place) in columns.in_row(heading) {
        canvas.draw(Span::styled((index + 1).to_string(), quiet), place);
    }
    let scrolled = (session.chosen_branch() + 1).saturating_sub(room.height.into());
    for ((line, &branch), row) in branches.iter().enumerate().skip(scrolled).zip(room.rows()) {
        draw_branch(canvas, session, (line, branch), columns, row);
    }
}

fn draw_branch(
    canvas: &mut Canvas,
    session: &Session,
    (line, branch): (usize, Branch),
    columns: Columns,
    row: Rect,
) {
    let (theme, board) = (canvas.theme, session.board());
    let title = if line == 0 {
        "main".to_owned()
    } else {
        format!("{line:>4}")
    };
    let is_chosen = line == session.chosen_branch();
    canvas.draw(
        Span::styled(
            title,
            if is_chosen {
                theme.accent()
            } else {
                theme.quiet()
            },
        ),
        row,
    );
    canvas.target(
        Rect {
            width: TITLE_WIDTH,
            ..row
        },
        Target::Item(item(line, branch.from + 1), GO),
    );

    let review = session.review().filter(|_| line == 0);
    for (index, place) in columns.in_row(row) {
        let Some(&square) = branch.moves.get(index).filter(|_| index >= branch.from) else {
            continue;
        };
        let style = if branch.moves[..=index] == *board.moves() {
            theme.selected()
        } else {
            theme.tint(Piece::of(board, board.mover(index)))
        };
        let remark = review.map_or("", |review| annotation(&review.moves[index]));
        canvas.draw(
            Span::styled(board.rules().move_name(square) + remark, style),
            place,
        );
        canvas.target(place, Target::Item(item(line, index + 1), GO));
    }
}

/// As in chess: `??` for a move that changes the result, and `?` for a lesser mistake.
fn annotation(reviewed: &ReviewedMove) -> &'static str {
    if reviewed.is_turning_point() {
        "??"
    } else if reviewed.is_mistake() {
        "?"
    } else {
        ""
    }
}
