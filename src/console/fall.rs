//! A disc falling down its bin.

use std::thread;
use std::time::Duration;

use crossterm::cursor::{MoveUp, RestorePosition, SavePosition};

use super::dialogue::Dialogue;
use super::picture::Picture;
use super::{Console, Step};
use crate::game::{Players, Square};

/// How long a disc takes from the top of the board to the bottom.
const WHOLE_FALL: Duration = Duration::from_millis(240);

impl Console<'_> {
    /// Shows the last disc on its way down, and leaves the cursor where the board starts, for the
    /// finished picture to cover. Any waiting input ends the show.
    pub(super) fn drop_disc(&mut self, landing: Square) -> Step {
        let (game, look) = (self.session.game(), self.look);
        let dialogue = &mut self.dialogue;
        let has_a_fall = game.rules().has_gravity() && landing.row + 1 < game.height();
        let watched = look.moves_the_cursor() && !look.delay.is_zero();
        if !has_a_fall || !watched || !Picture::new(game, look).fits_the_window() {
            return Ok(());
        }
        // A demo reads nothing until it ends, so there waiting input is no reason for haste.
        let is_demo = game.players() == Players::DEMO;
        let interrupted = |dialogue: &Dialogue, time| {
            if is_demo {
                thread::sleep(time);
            }
            !is_demo && dialogue.input_arrives_within(time)
        };
        if interrupted(dialogue, Duration::ZERO) {
            return Ok(());
        }

        // Room is made first, with a line to spare for an Enter, since a saved position would not
        // survive the screen scrolling.
        let room = Picture::new(game, look).draw().lines().count() + 1;
        let (blank_lines, back_up) = ("\n".repeat(room), MoveUp(room as u16));
        dialogue.write(format_args!("{blank_lines}{back_up}{SavePosition}"))?;
        let time_per_row = WHOLE_FALL.min(look.delay) / game.height() as u32;
        for row in (landing.row + 1..game.height()).rev() {
            let frame = Picture::new(game, look).falling_through(Square { row, ..landing });
            dialogue.say(format_args!("{RestorePosition}{}", frame.draw()))?;
            dialogue.flush()?;
            if interrupted(dialogue, time_per_row) {
                break;
            }
        }
        dialogue.write(RestorePosition)
    }
}
