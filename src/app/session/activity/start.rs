//! Choosing a game: which rules, who plays, and who starts.
//!
//! The console asks these as questions. Full-screen they are a [menu](super::start_menu).

use std::str::FromStr;

use rand::RngExt;

use super::{Activity, Next, start_menu};
use crate::app::session::action::{Action, Offers, Rank, Verb};
use crate::app::session::context::Context;
use crate::app::session::input::Input;
use crate::app::session::options::{Mode, Strength};
use crate::app::session::reader::{drop_typed_line, number, read_move, read_position, yes_or_no};
use crate::app::session::refusal::{Refusal, refuse};
use crate::app::session::series::Tally;
use crate::app::session::settings;
use crate::app::session::view::{BoardView, Event, Extra, Prompt, View};
use crate::app::wording::phrases;
use crate::game::{Game, MoveError, Players, Rules, Seat, Size, Variant, is_integer};
use crate::player::Results;
use crate::store::SavedGame;
use crate::text::sanitize;

const SHORTEST_LINE: usize = 2;

pub(in crate::app::session) struct Start {
    /// Whether the player is choosing a game now. If not, this activity is hidden behind all the
    /// others.
    pub(crate) is_open: bool,
    question: Question,
    /// The board on which the game would start.
    board: Game,
    /// The game that this is a rematch of, whose level, undo policy and starting board it keeps.
    pub(crate) rematch_of: Option<SavedGame>,
    /// The results against the computer, with which a game that has a coin toss opens.
    pub(crate) results: Results,
    /// The game that the player could go on with, and the verb that leads to it.
    pub(crate) unfinished: Option<(SavedGame, Verb)>,
    /// Where a returning player stands in the course.
    pub(crate) greeting: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    /// Whether to play against the computer. The name of a variant or a level is also accepted as
    /// an answer.
    Opponent,
    Size(Variant),
    /// The length of a line. These rules hold the board, and the length to suggest.
    Length(Rules),
    /// Whether the person goes first.
    First,
    Toss,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Answer {
    Mode(Mode),
    /// Against the computer, at this level.
    Level(Strength),
    /// A variant, with its size and its length of line as far as those have been given.
    Board(Variant, Option<Size>, Option<usize>),
    First(Seat),
    Call(Coin),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coin {
    Heads,
    Tails,
}

impl FromStr for Coin {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        match word.to_ascii_lowercase().as_str() {
            "h" | "head" | "heads" => Ok(Self::Heads),
            "t" | "tail" | "tails" => Ok(Self::Tails),
            _ => Err(sanitize::is_not(word, "h or t")),
        }
    }
}

/// Who plays which side, which is the last thing that has to be settled before a game starts.
#[derive(Clone, Copy)]
pub(in crate::app::session) struct Seating {
    pub(crate) players: Players,
    pub(crate) by_toss: bool,
}

impl Start {
    pub(crate) fn new(rules: Rules, cx: &Context) -> Self {
        Self {
            is_open: false,
            question: Question::Opponent,
            board: opening(rules, cx),
            rematch_of: None,
            results: Results::default(),
            unfinished: None,
            greeting: None,
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Result<Next, Refusal> {
        Ok(match answer {
            Answer::Mode(mode) => self.choose_mode(mode, cx),
            Answer::Level(strength) => {
                cx.choose(&|choices| choices.level = Some(strength));
                self.choose_mode(Mode::Computer, cx)
            }
            Answer::Board(variant, size, length) => self.choose_board(variant, size, length, cx)?,
            Answer::First(first) => self.seat(Mode::Computer, Some(first)),
            Answer::Call(call) => toss(call, cx),
        })
    }

    /// Asks for whichever of the size and the length is still open.
    fn choose_board(
        &mut self,
        variant: Variant,
        size: Option<Size>,
        length: Option<usize>,
        cx: &mut Context,
    ) -> Result<Next, Refusal> {
        let (facts, is_usual) = (variant.facts(), !variant.facts().asks_for_board);
        let size = size
            .or(cx.options.size)
            .or(is_usual.then_some(facts.usual_size));
        let length = length
            .or(cx.options.connect)
            .or(is_usual.then_some(facts.usual_connect));
        self.question = match (size, length) {
            (None, _) => Question::Size(variant),
            (Some(size), None) => {
                Question::Length(fitting_rules(variant, size, facts.usual_connect)?)
            }
            (Some(size), Some(length)) => {
                self.board = opening(Rules::new(variant, size.width, size.height, length)?, cx);
                Question::Opponent
            }
        };
        if self.question != Question::Opponent || !facts.against_computer {
            return Ok(Next::Stay);
        }
        let are_two_people = cx.choices.names.len() == 2 && cx.choices.mode == Mode::TwoPlayer;
        Ok(match are_two_people {
            true => self.choose_mode(Mode::TwoPlayer, cx),
            false => self.choose_mode(Mode::Computer, cx),
        })
    }

    pub(crate) fn choose_mode(&mut self, mode: Mode, cx: &mut Context) -> Next {
        let facts = self.board.rules().variant().facts();
        if !self.board.rules().has_gravity() {
            cx.out.log(format!(
                "\nWelcome to {}! Name a box by its row, from the top, and then its\n\
                 column (2 3), or by its cell (c2).",
                facts.title
            ));
        }
        self.ask_who_starts(mode, cx.options.first, facts.coin_toss, cx)
    }

    /// Seats the players. Against the computer, if `first` is not given, a coin toss decides or
    /// else the person is asked.
    pub(crate) fn ask_who_starts(
        &mut self,
        mode: Mode,
        first: Option<Seat>,
        tosses: bool,
        cx: &mut Context,
    ) -> Next {
        if mode == Mode::Computer && self.board.rules().variant().facts().coin_toss {
            cx.out.log(format!(
                "Dashboard: {}",
                Tally::against_computer(self.results)
            ));
        }
        self.question = if tosses {
            Question::Toss
        } else {
            Question::First
        };
        self.seat(mode, first)
    }

    fn seat(&self, mode: Mode, first: Option<Seat>) -> Next {
        let by_toss = false;
        (mode.players(first)).map_or(Next::Stay, |players| {
            Next::Seat(Seating { players, by_toss })
        })
    }

    fn read_opponent(
        &self,
        word: String,
        input: &mut Input,
        cx: &Context,
    ) -> Result<Action, Refusal> {
        let answer = match (yes_or_no(&word), word.parse(), word.parse()) {
            (Some(true), ..) => Answer::Mode(Mode::Computer),
            (Some(false), ..) => Answer::Mode(Mode::TwoPlayer),
            (_, Ok(variant), _) => Answer::Board(variant, None, None),
            (.., Ok(level)) if !is_integer(&word) => Answer::Level(level),
            _ => {
                if let Some(position) =
                    read_position(&word, input, &Game::new(self.board.rules()), cx)
                {
                    return Ok(position);
                }
                match self.board.parse_move(&word) {
                    Ok(_) => input.unread(),
                    Err(MoveError::NoSuchBin { .. } | MoveError::BinFull(_))
                        if is_integer(&word) =>
                    {
                        return read_move(&word, input, &self.board, cx);
                    }
                    Err(_) => {
                        drop_typed_line(input, cx);
                        return refuse(sanitize::is_not(
                            &word,
                            "yes, no or a game: help lists them",
                        ));
                    }
                }
                Answer::Mode(Mode::TwoPlayer)
            }
        };
        Ok(Action::Answer(answer))
    }
}

impl Activity for Start {
    fn board(&self) -> &Game {
        &self.board
    }

    fn offer(&self, offers: &mut Offers, cx: &Context) {
        use Verb::*;
        if self.question == Question::Opponent {
            offers.add(Rank::Main.only(self.unfinished.is_some()), &[Resume]);
            // The menu has rows of its own for these.
            offers.add(Rank::Listed.only(!cx.out.has_keys()), &[Play, Opponent]);
            offers.add(Rank::Main.only(!cx.out.has_keys()), &[Demo, Learn, Level]);
            offers.add(Rank::Main, &[Puzzles]);
            offers.add(Rank::Listed, &[Variant, Size, Connect, First]);
            offers.add(Rank::Main.when(!cx.out.has_keys()), &[Host, Join]);
            if !cx.out.has_keys() {
                offers.add(Rank::Main, &[Custom, FullScreen]);
            }
        }
        settings::offer(offers, self.board.rules());
        if !cx.out.has_keys() {
            offers.add(Rank::Hidden, &[Values, Save, Replay, Why]);
        }
    }

    fn prompt(&self, _: &Context) -> Prompt<'_> {
        let default = self.default_answer().unwrap_or_default();
        Prompt::from(match self.question {
            Question::Opponent => "Play against the computer? (yes/no) ".to_owned(),
            Question::Size(_) => format!("Board size, columns x rows? [{default}] "),
            Question::Length(_) => format!("How many in a line to win? [{default}] "),
            Question::First => "Do you want to go first? (yes/no) ".to_owned(),
            Question::Toss => "Call the coin toss: heads or tails? (h/t) ".to_owned(),
        })
    }

    fn instructions(&self, cx: &Context) -> &'static str {
        if cx.out.has_keys() {
            return "Choose with the arrows or the mouse, and press Enter.";
        }
        match self.question {
            Question::Opponent => {
                "Answer yes to play the computer, or no for two people. You can also answer with a level \
                (easy, medium, hard, perfect, auto) or another game (five, plus, plus-undo, diag, tictactoe)."
            }
            Question::Size(_) => {
                "Give the columns and the rows, as in 8x7, or press Enter for the usual size."
            }
            Question::Length(_) => "Give a number, as in 5, or press Enter for the usual line.",
            Question::First => {
                "Answer yes to make the first move, or no to let your opponent make it."
            }
            Question::Toss => {
                "Answer h for heads or t for tails. Whoever wins the toss moves first."
            }
        }
    }

    fn default_answer(&self) -> Option<String> {
        match self.question {
            Question::Size(variant) => Some(variant.facts().usual_size.to_string()),
            Question::Length(suggested) => Some(suggested.connect().to_string()),
            _ => None,
        }
    }

    fn read(&self, word: String, input: &mut Input, cx: &Context) -> Result<Action, Refusal> {
        Ok(Action::Answer(match self.question {
            Question::Opponent => return self.read_opponent(word, input, cx),
            Question::Size(variant) => Answer::Board(variant, Some(read_size(word, input)?), None),
            Question::Length(rules) => match (word.parse(), word.parse()) {
                (Ok(length), _) => Answer::Board(rules.variant(), Some(rules.size()), Some(length)),
                // A size that is typed here is taken as a correction of the previous answer.
                (_, Ok(size)) if cx.options.size.is_none() => {
                    Answer::Board(rules.variant(), Some(size), None)
                }
                _ => {
                    let wanted = format!("a line length from 2 to {}", Rules::MAX_SIDE);
                    return refuse(sanitize::is_not(&word, &wanted));
                }
            },
            Question::First => {
                match yes_or_no(&word).ok_or(sanitize::is_not(&word, "yes or no"))? {
                    true => Answer::First(Seat::Person),
                    false => Answer::First(Seat::Computer),
                }
            }
            Question::Toss => Answer::Call(word.parse()?),
        }))
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Next, Refusal> {
        let (verb, operand) = match action {
            &Action::Answer(answer) => return self.answer(answer, cx),
            Action::Do(verb, operand) => (verb, operand),
            _ => return Ok(Next::Pass),
        };
        let rules = self.board.rules();
        let rules = match verb {
            Verb::Play => {
                return Ok(self.ask_who_starts(cx.choices.mode, cx.choices.first, true, cx));
            }
            Verb::Demo => return Ok(self.choose_mode(Mode::Demo, cx)),
            Verb::Custom => return self.choose_board(Variant::Classic, None, None, cx),
            // Without an operand, the session asks for one.
            _ if operand.is_empty() => return Ok(Next::Pass),
            Verb::Variant => {
                let variant: Variant = operand.parse().or_else(refuse)?;
                let is_alike = variant.facts().usual_size == rules.variant().facts().usual_size;
                let same_board = fitting_rules(variant, rules.size(), rules.connect()).ok();
                (same_board.filter(|_| is_alike)).unwrap_or(Rules::standard(variant))
            }
            Verb::Size => {
                let mut words = Input::of(operand);
                let size = read_size(words.word().unwrap_or_default(), &mut words)?;
                fitting_rules(rules.variant(), size, rules.connect())?
            }
            Verb::Connect => {
                let length = number(operand).ok_or(sanitize::is_not(operand, "a number"))?;
                Rules::new(rules.variant(), rules.width(), rules.height(), length)?
            }
            _ => return Ok(Next::Pass),
        };
        // Unlike the console's questions, these verbs change the rules and ask nothing further.
        cx.choose(&|choices| choices.set_rules(rules));
        self.board = opening(rules, cx);
        cx.out.log(format!("{}.", phrases::goal(&self.board)));
        Ok(Next::Stay)
    }

    fn view(&self, cx: &Context) -> View {
        View {
            extra: match self.question {
                Question::Toss => Extra::Coin(Tally::against_computer(self.results)),
                _ => Extra::Menu(start_menu::items(self, cx)),
            },
            ..View::new(
                self.board.rules().variant().facts().title,
                BoardView::of(&self.board),
            )
        }
    }
}

/// The position of `--moves` if it is legal under these rules, and otherwise the empty board.
fn opening(rules: Rules, cx: &Context) -> Game {
    let moves = cx.options.moves.as_deref().unwrap_or_default();
    Game::from_position(rules, moves).unwrap_or_else(|_| Game::new(rules))
}

/// The rules with the longest line, up to `longest`, that fits the board.
fn fitting_rules(variant: Variant, size: Size, longest: usize) -> Result<Rules, Refusal> {
    let with_length = |length| Rules::new(variant, size.width, size.height, length);
    let fitting = (SHORTEST_LINE..=longest)
        .rev()
        .find_map(|length| with_length(length).ok());
    Ok(fitting.map_or_else(|| with_length(SHORTEST_LINE), Ok)?)
}

/// Joins the words of a size that was typed as `9 x 7`, `9x 7` or `9 7`.
fn read_size(mut text: String, input: &mut Input) -> Result<Size, Refusal> {
    while text.parse::<Size>().is_err() {
        let lacks_sign = is_integer(&text);
        let lacks_rows = text.strip_suffix(Size::SIGNS).is_some_and(is_integer);
        let joint = match input.ahead().next() {
            Some(next) if lacks_sign && is_integer(next) => "x",
            Some(next) if lacks_sign && next.starts_with(Size::SIGNS) => "",
            Some(next) if lacks_rows && is_integer(next) => "",
            _ => break,
        };
        text = text + joint + &input.word().unwrap_or_default();
    }
    text.parse().or_else(refuse)
}

fn toss(call: Coin, cx: &mut Context) -> Next {
    let (coin, face) =
        [(Coin::Heads, "heads"), (Coin::Tails, "tails")][usize::from(cx.dice.random::<bool>())];
    let (winner, news) = match coin == call {
        true => (Seat::Person, "you win the toss and go first"),
        false => (Seat::Computer, "the computer wins the toss and goes first"),
    };
    let news = format!("It is {face}: {news}.");
    cx.out.say(&news);
    cx.out.events.push(Event::Tossed(coin, news));
    Next::Seat(Seating {
        players: Players::against_computer(winner),
        by_toss: true,
    })
}
