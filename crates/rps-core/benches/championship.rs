//! `Championship` beside a plain loop that plays every round of every pair, on one thread.

mod support;

use std::{env, hint::black_box, time::Instant};

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use rps_core::{Championship, Entrant, Rounds};
use support::{everyone, random_field};

/// Points only, with strategies already turned into numbers.
fn plain_loop(field: &[[u8; 10]], rounds: u32) -> Vec<u64> {
    const POINTS: [u64; 9] = [1, 0, 2, 2, 1, 0, 0, 2, 1];
    let mut totals = vec![0; field.len()];
    for (i, first) in field.iter().enumerate() {
        for (j, second) in field[..i].iter().enumerate() {
            let (mut a, mut b) = (usize::from(first[0]), usize::from(second[0]));
            let mut points = 0;
            for _ in 0..rounds {
                points += POINTS[3 * a + b];
                (a, b) = (first[1 + 3 * a + b].into(), second[1 + 3 * b + a].into());
            }
            totals[i] += points;
            totals[j] += 2 * u64::from(rounds) - points;
        }
    }
    totals
}

fn numbers(field: &[Entrant]) -> Vec<[u8; 10]> {
    let digits = |text: String| std::array::from_fn(|at| "rps".find(&text[at..=at]).unwrap() as u8);
    field.iter().map(|entrant| digits(entrant.strategy().to_string())).collect()
}

fn play(field: &[Entrant], rounds: Rounds) -> Vec<u64> {
    Championship::new(black_box(field), black_box(rounds)).unwrap().points()
}

/// Throughput is in pairs.
fn against_the_loop(criterion: &mut Criterion) {
    let pairs = |size: usize| Throughput::Elements((size * (size - 1) / 2) as u64);
    let seven = Rounds::default();
    let everyone = everyone();
    let mut group = criterion.benchmark_group("field");
    group.sample_size(30);
    for size in [3, 3_000] {
        let field = random_field(size);
        let plain = numbers(&field);
        assert_eq!(play(&field, seven), plain_loop(&plain, 7));
        group.throughput(pairs(size));
        group.bench_function(BenchmarkId::new("plain loop", size), |bencher| {
            bencher.iter(|| plain_loop(black_box(&plain), black_box(7)));
        });
        group.bench_function(BenchmarkId::new("championship", size), |bencher| {
            bencher.iter(|| play(&field, seven));
        });
    }
    group.throughput(pairs(everyone.len()));
    for rounds in [seven, Rounds::MAX] {
        group.bench_function(format!("championship/all, {rounds} rounds"), |bencher| {
            bencher.iter(|| play(&everyone, rounds));
        });
    }
}

/// The loop over all 59,049 is too slow to sample, so it runs once, and only with `FULL_LOOP=1`.
fn full_loop(_: &mut Criterion) {
    if env::var_os("FULL_LOOP").is_some() {
        let field = everyone();
        let plain = numbers(&field);
        let start = Instant::now();
        let totals = plain_loop(black_box(&plain), black_box(7));
        println!("field/plain loop/all: {:.1?}", start.elapsed());
        assert_eq!(totals, play(&field, Rounds::default()));
    }
}

/// The last size played by pairs and the first by patterns: a well-placed switch times them alike.
fn switch(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("switch");
    group.sample_size(10);
    for (count, break_even) in [(7, 350), (8, 500), (9, 950), (1_000_000_000, 1_500)] {
        for size in [break_even - 1, break_even] {
            let field = random_field(size);
            let rounds = Rounds::new(count).unwrap();
            group.bench_function(BenchmarkId::new(format!("{rounds} rounds"), size), |bencher| {
                bencher.iter(|| play(&field, rounds));
            });
        }
    }
}

criterion_group!(benches, against_the_loop, full_loop, switch);
criterion_main!(benches);
