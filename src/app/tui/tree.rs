//! The analysis board's tree: a row for each line, and a column for each move's number.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, Target};
use super::chart;
use super::layout::take_top;
use crate::app::paint::Piece;
use crate::app::session::{Action, Tree};
use crate::coach::ReviewedMove;
use crate::game::Game;

const TITLE_WIDTH: u16 = 5;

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

/// Draws any review's chart, and under it the part of the tree around the cursor.
pub(super) fn draw(canvas: &mut Canvas, tree: &Tree, board: &Game, mut room: Rect) {
    let (line, number) = tree.cursor;
    if let Some(review) = tree
        .review
        .as_ref()
        .filter(|_| room.height >= chart::HEIGHT + 2)
    {
        let chosen =
            Some(number).filter(|number| line == 0 && (1..=review.moves.len()).contains(number));
        chart::draw(canvas, review, chosen, take_top(&mut room, chart::HEIGHT));
    }
    let has_gap = room.height > 4;
    take_top(&mut room, has_gap.into());
    let longest = tree
        .branches
        .iter()
        .map(|branch| branch.moves.len())
        .max()
        .unwrap_or(0);
    if room.height < 2 || longest == 0 {
        return;
    }
    let names = board
        .rules()
        .squares()
        .map(|square| board.rules().move_name(square).len());
    let pitch = names.max().unwrap_or(1) as u16 + 2 + u16::from(tree.review.is_some());
    let count = usize::from(room.width.saturating_sub(TITLE_WIDTH) / pitch).min(longest);
    let first = number
        .saturating_sub(count.div_ceil(2))
        .min(longest - count);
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
    let scrolled = (line + 1).saturating_sub(room.height.into());
    for (line, row) in (scrolled..tree.branches.len()).zip(room.rows()) {
        draw_branch(canvas, tree, board, line, columns, row);
    }
}

fn draw_branch(
    canvas: &mut Canvas,
    tree: &Tree,
    board: &Game,
    line: usize,
    columns: Columns,
    row: Rect,
) {
    let (theme, branch, (chosen, number)) = (canvas.theme, &tree.branches[line], tree.cursor);
    let title = if line == 0 {
        "main".to_owned()
    } else {
        format!("{line:>4}")
    };
    canvas.draw(
        Span::styled(
            title,
            if line == chosen {
                theme.accent()
            } else {
                theme.quiet()
            },
        ),
        row,
    );
    let go_to = |index: usize| {
        Target::Action(Action::GoTo {
            line,
            number: index + 1,
        })
    };
    canvas.target(
        Rect {
            width: TITLE_WIDTH,
            ..row
        },
        go_to(branch.from),
    );

    let review = tree.review.as_ref().filter(|_| line == 0);
    for (index, place) in columns.in_row(row) {
        let Some(&square) = branch.moves.get(index).filter(|_| index >= branch.from) else {
            continue;
        };
        let style = match tree.branches[chosen].moves.get(..number) == Some(&branch.moves[..=index])
        {
            true => theme.selected(),
            false => theme.tint(Piece::of(board, board.mover(index))),
        };
        let remark = review.map_or("", |review| annotation(&review.moves[index]));
        canvas.draw(
            Span::styled(board.rules().move_name(square) + remark, style),
            place,
        );
        canvas.target(place, go_to(index));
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
