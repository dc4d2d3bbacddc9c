//! Each method of drawing on its own. Every test of fairness is also put to a greedy picker, and
//! must catch it.

#[path = "../../../tests/public/support.rs"]
mod support;

use std::collections::BTreeMap;

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};

use self::support::Design;
use crate::{
    Limit::{Gap, MaxRun},
    list::UnorderedList,
    pilot,
    sampler::{
        Sampler, SpacedList,
        compositions::Compositions,
        particle_filter::{
            MOST_EDGES, ParticleFilter,
            estimate::{self, Estimate},
            repair,
            resample::Resampling,
            search,
            stirring::{MoveProposer, StirringChain},
            sweep::{Tempering, sweep},
        },
        plain_rejection::PilotRun,
        transfer_matrix::{SweepError, full_trellis},
    },
    seeded,
};

type Picker<'a> = Box<dyn Fn(&mut ChaCha8Rng) -> Vec<usize> + 'a>;

/// Standard deviations beyond which chance is no excuse: once in a thousand, on either side.
const SURPRISE: f64 = 3.3;

fn list(design: &Design) -> SpacedList {
    let design = design.mix().design().unwrap();
    SpacedList::from(design.unordered(&design.first_grouping().unwrap()))
}

fn using(design: &Design, method: impl FnOnce(UnorderedList<'_>) -> Sampler) -> Picker<'static> {
    let design = design.mix().design().unwrap();
    let grouping = design.first_grouping().unwrap();
    let sampler = method(design.unordered(&grouping));
    Box::new(move |rng| sampler.draw(design.unordered(&grouping), rng).unwrap())
}

fn compositions(list: UnorderedList<'_>) -> Sampler {
    Sampler::Compositions(list.into(), Compositions::new(&list.into()).unwrap())
}

fn plain_rejection(list: UnorderedList<'_>) -> Sampler {
    Sampler::PlainRejection(PilotRun::new(list).run(100_000).unwrap())
}

fn transfer_matrix(list: UnorderedList<'_>) -> Sampler {
    let trellis = full_trellis(&list.into(), MOST_EDGES).ok().unwrap().unwrap();
    Sampler::TransferMatrix(list.into(), trellis)
}

fn narrow_filter(list: UnorderedList<'_>) -> Sampler {
    let list = SpacedList::from(list);
    let start = search::find(&list, &mut 16, search::LONG_SEARCH, &mut pilot::rng()).ok().unwrap();
    let chain = StirringChain::from_pilot_run(&list, start.sequence);
    Sampler::ParticleFilter(list, ParticleFilter { width: 2, chain })
}

fn tuned(list: UnorderedList<'_>) -> Sampler {
    let list = SpacedList::from(list);
    let (width, start) = ParticleFilter::narrowest(&list).ok().unwrap();
    let filter = ParticleFilter::tuned(&list, width, start.sequence);
    Sampler::ParticleFilter(list, filter)
}

/// Takes any row that may come next, and starts again at a dead end.
fn greedy(design: &Design) -> Picker<'_> {
    let attempt = |rng: &mut ChaCha8Rng| {
        let mut order = Vec::new();
        for mut left in design.stages() {
            while !left.is_empty() {
                let mut untried = Vec::from_iter(0..left.len());
                loop {
                    let place = *untried.choose(rng)?;
                    order.push(left[place]);
                    if design.ends_well(&order) {
                        left.swap_remove(place);
                        break;
                    }
                    order.pop();
                    untried.retain(|&other| design.rows[left[other]] != design.rows[left[place]]);
                }
            }
        }
        Some(order)
    };
    Box::new(move |rng| std::iter::repeat_with(|| attempt(rng)).flatten().next().unwrap())
}

/// Pearson's test against every valid order, by Wilson and Hilferty's approximation.
fn looks_uniform(design: &Design, picker: Picker<'_>) -> bool {
    const EACH: usize = 40;
    let mut seen: BTreeMap<_, f64> = design.orders().into_iter().map(|it| (it, 0.0)).collect();
    let mut rng = seeded(1);
    for _ in 0..EACH * seen.len() {
        *seen.get_mut(&picker(&mut rng)).expect("a valid order") += 1.0;
    }
    let chi_square: f64 = seen.values().map(|n| (n - EACH as f64).powi(2) / EACH as f64).sum();
    let freedom = seen.len() as f64 - 1.0;
    let variance = 2.0 / (9.0 * freedom);
    (chi_square / freedom).cbrt() < 1.0 - variance + SURPRISE * variance.sqrt()
}

#[test]
fn small_lists_agree_with_enumeration() {
    let designs = [
        Design { repeat: 4, ..Design::letters("AB") }.all(MaxRun(2)),
        Design::letters("AAAABB").all(MaxRun(2)),
        Design::letters("AABBCD").all(Gap(2)),
        Design { repeat: 2, ..Design::crossed(&[2, 2], 1) }.all(MaxRun(2)),
        Design { passes: 2, ..Design::letters("AABC") }.all(Gap(1)),
    ];
    for design in &designs {
        for method in [plain_rejection, transfer_matrix, narrow_filter] {
            assert!(looks_uniform(design, using(design, method)), "{design:?}");
        }
        assert!(!looks_uniform(design, greedy(design)), "{design:?}");
    }
    for design in &designs[..2] {
        assert!(looks_uniform(design, using(design, compositions)), "{design:?}");
    }
    let no_rule = Design { passes: 2, ..Design::letters("ABC") };
    assert!(looks_uniform(&no_rule, using(&no_rule, |_| Sampler::PlainShuffle)));
}

/// In the first column: repeats near the start and near the end, runs of 1, and runs of 2.
fn statistics(design: &Design, order: &[usize]) -> [f64; 4] {
    const END: usize = 20;
    assert!(design.accepts(order));
    let values = Vec::from_iter(order.iter().map(|&row| &design.rows[row][0]));
    // Where neighbours must differ, a repeat is a return as early as the rule allows.
    let reach = design.rules[0].limit.gap() + 2;
    let repeats = |end: &[&String]| end.windows(reach).filter(|it| it[0] == it[reach - 1]).count();
    let runs = |length| values.chunk_by(|a, b| a == b).filter(|run| run.len() == length).count();
    [repeats(&values[..END]), repeats(&values[values.len() - END..]), runs(1), runs(2)]
        .map(|count| count as f64)
}

fn sample(design: &Design, picker: Picker<'_>, draws: usize, seed: u64) -> Vec<[f64; 4]> {
    let mut rng = seeded(seed);
    (0..draws).map(|_| statistics(design, &picker(&mut rng))).collect()
}

fn is_about_zero(differences: impl Iterator<Item = f64> + Clone) -> bool {
    let squares: f64 = differences.clone().map(|difference| difference * difference).sum();
    differences.sum::<f64>().abs() <= SURPRISE * squares.sqrt()
}

#[test]
fn middling_lists_agree_with_the_exact_method() {
    const DRAWS: usize = 400;
    for design in [
        Design::crossed(&[2], 60).all(MaxRun(3)),
        Design::sizes(&[48, 24]).all(MaxRun(4)),
        Design::crossed(&[2, 2], 10).all(MaxRun(2)),
        Design::sizes(&[12, 10, 10, 10]).all(Gap(2)),
    ] {
        let exact = sample(&design, using(&design, transfer_matrix), DRAWS, 1);
        let agrees = |picker| {
            let other = sample(&design, picker, DRAWS, 2);
            (0..4).all(|at| is_about_zero(exact.iter().zip(&other).map(|(a, b)| a[at] - b[at])))
        };
        assert!(agrees(using(&design, tuned)), "{:?}", design.rules);
        assert!(!agrees(greedy(&design)), "{:?}", design.rules);
    }
}

#[test]
fn long_lists_look_the_same_from_both_ends() {
    const DRAWS: usize = 400;
    for design in
        [Design::crossed(&[2, 2], 50).all(MaxRun(3)), Design::crossed(&[8], 20).all(Gap(4))]
    {
        let is_symmetric = |picker| {
            is_about_zero(sample(&design, picker, DRAWS, 3).iter().map(|it| it[0] - it[1]))
        };
        assert!(is_symmetric(using(&design, tuned)));
        assert!(!is_symmetric(greedy(&design)), "{:?}", design.rules);
    }
}

#[test]
fn particle_filters_estimate_the_count_without_bias() {
    let list = list(&Design::letters("AAABBCCDD").all(Gap(2)));
    let mut rng = seeded(4);
    for (tempering, resampling) in [
        (Tempering::SquareRoot, Resampling::Systematic),
        (Tempering::Off, Resampling::Systematic),
        (Tempering::Off, Resampling::Stratified),
    ] {
        let sweeps = (0..20_000).map(|_| sweep(&list, 2, tempering, resampling, &mut rng));
        let total: f64 = sweeps.flatten().map(|trellis| trellis.ln_sequences.exp()).sum();
        assert!((total / 20_000.0 - 222.0).abs() < 2.0, "{total}");
    }
}

/// With k values twice each and a gap of k − 2, the first k − 1 places hold different values, and
/// the next holds the last value or the first again. That gives 5·2^(k−3)·k! sequences.
#[test]
fn intervals_hold_the_count_of_a_tight_list() {
    const RUNS: u64 = 100;
    const WIDTH: usize = 48;
    let list = list(&Design::crossed(&[12], 2).all(Gap(10)));
    let ln_count = (5.0 * 512.0 * 479_001_600_f64).ln();
    let hits = |estimator: &dyn Fn(&mut ChaCha8Rng) -> Option<Estimate>| {
        let estimates = (1..=RUNS).map(|seed| estimator(&mut seeded(seed)).unwrap());
        estimates.filter(|it| it.margin < 1.0 && (it.ln - ln_count).abs() <= it.margin).count()
    };
    let stratified = hits(&|rng| estimate::estimate_at_width(&list, WIDTH, rng));
    let systematic = hits(&|rng| estimate::cox_interval(&list, WIDTH, Resampling::Systematic, rng));
    assert!(stratified >= 90 && systematic < 90, "{stratified} and {systematic}");
}

#[test]
fn a_filter_narrower_than_the_gap_gives_no_interval_if_the_list_is_tight() {
    let has_interval = |values| {
        let list = list(&Design::crossed(&[values], 2).all(Gap(10)));
        estimate::estimate_at_width(&list, 8, &mut seeded(1)).unwrap().margin.is_finite()
    };
    assert_eq!([12, 40].map(has_interval), [false, true]);
}

#[test]
fn a_move_is_accepted_just_if_the_whole_order_stays_valid() {
    let mut rng = seeded(6);
    for design in [
        Design::crossed(&[8], 5).all(Gap(4)),
        Design::crossed(&[2, 3], 5).all(MaxRun(2)),
        Design::crossed(&[6, 2], 3).rule(0, Gap(2)).rule(1, MaxRun(3)),
        // More values and a longer gap than the screen sees.
        Design::crossed(&[70], 2).all(Gap(15)),
    ] {
        let list = list(&design);
        let found = search::find(&list, &mut 16, search::LONG_SEARCH, &mut rng);
        let mut sequence = found.ok().unwrap().sequence;
        let mut proposer = MoveProposer::new(&list, &sequence);
        let mut outcomes = [0; 2];
        for turn in 0..2_000 {
            let [one, other] = [(); 2].map(|()| rng.random_range(0..list.len()));
            let stretch = one.min(other)..one.max(other) + 1;
            let (before, mut moved) = (sequence.clone(), sequence.clone());
            if turn % 2 == 0 {
                moved.swap(one, other);
                proposer.swap(&mut sequence, one, other);
            } else {
                moved[stretch.clone()].reverse();
                proposer.reverse(&mut sequence, stretch);
            }
            let is_valid = design.keeps_the_rules(&list.interleave(&moved, &mut rng));
            assert_eq!(sequence, if is_valid { moved } else { before }, "{:?}", design.rules);
            outcomes[usize::from(is_valid)] += 1;
        }
        assert!(outcomes.iter().all(|&times| times > 50), "{outcomes:?}");
    }
}

#[test]
fn a_dead_end_is_repaired_into_a_valid_order() {
    let design = Design { passes: 2, ..Design::crossed(&[6, 6], 2) }.all(Gap(2));
    let list = list(&design);
    let mut rng = seeded(5);
    let mut repaired = 0;
    for _ in 0..300 {
        if let Err(SweepError::Extinct(trellis)) =
            sweep(&list, 1, Tempering::SquareRoot, Resampling::Systematic, &mut rng)
            && let Some(sequence) =
                repair::repair(&list, trellis.draw(&mut rng), u64::MAX, &mut rng)
        {
            assert!(design.accepts(&list.interleave(&sequence, &mut rng)));
            repaired += 1;
        }
    }
    assert!(repaired > 10, "{repaired}");
}
