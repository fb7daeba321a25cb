//! Which mods can load together, and in what order.

use std::collections::BTreeSet;

use super::{Manifest, Pack, manifest::plain_id};

/// A mod that is to be loaded, if it can be.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub(crate) pack: Pack,
    /// `None` if it cannot be read.
    pub(crate) manifest: Option<Manifest>,
    /// It was asked for by name, and not just found installed.
    pub(crate) is_given: bool,
}

/// What keeps a sound mod from loading.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("{used} is another copy of this mod, and is used instead")]
    Copy { used: String },
    #[error("it requires `{id}` ({range}), which is not loaded; add that with `--mod`")]
    Missing { id: String, range: String },
    #[error("it requires `{id}` {range}, but the version here is \"{found}\"; get one that fits")]
    WrongVersion { id: String, range: String, found: String },
    #[error("a cycle: each of {} must load after the next; take an `after` or `requires` out", .0.join(" › "))]
    Cycle(Vec<String>),
}

impl Candidate {
    pub(crate) fn id(&self) -> Option<String> {
        self.manifest.as_ref().map(Manifest::id)
    }

    /// Mods with no id may share a name by chance, so they must also look like two downloads of one.
    fn is_copy_of(&self, other: &Self) -> bool {
        let (Some(own), Some(others)) = (&self.manifest, &other.manifest) else { return false };
        let are_releases = || {
            let versions = own.version.precedence().zip(others.version.precedence());
            versions.is_some_and(|(own, others)| own != others)
        };
        own.id() == others.id()
            && (own.states_its_id()
                || others.states_its_id()
                || (!(self.is_given && other.is_given)
                    && (are_releases() || self.stem() == other.stem())))
    }

    /// Its file's name, without what browsers and file managers add.
    fn stem(&self) -> String {
        let name = self.pack.file_name().to_lowercase();
        let name = name.trim_end_matches(".zip").split('(').next().unwrap_or_default();
        plain_id(name).trim_end_matches("-copy").to_owned()
    }
}

/// For each mod, those that must load before it.
fn predecessors(mods: &[Candidate]) -> Vec<Vec<usize>> {
    let ids = Vec::from_iter(mods.iter().map(Candidate::id));
    let before = |(index, candidate): (usize, &Candidate)| {
        let follows = BTreeSet::from_iter(candidate.manifest.iter().flat_map(Manifest::follows));
        let is_followed = |id: &String| follows.contains(id) && ids[index].as_ref() != Some(id);
        (0..mods.len()).filter(|&other| ids[other].as_ref().is_some_and(is_followed)).collect()
    };
    mods.iter().enumerate().map(before).collect()
}

/// The places in `mods`, in the order of loading: as given, but each waits for those that it follows.
pub(crate) fn load_order(mods: &[Candidate]) -> Vec<usize> {
    let before = predecessors(mods);
    let mut is_waiting = vec![true; mods.len()];
    let next = |_| {
        let waiting = || (0..mods.len()).filter(|&index| is_waiting[index]);
        let is_free = |&index: &usize| before[index].iter().all(|&other| !is_waiting[other]);
        // A cycle has no right order, and `obstacles` names it.
        let in_cycle = |&index: &usize| cycle_through(index, &before, &is_waiting).is_some();
        let next = waiting().find(is_free).or_else(|| waiting().find(in_cycle))?;
        is_waiting[next] = false;
        Some(next)
    };
    (0..mods.len()).filter_map(next).collect()
}

/// For each of `mods`, what keeps it out. `games` are the packs under them, which can be required too.
pub(crate) fn obstacles(games: &[Manifest], mods: &[Candidate]) -> Vec<Option<Obstacle>> {
    let before = predecessors(mods);
    let mut blocked: Vec<Option<Obstacle>> = vec![None; mods.len()];
    // Leaving one out may take away what another requires, or let an older copy of it in.
    loop {
        let or_copy =
            |index: usize| blocked[index].clone().or_else(|| better_copy(index, mods, &blocked));
        let found = Vec::from_iter((0..mods.len()).map(or_copy));
        let is_in = Vec::from_iter(found.iter().map(Option::is_none));
        let remaining = || (0..mods.len()).filter(|&index| is_in[index]);
        let manifests = remaining().filter_map(|index| mods[index].manifest.as_ref());
        let present = Vec::from_iter(games.iter().chain(manifests).map(|it| (it.id(), it)));
        for index in remaining() {
            let cycle = || {
                let members = cycle_through(index, &before, &is_in)?;
                Some(Obstacle::Cycle(members.iter().filter_map(|&it| mods[it].id()).collect()))
            };
            blocked[index] = unmet_requirement(&mods[index], &present).or_else(cycle);
        }
        if remaining().all(|index| blocked[index].is_none()) {
            return found;
        }
    }
}

fn better_copy(index: usize, mods: &[Candidate], blocked: &[Option<Obstacle>]) -> Option<Obstacle> {
    let merit = |&index: &usize| {
        let version = mods[index].manifest.as_ref().and_then(|it| it.version.precedence());
        (mods[index].is_given, version, index)
    };
    let is_rival =
        |&it: &usize| it == index || (blocked[it].is_none() && mods[it].is_copy_of(&mods[index]));
    let best = (0..mods.len()).filter(is_rival).max_by_key(merit).filter(|&best| best != index)?;
    Some(Obstacle::Copy { used: mods[best].pack.file_name() })
}

fn unmet_requirement(candidate: &Candidate, present: &[(String, &Manifest)]) -> Option<Obstacle> {
    candidate.manifest.as_ref()?.requires.0.iter().find_map(|(id, range)| {
        let wanted = plain_id(id);
        let versions = || present.iter().filter(|it| it.0 == wanted).map(|it| &it.1.version);
        if versions().any(|version| version.is_in(range)) {
            return None;
        }
        let (id, range) = (id.clone(), range.to_string());
        Some(match versions().next() {
            Some(found) => Obstacle::WrongVersion { id, range, found: found.to_string() },
            None => Obstacle::Missing { id, range },
        })
    })
}

/// The shortest way from `start` back to itself, with `start` at both ends.
fn cycle_through(start: usize, before: &[Vec<usize>], is_in: &[bool]) -> Option<Vec<usize>> {
    let mut is_seen = vec![false; before.len()];
    let mut ways = std::collections::VecDeque::from([vec![start]]);
    while let Some(way) = ways.pop_front() {
        for &next in before[*way.last()?].iter().filter(|&&next| is_in[next]) {
            if next == start {
                return Some([way, vec![start]].concat());
            }
            if !std::mem::replace(&mut is_seen[next], true) {
                ways.push_back([way.clone(), vec![next]].concat());
            }
        }
    }
    None
}
