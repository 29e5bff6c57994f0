//! The screen of a board: its cursor, its falling discs, and the panel beside it.

use std::time::{Duration, Instant};

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};

use super::animation::{self, Animation, Clock};
use super::canvas::Canvas;
use super::gesture::Gesture;
use super::keys::Key;
use super::panel::Panel;
use super::{board_layout, move_list, tree};
use crate::app::paint::{Theme, column_key};
use crate::app::session::{Action, BoardView, Extra, Pace, Tone, View};
use crate::app::wording::{self, Voice, phrases};
use crate::game::{Game, Side, Square};

/// The least time from a person's move to the reply, so that the two can be told apart.
const REPLY_PAUSE: Duration = Duration::from_millis(450);

pub(super) struct BoardScreen {
    /// The cursor. Where discs fall, only its column counts.
    aim: Square,
    animation: Option<Animation>,
    /// When the board last changed.
    changed: Instant,
}

impl BoardScreen {
    pub(super) fn new(game: &Game, clock: Clock) -> Self {
        let aim = Square {
            column: (game.width() - 1) / 2,
            row: game.height() / 2,
        };
        Self {
            aim: nearest_vacant(aim, game),
            animation: None,
            changed: clock.now,
        }
    }

    /// Reacts to a change of the board: animates a newly played piece, and moves the cursor to a
    /// newly suggested move.
    pub(super) fn follow(&mut self, board: &BoardView, old: &BoardView, clock: Clock) {
        let game = &board.game;
        if game.rules() != old.game.rules() {
            *self = Self::new(game, clock);
        } else if *game != old.game {
            let is_one_more = game
                .moves()
                .split_last()
                .is_some_and(|(_, earlier)| earlier == old.game.moves());
            self.animation = Animation::of_last_move(game, clock).filter(|_| is_one_more);
            (self.aim, self.changed) = (nearest_vacant(self.aim, game), clock.now);
        }
        self.aim = board
            .suggested
            .filter(|_| board.suggested != old.suggested)
            .unwrap_or(self.aim);
    }

    pub(super) fn aim_at(&mut self, square: Square) {
        self.aim = square;
    }

    pub(super) fn aimed_move(&self, game: &Game) -> String {
        game.rules().move_name(self.aim)
    }

    /// Moves the cursor, and gives the move if the gesture chooses one.
    pub(super) fn steer(&mut self, gesture: &Gesture, board: &BoardView) -> Option<Action> {
        let (square, chooses) = match *gesture {
            Gesture::PointAtSquare(square) => (square, false),
            Gesture::ClickSquare(square) => (square, true),
            _ if gesture.confirms() => (self.aim, true),
            _ => (self.aim.step(gesture.direction()?)?, false),
        };
        self.aim = Some(square).filter(|&square| board.game.rules().contains(square))?;
        let chosen = (chooses && board.awaits_move)
            .then(|| board.game.parse_move(&self.aimed_move(&board.game)))?;
        Some(chosen.map_or_else(|cause| Action::Refuse(cause.into()), Action::Play))
    }

    pub(super) fn advance(&mut self, clock: Clock) {
        self.animation
            .take_if(|animation| animation.end() <= clock.now);
    }

    /// The time until which the running task's result is held back, so that a reply does not come
    /// too fast. It is `None` if the result may be shown now.
    pub(super) fn due(&self, view: &View, clock: Clock) -> Option<Instant> {
        let pause = match view.task?.pace {
            Pace::Reply if view.board.game.moves().is_empty() => return None,
            Pace::Reply => REPLY_PAUSE.min(clock.delay),
            Pace::Demo => clock.delay,
            Pace::Asked | Pace::Background | Pace::Meanwhile => return None,
        };
        Some(self.changed + pause).filter(|&due| due > clock.now)
    }

    pub(super) fn next_wake(&self, view: &View, clock: Clock) -> Option<Instant> {
        if self.animation.is_some() {
            return Some(clock.now + animation::FRAME);
        }
        let is_spinning = view
            .task
            .is_some_and(|task| !matches!(task.pace, Pace::Background | Pace::Meanwhile));
        self.due(view, clock)
            .or(animation::next_spin(clock).filter(|_| is_spinning))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, view: &View, clock: Clock) {
        let (game, theme) = (&view.board.game, canvas.theme);
        let beside_badge = |side: Option<Side>, words| match side {
            Some(side) => Line::from(vec![theme.badge(game, side), " ".into(), words]),
            None => Line::from(words),
        };
        let has_badges = view.standings.iter().any(|row| row.side.is_some());
        let standings = view.standings.iter().map(|row| {
            let indent = if has_badges && row.side.is_none() {
                "    "
            } else {
                ""
            };
            let name = format!("{indent}{}", row.name);
            (beside_badge(row.side, name.into()), row.figure.clone())
        });
        let headline = match view.task {
            Some(task)
                if matches!(task.pace, Pace::Reply | Pace::Demo)
                    && self.due(view, clock).is_none() =>
            {
                animation::busy(task.label, theme, clock)
            }
            _ => view.headline.1.clone(),
        };
        let panel = Panel {
            title: view.title.clone(),
            subtitle: view.subtitle.clone(),
            is_wide: view.is_wordy,
            rules: game.rules(),
            standings: standings.collect(),
            headline: beside_badge(view.headline.0, headline.bold()),
            message: self.message(view, theme, clock),
            keys: [move_keys(view, theme), Key::legend(view, theme)].concat(),
        };
        let mut scene = animation::scene(self.animation, game, clock.now).annotated(&view.board);
        // The hovering disc is hidden while a review's signs are on the board, since it would
        // distract from them.
        if view.board.awaits_move && view.board.signs.is_empty() {
            scene.aim(game, self.aim);
        }
        let spare = board_layout::draw(canvas, &scene, &panel);
        match &view.extra {
            Extra::Moves => move_list::draw(canvas, game, spare.panel),
            Extra::Tree(lines) if spare.below.is_empty() => {
                tree::draw(canvas, lines, game, spare.panel)
            }
            Extra::Tree(lines) => tree::draw(canvas, lines, game, spare.below),
            _ => {}
        }
        if view.text.iter().any(|message| message.tone == Tone::Alarm) {
            board_layout::alarm(canvas, "Look again before you play there!", spare.above);
        }
        if view.stars > 0 && self.animation.is_none() {
            board_layout::banner(canvas, panel.headline, view.stars, spare.above);
        }
    }

    fn message(&self, view: &View, theme: Theme, clock: Clock) -> Text<'static> {
        let mut text = Text::default();
        for message in &view.text {
            let style = match message.tone {
                Tone::Alarm => theme.alarm(),
                Tone::Notice => Style::new().bold(),
                _ => Style::new(),
            };
            let styled = |line: &str| Line::styled(line.to_owned(), style);
            text.extend(message.text.lines().map(styled));
        }
        if let Some(task) = view.task.filter(|task| task.pace == Pace::Asked) {
            text.push_line(animation::busy(task.label, theme, clock));
            text.extend(task.progress.map(|(done, all)| format!("{done} of {all}")));
        }
        // A panel with long text already has the coach's sentences about the values, so this line
        // is left out there.
        let worth = self.worth_of_aim(&view.board).filter(|_| !view.is_wordy);
        text.extend(worth.map(|worth| Line::styled(worth, theme.accent())));
        text
    }

    /// The value of the move under the cursor, as in `Bin 2: loss in 18, with 1 good reply.`
    fn worth_of_aim(&self, board: &BoardView) -> Option<String> {
        let values = board.values.as_ref()?;
        let square = board.game.parse_move(&self.aimed_move(&board.game)).ok()?;
        let place = wording::place(Voice::default(), board.game.rules(), square);
        let mut text = format!("{place}: {}", wording::worth(values.of(square)?));
        if let Some(good) = values.good_replies_to(square) {
            text += &format!(", with {}", wording::good_replies(good));
        }
        Some(phrases::sentence(text))
    }
}

/// The keys that make a move. They stay in the legend while the computer replies, so that it does
/// not flicker.
fn move_keys(view: &View, theme: Theme) -> Vec<Key> {
    let (rules, glyphs) = (view.board.game.rules(), theme.glyphs());
    if !view.board.awaits_move && view.task.is_none_or(|task| task.pace != Pace::Reply) {
        return Vec::new();
    }
    let open = rules.open_columns();
    let [first, last] = [open.start, open.end - 1].map(|column| column_key(rules, column));
    let (play, aim) = match rules.has_gravity() {
        true => (
            Key::several(&format!("{first}-{last}"), "drop"),
            glyphs.across_keys,
        ),
        false => (Key::enter("place"), glyphs.all_arrow_keys),
    };
    // On the analysis board the arrows walk through the moves.
    match view.offers.for_key("Left") {
        Some(_) => vec![play],
        None => vec![play, Key::several(aim, "aim")],
    }
}

/// The empty cell nearest to `from`, so that the cursor moves off a cell that has been taken. With
/// gravity it returns `from`.
fn nearest_vacant(from: Square, game: &Game) -> Square {
    let distance =
        |to: &Square| to.column.abs_diff(from.column).pow(2) + to.row.abs_diff(from.row).pow(2);
    let vacant = game
        .legal_moves()
        .into_iter()
        .filter(|_| !game.rules().has_gravity());
    vacant.min_by_key(distance).unwrap_or(from)
}
