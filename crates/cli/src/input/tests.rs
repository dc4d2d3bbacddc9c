use encoding_rs::{Encoding, UTF_8, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use serde_json::{Value, json};

use super::{Expected, Fault, LayoutFlags, Log, Request, Source, Table, TopSize, decode::decode};

/// With `PROPTEST_CASES=1000000`, the tests that use this are a fuzzer.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// One of `samples` with a stretch replaced, by punctuation that matters or by anything at all.
pub fn mutations(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let patch = r#"[\[\](){}:,;"'“”\\ \t\r\n\u{a0}é•1.rpsAJ=]{0,6}|.{0,20}"#;
    (select(samples), any::<prop::sample::Index>(), prop_oneof![0..4_usize, 0..200_usize], patch)
        .prop_map(|(sample, at, cut, patch)| {
            let mut text = sample.chars().collect_vec();
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + cut), patch.chars());
            String::from_iter(text)
        })
}

/// What a verb's `reader` makes of `text`, or its faults, one a line.
pub fn read<T>(
    text: &str,
    reader: impl FnOnce(&Source, &mut Log) -> Result<T, Fault>,
) -> Result<T, String> {
    let source = Source::new("f", text.to_owned());
    source.read(|log| reader(&source, log)).map_err(|error| error.to_string())
}

/// Whether `error` begins with a line and a column that `text` has.
pub fn points_into(text: &str, error: &str) -> bool {
    let Some(("f", line, column)) = error.split(':').next_tuple() else { return false };
    let text = text.replace("\r\n", "\n");
    let line = text.split(['\n', '\r']).nth(line.parse::<usize>().unwrap() - 1);
    line.is_some_and(|line| column.parse::<usize>().unwrap() <= line.chars().count() + 1)
}

fn cells(text: &str) -> Vec<Vec<String>> {
    let source = Source::new("f", text.to_owned());
    let request = Request { expected: Expected::Rows(&[]), flags: &LayoutFlags::default() };
    let top = TopSize { rows: 2, cells: usize::MAX };
    let mut table = Table::read(&source, request, top, |sample| sample.evenness()).unwrap();
    let mut rows = Vec::new();
    let outcome = table.take_rows(&mut Log::default(), |row, _| {
        rows.push(row.cells.into_iter().map(|cell| cell.text.into_owned()).collect());
        Ok(())
    });
    outcome.unwrap();
    rows
}

fn decoded(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String, String> {
    let decoded = decode("f", bytes.into(), encoding, &mut Vec::new());
    decoded.map(|(text, _)| text).map_err(|error| error.to_string())
}

#[test]
fn an_encoding_is_known_by_its_mark_or_guessed() {
    let marked = "\u{feff}Zoë €".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in ["Zoë €".into(), "\u{feff}Zoë €".into(), b"Zo\xeb \x80".into(), marked] {
        let bytes: Vec<u8> = bytes;
        assert_eq!(decoded(&bytes, None).as_deref(), Ok("Zoë €"));
    }
}

#[test]
fn the_guess_leans_to_no_language() {
    for (encoding, names) in [
        (WINDOWS_1250, "Łukasz Woźniak\nMałgorzata Dąbrowska\nMichał Wójcik\nBożena Zając\n"),
        (WINDOWS_1250, "Jiří Dvořák\nZdeněk Růžička\nKateřina Černá\nTomáš Němec\n"),
        (WINDOWS_1250, "Szűcs Gergő\nKovács Győző\nTörök Enikő\nSzőke Lőrinc\n"),
        (WINDOWS_1254, "Ayşe Yılmaz\nÇağla Doğan\nİbrahim Şahin\nBarış Kılıç\n"),
        (WINDOWS_1252, "Hélène Lefèvre\nFrançois Côté\nJürgen Weiß\nJosé Muñoz\n"),
    ] {
        assert_eq!(decoded(&encoding.encode(names).0, None).as_deref(), Ok(names));
    }
}

#[test]
fn a_byte_order_mark_wins_over_the_flag() {
    for flag in [encoding_rs::UTF_16LE, WINDOWS_1252] {
        assert_eq!(decoded(b"\xfe\xff\0Z\0o\0\xeb", Some(flag)).as_deref(), Ok("Zoë"));
        assert_eq!(decoded("\u{feff}Zoë".as_bytes(), Some(flag)).as_deref(), Ok("Zoë"));
    }
}

#[test]
fn a_late_accent_decides_the_encoding() {
    let plain = "Ann\n".repeat(100_000);
    assert_eq!(decoded(&[plain.as_bytes(), b"Zo\xeb\n"].concat(), None), Ok(plain + "Zoë\n"));
}

#[test]
fn what_is_not_text_is_pointed_at() {
    for (bytes, expected) in [
        (
            &b"\xef\xbb\xbfZo\xc3\xab\r\nZo\xeb"[..],
            "f:2:3: the file is read as UTF-8, but these bytes are not",
        ),
        (b"\xff\xfea\0b", "f:1:2: the file is read as UTF-16LE, but these bytes are not"),
        (b"a text with a zero\0", "f:1:19: expected text, found a zero byte"),
    ] {
        assert_eq!(decoded(bytes, None), Err(expected.to_owned()));
    }
}

#[test]
fn the_separator_is_the_one_that_fits() {
    assert_eq!(cells("a;b\n1,5;x,y\n2,5;z"), [["a", "b"], ["1,5", "x,y"], ["2,5", "z"]]);
    assert_eq!(cells("sep=|\na,b|c"), [["a,b", "c"]]);
    assert_eq!(
        cells("band\nEarth, Wind\nAbba\nYes"),
        [["band"], ["Earth, Wind"], ["Abba"], ["Yes"]]
    );
    assert_eq!(cells("a,b\n'x, y', “z”\n'p,q',r"), [["a", "b"], ["x, y", " “z”"], ["p,q", "r"]]);
    assert_eq!(cells("a,b\n'x,\"',\n,y\""), [["a", "b"], ["'x", "',\n,y"]]);
    assert_eq!(cells("sep=¦\né¦\"a¦b\"¦\n¦§¦c"), [["é", "a¦b", ""], ["", "§", "c"]]);
}

#[test]
fn quotes_enclose_a_cell_only_if_they_enclose_all_of_it() {
    assert_eq!(
        cells("a,b\nx, \"y, z\" \n\"Heroes\" (live),12\"\n'Til,Rockin'"),
        [["a", "b"], ["x", "y, z"], ["\"Heroes\" (live)", "12\""], ["'Til", "Rockin'"]]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_the_csv_crate_writes_reads_back(
        rows in vec(vec("[a-cé ,;\t\"'\r\n]{0,5}x", 3), 1..6),
        separator in select(&b",;\t"[..]),
        crlf: bool,
    ) {
        let terminator = if crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator)
            .terminator(terminator)
            .from_writer(Vec::new());
        let table = [vec![["a", "b", "c"].map(String::from).to_vec()], rows].concat();
        table.iter().try_for_each(|row| writer.write_record(row))?;
        prop_assert_eq!(cells(&String::from_utf8(writer.into_inner()?)?), table);
    }

    #[test]
    fn what_serde_json_writes_reads_back(rows in vec(vec(".{0,6}", 3), 1..6), is_pretty: bool) {
        let object = |row: &Vec<String>| json!({ "a": row[0], "b": row[1], "c": row[2] });
        let list = Value::from_iter(rows.iter().map(object));
        let read = cells(&if is_pretty { format!("{list:#}") } else { list.to_string() });
        prop_assert_eq!(&read[0], &["a", "b", "c"]);
        prop_assert_eq!(&read[1..], rows);
    }

    #[test]
    fn text_comes_back_from_every_encoding(
        text in "[ -~\n]{0,9}[é€„“ß]{1,3}",
        encoding in select(vec![UTF_8, WINDOWS_1250, WINDOWS_1252]),
    ) {
        let text = format!("a{text}");
        prop_assert_eq!(decoded(&encoding.encode(&text).0, Some(encoding)), Ok(text));
    }

    #[test]
    fn marked_bytes_decode_as_the_standard_library_does(bytes in vec(any::<u8>(), 0..6)) {
        let expected = String::from_utf8(bytes.clone()).ok().filter(|text| !text.contains('\0'));
        prop_assert_eq!(decoded(&[b"\xef\xbb\xbf", &bytes[..]].concat(), None).ok(), expected);
    }
}
