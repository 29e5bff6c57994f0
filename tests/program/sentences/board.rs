//! A board of the test's own, on which either side may drop a disc at any time.

use std::collections::HashMap;

/// A bin and a row, both from 1.
pub type Cell = (i32, i32);

/// `A` or `B`.
pub type Player = char;

pub fn other(player: Player) -> Player {
    if player == 'A' { 'B' } else { 'A' }
}

pub fn above((bin, row): Cell) -> Cell {
    (bin, row + 1)
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// Each bin's discs, from the bottom.
    bins: Vec<Vec<Player>>,
    pub height: i32,
}

impl Board {
    pub fn new(width: usize, height: i32) -> Self {
        let bins = vec![Vec::new(); width];
        Self { bins, height }
    }

    pub fn width(&self) -> i32 {
        self.bins.len() as i32
    }

    pub fn discs(&self) -> i32 {
        self.bins.iter().flatten().count() as i32
    }

    pub fn mover(&self) -> Player {
        if self.discs() % 2 == 0 { 'A' } else { 'B' }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (1..=self.width()).flat_map(|bin| (1..=self.height).map(move |row| (bin, row)))
    }

    pub fn contains(&self, (bin, row): Cell) -> bool {
        (1..=self.width()).contains(&bin) && (1..=self.height).contains(&row)
    }

    pub fn owner(&self, (bin, row): Cell) -> Option<Player> {
        let discs = self
            .contains((bin, row))
            .then(|| &self.bins[bin as usize - 1])?;
        discs.get(row as usize - 1).copied()
    }

    pub fn landing(&self, bin: i32) -> Cell {
        (bin, self.bins[bin as usize - 1].len() as i32 + 1)
    }

    pub fn open_bins(&self) -> Vec<i32> {
        let is_open = |&bin: &i32| self.contains(self.landing(bin));
        (1..=self.width()).filter(is_open).collect()
    }

    pub fn with(&self, player: Player, bin: i32) -> Self {
        assert!(self.contains(self.landing(bin)), "bin {bin} is full");
        let mut board = self.clone();
        board.bins[bin as usize - 1].push(player);
        board
    }

    /// The board after a move of the side whose turn it is.
    pub fn after(&self, bin: i32) -> Self {
        self.with(self.mover(), bin)
    }

    /// Every four cells in a line that pass through `cell`.
    pub fn lines_through(&self, (bin, row): Cell) -> impl Iterator<Item = [Cell; 4]> {
        let directions = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
        let lines = directions.flat_map(move |(right, up)| {
            (-3..=0).map(move |start| {
                [0, 1, 2, 3].map(|step| (bin + (start + step) * right, row + (start + step) * up))
            })
        });
        lines.filter(|line| self.contains(line[0]) && self.contains(line[3]))
    }

    pub fn is_threat(&self, player: Player, cell: Cell) -> bool {
        let is_own = |&part: &Cell| part == cell || self.owner(part) == Some(player);
        self.contains(cell)
            && self.owner(cell).is_none()
            && self.lines_through(cell).any(|line| line.iter().all(is_own))
    }

    pub fn threats(&self, player: Player) -> Vec<Cell> {
        self.cells()
            .filter(|&cell| self.is_threat(player, cell))
            .collect()
    }

    /// The threats that a disc in `bin` would add.
    pub fn new_threats(&self, player: Player, bin: i32) -> Vec<Cell> {
        let mut threats = self.with(player, bin).threats(player);
        threats.retain(|&cell| !self.is_threat(player, cell));
        threats
    }

    pub fn wins_with(&self, player: Player, bin: i32) -> bool {
        self.is_threat(player, self.landing(bin))
    }

    /// The cells on which `player` would win, if it were their turn.
    pub fn wins(&self, player: Player) -> Vec<Cell> {
        let landings = (1..=self.width()).map(|bin| self.landing(bin));
        landings
            .filter(|&cell| self.is_threat(player, cell))
            .collect()
    }

    /// Whether `winner` wins with their next move, whatever the opponent does first.
    pub fn is_decided(&self, winner: Player) -> bool {
        let (loser, replies) = (other(winner), self.open_bins());
        let loses = |&bin: &i32| !self.with(loser, bin).wins(winner).is_empty();
        !replies.is_empty() && self.wins(loser).is_empty() && replies.iter().all(loses)
    }

    /// The board after `player` has made a threat in `bin`, and the opponent has had to block it.
    pub fn after_block(&self, player: Player, bin: i32) -> Option<Self> {
        let after = self.with(player, bin);
        let &(block, _) = after.wins(player).first()?;
        (after.wins(other(player)).is_empty()).then(|| after.with(other(player), block))
    }

    /// Whether threats that start in `bin` lead by force to a decided board that `is_end` accepts.
    pub fn has_chain(&self, player: Player, bin: i32, is_end: &dyn Fn(&Self) -> bool) -> bool {
        let goes_on = |blocked: Self| {
            let after = self.with(player, bin);
            if after.is_decided(player) {
                return is_end(&after);
            }
            (blocked.open_bins().iter()).any(|&next| blocked.has_chain(player, next, is_end))
        };
        self.after_block(player, bin).is_some_and(goes_on)
    }

    /// Whether `player` would win by threats alone, if it were their turn.
    pub fn has_attack(&self, player: Player) -> bool {
        let starts_one = |&bin: &i32| self.has_chain(player, bin, &|_| true);
        !self.wins(player).is_empty() || self.open_bins().iter().any(starts_one)
    }

    /// Whether `winner` can force a win on one of `cells`, if no other line counts for them.
    pub fn is_won_on(
        &self,
        winner: Player,
        cells: &[Cell],
        known: &mut HashMap<Self, bool>,
    ) -> bool {
        let (mover, mut bins) = (self.mover(), self.open_bins());
        let winning = |player| {
            let mut wins = self.wins(player);
            wins.retain(|cell| player != winner || cells.contains(cell));
            wins
        };
        if !winning(mover).is_empty() {
            return mover == winner;
        } else if cells.iter().all(|&cell| self.owner(cell).is_some()) {
            return false;
        } else if let Some(&is_won) = known.get(self) {
            return is_won;
        } else if let Some(&(block, _)) = winning(other(mover)).first() {
            bins = vec![block];
        }
        let mut results = (bins.iter()).map(|&bin| self.after(bin).is_won_on(winner, cells, known));
        let is_won = results.any(|is_won| is_won == (mover == winner)) == (mover == winner);
        known.insert(self.clone(), is_won);
        is_won
    }

    /// Rows from the top, in the form with slashes.
    pub fn slashes(&self) -> String {
        let mark = |cell| match self.owner(cell) {
            Some('A') => 'x',
            Some(_) => 'o',
            None => '.',
        };
        let row = |row| String::from_iter((1..=self.width()).map(|bin| mark((bin, row))));
        let mut text = Vec::from_iter((1..=self.height).rev().map(row)).join("/");
        for run in (1..=self.width() as usize).rev() {
            text = text.replace(&".".repeat(run), &run.to_string());
        }
        text
    }
}
