use crate::{
    in_formats, inputs, snapshot,
    support::{pty::Pty, stdout},
    transcript,
};

#[test]
fn dungeon() {
    let published =
        [(3, 3, 0), (6, 4, 3), (4, 4, 1), (1, 5, 2), (7, 7, 3), (6, 6, 1), (8, 1, 2), (7, 6, 1)];
    transcript(
        "dungeon",
        "frames",
        published.map(|(x, y, facing)| format!("render --x {x} --y {y} --facing {facing}")),
    );
    let both = |commands| in_formats(commands, &["text", "json"]);
    transcript("dungeon", "walk", both(&["render --minimap", "walk bf --every"]));
    transcript("dungeon", "solve", both(&["solve --to 8,1", "solve --to 1,7"]));
    transcript(
        "dungeon",
        "generate",
        both(&[
            "generate --width 12 --height 7 --loops 20 --seed 1",
            "generate --hunt --width 13 --height 9 --seed 1",
        ]),
    );
    transcript(
        "dungeon",
        "errors",
        [
            "render --x 2 --y 1",
            "render --x 10",
            "solve --to 0,0",
            "render --size 1001x5",
            "walk ffx",
            "play",
        ],
    );
    inputs("dungeon", &[("maze", "walk fflfflf --minimap")]);
}

/// A resume command holds only its level's seed, so a change here would spoil the games that people
/// have kept.
#[test]
fn dungeon_seeds() {
    let recipes = [
        "--width 3 --height 3",
        "--width 4 --height 30",
        "--width 21 --height 15",
        "--width 40 --height 25 --loops 15",
        "--width 301 --height 200 --loops 100",
        "--hunt",
        "--hunt --width 9 --height 7",
        "--hunt --width 26 --height 18 --loops 70",
        "--hunt --width 75 --height 51",
        "--hunt --detour 8",
        "--hunt --detour 70",
        "--hunt --detour 30 --width 12 --height 10 --loops 50",
        "--hunt --detour 16 --width 33 --height 23",
    ];
    let line = |flags| {
        let seeds = format!("0 1 2 3 4 5 6 {}", u64::MAX);
        let each = format!("parlor dungeon generate {flags} --seed $seed");
        let levels = stdout(&format!("set -e; for seed in {seeds}; do {each}; done"));
        format!("{:08x}  {flags}\n", crc32fast::hash(levels.as_bytes()))
    };
    snapshot("dungeon", "seeds", &recipes.map(line).concat());
}

/// A corridor, a room and a dead end at each size.
#[test]
fn dungeon_views() {
    let poses =
        ["--x 8 --y 1 --facing south", "--x 6 --y 4 --facing west", "--x 1 --y 3 --facing north"];
    for size in ["60x20", "120x40", "200x50"] {
        let commands = poses.map(|pose| format!("render --size {size} {pose}"));
        transcript("dungeon", &format!("views-{size}"), commands);
    }
    let odd_sizes = [
        "render --size 45x13 --minimap",
        "walk f --size 21x7 --minimap",
        "render --size 9x3 --format json",
    ];
    transcript("dungeon", "sizes", odd_sizes);
}

#[test]
fn dungeon_play() {
    let mut pty =
        Pty::run("parlor dungeon play --hunt --seed 14 --moves rfffflffffffrffrrfrrflfflff");
    snapshot("dungeon", "play", &pty.game());
}
