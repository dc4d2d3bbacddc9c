//! Euler circuits, for a balanced column in which every value has equally many rows.
//!
//! Join the last row of such a block to its first, and each value follows each value equally often.
//! So the block is an Euler circuit of the complete digraph on the values, with each edge as many
//! times as that, and with no loops if neighbours must differ.
//!
//! By the BEST theorem (van Aardenne-Ehrenfest and de Bruijn, 1951), the circuits from a vertex are
//! the ways to choose a tree of *last exits* that leads to it, and an order for each vertex's other
//! exits. That gives the count, and an exactly uniform draw in linear time, as in the shuffle of
//! Kandel, Matias, Unger and Winkler (1996). The tree is drawn by Wilson's algorithm (1996).

use alloc::{vec, vec::Vec};

use itertools::Itertools;
use num_bigint::BigUint;
use rand::Rng;

use crate::{
    draw,
    grouped::grouped,
    list::{ColumnRule, RuleKind, UnorderedList},
};

#[derive(Clone)]
pub(crate) struct EulerCircuits {
    blocks: Vec<Digraph>,
}

/// One block.
#[derive(Clone)]
struct Digraph {
    /// The units with each value. Each class is a vertex, and has as many exits as units.
    classes: Vec<Vec<usize>>,
    has_loops: bool,
    /// Whether it has the vertices of the block before, and may not begin where that one ends.
    avoids_last: bool,
}

impl EulerCircuits {
    /// Succeeds if the only rules are balance, and perhaps that neighbours differ, in one column;
    /// and if in each block the rows of each of k values are one multiple of k, or then of k − 1.
    pub fn new(list: UnorderedList<'_>) -> Option<Self> {
        let is_balance = |rule: &&ColumnRule| rule.stated.kind == RuleKind::Balance;
        let balance = list.rules.iter().find(is_balance)?;
        let mut others = list.rules.iter().filter(|rule| !is_balance(rule));
        let has_loops = others.clone().next().is_none();
        if !list.rules.iter().map(|rule| rule.column_id).all_equal()
            || !others.all(|rule| rule.is_apart() && rule.named.is_empty())
            || list.scopes().len() < list.blocks.len()
        {
            return None;
        }
        let value = |unit| list.values(balance, unit).into_iter().exactly_one().ok();
        let value_of: Vec<_> = (0..list.units.len()).map(value).collect::<Option<_>>()?;

        let mut blocks = Vec::new();
        let mut before = Vec::new();
        for units in list.blocks {
            let by_value = grouped(units.iter().map(|&unit| (value_of[unit], unit)));
            let (values, classes): (Vec<_>, Vec<_>) = by_value.into_iter().unzip();
            let avoids_last = !has_loops && values.iter().any(|value| before.contains(value));
            let block = Digraph { classes, has_loops, avoids_last };
            // If two blocks shared only some values, their ends would not all be equally likely.
            if !block.is_complete() || avoids_last && values != before {
                return None;
            }
            blocks.push(block);
            before = values;
        }
        Some(Self { blocks })
    }

    /// By symmetry, as many orders begin with one allowed value as with another.
    pub fn draw(&self, rng: &mut dyn Rng) -> Vec<usize> {
        let mut order = Vec::new();
        let mut last = 0;
        for block in &self.blocks {
            let first = if block.avoids_last {
                block.other_than(last, rng)
            } else {
                draw::up_to(block.classes.len() - 1, rng)
            };
            let circuit = block.circuit(first, rng);
            last = circuit[circuit.len() - 1];
            order.extend(draw::interleave(block.classes.clone(), circuit.into_iter(), rng));
        }
        order
    }

    /// The number of sequences of values.
    pub fn count(&self) -> BigUint {
        let factorial = |number: usize| (1..=number).product::<BigUint>();
        let count = |block: &Digraph| {
            let Sizes { vertices, exits, edges, multiplicity, starts } = block.sizes();
            let power = |base: BigUint, exponent: usize| base.pow(exponent as u32);
            let trees =
                power(multiplicity.into(), vertices - 1) * power(vertices.into(), vertices - 2);
            let circuits = trees * power(factorial(exits - 1), vertices);
            circuits * starts * exits / power(factorial(multiplicity), edges)
        };
        self.blocks.iter().map(count).product()
    }
}

struct Sizes {
    vertices: usize,
    /// Of each vertex.
    exits: usize,
    /// The different edges, and how often each comes.
    edges: usize,
    multiplicity: usize,
    /// The vertices at which a circuit may begin.
    starts: usize,
}

impl Digraph {
    /// How many different vertices may follow each.
    fn successors(&self) -> usize {
        self.classes.len() - usize::from(!self.has_loops)
    }

    fn is_complete(&self) -> bool {
        let exits = self.classes.iter().map(Vec::len).all_equal_value();
        self.classes.len() > 1 && exits.is_ok_and(|exits| exits.is_multiple_of(self.successors()))
    }

    fn sizes(&self) -> Sizes {
        let (vertices, exits) = (self.classes.len(), self.classes[0].len());
        Sizes {
            vertices,
            exits,
            edges: vertices * self.successors(),
            multiplicity: exits / self.successors(),
            starts: vertices - usize::from(self.avoids_last),
        }
    }

    fn other_than(&self, vertex: usize, rng: &mut dyn Rng) -> usize {
        (vertex + 1 + draw::up_to(self.classes.len() - 2, rng)) % self.classes.len()
    }

    /// The vertices of a uniform circuit from `first`, without its return there.
    fn circuit(&self, first: usize, rng: &mut dyn Rng) -> Vec<usize> {
        let Sizes { vertices, exits, multiplicity, .. } = self.sizes();
        // Each vertex's exits are taken from the end, so its last exit stands in front.
        let mut unused = Vec::with_capacity(vertices);
        for (from, last_exit) in self.last_exits(first, rng).into_iter().enumerate() {
            let successors = (0..vertices).filter(|&to| self.has_loops || to != from);
            let mut own = successors.collect_vec().repeat(multiplicity);
            let last_exit = own.iter().position(|&to| Some(to) == last_exit);
            own.swap(0, last_exit.unwrap_or(0));
            draw::shuffle(&mut own[usize::from(last_exit.is_some())..], rng);
            unused.push(own);
        }
        let walk = core::iter::successors(Some(first), |&vertex| unused[vertex].pop());
        walk.take(vertices * exits).collect()
    }

    /// A uniform tree: for each vertex but the `root`, the next on its way there. A random walk from
    /// each vertex runs until it meets the tree, and joins it with its loops erased.
    fn last_exits(&self, root: usize, rng: &mut dyn Rng) -> Vec<Option<usize>> {
        let vertices = self.classes.len();
        let mut next = vec![None; vertices];
        let mut is_in_tree = Vec::from_iter((0..vertices).map(|vertex| vertex == root));
        for start in 0..vertices {
            let mut vertex = start;
            while !is_in_tree[vertex] {
                vertex = *next[vertex].insert(self.other_than(vertex, rng));
            }
            vertex = start;
            while let (false, Some(after)) = (is_in_tree[vertex], next[vertex]) {
                is_in_tree[vertex] = true;
                vertex = after;
            }
        }
        next
    }
}
