//! What calamine does not tell of an xlsx sheet: the marks within its text, and where its drawings
//! are. calamine's own list of pictures lacks charts and shapes, and holds a copy of each picture.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use anyhow::{Context, Result};
use deck_core::{Mark, MarkedText};

use crate::input::workbook::{
    address::Anchor,
    archive::Archive,
    content::Marks,
    limits::DAMAGED,
    xml::{Element, Xml},
};

/// The runs of a string. One without marks of its own has those of its cell.
type Runs = Rc<[(String, Option<Marks>)]>;

#[derive(Default)]
pub struct Markup {
    /// The cells that have runs, by their place among the sheet's cells, with their own marks.
    cells: BTreeMap<usize, (Runs, Marks)>,
    pub pictures: BTreeSet<Anchor>,
}

impl Markup {
    pub fn read(archive: &mut Archive<'_>, sheet: &str) -> Result<Self> {
        let workbook = linked(archive, "", is_a("/officeDocument"))?.context(DAMAGED)?;
        let entry =
            archive.find(&workbook, |it| it.name() == "sheet" && it.has("name", &[sheet]))?;
        let id = entry.as_ref().and_then(|entry| entry.attribute("id")).context(DAMAGED)?;
        let sheet = linked(archive, &workbook, |link| link.has("Id", &[&id]))?.context(DAMAGED)?;
        let folder = folder(&workbook);
        let strings = shared_strings(archive.part(&format!("{folder}sharedStrings.xml")))?;
        let styles = cell_styles(archive.part(&format!("{folder}styles.xml")))?;

        let mut markup = Self::default();
        markup.read_sheet(archive.part(&sheet), &strings, &styles)?;
        if let Some(drawing) = linked(archive, &sheet, is_a("/drawing"))? {
            markup.read_drawing(archive.part(&drawing))?;
        }
        Ok(markup)
    }

    /// The text of the cell at this `index` in the file, if it is made of runs.
    pub fn text_of_cell(&self, index: usize) -> Option<MarkedText> {
        let (runs, style) = self.cells.get(&index)?;
        Some(MarkedText::new(
            runs.iter().map(|(run, marks)| (run, marks.as_ref().unwrap_or(style).clone())),
        ))
    }

    fn read_sheet(&mut self, mut xml: Xml<'_>, strings: &[Runs], styles: &[Marks]) -> Result<()> {
        let mut index = 0;
        let mut row = 0_u32;
        while let Some(element) = xml.named(&["row", "c"])? {
            if element.name() == "row" {
                row = element.number("r").unwrap_or(row.saturating_add(1));
                continue;
            }
            // Excel saves a picture in a cell as an error value with a link to the picture.
            if element.has("t", &["e"]) && element.attribute("vm").is_some() {
                self.pictures.insert(Anchor::Rows(row.saturating_sub(1), row.saturating_sub(1)));
            }
            let runs = cell_runs(&mut xml, &element, strings)?.filter(|runs| runs.len() > 1);
            let style = styles.get(element.number("s").unwrap_or(0)).cloned().unwrap_or_default();
            self.cells.extend(runs.map(|runs| (index, (runs, style))));
            index += 1;
        }
        Ok(())
    }

    fn read_drawing(&mut self, mut xml: Xml<'_>) -> Result<()> {
        while let Some(anchor) = xml.find(|element| element.name().ends_with("Anchor"))? {
            let mut rows = Vec::new();
            while let Some(element) = xml.element_in(&anchor)? {
                if element.name() == "row" {
                    rows.push(xml.text_in(&element)?.trim().parse().context(DAMAGED)?);
                }
            }
            let rows = rows.first().zip(rows.last());
            self.pictures.insert(rows.map_or(Anchor::Page, |(&top, &end)| Anchor::Rows(top, end)));
        }
        Ok(())
    }
}

/// The name of the part to which `part` has a link that `is_wanted`.
fn linked(
    archive: &mut Archive<'_>,
    part: &str,
    is_wanted: impl Fn(&Element) -> bool,
) -> Result<Option<String>> {
    let folder = folder(part);
    let link = archive.find(&format!("{folder}_rels/{}.rels", &part[folder.len()..]), is_wanted)?;
    let Some(target) = link.as_ref().and_then(|it| it.attribute("Target")) else { return Ok(None) };
    let start = if target.starts_with('/') { "" } else { folder };
    let mut path = Vec::new();
    for step in start.split('/').chain(target.split('/')) {
        match step {
            "" | "." => {}
            ".." => _ = path.pop(),
            name => path.push(name),
        }
    }
    Ok(Some(path.join("/")))
}

fn is_a(kind: &str) -> impl Fn(&Element) -> bool {
    move |link| link.attribute("Type").is_some_and(|address| address.ends_with(kind))
}

/// With its closing slash.
fn folder(part: &str) -> &str {
    part.trim_end_matches(|c| c != '/')
}

fn shared_strings(mut xml: Xml<'_>) -> Result<Vec<Runs>> {
    let mut strings = Vec::new();
    while let Some(string) = xml.named(&["si"])? {
        strings.push(runs(&mut xml, &string)?);
    }
    Ok(strings)
}

/// The marks of each style that a cell can have.
fn cell_styles(mut xml: Xml<'_>) -> Result<Vec<Marks>> {
    let (mut fonts, mut styles) = (Vec::new(), Vec::new());
    while let Some(element) = xml.named(&["font", "cellStyleXfs", "xf"])? {
        match element.name() {
            "font" => fonts.push(font(&mut xml, &element)?),
            "xf" => styles.push(element.number("fontId").unwrap_or(0)),
            _ => xml.skip(&element)?,
        }
    }
    Ok(styles.into_iter().map(|font: usize| fonts.get(font).cloned().unwrap_or_default()).collect())
}

fn cell_runs(xml: &mut Xml<'_>, cell: &Element, strings: &[Runs]) -> Result<Option<Runs>> {
    while let Some(element) = xml.element_in(cell)? {
        match element.name() {
            "is" => return runs(xml, &element).map(Some),
            "v" if cell.has("t", &["s"]) => {
                let index = xml.text_in(&element)?.trim().parse::<usize>().ok();
                return Ok(index.and_then(|index| strings.get(index)).cloned());
            }
            _ => {}
        }
    }
    Ok(None)
}

fn runs(xml: &mut Xml<'_>, string: &Element) -> Result<Runs> {
    let mut runs = Vec::new();
    let mut marks = None;
    while let Some(element) = xml.element_in(string)? {
        match element.name() {
            "rPr" => marks = Some(font(xml, &element)?),
            "t" => runs.push((without_escapes(&xml.text_in(&element)?), marks.take())),
            // The reading aids above Japanese characters are no part of the text.
            "rPh" => xml.skip(&element)?,
            _ => {}
        }
    }
    Ok(runs.into())
}

fn font(xml: &mut Xml<'_>, font: &Element) -> Result<Marks> {
    let mut marks = Marks::default();
    while let Some(property) = xml.element_in(font)? {
        let mark = match property.name() {
            "b" => Mark::Bold,
            "i" => Mark::Italic,
            "u" => Mark::Underlined,
            "strike" => Mark::StruckOut,
            "vertAlign" if property.has("val", &["superscript"]) => Mark::Raised,
            "vertAlign" if property.has("val", &["subscript"]) => Mark::Lowered,
            _ => continue,
        };
        marks.extend((!property.has("val", &["0", "false", "none"])).then_some(mark));
    }
    Ok(marks)
}

/// Excel writes a carriage return as `_x000D_`, and other control characters likewise.
fn without_escapes(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("_x") {
        let digits = after.get(..5).and_then(|it| it.strip_suffix('_'));
        let escaped = digits.and_then(|it| char::from_u32(u32::from_str_radix(it, 16).ok()?));
        plain += before;
        plain += &escaped.map_or("_x".into(), String::from);
        rest = if escaped.is_some() { &after[5..] } else { after };
    }
    plain + rest
}
