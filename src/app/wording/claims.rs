//! Claims in words. A sentence names either cells or bins, never both.

use super::names::{all_do, capital, cells, in_order};
use super::voice::{Voice, Who};
use crate::coach::{Attack, Claim, Ending, Gain, Reason, Refutation};
use crate::coach::{favoured_side, is_on_odd_row};
use crate::game::{Game, Span, Square};

/// More forced replies than this are counted, not named.
const BLOCKS_NAMED: usize = 4;

/// A reason as words with no capitals or stops.
#[derive(Default)]
pub(super) struct Phrases {
    /// What the move does, to follow "it" or "which".
    pub(super) action: Option<String>,
    /// The sentences after that.
    pub(super) rest: Vec<String>,
}

impl Phrases {
    pub(super) fn of(action: String) -> Self {
        let action = Some(action);
        Self {
            action,
            ..Self::default()
        }
    }

    /// With the move as "it", and no first capital or last stop. It may be several sentences.
    pub(super) fn clause(self) -> Option<String> {
        let first = std::iter::once(format!("it {}", self.action?));
        Some(Vec::from_iter(first.chain(self.rest.into_iter().map(capital))).join(". "))
    }

    pub(super) fn and(mut self, sentence: impl Into<Option<String>>) -> Self {
        self.rest.extend(sentence.into());
        self
    }
}

/// `game` is the position before the move.
pub(super) fn phrases(voice: Voice, game: &Game, reason: &Reason) -> Phrases {
    let [me, opponent] = voice.mover_and_opponent(game);
    let speaker = Speaker {
        voice,
        game,
        square: reason.square(),
        me,
        opponent,
    };
    let mut all = Phrases::default();
    for claim in &reason.claims {
        let Phrases { action, rest } = speaker.claim(claim);
        match (&all.action, claim) {
            (None, _) => all.action = action,
            (_, Claim::Threatens(_) | Claim::Spoils(_)) => {
                all.rest.extend(action.map(|it| format!("it also {it}")))
            }
            (Some(first), Claim::Trap { .. }) => {
                all.action = action.map(|it| format!("{first}, and {it}"));
            }
            _ => {}
        }
        all.rest.extend(rest);
    }
    all
}

/// The same for a move that only comes up in the reason for another. The faults of yet other moves
/// are beside the point there.
pub(super) fn aside(voice: Voice, game: &Game, reason: &Reason) -> Phrases {
    let mut reason = reason.clone();
    if let Some(Claim::Prevents(refutation)) = reason.claims.first_mut() {
        refutation.exceptions.clear();
        refutation.refuted.clear();
    }
    phrases(voice, game, &reason)
}

/// `a double threat at b1 and f1`
pub(super) fn ending(game: &Game, ending: Ending) -> String {
    let kind = match ending {
        Ending::AtOnce(_) => "a win",
        Ending::TwoThreats(_) => "a double threat",
        Ending::OpenThree(_) => "an open three, with wins",
        Ending::Stacked(_) => "stacked threats",
        Ending::Zugzwang(_) => "a threat",
    };
    format!("{kind} at {}", cells(game.rules(), &ending.cells(), "and"))
}

/// `odd` or `even`, of a cell's row.
pub(super) fn row_kind(cell: Square) -> &'static str {
    if is_on_odd_row(cell) { "odd" } else { "even" }
}

/// One move, and the two sides as they are called.
pub(super) struct Speaker<'a> {
    pub(super) voice: Voice<'a>,
    pub(super) game: &'a Game,
    pub(super) square: Square,
    pub(super) me: Who<'a>,
    pub(super) opponent: Who<'a>,
}

impl Speaker<'_> {
    fn claim(&self, claim: &Claim) -> Phrases {
        let opponent = self.opponent;
        let (here, theirs) = (self.name(self.square), opponent.possessive());
        match claim {
            Claim::Attacks(attack) => Phrases::of(self.attack(attack)),
            Claim::Blocks(others) if others.is_empty() => {
                Phrases::of(format!("blocks {theirs} line at {here}"))
            }
            Claim::Blocks(others) => Phrases::of(format!(
                "blocks {theirs} line at {here}, but {opponent} can still win at {}",
                self.names(others, "or")
            )),
            Claim::Prepares {
                next,
                gain,
                is_sure,
            } => {
                let sure = format!("whatever {}, a win by threats follows", opponent.does("do"));
                let (next, gain) = (self.name(*next), self.gain(gain));
                Phrases::of(format!("prepares {next}, to {gain}")).and(is_sure.then_some(sure))
            }
            Claim::Threatens(threats) => Phrases::of(self.threatens(threats)),
            Claim::Forces(block, next) => self.forces(*block, next),
            Claim::Prevents(refutation) => self.prevents(refutation),
            Claim::Avoids(cells) => Phrases::of(self.avoids(cells)),
            Claim::Waits => Phrases::of("is a waiting move".to_owned()),
            Claim::Passes => Phrases::of(format!(
                "is a waiting move: it gives nothing away, and leaves {opponent} to move"
            )),
            Claim::Follows { plan, is_kept } => self.plan(plan, *is_kept),
            Claim::Counts(count) => self.count(count),
            Claim::HoldsOut if self.game.legal_moves().len() == 1 => {
                Phrases::of("is the only move left".to_owned())
            }
            Claim::HoldsOut => Phrases::of("holds out as long as any move".to_owned()),
            Claim::Trap { refutation, wins } => Phrases::of(self.trap(refutation, *wins)),
            Claim::Faces(reply) => Phrases::default().and(self.faces(reply)),
            Claim::Builds(line) => Phrases::of(self.builds(*line)),
            Claim::Spoils(line) => {
                Phrases::of(format!("spoils {theirs} line {}", self.ends(*line)))
            }
            Claim::Centre => Phrases::of(
                "takes the centre, the rule of thumb where there is no short reason".to_owned(),
            ),
            Claim::Allows(reply) => self.allows(reply),
            Claim::Misses(better) => self.misses(better),
        }
    }

    pub(super) fn name(&self, square: Square) -> String {
        self.game.rules().cell_name(square)
    }

    pub(super) fn names(&self, squares: &[Square], conjunction: &str) -> String {
        cells(self.game.rules(), squares, conjunction)
    }

    /// `threat at c3`, or `threats at c3 and e5`.
    pub(super) fn threats(&self, threats: &[Square]) -> String {
        let plural = if threats.len() > 1 { "s" } else { "" };
        format!("threat{plural} at {}", self.names(threats, "and"))
    }

    /// `a threat at c3`, or `stacked threats at c3 and c4`.
    pub(super) fn new_threats(&self, threats: &[Square]) -> String {
        let article = match threats {
            [_] => "a ",
            [lower, upper] if lower.step((0, 1)) == Some(*upper) => "stacked ",
            _ => "",
        };
        format!("{article}{}", self.threats(threats))
    }

    fn attack(&self, attack: &Attack) -> String {
        let (line, opponent) = (&attack.line, self.opponent);
        match (attack.moves(), attack.ending) {
            (1, _) => "wins now".to_owned(),
            (2, Ending::Stacked([lower, upper])) => format!(
                "makes two threats, one on top of the other: blocking {} gives up {}",
                self.name(lower),
                self.name(upper)
            ),
            (2, _) => format!(
                "makes two threats at once, at {}",
                self.names(&attack.ending.cells(), "and")
            ),
            _ => {
                let setup = &line[..line.len() - 2];
                let blocks: Vec<_> = setup.iter().copied().skip(1).step_by(2).collect();
                let own: Vec<_> = setup.iter().copied().step_by(2).collect();
                let (rules, (&last, threats)) =
                    (self.game.rules(), own.split_last().expect("a move"));
                let chain = match blocks.len() {
                    1 => format!(
                        "{} to block {}",
                        opponent.does("have"),
                        self.name(blocks[0])
                    ),
                    ..=BLOCKS_NAMED => format!(
                        "{} make {opponent} block {}",
                        in_order(rules, threats),
                        in_order(rules, &blocks)
                    ),
                    many => format!("{} to block {many} times", opponent.does("have")),
                };
                format!(
                    "starts a chain of threats: {chain}, and then {} makes {}",
                    self.name(last),
                    ending(self.game, attack.ending)
                )
            }
        }
    }

    /// `make a double threat at b1 and f1`
    fn attack_gain(&self, attack: &Attack) -> String {
        let ending = ending(self.game, attack.ending);
        match attack.moves() {
            ..=2 => format!("make {ending}"),
            _ => format!("start a chain of threats that ends in {ending}"),
        }
    }

    fn threatens(&self, threats: &[Square]) -> String {
        let made = format!("makes {}", self.new_threats(threats));
        match *threats {
            [cell] if favoured_side(self.game.rules(), cell) == self.game.side_to_move() => {
                format!(
                    "{made}, on an {} row, the kind that suits {}",
                    row_kind(cell),
                    self.me
                )
            }
            _ => made,
        }
    }

    fn builds(&self, line: Span) -> String {
        let suits =
            |&cell: &Square| favoured_side(self.game.rules(), cell) == self.game.side_to_move();
        let kind = row_kind(line.cells().find(suits).unwrap_or(self.square));
        let (ends, me) = (self.ends(line), self.me);
        format!("builds the line {ends}, for a threat on an {kind} row, the kind that suits {me}")
    }

    /// `from b3 to e3`
    fn ends(&self, line: Span) -> String {
        format!("from {} to {}", self.name(line.from), self.name(line.to))
    }

    fn forces(&self, block: Square, next: &Reason) -> Phrases {
        let mut forces = Phrases::of(format!(
            "makes {} block {}",
            self.opponent,
            self.name(block)
        ));
        if let Ok(game) = self.game.after(self.square).and_then(|it| it.after(block)) {
            let Phrases { action, rest } = aside(self.voice, &game, next);
            forces = forces.and(action.map(|it| format!("then {} {it}", self.name(next.square()))));
            forces.rest.extend(rest);
        }
        forces
    }

    fn gain(&self, gain: &Gain) -> String {
        match gain {
            Gain::Attack(attack) => self.attack_gain(attack),
            Gain::Threats(threats) => format!("make {}", self.new_threats(threats)),
            Gain::Cell => "have that cell".to_owned(),
        }
    }

    fn prevents(&self, refutation: &Refutation) -> Phrases {
        let (opponent, reply) = (self.opponent, self.name(refutation.reply));
        let exceptions = &refutation.exceptions;
        if refutation.gain == Gain::Cell {
            let refuted = (!refutation.refuted.is_empty()).then(|| {
                let fail = all_do(self.voice, self.game.rules(), &refutation.refuted, "fail");
                format!("{fail} because {} that cell", opponent.does("take"))
            });
            return Phrases::of(format!("gets to {reply} first")).and(refuted);
        }
        let gain = self.gain(&refutation.gain);
        let others = (!exceptions.is_empty())
            .then(|| all_do(self.voice, self.game.rules(), exceptions, "fail"));
        let action = match refutation.reply == self.square {
            true => format!("takes {reply} before {opponent} can use it to {gain}"),
            false => format!("guards against {reply}, with which {opponent} would {gain}"),
        };
        Phrases::of(action).and(others.map(|it| it + " in another way"))
    }

    fn trap(&self, refutation: &Refutation, wins: bool) -> String {
        let cell = self.name(refutation.reply);
        let means = match &refutation.gain {
            Gain::Attack(win) if win.moves() == 1 => return format!("threatens to win at {cell}"),
            Gain::Cell => format!("taking {cell}"),
            gain => format!("using {cell} to {}", self.gain(gain)),
        };
        let result = match wins {
            true => self.me.does("win"),
            false => self.me.does("save") + " the game",
        };
        let after = self.game.after(self.square);
        format!(
            "sets a trap: after {} of the {} replies, {result} by {means}",
            refutation.refuted.len(),
            after.map_or(0, |it| it.legal_moves().len())
        )
    }

    fn faces(&self, reply: &Reason) -> Option<String> {
        let (opponent, cell) = (self.opponent, self.name(reply.square()));
        let point = match reply.attack() {
            Some(win) if win.moves() == 1 => {
                let wins = format!("{} at {cell}", opponent.does("win"));
                let could_block = self.game.legal_moves().contains(&reply.square());
                return Some(
                    wins + if could_block {
                        ", and to block that loses as soon"
                    } else {
                        ""
                    },
                );
            }
            Some(attack) => format!(" and {}", self.attack_gain(attack)),
            None => {
                let after = self.game.after(self.square).ok()?;
                format!(", which {}", phrases(self.voice, &after, reply).action?)
            }
        };
        Some(format!("{opponent} can then play {cell}{point}"))
    }

    fn avoids(&self, cells: &[Square]) -> String {
        let (game, mover) = (self.game, self.game.side_to_move());
        let split = |cells: &[Square], side| -> (Vec<_>, Vec<_>) {
            cells.iter().partition(|&&it| game.completes_line(side, it))
        };
        let (theirs, rest) = split(cells, mover.other());
        let (own, rest) = split(&rest, mover);
        let mut parts = Vec::new();
        if !theirs.is_empty() {
            parts.push(format!(
                "{} {}",
                self.opponent.possessive(),
                self.threats(&theirs)
            ));
        }
        if !own.is_empty() {
            parts.push(format!(
                "{} own {}",
                self.me.possessive(),
                self.threats(&own)
            ));
        }
        if !rest.is_empty() {
            parts.push(format!(
                "{}, which {} must not be given",
                self.names(&rest, "and"),
                self.opponent
            ));
        }
        format!("keeps out from under {}", parts.join(", and from under "))
    }

    fn allows(&self, reply: &Reason) -> Phrases {
        let (opponent, cell) = (self.opponent, self.name(reply.square()));
        let is_on_top =
            self.game.rules().has_gravity() && self.square.step((0, 1)) == Some(reply.square());
        match (&reply.claims[..], self.game.after(self.square)) {
            ([Claim::Attacks(win)], _) if win.moves() == 1 => Phrases::of(match is_on_top {
                true => format!("lets {opponent} win on top of it, at {cell}"),
                false => format!("leaves {cell} unblocked, and {opponent} can win there"),
            }),
            ([Claim::Blocks(_)], _) if is_on_top => Phrases::of(format!(
                "gives up {} threat at {cell}, which {opponent} can now block",
                self.me.possessive()
            )),
            ([Claim::Blocks(_)], _) => Phrases::of(format!(
                "spends a threat for nothing: {} at {cell}",
                opponent.does("block")
            )),
            ([_, ..], Ok(after)) => {
                self.nested(format!("lets {opponent} play {cell}"), &after, reply)
            }
            _ => Phrases::of(format!(
                "is refuted by {cell}, though there is no short reason why"
            )),
        }
    }

    fn misses(&self, better: &Reason) -> Phrases {
        let cell = self.name(better.square());
        match better.attack() {
            Some(win) if win.moves() == 1 => Phrases::of(format!("misses a win in one, at {cell}")),
            _ => self.nested(format!("misses {cell}"), self.game, better),
        }
    }

    /// `lead`, and then what another move does in `game`.
    fn nested(&self, lead: String, game: &Game, reason: &Reason) -> Phrases {
        let Phrases { action, rest } = aside(self.voice, game, reason);
        let action = action
            .map(|it| format!("{lead}, which {it}"))
            .or(Some(lead));
        Phrases { action, rest }
    }
}
