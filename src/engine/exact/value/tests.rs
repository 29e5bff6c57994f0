use super::tree::{self, Verdict};
use crate::engine::exact::Exact;
use crate::engine::{Limit, samples};
use crate::game::{Game, Rules, Square, Variant};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn board(width: usize, height: usize) -> Rules {
    Rules::new(Variant::Classic, width, height, 4).unwrap()
}

fn verdicts(game: &Game, nodes: u64) -> Option<Vec<Verdict>> {
    let limit = Limit::none().with_nodes(nodes);
    tree::verdicts(game.current(), &game.legal_moves(), &limit)
}

/// Whether a safe move wins, draws or loses.
fn result(exact: &Exact, game: &Game, square: Square) -> i32 {
    let after = game.after(square).unwrap();
    let solve = || {
        -exact
            .solve(after.current(), -1..=1, 1, &Limit::none())
            .unwrap()
    };
    if after.is_over() { 0 } else { solve() }
}

#[test]
fn the_best_verdict_nearly_always_keeps_the_result() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    // It has not been fitted to 6x7.
    let five = Rules::new(Variant::Classic, 9, 6, 5).unwrap();
    for rules in [board(7, 6), board(9, 7), five, board(6, 7), board(11, 4)] {
        let exact = Exact::new(rules, 16 << 20, 1, None).unwrap();
        let (mut choices, mut slips) = (0, 0);
        while choices < 30 {
            let game = samples::game(&mut rng, rules, rules.cells() - 26);
            let Some(verdicts) = verdicts(&game, 2000) else {
                continue;
            };
            let result = |verdict: &Verdict| result(&exact, &game, verdict.square);
            let results: Vec<_> = verdicts.iter().map(result).collect();
            let top = *results.iter().max().unwrap();
            let chosen = verdicts.iter().max_by(|a, b| a.worth.total_cmp(&b.worth));
            choices += u32::from(results.iter().any(|&result| result < top));
            slips += u32::from(result(chosen.unwrap()) < top);
        }
        assert!(slips <= 3, "{rules}: {slips}");
    }
}

#[test]
fn a_tree_that_reaches_the_end_stops_with_the_true_results() {
    let (mut rng, rules, mut checked) = (ChaCha8Rng::seed_from_u64(2), board(5, 4), 0);
    let exact = Exact::new(rules, 0, 1, None).unwrap();
    for _ in 0..60 {
        let game = samples::game(&mut rng, rules, rules.cells() - 8);
        for verdict in verdicts(&game, u64::MAX).unwrap_or_default() {
            let truth = 0.8 * result(&exact, &game, verdict.square) as f32;
            assert!(
                verdict.is_settled && (verdict.worth - truth).abs() < 0.11,
                "{game:?}"
            );
            checked += 1;
        }
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn a_move_is_judged_like_its_mirror_image() {
    let verdicts = verdicts(&Game::new(board(8, 8)), 0).unwrap();
    let worths: Vec<_> = verdicts.iter().map(|verdict| verdict.worth).collect();
    assert!(
        worths.iter().eq(worths.iter().rev()) && worths[0] < worths[3],
        "{worths:?}"
    );
}
