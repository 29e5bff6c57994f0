//! `connect4 review --each-line`.

use crate::support::{Transcript, run};
use connect4::engine::Limit;
use connect4::game::{Game, Rules, Side, Square, Variant};
use connect4::player::{Choice, Computer, Level, Match, Player, PlayerError};
use serde_json::Value;

/// The rows of the tables, with single spaces.
fn rows(run: &Transcript) -> Vec<String> {
    let rows = run
        .after("  ")
        .into_iter()
        .filter(|row| !row.contains("Times"));
    rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn each_players_mistakes_are_summed_up_past_a_bad_line() {
    const GAMES: &str = "1212141\r\n\r\n# a comment\r\n1212141\r\n19\r\n";
    let review = |flags| run(&format!("review --size 5x4 --each-line - {flags}"), GAMES);
    let by_letter = review("");
    by_letter
        .says("Mistakes in 2 games")
        .says("\nPlayer A made ")
        .fails(1, "line 5: ");
    assert!(rows(&by_letter).contains(&"block, column 2 1 4 1 12121".to_owned()));
    assert_eq!(
        rows(&review("--player B --opening 4")),
        ["block, column 2 1 4 1 12121"]
    );
    assert_eq!(
        rows(&review("--player first"))[0],
        "block, column 1 2 4 1 12121"
    );
    review("--alternate")
        .says("\nThe first player made ")
        .says("\nThe second player made ");

    let numbers = |flags, field: &str| -> Vec<u64> {
        let number = |line| serde_json::from_str::<Value>(line).unwrap()[field].as_u64();
        review(flags)
            .out
            .lines()
            .map(|line| number(line).unwrap())
            .collect()
    };
    assert_eq!(numbers("--json", "game"), [[1; 7], [2; 7]].concat());
    assert_eq!(
        numbers("--json --player second", "number"),
        [2, 4, 6, 1, 3, 5, 7]
    );
    run("review --each-line -", "# nothing\n").fails(1, "no games");
}

/// A player that sees wins and blocks in every direction but one, and otherwise plays at random.
struct HalfBlind {
    blind_to: (isize, isize),
    random: Computer,
}

impl HalfBlind {
    fn sees_win(&self, game: &Game, side: Side, square: Square) -> bool {
        let own_run = |across: isize, up: isize| {
            let side_at = |steps: isize| {
                let column = square.column.checked_add_signed(across * steps)?;
                let row = square.row.checked_add_signed(up * steps)?;
                game.side_at(Square { column, row })
            };
            (1..4)
                .take_while(|&distance| side_at(distance) == Some(side))
                .count()
        };
        let seen = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
        (seen.filter(|&direction| direction != self.blind_to))
            .any(|(x, y)| own_run(x, y) + own_run(-x, -y) >= 3)
    }
}

impl Player for HalfBlind {
    fn choose(&mut self, game: &Game, limit: &Limit) -> Result<Choice, PlayerError> {
        let (mover, moves) = (game.side_to_move(), game.legal_moves());
        let win_for = |side| {
            moves
                .iter()
                .find(|&&square| self.sees_win(game, side, square))
        };
        match win_for(mover).or(win_for(mover.other())) {
            Some(&square) => Ok(square.into()),
            None => Player::choose(&mut self.random, game, limit),
        }
    }
}

#[test]
fn a_bots_blind_direction_heads_its_table() {
    for (blind_to, name) in [((1, 1), "diagonal /"), ((1, -1), "diagonal \\")] {
        let mut contest = Match::new(Rules::new(Variant::Classic, 5, 5, 4).unwrap());
        let random = Computer::new(Level::Random, 1);
        let mut bot = HalfBlind { blind_to, random };
        let mut other = Computer::new(Level::Medium, 1);
        let mut game = || contest.play_game([&mut other, &mut bot], &Limit::none());
        let record: String = (0..28).map(|_| game().unwrap().position() + "\n").collect();
        let rows = rows(&run(
            "review --size 5x5 --each-line - --player second",
            record,
        ));
        let mut blocks = rows.iter().filter(|row| row.starts_with("block, "));
        assert!(rows[0].contains(&format!(", {name} ")), "{rows:#?}");
        assert!(blocks.all(|row| row.contains(name)), "{rows:#?}");
    }
}
