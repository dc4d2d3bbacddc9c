//! `parlor dungeon`.

mod fresh;
mod hunt_level;
mod map_flags;
mod minimap;
mod play;
mod reports;
mod scene;

use std::path::Path;

use anyhow::{Result, ensure};
use dungeon_core::{Maze, Moves};

use self::{
    fresh::{DetourFlag, FIRST_HEIGHT, FIRST_WIDTH},
    hunt_level::{GeneratedHunt, HuntLevel},
    map_flags::{GoalFlag, MapFlags},
    reports::{GeneratedMaze, RouteReport},
    scene::SceneFlags,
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
        map_flags: MapFlags,
        #[command(flatten)]
        scene_flags: SceneFlags,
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
        map_flags: MapFlags,
        #[command(flatten)]
        scene_flags: SceneFlags,
    },
    /// Print moves that reach the goal in the fewest steps
    #[command(after_help = "Examples:\n  parlor dungeon solve --to 8,1\n  \
                            parlor dungeon generate --hunt --seed 1 | parlor dungeon solve --hunt -i -")]
    Solve {
        #[command(flatten)]
        map_flags: MapFlags,
        #[command(flatten)]
        goal: GoalFlag,
        /// Fetch the key (K) first, and keep clear of the hunter (H)
        #[arg(long)]
        hunt: bool,
        #[command(flatten)]
        output: FormatFlag,
    },
    /// Make a maze, with its start and goal marked
    #[command(
        after_help = "Examples:\n  parlor dungeon generate --width 31 --height 11 --seed 1\n  \
                            parlor dungeon generate --hunt --detour 40 --seed 1"
    )]
    Generate {
        /// Columns, border included: 3 to 4097 [default for a hunt: 21]
        #[arg(long, value_name = "W", required_unless_present = "hunt")]
        width: Option<usize>,
        /// Rows, border included: 3 to 4097 [default for a hunt: 15]
        #[arg(long, value_name = "H", required_unless_present = "hunt")]
        height: Option<usize>,
        /// The share of inner walls to open, which makes loops [default: 0, or 30 for a hunt]
        #[arg(long, value_name = "PERCENT")]
        loops: Option<u32>,
        /// Add a key (K) and a hunter (H), so that only a detour wins; up to 4096 cells
        #[arg(long)]
        hunt: bool,
        #[command(flatten)]
        detour: DetourFlag,
        #[command(flatten)]
        seed: Seed,
        #[command(flatten)]
        output: FormatFlag,
    },
    /// Find your way through a fresh maze or a map of your own, alone or hunted
    #[command(
        after_help = "Examples:\n  parlor dungeon play --hunt\n  parlor dungeon play --seed 1 --no-map"
    )]
    Play(play::PlayFlags),
}

impl Verb {
    pub fn run(self, out: &mut Output) -> Result<()> {
        match self {
            Self::Render { map_flags, scene_flags } => {
                map_flags.file.mention_unread_pipe();
                scene_flags.walk(
                    map_flags.pose_on_file_or_example()?,
                    &Moves::default(),
                    false,
                    out,
                )?;
            }
            Self::Walk { moves, every, map_flags, scene_flags } => {
                let moves = moves_to_walk(moves, &map_flags)?;
                scene_flags.walk(map_flags.pose_on_file_or_example()?, &moves, every, out)?;
            }
            Self::Solve { map_flags, goal, hunt, output } => {
                map_flags.file.mention_unread_pipe();
                let route =
                    if hunt { solve_hunt(&map_flags, &goal) } else { solve(&map_flags, &goal) };
                out.print(&route?, output.format)?;
            }
            Self::Generate { width, height, loops, hunt, detour, seed, output } => {
                let maze = Maze::new(width.unwrap_or(FIRST_WIDTH), height.unwrap_or(FIRST_HEIGHT))?
                    .with_loops(loops.unwrap_or(fresh::default_loops(hunt)))?;
                let number = seed.given_or_drawn()?;
                let mention_seed = || {
                    if seed.seed.is_none() {
                        diagnostic::note(format!("--seed {number} makes this maze again"));
                    }
                };
                if hunt {
                    let level = GeneratedHunt(fresh::hunt(maze, detour.detour, number)?);
                    mention_seed();
                    out.print(&level, output.format)?;
                } else {
                    mention_seed();
                    out.print(&GeneratedMaze(fresh::map(maze, number)), output.format)?;
                }
            }
            Self::Play(flags) => play::run(&flags, out)?,
        }
        Ok(())
    }
}

/// The moves in `argument`, or those on standard input if it is `-`.
fn moves_to_walk(argument: String, map_flags: &MapFlags) -> Result<Moves> {
    if argument != "-" {
        map_flags.file.mention_unread_pipe();
        return read_moves(&Source::new("the moves", argument));
    }
    let stdin = Path::new("-");
    ensure!(
        map_flags.path() != Some(stdin),
        "the moves and the map cannot both come from standard input"
    );
    read_moves(&InputFlags::default().open(stdin)?)
}

fn solve(map_flags: &MapFlags, goal: &GoalFlag) -> Result<RouteReport> {
    let start = map_flags.pose_on_file_or_example()?;
    let goal = goal.resolve(&start)?;
    let moves = progress::during("solving", || start.route(goal))?;
    Ok(RouteReport::new(&moves, start.cell(), goal, None))
}

fn solve_hunt(map_flags: &MapFlags, goal: &GoalFlag) -> Result<RouteReport> {
    let hunt = HuntLevel::read(map_flags)?.begin(map_flags, goal)?;
    let moves =
        progress::during("solving", || hunt.route()).ok_or(dungeon_core::Error::Unwinnable)?;
    Ok(RouteReport::new(&moves, hunt.pose().cell(), hunt.goal(), Some(hunt.detour())))
}

fn read_moves(source: &Source) -> Result<Moves> {
    let fault = |error: dungeon_core::ParseError| Fault::new(&error.span(), error);
    source.read(|_| source.text.parse().map_err(fault))
}
