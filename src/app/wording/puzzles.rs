//! An exercise in words: its task, its verdicts, its clues and its solution.

use super::course::{drill_result, sequel};
use super::ideas::idea;
use super::lessons::{lesson_name, summary};
use super::names::{cells, count, line, place, sentence};
use super::reasons::{clause, reason};
use super::voice::Voice;
use crate::coach::{
    Clue, Exercise, Goal, Merit, Proof, Response, Source, Training, Value, WrongMove,
};
use crate::game::Square;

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
        (Goal::Recall, _) => match training.given_move() {
            Some(square) => format!("Play {}.", place(voice, game.rules(), square)),
            None => format!("{me} to play the repertoire's move."),
        },
    }
}

/// What came of the move that `training` has just judged.
pub(crate) fn response(voice: Voice, training: &Training, response: &Response) -> String {
    let (rules, [_, defender]) = (training.game().rules(), sides(training));
    let exercise = training.exercise();
    match (response, exercise.map(|it| it.source)) {
        (Response::Right { defence, merit }, _) => {
            let (praise, defence) = (
                praise(voice, training, merit),
                place(voice, rules, *defence),
            );
            format!("{praise} {defender} defends with {defence}.")
        }
        (Response::WinsToo(_), _) => match exercise.map(|it| it.goal) {
            Some(Goal::Recall) => "That wins too, but it is not the repertoire's move.".to_owned(),
            _ => "That wins too; find a faster one.".to_owned(),
        },
        (Response::Wrong(wrong), _) => refutation(voice, training, wrong),
        (Response::Solved, Some(Source::Drill(challenge))) => {
            drill_result(voice, training, challenge)
        }
        (Response::Solved, Some(Source::ShownLine(_))) => "That is the end of the line.".to_owned(),
        (Response::Solved, Some(Source::Card(_))) => "Right.".to_owned(),
        (Response::Solved, Some(Source::RecalledLine(_))) => {
            let plan = training.sequel().map(sequel).unwrap_or_default();
            format!("That is the whole line.\n{plan}")
        }
        (Response::Solved, Some(Source::Puzzle(_)))
            if training.streak() > 1 && training.is_flawless() =>
        {
            let opening = format!("Solved! That makes {} in a row.", training.streak());
            ending(voice, training, opening)
        }
        (Response::Solved, _) => ending(voice, training, "Solved!".to_owned()),
    }
}

/// `The solution: A 4, B 5, A 3.`, of the moves that `training` gave on giving up.
pub(crate) fn solution(voice: Voice, training: &Training, moves: &[Square]) -> String {
    let moves = line(voice, training.game(), moves, moves.len());
    ending(voice, training, format!("The solution: {moves}."))
}

/// `The idea here is a double threat.`
pub(crate) fn clue(voice: Voice, training: &Training, clue: &Clue) -> String {
    let (game, rules) = (training.game(), training.game().rules());
    match clue {
        Clue::Card(card) => format!(
            "This is a move to remember, from {}.",
            lesson_name(card.chapter())
        ),
        Clue::RightMoves(right) => {
            let (all, verb) = (
                game.legal_moves().len(),
                if *right == 1 { "is" } else { "are" },
            );
            format!(
                "There is no short idea to name here. Of the {all} moves, {right} {verb} right."
            )
        }
        Clue::Idea(it) => format!("The idea here is {}.", idea(*it)),
        Clue::Cells(squares) => format!("Look at {}.", cells(rules, squares, "and")),
        Clue::Move(square) => format!("Play {}.", place(voice, rules, *square)),
    }
}

/// The letters of the player and the defender.
fn sides(training: &Training) -> [char; 2] {
    let game = training.exercise().map_or(training.game(), |it| &it.game);
    [game.side_to_move(), game.side_to_move().other()].map(|side| game.symbol(side))
}

/// Of a right move that has been played and answered.
fn praise(voice: Voice, training: &Training, merit: &Merit) -> String {
    let game = training.game();
    let before = game.first_moves(game.moves().len() - 2);
    let point = |why| clause(voice, &before, why).map(sentence);
    match merit {
        Merit::Plain => "Right.".to_owned(),
        Merit::Shown(why) => point(why).unwrap_or("Right.".to_owned()),
        Merit::Card => "Right, as in the repertoire.".to_owned(),
        Merit::OffCard(card) => {
            let card = place(voice, game.rules(), *card);
            format!("That wins too, though the repertoire has {card}.")
        }
        Merit::Hard(winners, why) => {
            let rarity = match winners {
                1 => "the only move that wins".to_owned(),
                _ => format!("one of just {winners} moves that win"),
            };
            let why = why.as_deref().and_then(point).map(|it| format!(" {it}"));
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
