//! Frames against a plain painter, and against the symmetries of the grid.

use crate::support::{maps, painter::Painter, poses, seeded};
use dungeon_core::{Cell, Error, Facing, Map, Pose, View};
use itertools::Itertools;
use proptest::prelude::*;

#[test]
fn every_combination_equals_the_plain_painter() {
    let painter = Painter::new();
    let frames = painter.combinations().map(|walls| {
        let is_wall = |ahead, right| walls.contains(&(ahead, right));
        let frame = View::new(is_wall).frame();
        assert_eq!(frame.lines(), painter.paint(is_wall).map(String::from_iter), "{walls:?}");
        frame.to_string()
    });
    let frames = frames.collect_vec();
    assert_eq!(frames.len(), 8_192);
    assert!(frames.iter().all(|frame| frame.chars().all(|c| " '.|-_:\n".contains(c))));
    assert_eq!(frames.iter().sorted().dedup().count(), 656);
}

#[test]
fn rendering_allocates_nothing() {
    let poses = poses(&Map::example()).collect_vec();
    let allocations = allocation_counter::measure(|| {
        for pose in &poses {
            std::hint::black_box(pose.view().frame().lines());
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn depth_is_that_of_the_nearest_wall() {
    let view = View::new(|ahead, right| matches!((ahead, right), (3, 0) | (2, -1) | (0, -1)));
    let depths =
        [(0, 4), (5, 4), (15, 4), (25, 4), (30, 4), (0, 10)].map(|(x, y)| view.depth(x, y));
    assert_eq!(depths, [Some(0), Some(2), Some(3), None, None, None]);
}

#[test]
fn a_pose_is_on_the_floor() {
    let pose = |x, y| Pose::new(&Map::example(), Cell::new(x, y), Facing::North).err();
    assert_eq!(pose(8, 7), None);
    assert_eq!(pose(7, 8), Some(Error::InWall(Cell::new(7, 8))));
    assert_eq!(pose(1, 9), Some(Error::OffMap(Cell::new(1, 9))));
    assert_eq!(Pose::at_start(&Map::new(3, 3, |_| true).unwrap()), Err(Error::NoFloor));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn turning_the_map_with_the_pose_changes_nothing(map in maps()) {
        let last = map.height() - 1;
        let turned = Map::new(map.height(), map.width(), |cell| {
            map.is_wall(Cell::new(cell.y, last - cell.x))
        })?;
        for pose in poses(&map) {
            let twin = Pose::new(
                &turned,
                Cell::new(last - pose.cell().y, pose.cell().x),
                pose.facing().right(),
            )?;
            prop_assert_eq!(twin.view().frame(), pose.view().frame());
        }
    }

    #[test]
    fn mirroring_the_map_with_the_pose_mirrors_the_frame(map in maps()) {
        let mirror = |cell: Cell| Cell::new(map.width() - 1 - cell.x, cell.y);
        let mirrored = Map::new(map.width(), map.height(), |cell| map.is_wall(mirror(cell)))?;
        for pose in poses(&map) {
            let facing = Facing::ALL[(4 - pose.facing() as usize) % 4];
            let twin = Pose::new(&mirrored, mirror(pose.cell()), facing)?.view().frame();
            let reversed = twin.lines().map(|line| String::from_iter(line.chars().rev()));
            prop_assert_eq!(reversed.join("\n"), pose.view().frame().to_string());
        }
    }

    #[test]
    fn outside_the_map_is_wall(map in maps()) {
        let inside =
            |x: usize, y: usize| map.rows().nth(y.checked_sub(3)?)?.get(x.checked_sub(3)?).copied();
        let framed = Map::new(map.width() + 6, map.height() + 6, |cell| {
            inside(cell.x, cell.y).unwrap_or(true)
        })?;
        for (open, closed) in poses(&map).zip_eq(poses(&framed)) {
            prop_assert_eq!(open.view().frame(), closed.view().frame());
        }
    }
}

#[test]
fn the_readme_opens_with_the_frame_that_its_program_prints() {
    let pose = Pose::new(&Map::example(), Cell::new(3, 3), Facing::North).unwrap();
    let frame = pose.view().frame().lines().map(str::trim_end).join("\n");
    assert!(include_str!("../../README.md").contains(&format!("```text\n{frame}\n```")));
}
