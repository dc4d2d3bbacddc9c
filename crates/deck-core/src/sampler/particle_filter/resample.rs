//! Optimal resampling, which keeps a few of many edges without bias (Fearnhead and Clifford,
//! "On-line inference for hidden Markov models via particle filters", 2003).
//!
//! Each edge survives min(1, priority ÷ τ) times on average, where the threshold τ makes these add
//! up to the width.

use alloc::vec::Vec;

use rand::Rng;

use crate::draw;

/// An edge that is kept, and how often it is kept on average.
pub(crate) struct Survivor {
    pub index: usize,
    pub chance: f64,
}

/// The priorities are laid end to end and cut into strata of length τ. A point in each stratum
/// picks a survivor.
#[derive(Clone, Copy)]
pub(crate) enum Resampling {
    /// The point has the same offset in every stratum, so no edge is kept twice. But where the
    /// priorities repeat with the period τ, every stratum makes the same choice (Douc, Cappé and
    /// Moulines, "Comparison of resampling schemes for particle filtering", 2005).
    Systematic,
    /// Each stratum has an offset of its own (Kitagawa, 1996).
    Stratified,
}

impl Resampling {
    /// Fills `survivors` with about `width` edges. Returns whether any edge was at risk.
    pub fn resample(
        self,
        priorities: &[f64],
        width: usize,
        survivors: &mut Vec<Survivor>,
        rng: &mut dyn Rng,
    ) -> bool {
        survivors.clear();
        let offset = draw::unit(rng);
        let mut live = 0;
        let mut total = 0.0;
        for &priority in priorities {
            live += usize::from(priority > 0.0);
            total += priority;
        }
        if live <= width {
            let live = (0..priorities.len()).filter(|&index| priorities[index] > 0.0);
            survivors.extend(live.map(|index| Survivor { index, chance: 1.0 }));
            return false;
        }
        let threshold = threshold(priorities, total, width);
        match self {
            Self::Systematic => systematic(priorities, threshold, offset, survivors),
            Self::Stratified => stratified(priorities, threshold, offset, survivors, rng),
        }
        true
    }
}

fn systematic(priorities: &[f64], threshold: f64, offset: f64, survivors: &mut Vec<Survivor>) {
    let mut until_next = offset * threshold;
    for (index, &priority) in priorities.iter().enumerate() {
        let share = priority.min(threshold);
        until_next -= share;
        if until_next < 0.0 {
            until_next += threshold;
            survivors.push(Survivor { index, chance: share / threshold });
        }
    }
}

fn stratified(
    priorities: &[f64],
    threshold: f64,
    mut offset: f64,
    survivors: &mut Vec<Survivor>,
    rng: &mut dyn Rng,
) {
    let mut until_next = offset * threshold;
    for (index, &priority) in priorities.iter().enumerate() {
        if priority >= threshold {
            survivors.push(Survivor { index, chance: 1.0 });
            continue;
        }
        until_next -= priority;
        while until_next < 0.0 {
            let rest_of_stratum = 1.0 - offset;
            offset = draw::unit(rng);
            until_next += (rest_of_stratum + offset) * threshold;
            survivors.push(Survivor { index, chance: priority / threshold });
        }
    }
}

/// τ. Each edge above it is certain and takes only 1 of the width, which lowers τ for the rest.
fn threshold(priorities: &[f64], total: f64, width: usize) -> f64 {
    let mut threshold = total / width as f64;
    let mut certain_before = 0;
    loop {
        let certain = priorities.iter().filter(|&&priority| priority >= threshold).count();
        if certain <= certain_before || certain >= width {
            return threshold;
        }
        certain_before = certain;
        let rest: f64 = priorities.iter().filter(|&&priority| priority < threshold).sum();
        threshold = rest / (width - certain) as f64;
    }
}

#[test]
fn edges_survive_as_often_as_their_chance_says() {
    const DRAWS: usize = 1_000;
    let priorities = [50.0, 0.0, 1.0, 9.0, 2.0, 4.0, 1.0];
    let threshold = threshold(&priorities, priorities.iter().sum(), 3);
    let mut rng = crate::seeded(1);
    let mut times = [[0_u32; 7]; 2];
    for draw in 0..DRAWS {
        let offset = (draw as f64 + 0.5) / DRAWS as f64;
        let mut survivors = [Vec::new(), Vec::new()];
        systematic(&priorities, threshold, offset, &mut survivors[0]);
        stratified(&priorities, threshold, offset, &mut survivors[1], &mut rng);
        for (survivors, times) in survivors.iter().zip(&mut times) {
            assert_eq!(survivors.len(), 3);
            for edge in survivors {
                assert_eq!(edge.chance, (priorities[edge.index] / 8.0).min(1.0));
                times[edge.index] += 1;
            }
        }
    }
    assert_eq!(times, [[1_000, 0, 125, 1_000, 250, 500, 125]; 2]);
}
