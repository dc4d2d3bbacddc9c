//! Workbooks that are made here, to hold exactly one fault. Sound ones are among the fixtures.
#![cfg(target_os = "linux")]

use std::io::{Cursor, Write};

use crate::support::{Ran, fails, fixtures, sh, stdout};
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
    let content = format!(
        r#"<table:table table:name="S"><table:table-row table:number-rows-repeated="{down}">
        <table:table-cell table:number-columns-repeated="{across}" office:value-type="string">
        <text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"#
    );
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
            "parlor deck mix -i deck/inputs/playlist.{kind} --sheet VALUES --apart whole"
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
    let mix = "parlor deck mix --apart 1 --sheet Other -i deck/inputs/playlist";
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
    for kind in ["xlsx", "xls", "ods"] {
        let whole = std::fs::read(fixtures().join(format!("deck/inputs/playlist.{kind}"))).unwrap();
        is_refused(&whole[..whole.len() / 2], "damaged");
    }
}
