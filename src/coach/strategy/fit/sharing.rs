//! Lets a few drawings serve all the turns at which a plan takes over.

use super::outline::Stage;
use super::tree::distance;
use crate::coach::strategy::board::Turn;
use crate::coach::strategy::drawing::Drawing;
use crate::coach::strategy::finder::Finder;
use rand::RngExt;
use rand::seq::IteratorRandom;
use std::collections::{BTreeMap, BTreeSet};

/// A shared drawing may have up to this many more marks than the turn's own drawing.
const SPARE_MARKS: u32 = 3;
/// No drawing grows past this many marks so as to serve another turn.
const MOST_GROWN: u32 = 7;
/// The cost of one mark, where a plan costs 1.
const MARK_COST: f32 = 0.1;
const ATTEMPT: u64 = 600_000;
/// The attempts at removing a mark, which are shared out by how often each plan is met.
const POLISH: f32 = 5000.0;
/// A turn that comes up in this share of games is met so often that it takes only one spare mark.
const COMMON: f32 = 0.004;
/// A drawing that serves more turns than this is never broken up among the other drawings.
const MOST_MOVED: usize = 3;

/// A drawing and the stages that it serves, each with its turn facing the way the drawing does.
#[derive(Clone)]
struct Group {
    drawing: Drawing,
    members: Vec<(usize, Turn)>,
}

impl Group {
    fn turns(&self) -> Vec<Turn> {
        self.members.iter().map(|member| member.1).collect()
    }
}

/// Replaces the stages' plans with shared drawings. The `known` drawings are tried first, and new
/// ones are sought within `budget`.
pub(super) fn share(
    stages: &mut [Stage],
    known: &BTreeSet<Drawing>,
    finder: &mut Finder,
    budget: u64,
) {
    let allowed = &Vec::from_iter(stages.iter().map(allowed_marks));
    let mut groups = cover(stages, allowed, known, finder);
    let end = finder.work() + budget;
    while finder.work() < end {
        let small = (0..groups.len()).filter(|&group| groups[group].members.len() <= MOST_MOVED);
        let Some(group) = small.choose(&mut finder.rng).filter(|_| groups.len() > 1) else {
            break;
        };
        if let Some(fewer) = dissolve(&groups, group, allowed, finder) {
            groups = fewer;
        }
    }
    for group in &mut groups {
        finder.start_from(&group.turns());
        let trimmed = finder.trimmed(group.drawing);
        let likelihood: f32 = (group.members.iter())
            .map(|member| stages[member.0].likelihood)
            .sum();
        let attempts = 2 + (POLISH * likelihood) as u64;
        group.drawing = finder.shrunk(trimmed, attempts * ATTEMPT);
    }
    assign(stages, &groups);
    // Now that the drawings have changed, some may serve the turns of others.
    let drawings = groups
        .iter()
        .map(|group| group.drawing.renumbered())
        .collect();
    let mut groups = cover(stages, allowed, &drawings, finder);
    gather_siblings(stages, allowed, &mut groups, finder);
    assign(stages, &groups);
}

/// The most marks that a stage may be given for the sake of sharing a drawing.
fn allowed_marks(stage: &Stage) -> u32 {
    let own = stage.answer.map_or(0, |own| own.count());
    match stage.likelihood < COMMON {
        true => (own + SPARE_MARKS).max(MOST_GROWN),
        false => own + 1,
    }
}

fn assign(stages: &mut [Stage], groups: &[Group]) {
    for Group { drawing, members } in groups {
        let drawing = drawing.renumbered();
        for &(stage, turn) in members {
            let faces_us = stages[stage].turn == turn;
            stages[stage].answer = Ok(if faces_us {
                drawing
            } else {
                drawing.mirrored()
            });
        }
    }
}

/// Tries every known drawing at every turn, and then takes those that serve the most turns.
fn cover(
    stages: &[Stage],
    allowed: &[u32],
    known: &BTreeSet<Drawing>,
    finder: &mut Finder,
) -> Vec<Group> {
    let known: BTreeSet<_> = known.iter().map(Drawing::folded).collect();
    let mut served: BTreeMap<Drawing, Vec<(usize, Turn)>> = BTreeMap::new();
    for (index, stage) in stages.iter().enumerate() {
        let Ok(own) = stage.answer else { continue };
        finder.start_from(&[stage.turn]);
        let most = (own.count() + SPARE_MARKS).min(allowed[index].max(own.count()));
        // Drawings that differ only under the discs are one and the same here.
        let mut verdicts = BTreeMap::new();
        let mut serves = |drawing: Drawing| {
            let left = drawing.left_at(stage.turn);
            left.count() <= most && *verdicts.entry(left).or_insert_with(|| finder.test(&left))
        };
        for &drawing in &known {
            let turn = match () {
                () if serves(drawing) => stage.turn,
                () if serves(drawing.mirrored()) => stage.turn.mirrored(),
                () => continue,
            };
            served.entry(drawing).or_default().push((index, turn));
        }
    }
    // A turn that few drawings serve counts for more, since it would need one to itself.
    let mut rivals = vec![0.0f32; stages.len()];
    served
        .values()
        .flatten()
        .for_each(|member| rivals[member.0] += 1.0);
    let worth = |(drawing, members): &(&Drawing, &Vec<(usize, Turn)>)| {
        let turns = members.iter().map(|member| rivals[member.0].powf(-0.5));
        turns.sum::<f32>() / (1.0 + MARK_COST * drawing.count() as f32)
    };
    let mut groups = Vec::new();
    while let Some((&drawing, members)) = served
        .iter()
        .max_by(|one, other| worth(one).total_cmp(&worth(other)))
    {
        let members = members.clone();
        served.retain(|_, others| {
            others.retain(|other| members.iter().all(|member| member.0 != other.0));
            !others.is_empty()
        });
        groups.push(Group { drawing, members });
    }
    groups
}

/// The groups without one of them, if the others can be redrawn to take in all of its turns.
fn dissolve(
    groups: &[Group],
    group: usize,
    allowed: &[u32],
    finder: &mut Finder,
) -> Option<Vec<Group>> {
    let mut others = groups.to_vec();
    let Group { drawing, members } = others.swap_remove(group);
    for (stage, turn) in members {
        let mut hosts = Vec::new();
        for (index, host) in others.iter().enumerate() {
            for turn in [turn, turn.mirrored()] {
                let nearest = host
                    .members
                    .iter()
                    .map(|member| distance(turn, member.1))
                    .min()?;
                hosts.push((nearest + finder.rng.random_range(..8u32), index, turn));
            }
        }
        hosts.sort_unstable();
        hosts.into_iter().take(3).find_map(|(_, index, turn)| {
            let host = &mut others[index];
            let (own, theirs) = (drawing.count(), host.drawing.count());
            let most = (own.max(theirs) + 2).min(MOST_GROWN).max(theirs).max(own);
            let limits = host
                .members
                .iter()
                .map(|member| allowed[member.0].max(theirs));
            let most = limits.fold(most.min(allowed[stage].max(own)), u32::min);
            finder.start_from(&[vec![turn], host.turns()].concat());
            host.drawing = finder.search(host.drawing, most, ATTEMPT)?;
            host.members.push((stage, turn));
            Some(())
        })?;
    }
    Some(others)
}

/// Gives the replies to a card the same drawing where possible, since they then form one line.
fn gather_siblings(stages: &[Stage], allowed: &[u32], groups: &mut [Group], finder: &mut Finder) {
    let mut families: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, stage) in stages
        .iter()
        .enumerate()
        .filter(|stage| stage.1.answer.is_ok())
    {
        finder.start_from(&[stage.turn]);
        let mut hosts = Vec::new();
        for (host, group) in groups.iter().enumerate() {
            for (is_mirrored, drawing) in [(false, group.drawing), (true, group.drawing.mirrored())]
            {
                let is_own = group.members.iter().any(|member| member.0 == index);
                let left = drawing.left_at(stage.turn);
                if (is_own || left.count() <= allowed[index].min(MOST_GROWN)) && finder.test(&left)
                {
                    hosts.push((host, is_mirrored));
                }
            }
        }
        families
            .entry(stage.parent)
            .or_default()
            .push((index, hosts));
    }
    groups.iter_mut().for_each(|group| group.members.clear());
    for mut family in families.into_values() {
        while let Some(&(host, is_mirrored)) =
            family.iter().flat_map(|child| &child.1).max_by_key(|host| {
                let serves = family.iter().filter(|child| child.1.contains(host)).count();
                (serves, std::cmp::Reverse(groups[host.0].drawing.count()))
            })
        {
            for (stage, _) in family.extract_if(.., |child| child.1.contains(&(host, is_mirrored)))
            {
                let turn = stages[stage].turn;
                groups[host]
                    .members
                    .push((stage, if is_mirrored { turn.mirrored() } else { turn }));
            }
        }
    }
}
