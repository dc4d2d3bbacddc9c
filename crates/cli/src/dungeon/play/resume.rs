//! The command that brings a game back, which is all the saving there is.

use std::path::Path;

use dungeon_core::Game;
use encoding_rs::Encoding;
use itertools::Itertools;

use super::Args;
use crate::output::{escape, plural};

/// A piped map of up to this many cells goes into the command.
const EMBEDDED_CELLS: usize = 2_500;

/// Where the map came from.
pub enum Origin {
    Seed(u64),
    File(String),
    Pipe,
}

impl Origin {
    /// A file counts only if it can be read again, and named in a command that is safe to print.
    pub fn of_file(path: Option<&Path>) -> Self {
        let lasting = path
            .filter(|path| path.is_file() && !path.starts_with("/dev") && *path != Path::new("-"));
        let name = lasting.and_then(Path::to_str).filter(|name| escape(name) == *name);
        name.map_or(Self::Pipe, |name| {
            Self::File(format!("{}{name}", if name.starts_with('-') { "./" } else { "" }))
        })
    }
}

pub fn instructions(args: &Args, origin: &Origin, game: &Game) -> String {
    let (setting, map) = (&args.setting, game.pose().map());
    let is_embedded =
        matches!(origin, Origin::Pipe) && map.width() * map.height() <= EMBEDDED_CELLS;
    let (seed, input) = match origin {
        Origin::Seed(seed) => (Some(seed), None),
        Origin::File(name) => (None, Some(name.as_str())),
        Origin::Pipe => (None, Some("-")),
    };
    let flags = [
        flag("-i", input),
        flag("--walls", setting.walls.as_ref().filter(|_| !is_embedded)),
        flag("--sheet", setting.file.sheet.as_ref().filter(|_| !is_embedded)),
        flag("--encoding", setting.file.encoding.filter(|_| !is_embedded).map(Encoding::name)),
        flag("--seed", seed),
        flag("--width", seed.and(Some(args.width))),
        flag("--height", seed.and(Some(args.height))),
        flag("--x", setting.x),
        flag("--y", setting.y),
        flag("--facing", setting.facing),
        flag("--to", args.goal.to),
        flag("--moves", Some(game.moves()).filter(|moves| !moves.is_empty())),
    ];
    let command = format!("parlor dungeon play {}", flags.into_iter().flatten().join(" "));
    let (how, command) = match origin {
        _ if is_embedded => (
            "run",
            format!("printf '%s\\n' '{}' | {command}", map.to_string().replace('\n', "' '")),
        ),
        Origin::Pipe => ("pipe the same map into", command),
        _ => ("run", command),
    };
    format!(
        "Stopped after {}. To go on from here, {how}:\n{command}",
        plural(game.steps(), "step", "steps")
    )
}

fn flag(name: &str, value: Option<impl ToString>) -> Option<String> {
    Some(format!("{name} {}", shlex::try_quote(&value?.to_string()).ok()?))
}
