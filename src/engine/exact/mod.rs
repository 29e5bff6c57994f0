//! The exact search for boards with gravity: alpha-beta on bitboards.

use super::Limit;
use super::limit::Meter;
use super::lines::{square_of, winning_lines};
use crate::game::{Rules, Square};
use std::collections::HashMap;
use std::io;
use std::ops::RangeInclusive;
use std::sync::Mutex;

/// A column takes `height + 1` bits, bottom row first; the spare bit keeps columns apart.
pub(crate) struct Exact {
    rules: Rules,
    /// The cells of each column, middle columns first.
    columns: Vec<u128>,
    bottom_row: u128,
    lines: Vec<u128>,
    capacity: usize,
    /// Lower and upper bounds, by the mover's pieces and all pieces.
    table: Mutex<HashMap<(u128, u128), (i32, i32)>>,
}

impl Exact {
    pub(crate) fn supports(rules: Rules) -> bool {
        rules.has_gravity() && rules.width() * (rules.height() + 1) <= 128
    }

    pub(crate) fn new(rules: Rules, table_bytes: usize, _use_book: bool) -> io::Result<Self> {
        let bottom = |column| bit(rules, Square { column, row: 0 });
        let mut order: Vec<_> = (0..rules.width()).collect();
        order.sort_by_key(|column| (2 * column + 1).abs_diff(rules.width()));
        let column = |column| bottom(column) * ((1 << rules.height()) - 1);
        let line = |cells: Vec<_>| cells.iter().map(|&c| bit(rules, square_of(rules, c))).sum();
        Ok(Self {
            rules,
            columns: order.into_iter().map(column).collect(),
            bottom_row: (0..rules.width()).map(bottom).sum(),
            lines: winning_lines(rules).map(line).collect(),
            capacity: table_bytes / 192,
            table: Mutex::default(),
        })
    }

    /// The score of an unfinished position clamped to `window`, unless `limit` stops the search.
    pub(crate) fn solve(
        &self,
        moves: &[Square],
        window: RangeInclusive<i32>,
        _threads: usize,
        limit: &Limit,
    ) -> Option<i32> {
        let (mut mine, mut all) = (0, 0);
        for &square in moves {
            (mine, all) = (mine ^ all, all | bit(self.rules, square));
        }
        let (mut low, mut high) = window.into_inner();
        let mut meter = Meter::new(limit);
        while low < high {
            // Questions about early wins and losses are the cheapest, so they go first.
            let target = if high > -low { high } else { low + 1 };
            if self.reaches(mine, all, target, &mut meter)? {
                low = target;
            } else {
                high = target - 1;
            }
        }
        Some(low)
    }

    /// Whether the side to move scores at least `target`.
    fn reaches(&self, mine: u128, all: u128, target: i32, meter: &mut Meter) -> Option<bool> {
        meter.count()?;
        let empty = self.rules.cells() as i32 - all.count_ones() as i32;
        let playable = (all + self.bottom_row) & self.columns.iter().sum::<u128>();
        if empty == 0 || self.threats(mine, all) & playable != 0 {
            return Some((empty + 1) / 2 >= target);
        }
        let widest = (-(empty / 2), (empty - 1) / 2);
        let known = self.table.lock().ok()?.get(&(mine, all)).copied();
        let (low, high) = known.unwrap_or(widest);
        if target <= low || target > high {
            return Some(target <= low);
        }
        let mut moves: Vec<_> = self.columns.iter().map(|cells| cells & playable).collect();
        moves.retain(|&cell| cell != 0);
        moves.sort_by_cached_key(|&cell| self.threats(mine | cell, all | cell).count_zeros());
        let mut reached = false;
        for cell in moves {
            reached = reached || !self.reaches(mine ^ all, all | cell, 1 - target, meter)?;
        }
        let mut table = self.table.lock().ok()?;
        if table.len() >= self.capacity {
            table.clear();
        }
        let bounds = if reached {
            (target, high)
        } else {
            (low, target - 1)
        };
        table.insert((mine, all), bounds);
        Some(reached)
    }

    /// The empty cells that would complete a line of `pieces`.
    fn threats(&self, pieces: u128, all: u128) -> u128 {
        let gaps = self.lines.iter().map(|line| line & !pieces);
        gaps.filter(|gap| gap.is_power_of_two())
            .fold(0, |a, b| a | b)
            & !all
    }
}

fn bit(rules: Rules, square: Square) -> u128 {
    1 << (square.column * (rules.height() + 1) + square.row)
}
