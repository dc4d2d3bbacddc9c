mod drawing;
mod projection;
mod ray;
mod sprite;
mod strip;
mod visible;

use alloc::{string::String, vec, vec::Vec};
use core::{fmt, str};

use self::{
    drawing::{paint, trace},
    projection::{Offset, Projection},
    strip::Strip,
    visible::VisibleCells,
};
use crate::{Cell, Facing, Pose, Sighting, Size, View};

/// A first-person picture of any [`Size`], which knows what it shows.
///
/// At 30×10 it is the published [`Frame`](crate::Frame). Any other size is computed from the same
/// perspective, and sees farther the larger it is. Drawing allocates nothing, so keep the
/// canvas and draw on it again.
///
/// ```
/// use dungeon_core::{Canvas, Cell, Map, Pose};
///
/// let map: Map = "###\n#.#\n#.#\n#^#\n###".parse()?;
/// let mut canvas = Canvas::new("60x20".parse()?);
/// canvas.draw(&Pose::at_start(&map)?);
/// assert!(canvas.lines().all(|line| line.len() == 60));
///
/// let lair = canvas.sightings().find(|seen| seen.cell() == Cell::new(1, 1)).unwrap();
/// assert_eq!(lair.ahead(), 2);
/// assert!(canvas.place(&lair, "oo").eq([(29, 13, 'o'), (30, 13, 'o')]));
///
/// let monster = ["oo", "(o o)\n/VVV\\"];
/// let picture = canvas.with_sprites(|cell| if cell == lair.cell() { &monster } else { &[] });
/// assert!(picture.contains("(o o)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Canvas {
    projection: Projection,
    /// ASCII lines, with newlines between them.
    text: Vec<u8>,
    walls: WallsInView,
    visible: VisibleCells,
    /// Which way the player looks.
    facing: Facing,
}

/// Which wall is where in the picture.
#[derive(Clone)]
enum WallsInView {
    Published(View),
    /// One for each column.
    Computed(Vec<Option<Strip>>),
}

impl Canvas {
    /// A blank canvas.
    pub fn new(size: Size) -> Self {
        let projection = Projection::new(size);
        let walls = match size {
            Size::FRAME => WallsInView::Published(View::new(|_, _| false)),
            _ => WallsInView::Computed(vec![None; size.width()]),
        };
        let text = vec![vec![b' '; size.width()]; size.height()].join(&b'\n');
        Self {
            projection,
            text,
            walls,
            visible: VisibleCells::new(projection),
            facing: Facing::North,
        }
    }

    /// Its columns and rows.
    pub const fn size(&self) -> Size {
        self.projection.size
    }

    /// Replaces the picture with what `pose` sees.
    pub fn draw(&mut self, pose: &Pose) {
        self.visible.clear();
        self.facing = pose.facing();
        match &mut self.walls {
            WallsInView::Published(view) => {
                *view = pose.view();
                self.text.copy_from_slice(view.frame().as_str().as_bytes());
                for (ahead, right) in pose.in_frame() {
                    self.visible.look(pose, ahead.unsigned_abs(), right);
                }
            }
            WallsInView::Computed(strips) => {
                trace(self.projection, strips, |ahead, right| {
                    self.visible.look(pose, ahead, right)
                });
                paint(self.projection.size, strips, &mut self.text);
            }
        }
    }

    /// The lines with newlines between them, and none after the last.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.text).expect("all ink is ASCII")
    }

    /// The lines from the top, each as long as the canvas is wide.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = &str> + DoubleEndedIterator + Clone {
        let text = self.as_str();
        let width = self.size().width();
        (0..self.size().height()).map(move |row| &text[row * (width + 1)..][..width])
    }

    /// How many cells ahead the wall is that shows at this place, if one does.
    pub fn depth(&self, column: usize, row: usize) -> Option<usize> {
        match &self.walls {
            WallsInView::Published(view) => view.depth(column, row),
            WallsInView::Computed(strips) => {
                let strip = (*strips.get(column)?)?;
                let height = self.size().height();
                let (top, bottom) = strip.ends(height);
                let is_covered = row < height && (top..=bottom).contains(&row.cast_signed());
                is_covered.then_some(strip.offset.ahead)
            }
        }
    }

    /// Which way the face of the wall looks that shows at this place, if one does. A face toward
    /// the player looks the [opposite](Facing::opposite) way to the player. Shade such faces
    /// differently from those along the way, and side passages stand out.
    pub fn face(&self, column: usize, row: usize) -> Option<Facing> {
        self.depth(column, row)?;
        let is_front = match &self.walls {
            WallsInView::Published(view) => view.wall_in(column).is_some_and(|(ahead, right)| {
                let front = || self.projection.square(2 * ahead.unsigned_abs(), right).0;
                ahead > 0 && front().contains(&column.cast_signed())
            }),
            WallsInView::Computed(strips) => strips[column]?.is_front,
        };
        Some(match is_front {
            true => self.facing.opposite(),
            false if column < self.size().width() / 2 => self.facing.right(),
            false => self.facing.left(),
        })
    }

    /// The map's cells that are in sight, floor and wall, but for the player's own. They come from
    /// far to near, so sprites that are drawn in this order cover each other rightly.
    pub fn sightings(&self) -> impl Iterator<Item = Sighting> {
        self.visible.sightings(self.projection)
    }

    /// Whether `column` is in the picture, with no wall there that is nearer than `sighting`.
    pub fn shows(&self, sighting: &Sighting, column: usize) -> bool {
        let wall = match &self.walls {
            _ if column >= self.size().width() => return false,
            WallsInView::Published(view) => view.wall_in(column).map(|(ahead, right)| Offset {
                ahead: ahead.unsigned_abs(),
                aside: right.unsigned_abs(),
            }),
            WallsInView::Computed(strips) => strips[column].map(|strip| strip.offset),
        };
        let offset = Offset { ahead: sighting.ahead, aside: sighting.right.unsigned_abs() };
        wall.is_none_or(|wall| wall >= offset)
    }

    /// Stands the lines of `sprite` on the floor in the middle of `sighting`'s rectangle, and gives
    /// each character that shows as (column, row, character). Spaces are transparent.
    pub fn place(
        &self,
        sighting: &Sighting,
        sprite: &str,
    ) -> impl Iterator<Item = (usize, usize, char)> {
        self.stand(sighting, sprite).filter(|&(_, _, ink)| ink != ' ')
    }

    /// As [`Canvas::place`], for `art` in several sizes: it takes the largest that fits the
    /// rectangle, or else the smallest. Only the spaces at the ends of a line are transparent, so
    /// a figure hides what is behind it.
    pub fn place_fitting(
        &self,
        sighting: &Sighting,
        art: &[&str],
    ) -> impl Iterator<Item = (usize, usize, char)> {
        self.stand(sighting, sprite::fitting(art, sighting))
    }

    /// The finished picture, as [`Canvas::as_str`] with a [fitting](Canvas::place_fitting) sprite
    /// on each cell in sight for which `art_of` gives any art.
    pub fn with_sprites<'a>(&self, mut art_of: impl FnMut(Cell) -> &'a [&'a str]) -> String {
        let mut picture: Vec<char> = self.as_str().chars().collect();
        for sighting in self.sightings() {
            for (column, row, ink) in self.place_fitting(&sighting, art_of(sighting.cell)) {
                picture[row * (self.size().width() + 1) + column] = ink;
            }
        }
        String::from_iter(picture)
    }

    /// The characters of `sprite` that no wall hides, as (column, row, character).
    fn stand(
        &self,
        sighting: &Sighting,
        sprite: &str,
    ) -> impl Iterator<Item = (usize, usize, char)> {
        sprite::characters(sprite, sighting).filter_map(|(column, row, ink)| {
            let column = usize::try_from(column).ok()?;
            let row = usize::try_from(row).ok()?;
            (row < self.size().height() && self.shows(sighting, column))
                .then_some((column, row, ink))
        })
    }
}

impl fmt::Display for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Canvas(\n{self}\n)")
    }
}
