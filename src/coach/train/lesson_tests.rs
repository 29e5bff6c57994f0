//! Proves what the lessons say. `assets/lessons.toml` describes the form of a claim.

use super::lesson::{Step, named_cells};
use crate::coach::strategy::{Basis, Follower};
use crate::coach::*;
use crate::engine::{Limit, Prospect, Score, Solver, SolverOptions};
use crate::game::{Game, Outcome, Rules, Side, Square};
use std::collections::HashSet;

fn solver() -> Solver {
    let options = SolverOptions::default().threads(1).memory_mb(16);
    Solver::with_options(Rules::default(), options).unwrap()
}

fn steps() -> impl Iterator<Item = &'static Step> {
    let notes = Opening::all().iter().map(|opening| &opening.step);
    Lesson::all()
        .iter()
        .flat_map(|lesson| &lesson.steps)
        .chain(notes)
}

fn moves(game: &Game, words: &str) -> Vec<Square> {
    let words = words.split([' ', '|']).filter(|word| !word.is_empty());
    words.map(|word| game.parse_move(word).unwrap()).collect()
}

/// Every game that a claim is about, and what is claimed of them.
fn subjects<'a>(game: &Game, claim: &'a str) -> (Vec<Game>, &'a str) {
    let after = claim
        .strip_prefix("after ")
        .and_then(|rest| rest.split_once(": "));
    let (turns, claim) = after.unwrap_or(("", claim));
    let mut games = vec![game.clone()];
    for turn in turns.split_whitespace() {
        let children = |game: &Game| {
            let named = moves(game, turn.trim_start_matches('!'));
            let mut chosen = game.legal_moves();
            chosen.retain(|square| named.contains(square) != turn.starts_with('!'));
            let children = chosen.into_iter().map(|square| game.after(square).unwrap());
            children.collect::<Vec<_>>()
        };
        games = games.iter().flat_map(children).collect();
    }
    (games, claim)
}

fn holds(solver: &Solver, step: &Step, game: &Game, claim: &str) -> bool {
    let words: Vec<&str> = claim.split(' ').collect();
    let side = Side::BOTH[usize::from(words[0] == "B")];
    let score = || solver.score(game, &Limit::none()).unwrap();
    let wins_in = || {
        let own: Score = if side == game.side_to_move() {
            score()
        } else {
            -score()
        };
        score()
            .moves_to_win(game)
            .filter(|_| own.prospect() == Prospect::Win)
    };
    match words[..] {
        ["draw"] => score() == Score::DRAW,
        ["the", "card", "is", cell] => Follower::of(game)
            .and_then(|follower| follower.guidance())
            .is_some_and(|guidance| {
                guidance.basis == Basis::Card
                    && guidance.moves.contains(&game.parse_move(cell).unwrap())
            }),
        ["the", "plan", "wins"] => step.follower(game).unwrap().play_out().is_ok(),
        ["open", "bins", ..] => game.legal_moves() == moves(game, &words[2..].join(" ")),
        ["spare", ..] => spare_cells(game) == named_cells(claim),
        ["A" | "B", "cannot", "win"] => wins_in().is_none(),
        ["A" | "B", "wins"] => wins_in().is_some(),
        ["A" | "B", "wins", "in", count] => wins_in() == Some(count.parse().unwrap()),
        ["A" | "B", "cannot", "win", "in", count] => {
            wins_in().is_none_or(|moves| moves > count.parse().unwrap())
        }
        ["A" | "B", "wins", "by", "following", "up"] => {
            side != game.side_to_move() && following_up_wins(game)
        }
        ["A" | "B", "can", "win", "on", cell] => {
            let after = game.after(game.parse_move(cell).unwrap()).unwrap();
            after.outcome() == Some(Outcome::Win(side))
        }
        ["A" | "B", "threatens", ..] => {
            let cells = game.rules().squares();
            let threats: HashSet<_> = cells
                .filter(|&cell| game.completes_line(side, cell))
                .collect();
            threats == named_cells(claim).into_iter().collect()
        }
        _ => panic!("{claim:?} is no kind of claim"),
    }
}

/// The empty cells that can be filled before any threat can be played.
fn spare_cells(game: &Game) -> Vec<Square> {
    let is_threat = |cell| {
        Side::BOTH
            .iter()
            .any(|&side| game.completes_line(side, cell))
    };
    let is_spare = |cell: &Square| {
        game.side_at(*cell).is_none()
            && !(0..=cell.row + 1).any(|row| is_threat(Square { row, ..*cell }))
    };
    let mut cells: Vec<_> = game.rules().squares().filter(is_spare).collect();
    cells.sort_unstable();
    cells
}

/// Whether every move loses in the end to answers in the same bin.
fn following_up_wins(game: &Game) -> bool {
    let loses = |square: Square| {
        let mut game = game.after(square).unwrap();
        game.play_bin(square.column + 1).is_ok()
            && match game.outcome() {
                Some(outcome) => outcome != Outcome::Draw,
                None => following_up_wins(&game),
            }
    };
    game.legal_moves().into_iter().all(loses)
}

#[test]
fn every_claim_is_true() {
    let (solver, mut untrue) = (solver(), Vec::new());
    for step in steps() {
        assert!(!step.claims.is_empty(), "{step:?}");
        for claim in &step.claims {
            let (games, fact) = subjects(&step.game(), claim);
            if games.is_empty() || !games.iter().all(|game| holds(&solver, step, game, fact)) {
                untrue.push((step.game().position(), claim));
            }
        }
    }
    assert_eq!(untrue, []);
}

#[test]
fn every_empty_cell_that_is_named_has_a_claim() {
    for step in steps() {
        let game = step.game();
        let mut claimed = moves(&game, &step.solutions);
        for claim in &step.claims {
            claimed.extend(named_cells(claim));
            claimed.extend(subjects(&game, claim).0.iter().flat_map(Game::moves));
        }
        for cell in named_cells(&format!("{} {}", step.text, step.answer)) {
            assert!(claimed.contains(&cell), "{cell:?} in {step:?}");
        }
    }
}

#[test]
fn an_exercise_has_just_the_solutions_that_it_lists() {
    let solver = solver();
    for step in steps() {
        assert_eq!(step.goal.is_none(), step.answer.is_empty(), "{step:?}");
        let (Some(goal), game) = (step.goal, step.game()) else {
            continue;
        };
        let right = match step.follower(&game) {
            Some(follower) => Ok(follower.guidance().unwrap().moves),
            None => solver.moves_reaching(&game, goal.target(&game), &Limit::none()),
        };
        assert_eq!(right, Ok(moves(&game, &step.solutions)), "{step:?}");
        let count = right.unwrap().len();
        assert!((1..game.legal_moves().len()).contains(&count), "{step:?}");
    }
}

#[test]
fn every_idea_has_a_lesson_and_every_lesson_its_own_name() {
    for &idea in Idea::ALL {
        assert_eq!(
            Lesson::teaching(idea).is_some(),
            idea != Idea::None,
            "{idea}"
        );
    }
    for (index, lesson) in Lesson::all().iter().enumerate() {
        assert_eq!(lesson.number(), index + 1, "{}", lesson.name);
        let ends_in_practice =
            lesson.drill || lesson.chapter.is_some() || lesson.steps.last().unwrap().goal.is_some();
        assert!(ends_in_practice, "{}", lesson.name);
    }
}
