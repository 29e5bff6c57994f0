//! The welcome, the help and the goodbye.

use super::{Console, Step};
use crate::app::wording::phrases::{AUTHORS, GAME_KEPT};
use crate::player::Level;

const WORDS_IN_BRIEF: &str = "\
In a game:  a bin's number or letter, undo, redo, hint, hints on, review,
            save FILE, load FILE, level NAME, new, resign, help, quit";

const OTHER_GAMES_IN_BRIEF: &str = "\
To begin:   yes, no, demo, custom, plus, diag, plus-undo, tictactoe,
            puzzle, resume, tui (full screen)";

const HELP: &str = "\
A move is a bin's number (4), its letter (d) or the cell where the disc lands
(d1). In tic-tac-toe it is a row and then a column (2 3), or a cell (c2).
Several moves may share a line.

At any prompt:
  undo, redo   take a move back, or play it again
  hint         the best move, and why
  hints on     keep the value of every move over the board (hints off)
  review       a verdict on each move so far, and the turning points
  replay [N]   play on from just before a mistake, or move N (back returns)
  save FILE    write the game to a file
  load FILE    go on with a saved game
  resume       go on with the last unfinished game
  level NAME   random, easy, medium, hard or perfect
  new          start another game
  resign       give up this game
  tui          go on full-screen, with the mouse and the arrow keys
  quit         leave

At the opening question:
  yes, no      play the computer, or another person
  demo         watch the computer play both sides
  custom       choose the board size and the line length
  plus         only rows and columns win (plus-undo: undo is always on)
  diag         only diagonals win
  tictactoe    three in a line, X against the computer's O
  puzzle       find the win in so many moves";

pub(super) const TIC_TAC_TOE_WELCOME: &str = "\
Welcome to Tic-tac-toe! Name a box by its row, from the top, and then its
column (2 3), or by its cell (c2).";

impl Console<'_> {
    pub(super) fn welcome(&mut self) -> Step {
        let title = self.look.bold("Welcome to Connect Four");
        self.dialogue.say(format_args!("{title}, by {AUTHORS}."))?;
        if self.launch.mode.is_none() && !self.session.has_started() {
            self.dialogue.say(OTHER_GAMES_IN_BRIEF)?;
        }
        self.dialogue.say(WORDS_IN_BRIEF)
    }

    pub(super) fn help(&mut self) -> Step {
        self.dialogue.say(HELP)
    }

    pub(super) fn list_levels(&mut self) -> Step {
        for &level in Level::ALL {
            let current = level == self.session.level();
            let (mark, summary) = (if current { '*' } else { ' ' }, level.summary());
            self.dialogue
                .say(format_args!("{mark} {level:8} {summary}"))?;
        }
        Ok(())
    }

    pub(super) fn say_goodbye(&mut self) -> Step {
        if self.session.is_autosaved() {
            self.dialogue.say(GAME_KEPT)?;
        }
        self.dialogue.say("Goodbye, and thanks for playing!")
    }
}
