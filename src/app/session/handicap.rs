//! Which head start the players have asked for, and which a game gets.

use super::activity::ActivityKind;
use super::event::Event;
use super::series;
use super::state::Session;
use crate::game::Game;
use crate::player::Handicap;
use crate::store::SavedGame;
use crate::text::sanitize;
use crate::text::words::words;

impl Session {
    /// Reads `off`, or any of a player, a number of steps and `auto`: `Bo 2 auto`. With no player,
    /// it is for the one who is named first.
    pub(crate) fn read_handicap(&self, text: &str) -> Result<Handicap, String> {
        let most = Handicap::MOST_STEPS;
        let usage = format!("give a player and 1 to {most} steps, as in B 2, or auto, or off");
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
        let player = match name.to_lowercase().as_str() {
            "" | "me" | "you" => 0,
            "computer" => 1,
            _ => (self.player_named(&name))
                .ok_or(format!("{}: {usage}", sanitize::is_not(&name, "a player")))?,
        };
        let steps = steps.or((slides && name.is_empty()).then_some(0));
        let steps = steps.filter(|it| (0..=most.into()).contains(it));
        let steps = [1, -1][player] * steps.ok_or(usage)? as i8;
        Ok(Handicap { steps, slides })
    }

    /// A game in which nobody has moved yet starts again with it.
    pub(super) fn set_handicap(&mut self, handicap: Handicap) {
        self.host.choices.handicap = handicap;
        let unplayed = (self.stack.game()).filter(|it| {
            let SavedGame { game, .. } = &it.saved;
            !self.is_replay() && game.moves().is_empty() && !game.is_over()
        });
        match unplayed.filter(|_| self.activity() == ActivityKind::Game) {
            Some(game) => {
                let (mut saved, tosses) = (game.saved.clone(), game.tosses);
                saved.game = Game::new(saved.game.rules()).with_players(saved.game.players());
                (saved.assisted, saved.side_lines) = (false, Vec::new());
                self.start(saved, tosses);
            }
            None => self.host.events.push(Event::HandicapChanged),
        }
    }

    /// Puts the chosen head start on the board of a game that has none of its own.
    pub(super) fn give_head_start(&self, saved: &mut SavedGame) {
        let wanted = self.choices().handicap.for_side(series::home_side(saved));
        if !saved.game.is_begun() {
            let (start, given) = wanted.start(saved.game.rules());
            saved.game = Game::from(start).with_players(saved.game.players());
            saved.handicap = given;
        }
    }

    /// A head start that slides does so when its game is first over.
    pub(super) fn slide_handicap(&mut self) {
        let (saved, home) = (&self.original().saved, self.original().home);
        let (before, chosen) = (saved.handicap.for_side(home), self.choices().handicap);
        let next = saved.handicap.after(&saved.game).for_side(home);
        // Another may have been chosen during the game.
        if before == chosen && next != chosen {
            self.host.choices.handicap = next;
            self.host.events.push(Event::HandicapChanged);
        }
    }
}
