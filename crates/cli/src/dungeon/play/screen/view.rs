//! The first-person view, shaded by distance, with a sign on the goal.

use dungeon_core::{Canvas, Size};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    style::{Color, Style},
};

use super::Screen;

/// Ink and wall, in the terminal's greys, from beside the player to where all walls look alike.
const SHADES: [(u8, u8); 7] =
    [(231, 242), (255, 240), (252, 238), (249, 236), (247, 235), (245, 234), (243, 233)];

/// Ink and ground where there is no wall.
const DARKNESS: (u8, u8) = (252, 16);

/// Without colour, walls up to the first of these distances are bold, and from the second on dim.
const NEAR: usize = 1;
const FAR: usize = 3;

/// The goal's signs from large to small, each with the columns that its cell needs for it. A `~` is
/// a space that hides what is behind it.
const SIGNS: [(usize, &str); 4] = [
    (26, ".----------.\n|<<~GOAL~>>|\n'----..----'\n     ||\n     ||"),
    (16, "<<~GOAL~>>"),
    (10, "<GOAL>"),
    (0, "<>"),
];

impl Screen<'_> {
    pub(super) fn draw_view(&mut self, room: Rect, buffer: &mut Buffer) {
        let largest = [Size::LARGEST.width(), Size::LARGEST.height()];
        let [width, height] = largest.map(|side| Constraint::Max(side as u16));
        let area = room.centered(width, height);
        let Ok(size) = Size::new(area.width.into(), area.height.into()) else { return };
        if self.canvas.size() != size {
            *self.canvas = Canvas::new(size);
        }
        let game = &self.session.level.game;
        self.canvas.draw(game.pose());

        let mut put = |column: usize, row: usize, ink: char, style: Style| {
            buffer[(area.x + column as u16, area.y + row as u16)].set_char(ink).set_style(style);
        };
        for (row, line) in self.canvas.lines().enumerate() {
            for (column, ink) in line.chars().enumerate() {
                put(column, row, ink, self.shade(self.canvas.depth(column, row)));
            }
        }
        let Some(goal) = self.canvas.sightings().find(|seen| seen.cell() == game.goal()) else {
            return;
        };
        let fitting = SIGNS.into_iter().find(|&(columns, _)| columns <= goal.columns().len());
        for (column, row, ink) in self.canvas.place(&goal, fitting.map_or("", |(_, sign)| sign)) {
            put(
                column,
                row,
                if ink == '~' { ' ' } else { ink },
                self.accent(Color::Yellow).not_dim(),
            );
        }
    }

    fn shade(&self, depth: Option<usize>) -> Style {
        if self.colour {
            let (ink, ground) = depth.map_or(DARKNESS, |depth| SHADES[depth.min(SHADES.len() - 1)]);
            return Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(ground));
        }
        match depth {
            Some(..=NEAR) => Style::new().bold(),
            Some(FAR..) => Style::new().dim(),
            _ => Style::new(),
        }
    }
}
