//! Fresh hunts, hard ones, their hints, and short routes on maps of very different sizes.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use dungeon_core::{Cell, Facing, Hunt, Map, Maze, Pose, seeded};

/// How long a level takes is a matter of luck, so each sample takes further seeds.
fn hunts(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("hunt");
    group.sample_size(10);
    for (width, height) in [(21, 15), (45, 31), (75, 51)] {
        let maze = Maze::new(width, height).unwrap().with_loops(Hunt::LOOPS).unwrap();
        let level = |seed| Hunt::generate(maze, &mut seeded(seed)).unwrap();
        let mut seeds = 0..;
        group.bench_function(format!("fresh level of {width}x{height}"), |bencher| {
            bencher.iter(|| seeds.next().map(level));
        });
        let levels = [1, 2, 3, 4, 5].map(level);
        let mut levels = levels.iter().cycle();
        group.bench_function(format!("first hint at {width}x{height}"), |bencher| {
            bencher.iter(|| levels.next().map(Hunt::hint));
        });
    }
}

/// Each sample takes the same 100 seeds, as one level may take twenty times as long as another.
fn detours(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("100 levels of 21x15");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let maze = Maze::new(21, 15).unwrap().with_loops(Hunt::LOOPS).unwrap();
    for detour in [20, 80] {
        let level = |seed| Hunt::generate_with_detour(maze, detour, &mut seeded(seed)).unwrap();
        group.bench_function(format!("detour of {detour}"), |bencher| {
            bencher.iter(|| (0..100).map(level).collect::<Vec<_>>());
        });
    }
}

/// Ten steps round a wall in a hall, which is more than the first search reaches.
fn short_routes(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("route of ten steps");
    for side in [101, 4_097] {
        let middle = side / 2;
        let is_wall = |cell: Cell| cell.x == middle && cell.y.abs_diff(middle) < 4;
        let map = Map::new(side, side, is_wall).unwrap();
        let start = Pose::new(&map, Cell::new(middle - 1, middle), Facing::East).unwrap();
        let goal = Cell::new(middle + 1, middle);
        assert_eq!(start.route(goal).unwrap().steps(), 10);
        group.bench_function(format!("{side}x{side}"), |bencher| {
            bencher.iter(|| start.route(black_box(goal)));
        });
    }
}

criterion_group!(benches, hunts, detours, short_routes);
criterion_main!(benches);
