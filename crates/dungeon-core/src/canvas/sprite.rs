//! Sprites: lines of text that stand on a cell's floor, in the middle of its rectangle.

use crate::Sighting;

/// The largest of `art` that fits the rectangle of `sighting`, or else the smallest.
pub fn fitting<'a>(art: &[&'a str], sighting: &Sighting) -> &'a str {
    let fits = |sprite: &&str| {
        width(sprite) <= sighting.columns.len() && height(sprite) <= sighting.rows.len()
    };
    let area = |sprite: &&str| width(sprite) * height(sprite);
    let sprites = art.iter().copied();
    sprites.clone().filter(fits).max_by_key(area).or(sprites.min_by_key(area)).unwrap_or("")
}

/// The characters of `sprite` as (column, row, character), without the spaces at the ends of lines.
pub fn characters(sprite: &str, sighting: &Sighting) -> impl Iterator<Item = (isize, isize, char)> {
    let left = (sighting.columns.start + sighting.columns.end - width(sprite).cast_signed()) / 2;
    let top = sighting.rows.end - height(sprite).cast_signed();
    (top..).zip(sprite.lines()).flat_map(move |(row, line)| {
        let inks = (left..).zip(line.trim_end_matches(' ').chars());
        inks.skip_while(|&(_, ink)| ink == ' ').map(move |(column, ink)| (column, row, ink))
    })
}

fn width(sprite: &str) -> usize {
    sprite.lines().map(|line| line.chars().count()).max().unwrap_or(0)
}

fn height(sprite: &str) -> usize {
    sprite.lines().count()
}
