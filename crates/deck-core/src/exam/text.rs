//! A text of a bank, parts of which may be marked as in a spreadsheet's cell.

use alloc::{collections::BTreeSet, string::String, vec::Vec};
use core::ops::Range;

use itertools::Itertools;

use super::mark::{Mark, Run, plain_text};

/// Every line break but the line feed. The vertical tab is Word's.
const OTHER_BREAKS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// A text of which parts may be raised, underlined or the like. Each line break in it becomes a line
/// feed. Texts that differ only in their marks are different.
///
/// ```
/// use deck_core::{Mark, MarkedText};
///
/// let runs = [("H", [].into()), ("2", [Mark::Lowered].into()), ("O", [].into())];
/// let water = MarkedText::new(runs);
/// assert_eq!(water.plain(), "H₂O");
/// assert_ne!(water, MarkedText::from("H₂O"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MarkedText {
    plain: String,
    /// Empty unless some part is marked.
    runs: Vec<Run>,
}

impl<T: AsRef<str> + ?Sized> From<&T> for MarkedText {
    fn from(text: &T) -> Self {
        Self { plain: with_line_feeds(text.as_ref()), runs: Vec::new() }
    }
}

impl MarkedText {
    /// The text in `runs`, each with its marks. A mark that all the words have is dropped, as a
    /// teacher may have made the right choices bold.
    pub fn new(runs: impl IntoIterator<Item = (impl AsRef<str>, BTreeSet<Mark>)>) -> Self {
        let runs = runs.into_iter().map(|(text, marks)| (with_line_feeds(text.as_ref()), marks));
        let runs = runs.filter(|(text, _)| !text.is_empty()).collect_vec();
        let words = runs.iter().filter(|(text, _)| !text.trim().is_empty());
        let shared = words.map(|(_, marks)| marks.clone()).reduce(|one, next| &one & &next);
        let own = |marks| shared.as_ref().map(|shared| &marks - shared).unwrap_or_default();
        let runs = runs.into_iter().map(|(text, marks)| (text, own(marks)));
        let joined = runs.coalesce(|one, next| match one.1 == next.1 {
            true => Ok((one.0 + &next.0, one.1)),
            false => Err((one, next)),
        });
        let runs = joined.collect_vec();
        let is_marked = runs.iter().any(|(_, marks)| !marks.is_empty());
        Self { plain: plain_text(&runs), runs: if is_marked { runs } else { Vec::new() } }
    }

    /// The text without its marks. What is raised or lowered shows as in `x²` and `H₂O` where Unicode
    /// has all the characters, and otherwise as in `x^(q)` and `v_(y)`.
    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// Each stretch of the text that has the same marks throughout, and those marks.
    pub fn runs(&self) -> impl Iterator<Item = (&str, &BTreeSet<Mark>)> {
        let whole = self.runs.is_empty().then_some((&*self.plain, const { &BTreeSet::new() }));
        self.runs.iter().map(|(text, marks)| (&**text, marks)).chain(whole)
    }

    /// The parts between the `separator`s, for a cell that holds several choices. Blanks at the ends
    /// of the text make no part, even if the separator is one of them.
    pub fn split(&self, separator: &str) -> Vec<Self> {
        let mut parts = Vec::from([Vec::new()]);
        let trimmed = self.clone().trimmed();
        for (text, marks) in trimmed.runs() {
            let mut pieces = text.split(separator).map(|piece| (piece, marks.clone()));
            parts.last_mut().into_iter().for_each(|part| part.extend(pieces.next()));
            parts.extend(pieces.map(|piece| Vec::from([piece])));
        }
        parts.into_iter().map(Self::new).collect()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.plain.is_empty()
    }

    /// Whether any part of it is marked.
    pub fn has_marks(&self) -> bool {
        !self.runs.is_empty()
    }

    /// The part that `find` finds in the characters of its runs.
    pub(super) fn part(&self, find: impl Fn(&str) -> Range<usize>) -> Self {
        let range = find(&self.runs().map(|(text, _)| text).join(""));
        let mut start = 0;
        let runs = self.runs().map(|(text, marks)| {
            let [from, to] =
                [range.start, range.end].map(|at| at.saturating_sub(start).min(text.len()));
            start += text.len();
            (&text[from..to], marks.clone())
        });
        Self::new(runs)
    }

    /// Without blanks at its ends, except that the first of several lines keeps its indent.
    pub(super) fn trimmed(self) -> Self {
        let is_blank = |c: char| c.is_whitespace() || "\u{200b}\u{2060}\u{feff}".contains(c);
        let is_direction_mark = |c| "\u{61c}\u{200e}\u{200f}".contains(c);
        if self.plain.chars().all(|c| is_blank(c) || is_direction_mark(c)) {
            return Self::default();
        } else if !self.plain.starts_with(is_blank) && !self.plain.ends_with(is_blank) {
            return self;
        }
        self.part(|text| {
            let text = text.trim_end_matches(is_blank);
            let (blanks, rest) =
                text.split_at(text.len() - text.trim_start_matches(is_blank).len());
            let start_of_line = blanks.rfind('\n').map_or(0, |end_of_line| end_of_line + 1);
            (if rest.contains('\n') { start_of_line } else { blanks.len() })..text.len()
        })
    }

    /// What two texts agree in if they are the same. Case counts, as `CO` and `Co` are different
    /// things, and so does indentation, which can change what a program does.
    pub(super) fn evenly_spaced(&self) -> Self {
        let line = |line: &str| {
            let indent = line.chars().take_while(|c| c.is_whitespace()).collect::<String>();
            indent + &line.split_whitespace().join(" ")
        };
        let lines = self.plain.lines().filter(|line| !line.trim().is_empty());
        Self { plain: lines.map(line).join("\n"), runs: self.runs.clone() }
    }
}

fn with_line_feeds(text: &str) -> String {
    if text.contains(OTHER_BREAKS) {
        text.replace("\r\n", "\n").replace(OTHER_BREAKS, "\n")
    } else {
        text.into()
    }
}
