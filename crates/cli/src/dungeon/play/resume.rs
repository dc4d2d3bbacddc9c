//! The command that brings a game back.

use std::path::Path;

use encoding_rs::Encoding;
use itertools::Itertools;

use super::{Args, session::Session};
use crate::output::escape;

/// A piped map of up to this many cells goes into the command.
const EMBEDDED_CELLS: usize = 2_500;

/// For a game that was saved at `path`.
pub fn from_file(path: &Path) -> String {
    let name = escape(&path.to_string_lossy()).into_owned();
    format!("To go on from here, run:\n{}", command([flag("--save", Some(as_argument(&name)))]))
}

/// For a game that was not saved. Unless `args` made its level, they say nothing about it.
pub fn from_flags(args: Option<&Args>, session: &Session) -> String {
    let level = &session.level;
    let map = level.start.map();
    let mut flags = Vec::new();
    let mut how = "run";
    let mut pipe = String::new();
    let file = args.and_then(|args| lasting(args.setting.path()?));
    if let Some(seed) = level.seed {
        flags.push(flag("--seed", Some(seed)));
        flags.push(flag("--width", Some(map.width())));
        flags.push(flag("--height", Some(map.height())));
        flags.push(flag("--loops", Some(level.loops).filter(|&loops| loops > 0)));
    } else if file.is_none() && map.width() * map.height() <= EMBEDDED_CELLS {
        pipe = format!("printf '%s\\n' '{}' | ", map.to_string().replace('\n', "' '"));
        flags.push(flag("-i", Some("-")));
    } else {
        if file.is_none() {
            how = "pipe the same map into";
        }
        flags.push(flag("-i", file.as_deref().or(Some("-"))));
        flags.extend(args.into_iter().flat_map(reading_flags));
    }
    match args {
        Some(args) => flags.extend(place_flags(args)),
        None if session.has_moved_on => {}
        None => flags.extend(places(session)),
    }
    flags.push(session.no_map.then(|| "--no-map".to_owned()));
    flags.push(flag("--moves", Some(level.game.moves()).filter(|moves| !moves.is_empty())));
    format!("To go on from here, {how}:\n{pipe}{}", command(flags))
}

fn reading_flags(args: &Args) -> [Option<String>; 4] {
    let setting = &args.setting;
    [
        flag("--walls", setting.walls.as_ref()),
        flag("--floor", setting.floor.as_ref()),
        flag("--sheet", setting.file.sheet.as_ref()),
        flag("--encoding", setting.file.encoding.map(Encoding::name)),
    ]
}

fn place_flags(args: &Args) -> [Option<String>; 4] {
    [
        flag("--x", args.setting.x),
        flag("--y", args.setting.y),
        flag("--facing", args.setting.facing),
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
fn lasting(path: &Path) -> Option<String> {
    let is_lasting = path.is_file() && !path.starts_with("/dev") && path != "-";
    path.to_str().filter(|&name| is_lasting && escape(name) == name).map(as_argument)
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
