//! Holds every claim to the solver and the real board, and every idea to its definition.

use super::what_if::above;
use crate::coach::explain::tests::{patient_coach, rules};
use crate::coach::*;
use crate::engine::{Limit, Score, Solver, samples};
use crate::game::{Game, Outcome, Position, Rules, Setup, Side, Square, Variant};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::{BTreeSet, HashMap};

/// The moves with which `side` would win at once.
fn wins(game: &Game, side: Side) -> Vec<Square> {
    let mut moves = game.legal_moves();
    moves.retain(|&square| game.completes_line(side, square));
    moves
}

fn sequels(game: &Game) -> impl Iterator<Item = Game> {
    let moves = game.legal_moves().into_iter();
    moves.map(|square| game.after(square).unwrap())
}

/// The game before each move of a line, and after the last. The line has to be legal.
fn stages(game: &Game, line: &[Square]) -> Vec<Game> {
    let mut stages = vec![game.clone()];
    for (index, &square) in line.iter().enumerate() {
        stages.push(stages[index].after(square).unwrap());
    }
    stages
}

/// Whether the side to move loses to the next move, whatever it does.
fn is_cornered(game: &Game) -> bool {
    let winner = game.side_to_move().other();
    !game.is_over() && sequels(game).all(|it| !wins(&it, winner).is_empty())
}

/// Whether the side to move can win by threats alone.
fn wins_by_threats(game: &Game) -> bool {
    let me = game.side_to_move();
    let forces = |after: Game| {
        let block = wins(&after, me).first().map(|&it| after.after(it).unwrap());
        block.is_some_and(|it| wins(&after, me.other()).is_empty() && wins_by_threats(&it))
    };
    !wins(game, me).is_empty() || sequels(game).any(forces)
}

/// The board with one more piece, whoever is to move.
fn with_piece(game: &Game, side: Side, square: Square) -> Setup {
    Setup::from(game.current()).with(side, square)
}

fn assert_attack_holds(board: &Setup, attacker: Side, attack: &Attack) {
    let stage = |moves| board.after_line(attacker, &attack.line[..moves]);
    for (index, &square) in attack.line.iter().enumerate() {
        let board = stage(index);
        assert!(board.is_playable(square));
        assert!(
            index % 2 == 0
                || board.is_threat(attacker, square) && board.wins(attacker.other()).is_empty()
        );
    }
    let end = attack.line.len();
    assert!(stage(end - 1).is_threat(attacker, attack.line[end - 1]));
    let threats = attack.ending.cells();
    assert!(
        threats
            .iter()
            .all(|&it| stage(end.saturating_sub(2)).is_threat(attacker, it))
    );
}

/// The worst result of playing a plan to the letter, against every line: 1 is a win.
fn worst_result(game: &Game, plan: &Plan, known: &mut HashMap<Position, i32>) -> i32 {
    if let Some(&result) = known.get(game.current()) {
        return result;
    }
    let (leader, planner) = (game.side_to_move(), game.side_to_move().other());
    let mut worst = 1;
    for lead in game.legal_moves() {
        let after = game.after(lead).unwrap();
        let is_free = |it: &Square| {
            !plan.claimed.contains(&above(*it))
                && !plan.pairs.iter().flatten().any(|cell| cell == it)
        };
        let free: Vec<_> = after.legal_moves().into_iter().filter(is_free).collect();
        let answer = plan.answer(&Setup::from(after.current()), lead);
        let answer = answer.filter(|&it| after.side_at(it).is_none());
        assert!(answer.is_some() || !plan.follows_up || after.is_over());
        let choices = [
            Vec::from_iter(answer),
            wins(&after, leader),
            free,
            after.legal_moves(),
        ];
        for answer in choices
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default()
        {
            let answered = after.after(answer).unwrap();
            worst = worst.min(match answered.outcome() {
                Some(outcome) => i32::from(outcome == Outcome::Win(planner)),
                None => worst_result(&answered, plan, known),
            });
        }
        if let Some(outcome) = after.outcome() {
            worst = worst.min(-i32::from(outcome != Outcome::Draw));
        }
    }
    known.insert(game.current().clone(), worst);
    worst
}

/// Whether the count's winner wins if only its threats count for it, by trying every move.
fn wins_on_threats(
    board: &Setup,
    mover: Side,
    count: &Count,
    known: &mut HashMap<Setup, bool>,
) -> bool {
    if let Some(&wins) = known.get(board) {
        return wins;
    }
    let is_winner = mover == count.winner;
    let result = board.moves().any(|it| match is_winner {
        true => {
            count.threats.contains(&it)
                || wins_on_threats(&board.with(mover, it), mover.other(), count, known)
        }
        false => {
            board.is_threat(mover, it)
                || !wins_on_threats(&board.with(mover, it), mover.other(), count, known)
        }
    });
    let wins = board.moves().next().is_some() && result == is_winner;
    known.insert(board.clone(), wins);
    wins
}

fn assert_count_holds(game: &Game, count: &Count, solver: &Solver) {
    let (board, mover) = (Setup::from(game.current()), game.side_to_move());
    let score = solver.score(game, &Limit::none()).unwrap();
    assert!(score != Score::DRAW && (score > Score::DRAW) == (mover == count.winner));
    assert!(
        count
            .threats
            .iter()
            .all(|&it| board.is_threat(count.winner, it))
    );
    let is_threat = |cell| Side::BOTH.iter().any(|&it| board.is_threat(it, cell));
    let is_safe =
        |&cell: &Square| board.is_empty(cell) && !is_threat(cell) && !is_threat(above(cell));
    assert!(count.safe.iter().all(is_safe) && count.given_up.iter().all(|&it| is_threat(it)));
    assert_eq!(
        count.last == mover,
        (count.safe.len() + count.freed) % 2 == 1
    );
    if game.rules().cells() - game.current().piece_count() <= 12 {
        assert!(wins_on_threats(&board, mover, count, &mut HashMap::new()));
    }
}

/// A move in a position, and the solver's score for every move there.
struct Case<'a> {
    game: &'a Game,
    square: Square,
    after: Game,
    scores: Vec<(Square, Score)>,
    solver: &'a Solver,
}

impl Case<'_> {
    fn check(game: &Game, reason: &Reason, solver: &Solver) {
        stages(game, &reason.line);
        let case = Case {
            game,
            square: reason.square(),
            after: game.after(reason.square()).unwrap(),
            scores: solver.score_moves(game, &Limit::none()).unwrap(),
            solver,
        };
        let keeps = |&it: &Square| case.score(it).prospect() >= case.score(case.square).prospect();
        let keeping: Vec<_> = game.legal_moves().into_iter().filter(keeps).collect();
        assert!(reason.keeping.is_empty() || reason.keeping == keeping);
        reason
            .claims
            .iter()
            .for_each(|claim| case.assert_holds(claim));
    }

    fn score(&self, square: Square) -> Score {
        self.scores.iter().find(|it| it.0 == square).unwrap().1
    }

    /// The moves with a worse result than this one.
    fn failing(&self) -> impl Iterator<Item = Square> {
        let result = self.score(self.square).prospect();
        (self.scores.iter()).filter_map(move |it| (it.1.prospect() < result).then_some(it.0))
    }

    fn is_refuted(&self, played: Square, reply: Square) -> bool {
        let after = self.game.after(played).unwrap();
        let left = -self
            .solver
            .score_move(&after, reply, &Limit::none())
            .unwrap();
        let own = self.score(self.square);
        left.prospect() < own.prospect() || own < Score::DRAW && left < own
    }

    fn assert_gain(&self, board: &Setup, side: Side, square: Square, gain: &Gain) {
        assert!(board.is_playable(square));
        match gain {
            Gain::Attack(attack) => assert_attack_holds(board, side, attack),
            Gain::Threats(threats) => {
                assert!(
                    threats
                        .iter()
                        .all(|&it| board.with(side, square).is_threat(side, it))
                );
                assert!(threats.iter().any(|&it| !board.is_threat(side, it)));
            }
            Gain::Cell => assert_eq!(square, self.square),
        }
    }

    fn assert_holds(&self, claim: &Claim) {
        let Self {
            game,
            square,
            ref after,
            solver,
            ..
        } = *self;
        let (me, opponent, score) = (
            game.side_to_move(),
            after.side_to_move(),
            self.score(square),
        );
        let (top, board) = (
            self.scores.iter().map(|it| it.1).max().unwrap(),
            with_piece(game, me, square),
        );
        let is_under_a_threat = |it| {
            Side::BOTH.iter().any(|&side| {
                game.rules().contains(above(it)) && game.completes_line(side, above(it))
            })
        };
        match claim {
            Claim::Attacks(attack) => assert_attack_holds(&Setup::from(game.current()), me, attack),
            Claim::Faces(reply) => {
                let won = solver.score_move(after, reply.square(), &Limit::none());
                assert!(won.unwrap() > Score::DRAW);
                Self::check(after, reply, solver);
            }
            Claim::Trap { refutation, wins } => {
                assert!(2 * refutation.refuted.len() >= after.legal_moves().len());
                for &slip in &refutation.refuted {
                    let (game, reply) = (after.after(slip).unwrap(), refutation.reply);
                    let gained = solver.score_move(&game, reply, &Limit::none()).unwrap();
                    assert!(gained.prospect() > score.prospect());
                    assert!(gained > Score::DRAW || !wins);
                    let board = Setup::from(game.current()).with(me, reply);
                    if let Gain::Threats(threats) = &refutation.gain {
                        assert!(threats.iter().all(|&it| board.is_threat(me, it)));
                    }
                }
            }
            Claim::Blocks(others) => {
                assert!(game.completes_line(opponent, square) && *others == wins(after, opponent));
            }
            Claim::Prepares {
                next,
                gain,
                is_sure,
            } => {
                self.assert_gain(&board, me, *next, gain);
                assert!(!is_sure || sequels(after).all(|it| wins_by_threats(&it)));
            }
            Claim::Threatens(threats) => {
                self.assert_gain(
                    &Setup::from(game.current()),
                    me,
                    square,
                    &Gain::Threats(threats.clone()),
                );
                let makes_one = |it| {
                    threats
                        .iter()
                        .any(|&cell| with_piece(game, me, it).is_threat(me, cell))
                };
                assert!(!self.failing().any(makes_one));
            }
            Claim::Forces(block, next) => {
                assert_eq!(wins(after, me), [*block]);
                Self::check(&after.after(*block).unwrap(), next, solver);
            }
            Claim::Prevents(refutation) => self.assert_prevents(refutation),
            Claim::Avoids(cells) => {
                let mut under: Vec<_> = cells
                    .iter()
                    .map(|it| game.landing(it.column).unwrap())
                    .collect();
                under.sort_unstable();
                assert!(wins(after, opponent).is_empty() && !under.contains(&square));
                assert!(self.failing().all(|it| under.contains(&it)));
                assert!(under.iter().all(|&it| self.is_refuted(it, above(it))));
            }
            Claim::Waits => {
                assert!(!is_under_a_threat(square) && self.failing().all(is_under_a_threat))
            }
            Claim::Passes => assert!(!board.has_two(me, square) && self.failing().count() > 0),
            Claim::Follows { plan, .. } => {
                assert!(worst_result(after, plan, &mut HashMap::new()) >= i32::from(plan.wins()));
                assert_eq!(plan.wins(), score > Score::DRAW);
            }
            Claim::Counts(count) => assert_count_holds(after, count, solver),
            Claim::HoldsOut => assert!(score == top && top < Score::DRAW),
            Claim::Builds(_) | Claim::Spoils(_) => panic!("a guess beside a proof"),
            Claim::Centre => {
                let lines = |it| game.rules().spans_through(it).count();
                let mirrored = game.rules().width() - 1 - square.column;
                for &(other, _) in self.scores.iter() {
                    let is_middle = [square.column, mirrored].contains(&other.column);
                    assert!(lines(other) < lines(square) + usize::from(is_middle));
                }
            }
            Claim::Allows(reply) => {
                let left = -solver
                    .score_move(after, reply.square(), &Limit::none())
                    .unwrap();
                assert!(left < top);
                Self::check(after, reply, solver);
            }
            Claim::Misses(better) => {
                assert!(self.score(better.square()) > score);
                Self::check(game, better, solver);
            }
        }
    }

    fn assert_prevents(
        &self,
        Refutation {
            reply,
            gain,
            refuted,
            exceptions,
        }: &Refutation,
    ) {
        let (game, me) = (self.game, self.game.side_to_move());
        assert!(refuted.len() > exceptions.len());
        assert!(refuted.iter().all(|&it| self.is_refuted(it, *reply)));
        assert!(
            exceptions
                .iter()
                .all(|&it| self.score(it) < self.score(self.square))
        );
        self.assert_gain(&with_piece(game, me, refuted[0]), me.other(), *reply, gain);
        if let (Gain::Threats(threats), Ok(answered)) = (gain, self.after.after(*reply)) {
            let board = Setup::from(answered.current());
            assert!(!(threats.iter()).all(|&it| board.is_lasting_threat(me.other(), it)));
        }
    }
}

/// Checks the word for a best move's reason, and its cells, as a script would.
fn assert_idea_holds(
    game: &Game,
    Reason {
        idea, cells, line, ..
    }: &Reason,
) {
    let (me, stages) = (game.side_to_move(), stages(game, line));
    let (after, end) = (&stages[1], line.len());
    let is_won = stages[end].outcome() == Some(Outcome::Win(me));
    let is_threatened = |game: &Game| !wins(game, me).is_empty();
    let has_threat = |is_odd| {
        cells
            .iter()
            .any(|&it| after.completes_line(me, it) && is_on_odd_row(it) == is_odd)
    };
    let holds = match idea {
        Idea::Win => is_won && end == 1,
        Idea::Block => game.completes_line(me.other(), line[0]),
        Idea::DoubleThreat => is_threatened(after) && is_cornered(after),
        Idea::Forcing => is_won && stages[1..end].iter().step_by(2).all(is_threatened),
        Idea::Zugzwang => {
            let (cornered, win) = (&stages[end - 2], line[end - 1]);
            let is_on_top = cells.contains(&win) && win == above(line[end - 2]);
            is_won && is_on_top && !is_threatened(cornered) && is_cornered(cornered)
        }
        Idea::StackedThreats => has_threat(true) && has_threat(false),
        Idea::OddThreat => has_threat(true),
        Idea::EvenThreat => has_threat(false),
        _ => true,
    };
    assert!(holds && cells.is_empty() == (*idea == Idea::None));
    let board = Setup::from(after.current());
    let has_point = |cell: &Square| {
        line.iter().take(5).any(|it| it == cell)
            || Side::BOTH.iter().any(|&it| board.has_two(it, *cell))
    };
    assert!(cells.iter().all(has_point));
}

/// Endings under any rules, and Connect Four and Five from the middle game on, board by board.
fn positions(count: usize) -> impl Iterator<Item = Game> {
    let mut rng = ChaCha8Rng::seed_from_u64(12);
    let classic = [(7, 6), (6, 5), (5, 4)].map(|it| rules(Variant::Classic, it.0, it.1, 4));
    let classic = (classic.into_iter()).flat_map(move |it| std::iter::repeat_n(it, count));
    let five = std::iter::repeat_n(Rules::standard(Variant::Five), count / 5);
    let proper = classic.chain(five).filter_map(move |rules| {
        let empty = rng.random_range(6..=rules.cells().min(22));
        let game = quiet_game(&mut rng, Game::new(rules), rules.cells() - empty)?;
        wins(&game, game.side_to_move()).is_empty().then_some(game)
    });
    samples::endgames(count / 2).chain(proper)
}

/// Random moves, none of which wins or lets the opponent win at once.
fn quiet_game(rng: &mut ChaCha8Rng, mut game: Game, pieces: usize) -> Option<Game> {
    while game.current().piece_count() < pieces {
        let is_quiet = |it: &Game| !it.is_over() && wins(it, it.side_to_move()).is_empty();
        let mut quiet: Vec<_> = sequels(&game).filter(is_quiet).collect();
        let choice = (!quiet.is_empty()).then(|| rng.random_range(0..quiet.len()))?;
        game = quiet.swap_remove(choice);
    }
    Some(game)
}

/// Names the position of a failed check.
struct Witness<'a>(&'a Game, &'a Reason);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}\n{}\n{:?}", self.0.rules(), self.0, self.1);
        }
    }
}

#[test]
fn every_hint_is_true_of_its_position() {
    let (coach, mut ideas, mut easier) = (patient_coach(), BTreeSet::new(), 0);
    for (index, mut game) in positions(700).enumerate() {
        // Every third one is a set-up board, with no history.
        if index % 3 == 0 {
            game = Game::from(game.current().clone());
        }
        let hint = coach.hint(&game, &Limit::none()).unwrap();
        let solver = coach.solver.get(game.rules()).unwrap();
        for reason in hint.easier.iter().chain([&hint.reason]) {
            let _witness = Witness(&game, reason);
            Case::check(&game, reason, &solver);
        }
        let _witness = Witness(&game, &hint.reason);
        assert_idea_holds(&game, &hint.reason);
        ideas.insert(hint.reason.idea);
        easier += usize::from(hint.easier.is_some());
    }
    let unseen: Vec<_> = Idea::ALL.iter().filter(|it| !ideas.contains(it)).collect();
    assert!(
        unseen.iter().all(|&&it| it == Idea::OpenThree) && easier > 0,
        "{unseen:?}"
    );
}

#[test]
fn every_move_has_a_true_explanation() {
    let coach = patient_coach();
    for game in positions(100) {
        let solver = coach.solver.get(game.rules()).unwrap();
        let (top, best) = solver.best_moves(&game, &Limit::none()).unwrap();
        for (square, score) in solver.score_moves(&game, &Limit::none()).unwrap() {
            let explanation = coach.explain(&game, square, &Limit::none()).unwrap();
            let (reason, value) = (&explanation.reason, explanation.value);
            let _witness = Witness(&game, reason);
            assert_eq!((reason.square(), value.score(&game)), (square, Some(score)));
            assert_eq!(explanation.best, best);
            assert!(reason.oversight().is_some() || score.prospect() == top.prospect());
            for reason in explanation.contrast.iter().chain([reason]) {
                Case::check(&game, reason, &solver);
            }
        }
    }
}

#[test]
fn a_plan_is_kept_from_hint_to_hint_and_holds_all_the_way() {
    let (coach, mut rng, mut kept) = (patient_coach(), ChaCha8Rng::seed_from_u64(3), 0);
    for start in positions(150) {
        let first = coach.hint(&start, &Limit::none()).unwrap();
        let Some(plan) = first.reason.plan().filter(|it| it.follows_up).cloned() else {
            continue;
        };
        let mut game = start.after(first.square).unwrap();
        let told = ToldPlan {
            game: game.clone(),
            plan,
        };
        let (coach, plan) = (coach.clone().keeping_plan(Some(told.clone())), told.plan);
        while let Some(&lead) = game.legal_moves().choose(&mut rng) {
            game.play(lead).unwrap();
            let hint = coach.hint(&game, &Limit::none());
            let has_turned = |it: &Hint| !plan.wins() && it.value.lean() == Lean::Winning;
            let Some(hint) = hint.filter(|it| it.reason.attack().is_none() && !has_turned(it))
            else {
                break;
            };
            let _witness = Witness(&game, &hint.reason);
            let [
                Claim::Follows {
                    plan: left,
                    is_kept: true,
                },
            ] = &hint.reason.claims[..]
            else {
                panic!("the plan is dropped");
            };
            assert!(left.pairs.iter().all(|it| plan.pairs.contains(it)));
            assert!(left.claimed.iter().all(|it| plan.claimed.contains(it)));
            Case::check(
                &game,
                &hint.reason,
                &coach.solver.get(game.rules()).unwrap(),
            );
            drop(_witness);
            game.play(hint.square).unwrap();
            kept += 1;
        }
    }
    assert!(kept > 20, "{kept}");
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
