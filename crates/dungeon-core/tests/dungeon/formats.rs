//! Maps as people and their tools write them. A `/` stands for a line break in each map.

use dungeon_core::{Cell, Facing, Legend, Map, Note, ParseErrorKind as Kind, Pose, Walls};
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::{maps, seeded};

fn walls(list: &str) -> Legend {
    Legend::Walls(list.parse().unwrap())
}

fn floor(list: &str) -> Legend {
    Legend::Floor(list.parse().unwrap())
}

/// Checks that `text` reads as `expected`, with just these `notes`, whatever ends its lines.
#[track_caller]
fn reads_with(legend: &Legend, text: &str, expected: &str, notes: &[Note]) {
    for ending in ["\n", "\r", "\r\n"] {
        let parsed = legend.read(&text.replace('/', ending)).unwrap();
        let (map, found) = (parsed.map(), parsed.notes());
        assert_eq!(map.to_string().replace('\n', "/"), expected, "{ending:?}");
        assert_eq!(found.len(), notes.len(), "{found:?}");
        assert!(ending.len() > 1 || found == notes, "{found:?}");
    }
}

#[track_caller]
fn reads(text: &str, expected: &str, notes: &[Note]) {
    reads_with(&Legend::Usual, text, expected, notes);
}

/// Checks the error for a text whose fault stands between « and ».
#[track_caller]
fn refused(marked: &str, kind: Kind) {
    let span = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
    let error = marked.replace(['«', '»'], "").replace('/', "\n").parse::<Map>().unwrap_err();
    assert_eq!((error.kind(), error.span()), (&kind, span));
}

#[test]
fn thin_walls_become_cells() {
    reads("+--+--+/|     |/+  +--+/|     |/+--+--+", "#####/#...#/#.###/#...#/#####", &[]);
    reads("+ v +---+/|       |/+---+   +/|     G/+---+---+", "#v###/#...#/###.#/#..G./#####", &[]);
    reads("+-----+/|  |  |/+  +  +//+-----+", "#####/#.#.#/#.#.#/...../#####", &[]);
    reads("  +-+-+//  |S  |//  +-+-+", "#####/#S..#/#####", &[]);
    let micromouse = "o---o---o/| G   G |/o   o---o/| S     |/o---o---o";
    reads(micromouse, "#####/#G..#/#.###/#S..#/#####", &[Note::SecondMark(16..17)]);
    reads_with(&walls("+-|"), "+--+/|  |/+--+", "####/#..#/####", &[]);
    refused("+--+--+/|  «x»  |/+--+--+", Kind::ThinWalls);
    refused("+--+--+/|     |/|     |/«+»--+--+", Kind::ThinWalls);
    refused("+--+--+/|     |/+--+--+/|     |«»", Kind::ThinWalls);
    refused("+--+--+/|     | «|»/+--+--+", Kind::ThinWalls);
}

#[test]
fn cub3d_gives_its_start_and_facing() {
    let header = "NO n.xpm/SO s.xpm//WE w.xpm/EA e.xpm/DO door.xpm/F 9,8,7/C 1, 2, 3//";
    for (letter, arrow) in ["N", "E", "S", "W"].into_iter().zip(Facing::ALL.map(Facing::arrow)) {
        let level = format!("{header}  111/111{letter}11/100001/1 1111/111//");
        reads(&level, &format!("######/###{arrow}##/#....#/######/######"), &[]);
    }
    refused("F 0,0,0/111/1«x»1/111", Kind::Cub3d);
    refused("F 0,0,0/1111/1N«E»1/1111", Kind::SecondMark);
}

#[test]
fn what_is_missing_from_an_ascii_row_is_wall() {
    reads("####/#  ###/#    #/######", "######/#..###/#....#/######", &[Note::ShortRow(0..4)]);
    refused("1111/1001«1»1/100001/111111", Kind::Ragged { expected: 4, found: 6 });
    refused("1111/1 «»/1111", Kind::Ragged { expected: 4, found: 2 });
    refused("5,5,5/5,7«»/5,7,5", Kind::Ragged { expected: 3, found: 2 });
}

#[test]
fn the_space_around_a_map_is_never_the_default_start_or_goal() {
    for (text, start, goal) in [
        ("  ####/###  #/#    #/######", (3, 1), (1, 2)),
        ("### ###/# ### #/#     #/#######", (1, 1), (5, 1)),
        ("  #   #/###   #/####  #", (3, 0), (5, 2)),
        // Here it is a way in, and so a part of the map.
        ("####/   #/####", (0, 1), (2, 1)),
    ] {
        let pose = Pose::at_start(&text.replace('/', "\n").parse().unwrap()).unwrap();
        assert_eq!((pose.cell(), pose.default_goal()), (start.into(), Cell::from(goal)), "{text}");
    }
}

#[test]
fn with_a_list_the_first_mark_counts() {
    reads_with(
        &walls("#"),
        "######/#@$.@#/######",
        "######/#S...#/######",
        &[Note::SecondMark(11..12)],
    );
    reads_with(
        &walls("#"),
        "; 1/  ####/###  #/#@$ .#/######/Title: First",
        "..####/###..#/#S...#/######",
        &[Note::Title(0..3), Note::Caption(32..44)],
    );
}

#[test]
fn a_space_after_each_cell_is_spacing() {
    reads("# # # #/# . . #/# # # #", "####/#..#/####", &[Note::Spacing]);
    reads("# # # # /# ^   # /# # # # ", "####/#^.#/####", &[Note::Spacing]);
    reads("# # #/#  ##/# # #", "#.#.#/#..##/#.#.#", &[]);
}

#[test]
fn a_decimal_comma_is_part_of_its_number() {
    let quoted = r#""1,00","1,00","1,00"/"1,00","0,00",1/"1,00","1,00","1,00""#;
    reads(quoted, "###/#.#/###", &[]);
    reads("1,0 1,0 1,0/1,0 0,0 1,0/1,0 1,0 1,0", "###/#.#/###", &[]);
    reads(r#""1,1,1"/"1,0,1"/"1,1,1""#, "###/#.#/###", &[]);
}

#[test]
fn no_blank_line_is_dropped_in_silence() {
    reads("    /####/#..#/####/    /", "..../####/#S.#/####/....", &[]);
    reads(" /####/#..#/####/         ", "####/#..#/####", &[]);
    reads("####/#..#//####", "####/#..#/####", &[Note::EmptyLine(10..10)]);
    reads("####//#..#//####//", "####/#..#/####", &[]);
}

#[test]
fn a_space_among_digits_is_floor() {
    reads("1111/1  1/1111", "####/#..#/####", &[]);
    reads("11 11 11/1      1/11111111", "##.##.##/#......#/########", &[]);
    reads("1111/   1/1111", "####/...#/####", &[]);
}

#[test]
fn a_digit_can_be_the_wall_of_a_drawing() {
    reads_with(&walls("0"), " 0000/    0/0 0 0/0000 ", ".####/....#/#.#.#/####.", &[]);
    reads_with(&walls("0"), "00000/0S G0/00000", "#####/#S.G#/#####", &[]);
    reads_with(&walls("1"), "1 1 1/1 11 1/1 1 1", "###/#.#/###", &[]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, ..seeded() })]

    #[test]
    fn a_wall_digit_reads_as_a_hash_does(map in maps(), digit in "[0-9]", trims: bool) {
        let blanks = map.to_string().replace('.', " ");
        let text = blanks.lines().map(|row| if trims { row.trim_end() } else { row }).join("\n");
        let read = |wall: &str| {
let parsed = walls(wall).read(&text.replace('#', wall)).ok()?;
Some((parsed.map().clone(), parsed.notes().to_vec()))
};
        // A row that starts with `# ` may be a comment, and rows of as many numbers are a table.
        let is_comment = |row: &str| row.starts_with("# ") || row == "#";
        let mut rows = text.lines().filter(|row| !row.trim().is_empty());
        let is_table = rows.clone().map(|row| row.split_whitespace().count()).all_equal();
        if !is_table && !rows.any(is_comment) {
            prop_assert_eq!(read(&digit), read("#"), "\n{}", text);
        }
    }
}

#[test]
fn a_map_can_be_drawn_in_a_sheet() {
    for wall in ["#", "1"] {
        let sheet = |text: &str| text.replace('#', wall);
        reads(&sheet("#,#,#,#/#,,,#/#,#,,#"), "####/#..#/##.#", &[]);
        reads(&sheet("#,,#,#/#,S,,/,,,/#,#,G,#"), "#.##/#S../..../##G#", &[]);
        reads(
            &sheet("Cave,,,,/,,,,/,#,#,#,#/,#,,,#/,#,#,#,#"),
            "####/#..#/####",
            &[Note::Title(0..8), Note::Margin(1)],
        );
    }
    refused("1,1,1,1/1,0,«»,1/1,,1,1", Kind::Number);
}

#[test]
fn a_list_takes_ranges() {
    reads_with(&walls("1-3"), "1,2,3/3,4,0/2,-1,2", "###/#../#.#", &[]);
    reads_with(&walls("-2--1,7"), "-1,-2,7/7,-3,0/7,1,7", "###/#../#.#", &[]);
    reads_with(&walls("a-c"), "a-c/aba/ccc", "###/#.#/###", &[]);
    assert_eq!("3-1".parse::<Walls>().unwrap_err().kind(), &Kind::Walls);
    assert_eq!("1-3, X".parse::<Walls>().unwrap().to_string(), "1-3,X");
}

#[test]
fn floor_can_be_named_and_the_note_says_what_there_is() {
    let tiles = "4,4,4,4/4,-1,-1,0/4,4,4,4";
    reads_with(&floor("-1"), tiles, "####/#..#/####", &[]);
    reads_with(&floor("9"), tiles, "####/####/####", &[Note::NoFloor]);
    reads_with(&floor("."), "-- -/|.@|/----", "####/#.S#/####", &[]);
    reads_with(&floor("., "), "-- -/|.@|/----", "##.#/#.S#/####", &[]);
    let note = Legend::Usual.read(&tiles.replace('/', "\n")).unwrap().notes()[0].to_string();
    assert!(note.ends_with("the map has 4 (9 cells), -1 (2 cells), 0 (1 cell)"));
}

#[test]
fn other_tools_own_formats_are_refused_by_name() {
    refused("<?xml version=\"1.0\"?>/«<map »width=\"3\">/<data>/1,1,1,/1,0,1,/1,1,1", Kind::Tiled);
    refused("{ \"layers\":[{\"data\":[1,1,1]}],/ «\"tiledversion\"»:\"1.10\" }", Kind::Tiled);
    refused("{ \"__header__\": { \"app\": \"«LDtk»\" } }", Kind::Ldtk);
    refused("«<svg» width=\"9\">", Kind::Picture);
    refused("«P1»/3 3/1 1 1/1 0 1/1 1 1", Kind::Picture);
}

#[test]
fn any_title_is_passed_over_and_any_slip_is_not() {
    let maps =
        ["####/#..#/####", "1111/1001/1111", "1;1;1;1/1;0;0;1/1;1;1;1", "['####','#..#','####']"];
    for title in [
        "迷路",
        "Уровень 2",
        "Eggs",
        "L1",
        "*** 3 ***",
        "# see",
        "# ### Level ###",
        "x;y;z;w",
        "a/b",
    ] {
        for map in maps {
            reads(&format!("{title}/{map}"), "####/#..#/####", &[Note::Title(0..title.len())]);
        }
    }
    for title in ["Level 1", "m =", "A,B,C,D", "# 4 x 3", "Hall", "% Xanadu"] {
        let note = [Note::Title(0..title.len())];
        reads_with(&walls("7"), &format!("{title}/7,7,7/7,1,7/7,7,7"), "###/#.#/###", &note);
        reads_with(&walls("X"), &format!("{title}/XXXX/X..X/XXXX"), "####/#..#/####", &note);
    }
    reads_with(&walls("X"), "ooo/X_X/XXX", ".../#.#/###", &[]);
    refused("Title/##«x»#/#..#/#..#/####", Kind::Character);
    refused("1,«l»,1/1,0,1/1,0,1/1,1,1", Kind::Number);
    refused("1«l»1/101/101/111", Kind::Number);
}
