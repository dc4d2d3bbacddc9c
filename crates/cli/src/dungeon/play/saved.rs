//! The format of a saved game. The map is rows of `#` and `.`, so that reading it takes no guess.

use std::num::NonZero;

use anyhow::{Context, Result, anyhow, bail, ensure};
use dungeon_core::{Cell, Facing, Game, Hunt, Map, Maze, Pose};
use serde::{Deserialize, Serialize};

use super::{
    action,
    level::{Level, LevelOrigin},
    mode::GameMode,
    run::{self, Score},
    session::Session,
};
use crate::progress;

const PLAIN_VERSION: u64 = 1;
/// Version 2 is a hunt too, without `scores` and `detour`.
const HUNT_VERSION: u64 = 3;

const WALL: u8 = b'#';
const FLOOR: u8 = b'.';

// A key that we do not know would be lost when the game is saved again.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    version: u64,
    map: Vec<String>,
    start: SavedPose,
    goal: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lair: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<NonZero<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<Score>>,
    moves: String,
    /// As text, because many tools round a JSON number this large.
    seed: Option<String>,
    loops: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    detour: Option<usize>,
    no_map: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPose {
    x: usize,
    y: usize,
    facing: Facing,
}

/// What every version has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

pub fn write(session: &Session) -> Result<String> {
    let Level { start, game, origin, earlier_scores, .. } = &session.level;
    let hunt = game.hunt();
    let symbol = |&is_wall: &bool| char::from(if is_wall { WALL } else { FLOOR });
    let saved = SavedGame {
        version: if hunt.is_some() { HUNT_VERSION } else { PLAIN_VERSION },
        map: start.map().rows().map(|row| row.iter().map(symbol).collect()).collect(),
        start: SavedPose { x: start.cell().x, y: start.cell().y, facing: start.facing() },
        goal: game.goal(),
        key: hunt.map(Hunt::key),
        lair: hunt.map(Hunt::lair),
        level: hunt.and(NonZero::new(origin.number)),
        scores: hunt.map(|_| earlier_scores.clone()),
        moves: session.level.record(),
        seed: origin.seed.map(|seed| seed.to_string()),
        loops: origin.loops,
        detour: origin.detour,
        no_map: session.no_map,
    };
    Ok(serde_json::to_string_pretty(&saved)? + "\n")
}

pub fn read(text: &str) -> Result<Session> {
    let Versioned { version } =
        serde_json::from_str(text).context("it is not a whole saved game")?;
    ensure!(
        version <= HUNT_VERSION,
        "a newer Parlor saved it, as version {version}, and this one reads up to version {HUNT_VERSION}"
    );
    progress::during("solving", || session(text)).context("it is damaged")
}

fn session(text: &str) -> Result<Session> {
    let saved: SavedGame = serde_json::from_str(text)?;
    let map = map(&saved.map)?;
    Maze::new(map.width(), map.height())?.with_loops(saved.loops)?;
    let SavedPose { x, y, facing } = saved.start;
    let start = Pose::new(&map, Cell::new(x, y), facing).context("start")?;
    let game = match (saved.version, saved.key, saved.lair, saved.level, saved.detour) {
        (PLAIN_VERSION, None, None, None, None) => {
            GameMode::Plain(Game::new(start, saved.goal).context("goal")?)
        }
        (2..=HUNT_VERSION, Some(key), Some(lair), Some(_), _) => {
            GameMode::Hunt(Hunt::new(start, saved.goal, key, lair)?)
        }
        _ => bail!("expected a plain game of version 1, or a hunt with a key, a lair and a level"),
    };
    let number = saved.level.map_or(1, NonZero::get);
    let scores = saved.scores.unwrap_or_default();
    run::check(&scores, number).context("scores")?;
    let actions = action::parse(&saved.moves, game.hunt().is_some())
        .map_err(|fault| anyhow!("moves: {}", fault.message))?;
    let seed = saved.seed.map(|seed| seed.parse()).transpose().context("seed")?;
    let origin = LevelOrigin { seed, loops: saved.loops, detour: saved.detour, number };
    let mut level = Level::new(game, origin, scores);
    for (index, action) in actions.into_iter().enumerate() {
        ensure!(level.act(action), "moves: move {} cannot be made on this map", index + 1);
    }
    Ok(Session::new(level, saved.no_map))
}

fn map(rows: &[String]) -> Result<Map> {
    let width = rows.first().map_or(0, String::len);
    for (y, row) in rows.iter().enumerate() {
        let is_whole = row.len() == width && row.bytes().all(|cell| cell == WALL || cell == FLOOR);
        ensure!(is_whole, "map: row {} is not {width} cells of # and .", y + 1);
    }
    Ok(Map::new(width, rows.len(), |cell| rows[cell.y].as_bytes()[cell.x] == WALL)?)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, seq::IndexedRandom};

    use super::{read, write};

    const GAME: &str = r######"{"version":1,"map":["#####","#...#","#.#.#"],"start":{"x":1,"y":1,
        "facing":"east"},"goal":{"x":3,"y":2},"moves":"ffr","seed":"7","loops":5,"no_map":true}"######;

    const HUNT: &str = r######"{"version":2,"map":["......","#.#.#.","......"],"start":{"x":3,"y":0,
        "facing":"east"},"goal":{"x":5,"y":2},"key":{"x":5,"y":0},"lair":{"x":0,"y":2},"level":2,
        "moves":"f?ufl","seed":null,"loops":30,"no_map":false}"######;

    const RUN: &str = r######"{"version":3,"map":["......","#.#.#.","......"],"start":{"x":3,"y":0,
        "facing":"east"},"goal":{"x":5,"y":2},"key":{"x":5,"y":0},"lair":{"x":0,"y":2},"level":2,
        "scores":[{"steps":8,"par":6,"hints":1,"undos":0}],"moves":"f","seed":"1","loops":30,
        "detour":0,"no_map":false}"######;

    /// `MUTATIONS=1000000` makes it a long run.
    #[test]
    fn a_damaged_game_is_refused_or_is_saved_again_the_same() {
        let rounds = std::env::var("MUTATIONS").map_or(5_000, |count| count.parse().unwrap());
        let mut rng = dungeon_core::seeded(1);
        let mut opened = [0; 3];
        for round in 0..rounds {
            let mut text = [GAME, HUNT, RUN][round % 3].to_owned();
            let at = rng.random_range(0..text.len());
            let end = text.len().min(at + rng.random_range(0..3));
            let patches =
                ["", "0", "2", "9", "-", "#", ".", "é", "\"", ",", "f", "l", "u", "99999999999"];
            text.replace_range(at..end, patches.choose(&mut rng).unwrap());
            if let Ok(session) = read(&text) {
                let written = write(&session).unwrap();
                assert_eq!(write(&read(&written).unwrap()).unwrap(), written, "{text}");
                opened[round % 3] += 1;
            }
        }
        assert!(opened.iter().all(|count| (1..rounds / 3).contains(count)));
    }
}
