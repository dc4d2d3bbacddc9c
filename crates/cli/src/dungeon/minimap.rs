//! The view from above, and the compass.

use std::ops::Range;

use dungeon_core::{Cell, Facing, Frame, Pose};
use itertools::Itertools;

/// Cells across the minimap of `render`.
const WIDTH: usize = 13;

/// The part of a map's `side` that fits in `room`: centred on the `player`, but never past an edge.
pub fn window(side: usize, player: usize, room: usize) -> Range<usize> {
    let start = player.saturating_sub(room / 2).min(side.saturating_sub(room));
    start..side.min(start + room)
}

/// A rose with the arrow at its centre and brackets around the way ahead. Each line is 9 wide.
fn compass(facing: Facing) -> [String; 3] {
    let [north, east, south, west] = Facing::ALL.map(|way| {
        let letter = way.to_string()[..1].to_uppercase();
        if way == facing { format!("[{letter}]") } else { format!(" {letter} ") }
    });
    [format!("{north:^9}"), format!("{west} {} {east}", facing.arrow()), format!("{south:^9}")]
}

/// The map around the player and the compass, in as many lines as a frame has.
pub fn panel(pose: &Pose) -> Vec<String> {
    let map = pose.map();
    let here = pose.cell();
    let columns = window(map.width(), here.x, WIDTH);
    let symbol = |cell: Cell| match map.is_wall(cell) {
        _ if cell == here => pose.facing().arrow(),
        true => '#',
        false => '.',
    };
    let mut rows = window(map.height(), here.y, Frame::HEIGHT)
        .map(|y| columns.clone().map(|x| symbol(Cell::new(x, y))).join(" "));
    let mut legend = compass(pose.facing())
        .into_iter()
        .chain([String::new(), format!("x={} y={}", here.x, here.y)]);
    let width = 2 * columns.len();
    let mut lines = Vec::new();
    for _ in 0..Frame::HEIGHT {
        let row = rows.next().unwrap_or_default();
        let line = format!("{row:width$}  {}", legend.next().unwrap_or_default());
        lines.push(line.trim_end().to_owned());
    }
    lines
}

#[test]
fn the_window_follows_the_player_to_the_edges() {
    assert_eq!(
        [0, 2, 3, 50, 99].map(|player| window(100, player, 5)),
        [0..5, 0..5, 1..6, 48..53, 95..100]
    );
    assert_eq!([window(3, 2, 5), window(9, 4, 0)], [0..3, 4..4]);
}
