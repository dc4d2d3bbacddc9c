//! What each key does to the game.

use std::ops::ControlFlow;

use anyhow::Result;
use dungeon_core::Move;

use super::{action::Action, keys::PlayerCommand, level::Level};

pub struct Session {
    pub level: Level,
    /// Whether this is a game without the automap and the bearings.
    pub no_map: bool,
    /// Whether the level is a later one than the flags describe.
    pub has_moved_on: bool,
    pub hides_map: bool,
    /// Whether the view is the published 30×10 frame.
    pub shows_frame: bool,
    pub shows_rules: bool,
    pub remark: Remark,
}

/// What the status line has to say.
#[derive(Clone, Copy)]
pub enum Remark {
    Bearing,
    Blocked,
    NothingToUndo,
    /// The win could not be written to the file of `--save`.
    NotSaved,
    /// `None` if the game can no longer be won.
    Hint(Option<Move>),
}

impl Session {
    /// A hunt that has not begun opens with its rules.
    pub fn new(level: Level, no_map: bool) -> Self {
        let is_new = level.origin.number == 1 && level.record().is_empty();
        Self {
            shows_rules: is_new && level.game.hunt().is_some(),
            level,
            no_map,
            has_moved_on: false,
            hides_map: false,
            shows_frame: false,
            remark: Remark::Bearing,
        }
    }

    /// Does what the player asks for, and says whether the game goes on.
    pub fn handle(&mut self, command: PlayerCommand) -> Result<ControlFlow<()>> {
        let level = &mut self.level;
        let is_hunt = level.game.hunt().is_some();
        let showed_rules = std::mem::take(&mut self.shows_rules);
        let is_over = level.game.is_won() || level.game.is_caught();
        match command {
            PlayerCommand::Escape if showed_rules => {}
            PlayerCommand::Escape if matches!(self.remark, Remark::Hint(_)) && !is_over => {
                self.remark = Remark::Bearing;
            }
            PlayerCommand::Quit | PlayerCommand::Escape => return Ok(ControlFlow::Break(())),
            PlayerCommand::Confirm if level.game.is_won() && !showed_rules => {
                return Ok(ControlFlow::Break(()));
            }
            PlayerCommand::NextLevel if level.can_move_on() => {
                *level = level.next()?;
                self.has_moved_on = true;
                self.remark = Remark::Bearing;
            }
            PlayerCommand::Move(action) => {
                self.remark = Remark::Blocked.unless(level.act(Action::Move(action)));
            }
            PlayerCommand::Sidestep(side) => {
                let moves = level.game.pose().sidestep(side).filter(|_| !level.game.is_caught());
                for &action in moves.iter().flatten() {
                    level.act(Action::Move(action));
                }
                self.remark = Remark::Blocked.unless(moves.is_some());
            }
            PlayerCommand::Undo if is_hunt => {
                self.remark = Remark::NothingToUndo.unless(level.act(Action::Undo));
            }
            PlayerCommand::Hint => {
                level.act(Action::Hint);
                self.remark = Remark::Hint(level.game.hint());
            }
            PlayerCommand::ToggleRules => self.shows_rules = is_hunt && !showed_rules,
            PlayerCommand::ToggleView => self.shows_frame = !self.shows_frame,
            PlayerCommand::ToggleMap => self.hides_map = !self.hides_map,
            PlayerCommand::Confirm | PlayerCommand::NextLevel | PlayerCommand::Undo => {}
        }
        Ok(ControlFlow::Continue(()))
    }
}

impl Remark {
    /// This complaint, unless the player's command was carried out.
    const fn unless(self, is_done: bool) -> Self {
        if is_done { Self::Bearing } else { self }
    }
}
