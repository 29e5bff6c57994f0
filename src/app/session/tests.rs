//! A session under a long run of random commands, valid or not.

use std::cell::RefCell;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::game::{Game, Players, Rules, Seat, Square, Variant};
use crate::player::Level;
use crate::store::SavedGame;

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
    late_answer: Option<JobReport>,
}

impl Monkey<'_> {
    fn command(&mut self, session: &mut Session) -> Command {
        let players = self.pick(&PLAYERS);
        let path = self.folder.join(self.dice.random_range(0..9).to_string());
        let level = Strength::Level(self.pick(&[Level::Random, Level::Easy]));
        match self.dice.random_range(0..520) {
            0..4 => {
                let (rules, mut choices) = (self.rules(), session.choices().clone());
                (choices.variant, choices.size) = (rules.variant(), rules.size());
                (choices.connect, choices.mode) = (rules.connect(), Mode::of(players));
                choices.first = Some(players.first);
                Command::Begin(choices)
            }
            4..12 => Command::Rematch,
            12 => Command::Save {
                path,
                overwrite: self.dice.random(),
            },
            13..16 => Command::Load(path),
            16..18 => Command::Resume,
            18..24 => Command::SetLevel(level),
            24..30 => GameCommand::Resign.into(),
            30..36 => Command::Replay(Some(self.dice.random_range(0..50))),
            36..42 => Command::Back,
            42..100 => BoardCommand::Undo.into(),
            100..130 => BoardCommand::Redo.into(),
            130..170 => BoardCommand::Play(self.any_square()).into(),
            170..180 => match self.late_answer.take() {
                Some(answer) => Command::Found(answer),
                None => {
                    self.late_answer = first_report(session);
                    BoardCommand::Undo.into()
                }
            },
            180..184 => Command::Walk(self.pick(&[
                Walk::Back,
                Walk::To(3),
                Walk::NextLine(1),
                Walk::Line(2),
            ])),
            184 => AnalysisCommand::Cut.into(),
            185 => AnalysisCommand::PlayOn(Some(level)).into(),
            186 => Command::New,
            187 => Command::SetBestOf(self.pick(&[None, Some(1), Some(3)])),
            188 => Command::SetNames(vec!["Zoë".to_owned(), "Bo".to_owned()]),
            189 => Command::SetWarnings(self.pick(&[Warn::Nobody, Warn::Nobody, Warn::Away])),
            190 => Command::Analyse(None),
            191..200 => Command::Leave,
            _ => self.next_move(session),
        }
    }

    fn next_move(&mut self, session: &mut Session) -> Command {
        if let ActivityKind::Setup(_) = session.activity() {
            let (mode, first) = (Answer::Mode(Mode::Computer), Answer::First(Seat::Computer));
            return Command::Answer(self.pick(&[mode, first, Answer::Call(Coin::Heads)]));
        }
        if let Some(report) = first_report(session) {
            return Command::Found(report);
        }
        let legal = session
            .board()
            .legal_moves()
            .choose(&mut self.dice)
            .copied();
        match legal.unwrap_or_else(|| self.any_square()) {
            _ if session.is_paused() && session.activity() == ActivityKind::Game => {
                GameCommand::Go.into()
            }
            square => BoardCommand::Play(square).into(),
        }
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

fn first_report(session: &mut Session) -> Option<JobReport> {
    let reports = RefCell::new(Vec::new());
    session.stop_work();
    // The coach would take most of the time, and has tests of its own.
    let job = session.job().filter(|job| job.kind == JobKind::Move);
    job?.run(&|it| reports.borrow_mut().push(it));
    reports.into_inner().into_iter().next()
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
        let mut session = Session::new(LaunchOptions {
            level: Some(Strength::Level(Level::Random)),
            undo: seed % 5 > 0,
            seed,
            data_folder: Some(folder.path().to_owned()),
            on_terminal: seed < 2,
            ..LaunchOptions::default()
        });
        for _ in 0..2_000 {
            let command = monkey.command(&mut session);
            let before = session.game().clone();
            if session.apply(command).is_err() {
                assert_eq!(*session.game(), before);
                refused += 1;
            }
            let (game, replay) = (session.game(), replay(session.game()));
            assert_eq!(game.board(), replay.board());
            assert_eq!(game.outcome(), replay.outcome());
            let sitting = session.stack.sitting(session.warnings());
            if let Some(saved) = sitting.filter(|it| it.front.is_some() || game.is_over()) {
                assert_eq!(saved.to_string().parse::<SavedGame>().unwrap(), saved);
            }
            finished += usize::from(game.is_over() && !before.is_over());
        }
    }
    assert!(refused > 1_000 && finished > 1_000, "{refused}, {finished}");
}

fn playing(moves: &str, players: Players, data_folder: Option<&Path>) -> Session {
    let mut session = Session::new(LaunchOptions {
        mode: Some(Mode::of(players)),
        first: Some(players.first),
        moves: Some(moves.to_owned()),
        data_folder: data_folder.map(Path::to_owned),
        on_terminal: true,
        ..LaunchOptions::default()
    });
    session.apply(Command::New).unwrap();
    session
}

#[test]
fn an_answer_that_arrives_after_an_undo_is_dropped() {
    let mut session = playing("445", Players::PERSON_FIRST, None);
    let answer = first_report(&mut session).unwrap();
    session.apply(BoardCommand::Undo).unwrap();
    assert!(session.apply(Command::Found(answer)).unwrap().is_empty());
    assert_eq!(session.game().position(), "44");
}

#[test]
fn a_game_finishes_once_however_often_it_is_over() {
    let folder = tempfile::tempdir().unwrap();
    let (path, overwrite) = (folder.path().join("game"), false);
    let win = || BoardCommand::Play(Square { column: 0, row: 3 }).into();
    let mut session = playing("121212", Players::TWO_PEOPLE, Some(folder.path()));
    let mut ended = 0;
    for command in [
        win(),
        Command::Save {
            path: path.clone(),
            overwrite,
        },
        BoardCommand::Undo.into(),
        BoardCommand::Redo.into(),
        BoardCommand::Undo.into(),
        win(),
        Command::Replay(Some(7)),
        win(),
        Command::Back,
        Command::Rematch,
        Command::Load(path),
    ] {
        for event in session.apply(command).unwrap() {
            ended += usize::from(matches!(event, Event::Ended(_)));
        }
    }
    let record = std::fs::read_to_string(folder.path().join("records/profile-default.jsonl"));
    assert_eq!((ended, record.unwrap().lines().count()), (6, 1));
    assert_eq!(session.tally().to_string(), "A wins 1, B wins 0, Draws 0");
}

#[test]
fn an_autosave_that_has_failed_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("unfinished");
    std::fs::write(&obstacle, "").unwrap();
    let mut session = playing("4", Players::TWO_PEOPLE, Some(folder.path()));
    assert!(session.autosaved().is_none());
    std::fs::remove_file(obstacle).unwrap();
    let square = Square { column: 0, row: 0 };
    session.apply(BoardCommand::Play(square)).unwrap();
    assert_eq!(session.resumable().unwrap().game.position(), "41");
    assert!(session.autosaved().is_some());
}
