//! Generated mazes.

use crate::support::{cells, seeded};
use dungeon_core::{Cell, Error, Map, Maze, Pose};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};

fn generate(width: usize, height: usize, loops: u32, seed: u8) -> Map {
    let maze = Maze::new(width, height).unwrap().with_loops(loops).unwrap();
    maze.generate(&mut ChaCha8Rng::from_seed([seed; 32]))
}

#[test]
fn a_seed_gives_its_known_maze() {
    assert_eq!(
        generate(11, 7, 0, 1).to_string().replace('\n', "/"),
        "###########/#S#.......#/#.###.#####/#.#.......#/#.#.#.###.#/#...#...#G#/###########"
    );
    assert_eq!(
        generate(12, 8, 30, 2).to_string().replace('\n', "/"),
        "############/#S.........#/#.#######.##/#...#..G...#/#.#.#.#.#.##/#.........##/#.#.#.#.####/############"
    );
}

#[test]
fn the_widest_maze_needs_no_deep_stack() {
    let solve = || {
        let start = Pose::at_start(&generate(4_097, 257, 0, 1)).unwrap();
        start.route(start.default_goal()).unwrap().steps()
    };
    assert!(
        std::thread::Builder::new().stack_size(128 << 10).spawn(solve).unwrap().join().unwrap()
            > 4_097
    );
}

#[test]
fn a_larger_maze_stays_within_the_limit() {
    assert_eq!(Maze::new(4_095, 9).map(Maze::larger), Maze::new(4_097, 13));
}

#[test]
fn recipes_out_of_range_are_refused() {
    assert_eq!(Maze::new(2, 9), Err(Error::Size { width: 2, height: 9 }));
    assert_eq!(Maze::new(9, 4_098), Err(Error::Size { width: 9, height: 4_098 }));
    assert_eq!(Maze::new(9, 9).unwrap().with_loops(101), Err(Error::Loops(101)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn mazes_are_closed_connected_and_of_the_size_asked(
        width in 3..16_usize,
        height in 3..16_usize,
        loops in prop_oneof![Just(0), 0..=100_u32],
        seed: u8,
    ) {
        let map = generate(width, height, loops, seed);
        prop_assert_eq!((map.width(), map.height()), (width, height));
        prop_assert_eq!(&map.to_string().parse::<Map>()?, &map);
        prop_assert_eq!(map.to_string().contains('G'), (width, height) != (3, 3));

        let start = Pose::at_start(&map)?;
        let floor: Vec<Cell> = cells(&map).filter(|&cell| !map.is_wall(cell)).collect();
        for cell in &floor {
            prop_assert!((1..width - 1).contains(&cell.x) && (1..height - 1).contains(&cell.y));
            prop_assert!(start.route(*cell).is_ok());
        }
        let open = |x, y| usize::from(!map.is_wall(Cell::new(x, y)));
        let passages: usize =
            floor.iter().map(|cell| open(cell.x + 1, cell.y) + open(cell.x, cell.y + 1)).sum();
        prop_assert!(loops > 0 || passages == floor.len() - 1, "a maze without loops is a tree");
    }
}

#[test]
fn all_loops_leave_only_pillars() {
    let map = generate(7, 5, 100, 1).to_string().replace(['S', 'G'], ".");
    assert_eq!(map, "#######\n#.....#\n#.#.#.#\n#.....#\n#######");
}
