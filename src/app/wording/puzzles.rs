//! An exercise in words: its task, its verdicts, its clues and its solution.

use super::course::drill_result;
use super::ideas::idea;
use super::lessons::summary;
use super::names::{any_of, cells, count, line, place, sentence};
use super::plans::rule;
use super::reasons::{card_clue, clause, reason};
use super::strategy::{self, relation, whole_plan};
use super::voice::Voice;
use crate::coach::strategy::{Basis, Guidance, mirror};
use crate::coach::{
    Clue, Exercise, Goal, Merit, Opening, Proof, Response, Source, Training, Value, WrongMove,
};
use crate::game::{Game, Square};

/// `A to play and win in 3 moves.` At the end of a run it is the summary.
pub(crate) fn task(voice: Voice, training: &Training) -> String {
    let Some(Exercise { goal, source, game }) = training.exercise() else {
        return summary(training).unwrap_or_default();
    };
    let [me, opponent] = sides(training);
    match (goal, source) {
        (Goal::WinIn(_), _) => {
            let moves = count(training.moves_left(), "move");
            format!("{me} to play and win in {moves}.")
        }
        (Goal::Win, _) => format!("{me} to play and win."),
        (Goal::KeepWin, _) => format!("{me} to play and keep the win."),
        (Goal::Hold, Source::Puzzle(_)) => format!("{me} to play and find the only defence."),
        (Goal::Hold, _) => format!("{me} to play and not lose."),
        (Goal::Survive(1), _) => format!("{me} to play and not lose at once."),
        (Goal::Survive(moves), _) => {
            format!("{me} to play and stop {opponent} from winning in {moves} moves.")
        }
        (Goal::Recall, _) => match (training.given_move(), training.follower()) {
            (Some(square), _) => {
                let bin = place(voice, game.rules(), square);
                format!("Play {bin}, {}.", relation(training.game(), square))
            }
            (_, Some(follower)) if follower.drawing().is_some() => {
                // A plan's first move answers one that the player has not seen being played.
                let last = game.last_move().filter(|_| training.is_unbegun());
                let last = last.map(|last| {
                    format!(
                        "{opponent} has just played {}. ",
                        place(voice, game.rules(), last)
                    )
                });
                let how = match training.shown_plan() {
                    Some(_) => "",
                    None => ", from memory. A hint draws it",
                };
                format!("{}{me} to play by the plan{how}.", last.unwrap_or_default())
            }
            (_, Some(follower)) if follower.entry().is_none() => {
                format!("{me} to play. This move needs no card.")
            }
            _ => format!("{me} to play the card's move."),
        },
    }
}

/// What came of the move that `training` has just judged.
pub(crate) fn response(voice: Voice, training: &Training, response: &Response) -> String {
    let (rules, [_, defender]) = (training.game().rules(), sides(training));
    let exercise = training.exercise();
    match (response, exercise.map(|exercise| exercise.source)) {
        (Response::Right { defence, merit }, _) => {
            let (praise, defence) = (
                praise(
                    voice,
                    &training
                        .game()
                        .first_moves(training.game().moves().len() - 2),
                    merit,
                ),
                place(voice, rules, *defence),
            );
            format!(
                "{praise} {defender} defends with {defence}.{}",
                takeover(training)
                    .or_else(|| arrival(training))
                    .unwrap_or_default()
            )
        }
        (Response::WinsToo(square), _) => match exercise.map(|exercise| exercise.goal) {
            Some(Goal::Recall) => strayed(training) + &broken_rule(training, *square),
            _ => "That wins too; find a faster one.".to_owned(),
        },
        (Response::Wrong(wrong), _) => {
            refutation(voice, training, wrong) + &broken_rule(training, wrong.line[0])
        }
        (Response::Solved, Some(Source::Drill(challenge))) => {
            drill_result(voice, training, challenge)
        }
        (Response::Solved, Some(Source::ShownLine(_) | Source::Changed(_))) => {
            let game = training.game();
            praise(
                voice,
                &game.first_moves(game.moves().len() - 1),
                training.last_merit(),
            )
        }
        (Response::Solved, Some(Source::Due(_))) => "Right.".to_owned(),
        (Response::Solved, Some(Source::RecalledLine(line))) => match line.end().is_card() {
            true => {
                "That is the whole line. Each reply now loses to tactics, or joins another line."
                    .to_owned()
            }
            false => "That is the whole line, and its plan wins against every defence. \
                Next time you will play the plan from memory."
                .to_owned(),
        },
        (Response::Solved, Some(Source::Puzzle(_)))
            if training.streak() > 1 && training.is_flawless() =>
        {
            let opening = format!("Solved! That makes {} in a row.", training.streak());
            ending(voice, training, opening)
        }
        (Response::Solved, _) => ending(voice, training, "Solved!".to_owned()),
    }
}

/// The verdict on a move that wins, but is not the strategy's.
fn strayed(training: &Training) -> String {
    let follower = training.follower();
    let chain = follower.and_then(|follower| follower.chain_length());
    match (chain, follower.and_then(|follower| follower.guidance())) {
        (Some(1), _) => "That misses a win in one.".to_owned(),
        (Some(moves), _) => format!(
            "That wins too, but tactics come first: threats that B has to block win in {moves} moves."
        ),
        (None, Some(Guidance { basis, .. })) => {
            format!("That wins too, but it is not the {}'s move.", basis.name())
        }
        (None, None) => "That wins too, but it leaves the strategy.".to_owned(),
    }
}

/// What is wrong with a move by the rule, on a line of its own, while a plan is drawn on the board.
fn broken_rule(training: &Training, square: Square) -> String {
    let objection = training
        .shown_plan()
        .and_then(|plan| plan.objection(square));
    objection.map_or_else(String::new, |broken| {
        format!("\n{}", strategy::objection(broken))
    })
}

/// The note of the opening that a line has just reached, while the line is being shown.
fn arrival(training: &Training) -> Option<String> {
    let (opening, game) = (Opening::of(training.game()), training.game());
    let is_shown = matches!(training.exercise()?.source, Source::ShownLine(_));
    (is_shown && opening.moves() == game.position())
        .then(|| format!("\n{}: {}", opening.name, opening.step.text))
}

/// Tells the plan of a line at the move where it takes over.
fn takeover(training: &Training) -> Option<String> {
    let (Source::RecalledLine(line), game) = (training.exercise()?.source, training.game()) else {
        return None;
    };
    let [first, others @ ..] = &line.end().games[..] else {
        return None;
    };
    let plan = training
        .shown_plan()
        .filter(|_| game.moves().len() == first.moves().len())?;
    // The line may have been played in its mirror image.
    let face = |square| {
        if game.moves() == first.moves() {
            square
        } else {
            mirror(square)
        }
    };
    let others = Vec::from_iter(others.iter().filter_map(Game::last_move).map(face));
    let also = (!others.is_empty()).then(|| {
        let covered = plan.covered_mark().map(|(square, mark)| {
            format!(
                ", and then it has one more mark, {} on {}",
                mark.sign(),
                game.rules().cell_name(square)
            )
        });
        format!(
            " It serves too if the last reply is {}{}.",
            any_of(Voice::default(), game.rules(), &others),
            covered.unwrap_or_default()
        )
    });
    Some(format!(
        "\n{}{}",
        whole_plan(&plan),
        also.unwrap_or_default()
    ))
}

/// `The solution: A 4, B 5, A 3.`, of the moves that `training` gave on giving up.
pub(crate) fn solution(voice: Voice, training: &Training, moves: &[Square]) -> String {
    let moves = line(voice, training.game(), moves);
    ending(voice, training, format!("The solution: {moves}."))
}

/// `The idea here is a double threat.`
pub(crate) fn clue(voice: Voice, training: &Training, clue: &Clue) -> String {
    let (game, rules) = (training.game(), training.game().rules());
    match clue {
        Clue::Card(reason) => {
            let name = &Opening::of(game).name;
            let sentences = card_clue(voice, game, reason).into_iter().map(sentence);
            let facts = String::from_iter(sentences.map(|sentence| format!(" {sentence}")));
            format!("This is a card of the opening \"{name}\".{facts}")
        }
        Clue::Plan => training
            .shown_plan()
            .map(|plan| whole_plan(&plan))
            .unwrap_or_default(),
        Clue::Rule(guidance) => sentence(strategy::guidance(voice, guidance)),
        Clue::RightMoves(right) => {
            let (all, verb) = (
                game.legal_moves().len(),
                if *right == 1 { "is" } else { "are" },
            );
            format!(
                "There is no short idea to name here. Of the {all} moves, {right} {verb} right."
            )
        }
        Clue::Idea(named) => format!("The idea here is {}.", idea(*named)),
        Clue::Cells(squares) => format!("Look at {}.", cells(rules, squares, "and")),
        Clue::Move(square) => format!("Play {}.", place(voice, rules, *square)),
    }
}

/// The letters of the player and the defender.
fn sides(training: &Training) -> [char; 2] {
    let game = training
        .exercise()
        .map_or(training.game(), |exercise| &exercise.game);
    [game.side_to_move(), game.side_to_move().other()].map(|side| game.symbol(side))
}

/// The praise for a right move that was played in the position `before`.
fn praise(voice: Voice, before: &Game, merit: &Merit) -> String {
    let point = |why| clause(voice, before, why).map(sentence);
    match merit {
        Merit::Plain | Merit::Guided(Basis::Win) => "Right.".to_owned(),
        // By now the next card is on the board, so "it" would not be clear.
        Merit::Shown(why) => {
            let disc = format!("Your disc on {} ", before.rules().cell_name(why.square()));
            point(why).map_or("Right.".to_owned(), |text| match text.strip_prefix("It ") {
                Some(deed) => disc + deed,
                None => text,
            })
        }
        Merit::Guided(Basis::Block) => "Right: a block comes first.".to_owned(),
        Merit::Guided(Basis::Chain) => "Right: a chain of threats wins from here.".to_owned(),
        Merit::Guided(Basis::Card) => "Right, as on the card.".to_owned(),
        Merit::Guided(Basis::Plan(reading)) => {
            format!("Right: {}.", rule(before.rules(), *reading))
        }
        Merit::Strayed(guidance) if guidance.basis == Basis::Win => {
            "That still wins, but you missed a win in one.".to_owned()
        }
        Merit::Strayed(guidance) => format!(
            "That wins too, though {}.",
            strategy::guidance(voice, guidance)
        ),
        Merit::Hard(winners, why) => {
            let rarity = match winners {
                1 => "the only move that wins".to_owned(),
                _ => format!("one of just {winners} moves that win"),
            };
            let why = why.as_deref().and_then(point).map(|why| format!(" {why}"));
            format!("Well found: {rarity}.{}", why.unwrap_or_default())
        }
    }
}

fn refutation(voice: Voice, training: &Training, wrong: &WrongMove) -> String {
    let (game, [me, defender]) = (training.game(), sides(training));
    let goal = training.exercise().map(|exercise| exercise.goal);
    let name = |square| place(voice, game.rules(), square);
    let (played, Some(&reply)) = (wrong.line[0], wrong.line.get(1)) else {
        return format!("Not {}: it does not complete a line.", name(wrong.line[0]));
    };
    if wrong.missed_a_win {
        return format!("Not {}: you have missed a win in one.", name(played));
    }
    let result = match (wrong.value, goal) {
        (Some(Value::Proven(Proof::Loss(1))), _) => "wins".to_owned(),
        (Some(Value::Proven(Proof::Loss(moves))), _) => format!("wins in {moves} moves"),
        (Some(Value::Proven(Proof::Draw)), _) => "holds the draw".to_owned(),
        (_, Some(Goal::Hold | Goal::Survive(_))) => "goes on to win".to_owned(),
        (_, Some(Goal::WinIn(_))) => format!("{me} cannot win in time"),
        _ => format!("{me} cannot win"),
    };
    let (played_name, answer) = (name(played), name(reply));
    let verdict = format!("Not {played_name}: {defender} answers with {answer} and {result}.");
    let why = wrong.reason.as_ref().zip(game.after(played).ok());
    match why.and_then(|(why, after)| clause(voice, &after, why)) {
        Some(point) => format!("{verdict}\nThe point of {defender}'s move: {point}."),
        None => verdict,
    }
}

/// `opening`, and then on a line of its own what the exercise was about.
fn ending(voice: Voice, training: &Training, opening: String) -> String {
    let Some(Exercise { game, source, .. }) = training.exercise() else {
        return opening;
    };
    match (source, training.reason()) {
        (Source::Lesson(at), _) => format!("{opening}\n{}", at.step().answer),
        (_, Some(why)) => {
            let (idea, why) = (idea(why.idea), reason(voice, game, why));
            format!("{opening}\nThe idea: {idea}. {why}")
        }
        (Source::OwnMistake | Source::Reviewed(_) | Source::DrillMiss, None) => {
            format!("{opening}\nThe coach has no short reason for this one: remember it.")
        }
        _ => opening,
    }
}
