//! What sets part of a text off, and how plain text shows what is raised or lowered.

use alloc::{collections::BTreeSet, format, string::String};

/// Characters, and the forms that Unicode has for them when they are raised and lowered.
const RAISED: [&str; 2] = [
    "0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ",
];
const LOWERED: [&str; 2] =
    ["0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];

/// A way to set off part of a [`MarkedText`](crate::MarkedText).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// A superscript, as in a power.
    Raised,
    /// A subscript, as in the formula of a molecule.
    Lowered,
    /// In bold type.
    Bold,
    /// In italics.
    Italic,
    /// With a line below it.
    Underlined,
    /// With a line through it.
    StruckOut,
}

/// Some text, and the marks that all of it has.
pub(super) type Run = (String, BTreeSet<Mark>);

impl Mark {
    /// Whether it raises or lowers. Only such marks show in plain text.
    pub const fn is_script(self) -> bool {
        matches!(self, Self::Raised | Self::Lowered)
    }
}

pub(super) fn plain_text(runs: &[Run]) -> String {
    let script = |(_, marks): &Run| marks.iter().copied().find(|mark| mark.is_script());
    let in_one_script = |runs: &[Run]| {
        let text: String = runs.iter().map(|(text, _)| &**text).collect();
        match script(&runs[0]) {
            Some(Mark::Raised) => in_script(&text, RAISED, '^'),
            Some(_) => in_script(&text, LOWERED, '_'),
            None => text,
        }
    };
    runs.chunk_by(|one, next| script(one) == script(next)).map(in_one_script).collect()
}

/// `text` in these `forms`, or else in brackets after the `sign`. Spaces around it stay outside.
fn in_script(text: &str, [usual, forms]: [&str; 2], sign: char) -> String {
    let form = |c: char| usual.chars().zip(forms.chars()).find(|&(it, _)| it == c).map(|it| it.1);
    let inside = text.trim();
    let converted: Option<String> = inside.chars().map(form).collect();
    text.replacen(inside, &converted.unwrap_or_else(|| format!("{sign}({inside})")), 1)
}
