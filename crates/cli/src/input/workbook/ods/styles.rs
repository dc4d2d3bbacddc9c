//! The named styles of an ods file, as far as they mark text or hide a sheet.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use calamine::SheetVisible;
use deck_core::Mark;

use crate::input::workbook::{
    content::Marks,
    xml::{Element, Xml},
};

#[derive(Default)]
pub struct Styles {
    /// The marks that each style turns on or off. The others stay as they are around it.
    marks: BTreeMap<String, BTreeMap<Mark, bool>>,
    hidden: BTreeSet<String>,
}

impl Styles {
    pub fn add(&mut self, name: &str, xml: &mut Xml<'_>, style: &Element) -> Result<()> {
        let parent = style.attribute("parent-style-name");
        let mut marks = parent.and_then(|it| self.marks.get(&*it)).cloned().unwrap_or_default();
        while let Some(properties) = xml.element_in(style)? {
            if properties.has("display", &["false"]) {
                self.hidden.insert(name.to_owned());
            }
            marks.extend(properties.attributes().flat_map(|(name, value)| changes(name, &value)));
        }
        self.marks.insert(name.to_owned(), marks);
        Ok(())
    }

    /// The marks of text in this `style`, within text that has the `outer` ones.
    pub fn apply(&self, style: Option<&str>, outer: &Marks) -> Marks {
        let Some(changes) = style.and_then(|style| self.marks.get(style)) else {
            return outer.clone();
        };
        let marks = outer.iter().chain(changes.keys()).copied();
        marks.filter(|mark| changes.get(mark) != Some(&false)).collect()
    }

    pub fn visibility(&self, table: &Element) -> SheetVisible {
        let is_hidden = table.attribute("style-name").is_some_and(|it| self.hidden.contains(&*it));
        if is_hidden { SheetVisible::Hidden } else { SheetVisible::Visible }
    }
}

/// The marks that a property turns on or off.
fn changes(property: &str, value: &str) -> Vec<(Mark, bool)> {
    match property {
        "font-weight" => vec![(Mark::Bold, value == "bold" || value.parse().unwrap_or(0) >= 600)],
        "font-style" => vec![(Mark::Italic, value != "normal")],
        "text-underline-style" => vec![(Mark::Underlined, value != "none")],
        "text-line-through-style" | "text-line-through-type" => {
            vec![(Mark::StruckOut, value != "none")]
        }
        // Such as `super 58%`, `-33% 58%` or `0% 100%`, where the first is the height.
        "text-position" => {
            let height = match value.split([' ', '%']).next().unwrap_or_default() {
                "super" => 1.0,
                "sub" => -1.0,
                percent => percent.parse().unwrap_or(0.0),
            };
            vec![(Mark::Raised, height > 0.0), (Mark::Lowered, height < 0.0)]
        }
        _ => Vec::new(),
    }
}
