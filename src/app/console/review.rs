//! A review among the console's lines: its story with one board, or its table of every move.

use super::look::Look;
use crate::app::paint::Charset;
use crate::app::session::{BoardView, Choices, LaunchOptions, ReviewReport};
use crate::app::wording::{self, Voice, description};
use crate::coach::Review;

/// The lines under a review: what to type next, and the prompt.
const LINES_AFTER_REVIEW: usize = 3;

/// A review that was asked for in a game. A pipe always gets all of it.
pub(super) fn report(report: &ReviewReport, mut look: Look) -> String {
    let review = &report.review;
    let voice = Voice::of_game(&review.game, report.names.each_ref().map(Option::as_deref));
    look.theme.swapped = report.is_swapped;
    let text = match report.is_full || !look.on_terminal {
        true => look.fill(&wording::report(voice, review, &look.chart(review))),
        false => summary(voice, review, look),
    };
    match &report.departure {
        Some(departure) => format!("{text}\n{}", look.fill(departure)),
        None => text,
    }
}

/// A review as `connect4 review` prints it: in full for a pipe or if asked, and otherwise as a
/// summary that fits the window.
pub(crate) fn review_text(
    voice: Voice,
    review: &Review,
    options: &LaunchOptions,
    full: bool,
) -> String {
    let look = Look::detect(options, Choices::at_launch(options).describes);
    let is_whole = full || !look.on_terminal || review.moves.is_empty();
    let mut parts = vec![match is_whole {
        true => look.fill(&wording::report(voice, review, &look.chart(review))),
        false => summary(voice, review, look),
    }];
    let departure = wording::strategy::departure_in(voice, review);
    parts.extend(departure.map(|departure| look.fill(&departure)));
    parts.extend((!is_whole).then(|| "Add --full for every move.".to_owned()));
    parts.join("\n")
}

/// The story, one key mistake with its board, and one good move, to fit the window.
fn summary(voice: Voice, review: &Review, look: Look) -> String {
    let (fill, mistake) = (|text: String| look.fill(&text), review.moral());
    let mut parts = vec![fill(wording::story(voice, review))];
    parts.extend(mistake.map(|mistake| fill(wording::key_mistake(voice, mistake))));
    parts.extend(
        review
            .praise()
            .map(|good| fill(wording::good_move(voice, good))),
    );
    if let Some(mistake) = mistake {
        let game = review.position_before(mistake.number);
        let signs = look.theme.charset == Charset::Full;
        let (view, key) = BoardView::of_mistake(review, mistake, signs);
        parts.extend((!look.describes).then_some(key));
        let lines = parts.iter().flat_map(|part| part.lines()).count() + LINES_AFTER_REVIEW;
        let picture = match look.describes {
            true => format!(
                "The board before move {}:\n{}",
                mistake.number,
                description::board(voice, &game)
            ),
            false => look.picture_leaving(&view, lines),
        };
        parts.insert(1, picture);
    }
    parts.join("\n")
}
