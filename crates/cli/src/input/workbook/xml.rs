//! A part of a workbook, read as a stream of elements. Names are compared without their prefixes.

use std::{borrow::Cow, io::BufRead, str::FromStr};

use anyhow::{Context, Result, ensure};
use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event, attributes::Attribute},
};

use super::limits::DAMAGED;

/// Far more levels than any spreadsheet writes, and few enough for the stack.
const DEEPEST: usize = 200;

pub struct Xml<'a> {
    reader: Reader<Box<dyn BufRead + 'a>>,
    buffer: Vec<u8>,
    /// How many elements are open.
    depth: usize,
}

/// An element that has been opened. What it holds is read from the [`Xml`].
pub struct Element {
    tag: BytesStart<'static>,
    depth: usize,
}

pub enum Node {
    Element(Element),
    Text(String),
}

impl<'a> Xml<'a> {
    pub fn new(part: impl BufRead + 'a) -> Self {
        let mut reader = Reader::from_reader(Box::new(part) as Box<dyn BufRead>);
        reader.config_mut().expand_empty_elements = true;
        Self { reader, buffer: Vec::new(), depth: 0 }
    }

    /// The next element in the whole part that `is_wanted`.
    pub fn find(&mut self, is_wanted: impl Fn(&Element) -> bool) -> Result<Option<Element>> {
        while let Some(node) = self.node_below(0)? {
            match node {
                Node::Element(element) if is_wanted(&element) => return Ok(Some(element)),
                _ => {}
            }
        }
        Ok(None)
    }

    /// The next element in the whole part that has one of these `names`.
    pub fn named(&mut self, names: &[&str]) -> Result<Option<Element>> {
        self.find(|element| names.contains(&element.name()))
    }

    /// The next element at any depth within `outer`.
    pub fn element_in(&mut self, outer: &Element) -> Result<Option<Element>> {
        while let Some(node) = self.node_in(outer)? {
            if let Node::Element(element) = node {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// The next element or piece of text at any depth within `outer`.
    pub fn node_in(&mut self, outer: &Element) -> Result<Option<Node>> {
        self.node_below(outer.depth)
    }

    /// All the text in what is left of `outer`.
    pub fn text_in(&mut self, outer: &Element) -> Result<String> {
        let mut text = String::new();
        while let Some(node) = self.node_in(outer)? {
            if let Node::Text(piece) = node {
                text += &piece;
            }
        }
        Ok(text)
    }

    /// Passes what is left of an `element`.
    pub fn skip(&mut self, element: &Element) -> Result<()> {
        while self.node_in(element)?.is_some() {}
        Ok(())
    }

    fn node_below(&mut self, depth: usize) -> Result<Option<Node>> {
        while self.depth >= depth {
            self.buffer.clear();
            let text = match self.reader.read_event_into(&mut self.buffer).context(DAMAGED)? {
                Event::Start(tag) => {
                    self.depth += 1;
                    ensure!(self.depth <= DEEPEST, DAMAGED);
                    let element = Element { tag: tag.into_owned(), depth: self.depth };
                    return Ok(Some(Node::Element(element)));
                }
                Event::End(_) => {
                    self.depth -= 1;
                    continue;
                }
                Event::Text(text) => text.xml10_content().into_owned(),
                Event::CData(text) => text.xml10_content().into_owned(),
                Event::GeneralRef(name) => {
                    unescape(&format!("&{};", &*name)).context(DAMAGED)?.into_owned()
                }
                Event::Eof => {
                    ensure!(self.depth == 0, DAMAGED);
                    break;
                }
                _ => continue,
            };
            return Ok(Some(Node::Text(text)));
        }
        Ok(None)
    }
}

impl Element {
    pub fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    /// Each attribute's name and value.
    pub fn attributes(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let mut attributes = self.tag.attributes();
        attributes.with_checks(false);
        attributes.map_while(|attribute| {
            let Attribute { key, value } = attribute.ok()?;
            let value = if value.contains('&') {
                unescape(&value).ok()?.into_owned().into()
            } else {
                value
            };
            Some((key.local_name().into_inner(), value))
        })
    }

    pub fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        self.attributes().find(|&(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn number<T: FromStr>(&self, attribute: &str) -> Option<T> {
        self.attribute(attribute)?.parse().ok()
    }

    /// Whether the attribute with this `name` has one of the `values`.
    pub fn has(&self, name: &str, values: &[&str]) -> bool {
        self.attribute(name).is_some_and(|value| values.contains(&&*value))
    }
}
