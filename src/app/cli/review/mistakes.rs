//! One player's mistakes over many games, by kind, so that a blind spot stands out.

use crate::app::wording::{self, Voice};
use crate::coach::{Idea, Review, ReviewedMove};
use crate::game::{Game, Side, Span};
use crate::sort;
use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Mistakes {
    moves: usize,
    /// By the idea that was overlooked and, where that is one line, its direction.
    kinds: BTreeMap<(Idea, Option<&'static str>), MistakeKind>,
}

struct MistakeKind {
    times: usize,
    plainest: Example,
}

/// One case of a mistake. They sort with the easiest to see first, and then the earliest in its game.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Example {
    difficulty: usize,
    move_number: usize,
    game_number: usize,
    position: String,
    played: String,
    better: String,
}

impl Mistakes {
    pub(super) fn add(
        &mut self,
        voice: Voice,
        review: &Review,
        game_number: usize,
        reviewed: &ReviewedMove,
    ) {
        self.moves += 1;
        if !reviewed.is_mistake() {
            return;
        }
        let before = review.position_before(reviewed.number);
        let example = Example {
            difficulty: reviewed.difficulty(),
            move_number: reviewed.number,
            game_number,
            position: before.position_counting(voice.counting),
            played: voice.move_name(before.rules(), reviewed.played),
            better: voice.move_name(before.rules(), reviewed.better()),
        };
        let key = (
            reviewed.reason.idea,
            missed_line(&before, reviewed).map(direction),
        );
        let (times, plainest) = match self.kinds.remove(&key) {
            Some(kind) => (kind.times + 1, kind.plainest.min(example)),
            None => (1, example),
        };
        self.kinds.insert(key, MistakeKind { times, plainest });
    }

    /// The easiest to see comes first, then the simplest idea, then the commonest direction.
    pub(super) fn table(&self, player: &str) -> String {
        let moves = wording::count(self.moves, "move");
        if self.kinds.is_empty() {
            return format!("{player} made no mistakes in {moves}.");
        }
        let total = self.kinds.values().map(|kind| kind.times).sum();
        let mut lines = vec![
            format!(
                "{player} made {} in {moves}:",
                wording::count(total, "mistake")
            ),
            row([
                "Overlooked",
                "Times",
                "Game",
                "Played",
                "Better",
                "Position",
            ]),
        ];
        let mut kinds: Vec<_> = self.kinds.iter().collect();
        sort::by_key(&mut kinds, |((idea, _), kind)| {
            (kind.plainest.difficulty, *idea, Reverse(kind.times))
        });
        for (&(idea, direction), MistakeKind { times, plainest }) in kinds {
            let name = match (idea, direction) {
                (Idea::None, _) => "(no short reason)".to_owned(),
                (_, Some(direction)) => format!("{idea}, {direction}"),
                (_, None) => idea.to_string(),
            };
            lines.push(row([
                &name,
                &times.to_string(),
                &plainest.game_number.to_string(),
                &plainest.played,
                &plainest.better,
                &plainest.position,
            ]));
        }
        lines.join("\n")
    }
}

fn row([name, times, game, played, better, position]: [&str; 6]) -> String {
    format!("  {name:25}{times:>6}{game:>6}{played:>8}{better:>8}  {position}")
}

/// The line that the player could have completed, or else that the opponent now can.
fn missed_line(before: &Game, reviewed: &ReviewedMove) -> Option<Span> {
    match reviewed.reason.idea {
        Idea::Win => line_in_one(before, reviewed.side),
        Idea::Block | Idea::PoisonedCell => {
            line_in_one(&before.after(reviewed.played).ok()?, reviewed.side.other())
        }
        _ => None,
    }
}

fn line_in_one(game: &Game, side: Side) -> Option<Span> {
    let is_own = |square| game.side_at(square) == Some(side);
    let mut moves = game.legal_moves().into_iter();
    moves.find_map(|square| game.rules().lines_through(square, is_own).next())
}

fn direction(Span { from, to }: Span) -> &'static str {
    match to.row.cmp(&from.row) {
        _ if from.column == to.column => "column",
        Ordering::Equal => "row",
        Ordering::Greater => "diagonal /",
        Ordering::Less => "diagonal \\",
    }
}
