//! Paints every possible frame from the wall art, so that rendering is a look-up.
//!
//! Near walls hide far ones, and so the 8,192 combinations of walls make only a few hundred
//! different pictures.
//!
//! `data/walls.txt` lists the walls from far to near. Each has a line such as `A ahead=3 right=-2`,
//! ten lines of 30 characters in which `?` is transparent, and an empty line.

use std::{collections::BTreeMap, env, fs, io, ops::RangeInclusive, path::Path};

const ART: &str = include_str!("data/walls.txt");
const WIDTH: usize = 30;
const HEIGHT: usize = 10;
const TRANSPARENT: char = '?';

struct Wall {
    ahead: i8,
    right: i8,
    picture: &'static str,
}

/// The text of a frame, and in the same layout how far ahead each character's wall is.
type Picture = (String, String);

fn main() -> io::Result<()> {
    let walls: Vec<Wall> = ART.split_terminator("\n\n").map(wall).collect();
    let mut numbers = BTreeMap::new();
    let mut pictures = Vec::new();
    let mut picture_of = Vec::new();
    for bits in 0..1 << walls.len() {
        let picture = paint(&walls, bits);
        let number = *numbers.entry(picture.clone()).or_insert(pictures.len());
        if number == pictures.len() {
            pictures.push(picture);
        }
        picture_of.push(number);
    }

    let text_of = |bits: usize| &pictures[picture_of[bits]].0;
    let revealed = |bits: usize| {
        let each_wall = (0..walls.len()).map(|wall| 1 << wall);
        each_wall.filter(|wall| text_of(bits ^ wall) != text_of(bits)).sum()
    };
    let revealed_by: Vec<usize> = (0..picture_of.len()).map(revealed).collect();

    let places: Vec<_> = walls.iter().map(|wall| (wall.ahead, wall.right)).collect();
    let columns: Vec<_> = walls.iter().map(columns).collect();
    let code = format!(
        "const PLACES: [(isize, isize); {count}] = {places:?};
         const COLUMNS: [core::ops::RangeInclusive<usize>; {count}] = {columns:?};
         static PICTURE_OF: [u16; {combinations}] = {picture_of:?};
         static REVEALED_BY: [u16; {combinations}] = {revealed_by:?};
         static PICTURES: [(&str, &str); {}] = {pictures:?};",
        pictures.len(),
        count = walls.len(),
        combinations = picture_of.len(),
    );
    println!("cargo::rerun-if-changed=data/walls.txt");
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("pictures.rs"), code)
}

fn wall(block: &'static str) -> Wall {
    let (heading, picture) = block.split_once('\n').expect("a wall has a heading");
    let numbers: Vec<i8> = heading.split([' ', '=']).filter_map(|word| word.parse().ok()).collect();
    let [ahead, right] = numbers[..] else { panic!("{heading}: expected ahead=N right=N") };
    let is_whole = picture.lines().map(str::len).eq([WIDTH; HEIGHT]);
    assert!(is_whole, "{heading}: expected {HEIGHT} lines of {WIDTH}");
    Wall { ahead, right, picture }
}

/// The columns that a wall covers at eye level.
fn columns(wall: &Wall) -> RangeInclusive<usize> {
    let line = wall.picture.lines().nth(HEIGHT / 2).expect("its height was checked");
    let is_ink = |ink| ink != TRANSPARENT;
    let (first, last) = line.find(is_ink).zip(line.rfind(is_ink)).expect("a wall is at eye level");
    first..=last
}

/// The picture of the walls whose `bits` are set.
fn paint(walls: &[Wall], bits: usize) -> Picture {
    let blank = |layout| if layout == '\n' { layout } else { ' ' };
    let mut text: Vec<char> = walls[0].picture.chars().map(blank).collect();
    let mut depths = text.clone();
    for (_, wall) in walls.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1) {
        for (at, ink) in wall.picture.char_indices() {
            if ink != TRANSPARENT && ink != '\n' {
                text[at] = ink;
                depths[at] = char::from(b'0' + wall.ahead.unsigned_abs());
            }
        }
    }
    (String::from_iter(text), String::from_iter(depths))
}
