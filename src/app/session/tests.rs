//! A session under a long run of random actions, valid or not, and what other tests may read of it.

use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::activity::Answer;
use super::*;
use crate::game::{Game, Players, Seat, Size, Square, Variant};
use crate::player::Level;
use crate::store::SavedGame;
use crate::store::record::PastGame;

impl Session {
    /// The open game or replay.
    pub(crate) fn game(&self) -> &SavedGame {
        &self.stack.open_game().expect("a game has started").saved
    }

    pub(crate) fn past_games(&mut self) -> Vec<PastGame> {
        self.cx.recorder.history().unwrap().games().to_vec()
    }

    pub(crate) fn is_flawless(&self) -> bool {
        self.stack.practice.as_ref().unwrap().training.is_flawless()
    }

    /// All that two front ends could disagree about.
    pub(crate) fn summary(&mut self) -> String {
        let (recorded, game) = (self.past_games().len(), self.stack.open_game().unwrap());
        let saved = &game.saved;
        format!(
            "{} by {}; level {}; undo {}; values {}; replay {}; {} lines; {}; {recorded} recorded; warn {:?}",
            saved.game.position(),
            saved
                .game
                .players()
                .lone_person()
                .map_or("people", |_| "computer"),
            game.strength(),
            saved.undo,
            self.cx.coaching.shows_values,
            game.replay.is_some(),
            tree::branches(saved).len(),
            game.tally(),
            self.cx.choices.warn,
        )
    }
}

struct Monkey<'a> {
    dice: ChaCha8Rng,
    folder: &'a Path,
    /// An answer that is kept back while the game moves on.
    late_answer: Option<JobReport>,
}

impl Monkey<'_> {
    fn step(&mut self, session: &mut Session) -> Result<(), Refusal> {
        let path = self.folder.join(self.dice.random_range(0..9).to_string());
        let level = self.pick(&["random", "easy"]);
        let (verb, operand) = match self.dice.random_range(0..520) {
            0..4 => (Verb::New, String::new()),
            4..12 => (Verb::Rematch, String::new()),
            12 => (Verb::Save, path.display().to_string()),
            13..16 => (Verb::Load, path.display().to_string()),
            16..24 => (Verb::Level, level.to_owned()),
            24..30 => (Verb::Resign, String::new()),
            30..36 => (Verb::Replay, self.dice.random_range(0..50).to_string()),
            36..42 => (Verb::Back, String::new()),
            42..100 => (Verb::Undo, String::new()),
            100..130 => (Verb::Redo, String::new()),
            130..170 => return session.act(Action::Play(self.any_square())),
            170..180 => match self.late_answer.take() {
                Some(answer) => return session.take_report(answer),
                None => {
                    self.late_answer = first_report(session);
                    (Verb::Undo, String::new())
                }
            },
            180..194 => {
                let (verb, operand) = self.pick(&[
                    (Verb::LookBack, ""),
                    (Verb::GoTo, "3"),
                    (Verb::NextLine, ""),
                    (Verb::Line, "2"),
                    (Verb::Cut, ""),
                    (Verb::Promote, ""),
                    (Verb::PlayOn, level),
                    (Verb::Resume, ""),
                    (Verb::BestOf, "3"),
                    (Verb::BestOf, "off"),
                    (Verb::Names, "Zoë, Bo"),
                    (Verb::Warn, "second"),
                    (Verb::Warn, "off"),
                    (Verb::Analyse, ""),
                ]);
                (verb, operand.to_owned())
            }
            194..200 => return session.act(Action::Dismiss),
            _ => return self.go_on(session),
        };
        match session.offers().of(verb) {
            Some(_) => session.act(verb.with(operand)),
            None => Ok(()),
        }
    }

    fn go_on(&mut self, session: &mut Session) -> Result<(), Refusal> {
        if let Some(Dialog {
            reply: Reply::YesOrNo(action),
            ..
        }) = &session.cx.out.dialog
        {
            return session.act(Action::Confirmed(action.clone()));
        }
        if session.stack.table_in_front().is_none() {
            let longest = self.pick(&[4, 8, 8, Rules::MAX_SIDE]);
            let [width, height, connect] = [(); 3].map(|()| self.dice.random_range(1..=longest));
            let board = Answer::Board(
                self.pick(Variant::ALL),
                Some(Size { width, height }),
                Some(connect),
            );
            let [two, alone, demo] =
                [Mode::TwoPlayer, Mode::Computer, Mode::Demo].map(Answer::Mode);
            let first = Answer::First(self.pick(&[Seat::Person, Seat::Computer]));
            return session.act(Action::Answer(self.pick(&[
                board,
                board,
                two,
                alone,
                demo,
                first,
                Answer::Call(Coin::Heads),
            ])));
        }
        if let Some(report) = first_report(session) {
            return session.take_report(report);
        }
        let legal = session
            .stack
            .board()
            .legal_moves()
            .choose(&mut self.dice)
            .copied();
        match session.offers().of(Verb::Go) {
            Some(_) => session.act(Verb::Go.action()),
            None => session.act(Action::Play(legal.unwrap_or_else(|| self.any_square()))),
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
    session.cx.job = None;
    // The coach would take most of the time, and has tests of its own.
    session
        .task()
        .filter(|kind| matches!(kind, JobKind::Move | JobKind::Demo))?;
    session.job()?.finish(&|_, _| {}).into_iter().next()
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
        session.begin();
        session
            .act(Action::Answer(Answer::Mode(Mode::TwoPlayer)))
            .unwrap();
        for _ in 0..2_000 {
            let before = session.game().game.clone();
            if monkey.step(&mut session).is_err() {
                assert_eq!(session.game().game, before);
                refused += 1;
            }
            session.take_events();
            let (game, replay) = (&session.game().game, replay(&session.game().game));
            assert_eq!(
                (game.board(), game.outcome()),
                (replay.board(), replay.outcome())
            );
            let state = session.stack.saved_state(session.cx.choices.warn);
            if let Some(saved) = state.filter(|state| state.front.is_some() || game.is_over()) {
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
    session.begin();
    session
}

#[test]
fn an_answer_that_arrives_after_an_undo_is_dropped() {
    let mut session = playing("445", Players::PERSON_FIRST, None);
    let answer = first_report(&mut session).unwrap();
    session.act(Verb::Undo.action()).unwrap();
    session.take_events();
    session.take_report(answer).unwrap();
    assert!(session.take_events().is_empty());
    assert_eq!(session.game().game.position(), "44");
}

#[test]
fn mistakes_wait_for_one_review_and_for_none_where_there_are_no_exercises() {
    let mut session = playing("4455316", Players::TWO_PEOPLE, None);
    session.act(Verb::Mistakes.action()).unwrap();
    assert_eq!(session.task(), Some(JobKind::Review));
    let said = crate::app::console::transcript(&mut session, "back".as_bytes());
    assert!(said.contains("Find a better move"), "{said}");
    let mut session = playing("4455316", Players::TWO_PEOPLE, None);
    crate::app::console::transcript(&mut session, "review".as_bytes());
    session.act(Verb::Mistakes.action()).unwrap();
    assert_eq!(session.task(), Some(JobKind::Exercise));

    let mut session = Session::new(LaunchOptions {
        rules: Rules::new(Variant::Classic, 20, 20, 4).unwrap(),
        mode: Some(Mode::TwoPlayer),
        moves: Some("4,4".to_owned()),
        ..LaunchOptions::default()
    });
    session.begin();
    let refusal = session.act(Verb::Mistakes.action()).unwrap_err();
    assert!(refusal.to_string().contains("too big to solve"));
    assert_eq!(session.task(), None);
}

#[test]
fn a_game_finishes_once_however_often_it_is_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game").display().to_string();
    let mut session = playing("121212", Players::TWO_PEOPLE, Some(folder.path()));
    let script = format!("1 save {path}\nundo redo undo 1 replay 7 1 back yes load {path}");
    let said = crate::app::console::transcript(&mut session, script.as_bytes());
    let record = std::fs::read_to_string(folder.path().join("records/profile-default.jsonl"));
    assert_eq!(
        (
            said.matches("Player A wins").count(),
            record.unwrap().lines().count()
        ),
        (6, 1)
    );
    assert!(session.summary().contains("A wins 1, B wins 0, Draws 0"));
}

#[test]
fn an_autosave_that_has_failed_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("unfinished");
    std::fs::write(&obstacle, "").unwrap();
    let mut session = playing("4", Players::TWO_PEOPLE, Some(folder.path()));
    assert!(session.cx.autosaver.kept().is_none());
    std::fs::remove_file(obstacle).unwrap();
    session
        .act(Action::Play(Square { column: 0, row: 0 }))
        .unwrap();
    assert_eq!(session.resumable().unwrap().game.position(), "41");
    assert!(session.close().unwrap().contains("is kept"));
}
