//! A book's checksums: one for each page of its blocks, so that only what is read is checked.
//!
//! Each is the 64-bit FNV-1a of the book's lines of text and then the page, low byte first. They
//! come after the last page. A book with no blocks has one empty page.

use super::blocks;
use std::ops::Range;
use std::sync::OnceLock;

/// The size of a page in the books that are written now.
pub(super) const BYTES: usize = 32 * blocks::BYTES;
const SUM_BYTES: usize = size_of::<u64>();

/// Where a book's pages lie, and which of them have been found sound.
#[derive(Debug)]
pub(super) struct Pages {
    /// All the blocks.
    pub(super) body: Range<usize>,
    page_bytes: usize,
    verdicts: Vec<OnceLock<bool>>,
}

impl Pages {
    /// The pages of a book whose blocks and checksums fill `rest`, unless no book has that length.
    pub(super) fn new(rest: Range<usize>, page_bytes: usize) -> Option<Self> {
        let count = rest.len().div_ceil(page_bytes + SUM_BYTES).max(1);
        let length = rest.len().checked_sub(count * SUM_BYTES)?;
        let fits = length.is_multiple_of(blocks::BYTES) && count == page_count(length, page_bytes);
        fits.then(|| Self {
            body: rest.start..rest.start + length,
            page_bytes,
            verdicts: vec![OnceLock::new(); count],
        })
    }

    /// Whether the page that holds block number `block` matches its checksum. `bytes` is the book.
    pub(super) fn verify(&self, bytes: &[u8], block: usize) -> bool {
        self.is_sound(bytes, block * blocks::BYTES / self.page_bytes)
    }

    pub(super) fn are_all_sound(&self, bytes: &[u8]) -> bool {
        (0..self.verdicts.len()).all(|page| self.is_sound(bytes, page))
    }

    /// Whether any page that has been checked was not sound.
    pub(super) fn found_damage(&self) -> bool {
        self.verdicts
            .iter()
            .any(|verdict| verdict.get() == Some(&false))
    }

    fn is_sound(&self, bytes: &[u8], page: usize) -> bool {
        *self.verdicts[page].get_or_init(|| {
            let (text, body) = (&bytes[..self.body.start], &bytes[self.body.clone()]);
            let contents = body.chunks(self.page_bytes).nth(page).unwrap_or_default();
            checksum(text, contents) == bytes[self.body.end..].as_chunks().0[page]
        })
    }
}

/// The checksums of a book that starts with `text` and has the blocks of `body`.
pub(super) fn checksums(text: &[u8], body: &[u8]) -> Vec<u8> {
    let mut pages = body.chunks(BYTES);
    (0..page_count(body.len(), BYTES))
        .flat_map(|_| checksum(text, pages.next().unwrap_or_default()))
        .collect()
}

fn page_count(body_bytes: usize, page_bytes: usize) -> usize {
    body_bytes.div_ceil(page_bytes).max(1)
}

/// FNV-1a, of the two together.
pub(crate) fn checksum(text: &[u8], page: &[u8]) -> [u8; SUM_BYTES] {
    let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let sum = text.iter().chain(page).fold(0xcbf2_9ce4_8422_2325, step);
    sum.to_le_bytes()
}
