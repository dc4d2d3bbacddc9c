//! A small crawler: find the key, unlock the door, and get out past the monster.
//!
//! Run `cargo run -p dungeon-core --example crawler`, and type moves such as `ffl` and Enter.

use std::{error::Error, io};

use dungeon_core::{Canvas, Cell, Game, Map, Move, Moves, Pose, Sighting, Size};

const LEVEL: &str = "
#########
#>......#
#.#.#####
#.#.#...#
#.#.#.#.#
#...#...#
######G##";
const KEY: Cell = Cell::new(1, 5);
const DOOR: Cell = Cell::new(6, 2);
const LAIR: Cell = Cell::new(5, 4);

/// Each sprite from near to far.
const KEY_ART: [&str; 2] = [" _\n(_)==F", "o-F"];
const DOOR_ART: [&str; 2] = [" ____\n|####|\n|###o|\n|####|", "|#|\n|#|"];
const MONSTER_ART: [&str; 2] = [" /\\_/\\\n( o,o )\n/|VVV|\\\n d   b", "(oo)\n/VV\\"];

struct Crawler {
    game: Game,
    has_key: bool,
}

impl Crawler {
    /// The door is a wall until it is unlocked, so the first goal is the key.
    fn new() -> Result<Self, Box<dyn Error>> {
        let map: Map = LEVEL.parse()?;
        Ok(Self { game: Game::new(Pose::at_start(&map)?, KEY)?, has_key: false })
    }

    /// Makes a move, and returns the story's end if it has come.
    fn play(&mut self, action: Move) -> Result<Option<&'static str>, Box<dyn Error>> {
        self.game.apply(action);
        let here = self.game.pose().cell();
        if here == KEY && !self.has_key {
            self.has_key = true;
            let mut map = self.game.pose().map().clone();
            map.set_wall(DOOR, false)?;
            self.game.go_on(&map, map.goal().ok_or("the level has no exit")?)?;
            println!("You take the key. Somewhere a door swings open.");
        }
        let end = if here == LAIR { "The monster eats you." } else { "You are out." };
        Ok((here == LAIR || self.game.is_won()).then_some(end))
    }

    fn sprite(&self, seen: &Sighting) -> Option<&'static str> {
        let [near, far] = match seen.cell() {
            KEY if !self.has_key => KEY_ART,
            DOOR if !self.has_key => DOOR_ART,
            LAIR => MONSTER_ART,
            _ => return None,
        };
        Some(if seen.rows().len() > near.lines().count() { near } else { far })
    }

    fn picture(&self, canvas: &mut Canvas) -> String {
        canvas.draw(self.game.pose());
        let mut screen: Vec<Vec<char>> =
            canvas.lines().map(|line| line.chars().collect()).collect();
        for seen in canvas.sightings() {
            for (column, row, ink) in canvas.place(&seen, self.sprite(&seen).unwrap_or("")) {
                screen[row][column] = ink;
            }
        }
        screen.into_iter().map(|line| String::from_iter(line) + "\n").collect()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut crawler = Crawler::new()?;
    let mut canvas = Canvas::new(Size::new(72, 20)?);
    println!(
        "{}Find the key. Moves: f forward, b back, l and r turn.",
        crawler.picture(&mut canvas)
    );
    for line in io::stdin().lines() {
        let Ok(moves) = line?.parse::<Moves>() else {
            println!("Moves are f, b, l and r.");
            continue;
        };
        for &action in &moves {
            if let Some(end) = crawler.play(action)? {
                println!("{end}");
                return Ok(());
            }
        }
        print!("{}", crawler.picture(&mut canvas));
    }
    Ok(())
}

#[test]
fn the_key_opens_the_way_out() {
    let mut crawler = Crawler::new().unwrap();
    let mut play = |moves: &str| {
        let end = moves.parse::<Moves>().unwrap().iter().find_map(|&m| crawler.play(m).unwrap());
        (end, crawler.picture(&mut Canvas::new(Size::new(72, 20).unwrap())))
    };
    assert!(play("fffffr").1.contains("|###o|"));
    assert!(play("rffffflfff").1.contains("(_)==F"));
    assert!(play("fbbbblfffffrffrfl").1.contains("( o,o )"));
    assert_eq!(play("lffrffrflf").0, Some("You are out."));
}
