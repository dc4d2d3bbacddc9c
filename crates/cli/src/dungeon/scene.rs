//! What `render` and `walk` print.

use std::io::{self, Write};

use dungeon_core::{Moves, Pose};
use itertools::izip;
use serde_json::json;

use super::minimap;
use crate::output::{Format, FormatFlag, Output};

#[derive(clap::Args)]
pub struct Scenes {
    /// Show the map around the player, and a compass, beside the view
    #[arg(long)]
    minimap: bool,
    #[command(flatten)]
    output: FormatFlag,
}

impl Scenes {
    pub fn print(&self, pose: &Pose, out: &mut Output) -> io::Result<()> {
        let frame = pose.view().frame();
        match (self.output.format, self.minimap.then(|| minimap::panel(pose))) {
            (Format::Text, None) => writeln!(out, "{frame}"),
            (Format::Text, Some(panel)) => izip!(frame.lines(), panel)
                .try_for_each(|(view, panel)| writeln!(out, "{view}   {panel}")),
            (Format::Json, panel) => {
                let (cell, facing) = (pose.cell(), pose.facing() as u8);
                let mut scene =
                    json!({ "x": cell.x, "y": cell.y, "facing": facing, "frame": frame.lines() });
                if let Some(panel) = panel {
                    scene["minimap"] = panel.into();
                }
                out.json(&scene)
            }
        }
    }

    /// The scene after `moves`, and with `every` each one before it. As text, an empty line parts
    /// them.
    pub fn walk(
        &self,
        mut pose: Pose,
        moves: &Moves,
        every: bool,
        out: &mut Output,
    ) -> io::Result<()> {
        for &action in moves.iter() {
            if every {
                self.print(&pose, out)?;
                if let Format::Text = self.output.format {
                    writeln!(out)?;
                }
            }
            pose.apply(action);
        }
        self.print(&pose, out)
    }
}
