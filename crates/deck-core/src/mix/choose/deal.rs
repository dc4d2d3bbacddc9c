//! Dealing values to the members of strata, for list after list.
//!
//! Let the shares add up to k. Each stratum is cut at random into groups of k, and each group
//! follows a Latin square of its own. So a group has every value its share of times in each list,
//! a member has it that often in k lists, and the members of different groups meet by chance. Those
//! that fill no group are [`Leftovers`].

use alloc::{collections::VecDeque, vec, vec::Vec};

use itertools::Itertools;
use rand::Rng;

use super::{leftovers::Leftovers, shares::Shares, strata::Strata};
use crate::draw;

/// How often a list is drawn in search of new teams, and with how many of the lists before it they
/// are compared. Some strata allow no new teams.
const TRIES: usize = 20;
const RECENT_LISTS: usize = 8;

/// A random assignment for k lists, of which one is in hand.
pub(crate) struct Deal {
    squares: Vec<LatinSquare>,
    leftovers: Leftovers,
    lists_left: usize,
    /// Whether to avoid the teams of recent lists. With unequal shares, that would favour some values.
    changes_teams: bool,
    recent: VecDeque<Vec<usize>>,
    values: Vec<usize>,
}

/// A circle of values, which each list turns to another position before the members take them.
struct LatinSquare {
    members: Vec<usize>,
    values: Vec<usize>,
    /// The positions that no earlier list has had. The last is that of the list in hand.
    turns: Vec<usize>,
}

impl Deal {
    pub fn new(strata: &Strata, shares: &Shares, rng: &mut dyn Rng) -> Self {
        let mut members = Vec::from_iter(0..strata.len());
        draw::shuffle(&mut members, rng);
        let (mut squares, mut leftovers) = (Vec::new(), Vec::new());
        for stratum in strata.line_up(members) {
            let groups = stratum.chunks_exact(shares.total());
            leftovers.extend(groups.remainder());
            squares.extend(groups.map(|members| LatinSquare {
                members: members.into(),
                values: shares.shuffled(rng),
                turns: (0..shares.total()).collect(),
            }));
        }
        let mut deal = Self {
            squares,
            leftovers: Leftovers::new(leftovers, strata, shares, rng),
            lists_left: shares.total() - 1,
            changes_teams: shares.are_equal() && strata.len() > shares.values().len(),
            recent: VecDeque::new(),
            values: vec![0; strata.len()],
        };
        deal.hand_out();
        deal
    }

    /// The value of each member in the list in hand.
    pub fn values(&self) -> &[usize] {
        &self.values
    }

    /// Goes on to the next list, or returns false if that was the last.
    pub fn advance(&mut self, rng: &mut dyn Rng) -> bool {
        let Some(lists_left) = self.lists_left.checked_sub(1) else { return false };
        self.lists_left = lists_left;
        self.squares.iter_mut().for_each(|square| _ = square.turns.pop());
        self.leftovers.advance();
        if self.changes_teams {
            self.recent.push_front(self.values.clone());
            self.recent.truncate(RECENT_LISTS);
        }
        for _ in 0..TRIES {
            for LatinSquare { turns, .. } in &mut self.squares {
                turns.swap(draw::up_to(lists_left, rng), lists_left);
            }
            self.leftovers.trade(rng);
            self.hand_out();
            if lists_left == 0 || !self.recent.iter().any(|it| are_same_teams(it, &self.values)) {
                break;
            }
        }
        true
    }

    fn hand_out(&mut self) {
        let in_squares = self.squares.iter().flat_map(|LatinSquare { members, values, turns }| {
            let turned = values.iter().cycle().skip(turns[self.lists_left]);
            members.iter().copied().zip(turned.copied())
        });
        for (member, value) in in_squares.chain(self.leftovers.values()) {
            self.values[member] = value;
        }
    }
}

/// Whether all who shared a value in `one` list share a value in the `other` too.
fn are_same_teams(one: &[usize], other: &[usize]) -> bool {
    let mut successors = vec![None; one.iter().max().map_or(0, |last| last + 1)];
    one.iter().zip_eq(other).all(|(&old, &new)| *successors[old].get_or_insert(new) == new)
}
