//! Paints every possible frame from the wall art, so that rendering is a look-up.
//!
//! Near walls hide far ones, and so the 8,192 combinations of walls make only a few hundred
//! different pictures.
//!
//! `data/walls.txt` lists the walls from far to near. Each has a line such as `A ahead=3 right=-2`,
//! ten lines of 30 characters in which `?` is transparent, and an empty line.

use std::{collections::BTreeMap, env, fs, io, path::Path};

const ART: &str = include_str!("data/walls.txt");

struct Wall {
    ahead: i8,
    right: i8,
    picture: &'static str,
}

/// The text of a frame, and in the same layout how far ahead each character's wall is.
type Picture = (String, String);

fn main() -> io::Result<()> {
    let walls: Vec<Wall> = ART.split_terminator("\n\n").map(wall).collect();
    let (mut numbers, mut pictures) = (BTreeMap::new(), Vec::new());
    let mut number = |picture: Picture| {
        *numbers.entry(picture).or_insert_with_key(|picture| {
            pictures.push(picture.clone());
            pictures.len() - 1
        })
    };
    let picture_of: Vec<usize> =
        (0..1 << walls.len()).map(|bits| number(paint(&walls, bits))).collect();

    let places: Vec<_> = walls.iter().map(|wall| (wall.ahead, wall.right)).collect();
    let code = format!(
        "const PLACES: [(isize, isize); {}] = {places:?};
         static PICTURE_OF: [u16; {}] = {picture_of:?};
         static PICTURES: [(&str, &str); {}] = {pictures:?};",
        places.len(),
        picture_of.len(),
        pictures.len(),
    );
    println!("cargo::rerun-if-changed=data/walls.txt");
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("pictures.rs"), code)
}

fn wall(block: &'static str) -> Wall {
    let (heading, picture) = block.split_once('\n').expect("a wall has a heading");
    let numbers: Vec<i8> = heading.split([' ', '=']).filter_map(|word| word.parse().ok()).collect();
    let [ahead, right] = numbers[..] else { panic!("{heading}: expected ahead=N right=N") };
    assert!(picture.lines().map(str::len).eq([30; 10]), "{heading}: expected 10 lines of 30");
    Wall { ahead, right, picture }
}

/// The picture of the walls whose `bits` are set.
fn paint(walls: &[Wall], bits: usize) -> Picture {
    let present: Vec<&Wall> =
        (0..walls.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| &walls[bit]).collect();
    let character = |(at, layout): (usize, char)| {
        let mut inks = present.iter().map(|wall| (wall.picture.as_bytes()[at], wall.ahead));
        match inks.rfind(|&(ink, _)| ink != b'?') {
            _ if layout == '\n' => ('\n', '\n'),
            Some((ink, ahead)) => (ink.into(), (b'0' + ahead.unsigned_abs()).into()),
            None => (' ', ' '),
        }
    };
    walls[0].picture.char_indices().map(character).unzip()
}
