use super::blocks;
use super::entry::BookEntry;
use super::file::{Book, BookError};
use super::library::{BUILT_IN, built_in, check_against_built_in};
use crate::engine::exact::facade::Exact;
use crate::engine::exact::grow::{Contents, Grower, backed_up, child_keys, layers, needs_search};
use crate::engine::exact::node::Bitboard;
use crate::engine::exact::order::network;
use crate::engine::exact::shape::Shape;
use crate::engine::exact::value::network::Family;
use crate::engine::limit::Limit;
use crate::game::{Rules, Variant};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::sync::Arc;

/// Some of the entries of a book that the first release wrote.
const FIRST_FORMAT: &[u8] = include_bytes!("../../../../tests/fixtures/book-version-1.bin");

fn books() -> impl Iterator<Item = (Shape, Book)> {
    let books = BUILT_IN.iter().map(|&bytes| Book::embedded(bytes).unwrap());
    books.map(|book| (Shape::new(book.rules), book))
}

fn search(rules: Rules, book: Option<Book>) -> impl Fn(u128) -> Option<i32> {
    let exact = Exact::new(rules, 64 << 20, 2, book.map(Arc::new)).unwrap();
    move |key| {
        let bitboard = Bitboard::of_key(&exact.shape, key);
        exact.solve_bitboard(bitboard, Exact::ANY_SCORE, 1, &Limit::none())
    }
}

#[test]
fn the_built_in_books_are_sound_small_and_complete() {
    // With the networks and the few small files, all assets stay under 8 MB.
    let book_bytes: usize = BUILT_IN.iter().map(|bytes| bytes.len()).sum();
    let weight_bytes = network::WEIGHTS.0.len() + 2 * Family::Four.weights().0.len();
    assert!(book_bytes + weight_bytes < 7_800_000);
    for (bytes, (shape, book)) in BUILT_IN.iter().zip(books()) {
        assert_eq!(Book::read(bytes).err(), None, "{}", book.rules);
        let mut keys = layers(book.rules, book.full_depth())
            .unwrap()
            .into_iter()
            .flatten();
        assert!(keys.all(|key| book.score(key).is_some() || !needs_search(&shape, key)));
    }
}

/// Those of the classic boards are John Tromp's.
#[test]
fn the_starting_boards_have_their_known_scores() {
    let five = built_in(Rules::standard(Variant::Five)).unwrap();
    assert_eq!(five.starting_score(), Some(0));
    use Variant::{Classic, Diag, Plus, PlusUndo};
    for (variant, width, height, score) in [
        (Classic, 7, 6, 1),
        (Classic, 6, 7, 1),
        (Classic, 6, 6, -1),
        (Classic, 7, 5, 0),
        (Plus, 7, 6, 0),
        (PlusUndo, 7, 6, 0),
        (Diag, 7, 6, 0),
    ] {
        let rules = Rules::new(variant, width, height, 4).unwrap();
        assert_eq!(
            built_in(rules).unwrap().starting_score(),
            Some(score),
            "{rules}"
        );
    }
}

#[test]
fn parents_agree_with_their_children() {
    for (shape, book) in books() {
        for entry in book.entries() {
            match backed_up(&shape, entry.key, &|key| book.score(key)) {
                Some(score) => assert_eq!(score, entry.score, "{entry:?}"),
                None => {
                    let mut replies =
                        child_keys(&shape, entry.key).filter_map(|key| book.score(key));
                    assert!(replies.all(|reply| -reply <= entry.score), "{entry:?}");
                }
            }
        }
    }
}

#[test]
fn a_sample_of_each_book_is_solved_again() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (shape, book) in books() {
        let solve = search(book.rules, None);
        // The other books hold only positions that take a second or so.
        let count = if shape == Shape::CLASSIC { 50 } else { 2 };
        let full_depth = book.full_depth() + book.rules.starting_pieces().count() as u32;
        let searched = book
            .entries()
            .filter(|entry| entry.pieces(&shape) >= full_depth);
        for entry in searched.sample(&mut rng, count) {
            assert_eq!(
                solve(entry.key),
                Some(entry.score),
                "{} {entry:?}",
                book.rules
            );
        }
    }
}

#[test]
fn a_book_changes_no_score_beyond_it() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let book = built_in(Rules::default()).unwrap();
    let [with_book, without] = [built_in(book.rules), None].map(|given| search(book.rules, given));
    for entry in book.entries().sample(&mut rng, 25) {
        let key = child_keys(&Shape::CLASSIC, entry.key)
            .choose(&mut rng)
            .unwrap();
        assert_eq!(with_book(key), without(key), "{key}");
    }
}

#[test]
fn every_entry_and_no_other_key_is_found_after_packing() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut entries: Vec<_> = (0..3000)
        .map(|_| BookEntry {
            key: rng.random::<u128>() >> rng.random_range(0..120) | 1,
            score: rng.random_range(-64..64),
            expanded: rng.random(),
            cost: rng.random(),
        })
        .collect();
    entries.sort_by_key(|entry| entry.key);
    entries.dedup_by_key(|entry| entry.key);
    let packed = blocks::pack(&entries);
    assert!(blocks::entries(&packed).eq(entries.iter().copied()));
    for entry in entries {
        assert_eq!(blocks::find(&packed, entry.key).1, Some(entry));
        assert_eq!(blocks::find(&packed, entry.key - 1).1, None);
    }
}

#[test]
fn any_damage_is_refused() {
    let book = built_in(Rules::default()).unwrap();
    let entries: Vec<_> = book.entries().step_by(4999).collect();
    let bytes = Book::write(book.rules, 0, &entries);
    let other_rules = Book::read(&bytes)
        .unwrap()
        .for_rules(Rules::standard(Variant::Plus));
    assert_eq!(other_rules.err(), Some(BookError::OtherRules(book.rules)));
    assert_eq!(
        Book::read(b"connect4 book 9\n").err(),
        Some(BookError::Heading)
    );
    assert_eq!(Book::read(&bytes[..100]).err(), Some(BookError::CutOff));

    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for index in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[index] ^= rng.random_range(1..=255);
        assert!(Book::read(&damaged).is_err() && Book::read(&bytes[..index]).is_err());
    }
}

#[test]
fn a_book_of_any_length_is_read_back() {
    let book = built_in(Rules::default()).unwrap();
    let entries: Vec<_> = book.entries().take(2600).collect();
    for count in (0..entries.len()).step_by(13) {
        let read = Book::read(&Book::write(book.rules, 0, &entries[..count])).unwrap();
        assert!(read.entries().eq(entries[..count].iter().copied()));
    }
}

#[test]
fn damage_is_found_when_its_page_is_read_and_gives_no_wrong_score() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let book = built_in(Rules::default()).unwrap();
    let entries: Vec<_> = book.entries().take(4000).collect();
    let bytes = Book::write(book.rules, 0, &entries);
    let mut opened = 0;
    for _ in 0..100 {
        let mut damaged = bytes.clone();
        damaged[rng.random_range(0..bytes.len())] ^= rng.random_range(1..=255);
        assert!(Book::read(&damaged).is_err());
        let Ok(book) = Book::open(damaged) else {
            continue;
        };
        opened += 1;
        assert!(!book.found_damage());
        for entry in &entries {
            assert!(
                book.score(entry.key)
                    .is_none_or(|score| score == entry.score)
            );
        }
        assert!(book.found_damage());
    }
    assert!(opened > 50, "{opened}");
}

#[test]
fn a_book_with_one_checksum_is_checked_whole_as_it_is_opened() {
    let mut bytes = include_bytes!("../../../../tests/fixtures/book-version-2.bin").to_vec();
    assert_eq!(Book::open(bytes.clone()).unwrap().starting_score(), Some(0));
    let in_last_block = bytes.len() - 100;
    bytes[in_last_block] ^= 2;
    assert_eq!(Book::open(bytes).err(), Some(BookError::Damaged));
}

#[test]
fn a_book_in_the_first_format_is_carried_on_with_all_that_it_holds() {
    let old = check_against_built_in(Book::read(FIRST_FORMAT).unwrap()).unwrap();
    assert_eq!((old.rules, old.full_depth()), (Rules::default(), 8));
    assert_eq!(old.starting_score(), Some(1));

    let contents = Contents {
        rules: old.rules,
        full_depth: old.full_depth(),
        least_nodes: 0,
    };
    let search = Grower::search(old.rules, 0, 1).unwrap();
    let grower = Grower::new(contents, Some(&old), search, 1).unwrap();
    let saved = Book::read(&grower.to_bytes()).unwrap();
    let as_word = |entry: BookEntry| {
        let (score, expanded) = ((entry.score + 32) as u64, u64::from(entry.expanded));
        (entry.key as u64) << 15 | score << 9 | expanded << 8 | u64::from(entry.cost)
    };
    let words = saved
        .entries()
        .flat_map(|entry| as_word(entry).to_le_bytes());
    assert!(words.eq(FIRST_FORMAT[16..].iter().copied()));
}

#[test]
fn damage_to_the_first_format_is_refused() {
    let read = |bytes: &[u8]| Book::read(bytes).and_then(check_against_built_in).err();
    assert_eq!(read(&FIRST_FORMAT[..30]), Some(BookError::CutOff));
    let (mut out_of_order, mut other_score) = (FIRST_FORMAT.to_vec(), FIRST_FORMAT.to_vec());
    out_of_order[16..].rotate_left(8);
    other_score[17] ^= 2;
    assert_eq!(read(&out_of_order), Some(BookError::Damaged));
    assert_eq!(read(&other_score), Some(BookError::Damaged));
}
