//! Hints, explanations and warnings in words.

use super::claims::Speaker;
use super::ideas::rule;
use super::names::{capital, paragraph};
use super::reasons::{comparison, sentences};
use super::values::result;
use super::voice::Voice;
use crate::coach::strategy::Mark;
use crate::coach::{Claim, Explanation, Hint, Idea, Lesson, Proof, Reason, Threat, Value};
use crate::game::Game;
use std::fmt;

/// The most words in a hint.
const HINT_WORDS: usize = 35;
/// The most words in an explanation, which has to fit a panel beside the board.
const WHY_WORDS: usize = 65;

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hint(
            Voice::of_game(&self.game, [None; 2]),
            &self.game,
            self,
        ))
    }
}

/// The move, one reason and the outlook: `Play 3. It makes a double threat at b1 and f1. A wins in
/// 2 moves.`
pub(crate) fn hint(voice: Voice, game: &Game, hint: &Hint) -> String {
    let (reason, lit) = (&hint.reason, hint.reason.highlights());
    let verb = if hint.value.is_proven() {
        "play"
    } else {
        "try"
    };
    let advice = format!("{verb} {}", voice.move_name(game.rules(), hint.square));
    let speaker = Speaker::new(voice, game, reason, &lit);
    let outlook = result(voice, game, hint.value, reason);
    let is_lost = matches!(hint.value, Value::Proven(Proof::Loss(_)));
    let mut why = speaker.sentences();
    // If words run short, the outlook is kept and the later sentences of the reason are dropped.
    let mut room = HINT_WORDS - words(&outlook);
    match &reason.claims[..] {
        [] | [Claim::HoldsOut | Claim::Centre | Claim::Rejects { .. }] => {
            why.extend(rarity(voice, game, hint));
        }
        [Claim::Card { .. }, ..] | [.., Claim::Fails { .. }] if reason.keeping.len() == 1 => {
            why.extend(rarity(voice, game, hint))
        }
        [Claim::Denies(_), Claim::Threatens(_)] => why.truncate(1),
        // The outlook gets no reserved room here. A plan's name already says how the game ends, and
        // its rule needs the words. After a block, the words go to what the opponent wins with.
        [Claim::Follows { .. }] | [Claim::Blocks, _] => room = HINT_WORDS,
        // What the opponent wins with matters more than how the move holds out.
        [_, defeat] if is_lost && words([&advice].into_iter().chain(&why)) > room => {
            why = speaker.sentences_of(&[Claim::HoldsOut, defeat.clone()]);
            room = HINT_WORDS;
        }
        _ => {}
    }
    let mut why = why.into_iter();
    let mut text = Vec::from_iter([advice].into_iter().chain(why.next()));
    extend_within(&mut text, why, room);
    extend_within(&mut text, outlook, HINT_WORDS);
    paragraph(text)
}

fn words<'a>(sentences: impl IntoIterator<Item = &'a String>) -> usize {
    sentences
        .into_iter()
        .flat_map(|text| text.split(' '))
        .count()
}

/// Adds sentences in order, for as long as the text stays within `most` words.
fn extend_within(text: &mut Vec<String>, more: impl IntoIterator<Item = String>, most: usize) {
    for sentence in more {
        text.push(sentence);
        if words(&*text) > most {
            text.pop();
            return;
        }
    }
}

/// What can be said of a best move that has no reason on the board: how few moves are as good, or
/// how few replies meet it.
fn rarity(voice: Voice, game: &Game, hint: &Hint) -> Option<String> {
    let (choices, keeping) = (game.legal_moves().len(), hint.reason.keeping.len());
    let verb = match hint.value {
        Value::Proven(Proof::Win(_)) => "win",
        Value::Proven(Proof::Draw) => "draw",
        Value::Proven(Proof::Loss(_)) => return few_good_replies(voice, game, hint, "win"),
        Value::Estimated(_) => return None,
    };
    let replies = few_good_replies(voice, game, hint, verb);
    Some(match keeping {
        _ if choices == 1 => "it is the only move left".to_owned(),
        0 => return replies,
        1 if verb == "win" => "no other move wins".to_owned(),
        1 => "every other move loses".to_owned(),
        _ if 2 * keeping <= choices => format!("only {keeping} of the {choices} moves {verb}"),
        _ if verb == "win" => "no move wins sooner".to_owned(),
        _ => return replies,
    })
}

/// `only 1 of A's 7 replies keeps the win`, if most replies go wrong and the right one is no
/// obvious block.
fn few_good_replies(voice: Voice, game: &Game, hint: &Hint, result: &str) -> Option<String> {
    let (after, mover) = (game.after(hint.square).ok()?, game.side_to_move());
    let replies = after.legal_moves();
    let good = (hint.good_replies).filter(|&good| 0 < good && 2 * good <= replies.len())?;
    let is_forced = replies
        .iter()
        .any(|&reply| after.completes_line(mover, reply));
    let keep = if good == 1 { "keeps" } else { "keep" };
    let theirs = voice.who(game, mover.other()).possessive();
    (!is_forced).then(|| {
        format!(
            "only {good} of {theirs} {} replies {keep} the {result}",
            replies.len()
        )
    })
}

/// `(= paired, + your cells to come)`, for a board that shows the plan of a reason.
pub(crate) fn plan_key(voice: Voice, game: &Game, reason: &Reason) -> Option<String> {
    let plan = reason.plan()?;
    if !plan.is_pairing {
        let lesson = Lesson::of_plans().number();
        return Some(format!(
            "(Hints keep to this plan. Lesson {lesson} teaches its rule.)"
        ));
    }
    let whose = voice.who(game, plan.planner).possessive();
    let has = |wanted: &Mark| plan.marks.iter().any(|(_, mark)| mark == wanted);
    let pairs = (0..Mark::PAIRS).map(Mark::Pair).filter(has);
    let signs = Vec::from_iter(pairs.map(|pair| pair.sign().to_string()));
    let pairs = (!signs.is_empty()).then(|| format!("{} paired", signs.join(" ")));
    let claimed = has(&Mark::Claim).then(|| format!("+ {whose} cells to come"));
    let parts: Vec<_> = pairs.into_iter().chain(claimed).collect();
    (!parts.is_empty()).then(|| format!("({})", parts.join(", ")))
}

/// A move in depth: how it compares with the best and why, and then, as far as a panel has room,
/// the result, what another move would allow, and a rule to take away.
pub(crate) fn why(voice: Voice, game: &Game, explanation: &Explanation) -> String {
    let Explanation {
        square,
        value,
        best,
        best_value,
        reason,
        contrast,
    } = explanation;
    let typed = |square| voice.move_name(game.rules(), square);
    let comparison = comparison(voice, game, *square, best, [*best_value, *value]);
    let mut text = vec![format!("playing {} {comparison}", typed(*square))];
    extend_within(&mut text, sentences(voice, game, reason), WHY_WORDS);
    // The cells of the other move are not lit, so they are not named.
    let unlit = Speaker::new(voice, game, reason, &[]);
    let contrast = unlit.sentences_of(contrast.as_slice()).pop();
    let rule = rule(reason).map(str::to_owned);
    for extra in [result(voice, game, *value, reason), contrast, rule] {
        extend_within(&mut text, extra, WHY_WORDS);
    }
    paragraph(text)
}

/// Makes a beginner look again at the move of a [`warning`](crate::coach::warning). It says what
/// to look for, and not where it is.
pub(crate) fn warning(voice: Voice, game: &Game, warning: &Reason) -> String {
    let [_, opponent] = voice.mover_and_opponent(game);
    match warning.idea {
        Idea::Win => {
            "Wait! A different move wins the game right now. Can you see which?".to_owned()
        }
        _ if warning.line.len() > 2 => {
            format!("Careful! After that, {opponent} could win in two moves. Can you see how?")
        }
        Idea::PoisonedCell => {
            format!("Careful! What could {opponent} do on top of that disc? Look again.")
        }
        _ => format!(
            "Careful! {} about to win. Can you see where?",
            capital(opponent.does("are"))
        ),
    }
}

/// What stands in an empty cell that would complete a line: its side's small letter, or a star
/// for both sides.
pub(crate) fn threat_mark(game: &Game, threat: &Threat) -> char {
    match threat.sides[..] {
        [side] => game.symbol(side).to_ascii_lowercase(),
        _ => '*',
    }
}
