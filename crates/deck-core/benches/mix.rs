//! Real designs, each prepared and drawn once, as a single command would.

use criterion::{Criterion, criterion_group, criterion_main};
use deck_core::{OrderRule, seeded};

#[path = "../tests/public/experiments.rs"]
mod experiments;
#[path = "../tests/public/support.rs"]
mod support;

fn designs(criterion: &mut Criterion) {
    let spaced = support::typical().into_iter().map(|(name, design)| (name, design.mix()));
    let playlist = ("100,000 songs, gap 10", experiments::playlist(100_000));
    let mut rng = seeded(1);
    let mut group = criterion.benchmark_group("mix");
    group.sample_size(10);
    for (name, mix) in spaced.chain(experiments::typical()).chain([playlist]) {
        group.bench_function(name, |bencher| {
            bencher.iter(|| mix.clone().mixer().unwrap().draw(&mut rng).unwrap().len());
        });
    }
}

fn euler_circuits(criterion: &mut Criterion) {
    let mut rng = seeded(1);
    let mut group = criterion.benchmark_group("euler");
    group.sample_size(10);
    for (values, rows) in [(4, 48), (12, 12), (100, 1_000)] {
        let mix = experiments::on(experiments::crossed(&[values], rows), 0, OrderRule::balance());
        let prepare = || mix.clone().mixer().unwrap();
        let mixer = prepare();
        group.bench_function(format!("{values} × {rows}, prepare"), |bencher| {
            bencher.iter(prepare);
        });
        group.bench_function(format!("{values} × {rows}, draw"), |bencher| {
            bencher.iter(|| mixer.draw(&mut rng).unwrap().len());
        });
    }
}

criterion_group!(benches, designs, euler_circuits);
criterion_main!(benches);
