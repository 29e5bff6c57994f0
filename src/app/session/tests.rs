//! A session under a long run of random commands, valid or not.

use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Command, Keeper, Session, Settings, Thought};
use crate::game::{Game, Players, Rules, Square, Variant};
use crate::player::Level;

const PLAYERS: [Players; 4] = [
    Players::TWO_PEOPLE,
    Players::PERSON_FIRST,
    Players::COMPUTER_FIRST,
    Players::DEMO,
];

struct Monkey<'a> {
    dice: ChaCha8Rng,
    folder: &'a Path,
    /// An answer that is kept back while the game moves on.
    late_answer: Option<Thought>,
}

impl Monkey<'_> {
    fn command(&mut self, session: &mut Session) -> Command {
        let players = self.pick(&PLAYERS);
        let path = self.folder.join(self.dice.random_range(0..9).to_string());
        match self.dice.random_range(0..500) {
            0..4 => Command::Start(Game::new(self.rules()).with_players(players)),
            4..12 => Command::Rematch(players),
            12 => Command::Save {
                path,
                overwrite: self.dice.random(),
            },
            13..16 => Command::Load(path),
            16..18 => Command::Resume,
            18..24 => Command::SetLevel(self.pick(&[Level::Random, Level::Easy])),
            24..30 => Command::Resign,
            30..36 => Command::Replay {
                moves: self.dice.random_range(0..50),
            },
            36..42 => Command::Return,
            42..100 => Command::Undo,
            100..130 => Command::Redo,
            130..170 => Command::Play(self.any_square()),
            170..180 => match self.late_answer.take() {
                Some(answer) => Command::Answer(answer),
                None => {
                    self.late_answer = session.think().map(|job| job.run());
                    Command::Undo
                }
            },
            _ => self.next_move(session),
        }
    }

    fn next_move(&mut self, session: &mut Session) -> Command {
        if let Some(job) = session.think() {
            return Command::Answer(job.run());
        }
        let legal = session.game().legal_moves().choose(&mut self.dice).copied();
        Command::Play(legal.unwrap_or_else(|| self.any_square()))
    }

    fn rules(&mut self) -> Rules {
        loop {
            let longest = self.pick(&[4, 8, 8, Rules::MAX_SIDE]);
            let [width, height, connect] = [(); 3].map(|()| self.dice.random_range(1..=longest));
            if let Ok(rules) = Rules::new(self.pick(Variant::ALL), width, height, connect) {
                return rules;
            }
        }
    }

    fn any_square(&mut self) -> Square {
        let [column, row] = [(); 2].map(|()| self.pick(&[0, 1, 2, 3, 6, 7, 25, 26, usize::MAX]));
        Square { column, row }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.dice).unwrap()
    }
}

fn replay(game: &Game) -> Game {
    let mut replay = Game::new(game.rules()).with_players(game.players());
    for &square in game.moves() {
        replay.play(square).unwrap();
    }
    if let Some(side) = game.resigned() {
        replay.resign(side).unwrap();
    }
    replay
}

#[test]
fn the_board_is_always_a_replay_of_its_moves_and_a_refusal_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut monkey = Monkey {
        dice: ChaCha8Rng::seed_from_u64(1),
        folder: folder.path(),
        late_answer: None,
    };
    let (mut refused, mut finished) = (0, 0);
    for seed in 0..50 {
        let settings = Settings {
            level: Some(Level::Random),
            undo: seed % 5 > 0,
            seed,
            ..Settings::default()
        };
        let mut session = Session::new(settings, Keeper::new(Some(folder.path()), seed < 2));
        for _ in 0..2_000 {
            let before = session.game().clone();
            let command = monkey.command(&mut session);
            if session.apply(command).is_err() {
                assert_eq!(*session.game(), before);
                refused += 1;
            }
            let (game, replay) = (session.game(), replay(session.game()));
            assert_eq!(game.board(), replay.board());
            assert_eq!(game.outcome(), replay.outcome());
            finished += usize::from(game.is_over() && !before.is_over());
        }
    }
    assert!(refused > 1_000 && finished > 1_000, "{refused}, {finished}");
}

#[test]
fn an_answer_that_arrives_after_an_undo_is_dropped() {
    let mut session = Session::new(Settings::default(), Keeper::default());
    let game = Game::from_position(Rules::default(), "445").unwrap();
    let start = Command::Start(game.with_players(Players::PERSON_FIRST));
    session.apply(start).unwrap();
    let answer = session.think().unwrap().run();
    session.apply(Command::Undo).unwrap();
    assert_eq!(session.apply(Command::Answer(answer)).unwrap(), []);
    assert_eq!(session.game().position(), "44");
}
