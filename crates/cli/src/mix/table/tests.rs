use itertools::Itertools;
use proptest::prelude::*;

use super::{MixTable, Wanted};
use crate::input::{
    LayoutFlags,
    tests::{self as input, mutations, points_into, seeded},
};

const SPELLINGS: &[&str] = &[
    "song,artist\nA,Fauré\nB,",
    "song; Artist ;;\r\n\r\nA; Faure\u{301} ;;\r\n;;;\r\nB;;;\r\n",
    "My list\n\n'song'\t“artist”\nA\t\"Fauré\"\nB\t",
    "sep=;\nartist\nsong;artist\nA;Fauré\nB;\"\"",
    "# a comment, artist\nDetails,\n,\nsong,artist\nA,Fauré\n\"\",\"\"\nB,",
    "[{\"song\": \"A\", \"artist\": \"Faur\\u00e9\"}, {\"song\": \"B\"}]",
    "[['song', 'artist'], ['A', 'Fauré'], ['B', None]]",
    "[\"song\", \"artist\"]\n[\"A\", \"Fauré\"]\n[\"B\", null]",
];

const BANKS: &[&str] = &[
    "1. Capital?\nA. Lyon\nB. Paris\nANSWER: B. Paris\n\n2) Two\nlines\na) x\nb) é\nc) z\nanswer: b",
    "{\"code\": 0, \"results\": [{\"answer\": \"B\", \"c\": {\"A\": 1}}, {\"answer\": \"b\"}]}",
];

const PLAYLISTS: &[&str] = &[
    "#EXTM3U\n#EXTINF:61,Fauré - Pavane - Op. 50\na.mp3\n#EXTINF:-1,Radio\nhttp://radio/b",
    "\r\n#extm3u\r\n#PLAYLIST:x - y\r\n#EXTINF:1 logo=\"a,b\", Fauré\u{a0}– A\r\n\r\n#x\r\na\r\nb\r\n#end",
    "#EXTM3U\rC:\\My - music\\01 - Fauré - Pavane.flac\r02 - Boléro.mp3\r",
    "#EXTINF:61,Pavane\n#EXTART:Fauré\na.mp3\n#EXTINF:5,\nb.mp3",
];

#[test]
fn every_playlist_gives_the_same_artists() {
    for text in PLAYLISTS {
        assert_eq!(values(text, "artist", true).as_deref(), Ok("Fauré|"), "{text:?}");
    }
    assert_eq!(values(PLAYLISTS[0], "title", true).as_deref(), Ok("Pavane - Op. 50|Radio"));
    assert_eq!(values(PLAYLISTS[1], "path", true).as_deref(), Ok("a|b"));
}

fn values(text: &str, apart: &str, has_header: bool) -> Result<String, String> {
    let flags = LayoutFlags { no_header: !has_header, ..LayoutFlags::default() };
    input::read(text, |source, log| {
        let table = MixTable::read(source, &[Wanted::Column(apart)], &flags, 100, log)?;
        table.rows.iter().try_for_each(|row| table.ensure_width(row))?;
        let column = table.column(apart);
        Ok(table.rows.iter().map(|row| row.value(column)).join("|").replace("e\u{301}", "é"))
    })
}

#[test]
fn every_spelling_gives_the_same_values() {
    for (text, apart) in SPELLINGS.iter().cartesian_product(["artist", "ARTIST", "2"]) {
        assert_eq!(values(text, apart, true).as_deref(), Ok("Fauré|"), "{text:?} {apart}");
    }
}

#[test]
fn an_empty_line_sets_off_any_title() {
    assert_eq!(values("My songs\n\nsong\nA\nB", "song", true).as_deref(), Ok("A|B"));
    assert_eq!(
        values("My list, 2026\n\nsong,artist\nA,x\nB,y", "artist", true).as_deref(),
        Ok("x|y")
    );
}

#[test]
fn no_row_is_taken_for_a_title() {
    assert_eq!(values("A,\nB,x\nC,y", "2", false).as_deref(), Ok("|x|y"));
    assert_eq!(values("artist\nx\nartist\ny", "artist", true).as_deref(), Ok("x|artist|y"));
    assert_eq!(values("a,b\n1,2\n2,1", "2", true).as_deref(), Ok("2|1"));
    assert!(
        values("song,who\nA,x\nB,y\nC,artist\nD,y", "artist", true)
            .unwrap_err()
            .contains("no column `artist`")
    );
}

#[test]
fn a_list_of_one_column_keeps_its_commas() {
    let titled = "Guests\n,,\nname\nLee, Ann\nRay, Bob";
    assert_eq!(values(titled, "name", true).as_deref(), Ok("Lee, Ann|Ray, Bob"));
    assert_eq!(
        values("name\nLee, Ann\nRay, Bob", "name", true).as_deref(),
        Ok("Lee, Ann|Ray, Bob")
    );
    assert_eq!(
        values("song\nHelp\nHello, You\nGirl", "song", true).as_deref(),
        Ok("Help|Hello, You|Girl")
    );
    assert_eq!(values("mark\n;\n,\n.\n!", "mark", true).as_deref(), Ok(";|,|.|!"));
    assert_eq!(values("a\tb\n,\t;\n.\t!", "a", true).as_deref(), Ok(",|."));
}

#[test]
fn doubt_about_the_header_is_an_error() {
    assert_eq!(
        values("song,\nA,\nC,x\nD,y", "1", true).unwrap_err(),
        "f:2:1: this line could be the header or a title"
    );
    assert!(
        values("word\nred\ncolour\nred", "colour", true)
            .unwrap_err()
            .contains("no column `colour`")
    );
}

#[test]
fn a_row_of_data_is_not_taken_for_the_header() {
    assert_eq!(values(",k\n0,x\n1,y", "2", true).as_deref(), Ok("x|y"));
    assert_eq!(values("[a]\n[b]", "1", false).as_deref(), Ok("[a]|[b]"));
    for (text, column, expected) in [
        ("word,type\ncat,target\ndog,target", "target", "f:1:1: there is no column `target`"),
        ("name\nLee, Ann\nRoe, Bob", "1", "f:1:1: this line could be the header or a title"),
        ("t,k\na,x,n\nb,y,m", "2", "f:1:1: this line could be the header or a title"),
    ] {
        assert_eq!(values(text, column, true).unwrap_err(), expected);
    }
}

#[test]
fn faulty_rows_and_columns_are_refused() {
    assert_eq!(
        values("a,b\n1,2\n3,4,5", "b", true).unwrap_err(),
        "f:3:5: expected a row of 2 cells, found 3"
    );
    assert_eq!(
        values("a,b\n1,2\n3\n4,5", "b", true).unwrap_err(),
        "f:3:2: expected a row of 2 cells, found 1"
    );
    assert_eq!(
        values("a,A\n1,2", "a", true).unwrap_err(),
        "f:1:1: more than one column is called `a`"
    );
    assert_eq!(values("a,b\n1,2", "3", false).unwrap_err(), "f:1:1: there is no column `3`");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_playlist_is_read_or_pointed_at(text in mutations(PLAYLISTS)) {
        if let Err(error) = values(&text, "artist", true) {
            prop_assert!(points_into(&text, &error), "{error}");
        }
    }

    #[test]
    fn any_bank_is_read_or_pointed_at(text in mutations(BANKS)) {
        match values(&text, "answer", true) {
            Err(error) => prop_assert!(points_into(&text, &error), "{error}"),
            Ok(answers) if BANKS.contains(&&*text) => prop_assert_eq!(answers, "B|b"),
            Ok(_) => {}
        }
    }

    #[test]
    fn any_text_is_read_or_pointed_at(text in mutations(SPELLINGS), apart in "artist|1|2") {
        if let Err(error) = values(&text, &apart, true) {
            prop_assert!(points_into(&text, &error), "{error}");
        }
    }
}
