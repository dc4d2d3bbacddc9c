//! Notes and errors on standard error. Whatever they quote is escaped and kept short.

use std::{
    fmt::{self, Display},
    io::{self, Write},
    ops::Range,
};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstream::AutoStream;
use itertools::Itertools;

use crate::display::{escape, plural, shorten, wants_colour};

/// Characters of a line that are shown on each side of a fault, and of the fault itself.
const CONTEXT: usize = 40;

/// The longest line of a message.
const MESSAGE: usize = 600;

/// An error, perhaps with the place that it points at and a way out.
#[derive(Debug)]
pub struct Diagnostic {
    message: String,
    place: Option<Box<Citation>>,
    help: Option<String>,
}

#[derive(Debug)]
struct Citation {
    /// Such as `entrants.csv:3:13`.
    name: String,
    line: usize,
    excerpt: String,
    fault: Range<usize>,
}

impl Diagnostic {
    pub fn new(message: impl Display) -> Self {
        Self { message: tame(message), place: None, help: None }
    }

    /// Points at `span` in `text`, which goes by the name `source`.
    pub fn at(self, source: &str, text: &str, span: Range<usize>) -> Self {
        let (above, rest) = text.split_at(span.start);
        let before = above.rsplit(['\n', '\r']).next().unwrap_or(above);
        let rest = rest.split(['\n', '\r']).next().unwrap_or(rest);
        let (fault, after) = rest.split_at(span.len().min(rest.len()));
        let lead = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", &before[cut..]),
            None => before.to_owned(),
        };
        let parts = [lead.into(), shorten(fault, CONTEXT), shorten(after, CONTEXT)];
        let [lead, fault, after] = parts.map(|part| escape(&part).into_owned());
        let line = line_number(above);
        let place = Citation {
            name: format!("{}:{line}:{}", tame(source), before.chars().count() + 1),
            line,
            fault: lead.len()..lead.len() + fault.len(),
            excerpt: lead + &fault + &after,
        };
        Self { place: Some(place.into()), ..self }
    }

    /// Gives the place another name and line, as a workbook's cell has.
    pub fn called(mut self, name: impl Display, line: usize) -> Self {
        if let Some(place) = &mut self.place {
            place.name = tame(name);
            place.line = line;
        }
        self
    }

    pub fn help(self, help: impl Display) -> Self {
        Self { help: Some(tame(help)), ..self }
    }

    pub fn print(&self) {
        let snippet = self.place.iter().map(|place| {
            let fault = AnnotationKind::Primary.span(place.fault.clone());
            Snippet::source(&place.excerpt).line_start(place.line).annotation(fault)
        });
        let help = self.help.iter().map(|help| Level::HELP.message(help));
        let group = Level::ERROR.primary_title(self.to_string()).elements(snippet).elements(help);
        let renderer =
            if wants_colour(&io::stderr()) { Renderer::styled() } else { Renderer::plain() };
        write_line(renderer.render(&[group]));
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The renderer's own place would count the column within the excerpt.
        if let Some(place) = &self.place {
            write!(f, "{}: ", place.name)?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Diagnostic {}

/// The errors in one input, and how many more there were.
#[derive(Debug)]
pub struct Diagnostics {
    pub shown: Vec<Diagnostic>,
    pub further: usize,
}

impl Diagnostics {
    pub fn print(&self) {
        self.shown.iter().for_each(Diagnostic::print);
        if self.further > 0 {
            say(format_args!(
                "and {}",
                plural(self.further, "more faulty row", "more faulty rows")
            ));
        }
    }
}

impl Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shown.iter().format("\n").fmt(f)
    }
}

impl std::error::Error for Diagnostics {}

/// The number of the line that follows `above`, whichever way its lines end.
pub fn line_number(above: &str) -> usize {
    1 + above.bytes().filter(|byte| matches!(byte, b'\n' | b'\r')).count()
        - above.matches("\r\n").count()
}

pub fn note(message: impl Display) {
    say(format_args!("note: {message}"));
}

pub fn say(message: impl Display) {
    write_line(tame(message));
}

/// clap quotes arguments as they are, so only an error that needs no taming keeps its colours.
pub fn usage(error: &clap::Error) {
    let is_tame = |text: &str| tame(text) == text;
    if std::env::args_os().all(|argument| is_tame(&argument.to_string_lossy()))
        && wants_colour(&io::stderr())
    {
        write_line(error.render().ansi().to_string().trim_end());
    } else {
        error.render().to_string().lines().for_each(say);
    }
}

fn tame(text: impl Display) -> String {
    escape(&shorten(&text.to_string(), MESSAGE)).into_owned()
}

/// If standard error is gone, there is nowhere to say so.
fn write_line(line: impl Display) {
    if cfg!(test) {
        // The test harness captures only the macro.
        return eprintln!("{line}");
    }
    _ = writeln!(AutoStream::always(io::stderr()), "{line}");
}
