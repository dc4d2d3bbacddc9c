//! `play`.

mod keys;
mod resume;
mod screen;
mod terminal;

use std::io::Write;

use anyhow::{Result, anyhow};
use dungeon_core::{Game, Maze, Move};

use self::{
    keys::Key,
    resume::Origin,
    screen::{Remark, Screen},
    terminal::{Input, Terminal},
};
use super::setting::{GoalFlag, Setting};
use crate::{
    diagnostic::Diagnostic,
    input::Source,
    output::{Output, plural},
    progress,
    seed::Seed,
};

#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.conflicts_with("input")))]
pub struct Args {
    #[command(flatten)]
    setting: Setting,
    #[command(flatten)]
    goal: GoalFlag,
    /// Columns of the fresh maze
    #[arg(long, value_name = "W", default_value_t = 21, conflicts_with = "input")]
    width: usize,
    /// Rows of the fresh maze
    #[arg(long, value_name = "H", default_value_t = 15, conflicts_with = "input")]
    height: usize,
    #[command(flatten)]
    seed: Seed,
    /// Moves to make first, which resumes a game
    #[arg(long)]
    moves: Option<String>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let no_terminal = || {
            Diagnostic::new("the game needs a terminal")
                .help("`parlor dungeon walk MOVES` shows the same views without one")
        };
        if !out.is_terminal {
            return Err(no_terminal().into());
        }
        self.setting.file.mention_unread_pipe();
        let (mut game, origin) = self.start()?;
        let mut terminal = Terminal::open().map_err(|_| no_terminal())?;
        let played = play(&mut game, &mut terminal, out.colour);
        let signal = terminal.close();

        writeln!(
            out,
            "{}",
            if game.is_won() { score(&game) } else { resume::instructions(&self, &origin, &game) }
        )?;
        out.flush()?;
        signal.obey();
        played
    }

    fn start(&self) -> Result<(Game, Origin)> {
        let moves =
            super::read_moves(&Source::new("the moves", self.moves.clone().unwrap_or_default()))?;
        let (map, origin) = match self.setting.map()? {
            Some(map) => (map, Origin::of_file(self.setting.path())),
            None => {
                let seed = self.seed.given_or_drawn()?;
                (super::generate(Maze::new(self.width, self.height)?, seed), Origin::Seed(seed))
            }
        };
        let start = self.setting.pose(&map)?;
        let goal = self.goal.resolve(&start)?;
        let mut game = progress::during("solving", || Game::new(start, goal))?;
        moves.iter().for_each(|&action| _ = game.apply(action));
        Ok((game, origin))
    }
}

fn play(game: &mut Game, terminal: &mut Terminal, colour: bool) -> Result<()> {
    let mut remark = Remark::Bearing;
    loop {
        let input = terminal.show_and_wait(Screen { game, remark, colour });
        let key = match input.map_err(|error| anyhow!("the terminal failed: {error}"))? {
            Input::Key(event) => Key::of(event),
            Input::Redraw => None,
            Input::Stop => return Ok(()),
        };
        remark = match key {
            Some(Key::Quit) => return Ok(()),
            Some(Key::Confirm) if game.is_won() => return Ok(()),
            Some(Key::Hint) => Remark::Hint,
            Some(Key::Move(action)) => Remark::after(game.apply(action)),
            Some(Key::Sidestep(turn)) => Remark::after(sidestep(game, turn)),
            Some(Key::Confirm) | None => remark,
        };
    }
}

/// A turn, a step and the turn back, or nothing if a wall is on that side.
fn sidestep(game: &mut Game, turn: Move) -> bool {
    let moves = [turn, Move::Forward, if turn == Move::Left { Move::Right } else { Move::Left }];
    let mut trial = game.pose().clone();
    moves.iter().all(|&action| trial.apply(action))
        && moves.iter().all(|&action| game.apply(action))
}

fn score(game: &Game) -> String {
    format!(
        "You reached the goal in {}. The fewest possible is {}.",
        plural(game.steps(), "step", "steps"),
        game.fewest_steps()
    )
}
