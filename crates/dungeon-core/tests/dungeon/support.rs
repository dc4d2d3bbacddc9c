//! What the test files share.

pub mod painter;
pub mod plain_hunt;
pub mod ray_caster;

use std::collections::HashMap;

use dungeon_core::{Cell, Facing, Map, Pose};
use itertools::{Itertools, iproduct};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Small maps of any shape, with open borders.
pub fn maps() -> impl Strategy<Value = Map> {
    (3..10_usize, 3..10_usize, vec(prop::bool::weighted(0.35), 81)).prop_map(
        |(width, height, walls)| {
            Map::new(width, height, |cell| walls[9 * cell.y + cell.x]).unwrap()
        },
    )
}

pub fn cells(map: &Map) -> impl Iterator<Item = Cell> + Clone + use<> {
    iproduct!(0..map.height(), 0..map.width()).map(|(y, x)| Cell::new(x, y))
}

pub fn poses(map: &Map) -> impl Iterator<Item = Pose> {
    iproduct!(cells(map), Facing::ALL)
        .filter_map(|(cell, facing)| Pose::new(map, cell, facing).ok())
}

/// Fewest steps by relaxing every cell until nothing can change.
pub fn distances(map: &Map, from: Cell) -> HashMap<Cell, usize> {
    let mut steps = HashMap::from([(from, 0)]);
    for distance in 1..map.width() * map.height() {
        let touches = |a: &Cell, b: &Cell| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1;
        let reached = cells(map)
            .filter(|cell| !map.is_wall(*cell) && steps.keys().any(|known| touches(known, cell)));
        for cell in reached.collect_vec() {
            steps.entry(cell).or_insert(distance);
        }
    }
    steps
}
