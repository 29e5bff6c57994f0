use super::bits;
use super::compiled;
use super::cpu::{AnyCpu, Portable, on_cpu};
use super::facade::Exact;
use super::kinds::{Long, Narrow, Wide};
use super::node::{Bitboard, Glance, Node};
use super::pairing::Pairing;
use super::proof::{BoundProof, Grounds};
use super::search::Negamax;
use super::shape::Shape;
use super::table::{SharedTable, TableSizes, ThreadTables, WideTable};
use crate::engine::limit::Limit;
use crate::engine::minimax::Minimax;
use crate::engine::samples;
use crate::game::{Game, Rules, Variant};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;
use std::io;

/// Every way to search these rules, each with the smallest table there is.
fn searches(rules: Rules) -> Vec<Exact> {
    let sizes = TableSizes::new(0, 1);
    let usual = AnyCpu::available().map(|cpu| compiled::searcher(rules, sizes, cpu));
    let also_wide = AnyCpu::available().filter(|_| Wide::holds(rules));
    let also_wide = also_wide.map(|any| {
        on_cpu!(any, |cpu| compiled::boxed(
            Wide::new(&Shape::new(rules)),
            sizes,
            cpu
        ))
    });
    let exact = |searcher: io::Result<_>| Exact {
        shape: Shape::new(rules),
        searcher: searcher.unwrap(),
        book: None,
        journal: Default::default(),
    };
    usual.chain(also_wide).map(exact).collect()
}

fn score(exact: &Exact, game: &Game, threads: usize) -> i32 {
    (exact.solve(game.current(), Exact::ANY_SCORE, threads, &Limit::none())).unwrap()
}

/// Any rules that the search supports; half of them small, where lines are scarce.
fn random_rules(rng: &mut impl Rng) -> Rules {
    loop {
        let variant = *[Variant::Classic, Variant::Plus, Variant::Diag]
            .choose(rng)
            .unwrap();
        let (longest_side, longest_line) = *[(7, 5), (26, 12)].choose(rng).unwrap();
        let [width, height] = [(); 2].map(|()| rng.random_range(1..=longest_side));
        match Rules::new(variant, width, height, rng.random_range(2..=longest_line)) {
            Ok(rules) if Exact::supports(rules) => return rules,
            _ => {}
        }
    }
}

/// A game with `empty_cells` cells left in which, if possible, nobody is about to win.
fn quiet_game(rng: &mut impl Rng, rules: Rules, empty_cells: usize) -> Option<Game> {
    let length = rules.cells().saturating_sub(empty_cells);
    let is_quiet = |game: &Game| {
        let position = Bitboard::of(&Shape::new(rules), game.current());
        matches!(position.glance(&Shape::new(rules)), Glance::Open(_))
    };
    let games = (0..30).map(|_| samples::game(rng, rules, length));
    let games: Vec<_> = games.filter(|game| game.moves().len() == length).collect();
    games
        .iter()
        .find(|game| is_quiet(game))
        .or(games.first())
        .cloned()
}

/// Alpha-beta with no shortcut but a memory, to check positions too deep for plain minimax.
struct PlainSearch(Shape, HashMap<(u128, i32), bool>);

impl PlainSearch {
    fn reaches(&mut self, position: Bitboard<u128>, target: i32) -> bool {
        let (shape, Bitboard { mine, taken }) = (self.0.clone(), position);
        let empty_cells = (shape.board & !taken).count_ones() as i32;
        let moves = (0..shape.width).map(|column| shape.playable(taken) & shape.column(column));
        let mut moves = moves.filter(|&cell| cell != 0);
        let wins = moves.clone().any(|cell| shape.lines(mine | cell) != 0);
        if wins || empty_cells == 0 || target > empty_cells / 2 {
            return (wins || empty_cells == 0) && (empty_cells + 1) / 2 >= target;
        }
        let key = (shape.key(mine, taken), target);
        if let Some(&known) = self.1.get(&key) {
            return known;
        }
        let reached = moves.any(|cell| !self.reaches(position.after(cell), 1 - target));
        self.1.insert(key, reached);
        reached
    }
}

#[test]
fn agrees_with_minimax_under_any_rules() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..400 {
        let (rules, empty_cells) = (random_rules(&mut rng), rng.random_range(1..=9));
        let Some(game) = quiet_game(&mut rng, rules, empty_cells) else {
            continue;
        };
        let truth = Minimax::default().score(&game).value();
        let low = rng.random_range(-3..=3);
        let high = low + rng.random_range(0..=2);
        for exact in searches(rules) {
            let clamped = exact.solve(game.current(), low..=high, 1, &Limit::none());
            assert_eq!(clamped, Some(truth.clamp(low, high)), "{game:?}");
            assert_eq!(score(&exact, &game, 1), truth, "{game:?}");
        }
    }
}

#[test]
fn shortcuts_and_threads_change_no_deep_score() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for round in 0..240 {
        let rules = if round % 3 == 0 {
            Rules::default()
        } else {
            random_rules(&mut rng)
        };
        let most_empty = if rules.width() > 8 { 12 } else { 22 };
        let empty_cells = rng.random_range(most_empty - 6..=most_empty);
        let Some(game) = quiet_game(&mut rng, rules, empty_cells) else {
            continue;
        };
        let threads = rng.random_range(1..=4);
        let scores: Vec<_> = searches(rules)
            .iter()
            .map(|solver| score(solver, &game, threads))
            .collect();
        assert!(scores.iter().all(|&score| score == scores[0]), "{game:?}");

        let mut plain = PlainSearch(Shape::new(rules), HashMap::new());
        let position = Bitboard::of(&plain.0, game.current());
        assert!(plain.reaches(position, scores[0]), "{game:?}");
        assert!(!plain.reaches(position, scores[0] + 1), "{game:?}");
    }
}

/// Plays safe moves at random, and so reaches the quiet positions that static proofs are for.
fn quiet_node(rng: &mut impl Rng, shape: &Shape, empty_cells: i32) -> Option<Node<u128>> {
    let mut bitboard = Bitboard::default();
    loop {
        let Glance::Open(node) = bitboard.glance(shape) else {
            return None;
        };
        if node.empty_cells <= empty_cells {
            return Some(node);
        }
        let moves = (0..shape.width).map(|column| node.moves & shape.column(column));
        bitboard = bitboard.after(moves.filter(|&cell| cell != 0).choose(rng)?);
    }
}

fn rules_with_few_lines(rng: &mut impl Rng) -> Option<Rules> {
    let variant = *[Variant::Classic, Variant::Plus, Variant::Diag].choose(rng)?;
    let [width, height] = [(); 2].map(|()| rng.random_range(2..=8));
    Rules::new(
        variant,
        width,
        height,
        *[2, 3, 3, 4, 4, 4, 4, 5].choose(rng)?,
    )
    .ok()
}

#[test]
fn a_pairing_holds_wherever_its_grounds_do() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    // Those that following up does not give, by the parity of the empty cells and by the target.
    let mut new_proofs = [[0; 2]; 2];
    for _ in 0..12_000 {
        let Some(rules) = rules_with_few_lines(&mut rng) else {
            continue;
        };
        let (shape, empty_cells) = (Shape::new(rules), rng.random_range(4..=17));
        let Some(node) = quiet_node(&mut rng, &shape, empty_cells) else {
            continue;
        };
        let Node { mine, taken, .. } = node;
        let follow_up = shape.follow_up(mine, taken, node.their_threats, node.empty_cells);
        for target in [0, 1] {
            let mut pairing = Pairing::new(&shape, &node, target, Portable);
            let Some(BoundProof { score, grounds, .. }) = pairing.proof() else {
                continue;
            };
            assert!(
                score >= target && grounds.pieces & mine == 0,
                "{rules} {node:x?}"
            );
            let mut plain = PlainSearch(shape.clone(), HashMap::new());
            let others = pieces_allowed(&mut rng, &shape, taken, grounds);
            for mine in others.map(|other| taken ^ other).into_iter().chain([mine]) {
                let leader_does_better = plain.reaches(Bitboard { mine, taken }, 1 - score);
                assert!(!leader_does_better, "{rules} {node:x?} {mine:x}");
            }
            let is_new = follow_up.leader_lines != 0;
            new_proofs[node.empty_cells as usize % 2][target as usize] += u32::from(is_new);
        }
    }
    assert!(
        new_proofs.as_flattened().iter().all(|&count| count > 0),
        "{new_proofs:?}"
    );
}

/// The prover's pieces in a random position that the `grounds` allow, if it has no line. It is
/// given as few as will do, since more could only help it.
fn pieces_allowed(
    rng: &mut impl Rng,
    shape: &Shape,
    taken: u128,
    grounds: Grounds<u128>,
) -> Option<u128> {
    let mut optional: Vec<_> = bits::cells(taken & !grounds.pieces).collect();
    optional.shuffle(rng);
    let must_block = grounds.blocked | shape.lines_in(taken);
    let pieces = optional.iter().fold(taken, |pieces, cell| {
        let is_needed = (must_block & shape.unblocked(pieces & !cell)).merged() != 0;
        if is_needed { pieces } else { pieces & !cell }
    });
    (shape.lines(pieces) == 0).then_some(pieces)
}

#[test]
fn a_proof_holds_wherever_its_grounds_do() {
    let (mut rng, mut other_positions) = (ChaCha8Rng::seed_from_u64(5), 0);
    let (table, limit) = (WideTable::new(0).unwrap(), Limit::none());
    let mut tables = ThreadTables::new(0).unwrap();
    for _ in 0..20_000 {
        let Some(rules) = rules_with_few_lines(&mut rng) else {
            continue;
        };
        let (shape, empty_cells) = (Shape::new(rules), rng.random_range(4..=14));
        let Some(node) = quiet_node(&mut rng, &shape, empty_cells) else {
            continue;
        };
        let target = rng.random_range(-3..=4);
        if target <= node.loss_in(2) || target > node.win_in(2) {
            continue;
        }
        tables.proofs.clear();
        let kind = Long::new(&shape);
        let proof = Negamax::new(&kind, &mut tables, &table, Portable, &limit).test(&node, target);
        let (score, grounds) = proof
            .map(|proof| (proof.score, proof.grounds_before(&shape)))
            .unwrap();
        let (taken, mover_proves) = (node.taken, score >= target);
        let prover = if mover_proves {
            node.mine
        } else {
            node.theirs()
        };
        let unmet =
            grounds.pieces & taken & !prover | (grounds.blocked & shape.unblocked(prover)).merged();
        assert_eq!(unmet, 0, "{rules} {node:x?}");

        let mut plain = PlainSearch(shape.clone(), HashMap::new());
        for pieces in (0..4).filter_map(|_| pieces_allowed(&mut rng, &shape, taken, grounds)) {
            let mine = if mover_proves { pieces } else { taken ^ pieces };
            let reached = plain.reaches(Bitboard { mine, taken }, score + i32::from(!mover_proves));
            assert_eq!(
                reached, mover_proves,
                "{rules} {node:x?} {target} {pieces:x}"
            );
            other_positions += u32::from(pieces != prover);
        }
    }
    assert!(other_positions > 6000, "{other_positions}");
}

#[test]
fn boards_of_exactly_64_and_128_bits_work() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (width, height, connect) in [(8, 7, 5), (4, 15, 15), (16, 7, 7), (8, 15, 8), (16, 3, 16)] {
        let rules = Rules::new(Variant::Classic, width, height, connect).unwrap();
        let game = quiet_game(&mut rng, rules, 8).unwrap();
        let truth = Minimax::default().score(&game).value();
        assert!(
            searches(rules)
                .iter()
                .all(|exact| score(exact, &game, 1) == truth)
        );
    }
}

#[test]
fn a_word_may_lack_the_last_guard() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    for (width, height, most_empty) in [(13, 4, 26), (5, 12, 30)] {
        let rules = Rules::new(Variant::Classic, width, height, 4).unwrap();
        assert!(Narrow::holds(rules) && Shape::bits(rules) == 65);
        // The tables are kept from game to game, so that a key or proof that is mixed up would show.
        let (searches, mut compared) = (searches(rules), 0);
        while compared < 150 {
            let empty_cells = rng.random_range(6..=most_empty);
            let Some(game) = quiet_game(&mut rng, rules, empty_cells) else {
                continue;
            };
            let on_128_bits = score(searches.last().unwrap(), &game, 1);
            for exact in &searches[..AnyCpu::available().count()] {
                assert_eq!(score(exact, &game, 1), on_128_bits, "{game:?}");
            }
            compared += 1;
        }
    }
}

/// John Tromp's results. The larger boards overfill the smallest table many times.
#[test]
fn small_boards_have_their_published_results() {
    for (width, height, published) in [(4, 4, 0), (6, 4, -1), (8, 4, -1), (5, 5, 0), (5, 6, 0)] {
        let rules = Rules::new(Variant::Classic, width, height, 4).unwrap();
        for threads in [1, 3] {
            let exact = Exact::new(rules, 0, threads, None).unwrap();
            assert_eq!(
                score(&exact, &Game::new(rules), threads),
                published,
                "{rules:?}"
            );
        }
    }
}

#[test]
fn every_processor_searches_the_same_nodes() {
    let game = Game::from_position(Rules::default(), "457623354754").unwrap();
    let nodes = |exact: &Exact| {
        let limit = Limit::none();
        exact.solve(game.current(), Exact::ANY_SCORE, 1, &limit);
        limit.nodes()
    };
    let mut searches = searches(game.rules());
    searches.truncate(AnyCpu::available().count());
    let counts: Vec<_> = searches.iter().map(nodes).collect();
    assert!(
        counts
            .iter()
            .all(|&count| count == counts[0] && count > 100),
        "{counts:?}"
    );
}

#[test]
fn a_stopped_search_leaves_nothing_false_behind() {
    let game = Game::from_position(Rules::default(), "1465172574").unwrap();
    let fresh = || Exact::new(game.rules(), 0, 1, None).unwrap();
    for threads in [1, 3] {
        let exact = fresh();
        for nodes in [1, 100, 3000, 9000] {
            let limit = Limit::none().with_nodes(nodes);
            assert_eq!(
                exact.solve(game.current(), Exact::ANY_SCORE, threads, &limit),
                None
            );
        }
        assert_eq!(score(&exact, &game, threads), score(&fresh(), &game, 1));
    }
}
