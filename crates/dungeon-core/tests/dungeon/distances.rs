//! Distances against plain relaxation, and what a short route costs.

use dungeon_core::{Cell, Distances, Error, Facing, Game, Map, Maze, Moves, Pose};
use itertools::Itertools;
use proptest::{prelude::*, sample::Index};

use crate::support::{cells, distances, maps, poses, seeded};

#[test]
fn the_origin_must_be_floor() {
    let search = |x| Distances::new(&Map::example(), Cell::new(x, 0)).unwrap_err();
    assert_eq!(search(0), Error::InWall(Cell::new(0, 0)));
    assert_eq!(search(10), Error::OffMap(Cell::new(10, 0)));
}

#[test]
fn a_short_route_takes_the_same_memory_on_any_map() {
    let bytes = [101, 1_001].map(|side| {
        let map = Map::new(side, side, |cell| cell.x == 50 && cell.y.abs_diff(50) < 4).unwrap();
        let start = Pose::new(&map, Cell::new(49, 50), Facing::East).unwrap();
        let route = || assert_eq!(start.route(Cell::new(51, 50)).unwrap().steps(), 10);
        allocation_counter::measure(route).bytes_total
    });
    assert_eq!(bytes[0], bytes[1]);
}

/// A game searches the whole map once, and a route searches ever farther.
#[test]
fn a_route_is_what_a_games_hints_spell_out() {
    let map =
        Maze::new(81, 61).unwrap().with_loops(10).unwrap().generate(&mut dungeon_core::seeded(1));
    let start = Pose::new(&map, Cell::new(41, 31), Facing::West).unwrap();
    for goal in cells(&map).filter(|&cell| !map.is_wall(cell)).step_by(23) {
        let mut game = Game::new(start.clone(), goal).unwrap();
        let hints: Moves =
            std::iter::from_fn(|| game.hint().filter(|&hint| game.apply(hint))).collect();
        assert_eq!(start.route(goal), Ok(hints));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn distances_are_the_fewest_steps_up_to_the_limit(map in maps(), which: Index, limit in 0..20_usize) {
        let origin = which.get(&poses(&map).collect_vec()).cell();
        let mut fewest = distances(&map, origin);
        fewest.retain(|_, steps| *steps <= limit);
        let found = Distances::within(&map, origin, limit)?;
        prop_assert_eq!(fewest.get(&found.farthest()), fewest.values().max());
        for cell in cells(&map).chain([Cell::new(usize::MAX, 0), Cell::new(0, 99)]) {
            prop_assert_eq!(found.steps(cell), fewest.get(&cell).copied());
            let is_closer = |next: &Cell| fewest.get(next).zip(fewest.get(&cell)).is_some_and(|(a, b)| a < b);
            let next = Facing::ALL.map(|way| cell.offset(way, 1, 0)).into_iter().find(is_closer);
            prop_assert_eq!(found.next_cell(cell), next);
        }
    }
}
