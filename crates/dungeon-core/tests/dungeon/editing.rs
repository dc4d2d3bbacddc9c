//! Edited maps, and games that go on in them.

use dungeon_core::{Cell, Error, Facing, Game, Map, Move, Moves, Pose};

fn map(rows: &str) -> Map {
    rows.replace('/', "\n").parse().unwrap()
}

#[test]
fn an_edit_leaves_clones_alone_and_marks_on_the_floor() {
    let original = map("#####/#S#G#/#####");
    let mut edited = original.clone();
    assert_eq!(edited.set_goal(Cell::new(2, 1)), Err(Error::InWall(Cell::new(2, 1))));
    assert_eq!(edited.set_wall(Cell::new(5, 0), false), Err(Error::OffMap(Cell::new(5, 0))));
    edited.set_wall(Cell::new(2, 1), false).unwrap();
    edited.set_start(Cell::new(2, 1), Some(Facing::West)).unwrap();
    assert_eq!(edited, map("#####/#.<G#/#####"));
    edited.set_wall(Cell::new(3, 1), true).unwrap();
    assert_eq!(edited, map("#####/#.<##/#####"));
    edited.set_goal(Cell::new(2, 1)).unwrap();
    assert_eq!(edited, map("#####/#.G##/#####"));
    assert_eq!(original, map("#####/#S#G#/#####"));
}

#[test]
fn a_game_goes_on_through_an_opened_door() {
    let mut level = map("######/#>.#.#/######");
    let exit = Cell::new(4, 1);
    let mut game = Game::new(Pose::at_start(&level).unwrap(), Cell::new(2, 1)).unwrap();
    assert!(game.apply(Move::Forward) && game.is_won());

    assert_eq!(game.go_on(&level, exit), Err(Error::NoRoute(exit)));
    assert_eq!(game.go_on(&map("######/#.#..#/######"), exit), Err(Error::InWall(Cell::new(2, 1))));
    assert!(game.is_won() && !game.has_seen(exit));

    level.set_wall(Cell::new(3, 1), false).unwrap();
    game.go_on(&level, exit).unwrap();
    assert!(game.has_seen(exit) && game.has_seen(Cell::new(1, 1)));
    while let Some(hint) = game.hint() {
        game.apply(hint);
    }
    assert_eq!((game.pose().cell(), game.steps(), game.fewest_steps()), (exit, 3, 3));
}

#[test]
fn a_frames_lines_outlive_it() {
    let lines = Pose::at_start(&map("###/#^#/###")).unwrap().view().frame().lines();
    assert_eq!(lines[0], "'. ________________________ .'");
}

#[test]
fn small_values_convert() {
    assert_eq!(Facing::ALL.map(u8::from).map(Facing::try_from), Facing::ALL.map(Ok));
    assert_eq!(Move::ALL.map(char::from).map(Move::try_from), Move::ALL.map(Ok));
    assert_eq!(Move::ALL.map(|action| action.to_string().parse()), Move::ALL.map(Ok));
    assert!(Facing::try_from(4).is_err() && "ff".parse::<Move>().is_err());
    let mut moves = Moves::from(vec![Move::Left]);
    moves.extend([Move::Back]);
    assert_eq!(Vec::from(moves), [Move::Left, Move::Back]);
}
