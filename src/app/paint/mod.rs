//! One picture of a board, for both front ends.
//!
//! A [`Scene`] says what is to be seen, a [`BoardMetrics`] how large it is, and a [`Theme`] what
//! the terminal can show. The full-screen view has it [`draw`]n on its buffer, the console has it
//! [`printed`] as lines of text, and a pipe gets the [`plain`] grid.

mod ansi;
mod board;
pub(crate) mod chart;
mod geometry;
mod glyphs;
mod label;
mod names;
mod outline;
mod plain;
pub(crate) mod raster;
mod scene;
#[cfg(test)]
mod tests;
mod theme;
mod tile;

pub(crate) use ansi::{ansi_style, styled};
pub(crate) use board::{draw, printed};
pub(crate) use geometry::BoardMetrics;
pub(crate) use names::column_key;
pub(crate) use outline::outline;
pub(crate) use plain::plain;
pub(crate) use scene::Scene;
pub(crate) use theme::{Charset, Colours, Ink, Piece, Theme};
