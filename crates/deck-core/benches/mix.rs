//! Real designs, each prepared and drawn once, as a single command would.

use criterion::{Criterion, criterion_group, criterion_main};
use deck_core::seeded;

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

criterion_group!(benches, designs);
criterion_main!(benches);
