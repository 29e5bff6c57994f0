//! The session itself, and all that a front end can read from it.

use super::activity::{ActivityKind, BoardView, ExerciseActivity, GameActivity};
use super::autosaver::Autosaver;
use super::choices::{Choices, Warn};
use super::coaching::Advice;
use super::host::Host;
use super::options::{LaunchOptions, Mode, Strength};
use super::progress::CourseProgress;
use super::series::{self, Standing};
use super::stack::Stack;
use super::tally::Tally;
use super::tree::{self, Branch};
use crate::coach::{Review, ReviewedMove, Training};
use crate::game::{Game, Players, Rules, Side};
use crate::player::{Handicap, Level, Results};
use crate::store::SavedGame;
use crate::store::record::{self, History};

pub(crate) struct Session {
    pub(super) stack: Stack,
    pub(super) host: Host,
    pub(super) autosaver: Autosaver,
    /// The home player's results in earlier games outside any match, for each [`Mode`].
    pub(super) earlier_results: [Results; 3],
    /// The rules under which the player knows that `perfect` may have to estimate.
    pub(super) beyond_proof: Vec<Rules>,
    /// A game with no moves, to read until a game is started.
    blank: GameActivity,
}

impl Session {
    pub(crate) fn new(options: LaunchOptions) -> Self {
        Self {
            stack: Stack::default(),
            autosaver: Autosaver::new(&options),
            earlier_results: Default::default(),
            beyond_proof: Vec::new(),
            blank: GameActivity::new(SavedGame::new(Game::new(options.rules))),
            host: Host::new(options),
        }
    }

    pub(crate) fn options(&self) -> &LaunchOptions {
        &self.host.options
    }

    pub(crate) fn choices(&self) -> &Choices {
        &self.host.choices
    }

    pub(crate) fn activity(&self) -> ActivityKind {
        self.stack.kind()
    }

    /// A number that changes whenever the board in front or the activity does.
    pub(crate) fn revision(&self) -> u64 {
        self.host.revision
    }

    pub(crate) fn view(&self) -> BoardView<'_> {
        let view = self.stack.view(&self.host.coaching);
        view.unwrap_or_else(|| BoardView::of(self.game()))
    }

    pub(crate) fn has_board(&self) -> bool {
        self.stack.view(&self.host.coaching).is_some()
    }

    /// The board in front: that of an exercise, of the analysis or of the game.
    pub(crate) fn board(&self) -> &Game {
        self.view().game
    }

    /// The rules of the game that is being set up, or else of the board in front.
    pub(crate) fn rules(&self) -> Rules {
        (self.stack.setup()).map_or_else(|| self.board().rules(), |setup| setup.rules)
    }
}

/// The game.
impl Session {
    pub(crate) fn has_started(&self) -> bool {
        self.stack.game().is_some()
    }

    /// The game in play, which may be a replay.
    pub(super) fn in_play(&self) -> &GameActivity {
        self.stack.game().unwrap_or(&self.blank)
    }

    /// The game that a replay was made from, or else the one in play.
    pub(super) fn original(&self) -> &GameActivity {
        self.stack.games().next().unwrap_or(&self.blank)
    }

    pub(crate) fn game(&self) -> &Game {
        &self.in_play().saved.game
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.stack.is_replay()
    }

    pub(crate) fn allows_undo(&self) -> bool {
        self.in_play().saved.undo
    }

    /// Whether the computer is to move but waits to be told.
    pub(crate) fn is_paused(&self) -> bool {
        self.in_play().is_paused()
    }

    pub(crate) fn level(&self) -> Level {
        self.in_play().saved.level
    }

    /// The level as it was asked for: that of the game on the board, or else of the next one.
    pub(crate) fn strength(&self) -> Strength {
        match self.stack.game().map(|game| &game.saved) {
            None => self.choices().strength(),
            Some(saved) if saved.auto => Strength::Auto,
            Some(saved) => Strength::Level(saved.level),
        }
    }

    /// What the player in the computer's place is called, if there is one.
    pub(crate) fn guest_name(&self) -> Option<&str> {
        Some(&self.host.guest.as_ref()?.name)
    }

    pub(crate) fn name(&self, side: Side) -> Option<&str> {
        Some(&self.in_play().saved.names.as_ref()?[side.index()])
    }

    /// Whether two people without names are at their first game, and could take those of last time.
    pub(crate) fn offers_names(&self) -> bool {
        let is_first = self.results()[Mode::TwoPlayer as usize].games() == 0;
        is_first && self.game().players() == Players::TWO_PEOPLE && self.name(Side::First).is_none()
    }

    /// Which player has this name or letter: 0 for the home player, and 1 for the other.
    pub(super) fn player_named(&self, word: &str) -> Option<usize> {
        let (word, sides) = (
            word.to_lowercase(),
            [self.home_side(), self.home_side().other()],
        );
        let name = |index: usize| {
            let chosen = self.choices().names.get(index).map(String::as_str);
            self.name(sides[index]).or(chosen).map(str::to_lowercase)
        };
        let letter = |index: usize| self.game().symbol(sides[index]).to_lowercase().to_string();
        let by_name = (0..2).find(|&index| name(index).as_ref() == Some(&word));
        by_name.or_else(|| (0..2).find(|&index| letter(index) == word))
    }

    /// Whether the home player has kept the first colour, though the second letter is now theirs.
    pub(crate) fn swaps_colours(&self) -> bool {
        let GameActivity { saved, home, .. } = self.original();
        let [_, second] = saved.game.rules().variant().facts().symbols;
        let takes_turns = saved.series.is_some() || self.alternates(saved);
        takes_turns && saved.game.symbol(*home) == second && self.exercise().is_none()
    }

    /// The head start of the game in play, as its first side sees it.
    pub(crate) fn handicap(&self) -> Handicap {
        self.in_play().saved.handicap
    }

    /// The side of the player who comes first in the tally.
    pub(crate) fn home_side(&self) -> Side {
        self.in_play().home
    }

    pub(crate) fn standing(&self) -> Option<Standing> {
        series::standing(&self.in_play().saved)
    }

    /// The results outside any match. The game is counted as it stands, so they follow an undo.
    pub(super) fn results(&self) -> [Results; 3] {
        let (game, mut results) = (self.original(), self.earlier_results);
        if game.is_tallied && game.saved.series.is_none() {
            let so_far = &mut results[Mode::of(game.saved.game.players()) as usize];
            *so_far = *so_far + Results::of(&game.saved.game, game.home);
        }
        results
    }

    pub(crate) fn tally(&self) -> Tally {
        let GameActivity { saved, home, .. } = self.original();
        let results = match series::so_far(saved) {
            Some(series) => series.results.for_side(*home),
            None => self.results()[Mode::of(saved.game.players()) as usize],
        };
        Tally::new(saved, *home, results)
    }

    /// The results that a game against the computer opens with.
    pub(crate) fn dashboard(&self) -> Tally {
        let nameless = SavedGame::new(Game::default().with_players(Players::PERSON_FIRST));
        Tally::new(
            &nameless,
            Side::First,
            self.results()[Mode::Computer as usize],
        )
    }

    /// What `resume` would find of this sitting.
    pub(crate) fn autosaved(&self) -> Option<&SavedGame> {
        self.autosaver.kept()
    }
}

/// The coach and the analysis board.
impl Session {
    pub(crate) fn advice(&self) -> &Advice {
        &self.host.coaching.advice
    }

    /// Whether the values of the moves are switched on.
    pub(crate) fn shows_values(&self) -> bool {
        let analysis = self.stack.analysis();
        analysis.map_or(self.host.coaching.shows_values, |it| it.is_coached)
    }

    pub(crate) fn tells_threats(&self) -> bool {
        self.choices().describes && self.choices().tells_threats
    }

    pub(crate) fn warnings(&self) -> Warn {
        self.host.choices.warn
    }

    pub(crate) fn warns(&self, side: Side) -> bool {
        self.in_play().warns(side, self.warnings())
    }

    /// Who a word names for warnings: `on`, `off`, a side's letter or a person's name.
    pub(crate) fn warn_named(&self, word: &str) -> Option<Warn> {
        match word.to_lowercase().as_str() {
            "on" | "both" => Some(Warn::Everybody),
            "off" => Some(Warn::Nobody),
            _ => Some([Warn::Home, Warn::Away][self.player_named(word)?]),
        }
    }

    /// The review of the game as it stands, if one has been made.
    pub(crate) fn review(&self) -> Option<&Review> {
        self.host.coaching.review_of(self.game())
    }

    /// What the review says of the last move on the analysis board, if that is one of the game's.
    pub(crate) fn reviewed_move(&self) -> Option<&ReviewedMove> {
        self.stack.analysis()?.reviewed_move(self.review()?)
    }

    /// The move most worth another try: the person's key mistake, or of two people the loser's.
    /// It holds in a replay of that move too, so that there can be one more try.
    pub(crate) fn key_mistake(&self) -> Option<&ReviewedMove> {
        let mut games = self.stack.games();
        let review = games.find_map(|it| self.host.coaching.review_of(&it.saved.game))?;
        let mistake = (review.audience().into_iter()).find_map(|side| review.key_mistake(side))?;
        let before = &review.game.moves()[..mistake.number - 1];
        self.game().moves().starts_with(before).then_some(mistake)
    }

    pub(crate) fn branches(&self) -> Vec<Branch<'_>> {
        tree::branches(&self.in_play().saved)
    }

    /// The place in [`branches`](Self::branches) of the line on the board.
    pub(crate) fn chosen_branch(&self) -> usize {
        let analysis = self.stack.analysis();
        analysis.map_or(0, |it| it.chosen_branch(&self.in_play().saved))
    }
}

/// Exercises and the record.
impl Session {
    pub(crate) fn exercise(&self) -> Option<&ExerciseActivity> {
        self.stack.exercise()
    }

    pub(crate) fn training(&self) -> Option<&Training> {
        Some(&self.exercise()?.training)
    }

    pub(crate) fn keeps_a_record(&self) -> bool {
        self.host.recorder.is_kept()
    }

    /// All that the record holds. If it cannot be read, an event says why.
    pub(crate) fn history(&mut self) -> Option<History> {
        self.host.recorder.history()
    }

    /// Reads the record, for one look at where the player stands.
    pub(crate) fn with_progress<T>(&mut self, look: impl FnOnce(CourseProgress) -> T) -> T {
        let history = self.history().unwrap_or_default();
        look(CourseProgress::at(&history, record::now()))
    }
}
