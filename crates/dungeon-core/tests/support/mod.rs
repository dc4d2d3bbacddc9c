//! What the test files share.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod painter;
pub mod ray_caster;

use dungeon_core::{Cell, Facing, Map, Pose};
use itertools::iproduct;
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
