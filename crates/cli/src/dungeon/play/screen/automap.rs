//! What the player has seen, from above.

use dungeon_core::Cell;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Paragraph, Widget},
};

use super::Screen;
use crate::dungeon::minimap::window;

/// Two characters to a cell makes it about square.
const CELL_WIDTH: u16 = 2;

/// The columns, and the rows, that a box's border takes.
const BORDER: u16 = 2;

impl Screen<'_> {
    /// Draws it in the top right corner of `room`, and no larger than the map needs.
    pub(super) fn draw_automap(&self, room: Rect, buffer: &mut Buffer) {
        let pose = self.session.level.game.pose();
        let across = room.width.saturating_sub(BORDER) / CELL_WIDTH;
        let down = room.height.saturating_sub(BORDER);
        let columns = window(pose.map().width(), pose.cell().x, across.into());
        let rows = window(pose.map().height(), pose.cell().y, down.into());
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let width = columns.len() as u16 * CELL_WIDTH + BORDER;
        let area = Rect::new(room.right() - width, room.y, width, rows.len() as u16 + BORDER);
        let line = |y| Line::from_iter(columns.clone().map(|x| self.symbol(Cell::new(x, y))));
        let block = Block::bordered().border_type(BorderType::Rounded).title(" Map ".bold());
        Clear.render(area, buffer);
        Paragraph::new(Vec::from_iter(rows.map(line))).block(block).render(area, buffer);
    }

    fn symbol(&self, cell: Cell) -> Span<'static> {
        let game = &self.session.level.game;
        let pose = game.pose();
        match game.has_seen(cell) {
            false => Span::raw("  "),
            true if cell == pose.cell() => {
                Span::styled(format!("{} ", pose.facing().arrow()), self.accent(Color::Cyan))
            }
            true if cell == game.goal() => Span::styled("G ", self.accent(Color::Yellow)),
            true if pose.map().is_wall(cell) => Span::raw("██"),
            true => "· ".dim(),
        }
    }
}
