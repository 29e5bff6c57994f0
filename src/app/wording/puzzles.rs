//! Puzzles and the other exercises in words.

use super::ideas::idea;
use super::names::{cells, count, line, place};
use super::reasons::{clause, reason};
use super::voice::Voice;
use crate::coach::{Clue, Exercise, Goal, Proof, Response, Source, Training, Value};
use crate::game::Square;

/// `A to play and win in 3 moves.`
pub(crate) fn task(training: &Training) -> String {
    let Some(Exercise { goal, source, .. }) = training.exercise() else {
        return String::new();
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
    }
}

/// What came of the move that `training` has just judged.
pub(crate) fn response(voice: Voice, training: &Training, response: &Response) -> String {
    let (rules, [_, defender]) = (training.game().rules(), sides(training));
    let source = training.exercise().map(|exercise| exercise.source);
    match (*response, source) {
        (Response::Right { defence }, _) => {
            format!(
                "Right. {defender} defends with {}.",
                place(voice, rules, defence)
            )
        }
        (
            Response::Wrong {
                played,
                reply,
                value,
            },
            _,
        ) => refutation(voice, training, played, reply, value),
        (Response::Solved, Some(Source::Drill)) if training.is_flawless() => {
            "You won without help or a slip. That is how to beat the perfect level!".to_owned()
        }
        (Response::Solved, Some(Source::Drill)) => {
            "You won! Keep at it, until you can do it without help.".to_owned()
        }
        (Response::Solved, Some(Source::Puzzle(_)))
            if training.streak() > 1 && training.is_flawless() =>
        {
            ending(
                voice,
                training,
                format!("Solved! That makes {} in a row.", training.streak()),
            )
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
    let rules = training.game().rules();
    match clue {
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

fn refutation(
    voice: Voice,
    training: &Training,
    played: Square,
    reply: Square,
    value: Option<Value>,
) -> String {
    let (game, [me, defender]) = (training.game(), sides(training));
    let goal = training.exercise().map(|exercise| exercise.goal);
    let [name, answer] = [played, reply].map(|square| place(voice, game.rules(), square));
    if training.is_one_move_from_winning() {
        return format!("Not {name}: it does not complete a line.");
    }
    let result = match (value, goal) {
        (Some(Value::Proven(Proof::Loss(1))), _) => "wins".to_owned(),
        (Some(Value::Proven(Proof::Loss(moves))), _) => format!("wins in {moves} moves"),
        (Some(Value::Proven(Proof::Draw)), _) => "holds the draw".to_owned(),
        (Some(Value::Proven(Proof::Win(moves))), _) => format!("{me} needs {moves} moves in all"),
        (_, Some(Goal::Hold | Goal::Survive(_))) => "goes on to win".to_owned(),
        (_, Some(Goal::WinIn(_))) => format!("{me} cannot win in time"),
        _ => format!("{me} cannot win"),
    };
    let verdict = format!("Not {name}: {defender} answers with {answer} and {result}.");
    let why = training.refutation().zip(game.after(played).ok());
    match why.and_then(|(why, after)| clause(voice, &after, why)) {
        Some(point) => format!("{verdict}\nThe point of {defender}'s move: {point}."),
        None => verdict,
    }
}

/// `opening`, and then on a line of its own what the exercise was about.
fn ending(voice: Voice, training: &Training, opening: String) -> String {
    match (training.exercise(), training.reason()) {
        (
            Some(Exercise {
                source: Source::Lesson(step),
                ..
            }),
            _,
        ) => {
            format!("{opening}\n{}", step.answer)
        }
        (Some(Exercise { game, .. }), Some(why)) => {
            format!(
                "{opening}\nThe idea: {}. {}",
                idea(why.idea),
                reason(voice, game, why)
            )
        }
        _ => opening,
    }
}
