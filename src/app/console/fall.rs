//! A disc falling down its bin.

use std::time::Duration;

use crossterm::cursor::{MoveUp, RestorePosition, SavePosition};

use super::Flow;
use super::dialogue::Dialogue;
use super::picture::Picture;
use crate::game::{Players, Square};

/// How long a disc takes from the top of the board to the bottom.
const WHOLE_FALL: Duration = Duration::from_millis(240);

/// Prints a board, after showing its last disc on the way down. Any waiting input ends the show.
pub(super) fn show_with_fall(dialogue: &mut Dialogue, picture: &Picture) -> Flow {
    let frames = frames(picture);
    // Words left on the line that started a demo wait for its end, and are no reason for haste.
    let interrupted = match picture.game.players() {
        Players::DEMO => Dialogue::line_typed_within,
        _ => Dialogue::input_arrives_within,
    };
    if frames.is_empty() || interrupted(dialogue, Duration::ZERO) {
        return dialogue.say(picture);
    }

    // Room is made first, with a line to spare for an Enter, since a saved position would not
    // survive the screen scrolling.
    let room = picture.height() + 2;
    let (blank_lines, back_up) = ("\n".repeat(room), MoveUp(room as u16));
    dialogue.write(format_args!("{blank_lines}{back_up}{SavePosition}"))?;
    let time_per_row = WHOLE_FALL.min(picture.look.delay) / picture.game.height() as u32;
    for frame in frames {
        dialogue.write(format_args!("{RestorePosition}{frame}"))?;
        dialogue.flush()?;
        if interrupted(dialogue, time_per_row) {
            break;
        }
    }
    dialogue.say(format_args!("{RestorePosition}{picture}"))
}

/// There are none where the disc has no way to fall, or nobody would see it.
fn frames<'a>(picture: &Picture<'a>) -> Vec<Picture<'a>> {
    let (game, look) = (picture.game, picture.look);
    let watched = look.moves_the_cursor() && !look.delay.is_zero() && picture.fits_the_window();
    let landing = game.last_move();
    let Some(landing) = landing.filter(|_| watched && game.rules().has_gravity()) else {
        return Vec::new();
    };
    let rows = (landing.row + 1..game.height()).rev();
    rows.map(|row| picture.falling_through(Square { row, ..landing }))
        .collect()
}
