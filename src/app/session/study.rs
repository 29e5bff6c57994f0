//! Opens a game's review, its analysis board, its replays and its exercises.

use super::Session;
use super::action::Verb;
use super::activity::{Activity, GameActivity, Practice, Replay, Scope};
use super::coaching::{AfterReview, Query};
use super::options::Strength;
use super::rated::Help;
use super::refusal::{Refusal, refuse};
use super::settings;
use super::stack::Table;
use super::view::{Event, ReviewReport};
use crate::app::wording::count;
use crate::coach::{Coach, Course};
use crate::game::{Game, MoveError, Players, Seat, Side};
use crate::player::Level;
use crate::store::{self, Role, SavedGame};

impl Session {
    /// The open game or replay, or an error if it has no moves.
    fn game_with_moves(&self) -> Result<&Game, Refusal> {
        let game = self.stack.table().map(|table| table.game().board());
        Ok(game
            .filter(|game| !game.moves().is_empty())
            .ok_or("there are no moves to review")?)
    }

    /// The number of the move most worth another try: the person's key mistake, or the loser's in a
    /// game of two people. It is also found during a replay of that move, so that the player can
    /// try again.
    fn key_mistake(&self) -> Option<usize> {
        let mut tables = self.stack.game.iter().chain(&self.stack.replay);
        let review = tables.find_map(|table| self.cx.coaching.review_of(table.game().board()))?;
        let mistake = review.moral()?;
        let (before, in_play) = (
            &review.game.moves()[..mistake.number - 1],
            self.stack.table()?.game().board(),
        );
        in_play
            .moves()
            .starts_with(before)
            .then_some(mistake.number)
    }

    /// Opens the analysis board on another game, or else on the board in front. A game that has
    /// been reviewed opens at its key mistake.
    pub(super) fn analyse(&mut self, other: Option<SavedGame>) {
        let has_no_game = self.stack.practice.is_some() || self.stack.game.is_none();
        let is_at_menu = self.stack.start.is_open && self.cx.out.has_keys();
        let bare_board = || SavedGame::new(self.stack.reader().board().clone());
        if let Some(saved) = other.or_else(|| (has_no_game || is_at_menu).then(bare_board)) {
            self.take_up_study(saved);
        }
        let Some(table) = self.stack.table() else {
            return;
        };
        let game = table.game().board();
        let moves = match self.cx.coaching.review_of(game).and(self.key_mistake()) {
            Some(number) => game.moves()[..number].to_vec(),
            None => table.activity().board().moves().to_vec(),
        };
        self.stack.analyse(&moves, Scope::Values, &mut self.cx);
    }

    pub(super) fn analyse_text(&mut self, text: &str) -> Result<(), Refusal> {
        let imported =
            store::import_argument(text.as_ref(), self.stack.rules(), self.cx.options.counting)?;
        self.analyse(Some(imported.saved));
        Ok(())
    }

    /// Looking back through a game is the analysis board without the coach.
    pub(super) fn look_back(&mut self) {
        let scope = if self.cx.coaching.shows_values {
            Scope::Values
        } else {
            Scope::Look
        };
        if let Some((_, earlier)) = self.stack.board().moves().to_vec().split_last() {
            self.stack.analyse(earlier, scope, &mut self.cx);
        }
    }

    pub(super) fn review(&mut self, is_full: bool) -> Result<(), Refusal> {
        let game = self.game_with_moves()?.clone();
        let Some(review) = self.cx.coaching.review_of(&game).cloned() else {
            self.cx
                .ask(Query::Review(game, AfterReview::Show { is_full }));
            return Ok(());
        };
        let mistake = self.key_mistake();
        self.cx.help = Some(Help::Coach);
        // The full-screen view shows the review on the analysis board, and the console prints it.
        if self.cx.out.has_keys() {
            let shown = mistake.map_or(game.moves().len(), |number| number - 1);
            self.stack
                .analyse(&game.moves()[..shown], Scope::Review, &mut self.cx);
        } else if let Some(game) = self.stack.table().map(Table::game) {
            let (names, out) = (
                Side::BOTH.map(|side| game.name(side).map(str::to_owned)),
                &mut self.cx.out,
            );
            let report = ReviewReport {
                review,
                names,
                is_swapped: game.is_swapped,
                is_full,
                departure: self.cx.coaching.departure.clone(),
            };
            out.events.push(Event::Review(report.into()));
            let retry = mistake.map_or_else(String::new, |number| {
                format!("replay to try move {number} again, ")
            });
            let table = if is_full || out.is_script() {
                ""
            } else {
                "review all for every move, "
            };
            out.log(format!("Type {retry}{table}or analyse.").replace("Type or", "Type"));
        }
        Ok(())
    }

    /// Plays on from a copy of the game: from just before the move with this number, or else from
    /// the analysis board, or else from just before the key mistake.
    pub(super) fn replay(&mut self, number: Option<usize>) -> Result<(), Refusal> {
        let table = self.stack.table().ok_or("no game has started yet")?;
        let (board, saved) = (table.activity().board(), &table.game().saved);
        let played = board.moves().len();
        let moves = match (number, table.analysis(), self.key_mistake()) {
            (Some(wanted), ..) if !(1..=played).contains(&wanted) => {
                return refuse(format!(
                    "there is no move {wanted} to replay: the game has {}",
                    count(played, "move")
                ));
            }
            (Some(number), ..) | (None, None, Some(number)) => number - 1,
            (None, Some(analysis), _) => analysis
                .moves_before_subject()
                .min(played - usize::from(board.is_over() && played > 0)),
            _ if played == 0 || self.cx.coaching.review_of(board).is_some() => {
                return refuse("there is no mistake to replay: name a move, as in replay 1");
            }
            _ => {
                self.cx
                    .ask(Query::Review(board.clone(), AfterReview::Retry));
                return Ok(());
            }
        };
        self.start_replay(board.first_moves(moves), saved.level, Some(moves));
        Ok(())
    }

    /// Plays on from the analysis board against the computer. The person takes the side to move.
    pub(super) fn play_on(&mut self, strength: Option<Strength>) -> Result<(), Refusal> {
        let table = self.stack.table().ok_or("no game has started yet")?;
        let (board, level) = (table.activity().board(), table.game().saved.level);
        if board.is_over() {
            return refuse(MoveError::GameOver);
        }
        let first = [Seat::Person, Seat::Computer][board.side_to_move().index()];
        let game = board.first_moves(board.moves().len());
        self.start_replay(
            game.with_players(Players::against_computer(first)),
            level,
            None,
        );
        if let Some(strength) = strength {
            self.cx.choose(&|choices| choices.level = Some(strength));
            settings::use_level(self, strength);
        }
        Ok(())
    }

    /// Starts a replay from `game`. A replay that is already open is closed first, so replays do
    /// not nest.
    pub(super) fn start_replay(&mut self, game: Game, level: Level, retried: Option<usize>) {
        let Some(before) = self.stack.table().map(Table::game) else {
            return;
        };
        let mut saved = SavedGame::new(game);
        (saved.level, saved.auto, saved.undo) = (level, before.saved.auto, before.saved.undo);
        saved.role = Role::Replay;
        let mut replay = GameActivity::new(saved, &self.cx);
        if replay.board().players() == before.board().players() {
            (replay.saved.names, replay.home) = (before.saved.names.clone(), before.home);
        }
        // The discs keep the colours that they had on the board that the replay starts from.
        (replay.is_swapped, replay.is_new) = (before.is_swapped, false);
        replay.replay = Some(Replay {
            tally: before.tally(),
            retried,
        });
        let (from, leave) = (replay.board().moves().len() + 1, self.cx.how_to(Verb::Back));
        self.cx.out.say(format!(
            "A replay, from just before move {from}. It is not counted. {leave} to leave it."
        ));
        self.stack.close_replay();
        self.stack.replay = Some(Table::Game(replay));
        self.stack.play(&mut self.cx);
    }

    /// Opens the game's mistakes as exercises. Like a review, this counts as help in a game that is
    /// still in play.
    pub(super) fn go_through_mistakes(&mut self) -> Result<(), Refusal> {
        let game = self.game_with_moves()?.clone();
        // A board that has no exercises is refused before its review is waited for.
        (Coach::beside(&self.cx.computer).puzzle_solver(game.rules())).or_else(refuse)?;
        if self.cx.coaching.review_of(&game).is_none() {
            self.cx.ask(Query::Review(game, AfterReview::Practise));
            return Ok(());
        }
        self.cx.help = Some(Help::Coach);
        self.practise(Course::Mistakes);
        Ok(())
    }

    pub(super) fn practise(&mut self, course: Course) {
        self.stack.practice = Some(Practice::new(course, &mut self.cx));
    }
}
