//! The analysis board: the one way to walk a game, and to try other moves in it.

use std::sync::Arc;

use super::{Activity, GameActivity, Next};
use crate::app::session::action::{Action, Offers, Rank, Verb};
use crate::app::session::coaching::{self, Query};
use crate::app::session::context::Context;
use crate::app::session::input::Input;
use crate::app::session::job::{JobKind, Work};
use crate::app::session::reader::{named_move, number, read_move, read_position, switch};
use crate::app::session::refusal::{Refusal, refuse};
use crate::app::session::view::{
    BoardView, Choice, Dialog, Extra, Message, Prompt, Standing, Tone, Tree, View,
};
use crate::app::session::{notes, tree};
use crate::app::wording::{self, Voice, phrases};
use crate::coach::{Review, ReviewedMove};
use crate::game::{Game, Side, Square};
use crate::store::{Role, SavedGame};

/// How many moves of each line the list of lines shows.
const MOVES_LISTED: usize = 9;

/// A cursor in the tree of a game's lines.
pub(in crate::app::session) struct Analysis {
    pub(crate) game: GameActivity,
    /// The chosen line, with the moves beyond the cursor undone.
    board: Game,
    pub(crate) scope: Scope,
    /// Whether the transcript has yet to say what the analysis board is.
    is_new: bool,
}

/// How much the coach says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app::session) enum Scope {
    /// The coach says nothing, so that a game in play can be looked through and stay rated.
    Look,
    /// The review's verdict on the next move of the game, shown on the board before it.
    Review,
    /// The value of every move, the best line and its reason.
    Values,
}

impl Analysis {
    /// Opens the analysis board after `moves`, on the first line of the tree that starts with them.
    pub(crate) fn new(game: GameActivity, moves: &[Square], scope: Scope) -> Self {
        let board = board_after(&game.saved, moves);
        Self {
            game,
            board,
            scope,
            is_new: true,
        }
    }

    pub(crate) fn move_to(&mut self, moves: &[Square], cx: &mut Context) {
        self.board = board_after(&self.game.saved, moves);
        cx.change_board();
    }

    /// The number of the line on the board. The main line is 0.
    fn line(&self) -> usize {
        let moves = [self.board.moves(), self.board.undone_moves()].concat();
        let branches = tree::branches(&self.game.saved);
        branches
            .iter()
            .position(|branch| branch.moves == moves)
            .unwrap_or(0)
    }

    /// How many moves the text is ahead of the board. It is 1 on the main line of a review, which
    /// shows the position before the move that it discusses, and otherwise 0.
    fn lead(&self, line: usize) -> usize {
        usize::from(self.scope == Scope::Review && line == 0)
    }

    /// How many moves come before the one that the text is about.
    pub(crate) fn moves_before_subject(&self) -> usize {
        (self.board.moves().len() + self.lead(self.line())).saturating_sub(1)
    }

    fn review<'a>(&self, cx: &'a Context) -> Option<&'a Arc<Review>> {
        cx.coaching.review_of(&self.game.saved.game)
    }

    /// What the review says of the move that the text is about, if that is one of the game's.
    fn reviewed<'a>(&self, cx: &'a Context) -> Option<(&'a Review, &'a ReviewedMove)> {
        let (review, moves) = (self.review(cx)?, self.board.moves());
        let index = (moves.len() + self.lead(0)).checked_sub(1)?;
        let is_of_the_game = review.game.moves().starts_with(moves);
        is_of_the_game.then_some((review, review.moves.get(index)?))
    }

    fn mistake<'a>(&self, cx: &'a Context) -> Option<(&'a Review, &'a ReviewedMove)> {
        (self.reviewed(cx)).filter(|(_, reviewed)| reviewed.is_mistake())
    }

    /// Shows the first `moves` moves of a line. When the player is only looking back, reaching the
    /// game's last move closes the analysis board.
    fn go_to(&mut self, line: usize, moves: usize, cx: &mut Context) -> Result<Next, Refusal> {
        let (saved, branches) = (&self.game.saved, tree::branches(&self.game.saved));
        let branch = branches.get(line).ok_or("there is no such line")?;
        self.board = line_to(saved, &branch.moves, moves);
        cx.change_board();
        let is_over = self.scope == Scope::Look && self.board.moves() == saved.game.moves();
        Ok(if is_over { Next::Close } else { Next::Stay })
    }

    /// Goes to the first move in which a line differs from the one on the board.
    fn go_to_line(&mut self, line: usize, cx: &mut Context) -> Result<Next, Refusal> {
        let (branches, shown) = (tree::branches(&self.game.saved), self.board.moves().len());
        let moves = match (line, self.line()) {
            (0, 0) => shown,
            (0, chosen) => shown.min(branches[chosen].from + 1),
            _ => branches.get(line).map_or(0, |branch| branch.from + 1),
        };
        self.go_to(line, moves, cx)
    }

    fn go_to_next_mistake(&mut self, cx: &mut Context) -> Result<Next, Refusal> {
        let shown = self.board.moves().len() + self.lead(0);
        let moves = self.review(cx).into_iter().flat_map(|review| &review.moves);
        let mistakes = moves.filter(|reviewed| reviewed.is_mistake());
        let next = mistakes.min_by_key(|mistake| mistake.number <= shown);
        let number = next.ok_or("the review has found no mistake")?.number;
        self.go_to(0, number - self.lead(0), cx)
    }

    /// Plays a move on the analysis board. A move that the tree does not have opens a side line.
    fn try_move(&mut self, square: Square, cx: &mut Context) -> Result<Next, Refusal> {
        if self.board.undone_moves().first() == Some(&square) {
            return self.go_to(self.line(), self.board.moves().len() + 1, cx);
        }
        let (after, saved) = (self.board.after(square)?, &mut self.game.saved);
        if saved.role == Role::Study
            && self.board.moves() == saved.game.moves()
            && !saved.game.is_over()
        {
            saved.game.play(square)?;
        }
        tree::add(saved, after.moves())?;
        self.move_to(after.moves(), cx);
        Ok(Next::Stay)
    }

    fn lines(&self) -> Dialog {
        let (game, chosen) = (&self.game.saved.game, self.line());
        let branches = tree::branches(&self.game.saved).into_iter().enumerate();
        let rows = branches.map(|(number, branch)| {
            let moves = &branch.moves[branch.from..];
            let moves = wording::typed_moves(self.voice(), game.rules(), moves, MOVES_LISTED);
            let mark = if number == chosen { '*' } else { ' ' };
            let indent = " ".repeat(branch.depth.min(8));
            let label = match number {
                0 => format!("{mark} main: {moves}"),
                _ => format!(
                    "{mark} {indent}{number}, from move {}: {moves}",
                    branch.from + 1
                ),
            };
            Choice::new("", label, Verb::Line.with(number))
        });
        Dialog {
            chosen,
            ..Dialog::page("Lines", "").with_rows(rows.collect())
        }
    }

    /// `Move 7 of 14: bin 3, blunder`, or on a side line `Line 2, move 8: bin 5`.
    fn whereabouts(&self, cx: &Context) -> String {
        let (line, board) = (self.line(), &self.board);
        let moves = [board.moves(), board.undone_moves()].concat();
        let Some(index) = (board.moves().len() + self.lead(line)).checked_sub(1) else {
            return "The start".to_owned();
        };
        let Some(square) = moves.get(index) else {
            return "The end".to_owned();
        };
        let mut played = wording::place(self.voice(), board.rules(), *square);
        if let Some((_, reviewed)) = self.reviewed(cx) {
            played += &format!(", {}", wording::remark(reviewed));
        }
        match line {
            0 => format!("Move {} of {}: {played}", index + 1, moves.len()),
            _ => format!("Line {line}, move {}: {played}", index + 1),
        }
    }

    /// Any comment, and what the coach has to say of the board so far, a paragraph at a time.
    fn notes(&self, cx: &Context) -> Vec<String> {
        let (voice, board, saved) = (self.voice(), &self.board, &self.game.saved);
        let comment = saved.comments.get(board.moves());
        let mut notes = Vec::from_iter(comment.map(|text| format!("Comment: {text}")));
        match tree::transposition(saved, board.moves()) {
            Some(0) => notes.push("The main line reaches this board too.".to_owned()),
            Some(line) => notes.push(format!("Line {line} reaches this board too.")),
            None => {}
        }
        let mistake = self.mistake(cx);
        notes.extend(mistake.map(|(_, mistake)| wording::move_note(voice, mistake)));
        notes.extend(board.outcome().map(|outcome| match self.game.is_personal {
            true => self.game.personal_result(outcome),
            false => phrases::result(voice, board, outcome),
        }));
        let (advice, review) = (&cx.coaching.advice, self.review(cx));
        match (self.scope, review) {
            (Scope::Review, Some(review)) if board.moves() == review.game.moves() => {
                notes.push(wording::story(voice, review));
                notes.extend(cx.coaching.departure.clone());
            }
            (Scope::Review, _) => {
                notes.extend(mistake.map(|(review, mistake)| {
                    BoardView::of_mistake(review, mistake, cx.options.has_symbols()).1
                }));
            }
            // After a mistake, the hint's reason is left out: the mistake's matters more, and both
            // would not fit beside the board.
            (Scope::Values, _) => notes.extend(wording::advice(
                voice,
                board,
                advice.hint.as_ref(),
                mistake.is_none(),
                &advice.best_line,
            )),
            _ => {}
        }
        notes
    }

    fn plain_board(&self, cx: &Context) -> BoardView {
        let shows_values = self.scope == Scope::Values && !self.board.is_over();
        BoardView {
            values: shows_values.then(|| cx.coaching.advice.values.clone()),
            awaits_move: !self.board.is_over(),
            is_swapped: self.game.is_swapped,
            names_cells: self.scope != Scope::Look,
            ..BoardView::of(&self.board)
        }
    }

    fn lit_board(&self, cx: &Context) -> BoardView {
        let mut board = self.plain_board(cx);
        let Some((review, mistake)) = self.mistake(cx) else {
            return cx.coaching.advice.with_hint(board);
        };
        board.lit = mistake.reason.highlights();
        if self.scope == Scope::Review {
            let (marked, _) = BoardView::of_mistake(review, mistake, cx.options.has_symbols());
            board.signs = marked.signs;
        }
        board
    }
}

impl Activity for Analysis {
    fn board(&self) -> &Game {
        &self.board
    }

    fn voice(&self) -> Voice<'_> {
        self.game.voice()
    }

    fn offer(&self, offers: &mut Offers, cx: &Context) {
        use {Rank::*, Verb::*};
        let (saved, is_open) = (&self.game.saved, !self.board.is_over());
        let review = self.review(cx);
        let has_mistakes =
            review.is_some_and(|review| review.moves.iter().any(ReviewedMove::is_mistake));
        let has_lines = tree::branches(saved).len() > 1;
        let has_moves = !saved.game.moves().is_empty();
        offers.add(Main, &[Previous, Forward]);
        if has_mistakes {
            offers.add(Main, &[NextMistake]);
        }
        offers.add(Main.when(review.is_some()).only(has_moves), &[Replay]);
        let has_values = self.scope == Scope::Values;
        offers.add(Main.when(!has_values), &[Values]);
        offers.add(Main.when(has_values), &[Why]);
        offers.add(Main.when(has_values).only(is_open), &[PlayOn]);
        offers.add(Main, &[Back]);
        offers.add(Listed.only(has_lines), &[NextLine, PreviousLine]);
        offers.add(Listed.only(self.line() > 0), &[Cut, Promote]);
        offers.add(Listed.only(is_open), &[Hint, WhatIf]);
        offers.add(Listed.only(has_moves), &[Review, Mistakes]);
        offers.add(
            Listed,
            &[Line, ToStart, ToEnd, GoTo, Comment, Edit, Position, Save],
        );
    }

    fn prompt(&self, cx: &Context) -> Prompt<'_> {
        let (board, form) = (&self.board, phrases::move_form(self.board.rules()));
        let mover = match self.game.is_personal {
            true => self.voice().who(board, board.side_to_move()).to_string(),
            false => board.symbol(board.side_to_move()).to_string(),
        };
        Prompt::from(match &cx.row {
            Some(row) => phrases::which_column(row),
            None if board.is_over() => "Analysis (undo, back, help): ".to_owned(),
            None => format!("Analysis, {mover} to move ({form}): "),
        })
    }

    fn read(&self, word: String, input: &mut Input, cx: &Context) -> Result<Action, Refusal> {
        // No game is lost by setting up another board here, so even a script may do so at any time.
        match read_position(&word, input, &Game::new(self.board.rules()), cx) {
            Some(position) => Ok(position),
            None => read_move(&word, input, &self.board, cx),
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Next, Refusal> {
        let (verb, operand) = match *action {
            Action::Play(square) => return self.try_move(square, cx),
            Action::GoTo { line, number } => {
                return self.go_to(line, number.saturating_sub(self.lead(line)), cx);
            }
            Action::Do(verb, ref operand) => (verb, operand),
            _ => return Ok(Next::Pass),
        };
        let (line, lines) = (self.line(), tree::branches(&self.game.saved).len());
        let (moves, times) = (self.board.moves().to_vec(), number(operand).unwrap_or(1));
        match verb {
            Verb::Previous => return self.go_to(line, moves.len().saturating_sub(times), cx),
            Verb::Forward => return self.go_to(line, moves.len().saturating_add(times), cx),
            Verb::ToStart => return self.go_to(line, 0, cx),
            Verb::ToEnd => return self.go_to(line, usize::MAX, cx),
            Verb::GoTo if !operand.is_empty() => {
                let wanted = number(operand).ok_or("name a move by its number")?;
                return self.go_to(line, wanted.saturating_sub(self.lead(line)), cx);
            }
            Verb::Line if operand.is_empty() => {
                cx.out.open(self.lines());
                cx.out.log("Type line N, or line main, to go to one.");
            }
            Verb::Line => return self.go_to_line(number(operand).unwrap_or(0), cx),
            Verb::NextLine => return self.go_to_line((line + 1) % lines, cx),
            Verb::PreviousLine => return self.go_to_line((line + lines - 1) % lines, cx),
            Verb::NextMistake => return self.go_to_next_mistake(cx),
            Verb::Cut => {
                let fork = tree::cut(&mut self.game.saved, line, cx)?;
                self.move_to(&fork, cx);
            }
            Verb::Promote if line == 0 => return refuse("this is the main line already"),
            Verb::Promote => {
                let whole_line = [&moves, self.board.undone_moves()].concat();
                let promoted = line_to(&self.game.saved, &whole_line, usize::MAX);
                tree::promote(&mut self.game.saved, promoted)?;
                self.move_to(&moves, cx);
                cx.out
                    .say("This is now the main line, and the old one is a side line.");
            }
            Verb::Hint => cx.ask(Query::hint(&self.board)?),
            Verb::Why | Verb::WhatIf => {
                // The analysis board always shows a hint, so a bare `why` explains the move that
                // the text is about. It explains the hint only at the start of the game.
                let hinted = cx.coaching.advice.suggested().filter(|_| moves.is_empty());
                let next = self.board.undone_moves().first().copied();
                let subject = next.filter(|_| self.lead(line) > 0).or(hinted);
                let named = named_move(operand, &self.board)?;
                cx.ask(Query::why(&self.board, named.or(subject))?);
            }
            Verb::Values => {
                let is_reviewed = self.review(cx).is_some();
                self.scope = match switch(operand, self.scope == Scope::Values) {
                    true => Scope::Values,
                    false if is_reviewed && cx.out.has_keys() => Scope::Review,
                    false => Scope::Look,
                };
                coaching::announce_values(self.scope == Scope::Values, &self.board, cx);
            }
            Verb::Comment => notes::comment(&mut self.game.saved, &moves, operand, cx)?,
            _ => return Ok(Next::Pass),
        }
        Ok(Next::Stay)
    }

    fn view(&self, cx: &Context) -> View {
        let (review, line) = (self.review(cx), self.line());
        let share = |side| {
            let figure = format!("{}% best", review?.percent_best(side)?);
            Some(Standing {
                side: Some(side),
                name: self.game.short_name(side),
                figure,
            })
        };
        let mover = self.voice().who(&self.board, self.board.side_to_move());
        let title = review.map_or("Analysis", |_| "Review");
        View {
            subtitle: match self.scope == Scope::Values && !self.board.is_over() {
                true => format!("values for {mover}"),
                false => String::new(),
            },
            standings: Side::BOTH.into_iter().filter_map(share).collect(),
            headline: (None, self.whereabouts(cx)),
            text: match cx.out.news.is_empty() {
                true => self.notes(cx).into_iter().map(Message::news).collect(),
                false => Vec::new(),
            },
            is_wordy: self.scope == Scope::Values,
            extra: Extra::Tree(Tree {
                branches: tree::branches(&self.game.saved),
                cursor: (line, self.board.moves().len() + self.lead(line)),
                review: review.cloned(),
            }),
            ..View::new(title, self.lit_board(cx))
        }
    }

    fn announce(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_new) {
            cx.out.last_described = None;
            cx.out.log(
                "\nAnalysis board. Play any move for either side; undo and redo walk the line.\n\
                 Type lines for the side lines, play to play on, back to leave, or help.",
            );
        }
        let whereabouts = self.whereabouts(cx);
        cx.out.push(Tone::Heading, whereabouts);
        // Cells are not highlighted for a script, whose boards have a fixed form, or for a screen
        // reader, where the notes name them.
        let is_seen = self.game.is_personal && !cx.out.describes;
        let board = if is_seen {
            self.lit_board(cx)
        } else {
            self.plain_board(cx)
        };
        cx.out.show(board, self.voice(), false);
        self.notes(cx).into_iter().for_each(|note| cx.out.log(note));
    }

    fn task(&self, cx: &Context) -> Option<JobKind> {
        let is_wanted = self.scope == Scope::Values && !self.board.is_over();
        (is_wanted && !cx.coaching.advice.values.is_complete).then_some(JobKind::Advice)
    }

    fn work(&self, cx: &mut Context) -> Option<Work> {
        Some(coaching::advise(self.board.clone(), true, cx))
    }
}

/// The first line of the tree that starts with these moves, with just those on the board.
fn board_after(saved: &SavedGame, moves: &[Square]) -> Game {
    let branches = tree::branches(saved);
    let mut lines = branches.iter().map(|branch| &branch.moves[..]);
    let line = lines.find(|line| line.starts_with(moves));
    line_to(saved, line.unwrap_or(moves), moves.len())
}

/// A line of the tree, with only the first `shown` of its moves on the board.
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
