//! One thread's table of [proofs](crate::engine::exact::proof), each of which serves for many
//! positions. They are filed by the heights of the columns, and by which side is the prover.
#![allow(unsafe_code)]

use super::scatter;
use crate::engine::exact::bits::Word;
use crate::engine::exact::directions::Lines;
use crate::engine::exact::proof::{Grounds, Proof};
use crate::engine::memory::Memory;
use std::io;
use std::marker::PhantomData;

/// Only the latest few proofs for the same heights are of use: with three, a search takes about a
/// tenth more nodes than with all.
const SLOTS: usize = 3;
const FIRST_BUCKETS: usize = 256;
/// A larger table is much slower to read, so only very long searches gain by it.
const CACHED_BYTES: usize = 4 << 20;
const NODES_PER_LARGE_BUCKET: u64 = 1024;

/// Proofs, the latest first. All zeros is a bucket with none, since no key is zero.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(crate) struct Bucket<W> {
    /// The prover's pieces that a proof needs, under a 1 in the first empty row of each column.
    keys: [W; SLOTS],
    /// The least that the prover scores.
    scores: [i8; SLOTS],
    blocked: [Lines<W>; SLOTS],
}

/// A position, as a prover would see it.
#[derive(Clone, Copy)]
pub(crate) struct Query<W> {
    /// The first empty row of each column.
    pub(crate) heights: W,
    pub(crate) pieces: W,
    pub(crate) unblocked: Lines<W>,
}

pub(crate) struct ProofTable<W> {
    memory: Memory,
    /// How many pairs of buckets are in use: a power of two. It starts small, so that an easy
    /// position touches little memory.
    span: usize,
    nodes: u64,
    word: PhantomData<W>,
}

impl<W: Word> ProofTable<W> {
    pub(crate) fn new(bytes: usize) -> io::Result<Self> {
        let least = size_of::<[Bucket<W>; 2]>() * FIRST_BUCKETS;
        Ok(Self {
            memory: Memory::reserve(bytes, least)?,
            span: FIRST_BUCKETS,
            nodes: 0,
            word: PhantomData,
        })
    }

    #[inline(always)]
    fn buckets(&mut self) -> &mut [[Bucket<W>; 2]] {
        // SAFETY: a bucket is made of integers, so any bits will do for one.
        unsafe { self.memory.bytes_mut().align_to_mut().1 }
    }

    /// The proofs for the side that has just moved, and those for the side to move.
    #[inline(always)]
    pub(crate) fn at(&mut self, heights: W) -> &mut [Bucket<W>; 2] {
        let heights: u128 = heights.into();
        let hash = scatter(scatter((heights >> 64) as u64) ^ heights as u64);
        let index = hash as usize & (self.span - 1);
        &mut self.buckets()[index]
    }

    /// Takes more buckets into use, while there are any, to make room for `nodes` more.
    pub(crate) fn grow(&mut self, nodes: u64) {
        self.nodes += nodes;
        let span = self.span;
        let is_small = span * size_of::<[Bucket<W>; 2]>() < CACHED_BYTES;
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

impl<W: Word> Bucket<W> {
    /// A proof that the prover scores at least `target`.
    #[inline(always)]
    pub(crate) fn get(&self, query: Query<W>, target: i32) -> Option<Proof<W>> {
        // Which proof fits cannot be predicted, so all are tried without a branch.
        let mut fitting = 0u32;
        for slot in 0..SLOTS {
            let lacking = (self.keys[slot] ^ query.heights) & !query.pieces;
            let open = (self.blocked[slot] & query.unblocked).merged();
            let fits =
                lacking.is_empty() & open.is_empty() & (i32::from(self.scores[slot]) >= target);
            fitting |= u32::from(fits) << slot;
        }
        let slot = fitting.trailing_zeros() as usize;
        let grounds = Grounds {
            pieces: *self.keys.get(slot)? ^ query.heights,
            blocked: self.blocked[slot],
        };
        Some(grounds.for_score(self.scores[slot].into()))
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, heights: W, proof: Proof<W>) {
        self.keys = [heights | proof.grounds.pieces, self.keys[0], self.keys[1]];
        self.scores = [proof.score as i8, self.scores[0], self.scores[1]];
        self.blocked = [proof.grounds.blocked, self.blocked[0], self.blocked[1]];
    }
}
