use super::grow::Grower;
use super::*;
use crate::engine::Limit;
use crate::engine::exact::Exact;
use crate::game::Rules;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn search(use_book: bool) -> Exact {
    Exact::new(Rules::default(), 64 << 20, use_book).unwrap()
}

fn score(exact: &Exact, key: u64) -> Option<i32> {
    exact.solve_bitboard(
        position_of(key).widened(),
        Exact::ANY_SCORE,
        1,
        &Limit::none(),
    )
}

fn bytes_of(entries: impl Iterator<Item = Entry>) -> Vec<u8> {
    let entries = entries.flat_map(Entry::to_bytes);
    HEADING.iter().copied().chain(entries).collect()
}

#[test]
fn the_embedded_book_is_sound_small_and_complete() {
    let book = Book::read(EMBEDDED).unwrap();
    assert!(EMBEDDED.len() <= 4_000_000);
    let mut keys = layers(FULL_DEPTH).into_iter().flatten();
    assert!(keys.all(|key| book.score(key).is_some() || !needs_search(key)));
    // The first player wins with move 41.
    assert_eq!(book.score(key_of(Bitboard::default())), Some(1));
}

#[test]
fn parents_agree_with_their_children() {
    let book = Book::embedded();
    for entry in book.entries() {
        let position = position_of(entry.key);
        let mut replies = entry.sequel_keys().filter_map(|key| book.score(key));
        assert!(replies.all(|reply| -reply <= entry.score), "{entry:?}");
        if let Some(score) = backed_up(position, |key| book.score(key)) {
            assert_eq!(score, entry.score, "{entry:?}");
        }
    }
}

#[test]
fn a_sample_of_entries_is_solved_again() {
    let (mut rng, exact) = (ChaCha8Rng::seed_from_u64(1), search(false));
    for entry in Book::embedded().entries().sample(&mut rng, 100) {
        assert_eq!(score(&exact, entry.key), Some(entry.score), "{entry:?}");
    }
}

#[test]
fn the_book_changes_no_score_beyond_it() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let (with_book, without) = (search(true), search(false));
    for entry in Book::embedded().entries().sample(&mut rng, 40) {
        let key = entry.sequel_keys().choose(&mut rng).unwrap();
        assert_eq!(score(&with_book, key), score(&without, key), "{key}");
    }
}

#[test]
fn growing_carries_on_from_an_unfinished_book() {
    let (book, exact) = (Book::embedded(), search(false));
    let unfinished = book.entries().filter(|entry| entry.depth() == FULL_DEPTH);
    let unfinished = unfinished
        .enumerate()
        .filter(|(index, _)| index % 20_000 != 0);
    let bytes = bytes_of(unfinished.map(|(_, entry)| entry));

    let mut grower = Grower::new(Book::read(&bytes).unwrap(), &exact, 2, u64::MAX);
    assert_eq!(grower.status().missing, 4);
    while grower.step(&Limit::none()) {}
    let bytes = grower.to_bytes();
    let scores = |book: Book| -> Vec<_> {
        let shallow = book.entries().filter(|entry| entry.depth() <= FULL_DEPTH);
        shallow.map(|entry| (entry.key, entry.score)).collect()
    };
    assert!(scores(Book::read(&bytes).unwrap()) == scores(book));
}

#[test]
fn a_full_book_drops_only_its_least_worthy_deep_entries() {
    let (book, exact) = (Book::embedded(), search(false));
    let mut grower = Grower::new(book, &exact, 1, 0);
    grower.shrink_to(book.entries().count() - 1000);
    let bytes = grower.to_bytes();
    let smaller = Book::read(&bytes).unwrap();
    let is_kept = |entry: &Entry| smaller.score(entry.key).is_some();
    let deep = book.entries().filter(|entry| entry.depth() > FULL_DEPTH);
    let (kept, dropped): (Vec<_>, Vec<_>) = deep.partition(is_kept);
    assert_eq!(dropped.len(), 1000);
    assert!(dropped.iter().map(Entry::worth).max() <= kept.iter().map(Entry::worth).min());
}

#[test]
fn damage_is_named_and_never_panics() {
    let bytes = bytes_of(Book::embedded().entries().step_by(997));
    assert_eq!(
        Book::read(b"connect4 book 2\n").err(),
        Some(BookError::Heading)
    );
    assert_eq!(Book::read(&bytes[..27]).err(), Some(BookError::CutOff));
    let repeated = [&bytes[..32], &bytes[24..]].concat();
    assert_eq!(Book::read(&repeated).err(), Some(BookError::Entry(3)));

    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let refusals = (0..2000).filter(|_| {
        let mut damaged = bytes.clone();
        damaged[rng.random_range(0..bytes.len())] = rng.random();
        Book::read(&damaged).is_err()
    });
    assert!(refusals.count() > 1000);
}
