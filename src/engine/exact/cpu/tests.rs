use super::*;
use crate::engine::exact::bits::{Bits, Word};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Carries and borrows need halves that are all ones or all zeros.
fn awkward_word(rng: &mut impl Rng) -> u128 {
    let [low, high] = [(); 2].map(|()| *[0u64, 1, 1 << 63, !0, rng.random()].choose(rng).unwrap());
    u128::from(high) << 64 | u128::from(low)
}

fn check_lanes<W: Word, C: Cpu<W>>(cpu: C, words: [[u128; 8]; 2], round: u32) {
    let [a, b] = words.map(|words| words.map(W::of));
    let size = 8 * size_of::<W>() as u32;
    let (left, right, bits) = (cpu.load(&a), cpu.load(&b), round % 64);
    let check = |vector, expected: &dyn Fn(W, W) -> W| {
        let mut words = [W::default(); 8];
        cpu.store(vector, &mut words);
        for lane in 0..C::LANES {
            assert_eq!(
                words[lane],
                expected(a[lane], b[lane]),
                "{a:x?} {b:x?} {bits}"
            );
        }
    };
    check(left << bits, &|a, _| a << bits);
    check(left >> bits, &|a, _| a >> bits);
    check(left ^ right, &|a, b| a ^ b);
    check(left.without_lowest(), &|a, _| a.without_lowest());
    check(left.unless(right), &|a, b| a.unless(b));
    check(left.each(b[0].into()), &|_, _| b[0]);
    // The search never lets a whole word overflow.
    let top = W::of(1 << (size - 1));
    let tops = cpu.splat(top);
    check((left & !tops) + (right & !tops), &|a, b| {
        (a & !top) + (b & !top)
    });
    check((left | tops) - (right & !tops), &|a, b| {
        (a | top) - (b & !top)
    });
    let occupied = (0..C::LANES).map(|lane| a[lane].occupied() << lane);
    assert_eq!(left.occupied(), occupied.sum::<u32>());
}

#[test]
fn each_lane_acts_as_one_word() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for round in 0..5000 {
        let words = [(); 2].map(|()| [(); 8].map(|()| awkward_word(&mut rng)));
        for any in AnyCpu::available() {
            on_cpu!(any, |cpu| check_lanes::<u64, _>(cpu, words, round));
            on_cpu!(any, |cpu| check_lanes::<u128, _>(cpu, words, round));
        }
    }
}
