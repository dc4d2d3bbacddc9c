use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use super::{Source, decode::decode, table::Rows};

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn source(text: &str) -> Source {
    Source::new("f", text.to_owned())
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

fn cells(text: &str) -> Vec<Vec<String>> {
    Rows::new(&source(text))
        .map(|row| row.unwrap().cells.into_iter().map(|cell| cell.text.into_owned()).collect())
        .collect()
}

#[test]
fn encodings_are_recognised() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect_vec();
    for bytes in [
        "Zoë €".into(),
        "\u{feff}Zoë €".into(),
        b"Zo\xeb \x80".into(),
        utf16("\u{feff}Zoë €", u16::to_be_bytes),
        utf16("Zoë €", u16::to_le_bytes),
        utf16("Zoë €", u16::to_be_bytes),
    ] {
        assert_eq!(decode("f", bytes).unwrap(), "Zoë €");
    }
}

#[test]
fn what_is_not_text_is_named() {
    for (bytes, expected) in [
        (&b"Zo\xc3\xab\r\nZo\xeb"[..], "f:2:3: the text is UTF-8, but not here"),
        (b"\xff\xfea\0b", "f:1:2: the text is UTF-16LE, but not here"),
        (b"a text with a zero\0", "f:1:19: expected text, found a zero byte"),
        (b"PK\x03\x04", "save it as CSV"),
    ] {
        let error = decode("f", bytes.into()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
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
    assert_eq!(cells("a,b\n'x, y', “z”\n'p,q',r"), [["a", "b"], ["x, y", "z"], ["p,q", "r"]]);
    assert_eq!(cells("a,b\n'Til,Rockin'\nx,y"), [["a", "b"], ["'Til", "Rockin'"], ["x", "y"]]);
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
    fn any_bytes_decode_or_are_refused(
        mark in select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]),
        bytes in vec(any::<u8>(), 0..20),
    ) {
        match decode("f", [mark, &bytes].concat()) {
            Ok(text) => prop_assert!(!text.contains('\0')),
            Err(error) => prop_assert!(error.to_string().contains('f')),
        }
    }
}
