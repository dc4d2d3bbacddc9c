//! Damaged text through every parser. `MUTATIONS=1000000` makes it a long run.

use std::{fmt::Debug, fmt::Display, str::FromStr};

use dungeon_core::{
    Cell, Facing, Floor, Legend, Map, Move, Moves, ParseError, Size, Walls, seeded,
};
use rand::{Rng, RngExt, seq::IndexedRandom};

const MAPS: &[&str] = &[
    "Title\n  ####\n###  #\n#S  G#\n\n######\nBy nobody",
    "# # # #\r\n# ^ . #\r\n# # # #\r\n",
    "# note\n1111\n1  1\n1021",
    "sep=;\n1,0;1;TRUE\n1;\"0,0\";1\n1;-1;1e0;;",
    "\"1,00\",\"1,00\",1\n1,\"0,00\",1\n1,1,1",
    ",#,#,#\n,#,,S\n,,,\n,#,G,#",
    "m =\n 1 1 1\n 1 0 1\n 1 1 1",
    "m = np.array([[1, 1, 1], # top\n [1, 0, 1], (1, 1, 1)], dtype=int8)",
    "[['#', '#', '#'], ['#', ' ', '#'], “#.#”]",
    "type octile\nheight 3\nwidth 3\nmap\n@@@\n@.T\n@@@",
    "NO ./n.xpm\nF 1,2,3\n\n 111\n11N1\n1111",
    "+--+--+\n|S    |\n+  +--+\n|    G|\n+--+--+",
    " o---o---o\n | G   G |\n o---o---o",
    "<?xml?><map width=\"3\">",
];
const VALUES: &[&str] = &["1,2,-1", "1-3", "X*, ,#", "-2--1", "north", "3,4", "60x20", "ffl, B"];
const PATCHES: &str = "[]()01279#.,;+-|o \t\r\n\"'“é\u{a0}=SGNvx×";

fn mutated(samples: &[&str], rng: &mut impl Rng) -> String {
    let mut text: Vec<char> = samples.choose(rng).unwrap().chars().collect();
    for _ in 0..rng.random_range(0..5) {
        let donor = if rng.random() { PATCHES } else { samples.choose(rng).unwrap() };
        let donor = donor.chars().skip(rng.random_range(0..donor.chars().count()));
        let length = *[0, 1, 1, 1, 3, 20].choose(rng).unwrap();
        let at = rng.random_range(0..=text.len());
        let end = text.len().min(at + [0, 1, 1, 9].choose(rng).unwrap());
        text.splice(at..end, donor.take(length));
    }
    String::from_iter(text)
}

fn rounds() -> usize {
    std::env::var("MUTATIONS").map_or(20_000, |count| count.parse().unwrap())
}

/// What is read is written as text that reads the same, and an error points into the text.
fn check<T: FromStr<Err = ParseError> + Display + PartialEq + Debug>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse(), Ok(value), "{text:?}"),
        Err(error) => assert!(text.get(error.span()).is_some(), "{text:?}"),
    }
}

#[test]
fn a_damaged_map_is_read_or_pointed_at() {
    let legends = [
        Legend::Usual,
        Legend::Walls("#,1-3".parse().unwrap()),
        Legend::Floor("., ,0".parse().unwrap()),
        Legend::Usual.with_marks("2xé"),
    ];
    let mut rng = seeded(1);
    for _ in 0..rounds() {
        let text = mutated(MAPS, &mut rng);
        check::<Map>(&text);
        let spans = match legends.choose(&mut rng).unwrap().read(&text) {
            Ok(parsed) => parsed.notes().iter().filter_map(|note| note.span()).collect(),
            Err(error) => vec![error.span()],
        };
        assert!(spans.into_iter().all(|span| text.get(span).is_some()), "{text:?}");
    }
}

#[test]
fn a_damaged_value_is_read_or_pointed_at() {
    let mut rng = seeded(2);
    for _ in 0..rounds() {
        let text = mutated(VALUES, &mut rng);
        check::<Walls>(&text);
        check::<Floor>(&text);
        check::<Facing>(&text);
        check::<Cell>(&text);
        check::<Size>(&text);
        check::<Move>(&text);
        check::<Moves>(&text);
    }
}
