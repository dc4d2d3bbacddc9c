//! The command that brings a game back.

use std::path::Path;

use dungeon_core::Hunt;
use encoding_rs::Encoding;
use itertools::Itertools;

use super::{flags::PlayFlags, level::LevelOrigin, session::Session};
use crate::{display::escape, dungeon::fresh};

/// A piped map of up to this many cells, and so any hunt, goes into the command.
const EMBEDDED_CELLS: usize = Hunt::MOST_CELLS;

/// For a game that was saved at `path`.
pub fn from_file(path: &Path) -> String {
    let name = escape(&path.to_string_lossy()).into_owned();
    format!("To go on from here, run:\n{}", command([flag("--save", Some(as_argument(&name)))]))
}

/// For a run that is over. Its file, if it has one, keeps the scores.
pub fn after_run(is_saved: bool) -> String {
    let file = flag("--save", is_saved.then_some("ANOTHER_FILE"));
    format!("The run is over. To start another, run:\n{}", command([Some("--hunt".into()), file]))
}

/// For a game that was not saved. Unless `args` made its level, they say nothing about it.
pub fn from_flags(args: Option<&PlayFlags>, session: &Session) -> String {
    let level = &session.level;
    let map = level.start.map();
    let LevelOrigin { seed, loops, detour, number } = level.origin;
    let hunt = level.game.hunt();
    let mut flags = vec![hunt.map(|_| "--hunt".to_owned())];
    let mut how = "run";
    let mut pipe = String::new();
    let file = args.and_then(|args| reusable_name(args.map_flags.path()?));
    if let Some(seed) = seed {
        flags.push(flag("--seed", Some(seed)));
        flags.push(flag("--width", Some(map.width())));
        flags.push(flag("--height", Some(map.height())));
        flags.push(flag(
            "--loops",
            Some(loops).filter(|&loops| loops != fresh::default_loops(hunt.is_some())),
        ));
        flags.push(flag("--detour", detour));
    } else if file.is_none() && map.width() * map.height() <= EMBEDDED_CELLS {
        let text = hunt.map_or_else(|| map.to_string(), Hunt::level);
        pipe = format!("printf '%s\\n' '{}' | ", text.replace('\n', "' '"));
        flags.push(flag("-i", Some("-")));
    } else {
        if file.is_none() {
            how = "pipe the same map into";
        }
        flags.push(flag("-i", file.as_deref().or(Some("-"))));
        flags.extend(args.into_iter().flat_map(reading_flags));
    }
    match args {
        // A hunt that came as JSON has no mark for its goal.
        Some(args) if hunt.is_none() || pipe.is_empty() => flags.extend(place_flags(args)),
        None if session.has_moved_on => {}
        _ => flags.extend(places(session)),
    }
    flags.push(session.no_map.then(|| "--no-map".to_owned()));
    flags.push(flag("--level", Some(number).filter(|&number| number > 1)));
    let scores = level.earlier_scores.iter().join(",");
    flags.push((!scores.is_empty()).then(|| format!("--scores {scores}")));
    flags.push(flag("--moves", Some(level.record()).filter(|moves| !moves.is_empty())));
    format!("To go on from here, {how}:\n{pipe}{}", command(flags))
}

fn reading_flags(args: &PlayFlags) -> [Option<String>; 4] {
    let map_flags = &args.map_flags;
    [
        flag("--walls", map_flags.walls.as_ref()),
        flag("--floor", map_flags.floor.as_ref()),
        flag("--sheet", map_flags.file.sheet.as_ref()),
        flag("--encoding", map_flags.file.encoding.map(Encoding::name)),
    ]
}

fn place_flags(args: &PlayFlags) -> [Option<String>; 4] {
    [
        flag("--x", args.map_flags.x),
        flag("--y", args.map_flags.y),
        flag("--facing", args.map_flags.facing),
        flag("--to", args.goal.to),
    ]
}

/// The start and the goal, spelt out.
fn places(session: &Session) -> [Option<String>; 4] {
    let start = &session.level.start;
    [
        flag("--x", Some(start.cell().x)),
        flag("--y", Some(start.cell().y)),
        flag("--facing", Some(start.facing())),
        flag("--to", Some(session.level.game.goal())),
    ]
}

/// A file counts only if it can be read again, and named in a command that is safe to print.
fn reusable_name(path: &Path) -> Option<String> {
    let is_reusable = path.is_file() && !path.starts_with("/dev") && path != "-";
    path.to_str().filter(|&name| is_reusable && escape(name) == name).map(as_argument)
}

/// A file's name, such that it is not taken for a flag.
fn as_argument(name: &str) -> String {
    format!("{}{name}", if name.starts_with('-') { "./" } else { "" })
}

fn command(flags: impl IntoIterator<Item = Option<String>>) -> String {
    format!("parlor dungeon play {}", flags.into_iter().flatten().join(" "))
}

fn flag(name: &str, value: Option<impl ToString>) -> Option<String> {
    Some(format!("{name} {}", shlex::try_quote(&value?.to_string()).ok()?))
}
