//! The analysis board: the one way to walk a game, and to try other moves in it.

use super::view::BoardView;
use crate::app::session::coaching::Coaching;
use crate::app::session::command::{BoardCommand, Walk};
use crate::app::session::event::Event;
use crate::app::session::host::Host;
use crate::app::session::refusal::Refusal;
use crate::app::session::tree;
use crate::coach::{Review, ReviewedMove};
use crate::game::{Game, Square};
use crate::store::{Role, SavedGame};

/// A cursor in the tree of a game.
#[derive(Clone)]
pub(in crate::app::session) struct AnalysisActivity {
    /// The chosen line, with the moves beyond the cursor undone.
    pub(crate) board: Game,
    /// Without the coach, a game in play can be looked through and stay rated.
    pub(crate) is_coached: bool,
}

impl AnalysisActivity {
    /// At the position after these moves, on the first line of the tree that has them.
    pub(crate) fn new(saved: &SavedGame, moves: &[Square], is_coached: bool) -> Self {
        let branches = tree::branches(saved);
        let line = branches.iter().find(|it| it.moves.starts_with(moves));
        let board = line_to(saved, line.map_or(moves, |it| it.moves), moves.len());
        Self { board, is_coached }
    }

    pub(crate) fn view<'a>(&'a self, saved: &SavedGame, coaching: &'a Coaching) -> BoardView<'a> {
        let (game, advice) = (&self.board, &coaching.advice);
        let reviewed = (coaching.review_of(&saved.game)).and_then(|it| self.reviewed_move(it));
        let mistake = reviewed.filter(|it| it.is_mistake()).map(|it| &it.reason);
        let reason = mistake.or(advice.hint.as_ref().map(|hint| &hint.reason));
        BoardView {
            advice: (self.is_coached && !game.is_over()).then_some(advice),
            awaits_move: !game.is_over(),
            ..BoardView::explaining(game, reason)
        }
    }

    /// What a review says of the last move on the board, if that is one of its game's.
    pub(crate) fn reviewed_move<'a>(&self, review: &'a Review) -> Option<&'a ReviewedMove> {
        let moves = self.board.moves();
        let index = moves.len().checked_sub(1)?;
        (review.game.moves().starts_with(moves)).then(|| &review.moves[index])
    }

    /// The place among the branches of the line on the board.
    pub(crate) fn chosen_branch(&self, saved: &SavedGame) -> usize {
        let line = [self.board.moves(), self.board.undone_moves()].concat();
        let branches = tree::branches(saved);
        branches.iter().position(|it| it.moves == line).unwrap_or(0)
    }

    pub(crate) fn apply_to_board(
        &mut self,
        command: BoardCommand,
        saved: &mut SavedGame,
        host: &mut Host,
    ) -> Result<(), Refusal> {
        let hinted = host.coaching.advice.hint.as_ref().map(|hint| hint.square);
        match command {
            BoardCommand::Play(square) => self.try_move(square, saved, host)?,
            BoardCommand::Undo => self.walk(Walk::Back, saved, host)?,
            BoardCommand::Redo => self.walk(Walk::Forward, saved, host)?,
            BoardCommand::Hint => return host.ask_for_hint(&self.board),
            // A hint is always on show here, so the last move comes first.
            BoardCommand::Why(square) => {
                let hinted = hinted.filter(|_| self.board.moves().is_empty());
                return host.ask_why(&self.board, square.or(hinted));
            }
        }
        Self::announce(host);
        Ok(())
    }

    /// Tells that the cursor has moved.
    pub(crate) fn announce(host: &mut Host) {
        host.forget_board();
        host.events.push(Event::Walked);
    }

    pub(crate) fn walk(
        &mut self,
        walk: Walk,
        saved: &SavedGame,
        host: &Host,
    ) -> Result<(), Refusal> {
        let (branches, chosen) = (tree::branches(saved), self.chosen_branch(saved));
        let shown = self.board.moves().len();
        let start_of = |index: usize| match index {
            0 => Some((0, shown.min(branches[chosen].from + 1))),
            _ => Some((index, branches.get(index)?.from + 1)),
        };
        let (index, shown) = match walk {
            Walk::Back => (chosen, shown.saturating_sub(1)),
            Walk::Forward => (chosen, shown + 1),
            Walk::To(moves) => (chosen, moves),
            Walk::Line(0) if chosen == 0 => (0, shown),
            Walk::Line(index) => start_of(index).ok_or(Refusal::NoSuchLine)?,
            Walk::At(index, moves) if index < branches.len() => (index, moves),
            Walk::At(..) => return Err(Refusal::NoSuchLine),
            Walk::NextLine(_) if branches.len() == 1 => (0, shown),
            Walk::NextLine(step) => {
                let index = (chosen as isize + step).rem_euclid(branches.len() as isize);
                start_of(index as usize).ok_or(Refusal::NoSuchLine)?
            }
            Walk::NextMistake => {
                let review = host.coaching.review_of(&saved.game);
                let mistake = review.and_then(|it| next_mistake(it, shown));
                (0, mistake.ok_or(Refusal::NoMistake)?)
            }
        };
        self.board = line_to(saved, branches[index].moves, shown);
        Ok(())
    }

    /// A move that the tree does not have opens a side line.
    fn try_move(
        &mut self,
        square: Square,
        saved: &mut SavedGame,
        host: &Host,
    ) -> Result<(), Refusal> {
        if self.board.undone_moves().first() == Some(&square) {
            return self.walk(Walk::Forward, saved, host);
        }
        let after = self.board.after(square)?;
        let is_at_the_end = self.board.moves() == saved.game.moves() && !saved.game.is_over();
        if saved.role == Role::Study && is_at_the_end {
            saved.game.play(square)?;
        }
        tree::add(saved, after.moves())?;
        *self = Self::new(saved, after.moves(), self.is_coached);
        Ok(())
    }

    /// Removes the side line on the board, and the lines that leave it.
    pub(crate) fn cut(&mut self, saved: &mut SavedGame, host: &mut Host) -> Result<(), Refusal> {
        let branch = tree::branches(saved)[self.chosen_branch(saved)];
        let stem = branch
            .moves
            .get(..=branch.from)
            .filter(|_| branch.depth > 0);
        let stem = stem.ok_or(Refusal::MainLine)?.to_vec();
        saved.side_lines.retain(|line| !line.starts_with(&stem));
        saved.comments.cut(&stem);
        *self = Self::new(saved, &stem[..stem.len() - 1], self.is_coached);
        Self::announce(host);
        Ok(())
    }
}

/// A line of the tree, with so many of its moves on the board.
fn line_to(saved: &SavedGame, line: &[Square], shown: usize) -> Game {
    let mut board = saved.game.first_moves(0);
    for &square in line {
        // Every line of the tree is legal.
        let _ = board.play(square);
    }
    while board.moves().len() > shown {
        board.undo();
    }
    board
}

fn next_mistake(review: &Review, after: usize) -> Option<usize> {
    let mistakes = review.moves.iter().filter(|it| it.is_mistake());
    let numbers = mistakes.map(|it| it.number);
    numbers.min_by_key(|&number| number <= after)
}
