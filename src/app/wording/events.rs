//! The session's events in words. A front end adds the board, and the keys or words that go on.

use super::analysis::comment;
use super::description::landing;
use super::hints::{hint, plan_key, warning, why};
use super::lessons::lesson_done;
use super::names::count;
use super::phrases::{self, sentence};
use super::puzzles::{clue, response, solution, task};
use super::values::outlook;
use super::voice::Voice;
use crate::app::session::{Event, Help, Session, Strength};
use crate::coach::{Reason, Value};
use crate::engine::Score;
use crate::game::{Game, Seat, Side, Square};
use crate::player::Level;
use crate::store::Profile;
use crate::text::sanitize;

/// What there is to say of an event, if anything.
pub(crate) fn tell(session: &Session, event: &Event) -> Option<String> {
    let voice = Voice::of(session);
    let (game, board) = (session.game(), session.board());
    Some(match event {
        Event::Dashboard(tally) => format!("Dashboard: {tally}"),
        &Event::Tossed(toss) => phrases::toss(toss),
        Event::OpeningLeftOut(cause) => {
            sentence(format!("the opening moves are left out: {cause}"))
        }
        Event::ReplayStarted => format!(
            "A replay, from just before move {}. It is not counted.",
            game.moves().len() + 1
        ),
        Event::Returned => "Back in the original game.".to_owned(),

        &Event::Moved { square, proof } => played(session, square) + &claim(session, proof),
        Event::Warned(_, reason) => warning(voice, game, reason),
        Event::OpponentFailed(cause) => sentence(cause) + " The game is kept.",
        Event::Undone(moves) => undone(voice, game, moves),
        Event::Redone(moves) => {
            let lines = moves.iter().map(|&at| played(session, at) + " again");
            lines.collect::<Vec<_>>().join("\n")
        }
        &Event::ResignationWithdrawn(side) => {
            format!(
                "Took back {} resignation.",
                voice.who(game, side).possessive()
            )
        }
        &Event::Ended(outcome) => phrases::result(voice, game, outcome),

        &Event::Unrated(help) => format!("This game is not rated: {}.", cost_of_rating(help)),
        Event::ProfileChanged(profile) if *profile == Profile::default() => {
            "This game goes into the usual record.".to_owned()
        }
        Event::ProfileChanged(profile) => format!("This game goes into {profile}'s record."),

        Event::LevelChanged => level(session),
        Event::BeyondProof => "This game may be too big to solve. Where perfect finds no proof in \
            time it plays the best move that it can find, and can be beaten."
            .to_owned(),
        Event::Rated(rating) => format!("Your rating is now {rating}."),
        &Event::AutoMoves(next) => {
            let way = if next > session.level() { "up" } else { "down" };
            format!("Auto moves {way} to level {next} for the next game.")
        }
        &Event::Suggested(next) if next > session.level() => {
            format!("You keep winning: try level {next}, or auto.")
        }
        Event::Suggested(next) => format!("This level is tough: try level {next}, or auto."),
        Event::MatchChanged => match_chosen(session),
        Event::HandicapChanged => next_head_start(session),
        Event::WarningsChanged => warnings(session),

        Event::Hinted => {
            let given = session.advice().hint.as_ref()?;
            with_key(hint(voice, board, given), session, &given.reason)
        }
        Event::Explained(explained) => {
            let (game, explanation) = &**explained;
            with_key(why(voice, game, explanation), session, &explanation.reason)
        }
        Event::Tried(explained) => why(voice, &explained.0, &explained.1),
        Event::Posed => task(voice, session.training()?),
        Event::Judged(verdict, _) => response(voice, session.training()?, verdict),
        Event::GaveUp(moves) => solution(voice, session.training()?, moves),
        Event::Clue(given) => clue(voice, session.training()?, given),
        Event::LessonDone(lesson) => lesson_done(lesson),
        Event::NoPuzzle(cause) => sentence(cause),

        Event::Commented => comment(session).unwrap_or("There is now no comment here.".to_owned()),
        Event::NotesFound => "This game has notes, which the analysis board shows.".to_owned(),
        Event::Saved(path) => format!("Saved to {}.", sanitize::path(path)),
        Event::Trouble(warning) => warning.clone(),
        Event::Refused(refusal) => sentence(refusal),
        _ => return None,
    })
}

/// Only a terminal has a plan drawn on its board.
fn with_key(text: String, session: &Session, reason: &Reason) -> String {
    match plan_key(Voice::of(session), session.board(), reason) {
        Some(key) if session.options().on_terminal && !session.choices().describes => {
            format!("{text}\n{key}")
        }
        _ => text,
    }
}

fn cost_of_rating(help: Help) -> &'static str {
    match help {
        Help::Coach => "the coach has helped",
        Help::Values => "hints are on",
        Help::Warnings => "warnings are on",
        Help::Threats => "its threats are told",
        Help::Undo => "a move was taken back",
        Help::Analysis => "it has been analysed",
        Help::MixedLevels => "its level has changed",
        Help::Position => "it starts from a position",
        Help::HeadStart => "it has a head start",
        Help::EarlierSave => "it went on after this save",
        Help::UnknownPlayer => "its file does not say that you played it",
    }
}

fn played(session: &Session, square: Square) -> String {
    let game = session.game();
    let name = game.side_at(square).and_then(|side| session.name(side));
    phrases::played(game, square, name) + &landing(session, square)
}

/// `Ann plays 4.`, where no script reads it.
pub(crate) fn move_news(session: &Session, square: Square, proof: Option<Score>) -> String {
    let game = session.game();
    let who = Voice::of(session).who(game, game.side_at(square).unwrap_or(game.side_to_move()));
    let place = game.rules().move_name(square);
    sentence(format!(
        "{} {place}{}",
        who.does("play"),
        claim(session, proof)
    ))
}

/// What the perfect player says of the move that it has just made. The others keep quiet.
fn claim(session: &Session, proof: Option<Score>) -> String {
    let game = session.game();
    let by_computer = game.players().seat(game.side_to_move().other()) == Seat::Computer;
    let is_perfect = session.level() == Level::Perfect && session.guest_name().is_none();
    match proof {
        _ if !is_perfect || !by_computer || game.is_over() => String::new(),
        Some(score) => format!(
            " (proven: {})",
            outlook(Voice::of(session), game, Value::proven(-score, game))
        ),
        None => " (an estimate)".to_owned(),
    }
}

/// `Took back B's 5 and A's 4.`, of moves that have just left the board, the latest first.
fn undone(voice: Voice, game: &Game, moves: &[Square]) -> String {
    let sides = [game.side_to_move(), game.side_to_move().other()];
    let parts = moves.iter().rev().zip(sides).rev().map(|(&square, side)| {
        let whose = voice.who(game, side).possessive();
        format!("{whose} {}", game.rules().move_name(square))
    });
    format!("Took back {}.", parts.collect::<Vec<_>>().join(" and "))
}

fn level(session: &Session) -> String {
    match session.strength() {
        Strength::Auto => format!(
            "The level now follows your results, from level {}.",
            session.level()
        ),
        level => format!("The level is now {level}: {}.", phrases::summary(level)),
    }
}

fn match_chosen(session: &Session) -> String {
    let choices = session.choices();
    let players = match &choices.names[..] {
        [] => String::new(),
        names => format!(" for {}", names.join(" and ")),
    };
    match choices.best_of {
        Some(games) => format!("A match{players}, best of {games}, taking turns to start."),
        None if choices.names.len() == 2 => format!("Games{players}, taking turns to start."),
        None => format!("Single games{players}."),
    }
}

/// `Bo has a head start of 2 steps.`, of the game in play.
pub(crate) fn head_start(session: &Session) -> Option<String> {
    let handicap = session.handicap();
    let who = Voice::of(session).who(session.game(), handicap.favoured()?);
    let steps = count(handicap.steps.unsigned_abs().into(), "step");
    Some(sentence(format!(
        "{} a head start of {steps}",
        who.does("have")
    )))
}

fn next_head_start(session: &Session) -> String {
    let (choices, handicap) = (session.choices(), session.choices().handicap);
    let (home, index) = (session.home_side(), usize::from(handicap.steps < 0));
    let who = match choices.names.get(index) {
        Some(name) => name.clone(),
        None if !session.has_started() => {
            ["you, or the first player", "the opponent"][index].into()
        }
        None => (Voice::of(session).who(session.game(), [home, home.other()][index])).to_string(),
    };
    let next = match handicap.steps.unsigned_abs().into() {
        0 => "The next game starts level".to_owned(),
        steps => format!(
            "The next game has a head start of {} for {who}",
            count(steps, "step")
        ),
    };
    let is_news = handicap.slides && !session.game().is_over();
    next + if is_news {
        ". After each game it moves a step towards the loser."
    } else {
        "."
    }
}

fn warnings(session: &Session) -> String {
    let game = session.game();
    let warned = Side::BOTH.into_iter().filter(|&side| session.warns(side));
    let warned: Vec<_> = warned
        .map(|side| Voice::of(session).who(game, side).to_string())
        .collect();
    if warned.is_empty() {
        return "Warnings are off.".to_owned();
    }
    sentence(format!(
        "{} will be warned before a move that misses a win, or loses within two moves",
        warned.join(" and ")
    ))
}

/// `Game 2 of 5`, in a match of a set length.
pub(crate) fn match_game(session: &Session) -> Option<String> {
    let standing = session.standing()?;
    Some(format!("Game {} of {}", standing.game, standing.best_of))
}

/// How a match stands once one of its games is over.
pub(crate) fn match_news(session: &Session) -> Option<String> {
    let (standing, tally) = (session.standing()?, session.tally());
    let [home, away] = tally.names;
    let mut wins = [(home, tally.results.wins), (away, tally.results.losses)];
    wins.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
    let [(leader, ahead), (_, behind)] = wins;
    let left = count(
        standing.best_of.saturating_sub(standing.game) as usize,
        "game",
    );
    Some(match (standing.is_decided, ahead > behind) {
        (true, true) => format!("Match over: {leader} wins it, {ahead}-{behind}!"),
        (true, false) => format!("Match over: it is a tie, {ahead}-{behind}."),
        (false, true) => format!("Match: {leader} leads {ahead}-{behind}, with {left} to go."),
        (false, false) => format!("Match: level at {ahead}-{behind}, with {left} to go."),
    })
}
