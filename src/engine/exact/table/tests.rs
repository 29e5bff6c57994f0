use super::bounds::Bounds;
use super::narrow::NarrowTable;
use super::proofs::{ProofFor, ProofTable};
use super::shared::SharedTable;
use super::wide::WideTable;
use crate::engine::exact::proof::Grounds;
use crate::engine::exact::shape::Shape;
use crate::game::{Rules, Variant};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A score that depends on every bit of the key.
fn score_of(key: u128) -> i32 {
    (key % 61) as i32 - 30
}

/// Threads write true bounds into an overfull table, and must never read a false one.
fn never_lies(table: &(impl SharedTable + Sync), key_bits: u32) {
    let use_table = |seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..100_000 {
            // Keys that differ in a few bits, at any place, are the likeliest to be mixed up.
            let key = rng
                .random_range(1..4096u128)
                .rotate_left(rng.random_range(0..128))
                & u128::MAX >> (128 - key_bits);
            let (score, known) = (score_of(key), table.get(key));
            assert!((known.lower..=known.upper).contains(&score), "{key:?}");
            let bounds = Bounds::proven(score, score + rng.random_range(0..=1));
            table.put(key, bounds, rng.random_range(1..100_000));
            table.grow(1);
        }
    };
    std::thread::scope(|scope| {
        for seed in 0..4 {
            scope.spawn(move || use_table(seed));
        }
    });
    // Whether the threads found anything depends on their turns. Alone, a new entry is found.
    for key in 1..100 {
        table.put(key, Bounds::exactly(score_of(key)), 1);
        assert_eq!(table.get(key), Bounds::exactly(score_of(key)));
    }
}

fn keeps_entries_as_it_grows(table: &impl SharedTable, key_bits: u32) {
    let keys = || (1..1000u128).map(|number| number.pow(11) & u128::MAX >> (128 - key_bits));
    for key in keys() {
        table.put(key, Bounds::proven(score_of(key), score_of(key)), 1);
        table.put(key, Bounds::proven(score_of(key), 99), 1);
    }
    for _ in 0..4 {
        table.grow(1 << 30);
        assert!(keys().all(|key| table.get(key) == Bounds::exactly(score_of(key))));
    }
}

#[test]
fn crowded_tables_never_lie() {
    for bytes in [0, 4096, 7 << 20] {
        never_lies(&NarrowTable::new(bytes).unwrap(), 65);
        never_lies(&WideTable::new(bytes).unwrap(), 128);
    }
}

#[test]
fn growing_tables_keep_their_entries() {
    keeps_entries_as_it_grows(&NarrowTable::new(13 << 20).unwrap(), 65);
    keeps_entries_as_it_grows(&WideTable::new(13 << 20).unwrap(), 128);
}

#[test]
fn a_proof_is_found_for_its_own_heights_pieces_and_score_alone() {
    let shape = Shape::CLASSIC;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut table = ProofTable::<u64>::new(1 << 20).unwrap();
    let mut random_pieces = || {
        let column = |column| ((1u64 << rng.random_range(0..=6)) - 1) << (7 * column);
        let taken: u64 = (0..7).map(column).sum();
        (taken, taken & rng.random::<u64>())
    };
    for round in 0..20_000 {
        let (taken, pieces) = random_pieces();
        let heights = shape.heights(taken);
        // Each score is worked out from the heights, so one filed under others would show.
        let score = score_of(heights.into());
        let prover = [ProofFor::JustMoved, ProofFor::ToMove][round % 2];
        (table.at(heights)).put(
            prover,
            Grounds {
                pieces,
                ..Grounds::default()
            }
            .for_score(score),
        );
        table.grow(1);

        let shelf = table.at(heights);
        assert_eq!(shelf.likely(prover, pieces, score) & 1, 1);
        assert_eq!(shelf.likely(prover, taken, score + 1), 0);
        let with_one_less = shelf.likely(prover, pieces & pieces.wrapping_sub(1), score);
        assert_eq!(with_one_less & 1 == 1, pieces == 0);
        assert_eq!(shelf.get(prover, 0).grounds.pieces, pieces);
    }
}

#[test]
fn a_full_last_column_is_told_apart_without_its_guard() {
    let shape = Shape::new(Rules::new(Variant::Classic, 13, 4, 4).unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..500 {
        let column = |column| ((1u64 << rng.random_range(0..=4)) - 1) << (5 * column);
        let others: u64 = (0..12).map(column).sum();
        let taken = |height: i32| others | ((1 << height) - 1) << 60;
        let mut table = ProofTable::<u64>::new(0).unwrap();
        for height in 0..=4 {
            let mut bucket = table.at(shape.heights(taken(height)));
            assert_eq!(bucket.likely(ProofFor::ToMove, taken(height), 0), 0);
            // The proof needs only the top piece, which looks like the mark of a lower height.
            let pieces = taken(height) & !taken((height - 1).max(0));
            let grounds = Grounds {
                pieces,
                ..Grounds::default()
            };
            bucket.put(ProofFor::ToMove, grounds.for_score(0));
        }
    }
}
