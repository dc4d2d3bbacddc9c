//! What stands on the floor, and how it looks in the view and on the automap.

use anstyle::AnsiColor;
use dungeon_core::{Cell, Hunt};

use crate::dungeon::play::mode::GameMode;

#[derive(PartialEq)]
pub struct Thing {
    pub name: &'static str,
    pub letter: char,
    pub text_colour: AnsiColor,
    /// One of the 256 colours.
    pub body_colour: u8,
    /// Its sprite in each size, with an empty line between them.
    art: &'static str,
}

pub const HUNTER: Thing = Thing {
    name: "hunter",
    letter: Hunt::LAIR_MARK,
    text_colour: AnsiColor::Red,
    body_colour: 203,
    art: include_str!("sprites/hunter.txt"),
};

pub const KEY: Thing = Thing {
    name: "key",
    letter: Hunt::KEY_MARK,
    text_colour: AnsiColor::Yellow,
    body_colour: 220,
    art: include_str!("sprites/key.txt"),
};

pub const GOAL: Thing = Thing {
    name: "goal",
    letter: 'G',
    text_colour: AnsiColor::Green,
    body_colour: 114,
    art: include_str!("sprites/goal.txt"),
};

impl Thing {
    pub fn sprites(&self) -> Vec<&'static str> {
        self.art.split("\n\n").collect()
    }
}

/// What is in `game` and where. Of two things in one cell, the first hides the second.
pub fn in_game(game: &GameMode) -> Vec<(&'static Thing, Cell)> {
    let mut things = Vec::new();
    if let Some(hunt) = game.hunt() {
        things.push((&HUNTER, hunt.hunter()));
        things.extend((!hunt.has_key()).then_some((&KEY, hunt.key())));
    }
    things.push((&GOAL, game.goal()));
    things
}

#[test]
fn each_sprite_grows_with_each_of_the_last_steps_toward_it() {
    use dungeon_core::{Canvas, Pose};

    let corridor = "########\n#>.....#\n########".parse().unwrap();
    for (size, farthest) in [("156x47", 4), ("200x48", 4), ("57x21", 3), ("80x22", 3)] {
        let mut canvas = Canvas::new(size.parse().unwrap());
        canvas.draw(&Pose::at_start(&corridor).unwrap());
        for thing in [HUNTER, KEY, GOAL] {
            let nearing =
                canvas.sightings().filter(|seen| seen.right() == 0 && seen.ahead() <= farthest);
            let areas: Vec<usize> =
                nearing.map(|seen| canvas.place_fitting(&seen, &thing.sprites()).count()).collect();
            assert!(
                areas.len() == farthest && areas.is_sorted_by(|far, near| far < near),
                "{} at {size}: {areas:?}",
                thing.name
            );
        }
    }
}
