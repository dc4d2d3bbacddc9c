//! The two passes of a computed picture: a strip for each column, and then their characters.

use super::{
    projection::{Projection, mirrored},
    ray,
    strip::Strip,
};
use crate::Size;

/// Finds the wall in each column, asking `is_wall(ahead, right)` about just the cells in sight.
pub fn trace(
    projection: Projection,
    strips: &mut [Option<Strip>],
    mut is_wall: impl FnMut(usize, isize) -> bool,
) {
    let width = strips.len();
    let mut cast = |border, side: isize| {
        ray::cast(projection, border, |offset| {
            is_wall(offset.ahead, side * offset.aside.cast_signed())
        })
    };
    let centre = cast(0, 1);
    strips[width / 2] = Strip::between(projection, 0, centre, centre);
    for side in [-1, 1] {
        let mut inner = centre;
        for column in 0..width / 2 {
            let outer = cast(column + 1, side);
            let (left, right) = mirrored(width, column);
            let at = if side < 0 { left } else { right };
            strips[at.unsigned_abs()] = Strip::between(projection, column, inner, outer);
            inner = outer;
        }
    }
}

pub fn paint(size: Size, strips: &[Option<Strip>], text: &mut [u8]) {
    let stride = size.width() + 1;
    for line in text.chunks_mut(stride) {
        line[..size.width()].fill(b' ');
    }
    for (column, strip) in strips.iter().enumerate() {
        let Some(strip) = strip else { continue };
        strip.paint(size.height(), |row, ink| {
            if (0..size.height().cast_signed()).contains(&row) {
                text[row.unsigned_abs() * stride + column] = ink;
            }
        });
    }
}
