//! One game, with what it takes to save it, to score it and to make the next.

use anyhow::Result;
use dungeon_core::{Game, Hunt, Maze, Pose};

use super::{
    action::Action,
    explored::Explored,
    mode::GameMode,
    run::{self, Score},
};
use crate::{
    display::plural,
    dungeon::fresh::{self, FIRST_HEIGHT, FIRST_WIDTH},
    seed::Seed,
};

pub struct Level {
    pub start: Pose,
    pub game: GameMode,
    pub origin: LevelOrigin,
    /// In a run of hunts, the scores of the levels just before this one.
    pub earlier_scores: Vec<Score>,
    actions: Vec<Action>,
    pub explored: Explored,
}

/// Where a level came from, and so where the next one will.
#[derive(Clone, Copy)]
pub struct LevelOrigin {
    /// The seed of its maze, unless it is a map of the player's own.
    pub seed: Option<u64>,
    pub loops: u32,
    /// The detour that it was made to have, which may be less than it has.
    pub detour: Option<usize>,
    /// A hunt's place in its run, counted from 1. In a plain game it stays 1.
    pub number: u32,
}

impl Level {
    /// A level on which no move has been made yet.
    pub fn new(game: GameMode, origin: LevelOrigin, earlier_scores: Vec<Score>) -> Self {
        let start = game.pose().clone();
        let mut explored = Explored::new(start.map());
        // Nobody can think out a long detour through a maze that they cannot see.
        if origin.detour.is_some() {
            explored.reveal();
        }
        explored.visit(&game);
        Self { start, game, origin, earlier_scores, actions: Vec::new(), explored }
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

    fn score(&self) -> Score {
        let count = |wanted| self.actions.iter().filter(|&&action| action == wanted).count();
        let (steps, par) = (self.game.steps(), self.game.fewest_steps());
        Score { steps, par, hints: count(Action::Hint), undos: count(Action::Undo) }
    }

    /// The scores of the levels of the run that have been won, if there are any.
    pub fn run_table(&self) -> Option<String> {
        let mut scores = self.earlier_scores.clone();
        let first = self.origin.number - scores.len() as u32;
        scores.extend(self.game.hunt()?.is_won().then(|| self.score()));
        (!scores.is_empty()).then(|| run::table(&scores, first))
    }

    /// Whether it is the last level of a run. A run makes that one with a detour, so after any
    /// other hunt with such a number, a run begins.
    pub const fn is_last(&self) -> bool {
        self.origin.number >= Hunt::LEVELS && self.origin.detour.is_some()
    }

    /// The number of the level that follows.
    pub const fn next_number(&self) -> u32 {
        if self.origin.number < Hunt::LEVELS { self.origin.number + 1 } else { 1 }
    }

    /// Whether it has been won, and another follows.
    pub fn can_move_on(&self) -> bool {
        self.game.is_won() && !self.is_last()
    }

    /// How the game stands, in a sentence or two.
    pub fn summary(&self) -> String {
        let Score { steps, par, hints, undos } = self.score();
        let steps = plural(steps, "step", "steps");
        let outcome = match &self.game {
            GameMode::Plain(game) if game.is_won() => {
                return format!("You reached the goal in {steps}. The fewest possible is {par}.");
            }
            GameMode::Plain(_) => return format!("Stopped after {steps}."),
            GameMode::Hunt(hunt) if hunt.is_won() => "won in",
            GameMode::Hunt(hunt) if hunt.is_caught() => "caught after",
            GameMode::Hunt(_) => "stopped after",
        };
        let (hints, undos) = (plural(hints, "hint", "hints"), plural(undos, "undo", "undos"));
        let number = self.origin.number;
        format!("Level {number}: {outcome} {steps} (par {par}). You used {hints} and {undos}.")
    }

    /// A larger maze or a harder hunt, from the next seed.
    pub fn next(&self) -> Result<Self> {
        let seed = Seed { seed: self.origin.seed }.given_or_drawn()?.wrapping_add(1);
        let origin = LevelOrigin { seed: Some(seed), ..self.origin };
        let map = self.start.map();
        let maze = Maze::new(map.width(), map.height())?.with_loops(origin.loops)?;
        let Some(hunt) = self.game.hunt() else {
            let start = Pose::at_start(&fresh::map(maze.larger(), seed))?;
            let game = Game::new(start.clone(), start.default_goal())?;
            return Ok(Self::new(GameMode::Plain(game), origin, Vec::new()));
        };
        let (number, detour) = (self.next_number(), hunt.next_detour(origin.number));
        let scores = match number {
            1 => Vec::new(),
            _ => [&self.earlier_scores[..], &[self.score()]].concat(),
        };
        let game = GameMode::Hunt(self.next_hunt(maze, detour, seed)?);
        Ok(Self::new(game, LevelOrigin { detour, number, ..origin }, scores))
    }

    /// A hunt from `maze`, or else one of the usual size. A level of the player's own may have a
    /// shape that no fresh hunt can have, and a size of their choice may not allow the detour.
    fn next_hunt(&self, maze: Maze, detour: Option<usize>, seed: u64) -> Result<Hunt> {
        let usual = Maze::new(FIRST_WIDTH, FIRST_HEIGHT)?.with_loops(maze.loops())?;
        if self.origin.seed.is_some()
            && maze != usual
            && let Ok(hunt) = fresh::hunt(maze, detour, seed)
        {
            return Ok(hunt);
        }
        fresh::hunt(usual, detour, seed)
    }
}
