//! A* search over the states of a hunt (Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic
//! Determination of Minimum Cost Paths", 1968). The hunter has no choices, so this finds the fewest
//! steps that win, or proves that there are none.
//!
//! The heuristic is the steps that would win without a hunter. On a grid, each step makes it one
//! less or one more. So two stacks replace the priority queue: one for the routes with the shortest
//! detour so far, and one for those with a step more in the wrong direction.

use alloc::{vec, vec::Vec};
use core::{iter, mem};

use super::rules::{HuntRules, HuntState, REST_EVERY};
use crate::Facing;

/// A state, and how the search came to it.
struct Visit {
    state: HuntState,
    way: Facing,
    /// The index of the visit before.
    parent: u32,
}

/// The ways of the fewest steps that win from `start`.
pub fn fewest_steps(rules: &HuntRules, start: HuntState) -> Option<Vec<Facing>> {
    let mut visited = StateSet::new(rules.floor.len());
    let mut visits = Vec::new();
    let mut shortest = vec![Visit { state: start, way: Facing::North, parent: 0 }];
    let mut longer = Vec::new();
    loop {
        if shortest.is_empty() {
            mem::swap(&mut shortest, &mut longer);
        }
        let visit @ Visit { state, .. } = shortest.pop()?;
        if state.is_caught() || !visited.insert(state) {
            continue;
        }
        let index = visits.len();
        visits.push(visit);
        if rules.is_won(state) {
            return Some(route_to(index, &visits));
        }
        for way in Facing::ALL {
            let Some(next) = rules.step(state, way) else { continue };
            let is_closer = rules.steps_without_hunter(next) < rules.steps_without_hunter(state);
            let stack = if is_closer { &mut shortest } else { &mut longer };
            stack.push(Visit { state: next, way, parent: index as u32 });
        }
    }
}

fn route_to(last: usize, visits: &[Visit]) -> Vec<Facing> {
    let ancestors = iter::successors(Some(last), |&index| Some(visits[index].parent as usize));
    let mut route: Vec<Facing> =
        ancestors.take_while(|&index| index > 0).map(|index| visits[index].way).collect();
    route.reverse();
    route
}

/// A bit for each state: a byte for each pair of nodes, with a bit for each phase, key or no key.
struct StateSet {
    nodes: usize,
    pairs: Vec<u8>,
}

impl StateSet {
    fn new(nodes: usize) -> Self {
        Self { nodes, pairs: vec![0; nodes * nodes] }
    }

    /// Says whether `state` is new.
    fn insert(&mut self, state: HuntState) -> bool {
        let pair =
            &mut self.pairs[usize::from(state.player) * self.nodes + usize::from(state.hunter)];
        let bit = 1 << (state.phase + REST_EVERY * u8::from(state.has_key));
        let is_new = *pair & bit == 0;
        *pair |= bit;
        is_new
    }
}
