//! Hunts that are made to have a detour.

use dungeon_core::{Error, Hunt, Maze, seeded};

use crate::support::{
    cells, distances,
    plain_hunt::{PlainHunt, Position},
};

fn maze(width: usize, height: usize) -> Maze {
    Maze::new(width, height).unwrap().with_loops(Hunt::LOOPS).unwrap()
}

fn level(maze: Maze, detour: usize, seed: u64) -> Hunt {
    Hunt::generate_with_detour(maze, detour, &mut seeded(seed)).unwrap()
}

#[test]
fn the_par_and_the_detour_are_those_of_a_plain_search() {
    let kinds = [(9, 9, 0), (9, 9, 15), (12, 8, 20), (13, 11, 30), (21, 15, 8), (21, 15, 70)];
    for (seed, (width, height, detour)) in (0..).zip(kinds) {
        let mut hunt = level(maze(width, height), detour, seed);
        let (map, start) = (hunt.pose().map().clone(), hunt.pose().cell());
        let plain = PlainHunt { map: &map, key: hunt.key(), goal: hunt.goal() };
        let par = plain.fewest_steps(Position::of(&hunt)).unwrap();
        let from_key = distances(&map, hunt.key());
        let shortest = from_key[&start] + from_key[&hunt.goal()];
        assert_eq!((hunt.fewest_steps(), hunt.detour()), (par, par - shortest));
        assert!(hunt.detour() >= detour);

        // All the floor is joined, and the border is whole.
        for cell in cells(&map).filter(|&cell| !map.is_wall(cell)) {
            let is_inside = (1..width - 1).contains(&cell.x) && (1..height - 1).contains(&cell.y);
            assert!(is_inside && from_key.contains_key(&cell), "{cell} in\n{map}");
        }
        assert!(hunt.route().unwrap().iter().all(|&action| hunt.apply(action)));
        assert!(hunt.is_won() && hunt.detour() == par - shortest);
    }
}

#[test]
fn a_run_has_ten_levels_and_rises_to_about_70() {
    for seed in [10, 20, 30] {
        let mut hunt = Hunt::generate(maze(21, 15), &mut seeded(seed)).unwrap();
        let mut detours = vec![hunt.detour()];
        while let Some(detour) = hunt.next_detour(detours.len() as u32) {
            hunt = level(maze(21, 15), detour, seed + detours.len() as u64);
            detours.push(hunt.detour());
        }
        assert!(detours.len() == 10 && detours.is_sorted_by(|a, b| a < b), "{detours:?}");
        assert!((70..=80).contains(&detours[9]), "{detours:?}");
        // A run that begins above 70 still rises.
        assert_eq!(hunt.next_detour(1), Some(hunt.detour() + 2));
        assert_eq!(hunt.next_detour(u32::MAX), None);
    }
}

#[test]
fn a_detour_out_of_reach_is_given_up() {
    let attempt = |maze, detour| Hunt::generate_with_detour(maze, detour, &mut seeded(1));
    let error = attempt(maze(9, 9), usize::MAX).unwrap_err();
    assert!(matches!(error, Error::NoDetour { wanted: usize::MAX, longest: 20..500 }), "{error}");
    assert_eq!(attempt(maze(5, 5), 10).unwrap_err(), Error::NoHunt);
    assert_eq!(
        attempt(maze(4_097, 99), 10).unwrap_err(),
        Error::HuntSize { width: 4_097, height: 99 }
    );
}

#[test]
fn progress_rises_to_100_as_the_search_gives_up() {
    let mut seen = Vec::new();
    let watch = |percent| seen.push(percent);
    Hunt::generate_with_progress(maze(31, 21), 1_000, &mut seeded(1), watch).unwrap_err();
    seen.dedup();
    assert!(seen.into_iter().eq(0..=100));
}

#[test]
fn a_seed_gives_its_known_level() {
    assert_eq!(
        level(maze(13, 9), 20, 1).level().replace('\n', "/"),
        "#############/#S..#.....K.#/###.#.#.#.###/#.......#.H.#/#.###.#######/#.#.#.......#/#.#.#.#.###.#/#...#......G#/#############"
    );
    let summary = |(width, height, detour, seed)| {
        let hunt = level(maze(width, height), detour, seed);
        format!("{} {} {} {}", hunt.key(), hunt.lair(), hunt.fewest_steps(), hunt.detour())
    };
    let kinds = [(21, 15, 8, 1), (21, 15, 40, 2), (21, 15, 80, 3), (12, 10, 30, 4), (9, 9, 50, 5)];
    assert_eq!(
        kinds.map(summary),
        ["13,1 12,7 54 8", "16,1 1,4 96 40", "9,5 17,8 120 86", "5,1 5,5 47 30", "6,7 7,5 66 50"]
    );
}
