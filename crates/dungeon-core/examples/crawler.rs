//! A small crawler: find the key, which opens the door, and get out before the monster gets you.
//!
//! Run `cargo run -p dungeon-core --example crawler`, and type moves such as `ffl` and Enter.

use std::{error::Error, io};

use dungeon_core::{Canvas, Cell, Distances, Game, Legend, Move, Pose};

const LEVEL: &str = "
#########
#>......#
#.#.##D##
#.#.#...#
#.#.#M#.#
#K..#...#
######G##";

const KEY: &[&str] = &[" _\n(_)==F", "o-F"];
const DOOR: &[&str] = &[" ____\n|####|\n|###o|\n|####|", "|#|\n|#|"];
const MONSTER: &[&str] = &[" /\\_/\\\n( o,o )\n/|VVV|\\\n d   b", "(oo)\n/VV\\"];

/// Plays `moves` and has each picture shown. It returns the story's end, if that comes.
fn play(
    mut moves: impl Iterator<Item = Move>,
    mut show: impl FnMut(String),
) -> Result<Option<&'static str>, Box<dyn Error>> {
    let level = Legend::Usual.with_marks("KDM").read(LEVEL)?;
    let (key, door, mut monster) = (level.cell('K')?, level.cell('D')?, level.cell('M')?);
    let mut locked = level.map().clone();
    locked.set_wall(door, true)?;
    let mut game = Game::new(Pose::at_start(&locked)?, key)?;
    let mut canvas = Canvas::new("72x20".parse()?);
    while !game.is_won() && game.pose().cell() != monster {
        let is_locked = game.goal() == key;
        let art_of = |cell: Cell| match cell {
            _ if cell == monster => MONSTER,
            _ if cell == key && is_locked => KEY,
            _ if cell == door && is_locked => DOOR,
            _ => &[],
        };
        canvas.draw(game.pose());
        show(canvas.with_sprites(art_of));

        let Some(action) = moves.next() else { return Ok(None) };
        game.apply(action);
        let here = game.pose().cell();
        if here == key && is_locked {
            game.go_on(level.map(), level.map().goal().ok_or("the level has no exit")?)?;
        }
        // The monster hears you from three steps away, and moves whenever you do not walk forward.
        if action != Move::Forward {
            let to_player = Distances::within(game.pose().map(), here, 3)?;
            monster = to_player.next_cell(monster).unwrap_or(monster);
        }
    }
    Ok(Some(if game.is_won() { "You are out." } else { "The monster eats you." }))
}

fn main() -> Result<(), Box<dyn Error>> {
    let letters = io::stdin().lines().map_while(Result::ok).flat_map(String::into_bytes);
    let moves = letters.filter_map(|letter| Move::try_from(char::from(letter)).ok());
    let show = |picture| println!("{picture}\nFind the key. f forward, b back, l and r turn.");
    println!("{}", play(moves, show)?.unwrap_or("You give up."));
    Ok(())
}

#[test]
fn the_key_opens_the_way_out() {
    let story = |moves: &str| {
        let mut last = String::new();
        let moves = moves.chars().map(|letter| letter.try_into().unwrap());
        (play(moves, |picture| last = picture).unwrap(), last)
    };
    assert!(story("fffffr").1.contains("|###o|"));
    assert!(story("rfff").1.contains("(_)==F"));
    let at_the_door = "rffffbbbblfffffr";
    assert!(story(&format!("{at_the_door}ffr")).1.contains("( o,o )"));
    assert_eq!(story(&format!("{at_the_door}flll")).0, Some("The monster eats you."));
    assert_eq!(story(&format!("{at_the_door}fflfrffrflf")).0, Some("You are out."));
}
