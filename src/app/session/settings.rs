//! The settings that hold for this game and those to come: the level, names, matches, a head start
//! and warnings.

use super::Session;
use super::action::{Offers, Rank, Verb};
use super::activity::Activity;
use super::choices::{Choices, Warn};
use super::job::SharedPlayer;
use super::options::{Mode, Strength, read_best_of, read_names};
use super::refusal::{Refusal, refuse};
use super::series;
use super::stack::Table;
use crate::app::wording::count;
use crate::app::wording::phrases::{self, sentence};
use crate::game::{Game, Rules, Seat};
use crate::player::{Handicap, Level};
use crate::text::sanitize;
use crate::text::words::words;

/// How far `easier` and `harder` move. One step of the ladder is hard to notice.
const STEPS_AT_ONCE: isize = 2;

/// Each kind of opponent, with its word and what it means.
pub(super) const OPPONENTS: [(Mode, &str, &str); 4] = [
    (Mode::Computer, "computer", "you play the computer"),
    (
        Mode::TwoPlayer,
        "friend",
        "two people take turns at this keyboard",
    ),
    (
        Mode::Network,
        "network",
        "you play a friend on another computer",
    ),
    (
        Mode::Demo,
        "demo",
        "the computer plays both sides, and you watch",
    ),
];

pub(super) const STARTERS: [(Option<Seat>, &str, &str); 3] = [
    (Some(Seat::Person), "you", "you start"),
    (Some(Seat::Computer), "computer", "the computer starts"),
    (None, "toss", "a coin decides who starts"),
];

/// The flags that override a loaded game's settings, or that need to know its rules or its players.
#[derive(Default)]
pub(crate) struct Overrides<'a> {
    pub(crate) level: Option<Strength>,
    /// Another program, to take the computer's place.
    pub(crate) bot: Option<SharedPlayer>,
    pub(crate) warn: Option<&'a str>,
    pub(crate) handicap: Option<&'a str>,
}

pub(super) fn offer(offers: &mut Offers, rules: Rules) {
    offers.add(
        Rank::Listed,
        &[Verb::Level, Verb::Names, Verb::BestOf, Verb::Warn],
    );
    offers.add(Rank::Listed.only(rules.has_gravity()), &[Verb::HeadStart]);
}

/// Carries out a verb that changes a setting. If it lacks its operand, that is asked for.
pub(super) fn change(session: &mut Session, verb: Verb, operand: &str) -> Result<(), Refusal> {
    let choices = session.cx.choices.clone();
    match (verb, operand) {
        (Verb::Easier, _) => session.step_level(-STEPS_AT_ONCE)?,
        (Verb::Harder, _) => session.step_level(STEPS_AT_ONCE)?,
        (Verb::Warn, "") if choices.warn == Warn::Nobody => session.set_warnings(Warn::Everybody),
        (Verb::Warn, "") => session.set_warnings(Warn::Nobody),
        (Verb::Names, "") if choices.names.is_empty() && choices.last_names.is_empty() => {
            return refuse("give the players' names, as in: names Ann, Bo");
        }
        (Verb::Names, "") if choices.names.is_empty() => {
            session.set_match(choices.last_names, choices.best_of)
        }
        (Verb::Names, "" | "-") => session.set_match(Vec::new(), choices.best_of),
        (_, "") => session.ask_for_operand(verb)?,
        (Verb::Level, "all") => session.cx.out.open(session.levels(Verb::Level, true)),
        (Verb::Level, _) => session.set_level(operand.parse().or_else(refuse)?),
        (Verb::Names, _) => session.set_match(read_names(operand)?, choices.best_of),
        (Verb::BestOf, _) if operand.eq_ignore_ascii_case("off") => {
            session.set_match(choices.names, None)
        }
        (Verb::BestOf, _) => session.set_match(choices.names, Some(read_best_of(operand)?)),
        (Verb::HeadStart, _) => session.set_head_start(session.read_head_start(operand)?),
        (Verb::Warn, _) => session.set_warnings(session.read_warnings(operand)?),
        (Verb::Opponent, _) => {
            let (mode, meaning) =
                find(&OPPONENTS, operand).ok_or("choose computer, friend, network or demo")?;
            session.cx.choose(&|choices| choices.mode = mode);
            session
                .cx
                .out
                .log(sentence(meaning) + " Type play to start.");
        }
        (Verb::First, _) => {
            let (first, meaning) =
                find(&STARTERS, operand).ok_or("choose you, computer or toss")?;
            session.cx.choose(&|choices| choices.first = first);
            session.cx.out.say(sentence(meaning));
        }
        _ => return refuse("that does not work here"),
    }
    Ok(())
}

fn find<T: Copy>(table: &[(T, &str, &'static str)], word: &str) -> Option<(T, &'static str)> {
    let row = table.iter().find(|row| row.1.eq_ignore_ascii_case(word))?;
    Some((row.0, row.2))
}

/// Makes the computer play the open game at this strength, in place of any external program.
pub(super) fn use_level(session: &mut Session, strength: Strength) {
    (session.cx.bot, session.cx.job) = (None, None);
    if let Some(table) = session.stack.table_mut() {
        table.game_mut().set_level(strength, &mut session.cx);
    }
}

/// What the home player (0) or the other one (1) is called in the games to come.
pub(super) fn player(choices: &Choices, index: usize) -> &str {
    match (choices.names.get(index), choices.mode) {
        (Some(name), _) => name,
        (None, Mode::Computer) => ["you", "the computer"][index],
        (None, _) => ["A", "B"][index],
    }
}

/// A sentence for each setting that is not as usual.
pub(super) fn summary(choices: &Choices) -> Vec<String> {
    let has_help = choices.help_is_for.is_none_or(|mode| mode == choices.mode);
    let sentences = [
        (choices.best_of.is_some() || !choices.names.is_empty()).then(|| match_chosen(choices)),
        (has_help && choices.handicap != Handicap::default()).then(|| next_head_start(choices)),
        (has_help && choices.warn != Warn::Nobody).then(|| "Warnings are on.".to_owned()),
    ];
    sentences.into_iter().flatten().collect()
}

fn match_chosen(choices: &Choices) -> String {
    let players = match &choices.names[..] {
        [] => String::new(),
        names => format!(" for {}", names.join(" and ")),
    };
    match choices.best_of {
        Some(games) => format!("A match{players}, best of {games}, taking turns to start."),
        None if choices.names.len() == 2 => format!("Games{players}, taking turns to start."),
        None if choices.names.is_empty() => {
            "From now on you play single games, without names.".to_owned()
        }
        None => format!("Single games{players}."),
    }
}

fn next_head_start(choices: &Choices) -> String {
    let who = player(choices, usize::from(choices.handicap.steps < 0));
    match choices.handicap.steps.unsigned_abs().into() {
        0 => "The next game has no head start.".to_owned(),
        steps => format!(
            "The next game has a head start of {} for {who}.",
            count(steps, "step")
        ),
    }
}

impl Session {
    /// Brings in the flags that override a loaded game. An error names the flag.
    pub(crate) fn override_with(&mut self, overrides: Overrides) -> Result<(), String> {
        if let Some(strength) = overrides.level {
            use_level(self, strength);
        }
        if overrides.bot.is_some() {
            self.cx.bot = overrides.bot;
            let tables = self.stack.game.iter_mut().chain(&mut self.stack.replay);
            tables.for_each(|table| table.game_mut().saved.against_bot = true);
        }
        let has_help = overrides.warn.is_some() || overrides.handicap.is_some();
        if has_help && self.cx.choices.help_is_for.take().is_some() {
            (self.cx.choices.warn, self.cx.choices.handicap) = Default::default();
        }
        if let Some(warn) = overrides.warn.map(|who| self.read_warnings(who)) {
            self.cx.choices.warn = warn.map_err(|cause| format!("--warn: {cause}"))?;
        }
        if let Some(handicap) = overrides.handicap.map(|text| self.read_head_start(text)) {
            self.cx.choices.handicap = handicap.map_err(|cause| format!("--handicap: {cause}"))?;
        }
        Ok(())
    }

    /// The level of the game in front, or else of the next one.
    pub(super) fn strength(&self) -> Strength {
        let game = self.stack.table_in_front().map(Table::game);
        game.map_or(self.cx.choices.strength(self.stack.rules()), |game| {
            game.strength()
        })
    }

    fn set_level(&mut self, strength: Strength) {
        self.cx.choose(&|choices| choices.level = Some(strength));
        // The start screen is about the next game, and shows the level itself.
        if self.stack.start.is_open && self.cx.out.has_keys() {
            return;
        }
        use_level(self, strength);
        let summary = phrases::summary(strength);
        let level = self.stack.open_game().map(|game| game.saved.level);
        self.cx
            .out
            .say(match level.filter(|_| strength == Strength::Auto) {
                Some(level) => format!("The level now follows your results, from level {level}."),
                None => format!("The level is now {strength}: {summary}."),
            });
    }

    /// Makes the level easier or harder by `steps`. If the game is over, this also starts the
    /// rematch.
    fn step_level(&mut self, steps: isize) -> Result<(), Refusal> {
        let saved = &self
            .stack
            .open_game()
            .ok_or("no game has started yet")?
            .saved;
        let step = (saved.level.step().saturating_add_signed(steps)).clamp(1, Level::STEPS.len());
        let level = Level::from_step(step).filter(|&level| level != saved.level);
        let way = if steps < 0 { "easier" } else { "harder" };
        let level = level.ok_or(format!("there is no {way} level"))?;
        let is_over = saved.game.is_over();
        self.set_level(Strength::Level(level));
        if is_over { self.rematch() } else { Ok(()) }
    }

    /// Sets the players' names and the match's length. They apply to the open game too, unless it
    /// is over.
    fn set_match(&mut self, names: Vec<String>, best_of: Option<u32>) {
        let choices = &mut self.cx.choices;
        let is_at_menu = self.stack.start.is_open && self.cx.out.has_keys();
        (choices.names, choices.best_of) = (names, best_of);
        choices.note_names(&self.cx.options);
        if self.stack.start.is_open && choices.names.len() == 2 {
            choices.mode = Mode::TwoPlayer;
        }
        let has_replay = self.stack.replay.is_some();
        match self.stack.main_game_mut().filter(|_| !is_at_menu) {
            Some(game) if has_replay || game.board().is_over() => game.ends_its_match = true,
            Some(game) => {
                series::line_up(&mut game.saved, choices);
                game.seat_home_player();
            }
            None => {}
        }
        self.cx.out.say(match_chosen(choices));
    }

    /// Which player a word names: 0 for the home player, and 1 for the other.
    fn player_named(&self, word: &str) -> Option<usize> {
        let (word, game) = (word.to_lowercase(), self.stack.open_game());
        let side = |index: usize| game.map(|game| [game.home, game.home.other()][index]);
        let name = |index: usize| {
            let chosen = self.cx.choices.names.get(index).map(String::as_str);
            (game
                .zip(side(index))
                .and_then(|(game, side)| game.name(side)))
            .or(chosen)
        };
        // On a terminal the home player always has the first mark.
        let letter = |index: usize| match game.zip(side(index)) {
            Some((game, side)) if !game.is_personal => game.board().symbol(side),
            _ => self.stack.rules().variant().facts().symbols[index],
        };
        let by_name =
            (0..2).find(|&index| name(index).is_some_and(|name| name.to_lowercase() == word));
        let by_letter = (0..2).find(|&index| letter(index).to_lowercase().to_string() == word);
        by_name.or(by_letter).or(match word.as_str() {
            "me" | "you" | "first" => Some(0),
            "computer" | "second" => Some(1),
            _ => None,
        })
    }

    fn read_warnings(&self, word: &str) -> Result<Warn, String> {
        match (word.to_lowercase().as_str(), self.player_named(word)) {
            ("on" | "both", _) => Ok(Warn::Everybody),
            ("off", _) => Ok(Warn::Nobody),
            (_, Some(player)) => Ok([Warn::Home, Warn::Away][player]),
            (_, None) => Err(sanitize::is_not(
                word,
                "on, off, or a player's letter or name",
            )),
        }
    }

    /// Changes the warnings or the head start, and remembers both for this kind of game.
    fn set_help(&mut self, warn: Warn, handicap: Handicap) {
        let mode = Some(self.cx.choices.mode);
        (self.cx).choose(&|choices| {
            (choices.warn, choices.handicap, choices.help_is_for) = (warn, handicap, mode)
        });
        self.cx.choices.help_is_for = None;
    }

    fn set_warnings(&mut self, warn: Warn) {
        self.set_help(warn, self.cx.choices.handicap);
        let choices = &self.cx.choices;
        let who = match (warn, choices.mode) {
            (Warn::Nobody, _) => return self.cx.out.say("Warnings are off."),
            (Warn::Home, _) | (_, Mode::Computer) => player(choices, 0).to_owned(),
            (Warn::Away, _) => player(choices, 1).to_owned(),
            (Warn::Everybody, _) => format!("{} and {}", player(choices, 0), player(choices, 1)),
        };
        let what = "will be warned before a move that misses a win, or loses within two moves";
        self.cx.out.say(sentence(format!("{who} {what}")));
    }

    /// Reads `off`, or any of a player, a number of steps and `auto`: `Bo 2 auto`. With no player,
    /// it is for the one who is named first.
    fn read_head_start(&self, text: &str) -> Result<Handicap, String> {
        let most = Handicap::MOST_STEPS;
        let usage = format!(
            "say who gets the head start and how big it is, from 1 to {most}, as in: handicap B 2"
        );
        let (mut steps, mut slides, mut name) = (None, false, Vec::new());
        for word in words(&text.replace([':', '='], " ")) {
            match (word.to_lowercase().as_str(), word.parse::<i64>()) {
                ("off" | "none", _) if steps.is_none() => steps = Some(0),
                ("auto", _) => slides = true,
                (_, Ok(number)) if steps.is_none() => steps = Some(number),
                _ => name.push(word.to_owned()),
            }
        }
        let name = name.join(" ");
        let player = if name.is_empty() {
            Some(0)
        } else {
            self.player_named(&name)
        };
        let player = player.ok_or(format!("{}: {usage}", sanitize::is_not(&name, "a player")))?;
        let steps = steps.or((slides && name.is_empty()).then_some(0));
        let steps = steps.filter(|steps| (0..=most.into()).contains(steps));
        Ok(Handicap {
            steps: [1, -1][player] * steps.ok_or(usage)? as i8,
            slides,
        })
    }

    /// Sets the head start. If nobody has moved yet, the game restarts with it, and otherwise it
    /// applies from the next game.
    fn set_head_start(&mut self, handicap: Handicap) {
        self.set_help(self.cx.choices.warn, handicap);
        match self.stack.table_in_front() {
            Some(Table::Game(game))
                if game.replay.is_none()
                    && game.board().moves().is_empty()
                    && !game.board().is_over() =>
            {
                let (mut saved, tosses) = (game.saved.clone(), game.tosses);
                saved.game = Game::new(saved.game.rules()).with_players(saved.game.players());
                (saved.assisted, saved.side_lines) = (false, Vec::new());
                self.start_game(saved, tosses);
            }
            _ => self.cx.out.say(next_head_start(&self.cx.choices)),
        }
        if handicap.slides {
            self.cx
                .out
                .say("After each game the head start moves a step towards the loser.");
        }
    }

    /// Moves an `auto` head start one step towards the loser. It is called when a game first ends.
    pub(super) fn slide_head_start(&mut self) {
        let Some(game) = self.stack.main_game() else {
            return;
        };
        let (handicap, chosen) = (game.saved.handicap, self.cx.choices.handicap);
        let next = handicap.after(game.board()).for_side(game.home);
        // Another head start may have been chosen during the game.
        if handicap.for_side(game.home) == chosen && next != chosen {
            self.set_help(self.cx.choices.warn, next);
            self.cx.out.say(next_head_start(&self.cx.choices));
        }
    }
}
