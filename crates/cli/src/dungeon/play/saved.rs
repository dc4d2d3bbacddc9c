//! The format of a saved game. Every later release must read it, so it leans on nothing that may
//! change: the map is rows of `#` and `.`, which no reader has to guess at.

use std::{fmt::Display, str::FromStr};

use anyhow::{Context, Result, bail, ensure};
use dungeon_core::{Cell, Map, Maze, Moves, Pose};
use serde::{Deserialize, Serialize};

use super::{level::Level, session::Session};

const VERSION: u64 = 1;
const WALL: u8 = b'#';
const FLOOR: u8 = b'.';

// A key that we do not know would be lost when the game is saved again.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    version: u64,
    map: Vec<String>,
    start: Start,
    goal: Goal,
    moves: String,
    /// As text, because many tools round a JSON number this large.
    seed: Option<String>,
    loops: u32,
    no_map: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {
    x: usize,
    y: usize,
    facing: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Goal {
    x: usize,
    y: usize,
}

/// What every version has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

pub fn write(session: &Session) -> Result<String> {
    let Level { start, game, seed, loops } = &session.level;
    let symbol = |&is_wall: &bool| char::from(if is_wall { WALL } else { FLOOR });
    let saved = Saved {
        version: VERSION,
        map: start.map().rows().map(|row| row.iter().map(symbol).collect()).collect(),
        start: Start { x: start.cell().x, y: start.cell().y, facing: start.facing().to_string() },
        goal: Goal { x: game.goal().x, y: game.goal().y },
        moves: game.moves().to_string(),
        seed: seed.map(|seed| seed.to_string()),
        loops: *loops,
        no_map: session.no_map,
    };
    Ok(serde_json::to_string_pretty(&saved)? + "\n")
}

pub fn read(text: &str) -> Result<Session> {
    let Versioned { version } =
        serde_json::from_str(text).context("it is not a whole saved game")?;
    ensure!(
        version <= VERSION,
        "a newer Parlor saved it, as version {version}, and this one reads version {VERSION}"
    );
    ensure!(version == VERSION, "it is damaged: there is no version {version}");
    session(text).context("it is damaged")
}

fn session(text: &str) -> Result<Session> {
    let saved: Saved = serde_json::from_str(text)?;
    let map = map(&saved.map)?;
    Maze::new(map.width(), map.height())?.with_loops(saved.loops)?;
    let facing = parse("facing", &saved.start.facing)?;
    let start =
        Pose::new(&map, Cell::new(saved.start.x, saved.start.y), facing).context("start")?;
    let goal = Cell::new(saved.goal.x, saved.goal.y);
    let seed = saved.seed.map(|seed| parse("seed", &seed)).transpose()?;
    let mut level = Level::new(start, goal, seed, saved.loops).context("goal")?;
    for (index, &action) in parse::<Moves>("moves", &saved.moves)?.iter().enumerate() {
        if !level.game.apply(action) {
            bail!("moves: move {} cannot be made on this map", index + 1);
        }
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

fn parse<T: FromStr<Err: Display>>(key: &str, text: &str) -> Result<T> {
    text.parse().or_else(|error| bail!("{key}: {error}"))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, seq::IndexedRandom};

    use super::{read, write};

    const GAME: &str = r######"{"version":1,"map":["#####","#...#","#.#.#"],"start":{"x":1,"y":1,
        "facing":"east"},"goal":{"x":3,"y":2},"moves":"ffr","seed":"7","loops":5,"no_map":true}"######;

    /// `MUTATIONS=1000000` makes it a long run.
    #[test]
    fn a_damaged_game_is_refused_or_is_saved_again_the_same() {
        let rounds = std::env::var("MUTATIONS").map_or(5_000, |count| count.parse().unwrap());
        let mut rng = dungeon_core::seeded(1);
        let mut opened = 0;
        for _ in 0..rounds {
            let mut text = GAME.to_owned();
            let at = rng.random_range(0..text.len());
            let end = text.len().min(at + rng.random_range(0..3));
            let patches =
                ["", "0", "2", "9", "-", "#", ".", "é", "\"", ",", "f", "l", "99999999999"];
            text.replace_range(at..end, patches.choose(&mut rng).unwrap());
            if let Ok(session) = read(&text) {
                let written = write(&session).unwrap();
                assert_eq!(write(&read(&written).unwrap()).unwrap(), written, "{text}");
                opened += 1;
            }
        }
        assert!((1..rounds).contains(&opened));
    }
}
