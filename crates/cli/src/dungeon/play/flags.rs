//! The flags of `play`, and the new game that they describe.

use std::path::PathBuf;

use anyhow::{Context, Result};
use dungeon_core::{Game, Maze};

use super::{
    action,
    level::{Level, LevelOrigin},
    mode::GameMode,
    run::{self, Score},
};
use crate::{
    dungeon::{
        fresh::{self, DetourFlag, FIRST_HEIGHT, FIRST_WIDTH},
        hunt_level::HuntLevel,
        map_flags::{GoalFlag, MapFlags},
    },
    input::Source,
    progress,
    seed::Seed,
};

#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.conflicts_with("input")))]
#[command(mut_arg("detour", |detour| detour.conflicts_with("input")))]
pub struct PlayFlags {
    /// Fetch a key before you reach the goal, while a hunter follows you
    #[arg(long)]
    pub hunt: bool,
    #[command(flatten)]
    pub map_flags: MapFlags,
    #[command(flatten)]
    pub goal: GoalFlag,
    /// Columns of the fresh maze
    #[arg(long, value_name = "W", default_value_t = FIRST_WIDTH, conflicts_with = "input")]
    width: usize,
    /// Rows of the fresh maze
    #[arg(long, value_name = "H", default_value_t = FIRST_HEIGHT, conflicts_with = "input")]
    height: usize,
    /// The share of the fresh maze's inner walls to open, which makes loops [default: 0, or 30 for
    /// a hunt]
    #[arg(long, value_name = "PERCENT", conflicts_with = "input")]
    loops: Option<u32>,
    #[command(flatten)]
    detour: DetourFlag,
    #[command(flatten)]
    seed: Seed,
    /// Play by the view alone, without the automap or the goal's bearing
    #[arg(long)]
    pub no_map: bool,
    /// Resume the game in this file if there is one, and save it there at each win and when it stops
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub save: Option<PathBuf>,
    /// Moves to make first, which resumes a game; a hunt also has u for an undo and ? for a hint
    #[arg(long)]
    moves: Option<String>,
    /// The level's number in the score of a hunt that is resumed [default: 1]
    #[arg(long, value_name = "N", requires = "hunt", value_parser = clap::value_parser!(u32).range(1..))]
    level: Option<u32>,
    /// The scores of the levels before that one, each as steps/par/hints/undos
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires_all = ["level", "detour"])]
    scores: Vec<Score>,
}

impl PlayFlags {
    /// Whether they say anything about a level, besides which game is played on it.
    pub fn describe_a_level(&self) -> bool {
        let MapFlags { file, x, y, facing, .. } = &self.map_flags;
        let has_map =
            file.input.is_some() || self.seed.seed.is_some() || self.detour.detour.is_some();
        let has_shape =
            self.width != FIRST_WIDTH || self.height != FIRST_HEIGHT || self.loops.is_some();
        let has_places = x.is_some() || y.is_some() || facing.is_some() || self.goal.to.is_some();
        has_map || has_shape || has_places || self.moves.is_some() || self.level.is_some()
    }

    pub fn new_level(&self) -> Result<Level> {
        let moves = Source::new("the moves", self.moves.clone().unwrap_or_default());
        let actions = moves.read(|_| action::parse(&moves.text, self.hunt))?;
        let is_fresh = self.map_flags.path().is_none();
        let origin = LevelOrigin {
            seed: is_fresh.then(|| self.seed.given_or_drawn()).transpose()?,
            loops: self.loops.unwrap_or(fresh::default_loops(self.hunt)),
            detour: self.detour.detour,
            number: self.level.unwrap_or(1),
        };
        run::check(&self.scores, origin.number).context("--scores")?;
        let mut level = Level::new(self.new_game(origin)?, origin, self.scores.clone());
        for action in actions {
            level.act(action);
        }
        Ok(level)
    }

    fn new_game(&self, origin: LevelOrigin) -> Result<GameMode> {
        let maze = Maze::new(self.width, self.height)?.with_loops(origin.loops)?;
        if self.hunt {
            let level = match origin.seed {
                Some(seed) => HuntLevel::from(&fresh::hunt(maze, origin.detour, seed)?),
                None => HuntLevel::read(&self.map_flags)?,
            };
            return Ok(GameMode::Hunt(level.begin(&self.map_flags, &self.goal)?));
        }
        let map = match origin.seed {
            Some(seed) => fresh::map(maze, seed),
            None => self.map_flags.map_or_example()?,
        };
        let start = self.map_flags.pose(&map)?;
        let goal = self.goal.resolve(&start)?;
        Ok(GameMode::Plain(progress::during("solving", || Game::new(start, goal))?))
    }
}
