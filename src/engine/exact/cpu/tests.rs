use super::*;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Carries and borrows need halves that are all ones or all zeros.
fn awkward_word(rng: &mut impl Rng) -> u128 {
    let [low, high] = [(); 2].map(|()| *[0u64, 1, 1 << 63, !0, rng.random()].choose(rng).unwrap());
    u128::from(high) << 64 | u128::from(low)
}

fn check_wide_lanes<C: Cpu<u128>>(cpu: C, [a, b]: [[u128; 4]; 2], bits: u32) {
    let (left, right) = (cpu.load(&a), cpu.load(&b));
    let check = |vector, expected: &dyn Fn(u128, u128) -> u128| {
        let mut words = [0; 4];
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
    check(left.without_lowest(), &|a, _| a.without_lowest());
    check(left.unless(right), &|a, b| a.unless(b));
    check(left.each(b[0]), &|_, _| b[0]);
    // The search never lets a whole word overflow.
    let top = cpu.splat(1 << 127);
    check((left & !top) + (right & !top), &|a, b| {
        (a << 1 >> 1) + (b << 1 >> 1)
    });
    check((left | top) - (right & !top), &|a, b| {
        (a | 1 << 127) - (b << 1 >> 1)
    });
    let occupied = (0..C::LANES).map(|lane| a[lane].occupied() << lane);
    assert_eq!(left.occupied(), occupied.sum::<u32>());
}

#[test]
fn each_wide_lane_acts_as_one_word() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for round in 0..5000 {
        let words = [(); 2].map(|()| [(); 4].map(|()| awkward_word(&mut rng)));
        for any in AnyCpu::available() {
            on_cpu!(any, |cpu| check_wide_lanes(cpu, words, round % 128));
        }
    }
}
