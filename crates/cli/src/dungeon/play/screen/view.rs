//! The first-person view, shaded by distance and by the way each face looks.

use dungeon_core::Canvas;

use super::{
    buffer::{Rect, ScreenBuffer},
    palette::Palette,
    things,
};
use crate::dungeon::play::mode::GameMode;

/// Fills `area` with `canvas`, which must show what the player of `game` sees.
pub fn draw(
    canvas: &Canvas,
    game: &GameMode,
    palette: Palette,
    area: Rect,
    buffer: &mut ScreenBuffer,
) {
    let toward_player = game.pose().facing().opposite();
    for (row, line) in canvas.lines().enumerate() {
        for (column, ink) in line.chars().enumerate() {
            let (ink, style) = match canvas.depth(column, row) {
                Some(depth) => {
                    palette.wall(ink, depth, canvas.face(column, row) == Some(toward_player))
                }
                None => (ink, palette.darkness()),
            };
            buffer.put(area.x + column, area.y + row, ink, style);
        }
    }
    let things = things::in_game(game);
    for sighting in canvas.sightings() {
        if let Some((thing, _)) = things.iter().find(|&&(_, cell)| cell == sighting.cell()) {
            for (column, row, ink) in canvas.place_fitting(&sighting, &thing.sprites()) {
                buffer.put(area.x + column, area.y + row, ink, palette.sprite(thing.body_colour));
            }
        }
    }
}
