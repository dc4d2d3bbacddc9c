//! What the window has shown of a level, which is what the automap knows.

use dungeon_core::{Canvas, Cell, Facing, Hunt, Map, Pose};

use super::mode::GameMode;

pub struct Explored {
    map: Map,
    /// For each cell, row by row.
    is_shown: Vec<bool>,
    has_shown_hunter: bool,
    /// What is in sight depends on the window's size, so these wait for the next draw. A game that
    /// is resumed has all its past here.
    pending: Vec<Viewpoint>,
}

struct Viewpoint {
    cell: Cell,
    facing: Facing,
    hunter: Option<Cell>,
}

impl Explored {
    pub fn new(map: &Map) -> Self {
        let is_shown = vec![false; map.width() * map.height()];
        Self { map: map.clone(), is_shown, has_shown_hunter: false, pending: Vec::new() }
    }

    /// Counts the whole level as shown, with the hunter.
    pub fn reveal(&mut self) {
        self.is_shown.fill(true);
        self.has_shown_hunter = true;
    }

    /// Notes where the player of `game` is now.
    pub fn visit(&mut self, game: &GameMode) {
        let (cell, facing) = (game.pose().cell(), game.pose().facing());
        self.pending.push(Viewpoint { cell, facing, hunter: game.hunt().map(Hunt::hunter) });
    }

    /// Adds what `canvas` shows from each visit since the last time. It is left showing the last.
    pub fn look(&mut self, canvas: &mut Canvas) {
        for Viewpoint { cell, facing, hunter } in self.pending.drain(..) {
            canvas.draw(&Pose::new(&self.map, cell, facing).expect("the player has stood there"));
            for shown in canvas.sightings().map(|sighting| sighting.cell()).chain([cell]) {
                self.is_shown[shown.y * self.map.width() + shown.x] = true;
                self.has_shown_hunter |= hunter == Some(shown);
            }
        }
    }

    /// Whether `cell`, which must be on the map, has been in the window.
    pub fn has_shown(&self, cell: Cell) -> bool {
        self.is_shown[cell.y * self.map.width() + cell.x]
    }

    pub const fn has_shown_hunter(&self) -> bool {
        self.has_shown_hunter
    }
}
