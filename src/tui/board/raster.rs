//! Turns a picture into characters: for each, the block and the two inks that come closest.

use ratatui::buffer::Cell;
use ratatui::style::Style;

use crate::tui::theme::{Ink, Theme};

/// A character is sampled on a grid of this many points a side, one bit of a mask each.
/// Bit 0 is the top left point and bit 7 the top right.
const SAMPLES: u16 = 8;

const ALL: u64 = u64::MAX;
const LEFT: u64 = left_eighths(4);
const LOWER: u64 = lower_eighths(4);

const fn lower_eighths(eighths: u32) -> u64 {
    ALL << (64 - 8 * eighths)
}

const fn left_eighths(eighths: u32) -> u64 {
    0x0101_0101_0101_0101 * ((1 << eighths) - 1)
}

/// Each block with the points that it covers. Swapping the inks gives their complements.
const BLOCKS: &[(&str, u64)] = &[
    (" ", 0),
    ("▄", LOWER),
    ("▌", LEFT),
    ("▖", LOWER & LEFT),
    ("▗", LOWER & !LEFT),
    ("▘", !LOWER & LEFT),
    ("▝", !LOWER & !LEFT),
    ("▞", !(LOWER ^ LEFT)),
    ("▁", lower_eighths(1)),
    ("▂", lower_eighths(2)),
    ("▃", lower_eighths(3)),
    ("▅", lower_eighths(5)),
    ("▆", lower_eighths(6)),
    ("▇", lower_eighths(7)),
    ("▎", left_eighths(2)),
    ("▊", left_eighths(6)),
];

/// The shapes that need no second ink, for a board that is only an outline.
const PLAIN_BLOCKS: &[(&str, u64)] = &[
    (" ", 0),
    ("█", ALL),
    ("▄", LOWER),
    ("▀", !LOWER),
    ("▌", LEFT),
    ("▐", !LEFT),
    ("▖", LOWER & LEFT),
    ("▗", LOWER & !LEFT),
    ("▘", !LOWER & LEFT),
    ("▝", !LOWER & !LEFT),
    ("▜", !(LOWER & LEFT)),
    ("▛", !(LOWER & !LEFT)),
    ("▟", LOWER | !LEFT),
    ("▙", LOWER | LEFT),
];

const ASCII_BLOCKS: &[(&str, u64)] = &[
    (" ", 0),
    ("#", ALL),
    (".", lower_eighths(3)),
    ("\"", !lower_eighths(5)),
];

/// The character at (`column`, `line`) of a picture. The picture's unit is the width of a
/// character, which is taken to be half its height.
pub(crate) fn character(
    theme: Theme,
    (column, line): (u16, u16),
    picture: impl Fn(f32, f32) -> Ink,
) -> Cell {
    let within = |step: u16| (f32::from(step) + 0.5) / f32::from(SAMPLES);
    let mut inks: Vec<(Ink, u64)> = Vec::new();
    for point in 0..SAMPLES * SAMPLES {
        let x = f32::from(column) + within(point % SAMPLES);
        let y = f32::from(line) + within(point / SAMPLES);
        let ink = picture(x, 2.0 * y);
        match inks.iter_mut().find(|(known, _)| *known == ink) {
            Some((_, mask)) => *mask |= 1 << point,
            None => inks.push((ink, 1 << point)),
        }
    }
    inks.sort_by_key(|(_, mask)| mask.count_zeros());
    let (symbol, style) = if theme.is_solid() {
        in_two_inks(theme, &inks)
    } else {
        in_one_ink(theme, &inks)
    };
    let mut cell = Cell::new(symbol);
    cell.set_style(style);
    cell
}

/// `inks` holds the points of each ink, the commonest first.
fn in_two_inks(theme: Theme, inks: &[(Ink, u64)]) -> (&'static str, Style) {
    let (most, next) = (inks[0], *inks.get(1).unwrap_or(&(inks[0].0, 0)));
    let candidates = BLOCKS
        .iter()
        .flat_map(|&block| [(block, next, most), (block, most, next)]);
    let ((symbol, _), (front, _), (back, _)) = candidates
        .min_by_key(|&((_, covered), (_, front), (_, back))| {
            (front & !covered | back & covered).count_ones()
        })
        .expect("there are blocks");
    match front {
        // The terminal's background has no colour that could be asked for in front.
        Ink::Paper if symbol != " " => (symbol, theme.style(back, front).reversed()),
        _ => (symbol, theme.style(front, back)),
    }
}

fn in_one_ink(theme: Theme, inks: &[(Ink, u64)]) -> (&'static str, Style) {
    let piece = inks
        .iter()
        .find(|(ink, _)| matches!(ink, Ink::Piece(_) | Ink::Faded(_)));
    let &(ink, points) = piece.unwrap_or(&(Ink::Paper, 0));
    let blocks = if theme.unicode {
        PLAIN_BLOCKS
    } else {
        ASCII_BLOCKS
    };
    let closest = blocks
        .iter()
        .min_by_key(|(_, covered)| (covered ^ points).count_ones());
    (
        closest.expect("there are blocks").0,
        theme.style(ink, Ink::Hole),
    )
}
