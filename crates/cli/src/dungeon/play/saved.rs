//! The format of a saved game. Every later release must read it, so it leans on nothing that may
//! change: the map is rows of `#` and `.`, which no reader has to guess at.

use std::{fmt::Display, num::NonZero, str::FromStr};

use anyhow::{Context, Result, anyhow, bail, ensure};
use dungeon_core::{Cell, Game, Hunt, Map, Maze, Pose};
use serde::{Deserialize, Serialize};

use super::{
    action,
    level::{Level, LevelOrigin},
    mode::GameMode,
    run::{self, Score},
    session::Session,
};
use crate::progress;

/// A game is saved as the first version that can hold it, so that the most releases can open it.
const PLAIN_VERSION: u64 = 1;
const HUNT_VERSION: u64 = 2;
const RUN_VERSION: u64 = 3;

const WALL: u8 = b'#';
const FLOOR: u8 = b'.';

// A key that we do not know would be lost when the game is saved again.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    version: u64,
    map: Vec<String>,
    start: SavedPose,
    goal: SavedCell,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<SavedCell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lair: Option<SavedCell>,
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
    facing: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCell {
    x: usize,
    y: usize,
}

impl From<Cell> for SavedCell {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { x, y }
    }
}

impl From<SavedCell> for Cell {
    fn from(SavedCell { x, y }: SavedCell) -> Self {
        Self { x, y }
    }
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
        version: match (hunt, earlier_scores) {
            (None, _) => PLAIN_VERSION,
            (Some(_), None) => HUNT_VERSION,
            (Some(_), Some(_)) => RUN_VERSION,
        },
        map: start.map().rows().map(|row| row.iter().map(symbol).collect()).collect(),
        start: SavedPose {
            x: start.cell().x,
            y: start.cell().y,
            facing: start.facing().to_string(),
        },
        goal: game.goal().into(),
        key: hunt.map(|hunt| hunt.key().into()),
        lair: hunt.map(|hunt| hunt.lair().into()),
        level: hunt.and(NonZero::new(origin.number)),
        scores: earlier_scores.clone(),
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
        version <= RUN_VERSION,
        "a newer Parlor saved it, as version {version}, and this one reads up to version {RUN_VERSION}"
    );
    ensure!(version >= PLAIN_VERSION, "it is damaged: there is no version {version}");
    progress::during("solving", || session(text)).context("it is damaged")
}

fn session(text: &str) -> Result<Session> {
    let saved: SavedGame = serde_json::from_str(text)?;
    let map = map(&saved.map)?;
    Maze::new(map.width(), map.height())?.with_loops(saved.loops)?;
    let facing = parse("facing", &saved.start.facing)?;
    let start =
        Pose::new(&map, Cell::new(saved.start.x, saved.start.y), facing).context("start")?;
    let goal = saved.goal.into();
    let game = match (saved.version, saved.key, saved.lair, saved.level) {
        (PLAIN_VERSION, None, None, None) => {
            GameMode::Plain(Game::new(start, goal).context("goal")?)
        }
        (HUNT_VERSION | RUN_VERSION, Some(key), Some(lair), Some(_)) => {
            GameMode::Hunt(Hunt::new(start, goal, key.into(), lair.into())?)
        }
        _ => bail!("version 2 has a key, a lair and a level, as has 3, and version 1 has none"),
    };
    let number = saved.level.map_or(1, NonZero::get);
    match (saved.version, &saved.scores, saved.detour) {
        (RUN_VERSION, Some(scores), _) => run::check(scores, number).context("scores")?,
        (PLAIN_VERSION | HUNT_VERSION, None, None) => {}
        _ => bail!("version 3 has scores, and earlier versions have neither scores nor a detour"),
    }
    let actions = action::parse(&saved.moves, game.hunt().is_some())
        .map_err(|fault| anyhow!("moves: {}", fault.message))?;
    let seed = saved.seed.map(|seed| parse("seed", &seed)).transpose()?;
    let origin = LevelOrigin { seed, loops: saved.loops, detour: saved.detour, number };
    let mut level = Level::new(game, origin, saved.scores);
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

fn parse<T: FromStr<Err: Display>>(key: &str, text: &str) -> Result<T> {
    text.parse().or_else(|error| bail!("{key}: {error}"))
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
