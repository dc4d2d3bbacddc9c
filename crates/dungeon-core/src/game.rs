use std::{collections::BTreeSet, fmt};

use crate::{Cell, Error, Move, Moves, Pose, route::Distances};

/// A walk toward a goal. A front end needs only to turn keys into moves, and to draw.
///
/// The start, the goal and [`Game::moves`] determine everything else, so the moves are the saved
/// game: apply them to a new one to resume it.
#[derive(Clone)]
pub struct Game {
    pose: Pose,
    goal: Cell,
    distances: Distances,
    fewest_steps: usize,
    steps: usize,
    moves: Moves,
    /// Indices into the map.
    seen: BTreeSet<usize>,
}

impl Game {
    /// A game from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// [`Error::OffMap`], [`Error::InWall`] or [`Error::NoRoute`]: every game can be won.
    pub fn new(start: Pose, goal: Cell) -> Result<Self, Error> {
        let distances = Distances::to_goal(&start, goal)?;
        let fewest_steps = distances.at(start.cell()) as usize;
        let (moves, seen) = Default::default();
        let mut game = Self { pose: start, goal, distances, fewest_steps, steps: 0, moves, seen };
        game.look();
        Ok(game)
    }

    /// Makes a move and records it. Returns `false`, and changes nothing, if a wall is in the way
    /// or the game is already won.
    pub fn apply(&mut self, action: Move) -> bool {
        let before = self.pose.cell();
        let done = !self.is_won() && self.pose.apply(action);
        if done {
            self.steps += usize::from(self.pose.cell() != before);
            self.moves.0.push(action);
            self.look();
        }
        done
    }

    /// Where the player is now.
    pub const fn pose(&self) -> &Pose {
        &self.pose
    }

    /// Where the player wants to be.
    pub const fn goal(&self) -> Cell {
        self.goal
    }

    /// Whether the player stands on the goal.
    pub fn is_won(&self) -> bool {
        self.pose.cell() == self.goal
    }

    /// The steps taken so far. Turns are free.
    pub const fn steps(&self) -> usize {
        self.steps
    }

    /// The fewest steps from the start to the goal.
    pub const fn fewest_steps(&self) -> usize {
        self.fewest_steps
    }

    /// The moves made so far.
    pub const fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The next move on a shortest route from here, or `None` once the game is won.
    pub fn hint(&self) -> Option<Move> {
        self.distances.next_move(&self.pose)
    }

    /// Whether the player has stood on `cell`, or has had it in a frame with no wall in between.
    pub fn has_seen(&self, cell: Cell) -> bool {
        let map = self.pose.map();
        map.contains(cell) && self.seen.contains(&map.index(cell))
    }

    fn look(&mut self) {
        let (map, here, facing) = (self.pose.map(), self.pose.cell(), self.pose.facing());
        let at = |(ahead, right)| here.offset(facing, ahead, right);
        // The frame's two far corners are painted even behind a wall, which has no picture there.
        let is_screened = |&(ahead, right): &(isize, isize)| {
            right.abs() == 2 && map.is_wall(at((ahead - 1, right)))
        };
        let in_sight = self.pose.view().revealed().filter(|place| !is_screened(place)).map(at);
        self.seen.extend(
            in_sight.chain([here]).filter(|&cell| map.contains(cell)).map(|cell| map.index(cell)),
        );
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pose, goal, moves, .. } = self;
        f.debug_struct("Game")
            .field("pose", pose)
            .field("goal", goal)
            .field("moves", moves)
            .finish_non_exhaustive()
    }
}
