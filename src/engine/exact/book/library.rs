//! Where the book for some rules comes from.

use super::file::{Book, BookError};
use crate::game::Rules;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// Tests check these, so that starting the program need not.
pub(super) static BUILT_IN: &[&[u8]] = &[
    include_bytes!("../../../../assets/book.bin"),
    include_bytes!("../../../../assets/book-plus.bin"),
    include_bytes!("../../../../assets/book-diag.bin"),
    include_bytes!("../../../../assets/book-five.bin"),
    include_bytes!("../../../../assets/book-6x7.bin"),
    include_bytes!("../../../../assets/book-6x6.bin"),
    include_bytes!("../../../../assets/book-7x5.bin"),
];

/// Somewhere to find more books. The engine itself reads no files.
pub(crate) trait BookSource: Debug + Send + Sync + RefUnwindSafe {
    fn book(&self, rules: Rules) -> Option<Arc<Book>>;
}

/// The books that a solver may choose from. By default they are the built-in ones alone.
#[derive(Clone, Debug, Default)]
pub(crate) struct Books(Option<Arc<dyn BookSource>>);

impl Books {
    /// The built-in books and those of `source`.
    pub(crate) fn with_source(source: Arc<dyn BookSource>) -> Self {
        Self(Some(source))
    }

    /// The best book for `rules`: a finished one if there is any, and then the larger.
    pub(crate) fn best(&self, rules: Rules) -> Option<Arc<Book>> {
        let other = self.0.as_ref().and_then(|source| source.book(rules));
        let books = other.into_iter().chain(built_in(rules).map(Arc::new));
        books.max_by_key(|book| (book.starting_score().is_some(), book.body().len()))
    }
}

/// The book for `rules` that is part of the program, if there is one.
pub(crate) fn built_in(rules: Rules) -> Option<Book> {
    let open = |&bytes: &&'static [u8]| Book::embedded(bytes).ok()?.for_rules(rules).ok();
    BUILT_IN.iter().find_map(open)
}

/// Returns `book`, unless it contradicts the built-in book. The first format has no checksum, so
/// nothing else would notice a changed score in it.
pub(crate) fn check_against_built_in(book: Book) -> Result<Book, BookError> {
    let contradicts = built_in(book.rules).is_some_and(|known| {
        (book.entries()).any(|entry| {
            known
                .score(entry.key)
                .is_some_and(|score| score != entry.score)
        })
    });
    (!contradicts).then_some(book).ok_or(BookError::Damaged)
}
