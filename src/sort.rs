//! Stable sorting that is compiled once.
//!
//! The standard library compiles its whole sort again for each type and each closure, which adds
//! about 10 kB of optimised code for every call. These functions sort indices instead, through one
//! copy. A search's inner loop should still call the standard sort, which is faster.

use std::cmp::Ordering;

pub(crate) fn ascending<T: Ord>(items: &mut [T]) {
    let swaps = swaps(items.len(), &|left, right| items[left].cmp(&items[right]));
    apply(items, &swaps);
}

/// `key` is called once for each item.
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], mut key: impl FnMut(&T) -> K) {
    let keys = keys(items, &mut key);
    apply(
        items,
        &swaps(keys.len(), &|left, right| keys[left].cmp(&keys[right])),
    );
}

fn keys<T, K>(items: &[T], key: &mut dyn FnMut(&T) -> K) -> Vec<K> {
    let mut keys = Vec::with_capacity(items.len());
    for item in items {
        keys.push(key(item));
    }
    keys
}

/// For each place in turn, the place to swap it with so that the items end up sorted.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut swaps: Vec<usize> = (0..count).collect();
    swaps.sort_by(|&left, &right| compare(left, right));
    for place in 0..count {
        // An item that stood at an earlier place has been swapped away, perhaps more than once.
        while swaps[place] < place {
            swaps[place] = swaps[swaps[place]];
        }
    }
    swaps
}

fn apply<T>(items: &mut [T], swaps: &[usize]) {
    for (place, &other) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for length in 0..200 {
            let mut ours: Vec<u8> = (0..length).map(|_| rng.random::<u8>()).collect();
            let mut standard = ours.clone();
            super::by_key(&mut ours, |number| number % 7);
            standard.sort_by_key(|number| number % 7);
            assert_eq!(ours, standard);
            super::ascending(&mut ours);
            standard.sort();
            assert_eq!(ours, standard);
        }
    }
}
