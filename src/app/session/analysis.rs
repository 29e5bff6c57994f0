//! The analysis board: the one way to walk a game, try other moves in it, and play on from there.

use std::mem;

use super::job::Request;
use super::play::Pace;
use super::round::Round;
use super::{Branch, Event, Refusal, Session, Strength, tree};
use crate::coach::ReviewedMove;
use crate::game::{Game, MoveError, Players, Seat, Square};
use crate::store::SavedGame;

/// A cursor in the tree of the session's game.
pub(super) struct Analysis {
    /// The chosen line, with the moves beyond the cursor undone.
    pub(super) board: Game,
    /// Without the coach, a game in play can be looked through and stay rated.
    pub(super) is_coached: bool,
}

/// A way to move about the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Back,
    Forward,
    /// To the position after so many moves of the chosen line, or to its end.
    To(usize),
    /// To the start of the line at this place in [`Session::branches`].
    Line(usize),
    /// To the position after so many moves of the line at this place.
    At(usize, usize),
    /// To the next line, or with -1 to the one before.
    NextLine(isize),
    /// To the next move that the review finds fault with, or after the last to the first.
    NextMistake,
}

impl Session {
    pub(crate) fn branches(&self) -> Vec<Branch<'_>> {
        tree::branches(&self.round.saved)
    }

    /// The place in [`branches`](Self::branches) of the line on the board.
    pub(crate) fn chosen_branch(&self) -> usize {
        let line = [self.board().moves(), self.board().undone_moves()].concat();
        let branches = self.branches();
        branches.iter().position(|it| it.moves == line).unwrap_or(0)
    }

    /// What the review says of the last move on the analysis board, if that is one of the game's.
    pub(crate) fn reviewed_move(&self) -> Option<&ReviewedMove> {
        let (review, moves) = (self.review()?, self.board().moves());
        let index = moves.len().checked_sub(1)?;
        (review.game.moves().starts_with(moves)).then(|| &review.moves[index])
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.set_aside.is_some()
    }

    /// A game that has been reviewed opens at its key mistake.
    pub(super) fn analyse(&mut self, position: Option<Game>) {
        if let Some(game) = position.or_else(|| (!self.started).then(|| self.opening())) {
            let mut round = self.new_round(game);
            (round.counts, round.is_analysis) = (false, true);
            round.saved.assisted = self.keeps_a_record() || round.saved.auto;
            self.leave_for(round);
            self.analysis = None;
        }
        let mistake = self.review().and(self.key_mistake()).map(|it| it.number);
        let main = self.game().moves();
        let board = match (mistake, &self.analysis) {
            (None, Some(analysis)) => analysis.board.clone(),
            _ => self.line_to(main, mistake.unwrap_or(main.len())),
        };
        let is_coached = true;
        (self.analysis, self.setup) = (Some(Analysis { board, is_coached }), None);
        self.turn_page();
        self.events.push(Event::AnalysisOpened);
    }

    /// Opens the analysis board on a game from a file, with its side lines.
    pub(crate) fn analyse_saved(&mut self, mut saved: SavedGame) {
        self.identify(&mut saved);
        let mut round = Round::new(saved, false);
        (round.is_analysis, round.was_loaded) = (true, true);
        self.leave_for(round);
        self.analyse(None);
    }

    /// A line of the tree, with so many of its moves on the board.
    fn line_to(&self, line: &[Square], shown: usize) -> Game {
        let mut board = self.game().first_moves(0);
        for &square in line {
            // Every line of the tree is legal.
            let _ = board.play(square);
        }
        while board.moves().len() > shown {
            board.undo();
        }
        board
    }

    pub(super) fn walk(&mut self, step: Step) -> Result<(), Refusal> {
        let (branches, chosen) = (self.branches(), self.chosen_branch());
        let shown = self.board().moves().len();
        let start_of = |index: usize| match index {
            0 => Some((0, shown.min(branches[chosen].from + 1))),
            _ => Some((index, branches.get(index)?.from + 1)),
        };
        let (index, shown) = match step {
            Step::Back => (chosen, shown.saturating_sub(1)),
            Step::Forward => (chosen, shown + 1),
            Step::To(moves) => (chosen, moves),
            Step::Line(index) if index == chosen && index == 0 => (0, shown),
            Step::Line(index) => start_of(index).ok_or(Refusal::NoSuchLine)?,
            Step::At(index, moves) if index < branches.len() => (index, moves),
            Step::At(..) => return Err(Refusal::NoSuchLine),
            Step::NextLine(_) if branches.len() == 1 => (0, shown),
            Step::NextLine(step) => {
                let index = (chosen as isize + step).rem_euclid(branches.len() as isize);
                start_of(index as usize).ok_or(Refusal::NoSuchLine)?
            }
            Step::NextMistake => (0, self.next_mistake(shown).ok_or(Refusal::NoMistake)?),
        };
        let board = self.line_to(branches[index].moves, shown);
        let is_at_the_game = board.moves() == self.game().moves();
        match &mut self.analysis {
            Some(analysis) if !analysis.is_coached && is_at_the_game => return self.go_back(),
            Some(analysis) => analysis.board = board,
            None if is_at_the_game => return Ok(()),
            None => {
                let is_coached = self.shows_values();
                self.setup = None;
                self.analysis = Some(Analysis { board, is_coached });
            }
        }
        self.turn_page();
        self.events.push(Event::Walked);
        Ok(())
    }

    fn next_mistake(&self, after: usize) -> Option<usize> {
        let review = self.review()?;
        let numbers = review.moves.iter().filter(|it| it.is_mistake());
        numbers
            .map(|it| it.number)
            .min_by_key(|&number| number <= after)
    }

    /// A move that the tree does not have opens a side line.
    pub(super) fn try_move(&mut self, square: Square) -> Result<(), Refusal> {
        let analysis = self.analysis.as_ref().ok_or(Refusal::NotInAnalysis)?;
        if analysis.board.undone_moves().first() == Some(&square) {
            return self.walk(Step::Forward);
        }
        let after = analysis.board.after(square)?;
        let (moves, game) = (after.moves(), &mut self.round.saved.game);
        if self.round.is_analysis && analysis.board.moves() == game.moves() && !game.is_over() {
            game.play(square)?;
            self.round.finished |= game.is_over();
        }
        tree::add(&mut self.round.saved, moves)?;
        self.mark_assisted();
        self.show_line(moves);
        Ok(())
    }

    /// Moves the cursor to the position after these moves, which the tree holds.
    fn show_line(&mut self, moves: &[Square]) {
        let branches = self.branches();
        let line = branches.iter().find(|it| it.moves.starts_with(moves));
        let board = self.line_to(line.map_or(moves, |it| it.moves), moves.len());
        if let Some(analysis) = &mut self.analysis {
            analysis.board = board;
        }
        self.turn_page();
        self.events.push(Event::Walked);
    }

    /// The lines that leave it go with it.
    pub(super) fn cut_line(&mut self) -> Result<(), Refusal> {
        self.analysis.as_ref().ok_or(Refusal::NotInAnalysis)?;
        let branch = self.branches()[self.chosen_branch()];
        let stem = branch
            .moves
            .get(..=branch.from)
            .filter(|_| branch.depth > 0);
        let stem = stem.ok_or(Refusal::MainLine)?.to_vec();
        (self.round.saved.side_lines).retain(|line| !line.starts_with(&stem));
        self.show_line(&stem[..stem.len() - 1]);
        Ok(())
    }

    pub(super) fn replay(&mut self, number: Option<usize>) -> Result<(), Refusal> {
        let (board, played) = (self.board(), self.board().moves().len());
        let moves = match number {
            Some(wanted) if !(1..=played).contains(&wanted) => {
                return Err(Refusal::NoSuchMove { wanted, played });
            }
            Some(number) => number - 1,
            None if self.analysis.is_some() => played.saturating_sub(1),
            None => match self.key_mistake() {
                Some(mistake) => mistake.number - 1,
                None if played == 0 || self.review().is_some() => return Err(Refusal::NoMistake),
                None => {
                    self.mark_assisted();
                    self.jobs.ask(Request::Retry);
                    return Ok(());
                }
            },
        };
        self.start_replay(board.first_moves(moves));
        Ok(())
    }

    /// The review that a replay was waiting for has come.
    pub(super) fn retry_key_mistake(&mut self) {
        if let Err(refusal) = self.replay(None) {
            self.events.push(Event::Refused(refusal));
        }
    }

    /// The person takes the side to move.
    pub(super) fn play_on(&mut self, strength: Option<Strength>) -> Result<(), Refusal> {
        let board = &self.analysis.as_ref().ok_or(Refusal::NotInAnalysis)?.board;
        if board.is_over() {
            return Err(MoveError::GameOver.into());
        }
        let first = [Seat::Person, Seat::Computer][board.side_to_move().index()];
        let game = board.first_moves(board.moves().len());
        self.start_replay(game.with_players(Players::against_computer(first)));
        if let Some(strength) = strength {
            self.choose_level(strength);
            self.use_level(strength);
        }
        self.admit_limits();
        Ok(())
    }

    /// A replay of a replay takes its place, and the original game stays set aside.
    fn start_replay(&mut self, game: Game) {
        self.mark_assisted();
        let mut saved = self.round.saved.clone();
        if game.players() != saved.game.players() {
            saved.names = None;
        }
        (saved.game, saved.series, saved.id) = (game, None, None);
        saved.side_lines.clear();
        let mut replay = Round::new(saved, false);
        if replay.players() == self.round.players() {
            replay.home = self.round.home;
        }
        let analysis = self.analysis.take();
        self.close_replay();
        self.round.left_for_replay = self.round.left_for_replay.take().or(analysis);
        self.set_aside = Some(mem::replace(&mut self.round, replay));
        self.set_pace(Pace::Running);
        self.game_changed(Some(Event::ReplayStarted));
    }

    /// Brings back the game that was set aside, with the replay as a side line. Gives its moves.
    fn close_replay(&mut self) -> Option<Vec<Square>> {
        let replay = mem::replace(&mut self.round, self.set_aside.take()?);
        for branch in tree::branches(&replay.saved) {
            // A full tree is no reason to stay in the replay.
            let _ = tree::add(&mut self.round.saved, branch.moves);
        }
        // A replay that stays among the unfinished games does no harm.
        let _ = replay.slot.map(|slot| slot.clear());
        Some(replay.saved.game.moves().to_vec())
    }

    /// A replay that began on the analysis board ends there.
    pub(super) fn go_back(&mut self) -> Result<(), Refusal> {
        if self.analysis.take().is_none() {
            let moves = self.close_replay().ok_or(Refusal::NotAReplay)?;
            if let Some(analysis) = self.round.left_for_replay.take() {
                (self.analysis, self.setup) = (Some(analysis), None);
                self.show_line(&moves);
                return Ok(());
            }
        }
        self.game_changed(Some(Event::Returned));
        Ok(())
    }
}
