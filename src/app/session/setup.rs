//! The questions before a game: which rules, who plays, and who starts.

use rand::RngExt;

use super::play::Pace;
use super::round::Round;
use super::{Choices, Event, Mode, Refusal, Session, Strength, Tally, tally};
use crate::game::{Game, Players, Rules, RulesError, Seat, Size, Variant};
use crate::store::SavedGame;

const SHORTEST_LINE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// Against the computer or not. Another variant, or a level, is an answer too.
    Opponent,
    Size(Variant),
    /// The length of a line. These rules hold the board, and the length to suggest.
    Length(Rules),
    /// Whether the person goes first.
    First,
    /// Heads or tails.
    Toss,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Answer {
    Mode(Mode),
    /// Against the computer, at this level.
    Level(Strength),
    Variant(Variant),
    Size(Size),
    Length(usize),
    First(Seat),
    Call(Coin),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coin {
    Heads,
    Tails,
}

/// How the coin fell, and who starts because of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Toss {
    pub(crate) coin: Coin,
    pub(crate) winner: Seat,
}

/// The open question, and the answers so far.
#[derive(Clone, Copy)]
pub(super) struct Setup {
    pub(super) question: Question,
    rules: Rules,
    /// A rematch keeps the level and the undo policy of the game before it.
    is_rematch: bool,
}

impl Session {
    /// The rules of the game that is being set up, or else of the board in front.
    pub(crate) fn rules(&self) -> Rules {
        match (self.setup, self.practice.is_some()) {
            (Some(setup), false) => setup.rules,
            _ => self.board().rules(),
        }
    }

    /// The board on which the game that is being set up would start.
    pub(crate) fn opening(&self) -> Game {
        let (rules, moves) = (self.rules(), self.opening_moves());
        Game::from_position(rules, moves).unwrap_or_else(|_| Game::new(rules))
    }

    fn opening_moves(&self) -> &str {
        let moves = self.options.moves.as_deref().filter(|_| !self.started);
        moves.unwrap_or_default()
    }

    /// The results that a game against the computer opens with.
    pub(crate) fn dashboard(&self) -> Tally {
        let game = Game::new(self.rules()).with_players(Players::PERSON_FIRST);
        self.tally_of(&Round::new(SavedGame::new(game), false))
    }

    pub(super) fn ask_for_game(&mut self) {
        let setup = self.ask(Question::Opponent, self.options.rules, false);
        if let Some(mode) = self.options.mode {
            self.choose_mode(setup, mode);
        }
    }

    pub(super) fn begin(&mut self, choices: Choices) -> Result<(), Refusal> {
        let rules = choices.rules()?;
        let (mode, first) = (choices.mode, choices.first);
        self.choose(choices);
        let setup = self.ask(Question::Opponent, rules, false);
        self.seat(setup, mode, first, true);
        Ok(())
    }

    pub(super) fn rematch(&mut self) {
        let (rules, players) = (self.game().rules(), self.game().players());
        // A replay stands in for its game, unless other players took it over.
        if let Some(original) = self.set_aside.take_if(|it| it.players() == players) {
            self.round = original;
        }
        if let Some(round) = tally::next_in_match(&self.round, Game::new(rules)) {
            return self.start_round(round);
        }
        let setup = self.ask(Question::Opponent, rules, true);
        let (mode, tosses) = (Mode::of(players), self.round.tosses);
        self.seat(setup, mode, (!tosses).then_some(players.first), tosses);
    }

    pub(super) fn answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        let setup = self.setup.ok_or(Refusal::NoSuchQuestion)?;
        match (setup.question, answer) {
            (Question::Opponent, Answer::Mode(mode)) => self.choose_mode(setup, mode),
            (Question::Opponent, Answer::Level(strength)) => {
                self.choose_level(strength);
                self.choose_mode(setup, Mode::Computer);
            }
            (Question::Opponent | Question::Length(_), Answer::Variant(variant)) => {
                self.choose_board(setup, variant, None, None)?;
            }
            (Question::Size(variant), Answer::Size(size)) => {
                self.choose_board(setup, variant, Some(size), None)?;
            }
            (Question::Length(rules), Answer::Length(length)) => {
                self.choose_board(setup, rules.variant(), Some(rules.size()), Some(length))?;
            }
            (Question::First, Answer::First(first)) => {
                self.start(setup, Players::against_computer(first), false);
            }
            (Question::Toss, Answer::Call(call)) => self.toss(setup, call),
            _ => return Err(Refusal::NoSuchQuestion),
        }
        Ok(())
    }

    fn ask(&mut self, question: Question, rules: Rules, is_rematch: bool) -> Setup {
        (self.practice, self.analysis) = (None, None);
        self.turn_page();
        *self.setup.insert(Setup {
            question,
            rules,
            is_rematch,
        })
    }

    /// Asks for whichever of the size and the length is still open.
    fn choose_board(
        &mut self,
        setup: Setup,
        variant: Variant,
        size: Option<Size>,
        length: Option<usize>,
    ) -> Result<(), RulesError> {
        let facts = variant.facts();
        let usual = (!facts.asks_for_board).then_some((facts.usual_size, facts.usual_connect));
        let size = size.or(self.options.size).or(usual.map(|it| it.0));
        let length = length.or(self.options.connect).or(usual.map(|it| it.1));
        let Some(size) = size else {
            self.ask(Question::Size(variant), setup.rules, false);
            return Ok(());
        };
        let with_length = |length| Rules::new(variant, size.width, size.height, length);
        let rules = with_length(length.unwrap_or(SHORTEST_LINE))?;
        if length.is_none() {
            let mut usual_or_less = (SHORTEST_LINE..=facts.usual_connect).rev();
            let suggested = usual_or_less.find_map(|length| with_length(length).ok());
            self.ask(
                Question::Length(suggested.unwrap_or(rules)),
                setup.rules,
                false,
            );
            return Ok(());
        }
        let setup = self.ask(Question::Opponent, rules, false);
        if facts.against_computer {
            self.choose_mode(setup, Mode::Computer);
        }
        Ok(())
    }

    fn choose_mode(&mut self, setup: Setup, mode: Mode) {
        self.events.push(Event::Chosen(setup.rules));
        let tosses = setup.rules.variant().facts().coin_toss;
        self.seat(setup, mode, self.options.first, tosses);
    }

    /// If it is not known who is `first`, a coin decides or else the person is asked.
    fn seat(&mut self, setup: Setup, mode: Mode, first: Option<Seat>, tosses: bool) {
        if mode == Mode::Computer && setup.rules.variant().facts().coin_toss {
            self.events.push(Event::Dashboard(self.dashboard()));
        }
        let question = match mode.players(first) {
            Some(players) => return self.start(setup, players, false),
            None if tosses => Question::Toss,
            None => Question::First,
        };
        self.ask(question, setup.rules, setup.is_rematch);
    }

    fn toss(&mut self, setup: Setup, call: Coin) {
        let coin = [Coin::Heads, Coin::Tails][usize::from(self.dice.random::<bool>())];
        let winner = if coin == call {
            Seat::Person
        } else {
            Seat::Computer
        };
        self.events.push(Event::Tossed(Toss { coin, winner }));
        self.start(setup, Players::against_computer(winner), true);
    }

    fn start(&mut self, setup: Setup, players: Players, tosses: bool) {
        let game = Game::from_position(setup.rules, self.opening_moves()).unwrap_or_else(|cause| {
            self.events.push(Event::OpeningLeftOut(cause));
            Game::new(setup.rules)
        });
        let mut round = self.new_round(game.with_players(players));
        round.tosses = tosses;
        if setup.is_rematch {
            let before = &self.round.saved;
            let saved = &mut round.saved;
            (saved.level, saved.auto, saved.undo) = (before.level, before.auto, before.undo);
        }
        self.start_round(round);
    }

    /// A game under the settings of this run.
    pub(super) fn new_round(&self, game: Game) -> Round {
        let mut saved = SavedGame::new(game);
        saved.undo = self.options.undo;
        match self.choices.level {
            Some(Strength::Level(level)) => saved.level = level,
            Some(Strength::Auto) => saved.auto = true,
            None => {}
        }
        let mut round = Round::new(saved, true);
        tally::line_up(&mut round, &self.choices.names, self.choices.best_of);
        round
    }

    /// On the analysis board the position is for analysis, and before any game for two people
    /// unless the flags seat others.
    pub(super) fn set_up(&mut self, game: Game) {
        if self.analysis.is_some() {
            return self.analyse(Some(game));
        }
        let is_in_game = self.started && self.setup.is_none();
        let first = self.options.first.unwrap_or(Seat::Person);
        let flagged = self.options.mode.and_then(|mode| mode.players(Some(first)));
        let players = is_in_game.then(|| self.game().players()).or(flagged);
        self.start_game(game.with_players(players.unwrap_or_default()));
    }

    /// Starts a game that brings its own rules, players and first moves.
    pub(crate) fn start_game(&mut self, game: Game) {
        self.start_round(self.new_round(game));
    }

    fn start_round(&mut self, mut round: Round) {
        round.saved.side_lines.clear();
        round.saved.against_bot = self.guests.iter().any(Option::is_some);
        self.enter_in_record(&mut round.saved);
        self.choices.follow(&round);
        self.leave_for(round);
        self.set_pace(Pace::Running);
        self.game_changed(Some(Event::Started));
        self.admit_limits();
    }
}
