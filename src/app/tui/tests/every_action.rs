//! Takes every word and every key that is on offer, in every activity and both front ends, and
//! checks that it does what its help says.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::visits::{Flags, Run, Visits, computer, in_both, small};
use crate::app::session::{Extra, LaunchOptions, Mode, Offer, ROWS, Rank, Verb, View};
use crate::game::{Players, Rules, Seat};
use crate::store::SavedGame;

fn no_flags(_: &mut LaunchOptions) {}

fn described(options: &mut LaunchOptions) {
    small(options);
    options.describe = true;
}

fn demo(options: &mut LaunchOptions) {
    small(options);
    (options.mode, options.moves) = (Some(Mode::Demo), Some("1".to_owned()));
}

/// The flags and the script that lead to each activity, in each of its states.
const SCENES: [(Flags, &str); 11] = [
    (no_flags, ""),
    (computer, "1 2 3; undo"),
    (computer, "1 2; resign"),
    (small, "2 2 3 3 1; replay 5"),
    (demo, "undo; undo"),
    (described, "1 2"),
    (
        small,
        "1 2 1 2 1 2 1; review; analyse; beginning; 1 3 4; previous",
    ),
    (small, "puzzle"),
    (small, "puzzle; solution; back"),
    (small, "2 2 3; why; onward"),
    (small, "learn 1"),
];

/// Of the views before and after a verb, and of the run that it was tried in.
type Claim = dyn Fn(&View, &View, &mut Run) -> bool;

/// An operand to try a verb with, and what has to hold afterwards.
struct Check {
    operand: &'static str,
    holds: Box<Claim>,
}

fn check(operand: &'static str, holds: impl Fn(&View, &View, &mut Run) -> bool + 'static) -> Check {
    Check {
        operand,
        holds: Box::new(holds),
    }
}

/// The verb makes the program say one of these.
fn says(operand: &'static str, texts: &'static str) -> Check {
    check(operand, move |_, _, run| {
        texts.split('|').any(|text| run.seen.contains(text))
    })
}

fn moves(view: &View) -> usize {
    view.board.game.moves().len()
}

fn line(view: &View) -> (usize, usize) {
    match &view.extra {
        Extra::Tree(tree) => (tree.cursor.0, tree.branches.len()),
        _ => (0, 0),
    }
}

/// The game that `play` would start from the choice of a game.
fn started(run: &mut Run) -> View {
    run.play("play").session().view()
}

fn check_for(verb: Verb) -> Check {
    use Verb::*;
    match verb {
        Resume | Open => check(if verb == Open { "1" } else { "" }, |_, after, _| {
            matches!(after.extra, Extra::Moves | Extra::Tree(_))
        }),
        Play => check("", |_, after, _| {
            after.board.awaits_move && matches!(after.extra, Extra::Moves)
        }),
        Demo => check("", |_, after, _| {
            after.board.game.players() == Players::DEMO
        }),
        Custom => says("", "Board size"),
        // The options of a test listen on the loopback address alone.
        Host => says("", "connect4 join 127.0.0.1:"),
        Join => {
            let host = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
            let line = format!("{} 0000-0000-0000", host.local_addr().unwrap());
            check(line.leak(), move |_, after, _| {
                after.headline.1 == format!("Calling {}", host.local_addr().unwrap())
            })
        }
        Reconnect => check("", |before, after, _| after.headline != before.headline),
        Opponent => check("friend", |_, _, run| {
            started(run).board.game.players() == Players::TWO_PEOPLE
        }),
        First => check("computer", |_, _, run| {
            started(run).board.game.players().first == Seat::Computer
        }),
        Verb::Variant => check("diag", |_, after, _| {
            after.board.game.rules() == Rules::standard(crate::game::Variant::Diag)
        }),
        Size => check("8x5", |_, after, _| {
            after.board.game.rules().size().to_string() == "8x5"
        }),
        Connect => check("5", |_, after, _| after.board.game.rules().connect() == 5),

        Hint => check("", |_, after, run| {
            after.board.suggested.is_some() && run.seen.contains("Play ")
        }),
        Undo => check("", |before, after, _| {
            moves(after) < moves(before)
                || before.board.game.resigned() != after.board.game.resigned()
        }),
        LookBack | Previous | PreviousDisc => {
            check("", |before, after, _| moves(after) < moves(before))
        }
        Redo | Forward | Step => check("", |before, after, _| moves(after) > moves(before)),
        NextDisc => check("", |before, after, _| {
            moves(after) == moves(before) + 1 || after.title != before.title
        }),
        Why | WhatIf => check(if verb == Why { "" } else { "3" }, |before, after, run| {
            after.title == "Why"
                || moves(after) == moves(before) && run.seen.split_whitespace().count() > 12
        }),
        Values => check("", |before, after, run| {
            before.board.values.is_some() != after.board.values.is_some()
                || run.seen.contains("Hints are on")
        }),
        Resign => check("", |_, after, _| after.board.game.resigned().is_some()),
        Pause => check("", |_, after, _| after.headline.1 == "Paused"),
        Go => check("", |_, after, _| after.board.game.is_over()),
        Rematch => check("", |_, after, _| {
            moves(after) == 0 && after.board.awaits_move
        }),
        Easier | Harder => check("", move |before, after, run| {
            let step = if verb == Easier { 8 } else { 12 };
            run.session().game().level.step() == step
                && after.subtitle.starts_with(&format!("level {step}"))
                && (moves(after) == 0 || !before.board.game.is_over())
        }),
        Review => says("", "% best|analyse."),
        Replay => check("", |_, after, run| {
            after.title == "Replay" || run.seen.contains("no mistake")
        }),
        PlayOn => check("easy", |_, after, _| {
            after.title == "Replay" && after.subtitle == "level easy"
        }),
        Mistakes => says("", "The game's mistakes"),
        Comment => says("a trap", "Comment: a trap"),

        ToStart => check("", |_, after, _| moves(after) == 0),
        ToEnd => check("", |_, after, _| after.board.game.undone_moves().is_empty()),
        GoTo => check("1", |_, after, _| moves(after) == 1),
        Line => check("0", |_, after, _| line(after).0 == 0),
        NextLine | PreviousLine => check("", |before, after, _| line(after).0 != line(before).0),
        NextMistake => check("", |_, after, _| {
            line(after).0 == 0 && after.headline.1.starts_with("Move")
        }),
        Cut => check("", |before, after, _| line(after).1 < line(before).1),
        Promote => check("", |before, after, _| {
            line(after) == (0, line(before).1) && after.board.game == before.board.game
        }),
        Edit => check("5/5/5/2x2", |_, after, _| {
            after.board.game.position() == "5/5/5/2x2"
        }),

        Clue => says("", "again for more"),
        Solution => says("", "The solution"),
        Skip | Next => check("", |before, after, _| {
            (&after.subtitle, &after.board.game) != (&before.subtitle, &before.board.game)
        }),
        Idea => check("win", |_, after, _| after.headline.1 == "Win in 1"),

        ReadBoard => says("", "Bin 2 (b), from the bottom: B."),
        ReadBin => says("1", "Bin 1 (a), from the bottom: A."),
        ReadRow => says("1", "Row 1: a1 A, b1 B."),
        ReadCell => says("b1", "b1: B."),
        ReadDiagonals => says("b2", "Rising from a1 to d4: a1 A."),
        ReadLast => says("", "Move 2: B, 2 (b1)."),
        ReadMoves => says("", "Move 1: A, 1 (a1)."),
        Threats => says("on", "Threats are told"),

        Level => says("hard", "hard"),
        Names => says("Ann, Bo", "Ann and Bo"),
        BestOf => says("3", "best of 3"),
        HeadStart => says("first 1", "head start of 1 step"),
        Warn => says("on", "will be warned|Warnings are on"),

        Back => check("", |before, after, _| after.title != before.title),
        New => check("", |_, after, _| {
            matches!(after.extra, Extra::Menu(_)) || moves(after) <= 1 || after.board.game.is_over()
        }),
        Learn => check("2", |_, after, _| {
            after.subtitle.starts_with("Lesson 2, step 1")
        }),
        Today => check("", |_, after, _| after.title == "Today's practice"),
        Puzzles => check("", |_, after, _| {
            after.title == "Puzzles" && after.board.awaits_move
        }),
        Analyse => check("", |_, after, _| matches!(after.extra, Extra::Tree(_))),
        Position => says("", "Board: "),
        Save => says("@2", "Saved to"),
        Load => check("@", |_, after, _| after.board.game.position() == "4444"),
        Games => says("", "Connect Four, |ago|just now"),
        Stats => says("", "No rating"),
        // The tests have no terminal, which is the one thing that this verb needs.
        FullScreen => check("", |_, _, run| {
            run.seen.contains("terminal") || run.session().prompt().is_none()
        }),
        Describe => says("", "told in words|drawn again"),
        More => says("", "your rating and progress"),
        Help => says("", "everything you can do here"),
        Quit => check("", |_, after, _| after.has_quit),
    }
}

/// Every word or key of an offer that no earlier offer has taken.
fn ways_to(offer: Offer, view: &View, has_keys: bool) -> Vec<Option<&'static str>> {
    let row = offer.verb.row();
    if has_keys {
        let keys = row
            .keys()
            .filter(|key| view.offers.for_key(key) == Some(offer.verb))
            .map(Some);
        // The list of all verbs leaves out the two that lead to it.
        return keys
            .chain((![Verb::More, Verb::Help].contains(&offer.verb)).then_some(None))
            .collect();
    }
    row.words()
        .filter(|word| view.offers.for_word(word) == Some(offer.verb))
        .map(Some)
        .collect()
}

/// A data folder with an unfinished game in it, and a saved game beside it.
fn fresh(is_full_screen: bool) -> Visits {
    let visits = Visits::new(is_full_screen);
    SavedGame::new("4444".parse().unwrap())
        .write(visits.save())
        .unwrap();
    visits.run(&[small], "3");
    visits
}

/// The manual's tables of words and keys are the table of actions, row for row.
#[test]
fn the_manual_lists_every_action() {
    let quoted =
        |names: Vec<&str>| Vec::from_iter(names.iter().map(|name| format!("`{name}`"))).join(" ");
    let rows = ROWS.iter().map(|row| {
        format!(
            "| {} | {} | {} |",
            quoted(row.words().collect()),
            quoted(row.keys().collect()),
            row.help
        )
    });
    let manual = include_str!("../../../../docs/actions.md").lines();
    let listed = Vec::from_iter(manual.filter(|line| line.starts_with("| `")));
    let rows = Vec::from_iter(rows);
    assert!(
        listed == rows,
        "docs/actions.md needs these rows:\n{}",
        rows.join("\n")
    );
}

#[test]
fn every_word_and_key_on_offer_does_what_its_help_says() {
    let (tried, faults) = (RefCell::new(BTreeSet::new()), RefCell::new(Vec::new()));
    in_both(|&Visits { is_full_screen, .. }| {
        for (flags, script) in SCENES {
            let view = fresh(is_full_screen).run(&[flags], script).session().view();
            for offer in view
                .offers
                .iter()
                .filter(|offer| offer.rank != Rank::Hidden)
            {
                for way in ways_to(offer, &view, is_full_screen) {
                    let (visits, Check { operand, holds }) =
                        (fresh(is_full_screen), check_for(offer.verb));
                    let mut run = visits.run(&[flags], script);
                    let operand = operand.replace('@', &visits.save().display().to_string());
                    run.seen.clear();
                    match way {
                        Some(word) if !is_full_screen => _ = run.play(&format!("{word} {operand}")),
                        key => run.choose(offer, key, &operand),
                    }
                    let after = run.session().view();
                    if !holds(&view, &after, &mut run) {
                        faults.borrow_mut().push(format!(
                            "{:?} by {way:?} after {script:?}:\n{}",
                            offer.verb, run.seen
                        ));
                    }
                    tried.borrow_mut().insert(offer.verb as usize);
                }
            }
        }
    });
    assert!(faults.borrow().is_empty(), "{}", faults.borrow().join("\n"));
    // A running demo plays to its end before a script's next step, so `pause` has a test of its own.
    // So has `reconnect`, which takes two programs.
    let untried = ROWS
        .iter()
        .map(|row| row.verb)
        .filter(|&verb| !tried.borrow().contains(&(verb as usize)));
    assert_eq!(Vec::from_iter(untried), [Verb::Reconnect, Verb::Pause]);
}
