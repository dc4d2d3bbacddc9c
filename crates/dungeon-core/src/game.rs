#[cfg(feature = "serde")]
mod stored;

use alloc::collections::BTreeSet;
use core::fmt;

use crate::{Cell, Distances, Error, Map, Move, Moves, Pose};

/// A walk toward a goal. A front end needs only to turn keys into moves, and to draw.
///
/// Unless it [goes on](Game::go_on) in an edited map, the start, the goal and [`Game::moves`]
/// determine everything else. So the moves are the saved game: apply them to a new one to resume it.
#[derive(Clone)]
pub struct Game {
    pose: Pose,
    goal: Cell,
    distances: Distances,
    fewest_steps: usize,
    steps: usize,
    moves: Moves,
    /// Cells as (x, y), which outlast a change of map.
    seen: BTreeSet<(u16, u16)>,
}

impl Game {
    /// A game from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// [`Error::OffMap`], [`Error::InWall`] or [`Error::NoRoute`]: every game can be won.
    pub fn new(start: Pose, goal: Cell) -> Result<Self, Error> {
        let distances = Distances::new(start.map(), goal)?;
        let fewest_steps = distances.steps(start.cell()).ok_or(Error::NoRoute(goal))?;
        let mut game = Self {
            pose: start,
            goal,
            distances,
            fewest_steps,
            steps: 0,
            moves: Moves::default(),
            seen: BTreeSet::new(),
        };
        game.look();
        Ok(game)
    }

    /// Goes on in an edited `map`, toward the same `goal` or another, even after a win. The player
    /// stays in place, and keeps the steps, the moves and what has been seen.
    ///
    /// # Errors
    ///
    /// As [`Game::new`], and then nothing has changed.
    pub fn go_on(&mut self, map: &Map, goal: Cell) -> Result<(), Error> {
        let pose = Pose::new(map, self.pose.cell(), self.pose.facing())?;
        let distances = Distances::new(map, goal)?;
        let steps_left = distances.steps(pose.cell()).ok_or(Error::NoRoute(goal))?;
        self.distances = distances;
        self.fewest_steps = self.steps + steps_left;
        self.pose = pose;
        self.goal = goal;
        self.look();
        Ok(())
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

    /// The fewest steps from the start to the goal. Those before [`Game::go_on`] count as taken.
    pub const fn fewest_steps(&self) -> usize {
        self.fewest_steps
    }

    /// The moves made so far.
    pub const fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The next move on a shortest route from here, or `None` once the game is won.
    pub fn hint(&self) -> Option<Move> {
        self.pose.next_move(&self.distances)
    }

    /// Whether the player has stood on `cell`, or has had it in a 30×10 frame with no wall in between.
    pub fn has_seen(&self, cell: Cell) -> bool {
        self.key(cell).is_some_and(|key| self.seen.contains(&key))
    }

    fn look(&mut self) {
        for (ahead, right) in self.pose.in_frame().chain([(0, 0)]) {
            let cell = self.pose.cell().offset(self.pose.facing(), ahead, right);
            let key = self.key(cell);
            self.seen.extend(key);
        }
    }

    /// How `seen` holds a cell that is on the map.
    fn key(&self, cell: Cell) -> Option<(u16, u16)> {
        self.pose.map().contains(cell).then_some((cell.x as u16, cell.y as u16))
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
