//! What each key does to the game.

use anyhow::{Result, anyhow};
use dungeon_core::{Canvas, Game, Move, Size};

use super::{
    keys::Key,
    level::Level,
    screen::Screen,
    terminal::{Input, Terminal},
};
use crate::output::plural;

pub struct Session {
    pub level: Level,
    /// Whether this is a game without the automap and the goal's bearing.
    pub no_map: bool,
    /// Whether the level is a later one than the flags describe.
    pub has_moved_on: bool,
    pub hides_map: bool,
    /// Whether the view is the published 30×10 frame.
    pub shows_frame: bool,
    pub remark: Remark,
}

/// What the status line has to say.
#[derive(Clone, Copy)]
pub enum Remark {
    Bearing,
    Blocked,
    Hint,
}

impl Session {
    pub fn new(level: Level, no_map: bool) -> Self {
        Self {
            level,
            no_map,
            has_moved_on: false,
            hides_map: false,
            shows_frame: false,
            remark: Remark::Bearing,
        }
    }

    /// Plays until the player quits, or the terminal says to stop.
    pub fn play(&mut self, terminal: &mut Terminal, colour: bool) -> Result<()> {
        let mut canvas = Canvas::new(Size::FRAME);
        loop {
            let screen = Screen { session: self, canvas: &mut canvas, colour };
            let input = terminal.show_and_wait(screen);
            let key = match input.map_err(|error| anyhow!("the terminal failed: {error}"))? {
                Input::Key(event) => Key::of(event),
                Input::Redraw => None,
                Input::Stop => return Ok(()),
            };
            let game = &mut self.level.game;
            match key {
                Some(Key::Quit) => return Ok(()),
                Some(Key::Confirm) if game.is_won() => return Ok(()),
                Some(Key::Next) if game.is_won() => {
                    self.level = self.level.next()?;
                    self.has_moved_on = true;
                    self.remark = Remark::Bearing;
                }
                Some(Key::Move(action)) => self.remark = Remark::after(game.apply(action)),
                Some(Key::Sidestep(turn)) => self.remark = Remark::after(sidestep(game, turn)),
                Some(Key::Hint) => self.remark = Remark::Hint,
                Some(Key::View) => self.shows_frame = !self.shows_frame,
                Some(Key::Map) => self.hides_map = !self.hides_map,
                Some(Key::Confirm | Key::Next) | None => {}
            }
        }
    }
}

impl Remark {
    fn after(moved: bool) -> Self {
        if moved { Self::Bearing } else { Self::Blocked }
    }
}

/// A turn, a step and the turn back, or nothing if a wall is on that side.
fn sidestep(game: &mut Game, turn: Move) -> bool {
    let turn_back = if turn == Move::Left { Move::Right } else { Move::Left };
    let moves = [turn, Move::Forward, turn_back];
    let mut trial = game.pose().clone();
    let is_open = moves.iter().all(|&action| trial.apply(action));
    if is_open {
        for action in moves {
            game.apply(action);
        }
    }
    is_open
}

pub fn steps(game: &Game) -> String {
    plural(game.steps(), "step", "steps")
}

pub fn score(game: &Game) -> String {
    let fewest = game.fewest_steps();
    format!("You reached the goal in {}. The fewest possible is {fewest}.", steps(game))
}
