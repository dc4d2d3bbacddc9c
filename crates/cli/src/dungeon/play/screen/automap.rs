//! What the window has shown, from above, with a legend below it where there is room.

use anstyle::{AnsiColor, Style};
use dungeon_core::{Cell, Map};

use super::{
    buffer::{Rect, ScreenBuffer, StyledText},
    palette::Palette,
    things::{self, HUNTER, Thing},
};
use crate::dungeon::{minimap::window, play::level::Level};

/// The columns, and the rows, that the border takes.
const BORDER: usize = 2;

/// With fewer columns than this there is no automap, and none is narrower.
const LEAST_WIDTH: usize = 9;

const PLAYER_COLOUR: AnsiColor = AnsiColor::Cyan;

/// How many of `room` columns the automap of `map` takes.
pub fn width(map: &Map, room: usize) -> usize {
    if room < LEAST_WIDTH {
        return 0;
    }
    (map.width() * cell_width(map, room) + BORDER).clamp(LEAST_WIDTH, room)
}

/// Two columns to a cell makes it about square, but to see more of the map matters more.
fn cell_width(map: &Map, room: usize) -> usize {
    if 2 * map.width() + BORDER <= room { 2 } else { 1 }
}

pub fn draw(level: &Level, palette: Palette, area: Rect, buffer: &mut ScreenBuffer) {
    let pose = level.game.pose();
    let map = pose.map();
    let cell_width = cell_width(map, area.width);
    let things = things::in_game(&level.game);
    let columns = window(map.width(), pose.cell().x, (area.width - BORDER) / cell_width);
    let rows = window(map.height(), pose.cell().y, area.height - BORDER);
    let frame = Rect { height: rows.len() + BORDER, ..area };
    buffer.border(frame, &StyledText::new(" Map ", Style::new().bold()));

    let player = (pose.facing().arrow(), palette.accent(PLAYER_COLOUR));
    let mark = |thing: &Thing| (thing.letter, palette.accent(thing.text_colour));
    let is_known = |thing: &Thing, cell| match *thing == HUNTER {
        true => level.explored.has_shown_hunter(),
        false => level.explored.has_shown(cell),
    };
    let symbol =
        |cell: Cell| match things.iter().find(|&&(thing, at)| at == cell && is_known(thing, at)) {
            _ if cell == pose.cell() && !level.game.is_caught() => player,
            Some((thing, _)) => mark(thing),
            None if !level.explored.has_shown(cell) => (' ', Style::new()),
            None if map.is_wall(cell) => ('█', Style::new()),
            None => ('·', Style::new().dimmed()),
        };
    for (row, y) in (area.y + 1..).zip(rows) {
        for (column, x) in (area.x + 1..).step_by(cell_width).zip(columns.clone()) {
            let (character, style) = symbol(Cell::new(x, y));
            let repeats = if character == '█' { cell_width } else { 1 };
            (column..column + repeats).for_each(|column| buffer.put(column, row, character, style));
        }
    }

    let legend = things.iter().map(|(thing, _)| (mark(thing), thing.name));
    for (y, ((character, style), name)) in (frame.y + frame.height..area.y + area.height)
        .zip([(player, "you")].into_iter().chain(legend))
    {
        buffer.put(area.x + 1, y, character, style);
        buffer.print(area.x + 3, y, &StyledText::plain(name));
    }
}
