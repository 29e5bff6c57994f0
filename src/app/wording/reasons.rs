//! Reasons in words.

use super::ideas::row_kind;
use super::names::{capital, cells, count, place, sentence, some_of, span};
use super::plans::{Teller, following_up};
use super::voice::Voice;
use crate::coach::{Idea, Plan, Point, Proof, Reason, Value};
use crate::game::{Game, Square};

/// `Bin 3: it makes two threats at once, at b1 and f1.` `game` is the position before the move.
pub(crate) fn reason(voice: Voice, game: &Game, reason: &Reason) -> String {
    let clause =
        clause(voice, game, reason).unwrap_or("there is no simple reason to show".to_owned());
    sentence(format!(
        "{}: {clause}",
        place(voice, game.rules(), reason.square())
    ))
}

/// The reason with the move as "it", and with no capital or final stop. It may be two sentences.
pub(super) fn clause(voice: Voice, game: &Game, reason: &Reason) -> Option<String> {
    let (rules, mover) = (game.rules(), game.side_to_move());
    let [me, opponent] = [mover, mover.other()].map(|side| game.symbol(side));
    let here = rules.cell_name(reason.square());
    let outline = |plan: &Plan| Teller::new(voice, game, plan).outline();
    Some(match &reason.point {
        Point::Wins(plan, role) => Teller::new(voice, game, plan).deed(*role),
        Point::Blocks { others, .. } if others.is_empty() => {
            format!("it blocks {opponent}'s line at {here}")
        }
        Point::Blocks { others, .. } => format!(
            "it blocks {opponent}'s line at {here}, but {opponent} can still win at {}",
            cells(rules, others, "or")
        ),
        Point::Avoids {
            threats,
            is_alone: true,
        } => format!(
            "it is the only safe move, for any other lets {opponent} win on top of it, at {}",
            cells(rules, threats, "or")
        ),
        Point::Avoids { threats, .. } => format!(
            "it keeps away from {opponent}'s {} at {}, which must not be played under",
            if threats.len() == 1 {
                "threat"
            } else {
                "threats"
            },
            cells(rules, threats, "and")
        ),
        Point::Parries(plan) => {
            format!(
                "it stops {opponent} {}",
                Teller::new(voice, game, plan).parried()
            )
        }
        Point::Prevents { other, plan } => {
            let needed = plan.spans.iter().find(|it| it.contains(reason.square()));
            let deed = match (reason.idea, needed) {
                (_, Some(&line)) => format!(
                    "it takes {here}, and spoils {} for {opponent}",
                    span(rules, line)
                ),
                (Idea::Prevention, _) => format!("it takes {here} before {opponent} can"),
                _ => "it is a safe move".to_owned(),
            };
            let (other, teller) = (place(voice, rules, *other), Teller::new(voice, game, plan));
            match plan.is_example() {
                true => format!(
                    "{deed}. {} would lose in {} moves: {}",
                    capital(other),
                    plan.moves(),
                    teller.downfall()
                ),
                false => format!(
                    "{deed}. After {other} instead, {opponent} could {}",
                    outline(plan)
                ),
            }
        }
        Point::Holds(follow_up, claimed) => format!(
            "from then on, {}. That gives {me} {}, and {opponent} never gets a line",
            following_up(game, follow_up, opponent),
            cells(rules, claimed, "and")
        ),
        Point::Standoff {
            defender,
            cells: taken,
            ..
        } => format!(
            "no move here wins or loses. In one line of best play {} gets {}, and so stops {}'s {}",
            game.symbol(*defender),
            cells(rules, taken, "and"),
            game.symbol(defender.other()),
            if taken.len() == 1 {
                "best chance of a line"
            } else {
                "best chances of a line"
            }
        ),
        Point::Delays(plan) if plan.is_example() => format!(
            "it holds out as long as any. {}",
            capital(Teller::new(voice, game, plan).example())
        ),
        Point::Delays(plan) => format!("nothing stops {opponent}, who can {}", outline(plan)),
        Point::Threatens(cell) => format!(
            "it makes a threat at {}, and {} rows favour {me} when the board fills",
            rules.cell_name(*cell),
            row_kind(*cell)
        ),
        Point::Centre {
            lines,
            edge,
            edge_lines,
        } => format!(
            "it takes the centre, where {here} is part of {} and {} of only {edge_lines}",
            count(*lines, "possible line"),
            rules.cell_name(*edge)
        ),
        Point::Allows(plan) if plan.moves() == 1 => {
            let threat = rules.cell_name(plan.threat);
            match reason.idea {
                Idea::Block => {
                    format!("it leaves {threat} unblocked, and {opponent} can win there")
                }
                _ => format!("it lets {opponent} win on top of it, at {threat}"),
            }
        }
        Point::Allows(plan) => format!("it lets {opponent} {}", outline(plan)),
        Point::Misses(plan) if plan.moves() == 1 => {
            format!(
                "it misses a win in one, at {}",
                rules.cell_name(plan.threat)
            )
        }
        Point::Misses(plan) => format!("it misses the chance to {}", outline(plan)),
        Point::Nothing => return None,
    })
}

/// `is the best move`, or `wins less soon than bin 4`: a move beside the best ones.
pub(super) fn comparison(
    voice: Voice,
    game: &Game,
    square: Square,
    best: &[Square],
    values: [Value; 2],
) -> String {
    use {Proof::*, Value::Proven};
    let rules = game.rules();
    let others: Vec<_> = best.iter().copied().filter(|&it| it != square).collect();
    let (is_best, choices) = (others.len() < best.len(), game.legal_moves().len());
    let named = some_of(voice, rules, &others);
    match values {
        _ if choices == 1 => "is the only move left".to_owned(),
        [Proven(_), Proven(_)] if is_best && others.is_empty() => "is the best move".to_owned(),
        [Proven(_), Proven(_)] if best.len() == choices => "is as good as any".to_owned(),
        [Proven(_), Proven(_)] if is_best => {
            format!("is as good as {named}, and no move is better")
        }
        _ if is_best && others.is_empty() => "looks best".to_owned(),
        _ if is_best => format!("looks as good as {named}"),
        [Proven(Win(_)), Proven(Win(_))] => format!("wins less soon than {named}"),
        [Proven(Loss(_)), Proven(Loss(_))] => format!("loses sooner than {named}"),
        [Proven(Win(_)), Proven(Draw)] => format!("only draws, where {named} wins"),
        [Proven(Win(_)), Proven(Loss(_))] => format!("loses, where {named} wins"),
        [Proven(Draw), Proven(Loss(_))] => format!("loses, where {named} draws"),
        _ => format!("looks weaker than {named}"),
    }
}
