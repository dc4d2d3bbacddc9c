//! The property that holds for every format: each row that went in comes out once, with the same
//! cells, and what was written reads back as the same rows.

use clap::ValueEnum;
use itertools::{Itertools, chain};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Map, Value, json};

use super::{Added, List, ListFormat, OutputFlags, Writer, added::numbers};
use crate::{
    input::{InputFlags, LayoutFlags, Log, Row, Source, Wanted, tests::seeded},
    mix::table::MixTable,
    output::undefuse,
};

type Texts = Vec<Vec<String>>;

const HEADINGS: [&str; 3] = ["word", "kind", "note"];

#[rustfmt::skip]
const AWKWARD: &[&str] = &[
    "", " ", " x ", "cat", "word", "kind", "Zoë", "山🂡", "a\u{200f}b", "\u{1b}[2J", "_x000D_",
    "-ing", "=1+1", "@a", "+", "x;=1", "-1,-1,-1", "-5", "007", "1.50", "0.1", "1e5", "7", "-0",
    "12345678901234567891", "TRUE", "null", "None", "NaN", "2026-02-01", "#N/A",
    "Lee, Ann", "a;b", "a\tb", "two\nlines", "two\r\nlines", "\"Heroes\" (live)", "12\"", "'Til",
    "it's", "“q”", "a\\b", "# no", "sep=;", "```", "[x]", "[1, 2]", "(live)", "{", "x = [",
];

#[derive(Clone, Copy, Debug)]
enum WayToSave {
    Delimited { separator: u8, quotes_all: bool, is_utf16: bool },
    Objects,
    ObjectLines,
    Lists,
    ListLines,
    Code,
    Workbook,
}

fn ways_to_save() -> impl Strategy<Value = WayToSave> {
    use WayToSave::*;
    let delimited = (select(&b",;\t"[..]), any::<bool>(), any::<bool>()).prop_map(
        |(separator, quotes_all, is_utf16)| Delimited { separator, quotes_all, is_utf16 },
    );
    prop_oneof![delimited, select(vec![Objects, ObjectLines, Lists, ListLines, Code, Workbook])]
}

/// The file that another program makes of a table with a header.
fn save(table: &Texts, way: WayToSave) -> Vec<u8> {
    let object = |row: &Vec<String>| {
        Value::from(Map::from_iter(table[0].iter().cloned().zip(row.iter().map(|it| json!(it)))))
    };
    let mut objects = table[1..].iter().map(object);
    match way {
        WayToSave::Delimited { separator, quotes_all, is_utf16 } => {
            let quotes = if quotes_all { csv::QuoteStyle::Always } else { Default::default() };
            let mut builder = csv::WriterBuilder::new();
            let mut writer = builder.delimiter(separator).quote_style(quotes).from_writer(vec![]);
            table.iter().for_each(|row| writer.write_record(row).unwrap());
            let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            let utf16 = chain([0xfeff], text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
            if is_utf16 { utf16 } else { text.into() }
        }
        WayToSave::Objects => Value::from_iter(objects).to_string().into(),
        WayToSave::ObjectLines => objects.join("\n").into(),
        WayToSave::Lists => format!("{:#}", json!(table)).into(),
        WayToSave::ListLines => table.iter().map(|row| json!(row)).join("\n").into(),
        WayToSave::Code => format!("# trials\ntrials = [\n{},\n];", objects.join(",\n")).into(),
        WayToSave::Workbook => {
            let mut workbook = rust_xlsxwriter::Workbook::new();
            workbook.add_worksheet().write_row_matrix(1, 1, table).unwrap();
            workbook.save_to_buffer().unwrap()
        }
    }
}

fn open(bytes: Vec<u8>) -> Source {
    InputFlags::default().source("f", bytes, crate::input::View::Values, &mut Vec::new()).unwrap()
}

fn read<'a>(source: &'a Source, column: &str) -> Result<MixTable<'a>, String> {
    let log = &mut Log::default();
    let read_table =
        MixTable::read(source, &[Wanted::Column(column)], &LayoutFlags::default(), 100, log);
    match (read_table, log.faults.first()) {
        (Ok(read_table), None) => Ok(read_table),
        (Err(fault), _) => Err(format!("{} in {:?}", fault.message, source.text)),
        (_, Some(fault)) => Err(format!("{} in {:?}", fault.message, source.text)),
    }
}

fn cells(read_table: &MixTable<'_>) -> Texts {
    let texts = |row: &Row<'_>| row.cells.iter().map(|cell| cell.text.to_string()).collect();
    chain(&read_table.header, &read_table.rows).map(texts).collect()
}

/// How the rows are to be written.
#[derive(Clone, Debug)]
struct Arrangement {
    format: ListFormat,
    verbatim: bool,
    is_numbered: bool,
    marks: usize,
    /// Rows are sorted by these.
    keys: Vec<u8>,
}

fn arrangements() -> impl Strategy<Value = Arrangement> {
    let format = select(ListFormat::value_variants());
    (format, any::<bool>(), any::<bool>(), 0..3_usize, vec(any::<u8>(), 6)).prop_map(
        |(format, verbatim, is_numbered, marks, keys)| Arrangement {
            format,
            verbatim,
            is_numbered,
            marks,
            keys,
        },
    )
}

/// Checks that `file` is read as `table`, and that what is written of it reads back likewise.
fn comes_out_whole(
    file: Vec<u8>,
    table: &Texts,
    arrangement: &Arrangement,
) -> Result<(), TestCaseError> {
    let source = open(file);
    // A line that ends in a bracket may be taken for the start of a list. That is an error then.
    let may_be_refused = table.iter().flatten().any(|cell| cell.ends_with(['[', '{']));
    let refusal = if may_be_refused { TestCaseError::reject } else { TestCaseError::fail };
    let read_table = read(&source, &table[0][0]).map_err(refusal)?;
    prop_assert_eq!(&cells(&read_table), table);

    let rows = (0..read_table.rows.len()).sorted_by_key(|&row| arrangement.keys[row]).collect_vec();
    let marks = ["back_1", "a,\"b\""].map(String::from);
    let marks = &marks[..arrangement.marks];
    let columns = Added {
        leading: Vec::from_iter(arrangement.is_numbered.then(|| numbers("list", 1..=1))),
        trailing: marks.iter().map(|heading| numbers(heading, 0..10)).collect(),
        ..Added::default()
    };
    let trailing = (0..marks.len() as u32).map(|mark| (mark..).take(rows.len()).collect());
    let added = chain(arrangement.is_numbered.then(|| vec![0; rows.len()]), trailing).collect();
    let line = |first: &str, own: &[String], last: Vec<String>| {
        chain!(arrangement.is_numbered.then(|| first.to_owned()), own.iter().cloned(), last)
            .collect_vec()
    };
    let mut expected = vec![line("list", &table[0], marks.to_vec())];
    for (at, &row) in rows.iter().enumerate() {
        let numbers = (at..at + marks.len()).map(|number| number.to_string());
        expected.push(line("1", &table[row + 1], numbers.collect()));
    }

    let flags =
        OutputFlags { format: arrangement.format, bom: false, verbatim: arrangement.verbatim };
    let writer = Writer::new(&read_table, &columns, &flags).unwrap();
    let written = open(writer.to_bytes(&[List { originals: rows, added }]).unwrap());
    let mut found = cells(&read(&written, &table[0][0]).map_err(refusal)?);
    if !arrangement.verbatim && writer.extension() == "csv" {
        found.iter_mut().flatten().for_each(|cell| *cell = undefuse(cell).into_owned());
    }
    // A truth value has no case, and a workbook breaks a line with LF alone.
    if matches!(arrangement.format, ListFormat::Objects | ListFormat::Xlsx) {
        for cell in chain(&mut found, &mut expected).flatten() {
            *cell = cell.replace("TRUE", "true");
            if arrangement.format == ListFormat::Xlsx {
                *cell = cell.replace("\r\n", "\n");
            }
        }
    }
    prop_assert_eq!(found, expected, "{}", written.text);
    Ok(())
}

fn tables() -> impl Strategy<Value = Texts> {
    (1..=HEADINGS.len()).prop_flat_map(|width| {
        let row = vec(select(AWKWARD).prop_map(String::from), width);
        let filled =
            row.prop_filter("an empty row is left out", |row| !row.concat().trim().is_empty());
        let header = HEADINGS[..width].iter().map(|&heading| heading.to_owned()).collect_vec();
        vec(filled, 1..=6).prop_map(move |rows| chain([header.clone()], rows).collect())
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_table_comes_out_whole(table in tables(), way in ways_to_save(), arrangement in arrangements()) {
        comes_out_whole(save(&table, way), &table, &arrangement)?;
    }

    #[test]
    fn a_playlist_comes_out_whole(
        tracks in vec(("[A-Zé=][a-z,;\"]{0,4}", "[a-z-][a-z0-9,']{0,4}", any::<bool>()), 1..=6),
        line_break in select(&["\n", "\r\n", "\n\n"][..]),
        arrangement in arrangements(),
    ) {
        let mut lines = vec!["#EXTM3U".to_owned(), "#EXTALB:x".to_owned()];
        let mut table = vec![["artist", "title", "path"].map(String::from).to_vec()];
        for (artist, title, has_info) in tracks {
            let path = if has_info { format!("{title}.mp3") } else { format!("m/{artist} - {title}.mp3") };
            lines.extend(has_info.then(|| format!("#EXTINF:1,{artist} - {title}")));
            lines.push(path.clone());
            table.push(vec![artist, title, path]);
        }
        comes_out_whole(lines.join(line_break).into(), &table, &arrangement)?;
    }
}
