//! The sizes that the search is compiled for: of a set of cells and of a row of columns.

use super::bits::Word;
use super::shape::Shape;

/// A value for each column, and spare ones to fill the last vector.
pub(crate) trait PerColumn<T>: Copy + AsRef<[T]> + AsMut<[T]> {
    fn blank() -> Self;
}

impl<T: Copy + Default, const N: usize> PerColumn<T> for [T; N] {
    #[inline(always)]
    fn blank() -> Self {
        [T::default(); N]
    }
}

/// How a board is laid out in memory.
pub(crate) trait Geometry: Sized {
    type Word: Word;
    type PerColumn<T: Copy + Default>: PerColumn<T>;

    /// Whether the search may settle a node by following up, by pairing or by an exchange. Only a
    /// check on those rules does without them.
    const HAS_STATIC_RULES: bool = true;

    fn shape(&self) -> &Shape;

    /// The cells of each column.
    fn columns(&self) -> &Self::PerColumn<Self::Word>;
}
