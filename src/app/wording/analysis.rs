//! The analysis board in words.

use super::hints::hint;
use super::names::line_from;
use super::phrases;
use super::reviews::{move_note, remark};
use super::voice::{Voice, Who};
use crate::app::session::{Branch, ListedGame, Session};
use crate::game::{Game, Players};
use crate::store::record;

/// As much of a line as anybody follows without a board.
const LINE_SHOWN: usize = 10;

/// `Move 7 of 14: A 3`, or on a side line `Line 2, move 8: B 5`.
pub(crate) fn whereabouts(session: &Session) -> String {
    let voice = Voice::of(session);
    let board = session.board();
    let (shown, all) = (
        board.moves().len(),
        board.moves().len() + board.undone_moves().len(),
    );
    let Some(last) = board.last_move() else {
        return "The start".to_owned();
    };
    let played = line_from(voice, board, board.side_to_move().other(), &[last], 1);
    let verdict = session.reviewed_move().map(remark);
    let played = verdict.map_or(played.clone(), |verdict| format!("{played}, {verdict}"));
    match session.chosen_branch() {
        0 => format!("Move {shown} of {all}: {played}"),
        line => format!("Line {line}, move {shown}: {played}"),
    }
}

/// The player's own words on the last move.
pub(crate) fn comment(session: &Session) -> Option<String> {
    Some(format!("Comment: {}", session.comment()?))
}

/// Any comment, and what the coach has to say of the board so far, a paragraph at a time.
pub(crate) fn notes(session: &Session) -> Vec<String> {
    let voice = Voice::of(session);
    let (board, advice) = (session.board(), session.advice());
    // A mistake is what the player came for, and two reasons would not fit beside the board.
    let mistake = session.reviewed_move().filter(|it| it.is_mistake());
    let reviewed = session.review().zip(mistake);
    let verdict = reviewed.map(|(review, reviewed)| move_note(voice, review, reviewed));
    let result = board
        .outcome()
        .map(|outcome| phrases::result(voice, board, outcome));
    let best = (advice.hint.as_ref())
        .filter(|_| mistake.is_none())
        .map(|best| {
            let turn = match voice.who(board, board.side_to_move()) {
                Who::You => "your move".to_owned(),
                mover => format!("{mover} to move"),
            };
            format!("{} {}", phrases::sentence(turn), hint(voice, board, best))
        });
    let line = line_from(
        voice,
        board,
        board.side_to_move(),
        &advice.best_line,
        LINE_SHOWN,
    );
    let is_proven = advice.hint.as_ref().is_some_and(|it| it.value.is_proven());
    let kind = if is_proven { "Best" } else { "Likely" };
    let line = (!line.is_empty()).then(|| format!("{kind} line: {line}"));
    [comment(session), verdict, result, best, line]
        .into_iter()
        .flatten()
        .collect()
}

/// `1  8. B 5, A 3`: a line's number, and its moves from where it leaves another.
pub(crate) fn branch(
    voice: Voice,
    game: &Game,
    number: usize,
    branch: Branch,
    most: usize,
) -> String {
    let first = game.mover(branch.from);
    let moves = line_from(voice, game, first, &branch.moves[branch.from..], most);
    let indent = " ".repeat(branch.depth.min(8));
    match number {
        0 if moves.is_empty() => "main".to_owned(),
        0 => format!("main: {moves}"),
        _ => format!("{indent}{number}: move {}, {moves}", branch.from + 1),
    }
}

/// One line of the list of games.
pub(crate) fn listed_game(listed: &ListedGame) -> String {
    match listed {
        ListedGame::Past(game) => super::stats::game_line(game, record::now()),
        ListedGame::Unfinished(_, saved) => {
            let players = match (&saved.names, saved.game.players()) {
                (Some([first, second]), _) => format!("{first} and {second}"),
                (None, Players::TWO_PEOPLE) => "two people".to_owned(),
                (None, Players::DEMO) => "a demo".to_owned(),
                (None, _) => format!("level {}", saved.level),
            };
            let (part, game) = (
                phrases::unfinished_part(saved),
                phrases::progress(&saved.game),
            );
            let owner = saved.profile.as_ref().map(|it| format!(" ({it})"));
            format!(
                "Unfinished {part}{}: {game}, {players}",
                owner.unwrap_or_default()
            )
        }
    }
}

/// The player's statistics under the rules in play, in lines of at most `width`.
pub(crate) fn stats_of(session: &mut Session, width: usize, unicode: bool) -> Vec<String> {
    if !session.keeps_a_record() {
        return vec!["No record is kept of this run: a script needs --profile NAME.".to_owned()];
    }
    let Some(history) = session.history() else {
        return vec!["Your record cannot be read.".to_owned()];
    };
    let mut lines = super::stats::report(
        &history,
        session.rules(),
        width,
        unicode,
        session.choices().describes,
    );
    lines.extend(super::stats::skipped(&history));
    lines
}
