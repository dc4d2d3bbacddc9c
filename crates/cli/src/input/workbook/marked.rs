//! Text of which some parts are raised, underlined or the like.

use std::fmt;

use itertools::Itertools;

/// Characters, and the forms that Unicode has for them when they are raised and lowered.
const RAISED: [&str; 2] = [
    "0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ",
];
const LOWERED: [&str; 2] =
    ["0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Raised,
    Lowered,
    Bold,
    Italic,
    Underlined,
    StruckOut,
}

impl Mark {
    const ALL: [Self; 6] =
        [Self::Raised, Self::Lowered, Self::Bold, Self::Italic, Self::Underlined, Self::StruckOut];
}

/// A set of marks, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Marks(u8);

impl Marks {
    fn has(self, mark: Mark) -> bool {
        self.0 & 1 << mark as u8 != 0
    }

    pub fn with(self, mark: Mark, is_on: bool) -> Self {
        Self(self.0 & !(1 << mark as u8) | u8::from(is_on) << mark as u8)
    }
}

/// A stretch of text that has the same marks throughout.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    marks: Marks,
}

impl Run {
    pub fn marks(&self) -> impl Iterator<Item = Mark> + use<> {
        let marks = self.marks;
        Mark::ALL.into_iter().filter(move |&mark| marks.has(mark))
    }

    /// Whether it is raised or lowered.
    pub(super) fn script(&self) -> Option<Mark> {
        [Mark::Raised, Mark::Lowered].into_iter().find(|&mark| self.marks.has(mark))
    }
}

/// A cell's text as runs. It is displayed as plain text, in which only what is raised or lowered
/// shows: as `x²` and `H₂O` where Unicode has all the characters, and else as `x^(q)` and `v_(y)`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarkedText(Vec<Run>);

impl MarkedText {
    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    /// The parts between the `separator`s, for a cell that holds several choices.
    pub fn split(&self, separator: &str) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut part = Self::default();
        for run in &self.0 {
            for (index, piece) in run.text.split(separator).enumerate() {
                if index > 0 {
                    parts.push(std::mem::take(&mut part));
                }
                part.push(piece, run.marks);
            }
        }
        parts.push(part);
        parts
    }

    pub(super) fn push(&mut self, text: &str, marks: Marks) {
        match self.0.last_mut() {
            Some(last) if last.marks == marks => last.text += text,
            _ if text.is_empty() => {}
            _ => self.0.push(Run { text: text.to_owned(), marks }),
        }
    }

    pub(super) fn has_marks(&self) -> bool {
        self.0.iter().any(|run| run.marks != Marks::default())
    }

    /// A mark that all the words have is the style of the cell. It is dropped, as a teacher may have
    /// made the right answers bold.
    pub(super) fn without_cell_style(self) -> Self {
        let words = self.0.iter().filter(|run| !run.text.trim().is_empty());
        let shared = words.fold(u8::MAX, |shared, run| shared & run.marks.0);
        let mut text = Self::default();
        self.0.iter().for_each(|run| text.push(&run.text, Marks(run.marks.0 & !shared)));
        text
    }

    /// The characters alone, so that 2³ is `23`.
    pub(super) fn characters(&self) -> String {
        self.0.iter().map(|run| &*run.text).collect()
    }
}

impl fmt::Display for MarkedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for runs in self.0.chunk_by(|one, next| one.script() == next.script()) {
            let text = runs.iter().map(|run| &run.text).join("");
            match runs[0].script() {
                Some(Mark::Raised) => f.write_str(&in_script(&text, RAISED, '^'))?,
                Some(_) => f.write_str(&in_script(&text, LOWERED, '_'))?,
                None => f.write_str(&text)?,
            }
        }
        Ok(())
    }
}

/// `text` in these `forms`, or else in brackets after the `sign`. Spaces around it stay outside.
fn in_script(text: &str, [usual, forms]: [&str; 2], sign: char) -> String {
    let form = |c: char| usual.chars().zip(forms.chars()).find(|&(it, _)| it == c).map(|it| it.1);
    let inside = text.trim();
    let converted: Option<String> = inside.chars().map(form).collect();
    text.replacen(inside, &converted.unwrap_or_else(|| format!("{sign}({inside})")), 1)
}
