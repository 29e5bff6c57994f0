//! Every key that works here, and what the marks on the board mean.

use ratatui::text::{Line, Span};

use super::bindings;
use crate::app::paint::Theme;
use crate::app::session::ActivityKind;
use crate::app::tui::dialog::Page;
use crate::app::tui::view::Context;

const COLUMN_WIDTH: usize = 36;
const KEY_WIDTH: usize = 13;

/// A key and its meaning. An entry without a key is a heading.
type HelpRow = (String, &'static str);

pub(crate) fn help(context: &Context) -> Page {
    let theme = context.theme;
    let activity = match context.session.activity() {
        ActivityKind::Idle | ActivityKind::Setup(_) => ActivityKind::Game,
        activity => activity,
    };
    let entries = entries(activity, theme);
    Page::new("Help", move |width| {
        let rows = entries.len().div_ceil((width / COLUMN_WIDTH).clamp(1, 2));
        let row = |row| {
            entries
                .iter()
                .skip(row)
                .step_by(rows)
                .flat_map(|it| spans(theme, it))
        };
        (0..rows).map(|index| Line::from_iter(row(index))).collect()
    })
}

fn entries(activity: ActivityKind, theme: Theme) -> Vec<HelpRow> {
    let glyphs = theme.glyphs();
    let entry = |key: &str, meaning| (key.to_owned(), meaning);
    let aim_keys = if activity == ActivityKind::Analysis {
        "hjkl"
    } else {
        "arrows, hjkl"
    };
    let (last, winning) = match theme.is_solid() {
        true => ("pale frame", "white frame"),
        false => ("( )", "[ ]"),
    };
    let mut entries = vec![
        entry("", "Making a move"),
        entry("1-9, 0, A-Z", "play there at once"),
        entry(aim_keys, "aim"),
        entry("Enter, Space", "play where you aim"),
        entry("mouse", "aim; click to play"),
        entry("paste", "moves, or a position"),
        entry("", "On the board"),
        entry(glyphs.landing, "where the disc lands"),
        entry(last, "the last move"),
        entry(winning, "the winning line"),
        entry("W5, D, L3", "win in 5, draw, loss"),
        entry("W?, D?, L?", "only an estimate"),
        entry(&theme.threat_marks().join(", "), "would win for A, B"),
        entry("", "Other keys"),
    ];
    entries.extend(bindings::in_help(activity).map(|it| (it.name(theme), it.help)));
    entries.push(entry("q, Ctrl-C", "quit, to resume later"));
    entries
}

fn spans(theme: Theme, (key, meaning): &HelpRow) -> Vec<Span<'static>> {
    if key.is_empty() {
        return vec![Span::styled(
            format!("{meaning:COLUMN_WIDTH$}"),
            theme.quiet(),
        )];
    }
    let rest = COLUMN_WIDTH - KEY_WIDTH;
    vec![
        Span::styled(format!("{key:KEY_WIDTH$}"), theme.accent()),
        format!("{meaning:rest$}").into(),
    ]
}
