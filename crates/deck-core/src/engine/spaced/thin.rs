//! Fearnhead and Clifford's (2003) way to keep a few of many edges, without bias and none twice.

use alloc::vec::Vec;

/// An edge that is kept, and the chance that it had of that.
pub(super) struct Kept {
    pub index: usize,
    pub chance: f64,
}

/// Keeps each edge with the chance min(1, priority ÷ τ), where τ makes the chances add up to
/// `width`. One number `luck`, uniform in [0, 1), decides for all. Returns whether any was at risk.
pub(super) fn thin(priorities: &[f64], width: usize, luck: f64, kept: &mut Vec<Kept>) -> bool {
    kept.clear();
    let mut live = 0;
    let mut total = 0.0;
    for &priority in priorities {
        live += usize::from(priority > 0.0);
        total += priority;
    }
    if live <= width {
        let live = (0..priorities.len()).filter(|&index| priorities[index] > 0.0);
        kept.extend(live.map(|index| Kept { index, chance: 1.0 }));
        return false;
    }
    let threshold = threshold(priorities, total, width);
    let mut until_next = luck * threshold;
    for (index, &priority) in priorities.iter().enumerate() {
        let share = priority.min(threshold);
        until_next -= share;
        if until_next < 0.0 {
            until_next += threshold;
            kept.push(Kept { index, chance: share / threshold });
        }
    }
    true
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
fn edges_are_kept_as_often_as_their_chance_says() {
    const DRAWS: usize = 1_000;
    let priorities = [50.0, 0.0, 1.0, 9.0, 2.0, 4.0, 1.0];
    let mut times = [0; 7];
    let mut kept = Vec::new();
    for draw in 0..DRAWS {
        assert!(thin(&priorities, 3, (draw as f64 + 0.5) / DRAWS as f64, &mut kept));
        assert_eq!(kept.len(), 3);
        for edge in &kept {
            assert_eq!(edge.chance, (priorities[edge.index] / 8.0).min(1.0));
            times[edge.index] += 1;
        }
    }
    assert_eq!(times, [1_000, 0, 125, 1_000, 250, 500, 125]);
}
