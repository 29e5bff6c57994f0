//! Puzzles, which have a board of their own in front of the game.

use rand::RngExt;

use super::job::{Found, Request, Work};
use super::{Command, Event, Refusal, Session};
use crate::coach::Training;
use crate::game::{Game, Rules, Square};

pub(super) struct Practice {
    training: Training,
    /// The training's board and, while it is being judged, the player's move.
    pub(super) board: Game,
    /// How many puzzles have been posed.
    posed: usize,
}

#[derive(Clone, Copy)]
pub(super) enum PracticeRequest {
    Next,
    Attempt(Square),
    GiveUp,
}

/// A job works on a copy of the training, and hands it back with what came of it.
pub(super) type PracticeFound = (Training, Option<Event>);

impl Session {
    pub(crate) fn training(&self) -> Option<&Training> {
        Some(&self.practice.as_ref()?.training)
    }

    /// The number of the puzzle on the board, from 1.
    pub(crate) fn puzzle_number(&self) -> usize {
        self.practice.as_ref().map_or(0, |practice| practice.posed)
    }

    /// The first run of puzzles follows from the seed alone, and each later one differs.
    pub(super) fn start_puzzles(&mut self, rules: Option<Rules>, depth: Option<usize>) {
        let rules = rules.unwrap_or(self.rules());
        let seed = std::mem::replace(&mut self.options.seed, self.dice.random());
        self.practice = Some(Practice {
            training: Training::new(self.coach(), rules, seed, depth),
            board: Game::new(rules),
            posed: 0,
        });
        self.turn_page();
        self.jobs.ask(Request::Practice(PracticeRequest::Next));
        self.events.push(Event::PuzzlesStarted);
    }

    pub(super) fn run_in_practice(&mut self, command: Command) -> Result<(), Refusal> {
        let practice = self.practice.as_mut().ok_or(Refusal::NoPuzzle)?;
        let request = match command {
            _ if self.jobs.request.is_some() => return Err(Refusal::ComputersTurn),
            Command::NextPuzzle => PracticeRequest::Next,
            Command::Play(_) | Command::GiveUp if !practice.training.is_open() => {
                return Err(Refusal::NoPuzzle);
            }
            Command::Play(square) => {
                practice.board.play(square)?;
                PracticeRequest::Attempt(square)
            }
            Command::GiveUp => PracticeRequest::GiveUp,
            _ => return Err(Refusal::NotInPractice),
        };
        self.jobs.ask(Request::Practice(request));
        Ok(())
    }

    pub(super) fn practise(&self, request: PracticeRequest) -> Option<Work> {
        let mut training = self.training()?.clone();
        let moves_before = training.game().moves().len();
        Some(Box::new(move |limit, report| {
            let event = match request {
                PracticeRequest::Next => {
                    let found = training.next_puzzle(limit);
                    Some(found.map_or_else(Event::NoPuzzle, |()| Event::PuzzlePosed))
                }
                PracticeRequest::Attempt(square) => {
                    let response = training.attempt(square, limit);
                    response.map(|response| Event::Judged(response, moves_before))
                }
                PracticeRequest::GiveUp => training.give_up(limit).map(Event::GaveUp),
            };
            report(Found::Practice(Box::new((training, event))));
        }))
    }

    pub(super) fn take_practice(&mut self, (training, event): PracticeFound) {
        if let Some(practice) = &mut self.practice {
            practice.posed += usize::from(matches!(event, Some(Event::PuzzlePosed)));
            practice.board = training.game().clone();
            practice.training = training;
        }
        if let Some(Event::NoPuzzle(_)) = event {
            self.practice = None;
        }
        self.turn_page();
        self.events.extend(event);
    }
}
