//! The words for the coach, and what it answers: hints, reasons, reviews and replays.

use super::look::Look;
use super::moves::looks_like_a_move;
use super::{Console, Flow};
use crate::app::session::{BoardCommand, BoardView, Choices, Command, JobKind, LaunchOptions};
use crate::app::wording::{self, Voice, description};
use crate::coach::{Reason, Review};
use crate::game::Game;

/// The lines under a review: what to type next, and the prompt.
const LINES_AFTER_REVIEW: usize = 3;

impl Console<'_> {
    /// A script's boards are those of the game, so only a terminal gets one with a hint.
    pub(super) fn report_hint(&mut self, text: String) -> Flow {
        let (board, hint) = (
            self.session.board().clone(),
            self.session.advice().hint.clone(),
        );
        let view = BoardView::explaining(&board, hint.as_ref().map(|it| &it.reason));
        if self.look.on_terminal && !view.lit.is_empty() {
            return self.show_lit(&view, &text);
        }
        self.tell(text)
    }

    pub(super) fn why(&mut self) -> Flow {
        let named = |word: &str| looks_like_a_move(word).then(|| word.to_owned());
        match self.dialogue.next_on_line_if(named) {
            None => self.command(BoardCommand::Why(None)),
            Some(word) => match self.read_move(&word)? {
                Some(square) => self.command(BoardCommand::Why(Some(square))),
                None => Ok(()),
            },
        }
    }

    /// The board as the move would leave it, with the cells that matter lit.
    pub(super) fn report_reason(&mut self, before: &Game, reason: &Reason, text: String) -> Flow {
        let after = before.after(reason.square());
        let view = BoardView::explaining(after.as_ref().unwrap_or(before), Some(reason));
        self.show_lit(&view, &text)
    }

    /// `review all` adds the table that a script always gets.
    pub(super) fn review(&mut self) -> Flow {
        let all = |word: &str| {
            ["all", "full"]
                .contains(&&*word.to_lowercase())
                .then_some(())
        };
        if self.dialogue.next_on_line_if(all).is_none() || !self.look.on_terminal {
            return self.command(Command::Review);
        }
        self.command(Command::Review)?;
        self.work_on(|task| task == JobKind::Review)?;
        let table = (self.session.review())
            .map(|it| wording::table(Voice::of(self.session), it, &self.look.chart(it)));
        table.map_or(Ok(()), |table| self.tell(table))
    }

    pub(super) fn report_review(&mut self) -> Flow {
        let Some(review) = self.session.review().cloned() else {
            return Ok(());
        };
        let mistake = self.session.key_mistake().cloned();
        if self.look.on_terminal {
            self.dialogue
                .say(summary(Voice::of(self.session), &review, self.look))?;
        } else {
            let chart = self.look.chart(&review);
            self.tell(wording::report(Voice::of(self.session), &review, &chart))?;
        }
        let retry = mistake.map(|it| format!("replay to try move {} again, ", it.number));
        let table = if self.look.on_terminal {
            "review all for every move, "
        } else {
            ""
        };
        self.tell(format!(
            "Type {}{table}or analyse.",
            retry.unwrap_or_default()
        ))
    }

    pub(super) fn replay(&mut self) -> Flow {
        let number = self.number_on_line();
        self.command(Command::Replay(number))
    }
}

/// A review as `connect4 review` prints it: in full for a pipe or if asked, and else to fit the window.
pub(crate) fn review_text(
    voice: Voice,
    review: &Review,
    options: &LaunchOptions,
    full: bool,
) -> String {
    let look = Look::detect(options, Choices::at_launch(options).describes);
    if full || !look.on_terminal || review.moves.is_empty() {
        return look.fill(&wording::report(voice, review, &look.chart(review)));
    }
    summary(voice, review, look) + "\nAdd --full for every move."
}

/// The story, one key mistake with its board, and one good move, to fit the window.
fn summary(voice: Voice, review: &Review, look: Look) -> String {
    let (fill, audience) = (|text: String| look.fill(&text), review.audience());
    let mistake = audience.iter().find_map(|&side| review.key_mistake(side));
    // Whoever is shown a mistake is the first to be given credit.
    let mut sides = mistake.map(|it| it.side).into_iter().chain(audience);
    let good = sides.find_map(|side| review.good_move(side));

    let mut parts = vec![fill(wording::story(voice, review))];
    parts.extend(mistake.map(|it| fill(wording::key_mistake(voice, review, it))));
    parts.extend(good.map(|it| fill(wording::good_move(voice, review, it))));
    if let Some(mistake) = mistake {
        let game = review.position_before(mistake.number + 1);
        let view = BoardView::explaining(&game, Some(&mistake.reason));
        let lines = parts.iter().flat_map(|it| it.lines()).count() + LINES_AFTER_REVIEW;
        let picture = match look.describes {
            true => format!(
                "The board after move {}:\n{}",
                mistake.number,
                description::board(voice, &game)
            ),
            false => look.picture_leaving(&view, lines),
        };
        parts.insert(1, picture);
    }
    parts.join("\n")
}
