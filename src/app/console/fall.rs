//! A disc falling down its bin.

use std::time::Duration;

use super::dialogue::Dialogue;
use super::look::Look;
use crate::app::paint::{self, Scene};
use crate::app::session::BoardView;
use crate::app::term::escape::{RESTORE_CURSOR, SAVE_CURSOR, cursor_up};
use crate::game::Players;

/// How long a disc takes from the top of the board to the bottom.
const WHOLE_FALL: Duration = Duration::from_millis(240);

/// Prints a board, after an animation of its last disc falling. Any waiting input skips the
/// animation.
pub(super) fn show_with_fall(
    dialogue: &mut Dialogue,
    view: &BoardView,
    lines_under: usize,
    look: Look,
) -> anyhow::Result<()> {
    let picture = look.picture_leaving(view, lines_under);
    let frames = frames(view, lines_under, look).unwrap_or_default();
    // Words left on the line that started a demo are not read until the demo ends, so only a newly
    // typed line skips its animation.
    let interrupted = match view.game.players() {
        Players::DEMO => Dialogue::line_typed_within,
        _ => Dialogue::input_arrives_within,
    };
    // Blank lines are printed first, with one to spare in case Enter is pressed, because the saved
    // cursor position would be wrong if the screen scrolled during the animation.
    let room = picture.split('\n').count() + 1;
    if frames.is_empty() || room >= look.window().1 || interrupted(dialogue, Duration::ZERO) {
        return dialogue.say(picture);
    }
    let (blank_lines, back_up) = ("\n".repeat(room), cursor_up(room));
    dialogue.write(format_args!("{blank_lines}{back_up}{SAVE_CURSOR}"))?;
    let time_per_row = WHOLE_FALL.min(look.delay) / view.game.height() as u32;
    for frame in frames {
        dialogue.write(format_args!("{RESTORE_CURSOR}{frame}"))?;
        dialogue.flush()?;
        if interrupted(dialogue, time_per_row) {
            break;
        }
    }
    dialogue.say(format_args!("{RESTORE_CURSOR}{picture}"))
}

/// The frames of the animation. There are none if the disc has no distance to fall, or if the
/// output cannot be animated.
fn frames(view: &BoardView, lines_under: usize, look: Look) -> Option<Vec<String>> {
    let (game, rules) = (&view.game, view.game.rules());
    let is_watched = look.moves_the_cursor && !look.delay.is_zero() && rules.has_gravity();
    let geometry = look.geometry(rules, lines_under).filter(|_| is_watched)?;
    let frame = |row| {
        let scene = Scene::falling(game, row as f32).annotated(view);
        paint::printed(&scene, geometry, look.theme)
    };
    let rows = game.last_move()?.row + 1..game.height();
    Some(rows.rev().map(frame).collect())
}
