//! A hunt's rules and its end, in a box over the view.

use anstyle::AnsiColor;

use super::{
    buffer::{Rect, ScreenBuffer, StyledText, wrap},
    palette::Palette,
};
use crate::dungeon::play::session::Session;

const RULES: &str = "\
Fetch the key (K), then reach the goal (G).

A hunter (H) comes for you by the shortest way. It steps when you step, but rests on every third step. \
Turning is free.

If you meet, you are caught. To get past it, lead it round a loop. Every level can be won, and u \
takes a step back in time.

Press Enter to play.";

/// The columns of the box, where there is room.
pub const WIDTH: usize = 50;

/// The border, and a space on each side.
const MARGIN_COLUMNS: usize = 4;
const MARGIN_ROWS: usize = 2;

/// Draws the box in the middle of `room`, if there is anything to say.
pub fn draw(session: &Session, palette: Palette, room: Rect, buffer: &mut ScreenBuffer) {
    let Some(hunt) = session.level.game.hunt() else { return };
    let ending = |way_on| format!("{}\n\n{way_on}", session.level.score().replace(". ", ".\n"));
    let (title, colour, text) = if session.shows_rules {
        (" The hunt ", AnsiColor::Cyan, RULES.to_owned())
    } else if hunt.is_won() {
        (" You escaped ", AnsiColor::Green, ending("Press n for the next level."))
    } else if hunt.is_caught() {
        (" The hunter caught you ", AnsiColor::Red, ending("Press u to take a step back in time."))
    } else {
        return;
    };
    let width = WIDTH.min(room.width) - MARGIN_COLUMNS;
    let area = room.centred(width + MARGIN_COLUMNS, wrap(&text, width).len() + MARGIN_ROWS);
    buffer.border(area, &StyledText::new(title, palette.accent(colour)));
    buffer.paragraph(area.centred(width, area.height - MARGIN_ROWS), &text);
}
