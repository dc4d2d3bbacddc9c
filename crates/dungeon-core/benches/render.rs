//! Rendering beside a plain painter. Both draw the same views and look up the same cells.

#[path = "../tests/dungeon/support/painter.rs"]
mod painter;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use dungeon_core::{Canvas, Cell, Facing, Map, Pose, View};
use itertools::iproduct;
use painter::Painter;

fn every_combination(criterion: &mut Criterion) {
    let painter = Painter::new();
    let bit = |ahead: isize, right: isize| 1_u32 << (5 * ahead + right + 2);
    let worlds: Vec<u32> = painter
        .combinations()
        .map(|walls| walls.iter().map(|&(ahead, right)| bit(ahead, right)).sum())
        .collect();
    let mut group = criterion.benchmark_group("every combination");
    group.throughput(Throughput::Elements(worlds.len() as u64));
    group.bench_function("plain painter", |bencher| {
        bencher.iter(|| {
            for world in black_box(&worlds) {
                black_box(&painter.paint(|ahead, right| world & bit(ahead, right) != 0));
            }
        });
    });
    group.bench_function("frame", |bencher| {
        bencher.iter(|| {
            for world in black_box(&worlds) {
                black_box(&View::new(|ahead, right| world & bit(ahead, right) != 0).frame());
            }
        });
    });
}

fn every_pose(criterion: &mut Criterion) {
    let painter = Painter::new();
    let map = Map::example();
    let poses = poses(&map);
    let mut group = criterion.benchmark_group("every pose of the example");
    group.throughput(Throughput::Elements(poses.len() as u64));
    group.bench_function("plain painter", |bencher| {
        bencher.iter(|| {
            for pose in black_box(&poses) {
                black_box(&painter.paint(|ahead, right| {
                    map.is_wall(pose.cell().offset(pose.facing(), ahead, right))
                }));
            }
        });
    });
    group.bench_function("frame", |bencher| {
        bencher.iter(|| {
            for pose in black_box(&poses) {
                black_box(&pose.view().frame());
            }
        });
    });
}

/// One canvas, drawn on again for each pose. A hall is the worst case, as no ray ends early.
fn canvas(criterion: &mut Criterion) {
    let hall = Map::new(99, 99, |_| false).unwrap();
    let in_hall = vec![Pose::new(&hall, Cell::new(50, 50), Facing::North).unwrap()];
    let mut group = criterion.benchmark_group("canvas");
    for (name, poses) in [("example", poses(&Map::example())), ("hall", in_hall)] {
        group.throughput(Throughput::Elements(poses.len() as u64));
        for size in ["30x10", "200x50"] {
            let mut canvas = Canvas::new(size.parse().unwrap());
            group.bench_function(format!("{name} at {size}"), |bencher| {
                bencher.iter(|| {
                    for pose in black_box(&poses) {
                        canvas.draw(pose);
                        black_box(canvas.as_str());
                    }
                });
            });
        }
    }
}

fn poses(map: &Map) -> Vec<Pose> {
    iproduct!(0..map.width(), 0..map.height(), Facing::ALL)
        .filter_map(|(x, y, facing)| Pose::new(map, Cell::new(x, y), facing).ok())
        .collect()
}

criterion_group!(benches, every_combination, every_pose, canvas);
criterion_main!(benches);
