//! Text in and out.

use crate::support::{maps, seeded};
use dungeon_core::{Cell, Facing, Legend, Map, Moves, Note, ParseErrorKind as Kind, Pose, Walls};
use proptest::{prelude::*, sample::Index};

const MAP: &str = "####\n#..#\n#.##";

/// The same map as programs and people write it.
const SPELLINGS: &[&str] = &[
    "[[1,1,1,1],[1,0,0,1],[1,0,1,1]]",
    "[\r\n [true, true, true, true],\r\n [True, False, False, True,],\r\n [1, 0, 1, 1],\r\n]\r\n",
    "((1, 1, 1, 1), (1, 0, 0, 1), (1, 0, 1, 1))",
    "[1, 1, 1, 1]\n[1, 0, 0, 1]\n[1, 0, 1, 1]\n",
    "[[1. 1. 1. 1.]\n [1. 0. 0.\n  1.]\n [1. 0. 1. 1.]]",
    "array([[1, 1, 1, 1],\n       [1, 0, 0, 1],\n       [1, 0, 1, 1]], dtype=int8)\n",
    "maze = np.array([[1, 1, 1, 1], [1, 0, 0, 1], [1, 0, 1, 1]])",
    "m = [1 1 1 1;1 0 0 1\n1 0 1 1];",
    "[['#', '#', '#', '#'], ['#', ' ', ' ', '#'], ['#', '.', '#', '#']]",
    "[“####”, “#  #”, '#.##']",
    "[[1, 1, 1, 1], # north\n [1, 0, 0, 1], [1, 0, 1, 1]]",
    "1111\r1001\r1011",
    "\n  1111 \n\n1001\u{a0}\n\"1011\",\n",
    "1 1  1 1\n1\u{a0}0 0 1 \n 1 0 1 1",
    "1,1,1,1,\n1, 0, \"0\", 1,\n1,0,1,1,,\n,,,,\n",
    "sep=;\n1,0;1,0;1,0;1,0\n1;0,0;0;1\nTRUE;FALSE;1;1",
    "1.0e+00\t1\t1\t1\n1\t0.0e+00\t0\t1\n1\t-0\t1\t1",
    "####  \n#+\u{a0}#\n# ## \n",
    "#,#,#,#\n#,.,.,#\n#,.,#,#",
    "\"####\",,\n\"#  #\",,\n\"#.##\",,",
    "type octile\nheight 3\nwidth 4\nmap\n@OTW\n@GS@\n@.@@\n",
    "TYPE octile\r\nWidth 4\r\nHeight 3\r\nMAP\r\n@otw\r\n@gs@\r\n@.@@",
];

fn read(text: &str, walls: Option<&str>) -> (String, Vec<Note>) {
    let legend = walls.map_or(Legend::Usual, |list| Legend::Walls(list.parse().unwrap()));
    let parsed = legend.read(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    (parsed.map().to_string(), parsed.notes().to_vec())
}

#[test]
fn every_spelling_gives_the_same_map() {
    for text in SPELLINGS {
        assert_eq!(read(text, None), (MAP.into(), vec![]), "{text:?}");
    }
}

#[test]
fn assumptions_are_noted() {
    let counts = [("1", 7), ("0", 3), ("2", 2)].map(|(number, count)| (number.into(), count));
    for (text, note) in [
        ("1211\n1001\n1012", Note::Numbers(counts.into())),
        ("  ####\n  #  #\n  # ##", Note::Margin(2)),
        ("A,B,C,D\n1,1,1,1\n1,0,0,1\n1,0,1,1", Note::Title(0..7)),
        (">> m\n# 3 x 4\n1111\n1001\n1011", Note::Title(0..12)),
        ("Level 1\n\n####\n#..#\n#.##", Note::Title(0..7)),
        ("Level 1 (draft);;;\n1;1;1;1\n1;0;0;1\n1;0;1;1", Note::Title(0..18)),
        ("m =\n\n   1   1   1   1\n   1   0   0   1\n   1   0   1   1\n", Note::Title(0..3)),
        ("# name: m\n# type: matrix\n# rows: 3\n 1 1 1 1\n 1 0 0 1\n 1 0 1 1", Note::Title(0..34)),
    ] {
        assert_eq!(read(text, None), (MAP.into(), vec![note]), "{text:?}");
    }
}

#[test]
fn walls_can_be_named() {
    assert_eq!(read("7,12,7,0\n7,-1,1,7\n7,3,7,7", Some("7,12,0")), (MAP.into(), vec![]));
    assert_eq!(read("XXX*\nX#oX\nX_XX", Some("X*")), (MAP.into(), vec![]));
    assert_eq!(read("XooX\nXsgX\nXXXX", Some("X")).0, "#..#\n#SG#\n####");
    assert_eq!(
        read("XXX XXX\nX     X\nXXXXXXX", Some("X")),
        ("###.###\n#.....#\n#######".into(), vec![])
    );
    assert_eq!(read(MAP, Some("X")).1, [Note::NoWalls]);
}

#[test]
fn an_ascii_map_keeps_its_marks_and_open_borders() {
    assert_eq!(read(" #  \n    \n#vE#", None).0, ".#..\n....\n#vG#");
    let start = Pose::at_start(&"#e#\n#<#\n#.#".parse().unwrap()).unwrap();
    assert_eq!(
        (start.cell(), start.facing(), start.default_goal()),
        (Cell::new(1, 1), Facing::West, Cell::new(1, 0))
    );
}

#[test]
fn errors_point_at_the_fault() {
    // The fault stands between « and ».
    for (marked, kind) in [
        ("###\n#«x»#\n###", Kind::Character),
        ("«X»##\n#.#\n###", Kind::Character),
        ("111\n1«o»1\n111", Kind::Number),
        ("«one»,1,1\n1,0,1\n1,1,1", Kind::Number),
        ("1,1,1\n1,«»,1\n1,1,1", Kind::Number),
        ("[[1,1,1],[1,«»,1],[1,1,1]]", Kind::Number),
        ("[[1,1,1],[1,«nan»,1],[1,1,1]]", Kind::Number),
        ("111\n10«»\n111", Kind::Ragged { expected: 3, found: 2 }),
        ("111\n101«1»1\n111", Kind::Ragged { expected: 3, found: 5 }),
        ("[[1,1,1],[«»],[1,1,1]]", Kind::Ragged { expected: 3, found: 0 }),
        ("###\nS.«@»\n###", Kind::SecondMark),
        ("«11\n11»\n", Kind::Size),
        ("«»", Kind::Size),
        ("[[«[»1,1,1]]]", Kind::Brackets),
        ("«[»[1,1,1],[1,0,1],[1,1,1]", Kind::Brackets),
        ("[[1,1,1],[1,0,1],[1,1,1]]«]»", Kind::Brackets),
        ("[[1 1 «...» 1]\n [1 0 ... 1]]", Kind::Abridged),
        ("m =\n Columns 1 through 3:\n1 1 1\n1 0 1\n1 1 1\n «Column» 4:\n1\n1\n1", Kind::Abridged),
        ("«0,1,2»\n1,1,1\n1,0,1\n1,1,1", Kind::Labels),
        ("row,a,b,c\n«0,1,1,1»\n1,1,0,1\n2,1,1,1", Kind::Labels),
        ("[[np.int64«(»1), np.int64(1)]]", Kind::NumpyScalars),
        ("type octile\nheight «99999999999999999999»\nwidth 3\nmap", Kind::Size),
        ("type octile\nheight 3\n«map»\n...", Kind::Header),
        (
            "type octile\n«height 4»\nwidth 3\nmap\n...\n...\n...",
            Kind::Height { expected: 4, found: 3 },
        ),
        ("type octile\nheight 3\nwidth 3\nmap\n...\n.«#».\n...", Kind::Terrain),
    ] {
        let span = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
        let error = marked.replace(['«', '»'], "").parse::<Map>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (&kind, span), "{marked:?}");
    }
}

#[test]
fn the_size_limit_stops_at_the_first_cell_past_it() {
    assert!("111\n".repeat(4_097).parse::<Map>().is_ok());
    assert_eq!("111\n".repeat(5_000).parse::<Map>().unwrap_err().span(), 16_388..16_389);
    assert_eq!("#".repeat(5_000).parse::<Map>().unwrap_err().span(), 4_097..4_098);
}

#[test]
fn small_values_round_trip() {
    for (facing, spellings) in
        Facing::ALL.into_iter().zip([["0", "N"], ["1", "e"], ["2", "South"], ["3", "WEST"]])
    {
        assert_eq!(spellings.map(str::parse), [Ok(facing), Ok(facing)]);
        assert_eq!(facing.to_string().parse(), Ok(facing));
    }
    assert_eq!(Cell::new(8, 1).to_string().parse(), Ok(Cell::new(8, 1)));
    assert_eq!("F f,\nLbr".parse::<Moves>().unwrap().to_string(), "fflbr");
    assert_eq!("ffé".parse::<Moves>().unwrap_err().span(), 2..4);
    assert_eq!("-1, X*".parse::<Walls>().unwrap().to_string(), "-1,X,*");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5_000, ..seeded() })]

    #[test]
    fn maps_round_trip(map in maps()) {
        prop_assert_eq!(map.to_string().parse::<Map>()?, map);
    }

    #[test]
    fn any_text_parses_or_is_pointed_at(
        sample in prop::sample::select(SPELLINGS),
        at: Index,
        cut in 0..40_usize,
        patch in r#"[\[\]()01#.,; \t\r\n"“é=a-z]{0,8}|.{0,30}"#,
        walls in prop::option::of("[#01X,]{1,3}"),
    ) {
        let mut text: Vec<char> = sample.chars().collect();
        let at = at.index(text.len());
        text.splice(at..text.len().min(at + cut), patch.chars());
        let text = String::from_iter(text);
        let walls = walls.and_then(|list| list.parse().ok());
        let errors = [
            walls.map_or(Legend::Usual, Legend::Walls).read(&text).err(),
            text.parse::<Moves>().err(),
            text.parse::<Cell>().err(),
            text.parse::<Facing>().err(),
            text.parse::<Walls>().err(),
        ];
        prop_assert!(errors.iter().flatten().all(|error| text.get(error.span()).is_some()));
    }
}
