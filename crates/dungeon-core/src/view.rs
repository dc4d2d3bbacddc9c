use crate::Frame;

// From the build script: the `PLACES` (ahead, right) of the cells in sight, the `COLUMNS` that
// their walls cover, the different `PICTURES` as (text, depths), and for each set of walls the
// index of its picture, `PICTURE_OF`, and a bit for each place that it gives away,
// `REVEALED_BY`.
include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

/// Which of the thirteen cells in sight are walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    /// A bit for each of `PLACES`.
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
    pub fn frame(self) -> Frame {
        Frame(self.picture().0)
    }

    /// How many cells ahead the wall is that shows at this place of the frame, if one does.
    pub fn depth(self, column: usize, row: usize) -> Option<usize> {
        let depth = self.picture().1.lines().nth(row)?.chars().nth(column)?;
        depth.to_digit(10).map(|depth| depth as usize)
    }

    /// The cells that the frame gives away, as (ahead, right): it would look different if one of
    /// them changed between wall and floor.
    pub(crate) fn revealed(self) -> impl Iterator<Item = (isize, isize)> {
        let revealed = REVEALED_BY[usize::from(self.walls)];
        let shows = move |bit: &usize| revealed >> bit & 1 == 1;
        (0..PLACES.len()).filter(shows).map(|bit| PLACES[bit])
    }

    /// The nearest wall in a column of the frame, as (ahead, right).
    pub(crate) fn wall_in(self, column: usize) -> Option<(isize, isize)> {
        let covers = |&bit: &usize| self.walls >> bit & 1 == 1 && COLUMNS[bit].contains(&column);
        (0..PLACES.len()).rfind(covers).map(|bit| PLACES[bit])
    }

    fn picture(self) -> (&'static str, &'static str) {
        PICTURES[usize::from(PICTURE_OF[usize::from(self.walls)])]
    }
}
