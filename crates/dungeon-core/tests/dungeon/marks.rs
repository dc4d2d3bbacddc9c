//! Marks of the caller's own. A `/` stands for a line break in each map.

use dungeon_core::{Cell, Legend, ParseErrorKind, ParsedMap};
use itertools::Itertools;

fn read(legend: Legend, marks: &str, text: &str) -> ParsedMap {
    legend.with_marks(marks).read(&text.replace('/', "\n")).unwrap()
}

#[test]
fn marks_are_floor_in_every_format() {
    let walls = || Legend::Walls("X".parse().unwrap());
    let floor = || Legend::Floor(".".parse().unwrap());
    for (legend, text) in [
        (Legend::Usual, "#####/#K.H#/#####"),
        (Legend::Usual, "Hunt 1/# # # # #/# K . H #/# # # # #"),
        (Legend::Usual, "11111/1K0H1/11111"),
        (Legend::Usual, "1;1;1;1;1/1;K;0;H;1/1;1;1;1;1"),
        (Legend::Usual, "#,#,#,#,#/#,K,,H,#/#,#,#,#,#"),
        (Legend::Usual, "[[1, 1, 1, 1, 1], [1, 'K', 0, 'H', 1], [1, 1, 1, 1, 1]]"),
        (Legend::Usual, "+---+---+/| K   H |/+---+---+"),
        (Legend::Usual, "F 1,2,3/11111/1K0H1/11111"),
        (Legend::Usual, "type octile/height 3/width 5/map/@@@@@/@K.H@/@@@@@"),
        (walls(), "XXXXX/XK_HX/XXXXX"),
        (floor(), "*****/*K.H*/*****"),
    ] {
        let level = read(legend, "KH", text);
        assert_eq!(level.map().to_string(), "#####\n#...#\n#####", "{text}");
        assert_eq!([level.cell('K'), level.cell('H')], [Ok(Cell::new(1, 1)), Ok(Cell::new(3, 1))]);
    }
}

#[test]
fn a_mark_in_the_first_cell_does_not_decide_the_format() {
    for text in ["K,1,1/1,0,1/1,1,1", "[[K, 1, 1], [1, 0, 1], [1, 1, 1]]", "K##/#.#/###"] {
        assert_eq!(read(Legend::Usual, "K", text).map().to_string(), ".##\n#.#\n###");
    }
}

#[test]
fn a_mark_replaces_its_usual_meaning_in_the_case_given() {
    let level = read(Legend::Usual.with_marks("E"), "2🗝", "######/#Ee2🗝E/######");
    assert_eq!(level.map().goal(), Some(Cell::new(2, 1)));
    assert_eq!(level.cells('E').collect_vec(), [Cell::new(1, 1), Cell::new(5, 1)]);
    assert_eq!([level.cell('2'), level.cell('🗝')], [Ok(Cell::new(3, 1)), Ok(Cell::new(4, 1))]);
    assert!(read(Legend::Usual, "2", "111/121/111").notes().is_empty());
    assert_eq!(
        read(Legend::Walls("#K".parse().unwrap()), "K", "###/#K./###").cells('K').count(),
        0
    );
}

#[test]
fn a_mark_that_must_stand_once_is_missed_or_pointed_at() {
    let level = read(Legend::Usual, "KH", "####/#KK#/####");
    let fault = |mark| level.cell(mark).map_err(|error| (error.kind().clone(), error.span()));
    assert_eq!(fault('K'), Err((ParseErrorKind::RepeatedMark('K'), 7..8)));
    assert_eq!(fault('H'), Err((ParseErrorKind::MissingMark('H'), 0..14)));
}
