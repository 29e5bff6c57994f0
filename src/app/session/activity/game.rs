//! A game in play: moves, undo, resignation, warnings and the computer's turn.

use std::iter;

use super::{Activity, Next};
use crate::app::session::action::{Action, Offers, Rank, Verb};
use crate::app::session::choices::Warn;
use crate::app::session::coaching::{self, Query};
use crate::app::session::context::Context;
use crate::app::session::input::Input;
use crate::app::session::job::{Found, JobKind, SharedPlayer, Work};
use crate::app::session::options::{Mode, Strength};
use crate::app::session::rated::Help;
use crate::app::session::reader::{
    named_move, number, read_move, read_position, switch, yes_or_no,
};
use crate::app::session::refusal::{Refusal, refuse};
use crate::app::session::series::{self, Tally};
use crate::app::session::view::{Prompt, Tone, View};
use crate::app::session::{notes, settings};
use crate::app::wording::{self, Voice, phrases};
use crate::coach;
use crate::engine::Score;
use crate::game::{Game, MoveError, Players, Seat, Side, Square, looks_like_a_move};
use crate::player::Results;
use crate::store::{Role, SavedGame};
use crate::text::sanitize;

pub(in crate::app::session) struct GameActivity {
    pub(crate) saved: SavedGame,
    /// The side of the home player, who is listed first in the tally.
    pub(crate) home: Side,
    /// Whether a coin decides who starts a rematch.
    pub(crate) tosses: bool,
    /// The home player's results in the earlier games of this run outside any match, by [`Mode`].
    pub(crate) earlier_results: [Results; 3],
    /// Whether the game has ever been over, even if moves were undone since. Only its first result
    /// is recorded.
    pub(crate) has_ended: bool,
    /// Whether the players' names or the match's length were changed after this game ended, so that
    /// a rematch starts a new match.
    pub(crate) ends_its_match: bool,
    pub(crate) replay: Option<Replay>,
    /// Whether the players keep the colours and marks that they had before changing sides.
    pub(crate) is_swapped: bool,
    /// Whether sentences are about people, and not in the fixed forms that scripts read.
    pub(crate) is_personal: bool,
    /// Whether the transcript has yet to say who plays whom.
    pub(crate) is_new: bool,
    /// Whether the last change was a move, whose disc can be seen to fall.
    pub(super) has_dropped: bool,
    /// Whether the transcript has yet to give the result, if there is one.
    pub(super) is_result_due: bool,
    /// Whether the game has been in play in this run, so that its result belongs in the tally.
    is_tallied: bool,
    /// Whether the player has been told that moves after the end are dropped.
    has_noted_leftovers: bool,
    pace: Pace,
}

/// What a replay knows of the game that it was made from.
pub(in crate::app::session) struct Replay {
    pub(crate) tally: Tally,
    /// How many moves come before the one that is tried again.
    pub(crate) retried: Option<usize>,
}

/// Whether the computer moves when it is its turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Running,
    Paused,
    OneMove,
}

impl GameActivity {
    pub(crate) fn new(mut saved: SavedGame, cx: &Context) -> Self {
        saved.undo |= saved.game.rules().variant().facts().always_undo;
        let mut game = Self {
            home: Side::First,
            tosses: false,
            earlier_results: Default::default(),
            has_ended: saved.game.is_over(),
            ends_its_match: false,
            replay: None,
            is_swapped: false,
            is_personal: !cx.out.is_script(),
            is_new: true,
            has_dropped: false,
            is_result_due: false,
            is_tallied: false,
            has_noted_leftovers: false,
            pace: Pace::Running,
            saved,
        };
        game.seat_home_player();
        game
    }

    /// Works out the home player's side. On a terminal the home player has the first colour and
    /// mark, whichever side they play.
    pub(crate) fn seat_home_player(&mut self) {
        self.home = series::home_side(&self.saved);
        let [_, second] = self.saved.game.rules().variant().facts().symbols;
        self.is_swapped = self.is_personal && self.saved.game.symbol(self.home) == second;
    }

    /// The results outside any match. This game is counted as it stands now, so undoing its last
    /// move takes its result out again.
    pub(crate) fn results(&self) -> [Results; 3] {
        let (game, mut results) = (&self.saved.game, self.earlier_results);
        if self.is_tallied && self.saved.series.is_none() {
            let so_far = &mut results[Mode::of(game.players()) as usize];
            *so_far = *so_far + Results::of(game, self.home);
        }
        results
    }

    pub(crate) fn is_in_mid_game(&self) -> bool {
        self.saved.game.is_begun() && !self.saved.game.is_over()
    }

    fn is_computers_turn(&self) -> bool {
        self.saved.game.seat_to_move() == Some(Seat::Computer)
    }

    /// Whether the computer is to move but waits to be told.
    pub(super) fn is_paused(&self) -> bool {
        self.is_computers_turn() && self.pace == Pace::Paused
    }

    fn is_thinking(&self) -> bool {
        self.is_computers_turn() && self.pace != Pace::Paused
    }

    /// Whether the person on this side is warned of a move that anybody could see is bad.
    pub(crate) fn warns(&self, side: Side, warn: Warn) -> bool {
        let players = self.saved.game.players();
        let is_alone = players.lone_person().is_some();
        players.seat(side) == Seat::Person
            && self.saved.remote.is_none()
            && match warn {
                Warn::Nobody => false,
                Warn::Everybody => true,
                Warn::Home => is_alone || side == self.home,
                Warn::Away => is_alone || side != self.home,
            }
    }

    /// Called when the game comes to the front. A game that was opened for analysis becomes a game
    /// for play.
    pub(crate) fn open(&mut self, cx: &mut Context) {
        if self.saved.role == Role::Study {
            self.saved.role = Role::Game;
            self.has_ended |= self.saved.game.is_over();
        }
        self.note_change(cx);
    }

    fn note_change(&mut self, cx: &mut Context) {
        let game = &self.saved.game;
        cx.change_board();
        (
            self.has_dropped,
            self.has_noted_leftovers,
            self.is_result_due,
        ) = (false, false, true);
        self.is_tallied |= !game.is_over() && self.saved.role == Role::Game;
        // The computer waits where its move would wipe out moves that can still be redone.
        if self.is_computers_turn() && !game.undone_moves().is_empty() {
            self.pace = Pace::Paused;
        } else if game.players() != Players::DEMO {
            self.pace = Pace::Running;
        }
    }

    fn play(&mut self, square: Square, cx: &mut Context) -> Result<(), Refusal> {
        if self.is_computers_turn() {
            return refuse(COMPUTERS_TURN);
        }
        let before = self.saved.game.clone();
        before.after(square)?;
        if self.warns(before.side_to_move(), cx.choices.warn) {
            // The absence of a warning also tells the player something, so every checked move
            // counts as help.
            cx.help = Some(Help::Warnings);
            if self.holds_back(square, cx)? {
                return Ok(());
            }
        }
        self.make_move(square, None, cx)?;
        let retried = self.replay.as_ref().and_then(|replay| replay.retried);
        if retried == Some(before.moves().len()) && !self.saved.game.is_over() {
            cx.ask(Query::Try(before, square));
        }
        Ok(())
    }

    /// Warns of a bad move the first time that it is tried, and says whether the move was held
    /// back. A child may well just press the same key again, so on a terminal the second try also
    /// needs confirmation.
    fn holds_back(&self, square: Square, cx: &mut Context) -> Result<bool, Refusal> {
        let (game, name) = (&self.saved.game, self.saved.game.rules().move_name(square));
        if cx.coaching.advice.warned == Some(square) {
            if self.is_personal {
                cx.confirm(format!(
                    "There is a better move than {name}. Play {name} anyway?"
                ))?;
            }
            return Ok(false);
        }
        let Some(reason) = coach::warning(game, square) else {
            return Ok(false);
        };
        cx.coaching.advice.warned = Some(square);
        let advice = match self.is_personal {
            true => format!("Try a move other than {name}."),
            false => format!("If you do mean it, type {name} again."),
        };
        let warning = wording::warning(self.voice(), game, &reason);
        cx.out.push(Tone::Alarm, format!("{warning} {advice}"));
        Ok(true)
    }

    fn make_move(
        &mut self,
        square: Square,
        proof: Option<Score>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        self.saved.game.play(square)?;
        self.note_change(cx);
        self.has_dropped = true;
        let line = self.move_line(square, &self.claim(proof, cx), cx);
        // The move that ends the game goes only into the transcript, since the view shows the
        // result instead.
        cx.out.push(
            if self.saved.game.is_over() {
                Tone::Log
            } else {
                Tone::News
            },
            line,
        );
        Ok(())
    }

    fn resign(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let game = &mut self.saved.game;
        if game.players() == Players::DEMO {
            return refuse("the computer plays both sides, so there is nobody to resign");
        }
        if cx.out.has_keys() && !game.is_over() {
            cx.confirm("Give up this game?")?;
        }
        game.resign(game.players().lone_person().unwrap_or(game.side_to_move()))?;
        self.note_change(cx);
        // The board is as it was, so the transcript needs only the result.
        cx.is_board_due = false;
        self.announce_result(cx);
        Ok(())
    }

    fn undo(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let game = self.game_with_undo()?;
        let news = match game.withdraw_resignation() {
            Some(side) => {
                let whose = self.voice().who(&self.saved.game, side).possessive();
                format!("Took back {whose} resignation.")
            }
            None => {
                let moves = steps(game, Game::undo).ok_or("there is nothing to undo")?;
                phrases::undone(self.voice(), &self.saved.game, &moves)
            }
        };
        self.note_change(cx);
        cx.help = Some(Help::Undo);
        cx.out.say(news);
        Ok(())
    }

    fn redo(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let moves = steps(self.game_with_undo()?, Game::redo).ok_or("there is nothing to redo")?;
        if self.saved.game.undone_moves().is_empty() {
            self.pace = Pace::Running;
        }
        self.note_change(cx);
        for square in moves {
            let line = self.move_line(square, " again", cx);
            cx.out.say(line);
        }
        Ok(())
    }

    /// Repeats an undo or a redo as often as the operand asks, or until there is nothing left. Only
    /// a failure of the first step is an error.
    fn repeat(
        &mut self,
        step: fn(&mut Self, &mut Context) -> Result<(), Refusal>,
        operand: &str,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        step(self, cx)?;
        let _ = (1..number(operand).unwrap_or(1)).try_for_each(|_| step(self, cx));
        Ok(())
    }

    fn game_with_undo(&mut self) -> Result<&mut Game, Refusal> {
        let saved = &mut self.saved;
        Ok((saved.undo.then_some(&mut saved.game)).ok_or("undo is turned off in this game")?)
    }

    fn set_pace(&mut self, pace: Pace, cx: &mut Context) {
        self.pace = pace;
        cx.job
            .take_if(|job| job.kind == JobKind::Demo && self.is_paused());
    }

    /// Seats the computer at a level, in place of another level or another program.
    pub(crate) fn set_level(&mut self, strength: Strength, cx: &mut Context) {
        let saved = &mut self.saved;
        let game = &saved.game;
        let level = match strength {
            Strength::Level(level) => level,
            Strength::Auto => cx.recorder.auto_level(game.rules()),
        };
        if !game.is_over() {
            let mut movers = (0..game.moves().len()).map(|index| game.mover(index));
            let has_played = movers.any(|side| game.players().seat(side) == Seat::Computer);
            let is_opponent = game.players().lone_person().is_some();
            saved.mixed_levels |= is_opponent && has_played && level != saved.level;
            saved.against_bot &= has_played;
        }
        (saved.level, saved.auto) = (level, strength == Strength::Auto);
    }

    pub(crate) fn strength(&self) -> Strength {
        match self.saved.auto {
            true => Strength::Auto,
            false => Strength::Level(self.saved.level),
        }
    }

    /// Reads the answer to "Play again?". Moves that are left over from a paste are dropped, and
    /// the player is told so once.
    fn read_after_the_end(&self, word: &str, input: &mut Input) -> Result<Action, Refusal> {
        // On a wide board, `n` or `y` straight after a move is a column's letter and not an answer.
        let is_column = input.word_before_last().is_some_and(looks_like_a_move)
            && self.saved.game.first_moves(0).parse_move(word).is_ok();
        match yes_or_no(word).filter(|_| !is_column) {
            Some(true) => Ok(Verb::Rematch.action()),
            Some(false) => Ok(Verb::Quit.action()),
            None if looks_like_a_move(word) => {
                let is_alone = input.word_before_last().is_none() && input.pasted.is_empty();
                if self.is_personal && self.has_noted_leftovers && is_alone {
                    return refuse(MoveError::GameOver);
                }
                if self.has_noted_leftovers || input.word_before_last().is_some() {
                    input.echo.clear();
                }
                Ok(Action::LeftOver)
            }
            None => refuse(sanitize::is_not(word, "yes or no")),
        }
    }
}

const COMPUTERS_TURN: &str = "it is the computer's turn";

impl Activity for GameActivity {
    fn board(&self) -> &Game {
        &self.saved.game
    }

    fn voice(&self) -> Voice<'_> {
        match self.distant_side() {
            Some(side) => Voice::with_friend(side, self.name(side)),
            None => Voice::of_game(&self.saved.game, Side::BOTH.map(|side| self.name(side))),
        }
    }

    fn offer(&self, offers: &mut Offers, cx: &Context) {
        use {Rank::*, Verb::*};
        let (game, can_undo) = (&self.saved.game, self.saved.undo);
        let (is_over, is_demo) = (game.is_over(), game.players() == Players::DEMO);
        let (has_moves, is_playing) = (!game.moves().is_empty(), !is_over && !is_demo);
        if self.replay.is_some() {
            offers.add(Main, &[Back]);
        }
        if is_over {
            offers.add(Main.when(self.replay.is_none()), &[Rematch]);
        } else if self.is_paused() {
            offers.add(Main, &[Go]);
        } else if is_demo {
            offers.add(Main, &[Pause]);
        }
        if is_demo && !is_over {
            offers.add(Main, &[Step]);
        }
        offers.add(Main.when(is_over).only(has_moves), &[Review]);
        // While a game is on, the arrows are for aiming.
        if game.players().lone_person().is_some() && (is_over || !cx.out.has_keys()) {
            offers.add(
                Main.when(is_over && self.replay.is_none()),
                &[Easier, Harder],
            );
        }
        offers.add(Main.when(is_playing).only(!is_over), &[Hint]);
        offers.add(Main.when(cx.coaching.advice.hint.is_some()), &[Why]);
        let has_past = has_moves || game.resigned().is_some();
        offers.add(Main.when(is_playing).only(can_undo && has_past), &[Undo]);
        let has_future = can_undo && !game.undone_moves().is_empty();
        if !is_over {
            offers.add(Main.only(has_future), &[Redo]);
        }
        offers.add(Main.when(self.replay.is_none()), &[New]);
        offers.add(Listed.only(!is_over), &[WhatIf, Values]);
        offers.add(Listed.only(is_playing), &[Resign]);
        offers.add(Listed.only(has_moves), &[LookBack, Replay, Mistakes]);
        offers.add(Listed, &[Comment, Position, Save]);
        offers.add(Hidden, &[Redo]);
        settings::offer(offers, game.rules());
    }

    fn prompt(&self, cx: &Context) -> Prompt<'_> {
        let game = &self.saved.game;
        let question = match game.seat_to_move() {
            Some(Seat::Person) => {
                let form = phrases::move_form(game.rules());
                let text = match (self.addressee(), &cx.row) {
                    (_, Some(row)) => return phrases::which_column(row).into(),
                    (Some(player), _) => format!("{player}, your move ({form}): "),
                    (None, _) => format!("Your move ({form}): "),
                };
                return Prompt {
                    turn: Some(game),
                    ..text.into()
                };
            }
            Some(Seat::Computer) if self.is_thinking() => "",
            Some(Seat::Computer) if game.undone_moves().is_empty() => {
                "The computer is to move. Let it play? (go/quit) "
            }
            Some(Seat::Computer) => "The computer is to move. Let it play, or redo? (go/redo) ",
            None => "Play again? (yes/no) ",
        };
        question.to_owned().into()
    }

    fn read(&self, word: String, input: &mut Input, cx: &Context) -> Result<Action, Refusal> {
        let game = &self.saved.game;
        let takes_position = game.seat_to_move() == Some(Seat::Person) || self.is_personal;
        if takes_position && let Some(position) = read_position(&word, input, game, cx) {
            return Ok(position);
        }
        match game.seat_to_move() {
            Some(Seat::Person) => read_move(&word, input, game, cx),
            None => self.read_after_the_end(&word, input),
            Some(Seat::Computer) if self.is_paused() && yes_or_no(&word) == Some(true) => {
                Ok(Verb::Go.action())
            }
            // A word that is typed during the computer's turn is left for the next prompt. A move
            // also makes a paused computer play.
            Some(Seat::Computer) if self.is_thinking() || looks_like_a_move(&word) => {
                input.unread();
                Ok(if self.is_paused() {
                    Verb::Go.action()
                } else {
                    Action::Nothing
                })
            }
            Some(Seat::Computer) => refuse(sanitize::is_not(&word, "go or redo")),
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Next, Refusal> {
        let (game, advice) = (&self.saved.game, &cx.coaching.advice);
        match action {
            &Action::Play(square) => self.play(square, cx)?,
            Action::LeftOver if self.has_noted_leftovers => {}
            Action::LeftOver => {
                self.has_noted_leftovers = true;
                cx.out
                    .say("The game is over, so the moves left over are dropped.");
            }
            Action::Do(Verb::Undo, times) => self.repeat(Self::undo, times, cx)?,
            Action::Do(Verb::Redo, times) => self.repeat(Self::redo, times, cx)?,
            Action::Do(Verb::Hint, _) if self.is_thinking() => return refuse(COMPUTERS_TURN),
            Action::Do(Verb::Hint, _) => cx.ask(Query::hint(game)?),
            Action::Do(Verb::Why | Verb::WhatIf, operand) => {
                let hinted = advice.suggested();
                cx.ask(Query::why(
                    game,
                    named_move(operand, game)?.or(advice.warned).or(hinted),
                )?);
            }
            Action::Do(Verb::Values, operand) => {
                cx.coaching.shows_values = switch(operand, cx.coaching.shows_values);
                coaching::announce_values(cx.coaching.shows_values, game, cx);
            }
            Action::Do(Verb::Comment, text) => {
                let moves = game.moves().to_vec();
                notes::comment(&mut self.saved, &moves, text, cx)?;
            }
            Action::Do(Verb::Resign, _) => self.resign(cx)?,
            Action::Do(Verb::Pause, _) => self.set_pace(Pace::Paused, cx),
            Action::Do(Verb::Go, _) => self.set_pace(Pace::Running, cx),
            Action::Do(Verb::Step, _) if game.undone_moves().is_empty() => {
                self.set_pace(Pace::OneMove, cx)
            }
            Action::Do(Verb::Step, _) => self.redo(cx)?,
            _ => return Ok(Next::Pass),
        }
        Ok(Next::Stay)
    }

    fn view(&self, cx: &Context) -> View {
        self.whole_view(cx)
    }

    fn announce(&mut self, cx: &mut Context) {
        self.announce_board(cx);
    }

    fn task(&self, cx: &Context) -> Option<JobKind> {
        match self.saved.game.players() {
            _ if !self.is_thinking() => self
                .values(cx)
                .filter(|values| !values.is_complete)
                .map(|_| JobKind::Advice),
            Players::DEMO => Some(JobKind::Demo),
            _ => Some(JobKind::Move),
        }
    }

    fn work(&self, cx: &mut Context) -> Option<Work> {
        let game = self.saved.game.clone();
        if !self.is_thinking() {
            return Some(coaching::advise(game, false, cx));
        }
        let player = cx.bot.clone().unwrap_or_else(|| {
            let mut computer = cx.computer.fork();
            computer.set_level(self.saved.level);
            SharedPlayer::new(String::new(), Box::new(computer))
        });
        Some(player.think(game))
    }

    /// Plays the computer's move. If the computer failed to give one, the game is paused.
    fn take(&mut self, found: Found, cx: &mut Context) -> Result<Next, Refusal> {
        let Found::Move(choice) = found else {
            return Ok(Next::Stay);
        };
        if self.pace == Pace::OneMove {
            self.pace = Pace::Paused;
        }
        match choice {
            Ok(choice) => (self.make_move(choice.square, choice.proof, cx))
                .inspect_err(|_| self.pace = Pace::Paused)?,
            Err(cause) => {
                self.pace = Pace::Paused;
                cx.out.push(
                    Tone::Failure,
                    phrases::sentence(cause) + " The game is kept.",
                );
            }
        }
        Ok(Next::Stay)
    }
}

/// Undoes or redoes one move, and a second if the first would leave the computer to move against a
/// person. Returns the moves.
fn steps(game: &mut Game, step: fn(&mut Game) -> Option<Square>) -> Option<Vec<Square>> {
    let first = step(game)?;
    let person_waits =
        game.players().lone_person().is_some() && game.seat_to_move() == Some(Seat::Computer);
    let second = person_waits.then(|| step(game)).flatten();
    Some(iter::once(first).chain(second).collect())
}
