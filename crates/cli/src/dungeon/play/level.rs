//! One game, with what it takes to save it, to score it and to make the next.

use anyhow::Result;
use dungeon_core::{Game, Hunt, Maze, Pose, seeded};

use super::{action::Action, explored::Explored, mode::GameMode};
use crate::{
    display::plural,
    dungeon::fresh::{FIRST_HEIGHT, FIRST_WIDTH},
    seed::Seed,
};

pub struct Level {
    pub start: Pose,
    pub game: GameMode,
    pub origin: LevelOrigin,
    actions: Vec<Action>,
    pub explored: Explored,
}

/// Where a level came from, and so where the next one will.
#[derive(Clone, Copy)]
pub struct LevelOrigin {
    /// The seed of its maze, unless it is a map of the player's own.
    pub seed: Option<u64>,
    pub loops: u32,
    /// Counted from 1. Only a hunt shows and saves it.
    pub number: u32,
}

impl Level {
    /// A level on which no move has been made yet.
    pub fn new(game: GameMode, origin: LevelOrigin) -> Self {
        let start = game.pose().clone();
        let mut explored = Explored::new(start.map());
        explored.visit(&game);
        Self { start, game, origin, actions: Vec::new(), explored }
    }

    /// Does and records `action`, or returns `false` if it cannot be done now.
    pub fn act(&mut self, action: Action) -> bool {
        let is_done = match (action, &mut self.game) {
            (Action::Move(action), game) => game.apply(action),
            (_, GameMode::Plain(_)) => false,
            (Action::Undo, GameMode::Hunt(hunt)) => hunt.undo(),
            // To read a hint again is not to use another.
            (Action::Hint, GameMode::Hunt(hunt)) => {
                !hunt.is_won() && !hunt.is_caught() && self.actions.last() != Some(&Action::Hint)
            }
        };
        if is_done {
            self.actions.push(action);
            self.explored.visit(&self.game);
        }
        is_done
    }

    /// The letters of all that has been done.
    pub fn record(&self) -> String {
        self.actions.iter().map(|action| action.letter()).collect()
    }

    /// How the game stands, in a sentence or two.
    pub fn score(&self) -> String {
        let steps = plural(self.game.steps(), "step", "steps");
        let par = self.game.fewest_steps();
        let outcome = match &self.game {
            GameMode::Plain(game) if game.is_won() => {
                return format!("You reached the goal in {steps}. The fewest possible is {par}.");
            }
            GameMode::Plain(_) => return format!("Stopped after {steps}."),
            GameMode::Hunt(hunt) if hunt.is_won() => "won in",
            GameMode::Hunt(hunt) if hunt.is_caught() => "caught after",
            GameMode::Hunt(_) => "stopped after",
        };
        let count = |wanted| self.actions.iter().filter(|&&action| action == wanted).count();
        let hints = plural(count(Action::Hint), "hint", "hints");
        let undos = plural(count(Action::Undo), "undo", "undos");
        let number = self.origin.number;
        format!("Level {number}: {outcome} {steps} (par {par}). You used {hints} and {undos}.")
    }

    /// A larger maze, from the next seed. It shows no spinner, which would draw over the game.
    pub fn next(&self) -> Result<Self> {
        let LevelOrigin { seed, loops, number } = self.origin;
        let next_seed = Seed { seed }.given_or_drawn()?.wrapping_add(1);
        let mut rng = seeded(next_seed);
        let map = self.start.map();
        let maze = Maze::new(map.width(), map.height())?.with_loops(loops)?;
        let game = if self.game.hunt().is_some() {
            // A level of the player's own may have a shape that no fresh hunt can have.
            let first = Maze::new(FIRST_WIDTH, FIRST_HEIGHT)?.with_loops(loops)?;
            let maze = if seed.is_some() { Hunt::next_maze(maze) } else { first };
            GameMode::Hunt(Hunt::generate(maze, &mut rng)?)
        } else {
            let start = Pose::at_start(&maze.larger().generate(&mut rng))?;
            GameMode::Plain(Game::new(start.clone(), start.default_goal())?)
        };
        let number = number.saturating_add(1);
        Ok(Self::new(game, LevelOrigin { seed: Some(next_seed), loops, number }))
    }
}
