//! Each kind of claim in words.

use super::names::{cells, in_order, moves};
use super::voice::{Voice, Who};
use crate::coach::{Attack, Claim, Ending, Reason, SHORT_LINE, favoured_side, is_on_odd_row};
use crate::game::{Game, Side, Span, Square};

/// A chain with more threats than this is not spelt out.
const THREATS_NAMED: usize = 5;

/// A claim as words with no capitals or stops. The first sentence is true without the others.
#[derive(Default)]
pub(super) struct Phrases {
    /// What the move does, to follow "it" or "which".
    pub(super) action: Option<String>,
    /// The sentences after that.
    pub(super) rest: Vec<String>,
}

impl Phrases {
    pub(super) fn of(action: impl Into<String>) -> Self {
        Self {
            action: Some(action.into()),
            rest: Vec::new(),
        }
    }

    pub(super) fn and(mut self, sentence: String) -> Self {
        self.rest.push(sentence);
        self
    }
}

/// Puts the claims about one move into words.
#[derive(Clone, Copy)]
pub(super) struct Speaker<'a> {
    pub(super) voice: Voice<'a>,
    /// The game before the move.
    pub(super) game: &'a Game,
    pub(super) reason: &'a Reason,
    /// The cells that may be named, because the reader sees them lit.
    lit: &'a [Square],
}

impl<'a> Speaker<'a> {
    pub(super) fn new(
        voice: Voice<'a>,
        game: &'a Game,
        reason: &'a Reason,
        lit: &'a [Square],
    ) -> Self {
        Self {
            voice,
            game,
            reason,
            lit,
        }
    }

    /// The sentences of every claim, the most important first.
    pub(super) fn sentences(self) -> Vec<String> {
        self.sentences_of(&self.reason.claims)
    }

    pub(super) fn sentences_of(self, claims: &[Claim]) -> Vec<String> {
        let mut sentences = Vec::new();
        for claim in claims {
            let Phrases { action, rest } = self.claim(claim);
            let subject = if sentences.is_empty() {
                "it"
            } else {
                "it also"
            };
            sentences.extend(action.map(|action| format!("{subject} {action}")));
            sentences.extend(rest);
        }
        sentences
    }

    /// The first claim alone.
    pub(super) fn main_point(self) -> Phrases {
        let first = self.reason.claims.first();
        first.map(|claim| self.claim(claim)).unwrap_or_default()
    }

    fn claim(self, claim: &Claim) -> Phrases {
        let (opponent, here) = (self.opponent(), [self.reason.square()]);
        match claim {
            Claim::Attacks(attack) => Phrases::of(self.attacks(attack)),
            Claim::Blocks => Phrases::of(format!(
                "blocks {} threat{}",
                opponent.possessive(),
                self.at(&here, "and")
            )),
            Claim::Threatens(threats) => Phrases::of(self.threatens(threats)),
            Claim::Forces(block) => {
                Phrases::of(format!("makes {opponent} block{}", self.at(&[*block], "")))
            }
            Claim::Prepares {
                reply,
                next,
                is_sure,
            } => self.prepares(*reply, next, *is_sure),
            Claim::Guards(attack) => Phrases::of(self.guards(attack)),
            Claim::Denies(threats) => Phrases::of(self.denies(threats)),
            Claim::Avoids(cells) => self.avoids(cells),
            Claim::Rejects { other, reply } => self.rejects(*other, reply),
            Claim::Waits => Phrases::of("is a waiting move"),
            Claim::Follows { plan, reading } => self.plan(plan, *reading),
            Claim::Standoff => Phrases::of(format!(
                "leaves {opponent} no line that cannot simply be blocked"
            )),
            Claim::Card { aim: Some(line) } => {
                Phrases::of(format!("heads for {}", self.span(self.me(), *line)))
            }
            Claim::Card { aim: None } => Phrases::of("is the move that the course teaches"),
            Claim::Fails {
                other,
                reply,
                loses,
            } => self.fails(*other, *reply, *loses),
            Claim::Forestalls { moves, is_won } => {
                Phrases::default().and(self.forestalls(*moves, *is_won))
            }
            Claim::Counts(count) => Phrases::default().and(self.count(count)),
            Claim::HoldsOut if self.game.legal_moves().len() == 1 => {
                Phrases::of("is the only move left")
            }
            Claim::HoldsOut => Phrases::default().and("no move holds out longer".to_owned()),
            Claim::Trap { attack, slips } => Phrases::of(self.trap(attack, *slips)),
            Claim::Faces(reply) => Phrases::default().and(self.faces(reply)),
            Claim::Line { moves, ending } => Phrases::default().and(self.line(moves, *ending)),
            Claim::Builds(line) => Phrases::of(format!("builds {}", self.span(self.me(), *line))),
            Claim::Spoils(line) => Phrases::of(format!("spoils {}", self.span(opponent, *line))),
            Claim::Centre => Phrases::of("takes the centre, where the most lines cross"),
            Claim::Allows(reply) => self.allows(reply),
            Claim::Misses(better) => self.misses(better),
        }
    }

    pub(super) fn me(self) -> Who<'a> {
        self.who(self.game.side_to_move())
    }

    pub(super) fn opponent(self) -> Who<'a> {
        self.who(self.game.side_to_move().other())
    }

    pub(super) fn who(self, side: Side) -> Who<'a> {
        self.voice.who(self.game, side)
    }

    /// What one types to play a move.
    pub(super) fn typed(self, square: Square) -> String {
        self.voice.move_name(self.game.rules(), square)
    }

    /// `b1 and f1`, if those cells are lit.
    pub(super) fn lit_cells(self, squares: &[Square], conjunction: &str) -> Option<String> {
        let are_lit = squares.iter().all(|square| self.lit.contains(square));
        are_lit.then(|| cells(self.game.rules(), squares, conjunction))
    }

    /// ` at b1 and f1`, or nothing unless those cells are lit.
    pub(super) fn at(self, squares: &[Square], conjunction: &str) -> String {
        let names = self.lit_cells(squares, conjunction);
        names.map_or_else(String::new, |names| format!(" at {names}"))
    }

    /// `, at b1 or f1`, to end a sentence, or nothing unless those cells are lit.
    fn then_at(self, squares: &[Square]) -> String {
        let names = self.lit_cells(squares, "or");
        names.map_or_else(String::new, |names| format!(", at {names}"))
    }

    /// `a double threat at b1 and f1`
    fn ending(self, ending: Ending) -> String {
        format!("{}{}", ending_name(ending), self.at(&ending.cells(), "and"))
    }

    /// `a threat at c3`, or `stacked threats at c3 and c4`.
    fn threats(self, threats: &[Square]) -> String {
        let kind = match threats {
            [_] => "a threat",
            [lower, upper] if lower.step((0, 1)) == Some(*upper) => "stacked threats",
            _ => "threats",
        };
        format!("{kind}{}", self.at(threats, "and"))
    }

    /// `your line from b3 to e3`
    fn span(self, owner: Who, line: Span) -> String {
        let [from, to] = [line.from, line.to].map(|end| self.lit_cells(&[end], "and"));
        match from.zip(to) {
            Some((from, to)) => format!("{} line from {from} to {to}", owner.possessive()),
            None => format!("one of {} lines", owner.possessive()),
        }
    }

    /// The main point of another move, which is played after `moves`.
    fn point_of(self, moves: &[Square], reason: &Reason) -> Phrases {
        let play = |game: Game, &square: &Square| game.after(square).ok();
        let Some(game) = moves.iter().try_fold(self.game.clone(), play) else {
            return Phrases::default();
        };
        let speaker = Speaker::new(self.voice, &game, reason, self.lit);
        match reason.claims.first() {
            // The moves of a chain that is itself some way off would be too much to follow.
            Some(Claim::Attacks(chain)) if chain.moves() > 2 => {
                Phrases::of(format!("starts {}", self.chain(chain, "")))
            }
            Some(Claim::Threatens(threats)) => {
                Phrases::of(format!("makes {}", self.threats(threats)))
            }
            Some(Claim::Follows { plan, .. }) => Phrases::of(speaker.distant_plan(plan)),
            _ => speaker.main_point(),
        }
    }

    fn attacks(self, attack: &Attack) -> String {
        match (attack.moves(), attack.ending) {
            (1, _) => "wins the game".to_owned(),
            // One or both of the stacked threats may have been on the board for a while.
            (2, Ending::Stacked(_)) => format!("wins with {}", self.ending(attack.ending)),
            (2, ending) => format!("makes {}", self.ending(ending)),
            (moves, _) if moves - 1 > THREATS_NAMED => format!("starts {}", self.chain(attack, "")),
            (moves, _) => {
                let own = attack.line.iter().copied().step_by(2).take(moves - 1);
                let own = in_order(self.voice, self.game.rules(), &Vec::from_iter(own));
                format!("starts {}", self.chain(attack, &format!(" ({own})")))
            }
        }
    }

    fn chain(self, attack: &Attack, moves: &str) -> String {
        let ending = self.ending(attack.ending);
        format!("a chain of threats{moves} that ends in {ending}")
    }

    /// `a double threat at b1 and f1`, or `a chain of threats`: what an attack wins with.
    fn means(self, attack: &Attack) -> String {
        match attack.moves() {
            ..=2 => self.ending(attack.ending),
            _ => "a chain of threats".to_owned(),
        }
    }

    fn threatens(self, threats: &[Square]) -> String {
        let made = format!("makes {}", self.threats(threats));
        match *threats {
            [cell] if favoured_side(self.game.rules(), cell) == self.game.side_to_move() => {
                let (kind, me) = (row_kind(cell), self.me());
                format!("{made}, on an {kind} row, the kind that suits {me}")
            }
            _ => made,
        }
    }

    fn prepares(self, reply: Square, next: &Reason, is_sure: bool) -> Phrases {
        let (square, opponent) = (self.reason.square(), self.opponent());
        let point = self
            .point_of(&[square, reply], next)
            .action
            .unwrap_or_default();
        let (after, mover) = (self.game.after(square), self.game.side_to_move());
        let is_forced = after.is_ok_and(|game| game.completes_line(mover, reply));
        let (reply, next) = (self.typed(reply), self.typed(next.square()));
        if is_forced {
            Phrases::of(format!(
                "makes {opponent} block with {reply}, and then {next} {point}"
            ))
        } else if is_sure {
            let goes_on = format!(
                "if {} {reply}, then {next} {point}",
                opponent.does("answer")
            );
            Phrases::of("prepares a win by threats").and(goes_on)
        } else {
            let answer = format!("{} best answer is {reply}", opponent.possessive());
            let plays = self.me().does("play");
            Phrases::default().and(format!("{answer}, and {plays} {next}, which {point}"))
        }
    }

    fn guards(self, attack: &Attack) -> String {
        let (opponent, ending) = (self.opponent(), self.ending(attack.ending));
        let danger = match (attack.moves(), attack.ending) {
            (..=2, Ending::Stacked(_)) => format!("win with {ending}"),
            (..=2, _) => format!("make {ending}"),
            _ => "start a winning chain of threats".to_owned(),
        };
        if attack.first() == self.reason.square() {
            format!("takes the cell where {opponent} would {danger}")
        } else {
            let start = self.typed(attack.first());
            format!("guards against {start}, with which {opponent} would {danger}")
        }
    }

    fn rejects(self, other: Square, reply: &Reason) -> Phrases {
        let point = self.point_of(&[other], reply).action.unwrap_or_default();
        let (other, reply) = (self.typed(other), self.typed(reply.square()));
        let opponent = self.opponent();
        Phrases::default().and(format!(
            "not {other}: it lets {opponent} play {reply}, which {point}"
        ))
    }

    fn fails(self, other: Square, reply: Square, loses: bool) -> Phrases {
        let (other, reply, opponent) = (self.typed(other), self.typed(reply), self.opponent());
        let result = opponent.does(if loses { "win" } else { "draw" });
        Phrases::default().and(format!("not {other}: then {result} by playing {reply}"))
    }

    fn forestalls(self, moves: usize, is_won: bool) -> String {
        let (opponent, others) = (self.opponent(), self.game.legal_moves().len() - 1);
        let result = match is_won {
            true => format!("{} the game", opponent.does("save")),
            false => opponent.does("win"),
        };
        let others = match moves == others {
            true => "any other move".to_owned(),
            false => format!("{moves} of the {others} other moves"),
        };
        let here = self.at(&[self.reason.square()], "and");
        format!("after {others}, {result} by playing{here}")
    }

    fn denies(self, threats: &[Square]) -> String {
        let (opponent, rules) = (self.game.side_to_move().other(), self.game.rules());
        let is_old_threat = |cell| rules.contains(cell) && self.game.completes_line(opponent, cell);
        let joins_another = |threat: Square| {
            let neighbours = [threat.step((0, -1)), threat.step((0, 1))];
            neighbours.into_iter().flatten().any(is_old_threat)
        };
        let stacked = match *threats {
            [threat] if joins_another(threat) => ", stacked with another",
            _ => "",
        };
        format!(
            "takes the cell where {} would make {}{stacked}",
            self.opponent(),
            self.threats(threats)
        )
    }

    fn trap(self, attack: &Attack, slips: usize) -> String {
        let after = self.game.after(self.reason.square());
        format!(
            "sets a trap: after {slips} of the {} replies, {} wins with {}",
            after.map_or(0, |game| game.legal_moves().len()),
            self.typed(attack.first()),
            self.means(attack)
        )
    }

    fn faces(self, reply: &Reason) -> String {
        let (opponent, square) = (self.opponent(), reply.square());
        if !wins_at_once(reply) {
            let point = self.point_of(&[self.reason.square()], reply).action;
            let (square, point) = (self.typed(square), point.unwrap_or_default());
            return format!("{opponent} can then play {square}, which {point}");
        }
        let (typed, at) = (self.typed(square), self.then_at(&[square]));
        // Without gravity, the move has named its cell already.
        let at = if self.game.rules().has_gravity() {
            &at
        } else {
            ""
        };
        let wins = format!("{opponent} can then win with {typed}{at}");
        let could_block = self.game.legal_moves().contains(&square);
        match self.reason.claims.first() {
            Some(Claim::HoldsOut) if could_block => wins + ", but blocking that loses as quickly",
            _ => wins,
        }
    }

    fn line(self, moves: &[Square], ending: Ending) -> String {
        let [me, opponent] = [self.me(), self.opponent()];
        let winner = [me, opponent][moves.len() % 2];
        let wins = format!("{} with {}", winner.does("win"), self.ending(ending));
        if moves.len() > SHORT_LINE {
            return format!("in one line of best play, {wins}");
        }
        let moves = in_order(self.voice, self.game.rules(), moves);
        format!("best play goes on {moves}: {wins}")
    }

    /// A sentence for each thing that the opponent could do above the moves to avoid.
    fn avoids(self, cells: &[Square]) -> Phrases {
        let (game, mover) = (self.game, self.game.side_to_move());
        let split = |cells: &[Square], side| -> (Vec<_>, Vec<_>) {
            (cells.iter()).partition(|&&cell| game.completes_line(side, cell))
        };
        let (theirs, rest) = split(cells, mover.other());
        let (own, rest) = split(&rest, mover);
        let block = format!("block {} threat", self.me().possessive());
        // The least obvious comes first, since a hint may have no room for all three.
        let kinds = [
            (rest, "play above it"),
            (own, &block),
            (theirs, "win above it"),
        ];
        let sentence = |(cells, deed): (Vec<Square>, &str)| {
            format!(
                "not {}: {} lets {} {deed}{}",
                moves(self.voice, game.rules(), &cells, "or"),
                if cells.len() > 1 { "each" } else { "it" },
                self.opponent(),
                self.then_at(&cells)
            )
        };
        let kinds = kinds.into_iter().filter(|(cells, _)| !cells.is_empty());
        Phrases {
            action: None,
            rest: kinds.map(sentence).collect(),
        }
    }

    fn allows(self, reply: &Reason) -> Phrases {
        let (opponent, played, square) = (self.opponent(), self.reason.square(), reply.square());
        let (typed, at) = (self.typed(square), self.then_at(&[square]));
        let is_on_top = self.game.rules().has_gravity() && played.step((0, 1)) == Some(square);
        match reply.claims.first() {
            _ if wins_at_once(reply) && is_on_top => {
                Phrases::of(format!("lets {opponent} win above it{at}"))
            }
            _ if wins_at_once(reply) => Phrases::of(format!(
                "leaves a threat unblocked, and {opponent} can win with {typed}"
            )),
            Some(Claim::Blocks) => Phrases::of(format!(
                "lets {opponent} block {} threat{at}",
                self.me().possessive()
            )),
            Some(_) => self.leading_to(format!("lets {opponent} play {typed}"), &[played], reply),
            None => {
                Phrases::default().and(format!("{} best answer is {typed}", opponent.possessive()))
            }
        }
    }

    fn misses(self, better: &Reason) -> Phrases {
        let misses = format!("misses {}", self.typed(better.square()));
        self.leading_to(misses, &[], better)
    }

    /// `lead`, and then the main point of another move, which is played after `moves`.
    fn leading_to(self, lead: String, moves: &[Square], reason: &Reason) -> Phrases {
        let Phrases { action, rest } = self.point_of(moves, reason);
        let action = action.map_or(lead.clone(), |action| format!("{lead}, which {action}"));
        Phrases {
            action: Some(action),
            rest,
        }
    }
}

fn wins_at_once(reason: &Reason) -> bool {
    reason.attack().is_some_and(|attack| attack.moves() == 1)
}

/// `a double threat`
pub(super) fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::TwoThreats(_) | Ending::OpenThree(_) => "a double threat",
        Ending::Stacked(_) => "stacked threats",
        Ending::AtOnce(_) | Ending::Zugzwang(_) => "a threat",
    }
}

/// `odd` or `even`, of a cell's row.
pub(super) fn row_kind(cell: Square) -> &'static str {
    if is_on_odd_row(cell) { "odd" } else { "even" }
}
