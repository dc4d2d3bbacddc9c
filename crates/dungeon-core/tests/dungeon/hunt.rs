//! The hunt, against a plain statement of its rules. A `/` stands for a line break in each map.

use dungeon_core::{Cell, Error, Facing, Hunt, Legend, Map, Maze, Move, Moves, Pose};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{
    cells, distances, maps,
    plain_hunt::{PlainHunt, Position},
    seeded,
};

fn level(text: &str) -> Result<Hunt, Error> {
    let level = Legend::Usual.with_marks("KH").read(&text.replace('/', "\n")).unwrap();
    let start = Pose::at_start(level.map())?;
    Hunt::new(
        start.clone(),
        start.default_goal(),
        level.cell('K').unwrap(),
        level.cell('H').unwrap(),
    )
}

fn after(text: &str, moves: &str) -> Hunt {
    let mut hunt = level(text).unwrap();
    moves.parse::<Moves>().unwrap().iter().for_each(|&action| _ = hunt.apply(action));
    hunt
}

fn fresh(width: usize, height: usize, loops: u32, seed: u64) -> Result<Hunt, Error> {
    Hunt::generate(Maze::new(width, height)?.with_loops(loops)?, &mut dungeon_core::seeded(seed))
}

const CORRIDOR: &str = "###########/#H...>.K.G#/###########";

#[test]
fn the_hunter_rests_on_every_third_step_and_ignores_turns_and_bumps() {
    let seen = ["", "lfrrfl", "f", "ff", "fff"].map(|moves| {
        let hunt = after(CORRIDOR, moves);
        (hunt.hunter().x, hunt.hunter_distance().unwrap(), hunt.steps_before_rest())
    });
    assert_eq!(seen, [(1, 4, 2), (1, 4, 2), (2, 4, 1), (3, 4, 0), (3, 5, 2)]);
}

#[test]
fn the_goal_wins_at_once_with_the_key_and_is_floor_without() {
    let won = after("######/#H>KG#/######", "fff");
    assert!(won.is_won() && won.hunter() == Cell::new(2, 1));
    assert_eq!(
        (won.moves().to_string(), won.route(), won.hint()),
        ("ff".into(), Some(Moves::default()), None)
    );
    let early = after("##########/#H....>GK#/##########", "f");
    assert!(!early.is_won() && early.fewest_steps() == 3);
}

#[test]
fn a_player_who_is_caught_can_turn_and_undo() {
    let mut hunt = after(CORRIDOR, "bb");
    assert!(hunt.is_caught() && hunt.route().is_none() && !hunt.apply(Move::Forward));
    assert!(hunt.apply(Move::Left) && hunt.undo() && !hunt.is_caught());
    assert_eq!((hunt.moves().to_string(), hunt.pose().facing()), ("bl".into(), Facing::North));
    assert!(hunt.undo() && !hunt.undo());
    assert_eq!(Position::of(&hunt), Position::of(&level(CORRIDOR).unwrap()));
}

#[test]
fn a_level_that_cannot_be_played_says_why() {
    assert_eq!(level("#######/#S.H.KG/#######").unwrap_err(), Error::Unwinnable);
    assert_eq!(level("#######/#HSG#K#/#######").unwrap_err(), Error::NoRoute(Cell::new(5, 1)));
    assert_eq!(level("#######/#H#SKG#/#######").unwrap().hunter_distance(), None);

    let start = Pose::at_start(&Map::new(64, 3, |cell| cell.y == 2).unwrap()).unwrap();
    let on = |key, lair| Hunt::new(start.clone(), Cell::new(9, 0), key, lair).unwrap_err();
    let [free, wall, goal] = [(5, 0), (5, 2), (9, 0)].map(Cell::from);
    assert_eq!([on(wall, free), on(free, wall)], [Error::InWall(wall), Error::InWall(wall)]);
    assert_eq!([on(free, free), on(free, goal)], [free, goal].map(Error::SharedCell));

    let too_large = Error::HuntSize { width: 65, height: 64 };
    let start = Pose::at_start(&Map::new(65, 64, |_| false).unwrap()).unwrap();
    assert_eq!(Hunt::new(start, goal, free, wall).unwrap_err(), too_large);
    assert_eq!(fresh(65, 64, 30, 1).unwrap_err(), too_large);
    assert_eq!(
        [fresh(5, 5, 30, 1), fresh(21, 15, 0, 1)].map(Result::unwrap_err),
        [Error::NoHunt, Error::NoHunt]
    );
}

#[test]
fn a_seed_gives_its_known_level() {
    assert_eq!(
        fresh(13, 9, 30, 1).unwrap().level().replace('\n', "/"),
        "#############/#S..#.....K.#/#.#.#.#.#H#.#/#.......#...#/#.###.#######/#.#.#.......#/#.#.#.#.#.#.#/#...#......G#/#############"
    );
    let summary = |hunt: Hunt| format!("{} {} {}", hunt.key(), hunt.lair(), hunt.fewest_steps());
    let found = [1, 2, 3].map(|seed| summary(fresh(21, 15, 30, seed).unwrap()));
    assert_eq!(found, ["11,3 12,7 44", "4,7 8,9 46", "7,4 11,5 52"]);
}

#[test]
fn a_fresh_level_is_won_by_its_route_and_by_no_shortest_way() {
    for seed in 0..12 {
        let mut hunt = fresh(13, 11, Hunt::LOOPS, seed).unwrap();
        let (map, start) = (hunt.pose().map().clone(), hunt.pose().cell());
        let [from_key, from_lair] = [hunt.key(), hunt.lair()].map(|cell| distances(&map, cell));
        assert!([start, hunt.goal()].iter().all(|end| from_key[end].min(from_lair[end]) >= 8));
        assert!(hunt.fewest_steps() > from_key[&start] + from_key[&hunt.goal()]);

        let plain = PlainHunt { map: &map, key: hunt.key(), goal: hunt.goal() };
        assert_eq!(plain.fewest_steps(Position::of(&hunt)), Some(hunt.fewest_steps()));
        assert_eq!(level(&hunt.level()).unwrap().route(), hunt.route());
        assert!(hunt.route().unwrap().iter().all(|&action| hunt.apply(action)));
        assert!(hunt.is_won() && hunt.steps() == hunt.fewest_steps());
    }
}

/// A map with four different floor cells: the start, the goal, the key and the lair.
fn levels() -> impl Strategy<Value = (Map, Vec<Cell>)> {
    let floor = |map: &Map| cells(map).filter(|&cell| !map.is_wall(cell)).collect_vec();
    let roomy = maps().prop_filter("too little floor", move |map| floor(map).len() >= 4);
    roomy.prop_flat_map(move |map| (Just(map.clone()), Just(floor(&map)).prop_shuffle()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..seeded() })]

    #[test]
    fn the_game_and_its_search_agree_with_the_plain_ones(
        (map, places) in levels(),
        moves in vec(select(&Move::ALL[..]), 0..16),
    ) {
        let [start, goal, key, lair] = [0, 1, 2, 3].map(|index| places[index]);
        let plain = PlainHunt { map: &map, key, goal };
        let mut position = Position { player: start, hunter: lair, steps_mod_3: 0, has_key: false };
        let hunt = Hunt::new(Pose::new(&map, start, Facing::North)?, goal, key, lair);
        prop_assert_eq!(hunt.as_ref().ok().map(Hunt::fewest_steps), plain.fewest_steps(position));
        let Ok(mut hunt) = hunt else { return Ok(()) };

        let mut earlier = Vec::new();
        for action in moves {
            hunt.apply(action);
            if hunt.pose().cell() != position.player {
                earlier.push(position);
                position = plain.step_to(position, hunt.pose().cell());
            }
            prop_assert_eq!((Position::of(&hunt), hunt.is_won()), (position, plain.is_won(position)));
        }

        // Hints alone lead to a win in the fewest steps, if there is one.
        let mut hinted = hunt.clone();
        while let Some(hint) = hinted.hint() {
            prop_assert!(hinted.apply(hint));
        }
        let steps = hinted.is_won().then(|| hinted.steps() - hunt.steps());
        prop_assert_eq!(steps, plain.fewest_steps(position));

        while hunt.undo() {
            prop_assert_eq!(Some(Position::of(&hunt)), earlier.pop());
            prop_assert_eq!(hunt.moves().steps(), earlier.len());
        }
        prop_assert!(earlier.is_empty());
    }
}
