//! What `render` and `walk` print.

use std::io::{self, Write};

use dungeon_core::{Canvas, Moves, Pose, Size};
use itertools::{EitherOrBoth, Itertools};
use serde::{Serialize, Serializer};

use super::minimap;
use crate::output::{Format, FormatFlag, Output, Report};

#[derive(clap::Args)]
pub struct SceneFlags {
    /// Columns and rows of the view, up to 1000x500; a larger one sees farther
    #[arg(long, value_name = "WxH", default_value_t)]
    size: Size,
    /// Show the map around the player, and a compass, beside the view
    #[arg(long)]
    minimap: bool,
    #[command(flatten)]
    output: FormatFlag,
}

#[derive(Serialize)]
struct Scene<'a> {
    x: usize,
    y: usize,
    facing: u8,
    #[serde(serialize_with = "lines")]
    frame: &'a Canvas,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimap: Option<Vec<String>>,
}

impl SceneFlags {
    /// The scene after `moves`, and with `every` each one before it. As text, an empty line parts
    /// them.
    pub fn walk(
        &self,
        mut pose: Pose,
        moves: &Moves,
        every: bool,
        out: &mut Output,
    ) -> io::Result<()> {
        let mut canvas = Canvas::new(self.size);
        for &action in moves {
            if every {
                self.print(&pose, &mut canvas, out)?;
                if let Format::Text = self.output.format {
                    writeln!(out)?;
                }
            }
            pose.apply(action);
        }
        self.print(&pose, &mut canvas, out)
    }

    fn print(&self, pose: &Pose, canvas: &mut Canvas, out: &mut Output) -> io::Result<()> {
        canvas.draw(pose);
        let scene = Scene {
            x: pose.cell().x,
            y: pose.cell().y,
            facing: pose.facing().into(),
            frame: canvas,
            minimap: self.minimap.then(|| minimap::panel(pose)),
        };
        out.print(&scene, self.output.format)
    }
}

fn lines<S: Serializer>(canvas: &Canvas, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(canvas.lines())
}

impl Report for Scene<'_> {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let Some(panel) = &self.minimap else { return writeln!(out, "{}", self.frame) };
        let width = self.frame.size().width();
        for pair in self.frame.lines().zip_longest(panel) {
            match pair {
                EitherOrBoth::Left(view) => writeln!(out, "{view}")?,
                EitherOrBoth::Both(view, panel) => writeln!(out, "{view}   {panel}")?,
                EitherOrBoth::Right(panel) => writeln!(out, "{:width$}   {panel}", "")?,
            }
        }
        Ok(())
    }
}
