//! Drawing the game: the view and the automap side by side, with lines of text below them.

mod automap;
mod buffer;
mod dialog;
mod palette;
mod status;
mod things;
mod view;

use dungeon_core::{Canvas, Frame, Size};

use self::{
    buffer::{Rect, ScreenBuffer},
    palette::Palette,
};
use super::session::Session;

pub struct Screen {
    /// Kept from one draw to the next.
    canvas: Canvas,
    palette: Palette,
}

impl Screen {
    pub fn new(has_colour: bool) -> Self {
        Self { canvas: Canvas::new(Size::FRAME), palette: Palette { has_colour } }
    }

    /// The lines of a window of this size. What they show counts as explored from now on.
    pub fn draw(&mut self, session: &mut Session, width: usize, height: usize) -> Vec<String> {
        let mut buffer = ScreenBuffer::new(width, height);
        let lines = status::lines(session, width, self.palette);
        let least_height = Frame::HEIGHT + lines.len();
        if width < Frame::WIDTH || height < least_height {
            let request =
                format!("Enlarge the window to {}×{least_height}, or press q.", Frame::WIDTH);
            buffer.paragraph(Rect { x: 0, y: 0, width, height }, &request);
            return buffer.lines();
        }
        let scene = Rect { x: 0, y: 0, width, height: height - lines.len() };
        for (y, line) in (scene.height..).zip(&lines) {
            buffer.print(width.saturating_sub(line.width()) / 2, y, line);
        }

        // The automap has columns of its own, as anywhere over the view it would hide a way.
        let shows_map = !session.no_map && !session.hides_map;
        let map_room = match session.level.origin.detour {
            _ if !shows_map => 0,
            // Such a level is thought out on the map, so that comes first.
            Some(_) => width - Frame::WIDTH,
            None => (width / 3).min(width - Frame::WIDTH),
        };
        let map_width = automap::width(session.level.start.map(), map_room);
        let beside_map = Rect { width: width - map_width, ..scene };
        let largest = if session.shows_frame { Size::FRAME } else { Size::LARGEST };
        let view = beside_map.centred(largest.width(), largest.height());
        self.look(session, view);

        let level = &session.level;
        view::draw(&self.canvas, &level.game, self.palette, view, &mut buffer);
        if map_width > 0 {
            let area = Rect { x: beside_map.width, width: map_width, ..scene };
            automap::draw(level, self.palette, area, &mut buffer);
        }
        let room = if beside_map.width >= dialog::LEAST_WIDTH { beside_map } else { scene };
        dialog::draw(session, self.palette, room, &mut buffer);
        buffer.lines()
    }

    /// Draws on the canvas what the player sees in `area`.
    fn look(&mut self, session: &mut Session, area: Rect) {
        let size = Size::new(area.width, area.height).expect("the window holds a frame");
        if self.canvas.size() != size {
            self.canvas = Canvas::new(size);
        }
        let level = &mut session.level;
        level.explored.visit(&level.game);
        level.explored.look(&mut self.canvas);
    }
}
