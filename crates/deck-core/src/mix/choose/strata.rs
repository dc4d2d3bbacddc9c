//! Strata within strata, and the ways to share out their members evenly.

use alloc::{vec, vec::Vec};

use itertools::Itertools;
use rand::Rng;

use crate::{draw, grouped::grouped, list::column::ValueId};

/// For each member, its path from its widest stratum to its finest, such as site and then sex.
pub(crate) struct Strata(Vec<Vec<ValueId>>);

impl FromIterator<Vec<ValueId>> for Strata {
    fn from_iter<I: IntoIterator<Item = Vec<ValueId>>>(paths: I) -> Self {
        Self(paths.into_iter().collect())
    }
}

impl Strata {
    pub const fn len(&self) -> usize {
        self.0.len()
    }

    /// The strata of some `members`, which are numbered anew from 0.
    pub fn subset(&self, members: &[usize]) -> Self {
        members.iter().map(|&member| self.0[member].clone()).collect()
    }

    /// The members of every stratum, wide or fine, and of the whole.
    pub fn all(&self) -> Vec<Vec<usize>> {
        let prefixes =
            self.0.iter().enumerate().flat_map(|(member, path)| {
                (0..=path.len()).map(move |depth| (&path[..depth], member))
            });
        grouped(prefixes).into_values().collect()
    }

    /// The strata into which the `members` of one at this `depth` fall, in the order of their
    /// first members. `None` if it is one of the finest.
    fn parts(&self, members: &[usize], depth: usize) -> Option<Vec<Vec<usize>>> {
        self.0[*members.first()?].get(depth)?;
        let places = grouped(members.iter().map(|&member| self.0[member][depth]).zip(0..));
        let part = |places: Vec<usize>| places.into_iter().map(|at| members[at]).collect();
        Some(places.into_values().sorted().map(part).collect())
    }

    /// The finest strata of some `members`, in a line in which each wider one is unbroken.
    pub fn line_up(&self, members: Vec<usize>) -> Vec<Vec<usize>> {
        self.line_up_from(members, 0)
    }

    fn line_up_from(&self, members: Vec<usize>, depth: usize) -> Vec<Vec<usize>> {
        let Some(parts) = self.parts(&members, depth) else { return vec![members] };
        parts.into_iter().flat_map(|part| self.line_up_from(part, depth + 1)).collect()
    }

    /// Pairs some `members` at random, so that at most one in any stratum lacks a partner there.
    /// Whatever parts every pair therefore halves every stratum, within 1.
    pub fn pair_up(&self, mut members: Vec<usize>, rng: &mut dyn Rng) -> Vec<[usize; 2]> {
        draw::shuffle(&mut members, rng);
        let mut pairs = Vec::new();
        self.pair_up_from(members, 0, &mut pairs);
        pairs
    }

    /// Returns the member that is left over, if one is.
    fn pair_up_from(
        &self,
        mut members: Vec<usize>,
        depth: usize,
        pairs: &mut Vec<[usize; 2]>,
    ) -> Option<usize> {
        if let Some(parts) = self.parts(&members, depth) {
            let left_over = |part| self.pair_up_from(part, depth + 1, pairs);
            members = parts.into_iter().filter_map(left_over).collect();
        }
        let (paired, left_over) = members.as_chunks();
        pairs.extend(paired);
        left_over.first().copied()
    }
}

/// Puts things that are numbered below `len` on two sides at random, so that each of the `pairs` is
/// parted. These must come from two pairings, so that they link up into paths and even cycles.
pub(super) fn part_pairs(len: usize, pairs: &[[usize; 2]], rng: &mut dyn Rng) -> Vec<Option<bool>> {
    let mut partners = vec![[None; 2]; len];
    for (one, other) in pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
        partners[one] = [Some(other), partners[one][0]];
    }
    let mut sides = vec![None; len];
    for &[start, _] in pairs {
        let mut reached = Vec::from_iter(sides[start].is_none().then(|| (start, coin(rng))));
        while let Some((thing, side)) = reached.pop() {
            if sides[thing].replace(side).is_none() {
                reached.extend(partners[thing].iter().flatten().map(|&other| (other, !side)));
            }
        }
    }
    sides
}

fn coin(rng: &mut dyn Rng) -> bool {
    draw::up_to(1, rng) == 1
}
