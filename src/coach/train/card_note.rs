//! The facts shown with a card, apart from its move. Each is computed from the position.

use super::lesson::Opening;
use crate::coach::strategy::{Entry, Follower, mirror, mirrored_game};
use crate::engine::{Limit, Prospect, Score, Solver};
use crate::game::{Game, Span, Square};

/// A card has an aim only if it is at most this many moves before its line's plan. An earlier card
/// leads to too many plans.
const FURTHEST_AIM: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CardNote {
    pub(crate) opening: &'static Opening,
    /// The line of four through the card's disc that wins the most games of its line's plan.
    pub(crate) aim: Option<Span>,
    /// A move that suggests itself and lets the win go, with what is left after it.
    pub(crate) trap: Option<(Square, Prospect)>,
    pub(crate) is_only_win: bool,
}

impl CardNote {
    /// The note on the card for the position of `game`, whose move there is `square`.
    pub(super) fn of(game: &Game, square: Square, solver: &Solver, limit: &Limit) -> Option<Self> {
        let card = Follower::of(game)?.entry()?;
        let on_top = game.last_move().and_then(|last| game.landing(last.column));
        let mut trap = None;
        for natural in on_top.into_iter().chain(game.landing(game.width() / 2)) {
            let score = solver
                .score_move_within(game, natural, Score::SIGNS, limit)
                .ok()?;
            trap = trap.or((score <= Score::DRAW).then_some((natural, score.prospect())));
        }
        let wins = solver
            .moves_reaching(game, Score::SLOWEST_WIN, limit)
            .ok()?;
        Some(Self {
            opening: Opening::of(card.game()),
            aim: aim(card, game, square),
            trap,
            is_only_win: wins.len() == 1,
        })
    }
}

/// The line of four that a card's move aims at. It is taken from the plan that ends the card's own
/// line, which is the likeliest plan to follow the card.
fn aim(card: &Entry, game: &Game, square: Square) -> Option<Span> {
    let end = Some(card.line().end()).filter(|end| !end.is_card())?.game();
    let rest = &end.moves()[card.game().moves().len()..];
    let played = (rest.len() <= FURTHEST_AIM).then_some(rest[0])?;
    let end = match card.game().current() == game.current() && played == square {
        true => end.clone(),
        false if mirror(played) == square => mirrored_game(end),
        false => return None,
    };
    Follower::of(&end)?
        .play_out()
        .ok()?
        .usual_line_through(square)
}
