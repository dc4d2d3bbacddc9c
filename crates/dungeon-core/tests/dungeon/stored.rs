//! The `serde` feature.

use dungeon_core::{Cell, Game, Hunt, Map, Maze, Move, Moves, Pose, Size, Walls};
use serde_json::{Value, from_value, json, to_value};

fn game() -> Value {
    json!({
        "pose": { "map": "#####\n#S.G#\n#####", "cell": { "x": 2, "y": 1 }, "facing": "north" },
        "goal": { "x": 3, "y": 1 },
        "fewest_steps": 2,
        "moves": "fl",
        "seen": [[0, 0], [1, 1], [2, 0], [2, 1], [3, 1]],
    })
}

#[test]
fn a_game_is_read_whole_and_written_the_same() {
    let mut read: Game = from_value(game()).unwrap();
    assert!(read.has_seen(Cell::new(0, 0)) && !read.has_seen(Cell::new(4, 2)));
    assert_eq!((read.steps(), read.fewest_steps(), read.hint()), (1, 2, Some(Move::Right)));
    read.apply(Move::Right);
    let written = to_value(&read).unwrap();
    assert_eq!(written["moves"], "flr");
    assert_eq!(to_value(from_value::<Game>(written.clone()).unwrap()).unwrap(), written);
}

fn hunt() -> Value {
    json!({
        "start": { "map": "#########\n#......G#\n#########", "cell": { "x": 4, "y": 1 }, "facing": "east" },
        "goal": { "x": 7, "y": 1 },
        "key": { "x": 5, "y": 1 },
        "lair": { "x": 1, "y": 1 },
        "moves": "ffl",
    })
}

#[test]
fn a_hunt_is_read_whole_and_written_the_same() {
    let mut read: Hunt = from_value(hunt()).unwrap();
    assert_eq!((read.steps(), read.hunter(), read.has_key()), (2, Cell::new(3, 1), true));
    assert_eq!(to_value(&read).unwrap(), hunt());

    assert!(read.undo());
    let mut again: Hunt = from_value(to_value(&read).unwrap()).unwrap();
    assert_eq!((again.pose(), again.hunter()), (read.pose(), read.hunter()));
    assert!(again.undo() && !again.has_key());
}

#[test]
fn a_hunt_that_is_not_valid_is_not_read() {
    for (pointer, value, complaint) in [
        ("/key/y", json!(0), "is a wall"),
        ("/lair/x", json!(5), "a cell to themselves"),
        ("/lair/x", json!(6), "cannot be won"),
        ("/moves", json!("flf"), "move 3 cannot be made"),
    ] {
        let mut damaged = hunt();
        *damaged.pointer_mut(pointer).unwrap() = value;
        let error = from_value::<Hunt>(damaged).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn small_values_round_trip() {
    let written = json!(["60x20", "1-3,X", "fflb", "r", { "width": 9, "height": 7, "loops": 5 }]);
    let read: (Size, Walls, Moves, Move, Maze) = from_value(written.clone()).unwrap();
    assert_eq!(read.4, Maze::new(9, 7).unwrap().with_loops(5).unwrap());
    assert_eq!(to_value(read).unwrap(), written);
}

#[test]
fn what_is_not_valid_is_not_read() {
    for (pointer, value, complaint) in [
        ("/pose/cell/y", json!(0), "is a wall"),
        ("/pose/map", json!("#####\n#S..#\n##x##"), "expected a wall"),
        ("/goal/x", json!(9), "off the map"),
        ("/moves", json!("fx"), "expected a move"),
        ("/fewest_steps", json!(3), "do not agree"),
    ] {
        let mut damaged = game();
        *damaged.pointer_mut(pointer).unwrap() = value;
        let error = from_value::<Game>(damaged).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
    assert!(from_value::<Maze>(json!({ "width": 9, "height": 7, "loops": 101 })).is_err());
    assert!(from_value::<Size>(json!("0x0")).is_err());
    assert!(from_value::<Map>(json!("#")).is_err());
    assert!(from_value::<Pose>(game()["pose"].take()).is_ok());
}
