//! What each whole sentence means on the board.

use super::board::{Board, Cell, Player, above, other};
use super::endings::{counts_out, ends_in, worst_result};
use super::judge::Move;
use super::plans::{marks, paired_answer, ruled_result};
use super::reading::{cells, fit, number, numbers, player};
use std::collections::HashMap;

/// With more empty cells than this, the test's plain searches would take too long.
const SEARCHABLE: i32 = 20;

impl Move<'_> {
    /// Checks the sentences of a text about this move, in order.
    pub fn assert_true(&self, text: &str) {
        let (mut subject, mut previous) = (self.clone(), "");
        for sentence in text.strip_suffix('.').unwrap().split(". ") {
            let verdict = (self.outlook(sentence))
                .or_else(|| self.rarity(sentence))
                .or_else(|| subject.sequel(sentence))
                .or_else(|| self.count(sentence, previous, text))
                .or_else(|| self.plan(sentence))
                .or_else(|| self.about_a_move(sentence));
            assert_eq!(verdict, Some(true), "{sentence:?}");
            // A sentence after "which prepares" goes on about that other move.
            if let Some([_, reply, _]) = fit(sentence, "It lets {} play {}, which {}") {
                subject = self.then(number(reply));
            } else if let Some([better, _]) = fit(sentence, "It misses {}, which {}") {
                subject = self.instead(number(better));
            }
            previous = sentence;
        }
    }

    fn about_a_move(&self, sentence: &str) -> Option<bool> {
        Some(if let Some([bin]) = fit(sentence, "Play {}") {
            bin == self.bin.to_string() && self.is_best()
        } else if let Some([count, who, rest]) = fit(sentence, "On move {}, {} played {}") {
            let won = rest.ends_with("won the game").then_some("wins the game");
            let action = rest
                .split_once(", which ")
                .map(|(_, action)| action)
                .or(won);
            (number(count), player(who), number(rest))
                == (self.before.discs() + 1, self.me(), self.bin)
                && action.is_none_or(|action| self.does(action))
        } else if let Some([bin, who, result, reply]) =
            fit(sentence, "Not {}: then {} {} by playing {}")
        {
            let (other, result) = (self.instead(number(bin)), i32::from(result == "wins"));
            player(who) == self.opponent()
                && other.result() == -result
                && other.then(number(reply)).result() == result
        } else if let Some([others, result, at]) = fit(sentence, "After {}, {} by playing {}") {
            let least = i32::from(result == format!("{} wins", self.opponent()));
            let fails =
                |other: &&Move| other.bin != self.bin && other.then(self.bin).result() >= least;
            let choices = self.choices();
            let moves =
                (numbers(others).first()).map_or(choices.len() - 1, |&moves| moves as usize);
            self.result() == 1 - least
                && cells(at) == [self.before.landing(self.bin)]
                && choices.iter().filter(fails).count() >= moves
        } else if let Some([bins, _, action]) = fit(sentence, "Not {}: {} {}") {
            // Several moves have a cell each, in the same order.
            let (bins, mut named) = (numbers(bins), cells(action).into_iter());
            bins.iter().all(|&bin| {
                let other = self.instead(bin);
                let does_it = match action.split_once(", at ") {
                    Some((deed, _)) => {
                        named.next() == Some(above(self.before.landing(bin))) && other.does(deed)
                    }
                    None => other.does(action),
                };
                other.worth() < self.worth() && does_it
            })
        } else {
            let [action] = fit(sentence, "It also {}").or_else(|| fit(sentence, "It {}"))?;
            self.does(action)
        })
    }

    fn outlook(&self, sentence: &str) -> Option<bool> {
        let bare = sentence.strip_prefix("With best play ").unwrap_or(sentence);
        Some(if sentence == "It is a draw with best play" {
            self.result() == 0
        } else if let Some([moves]) = fit(sentence, "The quickest win takes {}") {
            self.is_won_in(self.me(), number(moves))
        } else {
            let [who, moves] = fit(bare, "{} wins in {}")?;
            self.is_won_in(player(who), number(moves))
        })
    }

    /// How many moves, or replies, keep a result.
    fn rarity(&self, sentence: &str) -> Option<bool> {
        let keep = |moves: Vec<Move>, result: &str| {
            let result = i32::from(result.starts_with("win"));
            let keeping = moves.iter().filter(|choice| choice.result() == result);
            vec![keeping.count() as i32, moves.len() as i32]
        };
        Some(if sentence == "No move wins sooner" {
            self.is_best() && self.result() > 0
        } else if sentence == "No move holds out longer" {
            self.is_best() && self.result() < 0
        } else if sentence == "No other move wins" {
            self.result() > 0 && keep(self.choices(), "win")[0] == 1
        } else if sentence == "Every other move loses" {
            self.choices()
                .iter()
                .all(|other| (other.result() < 0) == (other.bin != self.bin))
        } else if let Some([counts, _, result]) = fit(sentence, "Only {} replies {} the {}") {
            self.after().wins(self.me()).is_empty()
                && keep(self.replies(), result) == numbers(counts)
        } else {
            let [some, all, result] = fit(sentence, "Only {} of the {} moves {}")?;
            self.is_best() && keep(self.choices(), result) == [number(some), number(all)]
        })
    }

    /// What follows the move.
    fn sequel(&self, sentence: &str) -> Option<bool> {
        let is_best_reply =
            |who, bin| player(who) == self.opponent() && self.then(number(bin)).is_best();
        let goes_on = fit(sentence, "If {} answers {}, then {} {}");
        let best_answer = fit(
            sentence,
            &format!(
                "{{}}'s best answer is {{}}, and {} plays {{}}, which {{}}",
                self.me()
            ),
        );
        Some(
            if let Some([who, reply, next, action]) = goes_on.or(best_answer) {
                let follows = |reply: &Move| {
                    let cell = self.then(number(sentence)).after().landing(number(next));
                    reply.after().landing(number(next)) == cell
                };
                // Unless every reply loses to threats, no best reply may simply take the next move's cell.
                let is_safe = goes_on.is_some()
                    || self
                        .replies()
                        .iter()
                        .all(|reply| !reply.is_best() || follows(reply));
                let next = self.then(number(reply)).then(number(next));
                is_best_reply(who, reply) && is_safe && next.is_best() && next.does(action)
            } else if let Some([who, reply]) = fit(sentence, "{}'s best answer is {}") {
                is_best_reply(who, reply)
            } else if let Some([who, reply, action]) =
                fit(sentence, "{} can then play {}, which {}")
            {
                is_best_reply(who, reply) && self.then(number(reply)).does(action)
            } else if let Some([who, win]) = fit(sentence, "{} can then win with {}") {
                self.after().wins_with(player(who), number(win))
                    && cells(win) == [self.after().landing(number(win))]
                    && (!win.contains("blocking")
                        || self.instead(number(win)).worth() == self.worth())
            } else if let Some([line, who, ending]) =
                fit(sentence, "Best play goes on {}: {} wins with {}")
            {
                let mut moves = vec![self.clone()];
                for bin in numbers(line) {
                    moves.push(moves.last().unwrap().then(bin));
                }
                let [.., defence, win] = &moves[..] else {
                    return Some(false);
                };
                moves[1..].iter().all(Self::is_best)
                    && win.does("wins the game")
                    && ends_in(&defence.before, player(who), ending)
            } else {
                let [who, ending] = fit(sentence, "In one line of best play, {} wins with {}")?;
                let is_there = |&cell: &Cell| self.before.is_threat(player(who), cell);
                cells(ending).iter().all(is_there) && self.leads_to(player(who), ending)
            },
        )
    }

    /// Whether some line of best play ends so.
    fn leads_to(&self, winner: Player, ending: &str) -> bool {
        let after = self.after();
        if self.me() == winner && after.is_decided(winner) {
            return ends_in(&after, winner, ending);
        }
        let replies = self.replies();
        let best = replies.iter().map(Self::worth).max();
        cells(ending)
            .iter()
            .all(|&cell| after.owner(cell).is_none())
            && after.wins(after.mover()).is_empty()
            && (replies.iter())
                .any(|reply| Some(reply.worth()) == best && reply.leads_to(winner, ending))
    }

    /// Threats that win by themselves. `previous` is the sentence before, which may name them.
    fn count(&self, sentence: &str, previous: &str, text: &str) -> Option<bool> {
        let after = self.after();
        let named = cells(if cells(sentence).is_empty() {
            previous
        } else {
            sentence
        });
        let wins_on_them = |winner| {
            let empty = after.width() * after.height - after.discs();
            !named.is_empty()
                && named.iter().all(|&cell| after.is_threat(winner, cell))
                && (self.result() > 0) == (winner == self.me())
                && (empty > SEARCHABLE || after.is_won_on(winner, &named, &mut HashMap::new()))
        };
        Some(
            if let Some([_, loser]) = fit(sentence, "{}hen their bin fills, {} cannot block both") {
                let is_barred = |row| after.is_threat(player(loser), (named[0].0, row));
                named[1] == above(named[0])
                    && !(1..=named[0].1).any(is_barred)
                    && wins_on_them(other(player(loser)))
            } else if let Some([winner, _, _]) =
                fit(sentence, "In the end {} can force {} to play under {}")
            {
                // This may be slower than best play, so no number may seem to belong to it.
                wins_on_them(player(winner)) && !text.contains(&format!(". {winner} wins in"))
            } else {
                let [count, loser, _] = fit(sentence, "{}, so {} must play under {}")?;
                let winner = other(player(loser));
                let spare = match count.strip_prefix(winner) {
                    None => (count == "No spare move is left").then_some(0)?,
                    Some(" gets the only spare move") => 1,
                    Some(rest) => number(fit::<1>(rest, " gets the last of {} spare moves")?[0]),
                };
                let moves = i32::from(winner == self.me()) + (spare + 1) / 2 + 1;
                counts_out(&after, winner, &named, spare) && self.is_won_in(winner, moves)
            },
        )
    }

    /// The rule of a plan is played out to the letter, against every defence.
    fn plan(&self, sentence: &str) -> Option<bool> {
        Some(
            if let Some([who]) = fit(sentence, "That way {} gets no line") {
                player(who) == self.opponent() && self.result() >= 0
            } else if let Some([aim]) = fit(sentence, "The aim is {}") {
                self.aims_at(aim)
            } else if let Some([cell]) = fit(sentence, "It often wins on {}") {
                let (after, cell) = (self.after(), cells(cell)[0]);
                let is_open = |line: [Cell; 4]| {
                    (line.iter()).all(|&cell| after.owner(cell) != Some(self.opponent()))
                };
                after.owner(cell).is_none() && after.lines_through(cell).any(is_open)
            } else if let Some([pairs]) = fit(sentence, "After that, answer in the same bin{}") {
                let pairs = marks(pairs);
                let answer = |board: &Board, lead| vec![paired_answer(&pairs, board, lead)];
                worst_result(&self.after(), &answer, &mut HashMap::new()) == self.result()
            } else {
                let [text] = fit(
                    sentence,
                    "After that, by the course's rule, answer in the same bin{}",
                )
                .or_else(|| fit(sentence, "The marks are {}"))?;
                ruled_result(&marks(text), &self.after()) >= self.result()
            },
        )
    }
}
