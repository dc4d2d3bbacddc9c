//! A text of a bank, parts of which may be marked as in a spreadsheet's cell.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use itertools::Itertools;

/// Every line break but the line feed. The vertical tab is Word's.
const OTHER_BREAKS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// A text of which parts may be raised, underlined or the like. Each line break in it becomes a line
/// feed. Texts that differ only in their marks are different.
///
/// ```
/// use deck_core::MarkedText;
///
/// let water = MarkedText::new("H₂O", [("H", vec![]), ("2", vec!["sub"]), ("O", vec![])]);
/// assert_ne!(water, MarkedText::from("H₂O"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MarkedText {
    plain: String,
    /// Empty unless some part is marked.
    runs: Vec<(String, Vec<&'static str>)>,
}

impl<T: AsRef<str> + ?Sized> From<&T> for MarkedText {
    fn from(text: &T) -> Self {
        Self { plain: with_line_feeds(text.as_ref()), runs: Vec::new() }
    }
}

impl MarkedText {
    /// The text in `runs`, each with any names for its marks. `plain` stands for it wherever marks
    /// cannot be shown. A mark that all the words have is dropped, as a teacher may have made the right
    /// choices bold.
    pub fn new<'a>(
        plain: &str,
        runs: impl IntoIterator<Item = (&'a str, Vec<&'static str>)>,
    ) -> Self {
        let filled = runs.into_iter().filter(|(text, _)| !text.is_empty());
        let mut runs = filled.map(|(text, marks)| (with_line_feeds(text), marks)).collect_vec();
        let words = runs.iter().filter(|(text, _)| !text.trim().is_empty());
        let marks = words.clone().flat_map(|(_, marks)| marks).copied().sorted().dedup();
        let shared = marks.filter(|mark| words.clone().all(|it| it.1.contains(mark))).collect_vec();
        runs.iter_mut().for_each(|(_, marks)| marks.retain(|mark| !shared.contains(mark)));
        let is_marked = runs.iter().any(|(_, marks)| !marks.is_empty());
        Self { plain: with_line_feeds(plain), runs: if is_marked { runs } else { Vec::new() } }
    }

    /// The text without its marks.
    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// Each run's characters, and the names of its marks. A text without marks is one run.
    pub fn runs(&self) -> impl Iterator<Item = (&str, &[&'static str])> {
        let whole = self.runs.is_empty().then_some((&*self.plain, &[][..]));
        self.runs.iter().map(|(text, marks)| (&**text, &**marks)).chain(whole)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.plain.is_empty()
    }

    pub(super) fn has_marks(&self) -> bool {
        !self.runs.is_empty()
    }

    /// The part that `find` finds, both in the plain text and in the runs.
    pub(super) fn part(&self, find: impl Fn(&str) -> Range<usize>) -> Self {
        let range = find(&self.runs.iter().map(|(text, _)| text).join(""));
        let mut start = 0;
        let runs = self.runs.iter().map(|(text, marks)| {
            let [from, to] =
                [range.start, range.end].map(|at| at.saturating_sub(start).min(text.len()));
            start += text.len();
            (&text[from..to], marks.clone())
        });
        Self::new(&self.plain[find(&self.plain)], runs)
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
