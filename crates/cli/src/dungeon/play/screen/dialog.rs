//! A hunt's rules and its end, in a box over the view.

use anstyle::AnsiColor;
use dungeon_core::Hunt;

use super::{
    buffer::{Rect, ScreenBuffer, StyledText, wrap},
    palette::Palette,
};
use crate::dungeon::play::{level::Level, session::Session};

const RULES: &str = "\
Fetch the key (K), then reach the goal (G).

The hunter (H) steps when you step, but rests on every third step. Turning is free.

It takes the shortest way to you. If two are equally short, it prefers north, then east, south and \
west.

If you meet, you are caught. To get past it, lead it round a loop. Every level can be won, and u \
undoes a step.

Press Enter to play.";

/// The columns of the box, where there is room.
const WIDTH: usize = 50;
/// With fewer columns than this beside the automap, the box covers it. A run's table fits in them.
pub const LEAST_WIDTH: usize = 36;

/// The border, and a space on each side.
const MARGIN_COLUMNS: usize = 4;
const MARGIN_ROWS: usize = 2;

/// Draws the box in the middle of `room`, if there is anything to say.
pub fn draw(session: &Session, palette: Palette, room: Rect, buffer: &mut ScreenBuffer) {
    let level = &session.level;
    let Some(hunt) = level.game.hunt() else { return };
    let width = WIDTH.min(room.width) - MARGIN_COLUMNS;
    let summary = level.summary().replace(". ", ".\n");
    let (title, colour, text) = if session.shows_rules {
        (" The hunt ", AnsiColor::Cyan, RULES.to_owned())
    } else if hunt.is_won() {
        let fits = |text: &String| {
            text.lines().next().is_some_and(|heading| heading.len() <= width)
                && wrap(text, width).len() + MARGIN_ROWS <= room.height
        };
        let with_prompt = |score| format!("{score}\n\n{}", prompt_after_win(level));
        let text = level.run_table().map(with_prompt).filter(fits);
        (" You escaped ", AnsiColor::Green, text.unwrap_or_else(|| with_prompt(summary)))
    } else if hunt.is_caught() {
        let text = format!("{summary}\n\nPress u to undo a step.");
        (" The hunter caught you ", AnsiColor::Red, text)
    } else {
        return;
    };
    let area = room.centred(width + MARGIN_COLUMNS, wrap(&text, width).len() + MARGIN_ROWS);
    buffer.border(area, &StyledText::new(title, palette.accent(colour)));
    buffer.paragraph(area.centred(width, area.height - MARGIN_ROWS), &text);
}

fn prompt_after_win(level: &Level) -> String {
    if level.is_last() {
        "That was the last level. The run is over, and q quits.".to_owned()
    } else {
        format!("Press n for level {} of {}.", level.next_number(), Hunt::LEVELS)
    }
}
