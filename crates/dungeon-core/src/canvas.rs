mod drawing;
mod lens;
mod ray;
mod sight;
mod strip;

use alloc::{vec, vec::Vec};
use core::{fmt, str};

use self::{
    drawing::{paint, trace},
    lens::Lens,
    ray::Place,
    sight::Sight,
    strip::Strip,
};
use crate::{Pose, Sighting, Size, View};

/// A first-person picture of any [`Size`], which knows what it shows.
///
/// At 30×10 it is the published [`Frame`](crate::Frame). Any other size is computed from the same
/// perspective, and sees farther the larger it is. Only [`Canvas::new`] allocates, so keep the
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
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Canvas {
    lens: Lens,
    /// ASCII lines, with newlines between them.
    text: Vec<u8>,
    walls: Walls,
    sight: Sight,
}

/// Which wall is where in the picture.
#[derive(Clone)]
enum Walls {
    Published(View),
    /// One for each column.
    Computed(Vec<Option<Strip>>),
}

impl Canvas {
    /// A blank canvas.
    pub fn new(size: Size) -> Self {
        let lens = Lens::new(size);
        let walls = match size {
            Size::FRAME => Walls::Published(View::new(|_, _| false)),
            _ => Walls::Computed(vec![None; size.width()]),
        };
        let text = vec![vec![b' '; size.width()]; size.height()].join(&b'\n');
        Self { lens, text, walls, sight: Sight::new(lens) }
    }

    /// Its columns and rows.
    pub const fn size(&self) -> Size {
        self.lens.size
    }

    /// Replaces the picture with what `pose` sees.
    pub fn draw(&mut self, pose: &Pose) {
        self.sight.clear();
        match &mut self.walls {
            Walls::Published(view) => {
                *view = pose.view();
                self.text.copy_from_slice(view.frame().as_str().as_bytes());
                for (ahead, right) in pose.in_frame() {
                    self.sight.look(pose, ahead.unsigned_abs(), right);
                }
            }
            Walls::Computed(strips) => {
                trace(self.lens, strips, |ahead, right| self.sight.look(pose, ahead, right));
                paint(self.lens.size, strips, &mut self.text);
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
            Walls::Published(view) => view.depth(column, row),
            Walls::Computed(strips) => {
                let strip = (*strips.get(column)?)?;
                let height = self.size().height();
                let (top, bottom) = strip.ends(height);
                let is_covered = row < height && (top..=bottom).contains(&row.cast_signed());
                is_covered.then_some(strip.place.ahead)
            }
        }
    }

    /// The map's cells that are in sight, floor and wall, but for the player's own. They come from
    /// far to near, so sprites that are drawn in this order cover each other rightly.
    pub fn sightings(&self) -> impl Iterator<Item = Sighting> {
        self.sight.sightings(self.lens)
    }

    /// Whether `column` is in the picture, with no wall there that is nearer than `sighting`.
    pub fn shows(&self, sighting: &Sighting, column: usize) -> bool {
        let wall = match &self.walls {
            _ if column >= self.size().width() => return false,
            Walls::Published(view) => view.wall_in(column).map(|(ahead, right)| Place {
                ahead: ahead.unsigned_abs(),
                aside: right.unsigned_abs(),
            }),
            Walls::Computed(strips) => strips[column].map(|strip| strip.place),
        };
        let place = Place { ahead: sighting.ahead, aside: sighting.right.unsigned_abs() };
        wall.is_none_or(|wall| wall >= place)
    }

    /// Stands the lines of `sprite` on the floor in the middle of `sighting`'s rectangle, and gives
    /// each character that shows as (column, row, character). Spaces are transparent.
    pub fn place(
        &self,
        sighting: &Sighting,
        sprite: &str,
    ) -> impl Iterator<Item = (usize, usize, char)> {
        let width = sprite.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let left = (sighting.columns.start + sighting.columns.end - width.cast_signed()) / 2;
        let top = sighting.rows.end - sprite.lines().count().cast_signed();
        let characters = (top..).zip(sprite.lines()).flat_map(move |(row, line)| {
            (left..).zip(line.chars()).map(move |(column, ink)| (column, row, ink))
        });
        characters.filter_map(|(column, row, ink)| {
            let column = usize::try_from(column).ok()?;
            let row = usize::try_from(row).ok()?;
            let shows = ink != ' ' && row < self.size().height() && self.shows(sighting, column);
            shows.then_some((column, row, ink))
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
