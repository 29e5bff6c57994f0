//! What each phrase after "It" or "which" means on the board.

use super::board::{Board, Cell, Player, above, other};
use super::endings::{wins_with, worst_result};
use super::judge::Move;
use super::reading::{cells, fit, number, player};
use std::collections::HashMap;

impl Move<'_> {
    /// Whether the move does this. A phrase that has no meaning here is a failure too.
    pub fn does(&self, action: &str) -> bool {
        let kinds = [
            Self::attacks,
            Self::defends,
            Self::stands,
            Self::errs,
            Self::compares,
        ];
        let verdict = kinds.iter().find_map(|kind| kind(self, action));
        verdict.unwrap_or_else(|| panic!("no meaning is known for {action:?}"))
    }

    fn attacks(&self, action: &str) -> Option<bool> {
        let (before, me, bin) = (&self.before, self.me(), self.bin);
        Some(if action == "wins the game" {
            before.wins_with(me, bin)
        } else if let Some([who, block, next, action]) =
            fit(action, "makes {} block with {}, and then {} {}")
        {
            let reply = self.then(number(block));
            let next = reply.then(number(next));
            player(who) == self.opponent()
                && before.after_block(me, bin) == Some(reply.after())
                && next.is_best()
                && next.does(action)
        } else if let Some([who, at]) = fit(action, "makes {} block{}") {
            let wins = self.after().wins(me);
            player(who) == self.opponent() && wins.len() == 1 && names(at, wins[0])
        } else if let Some([_]) = fit(action, "makes a double threat{}") {
            before.wins(me).len() < 2 && wins_with(before, me, bin, &action["makes ".len()..])
        } else if let Some([threat, kind, who]) =
            fit(action, "makes {}, on an {} row, the kind that suits {}")
        {
            // Whoever gets a row when the other bins have filled first is the one that it suits.
            let is_odd = kind == "odd";
            let is_first = is_odd == ((before.width() - 1) * before.height % 2 == 0);
            let mut made = before.new_threats(me, bin);
            made.retain(|cell| (cell.1 % 2 == 1) == is_odd);
            player(who) == me && is_first == (me == 'A') && are_among(threat, &made)
        } else if let Some([threats]) = fit(action, "makes {}") {
            are_among(threats, &before.new_threats(me, bin))
        } else if let Some([means]) = fit(action, "wins with {}") {
            wins_with(before, me, bin, means)
        } else if let Some([_]) = fit(action, "starts a chain{}") {
            wins_with(before, me, bin, &action["starts ".len()..])
        } else if action == "prepares a win by threats" {
            let replies = self.replies();
            self.after().wins(self.opponent()).is_empty()
                && replies.iter().all(|reply| reply.after().has_attack(me))
        } else {
            let [slips, all, start, means] = fit(
                action,
                "sets a trap: after {} of the {} replies, {} wins with {}",
            )?;
            let is_slip = |reply: &&Move| {
                let board = reply.after();
                board.open_bins().contains(&number(start))
                    && wins_with(&board, me, number(start), means)
            };
            let replies = self.replies();
            wins_with(&self.after(), me, number(start), means)
                && replies.len() as i32 == number(all)
                && replies.iter().filter(is_slip).count() as i32 >= number(slips)
        })
    }

    fn defends(&self, action: &str) -> Option<bool> {
        let (before, opponent, bin) = (&self.before, self.opponent(), self.bin);
        // The opponent could start the attack now, and has none left, even after a forced block.
        let stops = |who, start, danger: &str| {
            let means = match danger {
                "start a winning chain of threats" => "a chain of threats",
                _ => danger
                    .trim_start_matches("make ")
                    .trim_start_matches("win with "),
            };
            let boards = [Some(self.after()), before.after_block(self.me(), bin)];
            player(who) == opponent
                && wins_with(before, opponent, start, means)
                && !boards
                    .iter()
                    .flatten()
                    .any(|board| board.has_attack(opponent))
        };
        Some(
            if let Some([who, at]) = fit(action, "blocks {}'s threat{}") {
                player(who) == opponent
                    && before.wins_with(opponent, bin)
                    && names(at, before.landing(bin))
            } else if let Some([start, who, danger]) =
                fit(action, "guards against {}, with which {} would {}")
            {
                stops(who, number(start), danger)
            } else if let Some([who, danger]) = fit(action, "takes the cell where {} would {}")
                && !["make a threat", "make threats", "make stacked"]
                    .iter()
                    .any(|kind| danger.starts_with(kind))
            {
                stops(who, bin, danger)
            } else if let Some([who, threats]) =
                fit(action, "takes the cell where {} would make {}")
            {
                let mut made = before.new_threats(opponent, bin);
                if threats.ends_with("stacked with another") {
                    let is_old = |cell| before.is_threat(opponent, cell);
                    made.retain(|&(bin, row)| is_old((bin, row - 1)) || is_old((bin, row + 1)));
                }
                player(who) == opponent && are_among(threats, &made)
            } else {
                let [who] = fit(action, "leaves {} no line that cannot simply be blocked")?;
                let block = |board: &Board, _| match board.wins(opponent).first() {
                    Some(&(bin, _)) => vec![bin],
                    None => board.open_bins(),
                };
                player(who) == opponent
                    && worst_result(&self.after(), &block, &mut HashMap::new()) >= 0
            },
        )
    }

    fn stands(&self, action: &str) -> Option<bool> {
        let (before, cell) = (&self.before, self.before.landing(self.bin));
        Some(match action {
            "is the only move left" => self.choices().len() == 1,
            "starts a winning plan" => self.result() > 0,
            "is the move that the course teaches" => self.result() > 0,
            _ if action.starts_with("keeps to the winning plan: ") => self.result() > 0,
            _ if action.starts_with("builds ") => self.is_on(action, self.me(), &self.after()),
            _ if action.starts_with("heads for ") => {
                self.result() > 0 && self.is_on(action, self.me(), &self.after())
            }
            _ if action.starts_with("spoils ") => self.is_on(action, self.opponent(), before),
            "starts a drawing plan" => self.result() == 0,
            "is a waiting move" => ['A', 'B'].into_iter().all(|side| {
                before.new_threats(side, self.bin).is_empty()
                    && !before.is_threat(side, cell)
                    && !before.is_threat(side, above(cell))
            }),
            "takes the centre, where the most lines cross" => {
                let lines = |bin| before.lines_through(before.landing(bin)).count();
                (2 * self.bin - 1 - before.width()).abs() <= 1
                    && before
                        .open_bins()
                        .into_iter()
                        .all(|bin| lines(bin) <= lines(self.bin))
            }
            _ => self.aims_at(fit::<1>(action, "starts a winning plan, aimed at {}")?[0]),
        })
    }

    /// Whether the move's cell is on `A's line from b3 to e3`, and `owner` can still make that line.
    fn is_on(&self, line: &str, owner: Player, board: &Board) -> bool {
        let ends = cells(line);
        let is_it = |line: [Cell; 4]| {
            ends.iter().all(|end| [line[0], line[3]].contains(end))
                && (line.iter()).all(|&cell| board.owner(cell) != Some(other(owner)))
        };
        line.contains(&format!("{owner}'s"))
            && (board.lines_through(self.before.landing(self.bin))).any(is_it)
    }

    /// Whether the move wins, with `the threat at d3` or `a line through d3 and e4` still to be had.
    pub fn aims_at(&self, aim: &str) -> bool {
        let (after, me, named) = (self.after(), self.me(), cells(aim));
        let needs_them = |line: [Cell; 4]| {
            let is_had = |cell: &Cell| named.contains(cell) || after.owner(*cell) == Some(me);
            line.iter().all(is_had) && named.iter().all(|cell| line.contains(cell))
        };
        self.result() > 0
            && match aim.starts_with("the threat") {
                true => named.iter().all(|&cell| after.is_threat(me, cell)),
                false => after.lines_through(named[0]).any(needs_them),
            }
    }

    fn errs(&self, action: &str) -> Option<bool> {
        let (before, opponent) = (&self.before, self.opponent());
        let on_top = above(before.landing(self.bin));
        let is_punished_by = |bin| {
            // Counted from before this move, a loss for the opponent takes one move more.
            let worth = -self.then(bin).worth();
            worth - i32::from(worth > 0) < self.best_worth()
        };
        Some(
            if let Some([who, at]) = fit(action, "lets {} win above it{}") {
                player(who) == opponent
                    && self.after().is_threat(opponent, on_top)
                    && names(at, on_top)
            } else if let Some([who, at]) = fit(action, "lets {} play above it{}") {
                player(who) == opponent && is_punished_by(self.bin) && names(at, on_top)
            } else if let Some([who, whose, at]) = fit(action, "lets {} block {}'s threat{}") {
                [player(who), player(whose)] == [opponent, self.me()]
                    && before.is_threat(self.me(), on_top)
                    && is_punished_by(self.bin)
                    && names(at, on_top)
            } else if let Some([who, win]) =
                fit(action, "leaves a threat unblocked, and {} can win with {}")
            {
                let boards = [before.clone(), self.after()];
                boards
                    .iter()
                    .all(|board| board.wins_with(player(who), number(win)))
            } else if let Some([who, reply, action]) = fit(action, "lets {} play {}, which {}") {
                player(who) == opponent
                    && is_punished_by(number(reply))
                    && self.then(number(reply)).does(action)
            } else {
                let [better, action] = fit(action, "misses {}, which {}")?;
                let better = self.instead(number(better));
                better.worth() > self.worth() && better.does(action)
            },
        )
    }

    fn compares(&self, action: &str) -> Option<bool> {
        let are_best = |bins: &str| {
            let mut bins = super::reading::numbers(bins).into_iter();
            bins.all(|bin| bin != self.bin && self.instead(bin).is_best())
        };
        let best = self
            .choices()
            .iter()
            .filter(|choice| choice.is_best())
            .count();
        let worse = [
            ("wins more slowly than {}", [1, 1]),
            ("loses sooner than {}", [-1, -1]),
            ("only draws, where {} wins", [0, 1]),
            ("loses, where {} wins", [-1, 1]),
            ("loses, where {} draws", [-1, 0]),
        ];
        Some(if action == "is the best move" {
            self.is_best() && best == 1
        } else if action == "is as good as any move" {
            best == self.choices().len()
        } else if let Some([others]) = fit(action, "is a best move, like {}") {
            self.is_best() && are_best(others)
        } else {
            let fits = |(pattern, results)| Some((fit(action, pattern)?, results));
            let ([better], results) = worse.into_iter().find_map(fits)?;
            !self.is_best()
                && are_best(better)
                && [self.result(), self.best_worth().signum()] == results
        })
    }
}

/// Whether ` at d4` names this cell, if it names any.
fn names(at: &str, cell: Cell) -> bool {
    cells(at).iter().all(|&named| named == cell)
}

/// Whether `a threat at c3`, `threats at c3 and e5` or `stacked threats` are all in a list.
fn are_among(threats: &str, list: &[Cell]) -> bool {
    let fewest = if threats.starts_with("a threat") {
        1
    } else {
        2
    };
    let has_stack = list.iter().any(|&cell| list.contains(&above(cell)));
    list.len() >= fewest
        && (has_stack || !threats.starts_with("stacked"))
        && cells(threats).iter().all(|cell| list.contains(cell))
}
