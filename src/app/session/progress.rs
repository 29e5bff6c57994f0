//! Where a player stands in the course, and so what to practise. It all follows from the record.

use crate::coach::{Assignment, Card, Challenge, Lesson, Source, Variation};
use crate::game::{Game, Position, Rules};
use crate::player::Level;
use crate::store::record::{History, Origin};

/// With these bounds today's practice takes five to ten minutes.
const DUE_CARDS_A_DAY: usize = 15;
const OTHERS_DUE_A_DAY: usize = 4;
const NEW_CARDS_A_DAY: usize = 6;
const PUZZLES_A_DAY: usize = 4;
/// The most positions that are brought back among puzzles, or before the drill.
const MOST_DUE: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Progress<'a> {
    history: &'a History,
    now: u64,
}

/// What today's practice ends with.
#[derive(Debug)]
pub(crate) enum NewThing {
    Lesson(&'static Lesson),
    /// The next few lines, which are of one chapter.
    Lines(Vec<Variation>),
    DrillGame,
    Puzzles,
}

impl<'a> Progress<'a> {
    pub(crate) fn at(history: &'a History, now: u64) -> Self {
        Self { history, now }
    }

    /// A chapter is done when all of its lines have been played from memory.
    pub(crate) fn has_done(self, lesson: &'static Lesson) -> bool {
        match lesson.chapter {
            Some(_) => self.new_lines(lesson).next().is_none(),
            None => self.history.has_done(&lesson.name),
        }
    }

    pub(crate) fn lessons_done(self) -> usize {
        Lesson::all().iter().filter(|it| self.has_done(it)).count()
    }

    /// The first lesson that has not been done, or else the drill.
    pub(crate) fn lesson_to_do(self) -> &'static Lesson {
        let undone = Lesson::all().iter().find(|it| !self.has_done(it));
        undone.unwrap_or_else(Lesson::of_the_drill)
    }

    pub(crate) fn cards_learnt(self) -> usize {
        Card::all().iter().filter(|it| self.knows(it)).count()
    }

    /// A rated win against the perfect level is as good as one in the drill.
    pub(crate) fn beaten(self) -> Vec<Challenge> {
        let mut results = self.history.rated_results(Rules::default());
        let has_won = results.any(|it| it == (Level::Perfect, 1.0));
        let is_beaten = |it: &Challenge| {
            self.history.has_beaten(&it.to_string()) || has_won && *it == Challenge::Perfect
        };
        Challenge::all().filter(is_beaten).collect()
    }

    pub(crate) fn is_newcomer(self) -> bool {
        let has_practised =
            self.lessons_done() + self.cards_learnt() + self.history.puzzles().1 > 0;
        self.history.games().is_empty() && !has_practised && self.due_today() == 0
    }

    /// How many positions today's practice brings back.
    pub(crate) fn due_today(self) -> usize {
        let count = |is_wanted| self.history.due_count(self.now, is_wanted);
        count(is_card).min(DUE_CARDS_A_DAY) + count(|it| !is_card(it)).min(OTHERS_DUE_A_DAY)
    }

    /// The lessons before the drill come first. Then each day has a few new cards, and whoever
    /// wants more that day gets the other lessons, and the drill.
    pub(crate) fn new_thing(self) -> NewThing {
        let undone = || Lesson::all().iter().filter(|it| !self.has_done(it));
        let lesson = undone().find(|it| it.chapter.is_none() && !it.drill);
        let is_basic = |it: &Lesson| it.number() < Lesson::of_the_drill().number();
        let has_room = self.history.cards_of_the_day(self.now) < NEW_CARDS_A_DAY
            && self.history.due_count(self.now, is_card) <= DUE_CARDS_A_DAY;
        let next_line = Variation::all().find(|&line| self.is_new(line));
        match (lesson, next_line.filter(|_| has_room)) {
            (Some(lesson), _) if is_basic(lesson) => NewThing::Lesson(lesson),
            (_, Some(line)) => {
                let mut cards = 0;
                let has_room = |line: &Variation| {
                    let has_room = cards < NEW_CARDS_A_DAY;
                    cards += line.cards().len();
                    has_room
                };
                NewThing::Lines(
                    self.new_lines(line.chapter())
                        .take_while(has_room)
                        .collect(),
                )
            }
            (Some(lesson), None) => NewThing::Lesson(lesson),
            (None, None) if Challenge::left(&self.beaten()).is_empty() => NewThing::Puzzles,
            (None, None) => NewThing::DrillGame,
        }
    }

    pub(super) fn today(self) -> Vec<Assignment> {
        let mut queue = Vec::from_iter(self.due(is_card).take(DUE_CARDS_A_DAY));
        queue.extend(self.due(|it| !is_card(it)).take(OTHERS_DUE_A_DAY));
        match self.new_thing() {
            NewThing::Lesson(lesson) => queue.extend(Assignment::steps(lesson)),
            NewThing::Lines(lines) => {
                let chapter = lines[0].chapter();
                if lines_of(chapter).next() == Some(lines[0]) {
                    queue.extend(Assignment::steps(chapter));
                }
                queue.extend(lines.into_iter().flat_map(Assignment::line));
            }
            NewThing::DrillGame => queue.push(Assignment::DrillGame),
            NewThing::Puzzles => queue.extend(vec![Assignment::NewPuzzle; PUZZLES_A_DAY]),
        }
        queue
    }

    /// A chapter goes on with its new lines, and once it is done has them all from memory.
    pub(super) fn lesson(self, lesson: &'static Lesson) -> Vec<Assignment> {
        let mut queue = Vec::from_iter(Assignment::steps(lesson));
        if lesson.drill {
            queue.extend(self.due(|it| it == Origin::Drill).take(MOST_DUE));
        } else if self.has_done(lesson) {
            queue.extend(lines_of(lesson).flat_map(|it| Assignment::line(it).into_iter().last()));
        } else {
            queue.extend(self.new_lines(lesson).flat_map(Assignment::line));
        }
        queue
    }

    /// The mistakes and missed puzzles that are due, to be set among new puzzles.
    pub(super) fn among_puzzles(self, rules: Rules) -> Vec<Assignment> {
        let is_wanted = |it| matches!(it, Origin::Mistake | Origin::Puzzle(_));
        let due = self.history.due(self.now, is_wanted);
        let due = due.filter(|it| it.0.rules() == rules).take(MOST_DUE);
        due.map(|(at, origin)| self.comeback(at, origin)).collect()
    }

    fn due(self, is_wanted: fn(Origin) -> bool) -> impl Iterator<Item = Assignment> {
        let due = self.history.due(self.now, is_wanted);
        due.map(move |(position, origin)| self.comeback(position, origin))
    }

    fn comeback(self, position: Position, origin: Origin) -> Assignment {
        let source = match (origin, Card::find(&position)) {
            // Half of all games are the mirror image, so that is set on every other day.
            (Origin::Card, Some((card, _))) => {
                let game = match (self.now / 86_400).is_multiple_of(2) {
                    true => card.mirrored_game(),
                    false => card.game.clone(),
                };
                return Assignment::Position(game, Source::Card(card));
            }
            (Origin::Card | Origin::Drill, _) => Source::DrillMiss,
            (Origin::Puzzle(depth), _) => Source::MissedPuzzle(depth),
            (Origin::Mistake, _) => Source::OwnMistake,
        };
        Assignment::Position(Game::from(position), source)
    }

    fn new_lines(self, chapter: &'static Lesson) -> impl Iterator<Item = Variation> {
        lines_of(chapter).filter(move |&line| self.is_new(line))
    }

    fn is_new(self, line: Variation) -> bool {
        !line.cards().iter().all(|card| self.knows(card))
    }

    fn knows(self, card: &Card) -> bool {
        self.history.has_card(card.game.current())
    }
}

fn is_card(origin: Origin) -> bool {
    origin == Origin::Card
}

fn lines_of(chapter: &'static Lesson) -> impl Iterator<Item = Variation> {
    Variation::all().filter(|line| line.chapter().name == chapter.name)
}
