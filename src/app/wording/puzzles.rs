//! Puzzles in words.

use super::names::line;
use super::{count, place};
use crate::coach::{Proof, Response, Training, Value};
use crate::game::Square;

/// `A to play and win in 3 moves.`
pub(crate) fn task(training: &Training) -> String {
    let game = training.game();
    let moves = count(training.moves_left(), "move");
    format!(
        "{} to play and win in {moves}.",
        game.symbol(game.side_to_move())
    )
}

/// What came of the move that `training` has just judged.
pub(crate) fn response(training: &Training, response: &Response) -> String {
    let (game, rules) = (training.game(), training.game().rules());
    let [me, defender] =
        [game.side_to_move(), game.side_to_move().other()].map(|it| game.symbol(it));
    match *response {
        Response::Right { defence } => {
            format!("Right. {defender} defends with {}.", place(rules, defence))
        }
        Response::Solved if training.streak() > 1 => {
            format!("Solved! That makes {} in a row.", training.streak())
        }
        Response::Solved => "Solved!".to_owned(),
        Response::Wrong {
            played,
            reply,
            value,
        } => {
            let result = match value {
                Some(Value::Proven(Proof::Loss(1))) => "wins".to_owned(),
                Some(Value::Proven(Proof::Loss(moves))) => format!("wins in {moves} moves"),
                Some(Value::Proven(Proof::Draw)) => "holds the draw".to_owned(),
                Some(Value::Proven(Proof::Win(moves))) => {
                    format!("{me} needs {moves} moves in all")
                }
                _ => format!("{me} cannot win in time"),
            };
            let (played, reply) = (place(rules, played), place(rules, reply));
            format!("Not {played}: {defender} answers with {reply} and {result}.")
        }
    }
}

/// `The solution: A 4, B 5, A 3.`, of the moves that `training` gave on giving up.
pub(crate) fn solution(training: &Training, moves: &[Square]) -> String {
    format!(
        "The solution: {}.",
        line(training.game(), moves, moves.len())
    )
}
