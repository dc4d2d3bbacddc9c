mod difficulty;
mod fresh;
mod harder;
mod pursuit;
mod rules;
mod search;
#[cfg(feature = "serde")]
mod stored;

use alloc::{
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};
use core::fmt;

use self::rules::{FloorGraph, HuntRules, HuntState, REST_EVERY};
use crate::{Cell, Error, Facing, Move, Moves, Pose, limits::MOST_HUNT_CELLS};

/// A game with a threat and no luck: fetch the key, then reach the goal, while a hunter follows.
///
/// - Turning is free, and a bump into a wall is no step.
/// - After each of the player's steps but every third, the hunter takes one step along a shortest
///   way to the player: the first of north, east, south and west where there is a choice.
/// - The player is caught when both are in one cell, even if that is the goal.
/// - Stepping on the goal with the key wins before the hunter moves. Without the key it is floor.
///
/// The level and [`Hunt::moves`] determine everything else, so the moves are the saved game.
///
/// ```
/// use dungeon_core::{Hunt, Maze, seeded};
///
/// let maze = Maze::new(21, 15)?.with_loops(Hunt::LOOPS)?;
/// let mut hunt = Hunt::generate(maze, &mut seeded(1))?;
/// while let Some(hint) = hunt.hint() {
///     hunt.apply(hint);
/// }
/// assert!(hunt.is_won() && hunt.steps() == hunt.fewest_steps());
/// # Ok::<(), dungeon_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Hunt {
    rules: HuntRules,
    start: Pose,
    pose: Pose,
    goal: Cell,
    key: Cell,
    lair: Cell,
    state: HuntState,
    /// The state before each step.
    earlier: Vec<HuntState>,
    /// The way of each of the fewest steps that win from the start.
    best_route: Vec<Facing>,
    moves: Moves,
}

impl Hunt {
    /// The most cells that a hunt's map may have, walls included.
    pub const MOST_CELLS: usize = MOST_HUNT_CELLS;
    /// The [mark](crate::Legend::with_marks) for the key in a level's text.
    pub const KEY_MARK: char = 'K';
    /// The mark for the hunter's lair in a level's text.
    pub const LAIR_MARK: char = 'H';

    /// A hunt from `start` by way of `key` to `goal`, with the hunter on `lair`.
    ///
    /// # Errors
    ///
    /// [`Error::OffMap`], [`Error::InWall`], [`Error::SharedCell`] or [`Error::HuntSize`]. And
    /// since every hunt can be won, [`Error::NoRoute`] or [`Error::Unwinnable`].
    pub fn new(start: Pose, goal: Cell, key: Cell, lair: Cell) -> Result<Self, Error> {
        let floor = Arc::new(FloorGraph::new(start.map())?);
        start.map().check_floor(lair)?;
        start.route(key)?;
        start.route(goal)?;
        Self::on_floor(floor, start, goal, key, lair)
    }

    /// As [`Hunt::new`], for cells that are known to be on this `floor`.
    fn on_floor(
        floor: Arc<FloorGraph>,
        start: Pose,
        goal: Cell,
        key: Cell,
        lair: Cell,
    ) -> Result<Self, Error> {
        if [start.cell(), goal, lair].contains(&key) {
            return Err(Error::SharedCell(key));
        } else if [start.cell(), goal].contains(&lair) {
            return Err(Error::SharedCell(lair));
        }
        let state = HuntState::new(floor.node(start.cell()), floor.node(lair));
        let rules = HuntRules::new(start.map(), floor, key, goal)?;
        let best_route = search::fewest_steps(&rules, state).ok_or(Error::Unwinnable)?;
        let (earlier, moves) = Default::default();
        let pose = start.clone();
        Ok(Self { rules, start, pose, goal, key, lair, state, earlier, best_route, moves })
    }

    fn first_state(&self) -> HuntState {
        self.earlier.first().copied().unwrap_or(self.state)
    }

    /// Makes a move and records it, and the hunter answers a step. Returns `false`, and changes
    /// nothing, if a wall is in the way or the hunt is won. A player who is caught can only turn.
    pub fn apply(&mut self, action: Move) -> bool {
        if self.is_won() {
            return false;
        }
        if action.is_step() {
            let facing = self.pose.facing();
            let way = if action == Move::Forward { facing } else { facing.opposite() };
            let next = self.rules.step(self.state, way).filter(|_| !self.is_caught());
            let Some(next) = next else { return false };
            self.earlier.push(self.state);
            self.state = next;
        }
        self.moves.0.push(action);
        self.pose.apply(action)
    }

    /// Takes back the last step and the hunter's answer, even after the end. Turns stay made, so
    /// the player looks the same way as before. Returns `false` if no step has been taken.
    pub fn undo(&mut self) -> bool {
        let last_step = self.moves.iter().rposition(|action| action.is_step());
        let Some((last_step, state)) = last_step.zip(self.earlier.pop()) else { return false };
        self.moves.0.remove(last_step);
        self.state = state;
        self.pose =
            Pose::new(self.pose.map(), self.rules.floor.cell(state.player), self.pose.facing())
                .expect("the player has stood there");
        true
    }

    /// Where the player is now.
    pub const fn pose(&self) -> &Pose {
        &self.pose
    }

    /// Where the player must take the key.
    pub const fn goal(&self) -> Cell {
        self.goal
    }

    /// Where the key lies, or lay.
    pub const fn key(&self) -> Cell {
        self.key
    }

    /// Where the hunter started.
    pub const fn lair(&self) -> Cell {
        self.lair
    }

    /// Where the hunter is now.
    pub fn hunter(&self) -> Cell {
        self.rules.floor.cell(self.state.hunter)
    }

    /// How many steps the hunter is from the player, or `None` if walls keep them apart.
    pub fn hunter_distance(&self) -> Option<usize> {
        self.pose.distances().steps(self.hunter())
    }

    /// How many more of the player's steps the hunter answers before it rests for one: 2, 1 or 0.
    pub fn steps_before_rest(&self) -> usize {
        usize::from(REST_EVERY - 1 - self.state.phase)
    }

    /// Whether the player has fetched the key.
    pub const fn has_key(&self) -> bool {
        self.state.has_key
    }

    /// Whether the player has reached the goal with the key.
    pub fn is_won(&self) -> bool {
        self.rules.is_won(self.state)
    }

    /// Whether the player and the hunter are in one cell.
    pub const fn is_caught(&self) -> bool {
        self.state.is_caught()
    }

    /// The steps taken so far, without those that were undone.
    pub const fn steps(&self) -> usize {
        self.earlier.len()
    }

    /// The par: the fewest steps that win from the start.
    pub const fn fewest_steps(&self) -> usize {
        self.best_route.len()
    }

    /// The steps that the hunter adds: the par, less the steps of the shortest way from the start to
    /// the key and then the goal. It is always even.
    pub fn detour(&self) -> usize {
        self.fewest_steps() - self.rules.steps_without_hunter(self.first_state())
    }

    /// The moves made so far, without the steps that were undone.
    pub const fn moves(&self) -> &Moves {
        &self.moves
    }

    /// Moves that win from here in the fewest steps, or `None` if the hunt can no longer be won.
    /// No move is a step back. Each call is a new search.
    pub fn route(&self) -> Option<Moves> {
        let mut walker = self.pose.clone();
        let mut moves = Moves::default();
        for way in search::fewest_steps(&self.rules, self.state)? {
            let from = walker.cell();
            while walker.cell() == from {
                let action = walker.move_toward(way);
                walker.apply(action);
                moves.0.push(action);
            }
        }
        Some(moves)
    }

    /// The first move of [`Hunt::route`], or `None` if the hunt is won or can no longer be won.
    pub fn hint(&self) -> Option<Move> {
        self.route()?.first().copied()
    }

    /// The level as text: its map as ASCII, with the marks for the key and the lair.
    pub fn level(&self) -> String {
        let map = self.pose.map();
        let mut text = map.to_string();
        for (cell, mark) in [(self.key, Self::KEY_MARK), (self.lair, Self::LAIR_MARK)] {
            let at = cell.y * (map.width() + 1) + cell.x;
            text.replace_range(at..=at, &mark.to_string());
        }
        text
    }
}

impl fmt::Debug for Hunt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pose, goal, key, lair, moves, .. } = self;
        f.debug_struct("Hunt")
            .field("pose", pose)
            .field("goal", goal)
            .field("key", key)
            .field("lair", lair)
            .field("moves", moves)
            .finish_non_exhaustive()
    }
}
