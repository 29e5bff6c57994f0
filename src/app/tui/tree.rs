//! The moves of the analysis board, each with a place to click: a review's chart, and the tree, with
//! a row for each line and a column for each move's number.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Span, Text};

use super::canvas::{Canvas, Target};
use super::layout::{centred, take_top};
use crate::app::paint::{Piece, chart};
use crate::app::session::{Action, Tree};
use crate::coach::{Review, ReviewedMove};
use crate::game::Game;

const TITLE_WIDTH: u16 = 5;
const CHART_HEIGHT: u16 = 3;
/// The most characters that the chart gives to one move.
const WIDEST_BAR: usize = 4;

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
    if let Some(review) = &tree.review
        && room.height >= CHART_HEIGHT + 2
    {
        let is_on_chart = line == 0 && (1..=review.moves.len()).contains(&number);
        let area = take_top(&mut room, CHART_HEIGHT);
        draw_chart(canvas, review, is_on_chart.then_some(number), area);
    }
    let has_gap = room.height > 4;
    take_top(&mut room, has_gap.into());
    let lengths = tree.branches.iter().map(|branch| branch.moves.len());
    let longest = lengths.max().unwrap_or(0);
    if room.height < 2 || longest == 0 {
        return;
    }
    let rules = board.rules();
    let names = rules.squares().map(|square| rules.move_name(square).len());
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
    let title = match line {
        0 => "main".to_owned(),
        _ => format!("{line:>4}"),
    };
    let style = if line == chosen {
        theme.accent()
    } else {
        theme.quiet()
    };
    canvas.draw(Span::styled(title, style), row);
    let width = TITLE_WIDTH;
    canvas.target(Rect { width, ..row }, go_to(line, branch.from + 1));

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
        let name = board.rules().move_name(square);
        canvas.draw(Span::styled(name + remark, style), place);
        canvas.target(place, go_to(line, index + 1));
    }
}

/// Where the game is too long for `room`, this draws the stretch that holds the `chosen` move.
fn draw_chart(canvas: &mut Canvas, review: &Review, chosen: Option<usize>, room: Rect) {
    let columns = usize::from(room.width).saturating_sub(chart::TITLE_WIDTH);
    if columns == 0 || review.moves.is_empty() {
        return;
    }
    let pitch = (columns / review.moves.len()).clamp(1, WIDEST_BAR);
    let page = review.moves.len().min(columns / pitch);
    let first = chosen.map_or(0, |number| (number - 1) / page * page);
    let moves = &review.moves[first..review.moves.len().min(first + page)];
    let width = chart::TITLE_WIDTH + page * pitch;
    let area = centred(Size::new(width as u16, CHART_HEIGHT), room);
    let lines = chart::lines(&review.game, moves, chosen, pitch, canvas.theme);
    canvas.draw(Text::from_iter(lines), area);
    let lefts = (area.x + chart::TITLE_WIDTH as u16..).step_by(pitch);
    for (reviewed, x) in moves.iter().zip(lefts) {
        let place = Rect::new(x, area.y, pitch as u16, CHART_HEIGHT);
        canvas.target(place, go_to(0, reviewed.number));
    }
}

fn go_to(line: usize, number: usize) -> Target {
    Target::Action(Action::GoTo { line, number })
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
