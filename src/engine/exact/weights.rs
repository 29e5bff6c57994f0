//! What both networks are made of: rows of weights, which are added up or weighed together.
//!
//! It is all in integers, so every processor agrees. The loops avoid `zip`, which stays a call in
//! the dev profile.

/// The weights in a row. Twice as many save 6% of the nodes on the classic board.
pub(crate) const WIDTH: usize = 64;
/// A weight of 1 is stored as 2 to this power.
pub(crate) const UNIT_BITS: u32 = 6;

/// Each weight is a signed byte. Most of a network's time goes on fetching rows, so it pays that
/// one is a single cache line.
pub(crate) type Row = [u8; WIDTH];

/// A file of rows. The alignment keeps each within its cache line.
#[repr(align(64))]
pub(crate) struct Weights<Bytes: ?Sized = [u8]>(pub(crate) Bytes);

impl Weights {
    /// One of the sets of `ROWS` rows that the file consists of.
    #[inline(always)]
    pub(crate) fn set<const ROWS: usize>(&self, number: usize) -> &[Row; ROWS] {
        &self.0.as_chunks().0.as_chunks().0[number]
    }
}

/// The sum of some rows.
#[derive(Clone, Copy)]
pub(crate) struct Sums(pub(crate) [i16; WIDTH]);

impl Sums {
    pub(crate) const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    pub(crate) fn add(&mut self, row: &Row) {
        let sums = &mut self.0;
        for lane in 0..WIDTH {
            sums[lane] = sums[lane].wrapping_add((row[lane] as i8).into());
        }
    }

    /// Adds those of the `other` sums that are above zero.
    #[inline(always)]
    pub(crate) fn add_active(&mut self, other: &Self) {
        for lane in 0..WIDTH {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane].max(0));
        }
    }

    /// The sums above zero, each times its weight in `row`.
    #[inline(always)]
    pub(crate) fn weigh(&self, row: &Row) -> i32 {
        let (sums, mut total) = (&self.0, 0i32);
        for lane in 0..WIDTH {
            let (sum, weight) = (sums[lane].max(0), i16::from(row[lane] as i8));
            total = total.wrapping_add(i32::from(sum) * i32::from(weight));
        }
        total
    }
}
