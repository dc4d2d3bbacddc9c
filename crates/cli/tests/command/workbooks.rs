//! Workbooks that are made here, to hold exactly one fault. Sound ones are among the fixtures.
#![cfg(target_os = "linux")]

use std::io::{Cursor, Write};

use crate::support::{Ran, fails, fixtures, pty::Pty, sh, stdout};
use calamine::{Data, Reader, Xlsx};
use itertools::Itertools;
use rust_xlsxwriter::{ExcelDateTime, Format, FormatScript, Workbook, Worksheet, XlsxError};
use zip::{ZipWriter, write::SimpleFileOptions};

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        writer.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        writer.write_all(content.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A workbook whose sheet has these `<c>` elements.
fn xlsx(cells: &str, styles: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    archive(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "s.xml")),
        ("xl/styles.xml", &format!("<styleSheet>{styles}</styleSheet>")),
        ("xl/s.xml", &format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>")),
    ])
}

fn text(place: &str, text: &str) -> String {
    format!(r#"<c r="{place}" t="str"><v>{text}</v></c>"#)
}

/// A workbook whose sheet has one cell, so many times down and across.
fn ods(down: u32, across: u32, text: &str, manifest: &str) -> Vec<u8> {
    let rows = format!(
        r#"<table:table-row table:number-rows-repeated="{down}">
        <table:table-cell table:number-columns-repeated="{across}" office:value-type="string">
        <text:p>{text}</text:p></table:table-cell></table:table-row>"#
    );
    ods_of_rows(&rows, manifest)
}

/// A workbook with a row for each of `cells`, after a first cell that numbers it.
fn ods_of_cells(cells: &[&str]) -> Vec<u8> {
    let row = |(cell, number)| {
        format!(
            r#"<table:table-row><table:table-cell office:value="{number}"/>{cell}</table:table-row>"#
        )
    };
    ods_of_rows(&cells.iter().zip(1..).map(row).collect::<String>(), "")
}

fn ods_of_rows(rows: &str, manifest: &str) -> Vec<u8> {
    let content = format!(r#"<table:table table:name="S">{rows}</table:table>"#);
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        (
            "META-INF/manifest.xml",
            &format!("<manifest:file-entry>{manifest}</manifest:file-entry>"),
        ),
        ("content.xml", &content),
    ])
}

fn score(workbook: &[u8]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, workbook).unwrap();
    sh(&format!("ulimit -v 2000000; parlor rps score < {}", file.path().display()))
}

#[track_caller]
fn is_refused(workbook: &[u8], expected: &str) {
    let ran = score(workbook);
    assert!(ran.status == 2 && ran.stderr.contains(expected), "[{}] {}", ran.status, ran.stderr);
}

#[test]
fn cells_come_out_as_a_person_sees_them() {
    for kind in ["xlsx", "xls", "ods"] {
        let table = stdout(&format!(
            "parlor mix -i deck/inputs/playlist.{kind} --sheet VALUES --apart whole"
        ));
        let values = "3,0.3,-5,TRUE,2026-02-01,2026-02-01 09:30:00,09:30:00";
        assert_eq!(
            table,
            format!("whole,sum,negative,truth,day,moment,time\n{values}\n"),
            "{kind}"
        );
    }
}

#[test]
fn an_unknown_sheet_is_an_error() {
    let mix = "parlor mix --apart 1 --sheet Other -i deck/inputs/playlist";
    fails(2, &format!("{mix}.xlsx"), "no sheet `Other`; --sheet takes `Songs`, `Values`");
    fails(2, &format!("{mix}.csv"), "--sheet is for a workbook");
}

#[test]
fn a_merged_cell_is_in_each_of_its_rows() {
    let cells = text("A1", "rrrrrrrrrr") + &text("B1", "Ann") + &text("B2", "Bob");
    let merged =
        r#"</row></sheetData><mergeCells><mergeCell ref="A1:A9"/></mergeCells><sheetData><row>"#;
    assert_eq!(score(&xlsx(&(cells + merged), "")).stdout, "7 7\n");
}

#[test]
fn an_error_names_the_cell() {
    let cells = [("AA2", "Ann,\nLee"), ("AB2", "rrpsrpsrps"), ("AA4", "Bob"), ("AB4", "rrps")];
    let cells: String = cells.map(|(place, value)| text(place, value)).concat();
    is_refused(&xlsx(&cells, ""), "standard input:AB4: entry 2 (Bob)");
    is_refused(&xlsx(r#"<c r="C1"><f>A1</f><v/></c>"#, ""), "formula in C1 was never calculated");
}

#[test]
fn a_small_file_that_claims_much_is_refused() {
    assert_eq!(score(&ods(2, 1, "rrrrrrrrrr", "")).stdout, "7 7\n");
    is_refused(&ods(1_000_000, 16_000, "x", ""), "8388608 cells");
    is_refused(&ods(1_000_000, 1, &"x".repeat(30_000), ""), "256 MiB");
    is_refused(&xlsx(&(text("A1", "x") + &text("XFD6000", "x")), ""), "8388608 cells");
    is_refused(&xlsx("", &"<xf/>".repeat(2_000_000)), "8 MiB");
    is_refused(&xlsx(&" ".repeat(257 << 20), ""), "256 MiB");
}

#[test]
fn an_encrypted_or_damaged_workbook_is_refused() {
    is_refused(
        &ods(1, 1, "x", "<manifest:encryption-data></manifest:encryption-data>"),
        "encrypted",
    );
    is_refused(&archive(&[("word/document.xml", "")]), "another kind of document");
    let letter = r#"<office:text><table:table table:name="S"/></office:text>"#;
    is_refused(&archive(&[("mimetype", ""), ("content.xml", letter)]), "another kind of document");
    for kind in ["xlsx", "xls", "ods"] {
        let whole = std::fs::read(fixtures().join(format!("deck/inputs/playlist.{kind}"))).unwrap();
        is_refused(&whole[..whole.len() / 2], "damaged");
    }
}

fn written(fill: impl FnOnce(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet()).unwrap();
    workbook.save_to_buffer().unwrap()
}

fn mix(workbook: &[u8], flags: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, workbook).unwrap();
    sh(&format!("parlor mix < {} {flags}", file.path().display()))
}

/// The rows in their own order, which each being a block of its own keeps.
fn rows(workbook: &[u8]) -> Ran {
    mix(workbook, "--no-header --blocks 1")
}

#[test]
fn a_time_keeps_its_fraction_of_a_second() {
    let format = Format::new().set_num_format("mm:ss.000");
    let seconds = [0.1, 0.25, 0.0005, 86_400.0, 46_054.0 * 86_400.0 + 0.5];
    let workbook = written(|sheet| {
        sheet.write_column_with_format(0, 0, seconds.map(|it| it / 86_400.0), &format)
    });
    assert_eq!(
        rows(&workbook).stdout,
        "00:00:00.100\n00:00:00.250\n00:00:00.000500\n24:00:00\n2026-02-01 00:00:00.500\n"
    );
}

#[test]
fn the_first_day_of_the_calendar_is_a_date_if_its_format_is() {
    for (days, format, expected) in [
        (1.0, "yyyy-mm-dd", "1900-01-01\n"),
        (1.0, "[Red]D/M h:mm", "1900-01-01\n"),
        (1.0, r#"[Red]h:mm "daily" \d"#, "24:00:00\n"),
        (0.5, "yyyy-mm-dd h:mm", "12:00:00\n"),
    ] {
        let format = Format::new().set_num_format(format);
        let workbook = written(|sheet| sheet.write_with_format(0, 0, days, &format));
        assert_eq!(rows(&workbook).stdout, expected);
    }
}

#[test]
fn an_ods_duration_may_lack_any_part() {
    let durations = ["PT1H30M", "PT90M", "P1DT2H", "PT3M25.25S", "P0Y0M0DT1H", "P1M"];
    let cells = durations.map(|it| format!(r#"<table:table-cell office:time-value="{it}"/>"#));
    assert_eq!(
        rows(&ods_of_cells(&cells.each_ref().map(String::as_str))).stdout,
        "1,01:30:00\n2,01:30:00\n3,26:00:00\n4,00:03:25.250\n5,01:00:00\n6,P1M\n"
    );
}

#[test]
fn an_ods_cell_without_a_type_has_its_text() {
    let comment = "<office:annotation><text:p>no</text:p></office:annotation>";
    let text =
        r#"<text:p>R&amp;<text:span>B</text:span><text:s text:c="2"/>x</text:p><text:p>y</text:p>"#;
    let workbook = ods_of_cells(&[
        &format!("<table:table-cell>{comment}{text}</table:table-cell>"),
        &format!("<table:table-cell>{comment}</table:table-cell>"),
    ]);
    assert_eq!(rows(&workbook).stdout, "1,\"R&B  x\ny\"\n2,\n");
}

#[test]
fn a_merged_ods_cell_is_in_each_of_its_rows() {
    let workbook = ods_of_cells(&[
        r#"<table:table-cell office:string-value="A" table:number-rows-spanned="2"/>"#,
        "<table:covered-table-cell/>",
        "<table:table-cell/>",
    ]);
    assert_eq!(rows(&workbook).stdout, "1,A\n2,A\n3,\n");
}

#[test]
fn a_formula_that_was_never_calculated_is_refused_or_noted() {
    let by_a_program = written(|sheet| sheet.write(0, 0, "a")?.write_formula(0, 1, "=UPPER(A1)"));
    is_refused(&by_a_program, "the formula in B1 was never calculated");

    // Written by xlwt, with `=UPPER(A1)` in B1.
    let xls = include_bytes!("uncalculated.xls").to_vec();
    for workbook in [
        xls,
        ods_of_cells(&[r#"<table:table-cell table:formula="of:=1+1"/>"#]),
        xlsx(r#"<c r="B1"><f>1+1</f><v>0</v></c>"#, ""),
    ] {
        let notes = rows(&workbook).stderr;
        assert!(notes.contains("B1") && notes.contains("never calculated"), "{notes}");
    }

    let calculated = r#"<c r="A1"><f>1-1</f><v>0</v></c><c r="B1"><f>1+1</f><v>2</v></c>"#;
    let ran = rows(&xlsx(calculated, ""));
    assert_eq!((&*ran.stdout, &*ran.stderr), ("0,2\n", ""));
}

#[test]
fn the_two_headers_of_a_zip_entry_may_differ_in_their_time() {
    const TIME_IN_THE_FIRST_HEADER: usize = 10;
    let mut workbook = xlsx(&text("A1", "a"), "");
    workbook[TIME_IN_THE_FIRST_HEADER] ^= 1;
    assert_eq!(rows(&workbook).stdout, "a\n");
}

#[test]
fn a_binary_workbook_is_refused_by_name() {
    is_refused(&archive(&[("xl/workbook.bin", "")]), "xlsb");
}

#[test]
fn the_header_row_is_counted_as_the_sheet_counts_it() {
    let cells =
        [("B3", "two\nlines"), ("C3", "x"), ("B4", "k"), ("C4", "v"), ("B5", "a"), ("C5", "x")];
    let workbook = xlsx(&cells.map(|(place, value)| text(place, value)).concat(), "");
    assert_eq!(mix(&workbook, "--header-row 4").stdout, "k,v\na,x\n");
}

fn stimuli() -> Vec<u8> {
    let format = |pattern| Format::new().set_num_format(pattern);
    let day = ExcelDateTime::from_ymd(2026, 2, 1).unwrap();
    written(|sheet| {
        sheet
            .write_row(0, 0, ["word", "code", "size", "old", "day", "wait", "note"])?
            .write_row(1, 0, ["-ing", "007"])?
            .write(1, 2, 0.1 + 0.2)?
            .write(1, 3, true)?
            .write_with_format(1, 4, &day, &format("dd.mm.yy"))?
            .write_with_format(1, 5, 1.5, &format("[h]:mm"))?
            .write_row(2, 0, ["=1+1", "12"])?
            .write(2, 2, -3)?
            .write(2, 3, false)?
            .write(2, 6, "-1,-1,-1")
    })
}

#[test]
fn a_workbook_comes_out_with_the_same_values_and_types() {
    let cells = |bytes: Vec<u8>| -> Vec<Vec<Data>> {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();
        assert!(workbook.worksheet_formula("Sheet1").unwrap().is_empty());
        let rows = workbook.worksheet_range("Sheet1").unwrap();
        rows.rows().map(<[Data]>::to_vec).sorted_by_key(|row| row[0].to_string()).collect()
    };
    let folder = tempfile::tempdir().unwrap();
    let flags = format!("--apart word -n 2 --format xlsx --out-dir {}", folder.path().display());
    assert_eq!(mix(&stimuli(), &flags).status, 0);
    for list in ["list-001.xlsx", "list-002.xlsx"] {
        assert_eq!(cells(std::fs::read(folder.path().join(list)).unwrap()), cells(stimuli()));
    }
}

#[test]
fn objects_keep_the_types_of_a_workbook() {
    assert_eq!(
        mix(&stimuli(), "--blocks word --format objects").stdout,
        r#"[
  {"word": "-ing", "code": "007", "size": 0.30000000000000004, "old": true, "day": "2026-02-01", "wait": "36:00:00", "note": null},
  {"word": "=1+1", "code": "12", "size": -3, "old": false, "day": null, "wait": null, "note": "-1,-1,-1"}
]
"#
    );
}

#[test]
fn a_workbook_goes_to_a_pipe_but_not_to_a_terminal() {
    let command = "parlor mix -i deck/inputs/words.csv --seed 1";
    let read_back = stdout(&format!("{command} --format xlsx | parlor mix --blocks word"));
    assert_eq!(read_back, stdout(command));
    assert!(
        Pty::run(&format!("cd {}; {command} --format xlsx", fixtures().display()))
            .ends_with(2)
            .contains("--out-dir")
    );
    fails(2, &format!("{command} --format xlsx --check"), "--format text, json or csv");
    fails(2, r"printf 'a\n%040000d' | parlor mix --apart a --format xlsx", ":2:1: the limit");
}

#[test]
fn a_superscript_that_is_lost_gets_a_note() {
    let (plain, raised) = (Format::new(), Format::new().set_font_script(FormatScript::Superscript));
    let power = |exponent: &Format| {
        written(|sheet| sheet.write_rich_string(0, 0, &[(&plain, "10"), (exponent, "3")]))
    };
    assert!(rows(&power(&raised)).stderr.contains("10³ becomes 103"));
    assert!(!rows(&power(&Format::new().set_bold())).stderr.contains("10³"));
}
