//! Prints the session's events.

use std::io::{self, Write};

use super::dialogue::Dialogue;
use super::fall::show_with_fall;
use super::look::Look;
use super::review;
use crate::app::session::{Event, Message, Tone};

/// The width of each column of a list that is short enough to stand in two.
const COLUMN_WIDTH: usize = 40;
/// A list of more rows than this stands in two columns if it can.
const LONGEST_COLUMN: usize = 12;

pub(super) fn print(
    events: Vec<Event>,
    dialogue: &mut Dialogue,
    look: &mut Look,
) -> anyhow::Result<()> {
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::Say(Message {
                tone: Tone::Failure,
                text,
            }) => {
                dialogue.flush()?;
                writeln!(io::stderr(), "{text}")?;
            }
            Event::Say(message) => dialogue.say(styled(message, *look))?,
            Event::Board(board, has_dropped) => {
                look.theme.swapped = board.is_swapped;
                let lines = lines_under(&events[index + 1..], *look);
                match has_dropped {
                    true => show_with_fall(dialogue, board, lines, *look)?,
                    false => dialogue.say(look.picture_leaving(board, lines))?,
                }
            }
            Event::List(rows) => list(rows, *look)
                .into_iter()
                .try_for_each(|line| dialogue.say(line))?,
            Event::Review(report) => dialogue.say(review::report(report, *look))?,
            Event::Tossed(..) => {}
        }
    }
    Ok(())
}

fn styled(message: &Message, look: Look) -> String {
    let text = look.fill(&message.text);
    let lines = text.split('\n').map(|line| match message.tone {
        Tone::Heading if !line.is_empty() => look.bold(line),
        Tone::Alarm => look.alarm(line),
        _ => line.to_owned(),
    });
    Vec::from_iter(lines).join("\n")
}

/// How many lines of text follow a board, which should all be in the window with it.
fn lines_under(events: &[Event], look: Look) -> usize {
    let texts = events.iter().map_while(|event| match event {
        Event::Say(message) if look.on_terminal => Some(look.fill(&message.text)),
        _ => None,
    });
    texts.map(|text| text.lines().count()).sum()
}

fn list(rows: &[(String, String)], look: Look) -> Vec<String> {
    let width = |text: &str| text.chars().count();
    let names = rows.iter().map(|row| width(&row.0)).max().unwrap_or(0);
    let meanings = rows.iter().map(|row| width(&row.1)).max().unwrap_or(0);
    let gap = usize::from(names > 0);
    let fits_twice = names + meanings + 2 <= COLUMN_WIDTH && look.window().0 >= 2 * COLUMN_WIDTH;
    // A screen reader would read across both columns.
    let lines = match fits_twice && rows.len() > LONGEST_COLUMN && !look.describes {
        true => rows.len().div_ceil(2),
        false => rows.len(),
    };
    let entry = |(name, meaning): &(String, String)| {
        let name = look.bold(format_args!("{name:0$}", names + gap));
        format!(
            "{name}{meaning:0$}",
            COLUMN_WIDTH.saturating_sub(names + gap)
        )
    };
    let line = |index| String::from_iter(rows.iter().skip(index).step_by(lines).map(entry));
    (0..lines)
        .map(|index| line(index).trim_end().to_owned())
        .collect()
}
