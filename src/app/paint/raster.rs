//! Renders a picture with block characters. For each character it picks the block and the two
//! colours that match the picture best.

use ratatui::buffer::Cell;
use ratatui::style::Style;

use super::theme::{Charset, Ink, Theme};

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

/// How many of the first `BLOCKS` are in every font that has block characters at all.
const BASIC_BLOCKS: usize = 3;

const ASCII_BLOCKS: &[(&str, u64)] = &[
    (" ", 0),
    ("#", ALL),
    (".", lower_eighths(2)),
    ("\"", !lower_eighths(6)),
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
        let ink = match picture(x, 2.0 * y) {
            ink if theme.is_solid() || ink.is_piece() => ink,
            _ => Ink::Paper,
        };
        match inks.iter_mut().find(|(known, _)| *known == ink) {
            Some((_, mask)) => *mask |= 1 << point,
            None => inks.push((ink, 1 << point)),
        }
    }
    crate::sort::by_key(&mut inks, |(_, mask)| mask.count_zeros());
    let closest = if theme.is_unicode() {
        closest_block
    } else {
        closest_in_ascii
    };
    let (symbol, style) = closest(theme, &inks);
    let mut cell = Cell::new(symbol);
    cell.set_style(style);
    cell
}

/// `inks` holds the points of each ink, the commonest first.
fn closest_block(theme: Theme, inks: &[(Ink, u64)]) -> (&'static str, Style) {
    let most = inks[0];
    let unused = if theme.is_solid() { most.0 } else { Ink::Paper };
    let next = *inks.get(1).unwrap_or(&(unused, 0));
    let blocks = match theme.charset {
        Charset::Full => BLOCKS,
        _ => &BLOCKS[..BASIC_BLOCKS],
    };
    let ((symbol, _), (front, _), (back, _)) = (blocks.iter())
        .flat_map(|&block| [(block, next, most), (block, most, next)])
        .min_by_key(|&((_, covered), (_, front), (_, back))| {
            (front & !covered | back & covered).count_ones()
        })
        .expect("there are blocks");
    // No escape code sets the foreground to the terminal's default background, so reverse video is
    // used for that.
    if front == Ink::Paper && back != Ink::Paper {
        (symbol, theme.style(back, front).reversed())
    } else {
        (symbol, theme.style(front, back))
    }
}

fn closest_in_ascii(theme: Theme, inks: &[(Ink, u64)]) -> (&'static str, Style) {
    let piece = inks.iter().find(|(ink, _)| ink.is_piece());
    let &(ink, points) = piece.unwrap_or(&(Ink::Paper, 0));
    let (symbol, _) = (ASCII_BLOCKS.iter())
        .min_by_key(|(_, covered)| (covered ^ points).count_ones())
        .expect("there are blocks");
    (symbol, theme.style(ink, Ink::Hole))
}
