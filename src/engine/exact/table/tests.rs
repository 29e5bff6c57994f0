use super::bounds::Bounds;
use super::narrow::NarrowTable;
use super::proofs::{ProofFor, ProofTable};
use super::shared::SharedTable;
use super::wide::WideTable;
use crate::engine::exact::bits::Word;
use crate::engine::exact::proof::Grounds;
use crate::engine::exact::shape::Shape;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A score that depends on every bit of the key.
fn score_of<W: Word>(key: W) -> i32 {
    (key.into() % 61) as i32 - 30
}

/// Threads write true bounds into an overfull table, and must never read a false one.
fn never_lies<W: Word>(table: &(impl SharedTable<W> + Sync)) {
    let use_table = |seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..100_000 {
            // Keys that differ in a few bits, at any place, are the likeliest to be mixed up.
            let key = W::of(
                rng.random_range(1..4096u128)
                    .rotate_left(rng.random_range(0..128)),
            );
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
    for key in (1..100).map(W::of) {
        table.put(key, Bounds::exactly(score_of(key)), 1);
        assert_eq!(table.get(key), Bounds::exactly(score_of(key)));
    }
}

fn keeps_entries_as_it_grows<W: Word>(table: &impl SharedTable<W>) {
    let keys = || (1..1000u128).map(|number| W::of(number.pow(11)));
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
        never_lies(&NarrowTable::new(bytes).unwrap());
        never_lies(&WideTable::new(bytes).unwrap());
    }
}

#[test]
fn growing_tables_keep_their_entries() {
    keeps_entries_as_it_grows(&NarrowTable::new(13 << 20).unwrap());
    keeps_entries_as_it_grows(&WideTable::new(13 << 20).unwrap());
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
        let score = score_of(heights);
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
