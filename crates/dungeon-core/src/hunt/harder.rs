//! Hard levels, by hill climbing with restarts: change one thing about a fresh level, and keep the
//! change if the level can still be won and is no further from the [`Difficulty`] that is wanted.

use alloc::{sync::Arc, vec::Vec};

use rand::Rng;

use super::{Hunt, difficulty::Difficulty, pursuit::FloorNode, rules::FloorGraph};
use crate::{Cell, Error, Maze, Pose, map::cells, seed::below};

/// The work before we give up. A change costs one for each pair of cells, and an overhead.
const BUDGET: usize = 1_200_000_000;
const OVERHEAD: usize = 15_000;

/// A climb ends after so many changes in a row that gain nothing.
const PATIENCE: usize = 100;

/// The detour that a run rises to.
const LAST_DETOUR: usize = 70;

impl Hunt {
    /// The number of levels in a run.
    pub const LEVELS: u32 = 10;

    /// Makes a level whose [detour](Hunt::detour) is at least `detour`, and seldom much more. It
    /// starts from [`Hunt::generate`], opens and closes walls, and moves the key and the lair.
    ///
    /// # Errors
    ///
    /// As [`Hunt::generate`], or [`Error::NoDetour`] after some seconds' work. That is counted and
    /// not timed, so a seed has the same outcome on every machine.
    pub fn generate_with_detour<R: Rng + ?Sized>(
        maze: Maze,
        detour: usize,
        rng: &mut R,
    ) -> Result<Self, Error> {
        Self::generate_with_progress(maze, detour, rng, |_| {})
    }

    /// As [`Hunt::generate_with_detour`], and tells `watch` again and again what percentage of its
    /// budget of work it has spent. At 100 it gives up.
    ///
    /// # Errors
    ///
    /// As [`Hunt::generate_with_detour`].
    pub fn generate_with_progress<R: Rng + ?Sized>(
        maze: Maze,
        detour: usize,
        mut rng: &mut R,
        mut watch: impl FnMut(usize),
    ) -> Result<Self, Error> {
        search(maze, detour, &mut rng, &mut watch)
    }

    /// The detour for the next level of a run in which this one has the number `level`, counted
    /// from 1, or `None` if it is the last. Each is longer than the one before, and they rise
    /// evenly to about 70.
    pub fn next_detour(&self, level: u32) -> Option<usize> {
        let levels_left = Self::LEVELS.checked_sub(level).filter(|&left| left > 0)?;
        let rise = LAST_DETOUR.saturating_sub(self.detour()) / levels_left as usize;
        Some(self.detour() + rise.max(1).next_multiple_of(2))
    }
}

/// Climbs from one fresh level after another, until one has the detour or the budget is spent.
fn search(
    maze: Maze,
    wanted: usize,
    rng: &mut dyn Rng,
    watch: &mut dyn FnMut(usize),
) -> Result<Hunt, Error> {
    let mut fresh = Some(Hunt::generate(maze, rng)?);
    let most_changes = BUDGET / ((maze.width() * maze.height()).pow(2) + OVERHEAD);
    let doors = cells(maze.width(), maze.height()).filter(|&cell| maze.is_door(cell)).collect();
    let mut climber = Climber { wanted, doors, changes: 0, most_changes, watch };
    let mut longest = 0;
    while let Some(hunt) = fresh.take() {
        let hunt = climber.climb(hunt, rng);
        longest = hunt.detour().max(longest);
        if longest >= wanted {
            return Ok(hunt);
        } else if climber.changes < most_changes {
            fresh = Hunt::generate(maze, rng).ok();
        }
    }
    Err(Error::NoDetour { wanted, longest })
}

struct Climber<'a> {
    wanted: usize,
    /// The cells between two rooms, whether they are open or not.
    doors: Vec<Cell>,
    /// The changes that all climbs together have tried, and how many the budget allows.
    changes: usize,
    most_changes: usize,
    watch: &'a mut dyn FnMut(usize),
}

impl Climber<'_> {
    /// Climbs from `hunt` until nothing falls short, or the patience or the budget runs out.
    fn climb(&mut self, mut hunt: Hunt, rng: &mut dyn Rng) -> Hunt {
        let mut shortfall = Difficulty::measure(&hunt).shortfall(self.wanted);
        let mut patience = PATIENCE;
        while shortfall > 0 && patience > 0 && self.changes < self.most_changes {
            self.changes += 1;
            (self.watch)(100 * self.changes / self.most_changes);
            patience -= 1;
            let Some(changed) = self.change(&hunt, rng) else { continue };
            let new_shortfall = Difficulty::measure(&changed).shortfall(self.wanted);
            // Only the detour is promised, so it is not traded away once it has been reached.
            let loses_detour = hunt.detour() >= self.wanted && changed.detour() < self.wanted;
            if new_shortfall > shortfall || loses_detour {
                continue;
            } else if new_shortfall < shortfall {
                patience = PATIENCE;
            }
            (hunt, shortfall) = (changed, new_shortfall);
        }
        hunt
    }

    /// `hunt` with one random change, unless that spoils it. Most changes close a door, since a
    /// maze with few loops leaves few ways past the hunter, and is quick to search.
    fn change(&self, hunt: &Hunt, rng: &mut dyn Rng) -> Option<Hunt> {
        let floor = &hunt.rules.floor;
        let any_cell = |rng: &mut dyn Rng| floor.cell(below(floor.len(), rng) as FloorNode);
        let any_door = |is_closed, rng: &mut dyn Rng| {
            let mut doors =
                self.doors.iter().filter(|&&door| hunt.start.map().is_wall(door) == is_closed);
            doors.nth(below(doors.clone().count(), rng)).copied()
        };
        let place = |key, lair| {
            Hunt::on_floor(Arc::clone(floor), hunt.start.clone(), hunt.goal, key, lair).ok()
        };
        match below(100, rng) {
            0..70 => toggle(hunt, any_door(false, rng)?),
            70..80 => toggle(hunt, any_door(true, rng)?),
            80..95 => place(any_cell(rng), hunt.lair),
            _ => place(hunt.key, any_cell(rng)),
        }
    }
}

/// `hunt` with `door` opened or closed, unless that walls off some floor or leaves no way to win.
fn toggle(hunt: &Hunt, door: Cell) -> Option<Hunt> {
    let Hunt { goal, key, lair, .. } = *hunt;
    let mut map = hunt.start.map().clone();
    map.set_wall(door, !map.is_wall(door)).ok()?;
    let start = Pose::at_start(&map).ok()?;
    let from_start = start.distances();
    let rooms = door.neighbours().into_iter().filter(|&cell| !map.is_wall(cell));
    if rooms.chain([goal, key, lair]).any(|cell| from_start.steps(cell).is_none()) {
        return None;
    }
    Hunt::on_floor(Arc::new(FloorGraph::new(&map).ok()?), start, goal, key, lair).ok()
}
