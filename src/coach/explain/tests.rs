//! Everything that the coach says, against plain minimax and the real board.

use crate::coach::*;
use crate::engine::minimax::Minimax;
use crate::engine::{LazySolver, Limit, Score, SolverOptions, samples};
use crate::game::{Game, Outcome, Rules, Square, Variant};
use crate::player::{Computer, Level};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

/// Time enough that the clock decides nothing on a small board.
pub(in crate::coach) fn patient_coach() -> Coach {
    // Each change of rules makes a new table, so a small one is much the quickest.
    let solver = LazySolver::new(SolverOptions::default().threads(1).memory_mb(1));
    Coach {
        solver,
        ..Coach::new(Duration::from_secs(600))
    }
}

pub(in crate::coach) fn rules(
    variant: Variant,
    width: usize,
    height: usize,
    connect: usize,
) -> Rules {
    Rules::new(variant, width, height, connect).unwrap()
}

fn small_rules() -> [Rules; 4] {
    [
        rules(Variant::Classic, 4, 3, 3),
        rules(Variant::Plus, 4, 3, 3),
        rules(Variant::Diag, 4, 3, 2),
        rules(Variant::TicTacToe, 3, 3, 3),
    ]
}

#[test]
fn hints_and_values_agree_with_minimax() {
    let mut choices = 0;
    for game in samples::endgames(900) {
        let (coach, limit, mut minimax) = (patient_coach(), Limit::none(), Minimax::default());
        let (score, moves) = (minimax.score(&game), minimax.score_moves(&game));

        let hint = coach.hint(&game, &limit).unwrap();
        assert!(moves.contains(&(hint.square, score)), "{game:?}");
        assert_eq!(hint.value.score(&game), Some(score), "{game:?}");
        let good_replies = |square| {
            let replies = minimax
                .score_moves(&game.after(square).unwrap())
                .into_iter();
            replies
                .filter(|reply| reply.1.prospect() == (-score).prospect())
                .count()
        };
        let is_block = |square| game.completes_line(game.side_to_move().other(), square);
        let must_block = moves.iter().any(|scored| is_block(scored.0));
        let equals = moves
            .iter()
            .filter(|scored| scored.1 == score && score <= Score::DRAW)
            .filter(|scored| is_block(scored.0) == must_block);
        let counts: Vec<_> = equals.map(|scored| scored.0).map(good_replies).collect();
        assert_eq!(hint.good_replies, counts.iter().copied().min(), "{game:?}");
        choices += usize::from(counts.iter().min() != counts.iter().max());

        let mut heard = Vec::new();
        let values = coach.values(&game, &limit, |square, value| heard.push((square, value)));
        heard.sort_by_key(|&(square, _)| square);
        let scores = heard
            .iter()
            .map(|&(square, value)| (square, value.score(&game).unwrap()));
        assert_eq!(scores.collect::<Vec<_>>(), moves, "{game:?}");
        assert_eq!(values, Some(heard));
    }
    assert!(choices > 5, "only {choices} positions had a choice");
}

#[test]
fn reviews_agree_with_minimax() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut verdicts = HashSet::new();
    for rules in small_rules() {
        let (coach, mut minimax) = (patient_coach(), Minimax::default());
        for _ in 0..20 {
            let mut game = samples::game(&mut rng, rules, rules.cells());
            game.play(game.legal_moves()[0]).unwrap();
            let review = coach.review(&game, &Limit::none(), |_, _| {}).unwrap();
            assert_eq!(review.moves.len(), game.moves().len());
            for reviewed in &review.moves {
                assert_judged_rightly(&review, reviewed, &mut minimax);
                verdicts.insert(discriminant(&reviewed.verdict));
            }
        }
    }
    assert_eq!(verdicts.len(), 3);
}

fn assert_judged_rightly(review: &Review, reviewed: &ReviewedMove, minimax: &mut Minimax) {
    let mut game = review.position_before(reviewed.number);
    let top = minimax.score(&game);
    let score = reviewed.after.score(&game).unwrap();
    assert!(
        minimax
            .score_moves(&game)
            .contains(&(reviewed.played, score)),
        "{game:?}"
    );
    assert_eq!(reviewed.before.score(&game), Some(top), "{game:?}");
    assert_eq!(reviewed.best, minimax.best_moves(&game), "{game:?}");
    let verdict = match score.prospect() == top.prospect() {
        true if score == top => Verdict::Best,
        true => Verdict::Inexact,
        false => Verdict::Blunder,
    };
    assert_eq!(reviewed.verdict, verdict, "{game:?}");

    game.play(reviewed.played).unwrap();
    assert_eq!(reviewed.punishment.is_empty(), verdict != Verdict::Blunder);
    for &square in &reviewed.punishment {
        assert!(minimax.best_moves(&game).contains(&square), "{game:?}");
        game.play(square).unwrap();
    }
    if verdict == Verdict::Blunder && score < Score::DRAW {
        assert_eq!(game.outcome(), Some(Outcome::Win(reviewed.side.other())));
    }
}

#[test]
fn on_a_huge_board_only_what_is_seen_is_called_proven() {
    let coach = Coach::new(Duration::ZERO);
    let game = Game::from_position(rules(Variant::Classic, 26, 26, 4), "mamamam").unwrap();
    let review = coach.review(&game, &Limit::none(), |_, _| {}).unwrap();
    let verdicts: Vec<_> = review
        .moves
        .iter()
        .map(|reviewed| reviewed.verdict)
        .collect();
    assert_eq!(verdicts[..6], [Verdict::Unproven; 6]);
    assert_eq!(verdicts[6], Verdict::Best);
    let missed_block = &review.moves[5];
    assert!(missed_block.best == game.moves()[6..] && missed_block.best == missed_block.punishment);

    let hint = coach.hint(&game.first_moves(5), &Limit::none()).unwrap();
    assert!(hint.reason.idea == Idea::Block && !hint.value.is_proven());
}

#[test]
fn a_cancelled_question_has_no_answer() {
    let game = Game::from_position(rules(Variant::Classic, 9, 7, 4), "55").unwrap();
    let (coach, limit) = (patient_coach(), Limit::none());
    limit.cancel();
    assert_eq!(coach.hint(&game, &limit), None);
    assert_eq!(coach.values(&game, &limit, |_, _| panic!("a value")), None);
    assert_eq!(coach.review(&game, &limit, |_, _| {}), None);
    assert_eq!(coach.explain(&game, game.legal_moves()[0], &limit), None);
}

/// Nothing here may depend on what was proven in time, so the clock cannot fail the test.
#[test]
fn a_hurried_review_never_contradicts_itself() {
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    let boards = [
        rules(Variant::Classic, 9, 7, 4),
        rules(Variant::Classic, 12, 12, 4),
        rules(Variant::TicTacToe, 7, 7, 4),
    ];
    for (seed, rules) in boards.into_iter().cycle().take(12).enumerate() {
        let mut game = samples::game(&mut rng, rules, 4);
        let mut computer = Computer::new(Level::Medium, seed as u64);
        while !game.is_over() {
            game.play_computer(&mut computer);
        }
        let coach = Coach::new(Duration::from_millis(2));
        let review = coach.review(&game, &Limit::none(), |_, _| {}).unwrap();
        for pair in review.moves.windows(2) {
            let (left, found) = (pair[0].after.for_next_position(), pair[1].before);
            assert_eq!(left.lean(), found.lean(), "{pair:?}");
            assert!(!found.is_proven() || left == found, "{pair:?}");
        }
        for reviewed in &review.moves {
            let (before, is_best) = (reviewed.before.lean(), reviewed.is_among_the_best());
            assert!(reviewed.after.lean() <= before, "{reviewed:?}");
            assert!(
                before > Lean::Losing || !reviewed.is_turning_point(),
                "{reviewed:?}"
            );
            assert!(!is_best || !reviewed.is_mistake(), "{reviewed:?}");
            let is_proven = reviewed.verdict != Verdict::Unproven;
            assert!(
                !is_proven || is_best == (reviewed.verdict == Verdict::Best),
                "{reviewed:?}"
            );
        }
    }
}

#[test]
fn a_proof_carries_to_the_next_move() {
    let rules = rules(Variant::Classic, 5, 4, 4);
    let (game, limit) = (Game::from_position(rules, "33224").unwrap(), Limit::none());
    let (coach, played) = (patient_coach(), game.legal_moves()[0]);
    let mut appraisal = super::appraisal::Appraisal {
        played,
        best: game.legal_moves()[1..2].to_vec(),
        before: Value::Estimated(Lean::Better),
        after: Value::Estimated(Lean::Losing),
    };
    let lost = Value::Proven(Proof::Loss(1));
    coach.carry(lost, &game, &mut appraisal, Duration::MAX, &limit);
    assert_eq!((appraisal.before, appraisal.after), (lost, lost));
    assert_eq!(appraisal.best, game.legal_moves());
}

#[test]
fn the_best_line_is_best_play_to_the_end() {
    for mut game in samples::endgames(100) {
        let mut minimax = Minimax::default();
        for square in patient_coach().best_line(&game, &Limit::none()) {
            assert!(minimax.best_moves(&game).contains(&square), "{game:?}");
            game.play(square).unwrap();
        }
        assert!(game.is_over());
    }
}

#[test]
fn a_plan_is_kept_from_hint_to_hint_and_holds_all_the_way() {
    let (coach, mut rng, mut kept) = (patient_coach(), ChaCha8Rng::seed_from_u64(3), 0);
    for _ in 0..400 {
        let start = samples::game(&mut rng, rules(Variant::Classic, 5, 4, 4), 7);
        let first = coach.hint(&start, &Limit::none()).unwrap();
        let Some(plan) = first.reason.plan() else {
            continue;
        };
        let mut game = start.after(first.square).unwrap();
        let coach = coach
            .clone()
            .keeping_to(first.reason.told_plan(&start), false);
        while let Some(&lead) = game.legal_moves().choose(&mut rng) {
            game.play(lead).unwrap();
            assert_ne!(game.outcome(), Some(Outcome::Win(plan.planner.other())));
            let has_turned = |hint: &Hint| !plan.wins && hint.value.lean() == Lean::Winning;
            let hint = coach.hint(&game, &Limit::none());
            let Some(hint) =
                hint.filter(|hint| hint.reason.attack().is_none() && !has_turned(hint))
            else {
                break;
            };
            let is_kept = matches!(
                hint.reason.claims[..],
                [Claim::Follows {
                    reading: Some(_),
                    ..
                }]
            );
            assert!(
                is_kept && hint.to_string().contains("It keeps to the")
                    || hint.reason.idea == Idea::Block,
                "{hint:?}"
            );
            game.play(hint.square).unwrap();
            kept += usize::from(is_kept);
        }
    }
    assert!(kept > 20, "{kept}");
}

/// The plans are found by the search, for either side, or come from the course.
#[test]
fn hints_that_keep_to_a_plan_of_marks_never_lose_its_result() {
    let (coach, mut rng) = (Coach::new(Duration::MAX), ChaCha8Rng::seed_from_u64(4));
    for (position, wins) in [
        ("464446634324722222", true),
        ("5655561", true),
        ("43333544", false),
        ("444345", true),
    ] {
        let start: Game = position.parse().unwrap();
        let first = coach.hint(&start, &Limit::none()).unwrap();
        let (plan, mut kept) = (first.reason.plan().expect(position), 0);
        assert!(!plan.is_pairing && plan.wins == wins, "{first}");
        for _ in 0..5 {
            let (mut game, mut told) = (
                start.after(first.square).unwrap(),
                first.reason.told_plan(&start),
            );
            while !game.is_over() {
                let mut leads = game.legal_moves();
                leads.shuffle(&mut rng);
                let loses_at_once = |lead: &Square| {
                    let after = game.after(*lead).unwrap();
                    (after.legal_moves().iter())
                        .any(|&cell| after.completes_line(plan.planner, cell))
                };
                game.play(leads.into_iter().min_by_key(loses_at_once).unwrap())
                    .unwrap();
                let coach = coach.clone().keeping_to(told.clone(), false);
                if let Some(hint) = coach.hint(&game, &Limit::none()) {
                    kept += usize::from(hint.to_string().contains("It keeps to the"));
                    told = hint.reason.told_plan(&game).or(told);
                    game.play(hint.square).unwrap();
                }
            }
            let outcome = game.outcome().unwrap();
            assert!(outcome == Outcome::Win(plan.planner) || !wins && outcome == Outcome::Draw);
        }
        assert!(kept > 0, "{position}");
    }
}

#[test]
fn ideas_are_read_by_name() {
    for &idea in Idea::ALL {
        assert_eq!(
            idea.name().to_uppercase().replace('-', " ").parse(),
            Ok(idea)
        );
    }
    let error = "fork".parse::<Idea>().unwrap_err().to_string();
    assert!(error.contains("fork") && error.contains("double-threat"));
}
