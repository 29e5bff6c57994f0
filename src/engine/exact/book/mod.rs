//! Opening books: exact scores of early positions, looked up where they lie.
//!
//! A finished book has every position of up to its full depth in moves, but those that are won or
//! lost at once. `file` draws the format.

mod blocks;
mod entry;
mod file;
mod first_format;
mod library;
mod pages;
#[cfg(test)]
mod tests;

pub(super) use entry::BookEntry;
pub(crate) use entry::DEEPEST;
pub(crate) use file::{Book, MOST_BYTES};
pub(crate) use library::{BookSource, Books, built_in, check_against_built_in};
pub(crate) use pages::checksum;
