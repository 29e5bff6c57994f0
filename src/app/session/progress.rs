//! Where a player stands in the course, and so what to practise, worked out from their record.

use crate::coach::strategy::{Answer, Entry, Line, Strategy, mirrored_game};
use crate::coach::{Assignment, Challenge, Knowledge, Lesson, Recall, Source};
use crate::game::{Game, Position, Rules};
use crate::player::Level;
use crate::store::record::{CardRecord, DueKind, History, local_day};

/// How long a day's practice is meant to take, and how long each part of it is taken to last.
const SECONDS_A_DAY: usize = 600;
const CARD_SECONDS: usize = 12;
const PLAN_SECONDS: usize = 50;
const OTHER_SECONDS: usize = 30;
/// A new line is shown and then played, so each of its entries takes this many times as long.
const NEW_FACTOR: usize = 3;
/// Repetition leaves at least this much of a day for something new.
const SECONDS_FOR_NEW: usize = 120;
const OTHERS_DUE_A_DAY: usize = 4;
const PUZZLES_A_DAY: usize = 4;
/// After the lesson on plans, each further lesson waits for this many more lines to be learnt.
const LINES_BETWEEN_LESSONS: usize = 4;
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
    Lines(Vec<&'static Line>),
    DrillGame,
    Puzzles,
}

impl<'a> CourseProgress<'a> {
    pub(crate) fn at(history: &'a History, now: u64) -> Self {
        Self { history, now }
    }

    pub(crate) fn knowledge(self) -> Knowledge {
        match self.history.has_cards() {
            true => Knowledge::of(|entry| self.recall(entry)),
            false => Knowledge::default(),
        }
    }

    fn record_of(self, entry: &Entry) -> Option<CardRecord<'a>> {
        self.history.card(&entry.in_record().0, self.now)
    }

    fn recall(self, entry: &Entry) -> Recall {
        let (position, answer) = entry.in_record();
        let Some(record) = self.history.card(&position, self.now) else {
            return Recall::New;
        };
        let moves = record
            .answers
            .iter()
            .filter_map(|&old| entry.recorded_move(old));
        let moves = Vec::from_iter(moves);
        let is_learnt = record.answers.contains(&Some(&answer))
            || moves.iter().any(|&old| Answer::Move(old) == entry.answer);
        match moves.into_iter().min() {
            _ if is_learnt => Recall::Learnt(record.successes),
            Some(square) if entry.is_card() => Recall::Changed(square),
            _ => Recall::New,
        }
    }

    pub(super) fn has_learnt(self, entry: &Entry) -> bool {
        matches!(self.recall(entry), Recall::Learnt(_))
    }

    /// A chapter is done when all of its lines have been played from memory.
    pub(crate) fn has_done(self, lesson: &'static Lesson) -> bool {
        match lesson.chapter {
            Some(_) => {
                let is_learnt = |entry| self.has_learnt(entry);
                self.history.has_cards() && lines_of(lesson).flat_map(Line::entries).all(is_learnt)
            }
            None => self.history.has_done(&lesson.name),
        }
    }

    pub(crate) fn lessons_done(self) -> usize {
        Lesson::all()
            .iter()
            .filter(|lesson| self.has_done(lesson))
            .count()
    }

    /// The next lesson that has not been done, or else the drill.
    pub(crate) fn lesson_to_do(self) -> &'static Lesson {
        self.lessons_left()
            .next()
            .unwrap_or_else(Lesson::of_the_drill)
    }

    /// Whoever has done a later lesson of the sequence, or has beaten the perfect level, is past the
    /// basics before it. The lessons on plans are never left out, since every line needs them.
    fn lessons_left(self) -> impl Iterator<Item = &'static Lesson> {
        let basics = Lesson::named("first-player").number();
        let sequence = Lesson::all()
            .iter()
            .take_while(|lesson| lesson.chapter.is_none());
        let furthest = sequence.filter(|lesson| self.has_done(lesson)).last();
        let passed = match self.beaten().contains(&Challenge::Perfect) {
            true => basics,
            false => furthest.map_or(0, Lesson::number).min(basics),
        };
        Lesson::all()[passed..]
            .iter()
            .filter(move |lesson| !self.has_done(lesson))
    }

    /// How many cards the player has learnt, not counting plans.
    pub(crate) fn cards_learnt(self) -> usize {
        let (knowledge, entries) = (self.knowledge(), Strategy::get().entries());
        entries
            .iter()
            .filter(|entry| entry.is_card() && knowledge.has(entry))
            .count()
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
            self.lessons_done() + self.history.puzzles().1 > 0 || self.history.has_cards();
        self.history.games().is_empty() && !has_practised && self.due_today() == 0
    }

    /// How many positions today's practice brings back.
    pub(crate) fn due_today(self) -> usize {
        self.todays_entries().len() + self.others_due().min(OTHERS_DUE_A_DAY)
    }

    /// How many positions are due in all, which after a break is more than a day has room for.
    pub(crate) fn backlog(self) -> usize {
        self.due_entries().len() + self.others_due()
    }

    /// In how many days the next card or plan is due, if none is now. It is 0 for later today.
    pub(crate) fn days_to_wait(self) -> Option<usize> {
        let knowledge = self.knowledge();
        let learnt = (Strategy::get().entries().iter()).filter(|entry| knowledge.has(entry));
        learnt
            .filter_map(|entry| Some(self.record_of(entry)?.days_left))
            .min()?
    }

    fn others_due(self) -> usize {
        self.history
            .due_count(self.now, |kind| kind != DueKind::Card)
    }

    /// The cards that have changed, and then the entries that are due, each in the order of
    /// teaching. Entries that were learnt for an earlier strategy and are not in this one are
    /// ignored.
    fn due_entries(self) -> Vec<&'static Entry> {
        if !self.history.has_cards() {
            return Vec::new();
        }
        let (knowledge, entries) = (self.knowledge(), Strategy::get().entries());
        let is_due = |entry| {
            self.record_of(entry)
                .is_some_and(|record| record.days_left.is_none())
        };
        let changed =
            (entries.iter()).filter(|entry| matches!(knowledge.recall(entry), Recall::Changed(_)));
        changed
            .chain(
                entries
                    .iter()
                    .filter(|entry| knowledge.has(entry) && is_due(entry)),
            )
            .collect()
    }

    /// As many of the due entries as fit in a day's practice.
    fn todays_entries(self) -> Vec<&'static Entry> {
        let room = SECONDS_A_DAY - SECONDS_FOR_NEW - self.seconds_for_others();
        take_within(self.due_entries(), room, seconds)
    }

    fn seconds_for_others(self) -> usize {
        OTHER_SECONDS * self.others_due().min(OTHERS_DUE_A_DAY)
    }

    /// The lessons up to the one on plans come first. Then new lines take turns with the other
    /// lessons. Whoever has had the day's lines and wants more gets a lesson, or else the drill.
    pub(crate) fn new_thing(self) -> NewThing {
        let lesson = self
            .lessons_left()
            .find(|lesson| lesson.chapter.is_none() && !lesson.drill);
        let has_its_turn = |lesson: &Lesson| {
            let after_plans = lesson.number().saturating_sub(Lesson::of_plans().number());
            after_plans == 0
                || self.knowledge().lines().count() >= LINES_BETWEEN_LESSONS * after_plans
        };
        if let Some(lesson) = lesson.filter(|lesson| has_its_turn(lesson)) {
            return NewThing::Lesson(lesson);
        }
        match (self.todays_lines(), lesson) {
            (lines, _) if !lines.is_empty() => NewThing::Lines(lines),
            (_, Some(lesson)) => NewThing::Lesson(lesson),
            _ if Challenge::left(&self.beaten()).is_empty() => NewThing::Puzzles,
            _ => NewThing::DrillGame,
        }
    }

    /// The next lines, to fill the day. There are none during a backlog, or after the day's lines.
    fn todays_lines(self) -> Vec<&'static Line> {
        let (knowledge, due) = (self.knowledge(), self.todays_entries());
        let is_new_today = |entry| {
            self.record_of(entry)
                .is_some_and(|record| record.is_new_today)
        };
        let learnt_today = knowledge
            .lines()
            .flat_map(Line::entries)
            .filter(|entry| is_new_today(entry));
        let spent = self.seconds_for_others()
            + due.iter().copied().map(seconds).sum::<usize>()
            + NEW_FACTOR * learnt_today.map(seconds).sum::<usize>();
        if spent > SECONDS_A_DAY - SECONDS_FOR_NEW || due.len() < self.due_entries().len() {
            return Vec::new();
        }
        let new = Strategy::get()
            .lines()
            .iter()
            .filter(|line| !knowledge.has_line(line));
        let length = |line: &Line| NEW_FACTOR * line.entries().iter().map(seconds).sum::<usize>();
        take_within(new, SECONDS_A_DAY - spent, length)
    }

    pub(super) fn today(self) -> Vec<Assignment> {
        let knowledge = self.knowledge();
        let repeat = |entry| self.repetition(entry, &knowledge);
        let mut queue = Vec::from_iter(self.todays_entries().into_iter().map(repeat));
        queue.extend(
            self.due(|kind| kind != DueKind::Card)
                .take(OTHERS_DUE_A_DAY),
        );
        match self.new_thing() {
            NewThing::Lesson(lesson) => queue.extend(self.steps_left(lesson)),
            NewThing::Lines(lines) => queue.extend(self.teach(lines, true)),
            NewThing::DrillGame => queue.push(Assignment::DrillGame),
            NewThing::Puzzles => queue.extend(vec![Assignment::NewPuzzle; PUZZLES_A_DAY]),
        }
        queue
    }

    /// The exercises of a lesson. A chapter goes on with its new lines, and a finished chapter asks
    /// for all its lines from memory. Lines need the rule of plans, so the lesson on plans comes
    /// first for a player who has not done it.
    pub(super) fn lesson(self, lesson: &'static Lesson) -> Vec<Assignment> {
        let mut queue = Vec::from_iter(self.steps_left(lesson));
        if lesson.drill {
            queue.extend(self.due(|kind| kind == DueKind::Drill).take(MOST_DUE));
        } else if lesson.chapter.is_some() {
            if !self.has_done(Lesson::of_plans()) {
                queue.splice(..0, self.steps_left(Lesson::of_plans()));
            }
            let (knowledge, is_done) = (self.knowledge(), self.has_done(lesson));
            let lines = lines_of(lesson).filter(|line| is_done || !knowledge.has_line(line));
            queue.extend(self.teach(lines.collect(), false));
        }
        queue
    }

    /// The exercises for some lines. With `introduces`, a chapter's pages go before its first line.
    fn teach(self, lines: Vec<&'static Line>, introduces: bool) -> Vec<Assignment> {
        let (mut knowledge, mut queue) = (self.knowledge(), Vec::new());
        for line in lines {
            let chapter = Lesson::chapter_of(line.end().game());
            if introduces && !lines_of(chapter).any(|other| knowledge.has_line(other)) {
                queue.extend(Assignment::steps(chapter));
            }
            queue.extend(Assignment::line(line, &knowledge));
            let cards = line.cards().map(|(_, card)| card);
            cards
                .chain([line.end()])
                .for_each(|entry| knowledge.count(entry, true));
        }
        queue
    }

    /// The exercise that repeats an entry. The date chooses which of the entry's positions is set.
    /// Half of all games are the mirror image, so the position is mirrored on every other day.
    fn repetition(self, entry: &'static Entry, knowledge: &Knowledge) -> Assignment {
        if let Recall::Changed(_) = knowledge.recall(entry) {
            return Assignment::Position(entry.game().clone(), Source::Changed(entry));
        }
        let day = local_day(self.now).unsigned_abs() as usize;
        let game = &entry.games[day / 2 % entry.games.len()];
        let image = mirrored_game(game);
        let is_mirrored = day.is_multiple_of(2) && image.current() != game.current();
        Assignment::Position(
            if is_mirrored { image } else { game.clone() },
            Source::Due(entry),
        )
    }

    /// The steps of a lesson from where the player left it. A finished lesson starts again.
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
        let due = due.filter(|(position, _)| position.rules() == rules);
        due.take(MOST_DUE).map(comeback).collect()
    }

    fn due(self, is_wanted: fn(DueKind) -> bool) -> impl Iterator<Item = Assignment> {
        self.history.due(self.now, is_wanted).map(comeback)
    }
}

fn comeback((position, kind): (Position, DueKind)) -> Assignment {
    let source = match kind {
        DueKind::Card | DueKind::Drill => Source::DrillMiss,
        DueKind::Puzzle(depth) => Source::MissedPuzzle(depth),
        DueKind::Mistake => Source::OwnMistake,
    };
    Assignment::Position(Game::from(position), source)
}

fn seconds(entry: &Entry) -> usize {
    if entry.is_card() {
        CARD_SECONDS
    } else {
        PLAN_SECONDS
    }
}

/// Takes `things` in order, while at least half of the next one fits in what is left of `room`. The
/// first is always taken.
fn take_within<T: Copy>(
    things: impl IntoIterator<Item = T>,
    room: usize,
    length: impl Fn(T) -> usize,
) -> Vec<T> {
    let mut used = 0;
    let fits = |&thing: &T| {
        let fits = used == 0 || used + length(thing) / 2 <= room;
        used += length(thing);
        fits
    };
    things.into_iter().take_while(fits).collect()
}

fn lines_of(chapter: &'static Lesson) -> impl Iterator<Item = &'static Line> {
    let is_in_it = |line: &&Line| Lesson::chapter_of(line.end().game()).name == chapter.name;
    Strategy::get().lines().iter().filter(is_in_it)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::record::{self, Record, now};

    const DAY: u64 = 86_400;

    fn learn(record: &mut Record, lines: &[&Line]) {
        for entry in lines.iter().flat_map(|line| line.entries()) {
            let (position, answer) = entry.in_record();
            record
                .add(record::Entry::card(&position, answer, true))
                .unwrap();
        }
    }

    /// Does one new thing after another, as seen from tomorrow, and never repeats anything.
    #[test]
    fn the_course_teaches_plans_before_lines_and_stops_them_for_a_backlog() {
        let (mut record, mut days) = (Record::in_memory(), String::new());
        loop {
            let history = record.read().unwrap();
            match CourseProgress::at(&history, now() + DAY).new_thing() {
                NewThing::Lesson(lesson) => {
                    days += &format!(" {}", lesson.number());
                    record
                        .add(record::Entry::Lesson(lesson.name.clone()))
                        .unwrap();
                }
                NewThing::Lines(lines) => {
                    days += " lines";
                    learn(&mut record, &lines);
                }
                NewThing::DrillGame | NewThing::Puzzles => break,
            }
        }
        assert!(
            days.starts_with(" 1 2 3 4 5 6 7 8 9 10 11 12 13 lines"),
            "{days}"
        );
        assert!(
            days.contains("lines 14 ") && days.ends_with("18 24"),
            "{days}"
        );
    }

    #[test]
    fn the_basics_are_left_out_for_whoever_is_past_them_but_plans_are_not() {
        let next = |record: &mut Record| {
            let history = record.read().unwrap();
            CourseProgress::at(&history, now()).lesson_to_do().number()
        };
        let mut record = Record::in_memory();
        record
            .add(record::Entry::Lesson("second-player".into()))
            .unwrap();
        assert_eq!(next(&mut record), 1);
        record.add(record::Entry::Lesson("forcing".into())).unwrap();
        assert_eq!(next(&mut record), Lesson::named("forcing").number() + 1);
        record
            .add(record::Entry::Lesson("counting".into()))
            .unwrap();
        assert_eq!(next(&mut record), 12);

        let mut record = Record::in_memory();
        record.add(record::Entry::Beaten("perfect".into())).unwrap();
        assert_eq!(next(&mut record), 12);
    }

    #[test]
    fn after_a_week_away_the_backlog_is_told_in_full_and_a_day_takes_a_part() {
        let mut record = Record::in_memory();
        let lines = Vec::from_iter(Strategy::get().lines().iter().take(30));
        learn(&mut record, &lines);
        let history = record.read().unwrap();
        let [today, later] = [0, 7].map(|days| CourseProgress::at(&history, now() + days * DAY));
        assert_eq!((today.backlog(), today.days_to_wait()), (0, Some(1)));
        let (knowledge, all) = (later.knowledge(), Strategy::get().entries());
        let entries = all.iter().filter(|entry| knowledge.has(entry)).count();
        assert_eq!((later.backlog(), later.days_to_wait()), (entries, None));
        assert!((5..entries / 2).contains(&later.due_today()));
    }
}
