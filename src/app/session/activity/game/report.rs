//! What is shown and said of a game in play.
//!
//! Scripts rely on lines that start `Player A plays` and `Player A wins`. A person reads about
//! "you", "the computer" and people's names.

use super::{Activity, GameActivity};
use crate::app::session::action::Verb;
use crate::app::session::choices::STAND_INS;
use crate::app::session::context::Context;
use crate::app::session::options::Mode;
use crate::app::session::series::{self, Tally};
use crate::app::session::view::{BoardView, Extra, Message, Standing, Tone, Values, View};
use crate::app::wording::phrases::{self, sentence};
use crate::app::wording::{self, description};
use crate::coach::Value;
use crate::engine::Score;
use crate::game::{Outcome, Players, Seat, Side, Square};
use crate::player::{Level, Results};

impl GameActivity {
    /// The name of a side's player, if any. On a terminal, two people in a match who gave no names
    /// are called by their marks, which they keep from game to game.
    pub(crate) fn name(&self, side: Side) -> Option<&str> {
        let names = self.saved.names.as_ref()?;
        // Between two computers, only a script has a use for stand-ins, once the letters change hands.
        let is_in_match = self
            .saved
            .series
            .is_some_and(|series| series != Default::default());
        let needs_none = self.saved.remote.is_some() && (self.is_personal || !is_in_match);
        match STAND_INS
            .iter()
            .position(|stand_in| *stand_in == names[side.index()])
        {
            Some(_) if needs_none => None,
            Some(index) if self.is_personal && self.saved.game.rules().has_gravity() => {
                Some(["A", "B"][index])
            }
            Some(index) if self.is_personal => Some(["X", "O"][index]),
            _ => Some(&names[side.index()]),
        }
    }

    /// The side of a friend on another computer, where sentences call the other side "you".
    pub(super) fn distant_side(&self) -> Option<Side> {
        self.saved.friend_side().filter(|_| self.is_personal)
    }

    /// `You`, `The computer`, `Ann` or `Player A`, followed by a verb that agrees with it.
    fn does(&self, side: Side, verb: &str) -> String {
        phrases::does(self.voice(), &self.saved.game, side, verb)
    }

    /// What a prompt calls the person to move. Somebody who plays alone needs no name.
    pub(super) fn addressee(&self) -> Option<String> {
        let (game, side) = (&self.saved.game, self.saved.game.side_to_move());
        match self.name(side) {
            name if !self.is_personal => Some(phrases::player(game, side, name)),
            _ if self.distant_side().is_some() => None,
            None if game.players().lone_person().is_some() => None,
            _ => Some(self.short_name(side)),
        }
    }

    /// What a table of results calls a side.
    pub(crate) fn short_name(&self, side: Side) -> String {
        let game = &self.saved.game;
        match (self.name(side), game.players().lone_person()) {
            _ if self.distant_side().is_some() => {
                phrases::capital(self.voice().who(game, side).to_string())
            }
            (Some(name), _) => name.to_owned(),
            (None, Some(person)) if person == side => "You".to_owned(),
            (None, Some(_)) => "Computer".to_owned(),
            (None, None) => format!("Player {}", game.symbol(side)),
        }
    }

    pub(crate) fn tally(&self) -> Tally {
        if let Some(replay) = &self.replay {
            return replay.tally.clone();
        }
        let (game, sides) = (&self.saved.game, [self.home, self.home.other()]);
        let results = match series::so_far(&self.saved) {
            Some(series) => series.results.for_side(self.home),
            None => self.results()[Mode::of(game.players()) as usize],
        };
        if self.saved.names.is_none() && game.players().lone_person().is_some() {
            return Tally::against_computer(results);
        }
        let name = |side| match self.distant_side() {
            Some(_) => self.voice().who(game, side).to_string(),
            None => (self.name(side)).map_or(game.symbol(side).to_string(), str::to_owned),
        };
        Tally {
            names: sides.map(name),
            results,
        }
    }

    pub(super) fn move_line(&self, square: Square, ending: &str, cx: &Context) -> String {
        let game = &self.saved.game;
        let side = game.side_at(square).unwrap_or(game.side_to_move());
        let landing = description::landing(game.rules(), square, cx.out.describes);
        match self.is_personal {
            true => format!(
                "{} {}{landing}{ending}.",
                self.does(side, "play"),
                game.rules().move_name(square)
            ),
            false => phrases::played(game, square, self.name(side)) + &landing + ending,
        }
    }

    /// The note that the perfect level adds to its move: the proven outcome, or that the move is an
    /// estimate. It is empty for other players.
    pub(super) fn claim(&self, proof: Option<Score>, cx: &Context) -> String {
        let game = &self.saved.game;
        let by_computer = game.players().seat(game.side_to_move().other()) == Seat::Computer;
        let is_perfect = self.saved.level == Level::Perfect && cx.bot.is_none();
        let outlook =
            |score: Score| wording::outlook(self.voice(), game, Value::proven(-score, game));
        match proof {
            _ if !is_perfect || !by_computer || game.is_over() => String::new(),
            Some(score) => format!(" (proven: {})", outlook(score)),
            None => " (an estimate)".to_owned(),
        }
    }

    /// `level 12`, `level 12 (auto)`, or the program that plays in the computer's place.
    fn opponent(&self, cx: &Context) -> String {
        match &cx.bot {
            Some(bot) => bot.name.clone(),
            None if self.saved.auto => format!("level {} (auto)", self.saved.level),
            None => format!("level {}", self.saved.level),
        }
    }

    pub(super) fn values(&self, cx: &Context) -> Option<Values> {
        let is_shown =
            cx.coaching.shows_values && self.saved.game.seat_to_move() == Some(Seat::Person);
        is_shown.then(|| cx.coaching.advice.values.clone())
    }

    /// The board with its values, and with no cell lit.
    fn plain_board(&self, cx: &Context) -> BoardView {
        BoardView {
            values: self.values(cx),
            awaits_move: self.saved.game.seat_to_move() == Some(Seat::Person),
            is_swapped: self.is_swapped,
            // The coach comments on the first move of a replay unasked.
            names_cells: self.replay.is_some(),
            ..BoardView::of(&self.saved.game)
        }
    }

    fn headline(&self) -> (Option<Side>, String) {
        let (game, mover) = (&self.saved.game, self.saved.game.side_to_move());
        match (game.outcome(), game.seat_to_move()) {
            (Some(Outcome::Draw), _) => (None, "A draw".to_owned()),
            (Some(Outcome::Win(side)), _) => (Some(side), self.does(side, "win") + "!"),
            (None, Some(Seat::Person)) => (
                Some(mover),
                self.addressee()
                    .map_or("Your move".to_owned(), |name| name + " to move"),
            ),
            _ if self.is_paused() => (Some(mover), "Paused".to_owned()),
            _ => (Some(mover), "Thinking".to_owned()),
        }
    }

    pub(super) fn whole_view(&self, cx: &Context) -> View {
        let (game, tally) = (&self.saved.game, self.tally().results);
        let title = match series::match_game(&self.saved) {
            _ if self.replay.is_some() => "Replay".to_owned(),
            Some(number) => number,
            None => game.rules().variant().facts().title.to_owned(),
        };
        let is_unrated = self.saved.id.is_some()
            && self.saved.assisted
            && game.players().lone_person().is_some();
        let standing = |side: Option<Side>, count: u32| Standing {
            side,
            name: side.map_or("Draws".to_owned(), |side| self.short_name(side)),
            figure: count.to_string(),
        };
        let mut view = View {
            subtitle: match game.players() {
                Players::TWO_PEOPLE => String::new(),
                _ => self.opponent(cx) + if is_unrated { ", unrated" } else { "" },
            },
            standings: vec![
                standing(Some(self.home), tally.wins),
                standing(Some(self.home.other()), tally.losses),
                standing(None, tally.draws),
            ],
            headline: self.headline(),
            stars: game.is_over().into(),
            extra: Extra::Moves,
            ..View::new(title, cx.coaching.advice.with_hint(self.plain_board(cx)))
        };
        if let Some(awaited) = self.awaited() {
            (view.headline.1, view.board.awaits_move, view.stars) = (awaited, false, 0);
            view.text.extend(self.open_invitation().map(Message::news));
        } else if let Some(winner) = self.match_winner() {
            view.headline = (Some(winner), self.does(winner, "win") + " the match!");
            view.stars = 3;
        }
        view
    }

    /// The side that has won the match with this game, if one has.
    fn match_winner(&self) -> Option<Side> {
        let results = series::so_far(&self.saved)
            .filter(|&series| series::is_decided(series))?
            .results;
        let winner = if results.wins > results.losses {
            Side::First
        } else {
            Side::Second
        };
        (results.wins != results.losses).then_some(winner)
    }

    pub(super) fn announce_board(&mut self, cx: &mut Context) {
        // The first board is held back until a friend on another computer has arrived.
        if self.is_before_meeting() {
            return;
        }
        if std::mem::take(&mut self.is_new) {
            cx.out.last_described = None;
            self.introduce(cx);
        }
        let has_dropped = std::mem::take(&mut self.has_dropped);
        cx.out.show(self.plain_board(cx), self.voice(), has_dropped);
        self.announce_result(cx);
    }

    fn introduce(&self, cx: &mut Context) {
        let (game, voice) = (&self.saved.game, self.voice());
        cx.out
            .push(Tone::Heading, format!("\n{}.", phrases::goal(game)));
        let name = |side| match self.is_personal && game.players() != Players::DEMO {
            true => voice.who(game, side).to_string(),
            false => phrases::player(game, side, self.name(side)),
        };
        let [first, second] = Side::BOTH.map(name);
        let mut line_up = match series::match_game(&self.saved) {
            Some(number) => format!("{number}: {first} against {second}"),
            None => format!("It is {first} against {second}"),
        };
        if game.players() != Players::TWO_PEOPLE {
            let joint = if cx.bot.is_some() { "played by" } else { "at" };
            line_up += &format!(", {joint} {}", self.opponent(cx));
        }
        let undo = if self.saved.undo {
            ""
        } else {
            ", with no undo"
        };
        cx.out.log(format!("{line_up}{undo}."));
        if game.players() == Players::DEMO && self.is_personal {
            cx.out
                .log("Press Enter to pause the demo, or type quit to stop it.");
        }
        if let Some(side) = self.saved.handicap.favoured() {
            let steps = wording::count(self.saved.handicap.steps.unsigned_abs().into(), "step");
            let has = voice.who(game, side).does("have");
            cx.out
                .say(sentence(format!("{has} a head start of {steps}")));
        } else if cx.out.has_keys() && game.moves().is_empty() {
            cx.out.say(sentence(phrases::way_to_win(game.rules())));
        }
        let is_first_game = self.results()[Mode::TwoPlayer as usize].games() == 0;
        let are_nameless = game.players() == Players::TWO_PEOPLE && self.saved.names.is_none();
        if let [one, other] = &cx.choices.last_names[..]
            && is_first_game
            && are_nameless
        {
            cx.out
                .log(format!("Type names to play as {one} and {other} again."));
        }
    }

    pub(super) fn announce_result(&mut self, cx: &mut Context) {
        let is_due = std::mem::take(&mut self.is_result_due);
        let Some(outcome) = self.saved.game.outcome().filter(|_| is_due) else {
            return;
        };
        let (game, voice, tally) = (&self.saved.game, self.voice(), self.tally());
        let mut moves = game.position_counting(cx.options.counting);
        if self.is_personal {
            // The result and the tally share a line, so that the board above them still fits in a
            // window of 24 lines.
            let [home, away] = [self.home, self.home.other()].map(|side| voice.who(game, side));
            let Results {
                wins,
                draws,
                losses,
            } = tally.results;
            let counts = format!("{home} {wins}, {away} {losses}, draws {draws}");
            let result = self.personal_result(outcome);
            cx.out
                .push(Tone::Heading, format!("{result} Tally: {counts}."));
            if game.is_set_up() {
                moves = game.rules().move_list(game.moves());
            }
        } else {
            cx.out
                .push(Tone::Heading, phrases::result(voice, game, outcome));
            cx.out.log(format!("Tally: {tally}"));
        }
        cx.out.log(format!("Moves: {moves}"));
        if cx.out.has_keys()
            && let Some(loser) = game.resigned()
        {
            let loser = voice.who(game, loser);
            cx.out.say(sentence(format!("{loser} resigned")));
        }
        match series::match_news(&self.saved, &tally) {
            Some(news)
                if self.match_winner().is_some() && !cx.out.has_keys() && self.is_personal =>
            {
                cx.out.push(Tone::Heading, format!("* * *  {news}  * * *"));
            }
            Some(news) => cx.out.say(news),
            None => {}
        }
        match self.replay {
            Some(_) => cx
                .out
                .log("Type replay for another try, or back to leave the replay."),
            None if game.moves().is_empty() => {}
            None => cx.out.say(format!(
                "{} to see where the game turned.",
                cx.how_to(Verb::Review)
            )),
        }
    }

    pub(crate) fn personal_result(&self, outcome: Outcome) -> String {
        let game = &self.saved.game;
        match (outcome, game.resigned()) {
            (Outcome::Draw, _) => phrases::result(self.voice(), game, outcome),
            (Outcome::Win(winner), None) => self.does(winner, "win") + "!",
            (Outcome::Win(winner), Some(loser)) => {
                format!(
                    "{}: {} resigned.",
                    self.does(winner, "win"),
                    self.voice().who(game, loser)
                )
            }
        }
    }
}
