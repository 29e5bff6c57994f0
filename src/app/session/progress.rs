//! Where a player stands in the course, and so what to practise. It all follows from the record.

use crate::coach::{Assignment, Card, Challenge, Lesson, Source, Variation};
use crate::game::{Game, Position, Rules};
use crate::player::Level;
use crate::store::record::{DueKind, History, local_day};

/// With these bounds today's practice takes five to ten minutes.
const DUE_CARDS_A_DAY: usize = 15;
const OTHERS_DUE_A_DAY: usize = 4;
const NEW_CARDS_A_DAY: usize = 6;
const PUZZLES_A_DAY: usize = 4;
/// After the drill lesson, this many new cards have to be learnt before each further lesson.
const CARDS_BETWEEN_LESSONS: usize = 10;
/// The most positions that are brought back among puzzles, or before the drill.
const MOST_DUE: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct CourseProgress<'a> {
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

impl<'a> CourseProgress<'a> {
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
        Lesson::all()
            .iter()
            .filter(|lesson| self.has_done(lesson))
            .count()
    }

    /// The first lesson that has not been done, or else the drill.
    pub(crate) fn lesson_to_do(self) -> &'static Lesson {
        let undone = Lesson::all().iter().find(|lesson| !self.has_done(lesson));
        undone.unwrap_or_else(Lesson::of_the_drill)
    }

    pub(crate) fn cards_learnt(self) -> usize {
        Card::all().iter().filter(|card| self.knows(card)).count()
    }

    /// The drill's challenges that the player has beaten. A rated win against the perfect level
    /// also counts as beating that challenge.
    pub(crate) fn beaten(self) -> Vec<Challenge> {
        let mut results = self.history.rated_results(Rules::default());
        let has_won = results.any(|result| result == (Level::Perfect, 1.0));
        let is_beaten = |challenge: &Challenge| {
            self.history.has_beaten(&challenge.to_string())
                || has_won && *challenge == Challenge::Perfect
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
        count(is_card).min(DUE_CARDS_A_DAY) + count(|kind| !is_card(kind)).min(OTHERS_DUE_A_DAY)
    }

    /// Chooses the new material for today's practice. The lessons before the drill come first, and
    /// then new cards alternate with the other lessons. Once the day's limit of cards is reached,
    /// it is a lesson, or else a drill game, or puzzles if every challenge is beaten.
    pub(crate) fn new_thing(self) -> NewThing {
        let mut undone = Lesson::all().iter().filter(|lesson| !self.has_done(lesson));
        let lesson = undone.find(|lesson| lesson.chapter.is_none() && !lesson.drill);
        let has_its_turn = |lesson: &Lesson| {
            let after_drill = lesson
                .number()
                .saturating_sub(Lesson::of_the_drill().number());
            self.cards_learnt() >= CARDS_BETWEEN_LESSONS * after_drill
        };
        let has_room = self.history.cards_of_the_day(self.now) < NEW_CARDS_A_DAY
            && self.history.due_count(self.now, is_card) <= DUE_CARDS_A_DAY;
        let next_line = Variation::all().find(|&line| self.is_new(line));
        match (lesson, next_line.filter(|_| has_room)) {
            (Some(lesson), _) if has_its_turn(lesson) => NewThing::Lesson(lesson),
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
        queue.extend(self.due(|kind| !is_card(kind)).take(OTHERS_DUE_A_DAY));
        match self.new_thing() {
            NewThing::Lesson(lesson) => queue.extend(self.steps_left(lesson)),
            NewThing::Lines(lines) => {
                let chapter = lines[0].chapter();
                if lines_of(chapter).next() == Some(lines[0]) {
                    queue.extend(self.steps_left(chapter));
                }
                queue.extend(lines.into_iter().flat_map(Assignment::line));
            }
            NewThing::DrillGame => queue.push(Assignment::DrillGame),
            NewThing::Puzzles => queue.extend(vec![Assignment::NewPuzzle; PUZZLES_A_DAY]),
        }
        queue
    }

    /// The exercises of a lesson. An unfinished chapter continues with its new lines. A finished
    /// chapter has the player recall all of its lines from memory.
    pub(super) fn lesson(self, lesson: &'static Lesson) -> Vec<Assignment> {
        let mut queue = Vec::from_iter(self.steps_left(lesson));
        if lesson.drill {
            queue.extend(self.due(|kind| kind == DueKind::Drill).take(MOST_DUE));
        } else if self.has_done(lesson) {
            queue.extend(
                lines_of(lesson).flat_map(|line| Assignment::line(line).into_iter().last()),
            );
        } else {
            queue.extend(self.new_lines(lesson).flat_map(Assignment::line));
        }
        queue
    }

    /// A lesson goes on at the step where it was left. One that was finished starts again.
    fn steps_left(self, lesson: &'static Lesson) -> impl Iterator<Item = Assignment> {
        let (reached, last) = (
            self.history.step_reached(&lesson.name),
            lesson.steps.len() - 1,
        );
        let is_finished = reached >= last && self.has_done(lesson);
        Assignment::steps(lesson).skip(if is_finished { 0 } else { reached.min(last) })
    }

    /// The mistakes and missed puzzles that are due, to be set among new puzzles.
    pub(super) fn among_puzzles(self, rules: Rules) -> Vec<Assignment> {
        let is_wanted = |kind| matches!(kind, DueKind::Mistake | DueKind::Puzzle(_));
        let due = self.history.due(self.now, is_wanted);
        let due = due
            .filter(|(position, _)| position.rules() == rules)
            .take(MOST_DUE);
        due.map(|(at, kind)| self.comeback(at, kind)).collect()
    }

    fn due(self, is_wanted: fn(DueKind) -> bool) -> impl Iterator<Item = Assignment> {
        let due = self.history.due(self.now, is_wanted);
        due.map(move |(position, kind)| self.comeback(position, kind))
    }

    fn comeback(self, position: Position, kind: DueKind) -> Assignment {
        let source = match (kind, Card::find(&position)) {
            // An opening occurs mirrored in half of all games, so a card is shown mirrored on every
            // other day.
            (DueKind::Card, Some((card, _))) => {
                let game = match local_day(self.now) % 2 == 0 {
                    true => card.mirrored_game(),
                    false => card.game.clone(),
                };
                return Assignment::Position(game, Source::Card(card));
            }
            (DueKind::Card | DueKind::Drill, _) => Source::DrillMiss,
            (DueKind::Puzzle(depth), _) => Source::MissedPuzzle(depth),
            (DueKind::Mistake, _) => Source::OwnMistake,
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

fn is_card(kind: DueKind) -> bool {
    kind == DueKind::Card
}

fn lines_of(chapter: &'static Lesson) -> impl Iterator<Item = Variation> {
    Variation::all().filter(|line| line.chapter().name == chapter.name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::record::{Record, now};

    /// Does one new thing after another, as seen from tomorrow, and never repeats a card.
    #[test]
    fn the_course_has_the_basics_and_then_cards_and_lessons_in_turns() {
        let (mut record, mut days) = (Record::in_memory(), String::new());
        loop {
            let history = record.read().unwrap();
            match CourseProgress::at(&history, now() + 86_400).new_thing() {
                NewThing::Lesson(lesson) => {
                    days += &format!(" {}", lesson.number());
                    record.add_lesson(&lesson.name).unwrap();
                }
                NewThing::Lines(lines) => {
                    days += " cards";
                    for card in lines.iter().flat_map(|line| line.cards()) {
                        record.add_card(card.game.current(), true).unwrap();
                    }
                }
                NewThing::DrillGame | NewThing::Puzzles => break,
            }
        }
        assert!(days.starts_with(" 1 2 3 4 5 6 7 8 9 10 cards"), "{days}");
        assert!(days.contains("cards 12 "), "{days}");
        assert!(
            days.ends_with("16 21"),
            "a backlog holds up new cards: {days}"
        );
    }
}
