//! From the cells in sight to a frame.
//!
//! Of the thirteen cells five lie to the left, three straight ahead and five to the right, and no
//! side wall reaches past the middle of the frame. So each half of a frame depends on only eight
//! cells. All 256 pictures of each half are painted once, and a frame is two of them joined.

use std::{array, sync::LazyLock};

use crate::{
    Frame,
    art::{WALLS, Wall},
    frame::{HALF_WIDTH, Half},
};

/// The places (ahead, right) of the cells in sight, from left to right: a [`View`]'s bits.
#[rustfmt::skip]
const PLACES: [(isize, isize); 13] = [
    (3, -2), (3, -1), (2, -1), (1, -1), (0, -1),
    (3, 0), (2, 0), (1, 0),
    (3, 1), (2, 1), (1, 1), (0, 1), (3, 2),
];

/// For each half of the frame, the first of its eight bits.
const FIRST_BIT: [usize; 2] = [0, 5];

static HALVES: LazyLock<[[Half; 256]; 2]> = LazyLock::new(|| {
    [0, 1].map(|side| {
        array::from_fn(|bits| View { walls: (bits as u16) << FIRST_BIT[side] }.paint_half(side))
    })
});

/// Which of the thirteen cells in sight are walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    walls: u16,
}

impl View {
    /// The view in which `is_wall(ahead, right)` tells what stands so many cells ahead (0 to 3)
    /// and to the right (-2 to 2). This draws a world of your own, without a [`Map`](crate::Map).
    pub fn new(mut is_wall: impl FnMut(isize, isize) -> bool) -> Self {
        let walls = PLACES.map(|(ahead, right)| is_wall(ahead, right));
        Self { walls: walls.iter().rfold(0, |bits, &wall| bits << 1 | u16::from(wall)) }
    }

    /// The picture of the view. This never allocates.
    #[inline]
    pub fn frame(self) -> Frame {
        let [left, right] =
            [0, 1].map(|side| &HALVES[side][usize::from(self.walls >> FIRST_BIT[side]) % 256]);
        Frame::join(left, right)
    }

    /// How many cells ahead the wall is that shows at this place of the frame, if one does.
    pub fn depth(self, column: usize, row: usize) -> Option<usize> {
        let covers = |wall: &Wall| {
            column < Frame::WIDTH && row < Frame::HEIGHT && wall.ink(column, row).is_some()
        };
        self.far_to_near().rfind(covers).map(|wall| wall.ahead.unsigned_abs())
    }

    /// The cells that the frame gives away, as (ahead, right): it would look different if one of
    /// them changed between wall and floor.
    pub(crate) fn revealed(self) -> impl Iterator<Item = (isize, isize)> {
        let frame = self.frame();
        let shows = move |&bit: &usize| Self { walls: self.walls ^ (1 << bit) }.frame() != frame;
        (0..PLACES.len()).filter(shows).map(|bit| PLACES[bit])
    }

    fn paint_half(self, side: usize) -> Half {
        let mut half = [*b"               \n"; Frame::HEIGHT];
        for wall in self.far_to_near() {
            for (row, line) in half.iter_mut().enumerate() {
                for (column, byte) in (side * HALF_WIDTH..).zip(&mut line[..HALF_WIDTH]) {
                    *byte = wall.ink(column, row).unwrap_or(*byte);
                }
            }
        }
        half
    }

    fn far_to_near(self) -> impl DoubleEndedIterator<Item = Wall> {
        WALLS.into_iter().filter(move |wall| {
            let bit = PLACES.iter().position(|&place| place == (wall.ahead, wall.right));
            bit.is_some_and(|bit| (self.walls >> bit) & 1 == 1)
        })
    }
}
