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
        both(&["generate --width 12 --height 7 --loops 20 --seed 1"]),
    );
    transcript(
        "dungeon",
        "errors",
        ["render --x 2 --y 1", "render --x 10", "solve --to 0,0", "walk ffx", "play"],
    );
    inputs("dungeon", &[("maze", "walk fflfflf --minimap")]);
}

#[test]
fn dungeon_play() {
    let route = stdout(
        "parlor dungeon generate --width 21 --height 15 --seed 1 | parlor dungeon solve -i -",
    );
    let mut pty = Pty::run(&format!(
        "parlor dungeon play --seed 1 --moves {}",
        &route[..route.len() * 2 / 3]
    ));
    snapshot("dungeon", "play", &pty.game());
}
