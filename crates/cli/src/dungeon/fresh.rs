//! Fresh mazes and hunts, for `generate` and `play`.

use anyhow::Result;
use dungeon_core::{Error, Hunt, Map, Maze, seeded};

use crate::{diagnostic::Diagnostic, progress};

/// The columns and rows of a first level, unless the player asks for others.
pub const FIRST_WIDTH: usize = 21;
pub const FIRST_HEIGHT: usize = 15;

#[derive(clap::Args)]
pub struct DetourFlag {
    /// Make a hunt whose best route is at least so many steps longer than with no hunter
    #[arg(long, value_name = "N", requires = "hunt", allow_negative_numbers = true)]
    pub detour: Option<usize>,
}

pub const fn default_loops(is_hunt: bool) -> u32 {
    if is_hunt { Hunt::LOOPS } else { 0 }
}

pub fn map(maze: Maze, seed: u64) -> Map {
    progress::during("making a maze", || maze.generate(&mut seeded(seed)))
}

pub fn hunt(maze: Maze, detour: Option<usize>, seed: u64) -> Result<Hunt> {
    let rng = &mut seeded(seed);
    let hunt = match detour {
        None => progress::during("making a hunt", || Hunt::generate(maze, rng)),
        Some(detour) => progress::counting("finding a detour", 100, |bar| {
            let watch = |percent| bar.set_position(percent as u64);
            Hunt::generate_with_progress(maze, detour, rng, watch)
        }),
    };
    hunt.map_err(|error| {
        let (width, height, loops) = (FIRST_WIDTH, FIRST_HEIGHT, Hunt::LOOPS);
        let help = format!("try --width {width} --height {height} --loops {loops}");
        if error == Error::NoHunt { Diagnostic::new(error).help(help).into() } else { error.into() }
    })
}
