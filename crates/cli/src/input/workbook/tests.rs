//! The parts of a workbook that Parlor parses itself, sound and damaged.

use std::io::{Cursor, Write};

use itertools::Itertools;
use proptest::{prelude::*, sample::select};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{Options, View, filled_cells};
use crate::input::tests::seeded;

type Parts = &'static [(&'static str, &'static str)];

/// Both workbooks have bold cells, in which one word is not bold, and a picture in the second row.
const XLSX: Parts = &[
    (
        "_rels/.rels",
        r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="/xl/workbook.xml"/></Relationships>"#,
    ),
    (
        "xl/workbook.xml",
        r#"<workbook><sheets><sheet name="R&amp;D" r:id="a"/></sheets></workbook>"#,
    ),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="w/S.xml"/></Relationships>"#,
    ),
    (
        "xl/styles.xml",
        r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0%;[Red]-# ?/?"/></numFmts><fonts><font/><font><b/></font></fonts><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf numFmtId="164"/><xf fontId="1"/></cellXfs></styleSheet>"#,
    ),
    (
        "xl/sharedStrings.xml",
        r#"<sst><si><r><t xml:space="preserve">a_x0009_</t></r><r><rPr><b val="0"/></rPr><t>b</t></r><rPh><t>no</t></rPh></si></sst>"#,
    ),
    (
        "xl/w/s.xml",
        r#"<worksheet><sheetData><row><c s="1" t="s"><v>0</v></c><c><v>0.25</v></c></row><row r="2"><c s="1" t="inlineStr"><is><r><t>x</t></r><r><rPr><b/><vertAlign val="superscript"/></rPr><t>q</t></r></is></c></row></sheetData></worksheet>"#,
    ),
    (
        "xl/w/_rels/s.xml.rels",
        r#"<Relationships><Relationship Id="a" Type="x/drawing" Target="../d.xml"/></Relationships>"#,
    ),
    ("xl/d.xml", "<d><oneCellAnchor><from><row>1</row></from></oneCellAnchor></d>"),
];

const ODS: Parts = &[
    ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
    ("styles.xml", r#"<d><style name="Strong"><p font-weight="700"/></style></d>"#),
    (
        "content.xml",
        r#"<d><style name="c" parent-style-name="Strong"/><style name="n"><p font-weight="normal"/></style><style name="u"><p text-position="super 58%"/></style><style name="h"><p display="false"/></style><table name="Hidden" style-name="h"/><table name="S"><table-column number-columns-repeated="1" default-cell-style-name="c"/><table-row number-rows-repeated="1"><table-cell><p>a<tab/><span style-name="n">b</span></p></table-cell><table-cell value="0.25" number-rows-spanned="1"><p>25.0%</p></table-cell></table-row><table-row><table-cell number-columns-repeated="1"><p>x<span style-name="u">q</span></p><frame end-cell-address="S.B2"><desc>no</desc></frame></table-cell></table-row></table></d>"#,
    ),
];

/// The sheet's text, the runs of its marked cells, and where its pictures are.
fn read(parts: &[(&str, &str)], view: View) -> anyhow::Result<[String; 3]> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        )?;
        zip.write_all(content.as_bytes())?;
    }
    // This goes around the net for calamine's panics, which would hide ours too.
    let options = Options { sheet: None, view };
    let sheet =
        filled_cells(&zip.finish()?.into_inner(), options, &mut Vec::new())?.into_worksheet()?;
    let rows = sheet.rows().collect_vec();
    let cells = rows.iter().flat_map(|row| row.extent().map(move |column| (row, column)));
    let printed = cells.flat_map(|(row, column)| sheet.printed(row, column)).collect_vec();
    let runs = printed.iter().filter(|text| text.has_marks()).flat_map(|text| text.runs());
    let runs = runs.map(|(text, marks)| format!("{text}{:?}", Vec::from_iter(marks))).join(" ");
    let faults = sheet.picture_faults(None, &rows);
    let pictures = faults.iter().map(|fault| sheet.address(fault.span.start)).join(" ");
    Ok([sheet.text(), runs, pictures])
}

#[test]
fn text_without_marks_of_its_own_has_those_of_its_cell() {
    for parts in [XLSX, ODS] {
        assert_eq!(
            read(parts, View::Shown).unwrap(),
            ["a\tb,25.0%\nx^(q),\n", "a\t[Bold] b[] x[] q[Raised]", "A2"]
        );
        assert_eq!(read(parts, View::Values).unwrap()[0], "a\tb,0.25\nxq,\n");
    }
}

#[test]
fn a_picture_that_is_fixed_to_the_page_may_belong_to_any_row() {
    let row = "<table-row><table-cell><p>a</p></table-cell></table-row>";
    for (shapes, pictures) in [("<shapes/>", ""), ("<shapes><frame/></shapes>", "A1")] {
        let content = format!(r#"<table name="S">{shapes}{row}</table>"#);
        let found = read(&[ODS[0], ("content.xml", &content)], View::Shown).unwrap();
        assert_eq!(found, ["a\n", "", pictures]);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_part_is_read_or_refused_in_our_words(
        parts in select(&[XLSX, ODS][..]),
        (part, at, cut) in (any::<prop::sample::Index>(), any::<prop::sample::Index>(), 0..3_usize),
        patch in r#"[<>/"&;_x0-9é. -]{0,3}|-1|4294967295|99999999999|</?(row|c|p|s|table-cell)/?>"#,
    ) {
        let mut parts = parts.to_vec();
        let (_, content) = part.get_mut(&mut parts);
        let at = at.index(content.len());
        let damaged = [&content[..at], &patch, &content[content.len().min(at + cut)..]].concat();
        *content = &damaged;
        if let Err(error) = read(&parts, View::Shown) {
            let message = error.to_string();
prop_assert!(message.contains("save it") || message.contains("--sheet"), "{message}");
        }
    }
}
