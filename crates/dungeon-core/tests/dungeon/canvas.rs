//! Pictures of any size, against a plain ray caster and the symmetries of the grid.

use std::collections::HashSet;

use crate::support::{maps, poses, ray_caster::RayCaster, seeded};
use dungeon_core::{Canvas, Cell, Error, Facing, Map, Pose, Sighting, Size};
use itertools::{Itertools, iproduct};
use proptest::{prelude::*, sample::Index};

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

#[test]
fn the_end_of_a_corridor_has_closed_corners_at_every_height() {
    for (height, corridor) in iproduct!(6..=60, ["#>G#", "#>.G#", "#>..G#", "#>...G#"]) {
        let wall = "#".repeat(corridor.len());
        let canvas = at_start(&format!("{wall}/{corridor}/{wall}"), &format!("80x{height}"));
        assert_eq!(gap_over_an_upright(&canvas), None, "\n{canvas}");
    }
}

/// A blank above a lone upright edge, between two strokes that both end just above that edge.
fn gap_over_an_upright(canvas: &Canvas) -> Option<(usize, usize)> {
    let is_low = |ink| ink == b'_' || ink == b'.';
    canvas.lines().tuple_windows().enumerate().find_map(|(row, (line, below))| {
        let mut triples = line.as_bytes().array_windows().zip(below.as_bytes().array_windows());
        let is_gap = |(&[left, middle, right], below): (&[u8; 3], &[u8; 3])| {
            is_low(left)
                && middle == b' '
                && is_low(right)
                && below.map(|ink| ink == b'|') == [false, true, false]
        };
        triples.position(is_gap).map(|column| (column + 1, row))
    })
}

#[test]
fn a_side_passage_shows_a_face_toward_the_player() {
    for size in ["30x10", "57x22", "200x50"] {
        let canvas = at_start("#####/#>..#/#.###", size);
        let horizon = canvas.size().height() / 2;
        let faces = (0..canvas.size().width()).map(|column| canvas.face(column, horizon));
        let [south, west, north] = [Facing::South, Facing::West, Facing::North].map(Some);
        let faces = faces.dedup().filter(Option::is_some).collect_vec();
        assert_eq!(faces, [south, west, north, west], "{size}");
        assert_eq!([canvas.face(canvas.size().width() / 2, 0), canvas.face(999, 0)], [None; 2]);
    }
}

#[test]
fn a_sprite_is_the_largest_that_fits_its_cell() {
    let blocks = (1..40).map(|rows| vec!["@".repeat(2 * rows); rows].join("\n")).collect_vec();
    let art = blocks.iter().rev().map(String::as_str).collect_vec();
    let canvas = at_start("#########/#>......#/#########", "200x50");
    let heights = (2..7).map(|x| {
        let picture =
            canvas.with_sprites(|cell| if cell.x == x && cell.y == 1 { &art } else { &[] });
        let height = picture.lines().filter(|line| line.contains('@')).count();
        assert_eq!(height, sighting(&canvas, x, 1).unwrap().rows().len());
        height
    });
    assert!(heights.tuple_windows().all(|(near, far)| near > far));
    let far = sighting(&canvas, 7, 1).unwrap();
    assert_eq!(canvas.place_fitting(&far, &art[..2]).count(), canvas.place(&far, art[1]).count());
}

#[test]
fn a_near_sprite_hides_a_far_one_but_for_its_margins() {
    let canvas = at_start("#####/#>..#/#####", "60x20");
    let picture = canvas.with_sprites(|cell| match cell.into() {
        (2, 1) => &[" é  é \n\n\n"],
        (3, 1) => &["======\n======"],
        _ => &[],
    });
    assert!(picture.contains("=é  é=") && picture.contains("======"), "{picture}");
    assert_eq!(canvas.with_sprites(|_| &[]), canvas.as_str());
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
        // A face looks toward the cell from which the ray came.
        let face = |ray: &[(Cell, usize)]| {
            let before = ray.iter().rev().nth(1).map_or(pose.cell(), |&(cell, _)| cell);
            let (wall, _) = wall(ray)?;
            Facing::ALL.into_iter().find(|&way| wall.offset(way, 1, 0) == before)
        };
        for (column, (left, right)) in rays.iter().tuple_windows().enumerate() {
            let nearest = [wall(left), wall(right)].into_iter().flatten().map(|(_, ahead)| ahead).min();
            prop_assert_eq!(canvas.depth(column, size.height() / 2), nearest);
            if let Some(face) = face(left).filter(|_| wall(left) == wall(right) && face(left) == face(right)) {
                prop_assert_eq!(canvas.face(column, size.height() / 2), Some(face));
            }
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

    #[test]
    fn no_line_has_a_gap_at_a_corner(pose in any_pose(), size in sizes(1)) {
        // The published art has such gaps, and stays as it is.
        prop_assume!(size != Size::FRAME);
        let canvas = drawn(&pose, size);
        prop_assert_eq!(gap_over_an_upright(&canvas), None, "\n{}", canvas);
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
