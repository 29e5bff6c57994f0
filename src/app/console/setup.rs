//! The questions before a game: which rules, who plays, and who starts.

use super::help::TIC_TAC_TOE_WELCOME;
use super::request::yes_or_no;
use super::{Console, Step};
use crate::app::session::{Coin, Command, Mode};
use crate::app::wording::phrases;
use crate::game::{
    Game, MoveError, Players, PositionError, Rules, RulesError, Seat, Size, Variant, is_integer,
};
use crate::text::sanitize;

const SHORTEST_LINE: usize = 2;

impl Console<'_> {
    /// Asks whatever the flags have not answered, and starts the game.
    pub(super) fn set_up(&mut self) -> Step {
        let (rules, mode) = match self.launch.mode {
            Some(mode) => (self.launch.rules, mode),
            None => self.ask_opening_question()?,
        };
        if !rules.has_gravity() {
            self.dialogue.say(format_args!("\n{TIC_TAC_TOE_WELCOME}"))?;
        }
        let players = self.seat_players(rules, mode)?;
        let game = match self.opening(rules, players) {
            Ok(game) => game,
            Err(cause) => {
                self.refuse(format!("the opening moves are left out: {cause}"))?;
                Game::new(rules).with_players(players)
            }
        };
        self.command(Command::Start(game)).map(drop)
    }

    /// The same game again. Only the toss of a coin changes who starts.
    pub(super) fn rematch(&mut self) -> Step {
        let (rules, mut players) = (self.session.game().rules(), self.session.game().players());
        if !rules.has_gravity() {
            players = self.seat_players(rules, Mode::of(players))?;
        }
        self.command(Command::Rematch(players)).map(drop)
    }

    fn opening(&self, rules: Rules, players: Players) -> Result<Game, PositionError> {
        if self.session.has_started() {
            Ok(Game::new(rules).with_players(players))
        } else {
            self.launch.game(rules, players)
        }
    }

    fn ask_opening_question(&mut self) -> Step<(Rules, Mode)> {
        let mut rules = self.launch.rules;
        loop {
            let word = self.ask("Play against the computer? (yes/no) ")?;
            let variant = match word.to_ascii_lowercase().as_str() {
                "demo" => return Ok((rules, Mode::Demo)),
                "puzzle" | "puzzles" => {
                    self.start_puzzles(rules)?;
                    continue;
                }
                "custom" => Some(Variant::Classic),
                name => name.parse().ok(),
            };
            match (yes_or_no(&word), variant) {
                (Some(true), _) => return Ok((rules, Mode::Computer)),
                (Some(false), _) => return Ok((rules, Mode::TwoPlayer)),
                (_, Some(variant)) => match self.ask_rules(variant)? {
                    Ok(chosen) if chosen.has_gravity() => rules = chosen,
                    Ok(chosen) => return Ok((chosen, Mode::Computer)),
                    Err(cause) => self.refuse(cause)?,
                },
                _ if self.is_first_move(rules, &word)? => {
                    self.dialogue.give_back(word);
                    return Ok((rules, Mode::TwoPlayer));
                }
                _ => {}
            }
        }
    }

    /// If the word is not, says why.
    fn is_first_move(&mut self, rules: Rules, word: &str) -> Step<bool> {
        let game = self.opening(rules, Players::TWO_PEOPLE);
        let game = game.unwrap_or_else(|_| Game::new(rules));
        match game.parse_move(word) {
            Ok(_) => return Ok(true),
            Err(cause @ (MoveError::NoSuchBin { .. } | MoveError::BinFull(_)))
                if is_integer(word) =>
            {
                self.refuse_move(&game, word, &cause)?;
            }
            Err(_) => self.refuse(sanitize::is_not(word, "yes, no or a game: help lists them"))?,
        }
        Ok(false)
    }

    /// Asks until the answers make a game. Only flags, which cannot be asked again, give an error.
    fn ask_rules(&mut self, variant: Variant) -> Step<Result<Rules, RulesError>> {
        let asked = variant.facts().gravity;
        let fixed_size = (self.launch.size).or((!asked).then_some(variant.facts().usual_size));
        let fixed_length =
            (self.launch.connect).or((!asked).then_some(variant.facts().usual_connect));
        loop {
            let size = match fixed_size {
                Some(size) => size,
                None => self.ask_size(variant)?,
            };
            let length = fixed_length.unwrap_or(SHORTEST_LINE);
            match Rules::new(variant, size.width, size.height, length) {
                Ok(shortest) if fixed_length.is_none() => {
                    if let Some(rules) = self.ask_length(shortest)? {
                        return Ok(Ok(rules));
                    }
                }
                Err(cause) if fixed_size.is_none() => self.refuse(cause)?,
                settled => return Ok(settled),
            }
        }
    }

    fn ask_size(&mut self, variant: Variant) -> Step<Size> {
        let default = variant.facts().usual_size.to_string();
        let prompt = format!("Board size, columns x rows? [{default}] ");
        loop {
            let first_word = self.ask_with_default(&prompt, Some(&default))?;
            match self.whole_size(first_word).parse::<Size>() {
                Ok(size) => return Ok(size),
                Err(cause) => self.refuse(cause)?,
            }
        }
    }

    /// Joins the words of a size that was typed as `9 x 7`, `9x 7` or `9 7`.
    fn whole_size(&mut self, mut text: String) -> String {
        while text.parse::<Size>().is_err() {
            let lacks_sign = is_integer(&text);
            let lacks_rows = text.strip_suffix(Size::SIGNS).is_some_and(is_integer);
            let joint = match self.dialogue.ahead().next() {
                Some(next) if lacks_sign && is_integer(next) => "x",
                Some(next) if lacks_sign && next.starts_with(Size::SIGNS) => "",
                Some(next) if lacks_rows && is_integer(next) => "",
                _ => break,
            };
            text = text + joint + &self.dialogue.next_on_line().unwrap_or_default();
        }
        text
    }

    /// The board of `rules` with a line length that fits it. Another size in reply gives none,
    /// and is left for the question that it answers.
    fn ask_length(&mut self, rules: Rules) -> Step<Option<Rules>> {
        let (variant, size) = (rules.variant(), rules.size());
        let with_length = |length| Rules::new(variant, size.width, size.height, length);
        let usual_or_less = SHORTEST_LINE..=variant.facts().usual_connect;
        let default = usual_or_less.rev().find(|&it| with_length(it).is_ok());
        let default = default.unwrap_or(rules.connect()).to_string();
        let prompt = format!("How many in a line to win? [{default}] ");
        loop {
            let word = self.ask_with_default(&prompt, Some(&default))?;
            let Ok(length) = word.parse() else {
                if self.launch.size.is_none() && word.parse::<Size>().is_ok() {
                    self.dialogue.give_back(word);
                    return Ok(None);
                }
                let wanted = format!("a line length from {SHORTEST_LINE} to {}", Rules::MAX_SIDE);
                self.refuse(sanitize::is_not(&word, &wanted))?;
                continue;
            };
            match with_length(length) {
                Ok(rules) => return Ok(Some(rules)),
                Err(cause) => self.refuse(cause)?,
            }
        }
    }

    fn seat_players(&mut self, rules: Rules, mode: Mode) -> Step<Players> {
        if mode == Mode::Computer && !rules.has_gravity() {
            let against_computer = Game::new(rules).with_players(Players::PERSON_FIRST);
            let tally = self.session.tally_for(&against_computer);
            self.dialogue.say(format_args!("Dashboard: {tally}"))?;
        }
        match mode.players(self.launch.first) {
            Some(players) => Ok(players),
            None if rules.has_gravity() => self.ask_who_starts(),
            None => self.toss_coin(),
        }
    }

    fn ask_who_starts(&mut self) -> Step<Players> {
        let prompt = "Do you want to go first? (yes/no) ";
        let first = match self.ask_until(prompt, "yes or no", yes_or_no)? {
            true => Seat::Person,
            false => Seat::Computer,
        };
        Ok(Players::against_computer(first))
    }

    fn toss_coin(&mut self) -> Step<Players> {
        let prompt = "Call the coin toss: heads or tails? (h/t) ";
        let call = self.ask_until(prompt, "h or t", |word| {
            match word.to_ascii_lowercase().as_str() {
                "h" | "head" | "heads" => Some(Coin::Heads),
                "t" | "tail" | "tails" => Some(Coin::Tails),
                _ => None,
            }
        })?;
        let toss = self.session.toss(call);
        self.dialogue.say(phrases::toss(toss))?;
        Ok(toss.players)
    }
}
