//! The lines below the view: how the game stands, where the hunter is, and the keys.

use std::cmp::Ordering;

use anstyle::{AnsiColor, Style};
use dungeon_core::{Cell, Hunt, Move};
use itertools::Itertools;

use super::{
    buffer::StyledText,
    palette::Palette,
    things::{GOAL, HUNTER, KEY},
};
use crate::{
    display::plural,
    dungeon::play::session::{Remark, Session},
};

/// From so many steps away, the hunter's line is a warning.
const DANGER: usize = 3;

pub fn lines(session: &Session, width: usize, palette: Palette) -> Vec<StyledText> {
    let mut lines = vec![status_line(session, width, palette)];
    lines.extend(session.level.game.hunt().map(|hunt| hunter_line(hunt, width, palette)));
    lines.push(key_bar(session, width, palette));
    lines
}

fn status_line(session: &Session, width: usize, palette: Palette) -> StyledText {
    let level = &session.level;
    let game = &level.game;
    let steps = plural(game.steps(), "step", "steps");
    if game.is_won() {
        let score = match session.remark {
            Remark::NotSaved => "You won, but it was not saved.".to_owned(),
            _ => first_that_fits([level.summary(), format!("You won in {steps}.")], width),
        };
        return StyledText::new(&score, palette.accent(GOAL.text_colour));
    }
    let mut sentences = Vec::new();
    if game.hunt().is_some() {
        sentences.push(format!("Level {}.", level.origin.number));
        sentences.push(format!("{steps}, par {}.", game.fewest_steps()));
    } else {
        sentences.push(format!("{steps}."));
    }
    sentences.push(format!("Facing {}.", game.pose().facing()));
    sentences.push(remark(session));
    // A narrow window keeps the last.
    let lines = (0..sentences.len()).map(|dropped| sentences[dropped..].join("  "));
    StyledText::plain(&first_that_fits(lines, width))
}

fn remark(session: &Session) -> String {
    let game = &session.level.game;
    let (wanted, cell) = match game.hunt() {
        Some(hunt) if !hunt.has_key() => (KEY.name, hunt.key()),
        _ => (GOAL.name, game.goal()),
    };
    match session.remark {
        _ if game.is_caught() => "You are caught.".into(),
        Remark::Hint(None) => "Hint: no way wins. Press u.".into(),
        Remark::Hint(Some(Move::Left)) => "Hint: turn left.".into(),
        Remark::Hint(Some(Move::Right)) => "Hint: turn right.".into(),
        Remark::Hint(Some(_)) => "Hint: go forward.".into(),
        Remark::Blocked => "A wall is in the way.".into(),
        Remark::NothingToUndo => "There is no step to undo.".into(),
        Remark::NotSaved | Remark::Bearing if session.no_map => format!("Find the {wanted}."),
        Remark::NotSaved | Remark::Bearing => {
            format!("The {wanted} lies {}.", bearing(game.pose().cell(), cell))
        }
    }
}

fn hunter_line(hunt: &Hunt, width: usize, palette: Palette) -> StyledText {
    let distance = match hunt.hunter_distance() {
        _ if hunt.is_won() || hunt.is_caught() => return StyledText::default(),
        None => return StyledText::plain("The hunter cannot reach you."),
        Some(distance) => distance,
    };
    let (rest, rest_in_short) = match hunt.steps_before_rest() {
        0 => ("It rests on your next step.".into(), "rests now".into()),
        steps => (
            format!("It rests after {}.", plural(steps, "more step", "more steps")),
            format!("rests in {steps}"),
        ),
    };
    let long = format!("The hunter is {} away.  {rest}", plural(distance, "step", "steps"));
    let line = first_that_fits([long, format!("Hunter {distance} away, {rest_in_short}.")], width);
    let style = if distance <= DANGER { palette.accent(HUNTER.text_colour) } else { Style::new() };
    let line = StyledText::new(&line, style);
    let key = StyledText::new("You have the key.  ", palette.accent(KEY.text_colour));
    if hunt.has_key() && key.width() + line.width() <= width { key.then(&line) } else { line }
}

/// The keys in the order in which a newcomer needs them: as many as fit, and the one that quits.
fn key_bar(session: &Session, width: usize, palette: Palette) -> StyledText {
    let game = &session.level.game;
    let is_hunt = game.hunt().is_some();
    let is_playing = !game.is_won() && !game.is_caught();
    let keys = [
        ("↑↓", "walk", is_playing),
        ("←→", "turn", is_playing),
        ("n", if is_hunt { "next level" } else { "a larger maze" }, session.level.can_move_on()),
        ("u", "undo", is_hunt),
        ("?", "hint", is_playing),
        ("i", "rules", is_hunt),
        (", .", "step sideways", is_playing),
        ("m", "map", is_playing && !session.no_map),
        ("v", "view size", is_playing),
    ];
    let item = |key, meaning: &str| {
        StyledText::new(key, palette.accent(AnsiColor::Cyan)).then(&StyledText::plain(meaning))
    };
    let quit = item("q", " quit");
    let mut bar = StyledText::default();
    for (key, meaning, _) in keys.into_iter().filter(|&(_, _, applies)| applies) {
        let item = item(key, &format!(" {meaning}  "));
        if bar.width() + item.width() + quit.width() > width {
            break;
        }
        bar = bar.then(&item);
    }
    bar.then(&quit)
}

/// The first of `lines` that is at most `width` long, or else the last.
fn first_that_fits(lines: impl IntoIterator<Item = String>, width: usize) -> String {
    let fits = |line: &String| line.chars().count() <= width;
    lines.into_iter().find_or_last(fits).unwrap_or_default()
}

fn bearing(from: Cell, to: Cell) -> String {
    let side = |ordering, less, more| match ordering {
        Ordering::Less => Some(less),
        Ordering::Equal => None,
        Ordering::Greater => Some(more),
    };
    [side(to.y.cmp(&from.y), "north", "south"), side(to.x.cmp(&from.x), "west", "east")]
        .into_iter()
        .flatten()
        .join("-")
}
