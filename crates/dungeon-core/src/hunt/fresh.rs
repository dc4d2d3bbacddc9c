//! Fresh levels, by rejection sampling: draw a maze, a key and a lair until the search proves that
//! the level can be won, but not by a shortest way to the key and the goal.

use alloc::{sync::Arc, vec::Vec};

use rand::Rng;

use super::{Hunt, rules::FloorGraph};
use crate::{Cell, Distances, Error, Map, Maze, Pose, map::cells, seed::below};

/// The key and the lair are at least so many steps from both the start and the goal.
const LEAST_STEPS_FROM_ENDS: usize = 8;

/// How many keys and lairs are tried in one maze, whose table of pairs they share.
const PLACEMENTS_PER_MAZE: usize = 32;

/// After so many mazes, we give up.
const MOST_MAZES: usize = 100;

impl Hunt {
    /// The percentage of [loops](Maze::with_loops) that suits a hunt. Only on a loop can the player
    /// get past the hunter.
    pub const LOOPS: u32 = 30;

    /// Draws a level that can be won, but only by a detour. The start and the goal are the maze's.
    ///
    /// # Errors
    ///
    /// [`Error::HuntSize`], or [`Error::NoHunt`] if such mazes have too little room or too few loops.
    pub fn generate<R: Rng + ?Sized>(maze: Maze, mut rng: &mut R) -> Result<Self, Error> {
        draw(maze, &mut rng)
    }
}

fn draw(maze: Maze, rng: &mut dyn Rng) -> Result<Hunt, Error> {
    FloorGraph::check_size(maze.width(), maze.height())?;
    let mazes = if maze.loops() == 0 { 0 } else { MOST_MAZES };
    for _ in 0..mazes {
        if let Some(hunt) = place_key_and_lair(&maze.generate(rng), rng)? {
            return Ok(hunt);
        }
    }
    Err(Error::NoHunt)
}

fn place_key_and_lair(map: &Map, rng: &mut dyn Rng) -> Result<Option<Hunt>, Error> {
    let start = Pose::at_start(map)?;
    let goal = start.default_goal();
    let from_ends = [start.distances(), Distances::new(map, goal)?];
    let steps_from_ends = |cell| from_ends.iter().map(move |end| end.steps(cell).unwrap_or(0));
    let is_far = |&cell: &Cell| steps_from_ends(cell).all(|steps| steps >= LEAST_STEPS_FROM_ENDS);
    let far: Vec<Cell> = cells(map.width(), map.height()).filter(is_far).collect();
    if far.is_empty() {
        return Ok(None);
    }
    let floor = Arc::new(FloorGraph::new(map)?);
    for _ in 0..PLACEMENTS_PER_MAZE {
        let key = far[below(far.len(), rng)];
        let lair = far[below(far.len(), rng)];
        if let Ok(hunt) = Hunt::on_floor(Arc::clone(&floor), start.clone(), goal, key, lair)
            && hunt.detour() > 0
        {
            return Ok(Some(hunt));
        }
    }
    Ok(None)
}
