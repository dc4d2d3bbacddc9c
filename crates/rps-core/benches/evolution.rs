//! One generation, on one thread. The `championship` benchmark has the plain loop to set beside it.

mod support;

use std::cell::LazyCell;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use rps_core::{Evolution, Rounds};
use support::{everyone, random_field};

/// Each sample starts from the same generation, and times those that follow it.
fn generation(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generation");
    group.sample_size(20);
    for (rounds, age) in [(Rounds::default(), 0), (Rounds::default(), 10_000), (Rounds::MAX, 0)] {
        let evolution = Evolution::new(&everyone(), rounds).unwrap();
        let aged = LazyCell::new(|| {
            let mut generations = evolution.generations();
            generations.nth(age + 1);
            generations
        });
        group.bench_function(format!("all, {rounds} rounds, after {age}"), |bencher| {
            let mut generations = aged.clone();
            bencher.iter(|| generations.next());
        });
    }
}

/// The last size scored by a matrix, and the first by patterns.
fn switch(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("switch");
    group.sample_size(10);
    for (count, break_even) in [(7, 1_500), (8, 2_000), (9, 3_000), (1_000_000_000, 4_000)] {
        let rounds = Rounds::new(count).unwrap();
        for size in [break_even - 1, break_even] {
            let evolution = LazyCell::new(|| Evolution::new(&random_field(size), rounds).unwrap());
            group.bench_function(BenchmarkId::new(format!("{rounds} rounds"), size), |bencher| {
                let mut generations = evolution.generations();
                generations.nth(1);
                bencher.iter(|| generations.next());
            });
        }
    }
}

criterion_group!(benches, generation, switch);
criterion_main!(benches);
