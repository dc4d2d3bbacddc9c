use crate::{Cell, Distances, Error, Facing, Map, Move, Moves, Side, View};

/// A player on a floor cell of a map, looking one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pose {
    map: Map,
    cell: Cell,
    facing: Facing,
}

impl Pose {
    /// A player on `cell` of `map`.
    ///
    /// # Errors
    ///
    /// [`Error::OffMap`] or [`Error::InWall`].
    pub fn new(map: &Map, cell: Cell, facing: Facing) -> Result<Self, Error> {
        map.check_floor(cell)?;
        Ok(Self { map: map.clone(), cell, facing })
    }

    /// A player on [`Map::start`], looking as [`Map::start_facing`] says.
    ///
    /// # Errors
    ///
    /// [`Error::NoFloor`].
    pub fn at_start(map: &Map) -> Result<Self, Error> {
        let cell = map.start()?;
        Self::new(map, cell, map.start_facing(cell))
    }

    /// The map that the player is on.
    pub const fn map(&self) -> &Map {
        &self.map
    }

    /// Where the player stands.
    pub const fn cell(&self) -> Cell {
        self.cell
    }

    /// Which way the player looks.
    pub const fn facing(&self) -> Facing {
        self.facing
    }

    /// What the player sees.
    pub fn view(&self) -> View {
        // An arm for each direction turns the thirteen offsets into constants.
        let is_wall =
            |facing, ahead, right| self.map.is_wall(self.cell.offset(facing, ahead, right));
        match self.facing {
            Facing::North => View::new(|ahead, right| is_wall(Facing::North, ahead, right)),
            Facing::East => View::new(|ahead, right| is_wall(Facing::East, ahead, right)),
            Facing::South => View::new(|ahead, right| is_wall(Facing::South, ahead, right)),
            Facing::West => View::new(|ahead, right| is_wall(Facing::West, ahead, right)),
        }
    }

    /// Makes a move. A step into a wall changes nothing, and returns `false`.
    pub fn apply(&mut self, action: Move) -> bool {
        match action {
            Move::Forward => return self.step(self.facing),
            Move::Back => return self.step(self.facing.opposite()),
            Move::Left => self.facing = self.facing.left(),
            Move::Right => self.facing = self.facing.right(),
        }
        true
    }

    fn step(&mut self, way: Facing) -> bool {
        let next = self.cell.next(way);
        let is_open = !self.map.is_wall(next);
        if is_open {
            self.cell = next;
        }
        is_open
    }

    /// The moves of a step to one `side`, which are a turn, a step and the turn back, or `None` if
    /// a wall is there. Apply them to this pose, or to the game that it belongs to.
    pub fn sidestep(&self, side: Side) -> Option<[Move; 3]> {
        let (way, moves) = match side {
            Side::Left => (self.facing.left(), [Move::Left, Move::Forward, Move::Right]),
            Side::Right => (self.facing.right(), [Move::Right, Move::Forward, Move::Left]),
        };
        (!self.map.is_wall(self.cell.next(way))).then_some(moves)
    }

    /// The map's goal mark, or else the reachable cell that is farthest from here.
    pub fn default_goal(&self) -> Cell {
        self.map.goal().unwrap_or_else(|| self.distances().farthest())
    }

    /// Moves that reach `goal` in the fewest steps. Turns do not count, and no move is a step back.
    /// A short route is found quickly however large the map is.
    ///
    /// # Errors
    ///
    /// [`Error::OffMap`], [`Error::InWall`] or [`Error::NoRoute`].
    pub fn route(&self, goal: Cell) -> Result<Moves, Error> {
        let distances = Distances::between(&self.map, self.cell, goal)?;
        let mut walker = self.clone();
        let mut moves = Moves::default();
        while let Some(action) = walker.next_move(&distances) {
            walker.apply(action);
            moves.0.push(action);
        }
        Ok(moves)
    }

    /// The distances from here to everywhere.
    pub(crate) fn distances(&self) -> Distances {
        Distances::new(&self.map, self.cell).expect("a pose is on the floor")
    }

    /// The first move of a shortest route to the origin of `distances`, straight on if it may be.
    pub(crate) fn next_move(&self, distances: &Distances) -> Option<Move> {
        let ahead = self.facing;
        let way = distances
            .closer_way(self.cell, [ahead, ahead.left(), ahead.right(), ahead.opposite()])?;
        Some(self.move_toward(way))
    }

    /// The step that goes this `way`, or else the next turn toward it.
    pub(crate) fn move_toward(&self, way: Facing) -> Move {
        match way {
            _ if way == self.facing => Move::Forward,
            _ if way == self.facing.left() => Move::Left,
            _ => Move::Right,
        }
    }

    /// The cells that the 30×10 frame shows with no wall in between, as (ahead, right).
    pub(crate) fn in_frame(&self) -> impl Iterator<Item = (isize, isize)> {
        // The frame's two far corners are painted even behind a wall, which has no picture there.
        let is_screened = |&(ahead, right): &(isize, isize)| {
            right.abs() == 2 && self.map.is_wall(self.cell.offset(self.facing, ahead - 1, right))
        };
        self.view().revealed().filter(move |place| !is_screened(place))
    }
}
