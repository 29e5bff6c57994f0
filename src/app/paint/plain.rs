//! The grid that scripts rely on. Neither colour nor a mark changes the middle of a cell.

use ratatui::text::Span;

use super::ansi::styled;
use super::label::ValueLabel;
use super::scene::Scene;
use super::theme::{Ink, Theme};
use super::tile::Note;
use crate::game::{Game, Square};

pub(crate) fn plain(game: &Game, scene: &Scene, theme: Theme) -> String {
    let grid = game.plain_grid(|square, cell| {
        let tile = scene.tile(square);
        let cell = match tile.note {
            Some(Note::Plan(sign)) => format!("{sign}  "),
            _ if tile.lit => format!("{{{}}}", &cell[1..2]),
            Some(Note::Threat(sign, _)) => format!("{sign} !"),
            _ => cell,
        };
        match tile.piece {
            Some(piece) => {
                let style = theme.style(theme.ink_on(piece), Ink::Piece(piece));
                styled(Span::styled(cell, style), theme)
            }
            None => cell,
        }
    });
    match game.rules().has_gravity() {
        _ if scene.labels.is_empty() => grid,
        true => format!("{}\n{grid}", values_over_bins(scene, theme)),
        false => format!("{}\n{grid}", values_in_words(scene)),
    }
}

fn values_over_bins(scene: &Scene, theme: Theme) -> String {
    let value = |column| match scene
        .labels
        .iter()
        .find(|(square, _)| square.column == column)
    {
        Some((_, ValueLabel { text, ink, .. })) => {
            let style = theme.style(*ink, Ink::Hole);
            styled(Span::styled(format!("{text:^3}"), style), theme)
        }
        None => "   ".to_owned(),
    };
    let values: Vec<String> = (0..scene.rules.width()).map(value).collect();
    format!("    {}", values.join(" ")).trim_end().to_owned()
}

fn values_in_words(scene: &Scene) -> String {
    let value = |(at, label): &(Square, ValueLabel)| {
        format!("{} {}", scene.rules.move_name(*at), label.text)
    };
    let values: Vec<String> = scene.labels.iter().map(value).collect();
    format!("Values: {}", values.join(", "))
}
