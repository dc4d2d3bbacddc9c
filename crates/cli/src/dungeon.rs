//! `parlor dungeon`.

mod minimap;
mod play;
mod reports;
mod scene;
mod setting;

use std::path::Path;

use anyhow::{Result, ensure};
use dungeon_core::{Map, Maze, Moves};

use self::{
    reports::{Generated, Route},
    scene::Scenes,
    setting::{GoalFlag, Setting},
};
use crate::{
    diagnostic,
    input::{Fault, InputFlags, Source},
    output::{FormatFlag, Output},
    progress,
    seed::Seed,
};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Print the first-person view from one pose
    #[command(
        after_help = "Example:\n  parlor dungeon render --x 3 --y 3 --facing north --size 60x20 --minimap"
    )]
    Render {
        #[command(flatten)]
        setting: Setting,
        #[command(flatten)]
        scenes: Scenes,
    },
    /// Make some moves, and print the view
    #[command(after_help = "Example:\n  parlor dungeon walk fflff --every")]
    Walk {
        /// f forward, b back, l and r turn; - reads them from standard input
        moves: String,
        /// Print the view at the start and after every move
        #[arg(long)]
        every: bool,
        #[command(flatten)]
        setting: Setting,
        #[command(flatten)]
        scenes: Scenes,
    },
    /// Print moves that reach the goal in the fewest steps
    #[command(after_help = "Example:\n  parlor dungeon solve --to 8,1")]
    Solve {
        #[command(flatten)]
        setting: Setting,
        #[command(flatten)]
        goal: GoalFlag,
        #[command(flatten)]
        output: FormatFlag,
    },
    /// Make a maze, with its start and goal marked
    #[command(after_help = "Example:\n  parlor dungeon generate --width 31 --height 11 --seed 1")]
    Generate {
        /// Columns, border included: 3 to 4097
        #[arg(long, value_name = "W")]
        width: usize,
        /// Rows, border included: 3 to 4097
        #[arg(long, value_name = "H")]
        height: usize,
        /// The share of inner walls to open, which makes loops
        #[arg(long, value_name = "PERCENT", default_value_t = 0)]
        loops: u32,
        #[command(flatten)]
        seed: Seed,
        #[command(flatten)]
        output: FormatFlag,
    },
    /// Find your way through a fresh maze, or a map of your own
    #[command(after_help = "Example:\n  parlor dungeon play --seed 1 --no-map")]
    Play(play::Args),
}

impl Verb {
    pub fn run(self, out: &mut Output) -> Result<()> {
        match self {
            Self::Render { setting, scenes } => {
                setting.file.mention_unread_pipe();
                scenes.walk(setting.pose_on_file_or_example()?, &Moves::default(), false, out)?;
            }
            Self::Walk { moves, every, setting, scenes } => {
                let moves = moves_to_walk(moves, &setting)?;
                scenes.walk(setting.pose_on_file_or_example()?, &moves, every, out)?;
            }
            Self::Solve { setting, goal, output } => {
                setting.file.mention_unread_pipe();
                out.print(&solve(&setting, &goal)?, output.format)?;
            }
            Self::Generate { width, height, loops, seed, output } => {
                let maze = Maze::new(width, height)?.with_loops(loops)?;
                let number = seed.given_or_drawn()?;
                if seed.seed.is_none() {
                    diagnostic::note(format!("--seed {number} makes this maze again"));
                }
                out.print(&Generated(generate(maze, number)), output.format)?;
            }
            Self::Play(args) => args.run(out)?,
        }
        Ok(())
    }
}

/// The moves in `argument`, or those on standard input if it is `-`.
fn moves_to_walk(argument: String, setting: &Setting) -> Result<Moves> {
    if argument != "-" {
        setting.file.mention_unread_pipe();
        return read_moves(&Source::new("the moves", argument));
    }
    let stdin = Path::new("-");
    ensure!(
        setting.path() != Some(stdin),
        "the moves and the map cannot both come from standard input"
    );
    read_moves(&InputFlags::default().open(stdin)?)
}

fn solve(setting: &Setting, goal: &GoalFlag) -> Result<Route> {
    let start = setting.pose_on_file_or_example()?;
    let goal = goal.resolve(&start)?;
    let moves = progress::during("solving", || start.route(goal))?;
    Ok(Route { moves: moves.to_string(), steps: moves.steps(), start: start.cell(), goal })
}

fn generate(maze: Maze, seed: u64) -> Map {
    progress::during("digging", || maze.generate(&mut dungeon_core::seeded(seed)))
}

fn read_moves(source: &Source) -> Result<Moves> {
    let fault = |error: dungeon_core::ParseError| Fault::new(&error.span(), error);
    source.read(|_| source.text.parse().map_err(fault))
}
