//! Holds every idea to its definition, with the real board and plain minimax.

use super::what_if::above;
use crate::coach::explain::tests::{patient_coach, rules};
use crate::coach::*;
use crate::engine::minimax::Minimax;
use crate::engine::{Limit, Prospect, Score, samples};
use crate::game::{Game, Outcome, Side, Square, Variant};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeSet;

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

/// The worst result of following up, against every line of the side to move: 1 is a win.
fn worst_follow_up(game: &Game, follow_up: &FollowUp) -> i32 {
    let result = |lead: Square| {
        let after = game.after(lead).unwrap();
        if after.is_over() {
            return -i32::from(after.outcome() != Some(Outcome::Draw));
        }
        let answered = after.after(follow_up.answer(lead)).unwrap();
        match answered.outcome() {
            Some(outcome) => i32::from(outcome != Outcome::Draw),
            None => worst_follow_up(&answered, follow_up),
        }
    };
    game.legal_moves().into_iter().map(result).min().unwrap()
}

/// Checks a plan of the side to move.
fn assert_plan_holds(game: &Game, plan: &Plan, minimax: &mut Minimax) {
    let (me, stages) = (game.side_to_move(), stages(game, &plan.line));
    let (end, win) = (plan.line.len(), *plan.line.last().unwrap());
    assert_eq!(stages[end].outcome(), Some(Outcome::Win(me)));
    assert!(end == 1 || minimax.score(&stages[1]) < Score::DRAW);
    let is_threatened = |game: &Game| !wins(game, me).is_empty();
    match &plan.route {
        Route::Forced => assert!(stages[1..end].iter().step_by(2).all(is_threatened)),
        Route::FollowUp(follow_up) => assert_eq!(worst_follow_up(&stages[1], follow_up), 1),
        Route::Example => {
            let is_best = |(game, square): (&Game, _)| minimax.best_moves(game).contains(square);
            assert!(stages.iter().zip(&plan.line).skip(1).all(is_best));
        }
    }
    let cornered = &stages[end.saturating_sub(2)];
    assert!(end == 1 || is_cornered(cornered));
    match plan.ending {
        Ending::AtOnce => assert_eq!(plan.line, [plan.threat]),
        Ending::Zugzwang => {
            assert!(!is_threatened(cornered));
            assert_eq!([win, plan.threat], [above(plan.line[end - 2]); 2]);
        }
        Ending::Stacked([lower, upper]) => {
            assert_eq!((wins(cornered, me), upper), (vec![lower], above(lower)));
            assert!(cornered.completes_line(me, upper));
        }
        Ending::TwoThreats(both) | Ending::OpenThree(both) => {
            assert!(both[0] != both[1] && both.iter().all(|it| wins(cornered, me).contains(it)));
        }
    }
    let made = &stages[plan.made_at.map_or(0, |index| index + 1)];
    let is_filled = |cell| cell == plan.threat || made.side_at(cell) == Some(me);
    assert!(made.completes_line(me, plan.threat) && plan.span.cells().all(is_filled));
    assert!((plan.made_at).is_none_or(|it| !stages[it].completes_line(me, plan.threat)));
}

/// Checks the facts that a sentence is made from.
fn assert_point_holds(game: &Game, reason: &Reason, minimax: &mut Minimax) {
    let (me, opponent) = (game.side_to_move(), game.side_to_move().other());
    let (square, after) = (reason.square(), game.after(reason.square()).unwrap());
    let scores = minimax.score_moves(game);
    let score = |square| scores.iter().find(|it| it.0 == square).unwrap().1;
    match &reason.point {
        Point::Wins(plan, _) => assert_plan_holds(game, plan, minimax),
        Point::Blocks { others, .. } => assert_eq!(*others, wins(&after, opponent)),
        Point::Avoids { threats, is_alone } => {
            assert!(wins(&after, opponent).is_empty());
            let loses = |it: &Game| threats.iter().any(|cell| wins(it, opponent).contains(cell));
            assert_eq!(sequels(game).filter(loses).count(), threats.len());
            assert_eq!(*is_alone, threats.len() + 1 == scores.len());
        }
        Point::Parries(_) => {
            assert!(!wins_by_threats(&after) && sequels(game).any(|it| wins_by_threats(&it)));
        }
        Point::Prevents { other, plan } => {
            assert!(score(*other) < score(square));
            assert_plan_holds(&game.after(*other).unwrap(), plan, minimax);
        }
        Point::Holds(follow_up, _) => assert!(worst_follow_up(&after, follow_up) >= 0),
        Point::Standoff {
            defender,
            cells,
            line,
        } => {
            let end = stages(game, line).pop().unwrap();
            assert_eq!(
                (end.outcome(), minimax.score(game)),
                (Some(Outcome::Draw), Score::DRAW)
            );
            assert!(scores.iter().all(|it| it.1 == Score::DRAW));
            assert!(cells.iter().all(|&it| end.side_at(it) == Some(*defender)));
        }
        Point::Delays(plan) => {
            assert_eq!(score(square), minimax.score(game));
            assert_plan_holds(&after, plan, minimax);
        }
        Point::Allows(plan) => {
            assert!(score(square) < minimax.score(game));
            assert_plan_holds(&after, plan, minimax);
        }
        Point::Misses(plan) => {
            assert!(score(square) < score(plan.first()));
            assert_plan_holds(game, plan, minimax);
        }
        Point::Threatens(cell) => assert!(after.completes_line(me, *cell)),
        Point::Centre {
            lines, edge_lines, ..
        } => assert!(lines > edge_lines),
        Point::Nothing => assert!(reason.cells.is_empty()),
    }
}

/// Checks the word for a best move's reason, as a script would.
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
    let is_new_threat = |cell| after.completes_line(me, cell) && !game.completes_line(me, cell);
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
        Idea::StackedThreats => {
            cells[1] == above(cells[0]) && cells.iter().all(|&it| after.completes_line(me, it))
        }
        Idea::OddThreat => is_won && is_new_threat(cells[0]) && is_on_odd_row(cells[0]),
        Idea::EvenThreat => is_won && is_new_threat(cells[0]) && !is_on_odd_row(cells[0]),
        Idea::OpenThree => cells.iter().all(|it| it.row == 0),
        Idea::PoisonedCell => cells.iter().all(|&it| game.completes_line(me.other(), it)),
        Idea::BuildUp => is_won && is_threatened(&stages[end - 2]),
        Idea::HoldOut => stages[end].outcome() == Some(Outcome::Win(me.other())),
        _ => true,
    };
    assert!(holds && cells.is_empty() == (*idea == Idea::None));
}

/// Endings under any rules, and of Connect Four proper, where the deeper ideas come up.
fn positions(count: usize) -> impl Iterator<Item = Game> {
    let mut rng = ChaCha8Rng::seed_from_u64(12);
    let proper = std::iter::repeat_with(move || {
        let (width, height) = (rng.random_range(5..=7), rng.random_range(4..=6));
        let (rules, empty) = (
            rules(Variant::Classic, width, height, 4),
            rng.random_range(6..=13),
        );
        let game = quiet_game(&mut rng, Game::new(rules), rules.cells() - empty)?;
        wins(&game, game.side_to_move()).is_empty().then_some(game)
    });
    samples::endgames(count / 2).chain(proper.flatten().take(count))
}

/// Random moves, none of which wins or lets the opponent win at once.
fn quiet_game(rng: &mut ChaCha8Rng, mut game: Game, length: usize) -> Option<Game> {
    for _ in 0..length {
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
    let (coach, mut ideas) = (patient_coach(), BTreeSet::new());
    for (index, mut game) in positions(1000).enumerate() {
        // Every other one is a set-up board, with no history.
        if index % 2 == 0 {
            game = Game::from(game.current().clone());
        }
        let reason = coach.hint(&game, &Limit::none()).unwrap().reason;
        let _witness = Witness(&game, &reason);
        assert_idea_holds(&game, &reason);
        assert_point_holds(&game, &reason, &mut Minimax::default());
        ideas.insert(reason.idea);
    }
    let unseen: Vec<_> = Idea::ALL.iter().filter(|it| !ideas.contains(it)).collect();
    assert_eq!(unseen, [&Idea::OpenThree], "which needs an empty floor");
}

#[test]
fn every_move_has_a_true_explanation_and_only_slips_a_warning() {
    let coach = patient_coach();
    for game in positions(200) {
        let mut minimax = Minimax::default();
        let (top, me) = (minimax.score(&game), game.side_to_move());
        for (square, score) in minimax.score_moves(&game) {
            let explanation = coach.explain(&game, square, &Limit::none()).unwrap();
            let reason = &explanation.reason;
            let _witness = Witness(&game, reason);
            assert_eq!(
                (reason.square(), explanation.value.score(&game)),
                (square, Some(score))
            );
            assert_eq!(explanation.best, minimax.best_moves(&game));
            assert_eq!(reason.oversight().is_some(), score < top);
            assert_point_holds(&game, reason, &mut minimax);

            let loses = score.prospect() == Prospect::Loss && score.moves_to_win(&game) == Some(1);
            let is_slip = score < top && (loses || !wins(&game, me).is_empty());
            assert_eq!(warning(&game, square), is_slip.then(|| reason.clone()));
        }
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
