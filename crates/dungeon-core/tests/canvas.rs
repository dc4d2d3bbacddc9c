//! Pictures of any size, against a plain ray caster and the symmetries of the grid.

mod support;

use std::collections::HashSet;

use dungeon_core::{Canvas, Cell, Error, Facing, Map, Pose, Sighting, Size};
use itertools::{Itertools, iproduct};
use proptest::{prelude::*, sample::Index};
use support::{maps, poses, ray_caster::RayCaster, seeded};

fn drawn(pose: &Pose, size: Size) -> Canvas {
    let mut canvas = Canvas::new(size);
    canvas.draw(pose);
    canvas
}

fn at_start(map: &str, size: &str) -> Canvas {
    drawn(&Pose::at_start(&map.replace('/', "\n").parse().unwrap()).unwrap(), size.parse().unwrap())
}

fn sighting(canvas: &Canvas, x: usize, y: usize) -> Option<Sighting> {
    canvas.sightings().find(|seen| seen.cell() == Cell::new(x, y))
}

fn any_pose() -> impl Strategy<Value = Pose> {
    (maps(), any::<Index>()).prop_filter_map("no floor", |(map, which)| {
        let poses = poses(&map).collect_vec();
        (!poses.is_empty()).then(|| which.get(&poses).clone())
    })
}

fn sizes(smallest: usize) -> impl Strategy<Value = Size> {
    (3 * smallest..220, smallest..60).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

#[test]
fn at_30_by_10_it_is_the_published_frame() {
    for pose in poses(&Map::example()) {
        let canvas = drawn(&pose, Size::default());
        assert!(canvas.lines().eq(pose.view().frame().lines()));
        assert!(
            iproduct!(0..31, 0..11).all(|(x, y)| canvas.depth(x, y) == pose.view().depth(x, y))
        );
    }
}

#[test]
fn a_reused_canvas_allocates_nothing_and_keeps_nothing() {
    for size in ["30x10", "200x50"].map(|size| size.parse().unwrap()) {
        let mut canvas = Canvas::new(size);
        for pose in poses(&Map::example()) {
            let allocations = allocation_counter::measure(|| {
                canvas.draw(&pose);
                std::hint::black_box((canvas.lines().count(), canvas.sightings().count()));
            });
            assert_eq!(allocations.count_total, 0);
            let fresh = drawn(&pose, size);
            assert!(canvas.as_str() == fresh.as_str() && canvas.sightings().eq(fresh.sightings()));
        }
    }
}

#[test]
fn every_shape_of_picture_is_whole() {
    let field =
        Pose::new(&Map::new(400, 400, |_| false).unwrap(), Cell::new(200, 200), Facing::East);
    let poses = [field.unwrap(), Pose::at_start(&Map::example()).unwrap()];
    for (pose, width, height) in iproduct!(&poses, [1, 2, 3, 7, 31, 1_000], [1, 2, 3, 10, 500]) {
        let canvas = drawn(pose, Size::new(width, height).unwrap());
        assert!(canvas.as_str().split('\n').map(str::len).eq(vec![width; height]));
    }
    assert_eq!(Size::new(1_001, 1), Err(Error::ViewSize { width: 1_001, height: 1 }));
    assert!(
        ["0x5", "5x501", "5", "5x5x5", "-5x5"].iter().all(|size| size.parse::<Size>().is_err())
    );
}

#[test]
fn a_larger_picture_sees_farther_and_wider() {
    let field = Pose::new(&Map::new(99, 99, |_| false).unwrap(), Cell::new(50, 50), Facing::North);
    let extent = |size: &str| {
        let canvas = drawn(field.as_ref().unwrap(), size.parse().unwrap());
        canvas.sightings().map(|seen| (seen.ahead(), seen.right())).max().unwrap()
    };
    assert_eq!(["30x10", "60x20", "200x50"].map(extent), [(3, 2), (7, 5), (19, 17)]);
}

#[test]
fn a_nearer_wall_hides_part_of_a_sprite() {
    for size in ["30x10", "61x20", "200x50"] {
        let canvas = at_start("...../...../.#.../..^..", size);
        let bar = "=".repeat(sighting(&canvas, 1, 0).unwrap().columns().len());
        let shown = |x, y| canvas.place(&sighting(&canvas, x, y).unwrap(), &bar).count();
        assert_eq!(shown(3, 0), bar.len(), "{size}");
        assert!((1..bar.len()).contains(&shown(1, 0)), "{size}");
        assert_eq!(sighting(&at_start(".../.#./.^.", size), 1, 0), None);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mirrored_map_gives_a_mirrored_picture(pose in any_pose(), size in sizes(1)) {
        let map = pose.map();
        let mirror = |cell: Cell| Cell::new(map.width() - 1 - cell.x, cell.y);
        let mirrored = Map::new(map.width(), map.height(), |cell| map.is_wall(mirror(cell)))?;
        let facing = Facing::ALL[(4 - pose.facing() as usize) % 4];
        let twin = drawn(&Pose::new(&mirrored, mirror(pose.cell()), facing)?, size);
        let reversed = twin.lines().map(|line| String::from_iter(line.chars().rev())).join("\n");
        prop_assert_eq!(reversed, drawn(&pose, size).to_string());
    }

    #[test]
    fn what_is_in_sight_is_what_a_plain_ray_caster_finds(pose in any_pose(), size in sizes(11)) {
        let canvas = drawn(&pose, size);
        let caster = RayCaster::new(&pose, size);
        let rays = (0..=size.width()).map(|border| caster.cells_along(border)).collect_vec();
        let on_map = rays.iter().flatten().map(|&(cell, _)| cell).filter(|&c| pose.map().contains(c));
        let sighted = canvas.sightings().map(|seen| seen.cell()).collect_vec();
        prop_assert_eq!(HashSet::<&Cell>::from_iter(&sighted).len(), sighted.len());
        prop_assert_eq!(HashSet::<Cell>::from_iter(sighted), on_map.collect());

        let wall = |ray: &[(Cell, usize)]| ray.last().copied().filter(|&(c, _)| pose.map().is_wall(c));
        for (column, (left, right)) in rays.iter().tuple_windows().enumerate() {
            let nearest = [wall(left), wall(right)].into_iter().flatten().map(|(_, ahead)| ahead).min();
            prop_assert_eq!(canvas.depth(column, size.height() / 2), nearest);
        }
    }

    /// A wall straight ahead fills its rectangle exactly, at 30×10 too.
    #[test]
    fn a_walls_rectangle_is_its_outline(ahead in 1..=3_usize, size in prop_oneof![Just(Size::FRAME), sizes(11)]) {
        let map = Map::new(99, 99, |cell| cell == Cell::new(50, 50 - ahead))?;
        let canvas = drawn(&Pose::new(&map, Cell::new(50, 50), Facing::North)?, size);
        let wall = sighting(&canvas, 50, 50 - ahead).unwrap();
        let uprights = canvas.lines().enumerate().flat_map(|(row, line)| {
            line.match_indices(['|', '.', '\'']).map(move |(column, _)| (column as isize, row as isize))
        });
        let expected = iproduct!(wall.rows(), [wall.columns().start, wall.columns().end - 1]);
        prop_assert_eq!(uprights.collect_vec(), expected.map(|(row, column)| (column, row)).collect_vec());
    }

    /// No line ends in mid-air: each character touches two others, or the picture's edge.
    #[test]
    fn edges_meet(pose in any_pose(), size in sizes(11)) {
        let canvas = drawn(&pose, size);
        let lines = canvas.lines().map(str::as_bytes).collect_vec();
        for (row, column) in iproduct!(1..size.height() - 1, 1..size.width() - 1) {
            let around = iproduct!(row - 1..=row + 1, column - 1..=column + 1);
            let touching = around.filter(|&(y, x)| lines[y][x] != b' ').count();
            prop_assert!(lines[row][column] == b' ' || touching >= 3, "{column},{row}\n{canvas}");
        }
    }
}
