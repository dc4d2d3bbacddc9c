//! Real designs, each prepared and drawn once, as a single command would.

use criterion::{Criterion, criterion_group, criterion_main};
use deck_core::seeded;

#[path = "../tests/public/support.rs"]
mod support;

fn designs(criterion: &mut Criterion) {
    let mut rng = seeded(1);
    let mut group = criterion.benchmark_group("mix");
    group.sample_size(10);
    for (name, design) in support::typical() {
        let mix = design.mix();
        group.bench_function(name, |bencher| {
            bencher.iter(|| mix.clone().mixer().unwrap().draw(&mut rng).unwrap().len());
        });
    }
}

criterion_group!(benches, designs);
criterion_main!(benches);
