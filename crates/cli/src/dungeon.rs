//! `parlor dungeon`.

mod minimap;
mod play;
mod scene;
mod setting;

use std::{io::Write, path::Path};

use anyhow::{Result, ensure};
use dungeon_core::{Map, Maze, Moves};
use serde_json::json;

use self::{
    scene::Scenes,
    setting::{GoalFlag, Setting},
};
use crate::{
    diagnostic,
    input::{Fault, InputFlags, Source},
    output::{Format, FormatFlag, Output, Streamed, plural},
    progress,
    seed::Seed,
};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Print the first-person view from one pose
    #[command(
        after_help = "Example:\n  parlor dungeon render --x 3 --y 3 --facing north --minimap"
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
    #[command(after_help = "Example:\n  parlor dungeon play --seed 1")]
    Play(play::Args),
}

impl Verb {
    pub fn run(self, out: &mut Output) -> Result<()> {
        match self {
            Self::Render { setting, scenes } => {
                setting.file.mention_unread_pipe();
                scenes.print(&setting.pose_on_file_or_example()?, out)?;
            }
            Self::Walk { moves, every, setting, scenes } => {
                let stdin = Path::new("-");
                if moves != "-" {
                    setting.file.mention_unread_pipe();
                }
                ensure!(
                    moves != "-" || setting.path() != Some(stdin),
                    "the moves and the map cannot both come from standard input"
                );
                let moves = read_moves(&if moves == "-" {
                    InputFlags::default().open(stdin)?
                } else {
                    Source::new("the moves", moves)
                })?;
                scenes.walk(setting.pose_on_file_or_example()?, &moves, every, out)?;
            }
            Self::Solve { setting, goal, output } => {
                setting.file.mention_unread_pipe();
                let start = setting.pose_on_file_or_example()?;
                let goal = goal.resolve(&start)?;
                let moves = progress::during("solving", || start.route(goal))?;
                match output.format {
                    Format::Text => {
                        writeln!(out, "{moves}").and_then(|()| out.flush())?;
                        diagnostic::note(format!(
                            "{} from {} to {goal}",
                            plural(moves.steps(), "step", "steps"),
                            start.cell()
                        ));
                    }
                    Format::Json => {
                        out.json(&json!({ "moves": moves.to_string(), "steps": moves.steps() }))?;
                    }
                }
            }
            Self::Generate { width, height, loops, seed, output } => {
                let (maze, number) =
                    (Maze::new(width, height)?.with_loops(loops)?, seed.given_or_drawn()?);
                if seed.seed.is_none() {
                    diagnostic::note(format!("--seed {number} makes this maze again"));
                }
                let map = generate(maze, number);
                match output.format {
                    Format::Text => writeln!(out, "{map}")?,
                    Format::Json => out.json(&Streamed(
                        map.rows().map(|row| Streamed(row.iter().map(|&wall| u8::from(wall)))),
                    ))?,
                }
            }
            Self::Play(args) => args.run(out)?,
        }
        Ok(())
    }
}

fn generate(maze: Maze, seed: u64) -> Map {
    progress::during("digging", || maze.generate(&mut dungeon_core::seeded(seed)))
}

fn read_moves(source: &Source) -> Result<Moves> {
    let fault = |error: dungeon_core::ParseError| Fault::new(&error.span(), error);
    source.read(|_| source.text.parse().map_err(fault))
}
