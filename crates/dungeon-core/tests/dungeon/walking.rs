//! Routes and games.

use crate::support::{cells, distances, maps, poses, seeded};
use dungeon_core::{Cell, Error, Facing, Game, Map, Move, Pose, Side};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

fn game(map: &str) -> Game {
    let start = Pose::at_start(&map.replace('/', "\n").parse().unwrap()).unwrap();
    Game::new(start.clone(), start.default_goal()).unwrap()
}

/// The map with `?` for whatever has not been seen.
fn automap(game: &Game) -> String {
    let map = game.pose().map();
    let show = |cell| {
        if !game.has_seen(cell) {
            '?'
        } else if map.is_wall(cell) {
            '#'
        } else {
            '.'
        }
    };
    cells(map).map(show).collect_vec().chunks(map.width()).map(String::from_iter).join("/")
}

#[test]
fn fewest_steps_on_the_example() {
    let start = Pose::at_start(&Map::example()).unwrap();
    assert_eq!((start.cell(), start.facing()), (Cell::new(1, 1), Facing::South));
    assert_eq!(start.route(Cell::new(8, 1)).unwrap().steps(), 11);
    assert_eq!(start.route(Cell::new(1, 7)).unwrap().steps(), 14);
}

#[test]
fn a_game_counts_steps_and_ends_on_the_goal() {
    let mut game = game("#####/#>.G#/#####");
    let done = "bflfrbfff"
        .parse::<dungeon_core::Moves>()
        .unwrap()
        .iter()
        .map(|&m| game.apply(m))
        .collect_vec();
    assert_eq!(done, [false, true, true, false, true, true, true, true, false]);
    assert_eq!(game.moves().to_string(), "flrbff");
    assert_eq!((game.is_won(), game.steps(), game.fewest_steps(), game.hint()), (true, 4, 2, None));
}

#[test]
fn a_sidestep_is_three_moves_that_keep_the_facing() {
    let mut game = game("####/#^G#/####");
    assert_eq!(game.pose().sidestep(Side::Left), None);
    assert_eq!(game.pose().sidestep(Side::Right), Some([Move::Right, Move::Forward, Move::Left]));
    game.apply(Move::Right);
    game.apply(Move::Right);
    assert_eq!(game.pose().sidestep(Side::Left), Some([Move::Left, Move::Forward, Move::Right]));
}

#[test]
fn walls_hide_what_is_behind_them() {
    assert_eq!(automap(&game("...../...../..#../.#^#./..G..")), "?????/?????/??#??/?#.#?/?????");
    assert_eq!(automap(&game("##.##/##.##/##.##/##^##/##G##")), "?#.#?/?#.#?/?#.#?/?#.#?/?????");
    assert_eq!(automap(&game("...../..#../.#.../.#^#./..G..")), "???.?/??#.?/?#..?/?#.#?/?????");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn routes_are_shortest_and_end_on_the_goal(
        map in maps(),
        which in any::<prop::sample::Index>(),
    ) {
        let start = which.get(&poses(&map).collect_vec()).clone();
        let fewest = distances(&map, start.cell());
        prop_assert_eq!(Some(&fewest[&start.default_goal()]), fewest.values().max());
        for goal in cells(&map).filter(|&cell| !map.is_wall(cell)) {
            let route = start.route(goal);
            prop_assert_eq!(
                route.clone().map(|moves| moves.steps()),
                fewest.get(&goal).copied().ok_or(Error::NoRoute(goal))
            );
            if let Ok(moves) = route {
                let mut walker = start.clone();
                prop_assert!(moves.iter().all(|&action| walker.apply(action)));
                prop_assert_eq!(walker.cell(), goal);
            }
        }
    }

    #[test]
    fn what_is_seen_is_what_the_frames_on_the_way_showed(
        map in maps(),
        moves in vec(select(&Move::ALL[..]), 0..20),
    ) {
        let mut walker = Pose::at_start(&map)?;
        let mut game = Game::new(walker.clone(), walker.default_goal())?;
        moves.iter().for_each(|&action| _ = game.apply(action));
        let mut way = vec![walker.clone()];
        way.extend(game.moves().iter().map(|&action| (walker.apply(action), walker.clone()).1));
        for cell in cells(&map).filter(|&cell| way.iter().all(|pose| pose.cell() != cell)) {
            let changed =
                Map::new(map.width(), map.height(), |other| map.is_wall(other) != (other == cell))?;
            let shows = |pose: &Pose| {
                Pose::new(&changed, pose.cell(), pose.facing()).unwrap().view().frame()
                    != pose.view().frame()
            };
            let in_a_far_corner = |pose: &Pose| {
                [-2, 2].iter().any(|&right| pose.cell().offset(pose.facing(), 3, right) == cell)
            };
            match game.has_seen(cell) {
                true => prop_assert!(way.iter().any(shows)),
                false => prop_assert!(way.iter().all(|pose| !shows(pose) || in_a_far_corner(pose))),
            }
        }
    }

    /// A straight line from somewhere in the player's cell reaches each seen cell past no wall.
    #[test]
    fn nothing_is_seen_through_a_wall(map in maps()) {
        let spots = |cell: Cell| {
            [0.02, 0.5, 0.98]
                .into_iter()
                .cartesian_product([0.02, 0.5, 0.98])
                .map(move |(x, y)| (cell.x as f64 + x, cell.y as f64 + y))
        };
        for pose in poses(&map) {
            let game = Game::new(pose.clone(), pose.cell())?;
            for seen in cells(&map).filter(|&cell| game.has_seen(cell)) {
                let is_clear = |(eye, spot): ((f64, f64), (f64, f64))| {
                    (0..=200).all(|step| {
                        let along = |from: f64, to: f64| {
                            (from + (to - from) * f64::from(step) / 200.0) as usize
                        };
                        let cell = Cell::new(along(eye.0, spot.0), along(eye.1, spot.1));
                        cell == seen || !map.is_wall(cell)
                    })
                };
                prop_assert!(
                    spots(pose.cell()).cartesian_product(spots(seen)).any(is_clear),
                    "{seen} from {pose:?}"
                );
            }
        }
    }
}
