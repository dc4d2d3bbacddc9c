//! One game, with what it takes to save it and to make the next.

use anyhow::Result;
use dungeon_core::{Cell, Game, Map, Maze, Pose};

use crate::{progress, seed::Seed};

/// How many columns and rows each maze has more than the last.
const GROWTH: (usize, usize) = (6, 4);

pub struct Level {
    pub start: Pose,
    pub game: Game,
    /// The seed of its maze, unless it is a map of the player's own.
    pub seed: Option<u64>,
    pub loops: u32,
}

impl Level {
    pub fn new(start: Pose, goal: Cell, seed: Option<u64>, loops: u32) -> Result<Self> {
        let game = progress::during("solving", || Game::new(start.clone(), goal))?;
        Ok(Self { start, game, seed, loops })
    }

    /// A larger maze, from the next seed. It shows no spinner, which would draw over the game.
    pub fn next(&self) -> Result<Self> {
        let map = self.start.map();
        let grown = |side: usize, growth: usize| (side + growth).min(*Map::SIDES.end());
        let maze = Maze::new(grown(map.width(), GROWTH.0), grown(map.height(), GROWTH.1))?;
        let seed = Seed { seed: self.seed }.given_or_drawn()?.wrapping_add(1);
        let map = maze.with_loops(self.loops)?.generate(&mut dungeon_core::seeded(seed));
        let start = Pose::at_start(&map)?;
        let game = Game::new(start.clone(), start.default_goal())?;
        Ok(Self { start, game, seed: Some(seed), loops: self.loops })
    }
}
