//! A game in play: its state, and the actions that it takes.

mod report;
mod turns;

use super::{Activity, Next};
use crate::app::session::action::{Action, Offers, Rank, Verb};
use crate::app::session::choices::Warn;
use crate::app::session::coaching::{self, Query};
use crate::app::session::context::Context;
use crate::app::session::input::Input;
use crate::app::session::job::{Found, JobKind, SharedPlayer, Work};
use crate::app::session::options::{Mode, Strength};
use crate::app::session::reader::{named_move, read_move, read_position, yes_or_no};
use crate::app::session::refusal::{Refusal, refuse};
use crate::app::session::remote::Meeting;
use crate::app::session::series::{self, Tally};
use crate::app::session::view::{Prompt, View};
use crate::app::session::{notes, settings};
use crate::app::wording::{Voice, phrases};
use crate::game::{Game, MoveError, Players, Seat, Side, looks_like_a_move};
use crate::player::Results;
use crate::store::{Role, SavedGame};
use crate::text::sanitize;
use turns::COMPUTERS_TURN;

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
    /// The link to a friend on another computer, who has one of the two seats.
    pub(crate) meeting: Option<Meeting>,
    /// Whether the players keep the colours and marks that they had before changing sides.
    pub(crate) is_swapped: bool,
    /// Whether sentences are about people, and not in the fixed forms that scripts read.
    pub(crate) is_personal: bool,
    /// Whether the transcript has yet to say who plays whom.
    pub(crate) is_new: bool,
    /// Whether the last change was a move, whose disc can be seen to fall.
    has_dropped: bool,
    /// Whether the transcript has yet to give the result, if there is one.
    is_result_due: bool,
    /// Whether the game has been in play in this run, so that its result belongs in the tally.
    is_tallied: bool,
    /// Whether the player has been told that moves after the end are dropped.
    has_noted_leftovers: bool,
    autoplay: Autoplay,
}

/// What a replay knows of the game that it was made from.
pub(in crate::app::session) struct Replay {
    pub(crate) tally: Tally,
    /// How many moves come before the one that is tried again.
    pub(crate) retried: Option<usize>,
}

/// Whether the computer moves when it is its turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Autoplay {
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
            meeting: None,
            is_swapped: false,
            is_personal: !cx.out.is_script(),
            is_new: true,
            has_dropped: false,
            is_result_due: false,
            is_tallied: false,
            has_noted_leftovers: false,
            autoplay: Autoplay::Running,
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
    fn is_paused(&self) -> bool {
        self.is_computers_turn() && self.autoplay == Autoplay::Paused
    }

    fn is_thinking(&self) -> bool {
        self.is_computers_turn() && self.autoplay != Autoplay::Paused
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
        (self.has_dropped, self.has_noted_leftovers) = (false, false);
        self.is_result_due = true;
        self.is_tallied |= !game.is_over() && self.saved.role == Role::Game;
        // The computer waits where its move would wipe out moves that can still be redone.
        if self.is_computers_turn() && !game.undone_moves().is_empty() {
            self.autoplay = Autoplay::Paused;
        } else if game.players() != Players::DEMO {
            self.autoplay = Autoplay::Running;
        }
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
        self.offer_link(offers);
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
        if let Some(text) = self.waiting_prompt() {
            return text.into();
        }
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
            Some(Seat::Person) => {
                let action = read_move(&word, input, game, cx)?;
                self.refuse_while_friend_is_awaited().map(|()| action)
            }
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
        let is_remote = self.saved.remote.is_some();
        match action {
            &Action::Play(square) => self.play(square, cx)?,
            Action::LeftOver if self.has_noted_leftovers => {}
            Action::LeftOver => {
                self.has_noted_leftovers = true;
                cx.out
                    .say("The game is over, so the moves left over are dropped.");
            }
            Action::Do(Verb::Host, _) => self.show_invitation(cx),
            Action::Do(Verb::Names, text) if is_remote => self.rename(text, cx)?,
            Action::Do(Verb::Undo, _) if is_remote => self.ask_for_undo(cx)?,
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
            Action::Do(Verb::Comment, text) => {
                let moves = game.moves().to_vec();
                notes::comment(&mut self.saved, &moves, text, cx)?;
            }
            Action::Do(Verb::Resign, _) => self.resign(cx)?,
            Action::Do(Verb::Pause, _) => self.set_autoplay(Autoplay::Paused, cx),
            Action::Do(Verb::Go, _) => self.set_autoplay(Autoplay::Running, cx),
            Action::Do(Verb::Step, _) if game.undone_moves().is_empty() => {
                self.set_autoplay(Autoplay::OneMove, cx)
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

    fn take(&mut self, found: Found, cx: &mut Context) -> Result<Next, Refusal> {
        if let Found::Move(choice) = found {
            self.take_computers_move(choice, cx)?;
        }
        Ok(Next::Stay)
    }
}
