//! OpenDocument workbooks. calamine does not give their text as shown, their merged cells or the
//! places of their pictures, and it lays out every repeated cell before a limit can be checked.

mod styles;

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use calamine::{CellErrorType, Data, Dimensions, Sheet, SheetType};
use deck_core::MarkedText;

use self::styles::Styles;
use super::{
    address::Anchor,
    archive::Archive,
    content::{Content, Marks},
    filled::FilledCells,
    limits::{DAMAGED, ENCRYPTED},
    options::{Options, View},
    xml::{Element, Node, Xml},
};

/// A file gives a row of spaces as their number. A cell keeps this many in all.
const MOST_SPACES: u32 = 1 << 15;

/// A cell's text, in stretches that have the same marks throughout.
type Runs = Vec<(String, Marks)>;

pub fn read(
    archive: &mut Archive<'_>,
    options: Options<'_>,
    notes: &mut Vec<String>,
) -> Result<FilledCells> {
    let is_key = |element: &Element| element.name() == "encryption-data";
    ensure!(archive.find("META-INF/manifest.xml", is_key)?.is_none(), ENCRYPTED);
    let mut styles = Styles::default();
    let mut sheets = Vec::new();
    let mut filled = None;
    for part in ["styles.xml", "content.xml"] {
        let xml = &mut archive.part(part);
        // The tables within `text` are those of a letter, and no sheets.
        while let Some(element) = xml.named(&["style", "table", "text"])? {
            match (element.name(), element.attribute("name")) {
                ("style", Some(name)) => styles.add(&name, xml, &element)?,
                ("table", Some(name)) => {
                    let visible = styles.visibility(&element);
                    let sheet = Sheet { name: name.into(), typ: SheetType::WorkSheet, visible };
                    if filled.is_none() && options.suits(&sheet) {
                        filled = Some(SheetReader::read(xml, &element, &styles, options.view)?);
                    }
                    sheets.push(sheet);
                }
                _ => {}
            }
            xml.skip(&element)?;
        }
    }
    options.choose(&sheets, notes)?;
    filled.context(DAMAGED)
}

struct SheetReader<'r, 'a> {
    xml: &'r mut Xml<'a>,
    view: View,
    styles: &'r Styles,
    /// Where each stretch of columns ends, and the marks of its cells that name no style.
    column_styles: Vec<(u32, Marks)>,
    spaces_left: u32,
    filled: FilledCells,
}

impl<'r, 'a> SheetReader<'r, 'a> {
    fn read(
        xml: &'r mut Xml<'a>,
        table: &Element,
        styles: &'r Styles,
        view: View,
    ) -> Result<FilledCells> {
        let filled = FilledCells::default();
        let mut reader =
            Self { xml, view, styles, column_styles: Vec::new(), spaces_left: 0, filled };
        let (mut rows, mut columns) = (0..0, 0..0);
        while let Some(element) = reader.xml.element_in(table)? {
            match element.name() {
                "table-column" => {
                    columns = after(&columns, count(&element, "number-columns-repeated"));
                    let style = element.attribute("default-cell-style-name");
                    let marks = reader.styles.apply(style.as_deref(), &Marks::new());
                    reader.column_styles.push((columns.end, marks));
                }
                "table-row" => {
                    rows = after(&rows, count(&element, "number-rows-repeated"));
                    reader.row(&element, &rows)?;
                }
                "shapes" if reader.xml.element_in(&element)?.is_some() => {
                    reader.filled.pictures.insert(Anchor::Page);
                    reader.xml.skip(&element)?;
                }
                _ => {}
            }
        }
        Ok(reader.filled)
    }

    /// Equal rows and equal cells are written once, with a count.
    fn row(&mut self, row: &Element, rows: &Range<u32>) -> Result<()> {
        let mut columns = 0..0;
        while let Some(cell) = self.xml.element_in(row)? {
            columns = after(&columns, count(&cell, "number-columns-repeated"));
            let area =
                Dimensions::new((rows.start, columns.start), (rows.end - 1, columns.end - 1));
            if let spanned @ 2.. = count(&cell, "number-rows-spanned") {
                let last = (rows.start.saturating_add(spanned - 1), columns.start);
                self.filled.merged.push(Dimensions::new(area.start, last));
            }
            let runs = self.cell_text(&cell, area.start)?;
            let value = value(&cell, &runs)?;
            if cell.attribute("formula").is_some() {
                self.filled.formulas.add(area.start.into(), &value);
            }
            let mut content = Content::from(&value);
            if self.view == View::Values {
                let mut marks = runs.iter().flat_map(|(_, marks)| marks);
                self.filled.has_lost_superscripts |= marks.any(|mark| mark.is_script());
            } else if !runs.is_empty() {
                content = content.shown_as(MarkedText::new(runs));
            }
            self.filled.fill(area, &content)?;
        }
        Ok(())
    }

    fn cell_text(&mut self, cell: &Element, (row, column): (u32, u32)) -> Result<Runs> {
        let stretch = self.column_styles.partition_point(|&(end, _)| end <= column);
        let marks = match cell.attribute("style-name") {
            Some(style) => self.styles.apply(Some(&style), &Marks::new()),
            None => self.column_styles.get(stretch).map(|it| it.1.clone()).unwrap_or_default(),
        };
        self.spaces_left = MOST_SPACES;
        let mut runs = Runs::new();
        let mut line_break = "";
        while let Some(element) = self.xml.element_in(cell)? {
            match element.name() {
                "p" | "h" => {
                    push(&mut runs, std::mem::replace(&mut line_break, "\n"), &Marks::new());
                    self.span(&element, &marks, &mut runs)?;
                }
                "annotation" | "detective" | "cell-range-source" => {}
                // All else that a cell can hold is a kind of drawing.
                _ => {
                    let last = last_row(&element).unwrap_or(row);
                    self.filled.pictures.insert(Anchor::Rows(row, last));
                }
            }
            self.xml.skip(&element)?;
        }
        Ok(runs)
    }

    /// Adds a paragraph or a part of one to the `runs`.
    fn span(&mut self, span: &Element, outer: &Marks, runs: &mut Runs) -> Result<()> {
        let marks = &self.styles.apply(span.attribute("style-name").as_deref(), outer);
        while let Some(node) = self.xml.node_in(span)? {
            match node {
                Node::Text(piece) => push(runs, &piece, marks),
                Node::Element(inner) => match inner.name() {
                    "s" => {
                        let spaces = count(&inner, "c").min(self.spaces_left);
                        self.spaces_left -= spaces;
                        push(runs, &" ".repeat(spaces as usize), marks);
                    }
                    "tab" => push(runs, "\t", marks),
                    "line-break" => push(runs, "\n", marks),
                    _ => self.span(&inner, marks, runs)?,
                },
            }
        }
        Ok(())
    }
}

/// Runs are joined as they are read, since a file can have millions of tiny ones.
fn push(runs: &mut Runs, text: &str, marks: &Marks) {
    match runs.last_mut() {
        Some((last, own)) if own == marks => *last += text,
        _ if text.is_empty() => {}
        _ => runs.push((text.to_owned(), marks.clone())),
    }
}

/// The value of a `cell` that shows these `runs`.
fn value(cell: &Element, runs: &Runs) -> Result<Data> {
    let text = || String::from_iter(runs.iter().map(|(text, _)| &**text));
    let mut found = None;
    for (name, value) in cell.attributes() {
        found = Some(match (name, &*value) {
            ("value-type", "error") => return Ok(CellErrorType::Other(text()).into()),
            ("value", number) => Data::Float(number.parse().context(DAMAGED)?),
            ("boolean-value", truth) => Data::Bool(truth.eq_ignore_ascii_case("true")),
            ("date-value", _) => Data::DateTimeIso(value.into()),
            ("time-value", _) => Data::DurationIso(value.into()),
            ("string-value", _) => Data::String(value.into()),
            _ => continue,
        });
    }
    let is_empty = runs.is_empty() && !cell.has("value-type", &["string"]);
    Ok(found.unwrap_or_else(|| if is_empty { Data::Empty } else { text().into() }))
}

/// The row from 0 in which a `drawing` ends, from an address such as `Sheet1.N19`.
fn last_row(drawing: &Element) -> Option<u32> {
    let address = drawing.attribute("end-cell-address")?;
    address.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()?.checked_sub(1)
}

/// The `count` rows or columns that follow `previous`.
fn after(previous: &Range<u32>, count: u32) -> Range<u32> {
    previous.end..previous.end.saturating_add(count)
}

fn count(element: &Element, attribute: &str) -> u32 {
    element.attribute(attribute).map_or(1, |count| count.parse().unwrap_or(u32::MAX).max(1))
}
