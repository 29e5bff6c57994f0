//! The questions before a game: which rules, who plays, and who starts.

use rand::RngExt;

use crate::app::session::command::Answer;
use crate::app::session::event::{Coin, Event, Toss};
use crate::app::session::host::Host;
use crate::app::session::options::Mode;
use crate::app::session::refusal::Refusal;
use crate::app::session::tally::Tally;
use crate::game::{Players, Rules, RulesError, Seat, Size, Variant};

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

/// The open question, and the answers so far.
#[derive(Clone)]
pub(in crate::app::session) struct SetupActivity {
    pub(crate) question: Question,
    pub(crate) rules: Rules,
    /// A rematch keeps the level and the undo policy of the game before it.
    pub(crate) is_rematch: bool,
    /// The results that a game with a coin toss opens with.
    dashboard: Tally,
}

/// The last answer, with which a game can start.
#[derive(Clone, Copy)]
pub(in crate::app::session) struct Seating {
    pub(crate) players: Players,
    pub(crate) by_toss: bool,
}

impl SetupActivity {
    pub(crate) fn new(rules: Rules, dashboard: Tally) -> Self {
        Self {
            question: Question::Opponent,
            rules,
            is_rematch: false,
            dashboard,
        }
    }

    pub(crate) fn answer(
        &mut self,
        answer: Answer,
        host: &mut Host,
    ) -> Result<Option<Seating>, Refusal> {
        Ok(match (self.question, answer) {
            (Question::Opponent, Answer::Mode(mode)) => self.choose_mode(mode, host),
            (Question::Opponent, Answer::Level(strength)) => {
                host.choices.choose_level(strength, &host.options);
                self.choose_mode(Mode::Computer, host)
            }
            (Question::Opponent | Question::Length(_), Answer::Variant(variant)) => {
                self.choose_board(variant, None, None, host)?
            }
            (Question::Size(variant), Answer::Size(size)) => {
                self.choose_board(variant, Some(size), None, host)?
            }
            (Question::Length(rules), Answer::Length(length)) => {
                self.choose_board(rules.variant(), Some(rules.size()), Some(length), host)?
            }
            (Question::First, Answer::First(first)) => Some(Seating {
                players: Players::against_computer(first),
                by_toss: false,
            }),
            (Question::Toss, Answer::Call(call)) => Some(toss(call, host)),
            _ => return Err(Refusal::NoSuchQuestion),
        })
    }

    /// Asks for whichever of the size and the length is still open.
    fn choose_board(
        &mut self,
        variant: Variant,
        size: Option<Size>,
        length: Option<usize>,
        host: &mut Host,
    ) -> Result<Option<Seating>, RulesError> {
        let facts = variant.facts();
        let usual = (!facts.asks_for_board).then_some((facts.usual_size, facts.usual_connect));
        let size = size.or(host.options.size).or(usual.map(|it| it.0));
        let length = length.or(host.options.connect).or(usual.map(|it| it.1));
        let Some(size) = size else {
            self.question = Question::Size(variant);
            return Ok(None);
        };
        let with_length = |length| Rules::new(variant, size.width, size.height, length);
        let rules = with_length(length.unwrap_or(SHORTEST_LINE))?;
        if length.is_none() {
            let mut usual_or_less = (SHORTEST_LINE..=facts.usual_connect).rev();
            let suggested = usual_or_less.find_map(|length| with_length(length).ok());
            self.question = Question::Length(suggested.unwrap_or(rules));
            return Ok(None);
        }
        (self.question, self.rules) = (Question::Opponent, rules);
        let mode = facts.against_computer.then_some(Mode::Computer);
        Ok(mode.and_then(|mode| self.choose_mode(mode, host)))
    }

    pub(crate) fn choose_mode(&mut self, mode: Mode, host: &mut Host) -> Option<Seating> {
        host.events.push(Event::Chosen(self.rules));
        let tosses = self.rules.variant().facts().coin_toss;
        self.seat(mode, host.options.first, tosses, host)
    }

    /// If it is not known who is `first`, a coin decides or else the person is asked.
    pub(crate) fn seat(
        &mut self,
        mode: Mode,
        first: Option<Seat>,
        tosses: bool,
        host: &mut Host,
    ) -> Option<Seating> {
        if mode == Mode::Computer && self.rules.variant().facts().coin_toss {
            host.events.push(Event::Dashboard(self.dashboard.clone()));
        }
        self.question = if tosses {
            Question::Toss
        } else {
            Question::First
        };
        let (players, by_toss) = (mode.players(first)?, false);
        Some(Seating { players, by_toss })
    }
}

fn toss(call: Coin, host: &mut Host) -> Seating {
    let coin = [Coin::Heads, Coin::Tails][usize::from(host.dice.random::<bool>())];
    let winner = if coin == call {
        Seat::Person
    } else {
        Seat::Computer
    };
    host.events.push(Event::Tossed(Toss { coin, winner }));
    Seating {
        players: Players::against_computer(winner),
        by_toss: true,
    }
}
