//! The strategy in words: a plan, the part of its rule that decides a move, and a card.

use super::names::{cells, list, place, sentence};
use super::voice::Voice;
use crate::coach::CardNote;
use crate::coach::strategy::{Basis, Clause, Follower, Guidance, Mark, Reading};
use crate::engine::Prospect;
use crate::game::{Game, Rules, Side, Square};

/// `Answer in the same bin, but claim e3 (+); take f2 (1) as soon as you can.`
pub(crate) fn plan(marks: &[(Square, Mark)]) -> String {
    let named = |wanted: Mark| {
        let marked = marks.iter().filter(|(_, mark)| *mark == wanted);
        let squares = Vec::from_iter(marked.map(|(square, _)| *square));
        let names = cells(Rules::default(), &squares, "and");
        (!squares.is_empty()).then(|| (format!("{names} ({})", wanted.sign()), squares.len()))
    };
    let mut parts = Vec::from_iter((0..3).filter_map(|pair| named(Mark::Pair(pair))).map(
        |(names, count)| match count {
            1 => format!("answer the last move with {names}"),
            _ => format!("{names} answer each other"),
        },
    ));
    parts.extend(named(Mark::Claim).map(|(names, _)| format!("claim {names}")));
    let numbers = Vec::from_iter((1..=3).filter_map(|number| Some(named(Mark::Number(number))?.0)));
    if !numbers.is_empty() {
        parts.push(format!(
            "take {} as soon as you can",
            numbers.join(", else ")
        ));
    }
    parts.extend(named(Mark::Cross).map(|(names, _)| format!("keep out of {names}")));
    match parts.is_empty() {
        true => "Answer in the same bin: this plan needs no mark.".to_owned(),
        false => format!("Answer in the same bin, but {}.", parts.join("; ")),
    }
}

/// The plan that has taken over, with the cell on which it is most often won.
pub(super) fn whole_plan(follower: &Follower) -> String {
    let cell = follower
        .play_out()
        .ok()
        .and_then(|endings| endings.usual_cell());
    let win = cell.map(|cell| {
        format!(
            " It wins most often on {}.",
            Rules::default().cell_name(cell)
        )
    });
    introduced_plan(follower) + &win.unwrap_or_default()
}

/// `The plan: answer in the same bin, but claim e3 (+).`
fn introduced_plan(follower: &Follower) -> String {
    let mut text = plan(&follower.marks());
    text[..1].make_ascii_lowercase();
    format!("The plan: {text}")
}

/// `answer in the same bin`: the part of the rule that decides a move.
pub(super) fn rule(reading: Reading) -> String {
    let clause = match reading.clause {
        Clause::Partner => "one cell of a pair is answered by the other".to_owned(),
        Clause::Claim => "take a + as soon as you can".to_owned(),
        Clause::Number(number) => format!("{number} is the lowest number that you can take"),
        Clause::SameBin => "with no mark to take, answer in the same bin".to_owned(),
        Clause::EvenRow => {
            "with no mark and no answer in the same bin, take an even row".to_owned()
        }
        Clause::Anywhere => {
            "with no mark, same bin or even row, take any cell that is not left until last"
                .to_owned()
        }
        Clause::LastResort => "only cells that are left until last remain".to_owned(),
    };
    let nearest = if reading.is_nearest {
        ", the nearest to the centre"
    } else {
        ""
    };
    let supposed = reading.supposed_last.map(|square| {
        format!(
            " (read it as if {} had been played last)",
            Rules::default().cell_name(square)
        )
    });
    format!("{clause}{nearest}{}", supposed.unwrap_or_default())
}

/// `the card has bin 6`, `the plan has bin 3: ...`, or what tactics offer.
pub(super) fn guidance(voice: Voice, guidance: &Guidance) -> String {
    let bin = place(voice, Rules::default(), guidance.moves[0]);
    match guidance.basis {
        Basis::Win => format!("{bin} wins at once"),
        Basis::Block => format!("{bin} blocks a threat"),
        Basis::Chain => format!("{bin} starts a chain of threats that wins"),
        Basis::Card => format!("the card has {bin}"),
        Basis::Plan(reading) => format!("the plan has {bin}: {}", rule(reading)),
    }
}

/// A hint from the card or the plan that decides the move, if one does: the move, and its words.
pub(crate) fn advice(voice: Voice, follower: &Follower) -> Option<(Square, String)> {
    let Guidance { moves, basis } = follower.guidance()?;
    let reason = match basis {
        Basis::Card => {
            "It is the move that you learnt in the course, and it keeps the win.".to_owned()
        }
        Basis::Plan(reading) => format!(
            "It keeps to your plan: {}.\n{}",
            rule(reading),
            introduced_plan(follower)
        ),
        Basis::Win | Basis::Block | Basis::Chain => return None,
    };
    let name = voice.move_name(Rules::default(), moves[0]);
    Some((moves[0], format!("Play {name}. {reason}")))
}

/// `At move 9, A left the strategy with bin 3: the card has bin 5.`
pub(crate) fn departure(voice: Voice, game: &Game) -> Option<String> {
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

/// `on top of B's disc`: a move's place relative to the last discs. That is easier to remember than
/// a bin's number, and holds for the mirror image too.
pub(super) fn relation(game: &Game, square: Square) -> String {
    let (centre, them) = (game.width() / 2, game.symbol(Side::Second));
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
        Some(_) if below == game.last_move() => format!("on top of {them}'s last disc"),
        _ if distance == 0 => bin.to_owned(),
        _ if last != centre => {
            let side = if (last < centre) == (square.column < centre) {
                "the same side as"
            } else {
                "the far side from"
            };
            format!("{bin}, on {side} {them}'s last disc")
        }
        Some(Side::First) => format!("{bin}, on top of your own disc"),
        Some(Side::Second) => format!("{bin}, on top of {them}'s disc"),
        None => format!("{bin}, on the floor"),
    }
}

/// What the card of a position is heading for, and what goes wrong after another move.
pub(super) fn card_note(voice: Voice, game: &Game, note: &CardNote) -> Vec<String> {
    let rules = game.rules();
    let aim = note.aim.map(|span| {
        let cells = list(span.cells().map(|cell| rules.cell_name(cell)), "and");
        format!("it is heading for a line on {cells}")
    });
    let trap = note.trap.map(|(square, prospect)| {
        let result = if prospect == Prospect::Draw {
            "would only draw"
        } else {
            "would lose"
        };
        format!(
            "{}, {}, {result}",
            place(voice, rules, square),
            relation(game, square)
        )
    });
    let only = note
        .is_only_win
        .then(|| "only one move wins here".to_owned());
    [aim, trap, only]
        .into_iter()
        .flatten()
        .map(sentence)
        .collect()
}
