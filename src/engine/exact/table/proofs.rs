//! One thread's table of [proofs](crate::engine::exact::proof), each of which serves for many
//! positions. They are filed by the heights of the columns, and by which side is the prover.
#![allow(unsafe_code)]

use super::hash::wide_hash;
use crate::engine::exact::bits::Word;
use crate::engine::exact::cpu;
use crate::engine::exact::line_set::LineSet;
use crate::engine::exact::proof::{BoundProof, Grounds};
use crate::engine::memory::Memory;
use std::io;
use std::marker::PhantomData;

/// Only the latest few proofs for the same heights are of use: with three, a search takes about a
/// tenth more nodes than with all of them.
const SLOTS: usize = 3;
/// In a word that lacks the last guard, a key cannot show that the last column is full. With this many
/// buckets, heights that differ only in the word's top byte never share one, so it does not have to.
const FIRST_BUCKETS: usize = 256;
/// A table beyond this size misses the cache, so only very long searches gain by growing further.
const CACHED_BYTES: usize = 8 << 20;
const NODES_PER_LARGE_BUCKET: u64 = 64;

/// The side that a proof is for.
#[derive(Clone, Copy)]
pub(crate) enum ProofFor {
    JustMoved,
    ToMove,
}

/// The proofs of each prover, the latest first. All zeros is a bucket with none.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct ProofBucket<W: Word> {
    /// The prover's pieces that a proof needs, under a 1 in the first empty row of each column.
    keys: [[W; SLOTS]; 2],
    /// The least that the prover scores.
    scores: [[i8; SLOTS]; 2],
    blocked: [[LineSet<W>; SLOTS]; 2],
}

/// The bucket for one set of column heights. Other heights may hash to the same bucket.
pub(crate) struct HeightsBucket<'a, W: Word> {
    bucket: &'a mut ProofBucket<W>,
    heights: W,
}

/// Some of the slots in the bucket of each move, with four bits to a column.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slots<W>(W);

pub(crate) struct ProofTable<W> {
    memory: Memory,
    /// How many buckets are in use: a power of two. It starts small, so that an easy position
    /// touches little memory.
    span: usize,
    nodes: u64,
    word: PhantomData<W>,
}

impl<W: Word> ProofTable<W> {
    pub(crate) fn new(bytes: usize) -> io::Result<Self> {
        let least = size_of::<ProofBucket<W>>() * FIRST_BUCKETS;
        Ok(Self {
            memory: Memory::reserve(bytes, least)?,
            span: FIRST_BUCKETS,
            nodes: 0,
            word: PhantomData,
        })
    }

    #[inline(always)]
    fn buckets(&mut self) -> &mut [ProofBucket<W>] {
        let bytes = self.memory.bytes_mut();
        let count = bytes.len() / size_of::<ProofBucket<W>>();
        // SAFETY: the memory starts at a page and holds `count` buckets. A bucket is made of
        // integers, so any bits will do for one.
        unsafe { std::slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), count) }
    }

    /// The proofs for these [heights](crate::engine::exact::shape::Shape::heights).
    #[inline(always)]
    pub(crate) fn at(&mut self, heights: W) -> HeightsBucket<'_, W> {
        let index = wide_hash(heights.into()) as usize & (self.span - 1);
        let bucket = &mut self.buckets()[index];
        HeightsBucket { bucket, heights }
    }

    /// Counts `nodes` more searched nodes, and doubles the buckets in use if they may be getting full.
    pub(crate) fn grow(&mut self, nodes: u64) {
        self.nodes += nodes;
        let span = self.span;
        let is_small = span * size_of::<ProofBucket<W>>() < CACHED_BYTES;
        let room = span as u64 * if is_small { 1 } else { NODES_PER_LARGE_BUCKET };
        if self.nodes > room && 2 * span <= self.buckets().len() {
            // A bucket's proofs now belong either where they are, or a span further on.
            self.buckets().copy_within(..span, span);
            self.span *= 2;
        }
    }

    #[cfg(any(test, feature = "fit"))]
    pub(crate) fn clear(&mut self) {
        self.buckets()[..FIRST_BUCKETS].fill(Default::default());
        (self.span, self.nodes) = (FIRST_BUCKETS, 0);
    }
}

impl<W: Word> HeightsBucket<'_, W> {
    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        cpu::prefetch(self.bucket);
    }

    /// A bit for each slot whose proof is for these heights, reaches `target`, and needs no other
    /// `pieces`. Whether its lines are blocked remains to be seen.
    #[inline(always)]
    pub(crate) fn likely(&self, prover: ProofFor, pieces: W, target: i32) -> u32 {
        let ProofBucket { keys, scores, .. } = &*self.bucket;
        let mut slots = 0;
        for slot in 0..SLOTS {
            // Other heights leave a bit on an empty cell or a guard, which is never among the pieces.
            let lacking = (keys[prover as usize][slot] ^ self.heights) & !pieces;
            let is_enough = i32::from(scores[prover as usize][slot]) >= target;
            slots |= u32::from(lacking.is_empty() & is_enough) << slot;
        }
        slots
    }

    /// The proof in a [likely](Self::likely) slot.
    #[inline(always)]
    pub(crate) fn get(&self, prover: ProofFor, slot: usize) -> BoundProof<W> {
        let grounds = Grounds {
            pieces: self.bucket.keys[prover as usize][slot] ^ self.heights,
            blocked: self.bucket.blocked[prover as usize][slot],
        };
        grounds.for_score(self.bucket.scores[prover as usize][slot].into())
    }

    #[inline(always)]
    pub(crate) fn put(
        &mut self,
        prover: ProofFor,
        BoundProof { score, grounds, .. }: BoundProof<W>,
    ) {
        push(
            &mut self.bucket.keys[prover as usize],
            self.heights | grounds.pieces,
        );
        push(&mut self.bucket.scores[prover as usize], score as i8);
        push(&mut self.bucket.blocked[prover as usize], grounds.blocked);
    }
}

impl<W: Word> Slots<W> {
    #[inline(always)]
    pub(crate) fn add(&mut self, column: usize, slots: u32) {
        self.0 = self.0 | W::of(slots.into()) << (4 * column as u32);
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, column: usize) {
        self.0 = self.0 & !(W::of(0b1111) << (4 * column as u32));
    }
}

/// Yields each column and slot, and removes it from the set.
impl<W: Word> Iterator for Slots<W> {
    type Item = (usize, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, usize)> {
        let bit = (!self.0.is_empty()).then_some(self.0.lowest_bit() as usize)?;
        self.0 = self.0.without_lowest();
        Some((bit / 4, bit % 4))
    }
}

#[inline(always)]
fn push<T: Copy>(slots: &mut [T; SLOTS], latest: T) {
    *slots = [latest, slots[0], slots[1]];
}
