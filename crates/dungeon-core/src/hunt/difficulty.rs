//! What makes a level hard. A long detour alone does not: it may be one long walk, or the same four
//! steps twenty times over. So the best route must also turn away from its target in several
//! places, and seldom repeat itself.

use alloc::collections::BTreeSet;

use super::Hunt;

/// A detour may be so much longer than the one that is wanted.
const SLACK: usize = 4;

/// A level should have one retreat for each so many steps of its detour.
const DETOUR_PER_RETREAT: usize = 16;
/// A retreat that is missing weighs as much as so many steps.
const RETREAT_WEIGHT: usize = 8;

/// A level may have one repeat for each so many steps of its detour.
const DETOUR_PER_REPEAT: usize = 4;

/// Measures of a level's best route. A place counts anew once the player has the key.
pub struct Difficulty {
    detour: usize,
    /// The places at which the route begins to lead away from the key, or later from the goal.
    retreats: usize,
    /// The steps that the route has taken before.
    repeats: usize,
}

impl Difficulty {
    pub fn measure(hunt: &Hunt) -> Self {
        let steps_left = |state| hunt.rules.steps_without_hunter(state);
        let (mut retreats, mut steps) = (BTreeSet::new(), BTreeSet::new());
        let mut from = hunt.first_state();
        let mut was_retreating = false;
        for &way in &hunt.best_route {
            let to = hunt.rules.step(from, way).expect("the route meets no wall");
            let is_retreating = steps_left(to) > steps_left(from);
            if is_retreating && !was_retreating {
                retreats.insert((from.player, from.has_key));
            }
            steps.insert((from.player, to.player, from.has_key));
            (from, was_retreating) = (to, is_retreating);
        }
        let repeats = hunt.fewest_steps() - steps.len();
        Self { detour: hunt.detour(), retreats: retreats.len(), repeats }
    }

    /// How far this is from a good level with the `wanted` detour, in steps. It is 0 for one.
    pub fn shortfall(&self, wanted: usize) -> u128 {
        let excess = |value: usize, limit| value.saturating_sub(limit) as u128;
        excess(wanted, self.detour)
            + excess(self.detour, wanted.saturating_add(SLACK))
            + excess(wanted / DETOUR_PER_RETREAT * RETREAT_WEIGHT, self.retreats * RETREAT_WEIGHT)
            + excess(self.repeats, wanted / DETOUR_PER_REPEAT)
    }
}

#[test]
fn pacing_to_and_fro_makes_a_long_detour_but_a_poor_level() {
    use crate::{Legend, Pose};

    let text = "\
        #####################\n#S..#.....#...#.#...#\n#.#.#.###.#.#.#.#.#.#\n#.#.#.#.#.#.#...#.#.#\n\
        #.###.#.#.#.#######.#\n#...#K#.#...........#\n#.#.#.#.###.#########\n#.#.#...#...#.....H.#\n\
        #.#.###.#.#.#####.#.#\n#.....#.#.#...#.#.#.#\n#.#.###.#.#####.#.###\n#.......#.......#...#\n\
        #########.#.#####.#.#\n#.................#G#\n#####################";
    let level = Legend::Usual.with_marks("KH").read(text).unwrap();
    let start = Pose::at_start(level.map()).unwrap();
    let [key, lair] = ['K', 'H'].map(|mark| level.cell(mark).unwrap());
    let hunt = Hunt::new(start.clone(), start.default_goal(), key, lair).unwrap();
    // The best route paces up and down the dead end beside the start 17 times.
    let difficulty = Difficulty::measure(&hunt);
    assert_eq!((difficulty.detour, difficulty.retreats, difficulty.repeats), (72, 2, 64));
    assert_eq!(difficulty.shortfall(72), (4 - 2) * 8 + (64 - 18));
}
