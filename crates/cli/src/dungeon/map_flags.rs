//! The map, the pose and the goal, as flags choose them.

use std::path::Path;

use anyhow::Result;
use dungeon_core::{
    Cell, Error, Facing, Floor, Hunt, Legend, Map, Note, ParseError, ParseErrorKind, ParsedMap,
    Pose, Walls,
};

use crate::{
    diagnostic::Diagnostic,
    display::shorten,
    input::{Fault, InputFlags, Log, Source, Span},
    progress,
};

/// Characters of a skipped title that its note quotes.
const QUOTED: usize = 60;

#[derive(clap::Args)]
pub struct MapFlags {
    #[command(flatten)]
    pub file: InputFlags,
    /// The numbers or characters that are walls in the file, such as 1-3,7 or X; the rest is floor
    #[arg(long, value_name = "LIST", requires = "input", allow_hyphen_values = true)]
    pub walls: Option<Walls>,
    /// Those that are floor, such as -1 for a tile editor's empty cells; the rest is wall
    #[arg(
        long,
        value_name = "LIST",
        requires = "input",
        conflicts_with = "walls",
        allow_hyphen_values = true
    )]
    pub floor: Option<Floor>,
    /// The column, from 0 at the left [default: the start mark's, or the first floor cell's]
    #[arg(long, value_parser = coordinate, allow_negative_numbers = true)]
    pub x: Option<usize>,
    /// The row, from 0 at the top [default: likewise]
    #[arg(long, value_parser = coordinate, allow_negative_numbers = true)]
    pub y: Option<usize>,
    /// north, east, south or west, its first letter, or 0 to 3 [default: the start mark's, or an
    /// open way]
    #[arg(long, value_name = "WAY", allow_negative_numbers = true)]
    pub facing: Option<Facing>,
}

#[derive(clap::Args)]
pub struct GoalFlag {
    /// The goal [default: the goal mark, or the reachable cell farthest from the start]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub to: Option<Cell>,
}

fn coordinate(text: &str) -> Result<usize, &'static str> {
    text.parse().or(Err("expected a place on the map, counted from 0"))
}

impl MapFlags {
    pub fn path(&self) -> Option<&Path> {
        self.file.input.as_deref()
    }

    /// The map in the file, or without one the puzzle's example.
    pub fn map_or_example(&self) -> Result<Map> {
        let Some(source) = self.file.given(&[])? else { return Ok(Map::example()) };
        let parsed = source.read(|log| read_map(&source, &self.legend(), log))?;
        Ok(parsed.map().clone())
    }

    pub fn legend(&self) -> Legend {
        match (&self.walls, &self.floor) {
            (Some(walls), _) => Legend::Walls(walls.clone()),
            (_, Some(floor)) => Legend::Floor(floor.clone()),
            (None, None) => Legend::Usual,
        }
    }

    pub fn pose(&self, map: &Map) -> Result<Pose> {
        let start = map.start()?;
        let cell = Cell::new(self.x.unwrap_or(start.x), self.y.unwrap_or(start.y));
        Ok(pose_on_floor(map, cell, self.facing.unwrap_or(map.start_facing(cell)), "the player")?)
    }

    pub fn pose_on_file_or_example(&self) -> Result<Pose> {
        self.pose(&self.map_or_example()?)
    }
}

impl GoalFlag {
    pub fn resolve(&self, start: &Pose) -> Result<Cell> {
        let goal = self
            .to
            .unwrap_or_else(|| progress::during("finding the goal", || start.default_goal()));
        Ok(pose_on_floor(start.map(), goal, start.facing(), "the goal")?.cell())
    }
}

pub fn read_map(source: &Source, legend: &Legend, log: &mut Log) -> Result<ParsedMap, Fault> {
    let parsed = legend.read(&source.text).map_err(|error| fault(&error, source))?;
    log.notes.extend(parsed.notes().iter().map(|note| explain(note, source)));
    Ok(parsed)
}

/// Whether `source` is meant as a hunt in JSON, even if something else stands above it.
pub fn is_json_hunt(source: &Source) -> bool {
    source.text.contains("\"lair\"")
}

/// An error with the flags that settle it.
fn fault(error: &ParseError, source: &Source) -> Fault {
    use ParseErrorKind::{Character, Cub3d, Number, Terrain, ThinWalls};

    let fault = Fault::new(&error.span(), error);
    let is_unknown_cell = matches!(error.kind(), Character | Number | Terrain | Cub3d | ThinWalls);
    if !is_unknown_cell || error.span().is_empty() {
        return fault;
    }
    let lists = "--walls LIST names the cells that are walls, or --floor LIST those that are floor";
    let cell = source.text[error.span()].to_uppercase();
    if matches!(cell.parse(), Ok(Hunt::KEY_MARK | Hunt::LAIR_MARK)) || is_json_hunt(source) {
        let hunt = "a level with a key (K) and a lair (H) is for solve --hunt and play --hunt";
        return fault.help(format!("{hunt}; otherwise {lists}"));
    }
    fault.help(lists)
}

/// A note with its place in the file, and the flag that settles it.
fn explain(note: &Note, source: &Source) -> String {
    let skipped = |what, span: &Span| {
        let quote = shorten(source.text[span.clone()].trim(), QUOTED);
        format!("skipped the {what} at {}: {quote}", source.line(span.start))
    };
    match (note, note.span()) {
        (Note::Title(span), _) => skipped("title", span),
        (Note::Caption(span), _) => skipped("caption", span),
        (Note::Numbers(_), _) => {
            format!("{note}; --walls LIST or --floor LIST says which is which")
        }
        (_, Some(span)) => format!("{}: {note}", source.line(span.start)),
        (_, None) => note.to_string(),
    }
}

/// A pose for `who`, or an error that shows the wall in the way.
fn pose_on_floor(map: &Map, cell: Cell, facing: Facing, who: &str) -> Result<Pose, Diagnostic> {
    Pose::new(map, cell, facing).map_err(|error| {
        let diagnostic = Diagnostic::new(format!("{who} must be on the floor, but {error}"));
        let at = matches!(error, Error::InWall(_)).then(|| cell.y * (map.width() + 1) + cell.x);
        let diagnostic = match at {
            Some(at) => diagnostic.at("the map", &map.to_string(), at..at + 1),
            None => diagnostic,
        };
        diagnostic.help(format!(
            "x is the column, 0 to {}, and y the row, 0 to {}",
            map.width() - 1,
            map.height() - 1
        ))
    })
}
