//! `dungeon play --save`, and the commands that resume a game.

use std::{fs, path::Path};

use crate::support::{fixtures, pty::Pty};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A game as version 1 of the format holds it. No command rewrites this file.
fn first_version() -> String {
    fs::read_to_string(fixtures().join("dungeon/saved/version-1.json")).unwrap()
}

/// A hunt as version 2 holds it.
fn second_version() -> String {
    fs::read_to_string(fixtures().join("dungeon/saved/version-2.json")).unwrap()
}

/// A run, just after its third win, as version 3 holds it.
fn third_version() -> String {
    fs::read_to_string(fixtures().join("dungeon/saved/version-3.json")).unwrap()
}

fn play(folder: &TempDir, flags: &str) -> Pty {
    Pty::run(&format!("cd '{}'; parlor dungeon play {flags}", folder.path().display()))
}

fn holding(text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("game"), text).unwrap();
    folder
}

fn saved(folder: &TempDir, name: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(folder.path().join(name)).unwrap()).unwrap()
}

#[test]
fn a_saved_game_stands_alone_and_comes_back_as_it_was() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("map"), "XXXXXX\nX    X\nX XX X\nXXXXXX").unwrap();
    let flags = "-i map --walls X --x 2 --to 1,2 --save 'my game'";
    let mut pty = play(&folder, flags);
    pty.game();
    pty.press("wwd").wait_for("Facing south");
    pty.press("?").wait_for("Hint");
    let farewell = pty.press("q").ends_with(0);
    assert!(farewell.contains("Stopped after 2 steps") && farewell.contains("--save 'my game'"));

    let mut replayed = play(&folder, "-i map --walls X --x 2 --to 1,2 --moves ffr");
    let expected = replayed.game();
    fs::remove_file(folder.path().join("map")).unwrap();
    assert_eq!(play(&folder, "--save 'my game'").game(), expected);
    let mut pty = play(&folder, flags);
    assert_eq!(pty.game(), expected);
    assert!(pty.press("q").ends_with(0).contains("flags for a new game were not used"));
}

#[test]
fn the_first_version_opens_whole() {
    let folder = holding(&first_version());
    let mut pty = play(&folder, "--save game");
    let flags = "--seed 7 --width 11 --height 7 --loops 20 --no-map --moves rfflffr";
    assert_eq!(pty.game(), play(&folder, flags).game());
    pty.press("q").ends_with(0);
    assert_eq!(fs::read_to_string(folder.path().join("game")).unwrap(), first_version());

    let mut pty = play(&folder, "--save game");
    pty.game();
    pty.press("wwawwwwawwwwaww").wait_for("You reached the goal");
    pty.press("nq").ends_with(0);
    let next = saved(&folder, "game");
    let facts = ["seed", "loops", "no_map", "moves"].map(|key| next[key].clone());
    assert_eq!(facts, [json!("8"), json!(20), json!(true), json!("")]);
    assert_eq!(next["map"].as_array().unwrap().len(), 11);
}

#[test]
fn the_second_version_opens_whole_and_a_run_follows_its_win() {
    let folder = holding(&second_version());
    let mut pty = play(&folder, "--save game");
    let flags = "--hunt --seed 1 --width 13 --height 9 --level 2 --moves 'ffr?fflu'";
    assert_eq!(pty.game(), play(&folder, flags).game());
    let score = "Level 2: stopped after 3 steps (par 42). You used 1 hint and 1 undo.";
    assert!(pty.press("q").ends_with(0).contains(score));
    let mut expected: Value = serde_json::from_str(&second_version()).unwrap();
    (expected["version"], expected["scores"]) = (json!(3), json!([]));
    assert_eq!(saved(&folder, "game"), expected);

    let mut pty = play(&folder, "--save game");
    pty.game();
    pty.press("awddwwawwawwdwwwwwddwawwddwddwawwawwawwwwwwawwwwwwawwwwww");
    pty.wait_for("Press n for level 3 of 10.");
    pty.press("nq").ends_with(0);
    let next = saved(&folder, "game");
    assert_eq!(
        [&next["level"], &next["seed"], &next["detour"]],
        [&json!(3), &json!("2"), &json!(20)]
    );
    assert_eq!(next["scores"], json!([{ "steps": 42, "par": 42, "hints": 1, "undos": 1 }]));
}

#[test]
fn the_third_version_opens_whole() {
    let folder = holding(&third_version());
    let mut pty = play(&folder, "--save game");
    assert!(pty.game().contains("Total    164   164      1      1"));
    pty.press("q").ends_with(0);
    assert_eq!(fs::read_to_string(folder.path().join("game")).unwrap(), third_version());

    let mut pty = play(&folder, "--save game");
    pty.game();
    pty.press("nq").ends_with(0);
    let next = saved(&folder, "game");
    assert_eq!(
        [&next["level"], &next["seed"], &next["detour"]],
        [&json!(4), &json!("4"), &json!(30)]
    );
    assert_eq!(next["scores"][2], json!({ "steps": 58, "par": 58, "hints": 1, "undos": 1 }));
}

/// One of each kind that any release has printed, a step short of its win.
#[test]
fn every_kind_of_resume_command_opens_whole() {
    let plain = |steps, fewest| {
        format!("You reached the goal in {steps} steps. The fewest possible is {fewest}.")
    };
    let hunt = |level, steps, hints_and_undos| {
        format!("Level {level}: won in {steps} steps (par {steps}). You used {hints_and_undos}.")
    };
    let (unaided, aided) = ("0 hints and 0 undos", "1 hint and 1 undo");
    let corridor = "printf '%s\\n' '#########' '#H..>.KG#' '#########' |";
    let maze = "--seed 3 --width 9 --height 7";
    let sheet = "-i dungeon/inputs/maze.european.csv";
    let late_level = "--hunt --seed 2 --width 13 --height 9 --loops 50 --no-map --level 12";
    let run = "--hunt --seed 2 --width 13 --height 9 --detour 8 --level 2 --scores 44/42/1/0";
    for (pipe, flags, moves, summary) in [
        ("", maze, "fbffrfflfflffrffrffffrffffffrf", plain(24, 22)),
        ("", &format!("{maze} --x 7 --y 5 --facing west --to '1,3'"), "ffffffrf", plain(8, 8)),
        ("", &format!("{maze} --loops 60 --no-map"), "ffffffrffffrffffffrf", plain(18, 18)),
        ("", &format!("{sheet} --walls '1,-1'"), "fflfflffrffrf", plain(10, 10)),
        ("", &format!("{sheet} --floor 0 --encoding UTF-8"), "fflfflffrffrf", plain(10, 10)),
        ("", "-i dungeon/inputs/maze.xlsx --sheet Maze", "fflfflffrffrf", plain(10, 10)),
        ("printf '%s\\n' '#####' '#S.G#' '#####' |", "-i -", "f", plain(2, 2)),
        (
            corridor,
            "--hunt -i - --x 4 --y 1 --facing east --to '7,1' --level 3",
            "'f?uff'",
            hunt(3, 3, aided),
        ),
        ("", late_level, "ffrrffrrffrffrfflfffflfffffffffflfffflf", hunt(12, 30, unaided)),
        ("", run, "'f?uffrfflfflffrffrffffrffffrrffffffrfflf'", hunt(2, 28, aided)),
    ] {
        let command = format!("{pipe} parlor dungeon play {flags} --moves {moves}");
        let mut pty = Pty::run(&command);
        pty.game();
        assert!(pty.press("q").ends_with(0).contains(command.trim()), "{command}");
        let mut pty = Pty::run(&command);
        pty.game();
        assert!(pty.press("wq").ends_with(0).contains(&summary), "{command}");
    }
}

#[test]
fn a_win_is_saved_at_once_or_the_player_is_told() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("level"), "#########\n#H..>.KG#\n#########").unwrap();
    fs::create_dir(folder.path().join("saves")).unwrap();
    let mut pty = play(&folder, "--hunt -i level --save saves/game");
    pty.game();
    pty.press("www").wait_for("You escaped");
    assert_eq!(saved(&folder, "saves/game")["moves"], "fff");
    fs::remove_dir_all(folder.path().join("saves")).unwrap();
    pty.press("uw").wait_for("You won, but it was not saved.");
}

#[test]
fn a_damaged_or_newer_file_is_refused_and_left_as_it_is() {
    let whole = first_version();
    for (text, complaint) in [
        (whole[..whole.len() / 2].to_owned(), "not a whole saved game"),
        (String::new(), "not a whole saved game"),
        ("###\n#S#\n###".to_owned(), "not a whole saved game"),
        (r#"{"version": 4, "levels": []}"#.to_owned(), "a newer Parlor"),
        (whole.replace("\"moves\": \"", "\"moves\": \"b"), "move 1 cannot be made"),
        (whole.replacen("#.", "#", 1), "row 2 is not 11 cells"),
        (whole.replacen("\"x\": 1", "\"x\": 0", 1), "is a wall"),
        (whole.replace("\"loops\": 20", "\"loops\": 101"), "0 to 100"),
        (whole.replace("\"no_map\"", "\"score\": 3, \"no_map\""), "unknown field `score`"),
        (whole.replace("\"version\": 1", "\"version\": 2"), "a hunt with a key, a lair"),
        (whole.replace("\"moves\": \"", "\"moves\": \"u"), "found 'u'"),
        (second_version().replace("\"version\": 2", "\"version\": 1"), "a hunt with a key, a lair"),
        (second_version().replace("\"moves\": \"", "\"moves\": \"u"), "move 1 cannot be made"),
        (whole.replace("\"version\": 1", "\"version\": 0"), "a plain game of version 1"),
        (whole.replace("\"no_map\"", "\"detour\": 4, \"no_map\""), "a plain game of version 1"),
        (third_version().replace("\"level\": 3", "\"level\": 2"), "more scores than levels"),
    ] {
        let folder = holding(&text);
        let screen = play(&folder, "--save game").ends_with(2);
        assert!(screen.contains(complaint), "{screen}");
        assert_eq!(fs::read_to_string(folder.path().join("game")).unwrap(), text);
    }
}

#[test]
fn a_place_that_cannot_hold_a_game_is_refused_before_it_starts() {
    let folder = holding("###\n#S#\n###");
    for (flags, complaint) in [
        ("--save nowhere/game", "cannot write"),
        ("--save .", "not a plain file"),
        ("--save -", "needs a file"),
        ("--save game -i game", "is the input"),
    ] {
        assert!(play(&folder, flags).ends_with(2).contains(complaint), "{flags}");
    }
}

#[test]
fn two_windows_on_one_file_lose_neither_game() {
    let folder = TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| {
        let mut pty = play(&folder, "--save game");
        pty.game();
        pty
    });
    first.press("aq").ends_with(0);
    assert!(second.press("dq").ends_with(0).contains("--save game.2"));
    assert_eq!(["game", "game.2"].map(|name| saved(&folder, name)["moves"].clone()), ["l", "r"]);
}

#[test]
fn a_game_that_can_no_longer_be_saved_prints_its_command() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("saves")).unwrap();
    let mut pty = play(&folder, "--seed 1 --save saves/game");
    pty.game();
    fs::remove_dir_all(folder.path().join("saves")).unwrap();
    let screen = pty.press("aq").ends_with(2);
    assert!(
        screen.contains("cannot write")
            && screen.contains("--seed 1 --width 21 --height 15 --moves l")
    );
}
