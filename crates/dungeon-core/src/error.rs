use crate::{
    Cell,
    limits::{LONGEST_SIDE, MOST_HUNT_CELLS, SHORTEST_SIDE, TALLEST_VIEW, WIDEST_VIEW},
};

/// Why a map, a pose, a route or a game cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is outside [`Map::SIDES`](crate::Map::SIDES).
    #[error(
        "a map is {SHORTEST_SIDE}×{SHORTEST_SIDE} to {LONGEST_SIDE}×{LONGEST_SIDE}, not {width}×{height}"
    )]
    Size {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// A share of loops past 100%.
    #[error("loops are 0 to 100 percent, not {0}")]
    Loops(u32),
    /// The cell is outside the map.
    #[error("x={}, y={} is off the map", .0.x, .0.y)]
    OffMap(Cell),
    /// The cell is a wall.
    #[error("x={}, y={} is a wall", .0.x, .0.y)]
    InWall(Cell),
    /// The map is solid wall.
    #[error("the map has no floor to stand on")]
    NoFloor,
    /// Walls cut this goal off from the player.
    #[error("no route leads to x={}, y={}", .0.x, .0.y)]
    NoRoute(Cell),
    /// A picture that is empty, or past [`Size::LARGEST`](crate::Size::LARGEST).
    #[error("a view is 1x1 to {WIDEST_VIEW}x{TALLEST_VIEW}, not {width}x{height}")]
    ViewSize {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// A map with more than [`Hunt::MOST_CELLS`](crate::Hunt::MOST_CELLS).
    #[error(
        "the limit for a hunt is {MOST_HUNT_CELLS} cells, such as 64×64 or 75×51, not {width}×{height}"
    )]
    HuntSize {
        /// The map's width.
        width: usize,
        /// The map's height.
        height: usize,
    },
    /// A hunt's key or lair shares this cell with the other, the start or the goal.
    #[error("the key and the lair each need a cell to themselves, and x={}, y={} is taken", .0.x, .0.y)]
    SharedCell(Cell),
    /// The hunter catches the player on every way to the key and then the goal.
    #[error("this hunt cannot be won: the hunter catches you on every way to the key and the goal")]
    Unwinnable,
    /// No maze that was drawn made a hunt that can be won, and only by a detour.
    #[error("found no hunt in mazes of this kind; they need more room or more loops")]
    NoHunt,
    /// The search for a hunt with this detour used up its budget of work.
    #[error("gave up on a detour of {wanted}; the search got as far as {longest}")]
    NoDetour {
        /// The detour asked for.
        wanted: usize,
        /// The detour of the hardest level that it came to.
        longest: usize,
    },
}
