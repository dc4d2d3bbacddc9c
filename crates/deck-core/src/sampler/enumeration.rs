//! Backtracking through every valid order. It counts them, draws one, or proves that there is none.

use alloc::vec::Vec;
use core::{iter, ops::Range};

use rand::Rng;

use crate::{
    Error, draw,
    list::{OrderPrefix, UnorderedList, end_to_end, reason},
};

/// Looking at a class is one step, and placing a unit is several. The budget is enough for all the
/// orders of ten different rows.
const STEPS_TO_PLACE: u64 = 8;
const MOST_STEPS: u64 = 160_000_000;

/// The search is recursive, and would never get through a list that has a valid prefix this long.
pub const MOST_DEPTH: usize = 1_000;

/// The most places in all the orders that are kept to draw from.
const MOST_STORED: usize = 1 << 22;

#[derive(Clone)]
pub(crate) struct Enumeration {
    /// The units that no rule tells apart, block after block.
    classes: Vec<Vec<usize>>,
    /// The number of valid sequences of classes, and as many of them as were kept, end to end.
    pub count: usize,
    stored: Vec<u32>,
}

impl Enumeration {
    /// `None` if the budget runs out. To find no order is a proof that there is none.
    pub fn new(list: UnorderedList<'_>) -> Result<Option<Self>, Error> {
        let mut classes = Vec::new();
        let mut classes_at = Vec::new();
        for (block, own) in list.classes().into_iter().enumerate() {
            let choices = (block, classes.len()..classes.len() + own.len());
            classes_at.extend(iter::repeat_n(choices, list.blocks[block].len()));
            classes.extend(own);
        }
        let mut search = Search {
            unplaced: end_to_end(classes.iter().map(Vec::len)),
            classes_at,
            prefix: OrderPrefix::new(list, &classes.concat()),
            sequence: Vec::new(),
            steps: 0,
            found: Self { classes, count: 0, stored: Vec::new() },
        };
        match search.extend().map(|()| search.found) {
            Some(all) if all.count == 0 => Err(Error::Impossible(reason::exhausted(list))),
            all => Ok(all),
        }
    }

    fn places(&self) -> usize {
        self.classes.iter().map(Vec::len).sum()
    }

    /// Whether all the sequences were kept, so that one can be drawn.
    pub fn is_stored(&self) -> bool {
        self.count.checked_mul(self.places()) == Some(self.stored.len())
    }

    /// Every sequence stands for equally many orders, so the draw is uniform over those too.
    pub fn draw(&self, rng: &mut dyn Rng) -> Vec<usize> {
        let places = self.places();
        let sequence = &self.stored[draw::up_to(self.count - 1, rng) * places..][..places];
        draw::interleave(self.classes.clone(), sequence.iter().map(|&class| class as usize), rng)
    }
}

struct Search {
    /// For each class, where its remaining units were given to the prefix.
    unplaced: Vec<Range<usize>>,
    /// For each place, its block and that block's classes.
    classes_at: Vec<(usize, Range<usize>)>,
    prefix: OrderPrefix,
    sequence: Vec<u32>,
    steps: u64,
    found: Enumeration,
}

impl Search {
    /// Visits every valid way to go on from the sequence so far.
    fn extend(&mut self) -> Option<()> {
        let place = self.sequence.len();
        let Some((block, classes)) = self.classes_at.get(place).cloned() else {
            self.found.count += 1;
            if self.found.stored.len() < MOST_STORED {
                self.found.stored.extend(&self.sequence);
            }
            return Some(());
        };
        self.steps += classes.len() as u64;
        if self.steps > MOST_STEPS || place > MOST_DEPTH {
            return None;
        }
        for class in classes {
            let Some(source) = self.unplaced[class].next() else { continue };
            self.steps += STEPS_TO_PLACE;
            if self.prefix.push(block, source) {
                self.sequence.push(class as u32);
                self.extend()?;
                self.sequence.pop();
            }
            self.prefix.truncate(place);
            self.unplaced[class].start = source;
        }
        Some(())
    }
}
