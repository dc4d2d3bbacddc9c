//! Uniform Hamiltonian paths. Here items are numbers, and the rule is a graph.
//!
//! There are three ways to draw, all exactly uniform, and this module chooses among them:
//! [`exact`] counting for small or sparse graphs, and for the rest rejection against a [`bound`],
//! either [`tabulated`] (quick, up to 64 items) or [`scaled`] (any size, any imbalance).
//!
//! Seeded orders are fixed for good. The constants here decide which way is taken and so are part
//! of that promise, as is the order of draws and of floating-point operations in each way.

mod bits;
mod bound;
mod classes;
mod draw;
mod exact;
mod obstacle;
mod rejection;
mod scaled;
mod tabulated;
mod weights;

use num_bigint::BigUint;
use rand::Rng;

pub(crate) use self::obstacle::Obstacle;
use self::{
    bits::Bits,
    classes::Classes,
    exact::Exact,
    rejection::{Budget, Rejection},
};

/// Up to this many states, counting is quicker than finding out whether rejection works.
const FEW_STATES: usize = 1 << 15;

/// Up to this many states, an exact count is worth trying before an estimate.
const COUNTABLE_STATES: usize = 1 << 22;

/// Up to this many states, or neighbours per class, counting may succeed where rejection does not.
const MANY_STATES: usize = 1 << 26;
const FEW_NEIGHBOURS: usize = 6;

/// In that case rejection is trusted only if a rehearsal on this budget draws this many orders.
const REHEARSAL: Budget = Budget { steps: 20_000_000, tries: 0, most_steps: 0 };
const REHEARSED: u64 = 4;

/// When a shuffle gives up, or an estimate stops.
const BUDGET: Budget = Budget { steps: 500_000_000, tries: 500, most_steps: 2_000_000_000 };

/// The orders that an estimate draws if it can: enough for an interval of ±1%.
const ESTIMATE_FROM: u64 = 40_000;

#[derive(Clone)]
pub(crate) struct Engine {
    classes: Classes,
    way: Way,
}

#[derive(Clone)]
enum Way {
    Exact(Exact),
    Rejection(Rejection),
}

/// The number of valid orders, with every item told apart.
pub(crate) enum Orders {
    Exact(BigUint),
    /// The number is the ceiling times the chance that a try is accepted.
    Sampled {
        ln_ceiling: f64,
        accepted: u64,
        tries: u64,
    },
}

impl Engine {
    /// `may_touch(a, b)` is asked once for each pair, with `a < b`.
    pub fn new(len: usize, may_touch: impl Fn(usize, usize) -> bool) -> Result<Self, Obstacle> {
        let graph = graph(len, may_touch);
        Obstacle::find(&graph).map_or(Ok(()), Err)?;
        let classes = Classes::new(&graph);
        let way = Way::choose(&graph, &classes);
        match &way {
            Way::Exact(exact) if exact.is_empty() => Err(Obstacle::Exhausted),
            _ => Ok(Self { classes, way }),
        }
    }

    /// Groups of items that can change places in any valid order.
    pub fn classes(&self) -> impl Iterator<Item = &[usize]> {
        self.classes.members.iter().map(Vec::as_slice)
    }

    pub fn shuffle<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Vec<usize>> {
        match &self.way {
            Way::Exact(exact) => Some(exact.shuffle(&self.classes, rng)),
            Way::Rejection(rejection) => {
                rejection.tries(&self.classes, BUDGET, rng).flatten().next()
            }
        }
    }

    pub fn count<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Orders> {
        let rejection = match &self.way {
            Way::Exact(exact) => return Some(Orders::Exact(exact.orders(&self.classes))),
            Way::Rejection(rejection) => rejection,
        };
        if Exact::states(&self.classes) <= COUNTABLE_STATES
            && let Some(exact) = Exact::new(&self.classes)
        {
            return Some(Orders::Exact(exact.orders(&self.classes)));
        }
        let (accepted, tries) = rejection.run(&self.classes, ESTIMATE_FROM, BUDGET, rng);
        (accepted > 0).then(|| Orders::Sampled {
            ln_ceiling: rejection.ln_ceiling(),
            accepted,
            tries,
        })
    }
}

impl Way {
    fn choose(graph: &[Bits], classes: &Classes) -> Self {
        let states = Exact::states(classes);
        if states <= FEW_STATES
            && let Some(exact) = Exact::new(classes)
        {
            return Self::Exact(exact);
        }
        let rejection = Rejection::new(graph, classes);
        let is_sparse =
            classes.touches.iter().map(Bits::len).sum::<usize>() <= FEW_NEIGHBOURS * classes.len();
        // The rehearsal has its own fixed words, so the choice depends on the graph alone.
        let rehearse = || rejection.run(classes, REHEARSED, REHEARSAL, &mut crate::seeded(0)).0;
        if (states <= MANY_STATES || is_sparse)
            && rehearse() < REHEARSED
            && let Some(exact) = Exact::new(classes)
        {
            return Self::Exact(exact);
        }
        Self::Rejection(rejection)
    }
}

/// For each item, the others that it may touch.
fn graph(len: usize, may_touch: impl Fn(usize, usize) -> bool) -> Vec<Bits> {
    let mut rows = vec![Bits::full(len); len];
    for a in 0..len {
        rows[a].remove(a);
        for b in (a + 1..len).filter(|&b| !may_touch(a, b)) {
            rows[a].remove(b);
            rows[b].remove(a);
        }
    }
    rows
}

#[cfg(test)]
mod tests;
