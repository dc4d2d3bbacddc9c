//! Fair shuffles beside rand's plain shuffle of 54 cards, on the same generator.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use deck_core::{Deck, Pack, Rules, Shuffler};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

fn standard_deck(criterion: &mut Criterion) {
    let deck = Deck::standard();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut cards = deck.to_vec();
    let shuffler = deck.shuffler(Rules::SUPERB).unwrap();
    let mut group = criterion.benchmark_group("54 cards");
    group.bench_function("plain shuffle", |bencher| {
        bencher.iter(|| black_box(&mut cards).shuffle(&mut rng));
    });
    group.bench_function("superb shuffle", |bencher| {
        bencher.iter(|| shuffler.shuffle(&mut rng).unwrap());
    });
    group.bench_function("prepare", |bencher| {
        bencher.iter(|| deck.shuffler(Rules::SUPERB).unwrap());
    });
}

/// Each is prepared and shuffled once, as a single command would.
fn larger_lists(criterion: &mut Criterion) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut group = criterion.benchmark_group("prepare and shuffle");
    group.sample_size(10);

    let eight_packs = Deck::new(Pack::Standard, 8, None).unwrap();
    group.bench_function("8 packs", |bencher| {
        bencher
            .iter(|| eight_packs.shuffler(Rules::SUPERB).unwrap().shuffle(&mut rng).unwrap().len());
    });

    let kinds =
        |sizes: [usize; 3]| (0..3).flat_map(|kind| vec![kind; sizes[kind]]).collect::<Vec<_>>();
    // Artist k has a share in proportion to about 1/k.
    let skewed = (0..5_000).map(|_| 900_f64.powf(rng.random()) as usize).collect();
    for (name, list) in [
        ("100, 60, 60", kinds([100, 60, 60])),
        ("101, 50, 50", kinds([101, 50, 50])),
        ("5,000 skewed", skewed),
    ] {
        let prepare = || Shuffler::new(list.clone(), |a, b| a != b).unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter(|| prepare().shuffle(&mut rng).unwrap().len());
        });
    }
}

criterion_group!(benches, standard_deck, larger_lists);
criterion_main!(benches);
