//! The strategy in words: a plan, the strategy's move, and where a game left it.

use super::names::{place, sentence};
use super::plans::{instructions, rule};
use super::voice::{Voice, Who};
use crate::coach::Review;
use crate::coach::strategy::{Basis, Clause, Follower, Guidance, Mark, Objection};
use crate::game::{Game, Rules, Side, Square};

/// `Answer in the same bin, but claim e3 (+); take f2 (1) when you can.`
pub(crate) fn plan(rules: Rules, marks: &[(Square, Mark)]) -> String {
    sentence(instructions(rules, marks))
}

/// The plan that has taken over, with the cell on which it is often won.
pub(super) fn whole_plan(follower: &Follower) -> String {
    let (rules, next) = (Rules::default(), follower.guidance());
    let cell = next.and_then(|next| follower.wins_after(next.moves[0]).usual_cell());
    let win = cell.map(|cell| format!(" It often wins on {}.", rules.cell_name(cell)));
    let marks = instructions(rules, &follower.marks());
    format!("The plan: {marks}.{}", win.unwrap_or_default())
}

/// The part of the rule that a move has broken.
pub(super) fn objection(objection: Objection) -> &'static str {
    match objection {
        Objection::UnderTheirThreat => "Never play just under a threat of B's.",
        Objection::Crossed => "An x is left until last.",
        Objection::UnderClaim => "The cell under a + is left until last.",
        Objection::UnderOwnThreat => "The cell under your own threat is left until last.",
        Objection::Outranked(Clause::SameBin) => "The answer in the same bin comes first.",
        Objection::Outranked(Clause::EvenRow) => "A cell on an even row comes first.",
        Objection::Outranked(Clause::Partner) => "The partner of B's last disc comes first.",
        Objection::Outranked(Clause::Claim) => "A + that you can take comes first.",
        Objection::Outranked(_) => "The lowest number that you can take comes first.",
        Objection::TooFarOut => "Of equal cells, take the nearest to the centre.",
    }
}

/// `the card has bin 6`, `the plan has bin 3: ...`, or what tactics offer.
pub(super) fn guidance(voice: Voice, guidance: &Guidance) -> String {
    let bin = place(voice, Rules::default(), guidance.moves[0]);
    match guidance.basis {
        Basis::Win => format!("{bin} wins at once"),
        Basis::Block => format!("{bin} blocks a threat"),
        Basis::Chain => format!("{bin} starts a chain of threats that wins"),
        Basis::Card => format!("the card has {bin}"),
        Basis::Plan(reading) => format!("the plan has {bin}: {}", rule(Rules::default(), reading)),
    }
}

/// The [`departure`] in a review that speaks to the first player.
pub(crate) fn departure_in(voice: Voice, review: &Review) -> Option<String> {
    (review.audience().contains(&Side::First)).then(|| departure(voice, &review.game))?
}

/// `At move 9, A left the strategy with bin 3, where the card has bin 5.`
pub(super) fn departure(voice: Voice, game: &Game) -> Option<String> {
    let (count, follower) = Follower::departure(game)?;
    let (who, played) = (
        voice.who(game, Side::First),
        place(voice, game.rules(), game.moves()[count]),
    );
    let instead = guidance(voice, &follower.guidance()?);
    Some(format!(
        "At move {}, {who} left the strategy with {played}, where {instead}.",
        count + 1
    ))
}

/// `on top of B's disc`: a move's place relative to the last discs, as the first player is told it.
/// That is easier to remember than a bin's number, and holds for the mirror image too.
pub(super) fn relation(game: &Game, square: Square) -> String {
    let (centre, voice) = (game.width() / 2, Voice::of_solver(Some(Side::First)));
    let [mine, theirs] = voice.mover_and_opponent(game).map(Who::possessive);
    let distance = square.column.abs_diff(centre);
    let last = game.last_move().map_or(centre, |last| last.column);
    let below = square.step((0, -1));
    let bin = [
        "in the centre",
        "beside the centre",
        "two bins from the centre",
        "on the edge",
    ][distance];
    match below.and_then(|below| game.side_at(below)) {
        Some(_) if below == game.last_move() => format!("on top of {theirs} last disc"),
        _ if distance == 0 => bin.to_owned(),
        _ if last != centre => {
            let side = if (last < centre) == (square.column < centre) {
                "the same side as"
            } else {
                "the far side from"
            };
            format!("{bin}, on {side} {theirs} last disc")
        }
        Some(side) if side == game.side_to_move() => format!("{bin}, on top of {mine} own disc"),
        Some(_) => format!("{bin}, on top of {theirs} disc"),
        None => format!("{bin}, on the floor"),
    }
}
