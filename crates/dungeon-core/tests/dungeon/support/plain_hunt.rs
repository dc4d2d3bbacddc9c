//! The hunt as its rules read, with sets of cells and a new search for each step of the hunter.

use std::collections::HashSet;

use dungeon_core::{Cell, Facing, Hunt, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub player: Cell,
    pub hunter: Cell,
    pub steps_mod_3: usize,
    pub has_key: bool,
}

impl Position {
    pub fn of(hunt: &Hunt) -> Self {
        let (player, hunter) = (hunt.pose().cell(), hunt.hunter());
        Self { player, hunter, steps_mod_3: hunt.steps() % 3, has_key: hunt.has_key() }
    }
}

pub struct PlainHunt<'a> {
    pub map: &'a Map,
    pub key: Cell,
    pub goal: Cell,
}

impl PlainHunt<'_> {
    /// The open cells beside `cell`: north, east, south, west.
    fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around = Facing::ALL.map(|way| cell.offset(way, 1, 0));
        around.into_iter().filter(|&next| !self.map.is_wall(next))
    }

    /// Floods out from the player until the flood touches the hunter.
    fn chase(&self, hunter: Cell, player: Cell) -> Cell {
        let mut flooded = vec![player];
        let mut edge = vec![player];
        while !edge.is_empty() {
            if let Some(next) = self.beside(hunter).find(|next| edge.contains(next)) {
                return next;
            }
            let beyond: HashSet<Cell> = edge.iter().flat_map(|&cell| self.beside(cell)).collect();
            edge = beyond.into_iter().filter(|cell| !flooded.contains(cell)).collect();
            flooded.extend(&edge);
        }
        hunter
    }

    pub fn is_won(&self, at: Position) -> bool {
        at.has_key && at.player == self.goal && at.player != at.hunter
    }

    pub fn step_to(&self, from: Position, player: Cell) -> Position {
        let has_key = from.has_key || player == self.key;
        let steps_mod_3 = (from.steps_mod_3 + 1) % 3;
        let stays = player == from.hunter || has_key && player == self.goal || steps_mod_3 == 0;
        let hunter = if stays { from.hunter } else { self.chase(from.hunter, player) };
        Position { player, hunter, steps_mod_3, has_key }
    }

    pub fn fewest_steps(&self, from: Position) -> Option<usize> {
        let mut seen = HashSet::from([from]);
        let mut layer = vec![from];
        for steps in 0.. {
            layer.retain(|at| at.player != at.hunter);
            if layer.is_empty() {
                break;
            } else if layer.iter().any(|&at| self.is_won(at)) {
                return Some(steps);
            }
            let onward =
                |&at: &Position| self.beside(at.player).map(move |to| self.step_to(at, to));
            layer = layer.iter().flat_map(onward).filter(|&next| seen.insert(next)).collect();
        }
        None
    }
}
