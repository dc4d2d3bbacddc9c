//! `play`.

mod keys;
mod level;
mod resume;
mod save_file;
mod saved;
mod screen;
mod session;
mod terminal;

use std::{env, io::Write, path::PathBuf};

use anyhow::Result;
use dungeon_core::Maze;

use self::{level::Level, save_file::SaveFile, session::Session, terminal::Terminal};
use super::setting::{GoalFlag, Setting};
use crate::{
    diagnostic::{self, Diagnostic},
    input::Source,
    output::{Output, file},
    seed::Seed,
};

const WIDTH: usize = 21;
const HEIGHT: usize = 15;

#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.conflicts_with("input")))]
pub struct Args {
    #[command(flatten)]
    setting: Setting,
    #[command(flatten)]
    goal: GoalFlag,
    /// Columns of the fresh maze
    #[arg(long, value_name = "W", default_value_t = WIDTH, conflicts_with = "input")]
    width: usize,
    /// Rows of the fresh maze
    #[arg(long, value_name = "H", default_value_t = HEIGHT, conflicts_with = "input")]
    height: usize,
    /// The share of the fresh maze's inner walls to open, which makes loops
    #[arg(long, value_name = "PERCENT", default_value_t = 0, conflicts_with = "input")]
    loops: u32,
    #[command(flatten)]
    seed: Seed,
    /// Play by the view alone, without the automap or the goal's bearing
    #[arg(long)]
    no_map: bool,
    /// Resume the game in this file if there is one, and save it there when it stops
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    save: Option<PathBuf>,
    /// Moves to make first, which resumes a game
    #[arg(long)]
    moves: Option<String>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        if !out.is_terminal {
            return Err(needs("a terminal").into());
        } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return Err(needs("a terminal that can move the cursor, and TERM is dumb").into());
        }
        self.setting.file.mention_unread_pipe();
        let resumed = self.resume()?;
        let is_resumed = resumed.is_some();
        let mut session = resumed.map_or_else(|| self.start(), Ok)?;
        session.no_map |= self.no_map;
        let claim = |path| SaveFile::claim(path, &session, is_resumed);
        let save_file = self.save.as_deref().map(claim).transpose()?;

        let mut terminal = Terminal::open().map_err(|_| needs("a terminal"))?;
        let played = session.play(&mut terminal, out.colour);
        let ending = terminal.close();

        // Nothing may come between the game and its saving, as there may be no terminal to write to.
        let saved = save_file.map(|file| file.save(&session)).transpose();
        let place = saved.as_ref().ok().and_then(Option::as_ref);
        let farewell = self.farewell(&session, place, is_resumed || session.has_moved_on);
        let said = writeln!(out, "{farewell}").and_then(|()| out.flush());
        saved?;
        ending.obey();
        played.and(Ok(said?))
    }

    fn resume(&self) -> Result<Option<Session>> {
        let Some(path) = &self.save else { return Ok(None) };
        file::ensure_not_input(path, self.setting.path())?;
        let session = SaveFile::resume(path)?;
        if session.is_some() && self.describes_a_game() {
            let name = path.display();
            diagnostic::note(format!("resumed {name}, so the flags for a new game were not used"));
        }
        Ok(session)
    }

    fn describes_a_game(&self) -> bool {
        let Setting { file, x, y, facing, .. } = &self.setting;
        let has_map = file.input.is_some() || self.seed.seed.is_some();
        let has_shape = self.width != WIDTH || self.height != HEIGHT || self.loops > 0;
        let has_places = x.is_some() || y.is_some() || facing.is_some() || self.goal.to.is_some();
        has_map || has_shape || has_places || self.moves.is_some()
    }

    fn start(&self) -> Result<Session> {
        let moves = Source::new("the moves", self.moves.clone().unwrap_or_default());
        let moves = super::read_moves(&moves)?;
        let (map, seed) = match self.setting.map()? {
            Some(map) => (map, None),
            None => {
                let maze = Maze::new(self.width, self.height)?.with_loops(self.loops)?;
                let seed = self.seed.given_or_drawn()?;
                (super::generate(maze, seed), Some(seed))
            }
        };
        let start = self.setting.pose(&map)?;
        let goal = self.goal.resolve(&start)?;
        let mut level = Level::new(start, goal, seed, self.loops)?;
        for &action in &moves {
            level.game.apply(action);
        }
        Ok(Session::new(level, self.no_map))
    }

    /// How the game stands, and how to go on with it.
    fn farewell(&self, session: &Session, saved: Option<&PathBuf>, is_elsewhere: bool) -> String {
        let game = &session.level.game;
        let standing = match game.is_won() {
            true => session::score(game),
            false => format!("Stopped after {}.", session::steps(game)),
        };
        let way_on = match saved {
            Some(path) => resume::from_file(path),
            None if game.is_won() => return standing,
            None => resume::from_flags((!is_elsewhere).then_some(self), session),
        };
        format!("{standing} {way_on}")
    }
}

fn needs(what: &str) -> Diagnostic {
    Diagnostic::new(format!("the game needs {what}"))
        .help("`parlor dungeon walk MOVES` shows the same views without one")
}
